// Package kernel holds the loops that every particle passes through.
//
// Each works on columns, and has a twin in AVX2 for amd64 that gives the same bits. So the order of
// the operations in the Go versions matters, and their products are wrapped in conversions, which
// keeps a compiler from fusing them with a sum. The twins work on eight particles at a time, and may
// write leftovers up to the next multiple of eight.
package kernel

import "unsafe"

const (
	// Size is the most particles in a column: few enough for a batch to stay in a fast cache, and as
	// many as a uint8 can index, which spares the bounds checks.
	Size = 256
	// Width is the number of particles that a vector twin takes at a time.
	Width = 8
	// Adding rounder to a float32 below 2^22 rounds it to a whole number, held in the sum's low bits.
	rounder = 3 << 22
)

// A Column has one number for each particle of a batch.
type Column [Size]float32

// Columns is the state of a batch of particles.
type Columns struct {
	// T is the fraction of life.
	T, X, Y                                     Column
	Scale, ScaleX, ScaleY, Rotation, Alpha, Mix Column
	Color                                       [3]Column
	// Axes has each sprite's width and height as vectors: the width's X and Y, then the height's.
	Axes [4]Column
	// Frame counts from the first that the layer plays.
	Frame Column
}

// Set fills the first n places of a column.
func (c *Column) Set(value float32, n int) {
	if hasVectors {
		setAVX2(c, value, n)
		return
	}
	for i := range c[:n] {
		c[i] = value
	}
}

// Multiply multiplies the first n places of a column by those of another.
func (c *Column) Multiply(by *Column, n int) {
	for i := range c[:n] {
		c[i] *= by[i]
	}
}

// Scale multiplies the first n places of a column by a factor.
func (c *Column) Scale(factor float32, n int) {
	if factor == 1 {
		return
	}
	for i := range c[:n] {
		c[i] *= factor
	}
}

// PrefetchStart is Prefetch for the first bytes of one value.
func PrefetchStart[T any](value *T, bytes uintptr) {
	if hasVectors {
		prefetchAVX2(unsafe.Pointer(value), int(bytes))
	}
}

// Prefetch asks the processor to start loading some values, where it can be asked.
func Prefetch[T any](values []T) {
	if hasVectors && len(values) > 0 {
		prefetchAVX2(unsafe.Pointer(&values[0]), len(values)*int(unsafe.Sizeof(values[0])))
	}
}

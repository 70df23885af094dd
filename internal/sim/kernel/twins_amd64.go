package kernel

import (
	"unsafe"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"golang.org/x/sys/cpu"
)

var hasVectors = cpu.X86.HasAVX2

//go:noescape
func setAVX2(c *Column, value float32, n int)

//go:noescape
func ageAVX2(c *Columns, rows *Row, now uint32, n int)

//go:noescape
func advanceAVX2(c *Columns, rows *Row, share *Column, n int)

//go:noescape
func fillAVX2(table *Table, out, t *Column, n int)

//go:noescape
func turnAVX2(c *Columns, compass *[compassSize]geom.Vec, width, height float32, n int)

//go:noescape
func sumAVX2(f *Field, waves *Wave, count, n int)

//go:noescape
func spritesAVX2(s *Shapes, c *Columns, set *Setting, l *Levels, n int)

//go:noescape
func boundsAVX2(s *Shapes, c *Columns, heights *Column, set *Setting, l *Levels, n int)

//go:noescape
func writeAVX2(s *Shapes, out *Vertex, corners *geom.Vec, count, n int)

//go:noescape
func elapsedAVX2(out *Column, rows *Row, now uint32, unit float32, n int)

//go:noescape
func followAVX2(c *Columns, tracks *Track, back float32, n int)

//go:noescape
func stepAVX2(s *Strides, bodies *Body, gravityX, gravityY float32, n int) uint32

//go:noescape
func sampleAVX2(f *Field, c *Columns, drifts *Drift, toField *geom.Affine, n int)

//go:noescape
func pushAVX2(f *Field, drifts *Drift, keep, seconds float32, n int) uint32

//go:noescape
func prefetchAVX2(from unsafe.Pointer, bytes int)

// The assembly takes every kind of row to be 32 bytes.
var _ = [1]struct{}{}[(unsafe.Sizeof(Row{})^32)|(unsafe.Sizeof(Body{})^32)|(unsafe.Sizeof(Drift{})^32)]

// constants gives the assembly the very numbers that the Go versions use.
type constants struct {
	zero, one, half, quarter, steps, rounder              float32
	lowAngle, highAngle, perRadian, perStep               float32
	lowSample, highSample                                 float32
	sine1, sine3, sine5, sine7, levelCount                float32
	magnitude, sign, lastCell, lastPoint, bias, lastLevel uint32
}

//lint:ignore U1000 The assembly reads it.
var numbers = constants{
	0, 1, 0.5, 0.25, TableSteps, rounder,
	-widestAngle, widestAngle, stepsPerRadian, 1 / stepsPerRadian,
	-farthestSample, farthestSample,
	sine1, sine3, sine5, sine7, LevelCount,
	1<<31 - 1, 1 << 31, TableSteps, compassSize - 1, 127, LevelCount - 1,
}

package sim

import (
	"unsafe"

	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// A column is one array of a pool. Particles die mostly at the old end, so survivors are moved
// toward the young end and the live window slides along the buffer. That touches few rows.
type column[T any] struct {
	buffer []T
	head   int
}

// storage is what a pool does to all its columns alike.
type storage interface {
	extend(n int)
	remove(dead []int32)
	resize(capacity int)
	reset()
	bytes() int
}

func (c *column[T]) live() []T { return c.buffer[c.head:] }

// extend adds n rows, which hold leftovers until they are written.
func (c *column[T]) extend(n int) {
	if cap(c.buffer) == 0 {
		// The first births are often the only ones, and then the window never slides.
		c.resize(n + kernel.Width)
	} else if len(c.buffer)+n+kernel.Width > cap(c.buffer) {
		wanted := len(c.live()) + n
		if wanted+wanted/8+kernel.Width > cap(c.buffer) {
			c.resize(roomFor(wanted))
		} else {
			c.buffer, c.head = c.buffer[:copy(c.buffer, c.live())], 0
		}
	}
	c.buffer = c.buffer[:len(c.buffer)+n]
}

// roomFor returns a capacity that leaves the window room to slide, and vector code room to read past its end.
func roomFor(rows int) int { return rows + max(rows/4, min(rows/2, 1<<16)) + kernel.Width }

func (c *column[T]) resize(capacity int) {
	c.buffer, c.head = append(make([]T, 0, capacity), c.live()...), 0
}

// remove takes out the rows at the given ascending indices, and keeps the order of the rest.
func (c *column[T]) remove(dead []int32) {
	rows := c.live()
	for k := len(dead) - 1; k >= 0; k-- {
		start := 0
		if k > 0 {
			start = int(dead[k-1]) + 1
		}
		if end := int(dead[k]); start < end {
			copy(rows[start+len(dead)-k:], rows[start:end])
		}
	}
	c.head += len(dead)
	if c.head == len(c.buffer) {
		c.reset()
	}
}

func (c *column[T]) reset() { c.buffer, c.head = c.buffer[:0], 0 }

func (c *column[T]) bytes() int {
	var row T
	return cap(c.buffer) * int(unsafe.Sizeof(row))
}

package render

import (
	"image"
	"math/bits"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

const (
	// idleTicks is how long buffers and effects are kept after their last use.
	idleTicks = 10 * sim.TicksPerSecond
	// A world's buffers take at most leastLimit bytes, or as much as limitInViews buffers of the
	// destination's size if that is more. docs/performance.md states this.
	leastLimit, limitInViews = 128 << 20, 8
	// smallestSide keeps a growing effect from asking for a buffer of each size in turn.
	smallestSide = 64
)

// A buffer is an offscreen surface. What it holds outside the tiles that were drawn is undefined.
type buffer struct {
	surface.Surface
	size   image.Point
	usedAt int64
	taken  bool
}

// A pool has the buffers of all of a world's passes, and keeps their memory within a limit.
type pool struct {
	buffers      []*buffer
	bytes, limit int
	// like is a surface of the kind that is being drawn on.
	like surface.Surface
	now  int64
}

func (p *pool) begin(like surface.Surface, now int64) {
	p.like, p.now = like, now
	p.limit = max(leastLimit, limitInViews*bytesOf(like.Bounds().Size()))
}

// bytesOf counts as Ebitengine allocates, with each side a power of two.
func bytesOf(size image.Point) int { return 4 * powerOfTwo(size.X) * powerOfTwo(size.Y) }

func powerOfTwo(least int) int { return 1 << bits.Len(uint(max(least, smallestSide)-1)) }

// roundedUp goes in smaller steps for large sides, since software pays for no more than it asks for.
func roundedUp(side int) int { return min(powerOfTwo(side), (side+511)&^511) }

func (b *buffer) holds(size image.Point) bool { return b.size.X >= size.X && b.size.Y >= size.Y }

// suits reports whether a buffer holds a size without wasting much.
func (b *buffer) suits(size image.Point) bool {
	return b.holds(size) && bytesOf(b.size) <= 4*bytesOf(size)
}

// take returns a buffer of at least a size, or nil if the limit leaves no room for one.
func (p *pool) take(size image.Point) *buffer {
	var best *buffer
	for _, b := range p.buffers {
		if !b.taken && b.suits(size) && isSoftware(b.Surface) == isSoftware(p.like) && (best == nil || bytesOf(b.size) < bytesOf(best.size)) {
			best = b
		}
	}
	if best == nil {
		best = p.add(image.Pt(roundedUp(size.X), roundedUp(size.Y)))
	}
	if best != nil {
		best.taken, best.usedAt = true, p.now
	}
	return best
}

func (p *pool) add(size image.Point) *buffer {
	full := func(*buffer) bool { return p.bytes+bytesOf(size) > p.limit }
	p.free(func(b *buffer) bool { return full(b) && b.usedAt < p.now-1 })
	p.free(full)
	if full(nil) {
		return nil
	}
	b := &buffer{Surface: p.like.NewBuffer(size), size: size}
	p.buffers, p.bytes = append(p.buffers, b), p.bytes+bytesOf(size)
	return b
}

// give takes back buffers, any of which may be nil.
func (p *pool) give(buffers ...*buffer) {
	for _, b := range buffers {
		if b != nil {
			b.taken, b.usedAt = false, p.now
		}
	}
}

func (p *pool) freeIdle(now int64) { p.free(func(b *buffer) bool { return now-b.usedAt > idleTicks }) }

// free gives back the memory of the buffers that are unwanted and not taken.
func (p *pool) free(unwanted func(*buffer) bool) {
	p.buffers = slices.DeleteFunc(p.buffers, func(b *buffer) bool {
		if b.taken || !unwanted(b) {
			return false
		}
		b.Free()
		p.bytes -= bytesOf(b.size)
		return true
	})
}

// take sends the triangles gathered so far first, since the pool may free a buffer that they read.
func (p *Painter) take(size image.Point) *buffer {
	p.builder.Flush()
	return p.pool.take(size)
}

package collider

import (
	"math/bits"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// An index finds the boxes that overlap a given one. Boxes of like width and height share a grid
// whose cells are as large as they are, so each is filed in just one cell: that of its low corner.
type index struct {
	grids []grid
}

type entry struct {
	bounds
	item int32
}

type grid struct {
	class sizeClass
	// all is around the entries, and cell is at least the size of each.
	all  bounds
	cell geom.Point
	// Cell x, y is in bucket (x + y·stride) & mask. Bucket i is entries[starts[i]:starts[i+1]].
	stride, mask uint64
	starts       []int32
	entries      []entry
	unsorted     []entry
}

const (
	smallestCell = 4
	// fewEntries are quicker to test than to look up.
	fewEntries = 8
)

// A sizeClass groups widths, and heights, that are within a factor of four.
type sizeClass [2]int

func classOf(size geom.Point) sizeClass {
	class := func(x float64) int { return (bits.Len64(uint64(x/smallestCell)) + 1) / 2 }
	return sizeClass{class(size.X), class(size.Y)}
}

// clear empties the index and keeps its memory.
func (x *index) clear() { x.grids = x.grids[:0] }

// add files a box, which can be found once build has been called.
func (x *index) add(box bounds, item int) {
	size := sub(box.high, box.low)
	g := x.gridFor(classOf(size), box)
	g.all, g.cell = g.all.union(box), geom.Point{X: max(g.cell.X, size.X), Y: max(g.cell.Y, size.Y)}
	g.unsorted = append(g.unsorted, entry{box, int32(item)})
}

func (x *index) gridFor(class sizeClass, first bounds) *grid {
	for i := range x.grids {
		if x.grids[i].class == class {
			return &x.grids[i]
		}
	}
	x.grids = resized(x.grids, len(x.grids)+1)
	g := &x.grids[len(x.grids)-1]
	g.class, g.all, g.cell, g.unsorted = class, first, geom.Point{X: smallestCell, Y: smallestCell}, g.unsorted[:0]
	return g
}

func (x *index) build() {
	for i := range x.grids {
		x.grids[i].build()
	}
}

// build sorts the entries into their buckets by counting.
func (g *grid) build() {
	buckets := 2 << bits.Len(uint(len(g.unsorted)))
	columns, _ := g.cellOf(g.all.high)
	// An odd stride keeps the cells of one column from sharing a few buckets.
	g.stride, g.mask = (columns+1)|1, uint64(buckets-1)
	g.starts, g.entries = resized(g.starts, buckets+1), resized(g.entries, len(g.unsorted))
	clear(g.starts)
	for i := range g.unsorted {
		g.starts[g.bucket(g.cellOf(g.unsorted[i].low))]++
	}
	for i := range buckets {
		g.starts[i+1] += g.starts[i]
	}
	for _, e := range g.unsorted {
		start := &g.starts[g.bucket(g.cellOf(e.low))]
		*start--
		g.entries[*start] = e
	}
}

func (g *grid) cellOf(p geom.Point) (x, y uint64) {
	return cellOnAxis(p.X, g.all.low.X, g.all.high.X, g.cell.X), cellOnAxis(p.Y, g.all.low.Y, g.all.high.Y, g.cell.Y)
}

func cellOnAxis(at, low, high, cell float64) uint64 {
	if at <= low {
		return 0
	}
	if at > high {
		at = high
	}
	return uint64(int64((at - low) / cell))
}

func (g *grid) bucket(x, y uint64) uint64 { return (x + y*g.stride) & g.mask }

// appendNear appends the items whose boxes overlap one. An item may come more than once.
func (x *index) appendNear(out []int32, box *bounds) []int32 {
	for i := range x.grids {
		if g := &x.grids[i]; g.all.overlaps(box) {
			out = g.appendNear(out, box)
		}
	}
	return out
}

func (g *grid) appendNear(out []int32, box *bounds) []int32 {
	if len(g.entries) <= fewEntries {
		return appendOverlapping(out, g.entries, box)
	}
	left, top := g.cellOf(sub(box.low, g.cell))
	right, bottom := g.cellOf(box.high)
	width := right - left + 1
	if float64(width)*float64(bottom-top+1) > float64(g.mask) {
		return appendOverlapping(out, g.entries, box)
	}
	for y := top; y <= bottom; y++ {
		// The cells of a row are in consecutive buckets, which may wrap round to the first.
		first := g.bucket(left, y)
		end := first + width
		if buckets := g.mask + 1; end > buckets {
			out, end = appendOverlapping(out, g.entries[:g.starts[end-buckets]], box), buckets
		}
		out = appendOverlapping(out, g.entries[g.starts[first]:g.starts[end]], box)
	}
	return out
}

func appendOverlapping(out []int32, entries []entry, box *bounds) []int32 {
	for i := range entries {
		if entries[i].overlaps(box) {
			out = append(out, entries[i].item)
		}
	}
	return out
}

// resized returns s with a new length. Elements beyond the old length keep what they last held.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:cap(s)], max(n-cap(s), 0))[:n] }

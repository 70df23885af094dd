package ui

import (
	"image"
	"math"
)

// Point is a place or a distance in device-independent pixels.
type Point struct{ X, Y float64 }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p × k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns the distance from the origin.
func (p Point) Len() float64 { return math.Hypot(p.X, p.Y) }

// Rect is an area in device-independent pixels. Layout is done by cutting pieces off its sides.
type Rect struct{ X, Y, W, H float64 }

// Around returns the square that reaches radius from p.
func Around(p Point, radius float64) Rect {
	return Rect{p.X - radius, p.Y - radius, 2 * radius, 2 * radius}
}

// Right returns the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the Y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center returns the middle of r.
func (r Rect) Center() Point { return r.At(0.5, 0.5) }

// At returns the point at the fractions u across and v down.
func (r Rect) At(u, v float64) Point { return Point{r.X + u*r.W, r.Y + v*r.H} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset moves the sides in by dx and the top and bottom in by dy.
func (r Rect) Inset(dx, dy float64) Rect {
	return Rect{r.X + dx, r.Y + dy, max(r.W-2*dx, 0), max(r.H-2*dy, 0)}
}

// Centered returns a w × h rectangle with the same middle.
func (r Rect) Centered(w, h float64) Rect { return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h} }

// Fit returns the largest rectangle in the middle of r that has the proportions of size.
func (r Rect) Fit(size image.Point) Rect {
	k := min(r.W/float64(size.X), r.H/float64(size.Y))
	return r.Centered(k*float64(size.X), k*float64(size.Y))
}

// Intersect returns the area that r and s share.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.Right(), s.Right())-x, 0), max(min(r.Bottom(), s.Bottom())-y, 0)}
}

// CutLeft removes up to w from the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	w = clamp(w, 0, r.W)
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes up to w from the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = clamp(w, 0, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// CutTop removes up to h from the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	h = clamp(h, 0, r.H)
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes up to h from the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = clamp(h, 0, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// Cell returns part i of r divided into n equal columns, gap apart.
func (r Rect) Cell(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Column hands out rows from the top down, without end.
type Column struct{ X, Y, W float64 }

// Row returns the next row, h high.
func (c *Column) Row(h float64) Rect {
	c.Y += h
	return Rect{c.X, c.Y - h, c.W, h}
}

// clamp prefers lo when the bounds cross.
func clamp(v, lo, hi float64) float64 { return max(min(v, hi), lo) }

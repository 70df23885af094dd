// Package collider holds the solids that a game puts in the world, and finds the first that a
// particle's move touches.
//
// A moving collider is tested in its own frame: the start of the move is carried along with it to
// where it ends up, and the move is then swept against it there. So neither can pass the other.
package collider

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// Shape says how a Collider's two points are read.
type Shape uint8

// The shapes of a Collider. The zero Shape is hit by nothing.
const (
	Segment Shape = iota + 1 // from one point to the other, solid from both sides
	Rect                     // between two corners
	Circle                   // inside the square between two corners
)

// A Collider is a solid. A particle inside one may leave it.
type Collider struct {
	shape Shape
	place
	// velocity is that of the surface, in px/s, if the game has stated one.
	velocity    geom.Vec
	hasVelocity bool
}

// New returns a collider with the given two points.
func New(shape Shape, a, b geom.Point) Collider {
	p := place{a, b}
	if shape != Segment {
		box := p.bounds()
		p = place{box.low, box.high}
	}
	return Collider{shape: shape, place: p}
}

// WithVelocity returns c with a stated velocity, in place of the one that its moves imply.
func (c Collider) WithVelocity(v geom.Vec) Collider {
	c.velocity, c.hasVelocity = v, true
	return c
}

// A place is where a collider's two points are at one moment.
type place struct {
	a, b geom.Point
}

func (p place) centre() geom.Point { return add(p.a, sub(p.b, p.a), 0.5) }

func (p place) radius() float64 { return float64((p.b.X - p.a.X) / 2) }

func (p place) toward(q place, share float64) place {
	return place{add(p.a, sub(q.a, p.a), share), add(p.b, sub(q.b, p.b), share)}
}

func (p place) bounds() bounds {
	return bounds{geom.Point{X: min(p.a.X, p.b.X), Y: min(p.a.Y, p.b.Y)}, geom.Point{X: max(p.a.X, p.b.X), Y: max(p.a.Y, p.b.Y)}}
}

// carry returns where a point ends up if it keeps its side of, and distance from, a collider that
// goes from p to q. The collider may turn and change its size on the way.
func (p place) carry(shape Shape, q place, point geom.Point) geom.Point {
	switch shape {
	case Rect:
		return geom.Point{X: carryOnAxis(point.X, p.a.X, p.b.X, q.a.X, q.b.X), Y: carryOnAxis(point.Y, p.a.Y, p.b.Y, q.a.Y, q.b.Y)}
	case Circle:
		outward, distance := direction(p.centre(), point)
		return add(q.centre(), outward, max(distance+q.radius()-p.radius(), 0))
	}
	along, oldLength := direction(p.a, p.b)
	newAlong, newLength := direction(q.a, q.b)
	offset := sub(point, p.a)
	onLine := add(q.a, newAlong, carryOnAxis(dot(offset, along), 0, oldLength, 0, newLength))
	return add(onLine, turned(newAlong), dot(offset, turned(along)))
}

// carryOnAxis moves x with the interval from low to high as that becomes another.
func carryOnAxis(x, low, high, newLow, newHigh float64) float64 {
	switch {
	case x <= low:
		return x - low + newLow
	case x >= high:
		return x - high + newHigh
	}
	return newLow + float64((x-low)/(high-low)*(newHigh-newLow))
}

// bounds is an upright rectangle in the world.
type bounds struct {
	low, high geom.Point
}

func (b *bounds) overlaps(c *bounds) bool {
	return b.low.X <= c.high.X && c.low.X <= b.high.X && b.low.Y <= c.high.Y && c.low.Y <= b.high.Y
}

func (b bounds) union(c bounds) bounds {
	return bounds{place{b.low, c.low}.bounds().low, place{b.high, c.high}.bounds().high}
}

func (b bounds) grown(margin float64) bounds {
	return bounds{geom.Point{X: b.low.X - margin, Y: b.low.Y - margin}, geom.Point{X: b.high.X + margin, Y: b.high.Y + margin}}
}

func (b bounds) clamp(p geom.Point) geom.Point {
	return geom.Point{X: max(b.low.X, min(p.X, b.high.X)), Y: max(b.low.Y, min(p.Y, b.high.Y))}
}

// These treat a geom.Point as a vector. Products are wrapped as in package geom.

func sub(p, q geom.Point) geom.Point { return geom.Point{X: p.X - q.X, Y: p.Y - q.Y} }

// add returns p + k·v.
func add(p, v geom.Point, k float64) geom.Point {
	return geom.Point{X: p.X + float64(v.X*k), Y: p.Y + float64(v.Y*k)}
}

func dot(v, w geom.Point) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

func length(v geom.Point) float64 { return math.Sqrt(dot(v, v)) }

func turned(v geom.Point) geom.Point { return geom.Point{X: -v.Y, Y: v.X} }

// direction returns the unit vector and the distance from p to q. Where they coincide, it points along X.
func direction(p, q geom.Point) (unit geom.Point, distance float64) {
	way := sub(q, p)
	distance = length(way)
	if distance == 0 {
		return geom.Point{X: 1}, 0
	}
	return geom.Point{X: way.X / distance, Y: way.Y / distance}, distance
}

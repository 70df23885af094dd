package collider

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

const (
	// skin is the gap left at a collider, so that rounding cannot put a particle on its far side.
	skin = 0.01
	// precise is how far from the anchor float32 still resolves a small part of the skin.
	precise = 8192
)

// A solid is a collider as seen from an entity's anchor.
type solid struct {
	shape Shape
	a, b  geom.Vec
	box   geom.Box
}

func (p place) solidFrom(anchor geom.Point, shape Shape) solid {
	s := solid{shape: shape, a: p.a.From(anchor), b: p.b.From(anchor), box: geom.EmptyBox}
	s.box.Include(s.a)
	s.box.Include(s.b)
	return s
}

// sweep tests a straight move, seen from an anchor, against a collider that stands at a place.
func (p place) sweep(shape Shape, anchor geom.Point, from, to geom.Vec) (Touch, bool) {
	s, swept := p.solidFrom(anchor, shape), sweptBox(from, to)
	if max(-s.box.Min.X, -s.box.Min.Y, s.box.Max.X, s.box.Max.Y) > precise {
		return p.sweepHuge(shape, anchor, from, to)
	}
	if !s.box.Overlaps(swept) {
		return Touch{}, false
	}
	return s.sweep(from, to.Sub(from))
}

func sweptBox(from, to geom.Vec) geom.Box {
	box := geom.Box{Min: from, Max: from}
	box.Include(to)
	return box.Grown(2 * skin)
}

// sweepHuge is for a collider that reaches too far for float32. It works on the part near the move.
func (p place) sweepHuge(shape Shape, anchor geom.Point, from, to geom.Vec) (Touch, bool) {
	start, move := anchor.Add(from), to.Sub(from)
	reach := float64(move.Len()) + 1
	switch shape {
	case Circle:
		return p.sweepHugeCircle(start, move)
	case Rect:
		near := place{start, start}.bounds().grown(reach)
		p = place{near.clamp(p.a), near.clamp(p.b)}
	default:
		along, length := direction(p.a, p.b)
		nearest := dot(sub(start, p.a), along)
		p = place{add(p.a, along, max(0, min(nearest-reach, length))), add(p.a, along, max(0, min(nearest+reach, length)))}
	}
	s := p.solidFrom(start, shape)
	if !s.box.Overlaps(sweptBox(geom.Vec{}, move)) {
		return Touch{}, false
	}
	return s.sweep(geom.Vec{}, move)
}

// sweepHugeCircle is sweepCircle in float64.
func (p place) sweepHugeCircle(start geom.Point, step geom.Vec) (Touch, bool) {
	radius, move := p.radius()+skin, geom.Point{}.Add(step)
	away := sub(start, p.centre())
	approach, squared, distance := -dot(away, move), dot(move, move), length(away)
	if approach <= 0 || squared == 0 || distance < radius-2*skin {
		return Touch{}, false
	}
	nearest := approach / squared
	miss := length(add(away, move, nearest))
	if miss >= radius-skin/2 {
		return Touch{}, false
	}
	share := max(nearest-math.Sqrt((radius-miss)*(radius+miss)/squared), 0)
	normal, _ := direction(geom.Point{}, add(away, move, share))
	return Touch{float32(share), normal.From(geom.Point{}), float32(max(radius-distance, 0))}, share <= 1
}

// A Touch is where a move first comes within the skin of a surface.
type Touch struct {
	// Share is the part of the move before then.
	Share  float32
	Normal geom.Vec
	// Depth is how far inside the skin the move began.
	Depth float32
}

// sweep tests the whole of a straight move, so no speed can carry a particle through.
func (s *solid) sweep(from, move geom.Vec) (Touch, bool) {
	switch s.shape {
	case Rect:
		return s.sweepRect(from, move)
	case Circle:
		return s.sweepCircle(from, move)
	}
	return s.sweepSegment(from, move)
}

func (s *solid) sweepSegment(from, move geom.Vec) (Touch, bool) {
	normal := s.b.Sub(s.a).Turned().UnitOr(geom.Vec{})
	side := from.Sub(s.a).Dot(normal)
	if geom.Abs(side) < skin/4 {
		// A particle born on the segment is on top of it or, if it is upright, on the side that it heads for.
		side = -normal.Y
		if side == 0 {
			side = move.Dot(normal)
		}
	}
	if side < 0 {
		normal = normal.Times(-1)
	}
	return sweepFace(s.a, s.b, normal, from, move)
}

// sweepFace tests a move against one side of the line from a to b.
func sweepFace(a, b, normal, from, move geom.Vec) (Touch, bool) {
	height, approach := from.Sub(a).Dot(normal), -move.Dot(normal)
	// A particle stops a skin away but touches at half that, so that one that slides is left to slide.
	if height < -skin || approach <= 0 || height-approach >= skin/2 {
		return Touch{}, false
	}
	// The ends reach a skin further, so that nothing slips through where two faces join.
	along := b.Sub(a)
	reach := func(height float32) float32 {
		return from.Add(move.Times(geom.Clamp(height/approach, 0, 1))).Sub(a).Dot(along)
	}
	near, far, margin := reach(height-skin), reach(height), float32(skin*along.Len())
	hit := max(near, far) >= -margin && min(near, far) <= along.Dot(along)+margin
	return Touch{max(height-skin, 0) / approach, normal, max(skin-height, 0)}, hit
}

func (s *solid) sweepRect(from, move geom.Vec) (first Touch, ok bool) {
	low, high := s.box.Min, s.box.Max
	corners := [5]geom.Vec{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}, low}
	for i, normal := range [4]geom.Vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
		if t, hit := sweepFace(corners[i], corners[i+1], normal, from, move); hit && (!ok || t.Share < first.Share) {
			first, ok = t, true
		}
	}
	return first, ok
}

func (s *solid) sweepCircle(from, move geom.Vec) (Touch, bool) {
	radius := (s.box.Max.X-s.box.Min.X)/2 + skin
	away := from.Sub(s.a.Toward(s.b, 0.5))
	approach, squared := -away.Dot(move), move.Dot(move)
	if approach <= 0 || squared == 0 || away.Len() < radius-2*skin {
		return Touch{}, false
	}
	nearest := approach / squared
	miss := away.Add(move.Times(nearest))
	if miss.Len() >= radius-skin/2 {
		return Touch{}, false
	}
	share := max(nearest-geom.Sqrt((float32(radius*radius)-miss.Dot(miss))/squared), 0)
	return Touch{share, away.Add(move.Times(share)).UnitOr(geom.Vec{Y: -1}), max(radius-away.Len(), 0)}, share <= 1
}

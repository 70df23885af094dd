package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// ColliderShape says how a Collider's two points are read.
type ColliderShape uint8

// The shapes of a Collider.
const (
	ColliderSegment ColliderShape = iota // from A to B, solid from both sides
	ColliderRect                         // between the corners A and B
	ColliderCircle                       // inside the square between the corners A and B
)

// A Collider is a solid that the game has put in the world. A particle inside one may leave it.
type Collider struct {
	Shape ColliderShape
	A, B  geom.Point
}

// A solid is a Collider as seen from an entity's anchor.
type solid struct {
	shape ColliderShape
	a, b  geom.Vec
	box   geom.Box
}

func (c Collider) from(anchor geom.Point) solid {
	s := solid{shape: c.Shape, a: c.A.From(anchor), b: c.B.From(anchor), box: geom.EmptyBox}
	s.box.Include(s.a)
	s.box.Include(s.b)
	return s
}

// A touch is where a move first comes within the skin of a surface.
type touch struct {
	// share is the part of the move before then.
	share  float32
	normal geom.Vec
	// depth is how far inside the skin the move began.
	depth float32
}

// sweep tests the whole of a straight move, so no speed can carry a particle through.
func (s *solid) sweep(from, move geom.Vec) (touch, bool) {
	switch s.shape {
	case ColliderRect:
		return s.sweepRect(from, move)
	case ColliderCircle:
		return s.sweepCircle(from, move)
	}
	return s.sweepSegment(from, move)
}

func (s *solid) sweepSegment(from, move geom.Vec) (touch, bool) {
	normal := s.b.Sub(s.a).Turned().UnitOr(geom.Vec{})
	side := from.Sub(s.a).Dot(normal)
	if geom.Abs(side) < skin/4 {
		// A particle born on the segment is on top of it or, if it is upright, on the side that it heads for.
		if side = -normal.Y; side == 0 {
			side = move.Dot(normal)
		}
	}
	if side < 0 {
		normal = normal.Times(-1)
	}
	return sweepFace(s.a, s.b, normal, from, move)
}

// sweepFace tests a move against one side of the line from a to b.
func sweepFace(a, b, normal, from, move geom.Vec) (touch, bool) {
	height, approach := from.Sub(a).Dot(normal), -move.Dot(normal)
	// A particle stops a skin away but touches at half that, so that one that slides is left to slide.
	if height < -skin || approach <= 0 || height-approach >= skin/2 {
		return touch{}, false
	}
	// The ends reach a skin further, so that nothing slips through where two faces join.
	along := b.Sub(a)
	reach := func(height float32) float32 {
		return from.Add(move.Times(geom.Clamp(height/approach, 0, 1))).Sub(a).Dot(along)
	}
	near, far, margin := reach(height-skin), reach(height), float32(skin*along.Len())
	hit := max(near, far) >= -margin && min(near, far) <= along.Dot(along)+margin
	return touch{max(height-skin, 0) / approach, normal, max(skin-height, 0)}, hit
}

func (s *solid) sweepRect(from, move geom.Vec) (first touch, ok bool) {
	low, high := s.box.Min, s.box.Max
	corners := [5]geom.Vec{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}, low}
	for i, normal := range [4]geom.Vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
		if t, hit := sweepFace(corners[i], corners[i+1], normal, from, move); hit && (!ok || t.share < first.share) {
			first, ok = t, true
		}
	}
	return first, ok
}

func (s *solid) sweepCircle(from, move geom.Vec) (touch, bool) {
	radius := (s.box.Max.X-s.box.Min.X)/2 + skin
	away := from.Sub(s.a.Toward(s.b, 0.5))
	approach, squared := -away.Dot(move), move.Dot(move)
	if approach <= 0 || squared == 0 || away.Len() < radius-2*skin {
		return touch{}, false
	}
	nearest := approach / squared
	miss := away.Add(move.Times(nearest))
	if miss.Len() >= radius-skin/2 {
		return touch{}, false
	}
	share := max(nearest-geom.Sqrt((float32(radius*radius)-miss.Dot(miss))/squared), 0)
	return touch{share, away.Add(move.Times(share)).UnitOr(geom.Vec{Y: -1}), max(radius-away.Len(), 0)}, share <= 1
}

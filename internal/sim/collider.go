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

// A touch is where a move first meets a surface: the share of the move, and the surface's normal.
type touch struct {
	share  float32
	normal geom.Vec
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
	along := s.b.Sub(s.a)
	normal := along.Turned().UnitOr(geom.Vec{})
	height, approach := from.Sub(s.a).Dot(normal), -move.Dot(normal)
	if height < 0 || height == 0 && approach < 0 {
		normal, height, approach = normal.Times(-1), -height, -approach
	}
	if approach <= 0 || approach < height {
		return touch{}, false
	}
	share := height / approach
	// The ends reach a little further, so that nothing slips through where two segments join.
	reached, margin := from.Add(move.Times(share)).Sub(s.a).Dot(along), float32(skin*along.Len())
	return touch{share, normal}, reached >= -margin && reached <= along.Dot(along)+margin
}

func (s *solid) sweepRect(from, move geom.Vec) (touch, bool) {
	enterX, leaveX := slab(from.X, move.X, s.box.Min.X, s.box.Max.X)
	enterY, leaveY := slab(from.Y, move.Y, s.box.Min.Y, s.box.Max.Y)
	t := touch{enterX, geom.Vec{X: -move.X}}
	if enterY > enterX {
		t = touch{enterY, geom.Vec{Y: -move.Y}}
	}
	t.normal = t.normal.UnitOr(geom.Vec{})
	return t, t.share >= 0 && t.share <= min(leaveX, leaveY, 1)
}

// slab returns the shares of a move at which it enters and leaves a band on one axis.
func slab(from, move, low, high float32) (enter, leave float32) {
	if move == 0 {
		if from < low || from > high {
			return 2, -1
		}
		return -1, 2
	}
	a, b := (low-from)/move, (high-from)/move
	return min(a, b), max(a, b)
}

func (s *solid) sweepCircle(from, move geom.Vec) (touch, bool) {
	radius := (s.box.Max.X - s.box.Min.X) / 2
	away := from.Sub(s.a.Toward(s.b, 0.5))
	approach, squared := -away.Dot(move), move.Dot(move)
	if approach <= 0 || squared == 0 || away.Len() < radius-skin {
		return touch{}, false
	}
	nearest := approach / squared
	miss := away.Add(move.Times(nearest))
	depth := float32(radius*radius) - miss.Dot(miss)
	if depth < 0 {
		return touch{}, false
	}
	share := max(nearest-geom.Sqrt(depth/squared), 0)
	return touch{share, away.Add(move.Times(share)).UnitOr(geom.Vec{Y: -1})}, share <= 1
}

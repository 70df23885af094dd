package runtime

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/collider"
)

// A Collider is a solid in world coordinates, which the particles of layers with
// `physics.collision` hit however fast either moves. A particle that starts inside one may leave it.
// The zero Collider is hit by nothing.
type Collider struct {
	solid collider.Collider
}

// Rect returns an upright rectangle with its top left corner at x, y.
func Rect(x, y, width, height float64) Collider {
	return newCollider(collider.Rect, x, y, x+width, y+height)
}

// Circle returns a disc with its centre at x, y.
func Circle(x, y, radius float64) Collider {
	return newCollider(collider.Circle, x-radius, y-radius, x+radius, y+radius)
}

// Segment returns a wall with no thickness, which is solid from both sides.
func Segment(x1, y1, x2, y2 float64) Collider { return newCollider(collider.Segment, x1, y1, x2, y2) }

func newCollider(shape collider.Shape, x1, y1, x2, y2 float64) Collider {
	a, okA := pointAt(x1, y1)
	b, okB := pointAt(x2, y2)
	if !okA || !okB {
		return Collider{}
	}
	return Collider{collider.New(shape, a, b)}
}

// WithVelocity returns the collider with a velocity in px/s, which its surface gives to the
// particles that it hits and, through their `friction`, to those that lie on it. Without one, the
// velocity is worked out from the collider's moves.
//
// The game still puts the collider in each new place. So one that stays put is a conveyor belt, and
// one that jumps from cell to cell with a velocity of 0 shoves particles aside without flinging them.
func (c Collider) WithVelocity(x, y float64) Collider {
	if v, ok := vectorOf(x, y); ok {
		c.solid = c.solid.WithVelocity(v)
	}
	return c
}

// SetColliders replaces the colliders that the last call gave. It copies them, and is meant to be
// called in every tick with the things that move, in the same order.
//
// A collider within 200 px of one of its shape that had its place in the list has moved. It travels
// there during the next update, turning and growing as needed, and pushes the particles in its way.
// One that jumps farther just appears.
func (w *World) SetColliders(colliders ...Collider) {
	w.state().Colliders.Place(len(colliders), func(i int) collider.Collider { return colliders[i].solid })
}

// SetFixedColliders replaces the colliders that never move, such as a map's tiles. They are kept
// apart from those of [World.SetColliders]. The call copies them and takes time in proportion to
// their number; after it, a particle pays only for those near it.
func (w *World) SetFixedColliders(colliders ...Collider) {
	w.state().Colliders.SetFixed(len(colliders), func(i int) collider.Collider { return colliders[i].solid })
}

// fastest bounds a velocity or an acceleration that a game gives.
const fastest = 1e7

func vectorOf(x, y float64) (v geom.Vec, ok bool) {
	if !finite(x) || !finite(y) {
		return geom.Vec{}, false
	}
	return geom.Vec{X: float32(limited(x, -fastest, fastest)), Y: float32(limited(y, -fastest, fastest))}, true
}

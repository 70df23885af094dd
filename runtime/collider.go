package runtime

import "github.com/chirashi-fx/chirashi/internal/sim"

// A Collider is a solid in world coordinates, which the particles of layers with
// `physics.collision` hit however fast they move. A particle that starts inside one may leave it.
// The zero Collider is hit by nothing.
type Collider struct {
	solid sim.Collider
	valid bool
}

// Rect returns an upright rectangle with its top left corner at x, y.
func Rect(x, y, width, height float64) Collider {
	return collider(sim.ColliderRect, x, y, x+width, y+height)
}

// Circle returns a disc with its centre at x, y.
func Circle(x, y, radius float64) Collider {
	return collider(sim.ColliderCircle, x-radius, y-radius, x+radius, y+radius)
}

// Segment returns a wall with no thickness, which is solid from both sides.
func Segment(x1, y1, x2, y2 float64) Collider { return collider(sim.ColliderSegment, x1, y1, x2, y2) }

func collider(shape sim.ColliderShape, x1, y1, x2, y2 float64) Collider {
	a, okA := pointAt(x1, y1)
	b, okB := pointAt(x2, y2)
	return Collider{sim.Collider{Shape: shape, A: a, B: b}, okA && okB}
}

// SetColliders replaces the world's colliders. It copies them, and is cheap enough for every tick.
// A collider counts as standing still during a tick, so a moving one does not push particles.
func (w *World) SetColliders(colliders ...Collider) {
	w.sim.Colliders = w.sim.Colliders[:0]
	for _, c := range colliders {
		if c.valid {
			w.sim.Colliders = append(w.sim.Colliders, c.solid)
		}
	}
}

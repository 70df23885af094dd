package runtime

import "github.com/chirashi-fx/chirashi/internal/sim"

// SetWind sets an acceleration, in px/s², that acts everywhere. A layer feels the share of it that
// its `physics.wind` gives, which is none unless the file says so.
func (w *World) SetWind(x, y float64) {
	if wind, ok := vectorOf(x, y); ok {
		w.state().SetWind(wind)
	}
}

// A Force accelerates the particles within Radius of a point in the world. It is strongest at the
// point, and falls evenly to nothing at the radius.
type Force struct {
	X, Y, Radius float64
	// Outward is in px/s². It makes a blast, or a well if it is negative.
	Outward float64
	// Clockwise is in px/s², and makes a whirl.
	Clockwise float64
}

// SetForces replaces the world's forces, which act until the next call. It copies them, and is cheap
// enough for every tick. Layers feel them by their `physics.wind`, as they do the wind.
func (w *World) SetForces(forces ...Force) {
	w.state().SetForces(len(forces), func(i int) (sim.Force, bool) {
		f := &forces[i]
		at, okAt := pointAt(f.X, f.Y)
		push, okPush := vectorOf(f.Outward, f.Clockwise)
		return sim.Force{At: at, Radius: float32(min(f.Radius, farthest)), Outward: push.X, Clockwise: push.Y}, okAt && okPush && f.Radius > 0
	})
}

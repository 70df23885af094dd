package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// An extent bounds where a layer's particles can be, without looking at any of them.
type extent struct {
	// recent has the starts of the particles born since a moment, and earlier those of the lifetime before.
	recent, earlier geom.Box
	since           uint32
	// These hold for all births since the pool was last empty, even if the file has changed since.
	shortestLife, longestLife uint32
	reach, pose               float32
	// coast bounds how far the velocities of overrides take particles.
	coast float32
	// Drawing looks back between the last two steps, so both count.
	spread, lastSpread spread
}

// A spread has the largest offsets from their trajectories, and speed, that a step found among particles.
type spread struct {
	body, drift, speed float32
}

func (s spread) union(t spread) spread {
	return spread{max(s.body, t.body), max(s.drift, t.drift), max(s.speed, t.speed)}
}

func newExtent(l *Layer, now uint32) extent {
	e := extent{recent: geom.EmptyBox, earlier: geom.EmptyBox, since: now, shortestLife: subticksOf(l.lifetime.Min), pose: 1}
	e.allow(l)
	return e
}

// allow widens the extent for the particles of a layer.
func (e *extent) allow(l *Layer) {
	e.shortestLife = min(e.shortestLife, subticksOf(l.lifetime.Min))
	e.longestLife = max(e.longestLife, subticksOf(l.lifetime.Max))
	e.reach = max(e.reach, l.trajectory.reach)
}

// age forgets the births that must have died by now.
func (e *extent) age(now uint32) {
	if now-e.since > e.longestLife {
		e.earlier, e.recent, e.since = e.recent, geom.EmptyBox, now
	}
}

// Extent returns a box, in the layer's space, around sprites that reach a radius from their particles
// at scale 1, and at most a number of their own lengths along the axis that `image.stretch` adds to.
// It costs the same for any number of particles, and may be much too large.
func (v *View) Extent(radius, lengths float32) geom.Box {
	e, look := &v.state.extent, &v.Layer.Look
	box := e.recent.Union(e.earlier)
	spread := e.spread.union(e.lastSpread)
	reach := e.reach
	if v.Layer.mount.arranges() {
		box, reach = v.arrangeExtent(box, reach)
	}
	margin := (reach+radius*look.Largest*v.Drive.Size)*e.pose + e.coast + spread.body + spread.drift + lengths*geom.Abs(look.Stretch)*spread.speed
	if overshoot := v.Layer.trajectory.overshoot; overshoot > 0 {
		box.Include(v.target)
		margin += (overshoot - 1) * box.Max.Sub(box.Min).Len()
	}
	return box.Grown(margin)
}

// Zoom bounds the factor by which the drives, and the entity's scale at their births, enlarge the sprites.
func (v *View) Zoom() float32 { return v.state.extent.pose * v.Drive.Size }

package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A mount says how a layer's emitter stands to the entity's target and to the ground.
type mount struct {
	atTarget, between, aims bool
	// beams says that a beam leads from each particle to the target.
	beams bool
	// plane is the factor on the height of shapes and trajectories.
	plane float32
}

func compileMount(d *particle.Layer) mount {
	m := mount{aims: d.Emitter.Aim, beams: d.Beam != nil && d.Beam.To == nil, plane: 1}
	if d.Emitter.Plane != nil {
		m.plane = float32(*d.Emitter.Plane)
	}
	// A child is born where its parent is.
	if d.Spawn.From == nil {
		m.atTarget, m.between = d.Emitter.At == particle.AtTarget, d.Emitter.At == particle.AtBetween
	}
	return m
}

// moves reports whether the layer has a placement other than the entity's.
func (m *mount) moves() bool { return m.atTarget || m.aims }

// arranges reports whether particles leave the places that their shape and trajectory give.
func (m *mount) arranges() bool { return m.between || m.plane != 1 }

// targetAt returns where the target is, given a placement of the entity.
func (e *Entity) targetAt(place *placement) geom.Point {
	if e.target.set {
		return e.target.at
	}
	return place.at.Add(place.linear.Apply(e.emitters.effect.target))
}

// apply turns the entity's placement into the layer's.
func (m *mount) apply(place placement, target geom.Point) placement {
	if way := target.From(place.at); m.aims && way != (geom.Vec{}) {
		// The ground squashes the direction again. A flipped entity stays mirrored, about its aim.
		scale := place.scale
		if scale.X < 0 {
			scale = scale.Times(-1)
		}
		place.pose(math.Atan2(float64(way.Y/m.plane), float64(way.X)), scale)
	}
	if m.atTarget {
		place.at = target
	}
	return place
}

// mountLayer works out where the layer is before and after the tick. Births follow a target that
// moves as they follow the entity.
func (r *run) mountLayer(m *mount) {
	from, to := r.targetAt(&r.entityBefore), r.targetAt(&r.entityAfter)
	if r.Entity.target.seen {
		from = r.Entity.target.reached
		if r.window.from > 0 {
			// The target's move is left for the next tick.
			to = from
		}
	}
	r.previous, r.place = m.apply(r.entityBefore, from), m.apply(r.entityAfter, to)
}

// Ground returns the map, within the layer's space, that lays an offset from a particle on the
// ground. It squashes the world's height however the entity is turned.
func (v *View) Ground() geom.Mat {
	squash := geom.Mat{X: geom.Vec{X: 1}, Y: geom.Vec{Y: v.Layer.mount.plane}}
	toWorld := v.ToWorld.Linear
	if toWorld.X.Y == 0 && toWorld.Y.X == 0 || squash == geom.Identity {
		return squash
	}
	return toWorld.Inverse().After(squash.After(toWorld))
}

// arrangeNewborn lays the rows from first on the ground, and spreads them toward the target. In local
// space that is left to Batch.arrange, since it changes as the entity turns and the target moves.
func (r *run) arrangeNewborn(o *origin, first int) {
	layer, pool, ground := r.Layer, &r.state.pool, r.Ground()
	way := r.targetAt(&r.entityAfter).From(r.Anchor).Sub(o.base)
	rows := pool.rows.live()
	for i := first; i < len(rows); i++ {
		p := &rows[i]
		if layer.trajectory.kind == trajectoryThrown {
			body := &pool.bodies.live()[i]
			body.Velocity = body.Velocity.Add(ground.Apply(p.Aim).Sub(p.Aim))
		}
		if layer.trajectory.kind == trajectoryThrown || !layer.local && layer.trajectory.aimsInSpace() {
			p.Aim = ground.Apply(p.Aim)
		}
		if layer.local {
			r.state.extent.recent.Include(o.centre)
			continue
		}
		centre := o.centre.Add(layer.mount.along(p.Seed, way))
		p.Start = centre.Add(ground.Apply(p.Start.Sub(o.centre)))
		r.state.extent.recent.Include(p.Start)
		if pool.has&hasCentres != 0 {
			pool.centres.live()[i] = centre
		}
	}
}

// along returns a particle's part of the way to the target.
func (m *mount) along(seed uint32, way geom.Vec) geom.Vec {
	if !m.between {
		return geom.Vec{}
	}
	return way.Times(randomAlong.of(seed))
}

// arrangesLive reports whether the layer's places depend on the entity's present turn and target.
func (l *Layer) arrangesLive() bool { return l.local && l.mount.arranges() }

// arrange is arrangeNewborn for a point on the trajectory of local particle i.
func (b *Batch) arrange(i int, point geom.Vec, ground geom.Mat) geom.Vec {
	m := &b.view.Layer.mount
	if m.plane != 1 {
		centre := window(&b.view.state.pool.centres, b)[i]
		point = centre.Add(ground.Apply(point.Sub(centre)))
	}
	return point.Add(m.along(b.rows[i].Seed, b.view.target))
}

// arrangeExtent widens a box of starts, and the reach from them, by what arranging can add.
func (v *View) arrangeExtent(box geom.Box, reach float32) (geom.Box, float32) {
	if v.Layer.mount.plane != 1 {
		if v.Layer.local && !box.Empty() {
			reach += box.Max.Sub(box.Min).Len()
		}
		reach *= v.Ground().Stretch()
	}
	if v.Layer.local && v.Layer.mount.between {
		box = box.Union(box.Shifted(v.target))
	}
	return box, reach
}

// A fan spaces the angles of one emission evenly.
type fan struct {
	sweep float32
}

// compileFan takes the spread out of the trajectory's random angle. An orbit with no range of angles
// is spaced all the way round.
func (p *trajectory) compileFan(d *particle.Position) {
	if p.kind == trajectoryOrbit && (d.Angle.Kind != particle.CurveConstant || p.angle.fixed()) {
		p.fan.sweep, p.angle = fullTurn, span{}
		return
	}
	p.fan.sweep, p.angle.width = p.angle.width, 0
	if p.kind == trajectoryOrbit {
		p.orbitAngle = compileCurve(particle.Curve{}, p.angle.low, randomsOrbitAngle)
	}
}

// angleOf returns what birth i of n adds to the lowest angle. The ends of a whole turn are one place,
// so only a part of a turn has a birth at each end.
func (f fan) angleOf(i, n int) float32 {
	switch {
	case geom.Abs(f.sweep) >= fullTurn-0.01:
		return float32(f.sweep * (float32(i) / float32(n)))
	case n == 1:
		return float32(f.sweep / 2)
	}
	return float32(f.sweep * (float32(i) / float32(n-1)))
}

package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// A course is where a particle is and how it moves, in the world as seen from the anchor.
type course struct{ at, velocity geom.Vec }

// storesAlike reports whether a row of one layer means the same in another.
func (l *Layer) storesAlike(old *Layer) bool {
	return l.columns == old.columns && l.local == old.local && l.trajectory.kind == old.trajectory.kind &&
		(l.physics == nil) == (old.physics == nil)
}

// courses returns those of a layer's particles after the last tick.
func (e *Entity) courses(layer int) (all []course) {
	var v View
	e.viewOf(layer, &e.transform.reached, &v)
	w := e.world.workers.main()
	for first := 0; first < v.Len(); first += BatchSize {
		w.batch.Load(&v, first)
		velocities := w.velocities(halfTick)
		w.batch.Place()
		for i, velocity := range velocities {
			all = append(all, course{v.ToWorld.Apply(w.batch.At(i)), v.ToWorld.Linear.Apply(velocity)})
		}
	}
	return all
}

// convert rewrites the particles of a layer that now stores them differently, so that each goes on
// from where it is. One that flew at a velocity keeps that too.
func (e *Entity) convert(index int, old *Layer, courses []course) {
	r := &e.world.run
	r.Entity, r.index, r.window = *e, index, wholeTick
	r.entityBefore, r.entityAfter = e.transform.reached, e.transform.reached
	r.prepare()
	layer, pool := r.Layer, &r.state.pool
	restarted := layer.local != old.local || !layer.trajectory.startsAs(&old.trajectory)
	kept := pool.has &^ (old.columns &^ layer.columns)
	if restarted {
		kept &^= hasBodies | hasCentres | hasDrifts | hasHeadings | hasPoses
	}
	if layer.physics == nil {
		// The wind may have given it bodies.
		kept &^= hasBodies
	}
	added := layer.columns &^ kept
	pool.keepOnly(kept)
	pool.add(added)
	o := r.originAt(r.place)
	o.velocity = geom.Vec{}
	if restarted {
		r.restartRows(&o)
	}
	r.fillExtras(&o, 0, added)
	r.state.frame, r.state.newborn = r.ToWorld.Linear, newborn{first: int32(r.Len())}
	r.steer(courses, old.trajectory.flies() || restarted && old.physics != nil)
}

// flies reports whether particles leave at a velocity, which a body carries if there is one.
func (p *trajectory) flies() bool { return p.kind == trajectoryLaunched || p.kind == trajectoryThrown }

func (p *trajectory) startsAs(q *trajectory) bool { return p.kind == q.kind || p.flies() && q.flies() }

// restartRows gives every row the start and aim that it would get if it were born now.
func (r *run) restartRows(o *origin) {
	pool := &r.state.pool
	rows := pool.rows.live()
	for i := range rows {
		o.turn = r.Layer.trajectory.fan.angleOf(i, len(rows))
		r.Layer.trajectory.begin(&rows[i], o, r.shape().point(rows[i].Seed, i, len(rows)))
	}
	if o.pose != geom.Identity {
		pool.usePoses()
		for i := range rows {
			pool.poses.live()[i] = o.pose
		}
		r.state.extent.pose = max(r.state.extent.pose, o.pose.Stretch())
	}
}

// steer shifts the rows to their courses' places, and may give them their velocities.
func (r *run) steer(courses []course, keepVelocity bool) {
	pool, e, kind := &r.state.pool, &r.state.extent, r.Layer.trajectory.kind
	rows, toLayer, b := pool.rows.live(), r.ToWorld.Inverse(), &r.world.workers.main().batch
	for i := 0; keepVelocity && r.Layer.trajectory.flies() && i < len(rows); i++ {
		velocity := toLayer.Linear.Apply(courses[i].velocity)
		if pool.has&hasDrifts != 0 {
			velocity = velocity.Sub(pool.drifts.live()[i].Move)
		}
		if kind == trajectoryLaunched {
			rows[i].Aim, e.reach = velocity, max(e.reach, velocity.Len()*lifetimeOf(&rows[i]))
			continue
		}
		body := &pool.bodies.live()[i]
		body.Velocity, body.Move = velocity, velocity.Times(tickSeconds)
	}
	for first := 0; first < len(rows); first += BatchSize {
		b.Load(&r.View, first)
		b.Place()
		for i := range b.rows {
			// A Bézier ends at the target, so its start cannot shift all of it.
			if kind != trajectoryBezier {
				b.rows[i].Start = b.rows[i].Start.Add(toLayer.Apply(courses[first+i].at).Sub(b.At(i)))
			}
			e.recent.Include(b.rows[i].Start)
		}
	}
}

// keepOnly drops the optional columns that are not in a set.
func (p *pool) keepOnly(columns columnSet) {
	p.eachExtra(p.has&^columns, storage.reset)
	p.has &= columns
}

// add adds optional columns, which hold leftovers until they are written.
func (p *pool) add(columns columnSet) {
	p.use(columns)
	p.eachExtra(columns, func(c storage) { c.extend(p.len()) })
}

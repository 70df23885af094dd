package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// stepTrail makes the ribbons follow their sources.
func (r *run) stepTrail() {
	t, rs := r.Layer.Trail, r.state.ribbons
	if len(rs.list) == 0 {
		rs.reset(r.now)
	}
	rs.bounds.longestLife = max(rs.bounds.longestLife, 2*t.maxAge)
	rs.bounds.age(r.now)
	rs.size = 1
	if !t.local {
		rs.size = r.transform.size
	}
	if r.transform.teleported && !t.local && (r.Layer.local || !t.perParticle) {
		rs.releaseAll()
	}
	rs.carried = r.trailMove()
	space := r.trailSpace()
	if t.perParticle {
		r.followParticles(&space)
	} else {
		r.followEmitter(&space)
	}
}

func (r *run) trailSpace() trailSpace {
	switch {
	case !r.Layer.Trail.local:
		return trailSpace{r.ToWorld, r.entity.Linear.Zoom()}
	case r.Layer.local && !(r.Layer.lasting && r.Layer.shifts()):
		return trailSpace{geom.Affine{Linear: geom.Identity}, 1}
	}
	return trailSpace{r.entity.Inverse().After(r.ToWorld), 1}
}

// trailMove returns what the entity's move in this run does to the ribbons' sources, in the trail's space.
func (r *run) trailMove() geom.Affine {
	t := r.Layer.Trail
	onEntity := r.Layer.local || !t.perParticle
	switch {
	case onEntity == t.local || r.place == r.previous:
	case onEntity:
		return r.previous.moveTo(&r.place, r.Anchor)
	case r.entity.Linear.Inverse() != geom.Mat{}:
		return r.entity.Inverse().After(r.previous.affine(r.Anchor))
	}
	return geom.Affine{Linear: geom.Identity}
}

// moveRibbonHeads keeps the ribbons on their sources when the entity moves after its tick has run.
func (r *run) moveRibbonHeads() {
	t, rs := r.Layer.Trail, r.state.ribbons
	if len(rs.list) == 0 {
		return
	}
	rs.carried = r.trailMove().After(rs.carried)
	space := r.trailSpace()
	var source ribbonSource
	if !t.perParticle {
		if last := &rs.list[len(rs.list)-1]; last.attached {
			source = r.emitterSource(&space)
			rs.amend(t, last, source.head)
			rs.note(t, last, &source)
		}
		return
	}
	// A ribbon in the space of its particle moves only when a particle that is not yet born is carried.
	first := 0
	if r.Layer.local == t.local {
		first = int(r.state.newborn.first)
	}
	b, row := &r.world.workers.main().batch, 0
	for i := range rs.list {
		if !rs.list[i].attached {
			continue
		}
		if row >= first {
			if (row-first)%BatchSize == 0 {
				r.loadSources(b, row)
			}
			r.particleSource(&source, b, row-b.first, &space)
			rs.amend(t, &rs.list[i], source.head)
			rs.note(t, &rs.list[i], &source)
		}
		row++
	}
}

func (r *run) followEmitter(space *trailSpace) {
	t, rs := r.Layer.Trail, r.state.ribbons
	started := r.state.emission.tick > r.Layer.schedule.delay
	if !started || !r.Running(r.index) || !r.wasEmitting && r.Len() == 0 && !(r.Layer.schedule.untimed && r.playing()) {
		rs.releaseAll()
		return
	}
	source := r.emitterSource(space)
	if last := len(rs.list) - 1; last >= 0 && rs.list[last].attached {
		rs.follow(t, &rs.list[last], source.head)
	} else {
		rs.prune(t, r.now, 1)
		rs.start(t, source.head, r.state.key)
	}
	// An emitter is never born, so its ribbon takes the present values.
	r.dressRibbon(&rs.list[len(rs.list)-1], space.zoom*float32(r.drive.number[driveBirthSize]))
	rs.note(t, &rs.list[len(rs.list)-1], &source)
}

// dressRibbon gives a ribbon its zoom, and the colour and alpha that the drives give this tick's births.
func (r *run) dressRibbon(ribbon *ribbon, zoom float32) {
	bounds, t := &r.state.ribbons.bounds, r.Layer.Trail
	ribbon.zoom, bounds.pose = zoom, max(bounds.pose, zoom)
	ribbon.tint, ribbon.alpha = r.drive.birthColor, float32(r.drive.number[driveBirthAlpha])
	if t.perParticle && t.inheritsColor {
		// The particle's colour has them already.
		ribbon.tint, ribbon.alpha = white, 1
	}
}

func (r *run) followParticles(space *trailSpace) {
	t, rs, b := r.Layer.Trail, r.state.ribbons, &r.world.workers.main().batch
	if len(rs.list)+r.Len() > t.mostRibbons {
		rs.prune(t, r.now, r.Len()-rs.attachedCount())
	}
	next := 0
	var source ribbonSource
	for first := 0; first < r.Len(); first += BatchSize {
		r.loadSources(b, first)
		for i := range b.rows {
			for next < len(rs.list) && !rs.list[next].attached {
				next++
			}
			r.particleSource(&source, b, i, space)
			head := source.head
			if next == len(rs.list) {
				rs.start(t, head, b.rows[i].Seed)
				r.dressRibbon(&rs.list[next], space.zoom*b.birthSize(i))
			} else if r.Layer.lasting && r.now-b.rows[i].Born < subticksPerTick && rs.list[next].leapsTo(head.at) {
				rs.restart(&rs.list[next], head)
			} else {
				rs.follow(t, &rs.list[next], head)
			}
			rs.note(t, &rs.list[next], &source)
			next++
		}
	}
}

func (rs *ribbons) attachedCount() (n int) {
	for i := range rs.list {
		if rs.list[i].attached {
			n++
		}
	}
	return n
}

package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// stepTrail makes the ribbons follow their sources.
func (r *run) stepTrail() {
	t, rs := r.Layer.Trail, &r.state.ribbons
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
	toTrail, zoom := r.trailSpace()
	if t.perParticle {
		r.followParticles(toTrail, zoom)
	} else {
		r.followEmitter(toTrail.Apply(r.shiftedEmitter()), zoom)
	}
}

// trailSpace returns the map from the layer's space to the trail's, and the factor on widths there.
func (r *run) trailSpace() (toTrail geom.Affine, zoom float32) {
	switch {
	case !r.Layer.Trail.local:
		return r.ToWorld, r.entity.Linear.Zoom()
	case r.Layer.local && !(r.Layer.lasting && r.Layer.shifts()):
		return geom.Affine{Linear: geom.Identity}, 1
	}
	return r.entity.Inverse().After(r.ToWorld), 1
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
	t, rs := r.Layer.Trail, &r.state.ribbons
	if len(rs.list) == 0 {
		return
	}
	rs.carried = r.trailMove().After(rs.carried)
	toTrail, _ := r.trailSpace()
	if !t.perParticle {
		if last := &rs.list[len(rs.list)-1]; last.attached {
			rs.amend(t, last, trailPoint{toTrail.Apply(r.shiftedEmitter()), r.now})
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
				b.Load(&r.View, row)
				b.Place()
			}
			rs.amend(t, &rs.list[i], trailPoint{toTrail.Apply(b.At(row - b.first)), r.now})
		}
		row++
	}
}

func (r *run) followEmitter(at geom.Vec, zoom float32) {
	t, rs, head := r.Layer.Trail, &r.state.ribbons, trailPoint{at, r.now}
	started := r.state.emission.tick > r.Layer.schedule.delay
	if !started || !r.Running(r.index) || !r.wasEmitting && r.Len() == 0 && !(r.Layer.schedule.untimed && r.playing()) {
		rs.releaseAll()
		return
	}
	if last := len(rs.list) - 1; last >= 0 && rs.list[last].attached {
		rs.follow(t, &rs.list[last], head)
		rs.list[last].zoom, rs.bounds.pose = zoom, max(rs.bounds.pose, zoom)
		return
	}
	rs.prune(t, r.now, 1)
	rs.start(t, head, r.state.key, zoom)
}

func (r *run) followParticles(toTrail geom.Affine, zoom float32) {
	t, rs, b := r.Layer.Trail, &r.state.ribbons, &r.world.workers.main().batch
	if len(rs.list)+r.Len() > t.mostRibbons {
		rs.prune(t, r.now, r.Len()-rs.attachedCount())
	}
	next := 0
	for first := 0; first < r.Len(); first += BatchSize {
		b.Load(&r.View, first)
		b.Place()
		for i := range b.rows {
			for next < len(rs.list) && !rs.list[next].attached {
				next++
			}
			head := trailPoint{toTrail.Apply(b.At(i)), r.now}
			if next == len(rs.list) {
				rs.start(t, head, b.rows[i].Seed, zoom)
			} else if r.Layer.lasting && r.now-b.rows[i].Born < subticksPerTick && rs.list[next].leapsTo(head.at) {
				rs.restart(&rs.list[next], head)
			} else {
				rs.follow(t, &rs.list[next], head)
			}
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

// A RibbonPoint is a point of a ribbon as it is seen, with its age as a share of the oldest allowed.
type RibbonPoint struct {
	At geom.Vec
	T  float32
}

// Ribbons returns the number of ribbons.
func (v *View) Ribbons() int { return len(v.state.ribbons.list) }

// TrailToWorld is ToWorld for the trail's space.
func (v *View) TrailToWorld() geom.Affine {
	if v.Layer.Trail.local {
		return v.entity
	}
	return geom.Affine{Linear: geom.Identity}
}

// TrailExtent is Extent for the ribbons, in the trail's space.
func (v *View) TrailExtent() geom.Box {
	e := &v.state.ribbons.bounds
	box := e.recent.Union(e.earlier)
	if box.Empty() {
		return box
	}
	// Smoothing bulges a piece by less than half its length.
	return box.Grown(v.Layer.Trail.Width.Largest*e.pose*v.Drive.Size + box.Max.Sub(box.Min).Len()/2)
}

// AppendRibbon appends the points of ribbon i from its head to its tail. No two in a row coincide.
func (v *View) AppendRibbon(out []RibbonPoint, i int) []RibbonPoint {
	t, rs := v.Layer.Trail, &v.state.ribbons
	r := &rs.list[i]
	ageOf := func(p trailPoint) float32 { return float32(int32(v.now-p.born)) / float32(t.maxAge) }
	last := RibbonPoint{r.head.at, ageOf(r.head)}
	if last.T < 0 {
		last = RibbonPoint{At: r.head.at.Toward(rs.carried.Apply(r.lastHead), v.lag)}
	}
	out = append(out, last)
	for k := r.count - 1; k >= 0 && last.T < 1; k-- {
		fixed := *rs.point(t, r, k)
		p := RibbonPoint{fixed.at, ageOf(fixed)}
		if p.T > 1 {
			// The tail slides along its last piece, so that it does not jump as points leave.
			p = RibbonPoint{last.At.Toward(p.At, (1-last.T)/(p.T-last.T)), 1}
		}
		if p.T >= 0 && p.At.Sub(last.At).Len() > 0.05 {
			out, last = append(out, p), p
		} else if p.T == 1 {
			break
		}
	}
	return out
}

// RibbonLook returns the width, colour and alpha of ribbon i at a point's T.
func (v *View) RibbonLook(i int, t float32) (width float32, color RGB, alpha float32) {
	trail, r, d := v.Layer.Trail, &v.state.ribbons.list[i], &v.Drive
	t, seconds := geom.Clamp(t, 0, 1), float32(trail.maxAge)/subticksPerSecond
	return geom.Clamp(trail.Width.at(t, seconds, r.seed), 0, hugeScale) * r.zoom * d.Size, d.Recolor(trail.Color.at(t, r.seed).times(d.Color)), trail.Alpha.at(t, seconds, r.seed) * d.Alpha
}

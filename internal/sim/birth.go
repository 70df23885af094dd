package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// An origin is where and how a group of particles starts, in the coordinates of the layer's space.
type origin struct {
	centre geom.Vec
	// offset is the emitter's from the entity.
	offset geom.Vec
	// pose is the emitter's turn, after which comes the entity's turn and scale for a layer in world space.
	pose geom.Mat
	// lead is the part of this tick that the particles have already lived.
	lead float32
	// velocity is what they inherit.
	velocity geom.Vec
	// base is the layer's place in the world, from which its floor is measured.
	base geom.Vec
	// turn is added to the angle of a particle whose layer spaces them evenly.
	turn     float32
	tint     RGB
	override override
	text     string
}

// originAt returns the origin at the emitter of an entity with the given place.
func (r *run) originAt(place placement) origin { return r.shiftedOriginAt(place, r.shift) }

func (r *run) shiftedOriginAt(place placement, shift emitterShift) origin {
	entity, offset := place.affine(r.Anchor), r.Layer.offset.Add(shift.offset)
	o := origin{centre: offset, offset: offset, pose: geom.Identity, base: entity.Shift, tint: white, override: noOverride}
	if !r.Layer.local {
		o.offset, o.pose = entity.Linear.Apply(offset), entity.Linear
		o.centre = o.offset.Add(entity.Shift)
	} else if place != r.place {
		o.centre = r.ToWorld.Inverse().Apply(entity.Apply(offset))
	}
	if shift.angle != 0 {
		o.pose = o.pose.After(rotation(wrapAngle(shift.angle)))
	}
	if p := r.Layer.physics; p != nil && p.inheritVelocity != 0 {
		o.velocity = r.ToWorld.Linear.Inverse().Apply(r.emitterVelocity(p.inheritVelocity))
	}
	return o
}

// emitterTravel returns how far the emitter moved through the world during this tick.
func (r *run) emitterTravel() geom.Vec {
	from, to := r.Layer.offset.Add(r.shiftFrom.offset), r.Layer.offset.Add(r.shiftTo.offset)
	return r.place.affine(r.Anchor).Apply(to).Sub(r.previous.affine(r.Anchor).Apply(from))
}

func (r *run) addAtEmitter(n int, place placement) {
	fit := r.room(n)
	if fit > 0 {
		o := r.originAt(place)
		r.addParticles(&o, 0, fit, n)
	}
	r.deferRest(fit, n, nil)
}

// addOverTime spreads n births over the tick, the first at a share of it and the rest a gap apart.
func (r *run) addOverTime(n int, first, gap float64) { r.addAlongMove(n, first, gap, false) }

// addOverDistance is addOverTime for shares of the way that the emitter has come.
func (r *run) addOverDistance(n int, first, gap float64) { r.addAlongMove(n, first, gap, true) }

func (r *run) addAlongMove(n int, first, gap float64, ofWay bool) {
	fit := r.room(n)
	if fit == 0 {
		r.deferRest(0, n, nil)
		return
	}
	o := r.originAt(r.place)
	moving, shifting := !r.Layer.local && r.place != r.previous, r.shiftFrom != r.shift || r.shiftTo != r.shift
	for i := range fit {
		share := max(0, min(first+float64(gap*float64(i)), 1))
		moment, way := share, share
		if ofWay {
			moment = mix(r.window.from, r.window.to, share)
		} else if moving {
			way = r.window.wayAt(share)
		}
		if moving || shifting {
			place := r.place
			if moving {
				place = r.previous.toward(r.place, way)
			}
			o = r.shiftedOriginAt(place, r.shiftFrom.toward(r.shiftTo, share))
		}
		o.lead = float32(1 - moment)
		r.addToStream(&o)
	}
	r.deferRest(fit, n, nil)
}

// addToStream adds one birth of a steady stream. A stream has no emissions to space along a
// vector, so its births step round it by the golden ratio, which keeps any run of them even.
func (r *run) addToStream(o *origin) {
	const places = 1 << 12
	r.state.emission.streamed++
	place := int(r.state.emission.streamed * golden / (1 << 32 / places))
	r.addParticles(o, place, place+1, places)
}

// addParticles adds births from to to of an emission of n. The caller has checked that they fit.
func (r *run) addParticles(o *origin, from, to, n int) {
	if r.Layer.use != nil {
		r.launch(o, to-from)
		return
	}
	layer, state, driven, spread := r.Layer, r.state, r.drive != &undriven, float32(1)
	if driven {
		own := r.drivenOrigin(*o)
		o, spread = &own, r.spreadDrive()
	}
	if o.pose != geom.Identity {
		state.pool.usePoses()
		state.extent.pose = max(state.extent.pose, o.pose.Stretch())
	}
	r.makeRoomFor(o)
	first, shape := state.pool.len(), r.shape()
	state.pool.extend(to - from)
	r.world.particles += to - from
	born := r.now - uint32(float32(o.lead*subticksPerTick)+0.5)
	rows := state.pool.rows.live()[first:]
	for i := range rows {
		p := &rows[i]
		p.Seed = state.nextSeed()
		life := layer.lifeOf(p.Seed)
		p.Born, p.Dies, p.Pace = born, born+life, 1/float32(max(life, 1))
		if fan := layer.trajectory.fan; fan.sweep != 0 {
			o.turn = fan.angleOf(from+i, n)
		}
		layer.trajectory.begin(p, o, shape.point(p.Seed, from+i, n).Times(spread))
		state.extent.recent.Include(p.Start)
	}
	if driven {
		r.driveNewborn(rows, o)
	}
	if state.pool.has != 0 {
		r.fillExtras(o, first, state.pool.has)
	}
	if layer.mount.arranges() {
		r.arrangeNewborn(o, first)
	}
	if layer.masked != nil && layer.masked.tint {
		r.tintFromMask(first, from, n)
	}
}

// shape returns the layer's shape for this entity.
func (r *run) shape() shape {
	if r.Layer.masked != nil && r.capacity > 0 {
		return r.maskShape()
	}
	return r.Layer.shape
}

// lifeOf picks a lifetime, in subticks.
func (l *Layer) lifeOf(seed uint32) uint32 {
	seconds := mix(l.lifetime.Min, l.lifetime.Max, float64(randomLifetime.of(seed)))
	return subticksOf(seconds)
}

func subticksOf(seconds float64) uint32 {
	return uint32(math.Floor(float64(seconds*subticksPerSecond) + 0.5))
}

// fillExtras writes some optional columns, from row first on.
func (r *run) fillExtras(o *origin, first int, columns columnSet) {
	pool, layer := &r.state.pool, r.Layer
	rows := pool.rows.live()
	for i := first; i < len(rows); i++ {
		p := &rows[i]
		if columns&hasBodies != 0 {
			pool.bodies.live()[i] = layer.physics.newBody(p, o, &layer.trajectory, r.transform.size)
		}
		if columns&hasStrides != 0 {
			pool.strides.live()[i] = layer.physics.strideFor(p.Seed, subticksPerTick)
		}
		if columns&hasCentres != 0 {
			pool.centres.live()[i] = o.centre
		}
		if columns&hasDrifts != 0 {
			pool.drifts.live()[i] = r.newDrift(p.Seed, p.Seed)
		}
		if columns&hasHeadings != 0 {
			pool.headings.live()[i] = heading{toward: layer.trajectory.firstHeading(p, o)}
		}
		if columns&hasTints != 0 {
			pool.tints.live()[i] = o.tint
		}
		if columns&hasLaps != 0 {
			pool.laps.live()[i] = 0
		}
		if columns&hasPoses != 0 {
			pool.poses.live()[i] = o.pose
		}
		if columns&hasOverrides != 0 {
			pool.overrides.live()[i] = o.override
		}
		if columns&hasTexts != 0 {
			pool.texts.live()[i] = o.text
		}
	}
}

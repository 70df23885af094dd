package sim

import (
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// tickDrive is what the drives say for one run.
type tickDrive struct {
	// drive is &undriven or &values.
	drive  *driveValues
	values driveValues
	// The emitter goes from shiftFrom to shiftTo during the tick, and is then at shift. The last two
	// differ where a cycle starts again.
	shiftFrom, shiftTo, shift emitterShift
}

// An emitterShift is how far the drives have moved and turned an emitter, in the entity's space.
type emitterShift struct {
	offset geom.Vec
	angle  float64
}

func (s emitterShift) toward(t emitterShift, share float64) emitterShift {
	return emitterShift{s.offset.Toward(t.offset, float32(share)), mix(s.angle, t.angle, share)}
}

// shiftOf returns a layer's shift some ticks before its last one.
func (e *Entity) shiftOf(layer int, ago float64) emitterShift {
	var v driveValues
	e.evaluate(&v, layer, stageShift, ago)
	return emitterShift{geom.Vec{X: float32(v.number[driveX]), Y: float32(v.number[driveY])}, v.number[driveAngle]}
}

func (l *Layer) shifts() bool { return l.drive != nil && len(l.drive.terms[stageShift]) > 0 }

// prepareDrive evaluates the drives that act on births and forces.
func (r *run) prepareDrive() {
	if r.drive != &undriven {
		r.drive, r.shiftFrom, r.shiftTo, r.shift = &undriven, emitterShift{}, emitterShift{}, emitterShift{}
	}
	if !r.driven(r.Layer) {
		return
	}
	r.drive, r.values = &r.values, undriven
	r.evaluate(r.drive, r.index, stageTick, 0)
	// Lasting particles follow the shift, so theirs is in the view.
	if r.Layer.shifts() && !r.Layer.lasting {
		r.shift = r.state.emission.shift
		r.shiftFrom, r.shiftTo = r.shift, r.shift
	}
}

// advanceShift moves the emitter on by a tick.
func (r *run) advanceShift() {
	s, em := &r.Layer.schedule, &r.state.emission
	r.shift = r.shiftOf(r.index, 0)
	r.shiftTo, em.shift = r.shift, r.shift
	switch tick := em.tick - 1 - s.delay; {
	case tick <= 0:
		r.shiftFrom = r.shift
	case s.tickInCycle(tick) == 0:
		r.shiftTo = r.shiftOf(r.index, slack)
		// A ribbon must not draw the way back to the cycle's start.
		if t := r.Layer.Trail; t != nil && !t.perParticle && r.shiftTo.offset.Sub(r.shift.offset).Len() > 0.5 {
			r.state.ribbons.releaseAll()
		}
	}
}

// shiftedEmitter is emitter with the drives' shift.
func (r *run) shiftedEmitter() geom.Vec {
	offset := r.Layer.offset.Add(r.shift.offset)
	if r.Layer.local {
		return offset
	}
	return r.entity.Apply(offset)
}

// follow makes a view's particles follow the emitter's shift.
func (v *View) follow(shift emitterShift) {
	turn, from := rotation(wrapAngle(shift.angle)), v.Layer.offset
	move := geom.Affine{Linear: turn, Shift: from.Add(shift.offset).Sub(turn.Apply(from))}
	v.ToWorld = v.entity.After(move)
	if !v.Layer.local {
		v.ToWorld = v.ToWorld.After(v.entity.Inverse())
	}
}

// flowDrive returns the drives' factor on a steady flow, which is read in the middle of the tick.
func (r *run) flowDrive() float64 {
	if d := r.Layer.drive; d == nil || !d.timed {
		return r.drive.number[driveEmission]
	}
	v := undriven
	r.evaluate(&v, r.index, stageTick, 0.5)
	return v.number[driveEmission]
}

// spreadDrive returns the drives' factor on the emitter's shape.
func (r *run) spreadDrive() float32 {
	spread := float32(r.drive.number[driveSpread])
	if r.Layer.trajectory.outward {
		// The shape must keep enough size to say which way is out.
		return max(spread, 1e-4)
	}
	return spread
}

// drivenOrigin returns an origin with the look that particles keep from the drives at their birth.
func (r *run) drivenOrigin(o origin) origin {
	v := r.drive
	o.override.size, o.tint = float32(v.number[driveBirthSize]), o.tint.times(v.birthColor)
	o.override.alpha *= float32(v.number[driveBirthAlpha])
	return o
}

// driveNewborn changes the lifetimes and speeds of rows that were just born.
func (r *run) driveNewborn(rows []kernel.Row, o *origin) {
	layer, e := r.Layer, &r.state.extent
	lifetime, speed := r.drive.number[driveLifetime], float32(r.drive.number[driveSpeed])
	e.reach = max(e.reach, layer.trajectory.reach*max(1, geom.Abs(speed))*float32(max(1, lifetime)))
	e.coast = max(e.coast, o.override.velocity.Len()*layer.longestAge()*float32(lifetime))
	for i := 0; lifetime != 1 && i < len(rows); i++ {
		p := &rows[i]
		life := uint32(min(float64(float64(p.Dies-p.Born)*lifetime)+0.5, field.MaxLifetime*subticksPerSecond))
		p.Dies, p.Pace = p.Born+life, 1/float32(max(life, 1))
		e.shortestLife, e.longestLife = min(e.shortestLife, life), max(e.longestLife, life)
	}
	if speed == 1 {
		return
	}
	inSpace := layer.trajectory.aimsInSpace()
	for i := range rows {
		if p := &rows[i]; inSpace {
			p.Aim = p.Aim.Times(speed)
		} else {
			p.Aim.Y = speed - 1
		}
	}
}

// reachOf returns the drives' factor on the reach of a row whose Aim is not a vector.
func reachOf(p *kernel.Row) float32 { return 1 + p.Aim.Y }

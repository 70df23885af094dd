package sim

import "math"

// emission is the component that tracks how far a layer is through its schedule.
type emission struct {
	// tick counts from the start of the effect, or from its last firing.
	tick  int64
	phase phase
	// shift is where the drives had the emitter after the last tick.
	shift          emitterShift
	rate, distance meter
	streamed       uint32
	// pulseCarry and burstCarry keep the fractions of particles that scaled counts leave over.
	pulseCarry, burstCarry float64
}

// A request is a game's call for births, with where the entity was when it called.
type request struct {
	layer, count int
	at           placement
	// single says that the call is for one particle, which birth describes.
	single bool
	birth  Birth
}

// emit runs the layer's own sources of births for one tick.
func (r *run) emit() {
	s := &r.Layer.schedule
	tick := r.state.emission.tick - 1 - s.delay
	if !r.wasEmitting || tick < 0 || r.Layer.use != nil && r.Layer.use.permanent {
		return
	}
	if scale := r.flowScale(tick); scale > 0 {
		if s.rate != nil {
			r.emitByRate(tick, scale)
		}
		if s.perDistance > 0 {
			r.emitByDistance(scale)
		}
	}
	if s.perPulse > 0 && tick <= s.lastPulse && tick%s.interval == 0 {
		r.emitPulse(tick)
	}
	if s.loops || s.duration == 0 || tick < s.duration {
		r.emitBursts(s.tickInCycle(tick))
	}
}

// flowScale returns the factor on births by rate and by distance at a tick of the schedule.
func (r *run) flowScale(tick int64) float64 {
	if s := &r.Layer.schedule; tick < 0 || !s.loops && tick > s.duration {
		return 0
	}
	if r.Layer.use != nil {
		return 1
	}
	return r.controls.Emission * r.quality() * r.flowDrive()
}

// countScale returns the game's and the drives' factor on pulses and bursts. Copies are never thinned,
// since the births within them are.
func (r *run) countScale() float64 {
	if r.Layer.use != nil {
		return 1
	}
	return r.controls.Emission * r.drive.number[driveEmission]
}

func (r *run) emitByRate(tick int64, scale float64) {
	s, m := &r.Layer.schedule, &r.state.emission.rate
	if tick == 0 {
		m.wait = 1
		r.addOverTime(1, 1, 0)
		return
	}
	amount := float64(s.rateDuring(tick, r.state.key) * scale * tickSeconds)
	r.addOverTime(m.pour(amount, !s.loops && tick == s.duration))
}

func (r *run) emitByDistance(scale float64) {
	moved := float64(r.emitterTravel().Len() / r.transform.size)
	// A birth that is due exactly at the end of the move waits for the next, so none is doubled.
	r.addOverDistance(r.state.emission.distance.pour(float64(moved*r.Layer.schedule.perDistance*scale), true))
}

func (r *run) emitPulse(tick int64) {
	count := float64(r.Layer.schedule.perPulse * r.quality())
	if tick == 0 {
		count = max(count, 1)
	}
	r.addAtEmitter(wholePart(float64(count*r.countScale()), &r.state.emission.pulseCarry), r.place)
}

func (r *run) emitBursts(tick int64) {
	bursts := r.Layer.schedule.bursts
	for i := range bursts {
		b := &bursts[i]
		due := b.dueBy(tick) - b.dueBy(tick-1)
		// Cycles that come faster than the eye can follow are fired in a few groups, to bound the work.
		for groups := min(due, 16); groups > 0; groups-- {
			cycles := due / groups
			due -= cycles
			count := r.thinned(r.burstCount(b.count, r.state.nextSeed())) * float64(cycles)
			r.addAtEmitter(wholePart(float64(count*r.countScale()), &r.state.emission.burstCarry), r.place)
		}
	}
}

// thinned applies the world's quality to a burst, which keeps at least one particle.
func (r *run) thinned(count float64) float64 {
	return max(math.Round(count*r.quality()), min(count, 1))
}

// wholePart rounds a count to the nearest whole number, and carries the error to the next count.
func wholePart(count float64, carry *float64) int {
	count = min(count, mostAsked) + *carry
	whole := max(math.Floor(count+0.5), 0)
	*carry = count - whole
	return int(whole)
}

// emitRequests serves the game's calls for births from this layer.
func (r *run) emitRequests() {
	for i := range r.emitters.requests {
		q := &r.emitters.requests[i]
		if q.layer != r.index {
			continue
		}
		place := r.Layer.mount.apply(q.at, r.targetAt(&q.at))
		if q.single {
			r.emitSingle(&q.birth, place)
		} else {
			r.addAtEmitter(int(r.thinned(float64(q.count))), place)
		}
	}
}

package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A source makes a layer emit from the particles of its parent.
type source struct {
	parent                                      int
	event                                       eventSet
	count                                       span
	chance                                      float32
	inheritVelocity                             float32
	inheritColor, inheritScale, inheritRotation bool
}

func compileSource(d *particle.From, parent int) *source {
	if d == nil || parent < 0 {
		return nil
	}
	return &source{parent, eventSetOf(d.Event), spanOf(d.Count), float32(d.Chance), float32(d.InheritVelocity), d.InheritColor, d.InheritScale, d.InheritRotation}
}

// emitFromParent runs after the parent's tick.
func (r *run) emitFromParent() {
	s := r.Layer.source
	if s.event == eventLife {
		r.emitFromLives()
		return
	}
	parent := &r.emitters.layers[s.parent]
	for _, h := range r.world.layerEvents[parent.firstEvent:parent.endEvent] {
		if !r.mayAdd() {
			return
		}
		if h.kind != s.event {
			continue
		}
		seed := r.state.nextSeed()
		if randomChance.of(seed) < s.chance {
			n := r.childCount(seed)
			o := r.originOn(h)
			fit := r.room(n)
			r.addParticles(&o, 0, fit, n)
			r.deferRest(fit, n, &h)
		}
	}
}

// childCount returns the number of children of one event. The game's emission leaves them alone.
func (r *run) childCount(seed uint32) int {
	count := r.thinned(r.burstCount(r.Layer.source.count, seed))
	if scale := r.drive.number[driveEmission]; scale != 1 {
		return wholePart(float64(count*scale), &r.state.emission.burstCarry)
	}
	return int(min(count, mostAsked))
}

// originOn returns the origin of the children of one event. The emitter's offset starts there.
func (r *run) originOn(h layerEvent) origin {
	o := r.originAt(r.place)
	o.centre = r.toLayer.Apply(h.at.Sub(r.ToWorld.Shift)).Add(o.offset)
	o.velocity = o.velocity.Add(r.toLayer.Apply(h.velocity.Times(r.Layer.source.inheritVelocity)))
	o.lead = h.lead
	s := r.Layer.source
	if s.inheritColor {
		o.tint = h.color
	}
	if s.inheritScale {
		o.override.scale = h.scale
	}
	if s.inheritRotation {
		o.override.rotation = turnWithin(r.place.linear, h.angle)
	}
	return o
}

// turnWithin returns the rotation at which a sprite in a turned, and perhaps mirrored, frame has an angle in the world.
func turnWithin(frame geom.Mat, angle float32) float32 {
	turn := angle - float32(math.Atan2(float64(frame.X.Y), float64(frame.X.X)))
	if frame.Det() < 0 {
		return -turn
	}
	return turn
}

// emitFromLives makes each of the parent's particles a source with a rate of its own.
func (r *run) emitFromLives() {
	parent := r.Layer.source.parent
	r.viewOf(parent, &r.entityAfter, &r.world.parent)
	for i := 0; i < r.world.parent.Len() && r.room(1) > 0; i++ {
		if n, lead, gap := r.shedBy(r.world.parent.lifeOf(i)); n > 0 {
			r.addBehind(r.world.describe(&r.world.parent, i, -halfTick), n, lead, gap)
		}
	}
}

// lifeOf returns the seed and age of a particle and, if this is its last tick, the seconds that it has left.
func (v *View) lifeOf(i int) (seed uint32, age, left float64) {
	pool := &v.state.pool
	if pool.has&hasLaps != 0 {
		age = pool.laps.live()[i]
	}
	p := &pool.rows.live()[i]
	if until := p.Dies - v.now; until <= subticksPerTick && !v.Layer.lasting {
		left = float64(until) / subticksPerSecond
	}
	return p.Seed, age + float64(int32(v.now-p.Born))/subticksPerSecond, left
}

// shedBy returns how many children a parent has had in the last tick, how many ticks ago the first
// was born, and the ticks between two. The count follows from the age, so the parent stores nothing.
func (r *run) shedBy(parentSeed uint32, age, left float64) (n int, lead, gap float64) {
	s, seed := r.Layer.source, parentSeed^r.state.key
	rate := float64(float64(s.count.pick(randomCount, seed)) * r.quality() * r.drive.number[driveEmission])
	if rate <= 0 || randomChance.of(seed) >= s.chance {
		return 0, 0, 0
	}
	// Each parent starts at its own phase, so that a burst of them does not shed in step.
	phase := float64(randomPhase.of(seed))
	total := float64(rate*age) + phase
	before := math.Floor(float64(rate*max(age-tickSeconds, 0)) + phase)
	gap = TicksPerSecond / rate
	return int(min(math.Floor(total+float64(rate*left))-before, mostAsked)), float64((total - before - 1) * gap), gap
}

// addBehind spreads births along the way that a parent came in this tick.
func (r *run) addBehind(parent layerEvent, n int, lead, gap float64) {
	for i := range r.room(n) {
		h, ago := parent, float32(max(0, min(lead-float64(gap*float64(i)), 1)))
		h.at, h.lead = h.at.Sub(h.velocity.Times(ago*tickSeconds)), ago
		o := r.originOn(h)
		r.addToStream(&o)
	}
}

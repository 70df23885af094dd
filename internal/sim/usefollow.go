package sim

import (
	"cmp"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// outer returns the entity that a copy is part of, and the layer that plays it.
func (e *Entity) outer() (Entity, *Layer) {
	c := e.emitters.control
	outer := e.world.entity(c.outer)
	return outer, outer.Effect().Layers[c.outerLayer]
}

// placeOf returns where a copy is, given a placement of the entity, some ticks before its last one.
func (e *Entity) placeOf(l *launch, own *placement, ago float64) placement {
	layer := e.Effect().Layers[l.layer]
	if !layer.local {
		return l.place
	}
	var shift emitterShift
	if layer.shifts() {
		shift = e.shiftOf(l.layer, ago)
	}
	place := *own
	if m := &layer.mount; m.moves() || m.between {
		target := e.targetAt(own)
		place = m.apply(place, target)
		place.at = place.at.Add(m.along(l.seed, target.From(own.at)))
	}
	place.at = place.at.Add(place.linear.Apply(layer.offset.Add(shift.offset).Add(l.offset)))
	place.adjust(shift.angle+float64(l.turn), l.size*layer.use.size)
	return place
}

// follow gives a copy the outer entity's settings, and its place for a placement of that entity.
func (e *Entity) follow(outer *Entity, own *placement, ago float64) {
	l, from := &e.emitters.control.launch, outer.controls
	layer := outer.Effect().Layers[l.layer]
	size := l.size * layer.use.size
	if layer.local {
		size *= outer.transform.size
	}
	e.SetSize(geom.Clamp(size, SmallestSize, LargestSize))
	e.transform.wanted = outer.placeOf(l, own, ago)

	c := e.controls
	c.Paused, c.TimeScale, c.Hidden = from.Paused, from.TimeScale, -(from.Hidden >> l.layer & 1)
	if layer.source == nil {
		// The game's emission leaves children alone.
		c.Emission = from.Emission
	}
	for i := range c.Tint {
		c.Tint[i] = from.Tint[i] * l.tint[i]
	}
	e.emitters.text = cmp.Or(l.text, outer.emitters.text)
	e.emitters.mask, e.emitters.essential = outer.emitters.mask, outer.emitters.essential || layer.essential
	// With no target from the game or the outer file, the copy keeps its own file's.
	e.target.at, e.target.set = outer.targetAt(own), outer.target.set || outer.Effect().target != geom.Vec{}
	e.takeParams(outer, layer.use.params)
}

func (e *Entity) takeParams(outer *Entity, sources []paramSource) {
	for i, source := range sources {
		switch {
		case source.outer < 0:
			e.emitters.control.params[i] = source.value
		case e.Effect().Params[i].Color != nil:
			e.SetColorParam(i, outer.ColorParam(source.outer))
		default:
			e.SetParam(i, outer.Param(source.outer))
		}
	}
}

// refresh brings a copy up to date with what the game has set since the last tick, for drawing.
func (e *Entity) refresh() {
	outer, _ := e.outer()
	if outer.IsCopy() {
		outer.refresh()
	}
	e.follow(&outer, &outer.transform.wanted, outer.clock.lag)
}

// followMove is follow for a move of the outer entity from where it has reached to a place.
func (e *Entity) followMove(outer *Entity, to *placement) {
	l, t, from := &e.emitters.control.launch, e.transform, outer.transform
	e.follow(outer, to, 0)
	t.velocity, t.spin, t.source = l.velocity, 0, atRest
	if layer := outer.Effect().Layers[l.layer]; layer.local {
		if from.teleported {
			t.reached, t.teleported, t.sinceTick, e.target.seen = outer.placeOf(l, &from.reached, 1), true, geom.Vec{}, false
		}
		arm := t.wanted.at.From(to.at)
		t.velocity, t.spin, t.source = t.velocity.Add(from.velocity).Add(arm.Turned().Times(from.spin)), from.spin, from.source
		if layer.shifts() {
			t.velocity = t.velocity.Add(t.wanted.at.From(outer.placeOf(l, to, 1).at).Times(TicksPerSecond))
		}
	}
	if l.velocity != (geom.Vec{}) || e.clock.ticks == 0 && t.velocity != (geom.Vec{}) {
		// No move of its own shows this velocity.
		t.source = stillStated
	}
}

// tickCopies starts the copies that the tick has launched, and runs a tick of all. The entity is
// going to a place. early is as for runLayers.
func (e *Entity) tickCopies(to placement, early int64, silent bool) {
	w, c := e.world, e.emitters.control
	for _, l := range c.launches {
		e.startCopy(l)
	}
	c.launches = c.launches[:0]
	var inner Entity
	for _, id := range c.copies {
		inner = w.entity(id)
		index := inner.emitters.control.outerLayer
		layer := e.Effect().Layers[index]
		if layer.prewarm < early {
			continue
		}
		inner.tickWithin(e, &to, silent)
		*e = w.entity(e.id)
		inner.stopIfDue(e, layer)
		if inner.clock.idle == 0 && !layer.use.permanent && inner.spent() {
			inner.Kill()
			e.emitters.layers[index].copies--
		}
	}
	e.forgetKilledCopies()
	if !e.IsCopy() || e.holdsFrames() {
		e.shareClock()
	}
}

// tickWithin runs a copy's part of one of the outer entity's ticks.
func (e *Entity) tickWithin(outer *Entity, to *placement, silent bool) {
	c := e.clock
	if c.ticks == 0 {
		link := e.emitters.control
		e.controls.Seed, link.since = outer.seedOf(&link.launch), outer.clock.played
	}
	e.followMove(outer, to)
	switch {
	case e.holdsFrames():
		// A frame may end within a tick, so the lag is the copy's own.
		c.addTime(e.release(1))
	case outer.clock.due == 1 && outer.transform.reached != *to:
		// The outer entity's move may end before the tick does. A drive's takes the whole tick.
		c.due, c.lag = 1, outer.clock.lag
	default:
		c.due, c.lag = 1, 0
	}
	for e.clock.due > 0 {
		e.tick(silent)
	}
}

// holdsFrames reports whether a copy runs its ticks a frame at once, and not with its outer entity's.
func (e *Entity) holdsFrames() bool { return e.Effect().frameTicks > 0 }

func (e *Entity) seedOf(l *launch) uint64 {
	if u := e.Effect().Layers[l.layer].use; u.permanent && u.whole {
		return e.controls.Seed
	}
	return hash64(uint64(e.emitters.layers[l.layer].key)<<32 | uint64(l.seed))
}

// stopIfDue stops a copy whose time is up, or that would never end in a layer that has.
func (e *Entity) stopIfDue(outer *Entity, layer *Layer) {
	if e.clock.stopped {
		return
	}
	u, index := layer.use, e.emitters.control.outerLayer
	orphaned := u.loops && !u.permanent && e.clock.ticks == 1 && !outer.Running(index)
	if orphaned || u.ticks > 0 && outer.clock.played-e.emitters.control.since >= u.ticks {
		e.Stop()
	}
}

// catchUpCopies is catchUp for the copies of an entity that is going to a place.
func (e *Entity) catchUpCopies(to placement, part float64) {
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		if inner.clock.ticks > 0 && !inner.holdsFrames() {
			inner.followMove(e, &to)
			inner.catchUp(part, part)
		}
	}
}

// shareClock has the copies look back as far as the entity does, and pause with it.
func (e *Entity) shareClock() {
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		inner.controls.Paused, inner.controls.TimeScale = e.controls.Paused, e.controls.TimeScale
		if inner.clock.ticks > 0 && !inner.holdsFrames() {
			inner.clock.lag = e.clock.lag
			inner.shareClock()
		}
	}
}

// copiesPlay reports whether any copy has more to show, or is about to start.
func (e *Entity) copiesPlay() bool {
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		if !inner.spent() {
			return true
		}
	}
	return len(e.emitters.control.launches) > 0
}

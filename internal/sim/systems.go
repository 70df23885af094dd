package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// Advance moves the world on by a number of seconds.
func (w *World) Advance(seconds float64) {
	w.Events, w.Cues, w.Finished = w.Events[:0], w.Cues[:0], w.Finished[:0]
	w.dropKilled()
	w.clock.addTime(seconds * TicksPerSecond)
	w.clock.ticks += w.clock.due
	w.advanceColliders(seconds)
	// Tick by tick, not entity by entity, so that a budget is shared alike however time is sliced.
	for more := w.tickAll(seconds * TicksPerSecond); more; {
		more = w.tickAll(0)
	}
	w.joinCopies()
	if len(w.Finished) > 0 {
		w.dropKilled()
	}
	w.tidy(seconds * TicksPerSecond)
}

// tickAll adds time, in ticks, to every entity's clock, runs one tick of each that has any due, and
// reports whether more are due.
func (w *World) tickAll(ticks float64) (more bool) {
	var e Entity
	for _, t := range w.DrawLists {
		for i, id := range t.Members {
			w.anticipateTick(t.Members, i)
			if !w.Alive(id) || w.emitters[id.slot].inherits {
				continue
			}
			e.point(w, id)
			if ticks > 0 {
				e.addTime(ticks)
				if t.Effect.uses {
					e.shareClock()
				}
			}
			if e.clock.due > 0 {
				e.tick(false)
				more = more || e.clock.due > 0
				e.finishIfSpent()
			}
		}
	}
	return more
}

func (e *Entity) finishIfSpent() {
	if c := e.clock; c.finished || c.idle > 0 || c.fading || !e.spent() {
		return
	}
	e.clock.finished = true
	e.world.Finished = append(e.world.Finished, e.id)
	if !e.controls.Keep {
		e.Kill()
	}
}

// playing reports whether any layer has particles or will emit more.
func (e *Entity) playing() bool {
	for i := range e.emitters.layers {
		if s := &e.emitters.layers[i]; s.pool.len() > 0 || e.emits(i) || s.field.shows() {
			return true
		}
	}
	return len(e.emitters.requests) > 0 || len(e.emitters.deferrals) > 0 || e.Effect().uses && e.copiesPlay()
}

// spent reports whether the entity has nothing to show and nothing more to emit.
func (e *Entity) spent() bool {
	if e.playing() || e.cuesPending() {
		return false
	}
	for i := range e.emitters.layers {
		if e.emitters.layers[i].ribbons.len() > 0 {
			return false
		}
	}
	return true
}

// tick runs the next of the entity's due ticks.
func (e *Entity) tick(silent bool) {
	c, t := e.clock, e.transform
	if c.ticks == 0 {
		e.begin()
		c, t = e.clock, e.transform
	} else if (c.idle > 0 || c.fading) && t.reached == t.wanted {
		e.skipTick()
		return
	} else if c.finished || c.due > 1 && e.spent() {
		c.skipped += c.due
		// Copies that wake later must not travel the way that they have missed.
		t.teleported = t.teleported || e.Effect().uses
		c.ticks, c.played, c.due, t.reached = c.ticks+c.due, c.played+c.due, 0, t.wanted
		t.sinceTick, t.turnSinceTick = geom.Vec{}, 0
		return
	}
	place := &t.wanted
	if c.due > 1 {
		between := t.reached.toward(t.wanted, 1/(float64(c.due)-c.lag))
		place = &between
	}
	if c.skipped > 0 {
		e.countSkipped()
	}
	e.keepAnchorNear(place.at)
	e.runLayers(place, 0, silent)
	c = e.clock
	c.ticks, c.due = c.ticks+1, c.due-1
	e.emitters.requests = e.emitters.requests[:0]
	e.planIdle()
}

// emits reports whether a layer's schedule has ticks left.
func (e *Entity) emits(layer int) bool {
	em := &e.emitters.layers[layer].emission
	return em.phase == running && em.tick <= e.emitters.effect.Layers[layer].schedule.lastTick
}

// begin seeds the layers and prewarms those that ask for it.
func (e *Entity) begin() {
	t := e.transform
	t.reached, t.anchor, t.sinceTick = t.wanted, anchorNear(t.wanted.at), geom.Vec{}
	e.target.seen = false
	for i := range e.emitters.layers {
		e.emitters.layers[i].key = layerKey(e.controls.Seed, i)
	}
	for early := e.emitters.effect.prewarm; early > 0; early-- {
		e.runLayers(&e.transform.wanted, early, true)
	}
}

// runLayers runs one tick. During a prewarm, early is the number of ticks left before the entity's
// first, and layers with a shorter prewarm are skipped. Starting a copy may move the
// components of all entities, and e is then brought up to date.
func (e *Entity) runLayers(place *placement, early int64, silent bool) {
	w, fx := e.world, e.emitters.effect
	r := &w.run
	r.Entity, r.entityBefore, r.entityAfter, r.silent = *e, e.transform.reached, *place, silent
	r.window = wholeTick
	if c := e.clock; c.lag > 0 && c.due == 1 && r.entityAfter != r.entityBefore {
		r.window.to = 1 - c.lag
	}
	e.clock.played++
	w.layerEvents = w.layerEvents[:0]
	for _, i := range fx.order {
		state := &e.emitters.layers[i]
		state.firstEvent = len(w.layerEvents)
		if fx.Layers[i].prewarm >= early {
			r.index = i
			r.tickLayer(early == 0)
		}
		state.endEvent = len(w.layerEvents)
	}
	if len(fx.cues.list) > 0 {
		e.fireCues(place.at, early, silent)
	}
	if fx.uses {
		e.tickCopies(*place, early, silent)
	}
	t := e.transform
	t.reached, t.teleported, t.sinceTick, t.turnSinceTick = *place, false, geom.Vec{}, 0
	e.target.reached, e.target.seen = e.target.at, e.target.set
}

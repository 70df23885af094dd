package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// Advance moves the world on by a number of seconds.
func (w *World) Advance(seconds float64) {
	w.Events, w.Finished = w.Events[:0], w.Finished[:0]
	w.dismiss()
	w.clock.wind(seconds * TicksPerSecond)
	w.clock.ticks += w.clock.due
	// Tick by tick, not entity by entity, so that a budget is shared alike however time is sliced.
	for more := w.tickAll(seconds * TicksPerSecond); more; {
		more = w.tickAll(0)
	}
	if len(w.Finished) > 0 {
		w.dismiss()
	}
	w.tidy(seconds * TicksPerSecond)
}

// tickAll winds every clock by a number of ticks, runs one that is due, and reports whether more are.
func (w *World) tickAll(wind float64) (more bool) {
	for _, t := range w.Troupes {
		for _, id := range t.Members {
			e, ok := w.Entity(id)
			if !ok {
				continue
			}
			if wind > 0 {
				e.wind(wind)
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

func (e *Entity) wind(ticks float64) {
	if c := e.controls; !c.Paused && c.TimeScale > 0 {
		e.clock.wind(ticks * c.TimeScale)
	} else if t := e.transform; t.reached != t.wanted {
		// A move while time stands still leaves no births to catch up on.
		t.reached, t.teleported = t.wanted, true
	}
}

func (e *Entity) finishIfSpent() {
	if e.clock.finished || !e.spent() {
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
	for i, layer := range e.emitters.effect.Layers {
		if s := &e.emitters.layers[i]; s.pool.len() > 0 || !e.clock.stopped && s.emission.tick <= layer.schedule.lastTick {
			return true
		}
	}
	return len(e.emitters.requests) > 0
}

// spent reports whether the entity has nothing to show and nothing more to emit.
func (e *Entity) spent() bool {
	if e.playing() {
		return false
	}
	for i := range e.emitters.layers {
		if len(e.emitters.layers[i].ribbons.list) > 0 {
			return false
		}
	}
	return true
}

// A run is one tick of one layer of one entity.
type run struct {
	Entity
	View
	index int
	// previous and place are where the entity is before and after the tick.
	previous, place placement
	// silent ticks report nothing to the game.
	silent       bool
	toLayer      geom.Mat
	wasToWorld   geom.Affine
	worldTarget  geom.Vec
	firstNewborn int
	wasEmitting  bool
}

// tick runs the next of the entity's due ticks.
func (e *Entity) tick(silent bool) {
	c, t := e.clock, e.transform
	if c.ticks == 0 {
		e.begin()
	} else if c.finished || c.due > 1 && e.spent() {
		c.ticks, c.played, c.due, t.reached = c.ticks+c.due, c.played+c.due, 0, t.wanted
		return
	}
	place := t.reached.toward(t.wanted, 1/float64(c.due))
	e.keepAnchorNear(place.at)
	e.runLayers(place, 0, silent)
	c.ticks, c.due = c.ticks+1, c.due-1
	e.emitters.requests = e.emitters.requests[:0]
}

// begin seeds the layers and prewarms those that ask for it.
func (e *Entity) begin() {
	t := e.transform
	t.reached, t.anchor = t.wanted, anchorNear(t.wanted.at)
	for i := range e.emitters.layers {
		e.emitters.layers[i].key = layerKey(e.controls.Seed, i)
	}
	for early := e.emitters.effect.prewarm; early > 0; early-- {
		e.runLayers(t.wanted, early, true)
	}
}

// runLayers runs a tick, early ticks before the entity's first, on the layers that have begun by then.
func (e *Entity) runLayers(place placement, early int64, silent bool) {
	w, fx := e.world, e.emitters.effect
	r := &w.run
	r.Entity, r.previous, r.place, r.silent = *e, e.transform.reached, place, silent
	e.clock.played++
	w.happenings = w.happenings[:0]
	for _, i := range fx.order {
		state := &e.emitters.layers[i]
		state.firstHappening = len(w.happenings)
		if fx.Layers[i].prewarm >= early {
			r.index = i
			r.tickLayer(early == 0)
		}
		state.endHappening = len(w.happenings)
	}
	e.transform.reached, e.transform.teleported = place, false
}

// tickLayer is the order of the systems: particles are born, all of them move, and the old die.
func (r *run) tickLayer(servesRequests bool) {
	r.prepare()
	layer := r.Layer
	r.emit()
	if layer.source != nil {
		r.emitFromParent()
	}
	if servesRequests {
		r.emitRequests()
	}
	r.state.peak = max(r.state.peak, r.Len())
	if layer.lasting && !r.clock.stopped {
		r.renewLasting()
	}
	killed := r.move()
	if layer.Trail != nil {
		r.stepTrail()
	}
	r.bury(r.findDead(killed))
	if layer.Trail != nil {
		r.state.peakRibbons = max(r.state.peakRibbons, len(r.state.ribbons.list))
		r.state.ribbons.prune(layer.Trail, r.now, 0)
	}
}

func (r *run) prepare() {
	r.viewOf(r.index, r.place, &r.View)
	r.firstNewborn, r.wasEmitting = r.Len(), r.emitting()
	if r.firstNewborn == 0 {
		r.state.pool.reset(r.Layer.columns)
		r.state.extent = newExtent(r.Layer, r.now)
	} else if !r.Layer.lasting {
		r.state.extent.age(r.now)
	}
	if r.Layer.physics != nil || r.Layer.source != nil {
		r.toLayer, r.worldTarget = r.ToWorld.Linear.Inverse(), r.targetFrom(r.entity)
		r.wasToWorld = r.previous.affine(r.Anchor)
	}
}

// move steps the layer if it needs it, reports births and collisions, and returns the rows that were killed.
func (r *run) move() (killed []int32) {
	var contacts []contact
	if r.Layer.stepped() && r.Len() > 0 {
		r.world.crew.step(r)
		lead := r.world.crew.lead()
		r.state.extent.spread, contacts, killed = lead.spread, lead.contacts, lead.killed
	}
	if r.Layer.heard&eventBirth != 0 {
		r.reportBirths()
	}
	r.reportContacts(contacts)
	return killed
}

// emitter returns the emitter's place in the layer's space.
func (r *run) emitter() geom.Vec {
	if r.Layer.local {
		return r.Layer.offset
	}
	return r.entity.Apply(r.Layer.offset)
}

package sim

import (
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
)

// triggerCopies passes on a trigger other than stop, and reports whether it started anything.
func (e *Entity) triggerCopies(name string) (started bool) {
	if name == particle.TriggerStop {
		return false
	}
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		if slices.Contains(inner.Effect().Triggers, name) && inner.fire(name) {
			inner.clock.stopped, started = false, true
		}
	}
	return started
}

// stopCopies passes on Stop. As with particles, a child that will end by itself is left to play out,
// unless it waits for the stop. So is all that ends by itself when the entity is stopped again.
func (e *Entity) stopCopies(again bool) {
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		_, layer := inner.outer()
		concerned := layer.source == nil || slices.Contains(inner.Effect().Triggers, particle.TriggerStop)
		if layer.use.loops || inner.clock.stopped || !again && concerned {
			inner.Stop()
		}
	}
}

// stopCopiesOf stops those of one layer: all of them, or only those that would never end.
func (e *Entity) stopCopiesOf(layer int, all bool) {
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		if inner.emitters.control.outerLayer == layer && (all || e.Effect().Layers[layer].use.loops) {
			inner.Stop()
		}
	}
}

// restartCopies is for a layer whose schedule starts again. A permanent copy starts again with it,
// and the others make way as lasting particles do.
func (e *Entity) restartCopies(layer int) {
	if !e.Effect().Layers[layer].use.permanent {
		e.stopCopiesOf(layer, false)
		return
	}
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		if inner.emitters.control.outerLayer == layer {
			inner.emitters.control.since = e.clock.played + 1
			inner.Fire()
		}
	}
}

// rewindCopies is for an entity that has been put back to before its first tick.
func (e *Entity) rewindCopies() {
	c := e.emitters.control
	c.launches = c.launches[:0]
	var inner Entity
	for _, id := range c.copies {
		inner = e.world.entity(id)
		if index := inner.emitters.control.outerLayer; e.Effect().Layers[index].use.permanent {
			e.emitters.layers[index].copies++
			inner.Restart()
			*e = e.world.entity(e.id)
		} else {
			inner.Kill()
		}
	}
	e.forgetKilledCopies()
	e.launchPermanent()
	e.world.joinCopies()
}

// regroupCopies follows SetGroup.
func (e *Entity) regroupCopies() {
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		_, layer := inner.outer()
		inner.SetGroup(e.Group() + layer.use.depth)
	}
}

// replaceCopies is for an entity that has just changed from old to its effect. A copy goes on if its
// layer still plays the same file in the same way.
func (e *Entity) replaceCopies(old *Effect, matches []int) {
	w, c := e.world, e.emitters.control
	for i := range e.emitters.layers {
		e.emitters.layers[i].copies = 0
	}
	c.launches = c.launches[:0]
	var inner Entity
	for _, id := range c.copies {
		inner = w.entity(id)
		link := inner.emitters.control
		index := slices.Index(matches, link.outerLayer)
		if index < 0 || !e.Effect().Layers[index].continues(old.Layers[link.outerLayer]) {
			inner.Kill()
			continue
		}
		u := e.Effect().Layers[index].use
		e.emitters.layers[index].copies++
		link.outerLayer, link.launch.layer = index, index
		inner.leaveDrawList()
		w.groups[id.slot], w.joining = e.Group()+u.depth, append(w.joining, id)
		inner.replace(u.effect, matchLayers(inner.Effect(), u.effect))
		*e = w.entity(e.id)
	}
	e.forgetKilledCopies()
	if !e.clock.stopped {
		e.launchPermanent()
	}
}

func (l *Layer) continues(old *Layer) bool {
	return l.use != nil && l.use.file == old.use.file && l.use.permanent == old.use.permanent && l.local == old.local
}

package sim

import (
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
)

// A phase says whether a layer's schedule is running.
type phase uint8

const (
	running phase = iota
	// stopped is by Entity.Stop, which leaves the living particles to have their children.
	stopped
	// A layer that is waiting for its start_on, or was cut off by its stop_on, has no births at all.
	waiting
	cutOff
)

// firstEmission returns the emission with which a layer begins.
func (l *Layer) firstEmission() emission {
	if l.startOn != "" {
		return emission{phase: waiting}
	}
	return emission{}
}

// Running reports whether a layer has started, and has not been stopped.
func (e *Entity) Running(layer int) bool { return e.emitters.layers[layer].emission.phase == running }

// Trigger starts and stops the layers and cues that name a trigger. The next tick is the first to show
// it. It reports whether the effect has the trigger.
func (e *Entity) Trigger(name string) bool {
	if name == particle.TriggerStop {
		e.Stop()
		return true
	}
	if !slices.Contains(e.Effect().Triggers, name) {
		return false
	}
	if e.fire(name) {
		e.clock.stopped = false
	}
	return true
}

// fire reports whether it started anything.
func (e *Entity) fire(name string) (started bool) {
	e.countSkipped()
	started = e.triggerCopies(name)
	for i, layer := range e.Effect().Layers {
		if layer.stopOn == name && e.emitters.layers[i].emission.phase != waiting {
			e.endLayer(i, cutOff)
			e.stopCopiesOf(i, true)
		}
		if layer.startOn == name {
			e.restartLayer(i, emission{})
			started = true
		}
	}
	cued := e.startCues(name)
	if started || cued {
		e.clock.finished = false
		e.clock.wake()
	}
	return started || cued
}

func (e *Entity) endLayer(layer int, to phase) {
	e.emitters.layers[layer].emission.phase = to
	e.dropDeferred(layer)
}

// restartLayer leaves the live particles to play out, lasting ones too.
func (e *Entity) restartLayer(layer int, from emission) {
	s := &e.emitters.layers[layer]
	s.emission, s.retired = from, s.pool.len()
	e.dropDeferred(layer)
	if e.Effect().Layers[layer].use != nil {
		e.restartCopies(layer)
	}
}

// Stop ends emission, lets the particles live out their lives, and fires the trigger stop. A game may
// call it in every frame, so a second call ends only those of that trigger's layers that never would.
func (e *Entity) Stop() {
	again := e.clock.stopped
	for i, layer := range e.Effect().Layers {
		if e.Running(i) && (!again || layer.lasting || layer.schedule.lastTick == never) {
			e.endLayer(i, stopped)
		}
	}
	e.stopCopies(again)
	if again {
		return
	}
	e.clock.stopped = true
	e.stopCues()
	if slices.Contains(e.Effect().Triggers, particle.TriggerStop) {
		e.fire(particle.TriggerStop)
	}
}

// Fire starts the effect again and leaves the live particles to play out.
func (e *Entity) Fire() {
	e.clock.stopped, e.clock.finished, e.clock.skipped = false, false, 0
	e.clock.wake()
	for i, layer := range e.Effect().Layers {
		e.restartLayer(i, layer.firstEmission())
	}
	e.stopCues()
	e.startCues("")
}

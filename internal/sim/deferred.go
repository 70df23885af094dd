package sim

import (
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// A deferral is births of lasting particles that the world's budget refused. Nothing would ever take
// their place, so they wait, and the room that comes free is kept for them.
type deferral struct {
	layer int
	// These are births from to to of an emission of n.
	from, to, n int
	// A child waits at its parent's event, which is measured from anchor. The others wait at the emitter.
	event  layerEvent
	anchor geom.Point
}

// essential reports whether quality and budget leave the layer alone.
func (r *run) essential() bool {
	return (r.Layer.essential || r.emitters.essential) && !r.world.ThinEssential
}

// room returns how many of n births fit under the layer's cap and the world's budget.
func (r *run) room(n int) int {
	w := r.world
	if u := r.Layer.use; u != nil {
		return max(0, min(n, u.most-r.state.copies))
	}
	if !r.essential() {
		n = min(n, w.Budget-w.particles-w.deferred)
	}
	return max(0, min(n, r.capacity-r.state.pool.len()-r.state.deferred))
}

// quality returns the world's factor on the layer's births.
func (r *run) quality() float64 {
	if r.essential() || r.Layer.use != nil {
		return 1
	}
	return r.world.Quality
}

// mayAdd reports whether a birth could be added or deferred.
func (r *run) mayAdd() bool {
	return r.room(1) > 0 || r.Layer.lasting && r.Len()+r.state.deferred < r.capacity
}

// deferRest is called once the first births of an emission of n have been added. event is the parent's, or nil.
func (r *run) deferRest(added, n int, event *layerEvent) {
	if added == n || !r.Layer.lasting {
		return
	}
	count := min(n-added, r.capacity-r.Len()-r.state.deferred)
	if count <= 0 {
		return
	}
	d := deferral{layer: r.index, from: added, to: added + count, n: n, anchor: r.Anchor}
	if event != nil {
		d.event = *event
	}
	r.emitters.deferrals = append(r.emitters.deferrals, d)
	r.state.deferred += count
	r.world.deferred += count
}

// emitDeferred adds the layer's deferred births that now fit.
func (r *run) emitDeferred() {
	w, em := r.world, r.emitters
	for i := range em.deferrals {
		d := &em.deferrals[i]
		fit := min(d.to-d.from, w.Budget-w.particles)
		if d.layer != r.index || fit <= 0 || r.capacity == 0 {
			continue
		}
		o := r.originAt(r.place)
		if event := d.event; event.kind != 0 {
			event.at, event.lead = event.at.Add(d.anchor.From(r.Anchor)), 0
			o = r.originOn(event)
		}
		r.addParticles(&o, d.from, d.from+fit, d.n)
		d.from += fit
		r.state.deferred -= fit
		w.deferred -= fit
	}
	em.deferrals = slices.DeleteFunc(em.deferrals, func(d deferral) bool { return d.from == d.to })
}

// dropDeferred forgets the births that a layer is waiting for.
func (e *Entity) dropDeferred(layer int) {
	em := e.emitters
	if len(em.deferrals) == 0 {
		return
	}
	e.world.deferred -= em.layers[layer].deferred
	em.layers[layer].deferred = 0
	em.deferrals = slices.DeleteFunc(em.deferrals, func(d deferral) bool { return d.layer == layer })
}

func (e *Entity) dropAllDeferred() {
	for len(e.emitters.deferrals) > 0 {
		e.dropDeferred(e.emitters.deferrals[0].layer)
	}
}

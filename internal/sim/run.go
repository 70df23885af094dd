package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// A run is one tick of one layer of one entity.
type run struct {
	Entity
	View
	index int
	// The entity goes from entityBefore to entityAfter in the tick, and the layer from previous to place.
	entityBefore, entityAfter placement
	previous, place           placement
	window                    tickWindow
	// silent ticks report nothing to the game.
	silent       bool
	toLayer      geom.Mat
	worldTarget  geom.Vec
	firstNewborn int
	wasEmitting  bool
	// capacity is the layer's, or 0 while its mask is blank.
	capacity  int
	colliding colliderTick
	tickDrive
	// wind and forces have the layer's share in them.
	wind   geom.Vec
	forces []nearForce
}

// tickLayer is the order of the systems: particles are born, all of them move, and the old die.
func (r *run) tickLayer(servesRequests bool) {
	r.wasEmitting = r.emits(r.index)
	r.emitters.layers[r.index].emission.tick++
	r.prepare()
	layer, phase := r.Layer, r.state.emission.phase
	if layer.Field != nil {
		r.stepField()
		return
	}
	if layer.shifts() && !layer.lasting {
		r.advanceShift()
	}
	if r.state.newborn.late > 0 {
		r.adoptLate()
	}
	if r.state.deferred > 0 {
		r.emitDeferred()
	}
	r.emit()
	carried := r.Len()
	if layer.source != nil && phase <= stopped {
		r.emitFromParent()
		if layer.source.event == eventBirth || r.emitters.effect.Layers[layer.source.parent].local {
			carried = r.Len()
		}
	}
	r.state.newborn = newborn{first: int32(r.firstNewborn), carried: int32(carried)}
	if servesRequests {
		r.emitRequests()
	}
	r.state.peak = max(r.state.peak, r.Len())
	if layer.arrivesByAge() {
		r.reportArrivals()
	}
	if layer.lasting && phase == running {
		r.renewLasting()
	}
	killed := r.move()
	if layer.Trail != nil {
		r.stepTrail()
	}
	r.removeDead(r.findDead(killed))
	if layer.Trail != nil {
		r.state.ribbons.peak = max(r.state.ribbons.peak, r.state.ribbons.len())
		r.state.ribbons.prune(layer.Trail, r.now, 0)
	}
}

func (r *run) prepare() {
	r.viewOf(r.index, &r.entityAfter, &r.View)
	r.previous, r.place, r.capacity = r.entityBefore, r.entityAfter, r.Layer.capacity
	if m := &r.Layer.mount; m.moves() {
		r.mountLayer(m)
	}
	if r.Layer.masked != nil && r.mask().Pixels() == 0 {
		r.capacity = 0
	}
	r.prepareDrive()
	r.firstNewborn = r.Len()
	if r.firstNewborn == 0 {
		r.state.pool.reset(r.Layer.columns)
		r.state.extent, r.state.newborn = newExtent(r.Layer, r.now), newborn{}
	} else if !r.Layer.lasting {
		r.state.extent.age(r.now)
	}
	if r.Layer.physics != nil || r.Layer.source != nil {
		r.toLayer, r.worldTarget = r.ToWorld.Linear.Inverse(), r.targetFrom(r.entityAfter.affine(r.Anchor))
	}
}

// move steps the layer if it needs it, reports births and collisions, and returns the rows that were killed.
func (r *run) move() (killed []int32) {
	var contacts []contact
	r.wind, r.forces = geom.Vec{}, r.forces[:0]
	if r.Layer.Wind != 0 {
		r.catchWind()
	}
	if r.state.pool.stepped() && r.Len() > 0 {
		contacts, killed = r.step()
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

package sim

import (
	"unsafe"

	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// With many small entities, waiting for memory costs more than their particles do, so loops ask for it
// ahead. An entity's rows are found through its layers and those through its components, so each is
// asked for some members earlier than the last.
const (
	// manyEntities is where an effect's entities no longer stay in cache from one frame to the next.
	manyEntities = 64

	componentsAhead, layersAhead, rowsAhead = 12, 6, 2
	// Past firstRows, the processor sees a layer's rows coming by itself.
	firstRows = 32
)

// Drawing, and the tick of an idle or fading entity, read only the starts of these components.
const (
	transformDrawn = unsafe.Offsetof(transform{}.reached)
	transformIdle  = unsafe.Offsetof(transform{}.scale)
	emittersRead   = unsafe.Offsetof(emitters{}.requests)
	layerDrawn     = unsafe.Offsetof(layerState{}.newborn)
	layerFading    = unsafe.Offsetof(layerState{}.emission)
)

// AnticipateDraw starts loading what drawing a layer needs of the members that come after member i.
func (w *World) AnticipateDraw(members []ID, i, layer int) {
	if len(members) < manyEntities || i+componentsAhead >= len(members) {
		return
	}
	w.prefetchComponents(members[i+componentsAhead], transformDrawn)
	if id := members[i+layersAhead]; w.Alive(id) {
		kernel.PrefetchStart(&w.emitters[id.slot].layers[layer], layerDrawn)
		w.emitters[id.slot].prefetchControl()
	}
	if id := members[i+rowsAhead]; w.Alive(id) {
		w.emitters[id.slot].prefetchContents(layer)
	}
}

// anticipateTick is AnticipateDraw for a tick.
func (w *World) anticipateTick(members []ID, i int) {
	if len(members) < manyEntities || i+componentsAhead >= len(members) {
		return
	}
	w.prefetchComponents(members[i+componentsAhead], transformIdle)
	if id := members[i+layersAhead]; w.busy(id) {
		w.prefetchForTick(id.slot)
	}
	if id := members[i+rowsAhead]; w.busy(id) {
		w.emitters[id.slot].prefetchContents(0)
	}
}

func (w *World) prefetchForTick(slot int32) {
	layers := w.emitters[slot].layers
	if w.clocks[slot].fading {
		kernel.PrefetchStart(&layers[0], layerFading)
		return
	}
	kernel.Prefetch(w.emitters[slot : slot+1])
	kernel.Prefetch(w.targets[slot : slot+1])
	kernel.Prefetch(layers[:1])
	w.emitters[slot].prefetchControl()
}

// busy reports whether an entity's next tick will look at its layers.
func (w *World) busy(id ID) bool { return w.Alive(id) && w.clocks[id.slot].idle == 0 }

func (w *World) prefetchComponents(id ID, ofTransform uintptr) {
	if slot := int(id.slot); slot < len(w.generations) {
		kernel.Prefetch(w.generations[slot : slot+1])
		kernel.PrefetchStart(&w.emitters[slot], emittersRead)
		kernel.PrefetchStart(&w.transforms[slot], ofTransform)
		kernel.Prefetch(w.clocks[slot : slot+1])
		kernel.Prefetch(w.controls[slot : slot+1])
	}
}

func (em *emitters) prefetchControl() {
	if em.control != nil {
		kernel.PrefetchStart(em.control, unsafe.Offsetof(em.control.cues))
	}
}

// prefetchContents asks for a layer's first rows, and for the parameters that drive it.
func (em *emitters) prefetchContents(layer int) {
	rows := em.layers[layer].pool.rows.live()
	kernel.Prefetch(rows[:min(len(rows), firstRows)])
	if em.control != nil {
		kernel.Prefetch(em.control.params)
	}
}

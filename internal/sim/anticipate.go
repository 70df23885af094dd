package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// manyEntities is where an effect's entities no longer stay in cache from one frame to the next.
const manyEntities = 64

// Anticipate starts loading the memory of the members that come after member i. With many small
// entities, waiting for memory costs more than their particles do. An entity's rows are found through
// its layers and those through its components, so each is asked for a few members earlier than the last.
func (w *World) Anticipate(members []ID, i, layer int) {
	w.anticipate(members, i, layer, math.MaxInt64)
}

// anticipate leaves out the layers of entities that are idle for longer than some ticks.
func (w *World) anticipate(members []ID, i, layer int, mostIdle int64) {
	if len(members) < manyEntities || i+6 >= len(members) {
		return
	}
	if slot := int(members[i+6].slot); slot < len(w.emitters) {
		kernel.Prefetch(w.emitters[slot : slot+1])
		kernel.Prefetch(w.transforms[slot : slot+1])
		kernel.Prefetch(w.clocks[slot : slot+1])
		kernel.Prefetch(w.controls[slot : slot+1])
	}
	kernel.Prefetch(w.layerOf(members[i+4], layer, mostIdle))
	if state := w.layerOf(members[i+2], layer, mostIdle); state != nil {
		rows := state[0].pool.rows.live()
		kernel.Prefetch(rows[:min(len(rows), 32)])
	}
}

// layerOf returns a slice of one layer's state, or nil for an entity that has gone or is idle.
func (w *World) layerOf(id ID, layer int, mostIdle int64) []layerState {
	if !w.Alive(id) || w.clocks[id.slot].idle > mostIdle {
		return nil
	}
	return w.emitters[id.slot].layers[layer : layer+1]
}

package sim

import (
	"slices"
	"unsafe"
)

const (
	// tidyTicks is how long memory must have gone unused before it is given back.
	tidyTicks = 5 * TicksPerSecond
	// Buffers of up to smallBuffer rows, in up to warmSlots free slots, are always kept, so that a
	// game that plays effects now and then never allocates.
	smallBuffer = 1024
	warmSlots   = 64
)

// tidy gives back, every few seconds, the memory that a peak has left behind.
func (w *World) tidy(ticks float64) {
	w.untidyTicks += ticks
	if w.untidyTicks < tidyTicks {
		return
	}
	w.untidyTicks = 0
	w.dropIdleSlots()
	busiest := 0
	for i := range w.emitters {
		busiest = max(busiest, w.emitters[i].tidy())
	}
	for _, t := range w.DrawLists {
		t.Members = trimmed(t.Members, len(w.generations))
	}
	for _, t := range w.spareDrawLists {
		t.Members = trimmed(t.Members, len(w.generations))
	}
	w.dead, w.layerEvents = trimmed(w.dead[:0], busiest), trimmed(w.layerEvents[:0], busiest)
	w.Events, w.Finished = trimmed(w.Events, busiest), trimmed(w.Finished, len(w.generations))
	w.Cues = trimmed(w.Cues, len(w.generations))
	// These point into the components, which must be free to go.
	w.moment, w.parent = View{}, View{}
	w.run = run{forces: w.run.forces, colliding: w.run.colliding}
	for _, worker := range w.workers.all {
		worker.contacts, worker.killed = trimmed(worker.contacts[:0], busiest), trimmed(worker.killed[:0], busiest)
		worker.batch.Release()
		worker.nearby = View{}
	}
}

// Release lets go of the particles that the batch last looked at.
func (b *Batch) Release() { b.view, b.rows, b.factored = nil, nil, nil }

func oversized(capacity, needed int) bool { return capacity > 3*needed+smallBuffer }

func trimmed[T any](s []T, needed int) []T {
	if oversized(cap(s), max(needed, len(s))) {
		return append([]T(nil), s...)
	}
	return s
}

// dropIdleSlots empties the free slots that nothing has needed since the last tidying, and cuts
// them off the end of the components where it can.
func (w *World) dropIdleSlots() {
	if idle := w.leastFree - warmSlots; idle > len(w.generations)/4 {
		// The lowest slots are taken first from now on, which clears the end for next time.
		slices.Sort(w.free)
		slices.Reverse(w.free)
		for _, slot := range w.free[:idle] {
			w.emitters[slot] = emitters{}
		}
		cut := 0
		for cut < idle && int(w.free[cut]) == len(w.generations)-1-cut {
			cut++
		}
		if cut > 0 {
			w.free = slices.Clone(w.free[cut:])
			w.resize(len(w.generations) - cut)
		}
	}
	w.leastFree = len(w.free)
}

// tidy shrinks the layers to their recent peaks, and returns the highest of those.
func (em *emitters) tidy() (busiest int) {
	layers := em.layers[:cap(em.layers)]
	for i := range layers {
		s := &layers[i]
		var trail *Trail
		if em.effect != nil && i < len(em.layers) {
			trail = em.effect.Layers[i].Trail
		} else {
			s.pool.reset(0)
			s.resetRibbons(nil, 0)
		}
		peak := max(s.peak, s.pool.len())
		if oversized(cap(s.pool.rows.buffer), peak) {
			s.pool.shrink(peak)
		}
		if s.ribbons != nil {
			s.ribbons.tidy(trail)
		}
		busiest, s.peak = max(busiest, peak), 0
	}
	return busiest
}

func (rs *ribbons) tidy(t *Trail) {
	if oversized(cap(rs.list), rs.peak) || rs.peak == 0 && oversized(cap(rs.points), 0) {
		rs.repack(t, t)
	}
	rs.peak = len(rs.list)
}

// Bytes returns the memory that entities and their particles hold.
func (w *World) Bytes() int {
	total := sizeOf(w.generations) + sizeOf(w.groups) + sizeOf(w.transforms) + sizeOf(w.clocks) +
		sizeOf(w.targets) + sizeOf(w.controls) + sizeOf(w.emitters) + sizeOf(w.dead) + sizeOf(w.layerEvents)
	for i := range w.emitters {
		layers := w.emitters[i].layers
		total += sizeOf(layers)
		for j := range cap(layers) {
			s := &layers[:j+1][j]
			total += s.pool.bytes() + s.ribbons.bytes()
		}
	}
	return total
}

func (rs *ribbons) bytes() int {
	if rs == nil {
		return 0
	}
	return int(unsafe.Sizeof(*rs)) + sizeOf(rs.list) + sizeOf(rs.points) + sizeOf(rs.extras) + sizeOf(rs.blades)
}

func sizeOf[T any](s []T) int {
	var element T
	return cap(s) * int(unsafe.Sizeof(element))
}

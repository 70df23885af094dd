package sim

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/collider"
)

// An ID names an entity. Generations are never reused, so an old ID names nothing.
type ID struct {
	slot       int32
	generation uint64
}

// A DrawList is the entities that play one effect in one draw group, oldest first.
type DrawList struct {
	Group   int
	Effect  *Effect
	Members []ID
	// Restarts counts the times that the draw list's picture has jumped, so that afterimages can forget.
	Restarts int
	// Serial tells this draw list from the others that have used its memory.
	Serial uint64
}

// A World holds entities as slots in arrays of components.
type World struct {
	// Quality scales every count of births, and Budget caps the live particles.
	Quality float64
	Budget  int
	// ThinEssential makes those two hold for essential layers as well.
	ThinEssential bool
	Colliders     collider.Set
	// Events, Cues and Finished describe the last call of Advance.
	Events   []Event
	Cues     []Cue
	Finished []ID
	// DrawLists is in drawing order: by group, then by when each began to play.
	DrawLists []*DrawList

	generations []uint64 // 0 for a free slot
	groups      []int
	transforms  []transform
	clocks      []clock
	targets     []target
	controls    []Controls
	emitters    []emitters

	free           []int32
	spareDrawLists []*DrawList
	seed, serial   uint64
	clock          clock
	entities       int
	// vacated says that an entity has left a draw list, or been killed, since they were last cleaned.
	vacated bool
	// deferred counts the births that wait for room under the budget.
	deferred    int
	particles   int
	untidyTicks float64
	// leastFree is the fewest free slots since memory was last tidied.
	leastFree int
	// oldestCollision is the time from which the moves of colliders are known.
	oldestCollision float64
	weather         weather

	scratch
}

// scratch is the memory that systems use within a tick.
type scratch struct {
	workers        workerPool
	run            run
	moment, parent View
	dead           []int32
	layerEvents    []layerEvent
	// joining lists the copies that are not yet in a draw list.
	joining []ID
}

// NewWorld returns an empty world whose entities take their seeds from seed.
func NewWorld(seed uint64) *World { return &World{Quality: 1, Budget: math.MaxInt, seed: seed} }

// Particles returns the number of live particles.
func (w *World) Particles() int { return w.particles }

// Ticks returns the number of ticks that the world has been advanced by.
func (w *World) Ticks() int64 { return w.clock.ticks }

// Entities returns the number of live entities.
func (w *World) Entities() int { return w.entities }

// Spawn adds an entity. Nothing is born until it is first advanced.
func (w *World) Spawn(fx *Effect, at geom.Point) Entity {
	e := w.add(fx, at)
	w.seed = hash64(w.seed)
	w.entities++
	e.controls.Seed = w.seed
	w.join(e.id)
	if fx.uses {
		e.launchPermanent()
		w.joinCopies()
	}
	return e
}

// add fills a slot with an entity that is in no draw list yet.
func (w *World) add(fx *Effect, at geom.Point) Entity {
	slot := w.takeSlot()
	w.serial++
	place := placement{at: at, scale: geom.Vec{X: 1, Y: 1}, linear: geom.Identity}
	w.generations[slot], w.groups[slot] = w.serial, 0
	w.transforms[slot] = transform{wanted: place, reached: place, scale: geom.Vec{X: 1, Y: 1}, flip: geom.Vec{X: 1, Y: 1}, size: 1, anchor: anchorNear(at)}
	w.clocks[slot], w.targets[slot] = clock{}, target{}
	w.controls[slot] = Controls{Emission: 1, TimeScale: 1, Tint: [4]float32{1, 1, 1, 1}}
	em := &w.emitters[slot]
	em.play(fx)
	em.resetParams()
	em.inherits, em.essential = false, false
	if fx.uses {
		em.needControl()
	}
	e := w.entity(ID{slot, w.serial})
	e.resetCues()
	return e
}

func (w *World) takeSlot() (slot int32) {
	if last := len(w.free) - 1; last >= 0 {
		slot, w.free, w.leastFree = w.free[last], w.free[:last], min(w.leastFree, last)
		return slot
	}
	w.resize(len(w.generations) + 1)
	return int32(len(w.generations) - 1)
}

// resize sets the number of slots.
func (w *World) resize(n int) {
	w.generations, w.groups = resized(w.generations, n), resized(w.groups, n)
	w.transforms, w.clocks, w.targets = resized(w.transforms, n), resized(w.clocks, n), resized(w.targets, n)
	w.controls, w.emitters = resized(w.controls, n), resized(w.emitters, n)
}

// resized gives memory back when it shortens a slice.
func resized[T any](s []T, n int) []T {
	if n < len(s) {
		return append([]T(nil), s[:n]...)
	}
	return append(s, make([]T, n-len(s))...)
}

// play empties the layers for an effect.
func (em *emitters) play(fx *Effect) {
	if more := len(fx.Layers) - cap(em.layers); more > 0 {
		em.layers = append(em.layers[:cap(em.layers)], make([]layerState, more)...)
	}
	em.effect, em.layers, em.requests = fx, em.layers[:len(fx.Layers)], em.requests[:0]
	for i, layer := range fx.Layers {
		em.layers[i].reset(layer)
	}
}

// Alive reports whether id names an entity.
func (w *World) Alive(id ID) bool {
	return int(id.slot) < len(w.generations) && id.generation != 0 && w.generations[id.slot] == id.generation
}

// Entity returns the components of an entity, if it is alive. They are valid until the next call
// of Spawn, Advance or Replace, or of another entity's Seek or Restart.
func (w *World) Entity(id ID) (e Entity, alive bool) {
	if !w.Alive(id) {
		return Entity{}, false
	}
	w.Visit(id, &e)
	return e, true
}

// Visit is Entity for a loop over many, where copying each result would show. The entity must be alive.
func (w *World) Visit(id ID, e *Entity) {
	e.point(w, id)
	if e.IsCopy() {
		e.refresh()
	}
}

func (w *World) entity(id ID) (e Entity) {
	e.point(w, id)
	return e
}

func (e *Entity) point(w *World, id ID) {
	i := id.slot
	e.world, e.id = w, id
	e.transform, e.clock, e.target, e.controls, e.emitters = &w.transforms[i], &w.clocks[i], &w.targets[i], &w.controls[i], &w.emitters[i]
}

// join adds an entity to the draw list of its effect and group.
func (w *World) join(id ID) {
	fx, group := w.emitters[id.slot].effect, w.groups[id.slot]
	t := w.DrawList(fx, group)
	if t == nil {
		t = w.newDrawList(fx, group)
	}
	t.Members = append(t.Members, id)
}

func (w *World) newDrawList(fx *Effect, group int) (t *DrawList) {
	if last := len(w.spareDrawLists) - 1; last >= 0 {
		t, w.spareDrawLists = w.spareDrawLists[last], w.spareDrawLists[:last]
	} else {
		t = new(DrawList)
	}
	w.serial++
	*t = DrawList{Group: group, Effect: fx, Members: t.Members[:0], Serial: w.serial}
	w.DrawLists = slices.Insert(w.DrawLists, w.endOfGroup(group), t)
	return t
}

// dropKilled takes killed entities out of their draw lists, and drops the draw lists that are left empty.
func (w *World) dropKilled() {
	if !w.vacated {
		return
	}
	w.vacated = false
	w.DrawLists = slices.DeleteFunc(w.DrawLists, func(t *DrawList) bool {
		t.Members = slices.DeleteFunc(t.Members, func(id ID) bool { return !w.Alive(id) })
		if len(t.Members) > 0 {
			return false
		}
		t.Effect = nil
		w.spareDrawLists = append(w.spareDrawLists, t)
		return true
	})
}

// Clear kills every entity.
func (w *World) Clear() {
	for _, t := range w.DrawLists {
		for _, id := range t.Members {
			if e, ok := w.Entity(id); ok && !e.IsCopy() {
				e.Kill()
			}
		}
	}
	w.dropKilled()
}

// TrailPoints returns the number of fixed points in all ribbons.
func (w *World) TrailPoints() (n int) {
	for slot, generation := range w.generations {
		for i := 0; generation != 0 && i < len(w.emitters[slot].layers); i++ {
			n += w.emitters[slot].layers[i].ribbons.pointCount()
		}
	}
	return n
}

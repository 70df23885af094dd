package sim

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// An Entity gathers the components of one playing effect.
type Entity struct {
	world     *World
	id        ID
	transform *transform
	clock     *clock
	target    *target
	controls  *Controls
	emitters  *emitters
}

func (e *Entity) ID() ID { return e.id }

func (e *Entity) Effect() *Effect { return e.emitters.effect }

func (e *Entity) Controls() *Controls { return e.controls }

func (e *Entity) Position() geom.Point { return e.transform.wanted.at }

// Finished reports whether the entity has played to its end.
func (e *Entity) Finished() bool { return e.clock.finished }

// Time returns the seconds that the entity has played.
func (e *Entity) Time() float64 {
	return (float64(e.clock.ticks) - e.clock.lag + e.clock.held) / TicksPerSecond
}

// Ticks returns the number of ticks that the entity has run.
func (e *Entity) Ticks() int64 { return e.clock.ticks }

// Particles returns the number of live particles, with those of the entity's copies.
func (e *Entity) Particles() int {
	n := e.ownParticles()
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		n += inner.Particles()
	}
	return n
}

func (e *Entity) ownParticles() (n int) {
	for i := range e.emitters.layers {
		n += e.emitters.layers[i].pool.len()
	}
	return n
}

// MoveTo sets where the entity will be after its next ticks.
func (e *Entity) MoveTo(p geom.Point) {
	e.transform.wanted.at = p
	e.transform.noteMove()
}

// Teleport moves the entity without passing through the points between.
func (e *Entity) Teleport(p geom.Point) {
	t := e.transform
	t.wanted.at, t.reached.at, t.teleported, t.sinceTick = p, p, true, geom.Vec{}
	t.noteMove()
	e.target.seen = false
}

func (e *Entity) SetRotation(angle float64) {
	t := e.transform
	t.wanted.pose(angle, t.wanted.scale)
	if t.source == atRest {
		t.source = measured
	}
}

func (e *Entity) SetScale(scale geom.Vec) {
	e.transform.scale = scale
	e.transform.rescale()
}

func (e *Entity) SetFlip(x, y bool) {
	sign := func(flipped bool) float32 {
		if flipped {
			return -1
		}
		return 1
	}
	t := e.transform
	if flip := (geom.Vec{X: sign(x), Y: sign(y)}); flip != t.flip {
		t.flip, t.teleported = flip, true
		t.rescale()
		// The emitter jumps to the other side; it does not fly there.
		t.reached.pose(t.reached.angle, t.wanted.scale)
	}
}

func (t *transform) rescale() {
	t.wanted.pose(t.wanted.angle, geom.Vec{X: t.scale.X * t.flip.X, Y: t.scale.Y * t.flip.Y}.Times(t.size))
}

// The limits of an entity's size.
const SmallestSize, LargestSize = 1e-3, 1e4

// SetSize scales the entity and the forces on it.
func (e *Entity) SetSize(size float32) {
	t := e.transform
	if size == t.size {
		return
	}
	// What forces have done to local bodies grows with them, as it does not under a mere scale.
	growth := geom.Scaling(size / t.size).Linear
	for i := range e.emitters.layers {
		s := &e.emitters.layers[i]
		if e.emitters.effect.Layers[i].local {
			s.frame = s.frame.After(growth)
		}
	}
	t.size = size
	t.rescale()
}

func (e *Entity) Size() float32 { return e.transform.size }

func (e *Entity) SetTarget(p geom.Point) { e.target.at, e.target.set = p, true }

// SetGroup moves the entity to the front of another draw group.
func (e *Entity) SetGroup(group int) {
	w := e.world
	if w.groups[e.id.slot] == group {
		return
	}
	e.leaveDrawList()
	w.groups[e.id.slot] = group
	w.join(e.id)
	e.regroupCopies()
}

func (e *Entity) leaveDrawList() {
	t := e.drawList()
	// The entity is most often the newest.
	i := len(t.Members) - 1
	for t.Members[i] != e.id {
		i--
	}
	t.Members, e.world.vacated = slices.Delete(t.Members, i, i+1), true
}

func (e *Entity) drawList() *DrawList { return e.world.DrawList(e.Effect(), e.world.groups[e.id.slot]) }

// Kill frees the entity at once.
func (e *Entity) Kill() {
	w := e.world
	e.killCopies()
	w.particles -= e.ownParticles()
	if !e.IsCopy() {
		w.entities--
	}
	e.dropAllDeferred()
	w.generations[e.id.slot], e.emitters.effect, e.emitters.mask, e.emitters.text = 0, nil, nil, ""
	w.free, w.vacated = append(w.free, e.id.slot), true
}

// Restart puts the entity back to before its first tick. Its settings stay.
func (e *Entity) Restart() {
	e.world.particles -= e.ownParticles()
	e.dropAllDeferred()
	e.emitters.play(e.Effect())
	*e.clock = clock{}
	e.resetCues()
	if t := e.drawList(); len(t.Members) == 1 {
		t.Restarts++
	}
	if e.Effect().uses {
		e.rewindCopies()
	}
}

// Emit asks for births from a layer in the next tick, at the place where the entity is now.
func (e *Entity) Emit(layer, count int) {
	e.clock.finished = false
	e.clock.wake()
	e.emitters.requests = append(e.emitters.requests, request{layer: layer, count: min(count, mostAsked), at: e.transform.wanted})
}

// Seek restarts the entity and plays it, with no events, for a number of seconds.
func (e *Entity) Seek(seconds float64) {
	e.Restart()
	e.clock.addTime(e.release(seconds * TicksPerSecond))
	e.measureVelocity()
	e.clock.sinceTick = 0
	for e.clock.due > 0 {
		e.tick(true)
	}
	e.world.joinCopies()
}

// addTime adds time, in ticks, and works out the whole ticks that are due.
func (c *clock) addTime(ticks float64) {
	behind := min(ticks, 1<<53) - c.lag
	due := max(math.Ceil(behind-slack), 0)
	c.due, c.lag = int64(due), due-behind
	if c.lag < slack {
		c.lag = 0
	}
	c.sinceTick += ticks
}

// View sets v to one of the entity's layers as it is to be drawn.
func (e *Entity) View(layer int, v *View) {
	e.placeView(layer, &e.transform.wanted, v)
	v.lag, v.drawn = float32(e.clock.lag), true
	v.now -= uint32(e.clock.lag * subticksPerTick)
	e.finishView(layer, &e.transform.wanted, v, false)
}

// TickView is View for the moment of the last tick, whatever part of it is still to be lived.
func (e *Entity) TickView(layer int, v *View) {
	e.placeView(layer, &e.transform.wanted, v)
	e.finishView(layer, &e.transform.wanted, v, false)
}

// viewOf is the view that the systems use within a tick.
func (e *Entity) viewOf(layer int, place *placement, v *View) {
	e.placeView(layer, place, v)
	e.finishView(layer, place, v, true)
}

func (e *Entity) placeView(layer int, place *placement, v *View) {
	v.Layer, v.state = e.emitters.effect.Layers[layer], &e.emitters.layers[layer]
	v.Anchor, v.now, v.lag, v.drawn = e.transform.anchor, e.clock.now(), 0, false
	if m := &v.Layer.mount; m.moves() {
		mounted := m.apply(*place, e.targetAt(place))
		place = &mounted
	}
	shift := place.at.From(v.Anchor)
	v.entity.Linear, v.entity.Shift = place.linear, shift
	if v.Layer.local {
		v.ToWorld.Linear, v.ToWorld.Shift = place.linear, shift
	} else {
		v.ToWorld = geom.Affine{Linear: geom.Identity}
	}
}

func (e *Entity) finishView(layer int, place *placement, v *View, forTick bool) {
	v.Drive, v.control = plainLook, e.emitters.control
	if e.driven(v.Layer) {
		e.driveView(layer, v, forTick)
	}
	if v.Layer.trajectory.kind == trajectoryBezier || v.Layer.mount.between || v.Layer.mount.beams {
		v.target = v.ToWorld.Inverse().Apply(e.targetFrom(place.affine(v.Anchor)))
	}
}

// targetFrom returns the target as seen from the anchor, given the entity's map to there.
func (e *Entity) targetFrom(entity geom.Affine) geom.Vec {
	if e.target.set {
		return e.target.at.From(e.transform.anchor)
	}
	return entity.Apply(e.emitters.effect.target)
}

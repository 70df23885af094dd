package sim

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// The simulation runs a tick as soon as any of its time has passed, before the game has said where the
// entity will be at its end. That happens on a fast screen and in slow motion. The tick takes the entity
// to stand still from then on, and catchUp corrects it as the game's later moves arrive.

// motion is the part of a transform that tells how fast the entity moves.
type motion struct {
	// velocity is in pixels, and spin in radians, for each second of the entity's own time.
	velocity geom.Vec
	spin     float32
	// sinceTick and turnSinceTick are what catchUp has added since the last tick ran.
	sinceTick     geom.Vec
	turnSinceTick float32
	// stated is the velocity that the game gave, in the world's time.
	stated geom.Vec
	source velocitySource
}

type velocitySource uint8

const (
	atRest velocitySource = iota
	measured
	// A stated velocity outlasts the moves of the update for which it was given, but no later one.
	justStated
	stillStated
)

// SetVelocity states the entity's velocity, in place of the one that its moves imply.
func (e *Entity) SetVelocity(v geom.Vec) { e.transform.stated, e.transform.source = v, justStated }

// noteMove is for every call that moves the entity.
func (m *motion) noteMove() {
	if m.source != justStated {
		m.source = measured
	}
}

// addTime adds the world's time, in ticks, to the entity's clock.
func (e *Entity) addTime(ticks float64) {
	c, t := e.clock, e.transform
	if e.controls.Paused || e.controls.TimeScale <= 0 {
		if t.reached != t.wanted {
			// A move while time stands still leaves no births to catch up on.
			t.reached, t.teleported, t.sinceTick = t.wanted, true, geom.Vec{}
		}
		return
	}
	ticks = e.release(ticks * e.controls.TimeScale)
	if ticks == 0 {
		return
	}
	if c.lag > 0 && t.source != atRest && t.reached != t.wanted {
		e.catchUp(min(ticks, c.lag), ticks)
	}
	c.addTime(ticks)
	if c.due > 0 {
		if t.source != atRest {
			e.measureVelocity()
		}
		c.sinceTick = 0
	}
}

// measureVelocity averages over the time since ticks were last due, which smooths moves by whole pixels.
func (e *Entity) measureVelocity() {
	c, t := e.clock, e.transform
	t.velocity, t.spin = geom.Vec{}, 0
	if t.source > measured {
		t.velocity, t.source = t.stated.Times(float32(1/max(e.controls.TimeScale, slowest))), stillStated
		return
	}
	if c.ticks > 0 {
		perSecond := float32(TicksPerSecond / max(c.sinceTick, slowest))
		t.velocity = t.wanted.at.From(t.reached.at).Add(t.sinceTick).Times(perSecond)
		t.spin = (wrapAngle(t.wanted.angle-t.reached.angle) + t.turnSinceTick) * perSecond
	}
	if t.velocity == (geom.Vec{}) && t.spin == 0 {
		t.source = atRest
	}
}

// slowest keeps a velocity finite when hardly any time passes.
const slowest = 1e-4

// emitterVelocity returns the emitter's velocity in the world, times a factor.
func (r *run) emitterVelocity(factor float32) geom.Vec {
	t := r.transform
	if r.window == wholeTick && t.source <= measured && t.sinceTick == (geom.Vec{}) && t.turnSinceTick == 0 {
		return r.emitterTravel().Times(TicksPerSecond * factor)
	}
	arm := r.place.linear.Apply(r.Layer.offset.Add(r.shift.offset))
	driven := r.place.linear.Apply(r.shiftTo.offset.Sub(r.shiftFrom.offset)).Times(TicksPerSecond)
	return t.velocity.Add(arm.Turned().Times(t.spin)).Add(driven).Times(factor)
}

// A tickWindow is the part of a tick, in shares of it, over which the entity goes from a run's previous
// place to its present one.
type tickWindow struct{ from, to float64 }

var wholeTick = tickWindow{0, 1}

// wayAt returns the share of the way that the entity has come by a share of the tick.
func (w tickWindow) wayAt(share float64) float64 {
	return max(0, min((share-w.from)/(w.to-w.from), 1))
}

// catchUp moves the entity during the part of its last tick that passes in a step. Both are in ticks.
func (e *Entity) catchUp(part, step float64) {
	c, t := e.clock, e.transform
	place := t.reached.toward(t.wanted, part/step)
	if fx := e.emitters.effect; fx.leavesMarks && !c.finished && !t.teleported && part > slack {
		r := &e.world.run
		r.Entity, r.entityBefore, r.entityAfter, r.silent = *e, t.reached, place, false
		r.window = tickWindow{1 - c.lag, 1 - c.lag + part}
		for r.index = range fx.Layers {
			r.catchUpLayer()
		}
		e.catchUpCopies(place, part)
	}
	t.sinceTick = t.sinceTick.Add(place.at.From(t.reached.at))
	t.turnSinceTick += wrapAngle(place.angle - t.reached.angle)
	t.reached = place
}

// leavesMarks reports whether the way that an entity takes shows in the layer.
func (l *Layer) leavesMarks() bool { return !l.local || l.Trail != nil || l.schedule.perDistance > 0 }

func (r *run) catchUpLayer() {
	if !r.emitters.effect.Layers[r.index].leavesMarks() {
		return
	}
	r.prepare()
	if !r.Layer.local {
		r.carryUnborn()
	}
	if r.Layer.schedule.perDistance > 0 {
		r.emitLate()
	}
	if r.Layer.Trail != nil {
		r.moveRibbonHeads()
	}
}

// newborn delimits the rows that a layer's last tick added.
type newborn struct {
	// The rows from first to carried were born at places that depend on the entity's.
	first, carried int32
	// late is the number of rows that were added after the tick. They are the next one's first newborn.
	late int32
}

// carryUnborn takes the particles whose moments had not yet come along with the entity, until they do.
func (r *run) carryUnborn() {
	rows, n := r.state.pool.rows.live(), r.state.newborn
	for i := int(n.first); i < int(n.carried); i++ {
		born := 1 - float64(r.now-rows[i].Born)/subticksPerTick
		if born > r.window.from {
			there := r.previous.toward(r.place, r.window.wayAt(born))
			r.state.carry(i, r.previous.moveTo(&there, r.Anchor), r.Layer.trajectory.aimsInSpace())
		}
	}
}

// moveTo returns the shift and turn that take one placement to another, as seen from an anchor.
func (p *placement) moveTo(q *placement, anchor geom.Point) geom.Affine {
	if p.angle == q.angle {
		return geom.Affine{Linear: geom.Identity, Shift: q.at.From(p.at)}
	}
	turn := rotation(wrapAngle(q.angle - p.angle))
	return geom.Affine{Linear: turn, Shift: q.at.From(anchor).Sub(turn.Apply(p.at.From(anchor)))}
}

// aimsInSpace reports whether a row's Aim is a vector in the layer's space.
func (p *trajectory) aimsInSpace() bool {
	return p.kind != trajectorySpiral && p.kind != trajectoryOrbit && p.kind != trajectoryAxes
}

// carry applies a map to all that row i stores of its place and direction.
func (s *layerState) carry(i int, m geom.Affine, turnsAim bool) {
	pool := &s.pool
	row := &pool.rows.live()[i]
	start := m.Apply(row.Start)
	if pool.has&hasBodies != 0 {
		pool.bodies.live()[i].Floor += start.Y - row.Start.Y
	}
	if pool.has&hasCentres != 0 {
		pool.centres.live()[i] = m.Apply(pool.centres.live()[i])
	}
	row.Start = start
	s.extent.recent.Include(start)
	if m.Linear != geom.Identity {
		s.turn(i, m.Linear, turnsAim)
	}
}

func (s *layerState) turn(i int, turn geom.Mat, turnsAim bool) {
	pool := &s.pool
	pool.usePoses()
	pose := &pool.poses.live()[i]
	*pose = turn.After(*pose)
	s.extent.pose = max(s.extent.pose, pose.Stretch())
	if row := &pool.rows.live()[i]; turnsAim {
		row.Aim = turn.Apply(row.Aim)
	}
	if pool.has&hasBodies != 0 {
		b := &pool.bodies.live()[i]
		b.Offset, b.Move, b.Velocity = turn.Apply(b.Offset), turn.Apply(b.Move), turn.Apply(b.Velocity)
	}
	if pool.has&hasHeadings != 0 {
		h := &pool.headings.live()[i]
		h.toward = turn.Apply(h.toward).UnitOr(h.toward)
	}
}

// emitLate adds the births for the distance that the entity has come since its tick ran. Their bodies
// coast until the next tick, which steps them from their births.
func (r *run) emitLate() {
	first := r.Len()
	if scale := r.flowScale(r.state.emission.tick + r.clock.skipped - 1 - r.Layer.schedule.delay); scale > 0 && r.Running(r.index) {
		r.emitByDistance(scale)
	}
	if r.Len() == first {
		return
	}
	r.state.newborn.late += int32(r.Len() - first)
	r.clock.wake()
	if r.state.pool.has&hasBodies == 0 {
		return
	}
	rows, bodies, e := r.state.pool.rows.live(), r.state.pool.bodies.live(), &r.state.extent
	for i := first; i < len(rows); i++ {
		b := &bodies[i]
		b.Move = b.Velocity.Times(float32(r.now-rows[i].Born) / subticksPerSecond)
		b.Offset, e.spread.body = b.Move, max(e.spread.body, b.Move.Len())
	}
}

// adoptLate makes the rows that emitLate added the first newborn of this tick.
func (r *run) adoptLate() {
	r.firstNewborn -= int(r.state.newborn.late)
	r.state.newborn.late = 0
	if r.state.pool.has&hasBodies != 0 {
		bodies := r.state.pool.bodies.live()
		for i := r.firstNewborn; i < len(bodies); i++ {
			bodies[i].Offset = geom.Vec{}
		}
	}
}

// lookBackAtNewborn corrects the places of bodies whose last move did not take exactly a tick.
func (b *Batch) lookBackAtNewborn(bodies []kernel.Body) {
	v := b.view
	for i := max(int(v.state.newborn.first)-b.first, 0); i < b.Len; i++ {
		age := max(float32(int32(v.now-b.rows[i].Born))/subticksPerTick, 0)
		b.move(i, bodies[i].Move.Times(v.lag-v.lag/(v.lag+age)))
	}
}

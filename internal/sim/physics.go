package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

type physics struct {
	gravity            geom.Vec
	drag               span
	radial, tangential span
	inheritVelocity    float32
	attract            *attraction
	collision          *collision
	// stride is a whole tick's, where all particles have the same drag.
	stride stride
	// onlyWind says that the particles need no bodies until the wind blows.
	onlyWind bool
}

// attraction has its radii squared.
type attraction struct {
	strength, radius, killRadius float32
}

// A stride is one body's part of kernel.Strides.
type stride struct {
	keep, glide, push float32
}

func strideOf(drag float32, seconds float64) stride {
	x := float64(float64(drag) * seconds)
	if x < 1e-4 {
		return stride{float32(1 - x), float32(seconds), float32(seconds * seconds / 2)}
	}
	// math.Exp has a version for each processor; Expm1 is the same code on all.
	lost := -math.Expm1(-x)
	glide := lost / float64(drag)
	return stride{float32(1 - lost), float32(glide), float32((seconds - glide) / float64(drag))}
}

// compilePhysics returns nil for a layer that no force acts on.
func compilePhysics(layer *particle.Layer) *physics {
	d, from := layer.Physics, layer.Spawn.From
	onlyWind := d == particle.Physics{Wind: d.Wind} && (from == nil || from.InheritVelocity == 0)
	if onlyWind && d.Wind == 0 {
		return nil
	}
	p := &physics{
		gravity: geom.Vec{X: float32(d.Gravity.X), Y: float32(d.Gravity.Y)}, drag: spanOf(d.Drag),
		radial: spanOf(d.RadialAccel), tangential: spanOf(d.TangentialAccel),
		inheritVelocity: float32(d.InheritVelocity), collision: compileCollision(d.Collision), onlyWind: onlyWind,
	}
	p.stride = strideOf(p.drag.low, tickSeconds)
	if a := d.Attract; a != nil {
		p.attract = &attraction{float32(a.Strength), math.MaxFloat32, float32(a.KillRadius * a.KillRadius)}
		if a.Radius != nil {
			p.attract.radius = float32(*a.Radius * *a.Radius)
		}
	}
	return p
}

// needsBodies may be called on nil.
func (p *physics) needsBodies() bool { return p != nil && !p.onlyWind }

func (p *physics) newBody(r *kernel.Row, o *origin, trajectory *trajectory, size float32) kernel.Body {
	b := kernel.Body{Velocity: o.velocity, Floor: math.MaxFloat32, RestAge: math.MaxFloat32}
	if trajectory.kind == trajectoryThrown {
		b.Velocity = b.Velocity.Add(r.Aim)
	}
	if c := p.collision; c != nil && c.hasFloor {
		b.Floor = o.base.Y + float32(c.floor.pick(randomFloor, r.Seed)*size)
	}
	return b
}

// strideFor returns a particle's stride over a number of subticks.
func (p *physics) strideFor(seed, subticks uint32) stride {
	return strideOf(p.drag.pick(randomDrag, seed), float64(subticks)/subticksPerSecond)
}

// fillStrides gives the newborn only the part of the tick since their births.
func (w *worker) fillStrides(r *run) {
	b, p, s := &w.batch, r.Layer.physics, w.strides
	set := func(i int, to stride) { s.Keep[i], s.Glide[i], s.Push[i] = to.keep, to.glide, to.push }
	if pool := &r.state.pool; pool.has&hasStrides != 0 {
		for i, own := range window(&pool.strides, b) {
			set(i, own)
		}
	} else {
		s.Keep.Set(p.stride.keep, b.Len)
		s.Glide.Set(p.stride.glide, b.Len)
		s.Push.Set(p.stride.push, b.Len)
	}
	for i := max(r.firstNewborn-b.first, 0); i < b.Len; i++ {
		set(i, p.strideFor(b.rows[i].Seed, r.now-b.rows[i].Born))
	}
}

func (p *physics) isCentred() bool { return !p.radial.zero() || !p.tangential.zero() }

// stepBodies advances the bodies of a batch, and leaves their earlier velocities in the worker.
func (w *worker) stepBodies(r *run) {
	b, p := &w.batch, r.Layer.physics
	bodies := window(&r.state.pool.bodies, b)
	blown := r.Layer.Wind != 0 && r.world.weather.blew
	if r.state.frame != r.ToWorld.Linear && (p.gravity != geom.Vec{} || p.attract != nil || blown) {
		w.holdWorldForces(r, bodies)
	}
	w.fillStrides(r)
	if p.collision != nil {
		for i := range bodies {
			w.launched[uint8(i)] = bodies[i].Velocity
		}
	}
	if p.attract != nil || p.isCentred() || len(r.forces) > 0 {
		b.Place()
		w.applyFields(r, bodies)
	}
	w.spread.body = max(w.spread.body, w.strides.Step(bodies, r.toLayer.Apply(p.gravity.Times(r.transform.size*float32(r.drive.number[driveGravity])).Add(r.wind))))
}

// holdWorldForces undoes a change in the entity's turn or scale for what forces in the world have done
// to local bodies. Only the launch, which has a closed form, goes with the entity.
func (w *worker) holdWorldForces(r *run, bodies []kernel.Body) {
	b, undo := &w.batch, r.toLayer.After(r.state.frame)
	for i, age := range b.Ages()[:max(0, min(r.firstNewborn-b.first, b.Len))] {
		var offset, velocity geom.Vec
		if p := &b.rows[i]; r.Layer.trajectory.kind == trajectoryThrown {
			s := strideOf(r.Layer.physics.drag.pick(randomDrag, p.Seed), age-tickSeconds)
			offset, velocity = p.Aim.Times(s.glide), p.Aim.Times(s.keep)
		}
		body := &bodies[i]
		body.Offset = offset.Add(undo.Apply(body.Offset.Sub(offset)))
		body.Velocity = velocity.Add(undo.Apply(body.Velocity.Sub(velocity)))
	}
}

// applyFields adds the accelerations that depend on place, as a kick at the start of the step.
func (w *worker) applyFields(r *run, bodies []kernel.Body) {
	b, p, size := &w.batch, r.Layer.physics, r.transform.size
	for i := range bodies {
		var push geom.Vec
		if p.isCentred() {
			push = p.aboutCentre(b, i)
		}
		if a := p.attract; a != nil {
			if way := r.worldTarget.Sub(r.ToWorld.Apply(b.At(i))); way.Dot(way) <= a.radius*size*size {
				push = push.Add(r.toLayer.Apply(way.UnitOr(geom.Vec{}).Times(a.strength * size)))
			}
		}
		if len(r.forces) > 0 {
			push = push.Add(r.toLayer.Apply(r.pushAt(r.ToWorld.Apply(b.At(i)))))
		}
		bodies[i].Velocity = bodies[i].Velocity.Add(push.Times(w.strides.Glide[i]))
	}
}

// aboutCentre returns the radial and tangential acceleration of placed particle i.
func (p *physics) aboutCentre(b *Batch, i int) geom.Vec {
	centre, seed := window(&b.view.state.pool.centres, b)[i], b.rows[i].Seed
	if layer := b.view.Layer; layer.arrangesLive() {
		centre = centre.Add(layer.mount.along(seed, b.view.target))
	}
	away := b.At(i).Sub(centre).UnitOr(geom.Vec{})
	radial, tangential := p.radial.pick(randomRadial, seed), p.tangential.pick(randomTangential, seed)
	if poses := b.Poses(); poses != nil {
		zoom := poses[i].Zoom()
		radial, tangential = radial*zoom, tangential*float32(math.Copysign(float64(zoom), float64(poses[i].Det())))
	}
	return away.Times(radial).Add(away.Turned().Times(tangential))
}

// killArrivals removes the particles whose last move passed near enough to the target.
func (w *worker) killArrivals(r *run) {
	b, killRadius := &w.batch, r.Layer.physics.attract.killRadius*r.transform.size*r.transform.size
	velocities := w.velocities(-subticksPerTick)
	b.Place()
	for i, body := range window(&r.state.pool.bodies, b) {
		moved := body.Move.Add(velocities[i].Sub(body.Velocity).Times(tickSeconds))
		way, back := r.worldTarget.Sub(r.ToWorld.Apply(b.At(i))), r.ToWorld.Linear.Apply(moved).Times(-1)
		nearest := geom.Vec{}
		if length := back.Dot(back); length > 0 {
			nearest = back.Times(geom.Clamp(way.Dot(back)/length, 0, 1))
		}
		if miss := way.Sub(nearest); miss.Dot(miss) <= killRadius {
			w.shiftBody(r, i, nearest)
			w.kill(r, i)
			if r.Layer.heard&eventArrival != 0 {
				at, velocity := r.ToWorld.Apply(b.At(i)), r.ToWorld.Linear.Apply(velocities[i])
				w.contacts = append(w.contacts, contact{row: int32(b.first + i), kind: particle.EventArrival, at: at, velocity: velocity})
			}
		}
	}
}

// shiftBody corrects the last move of particle i by a vector in the world.
func (w *worker) shiftBody(r *run, i int, by geom.Vec) {
	if r.Layer.local {
		by = r.toLayer.Apply(by)
	}
	body := &window(&r.state.pool.bodies, &w.batch)[i]
	body.Offset, body.Move = body.Offset.Add(by), body.Move.Add(by)
	w.batch.move(i, by)
	w.spread.body = max(w.spread.body, geom.Abs(body.Offset.X), geom.Abs(body.Offset.Y))
}

// kill marks particle i for removal in this tick.
func (w *worker) kill(r *run, i int) {
	p := &w.batch.rows[i]
	if int32(p.Dies-r.now) > 0 {
		w.killed = append(w.killed, int32(w.batch.first+i))
	}
}

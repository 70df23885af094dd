package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/lanes"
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
}

// attraction has its radii squared.
type attraction struct {
	strength, radius, killRadius float32
}

// A body is what forces have added to one particle.
type body struct {
	offset, velocity geom.Vec
	// moved is how far the last tick took it.
	moved  geom.Vec
	stride stride
	// centre is where the emitter was at birth, and floor the height of the floor in the world.
	centre geom.Vec
	floor  float32
	// restAge is the age at which it came to rest.
	restAge float32
}

// A stride solves dv/dt = gravity − drag·v exactly over one step:
// the place gains v·glide + gravity·push, and v becomes v·keep + gravity·glide.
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

// compilePhysics returns nil for a layer whose particles need no body.
func compilePhysics(layer *particle.Layer) *physics {
	d, from := layer.Physics, layer.Spawn.From
	if d == (particle.Physics{}) && (from == nil || from.InheritVelocity == 0) {
		return nil
	}
	p := &physics{
		gravity: geom.Vec{X: float32(d.Gravity.X), Y: float32(d.Gravity.Y)}, drag: spanOf(d.Drag),
		radial: spanOf(d.RadialAccel), tangential: spanOf(d.TangentialAccel),
		inheritVelocity: float32(d.InheritVelocity), collision: compileCollision(d.Collision),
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

// newBody makes a body whose first stride covers only the part of the tick since its birth.
func (p *physics) newBody(r *lanes.Row, c *cradle, path *path) body {
	b := body{velocity: c.velocity, centre: c.centre, floor: math.MaxFloat32, restAge: math.MaxFloat32}
	b.stride = strideOf(p.drag.pick(drawDrag, r.Seed), float64(c.lead)*tickSeconds)
	if path.kind == pathThrown {
		b.velocity = b.velocity.Add(r.Aim)
	}
	if p.collision != nil && p.collision.hasFloor {
		b.floor = c.floorBase + p.collision.floor
	}
	return b
}

// settleNewborn gives the bodies from row first on the stride of a whole tick.
func (p *physics) settleNewborn(pool *pool, first int) {
	rows, bodies := pool.rows.live(), pool.bodies.live()
	for i := first; i < len(rows); i++ {
		bodies[i].stride = p.stride
		if !p.drag.fixed() {
			bodies[i].stride = strideOf(p.drag.pick(drawDrag, rows[i].Seed), tickSeconds)
		}
	}
}

func (p *physics) hasFields() bool {
	return p.attract != nil || !p.radial.zero() || !p.tangential.zero()
}

// stepBodies advances the bodies of a batch, and leaves their earlier velocities in the worker.
func (w *worker) stepBodies(r *run) {
	b, p := &w.batch, r.Layer.physics
	bodies := window(&r.state.pool.bodies, b)
	if p.collision != nil {
		for i := range bodies {
			w.launched[uint8(i)] = bodies[i].velocity
		}
	}
	if p.hasFields() {
		b.Place()
		w.applyFields(r, bodies)
	}
	gravity, stray := r.ToWorld.Linear.Inverse().Apply(p.gravity), uint32(0)
	for i := range bodies {
		body := &bodies[i]
		body.moved = body.velocity.Times(body.stride.glide).Add(gravity.Times(body.stride.push))
		body.offset = body.offset.Add(body.moved)
		body.velocity = body.velocity.Times(body.stride.keep).Add(gravity.Times(body.stride.glide))
		stray = max(stray, geom.Magnitude(body.offset.X), geom.Magnitude(body.offset.Y))
	}
	w.spread.body = max(w.spread.body, math.Float32frombits(stray))
}

// applyFields adds the accelerations that depend on place, as a kick at the start of the step.
func (w *worker) applyFields(r *run, bodies []body) {
	b, p := &w.batch, r.Layer.physics
	toLayer, poses := r.ToWorld.Linear.Inverse(), b.Poses()
	for i := range bodies {
		body, seed := &bodies[i], b.rows[i].Seed
		away := b.At(i).Sub(body.centre).UnitOr(geom.Vec{})
		radial, tangential := p.radial.pick(drawRadial, seed), p.tangential.pick(drawTangential, seed)
		if poses != nil {
			zoom := poses[i].Zoom()
			radial, tangential = radial*zoom, tangential*float32(math.Copysign(float64(zoom), float64(poses[i].Det())))
		}
		push := away.Times(radial).Add(away.Turned().Times(tangential))
		if a := p.attract; a != nil {
			if way := r.worldTarget.Sub(r.ToWorld.Apply(b.At(i))); way.Dot(way) <= a.radius {
				push = push.Add(toLayer.Apply(way.UnitOr(geom.Vec{}).Times(a.strength)))
			}
		}
		body.velocity = body.velocity.Add(push.Times(body.stride.glide))
	}
}

// killArrivals removes the placed particles whose last move passed near enough to the target.
func (w *worker) killArrivals(r *run) {
	b := &w.batch
	for i, body := range window(&r.state.pool.bodies, b) {
		way, back := r.worldTarget.Sub(r.ToWorld.Apply(b.At(i))), r.ToWorld.Linear.Apply(body.moved).Times(-1)
		nearest := geom.Vec{}
		if length := back.Dot(back); length > 0 {
			nearest = back.Times(geom.Clamp(way.Dot(back)/length, 0, 1))
		}
		if miss := way.Sub(nearest); miss.Dot(miss) <= r.Layer.physics.attract.killRadius {
			w.shiftBody(r, i, nearest)
			w.kill(r, i)
		}
	}
}

// shiftBody corrects the last move of particle i by a vector in the world.
func (w *worker) shiftBody(r *run, i int, by geom.Vec) {
	if r.Layer.local {
		by = r.toLayer.Apply(by)
	}
	body := &window(&r.state.pool.bodies, &w.batch)[i]
	body.offset, body.moved = body.offset.Add(by), body.moved.Add(by)
	w.batch.move(i, by)
	w.spread.body = max(w.spread.body, geom.Abs(body.offset.X), geom.Abs(body.offset.Y))
}

// kill marks particle i for removal in this tick.
func (w *worker) kill(r *run, i int) {
	p := &w.batch.rows[i]
	if int32(p.Dies-r.now) > 0 {
		w.killed = append(w.killed, int32(w.batch.first+i))
	}
}

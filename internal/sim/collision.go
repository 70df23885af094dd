package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/collider"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

const (
	// restSpeed, in px/s, is too slow to see.
	restSpeed = 4
	// mostBounces bounds the work for a particle wedged in a corner. It stays at its last contact.
	mostBounces = 4
	// floorSlack is more than rounding can put a particle below the floor that it lies on.
	floorSlack = 0.01
)

type collision struct {
	floor        span
	hasFloor     bool
	bounce, slip float32
	kill         bool
}

// A contact is a collision, or an arrival, that someone listens for, in the world as seen from the anchor.
type contact struct {
	row                  int32
	kind                 particle.Event
	at, velocity, normal geom.Vec
}

// A flight is what is left of a particle's move in one tick, in the world.
type flight struct {
	collider.Sweep
	// velocity is that at From, and gain what forces add to it on the way.
	velocity, gain geom.Vec
	seconds, floor float32
}

func compileCollision(d *particle.Collision) *collision {
	if d == nil {
		return nil
	}
	c := &collision{bounce: float32(d.Bounce), slip: float32(1 - d.Friction), kill: d.Kill, hasFloor: d.Floor != nil}
	if c.hasFloor {
		c.floor = span{float32(*d.Floor - d.FloorSpread), float32(2 * d.FloorSpread)}
	}
	return c
}

// collide stops the placed particles of a batch at the floor and at the game's colliders.
func (w *worker) collide(r *run) {
	b := &w.batch
	bodies := window(&r.state.pool.bodies, b)
	down, base := geom.Vec{X: r.ToWorld.Linear.X.Y, Y: r.ToWorld.Linear.Y.Y}, r.ToWorld.Shift.Y
	if len(r.colliding.regions) == 0 {
		for i := nextBelow(b.Columns, bodies, 0, down, base); i < len(bodies); i = nextBelow(b.Columns, bodies, i+1, down, base) {
			w.collideOne(r, i, &bodies[i])
		}
		return
	}
	entityMove := r.entityMove()
	for i := range bodies {
		if down.Dot(b.At(i))+base > bodies[i].Floor || w.nearColliders(r, i, &bodies[i], entityMove) {
			w.collideOne(r, i, &bodies[i])
		}
	}
}

// nextBelow returns the first particle from i on that is below its floor, or their number. Inlined
// among calls, the loop would keep nothing in registers.
//
//go:noinline
func nextBelow(places *kernel.Columns, bodies []kernel.Body, i int, down geom.Vec, base float32) int {
	for i < len(bodies) && !(down.Dot(places.At(i))+base > bodies[i].Floor) {
		i++
	}
	return i
}

// entityMove returns how far the entity has carried the layer's particles since its last tick.
func (r *run) entityMove() geom.Vec {
	if !r.Layer.local {
		return geom.Vec{}
	}
	return r.ToWorld.Shift.Sub(r.previous.at.From(r.Anchor)).Add(r.transform.sinceTick)
}

// nearColliders reports whether the last move of particle i may have touched one.
func (w *worker) nearColliders(r *run, i int, body *kernel.Body, entityMove geom.Vec) bool {
	at, move := w.batch.At(i), body.Move
	if r.Layer.flow != nil {
		move = move.Add(window(&r.state.pool.drifts, &w.batch)[i].Move.Times(tickSeconds))
	}
	if r.Layer.local {
		at, move = r.ToWorld.Apply(at), r.ToWorld.Linear.Apply(move)
	}
	reach := geom.Vec{X: geom.Abs(move.X) + geom.Abs(entityMove.X), Y: geom.Abs(move.Y) + geom.Abs(entityMove.Y)}
	for k := range r.colliding.regions {
		if r.colliding.regions[k].Near(at, reach) {
			return true
		}
	}
	return false
}

// startFlight sets the worker's flight to the last move of particle i.
func (w *worker) startFlight(r *run, i int, body *kernel.Body) *flight {
	f, newborn := &w.flight, w.batch.first+i >= r.firstNewborn
	f.Anchor, f.Start, f.End, f.floor = r.Anchor, r.colliding.start, r.colliding.end, body.Floor
	f.To = w.batch.At(i)
	f.From = f.To.Sub(body.Move)
	if r.Layer.flow != nil {
		f.From = f.From.Sub(window(&r.state.pool.drifts, &w.batch)[i].Move.Times(tickSeconds))
	}
	if newborn {
		f.Start = mix(f.End, f.Start, float64(r.now-w.batch.rows[i].Born)/subticksPerTick)
	}
	if r.Layer.local {
		before := r.ToWorld
		if !newborn {
			before.Shift = r.previous.at.From(r.Anchor).Sub(r.transform.sinceTick)
		}
		f.From, f.To = before.Apply(f.From), r.ToWorld.Apply(f.To)
	}
	return f
}

func (w *worker) collideOne(r *run, i int, body *kernel.Body) {
	c, f := r.Layer.physics.collision, w.startFlight(r, i, body)
	if !c.floor.fixed() && f.From.Y > f.floor+floorSlack {
		f.approachFloor(body)
	}
	hit, ok := f.firstHit(&r.world.Colliders)
	if !ok {
		return
	}
	unhindered, toWorld := f.To, r.ToWorld.Linear
	f.velocity, f.gain, f.seconds = toWorld.Apply(w.launched[i]), toWorld.Apply(body.Velocity.Sub(w.launched[i])), w.strides.Glide[i]
	for bounces := 1; ok; bounces++ {
		struck, resting := c.respond(f, &hit, &r.colliding)
		if (struck || c.kill) && r.Layer.heard&eventCollision != 0 {
			w.contacts = append(w.contacts, contact{int32(w.batch.first + i), particle.EventCollision, f.From, f.velocity, hit.Normal})
		}
		if resting && body.RestAge == math.MaxFloat32 {
			body.RestAge = float32(w.batch.Ages()[i])
		}
		if c.kill || bounces == mostBounces {
			f.To, f.gain = f.From, geom.Vec{}
			break
		}
		hit, ok = f.firstHit(&r.world.Colliders)
	}
	if c.kill {
		w.kill(r, i)
	} else if ok && r.world.Colliders.Moving() {
		f.yieldToMovers(&r.world.Colliders)
	}
	body.Velocity = r.toLayer.Apply(f.velocity.Add(f.gain))
	w.shiftBody(r, i, f.To.Sub(unhindered))
}

// approachFloor is for a particle that is below its own floor, which seen from above means in front
// of it. It flies freely while it rises, and if it falls short it lands where it is.
func (f *flight) approachFloor(body *kernel.Body) {
	if f.To.Y <= f.From.Y {
		f.floor = math.MaxFloat32
		return
	}
	f.floor, body.Floor = f.From.Y, f.From.Y
}

func (f *flight) firstHit(colliders *collider.Set) (first collider.Hit, ok bool) {
	if !colliders.Empty() {
		first, ok = colliders.FirstHit(&f.Sweep)
	}
	if f.To.Y > f.floor {
		// The floor is solid all the way down, so it also lifts a particle that starts below it.
		floor := collider.Touch{Normal: geom.Vec{Y: -1}}
		if f.From.Y < f.floor {
			floor.Share = (f.floor - f.From.Y) / (f.To.Y - f.From.Y)
		}
		if !ok || floor.Share <= first.Share {
			return collider.Hit{Touch: floor}, true
		}
	}
	return first, ok
}

// respond turns a flight into what follows a hit. It reports whether the hit was a blow and not
// mere resting contact, and whether the particle is now at rest on the surface.
func (c *collision) respond(f *flight, hit *collider.Hit, tick *colliderTick) (struck, resting bool) {
	if _, stated := hit.Velocity(); stated || hit.Moves() {
		return c.reboundFromMover(f, hit, tick)
	}
	f.Start = mix(f.Start, f.End, float64(hit.Share))
	return c.rebound(f, hit.Touch, f.floor)
}

// rebound is respond for a surface that stands still.
func (c *collision) rebound(f *flight, t collider.Touch, floor float32) (struck, resting bool) {
	velocity := f.velocity.Add(f.gain.Times(t.Share))
	impact, pressure := -velocity.Dot(t.Normal), max(-f.gain.Dot(t.Normal), 0)
	f.From = f.From.Toward(f.To, t.Share)
	f.From.Y = min(f.From.Y, floor)
	f.seconds, f.gain = float32(f.seconds*(1-t.Share)), f.gain.Times(1-t.Share)
	// A particle that is leaving too slowly to get away in this tick is still in contact.
	if impact >= -pressure {
		slide := velocity.Add(t.Normal.Times(impact)).Times(c.slip)
		leap := float32(impact * c.bounce)
		// A leap that the forces would undo within a tick or two is resting contact.
		if leap <= pressure {
			resting = slide.Dot(slide) < restSpeed*restSpeed && f.gain.Dot(t.Normal) <= 0
			leap, f.gain = 0, f.gain.Sub(t.Normal.Times(min(f.gain.Dot(t.Normal), 0)))
		}
		velocity = slide.Add(t.Normal.Times(leap))
	}
	f.velocity = velocity
	f.To = f.From.Add(velocity.Add(f.gain.Times(0.5)).Times(f.seconds)).Add(t.Normal.Times(t.Depth))
	return impact > pressure+pressure/2+restSpeed, resting
}

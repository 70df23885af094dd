package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

const (
	// skin is the gap left at a collider, so that rounding cannot put a particle on its far side.
	skin = 0.01
	// restSpeed, in px/s, is too slow to see.
	restSpeed = 4
	// mostBounces bounds the work for a particle wedged in a corner. It stays at its last contact.
	mostBounces = 4
)

type collision struct {
	floor        float32
	hasFloor     bool
	bounce, slip float32
	kill         bool
}

// A contact is a collision that someone listens for, in the world as seen from the anchor.
type contact struct {
	row          int32
	at, velocity geom.Vec
}

// A flight is what is left of a particle's move in one tick, in the world.
type flight struct {
	from, to geom.Vec
	// velocity is that at from, and gain what forces add to it on the way.
	velocity, gain geom.Vec
	seconds        float32
}

func compileCollision(d *particle.Collision) *collision {
	if d == nil {
		return nil
	}
	c := &collision{bounce: float32(d.Bounce), slip: float32(1 - d.Friction), kill: d.Kill, hasFloor: d.Floor != nil}
	if c.hasFloor {
		c.floor = float32(*d.Floor)
	}
	return c
}

// collide stops the placed particles of a batch at the floor and at the game's colliders.
func (w *worker) collide(r *run) {
	b := &w.batch
	bodies := window(&r.state.pool.bodies, b)
	w.findSolids(r, bodies)
	down, base := geom.Vec{X: r.ToWorld.Linear.X.Y, Y: r.ToWorld.Linear.Y.Y}, r.ToWorld.Shift.Y
	for i := range bodies {
		if down.Dot(b.At(i))+base > bodies[i].Floor || len(w.solids) > 0 {
			w.collideOne(r, i, &bodies[i])
		}
	}
}

// findSolids keeps the colliders that some particle of the batch could have reached.
func (w *worker) findSolids(r *run, bodies []kernel.Body) {
	w.solids = w.solids[:0]
	if len(r.world.Colliders) == 0 {
		return
	}
	reached, longest := geom.EmptyBox, float32(0)
	for i := range bodies {
		from, to := w.moveOf(r, i, &bodies[i])
		reached.Include(from)
		longest = max(longest, to.Sub(from).Len())
	}
	reached = reached.Grown(2*longest + 1)
	for _, c := range r.world.Colliders {
		if s := c.from(r.Anchor); s.box.Overlaps(reached) {
			w.solids = append(w.solids, s)
		}
	}
}

// moveOf returns where particle i was in the world a tick ago, and where it is now.
func (w *worker) moveOf(r *run, i int, body *kernel.Body) (from, to geom.Vec) {
	to = w.batch.At(i)
	from = to.Sub(body.Move)
	if r.Layer.flow != nil {
		from = from.Sub(window(&r.state.pool.drifts, &w.batch)[i].Move.Times(tickSeconds))
	}
	switch {
	case !r.Layer.local:
		return from, to
	case w.batch.first+i >= r.firstNewborn:
		return r.ToWorld.Apply(from), r.ToWorld.Apply(to)
	}
	return r.ToWorld.Linear.Apply(from).Add(r.previous.at.From(r.Anchor)), r.ToWorld.Apply(to)
}

func (w *worker) collideOne(r *run, i int, body *kernel.Body) {
	c := r.Layer.physics.collision
	from, to := w.moveOf(r, i, body)
	t, ok := w.firstTouch(from, to, body.Floor)
	if !ok {
		return
	}
	toWorld := r.ToWorld.Linear
	f := flight{from, to, toWorld.Apply(w.launched[i]), toWorld.Apply(body.Velocity.Sub(w.launched[i])), w.strides.Glide[i]}
	for bounces := 1; ok; bounces++ {
		struck, resting := c.rebound(&f, t, body.Floor)
		if (struck || c.kill) && r.Layer.heard&eventCollision != 0 {
			w.contacts = append(w.contacts, contact{int32(w.batch.first + i), f.from, f.velocity})
		}
		if resting && body.RestAge == math.MaxFloat32 {
			body.RestAge = float32(w.batch.Ages()[i])
		}
		if c.kill || bounces == mostBounces {
			f.to, f.gain = f.from, geom.Vec{}
			break
		}
		t, ok = w.firstTouch(f.from, f.to, body.Floor)
	}
	if c.kill {
		w.kill(r, i)
	}
	body.Velocity = r.toLayer.Apply(f.velocity.Add(f.gain))
	w.shiftBody(r, i, f.to.Sub(to))
}

func (w *worker) firstTouch(from, to geom.Vec, floor float32) (first touch, ok bool) {
	move := to.Sub(from)
	if to.Y > floor {
		// The floor is solid all the way down, so it also lifts a particle that starts below it.
		first, ok = touch{normal: geom.Vec{Y: -1}}, true
		if from.Y < floor {
			first.share = (floor - from.Y) / move.Y
		}
	}
	if len(w.solids) == 0 {
		return first, ok
	}
	swept := geom.Box{Min: from, Max: from}
	swept.Include(to)
	swept = swept.Grown(2 * skin)
	for i := range w.solids {
		if s := &w.solids[i]; s.box.Overlaps(swept) {
			if t, hit := s.sweep(from, move); hit && (!ok || t.share < first.share) {
				first, ok = t, true
			}
		}
	}
	return first, ok
}

// rebound turns a flight into what follows its touch. It reports whether the touch was a blow and
// not mere resting contact, and whether the particle is now at rest.
func (c *collision) rebound(f *flight, t touch, floor float32) (struck, resting bool) {
	velocity := f.velocity.Add(f.gain.Times(t.share))
	impact, pressure := -velocity.Dot(t.normal), max(-f.gain.Dot(t.normal), 0)
	f.from = f.from.Toward(f.to, t.share)
	f.from.Y = min(f.from.Y, floor)
	f.seconds, f.gain = float32(f.seconds*(1-t.share)), f.gain.Times(1-t.share)
	// A particle that is leaving too slowly to get away in this tick is still in contact.
	if impact >= -pressure {
		slide := velocity.Add(t.normal.Times(impact)).Times(c.slip)
		leap := float32(impact * c.bounce)
		// A leap that the forces would undo within a tick or two is resting contact.
		if leap <= pressure {
			resting = slide.Dot(slide) < restSpeed*restSpeed && f.gain.Dot(t.normal) <= 0
			leap, f.gain = 0, f.gain.Sub(t.normal.Times(min(f.gain.Dot(t.normal), 0)))
		}
		velocity = slide.Add(t.normal.Times(leap))
	}
	f.velocity = velocity
	f.to = f.from.Add(velocity.Add(f.gain.Times(0.5)).Times(f.seconds)).Add(t.normal.Times(t.depth))
	return impact > pressure+pressure/2+restSpeed, resting
}

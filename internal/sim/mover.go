package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/collider"
)

// colliderMemory, in seconds, bounds how far back the places of moving colliders are kept.
const colliderMemory = 5

// A colliderTick is the stretch of the world's time that one tick of an entity covers. An entity
// that is slowed, or that ticks less often than the game updates, catches up on all of it.
type colliderTick struct {
	start, end float64
	// timeScale is the entity's seconds in one of the world's, or 0 while colliders are held still.
	timeScale float64
	regions   []collider.Region
}

// advanceColliders moves the colliders on, and keeps as much of their past as entities have yet to see.
func (w *World) advanceColliders(seconds float64) {
	_, now := w.Colliders.Times()
	oldest := now
	if w.Colliders.Moving() {
		for slot, generation := range w.generations {
			if generation != 0 {
				oldest = min(oldest, w.emitters[slot].oldestCollision(&w.controls[slot], now))
			}
		}
	}
	w.oldestCollision = max(oldest, now-colliderMemory)
	w.Colliders.Advance(seconds, w.oldestCollision)
}

// oldestCollision returns the earliest time up to which a layer's particles have met the colliders.
func (em *emitters) oldestCollision(c *Controls, now float64) float64 {
	oldest := now
	for i, layer := range em.effect.Layers {
		if layer.physics == nil || layer.physics.collision == nil {
			continue
		}
		s := &em.layers[i]
		if c.Paused || c.TimeScale == 0 || s.pool.len() == 0 {
			s.collided = now
		}
		oldest = min(oldest, s.collided)
	}
	return oldest
}

// prepareCollisions gives this tick its share of the time since the layer last met the colliders.
func (r *run) prepareCollisions() {
	r.world.Colliders.Prepare()
	_, now := r.world.Colliders.Times()
	t := colliderTick{start: now, end: now, regions: r.world.Colliders.AppendRegions(r.colliding.regions[:0], r.Anchor)}
	if !r.silent {
		t.start, t.timeScale = max(r.state.collided, r.world.oldestCollision), r.controls.TimeScale
		if root, _ := r.Root(); root.clock.due > 1 {
			t.end = mix(t.start, now, 1/float64(root.clock.due))
		}
	}
	r.colliding, r.state.collided = t, t.end
}

// reboundFromMover is respond for a surface with a velocity. The particle rebounds in the collider's
// frame, with the collider where it is at the end of the tick.
func (c *collision) reboundFromMover(f *flight, hit *collider.Hit, tick *colliderTick) (struck, resting bool) {
	var travel geom.Vec
	if hit.Moves() {
		f.From = hit.Carry(f.Anchor, f.From, f.Start, f.End)
		at := f.From.Toward(f.To, hit.Share)
		travel = at.Sub(hit.Carry(f.Anchor, at, f.End, tick.start))
	}
	surface := tick.surfaceVelocity(hit, travel)
	f.velocity = f.velocity.Sub(surface)
	struck, resting = c.rebound(f, hit.Touch, math.MaxFloat32)
	f.velocity = f.velocity.Add(surface)
	// A surface may slide faster than its collider travels, as a conveyor belt does.
	along := hit.Normal.Turned()
	f.To = f.To.Add(along.Times(surface.Sub(travel.Times(TicksPerSecond)).Dot(along) * f.seconds))
	f.Start = mix(f.Start, f.End, float64(hit.Share))
	if hit.Moves() {
		f.From = hit.Carry(f.Anchor, f.From, f.End, f.Start)
	}
	return struck, resting
}

// surfaceVelocity returns, in the entity's time, the velocity of a surface that has travelled some way in the tick.
func (t *colliderTick) surfaceVelocity(hit *collider.Hit, travel geom.Vec) geom.Vec {
	if t.timeScale == 0 {
		return geom.Vec{}
	}
	if velocity, stated := hit.Velocity(); stated {
		return velocity.Times(float32(1 / max(t.timeScale, 1e-4)))
	}
	return travel.Times(float32(1 / max(float64((t.end-t.start)*t.timeScale), tickSeconds/4)))
}

// yieldToMovers takes a particle that has run out of bounces along with any collider that would
// pass over it, and along the still ones in its way. One that is crushed stays outside the still ones.
func (f *flight) yieldToMovers(colliders *collider.Set) {
	for range mostBounces {
		hit, ok := f.firstHit(colliders)
		if !ok {
			return
		}
		start := mix(f.Start, f.End, float64(hit.Share))
		if hit.Moves() {
			at := hit.Carry(f.Anchor, f.From, f.Start, f.End).Toward(f.To, hit.Share)
			f.From, f.To = hit.Carry(f.Anchor, at, f.End, start), at
		} else {
			f.From = f.From.Toward(f.To, hit.Share)
			f.To = f.To.Sub(hit.Normal.Times(f.To.Sub(f.From).Dot(hit.Normal)))
		}
		f.To, f.Start = f.To.Add(hit.Normal.Times(hit.Depth)), start
	}
	f.To = f.From
}

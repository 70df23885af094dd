package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// Most of a one-shot's life is waiting for its particles to die, and those ticks need not run its layers.

// planIdle notes, after a tick that ran the layers, how much of the coming ones can be skipped.
func (e *Entity) planIdle() {
	c := e.clock
	c.wake()
	heard := false
	for i, layer := range e.emitters.effect.Layers {
		if !e.onlyDies(i) {
			return
		}
		heard = heard || layer.heard != 0 && e.emitters.layers[i].pool.len() > 0
	}
	if len(e.copies()) == 0 && !e.cuesPending() {
		c.idle, c.fading = e.ticksBeforeDeath()
		c.fading = c.fading && !heard
	}
}

// onlyDies reports whether nothing but deaths can change a layer.
func (e *Entity) onlyDies(index int) bool {
	layer, s := e.emitters.effect.Layers[index], &e.emitters.layers[index]
	if e.emits(index) || s.ribbons.len() > 0 || s.deferred > 0 || s.field.shows() {
		return false
	}
	blown := layer.Wind != 0 && !e.world.weather.calm()
	return s.pool.len() == 0 || !s.pool.stepped() && !blown && !layer.lasting && layer.heard&eventLife == 0
}

// ticksBeforeDeath returns the number of ticks in which no particle can die, and whether any lives.
func (e *Entity) ticksBeforeDeath() (ticks int32, lives bool) {
	soonest, now := int32(math.MaxInt32), e.clock.now()
	for i := range e.emitters.layers {
		if s := &e.emitters.layers[i]; s.pool.len() > 0 {
			// Rows are in birth order only to within a tick.
			soonest, lives = min(soonest, int32(s.pool.rows.live()[0].Born+s.extent.shortestLife-subticksPerTick-now)), true
		}
	}
	if !lives {
		return 0, false
	}
	return max(soonest-1, 0) / subticksPerTick, true
}

// skipTick is the tick of an entity that is idle or fading, and has not moved.
func (e *Entity) skipTick() {
	c, t := e.clock, e.transform
	c.ticks, c.played, c.due, c.skipped = c.ticks+1, c.played+1, c.due-1, c.skipped+1
	t.sinceTick, t.turnSinceTick = geom.Vec{}, 0
	if c.idle > 0 {
		c.idle--
		return
	}
	w := e.world
	for i := range e.emitters.layers {
		s := &e.emitters.layers[i]
		w.dead = s.appendExpired(w.dead[:0], c.now(), false)
		s.remove(w.dead)
		w.particles -= len(w.dead)
	}
	c.idle, c.fading = e.ticksBeforeDeath()
}

// countSkipped brings the layers' schedules up to the entity's clock.
func (e *Entity) countSkipped() {
	for i := range e.emitters.layers {
		e.emitters.layers[i].emission.tick += e.clock.skipped
	}
	e.clock.skipped = 0
}

package runtime

import (
	"image/color"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// An Entity is a playing effect. It is a small value that can be copied and compared. Once the
// effect is freed, and for the zero Entity, its methods do nothing and return zero values, so a game
// never has to check before it calls one.
type Entity struct {
	world *World
	id    sim.ID
}

func (e Entity) components() (sim.Entity, bool) {
	if e.world == nil {
		return sim.Entity{}, false
	}
	return e.world.sim.Entity(e.id)
}

// MoveTo moves the entity during the next update. Births in world space are spread along the way,
// and trails follow it.
func (e Entity) MoveTo(x, y float64) {
	if c, ok := e.components(); ok {
		if p, ok := pointAt(x, y); ok {
			c.MoveTo(p)
		}
	}
}

// Teleport moves the entity with nothing born on the way. Trails break.
func (e Entity) Teleport(x, y float64) {
	if c, ok := e.components(); ok {
		if p, ok := pointAt(x, y); ok {
			c.Teleport(p)
		}
	}
}

// SetVelocity says how fast the entity is moving, in pixels a second, for `physics.inherit_velocity`
// and for drives by `speed`. It does not move the entity. Use it where moves cannot tell: for a burst
// right after [World.Spawn] or [Entity.Teleport], or for an effect that stays where a moving thing
// was. It holds for the next update, and then until the entity is moved.
func (e Entity) SetVelocity(x, y float64) {
	if c, ok := e.components(); ok {
		if v, ok := vectorOf(x, y); ok {
			c.SetVelocity(v)
		}
	}
}

// SetRotation turns the effect clockwise. Like scale and flip, it applies to offsets, launches and
// sprites: at birth in world space, and all the time in local space. Gravity, the target and
// colliders stay as they are.
func (e Entity) SetRotation(radians float64) {
	if c, ok := e.components(); ok && finite(radians) {
		c.SetRotation(limited(radians, -farthest, farthest))
	}
}

// SetScale scales the effect along its own axes.
func (e Entity) SetScale(x, y float64) {
	if c, ok := e.components(); ok && finite(x) && finite(y) {
		c.SetScale(geom.Vec{X: float32(limited(x, -largestFactor, largestFactor)), Y: float32(limited(y, -largestFactor, largestFactor))})
	}
}

// SetSize plays the same effect larger or smaller; the default is 1. It multiplies the scale and,
// unlike [Entity.SetScale], also gravity, attraction, wind, flow and the floor's distance, so every
// particle takes the same course at the new size. The least size is 0.001.
func (e Entity) SetSize(factor float64) {
	if c, ok := e.components(); ok && finite(factor) {
		c.SetSize(float32(limited(factor, sim.SmallestSize, sim.LargestSize)))
	}
}

// SetFlip mirrors the effect left to right, top to bottom, or both, and keeps its scale.
func (e Entity) SetFlip(horizontal, vertical bool) {
	if c, ok := e.components(); ok {
		c.SetFlip(horizontal, vertical)
	}
}

// SetTint multiplies the colour and alpha of all the effect's particles and trails. Nil is white.
func (e Entity) SetTint(tint color.Color) {
	c, ok := e.components()
	if !ok {
		return
	}
	c.Controls().Tint = straight(tint)
}

// SetTarget gives the point, in world coordinates, for `position.type: attractor`, `physics.attract`,
// `emitter.at`, `emitter.aim` and beams. Particles in flight follow it as it moves.
func (e Entity) SetTarget(x, y float64) {
	if c, ok := e.components(); ok {
		if p, ok := pointAt(x, y); ok {
			c.SetTarget(p)
		}
	}
}

// SetEmission multiplies the effect's rates and counts; the default is 1. At 0 nothing is born, and
// nothing is saved up for later. Live particles, and the children that they have, are not affected.
func (e Entity) SetEmission(factor float64) {
	if c, ok := e.components(); ok && finite(factor) {
		c.Controls().Emission = limited(factor, 0, largestFactor)
	}
}

// SetTimeScale makes the effect play faster or slower; the default is 1.
func (e Entity) SetTimeScale(factor float64) {
	if c, ok := e.components(); ok && finite(factor) {
		c.Controls().TimeScale = limited(factor, 0, largestFactor)
	}
}

// SetPaused freezes the effect or lets it go on. A paused effect is still drawn.
func (e Entity) SetPaused(paused bool) {
	if c, ok := e.components(); ok {
		c.Controls().Paused = paused
	}
}

// SetSeed fixes the effect's randomness. It takes hold when the effect starts: call it before the
// first update, or follow it with [Entity.Restart] or [Entity.Seek].
func (e Entity) SetSeed(seed uint64) {
	if c, ok := e.components(); ok {
		c.Controls().Seed = seed
	}
}

// SetGroup puts the effect in a draw group; the default is 0. Lower groups draw first, and
// [DrawOptions.Groups] draws some apart from the others, such as behind the player or in the HUD.
func (e Entity) SetGroup(group int) {
	if c, ok := e.components(); ok {
		c.SetGroup(group)
	}
}

// SetKeep stops the entity from being freed when it finishes, so that it can be played again. A
// kept entity lives until [Entity.Kill].
func (e Entity) SetKeep(keep bool) {
	if c, ok := e.components(); ok {
		c.Controls().Keep = keep
		if !keep && c.Finished() {
			c.Kill()
		}
	}
}

// SetLayerHidden stops a layer, counted from 0, from being drawn. It goes on playing.
func (e Entity) SetLayerHidden(layer int, hidden bool) {
	if c, ok := e.components(); ok && layer >= 0 {
		c.Controls().Hidden &^= 1 << layer
		if hidden {
			c.Controls().Hidden |= 1 << layer
		}
	}
}

// Stop ends the emission. The live particles play out, and the effect then finishes. It fires the
// trigger `stop`, once however often it is called.
func (e Entity) Stop() {
	if c, ok := e.components(); ok {
		c.Stop()
	}
}

// Kill removes the effect and its particles at once.
func (e Entity) Kill() {
	if c, ok := e.components(); ok {
		c.Kill()
	}
}

// Restart removes the particles and plays the effect from its start, with the same seed, settings
// and parameters. Layers with `start_on` wait again.
func (e Entity) Restart() {
	if c, ok := e.components(); ok {
		c.Restart()
	}
}

// Fire starts the emission again, with new randomness, while the old particles live on. Those
// with `animation.loop` finish their present cycle and make way for the new.
func (e Entity) Fire() {
	if c, ok := e.components(); ok {
		c.Fire()
	}
}

// Emit has the named layer give birth to count particles in the next tick, where the entity is now.
// It reports whether there is such a layer. "" names the first.
func (e Entity) Emit(layer string, count int) bool {
	c, ok := e.components()
	if !ok {
		return false
	}
	index := layerNamed(c.Effect(), layer)
	if index >= 0 {
		c.Emit(index, max(count, 0))
	}
	return index >= 0
}

// Seek gives the state that the effect would have after playing from its start for that long, with
// its present place, target and colliders held still. It costs as much as playing that long.
func (e Entity) Seek(seconds float64) {
	if c, ok := e.components(); ok && finite(seconds) {
		c.Seek(max(seconds, 0))
	}
}

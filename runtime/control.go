package runtime

import (
	"image/color"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// Params returns the effect's parameters, in the file's order.
func (fx *Effect) Params() []particle.Param { return slices.Clone(fx.loaded().Sim.Params) }

// Triggers returns the names of the triggers that the effect's layers and cues wait for or stop on.
func (fx *Effect) Triggers() []string { return slices.Clone(fx.loaded().Sim.Triggers) }

// Cues returns the names of the effect's cues, each once.
func (fx *Effect) Cues() []string { return slices.Clone(fx.loaded().Sim.Cues) }

// param finds one of the entity's parameters.
func (e Entity) param(c *sim.Entity, name string, isColor bool) (index int, ok bool) {
	if e.world == nil || !e.world.sim.Alive(e.id) {
		return -1, false
	}
	e.world.sim.Visit(e.id, c)
	index = c.Effect().Param(name, isColor)
	return index, index >= 0
}

// SetParam sets one of the file's number parameters for this entity, clamped to its range. It reports
// whether there is such a parameter. The value survives [Entity.Restart], [Entity.Seek] and
// [World.Replace]. Drives that act at once show it in the next [World.Draw], even while paused.
func (e Entity) SetParam(name string, value float64) bool {
	var c sim.Entity
	i, ok := e.param(&c, name, false)
	if ok && finite(value) {
		c.SetParam(i, value)
	}
	return ok
}

// SetColorParam is [Entity.SetParam] for a colour parameter. The colour's alpha is not used. Nil is white.
func (e Entity) SetColorParam(name string, value color.Color) bool {
	var c sim.Entity
	i, ok := e.param(&c, name, true)
	if ok {
		rgba := straight(value)
		c.SetColorParam(i, sim.RGB(rgba[:3]))
	}
	return ok
}

// Param returns the entity's value of a number parameter, or false if it has none of that name.
func (e Entity) Param(name string) (value float64, ok bool) {
	var c sim.Entity
	i, ok := e.param(&c, name, false)
	if !ok {
		return 0, false
	}
	return c.Param(i), true
}

// Trigger fires a trigger on the next tick. The layers and cues with that `start_on` start from their
// beginning, and the layers with that `stop_on` stop. It reports whether the effect has such a trigger.
// Every effect has "stop", which is [Entity.Stop].
//
// A layer that waits does not keep its entity alive; see [Entity.SetKeep].
func (e Entity) Trigger(name string) bool {
	c, ok := e.components()
	return ok && c.Trigger(name)
}

// A Cue is a moment that a file lists under `cues`, such as for a sound, a shake or damage.
type Cue struct {
	Entity Entity
	Name   string
	Value  float64
	// X and Y are where the entity was.
	X, Y float64
}

// Cues returns the cues of the last [World.Update] or [World.Advance], up to 65,536 of them. Each fires
// exactly once at any frame rate, quality, budget and emission. The next such call overwrites the
// slice. Seeking and prewarming give no cues.
func (w *World) Cues() []Cue { return w.cues }

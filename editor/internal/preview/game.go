package preview

import (
	"image/color"
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/literal"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Controls are what a game can do to any effect.
type Controls struct {
	Tint         color.NRGBA
	Size         float64
	Rotation     float64 // radians
	Emission     float64
	WindX, WindY float64
	Quality      float64
}

// Untouched are the controls of an effect that the game leaves alone.
var Untouched = Controls{Tint: color.NRGBA{R: 255, G: 255, B: 255, A: 255}, Size: 1, Emission: 1, Quality: 1}

// Press is a trigger that the user fired.
type Press struct {
	Trigger string
	Tick    int // how many ticks had run; it acts in the next
}

// Time returns the seconds at which it was fired.
func (p Press) Time() float64 { return float64(p.Tick) * Tick }

// maxPresses keeps the timeline readable. Past it, the earliest goes.
const maxPresses = 64

// Game stands in for the game that would play the effect. None of it is in the file.
// Parameters and controls hold for the whole timeline, while presses are replayed at their ticks.
type Game struct {
	player   *Player
	controls Controls
	declared []particle.Param // as the file has them
	params   []particle.Param // with the user's values
	presses  []Press          // in order of Tick
	fired    int              // how many of them the entity has had
}

// Controls returns what SetControls set.
func (g *Game) Controls() Controls { return g.controls }

// SetControls changes them as a game would, at once.
func (g *Game) SetControls(c Controls) {
	if c != g.controls {
		g.controls = c
		g.changed()
	}
}

// Params returns the effect's parameters with the preview's values. The caller must not change the slice.
func (g *Game) Params() []particle.Param { return g.params }

// Changed reports whether a parameter has another value than the file starts it with.
func (g *Game) Changed(i int) bool { return !sameValue(g.params[i], g.declared[i]) }

func sameValue(a, b particle.Param) bool {
	if a.Color != nil && b.Color != nil {
		return *a.Color == *b.Color
	}
	return a.Value == b.Value && a.Color == b.Color
}

// SetParam gives a parameter the Value or Color of p.
func (g *Game) SetParam(i int, p particle.Param) {
	g.params[i].Value, g.params[i].Color = p.Value, p.Color
	g.changed()
}

// Reset goes back to the file's values and to untouched controls, with no presses.
func (g *Game) Reset() {
	g.controls, g.params, g.presses = Untouched, slices.Clone(g.declared), nil
	g.player.Seek(g.player.Playhead())
}

// Touched reports whether Reset would change anything.
func (g *Game) Touched() bool {
	return g.controls != Untouched || len(g.presses) > 0 || !slices.EqualFunc(g.params, g.declared, sameValue)
}

// changed shows a new value. While playing, only later births get what acts at birth, as in a game.
func (g *Game) changed() {
	p := g.player
	if p.fx == nil {
		return
	}
	g.apply()
	p.dirty = true
	if !p.Playing {
		p.refresh()
	}
}

func (g *Game) apply() {
	c, p := g.controls, g.player
	p.entity.SetTint(c.Tint)
	p.entity.SetSize(c.Size)
	p.entity.SetRotation(c.Rotation)
	p.entity.SetEmission(c.Emission)
	p.world.SetWind(c.WindX, c.WindY)
	p.applyThinning()
	for _, param := range g.params {
		if rgb := param.Color; rgb != nil {
			p.entity.SetColorParam(param.Name, color.NRGBA{R: literal.Level(rgb.R), G: literal.Level(rgb.G), B: literal.Level(rgb.B), A: 255})
		} else {
			p.entity.SetParam(param.Name, param.Value)
		}
	}
}

// follow takes a new version of the effect. A value that the user set stays, unless the file's own has changed.
func (g *Game) follow(fx *runtime.Effect) {
	declared, params, triggers := fx.Params(), fx.Params(), append(fx.Triggers(), particle.TriggerStop)
	for i, p := range declared {
		old := slices.IndexFunc(g.declared, func(was particle.Param) bool { return was.Name == p.Name })
		if old < 0 && len(declared) == len(g.declared) {
			old = i // renamed
		}
		if old >= 0 && sameValue(g.declared[old], p) {
			params[i].Value, params[i].Color = min(max(g.params[old].Value, p.Min), p.Max), g.params[old].Color
		}
	}
	g.declared, g.params = declared, params
	for i := len(g.presses) - 1; i >= 0; i-- {
		if !slices.Contains(triggers, g.presses[i].Trigger) {
			g.drop(i)
		}
	}
}

func (g *Game) drop(i int) {
	g.presses = slices.Delete(g.presses, i, i+1)
	if i < g.fired {
		g.fired--
	}
}

// Presses returns the triggers on the timeline, in order of time. The caller must not change the slice.
func (g *Game) Presses() []Press { return g.presses }

// Press fires a trigger at the playhead, leaves it on the timeline, and plays on.
func (g *Game) Press(trigger string) {
	p := g.player
	if p.Laps() > 0 || p.time > p.Length() {
		p.Seek(p.Playhead()) // the picture must be the one that a replay gives
	}
	if len(g.presses) == maxPresses {
		g.drop(0)
	}
	press := Press{trigger, int(math.Ceil(p.time/Tick - 1e-6))}
	g.presses = slices.Insert(g.presses, g.after(press.Tick), press)
	p.Playing, p.idle = true, 0
}

// after returns the index of the first press that is later than a tick.
func (g *Game) after(tick int) int {
	at, _ := slices.BinarySearchFunc(g.presses, tick+1, func(p Press, tick int) int { return p.Tick - tick })
	return at
}

// MovePress puts a press at another time, and returns its new index.
func (g *Game) MovePress(i int, seconds float64) int {
	press, playhead := g.presses[i], g.player.Playhead()
	press.Tick = int(math.Round(seconds / Tick))
	if press == g.presses[i] {
		return i
	}
	g.drop(i)
	i = g.after(press.Tick)
	g.presses = slices.Insert(g.presses, i, press)
	g.player.Seek(playhead)
	return i
}

// RemovePress takes a press off the timeline.
func (g *Game) RemovePress(i int) {
	g.drop(i)
	g.player.Seek(g.player.Playhead())
}

// lastPress returns the seconds of the latest press, or 0.
func (g *Game) lastPress() float64 {
	if len(g.presses) == 0 {
		return 0
	}
	return g.presses[len(g.presses)-1].Time()
}

// due takes the next press that must fire before the effect reaches a time.
func (g *Game) due(until float64) (press Press, ok bool) {
	if g.fired == len(g.presses) || g.presses[g.fired].Time() >= until-1e-9 {
		return press, false
	}
	g.fired++
	return g.presses[g.fired-1], true
}

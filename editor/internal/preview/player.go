// Package preview plays one effect for the editor, through the runtime that games use.
// It adds what an editor needs: a playhead, and thinning, so that heavy effects do not freeze the controls.
package preview

import (
	"math"
	"slices"
	"time"

	"github.com/chirashi-fx/chirashi/runtime"
)

// Tick is the simulation's step, in seconds.
const Tick = 1.0 / 60

const (
	replayPause  = 0.35 // seconds between the end of a one-shot and its replay
	longestFrame = 0.1  // a stall does not make the effect leap
	longestView  = 60.0 // seconds on the timeline
	circleRadius = 110.0
	circlePeriod = 2.0
	// frameBudget is how long a frame may spend on catching up with the playhead.
	frameBudget = 25 * time.Millisecond
	// dragBudget is the same in each frame of a drag, for an effect whose new births soon show the edit anyway.
	dragBudget = 300 * time.Microsecond
)

// Player plays an effect at the origin, or wherever it is moved.
type Player struct {
	Playing bool
	Loop    bool
	Speed   float64
	// Rough is set while the user drags something. Afterimages are then approximate, for speed.
	Rough bool
	// Game has the parameters, triggers and controls.
	Game *Game

	world    *runtime.World
	entity   runtime.Entity
	fx       *runtime.Effect
	seed     uint64
	x, y     float64
	circling bool
	hidden   []bool
	path     runtime.Path
	reasons  []runtime.LayerPath // of the automatic choice, while the world is held to it

	time        float64 // of the playhead
	behind      int     // ticks that the entity has still to run to reach it
	afterimage  int     // of those, how many must be drawn for the afterimage
	owed        float64 // the part of a tick that a replay left out, so that slow motion goes on under edits
	approximate bool    // the picture is approximate until a drag ends
	idle        float64 // since a one-shot finished
	tickCost    time.Duration
	startCost   time.Duration // of the first tick, which prewarms
	dirty       bool
	thinning

	drawTime  time.Duration
	drawCalls int
}

// New returns a player with no effect, ready to play and loop.
func New() *Player {
	p := &Player{Playing: true, Loop: true, Speed: 1, seed: 1, world: newWorld(nil)}
	p.Game = &Game{player: p, controls: Untouched}
	return p
}

// Effect returns what is playing, or nil.
func (p *Player) Effect() *runtime.Effect { return p.fx }

// Open starts another effect from its beginning. fx may be nil.
func (p *Player) Open(fx *runtime.Effect) {
	p.world.Clear()
	*p.Game = Game{player: p, controls: Untouched}
	p.fx, p.x, p.y, p.hidden, p.dirty = fx, 0, 0, nil, true
	p.tickCost, p.thinning = 0, thinning{share: 1, budget: firstBudget, off: p.thinning.off}
	p.applyThinning()
	if fx != nil {
		p.entity = p.world.Spawn(fx, 0, 0)
		p.entity.SetKeep(true)
		p.Game.follow(fx)
	}
	p.applyPath()
	p.Seek(0)
}

// Replace swaps in an edited effect and shows the same moment of it.
func (p *Player) Replace(fx *runtime.Effect) {
	if p.fx == nil {
		p.Open(fx)
		return
	}
	p.world.Replace(p.fx, fx)
	p.fx, p.dirty = fx, true
	p.Game.follow(fx)
	p.Game.apply()
	p.applyPath()
	p.applyHidden()
	p.refresh()
}

// refresh replays up to the playhead, so that particles already born show an edit too. Where that
// is slow it waits for the end of a drag, or leaves the edit to new births.
func (p *Player) refresh() {
	_, loops := p.fx.Duration()
	replay := p.startCost + time.Duration(p.Ticks())*p.tickCost
	switch {
	case p.Playing && p.Rough && loops && renews(p.fx) && replay > dragBudget:
	case replay <= frameBudget:
		p.seek(p.time)
	case p.Playing && (!loops || renews(p.fx)):
	case p.Rough && p.startCost+time.Duration(p.Playhead()/Tick)*p.tickCost > frameBudget:
		p.approximate = true
	default:
		p.Seek(p.Playhead())
	}
}

// renews reports whether every layer keeps replacing its particles.
func renews(fx *runtime.Effect) bool {
	for _, layer := range fx.Description().Layers {
		if layer.Animation.Loop || layer.Spawn.From == nil && !layer.Spawn.Loops() {
			return false
		}
	}
	return true
}

// Length returns how many seconds the timeline shows.
func (p *Player) Length() float64 {
	if p.fx == nil {
		return 1
	}
	seconds, loops := p.fx.Duration()
	seconds += p.Game.lastPress()
	if loops || len(p.fx.Triggers()) > 0 { // which need time to be pressed in
		return min(max(math.Ceil(seconds)+2, 4), longestView)
	}
	return min(max(math.Ceil(seconds*4+0.2)/4, 0.5), longestView)
}

// Ticks returns the whole ticks since the effect began.
func (p *Player) Ticks() int { return int(p.time/Tick + 1e-6) }

// Playhead returns the seconds since the effect began, folded back into the timeline once a loop has run past its end.
func (p *Player) Playhead() float64 {
	return min(p.time-float64(p.Laps())*p.Length(), p.Length())
}

// Laps returns how many times a looping effect has run past the timeline's end.
func (p *Player) Laps() int {
	if p.fx == nil {
		return 0
	}
	if _, loops := p.fx.Duration(); !loops || len(p.Game.presses) > 0 || p.time <= p.Length()+Tick/2 {
		return 0
	}
	return int(p.time / p.Length())
}

// Seek shows the tick nearest to a time, exactly as playing from the start would.
func (p *Player) Seek(seconds float64) { p.seek(math.Round(max(seconds, 0)/Tick) * Tick) }

func (p *Player) seek(seconds float64) {
	p.time, p.idle, p.dirty, p.behind, p.owed = seconds, 0, true, 0, 0
	if p.fx == nil {
		return
	}
	p.Game.fired = 0
	p.Game.apply()
	p.entity.SetSeed(p.seed)
	p.entity.Teleport(p.placeAt(0))
	start := time.Now()
	p.entity.Seek(0)
	p.startCost = time.Since(start)
	p.applyHidden()
	p.behind, p.afterimage = p.Ticks(), p.fx.AfterimageTicks()
	p.time = float64(p.behind) * Tick
	if p.Playing {
		p.owed = max(seconds-p.time, 0)
	}
	const roughAfterimage = 4
	p.approximate = p.Rough && !p.Playing && p.afterimage > roughAfterimage
	if p.approximate {
		p.afterimage = roughAfterimage
	}
}

// Step pauses and moves the playhead by some ticks.
func (p *Player) Step(ticks int) {
	p.Playing = false
	to := float64(p.Ticks()+ticks) * Tick
	if ticks < 0 || p.behind > 0 || p.fx == nil {
		p.Seek(to)
		return
	}
	p.advance(to, to-p.time)
	p.time = to
}

// Restart plays from the beginning.
func (p *Player) Restart() {
	p.Playing = true
	p.Seek(0)
}

// Toggle plays or pauses. A one-shot that is over starts again.
func (p *Player) Toggle() {
	p.Playing = !p.Playing
	if p.Playing && !p.Loop && p.time >= p.Length() {
		p.Seek(0)
	}
}

// Update moves the effect on by a frame that took dt seconds.
func (p *Player) Update(dt float64) {
	if p.fx == nil {
		return
	}
	start := time.Now()
	if p.approximate && !p.Rough {
		p.Seek(p.Playhead())
	}
	thinned := p.adjustThinning(dt)
	if thinned {
		p.Seek(p.Playhead())
	}
	if p.Playing {
		p.afterimage = 0 // a moving picture soon builds its own afterimage
	}
	for p.behind > p.afterimage && time.Since(start) < frameBudget {
		p.runTick()
	}
	if p.behind == 0 && p.Playing {
		p.play(min(min(dt, longestFrame)*p.Speed, p.affordable()) + p.owed)
	}
}

// affordable returns how many seconds of the effect one frame has time for. A heavy effect slows down, and the
// controls do not.
func (p *Player) affordable() float64 {
	return Tick * max(float64(frameBudget)/float64(max(p.tickCost, 1)), 1)
}

func (p *Player) play(dt float64) {
	p.time, p.owed = p.time+dt, 0
	p.advance(p.time, dt)
	if p.entity.Finished() && p.Game.fired == len(p.Game.presses) {
		p.idle += dt
	}
	switch {
	case !p.Loop && p.time >= p.Length():
		p.Playing = false
		p.Seek(p.Length())
	case p.Loop && (p.idle > replayPause || (p.idle > 0 || len(p.Game.presses) > 0) && p.time >= p.Length()):
		p.Seek(0)
	}
}

// runTick goes one tick toward the playhead. The last few of an afterimage are left to Draw, which has to show each.
func (p *Player) runTick() {
	p.behind--
	p.advance(p.time-float64(p.behind)*Tick, Tick)
}

// advance runs the effect on by dt to a time, and notes what that cost.
func (p *Player) advance(to, dt float64) {
	start, first := time.Now(), p.entity.Time() == 0
	left := dt
	for press, due := p.Game.due(to); due; press, due = p.Game.due(to) {
		if before := press.Time() - (to - left); before > 1e-9 {
			p.entity.MoveTo(p.placeAt(press.Time()))
			p.world.Advance(before)
			left -= before
		}
		p.entity.Trigger(press.Trigger)
	}
	p.entity.MoveTo(p.placeAt(to))
	p.world.Advance(left)
	p.dirty = true
	if cost := time.Since(start); first {
		p.startCost += cost
	} else {
		p.tickCost += (time.Duration(float64(cost)*Tick/max(dt, Tick)) - p.tickCost) / 16
	}
}

// Settled reports whether the effect has caught up with the playhead, but for what Draw does.
func (p *Player) Settled() bool { return p.behind <= p.afterimage }

// Seed returns the number that the effect's random draws follow from.
func (p *Player) Seed() uint64 { return p.seed }

// SetSeed replays the effect up to now with other random draws.
func (p *Player) SetSeed(seed uint64) {
	p.seed = seed
	p.Seek(p.Playhead())
}

// SetHidden says which layers are not drawn. They are still simulated, for their children's sake.
func (p *Player) SetHidden(hidden []bool) {
	if !slices.Equal(hidden, p.hidden) {
		p.hidden, p.dirty = hidden, true
		p.applyHidden()
	}
}

func (p *Player) applyHidden() {
	for i := 0; p.fx != nil && i < len(p.fx.Description().Layers); i++ {
		p.entity.SetLayerHidden(i, i < len(p.hidden) && p.hidden[i])
	}
}

// Position returns where the effect is now.
func (p *Player) Position() (x, y float64) { return p.placeAt(p.time) }

// MoveBy carries the effect along, as a game would.
func (p *Player) MoveBy(dx, dy float64) {
	p.x, p.y = p.x+dx, p.y+dy
	if !p.Playing {
		p.Seek(p.Playhead())
	}
}

// Recenter puts the effect back at the origin.
func (p *Player) Recenter() {
	if p.x != 0 || p.y != 0 {
		p.x, p.y = 0, 0
		p.Seek(p.Playhead())
	}
}

// Circling reports whether the effect travels in a circle.
func (p *Player) Circling() bool { return p.circling }

// SetCircling makes the effect travel in a circle, to show its trails.
func (p *Player) SetCircling(on bool) {
	p.circling = on
	p.Seek(p.Playhead())
}

func (p *Player) placeAt(seconds float64) (x, y float64) {
	if !p.circling {
		return p.x, p.y
	}
	sin, cos := math.Sincos(2 * math.Pi * seconds / circlePeriod)
	return p.x + circleRadius*cos, p.y + circleRadius*sin
}

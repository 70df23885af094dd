package sim

import (
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A Cue is a moment of an effect that the game is told of.
type Cue struct {
	Entity ID
	Name   string
	Value  float64
	At     geom.Point
}

// cues are an effect's compiled cues.
type cues struct {
	list []cue
	// starts names what the cues count from: triggers, and "" for the effect's start.
	starts []string
	// tails has, for each layer, the ticks from one of its own births until all that it causes has gone.
	// It is nil if no cue repeats.
	tails []int64
}

type cue struct {
	name  string
	value float64
	start int
	times burst
}

// cueClocks is an entity's part of the cues. It depends on no particle, so neither do they.
type cueClocks struct {
	// startedAt has the tick at which each start last came, or -1.
	startedAt []int64
	// playsUntil is the tick until which the schedules keep the effect playing. Cues repeat until then.
	playsUntil int64
}

func (fx *Effect) compileCues(d *particle.Effect) {
	c := &fx.cues
	for _, described := range d.Cues {
		if !slices.Contains(c.starts, described.StartOn) {
			c.starts = append(c.starts, described.StartOn)
		}
		if !slices.Contains(fx.Cues, described.Name) {
			fx.Cues = append(fx.Cues, described.Name)
		}
		times := burst{time: described.Time * TicksPerSecond, every: described.Every * TicksPerSecond, cycles: 1}
		if times.every > 0 {
			times.cycles = 1 << 53
			if c.tails == nil {
				c.tails = fx.tails(d)
			}
		}
		c.list = append(c.list, cue{described.Name, described.Value, slices.Index(c.starts, described.StartOn), times})
	}
}

func (fx *Effect) tails(d *particle.Effect) []int64 {
	tails := make([]int64, len(fx.Layers))
	for i, t := range fx.timings {
		for at := i; at >= 0; at = d.Parent(at) {
			tails[at] = max(tails[at], ticksOf(t.End-fx.Layers[at].schedule.length()))
		}
	}
	return tails
}

// lastCue returns the seconds by which every cue has fired once.
func (c *cues) lastCue() (seconds float64) {
	for i := range c.list {
		seconds = max(seconds, float64(c.list[i].times.tickOf(0)+1)*tickSeconds)
	}
	return seconds
}

// resetCues is for an entity that has yet to run its first tick.
func (e *Entity) resetCues() {
	e.stopCues()
	e.startCues("")
}

func (e *Entity) stopCues() {
	if starts := e.Effect().cues.starts; len(starts) > 0 {
		clocks := &e.emitters.needControl().cues
		clocks.startedAt, clocks.playsUntil = clocks.startedAt[:0], 0
		for range starts {
			clocks.startedAt = append(clocks.startedAt, -1)
		}
	}
}

// startCues has the cues that wait for a trigger count from the next tick, and reports whether there are any.
func (e *Entity) startCues(trigger string) bool {
	i := slices.Index(e.Effect().cues.starts, trigger)
	if i >= 0 {
		e.emitters.control.cues.startedAt[i] = e.clock.ticks
	}
	return i >= 0
}

// carryCues has the cues go on from where those of old were.
func (e *Entity) carryCues(old *Effect) {
	var before cueClocks
	if len(old.cues.starts) > 0 {
		before = e.emitters.control.cues
		before.startedAt = slices.Clone(before.startedAt)
	}
	e.stopCues()
	for i, start := range e.Effect().cues.starts {
		clocks := &e.emitters.control.cues
		clocks.playsUntil = before.playsUntil
		if from := slices.Index(old.cues.starts, start); from >= 0 {
			clocks.startedAt[i] = before.startedAt[from]
		} else if start == "" && !e.clock.stopped {
			clocks.startedAt[i] = 0
		}
	}
}

// fireCues reports the cues of the tick that the layers have just run; see runLayers for early.
func (e *Entity) fireCues(at geom.Point, early int64, silent bool) {
	all, clocks, w := &e.Effect().cues, &e.emitters.control.cues, e.world
	for i, tail := range all.tails {
		layer, em := e.Effect().Layers[i], &e.emitters.layers[i].emission
		if last := layer.schedule.lastTick; em.phase == running && (em.tick-1 <= last || layer.lasting && last >= 0) {
			clocks.playsUntil = max(clocks.playsUntil, e.clock.ticks-early+tail)
		}
	}
	for i := 0; !silent && i < len(all.list); i++ {
		c := &all.list[i]
		start := clocks.startedAt[c.start]
		if start < 0 {
			continue
		}
		fired, due := c.times.dueBy(e.clock.ticks-start-1), c.times.dueBy(e.clock.ticks-start)
		if e.clock.ticks > clocks.playsUntil {
			due = min(due, 1)
		}
		for ; fired < due && len(w.Cues) < MostEvents; fired++ {
			w.Cues = append(w.Cues, Cue{e.rootID(), c.name, c.value, at})
		}
	}
}

// cuesPending reports whether a cue has yet to fire. That keeps an entity alive, since a cue must not
// depend on how many particles there were.
func (e *Entity) cuesPending() bool {
	list := e.Effect().cues.list
	for i := range list {
		c, clocks := &list[i], &e.emitters.control.cues
		if start := clocks.startedAt[c.start]; start >= 0 {
			next := c.times.dueBy(e.clock.ticks - start - 1)
			if next == 0 || next < c.times.cycles && start+c.times.tickOf(next) <= clocks.playsUntil {
				return true
			}
		}
	}
	return false
}

package sim

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
)

// A Timing says when one layer is active, in seconds from the start of its effect.
//
// The times are always finite. For a layer that never ends, they reach as far as it takes to be in
// full flow and to show one cycle.
type Timing struct {
	// Emits is false for a layer that has no births unless the game asks for them.
	Emits bool
	// FirstBirth and LastBirth bound the births, those that a parent causes included.
	FirstBirth, LastBirth float64
	// LastDeath bounds the particles' lives, and End their ribbons too.
	LastDeath, End float64
	// Loops says that births go on until the effect is stopped, and Endless that something stays
	// visible until then, as a lasting particle does too.
	Loops, Endless bool

	// Waits says that the times count from a trigger, which the layer or its parent starts on.
	Waits bool

	// Flows says that there are births other than the layer's own bursts.
	Flows bool
	// Length is that of the layer's own emission, or of one cycle of it, counted from its delay.
	Length float64
	// Bursts are the layer's own, in the file's order.
	Bursts []BurstTiming
}

// A BurstTiming is a burst that fires Cycles times, first at Time. With 0 it falls after the emission's end.
type BurstTiming struct {
	Time, Every float64
	Cycles      int
}

// Lengths gives the Duration of a used effect by its path.
type Lengths func(file string) (seconds float64, loops bool)

// Timings returns the timing of each layer. A layer that is not enabled gets the one that it would have.
func Timings(d *particle.Effect, used Lengths) []Timing { return timingsOf(d, used, true) }

func lengthsOf(used map[string]*Effect) Lengths {
	return func(file string) (seconds float64, loops bool) {
		if fx := used[file]; fx != nil {
			return fx.Duration()
		}
		return 0, false
	}
}

// lifeIn returns how long one of a layer's particles, or copies, can live, and whether it lasts until it is stopped.
func lifeIn(layer *particle.Layer, used Lengths) (seconds float64, lasting bool) {
	if layer.Use == "" {
		return layer.Animation.Duration.Max + tickSeconds, layer.Animation.Loop
	}
	seconds, lasting = used(layer.Use)
	if limit := layer.Spawn.Duration; lasting && limit != nil && playsOnce(layer) {
		return *limit + seconds, false
	}
	return seconds, lasting
}

func timingsOf(d *particle.Effect, used Lengths, withDisabled bool) []Timing {
	timings, untimed := make([]Timing, len(d.Layers)), make([]bool, len(d.Layers))
	latest := 0.0
	for _, i := range parentsFirst(d) {
		layer := &d.Layers[i]
		if !layer.Enabled && !withDisabled {
			continue
		}
		s := compileSchedule(layer)
		t := s.timing(&layer.Spawn)
		if parent := d.Parent(i); parent >= 0 {
			t.follow(&timings[parent], layer.Spawn.From.Event, d.Layers[parent].Animation.Duration.Min)
		}
		if t.Emits {
			life, lasting := lifeIn(layer, used)
			t.LastDeath, t.Endless = t.LastBirth+life, t.Loops || lasting
		}
		timings[i], untimed[i], latest = t, s.untimed, max(latest, t.LastDeath)
	}
	for i := range timings {
		t, layer := &timings[i], &d.Layers[i]
		t.End = t.LastDeath
		if layer.Trail.Enabled && (layer.Enabled || withDisabled) {
			// A ribbon with no timing of its own is drawn for as long as the other layers play.
			if untimed[i] {
				t.End = latest
			}
			t.End += layer.Trail.MaxPointAge
		}
	}
	return timings
}

// parentsFirst lists the layers so that each comes after its parent.
func parentsFirst(d *particle.Effect) []int {
	order, depths := make([]int, len(d.Layers)), make([]int, len(d.Layers))
	for i := range order {
		order[i] = i
		for at := d.Parent(i); at >= 0; at = d.Parent(at) {
			depths[i]++
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return depths[a] - depths[b] })
	return order
}

// timing covers the layer's own births.
func (s *schedule) timing(d *particle.Spawn) Timing {
	delay := float64(s.delay) * tickSeconds
	t := Timing{
		Emits: s.lastTick >= 0, Loops: s.lastTick == never, FirstBirth: delay, LastBirth: max(s.length(), delay),
		Waits: d.StartOn != "", Flows: s.rate != nil || s.perDistance > 0 || s.perPulse > 0,
	}
	if s.perPulse > 0 {
		t.Length = float64(d.LifeTime) * tickSeconds
	}
	firstBurst := math.Inf(1)
	for i, b := range d.Bursts {
		cycles := s.cyclesOf(&s.bursts[i])
		t.Bursts = append(t.Bursts, BurstTiming{delay + b.Time, b.Every, int(cycles)})
		t.Length = max(t.Length, b.Time+float64(b.Cycles-1)*b.Every)
		if cycles > 0 {
			firstBurst = min(firstBurst, float64(s.delay+s.bursts[i].tickOf(0))*tickSeconds)
		}
	}
	if !t.Flows && firstBurst <= t.LastBirth {
		t.FirstBirth = firstBurst
	}
	if d.Duration != nil {
		t.Length = *d.Duration
	}
	return t
}

// follow adds the births that an event of the parent's particles causes.
func (t *Timing) follow(parent *Timing, event particle.Event, shortestLife float64) {
	first, last, loops := parent.FirstBirth, parent.LastDeath, parent.Endless
	switch event {
	case particle.EventBirth:
		last, loops = parent.LastBirth, parent.Loops
	case particle.EventDeath:
		first = min(first+shortestLife, last)
	}
	t.Waits = t.Waits || parent.Waits && !t.Emits
	if t.Emits {
		first, last = min(first, t.FirstBirth), max(last, t.LastBirth)
	}
	t.FirstBirth, t.LastBirth = first, last
	t.Emits, t.Flows, t.Loops = true, true, t.Loops || loops
}

// Duration returns an upper bound on the seconds that the effect plays. For one that never ends by
// itself, it gives the time until it is in full flow and has run one cycle. What waits for a trigger counts
// as if that came at the start, but does not make the effect loop.
func (fx *Effect) Duration() (seconds float64, loops bool) {
	seconds = fx.cues.lastCue()
	for _, t := range fx.timings {
		seconds, loops = max(seconds, t.End), loops || t.Endless && !t.Waits
	}
	return seconds, loops
}

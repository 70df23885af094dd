package export

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Bounds on what is chosen for the user, in ticks.
const (
	shortestPeriod = 2 * ticksPerSecond
	usualPeriod    = 6 * ticksPerSecond // the longest, unless one of the effect's own cycles is longer
	longestWait    = 30 * ticksPerSecond
)

// naturalPeriod is the loop length, in ticks, that comes nearest to holding a whole number of each of
// the effect's rhythms. Of lengths that are about as good, it is the shortest.
func naturalPeriod(layers []*particle.Layer) int {
	beats := rhythms(layers)
	longest := float64(usualPeriod)
	for _, beat := range beats {
		longest = max(longest, min(beat, longestWait))
	}
	best, bestCost := 0, math.Inf(1)
	for period := shortestPeriod; period <= int(math.Ceil(longest)); period++ {
		cost := float64(period) / (20 * longest)
		for _, beat := range beats {
			cost += offBeat(period, beat)
		}
		if cost < bestCost {
			best, bestCost = period, cost
		}
	}
	return best
}

// offBeat is how far period is from a whole number of beats, in beats.
func offBeat(period int, beat float64) float64 {
	n := float64(period) / beat
	return math.Abs(n - max(1, math.Round(n)))
}

// rhythms lists the cycles, in ticks, that are slow enough for an eye to follow.
func rhythms(layers []*particle.Layer) []float64 {
	const fastest = 6
	var beats []float64
	for _, layer := range layers {
		if layer.Animation.Loop {
			beats = append(beats, lastingRhythms(&layer.Animation)...)
		}
		spawn := layer.Spawn
		if !spawn.Loops() {
			continue
		}
		beats = append(beats, cycleTicks(&spawn))
		if spawn.ParticlesPerSpawn > 0 {
			beats = append(beats, float64(spawn.Interval))
		}
		if spawn.Rate.Kind == particle.CurveConstant && spawn.Rate.Value.Max > 0 {
			beats = append(beats, ticksPerSecond/spawn.Rate.Value.Max)
		}
	}
	return slices.DeleteFunc(beats, func(beat float64) bool { return beat < fastest })
}

// lastingRhythms lists the cycles that all of a layer's lasting particles share. A slow turn is left out,
// as it would make the loop very long.
func lastingRhythms(a *particle.Animation) (beats []float64) {
	if a.Duration.Min == a.Duration.Max {
		beats = append(beats, a.Duration.Min*ticksPerSecond)
	}
	for _, speed := range []*particle.Range{&a.Spin, a.Position.AngularSpeed} {
		if speed != nil && speed.Min == speed.Max {
			if turn := 2 * math.Pi / math.Abs(speed.Min) * ticksPerSecond; turn < usualPeriod+1 {
				beats = append(beats, turn)
			}
		}
	}
	return beats
}

func cycleTicks(spawn *particle.Spawn) float64 {
	if spawn.Duration == nil {
		return 1
	}
	return float64(max(1, toTicks(*spawn.Duration)))
}

// repeater makes an endless effect repeat exactly. Each period a new copy of it, with the same seed, emits
// for one period and drains. Every particle then has a twin one period later, so the last frame leads
// into the first with no blending.
//
// Some layers cannot be cut up so. The stage's main entity plays those, and a cross-fade hides their seam.
type repeater struct {
	period int
	warmUp int    // ticks for which a copy emits nothing, so that prewarm and delays are behind it
	layers []bool // which layers the copies show
	ready  int    // the tick from which the repeated layers repeat
}

// periodCopy is one of a repeater's copies.
type periodCopy struct {
	entity      runtime.Entity
	open, close int // the ticks between which it emits
}

func (r *repeater) start(s *stage, tick int) periodCopy {
	x, y := s.job.route.position(float64(tick))
	e := s.world.Spawn(s.job.fx, x, y)
	e.SetSeed(s.job.Seed)
	e.SetEmission(0)
	s.job.Script.Apply(e, 0) // a loop's script is steady
	e.SetKeep(false)
	for layer, repeated := range r.layers {
		e.SetLayerHidden(layer, !repeated)
	}
	return periodCopy{e, tick + r.warmUp, tick + r.warmUp + r.period}
}

func (r periodCopy) gate(tick int) {
	switch tick {
	case r.open:
		// Just under 1, so that a birth due as the period ends is left to the next copy, which starts with one.
		r.entity.SetEmission(0.9999)
	case r.close:
		r.entity.Stop()
	}
}

// planRepeat plays one copy to see which layers can be repeated. It returns nil if none can.
func (j *job) planRepeat() (*repeater, error) {
	e := j.fx.Description()
	r := &repeater{period: j.period, warmUp: 1, layers: make([]bool, len(e.Layers))}
	for _, layer := range e.Layers {
		r.warmUp = max(r.warmUp, 1+min(toTicks(layer.Spawn.Delay), longestWait))
	}
	peaks, err := j.trialRun(r)
	if peaks == nil {
		return nil, err
	}
	// Children are born from their parents' particles, so a family is repeated whole or not at all.
	excluded := make([]bool, len(e.Layers))
	for i := range e.Layers {
		layer := &e.Layers[i]
		overCap := float64(peaks[i]) > 1.15*float64(layer.Spawn.MaxParticles) // each copy has a cap of its own
		if layer.Enabled && (overCap || isContinuous(layer) || drivenByTime(e.Drive) || (e.Parent(i) < 0 && (peaks[i] == 0 || !r.fits(&layer.Spawn)))) {
			excluded[ancestor(e, i)] = true
		}
	}
	for i, layer := range e.Layers {
		r.layers[i] = layer.Enabled && !excluded[ancestor(e, i)]
	}
	if !slices.Contains(r.layers, true) {
		return nil, nil
	}
	return r, nil
}

// trialRun sets r.ready and returns the most particles that each layer would have in all copies together.
// It returns nil if a copy takes too long to drain.
func (j *job) trialRun(r *repeater) (peaks []int, err error) {
	const sampleEvery = 4
	s := j.emptyStage()
	s.copies = []periodCopy{r.start(s, 0)}
	entity := s.copies[0].entity
	type slot struct{ layer, phase int }
	counts := map[slot]int{}
	peaks = make([]int, len(r.layers))
	var particles []runtime.Particle
	for tick, limit := 1, r.warmUp+r.period+longestWait; tick <= limit; tick++ {
		s.step(float64(tick))
		if !entity.Alive() || entity.Finished() {
			r.ready = max(0, tick-r.period)
			return peaks, nil
		}
		if phase := tick % r.period; phase%sampleEvery == 0 {
			particles = entity.AppendParticles(particles[:0])
			for layer, n := range countByLayer(particles, len(peaks)) {
				counts[slot{layer, phase}] += n
				peaks[layer] = max(peaks[layer], counts[slot{layer, phase}])
			}
		}
		if err := j.report(tryingLoop.at(float64(tick) / float64(limit))); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func countByLayer(particles []runtime.Particle, layers int) []int {
	counts := make([]int, layers)
	for _, p := range particles {
		counts[p.Layer]++
	}
	return counts
}

// fits reports whether a period holds a fair sample of an endless emission.
func (r *repeater) fits(spawn *particle.Spawn) bool {
	steady := len(spawn.Bursts) == 0 && (spawn.Rate.Kind == particle.CurveAbsent || spawn.Rate.Kind == particle.CurveConstant)
	return spawn.Loops() && (steady || (spawn.Duration != nil && offBeat(r.period, cycleTicks(spawn)) < 0.02))
}

// isContinuous reports whether a layer would show a break where one copy hands over to the next.
func isContinuous(layer *particle.Layer) bool {
	flow := layer.Animation.Position.Flow
	return layer.Animation.Loop || hasEmitterTrail(layer) || (flow != nil && flow.Coherent) ||
		layer.Use != "" || layer.Field != nil || drivenByTime(layer.Drive) || layer.Spawn.StartOn != ""
}

func drivenByTime(d *particle.Drive) bool {
	if d == nil {
		return false
	}
	channels := []*particle.Channel{d.Emission, d.Lifetime, d.Speed, d.Spread, d.X, d.Y, d.Angle, d.Gravity, d.Size, d.Alpha, d.Hue, d.Saturation, d.Erode}
	byTime := func(c *particle.Channel) bool { return c != nil && c.By == particle.InputTime }
	return slices.ContainsFunc(channels, byTime) || (d.Color != nil && d.Color.By == particle.InputTime)
}

func ancestor(e *particle.Effect, layer int) int {
	for e.Parent(layer) >= 0 {
		layer = e.Parent(layer)
	}
	return layer
}

// exact reports whether the repeater alone makes the whole picture repeat.
func (r *repeater) exact(e *particle.Effect) bool {
	if r == nil || e.Render.GlitchIntensity > 0 {
		return false
	}
	for i, layer := range e.Layers {
		if layer.Enabled && !r.layers[i] && e.Layers[ancestor(e, i)].Spawn.StartOn == "" {
			return false
		}
	}
	return true
}

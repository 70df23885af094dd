// Package bench measures what effects cost, beside the least that Ebitengine charges for as many quads.
// Everything in it must run inside a game loop.
package bench

import (
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

// The size of the image that everything is drawn on.
const width, height = 1280, 720

// A Load is an effect at play.
type Load struct {
	Effect *runtime.Effect
	Path   runtime.Path
	// Entities are kept playing, and EachTick more are started in every tick.
	Entities, EachTick int
}

// A Cost is the median of one frame's times.
type Cost struct {
	// CPU is the time of the calls on the calling goroutine.
	CPU time.Duration
	// Frame adds the wait for the graphics card, found by reading a pixel back.
	Frame time.Duration
}

// A Result is what a load cost, and what the floor did in the same run.
type Result struct {
	Particles, DrawCalls, Bytes int
	Cost, Floor                 Cost
	// Update is the part of Cost.CPU before Draw.
	Update time.Duration
}

// Ratio is the load's CPU time over the floor's.
func (r Result) Ratio() float64 { return float64(r.Cost.CPU) / float64(max(r.Floor.CPU, 1)) }

// PerParticle is the load's CPU time for each live particle, in nanoseconds.
func (r Result) PerParticle() float64 { return float64(r.Cost.CPU) / float64(max(r.Particles, 1)) }

// Frames in which buffers grow and shaders compile are not counted.
const (
	warmFrames             = 3
	leastFrames, allFrames = 9, 61
)

// Measure plays the loads in turn with their floors, frame by frame, so that whatever else the
// machine does falls on all alike. It takes about as long as it is given, or less.
func Measure(patience time.Duration, loads ...Load) []Result {
	screen := ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
	defer screen.Deallocate()
	floor, players := newFloor(), make([]*player, len(loads))
	for i, load := range loads {
		players[i] = newPlayer(load)
	}
	start := time.Now()
	for frame := -warmFrames; frame < leastFrames || frame < allFrames && time.Since(start) < patience; frame++ {
		for _, p := range players {
			p.playFrame(screen, floor, frame >= 0)
		}
	}
	results := make([]Result, len(loads))
	for i, p := range players {
		results[i] = p.result()
	}
	return results
}

type player struct {
	Load
	world   *runtime.World
	random  *rand.Rand
	samples []Result
}

func newPlayer(load Load) *player {
	p := &player{Load: load, world: runtime.NewWorld(&runtime.Options{Path: load.Path, Seed: 1}), random: rand.New(rand.NewPCG(1, 1))}
	if load.Entities == 1 {
		p.world.Spawn(load.Effect, width/2, height/2)
	} else {
		p.scatter(load.Entities)
	}
	seconds, loops := load.Effect.Duration()
	if !loops && load.EachTick == 0 {
		seconds = 0
	}
	for range int(min(seconds, 30)*60) + 10 {
		p.update()
	}
	return p
}

func (p *player) scatter(n int) {
	for range n {
		p.world.Spawn(p.Effect, width*(0.1+0.8*p.random.Float64()), height*(0.15+0.7*p.random.Float64()))
	}
}

func (p *player) update() {
	p.scatter(p.EachTick + min(len(p.world.Finished()), p.Entities))
	p.world.Advance(1.0 / 60)
}

func (p *player) playFrame(screen *ebiten.Image, floor *floor, counts bool) {
	var sample Result
	sample.Cost = timed(screen, func() {
		start := now()
		p.update()
		sample.Update = now() - start
		p.world.Draw(screen, nil)
	})
	stats := p.world.Stats()
	sample.Particles, sample.DrawCalls, sample.Bytes = stats.Particles, stats.DrawCalls, stats.Bytes
	sample.Floor = timed(screen, func() { floor.draw(screen, stats.Particles) })
	if counts {
		p.samples = append(p.samples, sample)
	}
}

func timed(screen *ebiten.Image, frame func()) (cost Cost) {
	screen.Clear()
	start := now()
	frame()
	cost.CPU = now() - start
	var pixel [4]byte
	screen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).ReadPixels(pixel[:])
	cost.Frame = now() - start
	return cost
}

func (p *player) result() Result {
	last := p.samples[len(p.samples)-1]
	return Result{
		Particles: median(p.samples, func(r Result) int { return r.Particles }), DrawCalls: last.DrawCalls, Bytes: last.Bytes,
		Cost:   medianCost(p.samples, func(r Result) Cost { return r.Cost }),
		Floor:  medianCost(p.samples, func(r Result) Cost { return r.Floor }),
		Update: median(p.samples, func(r Result) time.Duration { return r.Update }),
	}
}

func medianCost(samples []Result, of func(Result) Cost) Cost {
	return Cost{
		median(samples, func(r Result) time.Duration { return of(r).CPU }),
		median(samples, func(r Result) time.Duration { return of(r).Frame }),
	}
}

func median[T int | time.Duration](samples []Result, of func(Result) T) T {
	values := make([]T, len(samples))
	for i, sample := range samples {
		values[i] = of(sample)
	}
	slices.Sort(values)
	return values[len(values)/2]
}

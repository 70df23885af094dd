// Package bench measures what effects cost, beside the least that Ebitengine charges for as many quads.
// Everything in it must run inside a game loop.
package bench

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// The size of the image that a game is drawn on, unless it asks for another.
const Width, Height = 1280, 720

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

// Measure is MeasureGames for loads.
func Measure(patience time.Duration, loads ...Load) []Result {
	games := make([]Game, len(loads))
	for i, load := range loads {
		games[i] = load.Game()
	}
	return MeasureGames(patience, games...)
}

// MeasureGames plays the games in turn with their floors, frame by frame, so that whatever else the
// machine does falls on all alike. It takes about as long as it is given, or less.
func MeasureGames(patience time.Duration, games ...Game) []Result {
	floor, players := newFloor(), make([]*player, len(games))
	for i, game := range games {
		size := cmp.Or(game.Size, image.Pt(Width, Height))
		players[i] = &player{Game: game, screen: ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})}
		defer players[i].screen.Deallocate()
	}
	start := time.Now()
	for frame := -warmFrames; frame < leastFrames || frame < allFrames && time.Since(start) < patience; frame++ {
		for _, p := range players {
			p.playFrame(floor, frame >= 0)
		}
	}
	results := make([]Result, len(games))
	for i, p := range players {
		results[i] = p.result()
	}
	return results
}

type player struct {
	Game
	screen  *ebiten.Image
	samples []Result
}

func (p *player) playFrame(floor *floor, counts bool) {
	var sample Result
	sample.Cost = timed(p.screen, func() {
		start := now()
		p.update()
		sample.Update = now() - start
		p.draw(p.screen)
	})
	stats := p.World.Stats()
	sample.Particles, sample.DrawCalls, sample.Bytes = stats.Particles, stats.DrawCalls, stats.Bytes
	if p.Count != nil {
		sample.Particles = p.Count(stats)
	}
	sample.Floor = timed(p.screen, func() { floor.draw(p.screen, sample.Particles) })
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

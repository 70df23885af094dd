package bench

import (
	"image"
	"math/rand/v2"

	"github.com/chirashi-fx/chirashi/internal/tools/script"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

// A Game is a world, and how it is played and drawn. Only World must be set.
type Game struct {
	World *runtime.World
	// Steer is called before each tick.
	Steer func()
	// Draw replaces a plain World.Draw.
	Draw func(screen *ebiten.Image)
	// Count gives the number of quads in the floor, in place of the live particles.
	Count func(runtime.Stats) int
	Size  image.Point
}

// Play runs ticks without drawing them, to bring a game into full flow.
func (g Game) Play(ticks int) Game {
	for range ticks {
		g.update()
	}
	return g
}

func (g Game) update() {
	if g.Steer != nil {
		g.Steer()
	}
	g.World.Advance(1.0 / 60)
}

func (g Game) draw(screen *ebiten.Image) {
	if g.Draw != nil {
		g.Draw(screen)
	} else {
		g.World.Draw(screen, nil)
	}
}

// A Load is one effect at play.
type Load struct {
	Effect *runtime.Effect
	Path   runtime.Path
	// Entities are kept playing, and EachTick more are started in every tick.
	Entities, EachTick int
	// Script is played on each entity from its own start.
	Script script.Script
}

// Game returns the load in full flow.
func (l Load) Game() Game {
	world, random := runtime.NewWorld(&runtime.Options{Path: l.Path, Seed: 1}), rand.New(rand.NewPCG(1, 1))
	scripted := script.Group{Script: l.Script}
	spawn := func(x, y float64) { scripted.Add(world.Spawn(l.Effect, x, y)) }
	scatter := func(n int) {
		for range n {
			spawn(Width*(0.1+0.8*random.Float64()), Height*(0.15+0.7*random.Float64()))
		}
	}
	if l.Entities == 1 {
		spawn(Width/2, Height/2)
	} else {
		scatter(l.Entities)
	}
	seconds, loops := l.Effect.Duration()
	if !loops && l.EachTick == 0 && l.Script.Steady() {
		seconds = 0
	}
	steer := func() {
		if l.Script.Steady() { // otherwise an entity that has finished may be waiting for a trigger
			scatter(min(len(world.Finished()), l.Entities))
		}
		scatter(l.EachTick)
		scripted.Step()
	}
	return Game{World: world, Steer: steer}.Play(min(l.Script.End()+int(seconds*60), 30*60) + 10)
}

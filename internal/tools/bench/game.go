package bench

import (
	"image"
	"math/rand/v2"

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
}

// Game returns the load in full flow.
func (l Load) Game() Game {
	world, random := runtime.NewWorld(&runtime.Options{Path: l.Path, Seed: 1}), rand.New(rand.NewPCG(1, 1))
	scatter := func(n int) {
		for range n {
			world.Spawn(l.Effect, Width*(0.1+0.8*random.Float64()), Height*(0.15+0.7*random.Float64()))
		}
	}
	if l.Entities == 1 {
		world.Spawn(l.Effect, Width/2, Height/2)
	} else {
		scatter(l.Entities)
	}
	seconds, loops := l.Effect.Duration()
	if !loops && l.EachTick == 0 {
		seconds = 0
	}
	game := Game{World: world, Steer: func() { scatter(l.EachTick + min(len(world.Finished()), l.Entities)) }}
	return game.Play(int(min(seconds, 30)*60) + 10)
}

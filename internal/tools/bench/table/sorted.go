package main

import (
	"fmt"
	"io/fs"
	"math/rand/v2"

	"github.com/chirashi-fx/chirashi/internal/tools/bench"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

func init() { games["groups"], games["torches"] = measureGroups, measureTorches }

func measureGroups() []comparison {
	fx := must(runtime.Parse(nil, "spark", []byte("spawn: { rate: 10 }\nanimation: { position: { type: polar, angle: [0, 6], speed: 20 } }")))
	r := bench.MeasureGames(patience, oneByOne(sorted(fx, 4000)), oneByOne(sorted(fx, 400)))
	return []comparison{{what: "4,000 entities, each drawn alone in its own group: `Update` + `Draw`, over 400", time: r[0].Cost.CPU, over: r[1].Cost.CPU, most: 14}}
}

func measureTorches() []comparison {
	text := must(fs.ReadFile(releasedPresets, "campfire.yaml"))
	plain := must(runtime.Parse(releasedPresets, "campfire.yaml", text))
	glowing := must(runtime.Parse(releasedPresets, "campfire.yaml", append(text, "\nrender: { bloom: {} }"...)))
	r := bench.MeasureGames(patience, sorted(glowing, 30), oneByOne(sorted(glowing, 30)), sorted(plain, 30))
	row := func(how string, with bench.Result) comparison {
		what := "Thirty sorted torches with bloom, " + how + ": whole frame, over the same without"
		return comparison{what: what, time: with.Cost.Frame, over: r[2].Cost.Frame, note: fmt.Sprintf("%d draw calls, and %d", with.DrawCalls, r[2].DrawCalls)}
	}
	return []comparison{row("in one `Draw`", r[0]), row("each in its own", r[1])}
}

// sorted scatters entities, each in a group of its own.
func sorted(fx *runtime.Effect, count int) bench.Game {
	world, random := runtime.NewWorld(&runtime.Options{Seed: 1}), rand.New(rand.NewPCG(1, 1))
	for group := range count {
		world.Spawn(fx, bench.Width*random.Float64(), bench.Height*(float64(group)+0.5)/float64(count)).SetGroup(group)
	}
	return bench.Game{World: world}.Play(90)
}

// oneByOne draws each group in a call of its own, as a game does that draws characters between them.
func oneByOne(game bench.Game) bench.Game {
	groups, options := game.World.Stats().Entities, &runtime.DrawOptions{Groups: []int{0}}
	game.Draw = func(screen *ebiten.Image) {
		for group := range groups {
			options.Groups[0] = group
			game.World.Draw(screen, options)
		}
	}
	return game
}

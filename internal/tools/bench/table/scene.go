package main

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"regexp"

	"github.com/chirashi-fx/chirashi/internal/tools/bench"
	"github.com/chirashi-fx/chirashi/runtime"
)

func init() { games["scene"] = measureScene }

// The scene plays the presets of the first release, so that its figures stay comparable.
const release = "internal/dev/released/testdata/37d095d/"

var releasedPresets = os.DirFS(release + "effects")

func releasedNames() []string {
	return regexp.MustCompile(`(?m)^[\w-]+\.yaml$`).FindAllString(string(must(os.ReadFile(release+"presets.txt"))), -1)
}

var renderKey = regexp.MustCompile(`(?m)^render:.*$`)

func measureScene() []comparison {
	r := bench.MeasureGames(2*patience, scene(true), scene(false))
	return []comparison{
		{"The scene: whole frame, over the same files without `render`", r[0].Cost.Frame, r[1].Cost.Frame, 2, fmt.Sprintf("%d draw calls, and %d", r[0].DrawCalls, r[1].DrawCalls)},
		{"The scene: `Update` + `Draw`, over the floor", r[0].Cost.CPU, r[0].Floor.CPU, 3, fmt.Sprintf("%d particles and ribbon points", r[0].Particles)},
	}
}

// scene spreads two entities of each preset over the screen, and restarts those that finish.
func scene(passes bool) bench.Game {
	world, random := runtime.NewWorld(&runtime.Options{Seed: 1}), rand.New(rand.NewPCG(1, 1))
	for _, name := range releasedNames() {
		text := must(fs.ReadFile(releasedPresets, name))
		if !passes {
			text = renderKey.ReplaceAll(text, nil)
		}
		fx := must(runtime.Parse(releasedPresets, name, text))
		for range 2 {
			e := world.Spawn(fx, bench.Width*(0.05+0.9*random.Float64()), bench.Height*(0.05+0.9*random.Float64()))
			e.SetScale(0.3, 0.3)
			e.SetKeep(true)
		}
	}
	return bench.Game{
		World: world,
		Steer: func() {
			for _, e := range world.Finished() {
				e.Restart()
			}
		},
		Count: func(s runtime.Stats) int { return s.Particles + s.TrailPoints },
	}.Play(300)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

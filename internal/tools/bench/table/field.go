package main

import (
	"fmt"
	"image"

	"github.com/chirashi-fx/chirashi/internal/tools/bench"
	"github.com/chirashi-fx/chirashi/runtime"
)

func init() { games["field"] = measureField }

func measureField() []comparison {
	r := bench.MeasureGames(2*patience, field(runtime.PathKage), field(runtime.PathVertex))
	return []comparison{
		{"A field of 1,000,000 at 1920×1080, Kage path: `Update` + `Draw`, over the floor", r[0].Cost.CPU, r[0].Floor.CPU, 0.01, fmt.Sprintf("%d draw calls", r[0].DrawCalls)},
		{"The same: whole frame, over the vertex path", r[0].Cost.Frame, r[1].Cost.Frame, 0.5, fmt.Sprintf("the vertex path takes %.0f ms of CPU", ms(r[1].Cost.CPU))},
	}
}

func field(path runtime.Path) bench.Game {
	fx, size := bench.Standard("field"), image.Pt(1920, 1080)
	world := runtime.NewWorld(&runtime.Options{Seed: 1})
	world.SetPath(path)
	world.Spawn(fx, 0, 0)
	inView := fx.Description().Layers[0].Field.Density * float64(size.X*size.Y) / (100 * 100)
	return bench.Game{World: world, Size: size, Count: func(runtime.Stats) int { return int(inView) }}
}

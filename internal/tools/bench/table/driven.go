package main

import (
	"fmt"

	"github.com/chirashi-fx/chirashi/internal/tools/bench"
	"github.com/chirashi-fx/chirashi/runtime"
)

func init() { games["driven"] = measureDriven }

func measureDriven() (rows []comparison) {
	for _, path := range []runtime.Path{runtime.PathVertex, runtime.PathKage} {
		r := bench.MeasureGames(patience, bench.Spread(1000, path, true), bench.Spread(1000, path, false))
		rows = append(rows, comparison{
			fmt.Sprintf("1,000 entities with four drives, %v path: `Update` + `Draw`, over the same undriven", path), r[0].Cost.CPU, r[1].Cost.CPU, bench.DrivenTarget,
			fmt.Sprintf("%d particles in %d draw call, and %d in %d", r[0].Particles, r[0].DrawCalls, r[1].Particles, r[1].DrawCalls),
		})
	}
	return rows
}

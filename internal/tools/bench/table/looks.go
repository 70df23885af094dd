package main

import (
	"fmt"

	"github.com/chirashi-fx/chirashi/internal/tools/bench"
)

func init() { games["looks"] = measureLooks }

func measureLooks() []comparison {
	r := bench.Measure(2*patience,
		bench.Load{Effect: bench.Standard("eroding", "material:", "# material:"), Entities: 1},
		bench.Load{Effect: bench.Standard("eroding"), Entities: 1},
		bench.Load{Effect: bench.Standard("bolt"), Entities: 500})
	plain, eroding, bolts := r[0].Cost, r[1].Cost, r[2].Cost
	return []comparison{
		{"10,000 eroding sprites: `Update` + `Draw`, over the same sprites plain", eroding.CPU, plain.CPU, 0, fmt.Sprintf("%d draw call", r[1].DrawCalls)},
		{"The same: whole frame", eroding.Frame, plain.Frame, 0, ""},
		{"500 bolts with three forks each: `Update` + `Draw`, over those 10,000 plain sprites", bolts.CPU, plain.CPU, 0, fmt.Sprintf("%d draw call", r[2].DrawCalls)},
		{"The same: whole frame", bolts.Frame, plain.Frame, 0, ""},
	}
}

package preview

import (
	"slices"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Extent returns the area that an effect covers for most of its life, with its origin.
func Extent(fx *runtime.Effect) ui.Rect {
	const moments, longest, budget = 16, 6.0, 3000
	seconds, _ := fx.Duration()
	seconds = min(max(seconds, 0.3), longest)
	world := Sample(fx, seconds/Tick, budget)
	entity := world.Spawn(fx, 0, 0)
	var reach [4][]float64 // left, up, right, down
	for range moments {
		world.Advance(seconds / moments)
		if minX, minY, maxX, maxY, ok := entity.Bounds(); ok {
			for side, v := range [4]float64{-minX, -minY, maxX, maxY} {
				reach[side] = append(reach[side], v)
			}
		}
	}
	usual := func(side int) float64 { // a few stray sparks do not count
		const least, empty = 10, 120
		slices.Sort(reach[side])
		if len(reach[side]) == 0 {
			return empty
		}
		return max(reach[side][len(reach[side])*3/4], least)
	}
	return ui.Rect{X: -usual(0), Y: -usual(1), W: usual(0) + usual(2), H: usual(1) + usual(3)}
}

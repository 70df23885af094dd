package bench

import (
	"fmt"
	"time"

	"github.com/chirashi-fx/chirashi/runtime"
)

// TilesTarget is the most that 20,000 tiles may cost, as a ratio to 200.
const TilesTarget = 3

const tileSide, tilesInFloor, floorHeight = 16, 200, 64

// Tiles returns the median time of an update in which 5,000 drops bounce on 200 tiles, and on 20,000.
// The tiles lie in floors of 200 with drops over all of them, so as many bounce in both. Ten
// more colliders move in each tick. It needs no display.
func Tiles() (few, many time.Duration) {
	worlds := []*runtime.World{tiledWorld(1), tiledWorld(100)}
	times, movers := make([][]Result, len(worlds)), make([]runtime.Collider, 10)
	const warm = 150
	for frame := range warm + allFrames {
		for i := range movers {
			movers[i] = runtime.Circle(float64(300*i+frame-1600), 10, 12)
		}
		for i, world := range worlds {
			start := now()
			world.SetColliders(movers...)
			world.Advance(1.0 / 60)
			times[i] = append(times[i], Result{Update: now() - start})
		}
	}
	update := func(r Result) time.Duration { return r.Update }
	return median(times[0][warm:], update), median(times[1][warm:], update)
}

func tiledWorld(floors int) *runtime.World {
	var tiles []runtime.Collider
	for i := range floors * tilesInFloor {
		x, y := (i%tilesInFloor-tilesInFloor/2)*tileSide, (i/tilesInFloor+1)*floorHeight-floors*floorHeight/2
		tiles = append(tiles, runtime.Rect(float64(x), float64(y), tileSide, tileSide))
	}
	world := runtime.NewWorld(&runtime.Options{Seed: 1})
	world.SetFixedColliders(tiles...)
	world.Spawn(Standard("drops", "height: 64", fmt.Sprint("height: ", floors*floorHeight)), 0, 0)
	return world
}

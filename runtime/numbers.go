package runtime

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// These keep a game's numbers where the simulation's products cannot overflow.
const (
	largestFactor = 1e4
	farthest      = 1e12
)

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func limited(x, low, high float64) float64 { return max(low, min(x, high)) }

func pointAt(x, y float64) (p geom.Point, ok bool) {
	if !finite(x) || !finite(y) {
		return geom.Point{}, false
	}
	return geom.Point{X: limited(x, -farthest, farthest), Y: limited(y, -farthest, farthest)}, true
}

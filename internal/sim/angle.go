package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

const fullTurn = 2 * math.Pi

func rotation(angle float32) geom.Mat {
	x := kernel.Direction(angle)
	return geom.Mat{X: x, Y: x.Turned()}
}

// wrapAngle brings an angle within half a turn of 0, before float32 loses its fine part.
func wrapAngle(angle float64) float32 { return float32(wrap(angle, fullTurn)) }

func wrap(x, period float64) float64 {
	turns := float64(x * (1 / period))
	return float64((turns - math.RoundToEven(turns)) * period)
}

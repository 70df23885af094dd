package sim

import "math"

const (
	fullTurn    = 2 * math.Pi
	compassSize = 256
	// Adding rounder to a float32 below 2^22 rounds it to a whole number, held in the sum's low bits.
	rounder = 3 << 22
)

var compass = func() (points [compassSize]Vec) {
	for i := range compassSize / 4 {
		sin, cos := math.Sincos(fullTurn * float64(i) / compassSize)
		point := Vec{float32(cos), float32(sin)}
		for quarter := range 4 {
			points[i+quarter*compassSize/4] = point
			point = point.Turned()
		}
	}
	return points
}()

// direction returns (cos angle, sin angle), within 1e-6 for angles of a few turns, and alike on
// every platform. It turns the nearest compass point by the small angle that is left.
func direction(angle float32) Vec {
	if !(angle < 1e4 && angle > -1e4) {
		angle = wrapAngle(float64(angle))
	}
	steps := float32(angle * (compassSize / fullTurn))
	nearest := steps + rounder
	rest := float32((steps - (nearest - rounder)) * (fullTurn / compassSize))
	point := compass[uint8(math.Float32bits(nearest))]
	cos := 1 - float32(float32(rest*rest)*0.5)
	return Vec{float32(point.X*cos) - float32(point.Y*rest), float32(point.Y*cos) + float32(point.X*rest)}
}

// wrapAngle brings an angle within half a turn of 0, before float32 loses its fine part.
func wrapAngle(angle float64) float32 {
	return float32(wrap(angle, fullTurn))
}

func wrap(x, period float64) float64 {
	turns := x * (1 / period)
	return float64((turns - math.RoundToEven(turns)) * period)
}

package kernel

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

const (
	compassSize    = 256
	stepsPerRadian = compassSize / (2 * math.Pi)
	// widestAngle is where float32 has no fraction of a step left. Wider angles count as this one.
	widestAngle = 1e5
)

var compass = func() (points [compassSize]geom.Vec) {
	for i := range compassSize / 4 {
		sin, cos := math.Sincos(float64(i) / stepsPerRadian)
		point := geom.Vec{X: float32(cos), Y: float32(sin)}
		for quarter := range 4 {
			points[i+quarter*compassSize/4] = point
			point = point.Turned()
		}
	}
	return points
}()

// Direction returns (cos angle, sin angle), within 2e-6 for angles of a few turns, and alike on
// every platform. It turns the nearest compass point by the small angle that is left.
func Direction(angle float32) geom.Vec {
	steps := float32(geom.Clamp(angle, -widestAngle, widestAngle) * stepsPerRadian)
	nearest := steps + rounder
	rest := float32((steps - (nearest - rounder)) * (1 / stepsPerRadian))
	point := compass[uint8(math.Float32bits(nearest))]
	cos := 1 - float32(float32(rest*rest)*0.5)
	return geom.Vec{X: float32(point.X*cos) - float32(point.Y*rest), Y: float32(point.Y*cos) + float32(point.X*rest)}
}

// Turn fills Axes from Rotation, ScaleX and ScaleY, for n sprites of a size.
func (c *Columns) Turn(size geom.Vec, n int) {
	if hasVectors {
		turnAVX2(c, &compass, size.X, size.Y, n)
		return
	}
	for i := range c.Rotation[:n] {
		along := Direction(c.Rotation[i])
		c.SetAxes(i, geom.Mat{X: along.Times(c.ScaleX[i] * size.X), Y: along.Turned().Times(c.ScaleY[i] * size.Y)})
	}
}

// At returns the place of particle i.
func (c *Columns) At(i int) geom.Vec { return geom.Vec{X: c.X[uint8(i)], Y: c.Y[uint8(i)]} }

// AxesAt returns the axes of sprite i.
func (c *Columns) AxesAt(i int) geom.Mat {
	j := uint8(i)
	return geom.Mat{X: geom.Vec{X: c.Axes[0][j], Y: c.Axes[1][j]}, Y: geom.Vec{X: c.Axes[2][j], Y: c.Axes[3][j]}}
}

// SetAxes sets the axes of sprite i.
func (c *Columns) SetAxes(i int, m geom.Mat) {
	j := uint8(i)
	c.Axes[0][j], c.Axes[1][j], c.Axes[2][j], c.Axes[3][j] = m.X.X, m.X.Y, m.Y.X, m.Y.Y
}

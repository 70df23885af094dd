package sim

import "github.com/chirashi-fx/chirashi/particle"

// Ramp returns evenly spaced colours of a gradient, from 0 to 1. An absent one is white.
func Ramp(d particle.Gradient, count int) []RGB {
	gradient, colors := compileGradient(d, randomsColor), make([]RGB, count)
	for i := range colors {
		colors[i] = gradient.at(float32(i)/float32(count-1), 0)
	}
	return colors
}

package inspector

import (
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/particle"
)

func constant(v particle.Range) particle.Curve {
	return particle.Curve{Kind: particle.CurveConstant, Value: v}
}

// sample returns the value of a curve for a particle in the middle of its ranges.
func sample(c particle.Curve, at float64) float64 { return curve.Func(c, mid)(at) }

func average(c particle.Color) particle.RGB { return curve.MixRGB(c.Min, c.Max, 0.5) }

// plain returns the nearest single colour that can be written in hex.
func plain(c particle.RGB) particle.Color {
	c = panel.FromScreen(panel.ToScreen(c))
	return particle.Color{Min: c, Max: c}
}

package inspector

import (
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/literal"
	"github.com/chirashi-fx/chirashi/particle"
)

func constant(v particle.Range) particle.Curve {
	return particle.Curve{Kind: particle.CurveConstant, Value: v}
}

// sample returns the value of a curve for a particle in the middle of its ranges.
func sample(c particle.Curve, at float64) float64 { return curve.Func(c, mid)(at) }

// sampleColor returns the middle of the colours that particles have at a fraction of life.
func sampleColor(g particle.Gradient, at float64) particle.RGB {
	switch g.Kind {
	case particle.GradientConstant:
		return mix(g.Value.Min, g.Value.Max, at) // a random colour shows as all that it can be
	case particle.GradientTween:
		return mix(average(g.Start), average(g.End), g.Easing.Func()(at))
	case particle.GradientKeys:
		if keys := g.Keys; len(keys) > 0 {
			from, to, share := curve.Segment(len(keys), func(i int) float64 { return keys[i].At }, at)
			return mix(average(keys[from].Value), average(keys[to].Value), keys[to].Easing.Func()(share))
		}
	case particle.GradientPalette:
		if n := len(g.Palette); n > 0 {
			return average(g.Palette[min(int(at*float64(n)), n-1)])
		}
	}
	return particle.RGB{R: 1, G: 1, B: 1}
}

// Tint returns a colour that stands for a layer.
func Tint(layer *particle.Layer) ui.Color { return toScreen(sampleColor(layer.Animation.Color, 0.35)) }

func average(c particle.Color) particle.RGB { return mix(c.Min, c.Max, 0.5) }

func mix(a, b particle.RGB, t float64) particle.RGB {
	return particle.RGB{R: curve.Mix(a.R, b.R, t), G: curve.Mix(a.G, b.G, t), B: curve.Mix(a.B, b.B, t)}
}

func toScreen(c particle.RGB) ui.Color {
	return ui.Color{R: literal.Level(c.R), G: literal.Level(c.G), B: literal.Level(c.B), A: 255}
}

func fromScreen(c ui.Color) particle.RGB {
	return particle.RGB{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}
}

// plain returns the nearest single colour that can be written in hex.
func plain(c particle.RGB) particle.Color {
	c = fromScreen(toScreen(c))
	return particle.Color{Min: c, Max: c}
}

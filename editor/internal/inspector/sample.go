package inspector

import (
	"math"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

func low(r particle.Range) float64  { return r.Min }
func high(r particle.Range) float64 { return r.Max }

func constant(v particle.Range) particle.Curve {
	return particle.Curve{Kind: particle.CurveConstant, Value: v}
}

// sample returns a curve's value for drawing it, with pick standing in for a particle's draws.
// For a sequence, at is a share of all its steps' time.
func sample(c particle.Curve, at float64, pick func(particle.Range) float64) float64 {
	switch c.Kind {
	case particle.CurveTween:
		return lerp(pick(c.Start), pick(c.End), c.Easing.Func()(at))
	case particle.CurveKeys:
		a, b, t := bracket(c.Keys, at, func(k particle.CurveKey) (float64, particle.Easing) { return k.At, k.Easing })
		return lerp(a.Value, b.Value, t)
	case particle.CurveSequence:
		return sampleSteps(c.Steps, at, pick)
	}
	return pick(c.Value)
}

func sampleSteps(steps []particle.Step, at float64, pick func(particle.Range) float64) (v float64) {
	var total float64
	for _, step := range steps {
		total += step.Duration
	}
	left := at * total
	for _, step := range steps {
		if left < step.Duration {
			return lerp(pick(step.From), pick(step.To), step.Easing.Func()(left/step.Duration))
		}
		left, v = left-step.Duration, pick(step.To)
	}
	return v
}

// bracket returns the keys on either side of at, and the eased progress from one to the other.
func bracket[K any](keys []K, at float64, read func(K) (float64, particle.Easing)) (a, b K, t float64) {
	for i, key := range keys {
		to, easing := read(key)
		if at < to && i > 0 {
			from, _ := read(a)
			return a, key, easing.Func()((at - from) / (to - from))
		}
		if a = key; at < to {
			break
		}
	}
	return a, a, 0
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

// sampleColor returns the middle of the colours that particles have at a fraction of life.
func sampleColor(g particle.Gradient, at float64) particle.RGB {
	switch g.Kind {
	case particle.GradientConstant:
		return mix(g.Value.Min, g.Value.Max, at) // a random colour shows as all that it can be
	case particle.GradientTween:
		return mix(average(g.Start), average(g.End), g.Easing.Func()(at))
	case particle.GradientKeys:
		a, b, t := bracket(g.Keys, at, func(k particle.ColorKey) (float64, particle.Easing) { return k.At, k.Easing })
		return mix(average(a.Value), average(b.Value), t)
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
	return particle.RGB{R: lerp(a.R, b.R, t), G: lerp(a.G, b.G, t), B: lerp(a.B, b.B, t)}
}

func toScreen(c particle.RGB) ui.Color {
	level := func(v float64) uint8 { return uint8(math.Round(255 * min(max(v, 0), 1))) }
	return ui.Color{R: level(c.R), G: level(c.G), B: level(c.B), A: 255}
}

func fromScreen(c ui.Color) particle.RGB {
	return particle.RGB{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}
}

// plain returns the nearest single colour that can be written in hex.
func plain(c particle.RGB) particle.Color {
	c = fromScreen(toScreen(c))
	return particle.Color{Min: c, Max: c}
}

// Package curve says what a curve's or a gradient's description amounts to at a moment. The simulation bakes its
// tables from it and the editor draws its graphs from it, so a graph cannot differ from what plays.
package curve

import (
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/particle/ease"
)

// A Pick stands in for a particle's random number: it chooses one value of a range.
type Pick func(particle.Range) float64

// Low picks the least value of a range.
func Low(r particle.Range) float64 { return r.Min }

// High picks the greatest value of a range.
func High(r particle.Range) float64 { return r.Max }

// Func returns a curve's shape from 0 to 1, without its vary, repeat and phase. For a sequence, 1 is the end of its
// last step.
func Func(c particle.Curve, pick Pick) func(t float64) float64 {
	switch {
	case c.Kind == particle.CurveTween:
		start, end, easing := pick(c.Start), pick(c.End), c.Easing.Func()
		return func(t float64) float64 { return Mix(start, end, easing(t)) }
	case c.Kind == particle.CurveKeys && len(c.Keys) > 0:
		return keysFunc(c.Keys)
	case c.Kind == particle.CurveSequence && len(c.Steps) > 0:
		return stepsFunc(c.Steps, pick)
	}
	value := pick(c.Value)
	return func(float64) float64 { return value }
}

func keysFunc(keys []particle.CurveKey) func(float64) float64 {
	easings := make([]ease.Func, len(keys))
	for i, key := range keys {
		easings[i] = key.Easing.Func()
	}
	return func(t float64) float64 {
		from, to, share := Segment(len(keys), func(i int) float64 { return keys[i].At }, t)
		return Mix(keys[from].Value, keys[to].Value, easings[to](share))
	}
}

func stepsFunc(steps []particle.Step, pick Pick) func(float64) float64 {
	var total float64
	for _, step := range steps {
		total += step.Duration
	}
	return func(t float64) float64 {
		i, share := Step(len(steps), func(i int) float32 { return float32(steps[i].Duration) }, float32(t*total))
		return Mix(pick(steps[i].From), pick(steps[i].To), steps[i].Easing.Func()(float64(share)))
	}
}

// Mix goes a share of the way from a to b. The conversion keeps a compiler from fusing the product with the sum,
// which would change the last bit on some processors.
func Mix(a, b, share float64) float64 { return a + float64((b-a)*share) }

// Segment finds the keys on both sides of t among n keys in order, and how far t is between them.
// Before the first key and after the last, both are that key.
func Segment(n int, at func(key int) float64, t float64) (from, to int, share float64) {
	for to < n && at(to) <= t {
		to++
	}
	if to == 0 || to == n {
		end := max(to-1, 0)
		return end, end, 0
	}
	return to - 1, to, (t - at(to-1)) / (at(to) - at(to-1))
}

// Step finds which of n steps is under way at an age in seconds, and how far through it is. The last one holds.
func Step(n int, duration func(step int) float32, age float32) (step int, share float32) {
	// The margin lets a step that ends on a tick hand over on that tick, despite rounding.
	for ; step < n-1 && age >= duration(step)-1e-5; step++ {
		age -= duration(step)
	}
	if age >= duration(step) {
		return step, 1
	}
	return step, min(max(age/duration(step), 0), 1)
}

// Color returns the middle of the colours that particles have at t, from 0 to 1. For a gradient that does not change
// over life, t runs over the colours that a particle can get.
func Color(g particle.Gradient, t float64) particle.RGB {
	middle := func(c particle.Color) particle.RGB { return MixRGB(c.Min, c.Max, 0.5) }
	switch n := len(g.Palette); {
	case g.Kind == particle.GradientConstant:
		return MixRGB(g.Value.Min, g.Value.Max, t)
	case g.Kind == particle.GradientTween:
		return MixRGB(middle(g.Start), middle(g.End), g.Easing.Func()(t))
	case g.Kind == particle.GradientKeys && len(g.Keys) > 0:
		from, to, share := Segment(len(g.Keys), func(i int) float64 { return g.Keys[i].At }, t)
		return MixRGB(middle(g.Keys[from].Value), middle(g.Keys[to].Value), g.Keys[to].Easing.Func()(share))
	case g.Kind == particle.GradientPalette && n > 0:
		return middle(g.Palette[min(int(t*float64(n)), n-1)])
	}
	return particle.RGB{R: 1, G: 1, B: 1}
}

// MixRGB is Mix for each channel.
func MixRGB(a, b particle.RGB, share float64) particle.RGB {
	return particle.RGB{R: Mix(a.R, b.R, share), G: Mix(a.G, b.G, share), B: Mix(a.B, b.B, share)}
}

// Map returns a curve with f of each of c's values. f must keep their order.
func Map(c particle.Curve, f func(float64) float64) particle.Curve {
	span := func(r particle.Range) particle.Range { return particle.Range{Min: f(r.Min), Max: f(r.Max)} }
	switch c.Kind {
	case particle.CurveConstant:
		c.Value = span(c.Value)
	case particle.CurveTween:
		c.Start, c.End = span(c.Start), span(c.End)
	}
	c.Keys, c.Steps = slices.Clone(c.Keys), slices.Clone(c.Steps)
	for i := range c.Keys {
		c.Keys[i].Value = f(c.Keys[i].Value)
	}
	for i := range c.Steps {
		c.Steps[i].From, c.Steps[i].To = span(c.Steps[i].From), span(c.Steps[i].To)
	}
	return c
}

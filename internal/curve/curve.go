// Package curve says what a curve's or a gradient's description amounts to at a moment. The simulation bakes its
// tables from it and the editor draws its graphs from it, so a graph cannot differ from what plays.
package curve

import (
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

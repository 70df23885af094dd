// Package ease has the easing curves that effect files name.
//
// A curve maps progress, from 0 to 1, to a share of a change:
//
//	f, _ := ease.Lookup("OutQuad")
//	x := start + (end-start)*f(0.25)
//
// The built-in curves are Linear, Step, and In, Out, InOut and OutIn of Quad, Cubic, Quart, Quint, Sine, Expo,
// Circ, Back, Elastic and Bounce. They are Robert Penner's, under the names that gween gives them. A game adds its
// own with [Register] before it loads the files that name them.
package ease

import "math"

// Func is an easing curve. Those of this package give exactly 0 for t ≤ 0 and exactly 1 for t ≥ 1, and may
// overshoot in between.
type Func func(t float64) float64

// Linear changes at a steady rate.
func Linear(t float64) float64 {
	if !(t > 0) { // also NaN
		return 0
	}
	return min(t, 1)
}

// Step holds the first value until the very end.
func Step(t float64) float64 {
	if t >= 1 {
		return 1
	}
	return 0
}

// pinned makes f exact at both ends and flat beyond them.
func pinned(f Func) Func {
	return func(t float64) float64 {
		if t > 0 && t < 1 {
			return f(t)
		}
		return Step(t)
	}
}

// family is one of Penner's shapes, given by its accelerating form.
type family struct {
	name string
	in   Func
	// inOfInOut replaces in within InOut, where Penner retunes two of the shapes.
	inOfInOut Func
}

const backOvershoot = 1.70158

var families = []family{
	{name: "Quad", in: func(t float64) float64 { return t * t }},
	{name: "Cubic", in: func(t float64) float64 { return t * t * t }},
	{name: "Quart", in: func(t float64) float64 { return t * t * t * t }},
	{name: "Quint", in: func(t float64) float64 { return t * t * t * t * t }},
	{name: "Sine", in: func(t float64) float64 { return 1 - math.Cos(t*math.Pi/2) }},
	{name: "Expo", in: func(t float64) float64 { return math.Exp2(10 * (t - 1)) }},
	{name: "Circ", in: func(t float64) float64 { return 1 - math.Sqrt(1-t*t) }},
	{name: "Back", in: back(backOvershoot), inOfInOut: back(backOvershoot * 1.525)},
	{name: "Elastic", in: elastic(0.3), inOfInOut: elastic(0.3 * 1.5)},
	{name: "Bounce", in: reversed(outBounce)},
}

func back(overshoot float64) Func {
	return func(t float64) float64 { return t * t * ((overshoot+1)*t - overshoot) }
}

func elastic(period float64) Func {
	return func(t float64) float64 {
		return math.Exp2(10*(t-1)) * math.Cos((t-1)*2*math.Pi/period)
	}
}

// outBounce is four parabolas, each a quarter as high as the one before.
func outBounce(t float64) float64 {
	arc := func(apex, height float64) float64 {
		d := t*2.75 - apex
		return d*d + 1 - height
	}
	switch {
	case t < 1/2.75:
		return arc(0, 1)
	case t < 2/2.75:
		return arc(1.5, 1.0/4)
	case t < 2.5/2.75:
		return arc(2.25, 1.0/16)
	}
	return arc(2.625, 1.0/64)
}

// reversed turns an In curve into its Out, and back.
func reversed(f Func) Func {
	return func(t float64) float64 { return 1 - f(1-t) }
}

// joined plays first, then second, each for half of the time and half of the change.
func joined(first, second Func) Func {
	first, second = pinned(first), pinned(second)
	return func(t float64) float64 {
		if t < 0.5 {
			return first(2*t) / 2
		}
		return 0.5 + second(2*t-1)/2
	}
}

// Bezier returns the curve of CSS's cubic-bezier(x1, y1, x2, y2). x1 and x2 are held between 0 and 1.
func Bezier(x1, y1, x2, y2 float64) Func {
	x1, x2 = Linear(x1), Linear(x2)
	along := func(p1, p2, s float64) float64 {
		return 3*s*(1-s)*((1-s)*p1+s*p2) + s*s*s
	}
	return pinned(func(t float64) float64 {
		// x never falls, but its slope can be 0, where Newton's method would fail.
		lo, hi := 0.0, 1.0
		for range 40 {
			if mid := (lo + hi) / 2; along(x1, x2, mid) < t {
				lo = mid
			} else {
				hi = mid
			}
		}
		return along(y1, y2, (lo+hi)/2)
	})
}

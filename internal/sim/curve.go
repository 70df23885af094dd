package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

type curveForm uint8

const (
	curveFlat     curveForm = iota // start, for life
	curveBaked                     // table holds the values
	curveRanged                    // table holds the easing from start to end
	curveSequence                  // steps
)

// Offsets into a curve's run of random numbers.
const (
	randomVary random = iota
	randomRepeat
	randomOffset
	randomFirstValue
)

// A Curve is a compiled number over a particle's life.
type Curve struct {
	form                curveForm
	table               *kernel.Table
	start, end          span
	steps               []step
	vary, repeat, phase span
	randoms             random
	// Largest bounds the magnitude of every value.
	Largest float32
}

type step struct {
	from, to span
	duration float32
	easing   *kernel.Table
}

var one = span{low: 1}

func compileCurve(c particle.Curve, absent float32, randoms random) Curve {
	out := Curve{randoms: randoms, start: span{low: absent}, vary: spanOr(c.Vary, 1), repeat: spanOr(c.Repeat, 1), phase: spanOr(c.Phase, 0)}
	switch {
	case c.Kind == particle.CurveConstant:
		out.start = spanOf(c.Value)
	case c.Kind == particle.CurveTween:
		out.setTween(c)
	case c.Kind == particle.CurveKeys && len(c.Keys) > 0:
		out.form, out.table = curveBaked, bake(curve.Func(c, curve.Low))
	case c.Kind == particle.CurveSequence && len(c.Steps) > 0:
		out.form = curveSequence
		for _, s := range c.Steps {
			out.steps = append(out.steps, step{spanOf(s.From), spanOf(s.To), float32(s.Duration), bakeEasing(s.Easing)})
		}
	}
	out.Largest = out.largestShape() * out.vary.largest()
	return out
}

func (c *Curve) setTween(tween particle.Curve) {
	c.start, c.end = spanOf(tween.Start), spanOf(tween.End)
	switch {
	case !c.start.fixed() || !c.end.fixed():
		c.form, c.table = curveRanged, bakeEasing(tween.Easing)
	case c.start != c.end:
		c.form = curveBaked
		c.table = bake(curve.Func(tween, curve.Low))
	}
}

func (c *Curve) largestShape() (largest float32) {
	switch c.form {
	case curveFlat:
		return c.start.largest()
	case curveBaked:
		return c.table.Largest()
	case curveRanged:
		return largestBetween(c.start, c.end, c.table)
	}
	for _, s := range c.steps {
		largest = max(largest, largestBetween(s.from, s.to, s.easing))
	}
	return largest
}

// largestBetween bounds a tween, whose easing may overshoot.
func largestBetween(from, to span, easing *kernel.Table) float32 {
	low, high := easing.Extremes()
	at := func(e float32) float32 { return geom.Abs(1-e)*from.largest() + geom.Abs(e)*to.largest() }
	return max(at(low), at(high))
}

// retimed reports whether each particle plays the curve at its own pace.
func (c *Curve) retimed() bool { return c.repeat != one || !c.phase.zero() }

// Constant reports whether the curve has this value for every particle, all its life.
func (c *Curve) Constant(value float32) bool {
	return c.form == curveFlat && c.start == span{low: value} && c.vary == one
}

// at evaluates the curve for one particle, whose lifetime is in seconds.
func (c *Curve) at(t, lifetime float32, seed uint32) float32 {
	if c.retimed() {
		t = repeated(float32(t*c.repeat.pick(c.randoms+randomRepeat, seed)) + c.phase.pick(c.randoms+randomOffset, seed))
	}
	value := c.shapeAt(t, lifetime, seed)
	if c.vary != one {
		value = float32(value * c.vary.pick(c.randoms+randomVary, seed))
	}
	return value
}

// repeated brings a time into the span from 0 to 1, with whole numbers at its end.
func repeated(t float32) float32 {
	if t > 1 || t < 0 {
		return geom.Clamp(t+1-float32(math.Ceil(float64(t))), 0, 1)
	}
	return t
}

func (c *Curve) shapeAt(t, lifetime float32, seed uint32) float32 {
	first := c.randoms + randomFirstValue
	switch c.form {
	case curveFlat:
		return c.start.pick(first, seed)
	case curveBaked:
		return c.table.At(t)
	case curveRanged:
		return tween(c.start, c.end, c.table.At(t), first, seed)
	}
	i, share := curve.Step(len(c.steps), func(i int) float32 { return c.steps[i].duration }, float32(t*lifetime))
	s := &c.steps[i]
	return tween(s.from, s.to, s.easing.At(share), first+random(2*i), seed)
}

func tween(from, to span, share float32, d random, seed uint32) float32 {
	start := from.pick(d, seed)
	return start + float32((to.pick(d+1, seed)-start)*share)
}

// Shared splits the curve into a table that all particles share, nil for a flat curve, and a
// lifelong factor for each of them. Not every curve splits.
func (c *Curve) Shared() (table *kernel.Table, ok bool) {
	return c.table, c.form == curveFlat || c.form == curveBaked && !c.retimed()
}

// Uniform reports whether every particle has the same curve.
func (c *Curve) Uniform() bool {
	_, shared := c.Shared()
	return shared && c.vary.fixed() && (c.form != curveFlat || c.start.fixed())
}

// Fixed reports whether the curve is one number, for every particle and all its life.
func (c *Curve) Fixed() bool { return c.form == curveFlat && c.Uniform() }

// First returns the number of a curve that is Fixed.
func (c *Curve) First() float32 { return c.start.low * c.vary.low }

// Shape returns the table of a curve that is Shared. A flat curve gets a level one.
func (c *Curve) Shape(level float32) *kernel.Table {
	if c.table == nil {
		return kernel.Level(level)
	}
	return c.table
}

// Whole returns the table of a curve that is Uniform, with its factor in it.
func (c *Curve) Whole() *kernel.Table { return c.Shape(c.start.low).Times(kernel.Level(c.vary.low)) }

// LargestFactor bounds the factors of a curve that is Shared.
func (c *Curve) LargestFactor() float32 {
	if c.form == curveFlat {
		return c.Largest
	}
	return c.vary.largest()
}

package sim

import (
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// A Life is what curves need to know of one particle or ribbon.
type Life struct {
	Seed uint32
	// Seconds is how long it lasts; for a ribbon, how long each point does.
	Seconds float32
}

// Life returns that of particle i.
func (b *Batch) Life(i int) Life { return Life{b.rows[i].Seed, lifetimeOf(&b.rows[i])} }

// Random returns the same number as Batch.Random.
func (l Life) Random() float32 { return randomShader.of(l.Seed) }

// At evaluates the curve at a fraction of a life, from 0 to 1.
func (c *Curve) At(t float32, l Life) float32 { return c.at(t, l.Seconds, l.Seed) }

// Flat reports whether the curve keeps one value through each life.
func (c *Curve) Flat() bool { return c.form == curveFlat }

// Fill evaluates the curve for a batch.
func (c *Curve) Fill(out *kernel.Column, b *Batch) { c.fill(out, b) }

// A Track is a curve with the random numbers of one life picked, for reading at many points.
type Track struct {
	base, gain float32
	// Either table or, for the curves that no table holds, curve may be set.
	table *kernel.Table
	curve *Curve
	life  Life
}

// Track returns the curve of one life, times a factor.
func (c *Curve) Track(l Life, factor float32) Track {
	if c.form == curveSequence || c.retimed() {
		return Track{gain: factor, curve: c, life: l}
	}
	if c.vary != one {
		factor *= c.vary.pick(c.randoms+randomVary, l.Seed)
	}
	if c.form == curveBaked {
		return Track{gain: factor, table: c.table}
	}
	start := c.start.pick(c.randoms+randomFirstValue, l.Seed)
	if c.form == curveFlat {
		return Track{base: start * factor}
	}
	return Track{base: start * factor, gain: (c.end.pick(c.randoms+randomFirstValue+1, l.Seed) - start) * factor, table: c.table}
}

// At reads the track at t, from 0 to 1.
func (k *Track) At(t float32) float32 {
	switch {
	case k.table != nil:
		return k.base + k.gain*k.table.At(t)
	case k.curve != nil:
		return k.gain * k.curve.At(t, k.life)
	}
	return k.base
}

// Param returns one of the entity's parameters as a shader takes it: a number in the first place, or an opaque colour.
func (v *View) Param(i int, isColor bool) [4]float32 {
	p := &v.control.params[i]
	if isColor {
		return [4]float32{p.color[0], p.color[1], p.color[2], 1}
	}
	return [4]float32{float32(p.number)}
}

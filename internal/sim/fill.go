package sim

import (
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// The loops here give a batch what Curve.at and Gradient.at give one particle. They go a column at a
// time, so that tables are read by vector code and a range that is one number costs no hash.

// fill gives each row its pick from the span.
func (s span) fill(out *kernel.Column, d random, rows []kernel.Row) {
	if s.fixed() {
		out.Set(s.low, len(rows))
		return
	}
	for i := range rows {
		out[uint8(i)] = s.pick(d, rows[i].Seed)
	}
}

// multiply multiplies each place of a column by its row's pick from the span.
func (s span) multiply(out *kernel.Column, d random, rows []kernel.Row) {
	if s.fixed() {
		out.Scale(s.low, len(rows))
		return
	}
	for i := range rows {
		out[uint8(i)] *= s.pick(d, rows[i].Seed)
	}
}

// fill evaluates the curve for a batch.
func (c *Curve) fill(out *kernel.Column, b *Batch) {
	if c.form == curveFlat {
		c.fillFactor(out, b)
		return
	}
	times := &b.T
	if c.retimed() {
		times = out
		c.fillTimes(times, b)
	}
	switch c.form {
	case curveBaked:
		c.table.Fill(out, times, b.Len)
	case curveRanged:
		c.table.Fill(out, times, b.Len)
		c.fillTween(out, b.rows)
	default:
		for i := range b.rows {
			p := &b.rows[i]
			out[uint8(i)] = c.shapeAt(times[uint8(i)], lifetimeOf(p), p.Seed)
		}
	}
	c.vary.multiply(out, c.randoms+randomVary, b.rows)
}

// fillTimes gives each particle's place in a curve that it plays at its own pace.
func (c *Curve) fillTimes(out *kernel.Column, b *Batch) {
	c.repeat.fill(out, c.randoms+randomRepeat, b.rows)
	phase, d := c.phase, c.randoms+randomOffset
	for i := range b.rows {
		offset := phase.low
		if !phase.fixed() {
			offset = phase.pick(d, b.rows[i].Seed)
		}
		out[uint8(i)] = repeated(float32(b.T[uint8(i)]*out[uint8(i)]) + offset)
	}
}

// fillTween turns shares of the way into values between each particle's start and end.
func (c *Curve) fillTween(shares *kernel.Column, rows []kernel.Row) {
	from, to, d := c.start, c.end, c.randoms+randomFirstValue
	for i := range rows {
		start, end := from.low, to.low
		if !from.fixed() {
			start = from.pick(d, rows[i].Seed)
		}
		if !to.fixed() {
			end = to.pick(d+1, rows[i].Seed)
		}
		shares[uint8(i)] = start + float32((end-start)*shares[uint8(i)])
	}
}

// fillFactor gives each particle's factor of a curve that is Shared.
func (c *Curve) fillFactor(out *kernel.Column, b *Batch) {
	base := one
	if c.form == curveFlat {
		base = c.start
	}
	if base.fixed() {
		c.vary.fill(out, c.randoms+randomVary, b.rows)
		out.Scale(base.low, b.Len)
		return
	}
	base.fill(out, c.randoms+randomFirstValue, b.rows)
	c.vary.multiply(out, c.randoms+randomVary, b.rows)
}

// fill evaluates the gradient into a batch's colour columns.
func (g *Gradient) fill(b *Batch) {
	switch {
	case g.uniform():
		b.setColor(g.swatches[0].low())
	case g.form == gradientFlat:
		g.fillSwatches(b)
	case g.form == gradientBaked:
		g.fillFromTable(b)
		if g.variation != nil {
			g.mixVariation(b)
		}
	default:
		for i := range b.rows {
			b.putColor(i, g.at(b.T[uint8(i)], b.rows[i].Seed))
		}
	}
}

func (g *Gradient) fillFromTable(b *Batch) {
	for channel, table := range g.table {
		if g.level[channel] {
			b.Color[channel].Set(table.At(0), b.Len)
		} else {
			table.Fill(&b.Color[channel], &b.T, b.Len)
		}
	}
}

func (g *Gradient) fillSwatches(b *Batch) {
	for i := range b.rows {
		seed := b.rows[i].Seed
		b.putColor(i, g.swatchFor(seed).pick(g.randoms+1, seed))
	}
}

// mixVariation uses Mix and Frame as scratch columns.
func (g *Gradient) mixVariation(b *Batch) {
	span{width: 1}.fill(&b.Mix, g.randoms, b.rows)
	for channel, table := range g.variation {
		table.Fill(&b.Frame, &b.T, b.Len)
		out := &b.Color[channel]
		for i := range out[:b.Len] {
			out[i] += (b.Frame[i] - out[i]) * b.Mix[i]
		}
	}
}

func (b *Batch) putColor(i int, c RGB) {
	b.Color[0][uint8(i)], b.Color[1][uint8(i)], b.Color[2][uint8(i)] = c[0], c[1], c[2]
}

package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// This file finds the particle in a cell of a field, and shaders/field.kage repeats it step for
// step. Both count in int32, which wraps alike everywhere, so they agree at any distance and age.

const (
	// fieldClockRate is the counts of a field's clocks in a second.
	fieldClockRate = 960
	// A life takes the low lifeBits of a particle's progress. The bits above count its lives.
	lifeBits = 24
	// A life is cut into FieldSamples moments.
	FieldSamples = 1024
	// A particle has one of rateCount lifetimes, and one of as many sets of random numbers. Together
	// they are its look. So few looks fit in a table, from which a shader can read any curve.
	rateCount  = 8
	FieldLooks = rateCount * rateCount

	rowStep, columnStep, lifeStep, phaseFactor = 0x27d4eb2f, 0x165667b1, 0x2545f491, 0x4f6cdd1d
)

// Rates are rateCount speeds of a cycle, in counts for each count of a clock.
type Rates struct{ Low, Step int32 }

func ratesOf(low, high float64) Rates {
	whole := func(perSecond float64) int32 { return int32(int64(math.Round(perSecond / fieldClockRate))) }
	return Rates{whole(low), whole((high - low) / (rateCount - 1))}
}

// at picks a rate by the low bits of a hash.
func (r Rates) at(bits int32) int32 { return r.Low + r.Step*(bits&(rateCount-1)) }

func scramble(h int32) int32 {
	h = (h ^ h>>16) * 0x21f0aaad
	h = (h ^ h>>15) * 0x735a2d97
	return h ^ h>>16&0xffff
}

// fraction reads ten bits as a number between 0 and 1.
func fraction(bits int32) float32 { return (float32(bits&1023) + 0.5) / 1024 }

// angleOf reads a count of 2³² to the turn.
func angleOf(turn int32) float32 { return float32(turn>>16) * (fullTurn / 65536) }

// A Grid is a plane of a field, with its cells counted from one near a point.
type Grid struct {
	// RowKey and ColumnKey stand for the seed, the plane, and the cell that is counted from.
	RowKey, ColumnKey int32
	// ToCells takes an offset from the point, in the plane's pixels, to a place among the cells.
	ToCells geom.Affine
}

// Grid returns a plane as it is seen with a point of the field's space in the middle of the view.
// A far plane is drawn smaller about that point, which gives its parallax.
func (f *FieldView) Grid(plane int, middle geom.Point) Grid {
	p := &f.Planes[plane]
	sin, cos := math.Sincos(-p.Turn)
	sin, cos = sin/p.Cell, cos/p.Cell
	x, y := middle.X-f.Drift.X, middle.Y-f.Drift.Y
	column, row := x*cos-y*sin, x*sin+y*cos
	left, top := math.Floor(column), math.Floor(row)
	across := geom.Vec{X: float32(cos), Y: float32(sin)}
	return Grid{
		RowKey:    int32(hash(f.key+uint32(plane)*golden)) + int32(int64(top))*rowStep,
		ColumnKey: int32(int64(left)) * columnStep,
		ToCells:   geom.Affine{Linear: geom.Mat{X: across, Y: across.Turned()}, Shift: geom.Vec{X: float32(column - left), Y: float32(row - top)}},
	}
}

// A GridRow is shifted by a part of a cell, so that cells form no columns.
type GridRow struct {
	Shift float32
	y     float32
	key   int32
}

func (g *Grid) Row(y int32) GridRow {
	h := scramble(g.RowKey + y*rowStep)
	return GridRow{fraction(h), float32(y), h + g.ColumnKey}
}

// A FieldParticle is what a cell holds at a moment.
type FieldParticle struct {
	// At is among the cells, before any sway. Swing, from -1 to 1, is the share of the sway.
	At           geom.Vec
	Swing, Spin  float32
	Look, Sample int32
	// Alpha fades it as the field thins.
	Alpha float32
}

// Particle returns the one in a cell, which lies within the middle jitter of the cell's side.
func (f *FieldView) Particle(row *GridRow, x int32, jitter float32) (p FieldParticle) {
	// thinning is the part of the particles that are fading at any share.
	const thinning = 0.125
	cell := scramble(row.key + x*columnStep)
	progress := f.LifeClock*f.Life.at(cell) + cell
	own := cell
	if !f.Lasting {
		own += (progress >> lifeBits) * lifeStep
	}
	own = scramble(own)
	p.At = geom.Vec{X: float32(x) + row.Shift + 0.5 + jitter*(fraction(own)-0.5), Y: row.y + 0.5 + jitter*(fraction(own>>10)-0.5)}
	p.Look, p.Sample = cell&7+own>>17&56, progress>>14&(FieldSamples-1)
	p.Alpha = geom.Clamp((f.Share*(1+thinning)-fraction(own>>22))/thinning, 0, 1)
	if f.Sway != 0 {
		p.Swing = kernel.Direction(angleOf(f.Clock*f.Swing.at(own) + own*phaseFactor)).Y
	}
	if f.Spin != (Rates{}) {
		p.Spin = angleOf(f.Clock*f.Spin.at(own>>10) + own*lifeStep)
	}
	return p
}

// LoadField starts a batch on particles of a field, and fills their looks as Appear does.
func (b *Batch) LoadField(v *View, particles []FieldParticle) {
	b.allocate()
	if b.fieldRows == nil {
		b.fieldRows = make([]kernel.Row, BatchSize)
	}
	b.view, b.first, b.Len, b.rows, b.aged = v, 0, len(particles), b.fieldRows[:len(particles)], true
	var lifetimes [rateCount]float64
	for i := range lifetimes {
		lifetimes[i] = (1 << lifeBits) / float64(max(v.Layer.Field.Life.at(int32(i)), 1)) / fieldClockRate
	}
	for i, p := range particles {
		lifetime := lifetimes[p.Look%rateCount]
		b.rows[i] = kernel.Row{Dies: subticksOf(lifetime), Seed: hash(uint32(p.Look) + golden)}
		b.T[i] = (float32(p.Sample) + 0.5) / FieldSamples
		b.ages[i] = float64(b.T[i]) * lifetime
	}
	b.Appear()
}

// Undriven returns a view of a layer that no entity plays, for working out its looks.
func Undriven(l *Layer) *View { return &View{Layer: l, Drive: plainLook, state: new(layerState)} }

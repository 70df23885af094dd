package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// BatchSize is the most particles in a Batch.
const BatchSize = kernel.Size

// A View is one layer of one entity at one moment.
type View struct {
	Layer *Layer
	// ToWorld takes the layer's space to the world as seen from Anchor, a point near the entity.
	ToWorld geom.Affine
	Anchor  geom.Point
	Drive   Drive

	state   *layerState
	control *control
	// entity takes the entity's own space to the same coordinates as ToWorld.
	entity geom.Affine
	// target is in the layer's space.
	target geom.Vec
	// now is the moment in subticks. It is lag ticks before the last tick that was run.
	now uint32
	lag float32
	// drawn says that the view is for a picture, and not for a system within a tick.
	drawn bool
}

// Len returns the number of live particles.
func (v *View) Len() int { return v.state.pool.len() }

// A Batch evaluates a run of particles. Each method fills some columns in one tight loop, chosen
// for the layer and not for the particle, so a caller pays only for what it asks for.
type Batch struct {
	Len int
	// Columns is allocated apart, which aligns it for vector code.
	*kernel.Columns

	view  *View
	first int
	rows  []kernel.Row
	ages  *[BatchSize]float64
	aged  bool
	// fieldRows stands in for a pool, which a field lacks.
	fieldRows []kernel.Row
	// factored is the look whose factors the first factoredLen places of the columns still hold.
	factored    *Look
	factoredLen int
}

// Load starts on the particles of a view from first on, as many as fit, and fills T.
func (b *Batch) Load(v *View, first int) { b.load(v, first, min(first+BatchSize, v.Len())) }

// LoadOne is Load for one particle.
func (b *Batch) LoadOne(v *View, i int) { b.load(v, i, i+1) }

func (b *Batch) allocate() {
	if b.Columns == nil {
		b.Columns, b.ages = new(kernel.Columns), new([BatchSize]float64)
	}
}

func (b *Batch) load(v *View, first, end int) {
	b.allocate()
	b.view, b.first, b.Len, b.aged = v, first, end-first, false
	b.rows = v.state.pool.rows.live()[first:end]
	b.Age(b.rows, v.now)
	if v.Layer.lasting && v.lag != 0 {
		b.wrapFractions()
	}
}

// wrapFractions mends T for lasting particles seen a little before or after their present cycle.
func (b *Batch) wrapFractions() {
	for i, earlier := range window(&b.view.state.pool.laps, b) {
		p := &b.rows[i]
		if t := float32(int32(b.view.now-p.Born)) * p.Pace; t < 0 && earlier > 0 {
			b.T[i] = geom.Clamp(t+1, 0, 1)
		}
	}
}

// Ages returns each particle's age in seconds. A lasting particle's age has no bound.
func (b *Batch) Ages() []float64 {
	ages := b.ages[:len(b.rows)]
	if b.aged {
		return ages
	}
	b.aged = true
	if pool := &b.view.state.pool; pool.has&hasLaps != 0 {
		for i, earlier := range window(&pool.laps, b) {
			ages[i] = max(0, earlier+float64(int32(b.view.now-b.rows[i].Born))/subticksPerSecond)
		}
		return ages
	}
	for i := range b.rows {
		ages[i] = float64(max(0, int32(b.view.now-b.rows[i].Born))) / subticksPerSecond
	}
	return ages
}

// fillAges fills a column with the ages times a factor. A lasting particle's, which has no bound,
// is wrapped to a period.
func (b *Batch) fillAges(out *kernel.Column, factor, period float64) {
	if !b.view.Layer.lasting {
		out.Elapsed(b.rows, b.view.now, float32(factor/subticksPerSecond))
		return
	}
	for i, age := range b.Ages() {
		out[i] = float32(math.Mod(age*factor, period))
	}
}

// Poses returns the entity's turn and scale at each birth, or nil if all are the identity.
func (b *Batch) Poses() []geom.Mat {
	if pool := &b.view.state.pool; pool.has&hasPoses != 0 {
		return window(&pool.poses, b)
	}
	return nil
}

// Random returns a number from 0 to 1 that particle i keeps for life.
func (b *Batch) Random(i int) float32 { return randomShader.of(b.rows[i].Seed) }

func (b *Batch) put(i int, v geom.Vec) { b.X[uint8(i)], b.Y[uint8(i)] = v.X, v.Y }

func (b *Batch) move(i int, by geom.Vec) {
	b.X[uint8(i)] += by.X
	b.Y[uint8(i)] += by.Y
}

func (b *Batch) setColor(color RGB) {
	for channel, value := range color {
		b.Color[channel].Set(value, b.Len)
	}
}

// window returns the part of a column that belongs to a batch.
func window[T any](c *column[T], b *Batch) []T { return c.live()[b.first : b.first+b.Len] }

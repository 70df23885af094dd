package sim

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// lifetimeOf returns a particle's lifetime in seconds. A row's moments are in subticks, and its
// Start and Aim describe its trajectory, in the coordinates of its layer's space; see trajectoryKind.
func lifetimeOf(p *kernel.Row) float32 {
	return float32(int32(p.Dies-p.Born)) * (1.0 / subticksPerSecond)
}

// columnSet names the optional columns of a pool.
type columnSet uint16

const (
	hasBodies columnSet = 1 << iota
	hasStrides
	hasCentres
	hasDrifts
	hasHeadings
	hasTints
	hasLaps
	hasPoses
	hasOverrides
	hasTexts
	allColumns = hasTexts<<1 - 1
)

func (s *columnSet) add(columns columnSet, needed bool) {
	if needed {
		*s |= columns
	}
}

// A pool is the component that holds one layer's particles, in birth order.
type pool struct {
	rows column[kernel.Row]
	has  columnSet
	// extra is nil until a layer needs it, which keeps plain entities small.
	*extra
}

type extra struct {
	bodies column[kernel.Body]
	// strides are kept where drag differs between particles.
	strides column[stride]
	// centres has where the emitter was at each birth.
	centres  column[geom.Vec]
	drifts   column[kernel.Drift]
	headings column[heading]
	tints    column[RGB]
	// laps has the seconds that a lasting particle lived before its present cycle.
	laps column[float64]
	// poses has the entity's turn and scale at each birth in world space, once any is not the identity.
	poses column[geom.Mat]
	// These too are added only once a particle needs them.
	overrides column[override]
	texts     column[string]
}

func (p *pool) len() int { return len(p.rows.buffer) - p.rows.head }

// stepped reports whether the particles have state that each tick must advance.
func (p *pool) stepped() bool { return p.has&(hasBodies|hasDrifts|hasHeadings) != 0 }

func (p *pool) use(columns columnSet) {
	p.has |= columns
	if p.has != 0 && p.extra == nil {
		p.extra = new(extra)
	}
}

func (p *pool) eachExtra(set columnSet, do func(storage)) {
	if p.extra == nil {
		return
	}
	for ; set != 0; set &= set - 1 {
		do(p.column(set & -set))
	}
}

// column returns one optional column.
func (x *extra) column(name columnSet) storage {
	switch name {
	case hasBodies:
		return &x.bodies
	case hasStrides:
		return &x.strides
	case hasCentres:
		return &x.centres
	case hasDrifts:
		return &x.drifts
	case hasHeadings:
		return &x.headings
	case hasTints:
		return &x.tints
	case hasLaps:
		return &x.laps
	case hasPoses:
		return &x.poses
	case hasOverrides:
		return &x.overrides
	}
	return &x.texts
}

func (p *pool) extend(n int) {
	p.rows.extend(n)
	p.eachExtra(p.has, func(c storage) { c.extend(n) })
}

func (p *pool) remove(dead []int32) {
	p.rows.remove(dead)
	p.eachExtra(p.has, func(c storage) { c.remove(dead) })
}

// reset empties the pool for a layer with the given columns, and keeps its memory.
func (p *pool) reset(columns columnSet) {
	p.rows.reset()
	p.eachExtra(p.has, storage.reset)
	p.has = 0
	p.use(columns)
}

// usePoses adds the column of poses, with the identity for the particles that live already.
func (p *pool) usePoses() {
	useColumn(p, hasPoses, func(x *extra) *column[geom.Mat] { return &x.poses }, geom.Identity)
}

// shrink gives back the memory beyond what a number of particles needs.
func (p *pool) shrink(particles int) {
	p.rows.resize(roomFor(particles))
	p.eachExtra(p.has, func(c storage) { c.resize(roomFor(particles)) })
	p.eachExtra(allColumns&^p.has, func(c storage) { c.resize(0) })
}

func (p *pool) bytes() int {
	total := p.rows.bytes()
	p.eachExtra(allColumns, func(c storage) { total += c.bytes() })
	return total
}

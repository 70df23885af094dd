package sim

// A row is what every particle stores, in the coordinates of its layer's space.
type row struct {
	// born and dies are moments in subticks.
	born, dies uint32
	seed       uint32
	// pace is the fraction of life that passes in a subtick.
	pace float32
	// start and aim describe the path; see pathKind.
	start, aim Vec
}

func (p *row) lifetime() float32 { return float32(int32(p.dies-p.born)) * (1.0 / subticksPerSecond) }

// columnSet names the optional columns of a pool.
type columnSet uint8

const (
	hasBodies columnSet = 1 << iota
	hasDrifts
	hasHeadings
	hasTints
	hasLaps
	hasPoses
	allColumns = hasPoses<<1 - 1
)

func (s *columnSet) add(columns columnSet, needed bool) {
	if needed {
		*s |= columns
	}
}

// A pool is the component that holds one layer's particles, in birth order.
type pool struct {
	rows column[row]
	has  columnSet
	// extra is nil until a layer needs it, which keeps plain entities small.
	*extra
}

type extra struct {
	bodies   column[body]
	drifts   column[drift]
	headings column[heading]
	tints    column[RGB]
	// laps has the seconds that a lasting particle lived before its present cycle.
	laps column[float64]
	// poses has the entity's turn and scale at each birth in world space, once any is not the identity.
	poses column[Mat]
}

func (p *pool) len() int { return len(p.rows.buffer) - p.rows.head }

func (p *pool) use(columns columnSet) {
	if p.has |= columns; p.has != 0 && p.extra == nil {
		p.extra = new(extra)
	}
}

func (p *pool) eachExtra(set columnSet, do func(storage)) {
	if set == 0 || p.extra == nil {
		return
	}
	for i, c := range [...]storage{&p.bodies, &p.drifts, &p.headings, &p.tints, &p.laps, &p.poses} {
		if set&(1<<i) != 0 {
			do(c)
		}
	}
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
	if p.has&hasPoses != 0 {
		return
	}
	p.use(hasPoses)
	p.poses.extend(p.len())
	for i := range p.poses.live() {
		p.poses.live()[i] = Identity
	}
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

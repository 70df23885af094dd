package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// nothing is a column of zeros.
var nothing kernel.Column

// Place fills X and Y with where the batch's particles are, in their layer's space.
func (b *Batch) Place() {
	b.placeOnTrajectory()
	pool, lag := &b.view.state.pool, b.view.lag
	if pool.has&hasBodies != 0 {
		kernel.Follow(b.Columns, window(&pool.bodies, b), lag)
		if lag > 0 && b.view.drawn {
			b.lookBackAtNewborn(window(&pool.bodies, b))
		}
	}
	if pool.has&hasOverrides != 0 {
		b.coast()
	}
	if pool.has&hasDrifts != 0 {
		kernel.Follow(b.Columns, window(&pool.drifts, b), lag*tickSeconds)
	}
}

// placeOnTrajectory leaves out what forces and flow have added.
func (b *Batch) placeOnTrajectory() {
	switch p := &b.view.Layer.trajectory; p.kind {
	case trajectoryStill, trajectoryThrown:
		b.Advance(b.rows, &nothing)
	case trajectoryEased:
		p.easing.Fill(&b.X, &b.T, b.Len)
		b.Advance(b.rows, &b.X)
	case trajectoryLaunched:
		b.fillAges(&b.X, 1, math.Inf(1))
		b.Advance(b.rows, &b.X)
	case trajectoryBezier:
		b.placeOnBezier(p)
		return
	case trajectorySpiral:
		b.placeOnSpiral(p)
	case trajectoryOrbit:
		b.placeOnOrbit(p)
	case trajectoryAxes:
		b.placeOnAxes(p)
	}
	if b.view.Layer.arrangesLive() {
		ground := b.view.Ground()
		for i := range b.rows {
			b.put(i, b.arrange(i, b.At(i), ground))
		}
	}
}

func (b *Batch) placeOnBezier(p *trajectory) {
	arranges, ground := b.view.Layer.arrangesLive(), b.view.Ground()
	for i := range b.rows {
		r := &b.rows[i]
		start, control := r.Start, r.Start.Add(r.Aim)
		if arranges {
			start, control = b.arrange(i, start, ground), b.arrange(i, control, ground)
		}
		b.put(i, quadratic(start, control, b.view.target, p.easing.At(b.T[i])))
	}
}

func (b *Batch) placeOnSpiral(p *trajectory) {
	for i, age := range b.Ages() {
		r := &b.rows[i]
		radius := p.distance.pick(randomDistance, r.Seed)
		if p.speed.zero() {
			radius *= reachOf(r)
		} else {
			radius += float32(p.speed.pick(randomSpeed, r.Seed) * reachOf(r) * float32(age))
		}
		b.put(i, kernel.Direction(r.Aim.X+p.swept(r.Seed, age)).Times(radius))
	}
	b.addStarts()
}

func (b *Batch) placeOnOrbit(p *trajectory) {
	p.radius.fill(&b.X, b)
	p.orbitAngle.fill(&b.Y, b)
	for i, age := range b.Ages() {
		r := &b.rows[i]
		on := kernel.Direction(b.Y[i] + r.Aim.X + p.swept(r.Seed, age)).Times(b.X[i] * reachOf(r))
		b.put(i, geom.Vec{X: on.X, Y: on.Y * p.aspect})
	}
	b.addStarts()
}

// swept returns the angle that a particle has turned through by an age.
func (p *trajectory) swept(seed uint32, age float64) float32 {
	return wrapAngle(float64(p.angularSpeed.pick(randomAngularSpeed, seed)) * age)
}

func (b *Batch) placeOnAxes(p *trajectory) {
	for i := range b.rows {
		shift, aim := p.slide(b.rows[i].Seed)
		b.put(i, shift.Add(aim.Times(p.easing.At(b.T[i])*reachOf(&b.rows[i]))))
	}
	b.fillAxis(&b.X, p.x)
	b.fillAxis(&b.Y, p.y)
	b.addStarts()
}

// fillAxis gives an axis its curve, if it has one.
func (b *Batch) fillAxis(out *kernel.Column, c *Curve) {
	if c == nil {
		return
	}
	c.fill(out, b)
	for i := range b.rows {
		out[uint8(i)] *= reachOf(&b.rows[i])
	}
}

// addStarts turns offsets from the birth point into places.
func (b *Batch) addStarts() {
	for i, pose := range b.Poses() {
		b.put(i, pose.Apply(b.At(i)))
	}
	if layer := b.view.Layer; !layer.local && layer.mount.plane != 1 {
		for i := range b.rows {
			b.Y[i] *= layer.mount.plane
		}
	}
	for i := range b.rows {
		b.move(i, b.rows[i].Start)
	}
}

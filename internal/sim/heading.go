package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// slowestHeading, in px/s, is the speed below which a direction is mostly rounding.
const slowestHeading = 0.5

// A heading is where an aligned particle faces. It outlasts the motion that set it.
type heading struct {
	toward geom.Vec
	speed  float32
}

func (w *worker) stepHeadings(r *run) {
	headings := window(&r.state.pool.headings, &w.batch)
	for i, velocity := range w.velocities(halfTick) {
		h := &headings[i]
		h.speed = velocity.Len()
		if h.speed > slowestHeading {
			h.toward = velocity.Times(1 / h.speed)
		}
		w.spread.speed = max(w.spread.speed, h.speed)
	}
}

const halfTick = subticksPerTick / 2

// velocities returns those of the loaded batch, in its layer's space. A closed form is measured
// over a short time, in subticks, which may be negative. It overwrites the batch's places.
func (w *worker) velocities(over int32) []geom.Vec {
	b := &w.batch
	view, out := b.view, w.launched[:b.Len]
	switch view.Layer.trajectory.kind {
	case trajectoryStill, trajectoryThrown:
		clear(out)
	case trajectoryLaunched:
		for i := range out {
			out[i] = b.rows[i].Aim
		}
		if view.Layer.arrangesLive() {
			ground := view.Ground()
			for i := range out {
				out[i] = ground.Apply(out[i])
			}
		}
	default:
		w.measureTrajectory(out, over)
	}
	pool := &view.state.pool
	if pool.has&hasBodies != 0 {
		for i, body := range window(&pool.bodies, b) {
			out[i] = out[i].Add(body.Velocity)
		}
	}
	if pool.has&hasDrifts != 0 {
		for i, drift := range window(&pool.drifts, b) {
			out[i] = out[i].Add(drift.Move)
		}
	}
	for i, o := range b.overrides() {
		out[i] = out[i].Add(o.velocity)
	}
	return out
}

func (w *worker) measureTrajectory(out []geom.Vec, over int32) {
	b := &w.batch
	view, first, end := b.view, b.first, b.first+b.Len
	w.nearby = *view
	w.nearby.now += uint32(over)
	b.load(&w.nearby, first, end)
	b.placeOnTrajectory()
	for i := range out {
		out[i] = b.At(i)
	}
	b.load(view, first, end)
	b.placeOnTrajectory()
	for i := range out {
		out[i] = out[i].Sub(b.At(i)).Times(subticksPerSecond / float32(over))
	}
}

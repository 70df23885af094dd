package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// mostFieldParticles bounds the particles of one plane whose sprites are so large that they reach
// the view from far outside it.
const mostFieldParticles = 1 << 23

// listPlane draws a plane on the vertex path: it visits the cells in view, row by row as the shader does.
func (b *Builder) listPlane(f *Field, w *planeView, p *Placing) {
	placing := *p
	placing.ToSurface = w.toSurface
	run := b.beginSprites(&w.view, f.skin, &placing)
	toPlane := w.grid.ToCells.Inverse()
	cellsToSurface := w.toSurface.After(toPlane)
	// A particle is within a cell of its cell's middle, by its row's shift or by its jitter.
	near := w.shown.Grown(w.reach*w.toSurface.Linear.Stretch() + cellsToSurface.Linear.Stretch())
	cells := near.Through(cellsToSurface.Inverse())
	if size := cells.Max.Sub(cells.Min); !(size.X*size.Y < mostFieldParticles && size.X+size.Y < mostFieldParticles) {
		return
	}
	found := b.field.particles[:0]
	for y := floor(cells.Min.Y); y <= floor(cells.Max.Y); y++ {
		row := w.grid.Row(y)
		from, to := crossing(cellsToSurface.Apply(geom.Vec{X: row.Shift + 0.5, Y: float32(y) + 0.5}), cellsToSurface.Linear.X, near)
		for x := floor(max(from, cells.Min.X-2)); x <= floor(min(to, cells.Max.X)); x++ {
			found = w.appendShown(found, w.Particle(&row, x, w.jitter), &toPlane)
			if len(found) == sim.BatchSize {
				b.drawFound(&run, w, found)
				found = found[:0]
			}
		}
	}
	b.drawFound(&run, w, found)
	b.field.particles = found
}

func floor(x float32) int32 { return int32(math.Floor(float64(geom.Clamp(x, -1e9, 1e9)))) }

// crossing returns the steps between which a line is inside a box.
func crossing(start, step geom.Vec, box geom.Box) (from, to float32) {
	between := func(start, step, low, high float32) (from, to float32) {
		if step == 0 {
			step = 1e-20
		}
		from, to = (low-start)/step, (high-start)/step
		return min(from, to), max(from, to)
	}
	left, right := between(start.X, step.X, box.Min.X, box.Max.X)
	top, bottom := between(start.Y, step.Y, box.Min.Y, box.Max.Y)
	return max(left, top), min(right, bottom)
}

// appendShown moves a particle from the cells to the plane, and keeps it if it shows.
func (w *planeView) appendShown(found []sim.FieldParticle, p sim.FieldParticle, toPlane *geom.Affine) []sim.FieldParticle {
	p.At = toPlane.Apply(p.At)
	if a := &w.area; !a.Empty() {
		inside := min(p.At.X-a.Min.X, a.Max.X-p.At.X, p.At.Y-a.Min.Y, a.Max.Y-p.At.Y)
		p.Alpha *= geom.Clamp(inside*w.edge, 0, 1)
	}
	if p.Alpha == 0 {
		return found
	}
	p.At = p.At.Add(w.sway.Times(p.Swing))
	return append(found, p)
}

func (b *Builder) drawFound(run *spriteRun, w *planeView, found []sim.FieldParticle) {
	if len(found) == 0 {
		return
	}
	s, batch := run.skin, &b.batch
	batch.LoadField(&w.view, found)
	heading := float32(math.Atan2(float64(w.along.Y), float64(w.along.X)))
	for i := range found {
		p := &found[i]
		batch.X[i], batch.Y[i] = p.At.X, p.At.Y
		batch.Alpha[i] *= p.Alpha
		batch.Rotation[i] += p.Spin + heading
		if w.stretch != 0 && batch.ScaleX[i]*s.Size.X != 0 {
			batch.ScaleX[i] += w.stretch / s.Size.X * sign(batch.ScaleX[i])
		}
	}
	batch.Turn(s.Size, batch.Len)
	if s.snaps {
		s.snap(batch, &w.view)
	}
	b.writeSprites(run)
}

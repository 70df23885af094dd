package kernel

import "github.com/chirashi-fx/chirashi/internal/geom"

// A Wave has its phase in turns: x·X + y·Y + time·Time + Phase. It pushes by its cosine times Push.
type Wave struct {
	X, Y, Time, Phase float32
	Push              geom.Vec
}

// A Field is the samples of one batch, and the force at each.
type Field struct {
	X, Y, Time, ForceX, ForceY Column
}

// farthestSample keeps a wave's phase where float32 can still round it to whole turns.
const farthestSample = 1e5

func near(x float32) float32 { return geom.Clamp(x, -farthestSample, farthestSample) }

// The odd polynomial of least error for sin(2πx) over a quarter turn each way; within 1e-6.
const sine1, sine3, sine5, sine7 = 6.2831639, -41.3371315, 81.3404239, -70.9909050

// Sum fills the first n forces with the sum of some waves, of which there must be at least one.
func (f *Field) Sum(waves []Wave, n int) {
	if hasVectors {
		sumAVX2(f, &waves[0], len(waves), n)
		return
	}
	for i := range f.X[:n] {
		x, y, time, force := near(f.X[i]), near(f.Y[i]), near(f.Time[i]), geom.Vec{}
		for k := range waves {
			w := &waves[k]
			turns := float32(x*w.X) + float32(y*w.Y) + float32(time*w.Time) + w.Phase
			quarter := 0.25 - geom.Abs(turns-(turns+rounder-rounder))
			squared := float32(quarter * quarter)
			series := float32((float32(squared*sine7)+sine5)*squared) + sine3
			force = force.Add(w.Push.Times(float32((float32(series*squared) + sine1) * quarter)))
		}
		f.ForceX[i], f.ForceY[i] = force.X, force.Y
	}
}

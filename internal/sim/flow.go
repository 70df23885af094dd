package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// The field repeats with these periods, so large coordinates and times can be wrapped exactly.
const (
	flowPeriod     = 20 * math.Pi
	flowTimePeriod = 80 * math.Pi
)

type flow struct {
	strength         span
	drag             float32
	scale, timeScale float64
	// waves are the derivatives of the potential, four to an octave.
	waves             []kernel.Wave
	inWorld, coherent bool
	// escape is the squared distance beyond which a particle starts again, or 0.
	escape float32
}

// potential lists the waves of ψ. Each is amplitude · sin(x·x + y·y + time·τ + phase), so a cosine
// has the phase of a quarter turn.
var potential = [4]struct{ amplitude, x, y, time, phase float64 }{
	{1, 1, 0, 0.9, 0},
	{0.7, 0, 1.3, -1.1, 0.25},
	{0.5, 0.8, 1.1, 0.6, 0},
	{0.35, 1.7, -0.6, -0.4, 0.25},
}

func compileFlow(d *particle.Flow) *flow {
	if d == nil {
		return nil
	}
	f := &flow{
		strength: spanOf(d.Strength), scale: max(d.Scale, 1e-3), drag: float32(d.Drag), timeScale: d.TimeScale,
		inWorld: d.Space == particle.SpaceWorld, coherent: d.Coherent,
	}
	if d.RespawnOnEscape && d.BoundRadius > 0 {
		f.escape = float32(d.BoundRadius * d.BoundRadius)
	}
	total := 0.0
	for k := range d.Octaves {
		total += math.Pow(d.Persistence, float64(k))
	}
	for k := range d.Octaves {
		f.addOctave(float64(int(1)<<k), math.Pow(d.Persistence, float64(k))/total)
	}
	return f
}

func (f *flow) addOctave(frequency, weight float64) {
	for _, w := range potential {
		slope := weight * frequency * w.amplitude
		f.waves = append(f.waves, kernel.Wave{
			X: float32(w.x * frequency / fullTurn), Y: float32(w.y * frequency / fullTurn),
			Time: float32(w.time * (0.75 + 0.25*frequency) / fullTurn), Phase: float32(w.phase),
			Push: geom.Vec{X: float32(slope * w.y), Y: float32(-slope * w.x)},
		})
	}
}

// lengthScale returns what the entity's size does to lengths in the layer's space. A local space has it already.
func (r *run) lengthScale() float32 {
	if r.Layer.local {
		return 1
	}
	return r.transform.size
}

func (r *run) newDrift(seed, shiftSeed uint32) kernel.Drift {
	f := r.Layer.flow
	d := kernel.Drift{Kick: f.strength.pick(randomFlowStrength, seed) * tickSeconds * r.lengthScale()}
	if !f.coherent {
		shift := span{-16, 32}
		d.Shift = geom.Vec{X: shift.pick(randomFlowShiftX, shiftSeed), Y: shift.pick(randomFlowShiftY, shiftSeed)}
	}
	return d
}

// sampling returns the map from the layer's space to the field's.
func (r *run) sampling() geom.Affine {
	f := r.Layer.flow
	if !f.inWorld {
		shrink := geom.Scaling(float32(1/f.scale) / r.lengthScale())
		return shrink.After(geom.Affine{Linear: geom.Identity, Shift: r.emitter().Times(-1)})
	}
	scale := f.scale * float64(r.transform.size)
	shrink := geom.Scaling(float32(1 / scale))
	shrink.Shift = geom.Vec{X: float32(wrap(r.Anchor.X/scale, flowPeriod)), Y: float32(wrap(r.Anchor.Y/scale, flowPeriod))}
	return shrink.After(r.ToWorld)
}

// stepFlow advances the drifts of a batch that has been placed.
func (w *worker) stepFlow(r *run) {
	b, f := &w.batch, r.Layer.flow
	drifts, toField := window(&r.state.pool.drifts, b), r.sampling()
	w.field.Sample(b.Columns, drifts, &toField)
	if f.coherent {
		seconds := float64(r.clock.played) * tickSeconds
		w.field.Time.Set(float32(wrap(float64(seconds*f.timeScale), flowTimePeriod)), b.Len)
	} else {
		b.fillAges(&w.field.Time, f.timeScale, flowTimePeriod)
	}
	w.field.Sum(f.waves, b.Len)
	w.spread.drift = max(w.spread.drift, w.field.Push(drifts, f.drag, tickSeconds))
	if f.escape > 0 {
		b.Place()
		w.recallEscaped(r, drifts)
	}
}

func (w *worker) recallEscaped(r *run, drifts []kernel.Drift) {
	b, emitter := &w.batch, r.emitter()
	escape := r.Layer.flow.escape * r.lengthScale() * r.lengthScale()
	for i := range drifts {
		if away := b.At(i).Sub(emitter); away.Dot(away) > escape {
			drifts[i] = r.newDrift(b.rows[i].Seed, hash(b.rows[i].Seed+r.now))
		}
	}
}

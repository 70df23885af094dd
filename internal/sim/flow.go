package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/lanes"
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
	waves             []lanes.Wave
	inWorld, coherent bool
	// escape is the squared distance beyond which a particle starts again, or 0.
	escape float32
}

// A drift is what flow has added to one particle.
type drift struct {
	offset, velocity, shift geom.Vec
	// kick is the velocity that one tick in a field of strength 1 gives.
	kick float32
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
		f.waves = append(f.waves, lanes.Wave{
			X: float32(w.x * frequency / fullTurn), Y: float32(w.y * frequency / fullTurn),
			Time: float32(w.time * (0.75 + 0.25*frequency) / fullTurn), Phase: float32(w.phase),
			Push: geom.Vec{X: float32(slope * w.y), Y: float32(-slope * w.x)},
		})
	}
}

func (f *flow) newDrift(seed, shiftSeed uint32) drift {
	d := drift{kick: f.strength.pick(drawFlowStrength, seed) * tickSeconds}
	if !f.coherent {
		shift := span{-16, 32}
		d.shift = geom.Vec{X: shift.pick(drawFlowShiftX, shiftSeed), Y: shift.pick(drawFlowShiftY, shiftSeed)}
	}
	return d
}

// sampling returns the map from the layer's space to the field's.
func (r *run) sampling() geom.Affine {
	f := r.Layer.flow
	shrink := geom.Scaling(float32(1 / f.scale))
	if !f.inWorld {
		return shrink.After(geom.Affine{Linear: geom.Identity, Shift: r.emitter().Times(-1)})
	}
	shrink.Shift = geom.Vec{X: float32(wrap(r.Anchor.X/f.scale, flowPeriod)), Y: float32(wrap(r.Anchor.Y/f.scale, flowPeriod))}
	return shrink.After(r.ToWorld)
}

// stepFlow advances the drifts of a batch that has been placed, and moves its places with them.
func (w *worker) stepFlow(r *run) {
	b, f, field := &w.batch, r.Layer.flow, &w.field
	drifts, toField := window(&r.state.pool.drifts, b), r.sampling()
	for i := range drifts {
		at := toField.Apply(b.At(i)).Add(drifts[i].shift)
		field.X[uint8(i)], field.Y[uint8(i)] = at.X, at.Y
	}
	w.fillFlowTimes(r)
	field.Sum(f.waves, b.Len)
	stray := uint32(0)
	for i := range drifts {
		d := &drifts[i]
		d.velocity = d.velocity.Times(f.drag).Add(geom.Vec{X: field.ForceX[uint8(i)], Y: field.ForceY[uint8(i)]}.Times(d.kick))
		moved := d.velocity.Times(tickSeconds)
		d.offset = d.offset.Add(moved)
		b.move(i, moved)
		stray = max(stray, geom.Magnitude(d.offset.X), geom.Magnitude(d.offset.Y))
	}
	w.spread.drift = max(w.spread.drift, math.Float32frombits(stray))
	if f.escape > 0 {
		w.recallEscaped(r, drifts)
	}
}

func (w *worker) fillFlowTimes(r *run) {
	b, f := &w.batch, r.Layer.flow
	if f.coherent {
		seconds := float64(r.clock.played) * tickSeconds
		w.field.Time.Set(float32(wrap(float64(seconds*f.timeScale), flowTimePeriod)), b.Len)
		return
	}
	for i, age := range b.Ages() {
		time := float64(age * f.timeScale)
		if time > flowTimePeriod || time < -flowTimePeriod {
			time = wrap(time, flowTimePeriod)
		}
		w.field.Time[uint8(i)] = float32(time)
	}
}

func (w *worker) recallEscaped(r *run, drifts []drift) {
	b, f, emitter := &w.batch, r.Layer.flow, r.emitter()
	for i := range drifts {
		if away := b.At(i).Sub(emitter); away.Dot(away) > f.escape {
			b.move(i, drifts[i].offset.Times(-1))
			drifts[i] = f.newDrift(b.rows[i].Seed, hash(b.rows[i].Seed+r.now))
		}
	}
}

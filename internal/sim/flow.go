package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/particle"
)

// The field repeats with these periods, so large coordinates and times can be wrapped exactly.
const (
	flowPeriod     = 20 * math.Pi
	flowTimePeriod = 80 * math.Pi
	// farthestSample keeps a wave's phase where float32 can still round it to whole turns.
	farthestSample = 1e5
)

type flow struct {
	strength          span
	perPixel, drag    float32
	timeScale         float64
	octaves           []octave
	inWorld, coherent bool
	// escape is the squared distance beyond which a particle starts again, or 0.
	escape float32
}

// A drift is what flow has added to one particle.
type drift struct {
	offset, velocity, shift Vec
	// kick is the velocity that one tick in a field of strength 1 gives.
	kick float32
}

// An octave holds the derivative of the four waves of the potential, each as a cosine.
type octave [4]wave

// A wave has its phase in turns: x·X + y·Y + time·Time + Phase. It adds its cosine times Push.
type wave struct {
	X, Y, Time, Phase float32
	Push              Vec
}

// A field is the samples of one batch and the force at each.
type field struct {
	x, y, time, forceX, forceY Column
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
		strength: spanOf(d.Strength), perPixel: float32(1 / max(d.Scale, 1e-3)), drag: float32(d.Drag), timeScale: d.TimeScale,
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
		f.octaves = append(f.octaves, newOctave(float64(int(1)<<k), math.Pow(d.Persistence, float64(k))/total))
	}
	return f
}

func newOctave(frequency, weight float64) (o octave) {
	for i, w := range potential {
		slope := weight * frequency * w.amplitude
		o[i] = wave{
			X: float32(w.x * frequency / fullTurn), Y: float32(w.y * frequency / fullTurn),
			Time: float32(w.time * (0.75 + 0.25*frequency) / fullTurn), Phase: float32(w.phase),
			Push: Vec{float32(slope * w.y), float32(-slope * w.x)},
		}
	}
	return o
}

// The odd polynomial of least error for sin(2πx) over a quarter turn each way; within 7e-5.
const sine1, sine3, sine5 = 6.2812800766, -41.0952426887, 73.5855147535

func addCurlGo(o *octave, f *field, n int) {
	for k := range o {
		w := o[k]
		for i := range f.x[:n] {
			turns := float32(f.x[i]*w.X) + float32(f.y[i]*w.Y) + float32(f.time[i]*w.Time) + w.Phase
			x := 0.25 - abs(turns-(turns+rounder-rounder))
			squared := float32(x * x)
			cosine := float32((float32((float32(squared*sine5)+sine3)*squared) + sine1) * x)
			f.forceX[i] += float32(cosine * w.Push.X)
			f.forceY[i] += float32(cosine * w.Push.Y)
		}
	}
}

func (f *flow) newDrift(seed, shiftSeed uint32) drift {
	d := drift{kick: f.strength.pick(drawFlowStrength, seed) * tickSeconds}
	if !f.coherent {
		shift := span{-16, 32}
		d.shift = Vec{shift.pick(drawFlowShiftX, shiftSeed), shift.pick(drawFlowShiftY, shiftSeed)}
	}
	return d
}

// sampling returns the map from the layer's space to the field's.
func (r *run) sampling() Affine {
	f := r.Layer.flow
	shrink := Affine{Linear: Mat{Vec{X: f.perPixel}, Vec{Y: f.perPixel}}}
	if !f.inWorld {
		return shrink.After(Affine{Identity, r.emitter().Times(-1)})
	}
	k := float64(f.perPixel)
	shrink.Shift = Vec{float32(wrap(r.Anchor.X*k, flowPeriod)), float32(wrap(r.Anchor.Y*k, flowPeriod))}
	return shrink.After(r.ToWorld)
}

// stepFlow advances the drifts of a batch that has been placed, and moves its places with them.
func (w *worker) stepFlow(r *run) {
	b, f, field := &w.batch, r.Layer.flow, &w.field
	drifts, toField := window(&r.state.pool.drifts, b), r.sampling()
	for i := range drifts {
		at := toField.Apply(b.At(i)).Add(drifts[i].shift)
		field.x[uint8(i)], field.y[uint8(i)] = clamp(at.X, -farthestSample, farthestSample), clamp(at.Y, -farthestSample, farthestSample)
	}
	w.fillFlowTimes(r)
	clear(field.forceX[:b.Len])
	clear(field.forceY[:b.Len])
	for k := range f.octaves {
		addCurl(&f.octaves[k], field, b.Len)
	}
	stray := uint32(0)
	for i := range drifts {
		d := &drifts[i]
		d.velocity = d.velocity.Times(f.drag).Add(Vec{field.forceX[uint8(i)], field.forceY[uint8(i)]}.Times(d.kick))
		moved := d.velocity.Times(tickSeconds)
		d.offset = d.offset.Add(moved)
		b.move(i, moved)
		stray = max(stray, magnitude(d.offset.X), magnitude(d.offset.Y))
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
		w.field.time.set(float32(wrap(float64(seconds*f.timeScale), flowTimePeriod)), b.Len)
		return
	}
	for i, age := range b.Ages() {
		time := float64(age * f.timeScale)
		if time > flowTimePeriod || time < -flowTimePeriod {
			time = wrap(time, flowTimePeriod)
		}
		w.field.time[uint8(i)] = float32(time)
	}
}

func (w *worker) recallEscaped(r *run, drifts []drift) {
	b, f, emitter := &w.batch, r.Layer.flow, r.emitter()
	for i := range drifts {
		if away := b.At(i).Sub(emitter); away.Dot(away) > f.escape {
			b.move(i, drifts[i].offset.Times(-1))
			drifts[i] = f.newDrift(b.rows[i].seed, hash(b.rows[i].seed+r.now))
		}
	}
}

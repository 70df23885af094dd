package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A Field is a layer whose particles are never stored. Each plane is an endless grid with one
// particle in each cell, and all about that particle is a hash; see fieldcell.go. A tick only moves
// the grids along.
type Field struct {
	// Planes goes from far to near.
	Planes []Plane
	// Velocity is the nearest plane's, before drives and wind.
	Velocity geom.Vec
	// Sway is how far a particle swings to each side, in pixels.
	Sway float32
	// Life, Spin and Swing are the speeds of a particle's three cycles.
	Life, Spin, Swing Rates
	// Lasting particles keep their place from one life to the next.
	Lasting bool

	// Area is empty for an endless field.
	Area geom.Box
}

// A Plane is one grid of a field.
type Plane struct {
	// Scale multiplies the size, the speed and the parallax of what is on it.
	Scale float64
	// Cell is the side of a cell before that, in pixels, and Turn the grid's angle.
	Cell, Turn float64
}

const (
	// fieldSettling is the seconds in which a field thins to nothing, and in which it takes up most
	// of a change of wind. So a wind of 100 px/s² adds 100 px/s.
	fieldSettling = 1
	// The swings of a swaying particle, in each second.
	slowestSwing, fastestSwing = 0.2, 0.5
)

// becomeField hands a layer's spin and lasting to its field, which keeps them on clocks of its own.
func (l *Layer) becomeField(d *particle.Layer) {
	l.Field, l.local, l.lasting, l.Look.spin = compileField(d), true, false, span{}
}

func compileField(d *particle.Layer) *Field {
	const turn = 1 << 32
	life, spin := d.Animation.Duration, d.Animation.Spin
	lives := func(seconds float64) float64 { return max(1<<lifeBits/max(seconds, tickSeconds), fieldClockRate) }
	f := &Field{
		Planes: planesOf(d.Field), Sway: float32(d.Field.Sway), Lasting: d.Animation.Loop,
		Life:     ratesOf(lives(life.Max), lives(life.Min)),
		Spin:     ratesOf(spin.Min/fullTurn*turn, spin.Max/fullTurn*turn),
		Swing:    ratesOf(slowestSwing*turn, fastestSwing*turn),
		Velocity: geom.Vec{X: float32(d.Field.Velocity.X), Y: float32(d.Field.Velocity.Y)},
		Area:     geom.EmptyBox,
	}
	if a := d.Field.Area; a != nil {
		centre, half := geom.Vec{X: float32(a.X), Y: float32(a.Y)}, geom.Vec{X: float32(a.Width / 2), Y: float32(a.Height / 2)}
		f.Area = geom.Box{Min: centre.Sub(half), Max: centre.Add(half)}
	}
	return f
}

// planesOf gives each plane a cell size and a turn of its own, so that no two grids line up. Far
// planes get a few more of the particles.
func planesOf(d *particle.Field) []Plane {
	const goldenAngle, lean, leastDensity = 2.39996, 0.3, 1e-6
	if d.Density < leastDensity {
		return nil
	}
	planes := make([]Plane, d.Planes)
	for i := range planes {
		nearness, share := 1.0, 1.0
		if d.Planes > 1 {
			nearness = float64(i) / float64(d.Planes-1)
			share = (1 + lean*(0.5-nearness)) / float64(d.Planes)
		}
		scale := mix(d.Far, 1, nearness)
		planes[i] = Plane{Scale: scale, Cell: 100 / math.Sqrt(d.Density*share) / scale, Turn: 0.37 + goldenAngle*float64(i)}
	}
	return planes
}

// fieldState is all that an entity keeps of a field.
type fieldState struct {
	// drift is how far the nearest plane has moved, and gust what the wind adds to its velocity.
	drift          geom.Point
	velocity, gust geom.Vec
	// lived is the clock of the particles' lives, in ticks, and pace what the last tick added to it.
	ticks, lived, pace float64
	// spread is the drives' factor on the area.
	spread float32
	// share of the particles show, and lastShare did a tick before.
	share, lastShare float32
}

// shows reports whether there is a field, and any of it shows.
func (s *fieldState) shows() bool { return s != nil && s.share > 0 }

// stepField moves a field's grids, and eases the share that shows toward what is asked for.
func (r *run) stepField() {
	const step = tickSeconds / fieldSettling
	if r.state.field == nil {
		r.state.field = new(fieldState)
	}
	s, drive := r.state.field, &r.drive.number
	share := float32(min(r.controls.Emission*drive[driveEmission]*r.quality(), 1))
	if !r.Running(r.index) {
		share = 0
	}
	wind := r.ToWorld.Linear.Inverse().Apply(r.world.Wind()).Times(r.Layer.Wind * r.Size() * fieldSettling)
	if s.ticks == 0 { // weather is already in full flow
		s.gust, s.share = wind, share
	}
	s.gust = s.gust.Toward(wind, step)
	s.velocity = r.Layer.Field.Velocity.Times(float32(drive[driveSpeed])).Add(s.gust)
	s.drift = s.drift.Add(s.velocity.Times(tickSeconds))
	s.pace, s.spread = 1/max(drive[driveLifetime], 0.01), geom.Abs(float32(drive[driveSpread]))
	s.ticks, s.lived = s.ticks+1, s.lived+s.pace
	s.lastShare, s.share = s.share, geom.Clamp(share, s.share-step, s.share+step)
}

// A FieldView is a field at one moment.
type FieldView struct {
	*Field
	// Drift is how far the nearest plane has moved, and Velocity how fast it does, in the field's space.
	Drift    geom.Point
	Velocity geom.Vec
	// Area is the field's, with the drives' spread.
	Area geom.Box
	// ToWorld takes the field's space to the world as seen from the view's anchor.
	ToWorld geom.Affine
	// Share of the particles show, at Size times their own.
	Share, Size float32
	// Clock drives spin and sway, and LifeClock the particles' lives. They wrap, which changes nothing.
	Clock, LifeClock int32

	key uint32
}

// Field returns the layer's field, of which no share shows before the entity's first tick.
func (v *View) Field() FieldView {
	f, s, lag := v.Layer.Field, v.state.field, float64(v.lag)
	if !s.shows() {
		return FieldView{Field: f}
	}
	clock := func(ticks float64) int32 { return int32(int64(math.Round(ticks * fieldClockRate / TicksPerSecond))) }
	view := FieldView{
		Field: f, Drift: s.drift.Add(s.velocity.Times(-v.lag * tickSeconds)), Velocity: s.velocity,
		Area: f.Area, ToWorld: v.ToWorld, Share: s.share + (s.lastShare-s.share)*v.lag, Size: v.Drive.Size,
		Clock: clock(s.ticks - lag), LifeClock: clock(s.lived - s.pace*lag), key: v.state.key,
	}
	if a := &view.Area; !a.Empty() {
		middle := a.Min.Toward(a.Max, 0.5)
		a.Min, a.Max = middle.Toward(a.Min, s.spread), middle.Toward(a.Max, s.spread)
	}
	return view
}

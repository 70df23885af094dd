package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// mostBeamPieces bounds the pieces that follow a wave or a taper.
const mostBeamPieces = 1024

// A beam has its picture's right edge at the far end.
type beam struct {
	*sim.Band
	// to is the far end, unless that is the target.
	to              geom.Vec
	targeted, loose bool
	// The zero jag and wave leave the beam straight.
	jag  jag
	wave wave
}

type wave struct {
	amount, length, speed float32
}

func newBeam(d *particle.Beam, curves *sim.Band) *beam {
	b := &beam{Band: curves, targeted: d.To == nil, loose: d.Loose}
	if d.To != nil {
		b.to = vecOf(*d.To)
	}
	if j := d.Jag; j != nil {
		b.jag = jag{float32(j.Amount), float32(j.Length), j.Rate, j.Forks}
	}
	if w := d.Wave; w != nil {
		b.wave = wave{float32(w.Amount), float32(w.Length), float32(w.Speed)}
	}
	return b
}

func (m *beam) size() float32 { return m.to.Len() }

func (m *beam) extent(v *sim.View, widening float32) geom.Box {
	// A pointed corner reaches a whole width from the middle.
	return v.BandExtent(m.to.Len(), m.Width.Largest*m.Taper.Largest*widening*unevenness(v.ToWorld.Linear), m.jag.reach()+geom.Abs(m.wave.amount), m.size())
}

// A branch is a beam's trunk or one of its forks. It runs along X in a space of its own, whose unit
// is the effect's pixel.
type branch struct {
	toSurface geom.Affine
	// corners has both ends too. Only what lies between from and to shows.
	corners  []geom.Vec
	from, to float32
	// half is half of its width, which taper multiplies. A fork narrows to nothing instead.
	half  float32
	taper sim.Track
	fork  bool
	// step is the longest that a piece may be.
	step  float32
	swing swing
}

// A swing is a wave on one beam at one moment.
type swing struct {
	amount, perPixel, phase float32
	// The wave grows over ease pixels from the near end and, unless it is loose, from the far one.
	ease, length float32
	loose        bool
}

func (s *swing) at(x float32) float32 {
	if s.amount == 0 {
		return 0
	}
	held := x
	if !s.loose {
		held = min(x, s.length-x)
	}
	free := geom.Clamp(held/s.ease, 0, 1)
	return s.amount * free * (2 - free) * kernel.Direction(fullTurn*(x*s.perPixel-s.phase)).Y
}

func (m *beam) trace(b *Builder) {
	p := &b.band
	way := p.axes.Apply(m.to)
	if m.targeted {
		way = p.view.Target().Sub(p.at)
	}
	length, half := way.Len()/p.zoom, m.Width.At(p.t, p.Life)*p.widening*p.axes.Y.Len()/p.zoom/2
	start, end := geom.Clamp(m.Start.At(p.t, p.Life), 0, 1), geom.Clamp(m.End.At(p.t, p.Life), 0, 1)
	if !(p.zoom > 0 && length > 1e-3 && half > 0 && start < end) {
		return
	}
	frame := geom.Mat{X: way.Times(1 / length), Y: way.Turned().Times(1 / length)}
	if p.axes.Det() < 0 {
		frame.Y = frame.Y.Times(-1)
	}
	trunk := branch{
		toSurface: p.toSurface.After(geom.Affine{Linear: frame, Shift: p.at}),
		from:      start * length, to: end * length, half: half, taper: m.Taper.Track(p.Life, 1), swing: m.swing(p, length),
	}
	trunk.step = m.step(&trunk)
	seed := m.jag.seed(p)
	b.corners[0] = m.jag.appendCorners(b.corners[0][:0], seed, length, m.loose)
	trunk.corners = b.corners[0]
	for i := range m.jag.forks {
		if fork, shows := m.jag.fork(&trunk, seed, i, &b.corners[1]); shows {
			fork.trace(&b.strips, p)
		}
	}
	trunk.trace(&b.strips, p)
}

func (m *beam) swing(p *band, length float32) swing {
	w := m.wave
	if w.amount == 0 {
		return swing{}
	}
	s := swing{amount: w.amount, perPixel: 1 / w.length, ease: min(w.length, length) / 2, length: length, loose: m.loose}
	s.phase = fraction(p.age*float64(w.speed/w.length) + float64(sim.Noise(p.Seed, 2)))
	if m.loose {
		s.ease *= 2
	}
	return s
}

func (m *beam) step(trunk *branch) float32 {
	shown, zoom := trunk.to-trunk.from, trunk.toSurface.Linear.Zoom()
	step := shown
	if !m.Taper.Flat() {
		step = max(shown/taperPieces, min(shown/2, shortPiece/zoom))
	}
	if w := m.wave; w.amount != 0 {
		// A piece of a sine strays from its chord by its curvature times an eighth of its length squared.
		step = min(step, w.length/fullTurn*min(1, geom.Sqrt(8*smoothness/(geom.Abs(w.amount)*zoom))))
	}
	return max(step, shown/mostBeamPieces)
}

func (r *branch) trace(w *stripWriter, p *band) {
	pen := penOf(r.toSurface.Linear)
	w.start(p.owner, r.toSurface.Linear.Det() < 0)
	for i := 1; i < len(r.corners); i++ {
		a, b := r.corners[i-1], r.corners[i]
		from, to := max(a.X, r.from), min(b.X, r.to)
		if from >= to {
			continue
		}
		pieces, slope := int((to-from)/r.step-0.001)+1, (b.Y-a.Y)/(b.X-a.X)
		for piece := min(len(w.knots), 1); piece <= pieces; piece++ {
			x := from + (to-from)*float32(piece)/float32(pieces)
			r.addKnot(w, p, geom.Vec{X: x, Y: a.Y + slope*(x-a.X) + r.swing.at(x)}, pen.zoom)
		}
	}
	if len(w.knots) >= 2 {
		w.widen(&pen)
		w.join(w.prepare(false), pointedCorners)
		w.finish()
	}
}

func (r *branch) addKnot(w *stripWriter, p *band, point geom.Vec, zoom float32) {
	at := r.toSurface.Apply(point)
	if len(w.knots) > 0 && tooNear(at, w.knots[len(w.knots)-1].at) {
		return
	}
	k := w.addKnot()
	k.at, k.along, k.distance, k.t, k.color = at, geom.Clamp((point.X-r.from)/(r.to-r.from), 0, 1), point.X, p.t, p.color
	k.half = r.halfAt(k.along) * zoom
}

func (r *branch) halfAt(along float32) float32 {
	if r.fork {
		return r.half * (1 - along)
	}
	return r.half * geom.Clamp(r.taper.At(along), 0, 1e5)
}

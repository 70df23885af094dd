package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

const (
	fullTurn      = 2 * math.Pi
	mostArcPieces = 512
)

// An arc has its picture's top outward, and its right edge at the end.
type arc struct {
	*sim.Band
	aspect float32
}

func (a *arc) size() float32 { return 2 * a.Radius.Largest }

func (a *arc) extent(v *sim.View, widening float32) geom.Box {
	flattening := max(geom.Abs(a.aspect), 1) * v.Ground().Stretch()
	return v.BandExtent(a.Radius.Largest*flattening, a.Width.Largest*a.Taper.Largest*widening/2*flattening, 0, a.size())
}

func (a *arc) trace(b *Builder) {
	p, w := &b.band, &b.strips
	radius, half := max(a.Radius.At(p.t, p.Life), 0), a.Width.At(p.t, p.Life)*p.widening/2
	start := a.Start.At(p.t, p.Life)
	sweep := geom.Clamp(a.End.At(p.t, p.Life)-start, -fullTurn, fullTurn)
	frame := p.toSurface.Linear.After(p.view.Ground()).After(geom.Mat{X: p.axes.X, Y: p.axes.Y.Times(a.aspect)})
	centre, area := p.toSurface.Apply(p.at), geom.Abs(frame.Det())
	if !(half > 0 && area > 1e-10 && geom.Abs(sweep) > 1e-4) {
		return
	}
	// Distances are angles. The noise grows with the ring, as a sprite's does with its scale.
	p.tileUnit, p.noiseUnit = radius, max(a.Radius.Largest, 1)
	w.start(p.owner, false)
	w.closed = geom.Abs(sweep) > fullTurn-1e-4
	taper, pieces := a.Taper.Track(p.Life, half), a.pieces(sweep, (radius+half)*frame.Stretch(), w.skin)
	for i := 0; i <= pieces; i++ {
		along := float32(i) / float32(pieces)
		angle := start + sweep*along
		facing := kernel.Direction(angle)
		if w.closed && i == pieces {
			facing = kernel.Direction(start)
		}
		outward, thickness, k := frame.Apply(facing), area/frame.Apply(facing.Turned()).Len(), w.addKnot()
		k.at, k.half, k.across = centre.Add(outward.Times(radius)), max(taper.At(along), 0)*thickness, outward.Times(1/thickness)
		k.along, k.distance, k.t, k.color = along, angle*sweep/geom.Abs(sweep), p.t, p.color
	}
	w.span(w.prepare(true))
	// A band wider than its ring ends at the centre.
	if radius < half*a.Taper.Largest*w.extent.factor+2/geom.Sqrt(area) {
		for i := range w.sections {
			w.cutShort(&w.sections[i], 1, w.knots[i].at.Sub(centre).Len())
		}
	}
	w.finish()
}

// pieces returns the number that look round at a radius on the surface.
func (a *arc) pieces(sweep, radius float32, skin *stripSkin) int {
	sweep = geom.Abs(sweep)
	pieces := sweep * geom.Sqrt(max(radius, 4)/(8*smoothness))
	if skin.profile != solid {
		// Each piece is two triangles, along whose diagonal a pattern kinks.
		pieces *= 2
	}
	if !a.Taper.Flat() {
		pieces = max(pieces, min(taperPieces, sweep*radius/2), 1)
	}
	return int(geom.Clamp(pieces, 0, mostArcPieces-1)) + 1
}

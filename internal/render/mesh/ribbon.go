package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// Ribbons is the geometry of a layer's trails. The picture's right edge is at the head.
type Ribbons struct {
	*stripSkin
	blade bool
}

// NewRibbons prepares a layer's trails. With no picture they are solid.
func NewRibbons(d *particle.Layer, trail *sim.Trail, paint Paint) (Geometry, error) {
	spec := texture.Spec{OneLevel: d.Trail.Image.Filter == particle.FilterNearest}
	return withPlain(paint, func(paint Paint) (Geometry, error) {
		skin, err := newStripSkin(&paint, d.Blend, spec, trail.Width.Largest)
		return &Ribbons{skin, d.Trail.Blade}, err
	})
}

func (r *Ribbons) Choose(Target) Choice { return Choice{r, PathVertex, "it is a ribbon"} }

func (r *Ribbons) Extent(v *sim.View) (geom.Box, geom.Affine) {
	if v.Ribbons() == 0 {
		return geom.EmptyBox, v.ToWorld
	}
	toWorld := v.TrailToWorld()
	return v.TrailExtent(r.widening() * unevenness(toWorld.Linear)), toWorld
}

func (r *Ribbons) Draw(b *Builder, v *sim.View, p *Placing) {
	r.trace(b.strips.begin(b, r.stripSkin, v, p), &b.ribbon, v, p)
}

func (r *Ribbons) Bounds(b *Builder, v *sim.View) geom.Box {
	r.trace(b.strips.measure(r.stripSkin), &b.ribbon, v, &Placing{ToSurface: v.TrailToWorld()})
	return b.strips.box
}

func (r *Ribbons) trace(w *stripWriter, line *ribbonLine, v *sim.View, p *Placing) {
	pen, mirrored := penOf(p.ToSurface.Linear), p.ToSurface.Linear.Det() < 0
	look := &line.look
	for i := range v.Ribbons() {
		if !line.load(v, i, p.ToSurface, r.blade) {
			continue
		}
		v.RibbonLook(i, &p.Tint, look)
		w.start(owner{Life: look.Life, age: float64(p.Time), tileUnit: 1, noiseUnit: 1, travelled: look.Travelled, ribbon: true, blade: r.blade}, mirrored)
		line.smooth(&w.strip, r.blade)
		colorRibbon(w.knots, look, pen.zoom)
		if w.skin.shading != nil {
			w.countFromHead(1 / max(pen.zoom*look.Zoom, 1e-6))
		}
		if r.blade {
			w.hangFromTips(look.Blade * pen.zoom)
			w.span(w.prepare(true))
		} else {
			w.widen(&pen)
			w.join(w.prepare(false), roundCorners)
		}
		w.finish()
	}
	*look = sim.RibbonLook{}
}

func colorRibbon(knots []knot, look *sim.RibbonLook, zoom float32) {
	tail := knots[0].t
	perAge := 1 / geom.Clamp(tail-knots[len(knots)-1].t, 1e-6, 1)
	for i := range knots {
		k := &knots[i]
		k.half, k.along = look.At(k.t, &k.color)*zoom/2, (tail-k.t)*perAge
	}
}

// countFromHead gives each knot its distance, which is 0 at the head and negative behind it.
func (s *strip) countFromHead(perPixel float32) {
	s.knots[len(s.knots)-1].distance = 0
	for i := len(s.knots) - 2; i >= 0; i-- {
		s.knots[i].distance = s.knots[i+1].distance - s.knots[i+1].at.Sub(s.knots[i].at).Len()*perPixel
	}
}

// hangFromTips turns knots that lie on a blade's tip, with across leading there from the hilt, into
// those of its ribbon. That keeps to the tip as it narrows. whole is the width that reaches the hilt.
func (s *strip) hangFromTips(whole float32) {
	// A thrust sweeps no area, and would leave no room for a smooth edge.
	const flattest = 0.25
	before := s.knots[0].at
	for i := range s.knots {
		k := &s.knots[i]
		forward := s.knots[min(i+1, len(s.knots)-1)].at.Sub(before).UnitOr(geom.Vec{})
		toTip := k.across.Times(k.half / max(whole, 1e-6))
		before, k.at = k.at, k.at.Sub(toTip)
		k.half = max(geom.Abs(cross(forward, toTip)), flattest*toTip.Len())
		k.across = toTip.Times(1 / max(k.half, 1e-6))
	}
}

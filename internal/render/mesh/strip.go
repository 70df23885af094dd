package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// smoothness is how far, in pixels on screen, a strip's edge may stray from its true curve.
const smoothness = 0.15

// A strip is the shape of a ribbon, an arc or a beam, in pixels of the surface. Its owner lists the
// knots from tail to head. Then join or span makes the sections, between which the triangles lie.
type strip struct {
	knots    []knot
	sections []section
	// spare is room for refine.
	spare []knot
	// mirrored says that the strip's own space is flipped on the surface.
	mirrored bool
	// closed strips end where they begin.
	closed bool
}

// A knot is a point of a strip's middle line. No two in a row coincide.
type knot struct {
	at geom.Vec
	// half is half of the strip's width.
	half float32
	// across is for span alone. It leads to the top edge, for each pixel of half.
	across geom.Vec
	// along runs from 0 at the tail to 1 at the head. distance is what patterns are laid out by.
	along, distance float32
	// t is the fraction of life at which the material's curves are read.
	t     float32
	color [4]float32
}

// A section is a cut across a strip.
type section struct {
	// edge has the top end and the bottom one.
	edge [2]geom.Vec
	// share is how much of their reach the ends have. It is 1 but in a turn too tight for the width.
	share [2]float32
	// slack is how much longer than its reach it is, where it leads to the inside of a corner.
	slack float32
	// forward is the strip's direction.
	forward geom.Vec
	knot    int32
	// opacity is 1 but at the tip of a smoothed end.
	opacity float32
}

// A reach says how far triangles go from the middle line, to leave room for a smooth edge.
type reach struct {
	factor, margin float32
	// least is the least half width that is drawn. A thinner strip would break up, so it gets fainter instead.
	least float32
}

// half returns a knot's half width as it is drawn.
func (r *reach) half(k *knot) float32 {
	if k.half < r.least {
		return r.least
	}
	return k.half
}

func (r *reach) of(k *knot) float32 { return r.half(k)*r.factor + r.margin }

func (s *strip) reset(mirrored bool) { s.knots, s.mirrored, s.closed = s.knots[:0], mirrored, false }

// addKnot returns room for a knot, which holds leftovers.
func (s *strip) addKnot() *knot { return grow(&s.knots) }

func grow[T any](list *[]T) *T {
	n := len(*list)
	if n == cap(*list) {
		*list = append(*list, *new(T))
	}
	*list = (*list)[:n+1]
	return &(*list)[n]
}

func (s *strip) addSection(knot int, toTop, forward geom.Vec) {
	grow(&s.sections).set(knot, s.knots[knot].at, toTop, forward)
}

func (c *section) set(knot int, at, toTop, forward geom.Vec) {
	c.edge[0].X, c.edge[0].Y, c.edge[1].X, c.edge[1].Y = at.X+toTop.X, at.Y+toTop.Y, at.X-toTop.X, at.Y-toTop.Y
	c.share[0], c.share[1], c.slack, c.forward, c.knot, c.opacity = 1, 1, 0, forward, int32(knot), 1
}

func cross(a, b geom.Vec) float32 { return a.X*b.Y - a.Y*b.X }

// refine adds knots where the width changes fast. A piece is two triangles, and a picture kinks on
// their diagonal by a quarter of that change.
func (s *strip) refine(spanned bool) {
	const mostChange, mostParts = 0.75, 16
	parts := func(a, b *knot) int {
		change := b.half - a.half
		if spanned {
			change = b.half*b.across.Len() - a.half*a.across.Len()
		}
		return int(geom.Clamp(geom.Abs(change)/mostChange, 0, mostParts-1)) + 1
	}
	first := 1
	for first < len(s.knots) && parts(&s.knots[first-1], &s.knots[first]) == 1 {
		first++
	}
	if first == len(s.knots) {
		return
	}
	s.spare, s.knots = append(s.spare[:0], s.knots[first-1:]...), s.knots[:first]
	for i := 1; i < len(s.spare); i++ {
		a, b := &s.spare[i-1], &s.spare[i]
		// No part may be so short that it has no sure direction.
		n := min(parts(a, b), int(geom.Clamp(4*b.at.Sub(a.at).Len(), 1, mostParts)))
		for part := 1; part < n; part++ {
			s.addKnot().setBetween(a, b, float32(part)/float32(n))
		}
		*s.addKnot() = *b
	}
}

func (k *knot) setBetween(a, b *knot, share float32) {
	mix := func(x, y float32) float32 { return x + (y-x)*share }
	k.at, k.half, k.along, k.distance, k.t = a.at.Toward(b.at, share), mix(a.half, b.half), mix(a.along, b.along), mix(a.distance, b.distance), mix(a.t, b.t)
	k.across = a.across.Times(a.half).Toward(b.across.Times(b.half), share).Times(1 / max(k.half, 1e-6))
	for i := range k.color {
		k.color[i] = mix(a.color[i], b.color[i])
	}
}

// span makes one section at each knot, in the direction that the knot gives.
func (s *strip) span(r reach) {
	s.sections = s.sections[:0]
	last := len(s.knots) - 1
	for i := range s.knots {
		k := &s.knots[i]
		forward := s.knots[min(i+1, last)].at.Sub(s.knots[max(i-1, 0)].at).UnitOr(geom.Vec{})
		s.addSection(i, k.across.Times(r.of(k)), forward)
	}
}

// The cosines of the sharpest turns that end in a point. Sharper ones are rounded.
const (
	roundCorners   = 1
	pointedCorners = -0.5
)

// join makes sections square to the middle line, so that no pixel near a corner is covered twice.
func (s *strip) join(r reach, sharpest float32) {
	s.sections = s.sections[:0]
	knots, up := s.knots, float32(-1)
	if s.mirrored {
		up = 1
	}
	way := knots[1].at.Sub(knots[0].at)
	in, lastLean, tight := way.UnitOr(geom.Vec{X: 1}), float32(0), false
	length := way.Dot(in)
	s.addSection(0, in.Turned().Times(up*r.of(&knots[0])), in)
	for i := 1; i < len(knots)-1; i++ {
		k, before := &knots[i], length
		way = knots[i+1].at.Sub(k.at)
		length = way.Len()
		out := way.Times(1 / (length + 1e-9))
		cos, far := in.Dot(out), r.of(k)
		// A point juts past a round corner by about far·(1 − cos)/4.
		if cos > sharpest || cos > 0 && far*(1-cos) < 8*smoothness {
			middle := in.Add(out).Times(1 / (1 + cos))
			grow(&s.sections).set(i, k.at, middle.Turned().Times(up*far), middle)
			// An edge can run backward only on a piece that its corners lean over.
			lean := geom.Abs(cross(in, middle)) * far
			tight, lastLean = tight || lean+lastLean > before, lean
		} else {
			s.round(i, in, out, up*far)
			tight = true
		}
		in = out
	}
	s.addSection(len(knots)-1, in.Turned().Times(up*r.of(&knots[len(knots)-1])), in)
	if tight || lastLean > length {
		s.unfold(0)
		s.unfold(1)
	}
}

// round turns a corner with a fan of sections. The first and the last are doubled, so that the
// straight pieces keep their width if unfold has to shorten the fan.
func (s *strip) round(knot int, in, out geom.Vec, toTop float32) {
	const mostSteps = 32
	angle := float32(math.Atan2(float64(cross(in, out)), float64(in.Dot(out))))
	steps := int(geom.Clamp(geom.Abs(angle)*geom.Sqrt(geom.Abs(toTop)/(8*smoothness)), 1, mostSteps)) + 1
	frame := geom.Mat{X: in, Y: in.Turned()}
	for step := -1; step <= steps+1; step++ {
		forward := frame.Apply(kernel.Direction(angle * float32(max(0, min(step, steps))) / float32(steps)))
		s.addSection(knot, forward.Turned().Times(toTop), forward)
	}
}

// smoothEnds fades each blunt end over one pixel.
func (s *strip) smoothEnds() {
	blunt := func(k *knot) bool { return k.half > 1 && k.color[3] > 0.05 }
	if last := len(s.sections) - 1; blunt(&s.knots[len(s.knots)-1]) {
		s.sections = append(s.sections, s.sections[last])
		s.smoothEnd(last+1, last, last-1, 1)
	}
	if blunt(&s.knots[0]) {
		grow(&s.sections)
		copy(s.sections[1:], s.sections)
		s.smoothEnd(0, 1, 2, -1)
	}
}

func (s *strip) smoothEnd(tip, end, before int, sign float32) {
	outward := s.sections[end].forward.Times(sign)
	s.sections[tip].opacity = 0
	for side, at := range s.sections[end].edge {
		room := geom.Clamp(at.Sub(s.sections[before].edge[side]).Dot(outward), 0, 0.5)
		s.sections[end].edge[side] = at.Sub(outward.Times(room))
		s.sections[tip].edge[side] = at.Add(outward.Times(0.5))
	}
}

// includeIn grows a box to hold a strip whose sections were made with no margin.
func (s *strip) includeIn(box *geom.Box, r reach) {
	for i := range s.sections {
		c := &s.sections[i]
		k := &s.knots[c.knot]
		for _, edge := range c.edge {
			box.Include(k.at.Toward(edge, k.half/r.half(k)))
		}
	}
}

// A pen says how a map to the surface changes the width of strips.
type pen struct {
	// zoom is the mean factor.
	zoom float32
	// uneven maps stretch one direction more than another. back is then the inverse.
	uneven bool
	back   geom.Mat
}

func penOf(m geom.Mat) pen {
	p := pen{zoom: m.Zoom()}
	xx, yy := m.X.Dot(m.X), m.Y.Dot(m.Y)
	if geom.Abs(xx-yy)+2*geom.Abs(m.X.Dot(m.Y)) > 0.002*(xx+yy) {
		p.uneven, p.back = true, m.Inverse()
	}
	return p
}

// unevenness is how many times further than its width a strip can reach in its own space, since
// its corners are round on the far side of a map.
func unevenness(m geom.Mat) float32 {
	stretch := m.Stretch()
	return geom.Clamp(stretch*stretch/geom.Abs(m.Det()), 1, 1e6)
}

// widen corrects, for an uneven pen, the widths of knots that were made with its mean zoom.
func (s *strip) widen(p *pen) {
	if !p.uneven {
		return
	}
	last := len(s.knots) - 1
	for i := range s.knots {
		forward := s.knots[min(i+1, last)].at.Sub(s.knots[max(i-1, 0)].at).UnitOr(geom.Vec{X: 1})
		s.knots[i].half *= p.zoom * p.back.Apply(forward).Len()
	}
}

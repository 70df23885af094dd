package mesh

import (
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

const (
	// longestPiece, as a share of a point's life, keeps the curves of width and colour from showing
	// corners. A piece of shortPiece pixels shows none in any case.
	longestPiece = 1.0 / 12
	shortPiece   = 6
	mostPieces   = 16
	// straying is how far, in pixels, a ribbon may be from the curve through its points.
	straying = 0.25
)

// A ribbonLine is the path of a ribbon on the surface, from its tail to its head. Its source is seen
// once a tick, which is more often than a slow or small ribbon needs, and less than a fast one does.
type ribbonLine struct {
	path   sim.RibbonPath
	points []linePoint
	look   sim.RibbonLook
}

type linePoint struct {
	at geom.Vec
	t  float32
	// blade leads from the hilt to the tip.
	blade geom.Vec
	// length is the distance to the next point, and bend the curvature at this one.
	length, bend float32
}

// load keeps those points of a ribbon that change its picture, and reports whether there is one.
func (l *ribbonLine) load(v *sim.View, ribbon int, toSurface geom.Affine, blade bool) bool {
	v.RibbonPath(ribbon, &l.path)
	seen := l.path.Points
	if len(seen) < 2 {
		return false
	}
	for i := range seen {
		seen[i].At = toSurface.Apply(seen[i].At)
	}
	points, n := slices.Grow(l.points[:0], len(seen))[:len(seen)], 0
	kept := &seen[len(seen)-1]
	for i := len(seen) - 1; i >= 0; i-- {
		p := &seen[i]
		if n > 0 && (tooNear(kept.At, p.At) || i > 0 && (tooNear(p.At, seen[0].At) || !blade && needless(kept, p, &seen[i-1]))) {
			continue
		}
		kept, points[n].at, points[n].t = p, p.At, p.T
		if blade {
			points[n].blade = toSurface.Linear.Apply(l.path.Blades[i])
		}
		n++
	}
	l.points = points[:n]
	return n >= 2
}

// tooNear reports whether two points are too close for the way between them to have a sure direction.
func tooNear(a, b geom.Vec) bool {
	way := b.Sub(a)
	return way.Dot(way) < 0.01
}

// needless reports whether a point lies on the short, straight way between its neighbours.
func needless(before, p, after *sim.RibbonPoint) bool {
	const straightness, longest = 0.6 * straying, 20
	chord, way := after.At.Sub(before.At), p.At.Sub(before.At)
	squared := chord.Dot(chord)
	if squared > shortPiece*shortPiece && (squared > longest*longest || before.T-after.T > longestPiece) {
		return false
	}
	off, along := cross(chord, way), chord.Dot(way)
	return off*off < straightness*straightness*squared && along > 0 && along < squared
}

// smooth gives a strip a knot at each point, and more where the line bends between two.
func (l *ribbonLine) smooth(s *strip, blade bool) {
	l.measure()
	points := l.points
	for i := range points {
		from, k := &points[i], s.addKnot()
		k.at, k.t, k.across = from.at, from.t, from.blade
		if i+1 < len(points) && (blade || from.isCoarse(&points[i+1])) {
			addBetween(s, from, &points[i+1], blade)
		}
	}
}

// isCoarse is a quick test of whether the piece to the next point may need more knots.
func (p *linePoint) isCoarse(next *linePoint) bool {
	return p.length > shortPiece && (p.t-next.t > longestPiece || geom.Abs(p.bend+next.bend)*p.length*p.length > 16*straying)
}

// measure finds each point's length and bend. An end bends as the two points before it do.
func (l *ribbonLine) measure() {
	points, last := l.points, len(l.points)-1
	in := points[1].at.Sub(points[0].at)
	points[0].length, points[0].bend, points[last].bend = in.Len(), 0, 0
	for i := 1; i < last; i++ {
		p, out := &points[i], points[i+1].at.Sub(points[i].at)
		p.length, p.bend = out.Len(), 0
		// A sharper turn is a bounce, not a bend.
		if both := points[i-1].length * p.length; in.Dot(out) > -0.2*both {
			p.bend = 2 * cross(in, out) / (both * in.Add(out).Len())
		}
		in = out
	}
	if last >= 2 {
		points[0].bend, points[last].bend = points[2].bend, points[last-2].bend
	}
	if last == 2 {
		points[0].bend, points[last].bend = points[1].bend, points[1].bend
	}
}

// addBetween follows a circle from one point to the next. It bends little more than the straighter
// end does, so a corner between two straight runs stays a corner.
func addBetween(s *strip, from, to *linePoint, blade bool) {
	sine := float32(0)
	if product := from.bend * to.bend; product > 0 {
		sine = geom.Clamp(product/(from.bend+to.bend)*from.length, -0.95, 0.95)
	}
	// sine is that of half the angle turned, and height that of the arc over its chord.
	cosine := geom.Sqrt(1 - sine*sine)
	height := from.length / 2 * sine / (1 + cosine)
	pieces := max(geom.Sqrt(geom.Abs(height)/straying), min((from.t-to.t)/longestPiece, from.length/shortPiece))
	if blade {
		pieces = max(pieces, to.blade.Sub(from.blade).Len()/shortPiece)
	}
	n := int(geom.Clamp(pieces, 0, mostPieces-1)) + 1
	chord := to.at.Sub(from.at)
	for i := 1; i < n; i++ {
		share, k := float32(i)/float32(n), s.addKnot()
		off := sine * (2*share - 1)
		rise := 2 * sine * share * (1 - share) / (geom.Sqrt(1-off*off) + cosine)
		k.at, k.t = from.at.Add(chord.Times(share)).Sub(chord.Turned().Times(rise)), from.t+(to.t-from.t)*share
		if blade {
			k.across = sim.Swing(from.blade, to.blade, share)
		}
	}
}

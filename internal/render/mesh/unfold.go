package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// unfold mends one edge where it runs backward, on the inside of a turn that is tighter than the
// strip is wide. The triangles there would overlap, which a translucent strip shows as spikes.
func (s *strip) unfold(side int) {
	for first := 0; first < len(s.sections)-1; first++ {
		if !s.folds(side, first) {
			continue
		}
		last := first + 1
		for last < len(s.sections)-1 && s.folds(side, last) {
			last++
		}
		from, to, meeting, ok := s.meet(side, first, last)
		if ok {
			for i := from; i <= to; i++ {
				s.sections[i].moveEnd(side, meeting)
			}
			first = to
		} else {
			s.shorten(side, first, last)
			first = last
		}
	}
}

func (c *section) moveEnd(side int, to geom.Vec) {
	outward := c.edge[side].Sub(c.edge[1-side]).UnitOr(geom.Vec{})
	c.edge[side], c.slack = to, geom.Clamp(to.Sub(c.edge[side]).Dot(outward), 0, 1e6)
}

// folds reports whether an edge runs backward from section i to the next.
func (s *strip) folds(side, i int) bool {
	a, b := &s.sections[i], &s.sections[i+1]
	return b.edge[side].Sub(a.edge[side]).Dot(a.forward.Add(b.forward)) < -1e-3
}

// meet finds where the edge before a fold crosses the edge after it, and the sections whose ends lie
// beyond that point. The two do not meet in a turn that goes nearly or wholly back on itself.
func (s *strip) meet(side, first, last int) (from, to int, at geom.Vec, ok bool) {
	// mostSteps bounds the work for one fold, and farthest the way to the meeting, in widths.
	const mostSteps, farthest = 128, 4
	cs, turn := s.sections, float32(0)
	for i := first; i < last; i++ {
		turn += cs[i+1].forward.Sub(cs[i].forward).Len()
	}
	corner := &cs[(first+last)/2]
	limit := farthest * corner.edge[0].Sub(corner.edge[1]).Len()
	from, to = first, last
	for step := 0; step < mostSteps && turn < math.Pi; step++ {
		before, after := s.edgeStep(side, from, -1), s.edgeStep(side, to, 1)
		gap, sine := cs[to].edge[side].Sub(cs[from].edge[side]), cross(before, after)
		// These count the steps from each end of the fold to where the two lines cross.
		back, ahead := cross(gap, after)/sine, cross(gap, before)/sine
		switch {
		case from > 0 && (before == geom.Vec{} || back > 1):
			from--
		case to < len(cs)-1 && (after == geom.Vec{} || ahead > 1):
			to++
		default:
			at = cs[from].edge[side].Add(before.Times(back))
			return from, to, at, (back >= 0 || ahead >= 0) && at.Sub(s.knots[corner.knot].at).Len() < limit
		}
	}
	return 0, 0, at, false
}

// edgeStep returns the way along an edge from section i to its neighbour. At an end of the strip
// it carries straight on.
func (s *strip) edgeStep(side, i, by int) geom.Vec {
	if i+by < 0 || i+by == len(s.sections) {
		return s.sections[i].forward.Times(float32(by))
	}
	return s.sections[i+by].edge[side].Sub(s.sections[i].edge[side])
}

// shorten ends each section of a fold at the centre of its turn, so that no two of them cross.
func (s *strip) shorten(side, first, last int) {
	for i := first; i <= last; i++ {
		a, b, c := &s.sections[max(i-1, first)], &s.sections[min(i+1, last)], &s.sections[i]
		radius := s.knots[b.knot].at.Sub(s.knots[a.knot].at).Len() / (b.forward.Sub(a.forward).Len() + 1e-6)
		s.cutShort(c, side, radius)
	}
}

// cutShort keeps one end of a section within a distance of the middle line.
func (s *strip) cutShort(c *section, side int, most float32) {
	middle := s.knots[c.knot].at
	if length := c.edge[side].Sub(middle).Len(); length > most {
		c.share[side] = most / length
		c.edge[side] = middle.Toward(c.edge[side], c.share[side])
	}
}

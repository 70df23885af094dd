package collider

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// A Set is the colliders of a world. Its times are the world's, in seconds. The zero Set is empty.
type Set struct {
	fixed, placed list
	before, now   float64
}

// SetFixed replaces the colliders that never count as moving.
func (s *Set) SetFixed(n int, colliderAt func(i int) Collider) {
	l := &s.fixed
	l.items, l.stillStale = resized(l.items, n), true
	for i := range l.items {
		l.items[i].Collider = colliderAt(i)
	}
}

// Place replaces the other colliders. Those that have moved do so during the next Advance.
func (s *Set) Place(n int, colliderAt func(i int) Collider) { s.placed.set(n, colliderAt, s.now) }

// Advance moves time on. No later Sweep may start before oldest.
func (s *Set) Advance(seconds, oldest float64) {
	s.before, s.now = s.now, s.now+seconds
	if s.now > s.before {
		s.placed.record(s.now, oldest)
	}
}

// Times returns the time before the last Advance, and after it.
func (s *Set) Times() (before, now float64) { return s.before, s.now }

// Empty reports whether there is no collider.
func (s *Set) Empty() bool { return len(s.fixed.items)+len(s.placed.items) == 0 }

// Moving reports whether any collider has moved lately.
func (s *Set) Moving() bool { return len(s.placed.movers) > 0 }

// Prepare brings the indexes up to date. FirstHit may then be called from several goroutines.
func (s *Set) Prepare() {
	s.fixed.reindex()
	s.placed.reindex()
}

// A Region is a box, seen from an anchor, around some of the colliders.
type Region struct {
	centre, half geom.Vec
}

// Near reports whether a point is within a reach of the region on both axes. It has no branch, since
// the answer cannot be predicted.
func (r *Region) Near(point, reach geom.Vec) bool {
	x, y := geom.Abs(point.X-r.centre.X)-r.half.X-reach.X, geom.Abs(point.Y-r.centre.Y)-r.half.Y-reach.Y
	return int32(math.Float32bits(x)&math.Float32bits(y)) < 0
}

// AppendRegions appends a few regions that hold all the colliders, and all the places that they have
// lately been. They let most particles be passed over with little work. Prepare must have been called.
func (s *Set) AppendRegions(out []Region, anchor geom.Point) []Region {
	for _, x := range [...]*index{&s.fixed.still, &s.placed.still, &s.placed.moving} {
		for i := range x.grids {
			all := x.grids[i].all
			centre, half := place{all.low, all.high}.centre().From(anchor), all.high.From(all.low).Times(0.5)
			rounding := 1 + 1e-6*(centre.Len()+half.Len())
			out = append(out, Region{centre, half.Add(geom.Vec{X: rounding, Y: rounding})})
		}
	}
	return out
}

// A Sweep is a straight move by a particle. Using one again saves its memory.
type Sweep struct {
	Anchor   geom.Point
	From, To geom.Vec
	// Start and End are the times of the move. If they are equal, colliders stand where they were last put.
	Start, End float64

	near []int32
}

// A Hit is a Touch of a collider. Its normal is as at the end of the sweep. One with only a Touch stands still.
type Hit struct {
	Touch
	item *item
	// moves says that the collider was moving during the sweep.
	moves bool
}

// Moves reports whether the collider is on the move.
func (h *Hit) Moves() bool { return h.moves }

// Carry takes a point along with a collider that moves, from one time to another.
func (h *Hit) Carry(anchor geom.Point, point geom.Vec, from, to float64) geom.Vec {
	return h.item.carry(anchor, point, from, to)
}

// Velocity returns the velocity that the game has stated for the collider, if it has.
func (h *Hit) Velocity() (v geom.Vec, stated bool) {
	if h.item == nil {
		return geom.Vec{}, false
	}
	return h.item.velocity, h.item.hasVelocity
}

// FirstHit returns the earliest touch of a sweep.
func (s *Set) FirstHit(q *Sweep) (first Hit, ok bool) {
	swept := sweptBox(q.From, q.To)
	// The margin covers the rounding of a collider to float32.
	box := bounds{q.Anchor.Add(swept.Min), q.Anchor.Add(swept.Max)}.grown(skin)
	s.fixed.sweep(q, &box, &first)
	s.placed.sweep(q, &box, &first)
	return first, first.item != nil
}

// sweep replaces first with any earlier hit. Of two at once it takes the one that is first in the list.
func (l *list) sweep(q *Sweep, box *bounds, first *Hit) {
	q.near = l.moving.appendNear(l.still.appendNear(q.near[:0], box), box)
	chosen := int32(-1)
	for _, i := range q.near {
		it := &l.items[i]
		at, from, moves := it.place, q.From, it.track != nil && q.Start < q.End
		if moves {
			at, from = it.track.at(q.End), it.carry(q.Anchor, from, q.Start, q.End)
		}
		t, hit := at.sweep(it.shape, q.Anchor, from, q.To)
		if hit && (first.item == nil || t.Share < first.Share || t.Share == first.Share && i < chosen) {
			*first, chosen = Hit{t, it, moves}, i
		}
	}
}

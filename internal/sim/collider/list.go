package collider

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

const (
	// longestMove, in pixels, is the farthest that a collider counts as having moved between two
	// lists. Beyond that it is another collider, unless it states its velocity.
	longestMove = 200
	// restSeconds is how long a collider must stand still to be indexed with those that never move.
	restSeconds = 5
	// mostSearched bounds the search for movers whose place in the list has changed.
	mostSearched = 256
)

type item struct {
	Collider
	// track is nil for a collider that stands still.
	track *track
}

// A list is the colliders of one call by the game. It works out which of them have moved since the last.
type list struct {
	items  []item
	movers []int32
	// Movers have an index of their own, so that the large one is seldom built again.
	still, moving           index
	stillStale, movingStale bool

	// These are kept for their memory.
	previous    []item
	unmatched   []int32
	gone        []int32
	byValue     map[Collider]int32
	spareTracks []*track
}

// set replaces the colliders. One that was in the last list continues it, wherever it now comes in
// the order. Each of the others continues, if there is one, a like collider nearby that has gone.
func (l *list) set(n int, colliderAt func(i int) Collider, now float64) {
	old := l.items
	l.items, l.previous, l.unmatched = resized(l.previous, n), old, l.unmatched[:0]
	for i := range l.items {
		l.items[i] = item{Collider: colliderAt(i)}
		if i < len(old) && old[i].Collider == l.items[i].Collider {
			l.items[i].track = take(&old[i])
		} else {
			l.unmatched = append(l.unmatched, int32(i))
		}
	}
	if len(l.unmatched) == 0 && n == len(old) {
		return
	}
	l.stillStale = l.stillStale || losesStill(old)
	l.matchByValue(old)
	l.gone = l.gone[:0]
	for i := range old {
		if old[i].shape != 0 && len(l.gone) < mostSearched {
			l.gone = append(l.gone, int32(i))
		}
	}
	for _, i := range l.unmatched {
		if from := l.findMoved(old, int(i)); from != nil {
			l.items[i].track = l.continueTrack(from, now)
		} else {
			l.stillStale = true
		}
	}
	l.listMovers(old)
}

// take marks an item of the old list as continued, and returns its track.
func take(old *item) *track {
	t := old.track
	*old = item{}
	return t
}

// losesStill reports whether a still collider has lost its place in the list.
func losesStill(old []item) bool {
	return slices.ContainsFunc(old, func(it item) bool { return it.shape != 0 && it.track == nil })
}

func (l *list) matchByValue(old []item) {
	if l.byValue == nil {
		l.byValue = map[Collider]int32{}
	}
	for i := range old {
		if old[i].shape != 0 {
			l.byValue[old[i].Collider] = int32(i)
		}
	}
	l.unmatched = slices.DeleteFunc(l.unmatched, func(i int32) bool {
		from, found := l.byValue[l.items[i].Collider]
		if found && old[from].shape != 0 {
			l.items[i].track = take(&old[from])
		}
		l.stillStale = l.stillStale || found && l.items[i].track == nil
		return found
	})
	clear(l.byValue)
}

// findMoved returns the old item that item i is a move of: the one in its place in the list, counted
// from either end, or else the nearest. That one must have been moving already or be nearer than
// its own length, so that a tile that is taken away does not slide into one that is added.
func (l *list) findMoved(old []item, i int) (nearest *item) {
	c := &l.items[i].Collider
	for _, j := range [...]int{i, i + len(old) - len(l.items)} {
		if j >= 0 && j < len(old) && c.mayContinue(&old[j].Collider) {
			return &old[j]
		}
	}
	size, least := sub(c.b, c.a), math.Inf(1)
	for _, j := range l.gone {
		it, distance := &old[j], c.distance(old[j].place)
		likely := it.track != nil || distance < 0.9*max(math.Abs(size.X), math.Abs(size.Y))
		if likely && distance < least && c.mayContinue(&it.Collider) {
			nearest, least = it, distance
		}
	}
	return nearest
}

func (c *Collider) mayContinue(old *Collider) bool {
	// A stated velocity vouches for as much as a tenth of a second of travel.
	return c.shape == old.shape && c.shape != 0 && c.distance(old.place) <= longestMove+float64(c.velocity.Len()/10)
}

// distance returns how far the point that moves more has to go from p to q.
func (p place) distance(q place) float64 { return max(length(sub(p.a, q.a)), length(sub(p.b, q.b))) }

// continueTrack takes an old item's track, or starts one where it stood.
func (l *list) continueTrack(old *item, now float64) *track {
	stood := sample{now, old.place}
	t := take(old)
	if t != nil {
		return t
	}
	if last := len(l.spareTracks) - 1; last >= 0 {
		t, l.spareTracks = l.spareTracks[last], l.spareTracks[:last]
	} else {
		t = new(track)
	}
	t.samples, t.moved = append(t.samples[:0], stood), now
	return t
}

// listMovers keeps the tracks of the old items that were not continued, and lists the new movers.
func (l *list) listMovers(old []item) {
	for _, i := range l.movers {
		if t := take(&old[i]); t != nil {
			l.spareTracks = append(l.spareTracks, t)
		}
	}
	l.movers, l.movingStale = l.movers[:0], true
	for i := range l.items {
		if l.items[i].track != nil {
			l.movers = append(l.movers, int32(i))
		}
	}
}

// record has the movers reach their places at the time now.
func (l *list) record(now, oldest float64) {
	l.movingStale = l.movingStale || len(l.movers) > 0
	l.movers = slices.DeleteFunc(l.movers, func(i int32) bool {
		it := &l.items[i]
		it.track.record(now, it.place, oldest)
		rests := it.track.moved < min(oldest, now-restSeconds)
		if rests {
			l.spareTracks, it.track, l.stillStale = append(l.spareTracks, it.track), nil, true
		}
		return rests
	})
}

func (l *list) reindex() {
	if l.stillStale {
		l.still.clear()
		for i := range l.items {
			if it := &l.items[i]; it.track == nil && it.shape != 0 {
				l.still.add(it.bounds(), i)
			}
		}
		l.still.build()
	}
	if l.movingStale {
		l.moving.clear()
		for _, i := range l.movers {
			l.moving.add(l.items[i].track.bounds().union(l.items[i].bounds()), int(i))
		}
		l.moving.build()
	}
	l.stillStale, l.movingStale = false, false
}

// carry takes a point, seen from an anchor, along with the item from one time to another.
func (it *item) carry(anchor geom.Point, point geom.Vec, from, to float64) geom.Vec {
	return it.track.at(from).carry(it.shape, it.track.at(to), anchor.Add(point)).From(anchor)
}

package sim

import (
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A Trail is a layer's compiled ribbon.
type Trail struct {
	Width, Alpha Curve
	Color        Gradient

	perParticle, local   bool
	blade, inheritsColor bool
	// extended says that each ribbon has a ribbonExtra.
	extended bool
	maxAge   uint32
	// spacing is the squared distance at which a point is fixed.
	spacing float32
	// points is the size of each ribbon's ring, and mostRibbons the number that a layer may have.
	points, mostRibbons int
}

func compileTrail(d *particle.Trail) *Trail {
	if !d.Enabled {
		return nil
	}
	fading := func(c particle.Curve, start float64, randoms random) Curve {
		if c.Kind == particle.CurveAbsent {
			c.Kind, c.Start, c.End = particle.CurveTween, particle.Range{Min: start, Max: start}, particle.Range{}
		}
		return compileCurve(c, 0, randoms)
	}
	t := &Trail{
		Width: fading(d.Width, 8, randomsTrailWidth), Alpha: fading(d.Alpha, 1, randomsTrailAlpha),
		Color:       compileGradient(d.Color, randomsTrailColor),
		perParticle: d.Mode == particle.TrailParticle, local: d.Space == particle.SpaceLocal,
		maxAge: max(subticksOf(d.MaxPointAge), 1), spacing: float32(d.MinPointDistance * d.MinPointDistance),
	}
	t.blade, t.inheritsColor = d.Blade, d.InheritColor && t.perParticle
	t.extended = t.blade || t.inheritsColor || d.Material != nil
	// At most one point is fixed in a tick, and one that has aged out is kept to end the ribbon on.
	t.points = max(1, min(d.MaxPoints, int(t.maxAge/subticksPerTick)+3))
	return t
}

// shareTrailPoints divides the format's limit on points among the layers. Ribbons outlive their
// sources, so each layer gets as many more than its sources as that limit allows.
func (fx *Effect) shareTrailPoints() {
	needed := 0
	for _, l := range fx.Layers {
		if t := l.Trail; t != nil {
			t.mostRibbons = 1
			if t.perParticle {
				t.mostRibbons = l.capacity
			}
			needed += t.mostRibbons * t.points
		}
	}
	for _, l := range fx.Layers {
		if l.Trail != nil {
			l.Trail.mostRibbons *= max(1, min(particle.MaxTrailPoints/needed, 256))
		}
	}
}

// A trailPoint is a place in the trail's space and the moment when the source was there.
type trailPoint struct {
	at   geom.Vec
	born uint32
}

// A ribbon is a ring of fixed points and a head that follows its source.
type ribbon struct {
	ring, oldest, count int32
	head                trailPoint
	// lastHead is where the head was a tick earlier.
	lastHead geom.Vec
	seed     uint32
	zoom     float32
	// tint and alpha are what it keeps from drives with at_birth. Their size is in zoom.
	tint  RGB
	alpha float32
	// attached ribbons are in the same order as their particles, which is all that links them.
	attached bool
	// fresh says that the ribbon began in the last tick.
	fresh bool
}

// ribbons is the component that holds one layer's ribbons, in birth order.
type ribbons struct {
	list []ribbon
	// points holds all the rings, and freeRings the starts of those not in use.
	points    []trailPoint
	freeRings []int32
	// extras has one for each ring, and blades one for each point, if the trail needs them.
	extras []ribbonExtra
	blades []geom.Vec
	// recent and earlier bound the points as an extent bounds births.
	bounds extent
	// size is what the entity's size does to lengths in the trail's space.
	size float32
	// carried is what the entity's own move has done to the heads since their last places.
	carried geom.Affine
	// peak is the most ribbons since memory was last tidied.
	peak int
}

func (rs *ribbons) len() int {
	if rs == nil {
		return 0
	}
	return len(rs.list)
}

// pointCount returns the number of fixed points in all the ribbons.
func (rs *ribbons) pointCount() (n int) {
	for i := range rs.len() {
		n += int(rs.list[i].count)
	}
	return n
}

func (rs *ribbons) reset(now uint32) {
	rs.list, rs.points, rs.freeRings = rs.list[:0], rs.points[:0], rs.freeRings[:0]
	rs.extras, rs.blades = rs.extras[:0], rs.blades[:0]
	rs.bounds = extent{recent: geom.EmptyBox, earlier: geom.EmptyBox, since: now}
}

func (rs *ribbons) start(t *Trail, head trailPoint, seed uint32) {
	ring := int32(len(rs.points))
	if free := len(rs.freeRings) - 1; free >= 0 {
		ring, rs.freeRings = rs.freeRings[free], rs.freeRings[:free]
	} else {
		rs.points = slices.Grow(rs.points, t.points)[:len(rs.points)+t.points]
		if t.extended {
			rs.growExtras(t)
		}
	}
	rs.points[ring] = head
	rs.list = append(rs.list, ribbon{ring: ring, count: 1, head: head, lastHead: head.at, seed: seed, attached: true, fresh: true})
}

// leapsTo tells a lasting particle that goes back to the start of an open trajectory from one that goes on round a closed one.
func (r *ribbon) leapsTo(at geom.Vec) bool {
	return at.Sub(r.head.at).Len() > 3*r.head.at.Sub(r.lastHead).Len()+4
}

// restart cuts a ribbon down to a new head.
func (rs *ribbons) restart(r *ribbon, head trailPoint) {
	r.oldest, r.count, r.head, r.lastHead, rs.points[r.ring], r.fresh = 0, 1, head, head.at, head, true
}

// index returns the place among all points of a ribbon's fixed point i, counted from the oldest.
func (r *ribbon) index(t *Trail, i int32) int32 {
	i += r.oldest
	if i >= int32(t.points) {
		i -= int32(t.points)
	}
	return r.ring + i
}

func (rs *ribbons) point(t *Trail, r *ribbon, i int32) *trailPoint { return &rs.points[r.index(t, i)] }

func (r *ribbon) dropOldest(t *Trail) {
	r.oldest, r.count = r.oldest+1, r.count-1
	if r.oldest == int32(t.points) {
		r.oldest = 0
	}
}

// follow moves a ribbon's head on by a tick.
func (rs *ribbons) follow(t *Trail, r *ribbon, head trailPoint) {
	if t.extended {
		rs.extraOf(t, r).passTick(r)
	}
	r.lastHead, r.fresh = r.head.at, false
	rs.moveHead(t, r, head)
}

// amend corrects where the last tick left a ribbon's head, and the point that it fixed there.
func (rs *ribbons) amend(t *Trail, r *ribbon, head trailPoint) {
	last := rs.point(t, r, r.count-1)
	switch {
	case last.born != head.born:
	case r.fresh || r.count > 1:
		last.at = head.at
	default:
		// The source has waited until now, and set off during the tick.
		last.born -= subticksPerTick
	}
	rs.moveHead(t, r, head)
}

// moveHead fixes a point at the head if it has come far enough.
func (rs *ribbons) moveHead(t *Trail, r *ribbon, head trailPoint) {
	r.head = head
	last := rs.point(t, r, r.count-1)
	rs.bounds.recent.Include(head.at)
	rs.bounds.recent.Include(last.at)
	way := head.at.Sub(last.at)
	switch {
	case way == geom.Vec{}:
		// A source that waits must not start its next ribbon with a point that is old already.
		if r.count == 1 {
			last.born = head.born
		}
	case way.Dot(way) >= t.spacing*rs.size*rs.size:
		if r.count == int32(t.points) {
			r.dropOldest(t)
		}
		r.count++
		*rs.point(t, r, r.count-1) = head
	case head.born-last.born > 2*t.maxAge:
		last.born = head.born - 2*t.maxAge
	}
}

// release detaches the ribbons of the particles in the given ascending rows.
func (rs *ribbons) release(dead []int32) {
	row := int32(0)
	for i := 0; len(dead) > 0; i++ {
		if r := &rs.list[i]; r.attached {
			if dead[0] == row {
				r.attached, dead = false, dead[1:]
			}
			row++
		}
	}
}

func (rs *ribbons) releaseAll() {
	for i := range rs.list {
		rs.list[i].attached = false
	}
}

// prune drops the points that have aged out, and the detached ribbons with nothing left to show.
// Past the layer's limit, less room for new ones, the oldest detached ribbons go early.
func (rs *ribbons) prune(t *Trail, now uint32, room int) {
	kept, excess := rs.list[:0], len(rs.list)+room-t.mostRibbons
	for _, r := range rs.list {
		for r.count > 1 && now-rs.point(t, &r, 1).born >= t.maxAge {
			r.dropOldest(t)
		}
		bare := r.count == 1 && rs.point(t, &r, 0).at == r.head.at
		if !r.attached && (now-r.head.born >= t.maxAge || bare || excess > 0) {
			rs.freeRings = append(rs.freeRings, r.ring)
			excess--
			continue
		}
		kept = append(kept, r)
	}
	rs.list = kept
}

// repack moves the ribbons from the rings of one trail to those of another, newest points first, in
// no more memory than they need. The two may be the same.
func (rs *ribbons) repack(old, t *Trail) {
	before := *rs
	rs.list, rs.points, rs.freeRings, rs.extras, rs.blades = nil, nil, nil, nil, nil
	if len(before.list) == 0 {
		return
	}
	rs.list, rs.points = append(rs.list, before.list...), make([]trailPoint, len(before.list)*t.points)
	if t.extended {
		rs.growExtras(t)
	}
	for i := range rs.list {
		from, r := &before.list[i], &rs.list[i]
		r.ring, r.oldest, r.count = int32(i*t.points), 0, min(r.count, int32(t.points))
		for k := range r.count {
			index := from.index(old, from.count-r.count+k)
			rs.points[r.ring+k] = before.points[index]
			if t.blade {
				rs.blades[r.ring+k] = before.blades[index]
			}
		}
		if t.extended && old.extended {
			rs.extras[i] = *before.extraOf(old, from)
		} else if t.extended {
			rs.extras[i] = ribbonExtra{color: white, alpha: 1}
		}
	}
}

package sim

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// A ribbonExtra is what a ribbon keeps only if its trail is a blade, inherits a colour or has a material.
type ribbonExtra struct {
	// blade leads from the hilt to the tip, which is the ribbon's head. lastBlade is a tick older.
	blade, lastBlade geom.Vec
	// travelled is the way that the head had come a tick earlier, in the effect's pixels.
	travelled float64
	color     RGB
	alpha     float32
}

// A ribbonSource is the emitter or the particle that a ribbon follows, in the trail's space.
type ribbonSource struct {
	head  trailPoint
	blade geom.Vec
	color RGB
	alpha float32
}

func (rs *ribbons) extraOf(t *Trail, r *ribbon) *ribbonExtra { return &rs.extras[int(r.ring)/t.points] }

// growExtras makes room for the rings that there are.
func (rs *ribbons) growExtras(t *Trail) {
	rings := len(rs.points) / t.points
	rs.extras = slices.Grow(rs.extras, rings-len(rs.extras))[:rings]
	if t.blade {
		rs.blades = slices.Grow(rs.blades, len(rs.points)-len(rs.blades))[:len(rs.points)]
	}
}

// passTick is for a ribbon whose head is about to move on.
func (x *ribbonExtra) passTick(r *ribbon) {
	x.lastBlade = x.blade
	x.travelled += float64(r.head.at.Sub(r.lastHead).Len() / max(r.zoom, 1e-6))
}

// note keeps the rest of a source, once the ribbon's head has been put there.
func (rs *ribbons) note(t *Trail, r *ribbon, s *ribbonSource) {
	if !t.extended {
		return
	}
	x := rs.extraOf(t, r)
	x.blade, x.color, x.alpha = s.blade, s.color, s.alpha
	if r.fresh {
		x.lastBlade, x.travelled = s.blade, 0
	}
	if newest := r.index(t, r.count-1); t.blade && rs.points[newest].at == s.head.at {
		rs.blades[newest] = s.blade
	}
}

// bladeLength is the greatest width of a ribbon.
func (t *Trail) bladeLength(seed uint32) float32 {
	if t.Width.Flat() {
		return max(t.Width.at(0, 0, seed), 0)
	}
	return t.Width.Largest
}

// holdBlade moves a source's head from the hilt to the tip of a blade that points along an axis.
func (s *ribbonSource) holdBlade(axis geom.Vec, length float32) {
	s.blade = axis.UnitOr(geom.Vec{X: 1}).Times(length)
	s.head.at = s.head.at.Add(s.blade)
}

// A trailSpace is the map from a layer's space to its trail's, and the factor on widths there.
type trailSpace struct {
	geom.Affine
	zoom float32
}

func (r *run) emitterSource(space *trailSpace) ribbonSource {
	s := ribbonSource{head: trailPoint{space.Apply(r.shiftedEmitter()), r.now}, color: white, alpha: 1}
	if t := r.Layer.Trail; t.blade {
		axis := kernel.Direction(wrapAngle(r.shift.angle))
		if !r.Layer.local {
			axis = r.entity.Linear.Apply(axis)
		}
		s.holdBlade(space.Linear.Apply(axis), t.bladeLength(r.state.key)*space.zoom*float32(r.drive.number[driveBirthSize]))
	}
	return s
}

// loadSources evaluates as much of a batch of particles as their ribbons need.
func (r *run) loadSources(b *Batch, first int) {
	b.Load(&r.View, first)
	b.Place()
	if t := r.Layer.Trail; t.blade || t.inheritsColor {
		// The drives act on the ribbon itself.
		drive := r.Drive
		r.Drive = plainLook
		b.Appear()
		b.Orient(geom.Vec{X: 1, Y: 1})
		r.Drive = drive
	}
}

func (r *run) particleSource(s *ribbonSource, b *Batch, i int, space *trailSpace) {
	s.head = trailPoint{space.Apply(b.At(i)), r.now}
	t := r.Layer.Trail
	if !t.extended {
		return
	}
	s.color, s.alpha = white, 1
	if t.inheritsColor {
		s.color, s.alpha = RGB{b.Color[0][i], b.Color[1][i], b.Color[2][i]}.clamped(), geom.Clamp(b.Alpha[i], 0, 1)
	}
	if t.blade {
		s.holdBlade(space.Linear.Apply(b.AxesAt(i).X), t.bladeLength(b.rows[i].Seed)*space.zoom*b.birthSize(i))
	}
}

// Swing returns a blade a share of the way from one place to another. It turns, and keeps its length.
func Swing(from, to geom.Vec, share float32) geom.Vec {
	before, after := from.Len(), to.Len()
	if before == 0 || after == 0 {
		return from.Toward(to, share)
	}
	angle := float32(math.Atan2(float64(from.Turned().Dot(to)), float64(from.Dot(to))))
	return rotation(angle * share).Apply(from).Times(1 + (after/before-1)*share)
}

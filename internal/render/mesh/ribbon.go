package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

const (
	// smoothness is how far, in pixels on screen, a ribbon may stray from the curve through its points.
	smoothness = 0.15
	mostPieces = 16
	// longestPiece, as a share of a point's life, keeps the curves of width and colour from showing corners.
	longestPiece = 1.0 / 12
)

// A RibbonSkin is a trail's picture, made ready to draw.
type RibbonSkin struct {
	material surface.Material
	picture  *texture.Picture
	levels   *kernel.Levels
}

// NewRibbonSkin dresses a layer's trail in a picture. With none, the ribbon is solid.
func NewRibbonSkin(d *particle.Layer, picture *texture.Picture) (*RibbonSkin, error) {
	s := &RibbonSkin{picture: picture, material: surface.Material{Blend: BlendOf(d.Blend)}}
	if picture == nil {
		picture = texture.BuiltIn(particle.SpriteSquare)
	} else {
		s.material.Nearest = d.Trail.Image.Filter == particle.FilterNearest
	}
	atlas, err := picture.Atlas(texture.Spec{OneLevel: s.material.Nearest})
	if err != nil {
		return nil, err
	}
	s.material.Atlas = atlas
	s.levels = levelsOf(&s.material, quadReach)
	return s, nil
}

// A joint is a cross-section of a ribbon, in the trail's space.
type joint struct {
	sim.RibbonPoint
	// along is the ribbon's direction, toward its tail.
	along        geom.Vec
	width, alpha float32
	color        sim.RGB
}

type ribbonScratch struct {
	points []sim.RibbonPoint
	joints []joint
}

// Ribbons draws a layer's trails.
func (b *Builder) Ribbons(v *sim.View, s *RibbonSkin, p *Placing) {
	toSurface := p.ToSurface
	zoom := toSurface.Linear.Zoom()
	b.begin(&s.material, strips, p.Light)
	for i := range v.Ribbons() {
		if joints := b.ribbon.trace(v, i, zoom); len(joints) >= 2 {
			b.writeStrip(joints, s, toSurface, zoom, &p.Tint)
		}
	}
}

// trace returns the joints of a ribbon, with points added where it bends between two ticks.
func (r *ribbonScratch) trace(v *sim.View, ribbon int, zoom float32) []joint {
	r.points, r.joints = v.AppendRibbon(r.points[:0], ribbon), r.joints[:0]
	if len(r.points) < 2 {
		return nil
	}
	from := joint{RibbonPoint: r.points[0], along: tangent(r.points, 0)}
	r.joints = append(r.joints, from)
	for i := 1; i < len(r.points); i++ {
		to := joint{RibbonPoint: r.points[i], along: tangent(r.points, i)}
		r.joints = append(appendBetween(r.joints, &from, &to, zoom), to)
		from = to
	}
	for i := range r.joints {
		j := &r.joints[i]
		j.width, j.color, j.alpha = v.RibbonLook(ribbon, j.T)
	}
	return r.joints
}

// tangent returns the direction at point i of the circle through it and its neighbours.
func tangent(points []sim.RibbonPoint, i int) geom.Vec {
	middle := max(1, min(i, len(points)-2))
	before := points[middle].At.Sub(points[middle-1].At)
	if len(points) == 2 {
		return before.UnitOr(geom.Vec{X: 1})
	}
	after := points[middle+1].At.Sub(points[middle].At)
	lengthBefore, lengthAfter := before.Len(), after.Len()
	before, after = before.Times(1/lengthBefore), after.Times(1/lengthAfter)
	inner := before.Times(lengthAfter).Add(after.Times(lengthBefore)).UnitOr(before)
	if i == middle {
		return inner
	}
	chord := before
	if i > middle {
		chord = after
	}
	if before.Dot(after) < -0.2 {
		// So sharp a turn is a bounce, not a bend that the end should carry on.
		return chord
	}
	return chord.Times(2 * chord.Dot(inner)).Sub(inner)
}

// appendBetween adds joints along the cubic that leaves one joint and reaches the next in their directions.
func appendBetween(joints []joint, from, to *joint, zoom float32) []joint {
	chord := to.At.Sub(from.At)
	length := chord.Len()
	leave, reach := from.along.Times(length).Sub(chord), to.along.Times(length).Sub(chord)
	bulge := (leave.Len() + reach.Len()) / 8 * zoom
	pieces := max(float32(math.Sqrt(float64(bulge/smoothness))), min((to.T-from.T)/longestPiece, length*zoom/4))
	n := int(min(pieces, mostPieces-1)) + 1
	for k := 1; k < n; k++ {
		s := float32(k) / float32(n)
		at := from.At.Add(chord.Times(s)).Add(leave.Times(s * (1 - s) * (1 - s))).Sub(reach.Times(s * s * (1 - s)))
		along := chord.Add(leave.Times((1 - s) * (1 - 3*s))).Sub(reach.Times(s * (2 - 3*s)))
		joints = append(joints, joint{RibbonPoint: sim.RibbonPoint{At: at, T: from.T + (to.T-from.T)*s}, along: along.UnitOr(from.along)})
	}
	return joints
}

// writeStrip draws joints with the picture's right edge at the head.
func (b *Builder) writeStrip(joints []joint, s *RibbonSkin, toSurface geom.Affine, zoom float32, tint *[4]float32) {
	widest, first := float32(0), sizeOf(&s.material.Atlas.Levels[0])
	for i := range joints {
		widest = max(widest, joints[i].width*zoom)
	}
	level := s.levels.Pick(widest * widest * first.X / first.Y)
	centre, half, reach := s.levels.Centre[level], s.levels.Half[level], s.levels.Reach[level]
	head, span := joints[0].T, max(joints[len(joints)-1].T-joints[0].T, 1e-6)
	for len(joints) >= 2 {
		n := min(len(joints), bufferVertices/2)
		out := b.reserve(2 * n)
		base := uint32(b.used - 2*n)
		for i := range joints[:n] {
			j, u := &joints[i], centre.X
			if s.picture != nil {
				u += (0.5 - (j.T-head)/span) * half.X / reach.X
			}
			// A ribbon thinner than a pixel would break up, so it gets fainter instead.
			width := max(j.width, 1/max(zoom, 1e-3))
			side, color := j.along.Turned().Times(width*reach.Y), kernel.Premultiplied(j.color[0], j.color[1], j.color[2], geom.Clamp(j.alpha, 0, 1)*j.width/width, tint)
			put(&out[2*i], toSurface.Apply(j.At.Add(side)), u, centre.Y-half.Y, &color)
			put(&out[2*i+1], toSurface.Apply(j.At.Sub(side)), u, centre.Y+half.Y, &color)
			if k := base + 2*uint32(i); i > 0 {
				b.indices = append(b.indices, k-2, k-1, k, k-1, k+1, k)
			}
		}
		joints = joints[n-1:]
	}
}

func put(out *surface.Vertex, at geom.Vec, u, v float32, color *[4]float32) {
	out.X, out.Y, out.U, out.V, out.Color = at.X, at.Y, u, v, *color
}

// RibbonBounds returns the box around a layer's trails, in the world as seen from the anchor.
func (b *Builder) RibbonBounds(v *sim.View) geom.Box {
	box, toWorld := geom.EmptyBox, v.TrailToWorld()
	for i := range v.Ribbons() {
		for _, j := range b.ribbon.trace(v, i, 1) {
			side := j.along.Turned().Times(j.width / 2)
			box.Include(toWorld.Apply(j.At.Add(side)))
			box.Include(toWorld.Apply(j.At.Sub(side)))
		}
	}
	return box
}

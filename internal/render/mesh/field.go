package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

const (
	// endless is the extent of a field with no area: beyond any world, and far from overflowing.
	endless = 1e12
	// A plane fades out as its cells shrink on screen from faintCell to goneCell pixels. That bounds
	// the particles in view, however far a camera pulls back.
	faintCell, goneCell = 1.25, 1
	// softEdge is the widest band, in pixels, in which particles fade toward the edge of an area.
	softEdge = 24
	// densestOnVertex is the fewest cell lookups of the shader that listing one particle is worth.
	// docs/performance.md has the figures.
	densestOnVertex = 100
	// widestWindow is the most cells along a side that the shader searches.
	widestWindow = 4
)

// A Field draws a layer whose particles are found, and not stored.
type Field struct {
	skin  *Skin
	layer *sim.Layer
	// jitters has, for each plane, the share of a cell's side in which its particle may lie.
	jitters []float32
	shaded  surface.FieldPlane
}

// NewField takes the skin of a layer that is a field.
func NewField(skin *Skin, layer *sim.Layer) *Field {
	f := &Field{skin: skin, layer: layer}
	planes := layer.Field.Planes
	for _, p := range planes {
		// On a dense plane each particle keeps inside its cell, so that the shader looks at one cell
		// and not four. The other planes hide that order.
		jitter := 1 - 2*f.reach(float32(p.Scale), 1, f.stretch(layer.Field.Velocity))/float32(p.Cell)
		if side := p.Cell * p.Scale; side*side > densestOnVertex || jitter < 0.6/float32(len(planes)) {
			jitter = 1
		}
		f.jitters = append(f.jitters, jitter)
	}
	f.shaded = f.fixedPart()
	return f
}

// stretch returns what the field's speed adds to a sprite's length.
func (f *Field) stretch(velocity geom.Vec) float32 { return f.layer.Look.Stretch * velocity.Len() }

// reach bounds how far from its place a particle shows, in the plane's pixels, at a zoom and a driven size.
func (f *Field) reach(zoom, size, stretch float32) float32 {
	s, look := f.skin, &f.layer.Look
	largest := s.Size.Times(look.Largest * size)
	level := levelAt(s.material.Atlas, s.quad.Pick(largest.X*largest.Y*zoom*zoom))
	return (level.Radius+s.centre.Len())*max(largest.X+geom.Abs(stretch), largest.Y) + f.layer.Field.Sway
}

// window returns the number of cells along a side whose particles can reach one pixel.
func (f *Field) window(plane int, reach float32) int {
	const rounding = 1e-3
	return int(min(math.Ceil(float64(f.jitters[plane])+2*float64(reach)/f.layer.Field.Planes[plane].Cell-rounding), 1000))
}

func (f *Field) Material() surface.Material { return f.skin.material }

func (f *Field) Choose(t Target) Choice {
	planes := f.layer.Field.Planes
	if t.Software || t.Path == PathVertex || len(planes) == 0 {
		return Choice{f, PathVertex, "the world asks for the vertex path"}
	}
	nearest := len(planes) - 1
	window := f.window(nearest, f.reach(t.Zoom, 1, f.stretch(f.layer.Field.Velocity)))
	side := planes[nearest].Cell * float64(t.Zoom) * float64(window)
	switch {
	case f.skin.snaps:
		return Choice{f, PathVertex, "it snaps to pixels"}
	case window > widestWindow:
		return Choice{f, PathVertex, "its sprites are much larger than the gaps between them"}
	case t.Path == PathKage:
		return Choice{kageField{f}, PathKage, "the world asks for the Kage path"}
	case side*side > densestOnVertex:
		return Choice{f, PathVertex, "its field is sparse, so listing its particles costs less than shading every pixel"}
	}
	return Choice{kageField{f}, PathKage, "its field is dense, so the shader finds its particles"}
}

func (f *Field) Extent(v *sim.View) (geom.Box, geom.Affine) {
	switch field := v.Field(); {
	case field.Share == 0:
		return geom.EmptyBox, v.ToWorld
	case field.Area.Empty():
		return geom.Box{}.Grown(endless), geom.Scaling(1)
	default:
		// Filtering reaches furthest when the sprites are smallest on screen.
		return field.Area.Grown(f.reach(0, field.Size, f.stretch(field.Velocity))), field.ToWorld
	}
}

// Bounds gives the field's area. An endless field has none.
func (f *Field) Bounds(_ *Builder, v *sim.View) geom.Box {
	field := v.Field()
	if field.Share == 0 || field.Area.Empty() {
		return geom.EmptyBox
	}
	return field.Area.Through(field.ToWorld)
}

func (f *Field) Draw(b *Builder, v *sim.View, p *Placing) { f.draw(b, v, p, false) }

func (f *Field) draw(b *Builder, v *sim.View, p *Placing, onKage bool) {
	for i := range f.jitters {
		plane := &b.field.plane
		if !plane.see(f, i, v, p) {
			continue
		}
		// A driven size or a small entity can outgrow the window that the path was chosen for.
		if window := f.window(i, plane.reach); onKage && window <= widestWindow {
			b.shadePlane(f, plane, window, p)
		} else {
			b.listPlane(f, plane, p)
		}
	}
}

// fieldScratch is a Builder's memory for fields.
type fieldScratch struct {
	plane     planeView
	shaded    surface.FieldPlane
	particles []sim.FieldParticle
}

// A planeView is one plane of a field under one camera. Its space has the plane's own pixels, from
// the point in the middle of the view, so its numbers stay small however far away that is.
type planeView struct {
	sim.FieldView
	// view is the layer's, with the plane's space in place of the layer's.
	view      sim.View
	grid      sim.Grid
	toSurface geom.Affine
	// area is empty for an endless field. Alpha rises by edge for each pixel inside it.
	area geom.Box
	edge float32
	// shown is the part of the surface that the plane's particles can reach.
	shown                  geom.Box
	jitter, reach, stretch float32
	// along is where an unturned sprite points, and sway a full swing.
	along, sway geom.Vec
}

// see sets the view, and reports whether anything shows.
func (w *planeView) see(f *Field, index int, v *sim.View, p *Placing) bool {
	w.FieldView, w.view, w.jitter = v.Field(), *v, f.jitters[index]
	scale, linear := float32(w.Planes[index].Scale), w.ToWorld.Linear
	w.view.Anchor = geom.Point{X: math.Round(p.Middle.X), Y: math.Round(p.Middle.Y)}
	w.view.ToWorld = geom.Affine{Linear: geom.Mat{X: linear.X.Times(scale), Y: linear.Y.Times(scale)}, Shift: p.Middle.From(w.view.Anchor)}
	w.toSurface = p.Camera.From(w.view.Anchor).After(w.view.ToWorld)

	// A plane that is squashed has the fewest pixels to a cell across its narrow way.
	narrow := geom.Abs(w.toSurface.Linear.Det()) / w.toSurface.Linear.Stretch()
	w.Share *= geom.Clamp((float32(w.Planes[index].Cell)*narrow-goneCell)/(faintCell-goneCell), 0, 1)
	if !(w.Share > 0 && narrow > 0) {
		return false
	}
	toWorld := geom.Camera{A: float64(linear.X.X), B: float64(linear.Y.X), C: float64(linear.X.Y), D: float64(linear.Y.Y)}
	origin := v.Anchor.Add(w.ToWorld.Shift)
	toWorld.X, toWorld.Y = origin.X-p.Middle.X, origin.Y-p.Middle.Y
	middle := toWorld.Under(geom.Vec{})
	w.grid, w.stretch = w.Grid(index, middle), f.stretch(w.Velocity)
	w.reach = f.reach(w.toSurface.Linear.Zoom(), w.Size, w.stretch)
	w.along, w.sway = geom.Vec{X: 1}, w.Velocity.UnitOr(geom.Vec{Y: 1}).Turned().Times(w.Sway)
	if f.layer.Look.Aligned {
		w.along = w.Velocity.UnitOr(w.along)
	}
	w.area, w.shown = geom.EmptyBox, p.Visible
	if !w.Area.Empty() {
		w.bound(middle, scale)
	}
	return w.shown.Min.X < w.shown.Max.X && w.shown.Min.Y < w.shown.Max.Y
}

// bound keeps the plane to the field's area, which is a window on all planes alike.
func (w *planeView) bound(middle geom.Point, scale float32) {
	size := w.Area.Max.Sub(w.Area.Min)
	inPlane := func(v geom.Vec) geom.Vec { return geom.Point{}.Add(v).From(middle).Times(1 / scale) }
	w.area = geom.Box{Min: inPlane(w.Area.Min), Max: inPlane(w.Area.Max)}
	w.edge = scale / min(softEdge, size.X/4, size.Y/4)
	reached := w.area.Grown(w.reach).Through(w.toSurface)
	w.shown.Min = geom.Vec{X: max(w.shown.Min.X, reached.Min.X), Y: max(w.shown.Min.Y, reached.Min.Y)}
	w.shown.Max = geom.Vec{X: min(w.shown.Max.X, reached.Max.X), Y: min(w.shown.Max.Y, reached.Max.Y)}
}

package mesh

import (
	"encoding/binary"
	"image"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/lanes"
	"github.com/chirashi-fx/chirashi/internal/paint"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/texture"
	"github.com/chirashi-fx/chirashi/particle"
)

// Sixteen bits resolve these spans of rotation and size finely enough.
const widestRotation, widestSize = 100, 4096

// Curves is a layer's look, baked for the Kage path.
type Curves struct {
	material paint.Material
	// width and height are in pixels. The CPU reads them only to bound the sprite and pick its level.
	width, height *lanes.Table
	levels        *lanes.Levels
	// round says that the sprite has no corners, so a triangle fits it at any size.
	round bool
}

// misfit says what, if anything, keeps a layer off the Kage path. A vertex has room for one factor
// of scale, one of alpha, a colour and an angle; all else must be the same for every particle.
func (s *Skin) misfit(look *sim.Look) string {
	shared := func(c *sim.Curve) bool { _, ok := c.Shared(); return ok }
	_, _, colorShared := look.Color.Shared()
	turns, _ := look.Rotation.Shared()
	switch {
	case s.material.Program != paint.ProgramSprite:
		return "it has a shader of its own"
	case look.Aligned:
		return "its sprites are aligned to their velocity"
	case s.frames != int(look.Sheet.Frames):
		return "the image for its sheet is missing"
	case s.snaps:
		return "it snaps to pixels"
	case !shared(&look.Scale) || !look.ScaleX.Uniform() || !look.ScaleY.Uniform():
		return "its scale curve differs from particle to particle"
	case !shared(&look.Rotation) || turns != nil && !look.Rotation.Uniform():
		return "its rotation curve differs from particle to particle"
	case !shared(&look.Alpha):
		return "its alpha curve differs from particle to particle"
	case !colorShared:
		return "its gradient differs from particle to particle"
	case turns != nil && look.Rotation.Largest > widestRotation || s.longest > widestSize:
		return "its size or rotation is too large for a 16-bit table"
	}
	return ""
}

func bakeCurves(s *Skin, look *sim.Look) *Curves {
	scale := look.Scale.Shape(1)
	c := &Curves{material: s.material, width: scale.Times(look.ScaleX.Whole()).Times(lanes.Level(s.Size.X))}
	if c.height = scale.Times(look.ScaleY.Whole()).Times(lanes.Level(s.Size.Y)); *c.height == *c.width {
		c.height = c.width
	}
	c.levels = levelsOf(&c.material, func(l *texture.Level) geom.Vec { return geom.Vec{X: l.Radius + s.centre.Len()} })
	c.round = c.levels.Reach[0].X < 0.6
	table := image.NewRGBA(image.Rect(0, 0, 2*len(lanes.Table{}), 5))
	turns := lanes.Level(0)
	if shape, _ := look.Rotation.Shared(); shape != nil {
		turns = look.Rotation.Whole()
	}
	low, span := make([]float32, 4), make([]float32, 4)
	for i, curve := range []*lanes.Table{c.width, c.height, turns, look.Alpha.Shape(1)} {
		low[i], span[i] = writeWide(table.Pix[i/2*table.Stride+i%2*2:], curve)
	}
	colors, variation, _ := look.Color.Shared()
	writeColors(table.Pix[2*table.Stride:], colors)
	writeColors(table.Pix[3*table.Stride:], variation)
	writeLevels(table.Pix[4*table.Stride:], s.material.Atlas)
	c.material.Program = paint.ProgramCurves
	c.material.Curves = &paint.Curves{Table: table, Uniforms: s.uniforms(look, variation != nil)}
	c.material.Curves.Uniforms["Low"], c.material.Curves.Uniforms["Span"] = low, span
	return c
}

// writeWide puts a curve into two bytes of each pixel of a row.
func writeWide(row []byte, curve *lanes.Table) (low, span float32) {
	low, high := curve.Extremes()
	span = max(high-low, 1e-6)
	for i, cell := range curve {
		for end, value := range [2]float32{cell.Value, cell.Value + cell.Rise} {
			binary.BigEndian.PutUint16(row[8*i+4*end:], uint16(geom.Clamp((value-low)/span, 0, 1)*0xffff+0.5))
		}
	}
	return low, span
}

func writeColors(row []byte, colors *sim.ColorTable) {
	if colors == nil {
		white := lanes.Level(1)
		colors = &sim.ColorTable{white, white, white}
	}
	for channel, curve := range colors {
		for i, cell := range curve {
			row[8*i+channel], row[8*i+4+channel] = uint8(geom.Clamp(cell.Value, 0, 1)*255+0.5), uint8(geom.Clamp(cell.Value+cell.Rise, 0, 1)*255+0.5)
		}
	}
}

// writeLevels describes the atlas in the table, since Ebitengine converts uniforms at every call.
func writeLevels(row []byte, atlas *texture.Atlas) {
	for i := range int32(lanes.LevelCount) {
		l := levelAt(atlas, i)
		for k, value := range []int{l.Origin.X, l.Origin.Y, l.Size.X, l.Size.Y, l.Stride.X, l.Stride.Y} {
			binary.BigEndian.PutUint16(row[12*int(i)+2*k:], uint16(value))
		}
	}
}

func (s *Skin) uniforms(look *sim.Look, varies bool) map[string][]float32 {
	flag := func(set bool) float32 {
		if set {
			return 1
		}
		return 0
	}
	return map[string][]float32{
		"Sprite": {0.5 - s.centre.X, 0.5 - s.centre.Y, flag(s.material.Nearest), flag(varies)},
		"Sheet":  {flag(s.frames > 1) * float32(s.material.Atlas.Columns), flag(look.Sheet.Mode == particle.SheetLife) * float32(look.Sheet.Frames)},
	}
}

// Material returns what the Kage path draws the layer with.
func (c *Curves) Material() paint.Material { return c.material }

// Bounded draws a layer's particles on the Kage path: a polygon around each, and its life fraction.
func (b *Builder) Bounded(v *sim.View, s *Skin, p *Placing) {
	c, batch, setting := s.Curves, &b.batch, s.setting(v, p)
	shape, corners := triangles, triangleCorners
	if !c.round && s.longest*setting.ToSurface.Linear.Stretch()*v.Zoom() > largestTriangle {
		shape, corners = quads, quadCorners
	}
	b.begin(&c.material, shape, p.Light)
	for first := 0; first < v.Len(); first += sim.BatchSize {
		batch.Load(v, first)
		batch.Place()
		batch.Factors()
		heights := &batch.ScaleX
		if c.width.Fill(&batch.ScaleX, &batch.T, batch.Len); c.height != c.width {
			heights = &batch.ScaleY
			c.height.Fill(heights, &batch.T, batch.Len)
		}
		b.shapes.Bounds(batch.Columns, heights, batch.Poses(), &setting, c.levels, batch.Len)
		b.shapes.Write(b.reserve(len(corners)*batch.Len), corners)
	}
}

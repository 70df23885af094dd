package mesh

import (
	"encoding/binary"
	"image"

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
	width, height *sim.Table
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
	case s.uncut:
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
	c := &Curves{material: s.material, width: scale.Times(look.ScaleX.Whole()).Times(sim.Level(s.Size.X))}
	if c.height = scale.Times(look.ScaleY.Whole()).Times(sim.Level(s.Size.Y)); *c.height == *c.width {
		c.height = c.width
	}
	table := image.NewRGBA(image.Rect(0, 0, 2*len(sim.Table{}), 4))
	turns := sim.Level(0)
	if shape, _ := look.Rotation.Shared(); shape != nil {
		turns = look.Rotation.Whole()
	}
	low, span := make([]float32, 4), make([]float32, 4)
	for i, curve := range []*sim.Table{c.width, c.height, turns, look.Alpha.Shape(1)} {
		low[i], span[i] = writeWide(table.Pix[i/2*table.Stride+i%2*2:], curve)
	}
	colors, variation, _ := look.Color.Shared()
	writeColors(table.Pix[2*table.Stride:], colors)
	writeColors(table.Pix[3*table.Stride:], variation)
	c.material.Program = paint.ProgramCurves
	c.material.Curves = &paint.Curves{Table: table, Uniforms: s.uniforms(look, variation != nil)}
	c.material.Curves.Uniforms["Low"], c.material.Curves.Uniforms["Span"] = low, span
	return c
}

// writeWide puts a curve into two bytes of each pixel of a row.
func writeWide(row []byte, curve *sim.Table) (low, span float32) {
	low, high := curve.Extremes()
	span = max(high-low, 1e-6)
	for i, cell := range curve {
		for end, value := range [2]float32{cell.Value, cell.Value + cell.Rise} {
			binary.BigEndian.PutUint16(row[8*i+4*end:], uint16(unit((value-low)/span)*0xffff+0.5))
		}
	}
	return low, span
}

func writeColors(row []byte, colors *sim.ColorTable) {
	if colors == nil {
		white := sim.Level(1)
		colors = &sim.ColorTable{white, white, white}
	}
	for channel, curve := range colors {
		for i, cell := range curve {
			row[8*i+channel], row[8*i+4+channel] = uint8(unit(cell.Value)*255+0.5), uint8(unit(cell.Value+cell.Rise)*255+0.5)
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
	cells, strides := make([]float32, 4*texture.MostLevels), make([]float32, 2*texture.MostLevels)
	for i, l := range s.material.Atlas.Levels {
		copy(cells[4*i:], []float32{float32(l.Origin.X), float32(l.Origin.Y), float32(l.Size.X), float32(l.Size.Y)})
		copy(strides[2*i:], []float32{float32(l.Stride.X), float32(l.Stride.Y)})
	}
	return map[string][]float32{
		"Sprite": {0.5 - s.centre.X, 0.5 - s.centre.Y, flag(s.material.Nearest), flag(varies)},
		"Sheet":  {float32(s.cells.columns), flag(look.Sheet.Mode == particle.SheetLife) * float32(look.Sheet.Frames)},
		"Cells":  cells, "Strides": strides,
	}
}

// Material returns what the Kage path draws the layer with.
func (c *Curves) Material() paint.Material { return c.material }

// Bounded draws a layer's particles on the Kage path: a shape around each, and its life fraction.
func (b *Builder) Bounded(v *sim.View, s *Skin, p *Placing) {
	toSurface, batch := p.Camera.After(v.ToWorld), &b.batch
	shape, corners := quads, quadCorners[:]
	if s.cells.levels[0].radius < 0.6 || s.longest*toSurface.Linear.Stretch()*v.Zoom() <= largestTriangle {
		shape, corners = triangles, triangleCorners[:]
	}
	b.begin(s.Curves.material, shape, p.Light)
	for first := 0; first < v.Len(); first += sim.BatchSize {
		batch.Load(v, first)
		batch.Place()
		batch.Factors()
		s.Curves.width.Fill(&batch.ScaleX, &batch.T, batch.Len)
		height := &batch.ScaleX
		if s.Curves.height != s.Curves.width {
			height = &batch.ScaleY
			s.Curves.height.Fill(height, &batch.T, batch.Len)
		}
		s.writeBounds(b.reserve(len(corners)*batch.Len), corners, batch, height, toSurface, &p.Tint)
	}
}

func (s *Skin) writeBounds(out []paint.Vertex, corners []sim.Vec, b *sim.Batch, heights *sim.Column, toSurface sim.Affine, tint *[4]float32) {
	poses, offCentre := b.Poses(), s.centre.Len()
	for i := range b.Len {
		j, axes := uint8(i), toSurface.Linear
		if poses != nil {
			axes = axes.After(poses[i])
		}
		axes = sim.Mat{X: axes.X.Times(b.Scale[j]), Y: axes.Y.Times(b.Scale[j])}
		width, height := b.ScaleX[j], heights[j]
		level := s.cells.level(axes.Det() * width * height)
		radius := (s.cells.levels[level&15].radius + offCentre) * max(width, -width, height, -height)
		at := toSurface.Apply(b.At(i))
		color := [4]float32{b.Color[0][j] * tint[0], b.Color[1][j] * tint[1], b.Color[2][j] * tint[2], b.Alpha[j] * tint[3]}
		custom := [4]float32{b.T[j], b.Rotation[j], b.Mix[j], float32((b.Frames[j]-s.firstFrame)<<4 + level)}
		for k, corner := range corners {
			way, vertex := corner.Times(radius), &out[len(corners)*i+k]
			put(vertex, at.Add(axes.Apply(way)), way.X, way.Y, &color)
			vertex.Custom = custom
		}
	}
}

package mesh

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// mostTableError is how far, in pixels at scale 1, the table may put a sprite's edge from its true place.
const mostTableError = 0.1

// Curves is a layer's look, baked for the Kage path.
type Curves struct {
	material surface.Material
	// width and height are in pixels. The CPU reads them only to bound the sprite and pick its level.
	width, height *kernel.Table
	turns         *kernel.Table
	levels        *kernel.Levels
	// round says that the sprite has no corners, so a triangle fits it at any size.
	round bool
	// Side is that of a square with the sprite's mean area over its life, in pixels at scale 1.
	Side float32
}

// kageObstacle says what, if anything, keeps a layer off the Kage path. A vertex has room for one factor
// of scale, one of alpha, a colour and an angle; all else must be the same for every particle.
func (s *Skin) kageObstacle(look *sim.Look) string {
	shared := func(c *sim.Curve) bool { _, ok := c.Shared(); return ok }
	_, _, colorShared := look.Color.Shared()
	turns, _ := look.Rotation.Shared()
	switch {
	case s.shading != nil:
		return "it has a material"
	case s.material.Program != surface.ProgramSprite:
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
	}
	return ""
}

// fitKage sets Curves, or else whyNotKage.
func (s *Skin) fitKage(look *sim.Look) {
	s.whyNotKage = s.kageObstacle(look)
	if s.whyNotKage != "" {
		return
	}
	scale := look.Scale.Shape(1)
	c := &Curves{material: s.material, width: scale.Times(look.ScaleX.Whole()).Times(kernel.Level(s.Size.X)), turns: kernel.Level(0)}
	c.height = scale.Times(look.ScaleY.Whole()).Times(kernel.Level(s.Size.Y))
	if *c.height == *c.width {
		c.height = c.width
	}
	if shape, _ := look.Rotation.Shared(); shape != nil {
		c.turns = look.Rotation.Whole()
	}
	c.levels = levelsOf(&c.material, func(l *texture.Level) geom.Vec { return geom.Vec{X: l.Radius + s.centre.Len()} })
	c.round, c.Side = c.levels.Reach[0].X < 0.6, c.meanSide()*look.Scale.LargestFactor()
	if !(c.tableError()*look.Scale.LargestFactor() <= mostTableError) {
		s.whyNotKage = "it grows or turns too fast for the shader's table"
		return
	}
	_, variation, _ := look.Color.Shared()
	c.material.Program, s.Curves = surface.ProgramCurves, c
	c.material.Curves = &surface.Curves{
		Variant: surface.Variant{Nearest: s.material.Nearest, Varied: variation != nil, Uneven: c.height != c.width, Sheet: s.frames > 1 || s.firstCell > 0},
		Bake:    func() (*image.RGBA, map[string][]float32) { return c.bake(s, look) },
	}
}

func (c *Curves) longestAt(i int) float32 {
	return max(geom.Abs(c.width[i].Value), geom.Abs(c.height[i].Value))
}

// meanSide goes by the longer side, since the polygon that is drawn does.
func (c *Curves) meanSide() float32 {
	area := float32(0)
	for i := range c.width {
		area += c.longestAt(i) * c.longestAt(i)
	}
	return geom.Sqrt(area / float32(len(c.width)))
}

// tableError bounds what the table's samples and their sixteen bits do to a sprite's edge.
func (c *Curves) tableError() (worst float32) {
	const halfSample, halfStep = 0.5 * kernel.TableSteps / tableSamples, 1.0 / 0xffff
	sizeStep, turnStep := max(c.width.Largest(), c.height.Largest())*halfStep, c.turns.Largest()*halfStep
	for i := range c.width {
		size := max(geom.Abs(c.width[i].Rise), geom.Abs(c.height[i].Rise))*halfSample + sizeStep
		turn := geom.Abs(c.turns[i].Rise)*halfSample + turnStep
		worst = max(worst, (size+turn*c.longestAt(i))*c.levels.Reach[0].X)
	}
	return worst
}

// Material returns what the Kage path draws the layer with.
func (c *Curves) Material() surface.Material { return c.material }

// Bounded draws a layer's particles on the Kage path: a polygon around each, and its life fraction.
func (b *Builder) Bounded(v *sim.View, s *Skin, p *Placing) {
	c, batch, setting := s.Curves, &b.batch, s.setting(p)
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
		c.width.Fill(&batch.ScaleX, &batch.T, batch.Len)
		if c.height != c.width {
			heights = &batch.ScaleY
			c.height.Fill(heights, &batch.T, batch.Len)
		}
		b.shapes.Bounds(batch.Columns, heights, batch.Poses(), &setting, c.levels, batch.Len)
		b.shapes.Write(b.reserve(len(corners)*batch.Len), corners)
	}
}

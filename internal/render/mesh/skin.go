// Package mesh turns particles and ribbons into triangles, and knows nothing of what draws them.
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
	// A blurred sprite's radius grows from softest by softening over its life, in source pixels.
	softest, softening = 0.6, 2.2
	// largestTriangle is the largest sprite, in pixels on screen, that is sent as one triangle. A
	// triangle spares the CPU a quarter of its work and covers a third more pixels.
	largestTriangle = 16
)

// A Skin is a layer's picture, made ready to draw its particles.
type Skin struct {
	// Size is the sprite's, in pixels at scale 1.
	Size geom.Vec
	// Radius bounds the distance from a particle at which its sprite shows, at scale 1.
	Radius float32
	// Curves is nil where the Kage path cannot draw the layer, and whyNotKage then gives the reason.
	Curves     *Curves
	whyNotKage string

	material surface.Material
	// At most one of shader and shading is set.
	shader  *Shader
	shading *shading
	// plain is the skin without its user's shader, which software cannot run.
	plain *Skin
	// asStrip is set where a material repeats the image, which leaves no clear margin to smooth the edges.
	asStrip *stripSkin
	// room is how far a warp may shift the image, in sprite sizes.
	room geom.Vec
	// picture is held so that it stays shared while it is in use.
	picture *texture.Picture
	// quad and triangle describe the atlas for each kind of polygon.
	quad, triangle *kernel.Levels
	// centre is the way from the pivot to the middle of the sprite, in sprite sizes.
	centre geom.Vec
	// firstCell is the place in the atlas of the first frame that plays, and frames the number that do.
	firstCell, frames int
	snaps             bool
	// longest bounds the sprite's longer side.
	longest float32
	// sourcePixel is the size of a source pixel, in sprite sizes.
	sourcePixel geom.Vec
}

// NewSkin prepares a paint, which must have a picture, for a layer.
func NewSkin(d *particle.Layer, look *sim.Look, paint Paint) (*Skin, error) {
	picture := paint.Picture
	spec, cells := sheetOf(d, look, picture)
	frame := texture.FrameSize(picture.Pixels, spec)
	natural := geom.Vec{X: float32(max(frame.X, 1)), Y: float32(max(frame.Y, 1))}.Times(1 / picture.Density)
	s := &Skin{
		Size: spriteSize(&d.Image, natural), picture: picture, shader: paint.Shader, firstCell: cells.first, frames: cells.count, snaps: d.Image.Snap,
		material:    surface.Material{Blend: BlendOf(d.Blend), Nearest: spec.OneLevel},
		centre:      geom.Vec{X: 0.5 - float32(d.Image.Pivot.X), Y: 0.5 - float32(d.Image.Pivot.Y)},
		sourcePixel: geom.Vec{X: 1 / natural.X, Y: 1 / natural.Y},
	}
	err := s.loadAtlas(d, look, spec, natural)
	if err != nil {
		return nil, err
	}
	s.longest = max(s.Size.X, s.Size.Y) * look.Largest
	s.Radius = s.Size.Len() * (1 + s.centre.Len())
	if s.material.Program == surface.ProgramSoft {
		s.Radius += s.Size.Len() * (softest + softening) * s.sourcePixel.Len()
	}
	if paint.Material != nil && paint.Shader == nil {
		s.addMaterial(&paint)
	}
	s.fitKage(look)
	if paint.Shader != nil {
		paint.Shader = nil
		s.plain, err = NewSkin(d, look, paint)
	}
	return s, err
}

func (s *Skin) loadAtlas(d *particle.Layer, look *sim.Look, spec texture.Spec, natural geom.Vec) (err error) {
	m := &s.material
	if s.shader != nil {
		s.shader.apply(m)
		m.Atlas, err = texture.Bare(s.picture.Pixels, spec)
		if err == nil {
			s.quad = levelsOf(m, bareReach)
		}
		return err
	}
	if d.Render.ParticleShader == particle.ShaderBlur {
		m.Program = surface.ProgramSoft
		spec.Margin = int(math.Ceil((softest + softening) * float64(s.picture.Density)))
	}
	if !m.Nearest {
		spec.Squash = squash(s.Size.X*look.ScaleX.Largest/natural.X, s.Size.Y*look.ScaleY.Largest/natural.Y)
	}
	m.Atlas, err = s.picture.Atlas(spec)
	if err != nil {
		return err
	}
	s.quad, s.triangle = levelsOf(m, quadReach), levelsOf(m, triangleReach)
	return nil
}

// squash returns texture.Spec.Squash for a picture that is scaled by x and y.
func squash(x, y float32) int {
	if x <= 0 || y <= 0 {
		return 0
	}
	return int(max(-5, min(math.Round(math.Log2(float64(x)/float64(y))), 5)))
}

func spriteSize(d *particle.Image, natural geom.Vec) geom.Vec {
	width := d.Width
	if width == nil {
		width = d.Size
	}
	switch {
	case width != nil && d.Height != nil:
		return geom.Vec{X: float32(*width), Y: float32(*d.Height)}
	case width != nil:
		return geom.Vec{X: float32(*width), Y: float32(*width) * natural.Y / natural.X}
	case d.Height != nil:
		return geom.Vec{X: float32(*d.Height) * natural.X / natural.Y, Y: float32(*d.Height)}
	}
	return natural
}

// BlendOf translates a file's blend.
func BlendOf(blend particle.Blend) surface.Blend {
	switch blend {
	case particle.BlendAdditive:
		return surface.BlendAdditive
	case particle.BlendMultiply:
		return surface.BlendMultiply
	case particle.BlendScreen:
		return surface.BlendScreen
	}
	return surface.BlendNormal
}

// Material returns what the vertex path draws the skin with.
func (s *Skin) Material() surface.Material { return s.material }

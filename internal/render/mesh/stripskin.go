package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// A profile is a way to give a strip smooth edges.
type profile uint8

const (
	// solid strips have no picture. They sample texture.Solid.
	solid profile = iota
	// pictured strips fade into the clear margin of their picture.
	pictured
	// fringed strips have two more vertices in each section, and fade between them and the edge.
	fringed
)

// The least half widths that are drawn. A ramp makes a line of a soft picture's core, and needs more
// room for that line to stay whole.
const thinnest, thinnestRamp = 0.5, 3

// A stripSkin is a Paint made ready for strips.
type stripSkin struct {
	material surface.Material
	profile  profile
	// picture is held so that it stays shared while it is in use.
	picture *texture.Picture
	levels  *kernel.Levels
	// least is reach.least.
	least float32
	// aspect is a frame's width over its height.
	aspect float32
	// At most one of shading and shader is set.
	shading *shading
	shader  *Shader
}

// newStripSkin prepares a paint for strips that are at most a width across, in the effect's pixels.
func newStripSkin(paint *Paint, blend particle.Blend, spec texture.Spec, width float32) (s *stripSkin, err error) {
	// Unless the file says otherwise, one repeat of the noise is this many widths long.
	const noiseWidths = 4
	s = &stripSkin{picture: paint.Picture, shader: paint.Shader, profile: fringed, least: thinnest, material: surface.Material{Blend: BlendOf(blend)}}
	if paint.Material != nil && paint.Shader == nil {
		s.shading = newShading(paint, geom.Vec{X: noiseWidths * width, Y: width})
		s.shading.fitStrips()
	}
	if s.picture == nil {
		s.picture, spec = texture.BuiltIn(particle.SpriteSquare), texture.Spec{}
	}
	m := &s.material
	m.Nearest = spec.OneLevel
	switch {
	case s.shader != nil:
		s.shader.apply(m)
		m.Atlas, err = texture.Bare(s.picture.Pixels, spec)
	case s.shading == nil && paint.Picture == nil:
		s.profile, m.Atlas = solid, texture.Solid()
	default:
		m.Atlas, err = s.picture.Atlas(spec)
	}
	if err != nil {
		return nil, err
	}
	if s.shading != nil {
		s.shading.setAtlas(m, paint.Picture != nil || s.shading.Parts.Warps, spec.Columns*spec.Rows > 1)
		if s.shading.Parts.Ramped && !m.Nearest && !s.picture.HasHardSides() {
			s.least = thinnestRamp
		}
	} else if s.shader == nil && s.profile != solid && (m.Nearest || !s.picture.HasHardSides()) {
		s.profile = pictured
	}
	s.setLevels(levelsOf(m, quadReach))
	return s, nil
}

func (s *stripSkin) setLevels(levels *kernel.Levels) {
	first := sizeOf(&s.material.Atlas.Levels[0])
	s.levels, s.aspect = levels, first.X/first.Y
}

func (s *stripSkin) pictureHasLevels() bool {
	return len(s.material.Atlas.Levels) > 1 && (s.shading == nil || s.shading.Parts.Pictured)
}

// fitStrips has the image carry on past its edges, which a strip smooths by its own fringe. Only a
// warp needs the sides to be clear, so that it can bend them.
func (s *shading) fitStrips() {
	if s.Parts.BeyondX == surface.BeyondClear {
		s.Parts.BeyondX = surface.BeyondClamp
	}
	if s.Parts.BeyondY == surface.BeyondClear && !s.Parts.Warps {
		s.Parts.BeyondY = surface.BeyondClamp
	}
}

// widening returns the factor by which a warp may widen the strips.
func (s *stripSkin) widening() float32 {
	if s.shading == nil || s.shading.Parts.BeyondY != surface.BeyondClear {
		return 1
	}
	return 1 + 2*s.shading.curves.Warp.Largest/s.shading.width
}

func (s *stripSkin) Material() surface.Material { return s.material }

package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A Geometry turns one layer of one entity into triangles. It never changes, so worlds share it.
type Geometry interface {
	Material() surface.Material
	// Choose returns the form of the geometry that suits a target, which may be the geometry itself.
	Choose(Target) Choice
	// Extent returns a box around all that Draw may show, or an empty one if that is nothing, and the
	// map from the box's space to the world as seen from the anchor. It is cheap, and may be much too large.
	Extent(v *sim.View) (box geom.Box, toWorld geom.Affine)
	// Draw is given a Placing whose ToSurface starts from the space of Extent.
	Draw(b *Builder, v *sim.View, p *Placing)
	// Bounds returns the exact box, in the world as seen from the anchor.
	Bounds(b *Builder, v *sim.View) geom.Box
}

// A Path is a way to get particles to the graphics card.
type Path int

// The values match those that package runtime exports.
const (
	PathAuto Path = iota
	PathVertex
	PathKage
)

// A Target says how a frame is drawn.
type Target struct {
	// Path is the one that the world asks for.
	Path Path
	// Zoom is the camera's.
	Zoom float32
	// Software says that the surface runs neither the Kage path nor users' shaders.
	Software bool
}

// A Choice is a geometry, the path that it takes, and a phrase that tells people why.
type Choice struct {
	Geometry Geometry
	Path     Path
	Reason   string
}

// largestOnKage is the largest mean size, in pixels on screen, that PathAuto sends down the Kage path.
// That path saves the CPU the same at any size, but costs the graphics card more for each pixel.
// docs/performance.md has the figures.
const largestOnKage = 3

func (s *Skin) Choose(t Target) Choice {
	switch {
	case t.Software && s.plain != nil:
		return Choice{s.plain, PathVertex, "software cannot run its shader"}
	case t.Software || t.Path == PathVertex:
		return Choice{s, PathVertex, "the world asks for the vertex path"}
	case s.Curves == nil:
		return Choice{s, PathVertex, s.whyNotKage}
	case t.Path == PathKage:
		return Choice{kageSkin{s}, PathKage, "the world asks for the Kage path"}
	case s.Curves.Side*t.Zoom > largestOnKage:
		return Choice{s, PathVertex, "its sprites are large, so their pixels cost more than their vertices"}
	}
	return Choice{kageSkin{s}, PathKage, "its sprites are small and share their curves"}
}

func (s *Skin) Extent(v *sim.View) (geom.Box, geom.Affine) {
	if v.Len() == 0 {
		return geom.EmptyBox, v.ToWorld
	}
	return v.Extent(s.Radius, s.lengths()), v.ToWorld
}

// lengths bounds how far the sprite shows from its pivot along X, in its own lengths.
func (s *Skin) lengths() float32 {
	lengths := 1 + geom.Abs(s.centre.X) + s.room.X
	if s.material.Program == surface.ProgramSoft {
		lengths += (softest + softening) * s.sourcePixel.X
	}
	return lengths
}

func (s *Skin) Draw(b *Builder, v *sim.View, p *Placing) { b.Sprites(v, s, p) }

func (s *Skin) Bounds(b *Builder, v *sim.View) geom.Box { return b.SpriteBounds(v, s) }

// A kageSkin is a Skin on the Kage path.
type kageSkin struct{ *Skin }

func (s kageSkin) Material() surface.Material { return s.Curves.Material() }

func (s kageSkin) Draw(b *Builder, v *sim.View, p *Placing) { b.Bounded(v, s.Skin, p) }

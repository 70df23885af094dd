// Package surface is what the renderers have in common: triangles, their materials and the surfaces
// that take them. The graphics card and the software rasteriser each implement [Surface].
package surface

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// A Vertex has a premultiplied Color, except under ProgramCurves and ProgramField.
type Vertex = kernel.Vertex

// A Surface is an image that can be drawn on.
type Surface interface {
	Bounds() image.Rectangle
	// Triangles must not keep its arguments.
	Triangles(m *Material, vertices []Vertex, indices []uint32)
	// TrianglesIn draws only within a rectangle, which must lie inside the surface.
	TrianglesIn(clip image.Rectangle, m *Material, vertices []Vertex, indices []uint32)
	// NewBuffer returns a clear surface of the same kind.
	NewBuffer(size image.Point) Surface
	// Free gives back the memory of a buffer.
	Free()
	// Runs reports whether the surface can draw with a program.
	Runs(Program) bool
}

// Blend says how a colour is combined with the surface.
type Blend uint8

// The light blends write no alpha, so a buffer drawn with them can later be laid over a scene.
const (
	BlendNormal Blend = iota
	BlendAdditive
	BlendMultiply
	BlendScreen
	BlendAdditiveLight
	BlendScreenLight
	BlendCopy
)

// AsLight returns the light form of a blend that has one.
func (b Blend) AsLight() Blend {
	switch b {
	case BlendAdditive:
		return BlendAdditiveLight
	case BlendScreen:
		return BlendScreenLight
	}
	return b
}

// Program says how a pixel's colour is found. Each comment gives the meaning of Vertex.Custom.
type Program uint8

const (
	// ProgramSprite samples the atlas and multiplies by the colour.
	ProgramSprite Program = iota
	// ProgramSoft does so with a blur. Custom is its radius in U and V.
	ProgramSoft
	// ProgramCurves is the Kage path; see Curves.
	ProgramCurves
	// ProgramField finds the particles of a field; see FieldPlane.
	ProgramField
	// ProgramMaterial draws with a file's `material`; see Shading.
	ProgramMaterial
	// ProgramUser is a user's shader. Custom is the life fraction, a random number, the time and the age.
	ProgramUser
	// The programs of passes follow; see passes.go.
	firstPass
)

// A Material is everything about triangles but their vertices.
type Material struct {
	Program Program
	Blend   Blend
	// Atlas is sampled by the programs that draw particles. A pass reads Source, and may read Second
	// in the same place and a table in Atlas.
	Atlas          *texture.Atlas
	Source, Second Surface
	Nearest        bool
	Curves         *Curves
	Field          *FieldPlane
	Shading        *Shading
	User           *UserProgram
}

// Curves is a layer's look as shaders/curves.kage reads it.
type Curves struct {
	Variant Variant
	// Bake makes the table and the uniforms. Most layers never need them.
	Bake func() (table *image.RGBA, uniforms map[string][]float32)
}

// A Variant has the constants that the shader is compiled with.
type Variant struct {
	Nearest, Varied, Uneven, Sheet bool
}

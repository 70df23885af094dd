package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// A Paint says what a layer's particles, or its ribbons, are drawn with. Each part may be nil.
type Paint struct {
	Picture  *texture.Picture
	Material *particle.Material
	// Noise is the material's, and ErosionDriven says that a drive adds to its erosion.
	Noise         *texture.Noise
	ErosionDriven bool
	// Shader takes the place of the material, where it can run.
	Shader *Shader
}

// withPlain builds a geometry of strips and, if it has a user's shader, the one that software draws instead.
func withPlain(paint Paint, build func(Paint) (Geometry, error)) (Geometry, error) {
	geometry, err := build(paint)
	if err != nil || paint.Shader == nil {
		return geometry, err
	}
	paint.Shader = nil
	plain, err := build(paint)
	return &userShaded{geometry, plain}, err
}

type userShaded struct {
	Geometry
	plain Geometry
}

func (u *userShaded) Choose(t Target) Choice {
	if t.Software {
		return Choice{u.plain, PathVertex, "software cannot run its shader"}
	}
	return u.Geometry.Choose(t)
}

// cells are the places in an atlas of the frames that a layer plays.
type cells struct{ first, count int }

func (c cells) of(b *sim.Batch, i int) int { return c.first + min(int(b.Frame[i]), c.count-1) }

// sheetOf returns how a layer cuts a picture, which may be nil.
func sheetOf(d *particle.Layer, look *sim.Look, picture *texture.Picture) (texture.Spec, cells) {
	spec, sheet := texture.Spec{OneLevel: d.Image.Filter == particle.FilterNearest}, d.Image.Sheet
	if sheet == nil || picture == nil || picture.Whole {
		return spec, cells{0, 1}
	}
	spec.Columns, spec.Rows = sheet.Columns, sheet.Rows
	return spec, cells{int(look.Sheet.First), int(look.Sheet.Frames)}
}

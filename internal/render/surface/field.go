package surface

import "image"

// A FieldPlane is one plane of a field in one frame, as shaders/field.kage reads it.
type FieldPlane struct {
	Table   *FieldTable
	Variant FieldVariant
	FieldUniforms
}

// A FieldTable has a field's looks, which never change.
type FieldTable struct {
	// Bake makes the table. alike says that all its looks are the same, so one row of each plane will do.
	Bake func() (table *image.RGBA, alike bool)
}

// A FieldVariant has the constants that the shader is compiled with.
type FieldVariant struct {
	// Window is the number of cells, along each side, whose particles can reach one pixel.
	Window int
	// Sized, Turned and Framed say that particles differ in size, angle and frame.
	Sized, Turned, Framed bool
	// Recolored says that hue or saturation is driven.
	Nearest, Lasting, Sways, Bounded, Recolored bool
	// These say how the particles at one pixel combine. With none, they blend normally.
	Additive, Screen, Multiply bool
}

// FieldUniforms has the shader's uniforms, by their names. A matrix is its two columns.
type FieldUniforms struct {
	// Keys has the grid's row and column keys, and Clocks the field's clock and life clock.
	Keys, Clocks [2]int32
	// Rates has the low and the step of the rates of life, spin and swing.
	Rates [6]int32
	// Spread has the jitter, the share that shows, and 1 over the width of the area's soft edge.
	Spread [4]float32
	// Sway is a full swing, in cells.
	Sway [2]float32
	// ToSprite takes cells to pixels along an unturned sprite, and ToPlane to those in which Area has its corners.
	ToSprite, ToPlane, Area [4]float32
	// Size has the sprite's width and height, what stretching adds, and the table's column for Level.
	Size [4]float32
	// Span has what multiplies the table's width and height, the spin, and the table's alpha.
	Span [4]float32
	// Level has the corner and the size of the first frame, where all particles have one size. Otherwise Pick has
	// what kernel.Levels.Pick multiplies an area by, and kernel.Setting.Longest.
	Level [4]float32
	Pick  [2]float32
	// Sheet has the atlas's columns and the first frame that plays.
	Sheet, Pivot [2]float32
	// Dye is the driven colour. Shade has the driven hue in degrees, and the hundredths taken from saturation.
	Dye   [3]float32
	Shade [2]float32
}

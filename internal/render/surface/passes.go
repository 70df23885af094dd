package surface

// The programs of passes draw upright rectangles on whole pixels, four vertices each. They read a tile
// of Material.Source, whose corners are in Vertex.Color, and find nothing outside it. Each has a shader
// of the same name, which gives the meaning of Vertex.Custom, and a twin in package raster.
const (
	ProgramClear = firstPass + iota
	ProgramCopy
	ProgramNearest
	ProgramFade
	ProgramBright
	ProgramBlur
	ProgramSplit
	ProgramMerge
	ProgramOutline
	ProgramDistort
	ProgramQuantise
	// Programs is the number of all programs.
	Programs
)

// IsPass reports whether a program is one of the above.
func (p Program) IsPass() bool { return p >= firstPass }

// These are also written in the shaders.
const (
	// MostBlurTaps is the farthest that ProgramBlur reaches each way.
	MostBlurTaps = 32
	// SlopeSteps is the number of steps each way over which ProgramDistort finds a slope.
	SlopeSteps = 3
	// RampSize is the number of entries in the ramp of ProgramMerge. The colours of ProgramOutline come next.
	RampSize = 256
)

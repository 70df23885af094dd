package surface

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
)

// Shading is a file's `material` as shaders/material.kage reads it. That file explains the vertices.
type Shading struct {
	Parts Parts
	// Table describes the atlas in its first row. RampBlurs rows of RampSamples follow if there is a ramp.
	Table *image.RGBA
	// NoiseScale takes a place in the image to one in the noise.
	NoiseScale geom.Vec
	// Softness and EdgeWidth are in the units of erosion, and Warp is in repeats of the noise.
	Strength, Softness, EdgeWidth, Warp float32
	EdgeColor                           [3]float32
	// Columns is the atlas's.
	Columns int
	Noise   *texture.Noise
}

// The size of a ramp's table. Row r is blurred over (r / (RampBlurs − 1))² of the ramp.
const RampSamples, RampBlurs = 512, 16

// WarpRange is the part of Vertex.Custom[3] that stands for the largest warp.
const WarpRange = 0.4

// Parts has the constants that the material's shader is compiled with.
type Parts struct {
	// Without Pictured the image is solid white.
	Pictured, Sheet, Nearest bool
	BeyondX, BeyondY         Beyond
	// Blocky noise has one value for each pixel of the image.
	Noisy, Blocky, Warps bool
	// Opaque erosion leaves what it keeps solid, whatever the image's alpha.
	Erodes, Opaque, Edged, Ramped bool
}

// Beyond says what lies past two opposite edges of an image.
type Beyond int

// The shader has the same values.
const (
	BeyondClear Beyond = iota
	BeyondClamp
	BeyondRepeat
)

package field

import "math"

// The format's limits.
const (
	Version            = 1 // the newest version of the format that this release reads
	MaxFileSize        = 1 << 20
	MaxLayers          = 64
	MaxLayerParticles  = 1_000_000
	MaxEffectParticles = 2_000_000
	MaxTrailPoints     = 8_000_000
	MaxKeys            = 256 // keys or steps in a curve, colours in a palette
	MaxBursts          = 4096
	MaxPolylinePoints  = 4096
	MaxCurveSteps      = 256
	MaxLifetime        = 3600 // seconds
	MaxPrewarm         = 60   // seconds
	MaxImageSide       = 8192

	MaxParams         = 32
	MaxCues           = 256
	MinCueInterval    = 0.01 // seconds
	MaxTriggers       = 64   // in one file, with stop
	MaxName           = 64   // characters in the name of a parameter, trigger, cue or uniform
	MaxNesting        = 8    // files below the first, through use
	MaxDepth          = 1000 // a layer's depth, either side of 0
	MaxUniforms       = 32
	MaxUniformNumbers = 16

	// These count an effect with all the files that it uses.
	MaxCopies       = 4096 // of used effects, playing at once
	MaxFiles        = 1000
	MaxFileBytes    = 256 << 20
	MaxPixels       = 80_000_000 // of images, masks, noise and palettes
	MaxTextureBytes = 256 << 20
	MaxCurvePieces  = 4_000_000  // of quadratic polylines
	MaxFrameWork    = 12_000_000 // in the steps of package cost
	MaxPrewarmWork  = 200_000_000

	MaxCorners    = 512 // of one beam; past that they grow longer
	MaxForks      = 16
	MaxPathLength = 8192 // characters of SVG path data
	MaxText       = 64   // characters in a sprite of text
	MaxGlyphs     = 256
	MaxPalette    = 256 // colours of render.pixel
	MaxOutline    = 32  // pixels
	MaxDistort    = 256 // pixels
	MaxPlanes     = 16
	MaxDensity    = 10_000 // one particle for each pixel

	// MaxNumber bounds any number with no limit of its own, so that float32 arithmetic on it stays finite.
	MaxNumber = 1e6
	// MaxBirths bounds the births that a file may ask for. Those beyond max_particles cost nothing.
	MaxBirths = 1e12
	// MaxInteger bounds whole numbers with no limit of their own.
	MaxInteger = math.MaxInt32
)

var (
	anyNumber   = span(-MaxNumber, MaxNumber)
	notNegative = span(0, MaxNumber)
	positive    = Interval{Max: MaxNumber, OpenMin: true}
	fraction    = span(0, 1)
	births      = span(0, MaxBirths)
	whole       = span(0, MaxInteger)
	share       = span(-100, 100)
	factors     = span(0, 100)

	halfTurns = span(-math.Pi, math.Pi)
	turns     = span(-2*math.Pi, 2*math.Pi)
	offsets   = span(-400, 400)
	lengths   = span(0, 400)
)

func span(lo, hi float64) Interval { return Interval{Min: lo, Max: hi} }

// String returns the interval in words, such as "from 0 to 1".
func (i Interval) String() string {
	lo, hi := FormatNumber(i.Min), FormatNumber(i.Max)
	switch {
	case i.OpenMin:
		return "above " + lo + " and at most " + hi
	case i.OpenMax:
		return "from " + lo + " to below " + hi
	case lo == hi:
		return lo
	}
	return "from " + lo + " to " + hi
}

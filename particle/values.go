package particle

// Point is a position or a vector.
type Point struct {
	X, Y float64
}

// Range is drawn uniformly, once per particle. Min is never above Max.
type Range struct {
	Min, Max float64
}

// Easing is a named curve or a CSS cubic Bézier. The zero value is Linear.
type Easing struct {
	Name   string
	Bezier *[4]float64
}

// CurveKind says which of a Curve's fields hold its shape.
type CurveKind uint8

// The forms of a Curve.
const (
	CurveAbsent   CurveKind = iota
	CurveConstant           // Value
	CurveTween              // Start, End, Easing
	CurveKeys               // Keys, in order of At
	CurveSequence           // Steps
)

// Curve is a number that changes over a particle's life.
type Curve struct {
	Kind       CurveKind
	Value      Range
	Start, End Range
	Easing     Easing
	Keys       []CurveKey
	Steps      []Step
	Vary       *Range
	Repeat     *Range
	Phase      *Range
}

// CurveKey is a value at a fraction of life. Easing shapes the way to it.
type CurveKey struct {
	At     float64
	Value  float64
	Easing Easing
}

// Step is one part of a sequence. From and To hold the `_range` where the file has one.
type Step struct {
	From, To Range
	Duration float64
	Easing   Easing
}

// RGB is a colour with channels from 0 to 1.
type RGB struct {
	R, G, B float64
}

// Color is drawn once per particle between Min and Max, which are equal for a plain colour.
type Color struct {
	Min, Max   RGB
	PerChannel bool
}

// GradientKind says which of a Gradient's fields hold its colours.
type GradientKind uint8

// The forms of a Gradient.
const (
	GradientAbsent   GradientKind = iota // white
	GradientConstant                     // Value
	GradientTween                        // Start, End, Easing, Variation
	GradientKeys                         // Keys, in order of At
	GradientPalette                      // Palette
)

// Gradient is a colour that changes over a particle's life.
type Gradient struct {
	Kind       GradientKind
	Value      Color
	Start, End Color
	Easing     Easing
	Variation  *Variation
	Keys       []ColorKey
	Palette    []Color
}

// Variation is a second gradient that each particle mixes with the first.
type Variation struct {
	Start, End RGB
}

// ColorKey is a colour at a fraction of life. Easing shapes the way to it.
type ColorKey struct {
	At     float64
	Value  Color
	Easing Easing
}

// Package geom is the plane geometry of particles, in float32.
//
// Products are wrapped in conversions, which keeps a compiler from fusing them with a sum. So
// results are the same on every platform.
package geom

import "math"

// Vec is a point or a direction.
type Vec struct {
	X, Y float32
}

func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

func (v Vec) Times(k float32) Vec { return Vec{float32(v.X * k), float32(v.Y * k)} }

func (v Vec) Dot(w Vec) float32 { return float32(v.X*w.X) + float32(v.Y*w.Y) }

func (v Vec) Len() float32 { return Sqrt(v.Dot(v)) }

// Turned returns v a quarter turn clockwise.
func (v Vec) Turned() Vec { return Vec{-v.Y, v.X} }

func (v Vec) Toward(w Vec, share float32) Vec { return v.Add(w.Sub(v).Times(share)) }

// UnitOr returns v's direction, or fallback where v is too short to have one.
func (v Vec) UnitOr(fallback Vec) Vec {
	if length := v.Len(); length > 1e-6 {
		return v.Times(1 / length)
	}
	return fallback
}

// Mat is a linear map, given by where it sends the X and Y axes.
type Mat struct {
	X, Y Vec
}

// Identity is the Mat that changes nothing.
var Identity = Mat{Vec{1, 0}, Vec{0, 1}}

func (m Mat) Apply(v Vec) Vec {
	return Vec{float32(m.X.X*v.X) + float32(m.Y.X*v.Y), float32(m.X.Y*v.X) + float32(m.Y.Y*v.Y)}
}

// After returns the map that applies n and then m.
func (m Mat) After(n Mat) Mat { return Mat{m.Apply(n.X), m.Apply(n.Y)} }

func (m Mat) Det() float32 { return float32(m.X.X*m.Y.Y) - float32(m.X.Y*m.Y.X) }

// Zoom returns the factor by which m scales lengths on average.
func (m Mat) Zoom() float32 { return Sqrt(Abs(m.Det())) }

// Stretch returns the most by which m lengthens any vector.
func (m Mat) Stretch() float32 {
	return (Vec{m.X.X + m.Y.Y, m.X.Y - m.Y.X}.Len() + Vec{m.X.X - m.Y.Y, m.X.Y + m.Y.X}.Len()) / 2
}

// Inverse returns the zero map where m has no inverse, as at scale 0.
func (m Mat) Inverse() Mat {
	det := m.Det()
	if Abs(det) < 1e-8 {
		return Mat{}
	}
	return Mat{Vec{m.Y.Y, -m.X.Y}.Times(1 / det), Vec{-m.Y.X, m.X.X}.Times(1 / det)}
}

// Affine is a linear map followed by a shift.
type Affine struct {
	Linear Mat
	Shift  Vec
}

// Scaling returns the map that enlarges by k about the origin.
func Scaling(k float32) Affine { return Affine{Linear: Mat{Vec{X: k}, Vec{Y: k}}} }

func (a Affine) Apply(v Vec) Vec { return a.Linear.Apply(v).Add(a.Shift) }

// After returns the map that applies b and then a.
func (a Affine) After(b Affine) Affine { return Affine{a.Linear.After(b.Linear), a.Apply(b.Shift)} }

func (a Affine) Inverse() Affine {
	back := a.Linear.Inverse()
	return Affine{back, back.Apply(a.Shift).Times(-1)}
}

// Box is an upright rectangle.
type Box struct {
	Min, Max Vec
}

// EmptyBox holds no point.
var EmptyBox = Box{Vec{math.MaxFloat32, math.MaxFloat32}, Vec{-math.MaxFloat32, -math.MaxFloat32}}

func (b Box) Empty() bool { return b.Min.X > b.Max.X }

// Include grows b to hold p.
func (b *Box) Include(p Vec) {
	if p.X < b.Min.X {
		b.Min.X = p.X
	}
	if p.X > b.Max.X {
		b.Max.X = p.X
	}
	if p.Y < b.Min.Y {
		b.Min.Y = p.Y
	}
	if p.Y > b.Max.Y {
		b.Max.Y = p.Y
	}
}

func (b Box) Union(c Box) Box {
	if !c.Empty() {
		b.Include(c.Min)
		b.Include(c.Max)
	}
	return b
}

// Grown returns b with a margin on every side.
func (b Box) Grown(margin float32) Box {
	return Box{b.Min.Sub(Vec{margin, margin}), b.Max.Add(Vec{margin, margin})}
}

func (b Box) Shifted(by Vec) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

// Through returns a box around b's image under a.
func (b Box) Through(a Affine) Box {
	centre, half := a.Apply(b.Min.Toward(b.Max, 0.5)), b.Max.Sub(b.Min).Times(0.5)
	m := a.Linear
	reach := Vec{Abs(m.X.X)*half.X + Abs(m.Y.X)*half.Y, Abs(m.X.Y)*half.X + Abs(m.Y.Y)*half.Y}
	return Box{centre.Sub(reach), centre.Add(reach)}
}

func (b Box) Overlaps(c Box) bool {
	return b.Min.X <= c.Max.X && c.Min.X <= b.Max.X && b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y
}

// Point is a place in the game's world, which may be too far out for a Vec.
type Point struct {
	X, Y float64
}

// From returns p as seen from a nearby origin.
func (p Point) From(origin Point) Vec { return Vec{float32(p.X - origin.X), float32(p.Y - origin.Y)} }

func (p Point) Add(v Vec) Point { return Point{p.X + float64(v.X), p.Y + float64(v.Y)} }

func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Abs is quicker than a comparison, since signs cannot be predicted.
func Abs(x float32) float32 { return math.Float32frombits(Magnitude(x)) }

// Magnitude returns |x| as an integer that sorts as |x| does, and compares faster.
func Magnitude(x float32) uint32 { return math.Float32bits(x) &^ (1 << 31) }

// Clamp is quicker than min and max, which pass NaN on. It turns NaN into low.
func Clamp[T float32 | float64](x, low, high T) T {
	if x > high {
		return high
	}
	if x > low {
		return x
	}
	return low
}

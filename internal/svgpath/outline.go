// Package svgpath reads SVG path data as runs of straight lines.
package svgpath

import "math"

// A Point is in the path's own units, with Y down.
type Point struct{ X, Y float64 }

func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

func (p Point) Len() float64 { return math.Hypot(p.X, p.Y) }

func (p Point) toward(q Point, share float64) Point { return p.Add(q.Sub(p).Times(share)) }

// Turned returns p turned about the origin, from +X toward +Y.
func (p Point) Turned(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// An Outline is runs of straight lines. A closed run ends on its first point.
type Outline [][]Point

// These keep a line within a third of a pixel of its curve, in a picture of 2,048 px.
const (
	curveSteps = 32
	arcStep    = math.Pi / 64
)

// MoveTo starts a run.
func (o *Outline) MoveTo(p Point) { *o = append(*o, []Point{p}) }

// LineTo extends the last run, as the other methods do.
func (o Outline) LineTo(p Point) { o[len(o)-1] = append(o[len(o)-1], p) }

func (o Outline) pen() Point {
	run := o[len(o)-1]
	return run[len(run)-1]
}

func (o Outline) QuadTo(control, end Point) {
	o.CubeTo(o.pen().toward(control, 2.0/3), end.toward(control, 2.0/3), end)
}

func (o Outline) CubeTo(first, second, end Point) {
	start := o.pen()
	for i := 1; i < curveSteps; i++ {
		t := float64(i) / curveSteps
		middle := first.toward(second, t)
		o.LineTo(start.toward(first, t).toward(middle, t).toward(middle.toward(second.toward(end, t), t), t))
	}
	o.LineTo(end)
}

// arcTo follows an ellipse. It works where that is a unit circle, and grows one that is too small to reach.
func (o Outline) arcTo(radii Point, tilt float64, large, clockwise bool, end Point) {
	start := o.pen()
	rx, ry := math.Abs(radii.X), math.Abs(radii.Y)
	chord := end.Sub(start).Turned(-tilt)
	half := Point{chord.X / rx / 2, chord.Y / ry / 2}
	reach := half.Len()
	if !(reach > 1e-12 && reach < 1e12) { // no radius or no length
		o.LineTo(end)
		return
	}
	if reach > 1 {
		rx, ry, half, reach = rx*reach, ry*reach, half.Times(1/reach), 1
	}
	sweep := 2 * math.Asin(reach)
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	spoke := half.Times(1 / reach).Turned(-sweep/2 - math.Copysign(math.Pi/2, sweep)) // from the centre to start
	steps := math.Ceil(math.Abs(sweep) / arcStep)
	for i := 1.0; i < steps; i++ {
		way := spoke.Turned(sweep * i / steps).Sub(spoke)
		o.LineTo(start.Add(Point{way.X * rx, way.Y * ry}.Turned(tilt)))
	}
	o.LineTo(end)
}

// Bounds returns the corners of the box around the outline.
func (o Outline) Bounds() (low, high Point) {
	low, high = Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, run := range o {
		for _, p := range run {
			low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		}
	}
	return low, high
}

// Moved returns a copy of the outline, scaled and then shifted.
func (o Outline) Moved(scale float64, shift Point) Outline {
	moved := make(Outline, len(o))
	for i, run := range o {
		for _, p := range run {
			moved[i] = append(moved[i], p.Times(scale).Add(shift))
		}
	}
	return moved
}

// Stretch multiplies each axis of the outline by a factor of its own.
func (o Outline) Stretch(by Point) {
	for _, run := range o {
		for i, p := range run {
			run[i] = Point{p.X * by.X, p.Y * by.Y}
		}
	}
}

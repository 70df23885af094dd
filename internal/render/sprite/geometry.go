package sprite

import "math"

// reach is the radius at which every sprite but the square has faded out.
const reach = 0.97

type point struct{ x, y float64 }

func clamp(v float64) float64 { return min(max(v, 0), 1) }

func mix(a, b, t float64) float64 { return a + (b-a)*t }

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// ramp goes smoothly from 0 at from to 1 at to. Either may be the larger.
func ramp(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// bell is 1 at 0 and about a third at ±width.
func bell(v, width float64) float64 { return math.Exp(-v * v / (width * width)) }

// fill is the antialiased cover of a shape, given the distance to its outline, negative inside.
func fill(distance float64) float64 { return ramp(pixel, -pixel, distance) }

// over is the opacity of one veil on top of another.
func over(a, b float64) float64 { return a + b - a*b }

// fold maps a point into the first half wedge of a figure with that many mirrored arms,
// the first of which lies along +X.
func fold(x, y float64, arms int) point {
	wedge := 2 * math.Pi / float64(arms)
	sin, cos := math.Sincos(math.Round(math.Atan2(y, x)/wedge) * wedge)
	return point{x*cos + y*sin, math.Abs(y*cos - x*sin)}
}

// toSegment is the distance from p to the segment ab.
func toSegment(p, a, b point) float64 {
	dx, dy := b.x-a.x, b.y-a.y
	t := clamp(((p.x-a.x)*dx + (p.y-a.y)*dy) / (dx*dx + dy*dy))
	return length(p.x-a.x-t*dx, p.y-a.y-t*dy)
}

// side is the distance from p to the line ab: negative on the right of one walking from a to b,
// which is the inside of an outline that runs clockwise.
func side(p, a, b point) float64 {
	dx, dy := b.x-a.x, b.y-a.y
	return ((p.x-a.x)*dy - (p.y-a.y)*dx) / length(dx, dy)
}

// lattice is a fixed pseudo-random number from -1 to 1 for each pair of integers.
func lattice(col, row int) float64 {
	h := uint32(col)*0x9e3779b1 ^ uint32(row)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h>>8)/(1<<23) - 1
}

// noise varies smoothly from -1 to 1, with features about one unit wide.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	col, row := int(left), int(top)
	u, v := ramp(0, 1, x-left), ramp(0, 1, y-top)
	return mix(
		mix(lattice(col, row), lattice(col+1, row), u),
		mix(lattice(col, row+1), lattice(col+1, row+1), u), v)
}

// clouds adds three octaves of noise, each turned against the last to hide the lattice.
func clouds(x, y float64) float64 {
	sum, weight := 0.0, 0.57
	for range 3 {
		sum += weight * noise(x, y)
		x, y = 1.6*x-1.2*y+7.3, 1.2*x+1.6*y+1.9
		weight /= 2
	}
	return sum
}

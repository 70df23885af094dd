package main

import (
	"image"
	"image/color"
	"math"
)

// A brush gives the colour of one frame at a point, in pixels from that frame's centre.
type brush func(frame int, p point) color.NRGBA

var (
	none  = color.NRGBA{}
	white = rgb(0xffffff)
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// sheet paints frames side by side, averaging samples×samples points for each pixel.
// One sample gives the hard pixels of pixel art.
func sheet(frames, width, height, samples int, paint brush) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, frames*width, height))
	for row := range height {
		for col := range frames * width {
			corner := point{float64(col%width) - float64(width)/2, float64(row) - float64(height)/2}
			img.SetNRGBA(col, row, average(paint, col/width, corner, samples))
		}
	}
	return img
}

// average weights colours by their alpha, so that clear samples do not darken an edge.
func average(paint brush, frame int, corner point, samples int) color.NRGBA {
	var r, g, b, a int
	for i := range samples * samples {
		offset := point{float64(i%samples) + 0.5, float64(i/samples) + 0.5}
		c := paint(frame, corner.plus(offset.times(1/float64(samples))))
		weight := int(c.A)
		r, g, b, a = r+int(c.R)*weight, g+int(c.G)*weight, b+int(c.B)*weight, a+weight
	}
	if a == 0 {
		return none
	}
	return color.NRGBA{R: uint8(r / a), G: uint8(g / a), B: uint8(b / a), A: uint8(a / (samples * samples))}
}

type point struct{ x, y float64 }

func polar(radius, angle float64) point {
	return point{radius * math.Cos(angle), radius * math.Sin(angle)}
}

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(f float64) point { return point{p.x * f, p.y * f} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) length() float64       { return math.Sqrt(p.dot(p)) }

func (p point) turned(angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// ellipse is below 1 inside the ellipse with that centre and those radii, and 1 on it.
func (p point) ellipse(centre point, radiusX, radiusY float64) float64 {
	return point{(p.x - centre.x) / radiusX, (p.y - centre.y) / radiusY}.length()
}

// toPath is the distance to the line through the given points.
func (p point) toPath(path ...point) float64 {
	nearest := math.Inf(1)
	for i, b := range path[1:] {
		along, from := b.minus(path[i]), p.minus(path[i])
		t := min(max(from.dot(along)/along.dot(along), 0), 1)
		nearest = min(nearest, from.minus(along.times(t)).length())
	}
	return nearest
}

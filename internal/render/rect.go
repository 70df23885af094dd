package render

import (
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

func shifted(c geom.Camera, by image.Point) geom.Camera {
	c.X, c.Y = c.X+float64(by.X), c.Y+float64(by.Y)
	return c
}

func shift(by image.Point) geom.Affine { return geom.Affine{Linear: geom.Identity, Shift: vecOf(by)} }

func vecOf(p image.Point) geom.Vec { return geom.Vec{X: float32(p.X), Y: float32(p.Y)} }

func boxOf(r image.Rectangle) geom.Box { return geom.Box{Min: vecOf(r.Min), Max: vecOf(r.Max)} }

// rectAround returns the pixels that a box touches.
func rectAround(b geom.Box) image.Rectangle {
	if b.Empty() {
		return image.Rectangle{}
	}
	const farthest = 1 << 29
	down := func(x float32) int { return int(math.Floor(float64(geom.Clamp(x, -farthest, farthest)))) }
	return image.Rect(down(b.Min.X), down(b.Min.Y), -down(-b.Max.X), -down(-b.Max.Y))
}

// coarse returns the cells that a rectangle touches, on a grid with a corner at the origin.
func coarse(r image.Rectangle, cell int) image.Rectangle {
	down := func(x int) int { return (x - (x%cell+cell)%cell) / cell }
	return image.Rect(down(r.Min.X), down(r.Min.Y), -down(-r.Max.X), -down(-r.Max.Y))
}

func ceil(x float32) int { return int(math.Ceil(float64(x))) }

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

package render

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// A Camera takes the world to the surface: (A·x + B·y + X, C·x + D·y + Y).
type Camera struct {
	A, B, C, D, X, Y float64
}

// from returns the camera for points measured from an anchor. The anchor's large coordinates cancel
// against the camera's here, while they are still float64.
func (c Camera) from(anchor geom.Point) geom.Affine {
	return geom.Affine{
		Linear: geom.Mat{X: geom.Vec{X: float32(c.A), Y: float32(c.C)}, Y: geom.Vec{X: float32(c.B), Y: float32(c.D)}},
		Shift:  geom.Vec{X: float32(c.A*anchor.X + c.B*anchor.Y + c.X), Y: float32(c.C*anchor.X + c.D*anchor.Y + c.Y)},
	}
}

// back returns the map from a point on the surface to where that part of the world was under an
// earlier camera.
func (c Camera) back(earlier Camera) geom.Affine {
	det := c.A*c.D - c.B*c.C
	if c == earlier || det == 0 {
		return geom.Affine{Linear: geom.Identity}
	}
	corner := geom.Point{X: (c.B*c.Y - c.D*c.X) / det, Y: (c.C*c.X - c.A*c.Y) / det}
	return earlier.from(corner).After(c.from(corner).Inverse())
}

func (c Camera) shifted(by image.Point) Camera {
	c.X, c.Y = c.X+float64(by.X), c.Y+float64(by.Y)
	return c
}

func (c Camera) zoom() float32 { return c.from(geom.Point{}).Linear.Stretch() }

func vecOf(p image.Point) geom.Vec { return geom.Vec{X: float32(p.X), Y: float32(p.Y)} }

func boxOf(r image.Rectangle) geom.Box { return geom.Box{Min: vecOf(r.Min), Max: vecOf(r.Max)} }

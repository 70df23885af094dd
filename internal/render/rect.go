package render

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

func shifted(c geom.Camera, by image.Point) geom.Camera {
	c.X, c.Y = c.X+float64(by.X), c.Y+float64(by.Y)
	return c
}

func vecOf(p image.Point) geom.Vec { return geom.Vec{X: float32(p.X), Y: float32(p.Y)} }

func boxOf(r image.Rectangle) geom.Box { return geom.Box{Min: vecOf(r.Min), Max: vecOf(r.Max)} }

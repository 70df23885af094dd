package export

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// backdropArea is where the backdrop lies. Its corner is on a whole pixel, so that it is not resampled.
func (j *job) backdropArea() box {
	size := j.Backdrop.Bounds().Size()
	return box{0, 0, float64(size.X), float64(size.Y)}.moved(float64(-size.X/2), float64(-size.Y/2))
}

// chequers returns dim squares that stay put in the effect's space, and are never too small to see.
func chequers(v view) *image.RGBA {
	const side, leastPixels = 12, 4
	light := color.RGBA{0x48, 0x4c, 0x58, 0xff}
	pitch := max(leastPixels, math.Round(side*v.scale))
	img := image.NewRGBA(image.Rectangle{Max: v.size})
	for y := range v.size.Y {
		for x := range v.size.X {
			img.SetRGBA(x, y, Dark)
			if int(math.Floor((float64(x)-v.originX)/pitch)+math.Floor((float64(y)-v.originY)/pitch))%2 == 0 {
				img.SetRGBA(x, y, light)
			}
		}
	}
	return img
}

// ground returns the background, with the backdrop on it, as v shows them.
func (j *job) ground(v view) *image.RGBA {
	if j.chequered {
		return chequers(v)
	}
	ground := image.NewRGBA(image.Rectangle{Max: v.size})
	draw.Draw(ground, ground.Rect, image.NewUniform(j.Background), image.Point{}, draw.Src)
	if j.Backdrop == nil {
		return ground
	}
	var filter draw.Transformer = draw.BiLinear
	if v.scale >= 1 && v.scale == float64(int(v.scale)) {
		filter = draw.NearestNeighbor
	}
	bounds := j.Backdrop.Bounds()
	corner := j.backdropArea().moved(float64(-bounds.Min.X), float64(-bounds.Min.Y))
	toFrame := f64.Aff3{v.scale, 0, v.originX + corner.x0*v.scale, 0, v.scale, v.originY + corner.y0*v.scale}
	filter.Transform(ground, toFrame, j.Backdrop, bounds, draw.Over, nil)
	return ground
}

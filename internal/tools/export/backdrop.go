package export

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// backdropArea is where the backdrop lies. Its corner is on a whole pixel, so that it is not resampled.
func (j *job) backdropArea() box {
	size := j.Backdrop.Bounds().Size()
	return box{0, 0, float64(size.X), float64(size.Y)}.moved(float64(-size.X/2), float64(-size.Y/2))
}

// backdropView shows the whole backdrop.
func (j *job) backdropView(longestSide float64) (view, error) {
	const rounding = 2 // which viewHolding leaves room for, and a backdrop at scale 1 does not need
	area := j.backdropArea()
	if area.side() <= longestSide {
		longestSide += rounding
	}
	return j.viewHolding(area, longestSide)
}

// ground returns the background, with the backdrop on it, as v shows them.
func (j *job) ground(v view) *image.RGBA {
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

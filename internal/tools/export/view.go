package export

import (
	"fmt"
	"image"
	"math"
)

// view places the effect in a frame.
type view struct {
	size             image.Point
	scale            float64
	originX, originY float64 // the effect's origin, in the frame's pixels
	blocky           bool    // drawn at scale 1 and enlarged, as a game of pixel art is
}

// blankArea is what is framed when nothing can be seen.
var blankArea = box{-32, -32, 32, 32}

// viewAround is the smallest view that holds b. Its origin is on a whole pixel, to keep pixel art sharp.
func viewAround(b box, scale float64) view {
	const noise = 1e-9 // of rounding, which must not add a row of pixels
	x0, y0 := math.Floor(b.x0*scale+noise), math.Floor(b.y0*scale+noise)
	size := image.Pt(int(math.Ceil(b.x1*scale-noise)-x0), int(math.Ceil(b.y1*scale-noise)-y0))
	return view{size: image.Pt(max(1, size.X), max(1, size.Y)), scale: scale, originX: -x0, originY: -y0}
}

// viewCentredOn is a view of the given size with b in its middle.
func viewCentredOn(b box, size image.Point, scale float64) view {
	x := math.Round((float64(size.X) - (b.x0+b.x1)*scale) / 2)
	y := math.Round((float64(size.Y) - (b.y0+b.y1)*scale) / 2)
	return view{size: size, scale: scale, originX: x, originY: y}
}

func (v view) boxOf(r image.Rectangle) box {
	return box{
		(float64(r.Min.X) - v.originX) / v.scale, (float64(r.Min.Y) - v.originY) / v.scale,
		(float64(r.Max.X) - v.originX) / v.scale, (float64(r.Max.Y) - v.originY) / v.scale,
	}
}

// fixedView returns the view that the options dictate, if they leave nothing to fit.
func (j *job) fixedView() (view, bool) {
	v := view{size: image.Pt(j.Width, j.Height), scale: j.Scale, originX: float64(j.Width) / 2, originY: float64(j.Height) / 2}
	setDefault(&v.scale, 1)
	if j.traits.cell > 0 {
		v.originX, v.originY = math.Floor(v.originX), math.Floor(v.originY)
	}
	return v, j.sized() && !j.Fit
}

// mostUnaskedZoom keeps a contact sheet from making a speck look like a large effect.
const mostUnaskedZoom = 6

// filledView magnifies or shrinks the effect to fill size. Strays may be cut off, except in frames for a game.
func (j *job) filledView(sv *survey, size image.Point) view {
	area := framed(sv.bulk())
	if j.Format.forGames() {
		area = framed(sv.whole())
	}
	scale := min(float64(size.X)/area.width(), float64(size.Y)/area.height())
	if !j.Fit {
		scale = min(scale, mostUnaskedZoom)
	}
	switch {
	case j.Scale != 0:
		scale = j.Scale
	case j.traits.onlyEndless(): // any part of it is as good as another, and shrunk it would fade away
		scale = 1
	case j.traits.cell > 0:
		scale = j.traits.wholeCells(scale)
	case scale > 1 && j.traits.hasPixelSprites():
		v := viewCentredOn(area, size, math.Floor(scale))
		v.originX, v.originY = v.scale*math.Round(v.originX/v.scale), v.scale*math.Round(v.originY/v.scale)
		v.blocky = true
		return v
	}
	return viewCentredOn(area, size, scale)
}

// framed adds a margin to b.
func framed(b box) box {
	if b.empty() {
		return blankArea
	}
	return b.grown(min(2, 0.05*b.side()) + 0.05*b.side())
}

// croppedView holds all that is visible.
func (j *job) croppedView(sv *survey, longestSide float64) (view, error) {
	area := blankArea
	if whole := sv.whole(); !whole.empty() {
		area = whole.grown(3 / sv.view.scale)
	}
	if cell := j.traits.cell; cell > 0 {
		area = box{cell * math.Floor(area.x0/cell), cell * math.Floor(area.y0/cell), cell * math.Ceil(area.x1/cell), cell * math.Ceil(area.y1/cell)}
	}
	return j.viewHolding(area, longestSide)
}

// viewHolding is the view of just that area. Unless a scale was asked for, it shrinks to fit longestSide.
func (j *job) viewHolding(area box, longestSide float64) (view, error) {
	side, scale := area.side(), j.Scale
	if natural := viewAround(area, 1).size; scale == 0 && float64(max(natural.X, natural.Y)) > longestSide {
		scale = j.traits.wholeCells((longestSide - 2) / side)
		j.warnf("the picture would be %.0fx%.0f px, so it is drawn at scale %.2g; set a scale or a size to choose",
			area.width(), area.height(), scale)
	}
	setDefault(&scale, 1)
	if side*scale > MaxSide-2 {
		return view{}, fmt.Errorf("at scale %g the effect is %.0fx%.0f px, and the limit is %d a side",
			scale, area.width()*scale, area.height()*scale, MaxSide)
	}
	return viewAround(area, scale), nil
}

// viewOf chooses the view for frames at the given ticks.
func (j *job) viewOf(ticks []float64, longestSide float64) (view, error) {
	if v, ok := j.fixedView(); ok {
		return v, nil
	}
	if j.Backdrop != nil && !j.sized() {
		return j.viewHolding(j.backdropArea(), longestSide)
	}
	_, extent, err := j.measure(ticks)
	if err != nil {
		return view{}, err
	}
	if j.sized() {
		samples := roughSamples
		if j.Format.forGames() {
			samples = fineSamples
		}
		sv, err := j.survey(spread(ticks, samples, 1.5), extent, roughSide)
		return j.filledView(sv, image.Pt(j.Width, j.Height)), err
	}
	if j.traits.endless() {
		return j.viewHolding(endlessArea, longestSide)
	}
	side := float64(fineSide)
	if j.traits.cell == 0 && !j.traits.hasPixelSprites() { // whose single pixels would come and go at half size
		side = min(side, max(roughSide, extent.side()/2))
	}
	sv, err := j.survey(spread(ticks, fineSamples, 1), extent, side)
	if err != nil {
		return view{}, err
	}
	return j.croppedView(sv, longestSide)
}

// A rough survey is enough to compose a picture. A crop must lose nothing, so it takes a fine one.
const (
	roughSamples, roughSide = 24, 160
	fineSamples, fineSide   = 180, 480
)

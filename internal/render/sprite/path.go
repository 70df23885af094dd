package sprite

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"github.com/chirashi-fx/chirashi/internal/svgpath"
)

// Path paints an outline in white, with its longer side filling side pixels. It is filled, or with a
// stroke above 0 drawn as a line that many pixels wide, with round ends and joins. An aspect above 0
// then stretches it, line and all, to that width over height.
func Path(outline svgpath.Outline, side, stroke, aspect float64) *image.RGBA {
	stroke = min(stroke, side)
	size, scale := fitPath(outline, side, stroke)
	low, high := outline.Bounds()
	outline = outline.Moved(scale, low.Add(high).Times(-scale/2))
	if stroke > 0 {
		outline = stroked(outline, stroke/2)
	}
	var img *image.RGBA
	if aspect == 0 || size.X == 0 || size.Y == 0 {
		img = newCanvas(size.X, size.Y)
	} else {
		img = newCanvas(side*min(aspect, 1), side/max(aspect, 1))
		outline.Stretch(svgpath.Point{X: float64(img.Rect.Dx()) / size.X, Y: float64(img.Rect.Dy()) / size.Y})
	}
	middle := svgpath.Point{X: float64(img.Rect.Dx()) / 2, Y: float64(img.Rect.Dy()) / 2}
	fillOutline(img, outline.Moved(1, middle), color.White)
	return img
}

// PathSize returns the size that Path gives an outline which it does not stretch.
func PathSize(outline svgpath.Outline, side, stroke float64) svgpath.Point {
	size, _ := fitPath(outline, side, stroke)
	return size
}

func fitPath(outline svgpath.Outline, side, stroke float64) (size svgpath.Point, scale float64) {
	low, high := outline.Bounds()
	extent := high.Sub(low)
	scale = (side - stroke) / max(extent.X, extent.Y)
	return extent.Times(scale).Add(svgpath.Point{X: stroke, Y: stroke}), scale
}

func newCanvas(width, height float64) *image.RGBA {
	whole := func(side float64) int { return max(1, int(math.Ceil(side-1e-6))) }
	return image.NewRGBA(image.Rect(0, 0, whole(width), whole(height)))
}

// fillOutline uses the nonzero rule, as SVG and fonts do.
func fillOutline(img *image.RGBA, outline svgpath.Outline, c color.Color) {
	// Up to 512 px the rasteriser sums in fixed point, and its errors leave a haze over the whole picture.
	const floatingFrom = 513
	r := vector.NewRasterizer(max(img.Rect.Dx(), floatingFrom), img.Rect.Dy())
	for _, run := range outline {
		r.MoveTo(float32(run[0].X), float32(run[0].Y))
		for _, p := range run[1:] {
			r.LineTo(float32(p.X), float32(p.Y))
		}
		r.ClosePath()
	}
	r.Draw(img, img.Rect, image.NewUniform(c), image.Point{})
}

// stroked returns the outline of all that lies within radius of another's lines. Each run becomes
// one loop, out along one side and back along the other.
func stroked(outline svgpath.Outline, radius float64) (out svgpath.Outline) {
	for _, run := range outline {
		tour := thereAndBack(run)
		var loop []svgpath.Point
		for i, p := range tour {
			before, after := tour[(i+len(tour)-1)%len(tour)], tour[(i+1)%len(tour)]
			loop = appendJoin(loop, p, p.Sub(before), after.Sub(p), radius)
		}
		out = append(out, loop)
	}
	return out
}

// thereAndBack leaves out points too near the last to give a heading.
func thereAndBack(run []svgpath.Point) []svgpath.Point {
	const nearest = 0.25
	tour := []svgpath.Point{run[0]}
	for _, p := range run {
		if p.Sub(tour[len(tour)-1]).Len() >= nearest {
			tour = append(tour, p)
		}
	}
	if len(tour) == 1 { // a dot
		return append(tour, run[0].Add(svgpath.Point{X: nearest}))
	}
	for i := len(tour) - 2; i > 0; i-- {
		tour = append(tour, tour[i])
	}
	return tour
}

// appendJoin goes round the outside of a corner. On the inside it goes by way of the corner itself,
// which leaves no hole however short the lines are.
func appendJoin(loop []svgpath.Point, corner, in, out svgpath.Point, radius float64) []svgpath.Point {
	const step = math.Pi / 32
	normal := svgpath.Point{X: in.Y, Y: -in.X}.Times(radius / in.Len())
	turn := math.Atan2(in.X*out.Y-in.Y*out.X, in.X*out.X+in.Y*out.Y)
	if turn < 1e-9-math.Pi { // an end, which rounding may have turned either way
		turn = math.Pi
	}
	if turn <= 0 {
		return append(loop, corner.Add(normal), corner, corner.Add(normal.Turned(turn)))
	}
	steps := math.Ceil(turn / step)
	for i := 0.0; i <= steps; i++ {
		loop = append(loop, corner.Add(normal.Turned(turn*i/steps)))
	}
	return loop
}

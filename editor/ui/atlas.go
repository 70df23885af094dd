package ui

import (
	"image"
	"math"
)

// solidTexel is the middle of a fully covered patch, so that plain fills share the atlas's batch.
const solidTexel = 2

// atlas packs masks on shelves, each made at the device's scale so that nothing is resampled.
type atlas struct {
	image  *image.Alpha
	dirty  image.Rectangle
	scale  float64
	pen    image.Point
	shelf  int
	full   bool // the next frame starts a fresh atlas
	rounds map[roundKey]image.Rectangle
	icons  map[Icon]image.Rectangle
	faces  [fontCount]*face
}

type maskKind uint8

const (
	maskDisc maskKind = iota
	maskRing
	maskShadow
)

type roundKey struct {
	kind   maskKind
	radius int
}

func newAtlas(scale float64) *atlas {
	side := 1024
	if scale > 1.5 {
		side = 2048
	}
	a := &atlas{
		image: image.NewAlpha(image.Rect(0, 0, side, side)), scale: scale,
		rounds: map[roundKey]image.Rectangle{}, icons: map[Icon]image.Rectangle{},
	}
	a.add(2*solidTexel, 2*solidTexel, func(_, _ float64) float64 { return 1 })
	return a
}

// add makes a w × h mask from the coverage at each pixel's centre.
func (a *atlas) add(w, h int, coverage func(x, y float64) float64) image.Rectangle {
	if a.pen.X+w > a.image.Rect.Dx() {
		a.pen, a.shelf = image.Pt(0, a.pen.Y+a.shelf+1), 0
	}
	r := image.Rectangle{a.pen, a.pen.Add(image.Pt(w, h))}
	if !r.In(a.image.Rect) {
		a.full = true
		return image.Rectangle{}
	}
	a.pen.X, a.shelf, a.dirty = r.Max.X+1, max(a.shelf, h), a.dirty.Union(r)
	for y := range h {
		row := a.image.Pix[a.image.PixOffset(r.Min.X, r.Min.Y+y):]
		for x := range w {
			row[x] = uint8(clamp(coverage(float64(x)+0.5, float64(y)+0.5), 0, 1)*255 + 0.5)
		}
	}
	return r
}

// round returns four corners of the given radius with one texel between them.
func (a *atlas) round(kind maskKind, radius int) image.Rectangle {
	key := roundKey{kind, radius}
	if r, ok := a.rounds[key]; ok {
		return r
	}
	n, hairline := float64(radius), max(math.Round(a.scale), 1)
	a.rounds[key] = a.add(2*radius+1, 2*radius+1, func(x, y float64) float64 {
		inside := n - math.Hypot(max(math.Abs(x-n-0.5)-0.5, 0), max(math.Abs(y-n-0.5)-0.5, 0))
		switch kind {
		case maskRing:
			return min(inside+0.5, hairline+0.5-inside)
		case maskShadow:
			return math.Pow(max(inside, 0)/n, 2.5)
		}
		return inside + 0.5
	})
	return a.rounds[key]
}

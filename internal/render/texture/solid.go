package texture

import (
	"image"
	"image/draw"
	"sync"
)

// The size of Solid's square, and of the margin around it.
const SolidSide, SolidMargin = 500, 4

// Solid is a white square in a clear margin. Sampled at a pixel's distances from the two edges of a
// strip, it gives the share of that pixel which the strip covers, whatever the strip's width.
var Solid = sync.OnceValue(func() *Atlas {
	const side, margin = SolidSide, SolidMargin
	level := Level{Origin: image.Pt(margin, margin), Size: image.Pt(side, side), Stride: image.Pt(side+2*margin, side+2*margin)}
	pixels := image.NewRGBA(image.Rectangle{Max: level.Stride})
	draw.Draw(pixels, pixels.Rect.Inset(margin), image.White, image.Point{}, draw.Src)
	return &Atlas{Pixels: pixels, Columns: 1, Levels: []Level{level}}
})

// HasHardSides reports whether the picture shows along its top or bottom edge, so that a strip
// cannot leave the smoothing of its edges to the picture.
func (p *Picture) HasHardSides() bool {
	const faint = 64
	r := p.Pixels.Rect
	for x := r.Min.X; x < r.Max.X; x++ {
		if p.Pixels.RGBAAt(x, r.Min.Y).A > faint && p.Pixels.RGBAAt(x, r.Max.Y-1).A > faint {
			return true
		}
	}
	return false
}

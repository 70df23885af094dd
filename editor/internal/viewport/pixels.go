package viewport

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// The view of true pixels draws the effect as a game at actual size would, and magnifies that by a whole number.

const iconPixels ui.Icon = "F 3.5 3.5 7 3.5 7 7 3.5 7;F 9 9 12.5 9 12.5 12.5 9 12.5;L 8 2.8 13.2 2.8 13.2 8;L 2.8 8 2.8 13.2 8 13.2"

// gridFrom is the magnification, in the window's pixels, from which a grid shows.
const gridFrom = 6

var (
	gridPixel  = &image.Gray{Pix: []byte{0x80}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)}
	frameColor = ui.Color{R: 0xc8, G: 0x9b, B: 0xff, A: 0xff}
)

// isPixelArt reports whether an effect is meant to be seen pixel by pixel.
func isPixelArt(fx *runtime.Effect) bool {
	d := fx.Description()
	return d.Render.Pixel != nil || slices.ContainsFunc(d.Layers, func(l particle.Layer) bool {
		return l.Enabled && (l.Image.Snap || l.Image.Filter == particle.FilterNearest)
	})
}

// TruePixels reports whether the view is of true pixels.
func (p *Panel) TruePixels() bool { return p.truePixels }

// ToggleTruePixels turns that view on or off.
func (p *Panel) ToggleTruePixels() { p.truePixels = !p.truePixels }

// wholeZoom returns the zoom, by some rounding, at which a pixel of the effect is a whole number of the screen's.
func (p *Panel) wholeZoom(zoom float64, round func(float64) float64) float64 {
	scale := p.ui.Input.Scale
	return max(round(ui.Snap(zoom*scale, 1e-6)), 1) / scale
}

// zoomed returns the zoom after a turn of the wheel.
func (p *Panel) zoomed(notches float64) float64 {
	if p.truePixels { // a touch pad's small steps add up to a whole one
		p.notches += notches
		notches, p.notches = math.Modf(p.notches)
	}
	zoom := min(max(p.camera.Zoom*math.Pow(1.15, notches), preview.MinZoom), preview.MaxZoom)
	switch {
	case !p.truePixels:
		return zoom
	case notches > 0:
		return p.wholeZoom(zoom, math.Ceil)
	}
	return p.wholeZoom(zoom, math.Floor)
}

// paintTruePixels fills the stage. camera takes the effect's world to it, and magnifies by a whole number.
func (p *Panel) paintTruePixels(camera ebiten.GeoM, texture func(image.Image) *ebiten.Image) {
	size, k := p.stage.Bounds().Size(), math.Round(camera.Element(0, 0))
	originX, originY := camera.Apply(0, 0)
	left, top := math.Floor(-originX/k), math.Floor(-originY/k) // the game's first pixel in view
	p.game = resized(p.game, size.Div(int(k)).Add(image.Pt(2, 2)))
	var actual ebiten.GeoM
	actual.Translate(-left, -top)
	p.paintScene(p.game, actual, texture)

	op := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	op.GeoM.Scale(k, k)
	op.GeoM.Translate(originX+left*k, originY+top*k)
	p.stage.DrawImage(p.game, op)
	if p.wanted.camera.Zoom >= gridFrom {
		paintGrid(p.stage, texture(gridPixel), originX+left*k, originY+top*k, k)
	}
}

// paintGrid draws lines that are step apart, from x and y on.
func paintGrid(dst, pixel *ebiten.Image, x, y, step float64) {
	width, height := float64(dst.Bounds().Dx()), float64(dst.Bounds().Dy())
	line := func(x, y, w, h float64) {
		op := &ebiten.DrawImageOptions{}
		op.GeoM.Scale(w, h)
		op.GeoM.Translate(x, y)
		op.ColorScale.ScaleAlpha(0.14)
		dst.DrawImage(pixel, op)
	}
	for ; x < width; x += step {
		line(x, 0, 1, height)
	}
	for ; y < height; y += step {
		line(0, y, width, 1)
	}
}

// exportFrame outlines what an export would show.
func (p *Panel) exportFrame() {
	area := p.frame()
	if area.Empty() {
		return
	}
	corner := p.camera.ToScreen(area.At(0, 0))
	r := ui.Rect{X: corner.X, Y: corner.Y, W: area.W * p.camera.Zoom, H: area.H * p.camera.Zoom}
	p.ui.Line(1, ui.Fade(frameColor, 0.7), r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1), r.At(0, 0))
	label := ui.Rect{X: r.X, Y: r.Y - 18, W: 200, H: 18}
	p.ui.Text(label, fmt.Sprintf("export, %.0f × %.0f", area.W, area.H), ui.Style{Font: ui.Small, Color: frameColor})
}

package editor

import (
	"cmp"
	"image"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/runtime"
)

const (
	viewportName     = "viewport"
	minZoom, maxZoom = 0.05, 16.0
)

// viewport is the camera on the effect, and the picture that it took last.
type viewport struct {
	area    ui.Rect
	center  ui.Point // of the view, in the effect's world
	zoom    float64
	refit   bool
	path    runtime.Path
	picture image.Image // behind the effect, or nil
	grabbed ui.Point    // where the handle being dragged was at the press
	cost    costDisplay

	// The stage keeps the last picture, so that a paused or seeking effect is not drawn again.
	stage         *ebiten.Image
	wanted, taken shot
}

// shot is all that the stage's picture depends on, apart from the effect.
type shot struct {
	area    ui.Rect
	center  ui.Point
	zoom    float64
	scale   float64
	color   ui.Color
	checker bool
	picture image.Image
}

func (v *viewport) stale(p *preview.Player) bool {
	return p.Stale() || v.wanted != v.taken && p.Settled()
}

func (v *viewport) toScreen(p ui.Point) ui.Point {
	return p.Sub(v.center).Mul(v.zoom).Add(v.area.Center())
}

func (v *viewport) toWorld(p ui.Point) ui.Point {
	return p.Sub(v.area.Center()).Mul(1 / v.zoom).Add(v.center)
}

// camera maps the effect's world to device pixels, with the middle of the view at middle.
func (v *viewport) camera(scale float64, middle ui.Point) ebiten.GeoM {
	var m ebiten.GeoM
	m.Scale(v.zoom*scale, v.zoom*scale)
	m.Translate(math.Round(middle.X-v.center.X*v.zoom*scale), math.Round(middle.Y-v.center.Y*v.zoom*scale))
	return m
}

// frame makes an area of the world fill the view, without enlarging it beyond most.
func (v *viewport) frame(extent ui.Rect, most float64) {
	v.center = extent.Center()
	v.zoom = max(min(0.86*v.area.W/extent.W, 0.86*v.area.H/extent.H, most), minZoom)
	if v.zoom > 1 {
		v.zoom = math.Floor(v.zoom*2) / 2
	}
}

func (a *app) fit() {
	a.player.Recenter()
	a.viewport.refit = true
}

func (a *app) viewportPanel(r ui.Rect) {
	c, v := a.ui, &a.viewport
	v.area = r
	if fx := a.player.Effect(); v.refit && fx != nil {
		v.frame(preview.Extent(fx), 2)
	}
	v.refit = false
	a.navigate()
	c.Surface(viewportName, r)
	if a.settings.ShowHandles && a.editable() {
		a.handles()
	}
	a.viewportTools(r.Inset(ui.Pad, ui.Pad))
	a.costLine(r.Inset(ui.Pad, ui.Pad))
	a.errorCard(r.Inset(24, 52))
	v.wanted = shot{r, v.center, v.zoom, c.Input.Scale, a.settings.background(), a.settings.Checker, v.picture}
}

func (a *app) navigate() {
	c, v := a.ui, &a.viewport
	if notches := c.Wheel(viewportName, v.area); notches != 0 {
		under := v.toWorld(c.Input.Mouse)
		v.zoom = min(max(v.zoom*math.Pow(1.15, notches), minZoom), maxZoom)
		v.center = v.center.Add(under.Sub(v.toWorld(c.Input.Mouse)))
	}
	res := c.Interact(viewportName, v.area)
	by := res.Delta.Mul(1 / v.zoom)
	switch {
	case res.Panning:
		v.center = v.center.Sub(by)
		c.SetCursor(ui.CursorMove)
	case res.Dragged && by != ui.Point{}:
		a.player.MoveBy(by.X, by.Y)
	case res.Clicked:
		a.player.Restart()
	}
}

// overlay paints the ground of something that floats over the effect, and keeps clicks from it.
func (a *app) overlay(name string, r ui.Rect) {
	a.ui.Interact(name, r)
	a.ui.Round(r, 6, ui.Fade(ui.Panel, 0.95))
}

func (a *app) viewportTools(area ui.Rect) {
	c, s := a.ui, &a.settings
	top := area.CutTop(32)
	r := top.CutRight(5*28 + 56)
	a.overlay("viewport/tools", r)
	r = r.Inset(2, 0)
	c.Text(r.CutLeft(r.W-5*28), strconv.Itoa(int(math.Round(cmp.Or(a.viewport.zoom, 1)*100)))+"%", ui.Style{Color: ui.Dim, Align: ui.Center})
	if c.IconButton("fit", square(r.CutLeft(28)), ui.IconFit, false, "Fit the effect (F)") {
		a.fit()
	}
	if c.IconButton("handles", square(r.CutLeft(28)), ui.IconHandles, s.ShowHandles, "Handles") {
		s.ShowHandles = !s.ShowHandles
	}
	if on := a.player.Circling(); c.IconButton("circle", square(r.CutLeft(28)), ui.IconOrbit, on, "Move in a circle, to judge trails") {
		a.player.SetCircling(!on)
	}
	a.backgroundButton(square(r.CutLeft(28)))
	if c.IconButton("yaml", square(r.CutLeft(28)), ui.IconCode, s.ShowYAML, "Show the YAML") {
		s.ShowYAML = !s.ShowYAML
	}
}

// errorCard lists why the file does not load, over the last version that did.
func (a *app) errorCard(area ui.Rect) {
	c, problems := a.ui, a.file.problems
	if !problems.HasErrors() {
		return
	}
	if a.file.blank() && a.player.Effect() == nil {
		c.Text(area, "This file is empty. Add a layer with the plus in Layers.", ui.Style{Color: ui.Dim, Align: ui.Center})
		return
	}
	width := min(area.W, 560)
	lines := c.Wrap(problemText(problems), ui.Regular, width-24)
	lines = lines[:min(len(lines)-1, 8)]
	r := area.CutTop(float64(len(lines))*ui.LineHeight + 46)
	r = r.Centered(width, r.H)
	a.overlay("viewport/errors", r)
	c.Outline(r, 6, ui.Fade(ui.Danger, 0.6))
	r = r.Inset(12, ui.Pad)
	heading := "This file has errors"
	if a.player.Effect() != nil {
		heading += "; showing the last good version"
	}
	c.Text(r.CutTop(26), heading, ui.Style{Font: ui.Strong, Color: ui.Danger})
	for _, line := range lines {
		c.Text(r.CutTop(ui.LineHeight), line, ui.Style{})
	}
}

func (a *app) paintViewport(dst *ebiten.Image) {
	v, size := &a.viewport, dst.Bounds().Size()
	if v.stage == nil || v.stage.Bounds().Size() != size {
		if v.stage != nil {
			v.stage.Deallocate()
		}
		v.stage, v.taken = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true}), shot{}
		v.stage.Fill(v.wanted.color)
	}
	if v.stale(a.player) {
		camera := v.camera(v.wanted.scale, ui.Point{X: float64(size.X) / 2, Y: float64(size.Y) / 2})
		a.player.Draw(v.stage, camera, func() { a.paintBackground(v.stage, camera) })
		v.taken = v.wanted
	}
	op := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	op.GeoM.Translate(float64(dst.Bounds().Min.X), float64(dst.Bounds().Min.Y))
	dst.DrawImage(v.stage, op)
}

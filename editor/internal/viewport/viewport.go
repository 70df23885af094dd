// Package viewport is the panel in which the effect plays, with the handles that shape it.
package viewport

import (
	"cmp"
	"image"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/internal/settings"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Name is that of the surface on which the effect is painted.
const Name = "viewport"

// Workspace is what the panel needs of the open file.
type Workspace interface {
	Document() *document.Document
	Effect() *particle.Effect
	Problems() particle.Problems
	Editable() bool
	Blank() bool
	Change(label string, edit func(*document.Tx)) bool
	PickImage(title string, use func(image.Image))
}

// Selection is the selected layer and field.
type Selection interface {
	Selected() int
	Touch(path document.Path)
}

// Panel is the camera on the effect, and the picture that it took last.
type Panel struct {
	ui        *ui.Context
	workspace Workspace
	layers    Selection
	player    *preview.Player
	settings  *settings.Settings
	frame     func() ui.Rect

	camera     preview.Camera
	refit      float64 // the largest zoom of a fit that is due, or 0
	truePixels bool
	notches    float64 // of the wheel, too few for a whole step of true pixels
	character  character
	picture    image.Image // behind the effect, or nil
	grabbed    ui.Point    // where the handle being dragged was at the press
	knobs      []ui.Point  // the handles of this frame, on screen
	held       ui.Rect     // the one that was pressed in this frame
	attention  panel.Attention
	cost       costDisplay

	// The stage keeps the last picture, so that a paused or seeking effect is not drawn again.
	stage         *ebiten.Image
	game          *ebiten.Image // what true pixels magnify
	wanted, taken shot
}

// shot is all that the stage's picture depends on, apart from the effect.
type shot struct {
	camera     preview.Camera
	scale      float64
	color      ui.Color
	checker    bool
	picture    image.Image
	character  character
	truePixels bool
}

// New returns the panel. frame gives the part of the effect's world that an export would show.
func New(c *ui.Context, w Workspace, selection Selection, player *preview.Player, s *settings.Settings, frame func() ui.Rect) *Panel {
	return &Panel{ui: c, workspace: w, layers: selection, player: player, settings: s, frame: frame}
}

// Stale reports whether Paint would show something new.
func (p *Panel) Stale() bool { return p.player.Stale() || p.wanted != p.taken && p.player.Settled() }

// ActualSize shows the effect as large as a game would.
func (p *Panel) ActualSize() { p.camera.Zoom = 1 }

// Fit brings the effect back to the origin and makes it fill the view.
func (p *Panel) Fit() {
	p.player.Recenter()
	p.refit = preview.MaxZoom
}

// Open chooses the view for an effect that has just opened.
func (p *Panel) Open(fx *runtime.Effect) {
	p.truePixels = isPixelArt(fx)
	p.Refit()
}

// Refit is Fit for when the user has not asked for it. It magnifies much only in the view of true pixels.
func (p *Panel) Refit() {
	p.Fit()
	if !p.truePixels {
		p.refit = 2
	}
}

// Build lays the panel out in r.
func (p *Panel) Build(r ui.Rect) {
	p.buildStage(r)
	if p.truePixels {
		p.exportFrame()
	}
	if p.HasCharacter() && p.settings.ShowHandles {
		p.characterGrip()
	}
	if p.settings.ShowHandles && p.workspace.Editable() {
		p.handles()
	}
	p.tools(r.Inset(ui.Pad, ui.Pad))
	p.costLine(r.Inset(ui.Pad, ui.Pad))
	p.errorCard(r.Inset(24, 56), !p.settings.ShowYAML)
}

// BuildBare is Build without handles, tools or figures. The effect is fitted again whenever r changes.
func (p *Panel) BuildBare(r ui.Rect) {
	if r != p.camera.Area {
		p.refit = preview.MaxZoom
	}
	p.buildStage(r)
	p.errorCard(r.Inset(ui.Pad, ui.Pad), true)
}

func (p *Panel) buildStage(r ui.Rect) {
	c := p.ui
	p.camera.Area = r
	if fx := p.player.Effect(); p.refit > 0 && fx != nil {
		p.camera.Frame(preview.Extent(fx), p.refit)
	}
	p.refit = 0
	if p.truePixels {
		p.camera.Zoom = p.wholeZoom(p.camera.Zoom, math.Floor)
	}
	p.navigate()
	c.Surface(Name, r)
	p.wanted = shot{p.camera, c.Input.Scale, p.settings.BackgroundColor(), p.settings.Checker, p.picture, p.character, p.truePixels}
}

func (p *Panel) navigate() {
	c := p.ui
	if notches := c.Wheel(Name, p.camera.Area); notches != 0 {
		under := p.camera.ToWorld(c.Input.Mouse)
		p.camera.Zoom = p.zoomed(notches)
		p.camera.Center = p.camera.Center.Add(under.Sub(p.camera.ToWorld(c.Input.Mouse)))
	}
	res := c.Interact(Name, p.camera.Area)
	by := res.Delta.Mul(1 / p.camera.Zoom)
	switch {
	case res.Panning:
		p.camera.Center = p.camera.Center.Sub(by)
		c.SetCursor(ui.CursorMove)
	case res.Dragged && by != ui.Point{}:
		p.player.MoveBy(by.X, by.Y)
	case res.Clicked:
		p.player.Restart()
	}
}

// overlay paints the ground of something that floats over the effect, and keeps clicks from it.
func (p *Panel) overlay(name string, r ui.Rect) {
	p.ui.Interact(name, r)
	p.ui.Round(r, 6, ui.Fade(ui.Panel, 0.95))
}

func (p *Panel) tools(area ui.Rect) {
	c, s := p.ui, p.settings
	top := area.CutTop(32)
	r := top.CutRight(6*28 + 56)
	p.overlay("viewport/tools", r)
	r = r.Inset(2, 0)
	c.Text(r.CutLeft(r.W-6*28), strconv.Itoa(int(math.Round(cmp.Or(p.camera.Zoom, 1)*100)))+"%", ui.Style{Color: ui.Dim, Align: ui.Center})
	if c.IconButton("fit", panel.Square(r.CutLeft(28)), ui.IconFit, false, "Fit the effect (F)") {
		p.Fit()
	}
	if c.IconButton("handles", panel.Square(r.CutLeft(28)), ui.IconHandles, s.ShowHandles, "Handles") {
		s.ShowHandles = !s.ShowHandles
	}
	if c.IconButton("pixels", panel.Square(r.CutLeft(28)), iconPixels, p.truePixels, "True pixels: what a game at actual size shows, magnified") {
		p.ToggleTruePixels()
	}
	if on := p.player.Circling(); c.IconButton("circle", panel.Square(r.CutLeft(28)), ui.IconOrbit, on, "Move in a circle, to judge trails") {
		p.player.SetCircling(!on)
	}
	p.backgroundButton(panel.Square(r.CutLeft(28)))
	if c.IconButton("yaml", panel.Square(r.CutLeft(28)), ui.IconCode, s.ShowYAML, "Show the YAML") {
		s.ShowYAML = !s.ShowYAML
	}
}

// errorCard says that the file does not load, over the last version that did. It can list why.
func (p *Panel) errorCard(area ui.Rect, list bool) {
	c, problems := p.ui, p.workspace.Problems()
	if !problems.HasErrors() {
		return
	}
	if p.workspace.Blank() && p.player.Effect() == nil {
		c.Text(area, "This file is empty. Add a layer with the plus in Layers.", ui.Style{Color: ui.Dim, Align: ui.Center})
		return
	}
	width := min(area.W, 560)
	lines := c.Wrap(wording.Problems(problems), ui.Regular, width-24)
	lines = lines[:min(len(lines)-1, 8)]
	if !list {
		lines = nil
	}
	r := area.CutBottom(float64(len(lines))*ui.LineHeight + 46)
	r = r.Centered(width, r.H)
	p.overlay("viewport/errors", r)
	c.Outline(r, 6, ui.Fade(ui.Danger, 0.6))
	r = r.Inset(12, ui.Pad)
	heading := "This file has errors"
	if p.player.Effect() != nil {
		heading += "; showing the last good version"
	}
	c.Text(r.CutTop(26), heading, ui.Style{Font: ui.Strong, Color: ui.Danger})
	for _, line := range lines {
		c.Text(r.CutTop(ui.LineHeight), line, ui.Style{})
	}
}

// Paint draws the effect. texture returns a picture's copy on the GPU.
func (p *Panel) Paint(dst *ebiten.Image, texture func(image.Image) *ebiten.Image) {
	size := dst.Bounds().Size()
	if stage := resized(p.stage, size); stage != p.stage {
		p.stage, p.taken = stage, shot{}
		p.stage.Fill(p.wanted.color)
	}
	if p.Stale() {
		camera := p.wanted.camera.GeoM(p.wanted.scale, ui.Point{X: float64(size.X) / 2, Y: float64(size.Y) / 2})
		if p.wanted.truePixels {
			p.paintTruePixels(camera, texture)
		} else {
			p.paintScene(p.stage, camera, texture)
		}
		p.taken = p.wanted
	}
	op := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	op.GeoM.Translate(float64(dst.Bounds().Min.X), float64(dst.Bounds().Min.Y))
	dst.DrawImage(p.stage, op)
}

// resized returns img if it has a size, and otherwise frees it and returns a new one. img may be nil.
func resized(img *ebiten.Image, size image.Point) *ebiten.Image {
	if img != nil && img.Bounds().Size() == size {
		return img
	}
	if img != nil {
		img.Deallocate()
	}
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// paintScene draws the background, the effect and any character.
func (p *Panel) paintScene(dst *ebiten.Image, camera ebiten.GeoM, texture func(image.Image) *ebiten.Image) {
	var between func()
	if character := p.wanted.character; character.picture != nil {
		between = func() { paintCentered(dst, texture(character.picture), character.at, camera) }
	}
	p.player.Draw(dst, camera, func() { p.paintBackground(dst, camera, texture) }, between)
}

// Corner returns the room that the viewport's own tools and messages leave for a card at its top left.
func Corner(area ui.Rect) ui.Rect {
	const toolsAndCard = 548
	room := area.Inset(ui.Pad, ui.Pad)
	room.CutBottom(40) // the cost display
	if room.W < toolsAndCard {
		room.CutTop(32 + ui.Gap)
	}
	return room
}

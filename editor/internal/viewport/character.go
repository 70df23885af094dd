package viewport

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// character is a picture that stands among the effect's layers, as one of a game's own things would.
type character struct {
	picture image.Image // nil for none
	at      ui.Point    // its centre, in the effect's world
}

// HasCharacter reports whether one stands in the view.
func (p *Panel) HasCharacter() bool { return p.character.picture != nil }

// ToggleCharacter asks for a character's picture, or takes it away.
func (p *Panel) ToggleCharacter() {
	if p.HasCharacter() {
		p.character = character{}
		return
	}
	p.workspace.PickImage("Choose a character", func(picture image.Image) { p.character.picture = picture })
}

// characterGrip is a knob at the character's feet, by which it is moved.
func (p *Panel) characterGrip() {
	const name = "viewport/character"
	c, feet := p.ui, ui.Point{Y: float64(p.character.picture.Bounds().Dy()) / 2}
	knob := p.camera.ToScreen(p.character.at.Add(feet)).Add(ui.Point{Y: 8})
	res := c.Interact(name, ui.Around(knob, 8))
	c.Tooltip(name, "Drag to move the character. Layers with a depth below 0 are behind it.", "")
	c.Disc(knob, 5.5, ui.Fade(ui.Black, 0.7))
	c.Disc(knob, 4, frameColor)
	if res.Hovered || res.Held {
		c.SetCursor(ui.CursorMove)
	}
	if res.Pressed {
		p.grabbed = p.character.at
	}
	if res.Dragged {
		to := p.grabbed.Add(res.Travel.Mul(1 / p.camera.Zoom))
		p.character.at = ui.Point{X: math.Round(to.X), Y: math.Round(to.Y)}
	}
}

// paintCentered draws a picture with its centre at a point of the effect's world, on whole pixels.
func paintCentered(dst, picture *ebiten.Image, at ui.Point, camera ebiten.GeoM) {
	size := picture.Bounds().Size()
	op := &ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
	op.GeoM.Translate(at.X-float64(size.X/2), at.Y-float64(size.Y/2))
	op.GeoM.Concat(camera)
	dst.DrawImage(picture, op)
}

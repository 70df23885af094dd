package viewport

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/ui"
)

var checkerTile = &image.Gray{Pix: []byte{0x50, 0x3c, 0x3c, 0x50}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}

func (p *Panel) backgroundButton(r ui.Rect) {
	c, s := p.ui, p.settings
	if c.IconButton("background", r, ui.IconPicture, false, "Background") {
		c.OpenPopup("background")
	}
	c.Popup("background", r, ui.Point{X: 256, Y: 304}, func(card ui.Rect) {
		card = card.Inset(12, 12)
		kind := 0
		if p.picture != nil {
			kind = 2
		} else if s.Checker {
			kind = 1
		}
		switch kind, ok := c.Choice("background/kind", card.CutTop(ui.RowHeight), []string{"Colour", "Checker", "Image"}, kind); {
		case ok && kind == 2:
			c.ClosePopup()
			p.workspace.PickImage("Choose a background", func(picture image.Image) { p.picture = picture })
		case ok:
			s.Checker, p.picture = kind == 1, nil
		}
		card.CutTop(12)
		if col, ok := c.ColorPicker("background", card, s.BackgroundColor()); ok {
			s.Background, s.Checker = ui.Hex(col), false
		}
	})
}

func (p *Panel) paintBackground(dst *ebiten.Image, camera ebiten.GeoM, texture func(image.Image) *ebiten.Image) {
	view := p.wanted
	dst.Fill(color.Color(view.color))
	switch {
	case view.picture != nil:
		paintCentered(dst, texture(view.picture), ui.Point{}, camera)
	case view.checker:
		square := float32(panel.CheckerSquare * view.scale)
		if view.truePixels { // dst is magnified later
			square = float32(math.Ceil(panel.CheckerSquare / view.camera.Zoom))
		}
		corners := make([]ebiten.Vertex, 4)
		for i := range corners {
			x, y := float32(i%2*dst.Bounds().Dx()), float32(i/2*dst.Bounds().Dy())
			corners[i] = ebiten.Vertex{DstX: x, DstY: y, SrcX: x / square, SrcY: y / square, ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1}
		}
		dst.DrawTriangles32(corners, []uint32{0, 1, 2, 1, 3, 2}, texture(checkerTile), &ebiten.DrawTrianglesOptions{Address: ebiten.AddressRepeat})
	}
}

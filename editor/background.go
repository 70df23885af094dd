package editor

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // backgrounds are PNG or JPEG
	_ "image/png"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

var checkerTile = &image.Gray{Pix: []byte{0x50, 0x3c, 0x3c, 0x50}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}

const checkerSquare = 12

func (a *app) backgroundButton(r ui.Rect) {
	c, s, v := a.ui, &a.settings, &a.viewport
	if c.IconButton("background", r, ui.IconPicture, false, "Background") {
		c.OpenPopup("background")
	}
	c.Popup("background", r, ui.Point{X: 256, Y: 284}, func(card ui.Rect) {
		card = card.Inset(12, 12)
		kind := 0
		if v.picture != nil {
			kind = 2
		} else if s.Checker {
			kind = 1
		}
		switch kind, ok := c.Choice("background/kind", card.CutTop(ui.RowHeight), []string{"Colour", "Checker", "Image"}, kind); {
		case ok && kind == 2:
			c.ClosePopup()
			a.browse(&fileDialog{heading: "Choose a background", verb: "Choose", types: imageTypes, use: a.setBackdrop}, a.library.folder)
		case ok:
			s.Checker, v.picture = kind == 1, nil
		}
		card.CutTop(12)
		if col, ok := c.ColorPicker("background", card, s.background()); ok {
			s.Background, s.Checker = ui.Hex(col), false
		}
	})
}

func (a *app) setBackdrop(path string) {
	picture, err := a.readImage(path)
	if err != nil {
		a.fail(fmt.Errorf("%s cannot be shown: %w", filepath.Base(path), err))
		return
	}
	a.viewport.picture = picture
}

func (a *app) readImage(path string) (image.Image, error) {
	data, err := a.host.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if size, _, _ := image.DecodeConfig(bytes.NewReader(data)); max(size.Width, size.Height) > particle.MaxImageSide {
		return nil, fmt.Errorf("it is more than %d pixels a side", particle.MaxImageSide)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	return picture, err
}

func (a *app) paintBackground(dst *ebiten.Image, camera ebiten.GeoM) {
	view := a.viewport.wanted
	dst.Fill(color.Color(view.color))
	switch {
	case view.picture != nil:
		size := view.picture.Bounds().Size()
		op := &ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
		op.GeoM.Translate(float64(-size.X/2), float64(-size.Y/2))
		op.GeoM.Concat(camera)
		dst.DrawImage(a.renderer.Texture(view.picture), op)
	case view.checker:
		corners := make([]ebiten.Vertex, 4)
		for i := range corners {
			x, y, square := float32(i%2*dst.Bounds().Dx()), float32(i/2*dst.Bounds().Dy()), float32(checkerSquare*view.scale)
			corners[i] = ebiten.Vertex{DstX: x, DstY: y, SrcX: x / square, SrcY: y / square, ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1}
		}
		dst.DrawTriangles32(corners, []uint32{0, 1, 2, 1, 3, 2}, a.renderer.Texture(checkerTile), &ebiten.DrawTrianglesOptions{Address: ebiten.AddressRepeat})
	}
}

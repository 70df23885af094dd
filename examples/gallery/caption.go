package main

import (
	"bytes"
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/chirashi-fx/chirashi/runtime"
)

var (
	panel  = color.RGBA{0x22, 0x25, 0x2e, 0xff}
	bright = color.RGBA{0xf0, 0xf0, 0xf4, 0xff}
	muted  = color.RGBA{0x9a, 0xa0, 0xae, 0xff}
	accent = color.RGBA{0xff, 0xa8, 0x4a, 0xff}
)

// caption is the strip under the stage: name, description, and an arrow at each end.
type caption struct {
	font *text.GoTextFaceSource
}

func newCaption() (*caption, error) {
	font, err := text.NewGoTextFaceSource(bytes.NewReader(goregular.TTF))
	return &caption{font}, err
}

func (c *caption) draw(screen *ebiten.Image, fx *runtime.Effect, page, pages int) {
	const centre, middle = screenWidth / 2, (stageHeight + screenHeight) / 2
	vector.FillRect(screen, 0, stageHeight, screenWidth, screenHeight-stageHeight, panel, false)
	c.write(screen, fx.Name(), centre, middle-26, 24, accent)
	c.write(screen, fx.Description().Description, centre, middle+4, 16, bright)
	help := fmt.Sprintf("%d of %d   ·   ← → turn the page   ·   Space replays   ·   drag to move", page, pages)
	c.write(screen, help, centre, middle+31, 13, muted)
	c.write(screen, "‹", buttonWidth/2, middle-6, 72, bright)
	c.write(screen, "›", screenWidth-buttonWidth/2, middle-6, 72, bright)
}

// write centres a line on a point.
func (c *caption) write(screen *ebiten.Image, line string, x, y, size float64, ink color.Color) {
	opts := &text.DrawOptions{}
	opts.PrimaryAlign, opts.SecondaryAlign = text.AlignCenter, text.AlignCenter
	opts.GeoM.Translate(x, y)
	opts.ColorScale.ScaleWithColor(ink)
	text.Draw(screen, line, &text.GoTextFace{Source: c.font, Size: size}, opts)
}

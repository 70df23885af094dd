// Gallery pages through the presets.
//
// The arrow keys, the wheel, or a click or tap on either end of the caption turn the page.
// Space replays. Press or drag in the picture to move the effect.
//
//	go run ./examples/gallery [PRESET]
package main

import (
	"image/color"
	"log"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/chirashi-fx/chirashi/presets"
)

const (
	screenWidth, screenHeight = 960, 600
	stageHeight               = 500 // the caption has the rest
	buttonWidth               = 90
)

var background = color.RGBA{0x14, 0x16, 0x1c, 0xff}

type game struct {
	names   []string
	page    int
	stage   *stage
	caption *caption
	wheel   float64 // scrolled since the last turn of the page
}

func newGame(first string) (*game, error) {
	caption, err := newCaption()
	if err != nil {
		return nil, err
	}
	g := &game{names: presets.Names(), caption: caption}
	g.page = slices.Index(g.names, first)
	g.stage, err = newStage(first)
	return g, err
}

func (g *game) turn(pages int) (err error) {
	g.page = (g.page + pages + len(g.names)) % len(g.names)
	g.stage, err = newStage(g.names[g.page])
	return err
}

func (g *game) Update() error {
	x, y, frames := pointer()
	if pages := g.pagesAskedFor(x, y, frames == 1); pages != 0 {
		if err := g.turn(pages); err != nil {
			return err
		}
	}
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeySpace):
		g.stage.entity.Restart()
	case frames == 1 && y < stageHeight:
		g.stage.place(float64(x), float64(y))
	case frames > 1 && y < stageHeight:
		g.stage.drag(float64(x), float64(y))
	}
	g.stage.update()
	return nil
}

func (g *game) pagesAskedFor(x, y int, tapped bool) int {
	_, scroll := ebiten.Wheel()
	g.wheel += scroll
	tapped = tapped && y >= stageHeight
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyLeft), g.wheel >= 1, tapped && x < buttonWidth:
		g.wheel = 0
		return -1
	case inpututil.IsKeyJustPressed(ebiten.KeyRight), g.wheel <= -1, tapped && x >= screenWidth-buttonWidth:
		g.wheel = 0
		return 1
	}
	return 0
}

// pointer is the first finger or else the mouse, and how many frames it has been down.
func pointer() (x, y, frames int) {
	if touches := ebiten.AppendTouchIDs(nil); len(touches) > 0 {
		first := slices.Min(touches)
		x, y = ebiten.TouchPosition(first)
		return x, y, inpututil.TouchPressDuration(first)
	}
	x, y = ebiten.CursorPosition()
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		return x, y, 1 // even if it came up again within the frame
	}
	return x, y, inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft)
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(background)
	g.stage.draw(screen)
	g.caption.draw(screen, g.stage.effect, g.page+1, len(g.names))
}

func (g *game) Layout(_, _ int) (width, height int) { return screenWidth, screenHeight }

func main() {
	log.SetFlags(0)
	first := presets.Default
	if len(os.Args) > 1 {
		first = os.Args[1]
	}
	if !slices.Contains(presets.Names(), first) {
		log.Fatalf("no preset is called %q; the presets are %v", first, presets.Names())
	}
	g, err := newGame(first)
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("chirashi presets")
	ebiten.SetWindowSize(screenWidth, screenHeight)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}

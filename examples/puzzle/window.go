package main

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// window gives a game its input and its picture.
type window struct {
	*game
	art   *art
	view  ebiten.GeoM // from the stage to the screen
	zoom  float64
	title string
}

func newWindow(g *game) *window { return &window{game: g, art: newArt()} }

func (w *window) Update() error {
	if inpututil.IsKeyJustPressed(ebiten.KeyQ) {
		w.lowerQuality()
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		w.tap(w.onStage(ebiten.CursorPosition()))
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		w.drag(w.onStage(ebiten.CursorPosition()))
	}
	if touches := ebiten.AppendTouchIDs(nil); len(touches) > 0 {
		x, y := w.onStage(ebiten.TouchPosition(touches[0]))
		if inpututil.TouchPressDuration(touches[0]) == 1 {
			w.tap(x, y)
		}
		w.drag(x, y)
	}
	w.update()
	if title := fmt.Sprintf("Liftoff: %d", w.score); title != w.title {
		w.title = title
		setTitle(title)
	}
	return nil
}

// tap lets a touch screen, which has no Q key, change the quality by its label.
func (w *window) tap(x, y float64) {
	if y > footerY-20 && x > stageWidth/2 {
		w.lowerQuality()
	} else {
		w.press(x, y)
	}
}

func (w *window) onStage(x, y int) (float64, float64) {
	back := w.view
	back.Invert()
	return back.Apply(float64(x), float64(y))
}

// Layout asks for the device's own pixels, so that the picture is sharp at any size.
func (w *window) Layout(outsideWidth, outsideHeight int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	width, height := math.Ceil(float64(max(outsideWidth, 1))*scale), math.Ceil(float64(max(outsideHeight, 1))*scale)
	w.zoom = min(width/stageWidth, height/stageHeight)
	w.view.Reset()
	w.view.Scale(w.zoom, w.zoom)
	w.view.Translate((width-w.zoom*stageWidth)/2, (height-w.zoom*stageHeight)/2)
	return int(width), int(height)
}

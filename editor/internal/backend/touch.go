package backend

import (
	"cmp"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// fingers makes a touch screen act as a mouse: one finger is the left button, and a pinch is the wheel.
type fingers struct {
	at     ui.Point // of the finger, or where it last was
	mouse  ui.Point // where the real mouse was then
	spread float64  // between two fingers, or 0
	used   bool     // the screen was touched since the mouse last moved
}

// pinchPerNotch is by how much two fingers part for a notch of the wheel, which zooms by as much.
const pinchPerNotch = 1.15

func touches(scale float64) (points []ui.Point) {
	ids := ebiten.AppendTouchIDs(nil)
	slices.Sort(ids)
	for _, id := range ids {
		x, y := ebiten.TouchPosition(id)
		points = append(points, ui.Point{X: float64(x) / scale, Y: float64(y) / scale})
	}
	return points
}

// apply adds the fingers that are down to a frame's input.
func (f *fingers) apply(in *ui.Input, down []ui.Point) {
	f.used = len(down) > 0 || f.used && in.Mouse == f.mouse
	f.mouse = in.Mouse
	switch {
	case len(down) == 0:
		f.spread = 0
	case len(down) > 1:
		spread := max(down[0].Sub(down[1]).Len(), 1)
		in.Wheel += math.Log(spread/cmp.Or(f.spread, spread)) / math.Log(pinchPerNotch)
		f.spread = spread
		f.at = cmp.Or(f.at, down[0])
	case f.spread == 0: // the finger that is left after a pinch does nothing
		f.at = down[0]
	}
	if len(down) > 0 {
		in.Buttons |= ui.LeftButton
	}
	if f.used {
		in.Mouse = f.at
	}
}

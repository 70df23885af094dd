package backend

import (
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

func TestFingersActAsAMouse(t *testing.T) {
	var f fingers
	mouse, a := ui.Point{X: 1, Y: 1}, ui.Point{X: 50, Y: 60}
	right := func(by float64) ui.Point { return a.Add(ui.Point{X: by}) }
	for i, step := range []struct {
		mouse ui.Point
		down  []ui.Point
		want  ui.Input
	}{
		{mouse, []ui.Point{a}, ui.Input{Mouse: a, Buttons: ui.LeftButton}},
		{mouse, []ui.Point{a, right(100)}, ui.Input{Mouse: a, Buttons: ui.LeftButton}},
		{mouse, []ui.Point{a, right(115)}, ui.Input{Mouse: a, Buttons: ui.LeftButton, Wheel: 1}},
		{mouse, []ui.Point{right(115)}, ui.Input{Mouse: a, Buttons: ui.LeftButton}},
		{mouse, nil, ui.Input{Mouse: a}},
		{right(5), nil, ui.Input{Mouse: right(5)}},
	} {
		in := ui.Input{Mouse: step.mouse}
		f.apply(&in, step.down)
		if in.Mouse != step.want.Mouse || in.Buttons != step.want.Buttons || math.Abs(in.Wheel-step.want.Wheel) > 1e-9 {
			t.Errorf("step %d gave %+v", i, in)
		}
	}
}

package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/quantity"
	"github.com/chirashi-fx/chirashi/internal/field"
)

// rig runs a build function on input that a test sets.
type rig struct {
	*Context
	t         *testing.T
	in        Input
	build     func(c *Context)
	last      *Frame
	clipboard string
}

func newRig(t *testing.T, build func(c *Context)) *rig {
	r := &rig{t: t, build: build, in: Input{Size: Point{800, 600}}}
	r.Context = NewContext(r)
	r.step()
	return r
}

func (r *rig) Copy(text string)       { r.clipboard = text }
func (r *rig) Paste(use func(string)) { use(r.clipboard) }

func (r *rig) step() {
	r.in.Time += 1.0 / 60
	r.last = r.Frame(r.in, func(Rect) { r.build(r.Context) })
	r.in.Keys, r.in.Text, r.in.Wheel = nil, "", 0
}

func (r *rig) at(name string) Point {
	r.t.Helper()
	rect, ok := r.Locate(name)
	if !ok {
		r.t.Fatalf("%s is not showing", name)
	}
	return rect.Center()
}

func (r *rig) drag(from, by Point) {
	r.in.Time++
	r.in.Mouse, r.in.Buttons = from, LeftButton
	r.step()
	r.in.Mouse = from.Add(by)
	r.step()
	r.in.Buttons = 0
	r.step()
	r.step()
}

func (r *rig) click(name string) { r.t.Helper(); r.drag(r.at(name), Point{}) }

func (r *rig) press(mods Mods, keys ...Key) {
	r.in.Mods, r.in.Keys = mods, keys
	r.step()
	r.in.Mods = 0
	r.step()
}

func (r *rig) write(text string) { r.in.Text = text; r.step() }

var row = Rect{0, 0, 268, 24} // leaves a Slider's rail from 6 to 206

func TestSlider(t *testing.T) {
	for name, test := range map[string]struct {
		start, want float64
		from, by    float64
		mods        Mods
	}{
		"a drag follows the pointer":           {start: 50, from: 106, by: 40, want: 70},
		"Shift makes fine steps":               {start: 50, from: 106, by: 40, mods: Shift, want: 52},
		"a press on the track jumps":           {start: 50, from: 26, want: 10},
		"a value past the end is left alone":   {start: 900, from: 206, want: 900},
		"a drag stops at the end of the track": {start: 50, from: 106, by: 500, want: 100},
	} {
		v := test.start
		r := newRig(t, func(c *Context) { v, _ = c.Slider("s", row, v, Scale{To: 100}) })
		r.in.Mods = test.mods
		r.drag(Point{test.from, 12}, Point{X: test.by})
		if v != test.want {
			t.Errorf("%s: got %v, want %v", name, v, test.want)
		}
	}
}

func TestTypedNumbersAreConvertedOrRefused(t *testing.T) {
	const old = 7
	for _, test := range []struct {
		typed   string
		unit    field.Unit
		want    float64
		refusal string
	}{
		{"250", "", 250, ""}, {"0,5", "", 0.5, ""}, {"1e2", "", 100, ""}, {"1k", "", 1000, ""}, {"40%", "", 0.4, ""},
		{"2.5 s", field.Seconds, 2.5, ""}, {"500ms", field.Seconds, 0.5, ""}, {"0.1s", field.Ticks, 6, ""},
		{"1.57rad", field.Angle, 89.9543738355, ""}, {"90°", field.Angle, 90, ""}, {"0.5 turns/s", field.AngularSpeed, 180, ""},
		{"12 PX", field.Pixels, 12, ""}, {"9 px/s^2", field.Acceleration, 9, ""},
		{"500ms", field.Pixels, old, "cannot be converted to px"}, {"2.5 s", "", old, "plain number"},
		{"1,000", "", old, "1000 or 1.000"}, {"NaN", "", old, "not a number"}, {"ten", "", old, "not a number"},
		{"-3", "", old, "outside 0 to 1000"}, {"1e9", "", old, "outside"}, {"1e305", "", old, "outside"}, {"2.5", field.Ticks, old, "whole"},
	} {
		v := float64(old)
		r := newRig(t, func(c *Context) {
			quantity.In(c, test.unit, func() { v, _ = c.Slider("s", row, v, Scale{To: 100, Max: 1000, Whole: test.unit == field.Ticks}) })
		})
		r.click("s/value")
		r.write(test.typed)
		r.in.Keys = []Key{KeyEnter}
		r.step()
		if got := r.last.Refused; v != test.want || !strings.Contains(got, test.refusal) || test.refusal == "" && got != "" {
			t.Errorf("typing %q gave %v and %q, want %v and %q", test.typed, v, got, test.want, test.refusal)
		}
	}
}

func TestAFieldCommitsBeforeTheClickThatRemovesIt(t *testing.T) {
	names, current, col := []string{"fire", "smoke"}, 0, White
	r := newRig(t, func(c *Context) {
		if c.Interact("next", Rect{400, 0, 50, 24}).Pressed {
			current = 1
		}
		if res := c.TextField("name", row, names[current], ""); res.Committed {
			names[current] = res.Text
		}
		col, _ = c.ColorField("color", Rect{0, 30, 100, 24}, col)
	})
	r.click("name")
	r.write("s")
	r.click("next")
	if want := []string{"fires", "smoke"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	r.click("color")
	r.click("color/hex")
	r.write("rebeccapurple")
	r.drag(Point{700, 500}, Point{})
	if Hex(col) != "#663399" || r.Covered() {
		t.Errorf("a click outside the picker left %s", Hex(col))
	}
}

func TestTypingOnSlowFramesLosesNothing(t *testing.T) {
	values := []float64{1, 2}
	r := newRig(t, func(c *Context) {
		for i, name := range []string{"a", "b"} {
			values[i], _ = c.Number(name, Rect{0, float64(30 * i), 200, 24}, values[i], Scale{To: 100})
		}
	})
	r.in.Mouse, r.in.Buttons = r.at("b"), LeftButton
	r.write("3") // with the press
	r.in.Buttons = 0
	r.write("4") // with the release
	r.in.Mods, r.in.Keys = Shift, []Key{KeyTab}
	r.step()
	r.in.Mods = 0
	r.write("9") // as the keyboard moves to an earlier field
	r.in.Mods, r.in.Keys = Ctrl, []Key{"A"}
	r.write("5") // with Ctrl+A
	r.in.Mods = 0
	r.write("7")
	r.in.Keys = []Key{KeyBackspace}
	r.write("6") // with the Backspace before it
	r.press(0, KeyEnter)
	if want := []float64{56, 34}; !slices.Equal(values, want) {
		t.Errorf("got %v, want %v", values, want)
	}
}

func TestAGraphKeepsTheDeleteKey(t *testing.T) {
	keys, selected, fellThrough := []Point{{0, 0}, {1, 1}}, 0, false
	r := newRig(t, func(c *Context) {
		curve := Curve{Keys: keys, Selected: selected, Eval: func(float64) float64 { return 0 }, Scale: Scale{To: 1, Max: 1}}
		switch e := c.CurveEditor("c", Rect{0, 0, 220, 120}, curve); {
		case e.Action == KeyAdded:
			keys, selected = slices.Insert(keys, e.Index, Point{e.At, e.Value}), e.Index
		case e.Action == KeyRemoved && len(keys) > 2:
			keys = slices.Delete(keys, e.Index, e.Index+1)
		}
		fellThrough = fellThrough || c.Pressed(0, KeyDelete)
	})
	r.in.Mouse = Point{60, 30}
	for _, r.in.Buttons = range []Buttons{LeftButton, 0, LeftButton, 0} {
		r.step()
	}
	added := len(keys)
	r.press(0, KeyDelete)
	r.press(0, KeyDelete)
	if added != 3 || !slices.Equal(keys, []Point{{0, 0}, {1, 1}}) || fellThrough {
		t.Errorf("%d keys became %v; Delete fell through: %v", added, keys, fellThrough)
	}
}

func TestVisitingANumberKeepsEveryDigit(t *testing.T) {
	v := 0.123456789
	r := newRig(t, func(c *Context) { v, _ = c.Number("n", row, v, Scale{To: 1}) })
	r.click("n")
	r.press(0, KeyEnter)
	if v != 0.123456789 {
		t.Errorf("got %v", v)
	}
}

func TestRangeThumbs(t *testing.T) {
	lo, hi := 50.0, 50.0
	r := newRig(t, func(c *Context) { lo, hi, _ = c.RangeSlider("r", Rect{0, 0, 308, 24}, lo, hi, Scale{To: 100}) })
	for _, step := range []struct{ from, by, lo, hi float64 }{
		{154, 20, 60, 60},  // together
		{214, 0, 60, 80},   // pulled apart
		{174, -40, 40, 80}, // the low one
		{174, 20, 50, 90},  // the span
		{154, 200, 90, 90}, // they do not cross
	} {
		r.drag(Point{step.from, 12}, Point{X: step.by})
		if lo != step.lo || hi != step.hi {
			t.Fatalf("after %+v: %v to %v", step, lo, hi)
		}
	}
}

func TestTextEditing(t *testing.T) {
	values := []string{"fire", "smoke"}
	r := newRig(t, func(c *Context) {
		for i, name := range []string{"a", "b"} {
			if res := c.TextField(name, Rect{0, float64(30 * i), 200, 24}, values[i], ""); res.Committed {
				values[i] = res.Text
			}
		}
	})
	r.click("a")
	r.write(" 花火!")
	r.press(0, KeyBackspace)
	r.press(Shift, KeyLeft, KeyLeft)
	r.press(Ctrl, "X")
	r.press(0, KeyHome)
	r.press(Ctrl, "V")
	r.press(0, KeyTab)
	r.step()
	r.write("lost")
	r.press(0, KeyEscape)
	if want := []string{"花火fire ", "smoke"}; !slices.Equal(values, want) {
		t.Errorf("got %q, want %q", values, want)
	}
	r.click("b")
	r.write("s")
	r.click("a")
	if values[1] != "smokes" || r.edit.name != "a" {
		t.Errorf("a click on an earlier field left %q and is editing %q", values[1], r.edit.name)
	}
}

func TestNothingFallsThrough(t *testing.T) {
	var clicks, picked int
	var dialog bool
	r := newRig(t, func(c *Context) {
		if c.Button("under", c.Window(), "") {
			clicks++
		}
		picked, _ = c.Dropdown("list", row, []string{"one", "two"}, picked)
		if dialog {
			c.Dialog("Title", Point{200, 200}, func(Rect, *Rect) {})
		}
	})
	r.click("list")
	r.click("list/two")
	r.click("list")
	r.click("under") // only closes the list
	dialog = true
	r.step()
	r.drag(Point{700, 500}, Point{})
	if clicks != 0 || picked != 1 || len(r.popups) != 0 {
		t.Errorf("%d clicks fell through, picked %d, %d popups open", clicks, picked, len(r.popups))
	}
	dialog = false
	r.step()
	r.click("under")
	if clicks != 1 {
		t.Errorf("%d clicks with nothing on top, want 1", clicks)
	}
}

func TestScrollHidesAndReveals(t *testing.T) {
	r := newRig(t, func(c *Context) {
		c.Scroll("list", Rect{0, 0, 100, 100}, func(col *Column) {
			col.Row(300)
			c.Button("last", col.Row(24), "")
		})
	})
	if _, ok := r.Locate("last"); ok {
		t.Fatal("a widget below the fold can be clicked")
	}
	r.press(0, KeyTab)
	r.step()
	if r.at("last").Y != 88 {
		t.Errorf("Tab left it at %v", r.at("last"))
	}
}

func TestCurveKeysStayInOrder(t *testing.T) {
	keys := []Point{{0, 0}, {0.5, 0.5}, {0.8, 1}}
	r := newRig(t, func(c *Context) {
		curve := Curve{Keys: keys, Eval: func(float64) float64 { return 0 }, Scale: Scale{To: 1, Max: 1}}
		if e := c.CurveEditor("c", Rect{0, 0, 220, 120}, curve); e.Action == KeyMoved {
			keys[e.Index] = Point{e.At, e.Value}
		}
	})
	r.drag(r.at("c/1"), Point{150, -20})
	if keys[1] != (Point{0.79, 0.7}) {
		t.Errorf("got %v", keys[1])
	}
}

func TestTextStaysInItsRectangle(t *testing.T) {
	for _, scale := range []float64{1, 1.5, 2} {
		r := newRig(t, func(c *Context) { c.Text(Rect{10, 10, 80, 24}, strings.Repeat("wide 花火 ", 9), Style{}) })
		r.in.Scale = scale
		r.step()
		vertices := r.last.Commands[0].Vertices
		if right := float64(vertices[len(vertices)-1].X) / scale; right > 91 || right < 70 {
			t.Errorf("at scale %v the text ends at %v", scale, right)
		}
		if g := r.atlas.face(Regular).glyph('花'); !g.bitmap || g.masks[0].src.Empty() {
			t.Errorf("at scale %v Japanese has no glyph", scale)
		}
	}
}

func TestAStillFrameIsUnchanged(t *testing.T) {
	r := newRig(t, func(c *Context) { c.Button("b", row, "Still") })
	r.in.Mouse = Point{500, 500}
	r.step()
	r.step()
	if r.last.Changed {
		t.Error("changed with no input")
	}
	r.in.Mouse = r.at("b")
	r.step()
	if !r.last.Changed {
		t.Error("hovering changed nothing")
	}
}

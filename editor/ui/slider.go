package ui

import "math"

const (
	thumbRadius = 6.0
	numberWidth = 52.0
	rangeWidth  = 46.0
)

// Slider is a track, the widget name, beside a Number, name + "/value". Shift makes fine steps,
// and the arrow keys nudge it once it has been pressed. It reports whether the value changed.
func (c *Context) Slider(name string, r Rect, v float64, s Scale) (float64, bool) {
	box := r.CutRight(numberWidth)
	r.CutRight(Gap)
	next, _ := c.track(name, r, v, v, s, false)
	next, _ = c.Number(name+"/value", box, next, s)
	return next, next != v
}

// RangeSlider is a track with two thumbs between the Numbers name + "/min" and name + "/max".
// Dragging between the thumbs moves both. While they are together, the knob moves both and
// the track on either side of it pulls one away. It reports whether either end changed.
func (c *Context) RangeSlider(name string, r Rect, lo, hi float64, s Scale) (float64, float64, bool) {
	left, right := r.CutLeft(rangeWidth), r.CutRight(rangeWidth)
	a, b := c.track(name, r.Inset(2, 0), lo, hi, s, true)
	a, _ = c.Number(name+"/min", left, a, s)
	b = max(a, b)
	b, _ = c.Number(name+"/max", right, b, s)
	a = min(a, b)
	return a, b, a != lo || b != hi
}

// The parts of a track that can be dragged.
const (
	bothThumbs = iota
	lowThumb
	highThumb
)

func (c *Context) track(name string, r Rect, lo, hi float64, s Scale, pair bool) (float64, float64) {
	rail := r.Inset(thumbRadius, 0)
	res := c.Interact(name, r)
	focused := c.holdFocus(name, res.Pressed)
	jumped := res.Pressed && c.grabTrack(rail, lo, hi, s, pair)
	if jumped || res.Held && res.Delta.X != 0 {
		c.grab.value += res.Delta.X * c.gain() / max(rail.W, 1)
		lo, hi = c.dragTrack(lo, hi, s)
	}
	step := c.nudge(focused) * s.step(lo, c.fine())
	if step != 0 {
		lo, hi = s.Limit(Snap(lo+step, 1e-9)), s.Limit(Snap(hi+step, 1e-9))
	}
	if c.Visible(r) {
		c.drawTrack(rail, lo, hi, s, pair, res.Hovered || res.Held, focused)
	}
	return lo, hi
}

func (c *Context) nudge(focused bool) float64 {
	switch mods := c.Input.Mods & Shift; {
	case focused && c.Pressed(mods, KeyRight):
		return 1
	case focused && c.Pressed(mods, KeyLeft):
		return -1
	}
	return 0
}

// grabTrack picks what a press drags, and reports whether a thumb jumps to the pointer.
func (c *Context) grabTrack(rail Rect, lo, hi float64, s Scale, pair bool) bool {
	at, reach := (c.Input.Mouse.X-rail.X)/max(rail.W, 1), thumbRadius/max(rail.W, 1)
	a, b := clamp(s.fraction(lo), 0, 1), clamp(s.fraction(hi), 0, 1)
	c.grab = grab{index: bothThumbs, value: a, at: Point{X: hi - lo}}
	switch {
	case lo == hi && math.Abs(at-a) <= reach, at > a+reach/6 && at < b-reach/6:
		return false
	case !pair:
		c.grab.value = at
		return true
	case at < (a+b)/2:
		c.grab.index = lowThumb
	default:
		c.grab.index, c.grab.value = highThumb, b
	}
	if math.Abs(at-c.grab.value) <= reach {
		return false
	}
	c.grab.value = at
	return true
}

func (c *Context) dragTrack(lo, hi float64, s Scale) (float64, float64) {
	v := s.at(clamp(c.grab.value, 0, 1), c.fine())
	switch width := c.grab.at.X; c.grab.index {
	case lowThumb:
		return min(v, hi), hi
	case highThumb:
		return lo, max(v, lo)
	default:
		v = min(v, max(Snap(s.To-width, 1e-9), s.From))
		return s.Limit(v), s.Limit(Snap(v+width, 1e-9))
	}
}

func (c *Context) drawTrack(rail Rect, lo, hi float64, s Scale, pair, hovered, focused bool) {
	x := func(v float64) float64 { return rail.X + clamp(s.fraction(v), 0, 1)*rail.W }
	bar, from, knob := rail.Centered(rail.W+Gap, 4), x(0), Normal
	if pair {
		from = x(lo)
	}
	if hovered {
		knob = White
	}
	c.Round(bar, 2, Border)
	c.Round(Rect{min(from, x(hi)), bar.Y, math.Abs(x(hi) - from), bar.H}, 2, Accent)
	a, b := Point{x(lo), bar.Center().Y}, Point{x(hi), bar.Center().Y}
	if focused {
		c.Round(Rect{a.X, a.Y, b.X - a.X, 0}.Inset(-thumbRadius-2, -thumbRadius-2), thumbRadius+2, Fade(Accent, 0.25))
	}
	if lo == hi {
		c.Disc(a, thumbRadius-1, knob)
		return
	}
	// The thumbs lie outside the span, so they never hide each other.
	c.Round(Rect{a.X - 6, a.Y - 6, 5, 12}, 2, knob)
	c.Round(Rect{b.X + 1, b.Y - 6, 5, 12}, 2, knob)
}

// Progress draws a bar that is done (0 to 1) full.
func (c *Context) Progress(r Rect, done float64) {
	c.Round(r, r.H/2, Border)
	c.Round(r.CutLeft(r.W*done), r.H/2, Accent)
}

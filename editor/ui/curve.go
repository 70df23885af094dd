package ui

import "math"

// KeyAction is what the user did to a curve's key or a gradient's stop.
type KeyAction uint8

// The things done to a key.
const (
	KeyUntouched KeyAction = iota
	KeySelected
	KeyMoved
	KeyAdded
	KeyRemoved
)

// KeyEdit reports a KeyAction. For KeyAdded, Index is the place that the new key takes.
type KeyEdit struct {
	Action    KeyAction
	Index     int
	At, Value float64
}

// Curve is what CurveEditor shows.
type Curve struct {
	Keys     []Point                  // X from 0 to 1, in order; Y is the value
	Eval     func(at float64) float64 // the line through them
	Upper    func(at float64) float64 // optional: the top of a band whose bottom is Eval
	Selected int
	Pinned   bool // keys move only up and down
	Scale    Scale
}

// CurveEditor is a graph whose keys, the widgets name + "/0" and so on, are dragged.
// A double click adds a key; a right click or Delete removes one.
func (c *Context) CurveEditor(name string, r Rect, curve Curve) KeyEdit {
	plot := r.Inset(10, 10)
	res := c.Interact(name, r)
	view := curve.view()
	if c.activeWithin(name) && c.pressed == 0 {
		view = c.grab.scale // the graph holds still under a drag
	} else if c.activeWithin(name) {
		c.grab.scale = view
	}
	place := func(p Point) Point { return plot.At(p.X, 1-clamp(view.fraction(p.Y), -0.1, 1.1)) }
	if c.Visible(r) {
		c.drawGraph(r, plot, curve, view, place)
	}
	var edit KeyEdit
	for i, key := range curve.Keys {
		res, action := c.key(name, i, Around(place(key), 8))
		if res.Pressed {
			c.grab.at = Point{key.X, view.fraction(key.Y)}
		}
		if action == KeyMoved {
			step := c.dragStep(res)
			to := c.grab.at.Add(Point{step.X / plot.W, -step.Y / plot.H})
			c.grab.at, key.Y = to, view.at(to.Y, c.fine())
			if !curve.Pinned {
				key.X = c.between(to.X, i, len(curve.Keys), func(j int) float64 { return curve.Keys[j].X })
			}
		}
		if action != KeyUntouched {
			edit = KeyEdit{action, i, key.X, key.Y}
		}
		c.drawKey(place(key), i == curve.Selected, res.Hovered || res.Held)
	}
	if c.deletesKey(name, curve.Selected, len(curve.Keys)) {
		key := curve.Keys[curve.Selected]
		edit = KeyEdit{KeyRemoved, curve.Selected, key.X, key.Y}
	}
	if res.DoubleClicked {
		at := Snap(clamp((c.Input.Mouse.X-plot.X)/plot.W, 0, 1), 0.01)
		edit = KeyEdit{KeyAdded, 0, at, view.at((plot.Bottom()-c.Input.Mouse.Y)/plot.H, false)}
		for edit.Index < len(curve.Keys) && curve.Keys[edit.Index].X < at {
			edit.Index++
		}
	}
	return edit
}

// view returns a scale that shows the whole curve with some room to drag it higher.
func (curve Curve) view() Scale {
	s := curve.Scale
	lo, hi := 0.0, 0.0
	for _, key := range curve.Keys {
		lo, hi = min(lo, key.Y), max(hi, key.Y)
	}
	if curve.Upper != nil {
		hi = max(hi, curve.Upper(0), curve.Upper(1))
	}
	least := (s.To - s.From) / 4
	if s.To-s.From <= 1 {
		least = s.To - s.From
	}
	const headroom = 1.1
	top := roundUp(max(hi*headroom, least))
	s.From, s.To, s.Curved = -roundUp(-lo), max(s.Limit(top), hi), false
	return s
}

// roundUp returns the next of 1, 2, 3, 4, 6, 8, 10, 20 and so on.
func roundUp(v float64) float64 {
	if v <= 0 {
		return 0
	}
	decade := math.Pow(10, math.Floor(math.Log10(v)))
	for _, k := range [...]float64{1, 2, 3, 4, 6, 8} {
		if v <= k*decade*1.0001 {
			return k * decade
		}
	}
	return 10 * decade
}

func (c *Context) drawGraph(r, plot Rect, curve Curve, view Scale, place func(Point) Point) {
	const samples = 64
	c.Round(r, Radius, Well)
	for i := range 5 {
		p := plot.At(float64(i)/4, float64(i)/4)
		c.Fill(Rect{p.X, plot.Y, 1, plot.H}, Header)
		if i%2 == 0 {
			c.Fill(Rect{plot.X, p.Y, plot.W, 1}, Header)
		}
	}
	label := Style{Font: Small, Color: Faint}
	c.Text(Rect{plot.X + Pad, plot.Y + 2, 60, 12}, FormatNumber(view.To), label)
	c.Text(Rect{plot.X + Pad, plot.Bottom() - 14, 60, 12}, FormatNumber(view.From), label)
	var line, other [samples + 1]Point
	for i := range line {
		at := float64(i) / samples
		line[i], other[i] = place(Point{at, curve.Eval(at)}), place(Point{at, 0})
		if curve.Upper != nil {
			other[i] = place(Point{at, curve.Upper(at)})
		}
	}
	c.Between(line[:], other[:], Fade(Accent, 0.13))
	if curve.Upper != nil {
		c.Line(1, Fade(Accent, 0.7), other[:]...)
	}
	c.Line(1.6, Accent, line[:]...)
}

func (c *Context) drawKey(at Point, selected, hovered bool) {
	radius, col := 4.0, Normal
	if hovered {
		radius, col = 5, White
	}
	if selected {
		c.Disc(at, radius+2, Accent)
		col = White
	}
	c.Disc(at, radius, col)
}

package ui

// Stop is a colour at a place from 0 to 1.
type Stop struct {
	At    float64
	Color Color
}

// Gradient is what GradientEditor shows.
type Gradient struct {
	Stops    []Stop // in order
	Eval     func(at float64) Color
	Selected int
}

// GradientEditor is a bar whose stops, the widgets name + "/0" and so on, are dragged.
// A double click on the bar adds a stop; a right click or Delete removes one.
func (c *Context) GradientEditor(name string, r Rect, g Gradient) KeyEdit {
	res := c.Interact(name, r)
	bar := r.Inset(7, 0)
	markers := bar.CutBottom(18)
	c.Ramp(bar, g.Eval)
	var edit KeyEdit
	for i, stop := range g.Stops {
		res, action := c.key(name, i, Around(markers.At(stop.At, 0.5), 8))
		if res.Pressed {
			c.grab.value = stop.At
		}
		if action == KeyMoved {
			c.grab.value += c.dragStep(res).X / bar.W
			stop.At = c.between(c.grab.value, i, len(g.Stops), func(j int) float64 { return g.Stops[j].At })
		}
		if action != KeyUntouched {
			edit = KeyEdit{Action: action, Index: i, At: stop.At}
		}
		c.drawStop(markers.At(stop.At, 0), stop.Color, i == g.Selected, res.Hovered)
	}
	if c.deletesKey(name, g.Selected, len(g.Stops)) {
		edit = KeyEdit{Action: KeyRemoved, Index: g.Selected, At: g.Stops[g.Selected].At}
	}
	if res.DoubleClicked {
		edit = KeyEdit{Action: KeyAdded, At: Snap(clamp((c.Input.Mouse.X-bar.X)/bar.W, 0, 1), 0.01)}
		for edit.Index < len(g.Stops) && g.Stops[edit.Index].At < edit.At {
			edit.Index++
		}
	}
	return edit
}

// Ramp paints r with the colours that eval gives from 0 to 1.
func (c *Context) Ramp(r Rect, eval func(at float64) Color) {
	const bands = 48
	if !c.Visible(r) {
		return
	}
	left := eval(0)
	for i := range bands {
		right := eval(float64(i+1) / bands)
		c.Shade(r.Cell(i, bands, 0), left, right, left, right)
		left = right
	}
}

func (c *Context) drawStop(top Point, col Color, selected, hovered bool) {
	rim := Faint
	if hovered {
		rim = Normal
	}
	if selected {
		rim = White
	}
	c.Fill(Rect{top.X - 1, top.Y - 3, 2, 7}, rim)
	body := Rect{top.X - 7, top.Y + 3, 14, 14}
	c.Round(body, Radius, rim)
	c.Round(body.Inset(2, 2), 2, col)
}

package ui

// ground returns the colour of a raised control.
func ground(res Response) Color {
	switch {
	case res.Held:
		return Header
	case res.Hovered:
		return Hovered
	}
	return Raised
}

// ButtonWidth returns the width that suits a button's label.
func (c *Context) ButtonWidth(label string) float64 { return max(c.Measure(label, Strong)+24, 64) }

// Button reports whether it was clicked.
func (c *Context) Button(name string, r Rect, label string) bool {
	res := c.Activate(name, r)
	c.Round(r, Radius, ground(res))
	c.Text(r.Inset(Gap, 0), label, Style{Color: Bright, Align: Center})
	return res.Clicked
}

// PrimaryButton is a Button in the accent colour, for the action that a place is there for.
func (c *Context) PrimaryButton(name string, r Rect, label string) bool {
	res, col := c.Activate(name, r), Accent
	if res.Hovered && !res.Held {
		col = AccentLight
	}
	c.Round(r, Radius, col)
	c.Text(r.Inset(Gap, 0), label, Style{Font: Strong, Color: OnAccent, Align: Center})
	return res.Clicked
}

// IconButton is a flat button with a tooltip. It is lit while on.
func (c *Context) IconButton(name string, r Rect, icon Icon, on bool, tip string) bool {
	res, col := c.Interact(name, r), Dim
	if res.Hovered {
		c.Round(r, Radius, Fade(White, 0.09))
		col = Bright
	}
	if on {
		c.Round(r, Radius, Fade(Accent, 0.14))
		col = Accent
	}
	c.Icon(r, icon, col)
	c.Tooltip(name, tip, "")
	return res.Released && res.Hovered
}

// FlatButton is an icon and a label with no ground until it is hovered.
func (c *Context) FlatButton(name string, r Rect, icon Icon, label string) bool {
	res, col := c.Activate(name, r), Dim
	if res.Hovered {
		c.Round(r, Radius, Fade(White, 0.07))
		col = Bright
	}
	c.Icon(r.CutLeft(24), icon, col)
	c.Text(r, label, Style{Color: col})
	return res.Clicked
}

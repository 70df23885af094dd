package ui

// Choice picks one of options: side by side when they fit, otherwise from a list.
// Each option is the widget name + "/" + option. It reports whether another was picked.
func (c *Context) Choice(name string, r Rect, options []string, current int) (int, bool) {
	for _, option := range options {
		if c.Measure(option, Regular)+12 > r.W/float64(len(options)) {
			return c.Dropdown(name, r, options, current)
		}
	}
	picked := current
	c.claim(name, r, false)
	c.Round(r, Radius, Well)
	for i, option := range options {
		cell := r.Inset(2, 2).Cell(i, len(options), 0)
		res, style := c.Activate(name+"/"+option, cell), Style{Color: Dim, Align: Center}
		if i == current {
			c.Round(cell, Radius-1, Hovered)
		}
		if i == current || res.Hovered {
			style.Color = Bright
		}
		c.Text(cell, option, style)
		if res.Clicked {
			picked = i
		}
	}
	return picked, picked != current
}

// Dropdown picks one of options from a list. It reports whether another was picked.
func (c *Context) Dropdown(name string, r Rect, options []string, current int) (int, bool) {
	picked, label := current, ""
	if current >= 0 && current < len(options) {
		label = options[current]
	}
	c.Text(c.Opener(name, r), label, Style{Color: Bright})
	c.Menu(name, r, func() []MenuItem {
		items := make([]MenuItem, len(options))
		for i, option := range options {
			items[i] = MenuItem{Label: option, Checked: i == current, Do: func() { picked = i }}
		}
		return items
	})
	return picked, picked != current
}

// Opener is a button that opens the popup of the same name. It returns the room for its label.
func (c *Context) Opener(name string, r Rect) Rect {
	res := c.Activate(name, r)
	if res.Clicked {
		c.OpenPopup(name)
	}
	c.Round(r, Radius, ground(res))
	c.Icon(r.CutRight(22), IconDown, Dim)
	r.CutLeft(Pad)
	return r
}

// Tabs is a row of headings, one of them current. It returns the current one.
func (c *Context) Tabs(name string, r Rect, labels []string, current int) int {
	picked := current
	for i, label := range labels {
		tab := r.CutLeft(c.Measure(label, Strong) + 2*Pad)
		res, style := c.Interact(name+"/"+label, tab), Style{Font: Strong, Color: Dim, Align: Center}
		if res.Pressed {
			picked = i
		}
		if i == current || res.Hovered {
			style.Color = Bright
		}
		c.Text(tab, label, style)
		if i == current {
			c.Fill(tab.CutBottom(2).Inset(Pad, 0), Accent)
		}
	}
	return picked
}

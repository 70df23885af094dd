package ui

// Switch is an on/off control at the left of r. It reports whether it was flipped.
func (c *Context) Switch(name string, r Rect, on bool) bool {
	track := r.CutLeft(28).Centered(28, 16)
	res := c.Activate(name, track.Inset(0, -2))
	fill, knob, x := Hovered, Dim, track.X+8
	if res.Hovered {
		knob = Bright
	}
	if on {
		fill, knob, x = Accent, White, track.Right()-8
		if res.Hovered {
			fill = AccentLight
		}
	}
	c.Round(track, 8, fill)
	c.Disc(Point{x, track.Center().Y}, 6, knob)
	return res.Clicked
}

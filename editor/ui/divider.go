package ui

// Divider lets the user drag the thin gap r between two panels. size is the extent of the
// panel that it governs, which grows by sign (1 or −1) times the drag. It returns the new size.
// Build it after both panels, since it reaches a little into each.
func (c *Context) Divider(name string, r Rect, size, sign float64) float64 {
	grip, cursor, axis := r.Inset(-2, 0), CursorAcross, Point{1, 0}
	if r.W > r.H {
		grip, cursor, axis = r.Inset(0, -2), CursorUpDown, Point{0, 1}
	}
	res := c.Interact(name, grip)
	if res.Pressed {
		c.grab = grab{value: size}
	}
	if res.Hovered || res.Held {
		c.SetCursor(cursor)
		c.Fill(r, Accent)
	}
	if !res.Held {
		return size
	}
	return c.grab.value + sign*(res.Travel.X*axis.X+res.Travel.Y*axis.Y)
}

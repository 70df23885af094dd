package ui

// DialogChrome is the height that a dialog's title and buttons take.
const DialogChrome = 116.0

// Dialog builds a card in the middle of the window and keeps clicks from what is behind it.
// build gets the body and a row for DialogButton. It reports whether the user dismissed it.
func (c *Context) Dialog(title string, size Point, build func(body Rect, buttons *Rect)) (dismissed bool) {
	c.modal = true
	c.onLayer(layerDialog, func() {
		window := c.Window()
		c.claim("dialog", window, false)
		c.Fill(window, Fade(Black, 0.55))
		r := window.Centered(min(size.X, window.W-2*Pad), min(size.Y, window.H-2*Pad))
		c.card(r, Panel)
		r = r.Inset(20, 16)
		head, buttons := r.CutTop(RowHeight), r.CutBottom(RowHeight)
		dismissed = c.IconButton("dialog/close", head.CutRight(RowHeight), IconClose, false, "")
		c.Text(head, title, Style{Font: Title, Color: Bright})
		r.CutTop(12)
		r.CutBottom(16)
		escape := len(c.popups) == 0 && c.Pressed(0, KeyEscape)
		build(r, &buttons)
		dismissed = dismissed || escape
	})
	return dismissed
}

// DialogButton cuts a button, the widget "dialog/" + label, off the right of a row.
// Enter clicks the primary one unless something else has the keyboard.
func (c *Context) DialogButton(row *Rect, label string, primary bool) bool {
	r := row.CutRight(max(c.ButtonWidth(label), 80))
	row.CutRight(Pad)
	if !primary {
		return c.Button("dialog/"+label, r, label)
	}
	idle := !c.disabled && c.wasModal && c.focus.name == "" && len(c.popups) == 0
	return c.PrimaryButton("dialog/"+label, r, label) || idle && c.Pressed(0, KeyEnter)
}

package ui

type popup struct {
	name   string
	at     Point // the pointer when it opened
	cursor int   // the menu item that the keys are on, or -1
	seen   bool
}

// beginPopups closes the popups that a press lands outside of. That press does nothing else.
func (c *Context) beginPopups() {
	if keep := max(c.hot.layer-layerPopup+1, 0); c.pressed != 0 && keep < len(c.popups) {
		c.popups, c.active = c.popups[:keep], ""
	}
	for i := range c.popups {
		c.popups[i].seen = false
	}
}

// endPopups closes those whose owner is gone.
func (c *Context) endPopups() {
	for i, p := range c.popups {
		if !p.seen {
			c.popups = c.popups[:i]
			return
		}
	}
}

// OpenPopup opens a popup, in place of any other opened from the same level.
func (c *Context) OpenPopup(name string) {
	c.popups = append(c.popups[:min(c.depth, len(c.popups))], popup{name, c.Input.Mouse, -1, true})
}

// ClosePopup closes the popup that is being built.
func (c *Context) ClosePopup() { c.popups = c.popups[:min(max(c.depth-1, 0), len(c.popups))] }

func (c *Context) popupOpen(name string) bool {
	return c.depth < len(c.popups) && c.popups[c.depth].name == name
}

// Popup builds a floating card, if it is open, under anchor, or at the pointer when anchor is zero.
// A click outside it or Escape closes it.
func (c *Context) Popup(name string, anchor Rect, size Point, build func(r Rect)) {
	if !c.popupOpen(name) {
		return
	}
	p := &c.popups[c.depth]
	p.seen = true
	if anchor == (Rect{}) {
		anchor = Around(p.at, 0)
	}
	r := c.place(anchor, size)
	c.depth++
	c.onLayer(layerPopup+c.depth-1, func() {
		c.card(r, Header)
		c.claim(name+"/popup", r, false)
		build(r)
	})
	if c.depth == len(c.popups) && c.Pressed(0, KeyEscape) {
		c.ClosePopup()
	}
	c.depth--
}

// place finds room for a card under anchor, or over it, inside the window.
func (c *Context) place(anchor Rect, size Point) Rect {
	room := c.Window().Inset(Gap, Gap)
	r := Rect{anchor.X, anchor.Bottom() + Gap, min(size.X, room.W), min(size.Y, room.H)}
	if above := anchor.Y - Gap - r.H; r.Bottom() > room.Bottom() && above >= room.Y {
		r.Y = above
	}
	r.X, r.Y = clamp(r.X, room.X, room.Right()-r.W), clamp(r.Y, room.Y, room.Bottom()-r.H)
	return r
}

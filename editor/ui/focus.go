package ui

import "slices"

type focusState struct {
	name    string
	byKey   bool // it came by Tab, so it shows a ring
	arrived bool // it came in this frame
	pending string
	order   []string // the top layer's stops, in the order that Tab visits them
	layer   int
	seen    bool
}

func (c *Context) beginFocus() {
	f := &c.focus
	f.order, f.layer, f.seen, f.arrived = f.order[:0], 0, false, false
	if c.pressed != 0 && c.hot.name != f.name {
		f.name = ""
	}
	if f.pending != "" {
		f.name, f.pending, f.byKey, f.arrived = f.pending, "", true, true
	}
	c.edit.seen = false
}

func (c *Context) endFocus() {
	f := &c.focus
	if !f.seen || c.Pressed(0, KeyEscape) {
		f.name = ""
	}
	if !c.edit.seen {
		c.edit = textEdit{}
	}
	// On a slow frame, typing can arrive with the press or the key that gives a field the keyboard.
	if !c.Typing() && (c.pressed != 0 || f.pending != "") {
		c.early += c.Input.Text
	} else {
		c.early = ""
	}
	at, n := slices.Index(f.order, f.name), len(f.order)
	switch {
	case n == 0:
	case c.Pressed(0, KeyTab):
		c.Focus(f.order[(at+1)%n])
	case c.Pressed(Shift, KeyTab):
		c.Focus(f.order[(max(at, 0)+n-1)%n])
	}
}

// Focus gives a widget the keyboard in the next frame.
func (c *Context) Focus(name string) { c.focus.name, c.focus.pending = "", name }

// tabStop lets Tab reach a widget and reports whether it has the keyboard.
func (c *Context) tabStop(name string, r Rect) bool {
	f := &c.focus
	if c.disabled || c.layer == layerBase && c.wasModal {
		return false
	}
	if c.layer > f.layer {
		f.order, f.layer = f.order[:0], c.layer
	}
	if c.layer == f.layer {
		f.order = append(f.order, name)
	}
	if f.name != name {
		return false
	}
	f.seen = true
	if f.arrived {
		c.Reveal(r)
	}
	return true
}

// holdFocus gives the keyboard to a widget that is pressed, and reports whether it has it.
func (c *Context) holdFocus(name string, pressed bool) bool {
	if pressed {
		c.focus.name, c.focus.byKey = name, false
	}
	c.focus.seen = c.focus.seen || c.focus.name == name
	return c.focus.name == name
}

// Activate is Interact for things that are clicked: Tab reaches them and Enter clicks them.
func (c *Context) Activate(name string, r Rect) Response {
	res := c.Interact(name, r)
	res.Clicked = res.Released && res.Hovered
	if c.tabStop(name, r) {
		res.Clicked = res.Clicked || c.Pressed(0, KeyEnter)
		c.Outline(r.Inset(-2, -2), Radius+2, Accent)
	}
	return res
}

// Typing reports whether a text field has the keyboard.
func (c *Context) Typing() bool { return c.edit.name != "" }

// Blur takes the keyboard from whatever has it. A text field commits in the next frame.
func (c *Context) Blur() { c.focus.name = "" }

// Focusing reports whether a widget has the keyboard or is about to.
func (c *Context) Focusing(name string) bool { return c.focus.name == name || c.focus.pending == name }

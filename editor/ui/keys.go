package ui

import (
	"strconv"
	"strings"
)

// key operates one key of a curve or one stop of a gradient.
func (c *Context) key(owner string, i int, r Rect) (Response, KeyAction) {
	res := c.Interact(owner+"/"+strconv.Itoa(i), r)
	if res.Hovered || res.Held {
		c.SetCursor(CursorHand)
	}
	switch {
	case res.RightClicked:
		return res, KeyRemoved
	case res.Pressed:
		c.grab.index = 0
		return res, KeySelected
	case res.Dragged && res.Delta != Point{}:
		return res, KeyMoved
	}
	return res, KeyUntouched
}

// deletesKey gives a graph the keyboard when it or one of its n keys is pressed, and reports whether Delete is
// removing the selected one. The graph keeps the keyboard as its keys come and go.
func (c *Context) deletesKey(name string, selected, n int) bool {
	focused := c.holdFocus(name, c.pressed != 0 && (c.active == name || c.activeWithin(name)))
	return focused && (c.Pressed(0, KeyDelete) || c.Pressed(0, KeyBackspace)) && selected >= 0 && selected < n
}

// dragStep returns how far a dragged key moves in this frame. The first step makes up for
// the movement that it took to tell a drag from a click.
func (c *Context) dragStep(res Response) Point {
	if c.grab.index == 0 {
		c.grab.index = 1
		return res.Travel.Mul(c.gain())
	}
	return res.Delta.Mul(c.gain())
}

// between tidies the place of key i of n and keeps it between its neighbours.
func (c *Context) between(at float64, i, n int, placeOf func(int) float64) float64 {
	step, lo, hi := 0.01*c.gain(), 0.0, 1.0
	if i > 0 {
		lo = placeOf(i-1) + step
	}
	if i < n-1 {
		hi = placeOf(i+1) - step
	}
	if lo > hi {
		return placeOf(i)
	}
	return Snap(clamp(Snap(at, step), lo, hi), 1e-9)
}

// activeWithin reports whether a button is held on one of a widget's parts.
func (c *Context) activeWithin(name string) bool {
	rest, ok := strings.CutPrefix(c.active, name)
	return ok && len(rest) > 1 && rest[0] == '/' && rest[1] >= '0' && rest[1] <= '9'
}

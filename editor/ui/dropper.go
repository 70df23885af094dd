package ui

import (
	"slices"
	"strconv"
)

// screen is a Clipboard that can also say what the window showed in the last frame. With one, pickers have an eyedropper.
type screen interface{ ColorAt(Point) Color }

const iconDropper Icon = "L 9 5 3.5 10.5 2.8 13.2 5.5 12.5 11 7;L 7.8 3.8 12.2 8.2;D 11.6 4.4 1.6"

// maxRecent is how many colours a picker remembers.
const maxRecent = len(swatches)

// dropper is a button that makes the next click take the colour under the pointer, anywhere in the window.
func (c *Context) dropper(name string, r Rect) (col Color, taken bool) {
	p := &c.picker
	source, ok := c.clipboard.(screen)
	if !ok {
		return col, false
	}
	if c.IconButton(name, r, iconDropper, p.dropping, "Take a colour from the window") {
		p.dropping = true
	}
	if !p.dropping {
		return col, false
	}
	col = source.ColorAt(c.Input.Mouse)
	c.onLayer(c.layer, func() {
		taken = c.Interact(name+"/target", c.Window()).Released
		sample := Around(c.Input.Mouse.Add(Point{28, -28}), 14)
		c.Round(sample.Inset(-2, -2), Radius+2, White)
		c.Round(sample, Radius, col)
	})
	c.SetCursor(CursorHand)
	cancelled := c.Pressed(0, KeyEscape)
	p.dropping = !taken && !cancelled
	return col, taken
}

// begin notes that a picker is shown. If it has just opened, the colour that the last one was left on becomes recent.
func (p *pickerState) begin(name string) {
	if !p.wasShown || p.name != name {
		if p.chosen.A != 0 {
			p.recent = slices.Insert(slices.DeleteFunc(p.recent, func(old Color) bool { return old == p.chosen }), 0, p.chosen)
			p.recent = p.recent[:min(len(p.recent), maxRecent)]
		}
		p.chosen, p.dropping = Color{}, false
	}
	p.name, p.shown = name, true
}

// swatchRow shows colours to click, as name and their index, and an empty place for each that is lacking.
func (c *Context) swatchRow(name string, r Rect, colors []Color) (col Color, picked bool) {
	for i := range len(swatches) {
		cell := r.Cell(i, len(swatches), 3)
		if i >= len(colors) {
			c.Round(cell, 3, Fade(Black, 0.2))
			continue
		}
		c.Round(cell, 3, colors[i])
		if c.Interact(name+strconv.Itoa(i), cell).Pressed {
			col, picked = colors[i], true
		}
	}
	return col, picked
}

package ui

import "strings"

// MenuItem is a line of a menu. With no Label it is a rule; with no Do it is greyed out.
type MenuItem struct {
	Label   string
	Hint    string // shown at the right, such as a shortcut
	Checked bool
	Do      func()
}

const (
	menuRow  = 24.0
	menuRule = 9.0
)

// Menu is a Popup that lists items, each the widget name + "/" + label. It calls list only while open.
func (c *Context) Menu(name string, anchor Rect, list func() []MenuItem) {
	if !c.popupOpen(name) {
		return
	}
	items := list()
	size := Point{anchor.W, 2 * Gap}
	for _, item := range items {
		size.X = max(size.X, min(c.Measure(item.Label, Regular)+c.Measure(item.Hint, Small)+72, 480))
		size.Y += item.height()
	}
	if room := max(c.Window().H-anchor.Bottom(), anchor.Y) - 2*Gap; anchor != (Rect{}) {
		size.Y = min(size.Y, room) // a long list scrolls rather than cover its button
	}
	var chosen func()
	c.Popup(name, anchor, size, func(r Rect) {
		cursor := &c.popups[c.depth-1].cursor
		moved := c.moveMenuCursor(cursor, items)
		c.Scroll(name+"/list", r.Inset(Gap, Gap), func(col *Column) {
			for i, item := range items {
				row := col.Row(item.height())
				if moved && i == *cursor {
					c.Reveal(row)
				}
				if c.menuItem(name, row, item, i == *cursor) {
					chosen = item.Do
				}
			}
		})
		if chosen != nil {
			c.ClosePopup()
		}
	})
	if chosen != nil {
		chosen()
	}
}

func (item MenuItem) height() float64 {
	if item.Label == "" {
		return menuRule
	}
	return menuRow
}

func (c *Context) moveMenuCursor(cursor *int, items []MenuItem) bool {
	step := 0
	switch {
	case c.Pressed(0, KeyDown):
		step = 1
	case c.Pressed(0, KeyUp):
		step, *cursor = len(items)-1, max(*cursor, 0)
	case c.delta != Point{}:
		*cursor = -1
	}
	for i := 0; step != 0 && i < len(items); i++ {
		*cursor = (*cursor + step) % len(items)
		if items[*cursor].Do != nil {
			break
		}
	}
	return step != 0
}

func (c *Context) menuItem(menu string, r Rect, item MenuItem, atCursor bool) (chosen bool) {
	if item.Label == "" {
		c.Fill(r.Centered(r.W-Pad, 1), Hovered)
		return false
	}
	c.Disable(item.Do == nil, func() {
		res := c.Interact(menu+"/"+item.Label, r)
		if res.Hovered || atCursor {
			c.Round(r, Radius, Hovered)
		}
		mark := r.CutLeft(24)
		if item.Checked {
			c.Icon(mark, IconCheck, Accent)
		}
		r.CutRight(Pad)
		c.Text(r.CutRight(min(c.Measure(item.Hint, Small)+Pad, max(r.W/3, r.W-c.Measure(item.Label, Regular)-Pad))), item.Hint, Style{Font: Small, Color: Dim, Align: Right})
		c.Text(r, item.Label, Style{Color: Bright})
		chosen = res.Released && res.Hovered || atCursor && c.Pressed(0, KeyEnter)
	})
	return chosen
}

// BarMenu cuts a title off the left of a menu bar and drops its menu, the widget "menu/" + title.
func (c *Context) BarMenu(bar *Rect, title string, list func() []MenuItem) {
	name, r := "menu/"+title, bar.CutLeft(c.Measure(title, Regular)+20)
	res := c.Interact(name, r)
	browsing := len(c.popups) > 0 && strings.HasPrefix(c.popups[0].name, "menu/")
	if res.Pressed || res.Hovered && browsing && !c.popupOpen(name) {
		c.OpenPopup(name)
	}
	if res.Hovered || c.popupOpen(name) {
		c.Round(r, Radius, Raised)
	}
	c.Text(r, title, Style{Align: Center})
	c.Menu(name, r, list)
}

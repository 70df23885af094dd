package ui

const (
	tooltipDelay = 0.55
	tooltipWidth = 280.0
)

type tooltip struct {
	owner        string
	since        float64
	text, detail string
}

// Tooltip shows text, and detail beneath it in code type, once the pointer rests on a widget.
func (c *Context) Tooltip(name, text, detail string) {
	if c.hot.name == name {
		c.tip.text, c.tip.detail = text, detail
	}
}

func (c *Context) endTooltip() {
	tip := c.tip
	c.tip.text, c.tip.detail = "", ""
	if tip.owner != c.hot.name || c.activeButton != 0 || c.Typing() {
		c.tip.owner, c.tip.since = c.hot.name, c.Input.Time
		return
	}
	if tip.text == "" || c.Input.Time-tip.since < tooltipDelay {
		return
	}
	width := min(max(c.Measure(tip.text, Regular), c.Measure(tip.detail, Mono))+1, tooltipWidth)
	lines := len(c.Wrap(tip.text, Regular, width))
	if tip.detail != "" {
		lines += len(c.Wrap(tip.detail, Mono, width))
	}
	r := c.place(c.hot.rect, Point{width + 20, float64(lines)*LineHeight + 12})
	c.onLayer(layerTooltip, func() {
		c.card(r, Backdrop)
		col := Column{r.X + 10, r.Y + 6, width}
		c.Paragraph(&col, tip.text, Style{Color: Bright})
		c.Paragraph(&col, tip.detail, Style{Font: Mono, Color: Accent})
	})
}

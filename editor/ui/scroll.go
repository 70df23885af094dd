package ui

const (
	wheelStep   = 48.0
	scrollGrip  = 8.0
	scrollThumb = 24.0
)

type scrollState struct {
	offset, content float64
	view            Rect
	shift           float64 // asked for by Reveal, for the next frame
}

// Scroll builds a column that may be taller than r. Its bar lies over the right 8 px.
func (c *Context) Scroll(name string, r Rect, build func(col *Column)) {
	s := c.scrolls[name]
	if s == nil {
		s = &scrollState{}
		c.scrolls[name] = s
	}
	s.offset = clamp(s.offset+s.shift-c.Wheel(name, r)*wheelStep, 0, s.content-r.H)
	s.view, s.shift = r, 0
	outer := c.scroll
	c.scroll = s
	c.Clip(r, func() {
		top := r.Y - float64(c.px(s.offset))/c.Input.Scale
		col := Column{r.X, top, r.W}
		build(&col)
		s.content = col.Y - top
	})
	c.scroll = outer
	if s.content > r.H+1 {
		c.scrollBar(name+"/bar", r.CutRight(scrollGrip), s)
	}
}

func (c *Context) scrollBar(name string, track Rect, s *scrollState) {
	length := max(track.H*track.H/s.content, scrollThumb)
	ratio := (s.content - track.H) / max(track.H-length, 1)
	thumb := Rect{track.X, track.Y + s.offset/ratio, track.W, length}
	res, col := c.Interact(name, track), Hovered
	if res.Pressed && !thumb.Contains(c.Input.Mouse) {
		s.shift = (c.Input.Mouse.Y - thumb.Center().Y) * ratio
	}
	if res.Held {
		s.shift += res.Delta.Y * ratio
	}
	if res.Hovered || res.Held {
		col = Dim
	}
	c.Round(thumb.Inset(2, 2), 2, col)
}

// Reveal scrolls the enclosing Scroll just enough to show r, or its top if it is too tall.
func (c *Context) Reveal(r Rect) {
	if s := c.scroll; s != nil {
		s.shift = min(max(r.Bottom()-s.view.Bottom(), 0), r.Y-s.view.Y)
	}
}

// ScrollToTop rewinds a Scroll.
func (c *Context) ScrollToTop(name string) { delete(c.scrolls, name) }

package ui

const (
	dragThreshold   = 3.0
	doubleClickTime = 0.35
)

// region is the visible part of a widget. The last frame's regions decide what is under the
// pointer, so that whatever is drawn on top gets a click and nothing beneath it does.
type region struct {
	name    string
	rect    Rect
	layer   int
	scrolls bool
}

type pointer struct {
	regions, next []region
	hot           region
	wheelTarget   string
	active        string // the widget that the held button went down on
	activeButton  Buttons
	pressed       Buttons
	origin, delta Point
	dragged       bool
	double        bool
	lastPress     float64
	lastPressed   string
}

// Response is what the user is doing to a widget.
type Response struct {
	Hovered       bool
	Pressed       bool // the left button went down in this frame
	Held          bool // it went down here and is still down
	Dragged       bool // it is held and has moved further than a click does
	Released      bool
	Clicked       bool // released over the widget without a drag
	DoubleClicked bool
	RightClicked  bool
	Panning       bool  // the middle or right button is held
	Delta         Point // the pointer's movement in this frame
	Travel        Point // its movement since the press
}

func (c *Context) beginPointer(last Input) {
	in := &c.Input
	c.pressed = in.Buttons &^ last.Buttons
	c.delta = in.Mouse.Sub(last.Mouse)
	c.findHot()
	if c.activeButton != 0 {
		c.dragged = c.dragged || in.Mouse.Sub(c.origin).Len() > dragThreshold
		c.pressed = 0
	}
	if c.pressed == 0 {
		return
	}
	c.double = c.hot.name == c.lastPressed && in.Time-c.lastPress < doubleClickTime &&
		in.Mouse.Sub(c.origin).Len() <= dragThreshold && !c.double && !c.dragged
	c.active, c.activeButton = c.hot.name, c.pressed&-c.pressed
	c.origin, c.delta, c.dragged = in.Mouse, Point{}, false
	c.lastPress, c.lastPressed = in.Time, c.hot.name
}

// regionAt returns the topmost widget of the last frame at p.
func (c *Context) regionAt(p Point) (top region) {
	for _, r := range c.regions {
		if r.rect.Contains(p) && r.layer >= top.layer {
			top = r
		}
	}
	return top
}

func (c *Context) findHot() {
	c.hot, c.wheelTarget = c.regionAt(c.Input.Mouse), ""
	for _, r := range c.regions {
		if r.scrolls && r.layer == c.hot.layer && r.rect.Contains(c.Input.Mouse) {
			c.wheelTarget = r.name
		}
	}
}

func (c *Context) endPointer() {
	if c.Input.Buttons&c.activeButton == 0 {
		c.active, c.activeButton = "", 0
	}
	c.regions, c.next = c.next, c.regions[:0]
}

// Interact makes r a widget and reports what the pointer does to it. All widgets are built on it.
func (c *Context) Interact(name string, r Rect) Response {
	c.claim(name, r, false)
	if c.disabled {
		return Response{}
	}
	over := c.hot.name == name
	if c.active != name {
		return Response{Hovered: over && c.activeButton == 0}
	}
	down := c.Input.Buttons&c.activeButton != 0
	res := Response{Hovered: over, Delta: c.delta, Travel: c.Input.Mouse.Sub(c.origin)}
	if c.activeButton != LeftButton {
		res.Panning = down
		res.RightClicked = c.activeButton == RightButton && !down && !c.dragged
		return res
	}
	res.Pressed, res.Held, res.Released = c.pressed != 0, down, !down
	res.Dragged = down && c.dragged
	res.Clicked = !down && over && !c.dragged
	res.DoubleClicked = res.Pressed && c.double
	return res
}

func (c *Context) claim(name string, r Rect, scrolls bool) {
	r = r.Intersect(c.clip)
	if !r.Empty() {
		c.next = append(c.next, region{name, r, c.layer, scrolls})
	}
}

// Wheel returns the notches turned over r, unless something on top of it takes them.
// Call it before building the widgets inside r.
func (c *Context) Wheel(name string, r Rect) float64 {
	c.claim(name, r, true)
	if c.wheelTarget != name {
		return 0
	}
	return c.Input.Wheel
}

// PointerIn reports whether the pointer is idle in r, over any of its widgets, with nothing on top.
func (c *Context) PointerIn(r Rect) bool {
	return c.hot.layer == c.layer && (c.activeButton == 0 || r.Contains(c.origin)) &&
		r.Intersect(c.clip).Contains(c.Input.Mouse)
}

// Dragging reports whether a mouse button is held, or was let go in this very frame.
func (c *Context) Dragging() bool { return c.activeButton != 0 }

// Locate returns the visible part of a widget in the last frame.
func (c *Context) Locate(name string) (Rect, bool) {
	for _, r := range c.regions {
		if r.name == name {
			return r.rect, true
		}
	}
	return Rect{}, false
}

// Widgets returns where each visible widget was in the last frame.
func (c *Context) Widgets() map[string]Rect {
	all := make(map[string]Rect, len(c.regions))
	for _, r := range c.regions {
		all[r.name] = r.rect
	}
	return all
}

// DropDrag lets go of the widget being dragged, though the button is still held.
func (c *Context) DropDrag() { c.active = "" }

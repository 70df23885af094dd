package ui

import (
	"strconv"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/chirashi-fx/chirashi/internal/literal"
)

// pickerState remembers hue and saturation, which greys and black do not hold.
type pickerState struct {
	color   Color
	h, s, v float64

	name            string // of the picker that was last shown
	shown, wasShown bool   // in this frame and the last
	chosen          Color  // what the user has picked since it opened, or zero
	recent          []Color
	dropping        bool // the eyedropper is waiting for a click
}

var swatches = [...]Color{
	hex(0xffffff), hex(0xfff3c0), hex(0xffc83d), hex(0xff7a1a), hex(0xe5322d), hex(0xff5fb0),
	hex(0x9b5cff), hex(0x3d8bff), hex(0x5fe3ff), hex(0x5ee06b), hex(0x55504c),
}

// Hex spells a colour as #rrggbb.
func Hex(col Color) string { return literal.Hex(col.R, col.G, col.B) }

// ParseColor reads #rgb or #rrggbb, with or without the #, or a CSS colour name.
func ParseColor(text string) (Color, bool) {
	col, ok := literal.TypedColor(strings.TrimPrefix(strings.TrimSpace(text), "#"))
	return Color(col), ok
}

// ColorField is a swatch that opens a ColorPicker. It reports whether the colour changed.
func (c *Context) ColorField(name string, r Rect, col Color) (Color, bool) {
	res := c.Activate(name, r)
	if res.Clicked {
		c.OpenPopup(name)
	}
	next := col
	c.Popup(name, r, Point{236, 264}, func(card Rect) { next, _ = c.ColorPicker(name, card.Inset(12, 12), col) })
	if !c.Visible(r) {
		return next, next != col
	}
	c.Round(r, Radius, next)
	rim, ink := Fade(White, 0.15), Fade(White, 0.9)
	if res.Hovered {
		rim = White
	}
	if 299*int(next.R)+587*int(next.G)+114*int(next.B) > 130_000 {
		ink = Fade(Black, 0.75)
	}
	c.Outline(r, Radius, rim)
	if r.W >= 60 {
		c.Text(r, Hex(next), Style{Font: Mono, Color: ink, Align: Center})
	}
	return next, next != col
}

// ColorPicker is a shade square, a hue bar, swatches, recent colours and a hex field: name + "/shade", "/hue" and "/hex".
func (c *Context) ColorPicker(name string, r Rect, col Color) (Color, bool) {
	p := &c.picker
	p.begin(name)
	if p.color != col {
		p.color = col
		p.h, p.s, p.v = colorful.Color{R: float64(col.R) / 255, G: float64(col.G) / 255, B: float64(col.B) / 255}.Hsv()
	}
	entry, rows, hues := r.CutBottom(24), r.CutBottom(52).Inset(0, Pad), r.CutBottom(12)
	r.CutBottom(Pad)
	shaded, hued := c.shadeSquare(name+"/shade", r), c.hueBar(name+"/hue", hues)
	if shaded || hued {
		p.color = hsv(p.h, p.s, p.v)
	}
	next := p.color
	if swatch, picked := c.swatchRow(name+"/swatch", rows.CutTop(16), swatches[:]); picked {
		next = swatch
	}
	if recent, picked := c.swatchRow(name+"/recent", rows.CutBottom(16), p.recent); picked {
		next = recent
	}
	dropperButton := entry.CutRight(24)
	entry.CutRight(Gap)
	c.Round(entry.CutLeft(48), Radius, next)
	entry.CutLeft(Pad)
	if c.pressed != 0 && c.active == name+"/hex" && !c.Typing() {
		c.Focus(name + "/hex") // as by Tab, with the text selected: a colour is replaced, not edited
		c.DropDrag()
	}
	if res := c.TextField(name+"/hex", entry, Hex(next), "#rrggbb"); res.Committed {
		if typed, ok := ParseColor(res.Text); ok {
			next = typed
		} else {
			c.frame.Refused = strconv.Quote(res.Text) + " is not a colour; type #rrggbb or a name such as gold"
		}
	}
	if sample, taken := c.dropper(name+"/dropper", dropperButton); taken {
		next = sample
	}
	if next != col {
		p.chosen = next
	}
	return next, next != col
}

func hsv(h, s, v float64) Color {
	r, g, b := colorful.Hsv(min(h, 359.99), s, v).RGB255()
	return Color{R: r, G: g, B: b, A: 255}
}

func (c *Context) shadeSquare(name string, r Rect) bool {
	p, held := &c.picker, c.Interact(name, r).Held
	if held {
		p.s, p.v = clamp((c.Input.Mouse.X-r.X)/r.W, 0, 1), clamp((r.Bottom()-c.Input.Mouse.Y)/r.H, 0, 1)
	}
	pure := hsv(p.h, 1, 1)
	c.Shade(r, White, pure, White, pure)
	c.Shade(r, Fade(Black, 0), Fade(Black, 0), Black, Black)
	c.pickerKnob(r.At(p.s, 1-p.v), hsv(p.h, p.s, p.v))
	return held
}

func (c *Context) hueBar(name string, r Rect) bool {
	p, held := &c.picker, c.Interact(name, r).Held
	if held {
		p.h = 360 * clamp((c.Input.Mouse.X-r.X)/r.W, 0, 1)
	}
	c.Ramp(r, func(at float64) Color { return hsv(360*at, 1, 1) })
	c.pickerKnob(r.At(p.h/360, 0.5), hsv(p.h, 1, 1))
	return held
}

func (c *Context) pickerKnob(at Point, col Color) {
	c.Disc(at, 8, Fade(Black, 0.4))
	c.Disc(at, 7, White)
	c.Disc(at, 5, col)
}

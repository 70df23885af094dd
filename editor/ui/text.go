package ui

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"
)

// Align says where text sits across its rectangle.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// LineHeight is the distance between lines of wrapped text.
const LineHeight = 18.0

// Style is how text looks. The zero value is ordinary text, at the left.
type Style struct {
	Font  Font
	Color Color
	Align Align
}

// Measure returns the width of s.
func (c *Context) Measure(s string, f Font) float64 {
	return c.atlas.face(f).width(s) / c.Input.Scale
}

// Text draws one line in the middle of r's height, ending in an ellipsis if it does not fit.
func (c *Context) Text(r Rect, s string, style Style) {
	if s == "" || !c.Visible(r) {
		return
	}
	f, room := c.atlas.face(style.Font), r.W*c.Input.Scale
	if f.fit(s, room+0.5) < len(s) {
		s = strings.TrimRight(s[:f.fit(s, room-f.width("…"))], " ,") + "…"
	}
	r.X += (room - f.width(s)) / c.Input.Scale * float64(style.Align) / 2
	c.glyphs(r, s, style)
}

// glyphs draws s from the left of r, however long it is.
func (c *Context) glyphs(r Rect, s string, style Style) {
	if style.Color == (Color{}) {
		style.Color = Normal
	}
	f, cmd, col := c.atlas.face(style.Font), c.command(nil, ""), c.ink(style.Color)
	x := math.Round(r.X * c.Input.Scale)
	baseline := int(math.Round(r.Center().Y*c.Input.Scale + f.capHeight/2))
	for _, char := range s {
		if x > float64(cmd.Clip.Max.X) {
			return
		}
		g := f.glyph(char)
		if whole := math.Floor(x); char > ' ' && x+g.advance >= float64(cmd.Clip.Min.X) {
			m := f.mask(g, int((x-whole)*phases))
			at := m.offset.Add(image.Pt(int(whole), baseline))
			cmd.blit(image.Rectangle{at, at.Add(m.src.Size())}, m.src, col)
		}
		x += g.advance
	}
}

// Wrap breaks s into lines no wider than width, at spaces where it can.
func (c *Context) Wrap(s string, f Font, width float64) []string {
	var lines []string
	for rest := range strings.SplitSeq(s, "\n") {
		for {
			n := c.atlas.face(f).fit(rest, width*c.Input.Scale)
			if n == len(rest) {
				break
			}
			if space := strings.LastIndexByte(rest[:n+1], ' '); space > 0 {
				n = space
			} else if n == 0 {
				_, n = utf8.DecodeRuneInString(rest)
			}
			lines, rest = append(lines, rest[:n]), strings.TrimLeft(rest[n:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// Paragraph draws s wrapped, taking as many rows of col as it needs.
func (c *Context) Paragraph(col *Column, s string, style Style) {
	for _, line := range c.Wrap(s, style.Font, col.W) {
		c.Text(col.Row(LineHeight), line, style)
	}
}

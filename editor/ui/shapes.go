package ui

import (
	"image"
	"math"
)

// ink greys out what disabled widgets draw.
func (c *Context) ink(col Color) Color {
	if c.disabled {
		return Fade(col, 0.4)
	}
	return col
}

func (c *Context) solid(p Point, col Color) Vertex {
	return Vertex{float32(p.X), float32(p.Y), solidTexel, solidTexel, c.ink(col)}
}

// Fill paints r.
func (c *Context) Fill(r Rect, col Color) { c.Shade(r, col, col, col, col) }

// Shade paints r with a colour at each corner.
func (c *Context) Shade(r Rect, topLeft, topRight, bottomLeft, bottomRight Color) {
	if !c.Visible(r) {
		return
	}
	p := c.Pixels(r)
	x0, y0, x1, y1 := float64(p.Min.X), float64(p.Min.Y), float64(p.Max.X), float64(p.Max.Y)
	c.command(nil, "").quad(c.solid(Point{x0, y0}, topLeft), c.solid(Point{x1, y0}, topRight),
		c.solid(Point{x0, y1}, bottomLeft), c.solid(Point{x1, y1}, bottomRight))
}

// Round paints r with rounded corners.
func (c *Context) Round(r Rect, radius float64, col Color) { c.nineSlice(r, radius, maskDisc, col) }

// Outline draws a hairline just inside r.
func (c *Context) Outline(r Rect, radius float64, col Color) { c.nineSlice(r, radius, maskRing, col) }

// Disc paints a circle.
func (c *Context) Disc(center Point, radius float64, col Color) {
	c.Round(Around(center, radius), radius, col)
}

// card paints the ground of something that floats.
func (c *Context) card(r Rect, col Color) {
	shadow := r.Inset(-14, -14)
	shadow.Y += 4
	c.nineSlice(shadow, 24, maskShadow, Fade(Black, 0.6))
	c.Round(r, 6, col)
	c.Outline(r, 6, Hovered)
}

// nineSlice stretches the middle texel of a round mask and keeps its corners.
func (c *Context) nineSlice(r Rect, radius float64, kind maskKind, col Color) {
	p := c.Pixels(r)
	if !c.Visible(r) || p.Empty() {
		return
	}
	n := max(min(c.px(radius), p.Dx()/2, p.Dy()/2), 1)
	src := c.atlas.round(kind, n)
	xs, ys := [4]int{p.Min.X, p.Min.X + n, p.Max.X - n, p.Max.X}, [4]int{p.Min.Y, p.Min.Y + n, p.Max.Y - n, p.Max.Y}
	at := [4]int{0, n, n + 1, 2*n + 1}
	cmd, col := c.command(nil, ""), c.ink(col)
	base := uint32(len(cmd.Vertices))
	for i := range 16 {
		cmd.Vertices = append(cmd.Vertices, Vertex{float32(xs[i%4]), float32(ys[i/4]),
			float32(src.Min.X + at[i%4]), float32(src.Min.Y + at[i/4]), col})
	}
	for i := range uint32(9) {
		if v := base + i/3*4 + i%3; i != 4 || kind == maskDisc {
			cmd.Indices = append(cmd.Indices, v, v+1, v+4, v+1, v+5, v+4)
		}
	}
}

// Line draws a smooth line through points.
func (c *Context) Line(width float64, col Color, points ...Point) {
	if len(points) < 2 || c.clip.Empty() {
		return
	}
	scale := c.Input.Scale
	core := max(width*scale-1, 0) / 2
	offsets := [4]float64{-core - 1, -core, core, core + 1}
	colors := [4]Color{Fade(col, 0), col, col, Fade(col, 0)}
	cmd := c.command(nil, "")
	for i, p := range points {
		along := unit(p.Sub(points[max(i-1, 0)])).Add(unit(points[min(i+1, len(points)-1)].Sub(p)))
		normal := unit(Point{-along.Y, along.X})
		if i > 0 && i < len(points)-1 {
			normal = normal.Mul(min(2/max(along.Len(), 1e-9), 1.5)) // a mitre keeps corners as wide as the line
		}
		base := uint32(len(cmd.Vertices))
		for j, offset := range offsets {
			cmd.Vertices = append(cmd.Vertices, c.solid(p.Mul(scale).Add(normal.Mul(offset)), colors[j]))
		}
		for v := base; i > 0 && v < base+3; v++ {
			cmd.Indices = append(cmd.Indices, v-4, v-3, v, v-3, v+1, v)
		}
	}
}

func unit(p Point) Point {
	if l := p.Len(); l > 1e-9 {
		return p.Mul(1 / l)
	}
	return Point{}
}

// Between paints the area between two lines with the same number of points.
func (c *Context) Between(a, b []Point, col Color) {
	cmd, k := c.command(nil, ""), c.Input.Scale
	for i := 1; i < len(a); i++ {
		cmd.quad(c.solid(a[i-1].Mul(k), col), c.solid(a[i].Mul(k), col), c.solid(b[i-1].Mul(k), col), c.solid(b[i].Mul(k), col))
	}
}

// Checker paints a chequerboard of squares, size wide.
func (c *Context) Checker(r Rect, size float64, dark, light Color) {
	c.Fill(r, dark)
	columns, rows := int(math.Ceil(r.W/size)), int(math.Ceil(r.H/size))
	for y := range rows {
		for x := y % 2; x < columns; x += 2 {
			c.Fill(Rect{r.X + float64(x)*size, r.Y + float64(y)*size, size, size}.Intersect(r), light)
		}
	}
}

// Icon draws an icon in the middle of r.
func (c *Context) Icon(r Rect, icon Icon, col Color) {
	if icon == "" || !c.Visible(r) {
		return
	}
	src := c.atlas.icon(icon)
	box := r.Centered(iconSize, iconSize)
	at := image.Pt(c.px(box.X), c.px(box.Y))
	c.command(nil, "").blit(image.Rectangle{at, at.Add(src.Size())}, src, c.ink(col))
}

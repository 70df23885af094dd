// Package raster draws triangles in software, as a graphics card would. It needs no display, and is
// the reference that the other renderers are tested against.
package raster

import (
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// A Surface is a surface.Surface on an image in memory.
type Surface struct {
	Image *image.RGBA

	fragment fragment
	pass     pass
	// part is the piece of Image that TrianglesIn draws on.
	part image.RGBA
}

func (s *Surface) Bounds() image.Rectangle { return s.Image.Rect }

func (s *Surface) Free() {}

func (s *Surface) NewBuffer(size image.Point) surface.Surface {
	return &Surface{Image: image.NewRGBA(image.Rectangle{Max: size})}
}

func (s *Surface) Runs(p surface.Program) bool { return p.IsPass() || programs[p] != nil }

func (s *Surface) Triangles(m *surface.Material, vertices []surface.Vertex, indices []uint32) {
	if m.Program.IsPass() {
		s.rectangles(m, vertices)
		return
	}
	f := &s.fragment
	*f = fragment{program: programs[m.Program], nearest: m.Nearest}
	f.source = m.Atlas.Pixels
	f.material.Shading, f.material.atlas = m.Shading, m.Atlas
	for i := 0; i < len(indices); i += 3 {
		s.triangle(f, m.Blend, &vertices[indices[i]], &vertices[indices[i+1]], &vertices[indices[i+2]])
	}
	*f = fragment{}
}

// triangle fills the pixels whose centres are inside. Two triangles that share an edge work it out
// from the same ends in the same order, so no pixel is missed or drawn twice.
func (s *Surface) triangle(f *fragment, blend surface.Blend, top, middle, bottom *surface.Vertex) {
	if middle.Y < top.Y {
		top, middle = middle, top
	}
	if bottom.Y < middle.Y {
		middle, bottom = bottom, middle
	}
	if middle.Y < top.Y {
		top, middle = middle, top
	}
	bounds := s.Image.Rect
	first, end := firstPixel(float64(top.Y), bounds.Min.Y, bounds.Max.Y), firstPixel(float64(bottom.Y), bounds.Min.Y, bounds.Max.Y)
	var p plane
	if first == end || !p.through(top, middle, bottom) {
		return
	}
	f.custom = top.Custom
	shaded := f.material.Shading != nil
	if shaded {
		f.material.begin(&p, top, middle, bottom)
	}
	for y := first; y < end; y++ {
		centre := float64(y) + 0.5
		long, short := crossing(top, bottom, centre), 0.0
		if centre < float64(middle.Y) {
			short = crossing(top, middle, centre)
		} else {
			short = crossing(middle, bottom, centre)
		}
		left, right := firstPixel(min(long, short), bounds.Min.X, bounds.Max.X), firstPixel(max(long, short), bounds.Min.X, bounds.Max.X)
		if left < right {
			if shaded {
				f.material.custom = f.material.customs.at(float64(left)+0.5, centre).color
			}
			f.span(s.Image.Pix[s.Image.PixOffset(left, y):][:4*(right-left)], blend, p.at(float64(left)+0.5, centre), p.perPixel())
		}
	}
}

// firstPixel returns the first pixel whose centre is at or past an edge.
func firstPixel(edge float64, low, high int) int {
	return int(max(float64(low), min(math.Ceil(edge-0.5), float64(high))))
}

func crossing(from, to *surface.Vertex, y float64) float64 {
	return float64(from.X) + (float64(to.X)-float64(from.X))*(y-float64(from.Y))/(float64(to.Y)-float64(from.Y))
}

// varyings are the values that change across a triangle.
type varyings struct {
	u, v  float64
	color rgba
}

// A plane gives U, V and the colour at any point of a triangle.
type plane struct {
	x, y              float64
	base, right, down [6]float64
}

func valuesOf(v *surface.Vertex) [6]float32 {
	return [6]float32{v.U, v.V, v.Color[0], v.Color[1], v.Color[2], v.Color[3]}
}

// through reports false for a triangle with no area.
func (p *plane) through(a, b, c *surface.Vertex) bool {
	p.x, p.y = float64(a.X), float64(a.Y)
	bx, by, cx, cy := float64(b.X)-p.x, float64(b.Y)-p.y, float64(c.X)-p.x, float64(c.Y)-p.y
	area := bx*cy - cx*by
	if !(math.Abs(area) > 1e-9) {
		return false
	}
	atB, atC := valuesOf(b), valuesOf(c)
	for i, base := range valuesOf(a) {
		toB, toC := float64(atB[i]-base)/area, float64(atC[i]-base)/area
		p.base[i], p.right[i], p.down[i] = float64(base), toB*cy-toC*by, toC*bx-toB*cx
	}
	return true
}

func (p *plane) at(x, y float64) varyings {
	var values [6]float64
	for i := range values {
		values[i] = p.base[i] + p.right[i]*(x-p.x) + p.down[i]*(y-p.y)
	}
	return varyingsOf(&values)
}

func (p *plane) perPixel() varyings { return varyingsOf(&p.right) }

func varyingsOf(v *[6]float64) varyings {
	return varyings{v[0], v[1], rgba{float32(v[2]), float32(v[3]), float32(v[4]), float32(v[5])}}
}

package raster

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// A pass is the twin of a pass's Kage shader at work on one rectangle.
type pass struct {
	source, second, table *image.RGBA
	// tile is the part of source and second that may be read.
	tile   image.Rectangle
	custom [4]float32
	// weights is half of the blur's Gaussian, from the centre out.
	weights [surface.MostBlurTaps + 1]float32
	probes  probes
}

var passes = [surface.Programs]func(p *pass, u, v float64) rgba{
	surface.ProgramClear:    func(*pass, float64, float64) rgba { return rgba{} },
	surface.ProgramCopy:     (*pass).copy,
	surface.ProgramNearest:  func(p *pass, u, v float64) rgba { return unpack(p.texel(pixelOf(u), pixelOf(v))) },
	surface.ProgramFade:     (*pass).fade,
	surface.ProgramBright:   (*pass).bright,
	surface.ProgramBlur:     (*pass).blur,
	surface.ProgramSplit:    (*pass).split,
	surface.ProgramMerge:    (*pass).merge,
	surface.ProgramOutline:  (*pass).outline,
	surface.ProgramDistort:  (*pass).distort,
	surface.ProgramQuantise: (*pass).quantise,
}

// TrianglesIn draws on a surface of its own over the same pixels.
func (s *Surface) TrianglesIn(clip image.Rectangle, m *surface.Material, vertices []surface.Vertex, indices []uint32) {
	whole := s.Image
	s.part = image.RGBA{Pix: whole.Pix[whole.PixOffset(clip.Min.X, clip.Min.Y):], Stride: whole.Stride, Rect: clip}
	s.Image = &s.part
	s.Triangles(m, vertices, indices)
	s.Image = whole
}

// rectangles draws a pass, whose vertices are the corners of upright rectangles on whole pixels.
func (s *Surface) rectangles(m *surface.Material, corners []surface.Vertex) {
	p := &s.pass
	*p = pass{source: imageOf(m.Source), second: imageOf(m.Second)}
	if m.Atlas != nil {
		p.table = m.Atlas.Pixels
	}
	for ; len(corners) >= 4; corners = corners[4:] {
		first := &corners[0]
		p.tile, p.custom = image.Rect(int(first.Color[0]), int(first.Color[1]), int(first.Color[2]), int(first.Color[3])), first.Custom
		switch m.Program {
		case surface.ProgramBlur:
			p.weigh()
		case surface.ProgramOutline:
			p.probes = probesFor(p.custom[0], p.custom[2], p.custom[3])
		}
		s.rectangle(passes[m.Program], m.Blend, first, &corners[1], &corners[2])
	}
	*p = pass{}
}

func imageOf(s surface.Surface) *image.RGBA {
	if s == nil {
		return nil
	}
	return s.(*Surface).Image
}

func (s *Surface) rectangle(program func(*pass, float64, float64) rgba, blend surface.Blend, corner, right, below *surface.Vertex) {
	width, height := float64(right.X-corner.X), float64(below.Y-corner.Y)
	acrossU, acrossV := float64(right.U-corner.U)/width, float64(right.V-corner.V)/width
	downU, downV := float64(below.U-corner.U)/height, float64(below.V-corner.V)/height
	rect := image.Rect(int(corner.X), int(corner.Y), int(right.X), int(below.Y)).Intersect(s.Image.Rect)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		dx, dy := float64(rect.Min.X)+0.5-float64(corner.X), float64(y)+0.5-float64(corner.Y)
		u, v := float64(corner.U)+dx*acrossU+dy*downU, float64(corner.V)+dx*acrossV+dy*downV
		for pixels := s.Image.Pix[s.Image.PixOffset(rect.Min.X, y):][:4*rect.Dx()]; len(pixels) >= 4; pixels = pixels[4:] {
			if color := program(&s.pass, u, v); color != (rgba{}) {
				binary.LittleEndian.PutUint32(pixels, blended(blend, color.clamped(), unpack(binary.LittleEndian.Uint32(pixels))).pack())
			} else if blend == surface.BlendCopy {
				binary.LittleEndian.PutUint32(pixels, 0)
			}
			u, v = u+acrossU, v+acrossV
		}
	}
}

func pixelOf(x float64) int { return int(math.Floor(x)) }

// texel returns a packed pixel of the source, or nothing outside the tile.
func (p *pass) texel(x, y int) uint32 {
	if !image.Pt(x, y).In(p.tile) {
		return 0
	}
	return binary.LittleEndian.Uint32(p.source.Pix[y*p.source.Stride+4*x:])
}

// edgeRepeated returns the pixel of a part of an image that is nearest to a place.
func edgeRepeated(img *image.RGBA, part image.Rectangle, x, y int) uint32 {
	x, y = max(part.Min.X, min(x, part.Max.X-1)), max(part.Min.Y, min(y, part.Max.Y-1))
	return binary.LittleEndian.Uint32(img.Pix[img.PixOffset(x, y):])
}

func (p *pass) tableAt(index int) rgba {
	return unpack(binary.LittleEndian.Uint32(p.table.Pix[4*index:]))
}

// between mixes the four pixels around a point, which is across and down from the first one's centre.
func between(a, b, c, d uint32, across, down float32) rgba {
	if a|b|c|d == 0 {
		return rgba{}
	}
	upper := unpack(a).scaled(1 - across).plus(unpack(b).scaled(across))
	lower := unpack(c).scaled(1 - across).plus(unpack(d).scaled(across))
	return upper.scaled(1 - down).plus(lower.scaled(down))
}

func (p *pass) filtered(u, v float64) rgba {
	x, y := pixelOf(u-0.5), pixelOf(v-0.5)
	return between(p.texel(x, y), p.texel(x+1, y), p.texel(x, y+1), p.texel(x+1, y+1), float32(u-0.5-float64(x)), float32(v-0.5-float64(y)))
}

func (p *pass) copy(u, v float64) rgba {
	return unpack(edgeRepeated(p.source, p.source.Rect, pixelOf(u), pixelOf(v)))
}

func (p *pass) fade(u, v float64) rgba {
	return p.filtered(u, v).scaled(p.custom[0]).plus(rgba{1, 1, 1, 1}.scaled(-255 * p.custom[1])).clamped()
}

func (p *pass) bright(u, v float64) (sum rgba) {
	squares := int(p.custom[1])
	left, top := pixelOf(u+0.5)-squares, pixelOf(v+0.5)-squares
	for y := top; y < top+2*squares; y += 2 {
		for x := left; x < left+2*squares; x += 2 {
			light := between(p.texel(x, y), p.texel(x+1, y), p.texel(x, y+1), p.texel(x+1, y+1), 0.5, 0.5)
			if luma := (0.2126*light.r + 0.7152*light.g + 0.0722*light.b) / 255; luma > p.custom[0] {
				sum = sum.plus(light.scaled((luma - p.custom[0]) / luma))
			}
		}
	}
	sum.a = 0
	return sum.scaled(1 / float32(squares*squares))
}

func (p *pass) weigh() {
	sigma, weights, total := float64(p.custom[2]), p.weights[:int(p.custom[3])+1], float32(-1)
	for tap := range weights {
		weights[tap] = float32(math.Exp(-0.5 * float64(tap*tap) / (sigma * sigma)))
		total += 2 * weights[tap]
	}
	for tap := range weights {
		weights[tap] /= total
	}
}

func (p *pass) blur(u, v float64) (sum rgba) {
	x, y, dx, dy, radius := pixelOf(u), pixelOf(v), int(p.custom[0]), int(p.custom[1]), int(p.custom[3])
	for tap := -radius; tap <= radius; tap++ {
		if texel := p.texel(x+tap*dx, y+tap*dy); texel != 0 {
			sum = sum.plus(unpack(texel).scaled(p.weights[max(tap, -tap)]))
		}
	}
	return sum
}

func (p *pass) split(u, v float64) rgba {
	x, y, way := pixelOf(u), pixelOf(v), int(p.custom[0])
	red, green, blue := unpack(p.texel(x+way, y)), unpack(p.texel(x, y)), unpack(p.texel(x-way, y))
	return rgba{red.r, green.g, blue.b, (red.a + green.a + blue.a) / 3}
}

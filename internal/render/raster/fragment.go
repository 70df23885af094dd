package raster

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// rgba is a premultiplied colour from 0 to 255, or a factor for one.
type rgba struct {
	r, g, b, a float32
}

func (c rgba) plus(d rgba) rgba { return rgba{c.r + d.r, c.g + d.g, c.b + d.b, c.a + d.a} }

func (c rgba) times(d rgba) rgba { return rgba{c.r * d.r, c.g * d.g, c.b * d.b, c.a * d.a} }

func (c rgba) scaled(k float32) rgba { return rgba{c.r * k, c.g * k, c.b * k, c.a * k} }

func (c rgba) clamped() rgba { return rgba{clamp(c.r), clamp(c.g), clamp(c.b), clamp(c.a)} }

func clamp(x float32) float32 {
	if x > 255 {
		return 255
	}
	if x > 0 {
		return x
	}
	return 0
}

func unpack(p uint32) rgba {
	return rgba{float32(p & 0xff), float32(p >> 8 & 0xff), float32(p >> 16 & 0xff), float32(p >> 24)}
}

func (c rgba) pack() uint32 {
	round := func(x float32) uint32 { return uint32(min(int32(x+0.5), 255)) }
	return round(c.r) | round(c.g)<<8 | round(c.b)<<16 | round(c.a)<<24
}

// A fragment is the twin of a Kage shader at work on one triangle.
type fragment struct {
	program  func(f *fragment, u, v float64, color rgba) rgba
	source   *image.RGBA
	nearest  bool
	custom   [4]float32
	material material
}

var programs = [surface.Programs]func(*fragment, float64, float64, rgba) rgba{
	surface.ProgramSprite:   (*fragment).sprite,
	surface.ProgramSoft:     (*fragment).soft,
	surface.ProgramMaterial: (*fragment).shaded,
}

func (f *fragment) span(pixels []byte, blend surface.Blend, at, step varyings) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		if color := f.program(f, at.u, at.v, at.color); color != (rgba{}) || blend == surface.BlendCopy {
			binary.LittleEndian.PutUint32(pixels, blended(blend, color.clamped(), unpack(binary.LittleEndian.Uint32(pixels))).pack())
		}
		at.u, at.v, at.color = at.u+step.u, at.v+step.v, at.color.plus(step.color)
	}
}

func blended(blend surface.Blend, src, dst rgba) (out rgba) {
	const unit = 1.0 / 255
	switch blend {
	case surface.BlendNormal:
		return src.plus(dst.scaled(1 - src.a*unit))
	case surface.BlendAdditive, surface.BlendAdditiveLight:
		out = src.plus(dst)
	case surface.BlendScreen, surface.BlendScreenLight:
		out = src.plus(dst).plus(src.times(dst).scaled(-unit))
	case surface.BlendMultiply:
		out = src.times(dst).scaled(unit).plus(dst.scaled(1 - src.a*unit))
	default:
		return src
	}
	if blend != surface.BlendAdditive && blend != surface.BlendScreen {
		out.a = dst.a
	}
	return out
}

// texel returns a packed pixel of the source, or nothing outside it.
func (f *fragment) texel(x, y int) uint32 {
	if uint(x) >= uint(f.source.Rect.Max.X) || uint(y) >= uint(f.source.Rect.Max.Y) {
		return 0
	}
	return binary.LittleEndian.Uint32(f.source.Pix[y*f.source.Stride+4*x:])
}

func (f *fragment) point(u, v float64) rgba {
	return unpack(f.texel(int(math.Floor(u)), int(math.Floor(v))))
}

func (f *fragment) filtered(u, v float64) rgba {
	left, top := math.Floor(u-0.5), math.Floor(v-0.5)
	x, y := int(left), int(top)
	return between(f.texel(x, y), f.texel(x+1, y), f.texel(x, y+1), f.texel(x+1, y+1), float32(u-0.5-left), float32(v-0.5-top))
}

func (f *fragment) sprite(u, v float64, color rgba) rgba {
	if f.nearest {
		return f.point(u, v).times(color)
	}
	return f.filtered(u, v).times(color)
}

func (f *fragment) soft(u, v float64, color rgba) rgba {
	const slant = math.Sqrt2 / 2
	sum := f.filtered(u, v).scaled(2)
	for _, way := range [8][2]float64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {slant, slant}, {slant, -slant}, {-slant, slant}, {-slant, -slant}} {
		sum = sum.plus(f.filtered(u+way[0]*float64(f.custom[0]), v+way[1]*float64(f.custom[1])))
	}
	return sum.scaled(0.1).times(color)
}

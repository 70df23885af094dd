package sim

import (
	"image"
	"math/bits"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A Mask is a shape made of a picture's opaque pixels. It keeps one bit a pixel, and never changes.
type Mask struct {
	size  image.Point
	words []uint64
	// through has the number of opaque pixels up to and including each word.
	through []uint32
	// picture is nil where no layer takes its colours.
	picture *image.RGBA
}

// NewMask takes the pixels that are at least half opaque. With keepColors it holds on to the picture.
func NewMask(picture *image.RGBA, keepColors bool) *Mask {
	size := picture.Rect.Size()
	m := &Mask{size: size, words: make([]uint64, (size.X*size.Y+63)/64)}
	for y := range size.Y {
		for x := range size.X {
			if i := y*size.X + x; picture.Pix[y*picture.Stride+4*x+3] >= 128 {
				m.words[i/64] |= 1 << (i % 64)
			}
		}
	}
	total := uint32(0)
	m.through = make([]uint32, len(m.words))
	for i, word := range m.words {
		total += uint32(bits.OnesCount64(word))
		m.through[i] = total
	}
	if keepColors {
		m.picture = picture
	}
	return m
}

// Pixels returns the number of opaque pixels.
func (m *Mask) Pixels() int {
	if len(m.through) == 0 {
		return 0
	}
	return int(m.through[len(m.through)-1])
}

// nth returns the opaque pixel that lies a share of the way through them all, in units of 2⁻³².
func (m *Mask) nth(share uint32) image.Point {
	nth := uint32(uint64(share)*uint64(m.Pixels())>>32) + 1
	index, _ := slices.BinarySearch(m.through, nth)
	word := m.words[index]
	for later := m.through[index] - nth; later > 0; later-- {
		word &^= 1 << (bits.Len64(word) - 1)
	}
	pixel := index*64 + bits.Len64(word) - 1
	return image.Pt(pixel%m.size.X, pixel/m.size.X)
}

// placeOf returns a point within a pixel, as seen from the picture's centre.
func (m *Mask) placeOf(pixel image.Point, within geom.Vec) geom.Vec {
	corner := geom.Vec{X: float32(pixel.X), Y: float32(pixel.Y)}
	return corner.Add(within).Sub(geom.Vec{X: float32(m.size.X), Y: float32(m.size.Y)}.Times(0.5))
}

// colorOf returns an opaque pixel's straight colour.
func (m *Mask) colorOf(pixel image.Point) (color RGB, alpha float32) {
	if m.picture == nil {
		return white, 1
	}
	p := m.picture.Pix[pixel.Y*m.picture.Stride+4*pixel.X:]
	a := float32(p[3])
	return RGB{float32(p[0]) / a, float32(p[1]) / a, float32(p[2]) / a}, a / 255
}

// A pixelShape is a shape whose births each fall on a pixel of a mask.
type pixelShape interface {
	shape
	pixel(seed uint32, i, n int) image.Point
}

func (m *Mask) pixel(seed uint32, _, _ int) image.Point {
	return m.nth(hash(seed + uint32(randomShapeC)))
}

func (m *Mask) point(seed uint32, i, n int) geom.Vec {
	return m.placeOf(m.pixel(seed, i, n), geom.Vec{X: randomShapeA.of(seed), Y: randomShapeB.of(seed)})
}

// everyPixel is a Mask that spaces the births of one emission evenly over its pixels, on their centres.
type everyPixel Mask

func (e *everyPixel) pixel(_ uint32, i, n int) image.Point {
	return (*Mask)(e).nth(uint32((2*uint64(i) + 1) << 31 / uint64(n)))
}

func (e *everyPixel) point(seed uint32, i, n int) geom.Vec {
	return (*Mask)(e).placeOf(e.pixel(seed, i, n), geom.Vec{X: 0.5, Y: 0.5})
}

// maskUse says how a layer whose shape is a mask reads it.
type maskUse struct {
	mask             *Mask
	tint, everyPixel bool
}

func compileMaskUse(e *particle.Emitter, masks map[string]*Mask) *maskUse {
	mask := masks[e.Shape.File]
	if e.Vector != nil || e.Shape.Type != particle.ShapeMask || mask == nil {
		return nil
	}
	return &maskUse{mask, e.Shape.Tint, e.Shape.EveryPixel}
}

// SetMask gives the entity's mask shapes a picture in place of their files', or with nil takes it away.
func (e *Entity) SetMask(m *Mask) { e.emitters.mask = m }

// mask returns the picture of a layer whose shape is a mask.
func (r *run) mask() *Mask {
	if own := r.emitters.mask; own != nil {
		return own
	}
	return r.Layer.masked.mask
}

func (r *run) maskShape() pixelShape {
	if r.Layer.masked.everyPixel {
		return (*everyPixel)(r.mask())
	}
	return r.mask()
}

// burstCount draws the size of a burst, which with every_pixel is that of the mask.
func (r *run) burstCount(count span, seed uint32) float64 {
	if m := r.Layer.masked; m != nil && m.everyPixel {
		// Where not all fit, those that do are spread over the whole picture.
		return float64(min(r.mask().Pixels(), r.capacity))
	}
	return count.count(seed)
}

// tintFromMask colours the rows from first on, which are births from on of an emission of n.
func (r *run) tintFromMask(first, from, n int) {
	pool, mask, shape := &r.state.pool, r.mask(), r.maskShape()
	for i, p := range pool.rows.live()[first:] {
		color, alpha := mask.colorOf(shape.pixel(p.Seed, from+i, n))
		for channel, value := range color {
			pool.tints.live()[first+i][channel] *= value
		}
		if alpha < 1 {
			pool.useOverrides()
			pool.overrides.live()[first+i].alpha *= alpha
		}
	}
}

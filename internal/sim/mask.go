package sim

import (
	"errors"
	"image"
	"math/bits"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// A Mask is a shape made of a picture's opaque pixels. It keeps one bit a pixel.
type Mask struct {
	size  image.Point
	words []uint64
	// through has the number of opaque pixels up to and including each word.
	through []uint32
}

// NewMask takes the pixels that are at least half opaque.
func NewMask(picture *image.RGBA) (*Mask, error) {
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
	for _, word := range m.words {
		total += uint32(bits.OnesCount64(word))
		m.through = append(m.through, total)
	}
	if total == 0 {
		return nil, errors.New("the mask has no opaque pixel for a particle to be born on")
	}
	return m, nil
}

func (m *Mask) point(seed uint32, _, _ int) geom.Vec {
	total := m.through[len(m.through)-1]
	nth := uint32(uint64(hash(seed+uint32(randomShapeC)))*uint64(total)>>32) + 1
	index, _ := slices.BinarySearch(m.through, nth)
	word := m.words[index]
	for later := m.through[index] - nth; later > 0; later-- {
		word &^= 1 << (bits.Len64(word) - 1)
	}
	pixel := index*64 + bits.Len64(word) - 1
	corner := geom.Vec{X: float32(pixel % m.size.X), Y: float32(pixel / m.size.X)}
	return corner.Add(geom.Vec{X: randomShapeA.of(seed), Y: randomShapeB.of(seed)}).Sub(geom.Vec{X: float32(m.size.X), Y: float32(m.size.Y)}.Times(0.5))
}

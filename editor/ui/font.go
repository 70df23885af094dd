package ui

import (
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is a typeface at a size.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Small
	Strong
	Title
	Mono
	fontCount
)

var fonts = [fontCount]struct {
	outlines func() (*opentype.Font, error)
	size     float64
}{
	Regular: {parseOnce(goregular.TTF), 13},
	Small:   {parseOnce(goregular.TTF), 11.5},
	Strong:  {parseOnce(gomedium.TTF), 13},
	Title:   {parseOnce(gomedium.TTF), 16},
	Mono:    {parseOnce(gomono.TTF), 12},
}

func parseOnce(ttf []byte) func() (*opentype.Font, error) {
	return sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(ttf) })
}

// phases is how many places within a pixel a glyph can start at, which keeps spacing even.
const phases = 3

type face struct {
	atlas     *atlas
	outlines  font.Face
	capHeight float64
	ascii     [128]*glyph
	others    map[rune]*glyph
}

type glyph struct {
	char    rune
	advance float64 // in device pixels
	bitmap  bool    // from the fallback, for scripts that the Go fonts lack
	masks   [phases]*glyphMask
}

type glyphMask struct {
	src    image.Rectangle
	offset image.Point
}

func (a *atlas) face(f Font) *face {
	if a.faces[f] != nil {
		return a.faces[f]
	}
	parsed, err := fonts[f].outlines()
	if err != nil {
		panic("ui: an embedded font is damaged: " + err.Error())
	}
	size := fonts[f].size * a.scale
	outlines, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72}) // never fails
	a.faces[f] = &face{atlas: a, outlines: outlines, capHeight: 0.72 * size, others: map[rune]*glyph{}}
	return a.faces[f]
}

func (f *face) glyph(char rune) *glyph {
	if char < 128 {
		if f.ascii[char] == nil {
			f.ascii[char] = f.newGlyph(max(char, ' '))
		}
		return f.ascii[char]
	}
	if f.others[char] == nil {
		f.others[char] = f.newGlyph(char)
	}
	return f.others[char]
}

func (f *face) newGlyph(char rune) *glyph {
	if advance, ok := f.outlines.GlyphAdvance(char); ok {
		return &glyph{char: char, advance: float64(advance) / 64}
	}
	advance, _ := bitmapfont.Face.GlyphAdvance(char)
	return &glyph{char: char, advance: float64(advance) / 64 * f.bitmapZoom(), bitmap: true}
}

// bitmapZoom is a whole number, since a bitmap font blurs at any other.
func (f *face) bitmapZoom() float64 { return max(math.Floor(f.atlas.scale+0.4), 1) }

func (f *face) mask(g *glyph, phase int) *glyphMask {
	source, zoom := f.outlines, 1
	if g.bitmap {
		phase = 0
	}
	if g.masks[phase] != nil {
		return g.masks[phase]
	}
	if g.bitmap {
		source, zoom = bitmapfont.Face, int(f.bitmapZoom())
	}
	m := &glyphMask{}
	if box, pixels, at, _, _ := source.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, g.char); pixels != nil {
		m.offset = box.Min.Mul(zoom)
		m.src = f.atlas.add(box.Dx()*zoom, box.Dy()*zoom, func(x, y float64) float64 {
			_, _, _, a := pixels.At(at.X+int(x)/zoom, at.Y+int(y)/zoom).RGBA()
			return math.Pow(float64(a)/0xffff, 0.8) // light text on a dark ground looks thin without it
		})
	}
	g.masks[phase] = m
	return m
}

func (f *face) width(s string) float64 {
	var w float64
	for _, char := range s {
		w += f.glyph(char).advance
	}
	return w
}

// fit returns how many bytes of s fit in a width.
func (f *face) fit(s string, width float64) int {
	for i, char := range s {
		width -= f.glyph(char).advance
		if width < 0 {
			return i
		}
	}
	return len(s)
}

package sprite

import (
	"fmt"
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/chirashi-fx/chirashi/internal/svgpath"
)

// The face is measured in lines: from the top of a line to its bottom is 1. The baseline lies so
// that digits and capitals are centred, since a particle turns and grows about its middle.
const (
	em       = 0.86
	baseline = 0.81
	// overhang is room for letters that reach past their own width.
	overhang = 0.05
)

var face = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic(fmt.Sprintf("chirashi: the built-in face does not load: %v", err))
	}
	return f
})

// HasGlyph reports whether the built-in face can show a character.
func HasGlyph(r rune) bool {
	index, _ := face().GlyphIndex(nil, r)
	return index != 0
}

// glyph returns a character's outline and width, in lines.
func glyph(r rune) (outline svgpath.Outline, advance float64) {
	const pixelsPerEm = 2048
	const perUnit = em / pixelsPerEm / 64
	at := func(p fixed.Point26_6) svgpath.Point {
		return svgpath.Point{X: float64(p.X) * perUnit, Y: baseline + float64(p.Y)*perUnit}
	}
	// These fail only for a damaged font.
	index, _ := face().GlyphIndex(nil, r)
	width, _ := face().GlyphAdvance(nil, index, fixed.I(pixelsPerEm), font.HintingNone)
	segments, _ := face().LoadGlyph(nil, index, fixed.I(pixelsPerEm), nil)
	for _, s := range segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			outline.MoveTo(at(s.Args[0]))
		case sfnt.SegmentOpLineTo:
			outline.LineTo(at(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			outline.QuadTo(at(s.Args[0]), at(s.Args[1]))
		case sfnt.SegmentOpCubeTo:
			outline.CubeTo(at(s.Args[0]), at(s.Args[1]), at(s.Args[2]))
		}
	}
	return outline, float64(width) * perUnit
}

// A Lettering paints text in the built-in face: white, inside a black rim that no tint changes.
type Lettering struct {
	// Line is the height of a line, and Rim the rim's width, in pixels. A picture has the rim besides the line.
	Line, Rim float64
}

// Advance returns the way from the start of a character to the start of the next. It has room for
// the rim, so that no character's rim covers its neighbour.
func (l Lettering) Advance(r rune) float64 {
	_, advance := glyph(r)
	return advance*l.Line + l.Rim/2
}

// Width returns that of a text's picture.
func (l Lettering) Width(text string) float64 {
	width := 2 * (l.Rim + overhang*l.Line)
	for _, r := range text {
		width += l.Advance(r)
	}
	return width
}

// Text paints one line.
func (l Lettering) Text(text string) *image.RGBA {
	img := newCanvas(l.Width(text), l.Line+2*l.Rim)
	l.paint(img, text)
	return img
}

// Sheet paints characters in a grid, each in the middle of its cell.
func (l Lettering) Sheet(glyphs []rune, columns int) *image.RGBA {
	widest := 0.0
	for _, r := range glyphs {
		widest = max(widest, l.Width(string(r)))
	}
	cell := newCanvas(widest, l.Line+2*l.Rim).Rect
	sheet := image.NewRGBA(image.Rect(0, 0, columns*cell.Dx(), (len(glyphs)+columns-1)/columns*cell.Dy()))
	for i, r := range glyphs {
		l.paint(sheet.SubImage(cell.Add(image.Pt(i%columns*cell.Dx(), i/columns*cell.Dy()))).(*image.RGBA), string(r))
	}
	return sheet
}

func (l Lettering) paint(img *image.RGBA, text string) {
	var letters svgpath.Outline
	pen := svgpath.Point{X: (float64(img.Rect.Dx()) - l.Width(text) + l.Width("") + l.Rim/2) / 2, Y: (float64(img.Rect.Dy()) - l.Line) / 2}
	for _, r := range text {
		outline, _ := glyph(r)
		letters = append(letters, outline.Moved(l.Line, pen)...)
		pen.X += l.Advance(r)
	}
	if l.Rim > 0 {
		fillOutline(img, stroked(letters, l.Rim), color.Black)
	}
	fillOutline(img, letters, color.White)
}

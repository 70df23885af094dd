package sprite

import (
	"image"
	"image/color"

	"github.com/chirashi-fx/chirashi/internal/svgpath"
	"github.com/chirashi-fx/chirashi/internal/typeface"
)

// These are shares of a line's height.
const (
	// weight thickens the letters, since a game's numbers must read at a glance.
	weight = 0.018
	// overhang is room for letters that reach past their own width.
	overhang = 0.05
)

// A Lettering paints text in the built-in face: white, inside a black rim that no tint changes.
type Lettering struct {
	// Line is the height of a line, and Rim the rim's width, in pixels. A picture has the rim besides the line.
	Line, Rim float64
}

// Advance returns the way from the start of a character to the start of the next. It has room for
// the rim, so that no character's rim covers its neighbour.
func (l Lettering) Advance(r rune) float64 {
	_, advance := typeface.Glyph(r)
	return (advance+weight)*l.Line + l.Rim/2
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
	pen := svgpath.Point{X: (float64(img.Rect.Dx()) - l.Width(text) + l.Width("") + weight*l.Line + l.Rim/2) / 2, Y: (float64(img.Rect.Dy()) - l.Line) / 2}
	for _, r := range text {
		outline, _ := typeface.Glyph(r)
		letters = append(letters, outline.Moved(l.Line, pen)...)
		pen.X += l.Advance(r)
	}
	if l.Rim > 0 {
		fillOutline(img, stroked(letters, weight*l.Line+l.Rim), color.Black)
	}
	fillOutline(img, stroked(letters, weight*l.Line), color.White)
	fillOutline(img, letters, color.White)
}

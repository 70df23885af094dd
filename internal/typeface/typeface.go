// Package typeface has the outlines of the built-in face, Go Bold.
package typeface

import (
	"fmt"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/chirashi-fx/chirashi/internal/svgpath"
)

// The face is measured in lines: from the top of a line to its bottom is 1. The baseline lies so
// that digits and capitals are centred, since a particle turns and grows about its middle.
const em, baseline = 0.83, 0.8

var face = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic(fmt.Sprintf("chirashi: the built-in face does not load: %v", err))
	}
	return f
})

// Has reports whether the built-in face can show a character.
func Has(r rune) bool {
	index, _ := face().GlyphIndex(nil, r)
	return index != 0
}

// Glyph returns a character's outline and width, in lines.
func Glyph(r rune) (outline svgpath.Outline, advance float64) {
	if r != '0' {
		return faceGlyph(r)
	}
	// The face's zero has a slash, which suits code and not a score. A narrow O stands in for it.
	const narrowing = 0.78
	outline, advance = faceGlyph('O')
	for _, run := range outline {
		for i := range run {
			run[i].X *= narrowing
		}
	}
	return outline, advance * narrowing
}

func faceGlyph(r rune) (outline svgpath.Outline, advance float64) {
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

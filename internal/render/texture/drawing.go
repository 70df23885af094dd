package texture

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/render/sprite"
	"github.com/chirashi-fx/chirashi/internal/svgpath"
)

// A Drawing is a path or a text, which can be painted at any size.
type Drawing struct {
	Path, Text string
	// Stroke is a share of the drawing's size: a path's longer side, or a text's line.
	Stroke float64
	// Aspect is the width over the height to which a path is stretched. With 0 it keeps its own.
	Aspect float64
}

type paintedDrawing struct {
	Drawing
	size int
}

var drawings shelf[paintedDrawing, Picture]

// Largest returns the greatest size at which the drawing and its levels fit in a texture.
func (d Drawing) Largest() int {
	const longestSide = 1536
	if d.Text == "" {
		return longestSide
	}
	return int(longestSide / max(1+2*d.Stroke, d.lettering(1).Width(d.Text)))
}

// OwnAspect returns a path's width over its height before any stretch.
func (d Drawing) OwnAspect() float64 {
	outline, err := svgpath.Parse(d.Path)
	if err != nil {
		return 1 // Paint reports it
	}
	side := float64(d.Largest())
	size := sprite.PathSize(outline, side, d.Stroke*side)
	return max(size.X, 1) / max(size.Y, 1)
}

// Paint returns the drawing at a size in pixels.
func (d Drawing) Paint(size int) (*Picture, error) {
	return drawings.get(paintedDrawing{d, size}, func() (*Picture, error) {
		if d.Text != "" {
			return &Picture{Pixels: d.lettering(size).Text(d.Text), Density: 1}, nil
		}
		outline, err := svgpath.Parse(d.Path)
		if err != nil {
			return nil, err
		}
		return &Picture{Pixels: sprite.Path(outline, float64(size), d.Stroke*float64(size), d.Aspect), Density: 1}, nil
	})
}

func (d Drawing) lettering(line int) sprite.Lettering {
	return sprite.Lettering{Line: float64(line), Rim: d.Stroke * float64(line)}
}

// A Face is a sheet with a character on each frame.
type Face struct {
	Sheet         *Picture
	Columns, Rows int
	// First is the frame of the first of Glyphs.
	First  int
	Glyphs []rune
	// advances has each glyph's width, in frames. Without it they are all one frame wide.
	advances []float32
	// margin lies at each end of a line, in frames.
	margin float32
}

type paintedFace struct {
	glyphs string
	stroke float64
	line   int
}

var faces shelf[paintedFace, Face]

// Face returns the built-in face with the drawing's stroke: printable ASCII, and its text's characters.
func (d Drawing) Face(line int) *Face {
	glyphs := []rune(d.Text + "×")
	for r := ' '; r <= '~'; r++ {
		glyphs = append(glyphs, r)
	}
	glyphs = slices.Compact(slices.Sorted(slices.Values(glyphs)))
	face, _ := faces.get(paintedFace{string(glyphs), d.Stroke, line}, func() (*Face, error) {
		lettering := d.lettering(line)
		columns := int(math.Ceil(math.Sqrt(float64(len(glyphs)))))
		f := &Face{Sheet: &Picture{Pixels: lettering.Sheet(glyphs, columns), Density: 1}, Columns: columns, Rows: (len(glyphs) + columns - 1) / columns, Glyphs: glyphs}
		f.margin = float32(lettering.Width("")/2) / float32(f.FrameSize().X)
		for _, r := range glyphs {
			f.advances = append(f.advances, float32(lettering.Advance(r))/float32(f.FrameSize().X))
		}
		return f, nil
	})
	return face
}

// FrameSize returns that of each character's frame.
func (f *Face) FrameSize() image.Point {
	return FrameSize(f.Sheet.Pixels, Spec{Columns: f.Columns, Rows: f.Rows})
}

// A Glyph is a character in a line of text.
type Glyph struct {
	// Frame counts from the face's First.
	Frame int
	// Middle is the way from the start of the line, in frames.
	Middle float32
}

// Set lays out as much of a text as fits in the capacity of glyphs, and returns its width in frames.
// A character that the face lacks leaves a gap.
func (f *Face) Set(glyphs []Glyph, text string) ([]Glyph, float32) {
	room, width := cap(glyphs), f.margin
	for _, r := range text {
		if room == 0 {
			break
		}
		frame, advance := slices.Index(f.Glyphs, r), float32(1)
		if f.advances != nil {
			advance = f.advances[max(frame, 0)] // the first is the space
		}
		if frame >= 0 {
			glyphs = append(glyphs, Glyph{frame, width + advance/2})
		}
		width, room = width+advance, room-1
	}
	return glyphs, width + f.margin
}

// Line sets a text in a face whose characters are all one frame wide.
func (f *Face) Line(text string) (*Picture, error) {
	size := f.FrameSize()
	glyphs, width := f.Set(make([]Glyph, 0, len(text)), text)
	if size.X == 0 || size.Y == 0 || int(width)*size.X*size.Y > largestSide*largestSide {
		return nil, fmt.Errorf("the sheet's frames are %d×%d px, which cannot make this text", size.X, size.Y)
	}
	line := image.NewRGBA(image.Rect(0, 0, int(width)*size.X, size.Y))
	for _, glyph := range glyphs {
		frame, left := f.First+glyph.Frame, int(glyph.Middle)*size.X
		draw.Draw(line, image.Rect(left, 0, left+size.X, size.Y), f.Sheet.Pixels, image.Pt(frame%f.Columns*size.X, frame/f.Columns*size.Y), draw.Src)
	}
	return &Picture{Pixels: line, Density: 1}, nil
}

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
		return &Picture{Pixels: sprite.Path(outline, float64(size), d.Stroke*float64(size)), Density: 1}, nil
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
		for _, r := range glyphs {
			f.advances = append(f.advances, float32(lettering.Advance(r))/float32(f.frameSize().X))
		}
		return f, nil
	})
	return face
}

func (f *Face) frameSize() image.Point {
	return FrameSize(f.Sheet.Pixels, Spec{Columns: f.Columns, Rows: f.Rows})
}

// Glyph returns a character's frame, counted from First, and its width in frames. One that the face
// lacks has the frame -1, and leaves a gap.
func (f *Face) Glyph(r rune) (frame int, advance float32) {
	frame = slices.Index(f.Glyphs, r)
	switch {
	case f.advances == nil:
		return frame, 1
	case frame < 0:
		return frame, 0.5
	}
	return frame, f.advances[frame]
}

// Line sets a text in a face whose characters are all one frame wide.
func (f *Face) Line(text string) (*Picture, error) {
	size, glyphs := f.frameSize(), []rune(text)
	if size.X == 0 || size.Y == 0 || len(glyphs)*size.X*size.Y > largestSide*largestSide {
		return nil, fmt.Errorf("the sheet's frames are %d×%d px, which cannot make this text", size.X, size.Y)
	}
	line := image.NewRGBA(image.Rect(0, 0, len(glyphs)*size.X, size.Y))
	for i, r := range glyphs {
		if frame, _ := f.Glyph(r); frame >= 0 {
			frame += f.First
			corner := image.Pt(frame%f.Columns*size.X, frame/f.Columns*size.Y)
			draw.Draw(line, image.Rect(i*size.X, 0, (i+1)*size.X, size.Y), f.Sheet.Pixels, corner, draw.Src)
		}
	}
	return &Picture{Pixels: line, Density: 1}, nil
}

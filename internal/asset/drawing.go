package asset

import (
	"cmp"
	"math"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// imageGeometry makes the geometry of a layer's particles from its image, or returns nil if the
// layer names none of its own.
func (l *loader) imageGeometry(d *particle.Layer, layer *sim.Layer) (mesh.Geometry, error) {
	image := &d.Image
	switch forms := field.SpriteForms(string(image.Sprite)); {
	case image.Glyphs != "" && image.Text != "":
		return l.sheetText(d, layer)
	case image.Path != "" || image.Text != "":
		return l.drawing(d, layer)
	case forms > 1 && image.Sheet == nil:
		inRow := *d
		inRow.Image.Sheet = &particle.Sheet{Columns: forms, Rows: 1}
		return l.particles(&inRow, layer)(texture.Forms(image.Sprite))
	case image.Sprite != "" || image.File != "":
		return l.particles(d, layer)(l.picture(image.Sprite, image.File))
	}
	return nil, nil
}

// drawingSize is that of a path or a text whose layer gives none.
const drawingSize = 32

// largestLetters is the highest line, in pixels, at which a whole face is painted.
const largestLetters = 128

// drawing makes a path, or a text in the built-in face. Its size is a path's longer side or a text's line.
func (l *loader) drawing(d *particle.Layer, layer *sim.Layer) (mesh.Geometry, error) {
	image := d.Image
	size := *cmp.Or(image.Size, image.Height, image.Width, new(float64(drawingSize)))
	drawing := texture.Drawing{Path: image.Path, Text: image.Text, Stroke: min(image.Stroke/max(size, 1), 0.5)}
	if image.Path != "" {
		size, drawing.Aspect = pathShape(&image, drawing, size)
	}
	// A power of two, so that a change of size seldom paints again.
	least := int(math.Exp2(math.Ceil(math.Log2(max(1.5*size*float64(layer.Look.Largest), 32)))))
	most := drawing.Largest()
	if image.Filter == particle.FilterNearest {
		least, most = int(max(math.Round(size), 1)), int(min(max(math.Round(size), 1), float64(most)))
	}
	return mesh.NewSharp((2*most-1)/least, func(detail int) (mesh.Geometry, error) {
		pixels := min(least*detail, most)
		picture, err := drawing.Paint(pixels)
		if err != nil {
			return nil, err
		}
		whole, err := l.particles(sized(d, picture, size/float64(pixels)), layer)(picture)
		if err != nil || image.Text == "" {
			return whole, err
		}
		line := min(pixels, largestLetters)
		return l.withLetters(d, layer, whole, func() *texture.Face { return drawing.Face(line) }), nil
	})
}

// pathShape returns a path's longer side as it is shown, and its Drawing.Aspect. A stretch is painted
// into the picture, since a level of the atlas cannot be finer on one axis than on the other.
func pathShape(image *particle.Image, drawing texture.Drawing, size float64) (side, aspect float64) {
	switch width, height := image.Width, image.Height; {
	case width != nil && height != nil:
		return max(*width, *height), max(*width, 1) / max(*height, 1)
	case width != nil:
		return *width / min(drawing.OwnAspect(), 1), 0
	case height != nil:
		return *height * max(drawing.OwnAspect(), 1), 0
	}
	return size, 0
}

// sheetText makes a text from the frames of a sheet. Its size is a frame's height.
func (l *loader) sheetText(d *particle.Layer, layer *sim.Layer) (mesh.Geometry, error) {
	image := &d.Image
	face := &texture.Face{
		Sheet: l.pictures[image.File], Glyphs: []rune(image.Glyphs),
		Columns: image.Sheet.Columns, Rows: image.Sheet.Rows, First: image.Sheet.First,
	}
	picture, err := face.Line(image.Text)
	if err != nil {
		return nil, err
	}
	line := float64(picture.Pixels.Rect.Dy())
	whole, err := l.particles(sized(d, picture, *cmp.Or(image.Size, &line)/line), layer)(picture)
	if err != nil {
		return nil, err
	}
	return l.withLetters(d, layer, whole, func() *texture.Face { return face }), nil
}

// withLetters lets a layer of sprites show the texts that a game gives, as high as its own.
func (l *loader) withLetters(d *particle.Layer, layer *sim.Layer, own mesh.Geometry, makeFace func() *texture.Face) mesh.Geometry {
	whole, isSprite := own.(*mesh.Skin)
	if !isSprite {
		return own
	}
	return mesh.NewText(whole, d.Image.Text, func() mesh.Letters {
		face, inFrames := makeFace(), *d
		image := &inFrames.Image
		image.Size, image.Width, image.Height, image.Pivot.X = nil, nil, new(float64(whole.Size.Y)), 0.5
		image.Sheet = &particle.Sheet{Columns: face.Columns, Rows: face.Rows}
		letters, err := l.particles(&inFrames, layer)(face.Sheet)
		if err != nil {
			return mesh.Letters{}
		}
		return mesh.Letters{Face: face, Skin: letters.(*mesh.Skin)}
	})
}

// sized returns a layer that shows a whole picture at a scale, unless it has a width or a height.
func sized(d *particle.Layer, picture *texture.Picture, scale float64) *particle.Layer {
	out := *d
	out.Image.Size, out.Image.Sheet = nil, nil
	if d.Image.Width == nil && d.Image.Height == nil {
		out.Image.Height = new(scale * float64(picture.Pixels.Rect.Dy()))
	}
	return &out
}

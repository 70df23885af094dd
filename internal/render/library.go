package render

import (
	"image"
	"image/draw"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
)

// A Library holds the pictures that a game supplies to effects.
type Library struct {
	sheets   map[string]*sheet
	fallback *sheet
	// changes counts the calls that set a picture.
	changes int
}

// A sheet's cells are read when they are first drawn, since an Ebitengine image cannot be read
// before the game runs.
type sheet struct {
	image image.Image
	cell  image.Point
	cells map[int]*texture.Picture
}

func newSheet(img image.Image, cell image.Point) *sheet {
	if img == nil {
		return nil
	}
	return &sheet{img, cell, map[int]*texture.Picture{}}
}

// SetSheet registers the sheet that files name with `image_from`, or with nil removes it.
func (l *Library) SetSheet(name string, img image.Image, cell image.Point) {
	if l.sheets == nil {
		l.sheets = map[string]*sheet{}
	}
	l.sheets[name] = newSheet(img, cell)
	l.changes++
}

// SetDefault registers the picture for layers that have no other, or with nil removes it.
func (l *Library) SetDefault(img image.Image) {
	l.fallback = nil
	l.changes++
	if img != nil {
		l.fallback = newSheet(img, img.Bounds().Size())
	}
}

// picture returns a cell, counted row by row, or nil if the sheet has none of that number. With
// sizeOnly, a cell that is still on the graphics card is not read, and a white one stands in for it.
func (s *sheet) picture(id int, sizeOnly bool) *texture.Picture {
	if s == nil || s.cell.X <= 0 || s.cell.Y <= 0 {
		return nil
	}
	bounds := s.image.Bounds()
	columns := bounds.Dx() / s.cell.X
	if s.cells[id] != nil || id >= columns*(bounds.Dy()/s.cell.Y) {
		return s.cells[id]
	}
	if _, onCard := s.image.(cardImage); onCard && sizeOnly {
		return texture.FromImage(image.White, image.Rectangle{Max: s.cell})
	}
	corner := bounds.Min.Add(image.Pt(id%columns*s.cell.X, id/columns*s.cell.Y))
	s.cells[id] = texture.FromImage(s.image, image.Rectangle{Min: corner, Max: corner.Add(s.cell)})
	return s.cells[id]
}

// A cardImage is an *ebiten.Image, or a type that embeds one.
type cardImage interface {
	draw.Image
	ReadPixels(pixels []byte)
}

// geometry returns an item's geometry with this library's picture, if it takes one.
func (l *Library) geometry(item *asset.Item, sizeOnly bool) mesh.Geometry {
	wanted := item.GameImage
	if wanted == nil {
		return item.Geometry
	}
	picture := l.sheets[wanted.Sheet].picture(wanted.Cell, sizeOnly)
	if picture == nil {
		picture = l.fallback.picture(0, sizeOnly)
	}
	if picture == nil {
		return item.Geometry
	}
	geometry, err := wanted.Geometry(picture)
	if err != nil {
		// A picture too small for the layer's sheet counts as no picture, which is no error.
		return item.Geometry
	}
	return geometry
}

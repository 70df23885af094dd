package render

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
)

// A Library holds the pictures that a game lends to effects.
type Library struct {
	sheets   map[string]*sheet
	fallback *sheet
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
}

// SetDefault registers the picture for layers that have no other, or with nil removes it.
func (l *Library) SetDefault(img image.Image) {
	if l.fallback = nil; img != nil {
		l.fallback = newSheet(img, img.Bounds().Size())
	}
}

// picture returns a cell, counted row by row, or nil if the sheet has none of that number.
func (s *sheet) picture(id int) *texture.Picture {
	if s == nil || s.cell.X <= 0 || s.cell.Y <= 0 {
		return nil
	}
	bounds := s.image.Bounds()
	columns := bounds.Dx() / s.cell.X
	if s.cells[id] == nil && id < columns*(bounds.Dy()/s.cell.Y) {
		corner := bounds.Min.Add(image.Pt(id%columns*s.cell.X, id/columns*s.cell.Y))
		s.cells[id] = texture.FromImage(s.image, image.Rectangle{Min: corner, Max: corner.Add(s.cell)})
	}
	return s.cells[id]
}

// skin returns what a layer's particles look like with this library's pictures.
func (l *Library) skin(fx *Effect, index int) *mesh.Skin {
	layer, d := &fx.layers[index], &fx.Description.Layers[index]
	if !layer.borrows {
		return layer.skin
	}
	picture := l.sheets[d.Image.ImageFrom].picture(d.Image.ImageID)
	if picture == nil {
		picture = l.fallback.picture(0)
	}
	if picture == nil {
		return layer.skin
	}
	if last := layer.borrowed.Load(); last != nil && last.picture == picture {
		return last.skin
	}
	skin, err := mesh.NewSkin(d, &fx.Sim.Layers[index].Look, picture, layer.user)
	if err != nil {
		// A picture too small for the layer's sheet counts as no picture, which is no error.
		skin = layer.skin
	}
	layer.borrowed.Store(&loan{picture, skin})
	return skin
}

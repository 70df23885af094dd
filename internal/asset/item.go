package asset

import (
	"sync"

	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// An Item is one thing that an effect draws, such as a layer's sprites or its ribbons.
type Item struct {
	// Layer is the layer whose particles it shows.
	Layer int
	// Depth is added to the entity's draw group.
	Depth int
	// Geometry makes the triangles, and has their material.
	Geometry mesh.Geometry
	// GameImage is set where a picture from the game replaces the default dot in Geometry.
	GameImage *GameImage
}

// A GameImage names a cell of a sheet that the game may register.
type GameImage struct {
	Sheet string
	Cell  int
	// Geometry makes the item's geometry with another picture.
	Geometry func(*texture.Picture) (mesh.Geometry, error)
}

// items compiles what a layer draws: its ribbons, and over them its particles.
func (l *loader) items(index int, d *particle.Layer, layer *sim.Layer) (items []Item, err error) {
	if layer.Trail != nil {
		ribbons, err := mesh.NewRibbons(d, layer.Trail, l.paints[layer].ribbons)
		if err != nil {
			return nil, err
		}
		items = append(items, Item{Layer: index, Geometry: ribbons})
	}
	item := Item{Layer: index}
	item.Geometry, err = l.imageGeometry(d, layer)
	switch {
	case err != nil || item.Geometry != nil:
	case d.Image.ImageFrom == "" && (d.Arc != nil || d.Beam != nil):
		item.Geometry, err = l.particles(d, layer)(nil)
	default:
		item.GameImage = &GameImage{d.Image.ImageFrom, d.Image.ImageID, l.particles(d, layer)}
		item.Geometry, err = item.GameImage.Geometry(defaultDot())
	}
	if err != nil {
		return nil, err
	}
	return append(items, item), nil
}

// particles returns what makes the geometry of a layer's particles from a picture. Each way to draw
// a particle is a case here.
func (l *loader) particles(d *particle.Layer, layer *sim.Layer) func(*texture.Picture) (mesh.Geometry, error) {
	shared := l.paints[layer].particles
	return func(picture *texture.Picture) (mesh.Geometry, error) {
		paint := shared
		paint.Picture = picture
		if d.Arc != nil || d.Beam != nil {
			return mesh.NewBands(d, &layer.Look, paint)
		}
		skin, err := mesh.NewSkin(d, &layer.Look, paint)
		if err == nil && layer.Field != nil {
			return mesh.NewField(skin, layer), nil
		}
		return skin, err
	}
}

// defaultDotSide is the size of the round dot that stands in for a picture.
const defaultDotSide = 8

var defaultDot = sync.OnceValue(func() *texture.Picture {
	pixels := texture.BuiltIn(particle.SpriteDot).Pixels
	return &texture.Picture{Pixels: pixels, Density: float32(pixels.Rect.Dx()) / defaultDotSide, Whole: true}
})

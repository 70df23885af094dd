package render

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// mostMeasured is the most particles of a layer whose triangles are made only to find their box.
// Beyond it, that would cost more than the spare pixels of the layer's cheap extent.
const mostMeasured = 2000

// A spreader says how many of the canvas's pixels are in one of an entity's, and how many of them a
// pass spreads what the entity draws.
type spreader func(e sim.Entity) (scale float32, spread int)

// cover adds to a tiling the boxes that some items of some entities cover on a canvas.
func (p *Painter) cover(g *tiling, c *canvas, members []sim.ID, pick *selection, spreadOf spreader) {
	p.use(route{Surface: &p.ruler, blend: ownBlend})
	commands, vertices := p.builder.Commands, p.builder.Vertices
	for _, id := range members {
		e, ok := p.world.Entity(id)
		if !ok {
			continue
		}
		scale, spread := spreadOf(e)
		box := p.boxOf(g, c, &e, pick, g.limit(spread))
		g.add(id, tile{box: rectAround(box), scale: scale, opacity: e.Controls().Tint[3]}, spread)
	}
	p.builder.Commands, p.builder.Vertices = commands, vertices
}

// boxOf returns the box around an entity's items, leaving out those that are wholly outside a limit.
func (p *Painter) boxOf(g *tiling, c *canvas, e *sim.Entity, pick *selection, limit image.Rectangle) geom.Box {
	box := geom.EmptyBox
	p.aim(&canvas{camera: c.camera, bounds: limit})
	for i := range pick.items {
		item := &pick.items[i]
		if !pick.takes(item) {
			continue
		}
		extent, ok := p.place(e, item)
		if !ok {
			continue
		}
		extent = extent.Grown(1)
		if p.view.Len() <= mostMeasured && !g.covers(rectAround(extent)) {
			extent = p.measure(drawing{item, e.ID()}, p.choose(c, pick.fx, item), pick.fx.Passes.Layers[item.Layer] == asset.LayerPass{})
		}
		if !extent.Empty() {
			box = box.Union(extent.Grown(pick.outline(item, c, e)))
		}
	}
	return box
}

// outline returns how far outside an item's triangles its layer's own pass draws.
func (s *selection) outline(item *asset.Item, c *canvas, e *sim.Entity) float32 {
	merge := s.fx.Passes.Layers[item.Layer].Merge
	if merge == nil || s.bare {
		return 0
	}
	return float32(mergeSpread(merge, c.camera.Zoom()*e.Zoom()))
}

package render

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// The entity's alpha fades the finished body. In the sum it would shrink it.
var (
	summing  = &style{surface.BlendAdditive, [4]float32{1, 1, 1, 0}, [4]float32{3: 1}}
	coloring = &style{surface.BlendNormal, [4]float32{1, 1, 1, 0}, [4]float32{3: 1}}
)

func outlineWidth(m *asset.Merge, scale float32) float32 { return min(m.Outline*scale, widestMargin-2) }

// mergeSpread counts the outline, and the neighbours that smooth the edge.
func mergeSpread(m *asset.Merge, scale float32) int { return ceil(outlineWidth(m, scale)) + 2 }

// layerTilesOf finds and packs the tiles of one layer, each as large as its pass reaches.
func (p *Painter) layerTilesOf(c *canvas, members []sim.ID, layer selection, spreadAt func(scale float32) int) ([]tile, image.Point) {
	g, zoom := &p.layerTiles, c.camera.Zoom()
	g.reset()
	g.start(c)
	layer.bare = true
	p.cover(g, c, members, &layer, func(e sim.Entity) (float32, int) { return zoom * e.Zoom(), spreadAt(zoom * e.Zoom()) })
	tiles := g.end()
	for i := range tiles {
		tiles[i].box = tiles[i].reach
	}
	return tiles, packTiles(&g.packer, tiles)
}

// drawShapes clears a buffer's tiles and draws a layer's items in them, in a style.
func (p *Painter) drawShapes(c *canvas, b *buffer, tiles []tile, layer selection, styleOf func(item int) *style) {
	p.clearTiles(b, tiles)
	for k := range layer.items {
		for i := range tiles {
			inner := tiles[i].in(b, c)
			inner.overlay = false
			p.drawItem(&inner, tiles[i].members, layer.fx, &layer.items[k], styleOf(k))
		}
	}
}

// merge draws a layer as one body. Its alphas are summed in one buffer and its colours laid over each
// other in a second, since eight bits cannot hold a sum of colours.
func (p *Painter) merge(c *canvas, members []sim.ID, layer selection, m *asset.Merge) {
	tiles, size := p.layerTilesOf(c, members, layer, func(scale float32) int { return mergeSpread(m, scale) })
	if len(tiles) == 0 {
		return
	}
	var body *buffer
	if m.Outline+m.Shadow+m.Shine > 0 {
		body = p.take(size)
	}
	sums, colors := p.take(size), p.take(size)
	defer p.pool.give(body, sums, colors)
	if sums == nil || colors == nil {
		for i := range layer.items {
			p.drawItem(c, members, layer.fx, &layer.items[i], plainStyle)
		}
		return
	}
	p.drawShapes(c, sums, tiles, layer, func(int) *style { return summing })
	p.drawShapes(c, colors, tiles, layer, func(int) *style { return coloring })
	blend := c.blendFor(&layer.items[0])
	for i := range tiles {
		t := &tiles[i]
		s := reading(sums, t, surface.ProgramMerge, blend)
		s.material.Second, s.material.Atlas, s.custom = colors.Surface, m.Colors, [4]float32{m.Threshold, m.Softness, t.opacity}
		if body == nil {
			p.paint(c.surface, t.box.Intersect(c.bounds), &s)
			continue
		}
		s.material.Blend, s.toSource, s.custom[2] = surface.BlendCopy, shift(image.Point{}), 1
		p.paint(body.Surface, t.place(), &s)
	}
	for i := 0; body != nil && i < len(tiles); i++ {
		t := &tiles[i]
		s := reading(body, t, surface.ProgramOutline, blend)
		s.material.Atlas, s.custom = m.Colors, [4]float32{outlineWidth(m, t.scale), t.opacity, m.Shadow * t.scale, m.Shine * t.scale}
		p.paint(c.surface, t.box.Intersect(c.bounds), &s)
	}
}

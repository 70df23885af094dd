package render

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A layer that distorts is summed as heights: its alpha, less twice its red. A particle is black, or
// white while it bends the other way (see sim.Look.Distort), and a ribbon is made black here.
var (
	particleHeights = &style{surface.BlendAdditive, [4]float32{3: 1}, [4]float32{1, 1, 1, 0}}
	ribbonHeights   = &style{blend: surface.BlendAdditive, keep: [4]float32{3: 1}}
)

// bendAt returns the most that the scene moves at a scale, and the step between the heights that are
// compared to find the slope. A step that grows with the bend keeps the scene from tearing.
func bendAt(amount, scale float32) (most float32, step int) {
	most = geom.Clamp(amount*scale, -widestMargin, widestMargin)
	return most, max(1, int(max(geom.Abs(most)/4, 2*min(scale, largestScale))+0.5))
}

// distort bends what is on the canvas by the slope of a layer's alpha.
func (p *Painter) distort(c *canvas, members []sim.ID, layer selection, amount float32) {
	if c.overlay {
		return
	}
	tiles, size := p.layerTilesOf(c, members, layer, func(scale float32) int {
		most, step := bendAt(amount, scale)
		return surface.SlopeSteps*step + ceil(geom.Abs(most)) + 1
	})
	if len(tiles) == 0 {
		return
	}
	heights, scene := p.take(size), p.take(size)
	defer p.pool.give(heights, scene)
	if heights == nil || scene == nil {
		return
	}
	p.drawShapes(c, heights, tiles, layer, func(item int) *style {
		if item < len(layer.items)-1 {
			return ribbonHeights
		}
		return particleHeights
	})
	for i := range tiles {
		// Past the canvas's edge, the copy repeats that edge.
		p.paint(scene.Surface, tiles[i].place(), &stroke{
			material: surface.Material{Program: surface.ProgramCopy, Blend: surface.BlendCopy, Source: c.surface},
			toSource: shift(tiles[i].offset.Mul(-1)),
		})
	}
	for i := range tiles {
		t := &tiles[i]
		most, step := bendAt(amount, t.scale)
		s := reading(heights, t, surface.ProgramDistort, surface.BlendCopy)
		s.material.Second, s.custom = scene.Surface, [4]float32{most, float32(step)}
		p.paint(c.surface, t.box.Intersect(c.bounds), &s)
	}
}

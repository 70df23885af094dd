package render

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// A glow is a tile's halo. It is worked out in cells of several pixels, on a grid that starts at the
// canvas's corner.
type glow struct {
	cell int
	// sigma is the blur's standard deviation, and radius its reach, in cells.
	sigma  float32
	radius int
	// bright is the cells that have light in them, and halo those that the blur reaches in view.
	bright, halo image.Rectangle
	// offset takes the cells to their place in a buffer.
	offset image.Point
}

// glowAt sizes the cells with the scale, so that a halo costs the same at any zoom.
func glowAt(b *asset.Bloom, scale float32) glow {
	cell := 2 * max(1, int(scale))
	sigma := max(b.Sigma*scale/float32(cell), 0.1)
	return glow{cell: cell, sigma: sigma, radius: min(max(1, int(3*sigma)), surface.MostBlurTaps)}
}

func bloomSpread(b *asset.Bloom, scale float32) int {
	if b == nil {
		return 0
	}
	g := glowAt(b, scale)
	return (g.radius + 1) * g.cell
}

// eachGlow visits the tiles that have a halo.
func eachGlow(jobs []job, visit func(j *job, t *tile, g *glow)) {
	for i := range jobs {
		if j := &jobs[i]; j.light != nil && j.fx.Passes.Bloom != nil {
			for k := range j.tiles {
				visit(j, &j.tiles[k], &j.tiles[k].glow)
			}
		}
	}
}

// blurLights works out the halos of all the jobs in three draw commands, and returns their buffer.
func (p *Painter) blurLights(c *canvas, jobs []job) *buffer {
	size := p.packGlows(c, jobs)
	if size == (image.Point{}) {
		return nil
	}
	result, spare := p.take(size), p.take(size)
	defer p.pool.give(spare)
	if result == nil || spare == nil {
		p.pool.give(result)
		return nil
	}
	eachGlow(jobs, func(j *job, t *tile, g *glow) {
		s := reading(j.light, t, surface.ProgramBright, surface.BlendCopy)
		s.toSource = shift(t.offset.Add(c.bounds.Min)).After(geom.Scaling(float32(g.cell))).After(shift(g.offset.Mul(-1)))
		s.custom = [4]float32{j.fx.Passes.Bloom.Threshold, float32(g.cell / 2)}
		p.paint(result.Surface, g.bright.Add(g.offset), &s)
	})
	eachGlow(jobs, func(_ *job, _ *tile, g *glow) { p.blur(spare, g.band(), result, g.bright, g, geom.Vec{X: 1}) })
	eachGlow(jobs, func(_ *job, _ *tile, g *glow) { p.blur(result, g.halo, spare, g.band(), g, geom.Vec{Y: 1}) })
	return result
}

func (p *Painter) packGlows(c *canvas, jobs []job) image.Point {
	p.glowPacker.reset()
	eachGlow(jobs, func(j *job, t *tile, g *glow) {
		*g = glowAt(j.fx.Passes.Bloom, t.scale)
		view := coarse(c.bounds.Sub(c.bounds.Min), g.cell).Inset(-1)
		g.bright = coarse(t.box.Sub(c.bounds.Min), g.cell)
		g.halo = g.bright.Inset(-g.radius).Intersect(view)
		p.glowPacker.add(g.bright.Union(g.halo), &g.offset)
	})
	return p.glowPacker.pack()
}

// band returns the cells that the blur along X fills.
func (g *glow) band() image.Rectangle {
	return image.Rect(g.halo.Min.X, g.bright.Min.Y, g.halo.Max.X, g.bright.Max.Y)
}

func (p *Painter) blur(dst *buffer, to image.Rectangle, src *buffer, from image.Rectangle, g *glow, way geom.Vec) {
	p.paint(dst.Surface, to.Add(g.offset), &stroke{
		material: surface.Material{Program: surface.ProgramBlur, Blend: surface.BlendCopy, Source: src.Surface},
		toSource: shift(image.Point{}), from: from.Add(g.offset), custom: [4]float32{way.X, way.Y, g.sigma, float32(g.radius)},
	})
}

func (p *Painter) addGlow(c *canvas, j *job, b *buffer) {
	for i := range j.tiles {
		g := &j.tiles[i].glow
		pixels := image.Rectangle{g.halo.Min.Mul(g.cell), g.halo.Max.Mul(g.cell)}.Add(c.bounds.Min)
		p.paint(c.surface, pixels.Intersect(c.bounds), &stroke{
			material: surface.Material{Program: surface.ProgramFade, Blend: surface.BlendAdditiveLight, Source: b.Surface},
			toSource: shift(g.offset).After(geom.Scaling(1 / float32(g.cell))).After(shift(c.bounds.Min.Mul(-1))),
			from:     g.halo.Add(g.offset), custom: [4]float32{j.fx.Passes.Bloom.Intensity},
		})
	}
}

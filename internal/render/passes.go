package render

import (
	"image"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// largestScale is the most pixels for each of the effect's up to which halos and glitches grow.
const largestScale = 16

// Bloom, afterimage and glitch work on a job's light: a second copy of its items alone, so that the
// game's scene never feeds them.
func needsLight(passes *asset.Passes) bool {
	return passes.Bloom != nil || passes.Afterimage != nil || passes.Glitch > 0
}

// lightBlends picks the items that go into the light.
func lightBlends(passes *asset.Passes) blendSet {
	if passes.Glitch > 0 {
		return separable
	}
	return luminous
}

// lightIsPicture reports whether an effect's light can stand in for its items, so that they are drawn
// only once. One buffer can hold what all add or what all cover, but not both with the right alpha.
func lightIsPicture(fx *asset.Effect) bool {
	if fx.Passes.Bloom == nil || fx.Passes.Afterimage != nil || fx.Passes.Glitch > 0 {
		return false
	}
	return !slices.ContainsFunc(fx.Items, func(item asset.Item) bool {
		blend := item.Geometry.Material().Blend
		return blend != fx.Items[0].Geometry.Material().Blend || separable&(1<<blend) == 0 || fx.Passes.Layers[item.Layer].Distort != 0
	})
}

// lightSpread returns how many pixels an effect's passes spread its light, at a scale.
func lightSpread(passes *asset.Passes, scale float32) int {
	return max(bloomSpread(passes.Bloom, scale), glitchSpread(passes.Glitch, scale))
}

// drawRun draws the first jobs, as many as share a buffer for their light, and returns their number.
// It does all their work off the canvas first, since a change of target costs more than a small tile.
func (p *Painter) drawRun(c *canvas, jobs []job) int {
	jobs = jobs[:p.findLightTiles(c, jobs)]
	light := p.drawLights(c, jobs)
	glow := p.blurLights(c, jobs)
	for i := range jobs {
		p.compose(c, &jobs[i], glow)
	}
	p.pool.give(light, glow)
	p.ruler.forget()
	return len(jobs)
}

// findLightTiles sets the tiles of the first jobs, and returns how many jobs make up the run.
func (p *Painter) findLightTiles(c *canvas, jobs []job) (n int) {
	g, total := &p.lightTiles, 0
	g.reset()
	for ; n < len(jobs) && (n == 0 || jobs[n].fx.Passes.Pixel == nil); n++ {
		j := &jobs[n]
		if !needsLight(&j.fx.Passes) {
			continue
		}
		g.start(c)
		p.coverLight(g, c, j, lightBlends(&j.fx.Passes))
		j.tiles = g.end()
		if total > 0 && total+areaOf(j.tiles) > pageArea {
			break
		}
		total += areaOf(j.tiles)
	}
	return n
}

// coverLight adds to a tiling what a job's items and its afterimage cover.
func (p *Painter) coverLight(g *tiling, c *canvas, j *job, blends blendSet) {
	pick, zoom, passes := p.selection(j, blends, false), c.camera.Zoom(), &j.fx.Passes
	p.cover(g, c, j.members, &pick, func(e sim.Entity) (float32, int) {
		scale := min(zoom*e.Size(), largestScale)
		return scale, lightSpread(passes, scale)
	})
	if passes.Afterimage != nil {
		p.coverHistory(g, c, j)
	}
}

// drawLights draws each job's light, and returns the buffer of those that have no afterimage.
func (p *Painter) drawLights(c *canvas, jobs []job) (shared *buffer) {
	packer := &p.lightTiles.packer
	packer.reset()
	for i := range jobs {
		j := &jobs[i]
		if j.history != nil {
			j.light = p.drawHistory(c, j)
		}
		for k := 0; j.light == nil && k < len(j.tiles); k++ {
			packer.add(j.tiles[k].box, &j.tiles[k].offset)
		}
	}
	if size := packer.pack(); size != (image.Point{}) {
		shared = p.take(size)
	}
	if shared != nil {
		p.drawSharedLight(c, jobs, shared)
	}
	return shared
}

// drawSharedLight goes effect by effect and layer by layer, whatever groups the jobs are in, so that
// they share their draw commands. Their tiles are apart, so the order does not show.
func (p *Painter) drawSharedLight(c *canvas, jobs []job, b *buffer) {
	waits := func(j *job) bool { return j.light == nil && len(j.tiles) > 0 }
	for i := range jobs {
		if waits(&jobs[i]) {
			p.clearTiles(b, jobs[i].tiles)
		}
	}
	for i := range jobs {
		first := &jobs[i]
		if !waits(first) {
			continue
		}
		alike := func(j *job) bool { return j.fx == first.fx && j.depth == first.depth && waits(j) }
		for layer := range p.selection(first, lightBlends(&first.fx.Passes), false).layers {
			for k := i; k < len(jobs); k++ {
				if alike(&jobs[k]) {
					p.drawLayerInTiles(c, b, jobs[k].tiles, layer)
				}
			}
		}
		for k := i; k < len(jobs); k++ {
			if alike(&jobs[k]) {
				jobs[k].light = b
			}
		}
	}
}

func (p *Painter) drawLayerInTiles(c *canvas, b *buffer, tiles []tile, layer selection) {
	for i := range tiles {
		inner := tiles[i].in(b, c)
		inner.overlay = !layer.fx.lightIsPicture
		p.drawLayer(&inner, tiles[i].members, layer)
	}
}

// compose draws a job on the canvas. One whose light found no room is drawn without its passes.
func (p *Painter) compose(c *canvas, j *job, glow *buffer) {
	passes := &j.fx.Passes
	switch {
	case j.light == nil:
		p.drawItems(c, j.members, p.selection(j, allBlends, true))
		return
	case passes.Glitch > 0:
		p.drawItems(c, j.members, p.selection(j, allBlends&^separable, true))
		p.glitch(c, j)
	case j.fx.lightIsPicture:
		p.copyLight(c, j)
	default:
		if j.history != nil {
			p.drawPast(c, j)
		}
		p.drawItems(c, j.members, p.selection(j, allBlends, true))
	}
	if passes.Bloom != nil && glow != nil {
		p.addGlow(c, j, glow)
	}
}

func (p *Painter) copyLight(c *canvas, j *job) {
	for i := range j.tiles {
		s := reading(j.light, &j.tiles[i], surface.ProgramNearest, c.blendFor(&j.fx.Items[0]))
		p.paint(c.surface, j.tiles[i].box.Intersect(c.bounds), &s)
	}
}

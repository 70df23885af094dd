package render

import (
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

const (
	// These are in the effect's pixels, at intensity 1.
	glitchBand, glitchJump, glitchSplit = 20, 10, 4
	// glitchHold is the number of ticks for which the bands keep their places.
	glitchHold = 4
)

func glitchSpread(intensity, scale float32) int {
	return ceil(glitchJump*intensity*scale) + splitAt(intensity, scale)
}

func splitAt(intensity, scale float32) int { return ceil(float32(ceil(glitchSplit*intensity)) * scale) }

// glitchSeed follows the oldest entity's clock, so that a moment looks the same whenever it is sought.
func (p *Painter) glitchSeed(j *job) uint32 {
	if e, ok := p.oldest(j.members); ok {
		return uint32(e.Ticks() / glitchHold)
	}
	return uint32(p.world.Ticks() / glitchHold)
}

func (p *Painter) oldest(members []sim.ID) (sim.Entity, bool) {
	for _, id := range members {
		if e, ok := p.world.Entity(id); ok {
			return e, true
		}
	}
	return sim.Entity{}, false
}

// glitch lays a job's light on the canvas in bands, about half of them shifted.
func (p *Painter) glitch(c *canvas, j *job) {
	seed, intensity := p.glitchSeed(j), j.fx.Passes.Glitch
	for i := range j.tiles {
		t := &j.tiles[i]
		height := max(1, float64(glitchBand*t.scale))
		top := func(band int) int { return c.bounds.Min.Y + int(math.Round(float64(band)*height)) }
		rect := image.Rect(t.reach.Min.X, t.box.Min.Y, t.reach.Max.X, t.box.Max.Y).Intersect(c.bounds)
		for band := int(float64(rect.Min.Y-c.bounds.Min.Y)/height) - 1; !rect.Empty() && top(band) < rect.Max.Y; band++ {
			s := reading(j.light, t, surface.ProgramSplit, surface.BlendNormal)
			s.custom[0] = float32(splitAt(intensity, t.scale))
			if jump := 4*sim.Noise(seed, uint32(band)) - 2; jump > -1 && jump < 1 {
				s.toSource.Shift.X += float32(math.Round(float64(jump * glitchJump * intensity * t.scale)))
			}
			p.paint(c.surface, image.Rect(rect.Min.X, top(band), rect.Max.X, top(band+1)).Intersect(rect), &s)
		}
	}
}

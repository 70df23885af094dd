// Package render draws a world of effects on any surface.Surface: it orders their items, and runs
// their passes.
package render

import (
	"slices"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A Painter draws one world. Things draw in the order group, effect, item, entity, birth, so the
// entities of an effect share their draw commands.
type Painter struct {
	Path    mesh.Path
	Library Library

	// effects has every effect that the world plays, and those that it lately did.
	effects     map[*sim.Effect]*effect
	effectsKept int
	sweptAt     int64
	// cold lists the effects whose shaders the next Draw is to warm.
	cold []*effect

	builder   mesh.Builder
	view      sim.View
	placing   mesh.Placing
	buffers   []*buffers
	leftovers []leftover
}

// A Frame is one call of Draw.
type Frame struct {
	World   *sim.World
	Surface surface.Surface
	Camera  geom.Camera
	// Groups lists the draw groups to draw, or is nil for all.
	Groups []int
	View   int
}

func (f *Frame) shows(group int) bool { return f.Groups == nil || slices.Contains(f.Groups, group) }

// Commands and Vertices count what has been sent since the world last advanced.
func (p *Painter) Commands() int { return p.builder.Commands }

func (p *Painter) Vertices() int { return p.builder.Vertices }

// Draw draws the world's items, and the passes that their effects ask for.
func (p *Painter) Draw(f *Frame) {
	if f.Surface.Bounds().Empty() {
		return
	}
	p.warm(f)
	p.builder.Use(f.Surface)
	lingering := p.lingering(f)
	for _, list := range f.World.DrawLists {
		for ; len(lingering) > 0 && lingering[0].group <= list.Group; lingering = lingering[1:] {
			p.drawWithPasses(f, lingering[0].effect, &sim.DrawList{Group: lingering[0].group})
		}
		if !f.shows(list.Group) {
			continue
		}
		if fx := p.effects[list.Effect]; fx.Passes != (asset.Passes{}) {
			p.drawWithPasses(f, fx, list)
		} else {
			p.drawList(f, fx, list, allBlends, false)
		}
	}
	for _, left := range lingering {
		p.drawWithPasses(f, left.effect, &sim.DrawList{Group: left.group})
	}
	p.builder.Finish()
	p.view = sim.View{}
	p.freeIdleBuffers(f.World.Ticks())
}

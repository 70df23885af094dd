// Package render draws a world of effects on any surface.Surface: it orders their items, and runs
// their passes.
//
// A frame is a list of jobs, each the entities of one effect at one depth (plan.go). A job with no
// passes draws its items straight on the destination (items.go). For one with passes, the painter
// finds the tiles that it covers (tiles.go), and works on those in pooled buffers (pool.go).
package render

import (
	"image"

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
	// depths lists the depths of all their items.
	depths []int
	// cold lists the effects whose shaders the next Draw is to warm.
	cold []*effect

	pool                      pool
	histories, spareHistories []*history

	// The rest is scratch memory for one call of Draw.
	world   *sim.World
	viewKey viewKey
	jobs    []job
	members []sim.ID
	// A pixel pass holds light passes, and those hold passes of layers, so each has its own tiles.
	pixelTiles, lightTiles, layerTiles tiling
	glowPacker, historyPacker          packer
	builder                            mesh.Builder
	output                             output
	ruler                              ruler
	view                               sim.View
	placing                            mesh.Placing
}

// A Frame is one call of Draw.
type Frame struct {
	World   *sim.World
	Surface surface.Surface
	Camera  geom.Camera
	// Groups lists the draw groups to draw, or is nil for all.
	Groups []int
	// Entity, unless it is the zero ID, is the only one to draw.
	Entity sim.ID
	View   int
	// Overlay says that the surface is to be laid over the scene later.
	Overlay bool
}

// A canvas is a place to draw on: the frame's surface, or a tile of a buffer.
type canvas struct {
	surface surface.Surface
	camera  geom.Camera
	// bounds is the part of the surface that can show.
	bounds image.Rectangle
	// clipped says that the surface has pixels outside bounds, which triangles would reach.
	clipped bool
	// overlay says that the scene is not there, so light must leave the alpha alone.
	overlay bool
	// flat says that the canvas will become solid cells, where nothing can multiply the scene.
	flat bool
}

// Commands and Vertices count what has been sent since the world last advanced.
func (p *Painter) Commands() int { return p.builder.Commands }

func (p *Painter) Vertices() int { return p.builder.Vertices }

// Draw draws the world's items, and the passes that their effects ask for.
func (p *Painter) Draw(f *Frame) {
	c := canvas{surface: f.Surface, camera: f.Camera, bounds: f.Surface.Bounds(), overlay: f.Overlay}
	if c.bounds.Empty() {
		return
	}
	p.world, p.viewKey = f.World, viewKey{c.bounds, f.View, isSoftware(f.Surface)}
	p.pool.begin(f.Surface, f.World.Ticks())
	p.placing.Middle = f.Camera.Under(vecOf(c.bounds.Min.Add(c.bounds.Max)).Times(0.5))
	p.warm(&c)
	for jobs := p.plan(f); len(jobs) > 0; {
		if jobs[0].fx.Passes.Pixel != nil {
			p.drawAsPixels(&c, jobs[:1])
			jobs = jobs[1:]
		} else {
			jobs = jobs[p.drawRun(&c, jobs):]
		}
	}
	p.finish()
}

// finish sends what is left, and lets go of all that the call was given.
func (p *Painter) finish() {
	p.builder.Finish()
	clear(p.jobs)
	p.pixelTiles.reset()
	p.lightTiles.reset()
	p.layerTiles.reset()
	p.output, p.view, p.placing, p.pool.like = output{}, sim.View{}, mesh.Placing{}, nil
}

// Advanced is called after each advance of the world. It starts the counts again, and lets go of
// what has long been idle.
func (p *Painter) Advanced(w *sim.World) {
	p.builder.Commands, p.builder.Vertices = 0, 0
	now := w.Ticks()
	p.dropHistories(func(h *history) bool { return h.faded(now) })
	if now-p.sweptAt >= sim.TicksPerSecond {
		p.sweptAt = now
		p.sweep(w, func(fx *effect) bool { return now-fx.playedAt > idleTicks })
		p.pool.freeIdle(now)
	}
}

func isSoftware(s surface.Surface) bool { return !s.Runs(surface.ProgramCurves) }

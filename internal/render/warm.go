package render

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// warm uses each shader of the new effects once. A driver compiles a shader at its first use, which
// would otherwise stall the frame in which a delayed layer first shows.
func (p *Painter) warm(f *Frame) {
	like := f.Surface
	if len(p.cold) == 0 || !like.Runs(surface.ProgramCurves) {
		return
	}
	source, pixel := like.NewBuffer(image.Pt(1, 1)), like.NewBuffer(image.Pt(1, 1))
	commands, vertices := p.Commands(), p.Vertices()
	p.builder.Use(pixel)
	for _, fx := range p.cold {
		for _, m := range p.materials(fx, source, p.target(f)) {
			p.builder.Rect(m, geom.Box{Max: geom.Vec{X: 1, Y: 1}}, unchanged, opaque, [4]float32{})
		}
	}
	p.builder.Use(nil)
	p.builder.Commands, p.builder.Vertices = commands, vertices
	source.Free()
	pixel.Free()
	p.cold = nil
}

// materials lists all that an effect may draw with. source stands in for the passes' buffers.
func (p *Painter) materials(fx *effect, source surface.Surface, target mesh.Target) (all []surface.Material) {
	// Half the zoom covers a camera that pulls back, which brings more layers onto the Kage path.
	farther := target
	farther.Zoom /= 2
	for _, item := range p.itemsOf(fx, false) {
		all = append(all, item.Geometry.Material(), item.Geometry.Choose(target).Geometry.Material(), item.Geometry.Choose(farther).Geometry.Material())
	}
	pass := func(wanted bool, programs ...surface.Program) {
		for _, program := range programs {
			if wanted {
				all = append(all, surface.Material{Program: program, Source: source, Nearest: true})
			}
		}
	}
	render := &fx.Passes
	pass(render.Bloom != nil, surface.ProgramBright, surface.ProgramBlur, surface.ProgramFade)
	pass(render.Afterimage != nil, surface.ProgramFade, surface.ProgramSprite)
	pass(render.Glitch > 0, surface.ProgramSplit)
	return all
}

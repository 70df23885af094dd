package render

import (
	"image"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// mostCold bounds the list in a world that is never drawn on a graphics card.
const mostCold = 256

// Warm has the next Draw use each of an effect's shaders once. A driver compiles a shader at its
// first use, which would otherwise stall the frame in which a delayed layer first shows.
func (p *Painter) Warm(fx *Effect) {
	if !fx.warm.Load() && !slices.Contains(p.cold, fx) {
		p.cold = slices.Delete(p.cold, 0, max(0, len(p.cold)+1-mostCold))
		p.cold = append(p.cold, fx)
	}
}

func (p *Painter) warm(like surface.Surface, zoom float32) {
	if len(p.cold) == 0 || !like.Runs(surface.ProgramCurves) {
		return
	}
	source, pixel := like.NewBuffer(image.Pt(1, 1)), like.NewBuffer(image.Pt(1, 1))
	commands, vertices := p.Commands(), p.Vertices()
	p.builder.Use(pixel)
	for _, fx := range p.cold {
		for _, m := range p.materials(fx, source, zoom) {
			p.builder.Rect(m, geom.Box{Max: geom.Vec{X: 1, Y: 1}}, unchanged, opaque, [4]float32{})
		}
		fx.warm.Store(true)
	}
	p.builder.Use(nil)
	p.builder.Commands, p.builder.Vertices = commands, vertices
	source.Free()
	pixel.Free()
	p.cold = nil
}

// materials lists all that an effect may draw with. source stands in for the passes' buffers.
func (p *Painter) materials(fx *Effect, source surface.Surface, zoom float32) (all []surface.Material) {
	for index := range fx.layers {
		skin := p.Library.skin(fx, index)
		all = append(all, skin.Material())
		// Half the zoom covers a camera that pulls back, which brings more layers onto the Kage path.
		if path, _ := p.Path.choose(skin, zoom/2); path == PathKage {
			all = append(all, skin.Curves.Material())
		}
	}
	pass := func(wanted bool, programs ...surface.Program) {
		for _, program := range programs {
			if wanted {
				all = append(all, surface.Material{Program: program, Source: source, Nearest: true})
			}
		}
	}
	render := &fx.Description.Render
	pass(render.Bloom != nil, surface.ProgramBright, surface.ProgramBlur, surface.ProgramFade)
	pass(render.Afterimage != nil, surface.ProgramFade, surface.ProgramSprite)
	pass(render.GlitchIntensity > 0, surface.ProgramSplit)
	return all
}

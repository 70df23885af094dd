package render

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
)

// warm uses each shader of the new effects once. A driver compiles a shader at its first use, which
// would otherwise stall the frame in which a delayed layer first shows.
func (p *Painter) warm(c *canvas) {
	if len(p.cold) == 0 || p.viewKey.software {
		return
	}
	pixel := image.Rect(0, 0, 1, 1)
	source, target := c.surface.NewBuffer(pixel.Size()), c.surface.NewBuffer(pixel.Size())
	commands, vertices := p.Commands(), p.Vertices()
	for _, fx := range p.cold {
		for _, m := range append(p.itemMaterials(fx, c.camera.Zoom()), passMaterials(fx, source)...) {
			p.paint(target, pixel, &stroke{material: m, toSource: shift(image.Point{})})
		}
	}
	p.builder.Flush()
	p.builder.Commands, p.builder.Vertices = commands, vertices
	source.Free()
	target.Free()
	p.cold = nil
}

func (p *Painter) itemMaterials(fx *effect, zoom float32) (all []surface.Material) {
	for _, item := range p.itemsOf(fx, false) {
		all = append(all, item.Geometry.Material())
		// Half the zoom covers a camera that pulls back, which brings more layers onto the Kage path.
		for _, zoom := range []float32{zoom, zoom / 2} {
			all = append(all, choiceFor(fx.Effect, &item, mesh.Target{Path: p.Path, Zoom: zoom}).Geometry.Material())
		}
	}
	return all
}

// passMaterials lists what an effect's passes draw with. source stands in for their buffers. Every
// image that a shader reads must be given, or WebGL drops the draw.
func passMaterials(fx *effect, source surface.Surface) (all []surface.Material) {
	add := func(table *texture.Atlas, programs ...surface.Program) {
		for _, program := range append(programs, surface.ProgramClear) {
			all = append(all, surface.Material{Program: program, Source: source, Second: source, Atlas: table})
		}
	}
	passes := &fx.Passes
	if needsLight(passes) {
		add(nil, surface.ProgramFade)
	}
	if passes.Bloom != nil {
		add(nil, surface.ProgramBright, surface.ProgramBlur, surface.ProgramNearest)
	}
	if passes.Glitch > 0 {
		add(nil, surface.ProgramSplit)
	}
	if passes.Pixel != nil {
		add(passes.Pixel.Colors, surface.ProgramQuantise, surface.ProgramNearest)
	}
	for _, layer := range passes.Layers {
		if layer.Merge != nil {
			add(layer.Merge.Colors, surface.ProgramMerge, surface.ProgramOutline)
		} else if layer.Distort != 0 {
			add(nil, surface.ProgramCopy, surface.ProgramDistort)
		}
	}
	return all
}

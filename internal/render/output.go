package render

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// An output is the surface as the builder sees it, with a clip and a blend of the painter's choice.
type output struct {
	route
	material surface.Material
}

type route struct {
	surface.Surface
	// clip is empty for none.
	clip image.Rectangle
	// blend replaces the material's, unless it is ownBlend.
	blend surface.Blend
	// snaps puts vertices on the coarsest grid that a graphics card keeps, so that all find the same cells.
	snaps bool
}

const ownBlend surface.Blend = 0xff

func (o *output) Triangles(m *surface.Material, vertices []surface.Vertex, indices []uint32) {
	if o.snaps {
		mesh.SnapToSubpixels(vertices)
	}
	if o.blend != ownBlend {
		o.material = *m
		o.material.Blend, m = o.blend, &o.material
	}
	if o.clip.Empty() {
		o.Surface.Triangles(m, vertices, indices)
	} else {
		o.Surface.TrianglesIn(o.clip, m, vertices, indices)
	}
}

// use sends what follows along a route. Staying on one does not end a draw command.
func (p *Painter) use(r route) {
	if p.output.route == r {
		return
	}
	if p.output.Surface == r.Surface && p.output.blend == r.blend {
		// Ebitengine keeps triangles that differ only in their clip in one command.
		p.builder.Flush()
	} else {
		p.builder.Use(&p.output)
	}
	p.output.route = r
}

// A stroke is one rectangle of a pass: each of its pixels is worked out from a tile of a buffer.
type stroke struct {
	material surface.Material
	// toSource takes the pixels to the buffer, of which only the rectangle from is read.
	toSource geom.Affine
	from     image.Rectangle
	// custom is as the material's program describes.
	custom [4]float32
}

func (p *Painter) paint(dst surface.Surface, rect image.Rectangle, s *stroke) {
	if rect.Empty() {
		return
	}
	p.use(route{Surface: dst, blend: ownBlend})
	from := [4]float32{float32(s.from.Min.X), float32(s.from.Min.Y), float32(s.from.Max.X), float32(s.from.Max.Y)}
	p.builder.Rect(s.material, boxOf(rect), s.toSource, from, s.custom)
}

// clearTiles wipes the places of tiles in a buffer.
func (p *Painter) clearTiles(b *buffer, tiles []tile) {
	wipe := stroke{material: surface.Material{Program: surface.ProgramClear, Blend: surface.BlendCopy}}
	for i := range tiles {
		p.paint(b.Surface, tiles[i].place(), &wipe)
	}
}

// reading returns a stroke that reads a tile's place in a buffer, for pixels of the tile's canvas.
func reading(b *buffer, t *tile, program surface.Program, blend surface.Blend) stroke {
	return stroke{material: surface.Material{Program: program, Blend: blend, Source: b.Surface}, toSource: shift(t.offset), from: t.place()}
}

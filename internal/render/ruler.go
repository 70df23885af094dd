package render

import (
	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// mostKept is the most vertices that a ruler keeps.
const mostKept = 1 << 16

// A ruler is a surface that finds the box around its triangles. It can also keep them, since what
// is measured for a light is then drawn twice: in the light, and on the canvas.
type ruler struct {
	surface.Surface
	box geom.Box
	// keeping says that all triangles since start have been kept.
	keeping bool

	// camera is the one under which they were made.
	camera   geom.Camera
	kept     map[drawing]span
	calls    []call
	vertices []surface.Vertex
	indices  []uint32
}

// A drawing is one item of one entity.
type drawing struct {
	item   *asset.Item
	entity sim.ID
}

type span struct{ first, end int }

type call struct {
	material          surface.Material
	vertices, indices span
}

func (r *ruler) Triangles(m *surface.Material, vertices []surface.Vertex, indices []uint32) {
	box := r.box
	for i := range vertices {
		box.Include(geom.Vec{X: vertices[i].X, Y: vertices[i].Y})
	}
	r.box = box
	r.keeping = r.keeping && mesh.CanReplay(m) && len(r.vertices)+len(vertices) <= mostKept
	if r.keeping {
		c := call{*m, span{len(r.vertices), len(r.vertices) + len(vertices)}, span{len(r.indices), len(r.indices) + len(indices)}}
		r.calls, r.vertices, r.indices = append(r.calls, c), append(r.vertices, vertices...), append(r.indices, indices...)
	}
}

// measure returns the box around a geometry's triangles, as p.view and p.placing have it.
func (p *Painter) measure(d drawing, geometry mesh.Geometry, keep bool) geom.Box {
	r, first := &p.ruler, len(p.ruler.calls)
	r.box, r.keeping = geom.EmptyBox, keep
	geometry.Draw(&p.builder, &p.view, &p.placing)
	p.builder.Flush()
	if r.keeping {
		if r.kept == nil {
			r.kept = map[drawing]span{}
		}
		r.kept[d], r.camera = span{first, len(r.calls)}, p.placing.Camera
	}
	return r.box
}

func (r *ruler) callsFor(fx *effect, d drawing) (calls span, ok bool) {
	if needsLight(&fx.Passes) {
		calls, ok = r.kept[d]
	}
	return calls, ok
}

// replay draws what the ruler has kept, on the canvas that was measured or on a tile of it.
func (p *Painter) replay(c *canvas, calls span) {
	r := &p.ruler
	by := geom.Vec{X: float32(c.camera.X - r.camera.X), Y: float32(c.camera.Y - r.camera.Y)}
	for i := calls.first; i < calls.end; i++ {
		k := &r.calls[i]
		p.builder.Replay(&k.material, r.vertices[k.vertices.first:k.vertices.end], r.indices[k.indices.first:k.indices.end], by, c.overlay)
	}
}

func (r *ruler) forget() {
	if len(r.calls) > 0 || len(r.kept) > 0 {
		clear(r.kept)
		clear(r.calls)
		r.calls, r.vertices, r.indices = r.calls[:0], r.vertices[:0], r.indices[:0]
	}
}

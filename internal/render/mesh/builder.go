package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// bufferVertices is large enough to make the cost of a draw call small, and small enough for the
// vertices to be in a fast cache still when Ebitengine copies them.
const bufferVertices = 3072

// layout says how vertices make triangles.
type layout uint8

const (
	triangles layout = iota
	quads
	// strips have their indices written out, since ribbons differ in length.
	strips
)

var triangleIndices, quadIndices = func() (triangles, quads []uint32) {
	for i := range uint32(bufferVertices) {
		triangles = append(triangles, i)
		if i%4 == 0 {
			quads = append(quads, i, i+1, i+2, i+1, i+3, i+2)
		}
	}
	return triangles, quads
}()

// A Builder gathers triangles, from any number of entities, and hands them to a surface.
type Builder struct {
	// Commands counts the runs of triangles with one material, and Vertices what was sent.
	Commands, Vertices int

	surface  surface.Surface
	material surface.Material
	layout   layout
	// sent says that triangles with this surface and material were the last to be sent.
	sent bool
	used int
	// These are allocated apart, which aligns them for vector code. vertices has room for its leftovers.
	vertices *[bufferVertices + 4*kernel.Width]surface.Vertex
	shapes   *kernel.Shapes
	indices  []uint32
	batch    sim.Batch
	field    fieldScratch
	// These are room for the strips. corners has a beam's, and those of one of its forks.
	strips  stripWriter
	ribbon  ribbonLine
	band    band
	corners [2][]geom.Vec
	// user has the inputs of the user's shader that was last begun, and uniforms is room for the next.
	user     surface.UserProgram
	uniforms []float32
}

// A Placing says how one entity's layer gets to the surface.
type Placing struct {
	// ToSurface starts from the space of the particles, or of the ribbons.
	ToSurface geom.Affine
	// Camera takes the whole world to the surface, of which Visible is the part that can show.
	Camera  geom.Camera
	Visible geom.Box
	// Middle is the point of the world in the middle of the game's view, about which far things are smaller.
	Middle geom.Point
	// Tint is the entity's, straight.
	Tint [4]float32
	// Time is the entity's, in seconds.
	Time float32
	// Light makes the blends that only add light write no alpha.
	Light bool
}

// Use sends what follows to a surface.
func (b *Builder) Use(dst surface.Surface) {
	b.Flush()
	if b.vertices == nil {
		b.vertices, b.shapes = new([bufferVertices + 4*kernel.Width]surface.Vertex), new(kernel.Shapes)
	}
	b.surface, b.sent = dst, false
}

// Finish sends what is left, and lets go of all that the builder was given.
func (b *Builder) Finish() {
	b.Use(nil)
	b.material, b.user.Shader, b.user.Noise = surface.Material{}, nil, nil
	b.strips.builder, b.strips.skin = nil, nil
	b.batch.Release()
}

// begin starts on triangles of one kind.
func (b *Builder) begin(m *surface.Material, l layout, light bool) {
	if light {
		asLight := *m
		asLight.Blend = m.Blend.AsLight()
		m = &asLight
	}
	if *m != b.material {
		b.Flush()
		b.material, b.sent = *m, false
	} else if l != b.layout {
		b.Flush()
	}
	b.layout = l
}

// reserve returns room for n more vertices, all of which the caller must write.
func (b *Builder) reserve(n int) []surface.Vertex {
	if b.used+n > bufferVertices {
		b.Flush()
	}
	b.used += n
	return b.vertices[b.used-n : b.used]
}

// Flush sends the triangles gathered so far.
func (b *Builder) Flush() {
	if b.used == 0 {
		return
	}
	indices := b.indices
	switch b.layout {
	case triangles:
		indices = triangleIndices[:b.used]
	case quads:
		indices = quadIndices[:b.used/4*6]
	}
	b.surface.Triangles(&b.material, b.vertices[:b.used], indices)
	if !b.sent {
		b.Commands++
	}
	b.Vertices += b.used
	b.used, b.indices, b.sent = 0, b.indices[:0], true
}

// Rect draws a box of the surface, sampling the material's source through a map.
func (b *Builder) Rect(m surface.Material, box geom.Box, toSource geom.Affine, color, custom [4]float32) {
	b.begin(&m, quads, false)
	out := b.reserve(4)
	for i, at := range [4]geom.Vec{box.Min, {X: box.Max.X, Y: box.Min.Y}, {X: box.Min.X, Y: box.Max.Y}, box.Max} {
		from := toSource.Apply(at)
		out[i] = surface.Vertex{X: at.X, Y: at.Y, U: from.X, V: from.Y, Color: color, Custom: custom}
	}
}

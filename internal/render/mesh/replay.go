package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// CanReplay reports whether a material still means the same after the builder has gone on to others.
func CanReplay(m *surface.Material) bool { return m.Field == nil && m.User == nil }

// Replay draws again, moved, what a builder once sent to a surface in one call.
func (b *Builder) Replay(m *surface.Material, vertices []surface.Vertex, indices []uint32, by geom.Vec, light bool) {
	b.begin(m, strips, light)
	out := b.reserve(len(vertices))
	copy(out, vertices)
	if by != (geom.Vec{}) {
		for i := range out {
			out[i].X, out[i].Y = out[i].X+by.X, out[i].Y+by.Y
		}
	}
	first := len(b.indices)
	b.indices = append(b.indices, indices...)
	if base := uint32(b.used - len(out)); base > 0 {
		added := b.indices[first:]
		for i := range added {
			added[i] += base
		}
	}
}

package render

import (
	"image"
	"math"
	"os"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

func TestMain(m *testing.M) { effecttest.Main(m) }

// A sink is a surface that draws nothing, so that what is measured is ours alone.
type sink struct {
	bounds image.Rectangle
	watch  func(m *surface.Material, vertices []surface.Vertex, indices []uint32)
	memory *memory
}

// memory counts the bytes of a sink's buffers, as Ebitengine would allocate them.
type memory struct{ bytes, peak int }

func (s *sink) Bounds() image.Rectangle   { return s.bounds }
func (s *sink) Free()                     { s.memory.bytes -= bytesOf(s.bounds.Size()) }
func (s *sink) Runs(surface.Program) bool { return true }

func (s *sink) NewBuffer(size image.Point) surface.Surface {
	s.memory.bytes += bytesOf(size)
	s.memory.peak = max(s.memory.peak, s.memory.bytes)
	watch := func(m *surface.Material, vertices []surface.Vertex, indices []uint32) {
		s.Triangles(m, vertices, indices)
	}
	return &sink{image.Rectangle{Max: size}, watch, s.memory}
}

func (s *sink) TrianglesIn(clip image.Rectangle, m *surface.Material, vertices []surface.Vertex, indices []uint32) {
	if !clip.In(s.bounds) {
		panic("the clip leaves the surface")
	}
	s.Triangles(m, vertices, indices)
}

func (s *sink) Triangles(m *surface.Material, vertices []surface.Vertex, indices []uint32) {
	if s.watch != nil {
		s.watch(m, vertices, indices)
	}
}

// A rig is a world and its painter, drawing on a sink.
type rig struct {
	*sim.World
	Painter
	sink  sink
	frame Frame
}

func newRig(path mesh.Path) *rig {
	r := &rig{World: sim.NewWorld(1), sink: sink{bounds: image.Rect(-640, -360, 640, 360), memory: new(memory)}}
	r.Path, r.frame = path, Frame{World: r.World, Surface: &r.sink, Camera: geom.Camera{A: 1, D: 1}}
	return r
}

func (r *rig) spawn(fx *asset.Effect, at geom.Point) sim.Entity {
	r.Add(r.World, fx)
	return r.Spawn(fx.Sim, at)
}

func (r *rig) spawnID(fx *asset.Effect, at geom.Point) sim.ID {
	e := r.spawn(fx, at)
	return e.ID()
}

func (r *rig) play(frames int) {
	for range frames {
		r.Advance(1.0 / 60)
		r.Advanced(r.World)
		r.Draw(&r.frame)
	}
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func compile(t failer, text string) *asset.Effect {
	t.Helper()
	fx, err := asset.Compile(asset.Files{Name: "test.yaml"}, []byte(text))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return fx
}

func standardLoad(t failer, name string) *asset.Effect {
	text, err := os.ReadFile("../tools/bench/loads/" + name + ".yaml")
	if err != nil {
		t.Fatalf("%v", err)
	}
	return compile(t, string(text))
}

func finite(v surface.Vertex) bool {
	sum := float64(v.X) + float64(v.Y) + float64(v.U) + float64(v.V)
	for i := range v.Color {
		sum += float64(v.Color[i]) + float64(v.Custom[i])
	}
	return !math.IsNaN(sum) && !math.IsInf(sum, 0)
}

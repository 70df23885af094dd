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
}

func (s *sink) Bounds() image.Rectangle   { return s.bounds }
func (s *sink) Clear()                    {}
func (s *sink) Free()                     {}
func (s *sink) Runs(surface.Program) bool { return true }

func (s *sink) NewBuffer(size image.Point) surface.Surface {
	return &sink{image.Rectangle{Max: size}, s.watch}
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
	r := &rig{World: sim.NewWorld(1), sink: sink{bounds: image.Rect(-640, -360, 640, 360)}}
	r.Path, r.frame = path, Frame{World: r.World, Surface: &r.sink, Camera: geom.Camera{A: 1, D: 1}}
	return r
}

func (r *rig) spawn(fx *asset.Effect, at geom.Point) sim.Entity {
	r.Add(r.World, fx)
	return r.Spawn(fx.Sim, at)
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

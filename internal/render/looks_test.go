package render

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// everyLook has five items.
const everyLook = `
params: [{ name: heat, value: 0 }]
drive: { erode: { by: heat }, hue: { by: heat }, size: { by: heat, start: 1, end: 2 } }
layers:
  - spawn: { rate: 20 }
    animation: { duration: 0.2 }
    beam: { to: { x: 200, y: 0 }, jag: { forks: 3 }, wave: {}, taper: { start: 1, end: 0 } }
  - spawn: { rate: 20 }
    image: { sprite: band }
    animation: { duration: 0.2 }
    arc: { width: 30, end: 3, taper: { start: 0, end: 1 } }
    material: { warp: 3, ramp: { start: red, end: white } }
  - spawn: { rate: 20 }
    animation: { duration: 0.2 }
    material: { scroll: { x: 1 } }
  - spawn: { rate: 20 }
    animation: { duration: 0.2, spin: 9, position: { type: polar, angle: 1, speed: 200 } }
    material: { edge: {} }
    trail: { enabled: true, mode: particle, blade: true, inherit_color: true, material: { tile_length: 9 } }`

func TestLooksShareCommandsAndAllocateNothing(t *testing.T) {
	r, fx := newRig(mesh.PathAuto), compile(t, everyLook)
	for i := range 30 {
		e := r.spawn(fx, geom.Point{X: float64(i)})
		e.SetParam(0, float64(i)/30)
		e.SetRotation(float64(i))
	}
	r.play(100)
	if n := testing.AllocsPerRun(30, func() { r.play(1) }); n != 0 || r.Commands() != 5 {
		t.Errorf("%v allocations and %d commands a frame, want 0 and 5", n, r.Commands())
	}
}

type heatShader struct{}

func (heatShader) Uniforms() []surface.Uniform { return []surface.Uniform{{Name: "Heat", Size: 1}} }

func (heatShader) Reads(int) bool { return false }

func TestOnlyAUniformThatDiffersPartsEntities(t *testing.T) {
	files := asset.Files{FS: fstest.MapFS{"my.kage": {}}, Name: "fx.yaml", CompileShader: func([]byte) (surface.UserShader, error) { return heatShader{}, nil }}
	fx, err := asset.Compile(files, []byte("params: [{ name: heat, value: 0 }, { name: other, value: 0 }]\nspawn: { rate: 9 }\narc: {}\nrender: { particle_shader: my.kage }"))
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(mesh.PathAuto)
	for i, heat := range []float64{0.5, 0.5, 0.5, 1, 1} {
		e := r.spawn(fx, geom.Point{})
		e.SetParam(0, heat)
		e.SetParam(1, float64(i)/9)
	}
	r.play(100)
	if n := testing.AllocsPerRun(10, func() { r.play(1) }); n != 0 || r.Commands() != 2 {
		t.Errorf("%v allocations and %d commands a frame, want 0 and 2", n, r.Commands())
	}
}

func TestAHugeBeamHasBoundedCorners(t *testing.T) {
	r := newRig(mesh.PathAuto)
	e := r.spawn(compile(t, "spawn: { bursts: [{ count: 1 }] }\nbeam: { jag: { length: 2, forks: 16 }, wave: { length: 4 } }"), geom.Point{})
	e.SetTarget(geom.Point{X: 1e7})
	r.play(2)
	if n := r.Vertices(); n < 1000 || n > 20_000 {
		t.Errorf("%d vertices", n)
	}
}

// BenchmarkStrips times frames without Ebitengine, for profiling.
func BenchmarkStrips(b *testing.B) {
	const ribbons = `
spawn: { rate: 20 }
animation: { duration: 1, position: { type: orbit, radius: [40, 120], angle: [0, 6], angular_speed: 4 } }
trail: { enabled: true, mode: particle, max_point_age: 0.5, max_points: 40, min_point_distance: 3, color: { start: white, end: red }%s }`
	for _, load := range []struct {
		name  string
		fx    *asset.Effect
		scale float32
	}{
		{"ribbons", compile(b, fmt.Sprintf(ribbons, "")), 1},
		{"small ribbons", compile(b, fmt.Sprintf(ribbons, "")), 0.3},
		{"small streaks", compile(b, fmt.Sprintf(ribbons, ", image: { sprite: streak }")), 0.3},
		{"bolts", standardLoad(b, "bolt"), 1},
	} {
		b.Run(load.name, func(b *testing.B) {
			r := newRig(mesh.PathAuto)
			for range 50 {
				e := r.spawn(load.fx, geom.Point{})
				e.SetScale(geom.Vec{X: load.scale, Y: load.scale})
			}
			r.play(120)
			for b.Loop() {
				r.play(1)
			}
			b.ReportMetric(float64(r.Vertices()), "vertices")
			b.ReportMetric(float64(r.TrailPoints()), "points")
		})
	}
}

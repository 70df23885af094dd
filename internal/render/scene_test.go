package render

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
)

// BenchmarkScene times the scene of docs/performance.md without Ebitengine, for profiling.
func BenchmarkScene(b *testing.B) {
	r, random := newRig(mesh.PathAuto), rand.New(rand.NewPCG(1, 1))
	presets := os.DirFS("../dev/released/testdata/37d095d/effects")
	names, _ := fs.Glob(presets, "*.yaml")
	for _, name := range names {
		if name == "every-random-number.yaml" { // a test's file, and no preset
			continue
		}
		text, _ := fs.ReadFile(presets, name)
		fx, err := asset.Compile(asset.Files{FS: presets, Name: name}, text)
		if err != nil {
			b.Fatal(err)
		}
		for range 2 {
			e := r.spawn(fx, geom.Point{X: 1152 * (random.Float64() - 0.5), Y: 648 * (random.Float64() - 0.5)})
			e.SetScale(geom.Vec{X: 0.3, Y: 0.3})
			e.Controls().Keep = true
		}
	}
	frame := func() {
		for _, id := range r.Finished {
			e, _ := r.Entity(id)
			e.Restart()
		}
		r.play(1)
	}
	for range 300 {
		frame()
	}
	for b.Loop() {
		frame()
	}
	b.ReportMetric(float64(r.Particles()), "particles")
}

package bench

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/runtime"
)

var bothPaths = []runtime.Path{runtime.PathVertex, runtime.PathKage}

func TestDrivenEntitiesShareTheirDrawCall(t *testing.T) {
	displaytest.Need(t)
	for _, path := range bothPaths {
		r := MeasureGames(0, Spread(50, path, true), Spread(50, path, false))
		if more := float64(r[0].Particles)/float64(r[1].Particles) - 1; math.Abs(more) > 0.02 || r[0].DrawCalls != 1 || r[1].DrawCalls != 1 {
			t.Errorf("%v path: driven %+v, undriven %+v", path, r[0], r[1])
		}
	}
}

func TestDrivenEntitiesAllocateNothing(t *testing.T) {
	game, dst := Spread(50, runtime.PathAuto, true).Play(600), image.NewRGBA(image.Rect(0, 0, Width, Height))
	frame := func() {
		game.update()
		game.World.Rasterize(dst, nil)
	}
	if n := testing.AllocsPerRun(20, frame); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

// BenchmarkDriven reports Update + Draw of 1,000 driven entities over that of undriven ones.
func BenchmarkDriven(b *testing.B) {
	displaytest.Need(b)
	for _, path := range bothPaths {
		b.Run(path.String(), func(b *testing.B) {
			for b.Loop() {
				r := MeasureGames(5*time.Second, Spread(1000, path, true), Spread(1000, path, false))
				b.ReportMetric(float64(r[0].Cost.CPU), "ns/op")
				b.ReportMetric(float64(r[0].Cost.CPU)/float64(r[1].Cost.CPU), "times")
				b.ReportMetric(DrivenTarget, "target")
			}
		})
	}
}

package bench

import (
	"testing"
	"time"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/runtime"
)

func TestMain(m *testing.M) { displaytest.Main(m) }

func TestMeasureCountsWhatIsPlaying(t *testing.T) {
	displaytest.Need(t)
	hit := Standard("hit", "[0.3, 0.5]", "0.5")
	r := Measure(0, Load{Effect: hit, Path: runtime.PathKage, EachTick: 2})[0]
	if want := 2 * 30 * 24; r.Particles != want || r.DrawCalls != 1 {
		t.Errorf("got %d particles in %d draw calls, want %d in 1", r.Particles, r.DrawCalls, want)
	}
	if r.Cost.Frame < r.Cost.CPU || r.Cost.CPU < r.Update {
		t.Errorf("a part took longer than its whole: %+v", r)
	}
}

// BenchmarkTargets reports each load's Update + Draw over the floor.
func BenchmarkTargets(b *testing.B) {
	displaytest.Need(b)
	for _, target := range Targets() {
		b.Run(target.Name, func(b *testing.B) {
			var r Result
			for b.Loop() {
				r = Measure(5*time.Second, target.Load)[0]
			}
			b.ReportMetric(float64(r.Cost.CPU), "ns/op")
			b.ReportMetric(r.Ratio(), "floors")
			b.ReportMetric(target.Most, "target")
		})
	}
}

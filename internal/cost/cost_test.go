package cost_test

import (
	"math"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/cost"
	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

func TestMain(m *testing.M) { effecttest.Main(m) }

func TestParticlesAreThoseThatCanBeAlive(t *testing.T) {
	for text, want := range map[string]float64{
		"spawn: {bursts: [{count: [5, 30]}]}":                                               30,
		"spawn: {bursts: [{count: 10, cycles: 100, every: 0.4}]}":                           30,
		"spawn: {rate: 100}\nanimation: {duration: [1, 3]}":                                 301,
		"spawn: {rate: 100, duration: 0.5}":                                                 51,
		"spawn: {rate: 100}\ndrive: {emission: 2, lifetime: 3}":                             602,
		"spawn: {rate: 1}\nanimation: {loop: true}":                                         10000,
		"spawn: {rate: 1, max_particles: 500}":                                              500,
		"layers: [{name: a, spawn: {bursts: [{}]}}, {spawn: {from: {layer: a, count: 9}}}]": 10,
		"enabled: false\nspawn: {rate: 100}":                                                0,
	} {
		d, problems := particle.Parse("", []byte(text), nil)
		if d == nil {
			t.Fatal(problems)
		}
		if got := cost.Of(d, nil).Particles; got != want {
			t.Errorf("%s\nhas %v particles, want %v", text, got, want)
		}
	}
}

// The estimate is of no use as a limit if an effect can outgrow it.
func TestNoEffectHasMoreParticlesThanItsEstimate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := effecttest.Description(t)
		for i := range d.Layers {
			d.Layers[i].Spawn.MaxParticles = 10000 // the default, which leaves the count to the schedule
			d.Layers[i].Trail.Enabled = false
		}
		estimate := cost.Of(d, nil)
		if sum := estimate.Frame() + estimate.Prewarm + estimate.Particles; math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("the cost is %+v", estimate)
		}
		if estimate.Frame() > 20_000 {
			return
		}
		text := particle.Marshal(d)
		fx, err := runtime.Parse(nil, "fx.yaml", text)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		world := runtime.NewWorld(nil)
		world.Spawn(fx, 0, 0)
		for range 240 {
			world.Update()
			// An easing may overshoot, and a range round up.
			if got := float64(world.Particles()); got > 1.5*estimate.Particles+float64(4*len(d.Layers)) {
				t.Fatalf("%v particles, estimated at %v:\n%s", got, estimate.Particles, text)
			}
		}
	})
}

func TestNoNestHasMoreCopiesOrParticlesThanItsEstimate(t *testing.T) {
	effecttest.EachFolder(t, func(t *testing.T, folder fstest.MapFS) {
		fx, err := asset.Compile(asset.Files{FS: folder, Name: effecttest.Outer}, folder[effecttest.Outer].Data)
		if err != nil {
			t.Fatal(err)
		}
		world := sim.NewWorld(1)
		world.Spawn(fx.Sim, geom.Point{})
		for range 90 {
			world.Advance(1.0 / 60)
			if float64(world.Entities()-1) > fx.Cost.Copies || float64(world.Particles()) > fx.Cost.Particles {
				t.Fatalf("%d entities and %d particles, estimated at %+v", world.Entities(), world.Particles(), fx.Cost)
			}
		}
	})
}

// BenchmarkStep reports the time of one estimated step in prewarms of several kinds. The weights are right when the
// figures are alike.
func BenchmarkStep(b *testing.B) {
	const stream = "spawn: {rate: 20000, max_particles: 20000, prewarm: 5}\n"
	for _, c := range []struct{ name, text string }{
		{"births", "spawn: {rate: 1e7, max_particles: 20000, prewarm: 2}\nanimation: {duration: 0}"},
		{"children", "layers:\n- {name: a, spawn: {rate: 1e7, prewarm: 1}, animation: {duration: 0}}\n- {spawn: {from: {layer: a}}, animation: {duration: 0}}"},
		{"shedding", "layers:\n- {name: a, spawn: {rate: 1e4, prewarm: 5}}\n- spawn: {from: {layer: a, event: life, count: 0.1}}"},
		{"waiting", stream + "animation: {duration: [0.5, 1]}"},
		{"forces", stream + "physics: {drag: 1, gravity: {y: 100}, collision: {floor: 10, bounce: 0.5}}"},
		{"flow", stream + "animation: {position: {flow: {strength: 100, octaves: 3}}}"},
		{"ribbons", stream + "animation: {position: {type: orbit, radius: 100, angular_speed: 9}}\ntrail: {enabled: true, mode: particle}"},
	} {
		b.Run(c.name, func(b *testing.B) {
			fx, err := runtime.Parse(nil, "fx.yaml", []byte(c.text))
			if err != nil {
				b.Fatal(err)
			}
			best := time.Duration(math.MaxInt64)
			for b.Loop() {
				world, start := runtime.NewWorld(nil), time.Now()
				world.Spawn(fx, 0, 0)
				world.Update()
				best = min(best, time.Since(start))
			}
			b.ReportMetric(float64(best)/cost.Of(fx.Description(), nil).Prewarm, "ns/step")
		})
	}
}

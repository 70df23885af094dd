package render

import (
	"runtime"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
)

// A load plays one frame of an effect.
type load struct {
	name, file string
	path       mesh.Path
	eachTick   int
}

var loads = []load{
	{"steady-vertex", "steady", mesh.PathVertex, 0}, {"steady-kage", "steady", mesh.PathKage, 0},
	{"flow", "flow", mesh.PathAuto, 0}, {"hit", "hit", mesh.PathAuto, 40}, {"bounce", "bounce", mesh.PathAuto, 0},
}

// start returns a function that plays one frame of the load, once it is warm.
func (l load) start(t failer) (*rig, func()) {
	r, fx := newRig(l.path), standardLoad(t, l.file)
	if l.eachTick == 0 {
		r.spawn(fx, geom.Point{})
	}
	frame := func() {
		for range l.eachTick {
			r.spawn(fx, geom.Point{})
		}
		r.play(1)
	}
	for range 100 {
		frame()
	}
	return r, frame
}

func TestAWarmFrameAllocatesNothing(t *testing.T) {
	for _, l := range loads {
		r, frame := l.start(t)
		if n := testing.AllocsPerRun(20, frame); n != 0 {
			t.Errorf("%s: %v allocations a frame", l.name, n)
		}
		if each := r.Bytes() / r.Particles(); l.file == "steady" && (each > 64 || r.Particles() < 100_000) {
			t.Errorf("%s: %d particles of %d bytes", l.name, r.Particles(), each)
		}
	}
}

func TestEveryFeatureAllocatesNothingOnceWarm(t *testing.T) {
	r := newRig(mesh.PathAuto)
	fx := compile(t, `
render: { bloom: {}, afterimage: { decay: 0.8 }, glitch_intensity: 0.5 }
layers:
  - name: a
    image: { sprite: streak, align: velocity, stretch: 0.1 }
    emitter: { space: world }
    spawn: { rate: 60, duration: 0.2, notify: [death] }
    animation: { duration: 0.3, position: { type: polar, angle: 1, speed: 300, flow: { strength: 9 } } }
    physics: { gravity: { y: 99 }, collision: { floor: 30 } }
    trail: { enabled: true, mode: particle }
  - { spawn: { from: { layer: a, event: life, count: 60 } }, animation: { duration: 0.1 }, render: { particle_shader: blur } }`)
	frame := func() {
		e := r.spawn(fx, geom.Point{})
		e.SetRotation(1)
		e.SetGroup(2)
		r.play(1)
	}
	for range 400 {
		frame()
	}
	if n := testing.AllocsPerRun(100, frame); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestMemoryIsGivenBackAfterAPeak(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	r, hit := newRig(mesh.PathAuto), standardLoad(t, "hit")
	fx := compile(t, `
spawn: { bursts: [{ count: 200000 }], rate: 10, max_particles: 200000 }
animation: { duration: 0.1, position: { type: polar, angle: 0, speed: 600 } }
physics: { drag: 1 }
trail: { enabled: true, mode: particle, max_point_age: 0.1 }`)
	before := heap()
	r.spawn(fx, geom.Point{X: 1e5})
	for range 10_000 {
		r.spawn(hit, geom.Point{})
	}
	r.play(3)
	peak := heap() - before
	r.play(16 * 60)
	if left := heap() - before; left > peak/50 || r.Particles() == 0 {
		t.Errorf("%d of the peak's %d bytes are still held by %d particles", left, peak, r.Particles())
	}
}

func TestEntitiesOutsideTheViewBuildNoVertices(t *testing.T) {
	r := newRig(mesh.PathAuto)
	r.spawn(standardLoad(t, "hit"), geom.Point{X: 1000})
	r.play(10)
	if r.Vertices() != 0 {
		t.Errorf("%d vertices for an entity out of view", r.Vertices())
	}
	r.frame.Camera.X = -1000
	r.play(1)
	if r.Vertices() != 3*24 {
		t.Errorf("%d vertices for 24 particles in view", r.Vertices())
	}
}

// BenchmarkOurShare times frames without Ebitengine, for profiling.
func BenchmarkOurShare(b *testing.B) {
	for _, l := range loads {
		b.Run(l.name, func(b *testing.B) {
			r, frame := l.start(b)
			b.ReportAllocs()
			for b.Loop() {
				frame()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*r.Particles()), "ns/particle")
		})
	}
}

package render

import (
	"image"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

const ember = "\nimage: { sprite: dot, size: 20 }\nblend: additive\nspawn: { rate: 30 }\nanimation: { duration: 0.2 }"

var eachPass = []string{
	"render: { bloom: {} }", "render: { afterimage: { decay: 0.8 } }", "render: { glitch_intensity: 1 }",
	"render: { pixel: { size: 4, outline: black }, bloom: {} }", "merge: { outline: { width: 3 } }", "distort: 10",
}

// passPixels returns how many pixels the passes of a frame work on.
func passPixels(r *rig) (pixels float32) {
	r.sink.watch = func(m *surface.Material, vertices []surface.Vertex, _ []uint32) {
		for ; m.Program.IsPass() && len(vertices) > 0; vertices = vertices[4:] {
			pixels += (vertices[3].X - vertices[0].X) * (vertices[3].Y - vertices[0].Y)
		}
	}
	r.play(1)
	return pixels
}

func TestPassesWorkOnlyWhereTheEntitiesAre(t *testing.T) {
	for _, pass := range eachPass {
		r, fx := newRig(mesh.PathAuto), compile(t, pass+ember)
		r.spawn(fx, geom.Point{X: -600, Y: -300})
		r.spawn(fx, geom.Point{X: 600, Y: 300})
		r.play(10)
		if pixels := passPixels(r); pixels == 0 || pixels > 40_000 {
			t.Errorf("%s works on %v pixels for two sprites of 400", pass, pixels)
		}
		r.frame.Camera.X = 5000
		r.play(1)
		if r.Commands() != 0 {
			t.Errorf("%s takes %d draw commands out of view", pass, r.Commands())
		}
	}
}

func TestPassesAllocateNothingOnceWarm(t *testing.T) {
	for _, pass := range eachPass {
		r, fx, frames := newRig(mesh.PathAuto), compile(t, pass+ember), 0
		ids := []sim.ID{r.spawnID(fx, geom.Point{X: -640}), r.spawnID(fx, geom.Point{X: 100})}
		frame := func() {
			frames++
			for i, id := range ids {
				e, _ := r.Entity(id)
				e.SetGroup(frames%7 + i)
			}
			r.play(1)
		}
		for range 100 {
			frame()
		}
		if n := testing.AllocsPerRun(100, frame); n != 0 {
			t.Errorf("%s: %v allocations a frame", pass, n)
		}
	}
}

func TestAnAfterimageThatChangesGroupKeepsItsBuffers(t *testing.T) {
	r := newRig(mesh.PathAuto)
	e := r.spawn(compile(t, "render: { afterimage: { decay: 0.95 } }"+ember), geom.Point{})
	for frame := range 600 {
		e.SetGroup(frame)
		r.play(1)
	}
	if want := 2 * 4 * smallestSide * smallestSide; r.sink.memory.bytes != want {
		t.Errorf("its buffers take %d bytes, want %d", r.sink.memory.bytes, want)
	}
}

func TestBuffersStayWithinTheirLimitAndAreGivenBack(t *testing.T) {
	r := newRig(mesh.PathAuto)
	fx := compile(t, `
render: { afterimage: { decay: 0.95 }, bloom: {}, glitch_intensity: 1 }
layers:
  - { image: { sprite: dot, size: 3000 }, spawn: { rate: 2 }, merge: { outline: { width: 2 } } }
  - { image: { sprite: dot, size: 900 }, spawn: { rate: 2 }, distort: 20, depth: 1 }`)
	var ids []sim.ID
	for i := range 100 {
		ids = append(ids, r.spawnID(fx, geom.Point{X: float64(10 * i)}))
	}
	for frame := range 60 {
		for i, id := range ids {
			e, _ := r.Entity(id)
			e.SetGroup(frame*37 + i*i%61)
		}
		// The window is being resized too.
		r.sink.bounds = image.Rect(0, 0, 1920-frame/2, 1080)
		r.play(1)
	}
	if peak := r.sink.memory.peak; peak > 128<<20 || peak < 64<<20 {
		t.Errorf("the buffers took %d MiB at most; the limit is 128, and the test should come near it", peak>>20)
	}
	r.World.Clear()
	r.play(15 * 60)
	if r.sink.memory.bytes != 0 || len(r.effects) != 0 {
		t.Errorf("%d bytes and %d effects are still held", r.sink.memory.bytes, len(r.effects))
	}
}

func TestSortedEntitiesShareTheWorkOfTheirBloom(t *testing.T) {
	r, fx := newRig(mesh.PathAuto), compile(t, "render: { bloom: {} }"+ember)
	for i := range 30 {
		e := r.spawn(fx, geom.Point{X: float64(20*i - 300), Y: float64(i)})
		e.SetGroup(i)
	}
	r.play(10)
	// Each is drawn and has its halo added. Wiping, the light and three steps of blur are shared.
	if want := 2*30 + 5; r.Commands() != want {
		t.Errorf("%d draw commands, want %d", r.Commands(), want)
	}
}

func TestAGroupIsPlannedWithoutVisitingTheOthers(t *testing.T) {
	r, fx := newRig(mesh.PathAuto), compile(t, ember)
	for group := range 100 {
		e := r.spawn(fx, geom.Point{})
		e.SetGroup(group)
	}
	r.play(2)
	// Visiting any other list would now panic.
	for _, list := range r.DrawLists {
		if list.Group != 50 {
			list.Effect = nil
		}
	}
	r.frame.Groups = []int{50, 50}
	before := r.Vertices()
	r.Draw(&r.frame)
	if got := r.Vertices() - before; got != before/100 {
		t.Errorf("one group of 100 has %d of %d vertices", got, before)
	}
}

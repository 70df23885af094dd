package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"pgregory.net/rapid"
)

// randomNest returns an effect that uses one that uses a random one.
func randomNest(t *rapid.T) *asset.Effect {
	using := func(file string) []byte {
		pick := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, label) }
		spawn := pick("spawn", "", "delay: 0.1", "rate: 9", "per_distance: 0.1", "start_on: go, stop_on: release", "start_on: stop", "duration: 0.2",
			"from: { layer: seed, inherit_scale: true, inherit_rotation: true, inherit_velocity: 1 }", "from: { layer: seed, event: life, count: 9 }")
		rest := pick("rest", "", "scale: 0.3", "depth: -2", "emitter: { at: between, aim: true }", "emitter: { at: target, space: world }",
			"drive: { x: { by: time, over: [0, 1], start: 0, end: 90 }, size: 2, speed: 3 }")
		return fmt.Appendf(nil, `layers:
  - { use: %s, spawn: { max_particles: 2, %s }, %s }
  - { name: seed, spawn: { rate: 9, prewarm: 0.3 }, animation: { duration: 0.2, position: { end_x: 50 } } }`, file, spawn, rest)
	}
	files := fstest.MapFS{"inner.yaml": {Data: effecttest.Effect(t)}, "middle.yaml": {Data: using("inner.yaml")}}
	text := using("middle.yaml")
	t.Logf("%s\n%s\n%s", text, files["middle.yaml"].Data, files["inner.yaml"].Data)
	fx, err := asset.Compile(asset.Files{FS: files, Name: "outer.yaml"}, text)
	if err != nil && strings.Contains(err.Error(), "limit") {
		t.Skip("the nest is too large")
	}
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

func TestNestsKeepTheirBooksAndDrawSoundly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(mesh.PathVertex)
		r.sink.watch = func(_ *surface.Material, vertices []surface.Vertex, _ []uint32) {
			if i := slices.IndexFunc(vertices, func(v surface.Vertex) bool { return !finite(v) }); i >= 0 {
				t.Fatalf("vertex %+v", vertices[i])
			}
		}
		e := r.spawn(randomNest(t), geom.Point{})
		e.Controls().Keep = true
		// Copies move the components of all entities as they start.
		fresh := func() *sim.Entity {
			e, _ = r.Entity(e.ID())
			return &e
		}
		for step := range 6 {
			meddle(t, r, fresh())
			if step == 3 {
				old, fx := r.effects[fresh().Effect()].Effect, randomNest(t)
				r.World.Replace(old.Sim, fx.Sim)
				r.Painter.Replace(r.World, old, fx)
			}
			r.Advance(rapid.Float64Range(0, 0.25).Draw(t, "seconds"))
			r.Draw(&r.frame)
			if got, want := liveMembers(r.World), 1+len(fresh().AppendCopies(nil)); got != want || r.Particles() != e.Particles() {
				t.Fatalf("%d entities are drawn of %d, and the world counts %d particles of %d", got, want, r.Particles(), e.Particles())
			}
		}
		fresh().Kill()
		if r.Particles() != 0 || r.Entities() != 0 || liveMembers(r.World) != 0 {
			t.Fatalf("%d particles and %d entities are left", r.Particles(), liveMembers(r.World))
		}
	})
}

func liveMembers(w *sim.World) (n int) {
	for _, list := range w.DrawLists {
		for _, id := range list.Members {
			if w.Alive(id) {
				n++
			}
		}
	}
	return n
}

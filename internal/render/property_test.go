package render

import (
	"image"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"pgregory.net/rapid"
)

// meddle does to an entity something that a game might.
func meddle(t *rapid.T, r *rig, e *sim.Entity) {
	number := func() float64 {
		return rapid.SampledFrom([]float64{0, 1e-9, 0.5, 1, -1, 3, 40, -300, 9000}).Draw(t, "number")
	}
	point := func() geom.Point { return geom.Point{X: number(), Y: number()} }
	actions := []func(){
		func() {}, e.Stop, e.Fire, e.Restart,
		func() { e.MoveTo(point()) }, func() { e.Teleport(point()) }, func() { e.SetTarget(point()) },
		func() { e.SetRotation(number()) }, func() { e.SetFlip(true, false) }, func() { e.Emit(0, 9) }, func() { e.Seek(0.2) },
		func() { e.SetScale(geom.Vec{X: float32(number()), Y: float32(number())}) },
		func() { e.SetGroup(int(number())) },
		func() { r.World.Replace(e.Effect(), compile(t, string(effecttest.Effect(t))).Sim) },
		func() {
			shape := sim.ColliderShape(rapid.IntRange(0, 2).Draw(t, "shape"))
			r.Colliders = append(r.Colliders, sim.Collider{Shape: shape, A: point(), B: point()})
		},
	}
	actions[rapid.IntRange(0, len(actions)-1).Draw(t, "action")]()
}

// playAtRandom plays a random effect, and checks it after each step.
func playAtRandom(t *rapid.T, check func(r *rig, e *sim.Entity)) {
	r := newRig(Path(rapid.IntRange(0, 2).Draw(t, "path")))
	text := effecttest.Effect(t)
	t.Logf("%s", text)
	e := r.Spawn(compile(t, string(text)).Sim, geom.Point{})
	e.Controls().Keep = true
	for range 8 {
		meddle(t, r, &e)
		r.Advance(rapid.Float64Range(0, 0.4).Draw(t, "seconds"))
		check(r, &e)
	}
}

func TestNoVertexIsEverNaN(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playAtRandom(t, func(r *rig, e *sim.Entity) {
			r.sink.watch = func(_ *surface.Material, vertices []surface.Vertex, indices []uint32) {
				if i := slices.IndexFunc(vertices, func(v surface.Vertex) bool { return !finite(v) }); i >= 0 {
					t.Fatalf("vertex %+v", vertices[i])
				}
				if len(indices) > 0 && int(slices.Max(indices)) >= len(vertices) {
					t.Fatalf("an index is past the %d vertices", len(vertices))
				}
			}
			r.Draw(&r.frame)
			if box, _ := r.Bounds(e); box != box.Grown(0) {
				t.Fatalf("bounds %+v", box)
			}
			checkCounts(t, r, e)
		})
	})
}

func checkCounts(t *rapid.T, r *rig, e *sim.Entity) {
	var view sim.View
	for i, layer := range e.Effect().Owner.(*Effect).Description.Layers {
		if e.View(i, &view); view.Len() > layer.Spawn.MaxParticles {
			t.Fatalf("layer %d has %d particles, over its cap of %d", i, view.Len(), layer.Spawn.MaxParticles)
		}
	}
	if r.Particles() != e.Particles() {
		t.Fatalf("the world counts %d particles and its one entity %d", r.Particles(), e.Particles())
	}
}

// What is culled must have had nothing to show, so the cheap bounds must hold the exact ones.
func TestCullingHidesNothingThatShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playAtRandom(t, func(r *rig, e *sim.Entity) {
			fx, v := e.Effect().Owner.(*Effect), &r.view
			for i := range fx.layers {
				layer := &fx.layers[i]
				if e.View(i, v); v.Len() > 0 {
					mustHold(t, v.Extent(layer.skin.Radius).Through(v.ToWorld), r.builder.SpriteBounds(v, layer.skin))
				}
				if v.Ribbons() > 0 {
					mustHold(t, v.TrailExtent().Through(v.TrailToWorld()), r.builder.RibbonBounds(v))
				}
			}
		})
	})
}

func mustHold(t *rapid.T, cheap, exact geom.Box) {
	rounding := 1 + 1e-5*(exact.Min.Len()+exact.Max.Len())
	if cheap = cheap.Grown(rounding); !exact.Empty() && cheap.Union(exact) != cheap {
		t.Fatalf("the bounds %v do not hold %v", cheap, exact)
	}
}

func TestCullingAllowsForTheMomentBetweenTicks(t *testing.T) {
	r := newRig(PathAuto)
	r.Spawn(compile(t, `
spawn: { bursts: [{ count: 1 }] }
animation: { position: { type: polar, angle: 0, speed: 12000 } }
physics: { gravity: { x: -720000 } }`).Sim, geom.Point{})
	// The particle is 100 px out at its second tick and home at its third.
	r.sink.bounds = image.Rect(85, -5, 95, 5)
	r.Advance(2.1 / 60)
	if r.Draw(&r.frame); r.Vertices() == 0 {
		t.Error("a particle in view was culled")
	}
}

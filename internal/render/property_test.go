package render

import (
	"image"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/collider"
	"github.com/chirashi-fx/chirashi/particle"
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
		func() {
			text := string(effecttest.Effect(t))
			t.Logf("replaced by:\n%s", text)
			old, fx := r.effects[e.Effect()].Effect, compile(t, text)
			r.World.Replace(old.Sim, fx.Sim)
			r.Painter.Replace(r.World, old, fx)
		},
		func() {
			c := collider.New(collider.Shape(rapid.IntRange(1, 3).Draw(t, "shape")), point(), point())
			r.Colliders.Place(1, func(int) collider.Collider { return c })
		},
		func() { e.SetSize(float32(max(sim.SmallestSize, min(number(), sim.LargestSize)))) },
		func() { e.SetVelocity(point().From(geom.Point{})) },
		func() { e.Trigger(rapid.SampledFrom(effecttest.Triggers).Draw(t, "trigger")) },
		func() {
			for i, p := range e.Effect().Params {
				if p.Color == nil {
					e.SetParam(i, number())
				}
			}
		},
		func() { r.SetWind(point().From(geom.Point{})) },
		func() {
			f := sim.Force{At: point(), Radius: 300, Outward: float32(number()), Clockwise: float32(number())}
			r.SetForces(1, func(int) (sim.Force, bool) { return f, true })
		},
		func() {
			e.EmitWith(0, sim.Birth{Offset: point(), Velocity: point().From(geom.Point{}), Scale: float32(number()), Alpha: 1, Frame: 3})
		},
	}
	actions[rapid.IntRange(0, len(actions)-1).Draw(t, "action")]()
}

// playAtRandom plays a random effect, and checks it after each step.
func playAtRandom(t *rapid.T, check func(r *rig, e *sim.Entity)) {
	r := newRig(mesh.Path(rapid.IntRange(0, 2).Draw(t, "path")))
	text := effecttest.Effect(t)
	t.Logf("%s", text)
	e := r.spawn(compile(t, string(text)), geom.Point{})
	e.Controls().Keep = true
	for range 8 {
		meddle(t, r, &e)
		before := layerCounts(&e)
		r.Advance(rapid.Float64Range(0, 0.4).Draw(t, "seconds"))
		checkCounts(t, r, &e, before)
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
		})
	})
}

func layerCounts(e *sim.Entity) (counts []int) {
	var view sim.View
	for i := range e.Effect().Layers {
		e.View(i, &view)
		counts = append(counts, view.Len())
	}
	return counts
}

// A layer may be over its cap after a Replace has lowered that, but must not grow there.
func checkCounts(t *rapid.T, r *rig, e *sim.Entity, before []int) {
	for i, n := range layerCounts(e) {
		if most := r.effects[e.Effect()].Description.Layers[i].Spawn.MaxParticles; n > max(most, before[i]) {
			t.Fatalf("layer %d has grown to %d particles, over its cap of %d", i, n, most)
		}
	}
	if r.Particles() != e.Particles() {
		t.Fatalf("the world counts %d particles and its one entity %d", r.Particles(), e.Particles())
	}
}

// What is culled must have had nothing to show, so the cheap bounds must hold the exact ones.
func TestCullingHidesNothingThatShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playAtRandom(t, func(r *rig, e *sim.Entity) { checkExtents(t, r, e) })
	})
}

func checkExtents(t failer, r *rig, e *sim.Entity) {
	fx, v := r.effects[e.Effect()], &r.view
	for _, item := range fx.Items {
		e.View(item.Layer, v)
		cheap, toWorld := item.Geometry.Extent(v)
		exact := item.Geometry.Bounds(&r.builder, v)
		if !exact.Empty() && (cheap.Empty() || !holds(cheap.Through(toWorld), exact)) {
			t.Fatalf("layer %d, %T: the extent %v through %v does not hold the bounds %v", item.Layer, item.Geometry, cheap, toWorld, exact)
		}
	}
}

func holds(cheap, exact geom.Box) bool {
	rounding := 1 + 1e-5*(exact.Min.Len()+exact.Max.Len())
	cheap = cheap.Grown(rounding)
	return cheap.Union(exact) == cheap
}

func TestCullingAllowsForTheMomentBetweenTicks(t *testing.T) {
	r := newRig(mesh.PathAuto)
	r.spawn(compile(t, `
spawn: { bursts: [{ count: 1 }] }
animation: { position: { type: polar, angle: 0, speed: 12000 } }
physics: { gravity: { x: -720000 } }`), geom.Point{})
	// The particle is 100 px out at its second tick and home at its third.
	r.sink.bounds = image.Rect(85, -5, 95, 5)
	r.Advance(2.1 / 60)
	r.Draw(&r.frame)
	if r.Vertices() == 0 {
		t.Error("a particle in view was culled")
	}
}

func TestCullingAllowsForAStretchedBeam(t *testing.T) {
	r := newRig(mesh.PathAuto)
	e := r.spawn(compile(t, `
image: { align: velocity, stretch: 2 }
beam: { to: { x: 100 }, width: 4 }
drive: { size: 0.01 }
spawn: { bursts: [{ count: 1 }] }
animation: { position: { type: polar, angle: 0, speed: 300 } }`), geom.Point{})
	r.play(2)
	geometry := r.effects[e.Effect()].Items[0].Geometry
	e.View(0, &r.view)
	cheap, _ := geometry.Extent(&r.view)
	if exact := geometry.Bounds(&r.builder, &r.view); cheap.Union(exact) != cheap || geom.Abs(exact.Max.X-exact.Min.X-700) > 2 {
		t.Errorf("the bounds are %v within %v; want them 100 + 2 × 300 px long", exact, cheap)
	}
}

func TestALayerThatIsSwitchedOffDrawsNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, _ := particle.Parse("test.yaml", effecttest.Effect(t), nil)
		for i := range d.Layers {
			d.Layers[i].Enabled = false
		}
		r := newRig(mesh.Path(rapid.IntRange(0, 2).Draw(t, "path")))
		e := r.spawn(compile(t, string(particle.Marshal(d))), geom.Point{})
		r.sink.watch = func(_ *surface.Material, vertices []surface.Vertex, _ []uint32) {
			// The first frame draws clear quads, to warm the shaders.
			if slices.ContainsFunc(vertices, func(v surface.Vertex) bool { return v.Color != [4]float32{} }) {
				t.Fatalf("it draws:\n%s", particle.Marshal(d))
			}
		}
		e.Emit(0, 9)
		e.Trigger(effecttest.Triggers[0])
		e.MoveTo(geom.Point{X: 40})
		r.Advance(0.2)
		r.Draw(&r.frame)
	})
}

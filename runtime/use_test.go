package runtime_test

import (
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

// usable are the effects that the tests' layers may use.
var usable = map[string]string{
	"dot.yaml":   "spawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 1, color: red }",
	"shot.yaml":  "spawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 4, position: { type: polar, angle: 0, speed: 10 } }\nphysics: { gravity: { y: 20 } }",
	"puff.yaml":  "spawn: { bursts: [{ count: 10 }] }\nanimation: { duration: 0.5, position: { type: polar, angle: [0, 360deg], speed: [9, 50] } }",
	"flame.yaml": "spawn: { rate: 60 }\nanimation: { duration: 0.5 }",
	"wake.yaml": `
emitter: { space: world }
spawn: { rate: 90, per_distance: 0.1, prewarm: 0.2 }
animation: { duration: 0.7, position: { type: polar, angle: [0, 1], speed: [9, 50] } }
physics: { inherit_velocity: 0.5, gravity: { y: 90 } }
trail: { enabled: true }`,
	"bang.yaml": `
cues: [{ name: shake, time: 0.1, value: 4 }]
layers:
  - { name: spark, spawn: { bursts: [{ count: 1 }], notify: [death] }, animation: { duration: 0.2 } }
  - { name: smoke, spawn: { bursts: [{ time: 0.3, count: 2 }] }, animation: { duration: 0.2 } }`,
	"charge.yaml": `
layers:
  - { spawn: { start_on: charge, stop_on: release, rate: 60 }, animation: { duration: 0.1 } }
  - { spawn: { start_on: release, bursts: [{ count: 7 }] }, animation: { duration: 0.5 } }
  - { spawn: { start_on: stop, bursts: [{ count: 3 }] }, animation: { duration: 0.5 } }`,
	"dial.yaml": `
params: [{ name: power, value: 0.25 }, { name: team, color: blue }]
spawn: { bursts: [{ count: 1 }] }
drive: { alpha: { by: power }, color: { by: team } }`,
	"homing.yaml":    "target: { x: 30 }\nspawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 1, position: { type: attractor } }",
	"held.yaml":      "render: { pixel: { size: 1, fps: 10 } }\nspawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 4, position: { type: polar, angle: 0, speed: 60 } }",
	"sub/pair.yaml":  "layers: [{ use: ../shot.yaml, emitter: { x: 5 }, scale: 2 }]",
	"sub/storm.yaml": "layers: [{ use: ../puff.yaml, spawn: { rate: 20, duration: 0.3 } }, { use: ../wake.yaml, spawn: { duration: 0.4 } }]",
}

// nest loads an effect that may use the usable ones. changes are pairs of a name and another text for it.
func nest(t testing.TB, text string, changes ...string) *runtime.Effect {
	t.Helper()
	texts, files := maps.Clone(usable), fstest.MapFS{}
	for i := 0; i < len(changes); i += 2 {
		texts[changes[i]] = changes[i+1]
	}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	fx, err := runtime.Parse(files, "test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

func playNest(t testing.TB, text string) stage {
	t.Helper()
	return stageOf(nest(t, text))
}

func sameParticles(t *testing.T, what string, got, want []runtime.Particle, tolerance float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s: got %d particles, want %d", what, len(got), len(want))
	}
	order := func(a, b runtime.Particle) int { return int(int64(a.ID) - int64(b.ID)) }
	got, want = slices.SortedFunc(slices.Values(got), order), slices.SortedFunc(slices.Values(want), order)
	for i, p := range want {
		q := got[i]
		if gap := math.Hypot(q.X-p.X, q.Y-p.Y) + math.Abs(q.Age-p.Age) + math.Abs(q.Scale-p.Scale) + math.Abs(q.A-p.A) + math.Abs(q.R-p.R); !(gap <= tolerance) {
			t.Fatalf("%s: got %+v, want %+v", what, q, p)
		}
	}
}

func TestAVariantOfEachPresetPlaysAsThePresetDoes(t *testing.T) {
	for _, name := range presets.Names() {
		fx, err := runtime.Load(presets.FS, name+".yaml")
		if err != nil {
			t.Fatal(err)
		}
		variant, err := runtime.Parse(presets.FS, "variant.yaml", []byte("layers: [{ use: "+name+".yaml }]"))
		if err != nil {
			t.Fatal(err)
		}
		original, copied := stageOf(fx), stageOf(variant)
		sameParticles(t, name, copied.after(19), original.after(19), 0)
		seconds, loops := fx.Duration()
		if s, l := variant.Duration(); math.Abs(s-seconds) > tick || l != loops {
			t.Errorf("%s lasts %v, %v, and its variant %v, %v", name, seconds, loops, s, l)
		}
	}
}

func TestACopyFollowsItsEntityAtAnyPace(t *testing.T) {
	for _, p := range paces {
		original, copied := stageOf(nest(t, usable["wake.yaml"])), playNest(t, "layers: [{ use: wake.yaml }]")
		var pictures [2]*image.RGBA
		for i, s := range []stage{original, copied} {
			s.SetVelocity(70, 0)
			s.SetSize(0.8)
			s.SetTint(red)
			p.run(s, 0.9, func(time float64) {
				s.MoveTo(70*time, 0)
				s.SetRotation(time)
				if time > 0.5 && time < 0.55 {
					s.Teleport(70*time, -40)
					s.SetFlip(true, false)
				}
			})
			s.Advance(0.004)
			pictures[i] = software.picture(s.World, black, nil)
		}
		sameParticles(t, fmt.Sprint(p), copied.after(0), original.after(0), 1e-3)
		if lit(pictures[0], black) == 0 || differing(pictures[0], pictures[1], 2) > 0 {
			t.Errorf("%v: the pictures differ", p)
		}
	}
}

func TestWhereACopyIs(t *testing.T) {
	for layer, want := range map[string][2]float64{
		"use: shot.yaml": {100, 10 + 10},
		"use: shot.yaml, emitter: { x: 7, y: 1 }":                              {99, 17 + 10},
		"use: shot.yaml, scale: 3":                                             {100, 30 + 30},
		"use: sub/pair.yaml, scale: 3":                                         {100, 15 + 60 + 60},
		"use: shot.yaml, emitter: { at: target }":                              {40, 10 + 10},
		"use: shot.yaml, emitter: { aim: true }":                               {90, 10},
		"use: shot.yaml, drive: { angle: 90deg, speed: 2 }":                    {80, 10},
		"use: shot.yaml, drive: { x: { by: time, over: [0, 4] }, gravity: 0 }": {100, 11},
	} {
		s := playNest(t, "layers: [{ "+layer+" }]")
		s.Teleport(100, 0)
		s.SetRotation(math.Pi / 2)
		s.SetTarget(40, 0)
		if p := s.only(t, 61); math.Hypot(p.X-want[0], p.Y-want[1]) > 0.01 {
			t.Errorf("%s: got (%v, %v), want %v", layer, p.X, p.Y, want)
		}
	}
}

func TestWhenCopiesStart(t *testing.T) {
	for spawn, want := range map[string][]float64{
		"":                                  {0},
		"delay: 0.25":                       {0.25},
		"bursts: [{ time: 0.1, count: 2 }]": {0.1, 0.1},
		"rate: 5":                           {0, 0.2, 0.4},
		"rate: 50, max_particles: 1":        {0},
		"duration: 0.3, is_loop: true":      {0, 0.3},
		"start_on: go":                      {0.2},
	} {
		s := playNest(t, "layers: [{ use: dot.yaml, spawn: { "+spawn+" } }]")
		s.SetQuality(0.1)
		s.after(12)
		s.Trigger("go")
		particles := s.after(19)
		if len(particles) != len(want) {
			t.Fatalf("%q: got %d copies, want %d", spawn, len(particles), len(want))
		}
		for i, p := range particles {
			near(t, spawn, 0.5-p.Age, want[i], 1e-6)
		}
	}
}

const missiles = `
layers:
  - name: missile
    emitter: { space: %s }
    spawn: { bursts: [{ count: 3 }] }
    animation: { duration: 0.5, scale: 2, color: red, position: { type: polar, even: true, angle: [0, 180deg], speed: 100 } }
  - { use: bang.yaml, spawn: { from: { layer: missile, inherit_scale: true, inherit_color: true } } }`

func TestEveryMissileEndsInAnExplosion(t *testing.T) {
	for _, space := range spaces {
		s := playNest(t, fmt.Sprintf(missiles, space))
		s.SetKeep(false)
		s.after(20)
		// What the missiles cause plays out in full.
		s.Stop()
		s.SetEmission(0)
		sparks := s.after(12)
		count(t, sparks, 3)
		s.Teleport(1000, 0)
		moved := map[string]float64{"local": 1000}[space]
		for i, p := range s.after(1) {
			at(t, p, moved+50-50*float64(i), 50*float64(i%2), 0.01)
			if p.Layer != 1 || p.Scale != 2 || p.G != 0 {
				t.Errorf("got %+v", p)
			}
		}
		var cues, deaths, most int
		for frame := 0; s.Alive(); frame++ {
			most = max(most, len(s.after(1)))
			for _, c := range s.World.Cues() {
				if c.Entity == s.Entity && c.Name == "shake" && c.Value == 4 && math.Abs(math.Hypot(c.X-moved, c.Y)-50) < 0.01 {
					cues++
				}
			}
			for _, e := range s.Events() {
				if e.Entity == s.Entity && e.Layer == "spark" && e.Kind == particle.EventDeath {
					deaths++
				}
			}
			if finished := s.World.Finished(); frame > 30 || len(finished) > 0 && !slices.Equal(finished, []runtime.Entity{s.Entity}) {
				t.Fatalf("frame %d: finished %v", frame, finished)
			}
		}
		if cues != 3 || deaths != 3 || most != 6 || s.Stats().Entities != 0 {
			t.Errorf("%s: %d cues, %d deaths, at most %d particles, %+v", space, cues, deaths, most, s.Stats())
		}
	}
}

func TestCopiesInWorldSpaceStayBehind(t *testing.T) {
	for _, layer := range []string{"spawn: { per_distance: 0.05 }", "spawn: { rate: 6 }, emitter: { space: world }"} {
		s := playNest(t, "layers: [{ use: dot.yaml, "+layer+" }]")
		marks := pace{60, 1}.run(s, 0.6, func(time float64) { s.MoveTo(120*(time-tick), 0) })
		count(t, marks, 4)
		for i, p := range marks {
			at(t, p, 20*float64(i), 0, 0.01)
		}
	}
}

func TestACopyHoldsItsFrames(t *testing.T) {
	s := playNest(t, "layers: [{ use: held.yaml }]")
	for frame := range 20 {
		at(t, s.only(t, 1), float64(frame/6*6), 0, 1e-3)
	}
}

func TestCopiesMeetMovingCollidersAsEntitiesDo(t *testing.T) {
	for _, p := range paces {
		var played [2][]runtime.Particle
		for i, text := range []string{drops, "use: drops.yaml"} {
			s := stageOf(nest(t, text, "drops.yaml", drops))
			played[i] = p.run(s, 1, func(time float64) { s.SetColliders(runtime.Circle(0, 300-120*time, 150)) })
		}
		sameParticles(t, fmt.Sprint(p), played[1], played[0], 0)
	}
}

const storms = `
layers:
  - { name: seed, spawn: { rate: 5 }, animation: { duration: 0.3, position: { type: polar, angle: [0, 6], speed: 90 } } }
  - { name: storm, use: sub/storm.yaml, spawn: { from: { layer: seed } }, drive: { x: { by: time, over: [0, 1], start: 0, end: 50, easing: InQuad } } }`

func TestANestIsTheSameHoweverTimeIsSliced(t *testing.T) {
	s := playNest(t, storms)
	want := s.after(90)
	for _, p := range paces {
		sameParticles(t, fmt.Sprint(p), p.run(playNest(t, storms), 1.5, func(float64) {}), want, 0)
	}
	s.after(33)
	s.Seek(1.5)
	sameParticles(t, "sought", s.after(0), want, 0)
	if len(want) < 100 || s.World.Particles() != len(want) {
		t.Errorf("%d particles, and the world counts %d", len(want), s.World.Particles())
	}
	s.SetSeed(99)
	s.Seek(1.5)
	if slices.Equal(s.after(0), want) {
		t.Error("the copies ignore the seed")
	}
}

func TestCopiesDifferAndLeaveOtherEntitiesTheirSeeds(t *testing.T) {
	s := playNest(t, "layers: [{ use: puff.yaml }, { use: puff.yaml, spawn: { bursts: [{ count: 2 }] } }]")
	places := map[float64]bool{}
	for _, p := range s.after(9) {
		places[p.X] = true
	}
	near(t, "distinct places", float64(len(places)), 30, 0)
	plain, fx := play(t, usable["dot.yaml"]), parse(t, usable["puff.yaml"])
	a, b := stage{s.World, s.Spawn(fx, 0, 0)}, stage{plain.World, plain.Spawn(fx, 0, 0)}
	sameParticles(t, "the next entity", a.after(5), b.after(5), 0)
}

func TestNestsAllocateNothingOnceWarm(t *testing.T) {
	s, dst := playNest(t, storms), image.NewRGBA(image.Rect(0, 0, 4, 4))
	frame := func() {
		s.Advance(tick)
		s.Rasterize(dst, nil)
	}
	for range 1500 {
		frame()
	}
	// AllocsPerRun rounds down, so one run has all the frames.
	if n := testing.AllocsPerRun(1, func() {
		for range 120 {
			frame()
		}
	}); n != 0 {
		t.Errorf("%v allocations in 120 frames", n)
	}
}

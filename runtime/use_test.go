package runtime_test

import (
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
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

func TestParametersPassDown(t *testing.T) {
	s := playNest(t, `
params: [{ name: power, value: 0.5, max: 9 }]
layers:
  - { use: dial.yaml }
  - { use: dial.yaml, with: { power: 0.75, team: red }, drive: { hue: 120deg } }`)
	check := func(power float64) {
		t.Helper()
		particles := s.after(0)
		count(t, particles, 2)
		near(t, "passed", particles[0].A, power, 1e-6)
		near(t, "the file's colour", particles[0].B-particles[0].R, 1, 1e-6)
		near(t, "set", particles[1].A, 0.75, 1e-6)
		near(t, "red turned to green", particles[1].G-particles[1].R, 1, 1e-5)
	}
	s.after(1)
	check(0.5)
	s.SetPaused(true)
	s.SetParam("power", 5)
	check(1)
}

func TestTriggersPassDown(t *testing.T) {
	fx := nest(t, "layers: [{ use: charge.yaml }, { use: dot.yaml, spawn: { start_on: stop } }]")
	if got := fx.Triggers(); !slices.Equal(got, []string{"stop", "charge", "release"}) {
		t.Errorf("triggers: %v", got)
	}
	s := stageOf(fx)
	count(t, s.after(30), 0)
	if !s.Entity.Finished() || !s.Trigger("charge") {
		t.Fatal("the entity is not waiting")
	}
	count(t, s.after(30), 6)
	s.Trigger("release")
	count(t, s.after(20), 7)
	count(t, s.after(60), 0)
	for range 10 {
		s.Stop()
		s.after(1)
	}
	count(t, s.after(0), 3+1)

	// A projectile may hit in the frame in which it is made.
	s = stageOf(fx)
	s.Stop()
	count(t, s.after(1), 3+1)
}

func TestLoopingCopiesEnd(t *testing.T) {
	for layers, end := range map[string]func(stage){
		"{ use: flame.yaml }":                                       stage.Stop,
		"{ use: flame.yaml, spawn: { stop_on: out } }":              func(s stage) { s.Trigger("out") },
		"{ use: flame.yaml, spawn: { duration: 0.5 } }":             func(stage) {},
		"{ use: flame.yaml, spawn: { rate: 9, max_particles: 9 } }": stage.Stop,
		"{ name: a, spawn: { rate: 9 }, animation: { duration: 0.2 } }, { use: flame.yaml, spawn: { from: { layer: a }, max_particles: 9 } }": stage.Stop,
	} {
		s := playNest(t, "layers: ["+layers+"]")
		s.after(30)
		end(s)
		if len(s.after(20)) == 0 || len(s.after(25)) > 0 || !s.Entity.Finished() {
			t.Errorf("%s did not play out and end", layers)
		}
		s.Fire()
		if len(s.after(20)) == 0 {
			t.Errorf("%s did not start again", layers)
		}
	}
	s := playNest(t, "layers: [{ use: flame.yaml, spawn: { start_on: light } }]")
	for range 5 {
		s.Trigger("light")
		s.after(40)
	}
	count(t, s.after(0), 30)
}

func TestEmissionQualityAndBudgetActOnceOnACopy(t *testing.T) {
	s := playNest(t, "layers: [{ use: puff.yaml, drive: { emission: 0.5 }, spawn: { bursts: [{ count: 2 }] } }]")
	s.SetEmission(0.8)
	s.SetQuality(0.5)
	count(t, s.after(1), 2*2)

	s = playNest(t, "layers: [{ use: bang.yaml }, { use: sub/pair.yaml, spawn: { essential: true, bursts: [{ count: 4 }] } }, { use: puff.yaml }]")
	s.SetBudget(1)
	count(t, s.after(1), 1+4)
	if s.Entity.Particles() != 5 || s.World.Particles() != 5 || s.Stats().Entities != 1 {
		t.Errorf("the entity counts %d particles, and the world %+v", s.Entity.Particles(), s.Stats())
	}
}

func TestACopyTakesTheTargetIfThereIsOne(t *testing.T) {
	at(t, playNest(t, "layers: [{ use: homing.yaml }]").only(t, 60), 30, 0, 1.1)
	s := playNest(t, "target: { y: 20 }\nlayers: [{ use: homing.yaml }]")
	at(t, s.only(t, 60), 0, 20, 1.1)
	s.SetTarget(-10, 0)
	at(t, s.only(t, 0), -10, 0, 1.1)
}

func TestACopyHoldsItsFrames(t *testing.T) {
	s := playNest(t, "layers: [{ use: held.yaml }]")
	for frame := range 20 {
		at(t, s.only(t, 1), float64(frame/6*6), 0, 1e-3)
	}
}

func TestEmitWithStartsACopy(t *testing.T) {
	s := playNest(t, "layers: [{ name: hit, use: shot.yaml, emitter: { space: world }, spawn: { start_on: never } }]")
	s.EmitWith("hit", runtime.Birth{X: 50, Scale: 2, Rotation: math.Pi, Color: red})
	p := s.only(t, 61)
	at(t, p, 30, 20, 0.01)
	near(t, "green", p.G, 0, 0)

	s = stageOf(nest(t, "use: number.yaml\nspawn: { start_on: never }", "number.yaml", "image: { text: '1', size: 20 }\nspawn: { bursts: [{ count: 1 }] }"))
	s.EmitWith("", runtime.Birth{Text: "88888"})
	s.after(1)
	if minX, _, maxX, _, _ := s.Bounds(); maxX-minX < 40 {
		t.Errorf("five digits are %v px wide", maxX-minX)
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

func TestAnEntityDrawnAloneHasItsCopies(t *testing.T) {
	displaytest.Need(t)
	fx := nest(t, "layers: [{ use: dot.yaml, scale: 3, depth: -1 }]")
	s := stageOf(fx)
	s.Spawn(fx, 40, 0)
	s.after(1)
	alone := renderer{"alone", func(_ *runtime.World, dst *image.RGBA, options *runtime.DrawOptions) {
		img := ebiten.NewImageWithOptions(dst.Rect, nil)
		defer img.Deallocate()
		img.WritePixels(dst.Pix)
		s.Entity.Draw(img, options)
		img.ReadPixels(dst.Pix)
	}}
	picture := alone.picture(s.World, black, nil)
	pixel(t, picture, 0, 0, red)
	pixel(t, picture, 40, 0, black)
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

func TestCopiesDieWithTheirEntity(t *testing.T) {
	for _, end := range []func(stage){stage.Kill, stage.Clear, stage.Restart} {
		s := playNest(t, storms)
		s.after(60)
		end(s)
		if stats := s.Stats(); stats.Particles+stats.TrailPoints > 0 || lit(software.picture(s.World, black, nil), black) > 0 {
			t.Errorf("left %+v", stats)
		}
	}
}

func TestReplaceReachesIntoCopies(t *testing.T) {
	old := nest(t, "layers: [{ name: a, use: sub/pair.yaml }, { name: b, use: dot.yaml }, { name: c, use: flame.yaml }]")
	s := stageOf(old)
	s.after(31)
	fx := nest(t, "layers: [{ name: c, use: puff.yaml }, { name: b, spawn: { start_on: never, rate: 1 } }, { name: a, use: sub/pair.yaml, emitter: { y: 9 }, depth: 2 }]",
		"shot.yaml", strings.Replace(usable["shot.yaml"], "duration: 4", "duration: 4, alpha: 0.5", 1))
	s.Replace(old, fx)
	p := s.only(t, 0)
	at(t, p, 5+10, 9+5, 0.01)
	if p.Layer != 2 || p.A != 0.5 || s.World.Particles() != 1 {
		t.Errorf("got %+v of %d", p, s.World.Particles())
	}
	count(t, s.after(1), 10+1)
	pixel(t, software.picture(s.World, black, &runtime.DrawOptions{Groups: []int{2}}), 0, 0, black)
	s.Replace(fx, parse(t, usable["dot.yaml"]))
	if s.World.Particles() != 0 {
		t.Errorf("%d particles outlived their layers", s.World.Particles())
	}
}

func TestCopiesAreDrawnByDepthAndShareCommands(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		fx := nest(t, `
layers:
  - { image: { sprite: square, size: 4 }, spawn: { bursts: [{ count: 1 }] }, animation: { color: blue } }
  - { use: dot.yaml, depth: -1, scale: 3 }
  - { use: dot.yaml, emitter: { x: 40 }, spawn: { bursts: [{ count: 5 }] } }`)
		s := stageOf(fx)
		s.SetGroup(5)
		s.after(1)
		picture := r.picture(s.World, black, nil)
		pixel(t, picture, 0, 0, blue)
		pixel(t, picture, 4, 0, red)
		pixel(t, picture, 40, 0, red)
		calls := s.Stats().DrawCalls
		pixel(t, r.picture(s.World, black, &runtime.DrawOptions{Groups: []int{4}}), 0, 0, red)
		minX, _, maxX, _, _ := s.Bounds()
		near(t, "left", minX, -12, 1)
		near(t, "right", maxX, 44, 1)

		s.SetLayerHidden(2, true)
		s.SetGroup(0)
		s.MoveTo(0, 50)
		picture = r.picture(s.World, black, &runtime.DrawOptions{Groups: []int{-1, 0}})
		pixel(t, picture, 4, 50, red)
		pixel(t, picture, 40, 50, black)
		for range 20 {
			s.Spawn(fx, 0, 0)
		}
		s.after(1)
		r.picture(s.World, black, nil)
		if got := s.Stats().DrawCalls; got != calls {
			t.Errorf("21 entities take %d draw calls, and one %d", got, calls)
		}
	})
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

package runtime_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

// busy uses every kind of state that the simulation keeps.
const busy = `
target: { x: 40, y: -30 }
layers:
  - name: seeds
    image: { sprite: streak, size: 12, align: velocity }
    emitter: { space: world, shape: { type: circle, radius: 10 } }
    spawn: { rate: 45, prewarm: 0.25 }
    animation:
      duration: [0.6, 1.1]
      position: { type: polar, angle: [-140deg, -40deg], speed: [60, 160], flow: { strength: 200 } }
    physics: { gravity: { y: 500 }, drag: [0.2, 1], attract: { strength: 90 }, collision: { floor: 30, bounce: 0.5 } }
    trail: { enabled: true, mode: particle }
  - name: dust
    spawn: { from: { layer: seeds, event: collision, count: [1, 4], inherit_velocity: 0.3 } }
    animation: { duration: 0.4, position: { type: orbit, radius: [2, 9], angular_speed: 5 } }
`

func TestSlicingTimeChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	slicers := map[string]func() float64{
		"30 Hz": func() float64 { return 1.0 / 30 }, "144 Hz": func() float64 { return 1.0 / 144 },
		"uneven": func() float64 { return random.Float64() * 0.07 },
	}
	run := func(slice func() float64) []runtime.Particle {
		s := play(t, busy)
		for second := range 3 {
			s.Teleport(float64(20*second), 0)
			for left := 1.0; left > 1e-9; {
				dt := min(slice(), left)
				s.Advance(dt)
				left -= dt
			}
		}
		return s.after(0)
	}
	want := run(func() float64 { return tick })
	for name, slice := range slicers {
		if got := run(slice); len(got) < 50 || !slices.Equal(got, want) {
			t.Errorf("%s gives %d particles that are not the %d of 60 Hz", name, len(got), len(want))
		}
	}
}

func TestDrawingInterpolates(t *testing.T) {
	for name, physics := range map[string]string{"closed form": "", "stepped": "physics: { gravity: { y: 1 } }"} {
		s := play(t, physics+`
spawn: { bursts: [{ count: 1 }] }
animation: { duration: 9, position: { type: polar, angle: 0, speed: 600 } }`)
		s.after(2)
		for step := range 12 {
			s.Advance(1.0 / 144)
			left, _, right, _, _ := s.Bounds()
			near(t, name, (left+right)/2, 10+600*float64(step+1)/144, 0.01)
		}
	}
}

func TestSeekingEqualsPlaying(t *testing.T) {
	played, sought := play(t, busy), play(t, busy)
	sought.MoveTo(300, 20)
	sought.after(200)
	for _, s := range []stage{played, sought} {
		s.Teleport(10, 5)
		s.SetRotation(0.3)
		s.SetTarget(-50, -50)
		s.SetColliders(runtime.Circle(20, -10, 8))
	}
	sought.Seek(1.5)
	if want := played.after(90); len(want) == 0 || !slices.Equal(sought.after(0), want) {
		t.Error("the particles differ")
	}
	if differing(software.picture(played.World, black, nil), software.picture(sought.World, black, nil), 0) > 0 {
		t.Error("the pictures differ")
	}
}

func TestSeedsRepeatAndEntitiesDiffer(t *testing.T) {
	fx := parse(t, busy)
	run := func(seed uint64) (first, second []runtime.Particle) {
		w := runtime.NewWorld(&runtime.Options{Seed: seed})
		a, b := w.Spawn(fx, 0, 0), w.Spawn(fx, 0, 0)
		w.Advance(1)
		return a.AppendParticles(nil), b.AppendParticles(nil)
	}
	first, second := run(5)
	again, secondAgain := run(5)
	unseeded, _ := run(0)
	other, _ := run(0)
	if !slices.Equal(first, again) || !slices.Equal(second, secondAgain) {
		t.Error("a seeded run does not repeat")
	}
	if slices.Equal(first, second) || slices.Equal(unseeded, other) {
		t.Error("unseeded entities or worlds are alike")
	}
}

func TestBirthsAreSpreadAlongTheWay(t *testing.T) {
	const still = "emitter: { space: world }\nspawn: { rate: 600 }\nanimation: { duration: 9 }"
	for _, hertz := range []float64{60, 30} {
		s := play(t, still)
		s.after(1)
		for step := range 90 {
			s.MoveTo(6000*float64(step+1)/hertz, 0)
			s.Advance(1 / hertz)
		}
		particles := s.after(0)
		count(t, particles, 1+int(90*600/hertz))
		for i, p := range particles {
			at(t, p, 10*float64(i), 0, 0.01)
		}
	}
	s := play(t, still)
	s.after(5)
	s.Teleport(1000, 0)
	for _, p := range s.after(5) {
		if p.X != 0 && p.X != 1000 {
			t.Fatalf("a teleport left a particle at %v", p.X)
		}
	}
}

func TestRatesAreExact(t *testing.T) {
	count(t, play(t, "spawn: { rate: 0.5 }\nanimation: { duration: 99 }").after(20*60), 10)

	for name, hold := range map[string]func(stage, bool){
		"paused":      stage.SetPaused,
		"no emission": func(s stage, held bool) { s.SetEmission(map[bool]float64{false: 1}[held]) },
	} {
		s := play(t, "spawn: { rate: 60, per_distance: 1 }\nanimation: { duration: 99 }")
		s.after(10)
		hold(s, true)
		s.MoveTo(500, 0)
		s.after(600)
		hold(s, false)
		if got := len(s.after(1)); got != 11 {
			t.Errorf("%s: got %d particles one tick after resuming, want 11", name, got)
		}
	}

	leaping := play(t, busy)
	leaping.Advance(30)
	if !slices.Equal(leaping.after(0), play(t, busy).after(1800)) {
		t.Error("one step of 30 s is not 1,800 ticks")
	}
}

func TestEmissionLeavesTheLivingAlone(t *testing.T) {
	const text = "spawn: { rate: 60 }\nanimation: { duration: 2, position: { type: polar, angle: [0, 6], speed: [9, 99] } }"
	changed, left := play(t, text), play(t, text)
	changed.after(30)
	changed.SetEmission(5)
	changed.SetQuality(0.5)
	if got, want := changed.after(30), left.after(60); len(got) != 30+75 || !slices.Equal(got[:30], want[:30]) {
		t.Errorf("got %d particles, or the old ones changed", len(got))
	}

	capped := play(t, "spawn: { particles_per_spawn: 50, max_particles: 20, is_loop: true }\nanimation: { duration: 0.5 }")
	near(t, "age at the cap", capped.after(30)[0].Age, 29*tick, 1e-9)
	count(t, capped.after(1), 0)
	count(t, capped.after(1), 20)
}

func TestFinishedIsReportedOnceAndLast(t *testing.T) {
	fx := parse(t, `
layers:
  - { name: parent, spawn: { bursts: [{ count: 1 }] }, animation: { duration: 0.5 } }
  - spawn: { from: { layer: parent, event: death } }
    animation: { duration: 0.5, position: { type: polar, angle: 0, speed: 300 } }
    trail: { enabled: true, mode: particle, max_point_age: 0.5 }`)
	for _, scale := range []float64{0.1, 1, 7, 1000} {
		for _, keep := range []bool{false, true} {
			w := runtime.NewWorld(nil)
			e := w.Spawn(fx, 0, 0)
			e.SetTimeScale(scale)
			e.SetKeep(keep)
			var reports []int
			for step := 1; step < 1000; step++ {
				w.Advance(tick)
				if slices.Contains(w.Finished(), e) {
					reports = append(reports, step)
				}
			}
			// The parent, the child and the ribbon take 30 ticks each, so tick 91 finds nothing left.
			if want := int(90/scale+1e-6) + 1; !slices.Equal(reports, []int{want}) || e.Alive() != keep || !e.Finished() {
				t.Errorf("time scale %v, kept %v: reported at %v, want once at %d; alive %v", scale, keep, reports, want, e.Alive())
			}
		}
	}
}

func TestARecycledEntityIsFresh(t *testing.T) {
	fx := parse(t, busy)
	used := runtime.NewWorld(nil)
	old := used.Spawn(parse(t, strings.Replace(busy, "rate: 45", "rate: 450", 1)), 9000, 5)
	old.SetRotation(1)
	old.SetScale(2, 3)
	old.SetFlip(true, true)
	old.SetTint(red)
	old.SetTarget(1, 2)
	old.SetEmission(3)
	old.SetGroup(4)
	old.SetLayerHidden(0, true)
	used.Advance(1.01)
	old.Emit("dust", 5)
	old.SetTimeScale(2)
	old.SetPaused(true)
	old.Stop()
	old.Kill()

	var pictures []*image.RGBA
	var particles [][]runtime.Particle
	for _, w := range []*runtime.World{used, runtime.NewWorld(nil)} {
		e := w.Spawn(fx, 0, 0)
		e.SetSeed(3)
		old.Kill()
		old.MoveTo(50, 50)
		w.Advance(1)
		particles = append(particles, e.AppendParticles(nil))
		pictures = append(pictures, software.picture(w, black, &runtime.DrawOptions{Groups: []int{0}}))
	}
	if len(particles[0]) == 0 || !slices.Equal(particles[0], particles[1]) || differing(pictures[0], pictures[1], 0) > 0 {
		t.Error("the recycled entity differs from a fresh one")
	}
}

func TestAStoppedSpriteKeepsItsHeading(t *testing.T) {
	for name, motion := range map[string]string{
		"drag":      "{ type: polar, angle: 2, speed: 300 } }\nphysics: { drag: 40 }",
		"easing":    "{ type: polar, angle: 2, distance: 9, easing: OutExpo } }",
		"never off": "{ type: polar, angle: 2, speed: 0 } }",
	} {
		s := play(t, "image: { sprite: streak, align: velocity }\nspawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 5, position: "+motion)
		near(t, name+" at birth", s.only(t, 1).Rotation, 2, 0.01)
		near(t, name+" at rest", s.only(t, 298).Rotation, 2, 0.01)
	}
}

func TestASheetOverLifeNeverWraps(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s := play(t, `
image: { file: sheet.png, sheet: { columns: 4, mode: life } }
spawn: { bursts: [{ count: 1 }] }
animation: { duration: 0.2 }`)
		for age := range 12 {
			s.after(1)
			pixel(t, r.picture(s.World, black, nil), 0, 0, []color.RGBA{red, green, blue, white}[age/3])
		}
	})
}

func TestAnAtlasDoesNotBleed(t *testing.T) {
	displaytest.Need(t)
	atlas := ebiten.NewImageFromImage(stripes(16, red, red, green, red))
	for name, lend := range map[string]func(*runtime.World){
		"sheet":         func(w *runtime.World) { w.SetSheet("ef", atlas.SubImage(image.Rect(16, 0, 64, 16)), 16, 16) },
		"default image": func(w *runtime.World) { w.SetDefaultImage(atlas.SubImage(image.Rect(32, 0, 48, 16))) },
	} {
		for _, r := range []renderer{software, vertex, kage} {
			s := play(t, `
image: { image_from: ef, image_id: 1 }
emitter: { shape: { type: box, width: 150, height: 150 } }
spawn: { bursts: [{ count: 40 }] }
animation: { scale: [0.05, 2.5], rotation: [0, 6] }`)
			lend(s.World)
			s.after(1)
			img := r.picture(s.World, black, nil)
			for i := 0; i < len(img.Pix); i += 4 {
				if img.Pix[i] != 0 {
					t.Fatalf("%s on %s: a neighbour's red shows", name, r.name)
				}
			}
			if lit(img, black) < 3000 {
				t.Errorf("%s on %s: too little is drawn", name, r.name)
			}
		}
	}
}

func TestASubImageClips(t *testing.T) {
	displaytest.Need(t)
	part := image.Rect(10, 20, 40, 50)
	for _, render := range []string{"", "render: { bloom: {}, afterimage: { decay: 0.5 } }"} {
		for _, path := range []runtime.Path{runtime.PathVertex, runtime.PathKage} {
			s := play(t, render+"\nimage: { sprite: square, size: 400 }\nspawn: { rate: 1 }")
			s.SetPath(path)
			s.after(1)
			screen := ebiten.NewImage(64, 64)
			s.Draw(screen.SubImage(part).(*ebiten.Image), nil)
			for i := range 64 * 64 {
				p := image.Pt(i%64, i/64)
				if drawn := screen.RGBA64At(p.X, p.Y).A > 0; drawn != p.In(part) {
					t.Fatalf("%v %s: pixel %v drawn is %v", path, render, p, drawn)
				}
			}
		}
	}
}

func TestShadersAreCheckedAtLoad(t *testing.T) {
	const entry = "func Fragment() vec4 { return vec4(a(1)) }\n"
	for _, c := range []struct {
		file *fstest.MapFile
		want string
	}{
		{kageFile(entry + "func a(x float) float { return a(x) }"), "a calls a"},
		{kageFile(entry + "func a(x float) float { return b(x) }\nfunc b(x float) float { return a(x) }"), "a calls b calls a"},
		{kageFile(entry), "3:"},
		{kageFile("func Fragment( {"), "3:"},
		{kageFile("var Time vec2\nfunc Fragment() vec4 { return vec4(0) }"), "Time must be a float"},
		{kageFile("func other() vec4 { return vec4(0) }"), "Fragment"},
		{&fstest.MapFile{Data: []byte("package main\nfunc Fragment() vec4 { return vec4(0) }")}, "kage:unit pixels"},
	} {
		_, err := runtime.Parse(fstest.MapFS{"my.kage": c.file}, "fx.yaml", []byte("spawn: { rate: 1 }\nrender: { particle_shader: my.kage }"))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "fx.yaml:2:") {
			t.Errorf("got %v, want an error on line 2 with %q", err, c.want)
		}
	}
}

func TestBadNumbersFromTheGameAreIgnored(t *testing.T) {
	s, clean := play(t, busy), play(t, busy)
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		s.MoveTo(bad, 0)
		s.Teleport(0, bad)
		s.SetRotation(bad)
		s.SetScale(bad, 1)
		s.SetTarget(bad, bad)
		s.SetEmission(bad)
		s.SetVelocity(bad, 0)
		s.SetTimeScale(bad)
		s.SetQuality(bad)
		s.SetColliders(runtime.Rect(bad, 0, 1, 1), runtime.Collider{})
		s.Seek(bad)
		s.Advance(bad)
	}
	if !slices.Equal(s.after(60), clean.after(60)) {
		t.Error("a number that is not finite had an effect")
	}
}

package runtime_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

const (
	knobs     = "params: [{ name: p, value: 1, min: -400, max: 400 }, { name: team, color: \"#ff8000\" }]\n"
	oneBirth  = "spawn: { bursts: [{ count: 1 }] }\n"
	twoBirths = "spawn: { bursts: [{ count: 1, cycles: 2, every: 0.5 }] }\n"
)

func rgb(t *testing.T, p runtime.Particle, r, g, b float64) {
	t.Helper()
	if !(math.Abs(p.R-r)+math.Abs(p.G-g)+math.Abs(p.B-b) < 0.005) {
		t.Errorf("got the colour %.3f %.3f %.3f, want %.3f %.3f %.3f", p.R, p.G, p.B, r, g, b)
	}
}

func TestEachInputAndCurveOfADrive(t *testing.T) {
	for channel, want := range map[string]float64{
		"3":                              3,
		"{ by: p }":                      50,
		"{ by: p, over: [0, 20] }":       20,
		"{ by: p, start: 0, end: 16 }":   9,
		"{ by: time }":                   0.5,
		"{ by: time, start: 1, end: 5 }": 2,
		"{ by: speed, over: [0, 240], start: 0, end: 8, easing: InQuad }":                                            2,
		"{ by: distance, over: [0, 100], keys: [{ at: 0, value: 9 }, { at: 0.25, value: 1 }, { at: 1, value: 4 }] }": 2,
		"{ by: distance, over: [60, 100], start: 7, end: 1 }":                                                        7,
	} {
		s := play(t, knobs+"spawn: { duration: 2, bursts: [{ count: 1 }] }\ndrive: { size: "+channel+" }")
		s.SetParam("p", 50)
		for i := range 31 {
			s.MoveTo(float64(2*i), 0)
			s.SetTarget(float64(2*i)+30, 40)
			s.after(1)
		}
		near(t, channel, s.only(t, 0).Scale, want, 1e-4)
	}
}

func TestTimeCountsFromEachCycleAndGoesOnWhileNothingHappens(t *testing.T) {
	const drive = "\nanimation: { duration: 9 }\ndrive: { size: { by: time, over: [0, 9] } }"
	looping := play(t, "spawn: { delay: 0.5, duration: 1, is_loop: true, max_particles: 1, bursts: [{ count: 1 }] }"+drive)
	near(t, "in the third cycle", looping.only(t, 1+30+120+15).Scale, 0.25, 1e-6)
	near(t, "long after the last birth", play(t, oneBirth+drive).only(t, 1+300).Scale, 5, 1e-6)

	between := play(t, "image: { sprite: square, size: 60 }\n"+oneBirth+drive)
	between.Advance(10.25 * tick)
	left, _, right, _, _ := between.Bounds()
	near(t, "between two ticks", right-left, 9.25, 1e-3)
}

func TestTheEffectsDriveCombinesWithEachLayers(t *testing.T) {
	s := play(t, `
drive: { size: 2, x: 10, hue: 60deg }
layers:
  - { spawn: { bursts: [{ count: 1 }] }, animation: { color: red }, drive: { size: 3, x: 5, hue: 60deg } }
  - { spawn: { bursts: [{ count: 1 }] }, animation: { color: red } }`)
	got := s.after(1)
	near(t, "size", got[0].Scale, 6, 0)
	near(t, "size", got[1].Scale, 2, 0)
	at(t, got[0], 15, 0, 0)
	at(t, got[1], 10, 0, 0)
	rgb(t, got[0], 0, 1, 0)
	rgb(t, got[1], 1, 1, 0)
}

func TestEmissionMultipliesEveryKindOfBirth(t *testing.T) {
	const parent = "  - { name: a, spawn: { bursts: [{ count: 10 }] }, animation: { duration: 1 } }\n"
	for spawn, want := range map[string]int{
		"rate: 100, duration: 1":                        250,
		"per_distance: 1, duration: 1":                  150,
		"particles_per_spawn: 1, life_time: 10":         25,
		"bursts: [{ count: 3, cycles: 4, every: 0.1 }]": 30,
		"from: { layer: a, event: death, count: 1 }":    25,
		"from: { layer: a, event: life, count: 8 }":     200,
	} {
		s := play(t, knobs+"layers:\n"+parent+"  - { spawn: { "+spawn+" }, animation: { duration: 9 }, drive: { emission: { by: p } } }")
		s.SetParam("p", 2.5)
		for i := range 90 {
			s.MoveTo(float64(i), 0)
			s.after(1)
		}
		near(t, spawn, float64(s.Entity.Particles()), float64(want), 0)
	}
	ramp := play(t, "spawn: { rate: 600, duration: 1 }\nanimation: { duration: 9 }\ndrive: { emission: { by: time, start: 0, end: 2 } }")
	near(t, "the integral of a ramp", float64(len(ramp.after(90))), 600, 1)
}

// Each case has a particle born at p = 1, and one born half a second later at p = 3.
func TestBirthChannelsLeaveTheLivingAlone(t *testing.T) {
	type point struct{ x, y float64 }
	const long = "animation: { duration: 2, "
	for name, c := range map[string]struct {
		text          string
		first, second point
	}{
		"a launch":      {long + "position: { type: polar, angle: 0, distance: 5, speed: 10 } }\ndrive: { speed: { by: p } }", point{15, 0}, point{20, 0}},
		"a throw":       {long + "position: { type: polar, angle: 0, speed: 10 } }\nphysics: { gravity: { y: 8 } }\ndrive: { speed: { by: p } }", point{10, 4}, point{15, 1}},
		"an eased path": {long + "position: { type: polar, angle: 0, distance: 40 } }\ndrive: { speed: { by: p } }", point{20, 0}, point{30, 0}},
		"a slide":       {long + "position: { start_x: 2, end_x: 42 } }\ndrive: { speed: { by: p } }", point{22, 0}, point{32, 0}},
		"axis curves":   {long + "position: { end_x: 40, y: { start: 4, end: 8 } } }\ndrive: { speed: { by: p } }", point{20, 6}, point{30, 15}},
		"an orbit":      {long + "position: { type: orbit, radius: 10, angle: 0, angular_speed: 180deg } }\ndrive: { speed: { by: p } }", point{-10, 0}, point{0, 30}},
		"a spiral":      {long + "position: { type: polar, angle: 0, speed: 10, angular_speed: 180deg } }\ndrive: { speed: { by: p } }", point{-10, 0}, point{0, 15}},
		"lifetime":      {long + "position: { end_x: 48 } }\ndrive: { lifetime: { by: p } }", point{24, 0}, point{4, 0}},
		"spread":        {long + "}\nemitter: { x: 1, shape: { type: circle, radius: 10, from_edge: true, start_angle: 1e-6, end_angle: 2e-6 } }\ndrive: { spread: { by: p } }", point{11, 0}, point{31, 0}},
		"x and y":       {long + "}\nemitter: { x: 1 }\ndrive: { x: { by: p }, y: { by: p, start: -800, end: 800 } }", point{2, 2}, point{4, 6}},
		"angle": {long + "position: { type: polar, angle: 0, speed: 10 } }\nemitter: { x: 1 }\ndrive: { angle: { by: p, over: [1, 3], start: 0, end: 90deg } }",
			point{11, 0}, point{1, 5}},
	} {
		for _, space := range []string{"local", "world"} {
			t.Run(name+" in "+space, func(t *testing.T) {
				text := strings.Replace(c.text, "emitter: {", "emitter: { space: "+space+",", 1)
				if text == c.text {
					text += "\nemitter: { space: " + space + " }"
				}
				s := play(t, knobs+twoBirths+text)
				s.after(10)
				s.SetParam("p", 3)
				s.after(30)
				s.SetParam("p", 7)
				got := s.after(21)
				count(t, got, 2)
				at(t, got[0], c.first.x, c.first.y, 0.01)
				at(t, got[1], c.second.x, c.second.y, 0.01)
			})
		}
	}
}

func TestDrivenLifetimesEndOnTimeAndFarParticlesAreDrawn(t *testing.T) {
	s := play(t, knobs+twoBirths+"animation: { duration: 1 }\ndrive: { lifetime: { by: p } }")
	s.SetParam("p", 3)
	s.after(1)
	s.SetParam("p", 0.25)
	for _, step := range [][2]int{{44, 2}, {1, 1}, {134, 1}, {1, 0}} {
		count(t, s.after(step[0]), step[1])
	}

	far := play(t, oneBirth+"animation: { position: { type: polar, angle: 0, speed: 10 } }\ndrive: { speed: 20, lifetime: 10 }")
	far.Teleport(-1000, 0)
	far.after(301)
	large := play(t, oneBirth+"image: { sprite: square, size: 10 }\ndrive: { size: 90 }")
	large.Teleport(-400, 0)
	large.after(1)
	for name, s := range map[string]stage{"fast": far, "large": large} {
		if lit(software.picture(s.World, black, nil), black) == 0 {
			t.Errorf("the %s particle was culled", name)
		}
	}
}

func TestGravityIsDrivenInEachTick(t *testing.T) {
	s := play(t, knobs+oneBirth+"animation: { duration: 9 }\nphysics: { gravity: { y: 100 } }\ndrive: { gravity: { by: p } }")
	at(t, s.only(t, 61), 0, 50, 0.01)
	s.SetParam("p", -3)
	at(t, s.only(t, 60), 0, 50+100-150, 0.01)
}

func TestADrivenEmitterSpreadsItsBirthsAlongTheWay(t *testing.T) {
	const sweep = "\nanimation: { duration: 9 }\ndrive: { x: { by: time, start: 0, end: 3000 } }"
	for _, spawn := range []string{"rate: 600", "per_distance: 0.1"} {
		for _, space := range []string{"local", "world"} {
			s := play(t, "emitter: { space: "+space+" }\nspawn: { "+spawn+", duration: 0.5, is_loop: true }"+sweep)
			got := s.after(46)
			near(t, spawn+": births", float64(len(got)), 450, 1)
			for i, p := range got {
				// The birth at the very end of a cycle is as much at the start of the next.
				if i != 300 {
					at(t, p, float64(i%300*10), 0, 0.01)
				}
			}
		}
	}
	thrown := play(t, "spawn: { duration: 0.5, bursts: [{ time: 0.25, count: 1 }] }\nphysics: { inherit_velocity: 0.1 }"+sweep)
	at(t, thrown.only(t, 76), 1500+600, 0, 0.1)
}

func TestARibbonFollowsADrivenEmitterAndBreaksBetweenCycles(t *testing.T) {
	s := play(t, "spawn: { duration: 0.5, is_loop: true }\ntrail: { enabled: true, width: 4, alpha: 1, max_point_age: 0.15 }\ndrive: { x: { by: time, start: -60, end: 60 } }")
	s.after(16)
	left, _, right, _, _ := s.Bounds()
	near(t, "the head", right, 0, 0.1)
	near(t, "the tail", left, -36, 0.1)
	s.after(18)
	picture := software.picture(s.World, black, nil)
	pixel(t, picture, 0, 0, black)
	pixel(t, picture, -54, 0, white)
	pixel(t, picture, 50, 0, white)
}

func TestLastingSpritesFollowTheEmitter(t *testing.T) {
	for _, space := range []string{"local", "world"} {
		s := play(t, knobs+oneBirth+"emitter: { x: 5, space: "+space+" }\nanimation: { loop: true, position: { start_x: 10, end_x: 10 } }\n"+
			"drive: { y: { by: p }, angle: { by: time, over: [0, 1], start: 0, end: 90deg } }")
		s.Teleport(100, 0)
		s.SetScale(2, 2)
		at(t, s.only(t, 1), 130, 2, 0.01)
		s.after(60)
		s.SetParam("p", 20)
		p := s.only(t, 0)
		at(t, p, 110, 60, 0.01)
		near(t, "rotation", p.Rotation, math.Pi/2, 1e-4)
	}
}

const drivenEveryWay = `
params: [{ name: p, value: 1, max: 2 }, { name: team, color: "#ff8000" }]
cues: [{ name: beat, time: 0.1, every: 0.25 }]
drive:
  size: { by: p, at_birth: true }
  hue: { by: time, over: [0, 3], start: 0, end: 360deg }
  color: { by: team }
layers:
  - name: jet
    emitter: { space: world, shape: { type: circle, radius: 8 } }
    spawn: { rate: 90, per_distance: 0.1, duration: 0.7, is_loop: true, stop_on: cut, prewarm: 0.2 }
    animation: { duration: [1, 2], position: { type: polar, angle: [-1, 1], speed: [40, 90] } }
    physics: { gravity: { y: 90 }, inherit_velocity: 0.2 }
    trail: { enabled: true }
    drive:
      emission: { by: time, start: 0.2, end: 2 }
      lifetime: { by: p }
      speed: { by: distance, over: [0, 100], start: 0.5, end: 2 }
      spread: { by: time, start: 0, end: 3 }
      x: { by: time, start: -50, end: 50, easing: InOutSine }
      angle: { by: time, start: 0, end: 3 }
      gravity: { by: p }
      alpha: { by: time, start: 1, end: 0.5 }
  - spawn: { bursts: [{ count: 9 }], start_on: cut }
    animation: { loop: true, position: { type: orbit, radius: 20, angular_speed: 2 } }
    drive: { y: { by: time, over: [0, 2], start: 0, end: 40 }, speed: { by: p } }`

func TestDrivesGiveTheSameParticlesHoweverTimeIsSliced(t *testing.T) {
	run := func(p framing) []runtime.Particle {
		s, still := play(t, drivenEveryWay), func(float64) {}
		s.SetTarget(30, 40)
		p.run(s, 1, still, nil)
		s.SetParam("p", 1.5)
		p.run(s, 1.5, still, nil)
		s.Trigger("cut")
		p.run(s, 2, still, nil)
		return s.after(0)
	}
	want := run(framing{60, 1})
	for _, p := range framings {
		if got := run(p); len(got) < 100 || !slices.Equal(got, want) {
			t.Errorf("%v gives %d particles that are not the %d of 60 Hz", p, len(got), len(want))
		}
	}
}

func TestSeekingEqualsPlayingWithDrives(t *testing.T) {
	played, sought := play(t, drivenEveryWay), play(t, drivenEveryWay)
	sought.Trigger("cut")
	sought.after(100)
	for _, s := range []stage{played, sought} {
		s.SetParam("p", 2)
		s.SetColorParam("team", green)
	}
	sought.Seek(1.51)
	played.Advance(1.51)
	if want := played.after(0); len(want) < 100 || !slices.Equal(sought.after(0), want) {
		t.Error("the particles differ")
	}
	if differing(software.picture(played.World, black, nil), software.picture(sought.World, black, nil), 0) > 0 {
		t.Error("the pictures differ")
	}
}

func TestDrivingAllocatesNothing(t *testing.T) {
	w, fx := runtime.NewWorld(nil), parse(t, drivenEveryWay)
	dst := image.NewRGBA(image.Rect(0, 0, 4, 4))
	var team color.Color = red
	play := func() {
		e := w.Spawn(fx, 0, 0)
		for i := range 30 {
			e.SetParam("p", 1+float64(i)/30)
			e.SetColorParam("team", team)
			w.Update()
		}
		e.Trigger("cut")
		w.Update()
		w.Rasterize(dst, nil)
		e.Stop()
		e.Kill()
	}
	for range 30 {
		play()
	}
	if n := testing.AllocsPerRun(20, play); n != 0 {
		t.Errorf("%v allocations a play", n)
	}
}

func TestALayerWithNoDriveKeepsItsSmallRows(t *testing.T) {
	const plain = "layers:\n  - { spawn: { bursts: [{ count: 10000 }], max_particles: 10000 } }\n"
	s := play(t, knobs+plain+"  - { spawn: { bursts: [{ count: 1 }] }, drive: { size: { by: p, start: 2, end: 3, at_birth: true }, angle: 1 } }")
	alone := play(t, plain)
	s.after(1)
	alone.after(1)
	near(t, "bytes", float64(s.Stats().Bytes), float64(alone.Stats().Bytes), 2000)
}

func TestAStepInADriveFallsExactlyOnItsKey(t *testing.T) {
	for level := 1; level < 10; level++ {
		s := play(t, oneBirth+fmt.Sprintf("params: [{ name: level, max: 10 }]\ndrive:\n"+
			"  size: { by: level, keys: [{ at: 0, value: 1 }, { at: 0.%d, value: 2, easing: Step }] }\n"+
			"  color: { by: level, keys: [{ at: 0, value: red }, { at: 0.%[1]d, value: blue, easing: Step }] }", level))
		s.SetParam("level", float64(level)-0.001)
		near(t, "just before", s.only(t, 1).Scale, 1, 0)
		rgb(t, s.only(t, 0), 1, 0, 0)
		s.SetParam("level", float64(level))
		near(t, "on the key", s.only(t, 0).Scale, 2, 0)
		rgb(t, s.only(t, 0), 0, 0, 1)
	}
}

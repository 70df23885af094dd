package runtime_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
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

func TestParamsAreClampedNamedAndEachEntitysOwn(t *testing.T) {
	fx := parse(t, knobs+oneBirth+"cues: [{ name: a }, { name: a, start_on: go }, { name: b }]\ndrive: { size: { by: p } }")
	s := stageOf(fx)
	other := s.Spawn(fx, 0, 0)
	if !s.SetParam("p", 1e9) || !s.SetParam("p", math.NaN()) || !s.SetColorParam("team", nil) {
		t.Error("a parameter was not found")
	}
	if s.SetParam("q", 1) || s.SetParam("team", 1) || s.SetColorParam("p", red) || s.Trigger("come") {
		t.Error("an unknown name, or one of the other kind, was accepted")
	}
	mine, _ := s.Param("p")
	others, _ := other.Param("p")
	if mine != 400 || others != 1 {
		t.Errorf("got %v and %v, want 400 and 1", mine, others)
	}
	if got := fmt.Sprint(fx.Params()[1].Name, fx.Triggers(), fx.Cues()); got != "team[go] [a b]" {
		t.Errorf("the effect lists %s", got)
	}
	s.Kill()
	if recycled, _ := s.Spawn(fx, 0, 0).Param("p"); recycled != 1 {
		t.Errorf("a recycled entity starts at %v", recycled)
	}
}

func TestParamsSurviveRestartSeekAndReplace(t *testing.T) {
	old := parse(t, "params: [{ name: a, max: 9 }, { name: b, value: 0.25 }, { name: c, color: red }]\n"+oneBirth+
		"drive: { size: { by: a }, alpha: { by: b }, color: { by: c } }")
	s := stageOf(old)
	s.SetParam("a", 8)
	s.SetColorParam("c", blue)
	s.after(3)
	s.Restart()
	s.Seek(0.5)
	near(t, "size", s.only(t, 0).Scale, 8, 0)
	s.Replace(old, parse(t, "params: [{ name: c, color: red }, { name: b, value: 0.75 }, { name: a, max: 5 }]\n"+oneBirth+
		"drive: { size: { by: a }, alpha: { by: b }, color: { by: c } }"))
	p := s.only(t, 0)
	near(t, "a set value in its new range", p.Scale, 5, 0)
	near(t, "a value that only the file gives", p.A, 0.75, 0)
	rgb(t, p, 0, 0, 1)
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

func TestAtBirthKeepsWhatAtOnceChanges(t *testing.T) {
	for atBirth, first := range map[bool]float64{true: 0.5, false: 0.25} {
		s := play(t, knobs+twoBirths+fmt.Sprintf("animation: { duration: 9 }\ndrive: { size: { by: p, at_birth: %v }, alpha: { by: p, at_birth: %[1]v },"+
			" color: { by: p, over: [0, 1], start: black, end: blue, at_birth: %[1]v } }", atBirth))
		s.SetParam("p", 0.5)
		s.after(10)
		s.SetParam("p", 0.25)
		for i, p := range s.after(30) {
			want := []float64{first, 0.25}[i]
			near(t, "size", p.Scale, want, 1e-6)
			near(t, "alpha", p.A, want, 1e-6)
			rgb(t, p, 0, 0, want)
		}
	}
}

// hsvTurned is the textbook way to turn a hue, in degrees, and scale a saturation.
func hsvTurned(c [3]float64, degrees, factor float64) (out [3]float64) {
	value, chroma := max(c[0], c[1], c[2]), max(c[0], c[1], c[2])-min(c[0], c[1], c[2])
	if chroma == 0 {
		return c
	}
	top := slices.Index(c[:], value)
	hue := 60*(float64(2*top)+(c[(top+1)%3]-c[(top+2)%3])/chroma) + degrees
	for i, n := range []float64{5, 3, 1} {
		k := math.Mod(n+hue/60+60, 6)
		out[i] = value - value*min(chroma/value*factor, 1)*max(0, min(k, 4-k, 1))
	}
	return out
}

func TestHueAndSaturationAreThoseOfHSV(t *testing.T) {
	s := play(t, "params: [{ name: c, color: red }, { name: h, min: -20, max: 20 }, { name: s, value: 1, max: 3 }]\n"+oneBirth+
		"drive: { color: { by: c }, hue: { by: h }, saturation: { by: s } }")
	s.SetParam("h", 2*math.Pi/3)
	rgb(t, s.only(t, 1), 0, 1, 0)
	s.SetColorParam("c", white)
	rgb(t, s.only(t, 0), 1, 1, 1)
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		c := color.RGBA{uint8(51 * random.IntN(6)), uint8(51 * random.IntN(6)), uint8(random.IntN(256)), 255}
		degrees, factor := 1440*random.Float64()-720, 2*random.Float64()
		s.SetColorParam("c", c)
		s.SetParam("h", degrees*math.Pi/180)
		s.SetParam("s", factor)
		want := hsvTurned([3]float64{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}, degrees, factor)
		rgb(t, s.only(t, 0), want[0], want[1], want[2])
	}
}

func TestAChildThatInheritsAColourIsDrivenOnce(t *testing.T) {
	got := play(t, `
drive: { hue: 120deg }
layers:
  - { name: a, spawn: { bursts: [{ count: 1 }] }, drive: { color: red } }
  - spawn: { from: { layer: a, event: birth, inherit_color: true } }`).after(1)
	rgb(t, got[0], 0, 1, 0)
	rgb(t, got[1], 0, 1, 0)
}

func TestAtOnceChannelsShowOnEveryRendererInOneDrawCall(t *testing.T) {
	const params = "params: [{ name: size, value: 1, max: 9 }, { name: alpha, value: 1 }, { name: hue, max: 9 }, { name: sat, value: 1 }, { name: c, color: white }]\n" +
		"drive: { size: { by: size }, alpha: { by: alpha }, hue: { by: hue }, saturation: { by: sat }, color: { by: c } }\n"
	const moving = "animation: { duration: 9, scale: 0, position: { type: polar, angle: 0, speed: 60 } }\n"
	for name, look := range map[string]string{
		"a colour":    oneBirth + "image: { sprite: square, size: 8 }\nanimation: { color: \"#ff8000\" }",
		"a gradient":  oneBirth + "image: { sprite: square, size: 8 }\nanimation: { color: { keys: [{ at: 0.9, value: \"#ff8000\" }, { at: 1, value: blue }] } }",
		"a variation": oneBirth + "image: { sprite: square, size: 8 }\nanimation: { duration: 900, color: { start: \"#ff8000\", end: red, variation: { start_r: 1, start_g: 0.5, start_b: 0, end_r: 0, end_g: 0, end_b: 1 } } }",
		"a ribbon":    oneBirth + moving + "emitter: { x: -5 }\ntrail: { enabled: true, mode: particle, width: 8, alpha: 1, color: \"#ff8000\" }",
	} {
		t.Run(name, func(t *testing.T) {
			eachRenderer(t, func(t *testing.T, r renderer) {
				w, fx := runtime.NewWorld(nil), parse(t, params+look)
				var all []runtime.Entity
				for i := range 6 {
					all = append(all, w.Spawn(fx, float64(24*i-60), 0))
				}
				w.Advance(11 * tick)
				all[0].SetParam("hue", 2*math.Pi/3)
				all[2].SetParam("sat", 0.5)
				all[3].SetParam("alpha", 0.5)
				all[4].SetColorParam("c", green)
				all[5].SetParam("size", 2)
				picture := r.picture(w, black, nil)
				for i, want := range []color.RGBA{{0, 255, 128, 255}, {255, 128, 0, 255}, {255, 191, 128, 255}, {128, 64, 0, 255}, {0, 128, 0, 255}} {
					pixel(t, picture, 24*i-60, 0, want)
					pixel(t, picture, 24*i-60, 6, black)
				}
				pixel(t, picture, 60, 6, color.RGBA{255, 128, 0, 255})
				pixel(t, picture, 60, 10, black)
				if want := 1 + strings.Count(look, "trail"); w.Stats().DrawCalls != want {
					t.Errorf("%d draw calls, want %d", w.Stats().DrawCalls, want)
				}
			})
		})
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

func TestAGradientIsRecolouredAsEachOfItsColoursWouldBe(t *testing.T) {
	const text = "params: [{ name: h, max: 7 }, { name: s, value: 1, max: 3 }]\ndrive: { hue: { by: h }, saturation: { by: s } }\nspawn: { rate: 900 }\n" +
		`animation: { color: { keys: [{ at: 0, value: white }, { at: 0.2, value: "#ff0040" }, { at: 0.4, value: orange }, { at: 0.6, value: "#005aff" },` +
		` { at: 0.8, value: lime, easing: Step }, { at: 1, value: black, easing: OutBack }] } }`
	s := play(t, text)
	plain := s.after(60)
	for _, c := range [][2]float64{{40, 1}, {200, 0.4}, {359, 2.5}} {
		s.SetParam("h", c[0]*math.Pi/180)
		s.SetParam("s", c[1])
		for i, got := range s.after(0) {
			p := plain[i]
			want := hsvTurned([3]float64{max(p.R, 0), max(p.G, 0), max(p.B, 0)}, c[0], c[1])
			near(t, "the colour's error", max(math.Abs(got.R-want[0]), math.Abs(got.G-want[1]), math.Abs(got.B-want[2])), 0, 2.0/255)
		}
	}
}

func TestAParticlesRibbonKeepsWhatItWasBornWith(t *testing.T) {
	for _, inherits := range []bool{false, true} {
		s := play(t, "params: [{ name: p, value: 2, max: 2 }]\n"+twoBirths+
			"animation: { duration: 9, scale: 0, position: { type: polar, angle: 0, speed: 60 } }\n"+
			fmt.Sprintf("trail: { enabled: true, mode: particle, width: 8, alpha: 1, max_point_age: 0.3, inherit_color: %v }\n", inherits)+
			`drive: { size: { by: p, at_birth: true }, alpha: { by: p, start: 1.5, end: 0.5, at_birth: true }, color: { by: p, over: [1, 2], start: white, end: "#ff8000", at_birth: true } }`)
		s.after(10)
		s.SetParam("p", 1)
		s.after(51)
		picture := software.picture(s.World, black, nil)
		pixel(t, picture, 50, 6, color.RGBA{128, 64, 0, 255})
		pixel(t, picture, 50, 10, black)
		pixel(t, picture, 20, 0, white)
		pixel(t, picture, 20, 6, black)
	}
}

func TestTheErodeDriveWearsASpriteAwayAtOnce(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s := play(t, "params: [{ name: p }]\n"+oneBirth+"image: { sprite: square, size: 150 }\n"+
			"material: { noise: { type: clouds, size: 24 }, erode: 0.2, softness: 0 }\ndrive: { erode: { by: p } }")
		s.after(1)
		for _, added := range []float64{0, 0.3, 0.6} {
			s.SetParam("p", added)
			picture, light := r.picture(s.World, black, nil), 0.0
			for i := 0; i < len(picture.Pix); i += 4 {
				light += float64(picture.Pix[i]) / 255
			}
			near(t, "the share that is left", light/(150*150), 0.8-added, 0.05)
		}
	})
}

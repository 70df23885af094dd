package runtime_test

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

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

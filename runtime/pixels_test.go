package runtime_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/internal/dev/pixeltest"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

const pixelTolerance, strayPixels = pixeltest.Tolerance, pixeltest.Strays

const spray = `
emitter: { shape: { type: box, width: 110, height: 110 } }
spawn: { rate: 40 }
animation:
  duration: [0.6, 1]
  position: { type: polar, angle: [0, 6], distance: 20, easing: OutQuad }
  scale: { start: 0.2, end: 1.3, easing: OutBack }
  rotation: { start: 0, end: 4, easing: InOutSine }
  alpha: { start: 1, end: 0.1, easing: InQuad }
  color: { start: yellow, end: "#2040ff", easing: OutCubic }
`

func sprayPicture(t *testing.T, r renderer, text string) *image.RGBA {
	s := play(t, text)
	s.SetTint(color.NRGBA{255, 230, 255, 240})
	s.SetRotation(0.2)
	s.SetScale(-1.1, 0.9)
	s.after(70)
	options := &runtime.DrawOptions{}
	options.GeoM.Rotate(0.1)
	options.GeoM.Translate(1.3, -0.6)
	return r.picture(s.World, slate, options)
}

func TestTheThreeRenderersAgree(t *testing.T) {
	displaytest.Need(t)
	const flame = "image: { sprite: flame }"
	edited := func(old, new string) string { return flame + strings.Replace(spray, old, new, 1) }
	for name, c := range map[string]struct {
		text string
		kage bool
	}{
		"default dot":  {spray, true},
		"flame":        {flame + spray, true},
		"tiny":         {"image: { sprite: star, size: 3 }\nblend: additive" + spray, true},
		"square":       {"image: { sprite: square, width: 30, height: 7, pivot: { x: 0, y: 1 } }\nblend: multiply" + spray, true},
		"screen":       {"image: { sprite: smoke, size: 50 }\nblend: screen" + spray, true},
		"sheet":        {"image: { file: sheet.png, size: 14, sheet: { columns: 4, first: 1, random_start: true } }" + spray, true},
		"pixel art":    {"image: { file: sheet.png, filter: nearest, sheet: { columns: 4, mode: loop } }" + spray, true},
		"world space":  {edited("emitter: {", "emitter: { space: world,"), true},
		"axes":         {flame + spray + "  scale_x: { start: -1, end: 1 }\n  scale_y: 0.5\n  spin: [-3, 3]", true},
		"factors":      {edited("easing: OutBack", "easing: OutElastic, vary: [0.5, 1.2]"), true},
		"fixed turns":  {edited("{ start: 0, end: 4, easing: InOutSine }", "[0, 6]"), true},
		"steps":        {edited("{ start: 1, end: 0.1, easing: InQuad }", "{ keys: [{ at: 0, value: 1 }, { at: 0.4, value: 0.3, easing: Step }] }"), true},
		"palette":      {edited(`{ start: yellow, end: "#2040ff", easing: OutCubic }`, "{ palette: [red, lime] }"), true},
		"variation":    {edited(`start: yellow, end: "#2040ff"`, "start_r: 1, end_g: 1, variation: { start_b: 1, end_r: 1 }"), true},
		"ranged scale": {edited("start: 0.2,", "start: [0.2, 1],"), false},
		"aligned":      {"image: { sprite: streak, height: 6, width: 20, align: velocity, stretch: 0.2 }" + spray, false},
		"blurred":      {flame + "\nrender: { particle_shader: blur }" + spray, false},
		"ribbons":      {"trail: { enabled: true, mode: particle, min_point_distance: 2, image: { sprite: streak } }" + spray, true},
		"bloom":        {flame + "\nblend: additive\nrender: { bloom: { threshold: 0.2, passes: 3 } }" + spray, true},
		"glitch":       {flame + "\nrender: { glitch_intensity: 1 }" + spray, true},
	} {
		t.Run(name, func(t *testing.T) {
			if path := runtime.NewWorld(&runtime.Options{Path: runtime.PathKage}).Paths(parse(t, c.text), nil)[0]; (path.Path == runtime.PathKage) != c.kage {
				t.Errorf("takes the %v path: %s", path.Path, path.Reason)
			}
			want := sprayPicture(t, software, c.text)
			if lit(want, slate) < pixeltest.LeastDrawn {
				t.Fatal("almost nothing is drawn")
			}
			for _, r := range []renderer{vertex, kage} {
				if n := differing(sprayPicture(t, r, c.text), want, pixelTolerance); n > strayPixels {
					t.Errorf("%s differs from software in %d pixels", r.name, n)
				}
			}
		})
	}
}

func TestTheToleranceCatchesAWrongCurve(t *testing.T) {
	const text = "image: { sprite: flame }" + spray
	want := sprayPicture(t, software, text)
	for _, edit := range [][2]string{{"InOutSine", "InOutQuad"}, {"end: 4,", "end: 4.1,"}, {"OutBack", "OutQuart"}, {"InQuad", "InCubic"}, {"OutCubic", "OutQuad"}} {
		if n := differing(sprayPicture(t, software, strings.Replace(text, edit[0], edit[1], 1)), want, pixelTolerance); n < 10*strayPixels {
			t.Errorf("%s for %s changes only %d pixels", edit[1], edit[0], n)
		}
	}
}

// presetPicture draws a preset early in its life, moving so that its trails show, and centred.
func presetPicture(r renderer, fx *runtime.Effect, zoom float64) *image.RGBA {
	seconds, _ := fx.Duration()
	s, options := stageOf(fx), &runtime.DrawOptions{}
	for n := range int(min(seconds, 4)*15) + 1 {
		s.MoveTo(35/zoom*math.Sin(float64(n)/8), 0)
		s.Advance(tick)
	}
	left, top, right, bottom, _ := s.Bounds()
	options.GeoM.Translate(-(left+right)/2, -(top+bottom)/2)
	options.GeoM.Scale(zoom, zoom)
	return r.picture(s.World, slate, options)
}

// withoutPalette lets pixel art have any colour. Renderers round a sum of many sprites a level or two
// apart, and a palette would turn that into another colour in the few cells that lie between two.
func withoutPalette(t *testing.T, fx *runtime.Effect) *runtime.Effect {
	d := *fx.Description()
	if d.Render.Pixel == nil {
		return fx
	}
	d.Render.Pixel = new(*d.Render.Pixel)
	d.Render.Pixel.Palette = nil
	fx, err := runtime.Parse(presets.FS, d.Name, particle.Marshal(&d))
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

func TestEveryPresetLooksAlikeOnAllRenderers(t *testing.T) {
	displaytest.Need(t)
	blank := software.picture(runtime.NewWorld(nil), slate, nil)
	for _, name := range presets.Names() {
		t.Run(name, func(t *testing.T) {
			fx, err := runtime.Load(presets.FS, name+".yaml")
			if err != nil {
				t.Fatal(err)
			}
			fx = withoutPalette(t, fx)
			// A small preset is magnified until it shows.
			for _, zoom := range []float64{0.57, 1.3, 3.1} {
				want := presetPicture(software, fx, zoom)
				if differing(want, blank, pixelTolerance) < pixeltest.LeastDrawn {
					continue
				}
				for _, r := range []renderer{vertex, kage} {
					if n := differing(presetPicture(r, fx, zoom), want, pixelTolerance); n > strayPixels {
						t.Errorf("%s differs from software in %d pixels", r.name, n)
					}
				}
				return
			}
			t.Error("almost nothing is drawn")
		})
	}
}

func TestBlends(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		for blend, want := range map[string]color.RGBA{
			"normal": {158, 104, 55, 255}, "additive": {188, 144, 110, 255}, "multiply": {60, 60, 55, 255}, "screen": {158, 124, 110, 255},
		} {
			s := play(t, "blend: "+blend+"\nimage: { sprite: square }\nspawn: { rate: 1 }\nanimation: { alpha: 0.5, color: [1, 0.5, 0] }")
			s.after(1)
			pixel(t, r.picture(s.World, slate, nil), 0, 0, want)
		}
	})
}

func TestSpritesPointAlongTheirRotation(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s := play(t, "image: { file: sheet.png }\nspawn: { rate: 1 }\nanimation: { rotation: { start: 0, end: 180deg }, scale: { start: 1, end: 3 } }")
		s.after(31)
		img := r.picture(s.World, black, nil)
		for i, want := range []color.RGBA{black, red, green, blue, white, black} {
			pixel(t, img, 0, -40+16*i, want)
		}
	})
}

func TestSnappedSpritesCoverWholePixels(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s := play(t, "image: { sprite: square, size: 3, snap: true, filter: nearest }\nspawn: { rate: 1 }")
		s.Teleport(10.3, -4.4)
		s.after(1)
		options := &runtime.DrawOptions{}
		options.GeoM.Scale(4, 4)
		img := r.picture(s.World, black, options)
		pixel(t, img, 36, -24, white)
		pixel(t, img, 47, -13, white)
		if lit(img, black) != 144 {
			t.Errorf("got %d pixels, want 144", lit(img, black))
		}
	})
}

func TestSmallSpritesDoNotFlicker(t *testing.T) {
	for _, size := range []string{"2", "3", "5.5"} {
		s := play(t, "image: { sprite: dot, size: "+size+" }\nspawn: { rate: 1 }")
		s.after(1)
		least, most := math.MaxInt, 0
		for step := range 10 {
			s.MoveTo(0.1*float64(step), 0.07*float64(step))
			light, img := 0, software.picture(s.World, black, nil)
			for i := 0; i < len(img.Pix); i += 4 {
				light += int(img.Pix[i])
			}
			least, most = min(least, light), max(most, light)
		}
		if float64(most) > 1.2*float64(least) {
			t.Errorf("size %s: the light goes from %d to %d", size, least, most)
		}
	}
}

func TestAUsersShaderGetsItsInputs(t *testing.T) {
	s := play(t, "render: { particle_shader: life.kage }\nimage: { sprite: square }\nspawn: { rate: 1 }\nanimation: { duration: 4, color: [0, 0, 0.4] }")
	s.after(60)
	pixel(t, software.picture(s.World, black, nil), 0, 0, color.RGBA{0, 0, 102, 255})
	displaytest.Need(t)
	pixel(t, kage.picture(s.World, black, nil), 0, 0, color.RGBA{63, 128, 102, 255})
}

func TestASlashIsRoundBetweenTicks(t *testing.T) {
	s := play(t, "emitter: { x: 60 }\nspawn: { is_loop: true }\ntrail: { enabled: true, width: 3, alpha: 1 }")
	for n := range 6 {
		s.SetRotation(0.9 * float64(n))
		s.after(1)
	}
	img := software.picture(s.World, black, nil)
	for angle := 0.05; angle < 4.45; angle += 0.05 {
		if x, y := math.Floor(60*math.Cos(angle)), math.Floor(60*math.Sin(angle)); img.RGBAAt(int(x), int(y)).R < 128 {
			t.Fatalf("the ribbon leaves the circle at angle %.2f", angle)
		}
	}
}

func TestTrailsOfSlowSourcesAndTeleports(t *testing.T) {
	s := play(t, "spawn: { is_loop: true }\ntrail: { enabled: true, width: 6, alpha: 1, max_point_age: 1 }")
	for n := range 100 {
		s.MoveTo(0.5*float64(n)-49.5, 0)
		s.after(1)
	}
	s.Teleport(60, 0)
	s.after(1)
	img := software.picture(s.World, black, nil)
	for x, want := range map[int]color.RGBA{-32: black, -28: white, -2: white, 30: black} {
		pixel(t, img, x, 0, want)
	}
}

func TestARibbonDoesNotFollowALastingParticleBackToItsStart(t *testing.T) {
	s := play(t, `
spawn: { bursts: [{ count: 1 }] }
animation: { loop: true, duration: 0.5, alpha: 0, position: { start_x: -70, end_x: 70 } }
trail: { enabled: true, mode: particle, width: 4, alpha: 1, max_point_age: 0.1 }`)
	s.after(34)
	img := software.picture(s.World, black, nil)
	pixel(t, img, -65, 0, white)
	pixel(t, img, 0, 0, black)
}

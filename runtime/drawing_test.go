package runtime_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

const oneLastingParticle = "\nspawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 9 }"

// lightOf sums a picture's red, in white pixels, and counts the pixels that are neither dark nor white.
func lightOf(img *image.RGBA) (light float64, grey int) {
	for i := 0; i < len(img.Pix); i += 4 {
		light += float64(img.Pix[i]) / 255
		if img.Pix[i] > 25 && img.Pix[i] < 230 {
			grey++
		}
	}
	return light, grey
}

func TestAPathIsFittedToItsSize(t *testing.T) {
	for image, area := range map[string]float64{
		"path: M0 0h1v2H0z, size: 100":                                  50 * 100,
		"path: M500 500h2000v1000z, size: 100":                          100 * 50 / 2,
		"path: M0 0h4v4H0zM1 1v2h2V1z, size: 80":                        80*80 - 40*40,
		"path: M0 0h1v1H0z, width: 120, height: 30":                     120 * 30,
		"path: M0 0h1, stroke: 20, size: 120":                           100*20 + math.Pi*10*10,
		"path: M0 0a1 1 0 0 1 2 0a1 1 0 0 1-2 0, stroke: 10, size: 110": math.Pi * 100 * 10,
	} {
		s := play(t, "image: { "+image+" }"+oneLastingParticle)
		s.after(1)
		light, _ := lightOf(software.picture(s.World, black, nil))
		near(t, image, light, area, area/100)
	}
}

func TestAPathStaysSharpWhenMagnified(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		for _, zoom := range [][2]float64{{20, 1}, {1, 20}, {4, 5}} {
			s := play(t, "image: { path: M0-1L1 0L0 1L-1 0z, size: 7 }"+oneLastingParticle)
			s.SetScale(zoom[0], zoom[0])
			s.after(1)
			var camera runtime.DrawOptions
			camera.GeoM.Scale(zoom[1], zoom[1])
			light, grey := lightOf(r.picture(s.World, black, &camera))
			near(t, "area", light, 140*140/2, 100)
			if edge := 4 * 99; grey > 2*edge {
				t.Errorf("at scale and zoom %v, an edge of %d px has %d grey pixels", zoom, edge, grey)
			}
		}
	})
}

func TestAPathIsSharpWhicheverSidesAreGiven(t *testing.T) {
	const square, tall, wide = "M0-1L1 0L0 1L-1 0z", "M0-9L1 0L0 9L-1 0z", "M0-1L9 0L0 1L-9 0z"
	for _, c := range []struct {
		path, sides   string
		width, height float64
	}{
		{square, "width: 180, height: 20", 180, 20},
		{tall, "width: 180, height: 20", 180, 20},
		{wide, "width: 140, height: 140", 140, 140},
		{wide, "height: 20", 180, 20},
		{tall, "width: 20", 20, 180},
	} {
		image := "path: " + c.path + ", " + c.sides
		s := play(t, "image: { "+image+" }"+oneLastingParticle)
		s.after(1)
		light, grey := lightOf(software.picture(s.World, black, nil))
		near(t, image, light, c.width*c.height/2, c.width*c.height/100)
		if edge := 2 * math.Hypot(c.width, c.height); float64(grey) > 2*edge {
			t.Errorf("%s: an edge of %.0f px has %d grey pixels", image, edge, grey)
		}
	}
}

func TestTextHasTheHeightOfItsSizeAndADarkRim(t *testing.T) {
	heightOf := func(image string) (height float64, dark int) {
		s := play(t, "image: { "+image+" }"+oneLastingParticle)
		s.after(1)
		_, top, _, bottom, _ := s.Bounds()
		return bottom - top, lit(software.picture(s.World, white, nil), white)
	}
	for _, text := range []string{"1", "Critical!"} {
		height, dark := heightOf(`size: 30, text: "` + text + `"`)
		near(t, "height", height, 30, 0.01)
		rimmed, rim := heightOf(`size: 30, stroke: 3, text: "` + text + `"`)
		near(t, "height with a rim", rimmed, 36, 0.5)
		if dark != 0 || rim < 100 {
			t.Errorf("%q darkens %d pixels of white, and %d with a rim", text, dark, rim)
		}
	}
}

func TestTextIsSetInASheetsGlyphs(t *testing.T) {
	s := play(t, `image: { file: sheet.png, sheet: { columns: 4, first: 1 }, glyphs: gbw, text: "bg w", size: 16, filter: nearest }`+oneLastingParticle)
	s.after(30)
	eachRenderer(t, func(t *testing.T, r renderer) {
		img := r.picture(s.World, black, nil)
		pixel(t, img, -24, 0, blue)
		pixel(t, img, -8, 7, green)
		pixel(t, img, 8, 0, black)
		pixel(t, img, 24, -8, white)
	})
}

func TestBadDrawingsAreRefusedAtTheirPlace(t *testing.T) {
	for image, want := range map[string]string{
		"path: M0 0 L5": "test.yaml:2:10: error: image.path: at character 8: L takes x y",
		"text: 火":       "test.yaml:2:10: error: image.text: the built-in face has no '火'",
	} {
		_, err := runtime.Parse(nil, "test.yaml", []byte("name: bad\nimage: { "+image+" }"+oneLastingParticle))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEachParticlePicksAForm(t *testing.T) {
	areas := map[int]bool{}
	for seed := range uint64(24) {
		s := play(t, "image: { sprite: splat, size: 100 }"+oneLastingParticle)
		s.SetSeed(seed)
		s.after(1)
		areas[lit(software.picture(s.World, black, nil), black)] = true
	}
	if len(areas) != 4 {
		t.Errorf("got %d forms, want 4", len(areas))
	}
}

func TestAParticleCanHaveItsOwnText(t *testing.T) {
	const layer = "name: n\nspawn: { rate: 0 }\nanimation: { duration: 9 }\n"
	for _, image := range []string{
		`size: 40, stroke: 3, pivot: { x: 0.2, y: 0.7 }, text: `,
		`file: sheet.png, sheet: { columns: 4, first: 1 }, glyphs: "248", size: 16, filter: nearest, text: `,
	} {
		// shown plays one particle, with the layer's text or the game's.
		shown := func(own, given string) stage {
			s := play(t, "layers:\n- "+strings.ReplaceAll(layer+"image: { "+image+`"`+own+`" }`, "\n", "\n  "))
			s.EmitWith("n", runtime.Birth{Text: given})
			s.after(1)
			return s
		}
		eachRenderer(t, func(t *testing.T, r renderer) {
			got, want := r.picture(shown("2", "482").World, slate, nil), r.picture(shown("482", "").World, slate, nil)
			// The two are shrunk from different pictures, so their edges differ a little.
			if off, all := differing(got, want, 70), lit(want, slate); off > all/50 || all < 500 {
				t.Errorf("%s: %d of %d pixels differ from the same text in the file", image, off, all)
			}
		})
	}
}

func TestDamageNumbersShareOneDrawCommandAndAllocateNothing(t *testing.T) {
	fx := parse(t, "layers: [{ name: n, image: { text: '0' }, spawn: { rate: 0 }, animation: { duration: 9 } }]")
	world, dst := runtime.NewWorld(nil), image.NewRGBA(image.Rect(-40, -40, 40, 40))
	for _, text := range []string{"12", "Miss", "火×3", strings.Repeat("9", 1000)} {
		world.Spawn(fx, 0, 0).EmitWith("n", runtime.Birth{Text: text})
	}
	world.Advance(tick)
	world.Rasterize(dst, nil)
	if commands := world.Stats().DrawCalls; commands != 1 {
		t.Errorf("got %d draw commands, want 1", commands)
	}
	if n := testing.AllocsPerRun(5, func() { world.Rasterize(dst, nil) }); n != 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

func TestSetTextReplacesALayersTextUntilTheEntityIsFreed(t *testing.T) {
	fx := parse(t, `image: { file: sheet.png, sheet: { columns: 4 }, glyphs: rgbw, text: r, size: 16 }`+oneLastingParticle)
	world := runtime.NewWorld(nil)
	e := world.Spawn(fx, 0, 0)
	e.SetText("gb")
	world.Advance(tick)
	img := software.picture(world, black, nil)
	pixel(t, img, -8, 0, green)
	pixel(t, img, 8, 0, blue)

	e.Kill()
	world.Advance(tick)
	world.Spawn(fx, 0, 0)
	world.Advance(tick)
	pixel(t, software.picture(world, black, nil), 0, 0, red)
}

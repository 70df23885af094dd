package runtime_test

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/runtime"
)

const solidSquare = lasting + "image: { sprite: square, size: 200 }\n"

// parseWith reads an effect that may name more files.
func parseWith(more fstest.MapFS, text string) (*runtime.Effect, error) {
	maps.Copy(more, assets)
	return runtime.Parse(more, "test.yaml", []byte(text))
}

func playWith(t *testing.T, more fstest.MapFS, text string) stage {
	t.Helper()
	fx, err := parseWith(more, text)
	if err != nil {
		t.Fatal(err)
	}
	s := stageOf(fx)
	s.after(1)
	return s
}

// darkRipples is a noise file whose levels are far from evenly spread.
func darkRipples() fstest.MapFS {
	img := image.NewGray(image.Rect(0, 0, 64, 64))
	for i := range img.Pix {
		wave := (2 + math.Sin(float64(i%64)*math.Pi/16) + math.Sin(float64(i/64)*math.Pi/32)) / 4
		img.Pix[i] = uint8(20 + 200*wave*wave)
	}
	return fstest.MapFS{"ripples.png": pngFile(img)}
}

func TestErosionRemovesItsShare(t *testing.T) {
	for _, noise := range []string{"", "noise: { type: cells },", "noise: { type: streaks },", "noise: { size: 50 },", "noise: { file: ripples.png },"} {
		for _, erode := range []float64{0, 0.1, 0.3, 0.5, 0.8, 1} {
			s := playWith(t, darkRipples(), fmt.Sprintf("%smaterial: { %s erode: %v }", solidSquare, noise, erode))
			tolerance := min(0.025, 0.002+erode, 1-erode)
			near(t, fmt.Sprint("what is left of ", noise, erode), s.print(square(110), nil).area()/40000, 1-erode, tolerance)
		}
	}
}

func TestNothingErodedIsThePlainSprite(t *testing.T) {
	const smoke = lasting + "image: { sprite: smoke, size: 90 }\n"
	got := still(t, smoke+"material: { erode: 0, softness: 0.3, edge: { width: 3 } }")
	if n := differing(got.RGBA, still(t, smoke).RGBA, 3); n > 0 || got.area() < 500 {
		t.Errorf("%d pixels differ", n)
	}
}

// between returns the area of the pixels that are neither clear nor solid.
func (p imprint) between() (n float64) {
	for i := 3; i < len(p.Pix); i += 4 {
		if p.Pix[i] > 8 && p.Pix[i] < 247 {
			n++
		}
	}
	return n
}

// contour returns the length of the line around what shows.
func (p imprint) contour() (length float64) {
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y-1; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X-1; x++ {
			length += math.Hypot(p.alpha(x+1, y)-p.alpha(x, y), p.alpha(x, y+1)-p.alpha(x, y))
		}
	}
	return length
}

func (p imprint) inside() imprint { return imprint{p.SubImage(square(100)).(*image.RGBA)} }

func TestAnErodedEdgeIsOnePixelWideUnlessSoftened(t *testing.T) {
	for _, size := range []string{"100", "800"} {
		p := still(t, solidSquare+"material: { noise: { size: "+size+" }, erode: 0.5 }")
		near(t, "the edge's width", p.between()/p.inside().contour(), 1, 0.25)
	}
	near(t, "the share that is soft", still(t, solidSquare+"material: { erode: 0.3, softness: 0.4 }").between()/40000, 0.39, 0.04)
}

func (p imprint) count(want color.RGBA) (n float64) {
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if gap(p.RGBAAt(x, y), want) < 128 {
				n++
			}
		}
	}
	return n
}

func TestARampColoursFromTheEdgeToTheCore(t *testing.T) {
	const cel = solidSquare + "material: { erode: 0.2, ramp: { keys: [{ at: 0, value: red }, { at: 0.25, value: lime, easing: Step }, { at: 0.5, value: blue, easing: Step }] } }\n"
	for drive, order := range map[string][3]color.RGBA{"": {red, green, blue}, "drive: { hue: 120deg }": {green, blue, red}} {
		p := still(t, cel+drive)
		for i, share := range []float64{0.2, 0.2, 0.4} {
			near(t, fmt.Sprint("the share of ", order[i], drive), p.count(order[i])/40000, share, 0.02)
		}
	}
}

func TestAnEdgeIsAboutAsWideAsItSays(t *testing.T) {
	p := still(t, "spawn: { bursts: [{ count: 1 }] }\nanimation: { color: blue }\nimage: { sprite: square, size: 200 }\nmaterial: { erode: 0.4, edge: { width: 3, color: red } }")
	near(t, "the rim's width", p.count(red)/p.inside().contour(), 3, 1)
}

func TestADriveErodes(t *testing.T) {
	for material, start := range map[string]float64{"": 0, "material: { erode: 0.25 }": 0.25} {
		s := play(t, "params: [{ name: burn, value: 0 }]\n"+solidSquare+"drive: { erode: { by: burn } }\n"+material)
		s.after(1)
		s.SetParam("burn", 0.5)
		near(t, "what is left", s.print(square(110), nil).area()/40000, 0.5-start, 0.02)
	}
}

func TestEachParticleReadsItsOwnNoise(t *testing.T) {
	p := still(t, "spawn: { bursts: [{ count: 2 }] }\nimage: { sprite: square, size: 200 }\nmaterial: { erode: 0.5 }")
	near(t, "what two halves cover", p.area()/40000, 0.75, 0.12)
}

func TestImagesTileAndScroll(t *testing.T) {
	colors := []color.RGBA{red, green, blue, white}
	for _, shape := range []string{
		"image: { file: sheet.png, width: 160, height: 20 }\nmaterial: { tile: { x: 2 }, scroll: { x: 1 } }",
		"image: { file: sheet.png }\nemitter: { x: -80 }\nbeam: { to: { x: 160, y: 0 }, width: 20 }\nmaterial: { tile: { x: 2 }, scroll: { x: 1 } }",
		"image: { file: sheet.png }\nemitter: { x: -80 }\nbeam: { to: { x: 999, y: 0 }, width: 20 }\nmaterial: { tile_length: 80, scroll: { x: 1 } }",
	} {
		s := play(t, lasting+shape)
		for quarter := 1; quarter < 4; quarter++ {
			s.after(15)
			p := s.print(square(80), nil)
			for i := range 8 {
				pixel(t, p.RGBA, -70+20*i, 0, colors[(i+4-quarter)%4])
			}
		}
	}
}

func TestARibbonsPatternStaysWhereItWasLaid(t *testing.T) {
	s := play(t, "spawn: { is_loop: true }\ntrail: { enabled: true, width: 10, alpha: 1, max_point_age: 0.5, image: { file: sheet.png }, material: { tile_length: 40 } }")
	var first imprint
	for n := range 144 {
		s.MoveTo(2*float64(n)-200, 0)
		s.Advance(1.0 / 144)
		switch p := s.print(image.Rect(0, -8, 40, 8), nil); {
		case n == 125:
			first = p
		case n > 125 && (differing(p.RGBA, first.RGBA, 30) > 0 || p.count(blue) < 80):
			t.Fatalf("the pattern has moved by frame %d", n)
		}
	}
}

func TestAWarpShiftsByAtMostItsAmount(t *testing.T) {
	for _, shape := range []string{"image: { sprite: square, width: 280, height: 40 }", "emitter: { x: -140 }\nbeam: { to: { x: 280, y: 0 }, width: 40 }"} {
		box := still(t, lasting+shape+"\nmaterial: { warp: 8, noise: { size: 70 } }").box()
		near(t, "the top", float64(box.Min.Y), -26.5, 2)
		near(t, "the bottom", float64(box.Max.Y), 26.5, 2)
	}
}

func TestAFlatNoiseFileIsRefused(t *testing.T) {
	_, err := parseWith(fstest.MapFS{}, solidSquare+"material: { erode: 0.5, noise: { file: clear.png } }")
	if err == nil || !strings.Contains(err.Error(), "test.yaml:4:") || !strings.Contains(err.Error(), "has no pattern") {
		t.Errorf("got %v", err)
	}
}

func TestUsersShadersGetUniformsAndNoiseOnEveryShape(t *testing.T) {
	displaytest.Need(t)
	files := fstest.MapFS{"own.kage": kageFile(`var Heat float
var TeamColor vec4
var Steps [2]int
func Fragment(dst vec4, src vec2, color vec4, custom vec4) vec4 {
	noise := imageSrc1At(imageSrc0Origin() + imageSrc1Size()/2)
	return vec4(Heat, TeamColor.g*TeamColor.a, float(Steps[1])/5*noise.a, 1) * color
}`)}
	const params = "params: [{ name: heat, value: 0.2 }, { name: team_color, color: lime }]\n" + lasting
	const own = "material: { noise: {} }\nrender: { particle_shader: own.kage, uniforms: { steps: [9, 2] } }\n"
	for _, shape := range []string{
		own + "image: { sprite: square }", own + "arc: { radius: 5, width: 20 }", own + "beam: { to: { x: 20, y: 0 }, width: 10 }",
		"render: { uniforms: { steps: [9, 2] } }\ntrail: { enabled: true, width: 20, alpha: 1, shader: own.kage, material: { noise: {} } }",
	} {
		fx, err := parseWith(files, params+shape)
		if err != nil {
			t.Fatal(err)
		}
		s := stageOf(fx)
		other := s.Spawn(fx, 0, 50)
		other.SetParam("heat", 0.8)
		s.after(1)
		s.MoveTo(12, 0)
		other.MoveTo(12, 50)
		s.after(1)
		x := 14
		if strings.Contains(shape, "trail") {
			x = 4
		}
		img := kage.picture(s.World, black, nil)
		pixel(t, img, x, 0, color.RGBA{51, 255, 102, 255})
		pixel(t, img, x, 50, color.RGBA{204, 255, 102, 255})
		pixel(t, software.picture(s.World, black, nil), x, 0, white)
		if warnings := fx.Warnings(); len(warnings) > 0 {
			t.Error(warnings)
		}
	}
}

func TestWhatAShaderIsNotGivenIsAWarning(t *testing.T) {
	fx, err := parseWith(fstest.MapFS{"own.kage": kageFile(`var Time, Glow, Team float
var Size vec2
func Fragment(dst vec4, src vec2, color vec4) vec4 { return imageSrc1At(src) + imageSrc2UnsafeAt(src) }`)},
		"params: [{ name: team, color: red }]\n"+lasting+"render: { particle_shader: own.kage, uniforms: { size: 3, spare: 1 } }")
	if err != nil {
		t.Fatal(err)
	}
	wants := []string{"sets the uniform Glow", "team is a colour", "Size holds 2 numbers", "imageSrc1", "imageSrc2", "render.uniforms.spare"}
	got := fmt.Sprint(fx.Warnings())
	for _, want := range wants {
		if !strings.Contains(got, want) || len(fx.Warnings()) != len(wants) {
			t.Errorf("want %d warnings, one with %q:\n%s", len(wants), want, got)
		}
	}
}

func TestBlurThatCannotApplyIsAWarning(t *testing.T) {
	for _, text := range []string{"arc: {}", "material: { erode: 0.5 }"} {
		if got := fmt.Sprint(parse(t, lasting+"render: { particle_shader: blur }\n"+text).Warnings()); !strings.Contains(got, "blur does nothing") {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

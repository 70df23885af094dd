package runtime_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/internal/dev/pixeltest"
	"github.com/chirashi-fx/chirashi/runtime"
)

func TestMain(m *testing.M) { displaytest.Main(m) }

const tick = 1.0 / 60

var (
	red   = color.RGBA{255, 0, 0, 255}
	green = color.RGBA{0, 255, 0, 255}
	blue  = color.RGBA{0, 0, 255, 255}
	white = color.RGBA{255, 255, 255, 255}
	black = color.RGBA{0, 0, 0, 255}
	slate = color.RGBA{60, 80, 110, 255}
)

// stripes returns a row of squares in the given colours.
func stripes(side int, colors ...color.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side*len(colors), side))
	for i, c := range colors {
		draw.Draw(img, image.Rect(i*side, 0, (i+1)*side, side), image.NewUniform(c), image.Point{}, draw.Src)
	}
	return img
}

func pngFile(img image.Image) *fstest.MapFile {
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func kageFile(body string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte("//kage:unit pixels\npackage main\n" + body)}
}

// assets are the files that the tests' effects may name.
var assets = fstest.MapFS{
	"sheet.png": pngFile(stripes(8, red, green, blue, white)),
	"mask.png":  pngFile(stripes(10, white, color.RGBA{}, color.RGBA{}, white)),
	"clear.png": pngFile(stripes(4, color.RGBA{})),
	"life.kage": kageFile(`var Time float
func Fragment(dst vec4, src vec2, color vec4, custom vec4) vec4 { return vec4(custom.x, Time/2, color.b, 1) }`),
}

func parse(t testing.TB, text string) *runtime.Effect {
	t.Helper()
	fx, err := runtime.Parse(assets, "test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

// A stage is a seeded world with one kept entity.
type stage struct {
	*runtime.World
	runtime.Entity
}

func play(t testing.TB, text string) stage {
	t.Helper()
	return stageOf(parse(t, text))
}

func stageOf(fx *runtime.Effect) stage {
	world := runtime.NewWorld(&runtime.Options{Seed: 7})
	e := world.Spawn(fx, 0, 0)
	e.SetKeep(true)
	return stage{world, e}
}

// after runs more ticks and returns the particles.
func (s stage) after(ticks int) []runtime.Particle {
	for range ticks {
		s.Advance(tick)
	}
	return s.AppendParticles(nil)
}

// only runs more ticks and returns the one particle.
func (s stage) only(t *testing.T, ticks int) runtime.Particle {
	t.Helper()
	particles := s.after(ticks)
	if len(particles) != 1 {
		t.Fatalf("got %d particles, want 1", len(particles))
	}
	return particles[0]
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %v, want %v ± %v", what, got, want, tolerance)
	}
}

func at(t *testing.T, p runtime.Particle, x, y, tolerance float64) {
	t.Helper()
	if !(math.Hypot(p.X-x, p.Y-y) <= tolerance) {
		t.Errorf("at age %.3f: got (%.3f, %.3f), want (%.3f, %.3f) ± %v", p.Age, p.X, p.Y, x, y, tolerance)
	}
}

func count(t *testing.T, particles []runtime.Particle, want int) {
	t.Helper()
	if len(particles) != want {
		t.Fatalf("got %d particles, want %d", len(particles), want)
	}
}

func mean(particles []runtime.Particle, of func(runtime.Particle) float64) (sum float64) {
	for _, p := range particles {
		sum += of(p)
	}
	return sum / float64(len(particles))
}

// A renderer draws a world over a picture.
type renderer struct {
	name string
	draw pixeltest.Renderer
}

var (
	software = renderer{"software", (*runtime.World).Rasterize}
	vertex   = onGPU(runtime.PathVertex)
	kage     = onGPU(runtime.PathKage)
)

func onGPU(path runtime.Path) renderer {
	return renderer{path.String(), pixeltest.OnCard(path)}
}

// eachRenderer runs a test on all three.
func eachRenderer(t *testing.T, test func(*testing.T, renderer)) {
	for _, r := range []renderer{software, vertex, kage} {
		t.Run(r.name, func(t *testing.T) {
			if r.name != software.name {
				displaytest.Need(t)
			}
			test(t, r)
		})
	}
}

// picture draws the 160 px around the origin, at their world coordinates.
func (r renderer) picture(w *runtime.World, background color.RGBA, options *runtime.DrawOptions) *image.RGBA {
	dst := image.NewRGBA(image.Rect(-80, -80, 80, 80))
	draw.Draw(dst, dst.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	r.draw(w, dst, options)
	return dst
}

var gap, differing = pixeltest.Gap, pixeltest.Differing

// lit counts the pixels that are not the background.
func lit(img *image.RGBA, background color.RGBA) int {
	return differing(img, software.picture(runtime.NewWorld(nil), background, nil), 0)
}

func pixel(t *testing.T, img *image.RGBA, x, y int, want color.RGBA) {
	t.Helper()
	if got := img.RGBAAt(x, y); gap(got, want) > 2 {
		t.Errorf("pixel (%d, %d): got %v, want %v", x, y, got, want)
	}
}

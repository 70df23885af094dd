package runtime_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/runtime"
)

// specks is a field of 2 px squares that stay, so that its light over 4 counts them.
func specks(field string) string {
	return "image: { sprite: square, size: 2 }\nblend: additive\nanimation: { loop: true, alpha: 0.5 }\nfield: { " + field + " }\n"
}

// viewOf draws 400 px around a point of the world.
func viewOf(r renderer, w *runtime.World, x, y, zoom float64) *image.RGBA {
	dst := image.NewRGBA(image.Rect(-200, -200, 200, 200))
	var camera runtime.DrawOptions
	camera.GeoM.Translate(-x, -y)
	camera.GeoM.Scale(zoom, zoom)
	r.draw(w, dst, &camera)
	return dst
}

// specksIn counts them for each 100 × 100 px.
func specksIn(img *image.RGBA) float64 {
	light, _ := lightOf(img)
	return light / 2 / 16
}

// movedBy reports whether the middle of one picture is another's, shifted.
func movedBy(before, after *image.RGBA, dx, dy int) bool {
	off := 0
	for y := -100; y < 100; y++ {
		for x := -100; x < 100; x++ {
			if gap(before.RGBAAt(x, y), after.RGBAAt(x+dx, y+dy)) > 8 {
				off++
			}
		}
	}
	return off == 0 && specksIn(before) > 1
}

func TestAFieldFillsAnyViewAtOnceWithItsDensity(t *testing.T) {
	for _, planes := range []int{1, 5} {
		s := play(t, specks(fmt.Sprintf("density: 60, planes: %d, far: 1", planes)))
		s.after(1)
		for _, x := range []float64{0, -5000, 1e9} {
			near(t, fmt.Sprint("density at ", x), specksIn(viewOf(software, s.World, x, x/3, 1)), 60, 2)
		}
		if s.Entity.Particles() != 0 || s.Entity.Finished() {
			t.Error("a field stores particles, or ends by itself")
		}
	}
}

func TestAFieldDriftsAndScrollsWithParallax(t *testing.T) {
	s := play(t, specks("density: 20, velocity: { x: -30, y: 60 }"))
	s.after(1)
	first := viewOf(software, s.World, 0, 0, 1)
	if !movedBy(first, viewOf(software, s.World, 40, -7, 1), -40, 7) {
		t.Error("the nearest plane does not stay in the world")
	}
	s.after(30)
	if !movedBy(first, viewOf(software, s.World, 0, 0, 1), -15, 30) {
		t.Error("it does not drift at its velocity")
	}

	s = play(t, "image: { sprite: square, size: 8 }\nanimation: { loop: true }\nfield: { density: 6, planes: 2, far: 0.25 }")
	s.after(1)
	before, after := viewOf(software, s.World, 0, 0, 1), viewOf(software, s.World, 80, 0, 1)
	var nearby, far, neither int
	for y := -200; y < 200; y++ {
		for x := -100; x < 200; x++ {
			switch c := before.RGBAAt(x, y); {
			case c.A < 30:
			case gap(c, after.RGBAAt(x-80, y)) <= 2:
				nearby++
			case gap(c, after.RGBAAt(x-20, y)) <= 2:
				far++
			default: // the planes overlap
				neither++
			}
		}
	}
	if nearby < 1500 || far < 150 || neither > far/10 {
		t.Errorf("%d pixels moved with the camera, %d a quarter as far, and %d otherwise", nearby, far, neither)
	}
}

func TestAFieldIsTheSameAtAnyFrameRateAndAfterASeek(t *testing.T) {
	const text = "image: { sprite: leaf, size: 9 }\nanimation: { duration: [0.3, 0.6], spin: [1, 4] }\n" +
		"field: { density: 20, planes: 3, sway: 8, velocity: { y: 90 } }"
	fast, slowed, sought := play(t, text), play(t, text), play(t, text)
	for range 145 {
		fast.Advance(1.0 / 144)
	}
	slowed.SetTimeScale(0.25)
	slowed.Advance(4 * 145.0 / 144)
	sought.after(200)
	sought.Seek(145.0 / 144)
	want := viewOf(software, fast.World, 0, 0, 1)
	if !movedBy(want, viewOf(software, slowed.World, 0, 0, 1), 0, 0) || !movedBy(want, viewOf(software, sought.World, 0, 0, 1), 0, 0) {
		t.Error("the pictures differ")
	}
}

func TestEmissionQualityAndStopThinAFieldSmoothly(t *testing.T) {
	s := play(t, specks("density: 100"))
	density := func(ticks int) float64 {
		s.after(ticks)
		return specksIn(viewOf(software, s.World, 0, 0, 1))
	}
	s.SetEmission(0.5)
	near(t, "at half emission from the start", density(1), 50, 4)
	s.SetQuality(0.5)
	near(t, "a tick after the quality fell", density(1), 48, 4)
	near(t, "at half quality too", density(30), 22, 4)
	s.SetQuality(1)
	s.SetEmission(3)
	near(t, "at full emission or more", density(60), 100, 3)
	s.Stop()
	near(t, "half a second after Stop", density(30), 50, 4)
	if density(32) != 0 || !s.Entity.Finished() {
		t.Error("it goes on a second after Stop")
	}
}

func TestAFieldThatIsSwitchedOffShowsNothing(t *testing.T) {
	displaytest.Need(t)
	on, off := parse(t, specks("density: 100")), parse(t, specks("density: 100")+"enabled: false")
	spawned, reloaded := stageOf(off), stageOf(on)
	reloaded.after(5)
	reloaded.Replace(on, off)
	for name, s := range map[string]stage{"from the start": spawned, "by a reload": reloaded} {
		s.after(1)
		for _, r := range []renderer{software, vertex, kage} {
			near(t, name+", on "+r.name, specksIn(viewOf(r, s.World, 0, 0, 1)), 0, 0)
		}
		if !s.Entity.Finished() {
			t.Errorf("%s, it keeps its entity playing", name)
		}
	}
	reloaded.Replace(off, on)
	reloaded.after(70)
	near(t, "switched on again", specksIn(viewOf(software, reloaded.World, 0, 0, 1)), 100, 3)
}

func TestWindCarriesAField(t *testing.T) {
	s := play(t, specks("density: 20")+"physics: { wind: 0.5 }")
	s.after(1)
	before := viewOf(software, s.World, 0, 0, 1)
	s.SetWind(120, 0)
	s.after(1)
	if !movedBy(before, viewOf(software, s.World, 0, 0, 1), 0, 0) {
		t.Error("a gust makes it jump")
	}
	s.after(900)
	before = viewOf(software, s.World, 0, 0, 1)
	s.after(30)
	if !movedBy(before, viewOf(software, s.World, 0, 0, 1), 30, 0) {
		t.Error("it does not settle at its share of the wind")
	}
}

func TestAnAreaBoundsAFieldAndFollowsItsEntity(t *testing.T) {
	s := play(t, specks("density: 200, planes: 3, area: { x: 30, width: 100, height: 40 }"))
	s.MoveTo(-50, 20)
	s.SetScale(2, 2)
	s.after(1)
	img := viewOf(software, s.World, 0, 0, 1)
	all, _ := lightOf(img)
	var inside float64
	for y := -24; y < 64; y++ {
		for x := -94; x < 114; x++ {
			inside += float64(img.RGBAAt(x, y).R) / 255
		}
	}
	if all < 100 || math.Abs(all-inside) > 1e-6 {
		t.Errorf("%v of %v light is in the area", inside, all)
	}
	if left, top, right, bottom, _ := s.Bounds(); [4]float64{left, top, right, bottom} != [4]float64{-90, -20, 110, 60} {
		t.Errorf("the bounds are %v, %v to %v, %v", left, top, right, bottom)
	}
}

// A lattice would give the picture a strong wave at one of its cells' spacings.
func TestAFieldShowsNoGrid(t *testing.T) {
	for _, field := range []string{"density: 60", "density: 2400, planes: 8, far: 1"} {
		s := play(t, specks(field))
		s.after(1)
		img := viewOf(software, s.World, 0, 0, 1)
		if strongest := strongestWave(img); strongest > 0.12 {
			t.Errorf("%s: a wave has %.2f of the light", field, strongest)
		}
	}
}

// strongestWave returns the largest share of the light in the middle of a picture that one plane wave has.
func strongestWave(img *image.RGBA) (strongest float64) {
	const side, highest = 120, 30
	var rows [side][2*highest + 1]complex128
	turn := func(k, at int) complex128 {
		sin, cos := math.Sincos(2 * math.Pi * float64(k*at) / side)
		return complex(cos, sin)
	}
	for y := range side {
		for x := range side {
			for k := range rows[y] {
				rows[y][k] += complex(float64(img.RGBAAt(x, y).R), 0) * turn(k-highest, x)
			}
		}
	}
	strength := func(k, l int) float64 {
		var sum complex128
		for y := range side {
			sum += rows[y][k+highest] * turn(l, y)
		}
		return math.Hypot(real(sum), imag(sum))
	}
	for k := -highest; k <= highest; k++ {
		for l := 1; l <= highest; l++ {
			strongest = max(strongest, strength(k, l))
		}
	}
	// Chance alone gives a few particles strong waves.
	light := strength(0, 0)
	return strongest/light - 2.5/math.Sqrt(light/255/2)
}

func TestTheRenderersAgreeOnAFieldFarAwayAndAfterHours(t *testing.T) {
	displaytest.Need(t)
	s := play(t, `image: { sprite: snowflake, size: 12 }
field: { density: 30, planes: 3, sway: 5, velocity: { x: -15, y: 70 } }
animation: { duration: [2, 4], spin: [-2, 2], scale: [0.5, 1], alpha: { start: 1, end: 0 } }`)
	s.SetRotation(0.4)
	s.Advance(5 * 3600)
	want := viewOf(software, s.World, 1e6, -1e6, 1.3)
	for _, r := range []renderer{vertex, kage} {
		if off := differing(viewOf(r, s.World, 1e6, -1e6, 1.3), want, 8); off > 8 || specksIn(want) < 5 {
			t.Errorf("%s: %d pixels differ", r.name, off)
		}
	}
}

// A size that the shader reads a little wrong sends some sprite, at some zoom, to another level of the atlas.
func TestTheRenderersAgreeOnAFieldOfManySizesAtAnyZoom(t *testing.T) {
	displaytest.Need(t)
	s := play(t, "image: { sprite: streak, width: 18, height: 5 }\nblend: additive\nanimation: { loop: true, scale: [0.6, 1.3] }\nfield: { density: 12, planes: 4 }")
	s.after(1)
	const zooms = 40
	for i := range zooms {
		zoom := 0.5 + 0.5*float64(i)/zooms
		if n := differing(viewOf(kage, s.World, 0, 0, zoom), viewOf(software, s.World, 0, 0, zoom), pixelTolerance); n > strayPixels {
			t.Errorf("at zoom %v, %d pixels differ", zoom, n)
		}
	}
}

func TestPathAutoShadesOnlyDenseFields(t *testing.T) {
	for field, want := range map[string]runtime.Path{"density: 20, planes: 4": runtime.PathVertex, "density: 3000, planes: 8": runtime.PathKage} {
		if got := runtime.NewWorld(nil).Paths(parse(t, specks(field)), nil)[0]; got.Path != want {
			t.Errorf("%s takes the %v path, as %s", field, got.Path, got.Reason)
		}
	}
}

func TestAPlaneIsOneQuadOnTheKagePath(t *testing.T) {
	displaytest.Need(t)
	s := play(t, specks("density: 3000, planes: 8"))
	s.after(1)
	viewOf(kage, s.World, 0, 0, 1)
	if stats := s.Stats(); stats.Vertices != 8*4 || stats.DrawCalls != 8 {
		t.Errorf("got %+v", stats)
	}
}

func TestAFieldFadesWhenItsCellsAreSmallerThanPixels(t *testing.T) {
	s := play(t, specks("density: 20"))
	s.after(1)
	viewOf(software, s.World, 0, 0, 0.001)
	if s.Stats().Vertices != 0 {
		t.Errorf("got %+v", s.Stats())
	}
}

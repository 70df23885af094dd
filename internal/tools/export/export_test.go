package export

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// square is a still 10 px square that lives for half a second. Tests add to its animation block.
const square = `
image: { sprite: square, size: 10, filter: nearest }
spawn: { bursts: [{ count: 1 }] }
animation:
  duration: 0.5
`

// mover is a square that goes right at 120 px/s.
const mover = square + "  position: { type: polar, angle: 0, speed: 120 }\n"

func effect(t *testing.T, text string) *runtime.Effect {
	t.Helper()
	shader := "//kage:unit pixels\npackage main\nfunc Fragment(dst vec4, src vec2, color vec4) vec4 { return color }\n"
	fx, err := runtime.Parse(fstest.MapFS{"own.kage": {Data: []byte(shader)}}, "test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

func render(t *testing.T, text string, opts Options) *Result {
	t.Helper()
	result, err := Render(t.Context(), effect(t, text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func picture(t *testing.T, text string, opts Options) *image.NRGBA {
	t.Helper()
	img, err := Picture(t.Context(), effect(t, text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func animate(t *testing.T, text string, opts Options) (frames []*image.NRGBA) {
	t.Helper()
	err := Animate(t.Context(), effect(t, text), opts, func(frame *image.NRGBA) error {
		frames = append(frames, frame)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return frames
}

// solid encloses the pixels that are at least half opaque.
func solid(img *image.NRGBA) image.Rectangle { return covered(img, 128) }

// visible encloses the pixels that can be seen at all.
func visible(img *image.NRGBA) image.Rectangle { return covered(img, noticeable) }

func covered(img *image.NRGBA, alpha uint8) (r image.Rectangle) {
	for i := range len(img.Pix) / 4 {
		if x, y := i%img.Rect.Dx(), i/img.Rect.Dx(); img.Pix[4*i+3] >= alpha {
			r = r.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return r
}

func alike(a, b color.NRGBA, tolerance float64) bool {
	apart := func(x, y uint8) float64 { return math.Abs(float64(x) - float64(y)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) <= tolerance
}

func TestSizePutsTheOriginAtTheCentre(t *testing.T) {
	opts := Options{Width: 100, Height: 40, Tick: new(11), Background: color.Transparent}
	if got, want := solid(picture(t, mover, opts)), image.Rect(65, 15, 75, 25); got != want {
		t.Errorf("the square is at %v, want %v", got, want)
	}
	opts.Scale = 2
	if got, want := solid(picture(t, mover, opts)), image.Rect(80, 10, 100, 30); got != want {
		t.Errorf("at scale 2 the square is at %v, want %v", got, want)
	}
}

func TestFittingFollowsTheLightAndNotTheBounds(t *testing.T) {
	const text = `
layers:
  - { image: { sprite: square, size: 20 }, emitter: { x: 150 }, spawn: { bursts: [{ count: 1 }] } }
  - { image: { sprite: square, size: 400 }, spawn: { bursts: [{ count: 1 }] }, animation: { alpha: 0.002 } }
`
	cropped := picture(t, text, Options{Background: color.Transparent})
	if r := solid(cropped); r.Size() != image.Pt(20, 20) || cropped.Rect.Dx() > 32 || r.Min.X == 0 {
		t.Errorf("the square is at %v in %v", r, cropped.Rect)
	}
	filled := picture(t, text, Options{Width: 90, Height: 90, Fit: true, Background: color.Transparent})
	if r := solid(filled); r.Dx() < 50 || !r.In(filled.Rect.Inset(1)) {
		t.Errorf("the square is at %v in %v", r, filled.Rect)
	}
}

func TestFittedFramesForGamesLoseNothing(t *testing.T) {
	const text = `
layers:
  - { image: { sprite: square, size: 100 }, spawn: { bursts: [{ count: 1 }] }, animation: { duration: 0.1 } }
  - { image: { sprite: square, size: 4 }, emitter: { x: 100 }, spawn: { bursts: [{ count: 1 }] }, animation: { duration: 0.02 } }
`
	if first := animate(t, text, Options{Width: 160, Height: 160, Fit: true})[0]; solid(first).Dx() < solid(first).Dy()*7/5 {
		t.Errorf("the small square is not in %v", solid(first))
	}
}

func TestWideSparseEffectsStayVisible(t *testing.T) {
	const snow = "image: { sprite: disc, size: 10 }\nemitter: { shape: { type: box, width: 5000, height: 5000 } }\nspawn: { bursts: [{ count: 2000 }] }\n"
	if img := picture(t, snow, Options{Width: 280, Height: 280, Fit: true, Background: color.Transparent}); solid(img).Dx() < 200 {
		t.Errorf("flakes show in %v", solid(img))
	}
}

func TestFadedStraysDoNotSpoilACrop(t *testing.T) {
	const text = square + "  position: { type: polar, angle: 0, speed: 100000 }\n  alpha: { keys: [{ at: 0, value: 1 }, { at: 0.02, value: 0 }] }\n"
	if first := animate(t, text, Options{})[0]; solid(first).Size() != image.Pt(10, 10) || first.Rect.Dx() > 40 {
		t.Errorf("the square is at %v in %v", solid(first), first.Rect)
	}
}

func TestTransparentOutput(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want color.NRGBA
	}{
		"half white":   {square + "  alpha: 0.5\n", color.NRGBA{255, 255, 255, 128}},
		"dark smoke":   {square + "  alpha: 0.5\n  color: \"#402000\"\n", color.NRGBA{64, 32, 0, 128}},
		"added light":  {square + "  color: \"#804000\"\nblend: additive\n", color.NRGBA{255, 128, 0, 128}},
		"multiplied":   {square + "  color: \"#404040\"\nblend: multiply\n", color.NRGBA{0, 0, 0, 191}},
		"screen light": {square + "  color: \"#008000\"\nblend: screen\n", color.NRGBA{0, 255, 0, 128}},
	} {
		img := picture(t, c.text, Options{Width: 20, Height: 20, Background: color.Transparent})
		if got := img.NRGBAAt(10, 10); !alike(got, c.want, 2) || img.NRGBAAt(0, 0).A != 0 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestNoDarkFringe(t *testing.T) {
	img := picture(t, strings.Replace(square, "square, size: 10, filter: nearest", "glow, size: 40", 1), Options{Background: color.Transparent})
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() - 1 {
			if c, next := img.NRGBAAt(x, y), img.NRGBAAt(x+1, y); (c.A > 0 || next.A > 0) && min(c.R, next.R) < 250 {
				t.Fatalf("at %d,%d white is %v beside %v", x, y, c, next)
			}
		}
	}
}

func TestStillHasItsAfterimage(t *testing.T) {
	const text = mover + "render: { afterimage: { decay: 0.9 } }\n"
	fx := effect(t, text)
	world := runtime.NewWorld(nil)
	world.Spawn(fx, 64, 10)
	var want *image.RGBA
	for range 25 {
		want = image.NewRGBA(image.Rect(0, 0, 128, 20))
		copy(want.Pix, bytes.Repeat([]byte{0, 0, 0, 255}, 128*20))
		world.Advance(1.0 / 60)
		world.Rasterize(want, nil)
	}
	got := picture(t, text, Options{Width: 128, Height: 20, Tick: new(25), Background: color.Black})
	if !bytes.Equal(got.Pix, want.Pix) || got.NRGBAAt(95, 10).R < 50 {
		t.Errorf("behind the square is %v, want %v", got.At(95, 10), want.At(95, 10))
	}
}

func TestOneShotIsExportedWhole(t *testing.T) {
	for _, fps := range []float64{24, 30, 60} {
		frames := animate(t, mover, Options{FPS: fps})
		if len(frames) != int(fps/2) {
			t.Fatalf("at %g fps there are %d frames", fps, len(frames))
		}
		start := solid(frames[1]).Min.X
		for i, frame := range frames[1:] {
			r := solid(frame)
			if moved := float64(r.Min.X - start); math.Abs(moved-120*float64(i)/fps) > 1 || r.Dx() < 10 {
				t.Errorf("at %g fps, frame %d has the square at %v", fps, i+1, r)
			}
		}
	}
}

func TestTimeRange(t *testing.T) {
	frames := animate(t, mover, Options{Width: 128, Height: 20, From: new(0.25), Length: 0.1})
	if got := solid(frames[0]).Min.X; len(frames) != 3 || got != 64+28-5 {
		t.Errorf("%d frames, starting at x = %d", len(frames), got)
	}
}

func TestMovement(t *testing.T) {
	const dust = "image: { sprite: square, size: 4 }\nemitter: { space: world }\nspawn: { per_distance: 0.5 }\nanimation: { duration: 0.5 }\n"
	opts := Options{Width: 400, Height: 200, Tick: new(100), Background: color.Transparent}
	if r := solid(picture(t, dust, opts)); r.Dy() < 30 {
		t.Errorf("left to itself, the dust covers %v", r)
	}
	opts.Move = &particle.Point{X: 200}
	if r := solid(picture(t, dust, opts)); r.Dy() != 4 || math.Abs(float64(r.Min.X-100)) > 6 || math.Abs(float64(r.Max.X-202)) > 4 {
		t.Errorf("followed at 200 px/s, the dust covers %v", r)
	}
	opts.Move = &particle.Point{}
	if result := render(t, dust, opts); !warns(result, "blank") {
		t.Errorf("held still, the warnings are %q", result.Warnings)
	}
}

func TestTarget(t *testing.T) {
	const coin = square + "  position: { type: attractor }\n"
	r := solid(picture(t, coin, Options{Width: 100, Height: 100, Tick: new(30), Target: &particle.Point{X: -40, Y: 30}, Background: color.Transparent}))
	if !image.Pt(11, 79).In(r) {
		t.Errorf("the coin ends at %v", r)
	}
}

func TestContactMomentsFollowTheAction(t *testing.T) {
	const text = `
layers:
  - { image: { sprite: square, size: 60 }, spawn: { delay: 1, bursts: [{ count: 1 }] }, animation: { duration: 0.2 } }
  - { image: { sprite: square, size: 15 }, spawn: { delay: 1, bursts: [{ count: 1 }] }, animation: { duration: 3 } }
`
	j, err := newJob(t.Context(), effect(t, text), Options{Format: Contact})
	if err != nil {
		t.Fatal(err)
	}
	plan, err := j.planContact()
	if err != nil {
		t.Fatal(err)
	}
	ticks := plan.ticks
	if len(ticks) != DefaultMoments || ticks[0] < 60 || ticks[2] > 72 || ticks[11] < 210 || ticks[11] > 241 || len(slices.Compact(ticks)) != len(ticks) {
		t.Errorf("the moments are %v", ticks)
	}
}

func TestContactMomentsCatchALateFlash(t *testing.T) {
	const text = `
layers:
  - { name: fuse, image: { sprite: square }, spawn: { bursts: [{ count: 1 }] }, animation: { duration: [2.2, 2.2] } }
  - { image: { sprite: square }, spawn: { bursts: [{ count: 1 }] }, animation: { duration: 4 } }
  - { image: { sprite: square }, spawn: { from: { layer: fuse, event: death } }, animation: { duration: 0.1 } }
`
	j, err := newJob(t.Context(), effect(t, text), Options{Format: Contact})
	if err != nil {
		t.Fatal(err)
	}
	plan, err := j.planContact()
	if err != nil || !slices.IsSorted(plan.ticks) || !slices.ContainsFunc(plan.ticks, func(tick float64) bool { return tick > 133 && tick < 139 }) {
		t.Errorf("the moments are %v, and the error %v", plan.ticks, err)
	}
}

func TestFewContactMomentsStillShowTheMainPhase(t *testing.T) {
	const text = `
layers:
  - { name: flash, image: { sprite: square, size: 20 }, spawn: { bursts: [{ count: 1 }] }, animation: { duration: 0.1 } }
  - { name: smoke, image: { sprite: square, size: 60 }, spawn: { delay: 0.05, bursts: [{ count: 1 }] }, animation: { duration: 2, color: "#303030" } }
  - { name: fire, image: { sprite: square, size: 90 }, spawn: { bursts: [{ count: 1 }] }, animation: { duration: 0.6, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1 }, { at: 1, value: 0 }] } } }
`
	for moments := 1; moments <= DefaultMoments; moments++ {
		j, err := newJob(t.Context(), effect(t, text), Options{Format: Contact, Moments: moments})
		if err != nil {
			t.Fatal(err)
		}
		plan, err := j.planContact()
		ablaze := func(tick float64) bool { return tick >= 14 && tick <= 24 }
		if err != nil || len(slices.Compact(plan.ticks)) != moments || !slices.IsSorted(plan.ticks) || !slices.ContainsFunc(plan.ticks, ablaze) {
			t.Errorf("%d moments are %v, and the error %v", moments, plan.ticks, err)
		}
	}
}

func TestFitFillsTheSizeWithASmallEffect(t *testing.T) {
	for _, text := range []string{square, strings.Replace(square, ", filter: nearest", "", 1)} {
		if r := solid(animate(t, text, Options{Format: Sheet, Width: 256, Height: 256, Fit: true})[0]); r.Dx() < 170 || r.Dx() > 250 {
			t.Errorf("the square covers %v of 256 px", r)
		}
	}
}

func TestBackdropLiesUnderTheEffect(t *testing.T) {
	backdrop := image.NewNRGBA(image.Rect(7, 7, 48, 37))
	green := color.NRGBA{0, 200, 0, 255}
	backdrop.SetNRGBA(7, 7, green)
	backdrop.SetNRGBA(27, 22, green)
	for _, scale := range []int{1, 3} {
		img := picture(t, square+"  color: red\nblend: additive\n", Options{Backdrop: backdrop, Scale: float64(scale)})
		if img.Rect.Size() != image.Pt(41, 30).Mul(scale) {
			t.Fatalf("at scale %d the frame is %v", scale, img.Rect)
		}
		for at, want := range map[image.Point]color.NRGBA{{0, 0}: green, {1, 0}: color.NRGBA(Dark), {20, 15}: {255, 200, 0, 255}} {
			if got := img.NRGBAAt(at.X*scale, at.Y*scale); got != want {
				t.Errorf("at scale %d, %v is %v, want %v", scale, at, got, want)
			}
		}
	}
}

func TestPixelArtIsEnlargedInBlocks(t *testing.T) {
	img := picture(t, strings.Replace(square, "square", "disc", 1), Options{Width: 120, Height: 120, Fit: true, Background: color.Transparent})
	const zoom = 10
	for y := range 120 {
		for x := range 120 {
			if img.NRGBAAt(x, y).A != img.NRGBAAt(x-x%zoom, y-y%zoom).A {
				t.Fatalf("%d,%d differs from its block", x, y)
			}
		}
	}
	if r := solid(img); r.Dx() < 8*zoom {
		t.Errorf("the disc covers %v", r)
	}
}

func TestContactSheetHoldsTheFrames(t *testing.T) {
	page := picture(t, square+"  color: lime\n", Options{Format: Contact, Width: 120, Height: 50, Moments: 6})
	green, text := 0, 0
	for p := range slices.Chunk(page.Pix, 4) {
		switch {
		case p[0] == 0 && p[1] == 255:
			green++
		case p[0] > 200 && p[2] > 200:
			text++
		}
	}
	if green != 6*100 || text < 6*20 {
		t.Errorf("%d green pixels and %d of text", green, text)
	}
}

func warns(result *Result, word string) bool {
	return strings.Contains(strings.Join(result.Warnings, "\n"), word)
}

func TestSoftwareWarnsOfShaders(t *testing.T) {
	if result := render(t, square+"render: { particle_shader: own.kage }\n", Options{}); !warns(result, "own.kage") {
		t.Errorf("the warnings are %q", result.Warnings)
	}
	if result := render(t, square+"render: { particle_shader: blur }\n", Options{}); len(result.Warnings) > 0 {
		t.Errorf("the warnings are %q", result.Warnings)
	}
}

func TestLimits(t *testing.T) {
	for want, opts := range map[string]Options{
		"4096":           {Width: 5000, Height: 10},
		"scale":          {Scale: math.NaN()},
		"tick":           {Tick: new(-1)},
		"600 s":          {Format: GIF, From: new(599.0), Length: 2},
		"3600":           {Format: APNG, Length: 500},
		"50 frames":      {Format: GIF, FPS: 60},
		"8192 a side":    {Format: Sheet, Width: 4000, Height: 4000},
		"64 million":     {Format: GIF, Width: 4000, Height: 4000},
		"for contact":    {Format: Contact, Width: 4000, Height: 4000},
		"opaque":         {Background: color.Alpha{9}},
		"out of range":   {Move: &particle.Point{X: math.Inf(1)}},
		"unknown format": {Format: "mp4"},
	} {
		if _, err := Render(t.Context(), effect(t, mover), opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestProgressRisesAndCancellingStops(t *testing.T) {
	for _, format := range Formats() {
		var seen []float64
		render(t, mover, Options{Format: format, Progress: func(f float64) { seen = append(seen, f) }})
		if !slices.IsSorted(seen) || len(seen) < 10 || seen[len(seen)-1] != 1 {
			t.Errorf("%s reported %v", format, seen)
		}
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		result, err := Render(ctx, effect(t, mover), Options{Format: format, Progress: func(float64) { calls++; cancel() }})
		cancel()
		if result != nil || !errors.Is(err, context.Canceled) || calls != 1 {
			t.Errorf("%s went on for %d calls and returned %v", format, calls, err)
		}
	}
}

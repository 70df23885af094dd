package runtime_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

func TestMergeKeepsWhatSumsToMoreThanTheThreshold(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		// Laid over each other, the two would cover only 0.51.
		s := play(t, `
layers:
  - { image: { sprite: square, size: 40 }, emitter: { x: -10 }, spawn: { rate: 1 }, animation: { alpha: 0.3, color: red },
      merge: { threshold: 0.55, outline: { width: 4, color: blue } } }
  - { image: { sprite: square, size: 40 }, emitter: { x: 10 }, spawn: { rate: 1 }, animation: { alpha: 0.3, color: red }, merge: { join: true } }`)
		s.after(1)
		img := r.picture(s.World, black, nil)
		for x, want := range map[int]color.RGBA{0: red, 7: red, 11: blue, 15: black, 25: black, -12: blue, -16: black} {
			pixel(t, img, x, 0, want)
		}
		s.SetScale(2, 2)
		s.SetTint(color.NRGBA{255, 255, 255, 128})
		img = r.picture(s.World, black, zoomed(1.5, 0, 0))
		for x, want := range map[int]color.RGBA{27: {128, 0, 0, 255}, 31: {0, 0, 128, 255}, 39: {0, 0, 128, 255}, 43: black} {
			pixel(t, img, x, 0, want)
		}
	})
}

func TestAMergedBodyIsLitFromTheUpperLeft(t *testing.T) {
	s := play(t, `
image: { sprite: square, size: 80 }
spawn: { rate: 1 }
animation: { color: yellow }
merge: { shadow: { width: 12, color: red }, shine: { width: 6, color: blue } }`)
	s.after(1)
	img, yellow := software.picture(s.World, black, nil), color.RGBA{255, 255, 0, 255}
	for y, want := range map[int]color.RGBA{-38: yellow, -33: blue, -28: yellow, 27: yellow, 32: red, 38: red, 42: black} {
		pixel(t, img, 0, y, want)
	}
}

func TestJoiningNothingIsAWarning(t *testing.T) {
	if w := parse(t, "spawn: { rate: 1 }\nmerge: { join: true }").Warnings(); len(w) != 1 || w[0].Line != 2 {
		t.Errorf("got %v", w)
	}
}

// bent returns how far to the right each pixel of a row has been fetched from.
func bent(r renderer, w *runtime.World, options *runtime.DrawOptions) (by []int) {
	img := image.NewRGBA(image.Rect(-80, -80, 80, 80))
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i], img.Pix[i+3] = uint8(i/4%160), 255
	}
	r.draw(w, img, options)
	for x := -80; x < 80; x++ {
		by = append(by, int(img.RGBAAt(x, 0).R)-80-x)
	}
	return by
}

func TestDistortBendsTheSceneByTheSlopeAndIsNotSeen(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s := play(t, "image: { sprite: square, size: 60 }\nspawn: { bursts: [{ count: 1 }] }\ndistort: { start: 12, end: -6 }")
		for _, c := range []struct{ seconds, zoom, want float64 }{{0, 1, 12}, {0, 2, 24}, {1.0 / 3, 1, 6}, {2.0 / 3, 1, 0}, {0.99, 1, -6}} {
			s.Seek(c.seconds + 0.001)
			by := bent(r, s.World, zoomed(c.zoom, 0, 0))
			near(t, "at the left edge", float64(by[80-int(30*c.zoom)]), c.want, 0.5)
			near(t, "at the right edge", float64(by[80+int(30*c.zoom)]), -c.want, 0.5)
			near(t, "the most", float64(slices.Max(by)), math.Abs(c.want), 0.5)
			if by[80] != 0 || by[0] != 0 {
				t.Errorf("where the alpha is level, the scene moves by %d and %d", by[80], by[0])
			}
		}
		s.MoveTo(60, 0)
		if n := lit(r.picture(s.World, slate, nil), slate); n > 0 {
			t.Errorf("%d pixels of a flat scene change", n)
		}
		if by := bent(r, s.World, &runtime.DrawOptions{Overlay: true}); slices.Max(by) != 0 {
			t.Errorf("an overlay is bent by %d", slices.Max(by))
		}
	})
}

const pixelFire = `
render:
  pixel: { size: 5, palette: ["#1a1c2c", "#b13e53", "#ef7d57", "#ffcd75", "#f4f4f4"], dither: 0.7, outline: black }
  bloom: { threshold: 0.2 }
  afterimage: { decay: 0.8 }
layers:
  - { image: { sprite: smoke, size: 70 }, blend: multiply, emitter: { y: 30 }, spawn: { rate: 4 }, animation: { color: brown } }
  - image: { sprite: glow, size: 50 }
    blend: additive
    spawn: { rate: 30 }
    animation: { position: { type: polar, angle: [0, 6], speed: 70 }, color: { start: "#ffc080", end: red } }`

func TestPixelArtHasExactlyItsPaletteOnTheWorldsGrid(t *testing.T) {
	palette := []color.RGBA{{0x1a, 0x1c, 0x2c, 255}, {0xb1, 0x3e, 0x53, 255}, {0xef, 0x7d, 0x57, 255}, {0xff, 0xcd, 0x75, 255}, {0xf4, 0xf4, 0xf4, 255}}
	eachRenderer(t, func(t *testing.T, r renderer) {
		const far = 1_000_000
		s := play(t, pixelFire)
		s.Teleport(far+1.7, -far+3.1)
		s.after(40)
		var img *image.RGBA
		for range 3 {
			s.after(2)
			img = r.picture(s.World, color.RGBA{}, zoomed(2, -2*far+3, 2*far-4))
		}
		seen := map[color.RGBA]bool{}
		for y := -70; y < 80; y++ {
			for x := -70; x < 80; x++ {
				c := img.RGBAAt(x, y)
				if corner := img.RGBAAt(x-(x+97)%10, y-(y+104)%10); c != corner {
					t.Fatalf("pixel (%d, %d) is %v and the corner of its cell %v", x, y, c, corner)
				}
				seen[c] = true
			}
		}
		for c := range seen {
			if c != (color.RGBA{}) && !slices.Contains(palette, c) {
				t.Errorf("%v is not in the palette", c)
			}
		}
		if len(seen) != len(palette)+1 {
			t.Errorf("only %d colours show, with clear", len(seen))
		}
	})
}

func TestTheDitherStaysWithTheWorldAsTheCameraMoves(t *testing.T) {
	s := play(t, "render: { pixel: { size: 3, dither: 1 } }\nimage: { sprite: square, size: 400 }\nspawn: { rate: 1 }\nanimation: { alpha: 0.38 }")
	s.after(1)
	still, moved := software.picture(s.World, black, nil), software.picture(s.World, black, zoomed(1, 7, -11))
	near(t, "the share that is solid", float64(lit(still, black))/(160*160), 0.5, 0.01)
	for y := -60; y < 60; y++ {
		for x := -60; x < 60; x++ {
			if still.RGBAAt(x, y) != moved.RGBAAt(x+7, y-11) {
				t.Fatalf("the pattern differs at (%d, %d)", x, y)
			}
		}
	}
}

func TestHeldFramesAreTheSameAtAnyFrameRateAndWhenSought(t *testing.T) {
	const mover = "\nspawn: { rate: 20 }\nanimation: { duration: 2, position: { type: polar, angle: [0, 6], speed: 50 } }"
	for _, fps := range []float64{30, 60, 144} {
		held, sought, smooth := play(t, "render: { pixel: { fps: 12 } }"+mover), play(t, "render: { pixel: { fps: 12 } }"+mover), play(t, mover)
		for frame := 1.0; frame <= fps; frame++ {
			held.Advance(1 / fps)
			sought.Seek(frame / fps)
			near(t, "the time", held.Time(), frame/fps, 1e-9)
			smooth.Seek(tick + math.Floor((frame/fps-tick)*12+1e-6)/12)
			if want := smooth.AppendParticles(nil); frame > 2 && (!slices.Equal(held.AppendParticles(nil), want) || !slices.Equal(sought.AppendParticles(nil), want)) {
				t.Fatalf("at %v fps, frame %v is not the one that is held", fps, frame)
			}
		}
	}
}

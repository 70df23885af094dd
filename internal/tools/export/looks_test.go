package export

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/runtime"
)

// pixelFire loops with a seam, so that it is cross-faded. Two of its colours are nearly the same.
const pixelFire = `
render: { pixel: { size: 3, dither: 0.5, palette: ["#fff0c0", "#fff0c2", "#f08020", "#802010"] }, bloom: {} }
layers:
  - blend: additive
    image: { sprite: glow, size: 30 }
    spawn: { rate: 20 }
    animation: { duration: 0.5, color: { start: "#fff0c0", end: "#802010" }, position: { type: polar, angle: [0, 6], speed: 40 } }
  - image: { sprite: square, size: 15 }
    emitter: { x: 40 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 0.77, spin: 1, color: "#fff0c2" }
  - { image: { sprite: square, size: 9 }, emitter: { x: -45 }, spawn: { rate: 4 }, animation: { color: "#802010" } }
`

// picturesIn decodes every picture of an export.
func picturesIn(t *testing.T, result *Result, format Format) (pictures []image.Image) {
	switch format {
	case GIF:
		anim, err := gif.DecodeAll(bytes.NewReader(result.Files[0].Data))
		if err != nil {
			t.Fatal(err)
		}
		for _, frame := range anim.Image {
			pictures = append(pictures, frame)
		}
	case APNG:
		for _, frame := range apngFrames(t, result.Files[0].Data) {
			pictures = append(pictures, decodePNG(t, frame))
		}
	default:
		pictures = append(pictures, decodePNG(t, result.Files[0].Data))
	}
	return pictures
}

func TestPixelArtHasExactlyItsPaletteAndWholeCells(t *testing.T) {
	want := map[color.NRGBA]bool{{}: true, {0xff, 0xf0, 0xc0, 255}: true, {0xff, 0xf0, 0xc2, 255}: true, {0xf0, 0x80, 0x20, 255}: true, {0x80, 0x20, 0x10, 255}: true}
	for _, c := range []struct {
		opts Options
		cell int
	}{
		{Options{}, 3}, {Options{Format: GIF, Length: 0.5}, 3}, {Options{Format: APNG, Length: 0.5, Scale: 2}, 6},
		{Options{Format: Sheet, Length: 0.5, Scale: 1.0 / 3}, 1}, {Options{Format: GIF, Length: 0.2, Width: 151, Height: 151, Fit: true}, 1},
	} {
		result, got := render(t, pixelFire, c.opts), map[color.NRGBA]bool{}
		for _, img := range picturesIn(t, result, c.opts.Format) {
			for i := range img.Bounds().Dx() * img.Bounds().Dy() {
				x, y := i%img.Bounds().Dx(), i/img.Bounds().Dx()
				got[color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA)] = true
				if img.At(x, y) != img.At(x-x%c.cell, y-y%c.cell) {
					t.Fatalf("%+v: %d,%d differs from its cell", c.opts, x, y)
				}
			}
		}
		if !maps.Equal(got, want) || len(result.Warnings) > 0 {
			t.Errorf("%+v: the colours are %v, and the warnings %q", c.opts, got, result.Warnings)
		}
	}
}

const (
	stripe = "  - { image: { sprite: square, width: 4, height: 40 }, emitter: { x: 12 }, spawn: { bursts: [{ count: 1 }] } }\n"
	lens   = "  - { image: { sprite: glow, size: 80 }, distort: 12, spawn: { bursts: [{ count: 1 }] } }\n"
)

func TestATransparentExportLeavesDistortionOutAndSaysSo(t *testing.T) {
	opts := Options{Width: 100, Height: 100, Tick: new(5), Background: color.Transparent}
	plain := render(t, "layers:\n"+stripe, opts)
	files := fstest.MapFS{"lens.yaml": {Data: []byte("layers:\n" + lens)}}
	for _, layer := range []string{lens, "  - use: lens.yaml\n"} {
		fx, err := runtime.Parse(files, "a.yaml", []byte("layers:\n"+stripe+layer))
		if err != nil {
			t.Fatal(err)
		}
		result, err := Render(t.Context(), fx, opts)
		if err != nil || !bytes.Equal(result.Files[0].Data, plain.Files[0].Data) || !warns(result, "distort are left out") {
			t.Errorf("%s changed the picture or gave no warning: %v", layer, err)
		}
	}
}

func TestDistortionShowsOverAPictureAndOnAContactSheet(t *testing.T) {
	backdrop := chequers(view{size: image.Pt(120, 120), scale: 1})
	if result := render(t, "layers:\n"+lens, Options{Backdrop: backdrop}); len(result.Warnings) > 0 {
		t.Errorf("over a picture, the warnings are %q", result.Warnings)
	}
	if result := render(t, "layers:\n"+lens, Options{Format: Contact, Moments: 2}); len(result.Warnings) > 0 {
		t.Errorf("on a contact sheet, the warnings are %q", result.Warnings)
	}
	if result := render(t, "layers:\n"+lens, Options{}); !warns(result, "plain colour") {
		t.Errorf("on a colour, the warnings are %q", result.Warnings)
	}
}

const once = "spawn: { bursts: [{ count: 1 }] }\n"

// The frame must hold all that a very large one shows, with little to spare.
func TestFramesHoldStripsAndOutlinesClosely(t *testing.T) {
	for name, text := range map[string]string{
		"ring":    once + "arc: { radius: { start: 10, end: 90 }, width: 3 }\nanimation: { duration: 0.2 }",
		"slash":   once + "arc: { radius: 90, width: 20, start: -60deg, end: 20deg }\nanimation: { duration: 0.2 }",
		"bolt":    once + "target: { x: 150, y: -60 }\nbeam: { to: target, width: 3, jag: { amount: 20, forks: 3 } }\nanimation: { duration: 0.2 }",
		"outline": once + "image: { sprite: glow, size: 40 }\nmerge: { threshold: 0.1, outline: { width: 12 } }\nanimation: { duration: 0.2 }",
	} {
		var want, got image.Rectangle
		for _, frame := range animate(t, text, Options{Width: 400, Height: 300, FPS: 15}) {
			want = want.Union(visible(frame))
		}
		frames := animate(t, text, Options{FPS: 15})
		for _, frame := range frames {
			got = got.Union(visible(frame))
		}
		if spare := frames[0].Rect.Size().Sub(got.Size()); want.Empty() || got.Size() != want.Size() || max(spare.X, spare.Y) > 24 {
			t.Errorf("%s covers %v of a frame of %v, and %v with room", name, got, frames[0].Rect, want)
		}
	}
}

func TestFieldsAreFramedByTheirAreaOrAsAScreen(t *testing.T) {
	const snow = "image: { sprite: square, size: 4 }\nanimation: { duration: 2 }\nfield: { density: 20, planes: 1, velocity: { y: 40 }"
	for text, want := range map[string]image.Point{snow + " }": {640, 360}, snow + ", area: { x: 300, width: 200, height: 100 } }": {200, 100}} {
		frames := append(animate(t, text, Options{Length: 0.1}), picture(t, text, Options{Background: color.Transparent}))
		for _, frame := range frames {
			size, seen := frame.Rect.Size(), visible(frame).Size()
			if size.X < want.X-10 || size.X > want.X+30 || size.Y > want.Y+30 || seen.X < want.X*3/4 || seen.Y < want.Y*3/4 {
				t.Fatalf("flakes cover %v of %v, want about %v", seen, size, want)
			}
		}
	}
}

package runtime_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/runtime"
)

func TestTheZeroBirthChangesNothing(t *testing.T) {
	const text = "emitter: { shape: { type: circle, radius: 9 } }\nanimation: { scale: [1, 2], position: { type: polar, angle: [0, 3], speed: 50 } }"
	plain, with := play(t, text), play(t, text)
	plain.Emit("", 1)
	with.EmitWith("", runtime.Birth{})
	if got, want := with.only(t, 20), plain.only(t, 20); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if with.EmitWith("none", runtime.Birth{}) {
		t.Error("an unknown layer was accepted")
	}
}

func TestEmitWithSetsOneParticleApart(t *testing.T) {
	for _, space := range spaces {
		for _, motion := range []string{"{ type: polar, angle: 0, speed: 30 } }", "{ end_x: 120 } }", "{ type: polar, angle: 0, speed: 30 } }\nphysics: { collision: {} }"} {
			s := play(t, "emitter: { space: "+space+" }\nanimation: { duration: 4, scale: 2, rotation: 0.5, color: [1, 0.5, 1], position: "+motion)
			s.SetQuality(5)
			s.Teleport(100, 0)
			s.SetRotation(math.Pi / 2)
			s.EmitWith("", runtime.Birth{})
			s.EmitWith("", runtime.Birth{X: 7, Y: 8, VX: 40, VY: -10, Scale: 3, Rotation: 1, Color: color.NRGBA{0, 255, 51, 102}})
			s.EmitWith("", runtime.Birth{X: math.NaN(), VX: math.Inf(1), Scale: math.NaN(), Rotation: math.Inf(-1)})
			particles := s.after(61)
			count(t, particles, 3)
			for _, plain := range []runtime.Particle{particles[0], particles[2]} {
				at(t, plain, 100, 30, 0.01)
				near(t, "the others' look", plain.Scale+plain.R+plain.A, 4, 1e-5)
			}
			p := particles[1]
			at(t, p, 147, 28, 0.01)
			near(t, "scale", p.Scale, 6, 1e-4)
			near(t, "rotation", p.Rotation, 1.5+math.Pi/2, 1e-4)
			for i, got := range []float64{p.R, p.G, p.B, p.A} {
				near(t, "colour", got, []float64{0, 0.5, 0.2, 0.4}[i], 1e-3)
			}
		}
	}
}

func TestEmitWithIsDrawn(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s := play(t, "image: { file: sheet.png, filter: nearest, sheet: { columns: 4, mode: random } }")
		s.EmitWith("", runtime.Birth{X: -40, Frame: 2})
		s.EmitWith("", runtime.Birth{Frame: 99, Scale: 4, Color: blue})
		// This one comes from far out of view.
		s.EmitWith("", runtime.Birth{X: 5040, VX: -10000, Frame: 1})
		s.after(31)
		picture := r.picture(s.World, black, nil)
		pixel(t, picture, -40, 0, green)
		pixel(t, picture, 14, 14, blue)
		pixel(t, picture, 40, 0, red)
	})
}

// pixelArt is 6×5 with a hole and a pixel that is partly clear.
func pixelArt() *image.NRGBA {
	art := image.NewNRGBA(image.Rect(10, 20, 16, 25))
	for i := range 30 {
		art.SetNRGBA(10+i%6, 20+i/6, color.NRGBA{uint8(8 * i), uint8(255 - 5*i), uint8(i % 2 * 255), 255})
	}
	art.SetNRGBA(12, 22, color.NRGBA{})
	art.SetNRGBA(13, 22, color.NRGBA{255, 0, 0, 170})
	return art
}

const dissolving = `
image: { sprite: square, size: 1, filter: nearest }
emitter: { shape: { type: mask, file: mask.png, tint: true, every_pixel: true } }
spawn: { bursts: [{ count: 1 }] }`

func TestEveryPixelOfAMaskGetsOneParticleOfItsColour(t *testing.T) {
	art := pixelArt()
	fx, err := runtime.Parse(fstest.MapFS{"mask.png": pngFile(art)}, "test.yaml", []byte(dissolving))
	if err != nil {
		t.Fatal(err)
	}
	given := play(t, dissolving)
	given.SetMask(runtime.NewMask(art))
	for _, s := range []stage{stageOf(fx), given} {
		particles := s.after(1)
		count(t, particles, 29)
		seen := map[image.Point]bool{}
		for _, p := range particles {
			at := image.Pt(int(p.X+13), int(p.Y+22.5))
			want := art.NRGBAAt(at.X, at.Y)
			got := color.RGBA{uint8(255*p.R + 0.5), uint8(255*p.G + 0.5), uint8(255*p.B + 0.5), uint8(255*p.A + 0.5)}
			if gap(got, color.RGBA(want)) > 1 || seen[at] || p.X+13 != float64(at.X)+0.5 || p.Y+22.5 != float64(at.Y)+0.5 {
				t.Fatalf("got %v at (%v, %v), want %v once on the pixel's centre", got, p.X, p.Y, want)
			}
			seen[at] = true
		}
	}
}

func TestTheFirstFrameOfADissolveIsTheSprite(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s, art := play(t, dissolving), pixelArt()
		s.SetMask(runtime.NewMask(art))
		s.SetSize(8)
		s.after(1)
		picture := r.picture(s.World, black, nil)
		for i := range 30 {
			want := color.RGBAModel.Convert(art.At(10+i%6, 20+i/6)).(color.RGBA)
			want.A = 255
			pixel(t, picture, 8*(i%6)-20, 8*(i/6)-16, want)
		}
	})
}

func TestTooFewParticlesAreSpreadOverTheWholeMask(t *testing.T) {
	capped := play(t, dissolving[:len(dissolving)-1]+", max_particles: 50 }")
	thinned := play(t, dissolving)
	thinned.SetQuality(0.25)
	for _, s := range []stage{capped, thinned} {
		particles := s.after(1)
		count(t, particles, 50)
		near(t, "middle", mean(particles, func(p runtime.Particle) float64 { return p.Y }), 0, 0.2)
	}
}

func TestSetMaskIsForOneEntityAndCanBeUndone(t *testing.T) {
	fx := parse(t, "emitter: { shape: { type: mask, file: mask.png } }\nspawn: { bursts: [{ count: 40 }] }\nanimation: { loop: true }")
	s := stageOf(fx)
	other := s.Spawn(fx, 0, 0)
	inMiddle := func(p runtime.Particle) bool { return math.Abs(p.X) < 10 }
	s.SetMask(runtime.NewMask(pixelArt()))
	if own := s.after(1); len(slices.DeleteFunc(own, inMiddle)) > 0 || slices.ContainsFunc(other.AppendParticles(nil), inMiddle) {
		t.Error("the mask is not the entity's alone")
	}
	for _, blank := range []image.Image{image.NewRGBA(image.Rect(0, 0, 4, 4)), &image.RGBA{}} {
		s.SetMask(runtime.NewMask(blank))
		s.Restart()
		count(t, s.after(2), 0)
	}
	s.SetMask(nil)
	s.Restart()
	if particles := s.after(1); len(particles) != 40 || slices.ContainsFunc(particles, inMiddle) {
		t.Error("the file's mask did not come back")
	}
}

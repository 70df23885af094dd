package runtime_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

const frontAndBack = `
layers:
  - { depth: 1, image: { sprite: square, size: 10 }, spawn: { rate: 1 }, animation: { color: red } }
  - { depth: -1, image: { sprite: square, size: 50 }, spawn: { rate: 1 }, animation: { color: blue } }`

const hero = "image: { sprite: square, size: 30 }\nspawn: { rate: 1 }\nanimation: { color: lime }"

// alone is a renderer that draws only one entity.
func alone(e runtime.Entity) renderer {
	return renderer{"alone", func(_ *runtime.World, dst *image.RGBA, options *runtime.DrawOptions) {
		img := ebiten.NewImageWithOptions(dst.Rect, nil)
		defer img.Deallocate()
		img.WritePixels(dst.Pix)
		e.Draw(img, options)
		img.ReadPixels(dst.Pix)
	}}
}

func TestDepthIsAddedToTheGroup(t *testing.T) {
	s := play(t, frontAndBack)
	s.SetGroup(5)
	s.Spawn(parse(t, hero), 0, 0).SetGroup(5)
	s.after(1)
	for _, c := range []struct {
		groups []int
		want   [3]color.RGBA
	}{
		{nil, [3]color.RGBA{red, green, blue}},
		{[]int{6, 4, 5}, [3]color.RGBA{red, green, blue}},
		{[]int{4}, [3]color.RGBA{blue, blue, blue}},
		{[]int{5}, [3]color.RGBA{green, green, black}},
		{[]int{6}, [3]color.RGBA{red, black, black}},
		{[]int{}, [3]color.RGBA{black, black, black}},
	} {
		img := software.picture(s.World, black, &runtime.DrawOptions{Groups: c.groups})
		for i, want := range c.want {
			pixel(t, img, 10*i, 0, want)
		}
	}
}

func TestAnEntityDrawsItselfAloneWithItsPasses(t *testing.T) {
	displaytest.Need(t)
	fx := parse(t, "render: { bloom: { threshold: 0 } }"+frontAndBack)
	crowded, empty := stageOf(fx), stageOf(fx)
	crowded.Spawn(fx, 30, 30)
	crowded.Spawn(parse(t, hero), 0, 0)
	crowded.after(1)
	empty.after(1)
	got := alone(crowded.Entity).picture(nil, black, &runtime.DrawOptions{Groups: []int{9}})
	if n := differing(got, vertex.picture(empty.World, black, nil), 0); n > 0 || got.RGBAAt(27, 0).B == 0 {
		t.Errorf("%d pixels differ, and the halo is %v", n, got.RGBAAt(27, 0))
	}
	crowded.Kill()
	for _, e := range []runtime.Entity{crowded.Entity, {}} {
		if n := lit(alone(e).picture(nil, black, nil), black); n > 0 {
			t.Errorf("an entity that is not there draws %d pixels", n)
		}
	}
}

func TestAFreedEntityDrawsWhatIsLeftOfItsAfterimage(t *testing.T) {
	displaytest.Need(t)
	w := runtime.NewWorld(nil)
	e := w.Spawn(parse(t, "render: { afterimage: { decay: 0.5 } }"+flash), 0, 0)
	w.Advance(tick)
	alone(e).picture(nil, black, nil)
	w.Advance(2 * tick)
	if e.Alive() {
		t.Fatal("the flash is still playing")
	}
	pixel(t, alone(e).picture(nil, black, nil), 0, 0, color.RGBA{63, 63, 63, 255})
	pixel(t, vertex.picture(w, black, nil), 0, 0, black)
}

func TestAnOverlayGivesTheSamePictureOnceLaidOverTheScene(t *testing.T) {
	s := play(t, `
render: { bloom: { threshold: 0.2 }, afterimage: { decay: 0.5 } }
layers:
  - { image: { sprite: smoke, size: 70 }, spawn: { rate: 1 }, animation: { color: gray } }
  - { image: { sprite: dot, size: 60 }, emitter: { x: 20 }, blend: additive, spawn: { rate: 1 }, animation: { color: "#603000" } }`)
	s.after(1)
	eachRenderer(t, func(t *testing.T, r renderer) {
		want, got := r.picture(s.World, slate, nil), r.picture(s.World, color.RGBA{}, &runtime.DrawOptions{Overlay: true})
		for i := 0; i < len(got.Pix); i += 4 {
			through := 255 - int(got.Pix[i+3])
			for k, behind := range []uint8{slate.R, slate.G, slate.B, 255} {
				got.Pix[i+k] = uint8(min(int(got.Pix[i+k])+int(behind)*through/255, 255))
			}
		}
		if n := differing(got, want, 3); n > 0 {
			t.Errorf("%d pixels differ", n)
		}
	})
}

// Draw settles which of the two that a stage has is meant.
func (s stage) Draw(dst *ebiten.Image, options *runtime.DrawOptions) { s.World.Draw(dst, options) }

func TestPassesKeepWithinASubImage(t *testing.T) {
	displaytest.Need(t)
	s := play(t, `
render: { bloom: { threshold: 0 }, afterimage: { decay: 0.5 } }
layers:
  - { image: { sprite: disc, size: 50 }, spawn: { rate: 1 }, merge: { outline: { width: 4, color: red } } }
  - { image: { sprite: square, size: 40 }, emitter: { x: 10 }, spawn: { rate: 1 }, distort: 9 }`)
	s.Spawn(parse(t, "render: { pixel: { size: 3 }, glitch_intensity: 1 }\n"+hero), 30, -20)
	s.after(1)
	part := image.Rect(-10, -25, 60, 15)
	whole := image.Rect(-80, -80, 80, 80)
	onCard, card := image.NewRGBA(whole), ebiten.NewImageWithOptions(whole, nil)
	s.SetPath(runtime.PathVertex)
	s.World.Draw(card.SubImage(part).(*ebiten.Image), nil)
	card.ReadPixels(onCard.Pix)
	inSoftware := image.NewRGBA(whole)
	s.Rasterize(inSoftware.SubImage(part).(*image.RGBA), nil)
	for img, r := range map[*image.RGBA]renderer{onCard: vertex, inSoftware: software} {
		// Outside its bounds, this reads as clear.
		apart := image.NewRGBA(part)
		r.draw(s.World, apart, nil)
		if n := differing(img, apart, 1); n > 0 || lit(img, color.RGBA{}) < 1000 {
			t.Errorf("%s: %d pixels differ", r.name, n)
		}
	}
}

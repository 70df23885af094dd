package runtime_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

const lamp = "\nimage: { sprite: square, size: 12, filter: nearest }\nspawn: { rate: 1 }"

func zoomed(zoom, x, y float64) *runtime.DrawOptions {
	options := &runtime.DrawOptions{}
	options.GeoM.Scale(zoom, zoom)
	options.GeoM.Translate(x, y)
	return options
}

// The halo is defined by rounds of a nine-tap binomial blur at half size.
func TestAHaloIsThatOfItsRoundsOfBlur(t *testing.T) {
	for _, passes := range []int{1, 2, 8} {
		row := make([]float64, 80)
		for i := 37; i < 43; i++ {
			row[i] = 1
		}
		for range passes {
			next := make([]float64, len(row))
			for i := 4; i < len(row)-4; i++ {
				for tap, weight := range []float64{66, 220, 495, 792, 924, 792, 495, 220, 66} {
					next[i] += row[i+tap-4] * weight / 4070
				}
			}
			row = next
		}
		s := play(t, fmt.Sprintf("render: { bloom: { threshold: 0, intensity: 1, passes: %d } }", passes)+lamp)
		s.after(1)
		img := software.picture(s.World, black, nil)
		for x := 6; x < 60; x += 2 {
			want := 255 * row[40] * (0.75*row[40+x/2] + 0.25*row[39+x/2])
			near(t, fmt.Sprintf("%d passes, %d px out", passes, x), float64(img.RGBAAt(x, 0).R), want, 3)
		}
	}
}

func TestAHaloKeepsItsShapeUnderZoomAndSize(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s := play(t, "render: { bloom: { threshold: 0, intensity: 1, passes: 4 } }"+lamp)
		s.after(1)
		plain, far := r.picture(s.World, black, nil), r.picture(s.World, black, zoomed(0.5, 0, 0))
		near3 := r.picture(s.World, black, zoomed(3, 0, 0))
		s.SetSize(3)
		large := r.picture(s.World, black, nil)
		for x := 8; x < 26; x += 2 {
			want := float64(plain.RGBAAt(x, 0).R)
			near(t, "zoom 3", float64(near3.RGBAAt(3*x+1, 1).R), want, 3)
			near(t, "size 3", float64(large.RGBAAt(3*x+1, 1).R), want, 3)
			near(t, "zoom 0.5", float64(far.RGBAAt(x/2, 0).R), (want+float64(plain.RGBAAt(x+1, 1).R))/2, 7)
		}
	})
}

func TestPassesShowWhatIsJustOutOfView(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		for _, pass := range []string{"render: { bloom: { threshold: 0, passes: 4 } }", "merge: { outline: { width: 6, color: red } }"} {
			s := play(t, pass+lamp)
			s.after(1)
			inside, outside := r.picture(s.World, black, nil), r.picture(s.World, black, zoomed(1, -88, 0))
			if inside.RGBAAt(9, 0) == black {
				t.Fatalf("%s does not reach out", pass)
			}
			for x := 8; x < 30; x++ {
				pixel(t, outside, x-88, 0, inside.RGBAAt(x, 0))
			}
		}
	})
}

// Tiles lie side by side in one buffer, and some of these entities reach far out of view.
func TestJobsThatShareABufferDoNotBleedIntoEachOther(t *testing.T) {
	w, groups := runtime.NewWorld(&runtime.Options{Seed: 1}), 12
	for i := range groups {
		pass := []string{"bloom: { threshold: 0 }", "glitch_intensity: 1", "bloom: { passes: 8 }, glitch_intensity: 0.3"}[i%3]
		text := fmt.Sprintf("render: { %s }\nimage: { sprite: square, width: %d, height: 5 }\nspawn: { rate: 1 }", pass, 5+i%4*70)
		w.Spawn(parse(t, text), float64(i*47%160-80), float64(13*i-75)).SetGroup(i)
	}
	w.Advance(tick)
	eachRenderer(t, func(t *testing.T, r renderer) {
		apart := renderer{draw: func(w *runtime.World, dst *image.RGBA, _ *runtime.DrawOptions) {
			for group := range groups {
				r.draw(w, dst, &runtime.DrawOptions{Groups: []int{group}})
			}
		}}
		// A tile's place in the buffer can change how the card rounds a level, and intensity multiplies that.
		if n := differing(r.picture(w, slate, nil), apart.picture(w, slate, nil), 3); n > 0 {
			t.Errorf("%d pixels differ", n)
		}
	})
}

func TestAnAfterimageFollowsItsEntityFromGroupToGroup(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		trail := func(groupsEachTick int) (img *image.RGBA) {
			s := play(t, "render: { afterimage: { decay: 0.8 } }"+lamp)
			for n := range 10 {
				s.MoveTo(float64(14*n-70), 0)
				s.SetGroup(n * groupsEachTick)
				s.after(1)
				img = r.picture(s.World, black, &runtime.DrawOptions{Groups: []int{n * groupsEachTick}})
			}
			return img
		}
		moving := trail(3)
		pixel(t, moving, 28, 0, color.RGBA{162, 162, 162, 255})
		if n := differing(moving, trail(0), 0); n > 0 {
			t.Errorf("%d pixels differ", n)
		}
	})
}

// Where an effect has one blend, its light is laid on the destination in place of its items.
func TestAFaintBloomLeavesThePictureAsItWas(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		for _, blend := range []string{"normal", "additive", "screen"} {
			text := "\nblend: " + blend + "\nimage: { sprite: flame }" + spray
			plain, glowing := play(t, text), play(t, "render: { bloom: { intensity: 0 } }"+text)
			plain.after(50)
			glowing.after(50)
			for _, options := range []*runtime.DrawOptions{nil, {Overlay: true}} {
				for _, background := range []color.RGBA{slate, {}} {
					if n := differing(r.picture(glowing.World, background, options), r.picture(plain.World, background, options), 3); n > 0 {
						t.Errorf("%s on %v, %+v: %d pixels differ", blend, background, options, n)
					}
				}
			}
		}
	})
}

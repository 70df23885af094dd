package runtime_test

import (
	"image/color"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

const flash = "\nimage: { sprite: square, size: 10 }\nspawn: { particles_per_spawn: 1 }\nanimation: { duration: 0.01 }"

func TestBloomIsFedByTheEffectAlone(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s := play(t, "render: { bloom: {} }"+flash)
		s.after(1)
		bright := color.RGBA{220, 220, 220, 255}
		pixel(t, r.picture(s.World, bright, nil), 50, 50, bright)
		if glow := r.picture(s.World, black, nil).RGBAAt(7, 0).R; glow < 15 {
			t.Errorf("the glow beside the sprite is %d", glow)
		}
		s.SetTint(color.Gray{140})
		pixel(t, r.picture(s.World, black, nil), 7, 0, black)
	})
}

func TestAfterimagesFollowTicksAndLeaveNothing(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		fx := parse(t, "render: { afterimage: { decay: 0.9 } }"+flash)
		for name, frames := range map[string][]float64{"60 Hz": {1, 1, 1, 1}, "15 Hz": {4}, "uneven": {0, 0.5, 0.5, 0, 2.25, 0.75}} {
			w := runtime.NewWorld(nil)
			w.Spawn(fx, 0, 0)
			w.Advance(tick)
			img := r.picture(w, black, nil)
			for _, ticks := range frames {
				w.Advance(ticks * tick)
				img = r.picture(w, black, nil)
			}
			near(t, name, float64(img.RGBAAt(0, 0).R), 255*0.9*0.9*0.9*0.9, 4)
			for range fx.AfterimageTicks() - 4 {
				w.Advance(tick)
				img = r.picture(w, black, nil)
			}
			if n := lit(img, black); n > 0 {
				t.Errorf("%s: %d pixels are left", name, n)
			}
		}
	})
}

func TestAfterimagesStayInTheWorldAndSeekingWipesThem(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		s := play(t, "render: { afterimage: { decay: 0.5 } }"+flash)
		s.after(1)
		r.picture(s.World, black, nil)
		s.after(1)
		for _, x := range []int{30, -20} {
			options := &runtime.DrawOptions{}
			options.GeoM.Translate(float64(x), 0)
			img := r.picture(s.World, black, options)
			pixel(t, img, x, 0, color.RGBA{127, 127, 127, 255})
			pixel(t, img, 0, 0, black)
		}
		s.Seek(2 * tick)
		pixel(t, r.picture(s.World, black, nil), 0, 0, black)
	})
}

func TestGlitchShiftsBandsAndSplitsColours(t *testing.T) {
	s := play(t, "render: { glitch_intensity: 1 }\nimage: { sprite: square, width: 20, height: 400, filter: nearest }\nspawn: { rate: 1 }")
	s.after(1)
	img, edges := software.picture(s.World, black, nil), map[int]bool{}
	for y := -80; y < 80; y++ {
		edge := -80
		for img.RGBAAt(edge, y).G == 0 {
			edge++
		}
		edges[edge] = true
		if edge < -20 || edge > 0 || y%20 != 0 && img.RGBAAt(edge, y-1) != img.RGBAAt(edge, y) {
			t.Fatalf("row %d starts at %d", y, edge)
		}
		pixel(t, img, edge-1, y, red)
		pixel(t, img, edge+20, y, blue)
	}
	if len(edges) < 2 {
		t.Error("no band jumped")
	}
}

func TestEntitiesShareTheirPasses(t *testing.T) {
	fx := parse(t, "render: { bloom: {}, afterimage: { decay: 0.5 } }"+flash)
	calls := func(entities int) int {
		w := runtime.NewWorld(nil)
		for range entities {
			w.Spawn(fx, 0, 0)
		}
		w.Advance(tick)
		software.picture(w, black, nil)
		return w.Stats().DrawCalls
	}
	if one, many := calls(1), calls(200); one != many {
		t.Errorf("1 entity takes %d draw calls and 200 take %d", one, many)
	}
}

func TestEachViewHasItsOwnAfterimage(t *testing.T) {
	s, far := play(t, "render: { afterimage: { decay: 0.5 } }"+flash), &runtime.DrawOptions{View: 1}
	far.GeoM.Translate(1000, 0)
	s.after(1)
	software.picture(s.World, black, nil)
	software.picture(s.World, black, far)
	s.after(1)
	pixel(t, software.picture(s.World, black, nil), 0, 0, color.RGBA{127, 127, 127, 255})
}

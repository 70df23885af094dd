package runtime_test

import (
	"image"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

func TestAnEntityDrawnAloneHasItsCopies(t *testing.T) {
	displaytest.Need(t)
	fx := nest(t, "layers: [{ use: dot.yaml, scale: 3, depth: -1 }]")
	s := stageOf(fx)
	s.Spawn(fx, 40, 0)
	s.after(1)
	alone := renderer{"alone", func(_ *runtime.World, dst *image.RGBA, options *runtime.DrawOptions) {
		img := ebiten.NewImageWithOptions(dst.Rect, nil)
		defer img.Deallocate()
		img.WritePixels(dst.Pix)
		s.Entity.Draw(img, options)
		img.ReadPixels(dst.Pix)
	}}
	picture := alone.picture(s.World, black, nil)
	pixel(t, picture, 0, 0, red)
	pixel(t, picture, 40, 0, black)
}

func TestCopiesAreDrawnByDepthAndShareCommands(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		fx := nest(t, `
layers:
  - { image: { sprite: square, size: 4 }, spawn: { bursts: [{ count: 1 }] }, animation: { color: blue } }
  - { use: dot.yaml, depth: -1, scale: 3 }
  - { use: dot.yaml, emitter: { x: 40 }, spawn: { bursts: [{ count: 5 }] } }`)
		s := stageOf(fx)
		s.SetGroup(5)
		s.after(1)
		picture := r.picture(s.World, black, nil)
		pixel(t, picture, 0, 0, blue)
		pixel(t, picture, 4, 0, red)
		pixel(t, picture, 40, 0, red)
		calls := s.Stats().DrawCalls
		pixel(t, r.picture(s.World, black, &runtime.DrawOptions{Groups: []int{4}}), 0, 0, red)
		minX, _, maxX, _, _ := s.Bounds()
		near(t, "left", minX, -12, 1)
		near(t, "right", maxX, 44, 1)

		s.SetLayerHidden(2, true)
		s.SetGroup(0)
		s.MoveTo(0, 50)
		picture = r.picture(s.World, black, &runtime.DrawOptions{Groups: []int{-1, 0}})
		pixel(t, picture, 4, 50, red)
		pixel(t, picture, 40, 50, black)
		for range 20 {
			s.Spawn(fx, 0, 0)
		}
		s.after(1)
		r.picture(s.World, black, nil)
		if got := s.Stats().DrawCalls; got != calls {
			t.Errorf("21 entities take %d draw calls, and one %d", got, calls)
		}
	})
}

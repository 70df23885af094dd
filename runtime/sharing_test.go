package runtime_test

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/hajimehoshi/ebiten/v2"
)

func TestBoundsAndPathsWorkBeforeTheGameRuns(t *testing.T) {
	displaytest.Need(t)
	cmd := exec.Command("go", "run", "./testdata/early")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if want := "-10 -3 10 3 true\nvertex\n{255 0 0 255}\n"; err != nil || string(out) != want {
		t.Errorf("got %q, %v; want %q", out, err, want)
	}
}

// Each world has its own time in the shared shader, and its own picture for the shared layer.
// `go test -race` tells more.
func TestWorldsThatShareAnEffectDrawAtOnce(t *testing.T) {
	displaytest.Need(t)
	fx := parse(t, `
layers:
  - { render: { particle_shader: life.kage }, image: { sprite: square, size: 4 }, emitter: { x: 2, y: 2 }, spawn: { rate: 1 }, animation: { duration: 9 } }
  - { emitter: { x: 6, y: 2 }, spawn: { rate: 1 } }`)
	var group sync.WaitGroup
	for i, c := range []color.RGBA{red, green, blue, white} {
		group.Go(func() {
			s, dst, got := stageOf(fx), ebiten.NewImage(8, 4), image.NewRGBA(image.Rect(0, 0, 8, 4))
			s.SetDefaultImage(stripes(4, c))
			s.after(12 * (i + 1))
			for range 50 {
				s.World.Draw(dst, nil)
			}
			dst.ReadPixels(got.Pix)
			near(t, "the time", float64(got.RGBAAt(2, 2).G), 25.5*float64(i+1), 1)
			pixel(t, got, 6, 2, c)
		})
	}
	group.Wait()
}

package export

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/runtime"
)

// WithWindow opens a hidden window and calls work, on another goroutine, with a Painter that uses
// the GPU. Like ebiten.RunGame, it must be called from the main goroutine, and once in a process.
func WithWindow(work func(Painter)) error {
	w := &window{work: work, calls: make(chan func())}
	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(64, 64)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{InitUnfocused: true, SkipTaskbar: true})
	if err != nil && w.work != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("the vertex and kage renderers need a display, and the software renderer does not (%s)", cause)
	}
	return err
}

// window is a game that draws what another goroutine asks it to.
type window struct {
	work   func(Painter) // nil once started
	calls  chan func()
	canvas *ebiten.Image
}

func (w *window) Update() error {
	if work := w.work; work != nil {
		w.work = nil
		go func() {
			defer close(w.calls)
			work(w.paint)
		}()
	}
	// Frames must end now and then, as that is when Ebitengine frees what they used.
	frameOver := time.After(50 * time.Millisecond)
	for {
		select {
		case call, open := <-w.calls:
			if !open {
				return ebiten.Termination
			}
			call()
		case <-frameOver:
			return nil
		}
	}
}

func (w *window) paint(world *runtime.World, dst *image.RGBA, opts *runtime.DrawOptions) {
	done := make(chan struct{})
	w.calls <- func() {
		defer close(done)
		if w.canvas == nil || w.canvas.Bounds() != dst.Rect {
			w.canvas = ebiten.NewImageWithOptions(dst.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		}
		w.canvas.WritePixels(dst.Pix)
		world.Draw(w.canvas, opts)
		w.canvas.ReadPixels(dst.Pix)
	}
	<-done
}

func (*window) Draw(*ebiten.Image) {}

func (*window) Layout(width, height int) (int, int) { return width, height }

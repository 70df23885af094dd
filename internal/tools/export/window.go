package export

import (
	"fmt"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// WithWindow opens a hidden window and calls work, on another goroutine, with a Painter that uses
// the GPU. Like ebiten.RunGame, it must be called from the main goroutine, and once in a process.
func WithWindow(work func(Painter)) error {
	w := &window{work: work, relay: NewRelay(), ended: make(chan struct{})}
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
	work  func(Painter) // nil once started
	relay *Relay
	ended chan struct{}
}

func (w *window) Update() error {
	if work := w.work; work != nil {
		w.work = nil
		go func() {
			defer close(w.ended)
			work(w.relay.Paint)
		}()
	}
	// Frames must end now and then, as that is when Ebitengine frees what they used.
	ended := w.relay.serveUntil(time.After(50*time.Millisecond), w.ended)
	if ended {
		return ebiten.Termination
	}
	return nil
}

func (*window) Draw(*ebiten.Image) {}

func (*window) Layout(width, height int) (int, int) { return width, height }

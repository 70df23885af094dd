// Package editor is chirashi's window: a viewport, an inspector, layers, a timeline and a library.
//
//	h, err := host.New()
//	if err != nil {
//		return err
//	}
//	defer h.Close()
//	return editor.Run(h, "fire.yaml", nil)
//
// Everything that differs between the desktop and the browser is behind [host.Host].
package editor

import (
	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// Options adjusts Run. A nil *Options is the zero value.
type Options struct {
	// Observe, if set, is called after each frame with a function that describes the editor.
	// It is for programs that drive the window, such as tests.
	Observe func(snapshot func() Snapshot)
}

// Snapshot is what the editor shows at one moment.
type Snapshot struct {
	// Widgets holds the visible controls, in device-independent pixels. A field's control is
	// named by its path within the layer, such as "spawn.rate".
	Widgets   map[string]ui.Rect
	Text      string // the open file's
	Path      string // "" until it is saved
	Dirty     bool
	Status    string
	Dialog    string // the title of the one on top
	Tick      int
	Particles int
	Paths     []string // how each layer is drawn
}

// Run opens the window on a file or a folder, or on a preset if path is empty, and returns when
// the user closes it. Call it once, from the main goroutine.
func Run(h host.Host, path string, opts *Options) error {
	s, err := shell.New(h, path)
	if err != nil {
		return err
	}
	defer s.Close()
	g := newGame(s)
	if opts != nil {
		g.observe = opts.Observe
	}
	return g.run(nil)
}

func snapshot(s *shell.Shell) Snapshot {
	ws := s.Workspace
	shot := Snapshot{
		Widgets: s.UI.Widgets(), Text: string(ws.Document().Bytes()), Dirty: ws.Dirty(),
		Status: s.Status().Text, Dialog: s.Dialogs.Title(),
		Tick: s.Player.Ticks(), Particles: s.Player.Cost().Particles, Paths: s.Paths(),
	}
	if ws.OnDisk() {
		shot.Path = ws.Path()
	}
	return shot
}

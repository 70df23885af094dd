package editor

import (
	"errors"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/backend"
	"github.com/chirashi-fx/chirashi/editor/internal/inspector"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/particle"
)

// app is the editor without its window: update takes input as data and needs no display.
type app struct {
	host      host.Host
	ui        *ui.Context
	frame     *ui.Frame
	renderer  backend.Renderer
	settings  settings
	copied    copied
	stored    settings
	now, dt   float64
	minimized bool
	quit      bool

	file      *file
	player    *preview.Player
	inspector *inspector.Inspector
	viewport  viewport
	timeline  timeline
	layers    layerList
	library   library
	yaml      yamlPane
	status    status
	dialogs   []dialog
	exporting exportChoices
	commands  []menu
	deferred  func() // a shortcut that waits a frame for a text field to commit
}

func newApp(h host.Host) *app {
	a := &app{host: h, player: preview.New(), settings: loadSettings(h), exporting: defaultExportChoices}
	a.stored = a.settings
	a.ui = ui.NewContext(fieldClipboard{a})
	a.inspector = inspector.New(a)
	a.library = newLibrary(h.Places()[0].Path)
	a.commands = a.menus()
	a.player.SetThinning(a.settings.Thin)
	return a
}

// stop leaves unsaved work where the next start finds it, unless the user gave it up.
func (a *app) stop() {
	if !a.quit {
		a.keepWork()
	}
	a.storeSettings()
	a.library.thumbnails.Close()
	a.exporting.cancel()
}

// update runs one frame.
func (a *app) update(in ui.Input) {
	a.now, a.dt = in.Time, in.Time-a.now
	if a.frame == nil {
		a.dt = 0
	}
	a.pollHost()
	a.compile()
	a.frame = a.ui.Frame(in, a.build)
	if a.frame.Refused != "" {
		a.fail(errors.New(a.frame.Refused))
	}
	if a.player.Rough = a.ui.Dragging(); !a.ui.Dragging() {
		a.file.doc.EndDrag()
		a.storeSettings()
	}
	a.compile()
	a.autosave()
	if !a.minimized && !a.showingVariations() {
		a.player.SetHidden(a.hiddenLayers())
		a.player.Update(a.dt)
	}
}

// stale reports whether a surface has something new to show.
func (a *app) stale() bool { return a.viewport.stale(a.player) || a.showingVariations() }

func (a *app) draw(screen *ebiten.Image) {
	a.renderer.Draw(screen, a.frame, func(surface string, dst *ebiten.Image) {
		if surface == viewportName {
			a.paintViewport(dst)
		} else if v, ok := a.topDialog().(*variations); ok {
			v.paint(surface, dst)
		}
	})
}

// Change edits the document, or says in the status line why it cannot.
func (a *app) Change(label string, edit func(*document.Tx)) bool {
	err := a.file.doc.Drag(label, edit)
	if problems, ok := errors.AsType[particle.Problems](err); ok {
		err = errors.New(describe(firstProblem(problems)))
	}
	if err != nil {
		a.fail(fmt.Errorf("%s: nothing changed, because %w", label, err))
	}
	return err == nil
}

// effect returns the description that the panels show: that of the last version without errors, or nil.
func (a *app) effect() *particle.Effect { return a.file.doc.Effect() }

// editable reports whether the file's text is the effect that the panels show.
func (a *app) editable() bool { return !a.file.doc.Problems().HasErrors() }

func (a *app) snapshot() Snapshot {
	s := Snapshot{
		Widgets: a.ui.Widgets(), Text: string(a.file.doc.Bytes()), Dirty: a.file.doc.Dirty(),
		Status: a.statusLine().text, Tick: a.player.Ticks(), Particles: a.player.Cost().Particles,
	}
	if a.file.onDisk {
		s.Path = a.file.path
	}
	if d := a.topDialog(); d != nil {
		s.Dialog = d.title()
	}
	for _, layer := range a.player.Paths(a.viewport.camera(1, ui.Point{})) {
		s.Paths = append(s.Paths, pathName(layer.Path))
	}
	return s
}

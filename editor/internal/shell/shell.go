// Package shell puts the editor together: it makes the workspace and the panels, lays them out, and has the menus.
// It takes input as data and needs no display.
//
// To add a panel, give it a package like timeline's, make it in New, and give it an area in arrange and a line in build.
package shell

import (
	"cmp"
	"errors"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/backend"
	"github.com/chirashi-fx/chirashi/editor/internal/dialog"
	"github.com/chirashi-fx/chirashi/editor/internal/game"
	"github.com/chirashi-fx/chirashi/editor/internal/inspector"
	"github.com/chirashi-fx/chirashi/editor/internal/layers"
	"github.com/chirashi-fx/chirashi/editor/internal/library"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/internal/settings"
	"github.com/chirashi-fx/chirashi/editor/internal/source"
	"github.com/chirashi-fx/chirashi/editor/internal/timeline"
	"github.com/chirashi-fx/chirashi/editor/internal/viewport"
	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// Shell is the editor without its window.
type Shell struct {
	UI        *ui.Context
	Workspace *workspace.Workspace
	Player    *preview.Player
	Settings  *settings.Settings
	Dialogs   *dialog.Stack
	Export    *dialog.Export
	Library   *library.Panel
	// Frame is what the last Update built, or nil.
	Frame *ui.Frame
	// Minimized stops the preview.
	Minimized bool

	inspector *inspector.Inspector
	layers    *layers.Panel
	viewport  *viewport.Panel
	timeline  *timeline.Panel
	game      *game.Panel
	source    *source.Panel

	host     host.Host
	renderer backend.Renderer
	screen   *ebiten.Image // that was last drawn on
	stored   settings.Settings
	keyboard keyboard
	menus    []menu
	now      float64
	activeAt float64 // when there was last something to do
	deferred func()  // a shortcut that waits a frame for a text field to commit
}

// New returns an editor on a file or a folder, or on a preset if path is empty. Close it when it has ended.
func New(h host.Host, path string) (*Shell, error) {
	s := &Shell{host: h, Player: preview.New(), stored: settings.Load(h)}
	s.Settings = new(s.stored)
	s.Player.SetThinning(s.Settings.Thin)

	win := &window{shell: s}
	ws := workspace.New(h, win)
	c := ui.NewContext(sampler{ws.Clipboard, s})
	s.UI, s.Workspace, s.Dialogs = c, ws, dialog.NewStack(c, h)
	win.Stack = s.Dialogs

	s.Export = dialog.NewExport(ws, s.Player, s.Settings)
	used := workspace.NewUsed(ws)
	s.inspector = inspector.New(ws, used)
	s.layers = layers.New(c, ws, ws.Layers, used, s.layerMenu)
	s.Library = library.New(c, ws, ws.Layers, s.openVariations)
	s.viewport = viewport.New(c, ws, ws.Layers, s.Player, s.Settings, s.Export.Frame)
	s.timeline = timeline.New(c, ws, ws.Layers, s.Player, used.Length, s.showInEffect)
	s.game = game.New(c, ws, s.Player, s.showInEffect)
	s.source = source.New(c, ws, ws.Layers, ws.Clipboard, s.Settings)
	s.keyboard = keyboard{mac: backend.IsMac(), browser: h.Transfer() != nil}
	s.menus = s.newMenus()
	return s, ws.Start(path)
}

// Close keeps unsaved work and the settings, and stops all work in the background.
func (s *Shell) Close() {
	s.Workspace.Close()
	s.storeSettings()
	s.Library.Thumbnails.Close()
	s.Dialogs.Close()
}

// Update runs one frame.
func (s *Shell) Update(in ui.Input) {
	dt := in.Time - s.now
	s.now = in.Time
	if s.Frame == nil {
		dt = 0
	}
	ws := s.Workspace
	ws.BeginFrame(in.Time)
	s.Frame = s.UI.Frame(in, s.build)
	s.Frame.Caret = cmp.Or(s.Frame.Caret, s.source.Caret())
	if s.Frame.Refused != "" {
		ws.Fail(errors.New(s.Frame.Refused))
	}
	s.Player.Rough = s.UI.Dragging()
	ws.EndFrame(s.UI.Dragging())
	if !s.UI.Dragging() {
		s.storeSettings()
	}
	if !s.Minimized && !s.Dialogs.Playing() {
		s.Player.SetHidden(ws.Layers.Hidden())
		s.Player.Update(dt)
	}
}

func (s *Shell) storeSettings() {
	if *s.Settings != s.stored {
		s.stored = *s.Settings
		_ = host.SaveSettings(s.host, s.stored) // losing a panel's width is not worth a message
	}
}

// Stale reports whether a playing effect has something new to show.
func (s *Shell) Stale() bool { return s.viewport.Stale() || s.Dialogs.Playing() }

// Draw paints the last frame.
func (s *Shell) Draw(screen *ebiten.Image) {
	s.screen = screen
	s.renderer.Draw(screen, s.Frame, func(surface string, dst *ebiten.Image) {
		if surface == viewport.Name {
			s.viewport.Paint(dst, s.renderer.Texture)
		} else {
			s.Dialogs.Paint(surface, dst)
		}
	})
}

// Paths says how each layer is drawn.
func (s *Shell) Paths() []string { return s.viewport.Paths() }

// Title returns the window's.
func (s *Shell) Title() string {
	title := filepath.Base(s.Workspace.Path())
	if s.Workspace.Dirty() {
		title += " •"
	}
	return title + " – chirashi"
}

// sampler is a clipboard that also gives the colour pickers their eyedropper.
type sampler struct {
	ui.Clipboard
	shell *Shell
}

// ColorAt returns what the window shows at a point.
func (s sampler) ColorAt(p ui.Point) ui.Color {
	if s.shell.screen == nil {
		return ui.Black
	}
	p = p.Mul(s.shell.UI.Input.Scale)
	r, g, b, _ := s.shell.screen.At(int(p.X), int(p.Y)).RGBA()
	return ui.Color{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: 255}
}

// window is the shell as the workspace sees it.
type window struct {
	*dialog.Stack
	shell *Shell
}

// Notify passes a change in the workspace on to whatever shows it.
func (w *window) Notify(notice workspace.Notice) {
	s := w.shell
	switch notice {
	case workspace.Opened:
		s.Dialogs.Close()
		s.forgetFields()
		s.inspector.ShowLayer()
		s.layers.Reset()
		s.game.Reset()
		s.Player.Open(nil)
		s.Player.Playing = true
	case workspace.Compiled:
		if s.Player.Effect() == nil {
			s.viewport.Open(s.Workspace.Compiled())
		}
		s.Player.Replace(s.Workspace.Compiled())
	case workspace.Selected:
		s.inspector.ShowLayer()
		s.layers.Reveal()
	case workspace.LayerReplaced:
		s.forgetFields()
	case workspace.LayersAdded:
		if s.Player.Playing {
			s.Player.Restart() // a new layer's burst would be long over
		}
	case workspace.EffectReplaced:
		s.forgetFields()
		s.Player.Restart()
		s.viewport.Refit()
	case workspace.FolderChosen:
		s.Library.ShowFolder()
	}
}

func (w *window) FileChanged(path string) { w.shell.Library.Thumbnails.Refresh(path) }

// forgetFields drops what refers to one layer's fields.
func (s *Shell) forgetFields() {
	s.inspector.Forget()
	s.Workspace.Layers.Touch("")
}

// showInEffect turns the inspector to one of the effect's own fields.
func (s *Shell) showInEffect(path document.Path) {
	s.inspector.ShowEffect(path)
	s.Workspace.Layers.Touch(path)
}

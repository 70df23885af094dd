package shell

import (
	"path/filepath"

	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
)

func (s *Shell) topBar(whole ui.Rect) {
	c, r := s.UI, whole.Inset(ui.Pad, 6)
	c.Fill(whole, ui.Panel)
	c.Fill(ui.Rect{Y: whole.Bottom(), W: whole.W, H: seam}, ui.Backdrop)
	c.Icon(r.CutLeft(28), ui.IconSpark, ui.Accent)
	for _, m := range s.menus {
		c.BarMenu(&r, m.title, func() []ui.MenuItem { return m.items(s.keyboard) })
	}
	r.CutLeft(ui.Pad)
	s.historyButton("undo", r.CutLeft(28), ui.IconUndo, "Undo", s.Workspace.Document().UndoLabel(), s.Workspace.Undo)
	s.historyButton("redo", r.CutLeft(28), ui.IconRedo, "Redo", s.Workspace.Document().RedoLabel(), s.Workspace.Redo)
	c.Disable(!s.Workspace.Playable(), func() {
		if c.PrimaryButton("export", r.CutRight(76), "Export") {
			s.openExport()
		}
	})
	r.CutRight(ui.Pad)
	if c.Button("save", r.CutRight(64), "Save") {
		s.Workspace.Save(nil)
	}
	s.fileTitle(whole.Centered(min(2*(whole.Center().X-r.X), r.W)-2*ui.Pad, r.H))
}

func (s *Shell) historyButton(name string, r ui.Rect, icon ui.Icon, verb, step string, do func()) {
	s.UI.Disable(step == "", func() {
		if s.UI.IconButton(name, r, icon, false, verb+" "+workspace.StepName(step)) {
			do()
		}
	})
}

func (s *Shell) fileTitle(r ui.Rect) {
	c, name := s.UI, filepath.Base(s.Workspace.Path())
	r = r.Centered(min(c.Measure(name, ui.Strong)+1, r.W-32), r.H)
	c.Text(r, name, ui.Style{Font: ui.Strong, Color: ui.Bright})
	c.Interact("title", r)
	if s.Workspace.OnDisk() {
		c.Tooltip("title", s.Workspace.Path(), "")
	} else {
		c.Tooltip("title", "Not saved to a file yet", "")
	}
	if s.Workspace.Dirty() {
		c.Disc(ui.Point{X: r.Right() + 10, Y: r.Center().Y}, 3, ui.Accent)
	}
}

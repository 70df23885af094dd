package dialog

import (
	"path/filepath"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// storedFiles lists what a browser holds for the editor, so that the user can make room.
type storedFiles struct{}

// StoredFiles returns the dialog. The host must have a Transfer.
func StoredFiles() Dialog { return storedFiles{} }

func (storedFiles) title() string { return "Files stored in this browser" }

func (storedFiles) size(*ui.Context) ui.Point { return ui.Point{X: 600, Y: 460} }

func (d storedFiles) build(s *Stack, body ui.Rect, buttons *ui.Rect) {
	c, files, total := s.ui, s.host.Transfer().Files(), 0
	c.Round(body, ui.Radius, ui.Well)
	if len(files) == 0 {
		c.Text(body, "Nothing is stored yet", ui.Style{Color: ui.Faint, Align: ui.Center})
	}
	c.Scroll("stored/list", body.Inset(ui.Gap, ui.Gap), func(col *ui.Column) {
		for _, file := range files {
			total += len(file.Data)
			if row := col.Row(ui.RowHeight); c.Visible(row) {
				d.row(s, row, file)
			}
		}
	})
	if c.DialogButton(buttons, "Close", true) {
		s.dismiss(d)
	}
	c.Text(*buttons, wording.Count(len(files), "file")+", "+kibibytes(total), ui.Style{Color: ui.Dim})
}

func (storedFiles) row(s *Stack, r ui.Rect, file host.File) {
	c, transfer, name := s.ui, s.host.Transfer(), filepath.Base(file.Path)
	report := func(err error) {
		if err != nil {
			s.Inform("That did not work", err.Error())
		}
	}
	panel.Highlight(c, r, false, c.PointerIn(r))
	r.CutRight(ui.Pad)
	if c.IconButton("stored/delete/"+name, panel.Square(r.CutRight(28)), ui.IconTrash, false, "Delete it from this browser") {
		s.Ask(workspace.Question{Title: "Delete " + name + "?", Text: "This cannot be undone, and an effect that uses it will no longer load.",
			Answers: []workspace.Answer{{Label: "Cancel"}, {Label: "Delete", Do: func() { report(transfer.Remove(file.Path)) }}}})
	}
	c.Text(r.CutRight(96).Inset(ui.Pad, 0), kibibytes(len(file.Data)), ui.Style{Font: ui.Small, Color: ui.Dim, Align: ui.Right})
	c.Icon(r.CutLeft(28), ui.IconFile, ui.Dim)
	c.Text(r, file.Path, ui.Style{})
}

func kibibytes(n int) string { return strconv.Itoa((n+1023)/1024) + " KiB" }

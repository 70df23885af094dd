package dialog

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// fileDialog picks a file to open, a name to save under, or a folder.
type fileDialog struct {
	workspace.FileRequest
	places  []host.Place
	entries []host.Entry
	problem string
}

// Browse asks for a file or a folder.
func (s *Stack) Browse(request workspace.FileRequest) {
	d := &fileDialog{FileRequest: request, places: s.host.Places()}
	for !s.host.Exists(d.Dir) && filepath.Dir(d.Dir) != d.Dir {
		d.Dir = filepath.Dir(d.Dir)
	}
	d.enter(s, d.Dir)
	s.Push(d)
	s.ui.Focus("files/name")
}

// OfferFile answers the file dialog on top with path, if it is waiting for such a file.
func (s *Stack) OfferFile(path string) bool {
	d, ok := s.top().(*fileDialog)
	if !ok || d.Saving || !workspace.HasType(path, d.Types) {
		return false
	}
	s.dismiss(d)
	d.Use(path)
	return true
}

func (d *fileDialog) title() string { return d.Title }

func (d *fileDialog) size(*ui.Context) ui.Point { return ui.Point{X: 720, Y: 500} }

// enter lists a folder, or says why it cannot.
func (d *fileDialog) enter(s *Stack, dir string) {
	entries, err := s.host.ReadDir(dir)
	if err != nil {
		d.problem = err.Error()
		return
	}
	types := d.Types
	if types == nil {
		types = workspace.EffectTypes
	}
	d.Dir, d.problem = filepath.Clean(dir), ""
	d.entries = slices.DeleteFunc(entries, func(e host.Entry) bool {
		return strings.HasPrefix(e.Name, ".") || !e.Dir && !workspace.HasType(e.Name, types)
	})
	s.ui.ScrollToTop("files/list")
}

func (d *fileDialog) build(s *Stack, body ui.Rect, buttons *ui.Rect) {
	c := s.ui
	d.placeList(s, body.CutLeft(132))
	body.CutLeft(12)
	top, bottom := body.CutTop(ui.RowHeight), body.CutBottom(ui.RowHeight)
	if c.IconButton("files/up", top.CutLeft(ui.RowHeight), ui.IconUp, false, "The folder above") {
		d.enter(s, filepath.Dir(d.Dir))
	}
	top.CutLeft(ui.Gap)
	if res := c.TextField("files/folder", top, d.Dir, ""); res.Committed {
		d.enter(s, d.resolve(res.Text))
	}
	c.Text(bottom.CutLeft(48), "Name", ui.Style{Color: ui.Dim})
	res := c.TextField("files/name", bottom, d.Name, "A name or a path")
	if !res.Editing {
		d.Name = res.Text
	}
	chosen := d.list(s, body.Inset(0, ui.Pad))
	if c.DialogButton(buttons, d.Verb, true) || res.Entered || chosen {
		d.accept(s)
	}
	if c.DialogButton(buttons, "Cancel", false) {
		s.dismiss(d)
	}
	c.Text(*buttons, d.problem, ui.Style{Color: ui.Danger})
}

func (d *fileDialog) placeList(s *Stack, r ui.Rect) {
	for _, place := range d.places {
		if s.ui.FlatButton("files/place/"+place.Name, r.CutTop(ui.RowHeight), ui.IconFolder, place.Name) {
			d.enter(s, place.Path)
		}
	}
	if s.host.Transfer() == nil || d.Saving {
		return
	}
	r.CutTop(ui.Pad)
	if s.ui.Button("files/upload", r.CutTop(ui.RowHeight), "Upload…") {
		s.host.Transfer().Upload()
	}
}

// list shows the folder, and reports whether a file was double-clicked.
func (d *fileDialog) list(s *Stack, r ui.Rect) (chosen bool) {
	c, into := s.ui, ""
	c.Round(r, ui.Radius, ui.Well)
	if len(d.entries) == 0 {
		c.Text(r, "Nothing to show in this folder", ui.Style{Color: ui.Faint, Align: ui.Center})
	}
	c.Scroll("files/list", r.Inset(ui.Gap, ui.Gap), func(col *ui.Column) {
		for _, e := range d.entries {
			row := col.Row(26)
			if !c.Visible(row) {
				continue
			}
			res, icon, tint := c.Interact("files/entry/"+e.Name, row), ui.IconFile, ui.Dim
			switch {
			case e.Dir:
				icon, tint = ui.IconFolder, ui.Accent
				if res.Clicked {
					into = filepath.Join(d.Dir, e.Name)
				}
			case res.Pressed && d.Types != nil:
				d.Name, chosen = e.Name, res.DoubleClicked
			}
			panel.Highlight(s.ui, row, e.Name == d.Name, res.Hovered)
			c.Icon(row.CutLeft(28), icon, tint)
			c.Text(row, e.Name, ui.Style{})
		}
	})
	if into != "" {
		d.enter(s, into)
	}
	return chosen
}

func (d *fileDialog) resolve(typed string) string {
	typed = strings.Trim(typed, ` "`)
	if filepath.IsAbs(typed) {
		return filepath.Clean(typed)
	}
	return filepath.Join(d.Dir, typed)
}

func (d *fileDialog) accept(s *Stack) {
	path := d.resolve(d.Name)
	finish := func() {
		s.dismiss(d)
		d.Use(path)
	}
	_, err := s.host.ReadDir(path)
	switch isFolder := err == nil; {
	case isFolder && d.Types == nil:
		finish()
	case isFolder:
		d.enter(s, path)
		d.Name = ""
		s.ui.Focus("files/name")
	case d.Saving:
		if !workspace.HasType(path, d.Types) {
			path += d.Types[0]
		}
		workspace.ConfirmReplace(s.host, s.Ask, []string{path}, finish)
	case d.Types == nil || !s.host.Exists(path):
		d.problem = "There is no " + filepath.Base(path) + " in " + filepath.Dir(path)
	default:
		finish()
	}
}

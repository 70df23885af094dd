package editor

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
)

var (
	effectTypes = []string{".yaml", ".yml", ".json"}
	importTypes = []string{".pex", ".plist"}
	imageTypes  = []string{".png", ".jpg", ".jpeg"}
	shaderTypes = []string{".kage"}
)

func hasType(path string, types []string) bool {
	return slices.Contains(types, strings.ToLower(filepath.Ext(path)))
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// fileDialog picks a file to open, a name to save under, or a folder.
type fileDialog struct {
	heading string
	verb    string
	types   []string // the first is added to a new name that has none of them; nil picks a folder
	saving  bool
	name    string
	use     func(path string)

	dir     string
	entries []host.Entry
	problem string
}

func (a *app) browse(d *fileDialog, dir string) {
	for !a.host.Exists(dir) && filepath.Dir(dir) != dir {
		dir = filepath.Dir(dir)
	}
	d.enter(a, dir)
	a.push(d)
	a.ui.Focus("files/name")
}

func (d *fileDialog) title() string { return d.heading }

func (d *fileDialog) size(*ui.Context) ui.Point { return ui.Point{X: 720, Y: 500} }

// enter lists a folder, and reports whether it could.
func (d *fileDialog) enter(a *app, dir string) bool {
	entries, err := a.host.ReadDir(dir)
	if err != nil {
		d.dir, d.problem = cmp.Or(d.dir, dir), err.Error()
		return false
	}
	types := d.types
	if types == nil {
		types = effectTypes
	}
	d.dir, d.problem = filepath.Clean(dir), ""
	d.entries = slices.DeleteFunc(entries, func(e host.Entry) bool {
		return strings.HasPrefix(e.Name, ".") || !e.Dir && !hasType(e.Name, types)
	})
	a.ui.ScrollToTop("files/list")
	return true
}

func (d *fileDialog) build(a *app, body ui.Rect, buttons *ui.Rect) {
	c := a.ui
	d.places(a, body.CutLeft(132))
	body.CutLeft(12)
	top, bottom := body.CutTop(ui.RowHeight), body.CutBottom(ui.RowHeight)
	if c.IconButton("files/up", top.CutLeft(ui.RowHeight), ui.IconUp, false, "The folder above") {
		d.enter(a, filepath.Dir(d.dir))
	}
	top.CutLeft(ui.Gap)
	if res := c.TextField("files/folder", top, d.dir, ""); res.Committed {
		d.enter(a, d.resolve(res.Text))
	}
	c.Text(bottom.CutLeft(48), "Name", ui.Style{Color: ui.Dim})
	res := c.TextField("files/name", bottom, d.name, "A name or a path")
	if !res.Editing {
		d.name = res.Text
	}
	chosen := d.list(a, body.Inset(0, ui.Pad))
	if c.DialogButton(buttons, d.verb, true) || res.Entered || chosen {
		d.accept(a)
	}
	if c.DialogButton(buttons, "Cancel", false) {
		a.dismiss(d)
	}
	c.Text(*buttons, d.problem, ui.Style{Color: ui.Danger})
}

func (d *fileDialog) places(a *app, r ui.Rect) {
	for _, place := range a.host.Places() {
		if a.ui.FlatButton("files/place/"+place.Name, r.CutTop(ui.RowHeight), ui.IconFolder, place.Name) {
			d.enter(a, place.Path)
		}
	}
	if a.host.Transfer() == nil || d.saving {
		return
	}
	if r.CutTop(ui.Pad); a.ui.Button("files/upload", r.CutTop(ui.RowHeight), "Upload…") {
		a.upload()
	}
}

// list shows the folder, and reports whether a file was double-clicked.
func (d *fileDialog) list(a *app, r ui.Rect) (chosen bool) {
	c, into := a.ui, ""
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
					into = filepath.Join(d.dir, e.Name)
				}
			case res.Pressed && d.types != nil:
				d.name, chosen = e.Name, res.DoubleClicked
			}
			a.highlight(row, e.Name == d.name, res.Hovered)
			c.Icon(row.CutLeft(28), icon, tint)
			c.Text(row, e.Name, ui.Style{})
		}
	})
	if into != "" {
		d.enter(a, into)
	}
	return chosen
}

// highlight paints the ground of a row in a list.
func (a *app) highlight(row ui.Rect, selected, hovered bool) {
	if selected {
		a.ui.Round(row, ui.Radius, ui.Fade(ui.Accent, 0.18))
	} else if hovered {
		a.ui.Round(row, ui.Radius, ui.Fade(ui.White, 0.05))
	}
}

func (d *fileDialog) resolve(typed string) string {
	if typed = strings.Trim(typed, ` "`); filepath.IsAbs(typed) {
		return filepath.Clean(typed)
	}
	return filepath.Join(d.dir, typed)
}

func (d *fileDialog) accept(a *app) {
	path := d.resolve(d.name)
	finish := func() {
		a.dismiss(d)
		d.use(path)
	}
	_, err := a.host.ReadDir(path)
	switch isFolder := err == nil; {
	case isFolder && d.types == nil:
		finish()
	case isFolder:
		d.enter(a, path)
		d.name = ""
		a.ui.Focus("files/name")
	case d.saving:
		if !hasType(path, d.types) {
			path += d.types[0]
		}
		a.confirmReplace([]string{path}, finish)
	case d.types == nil || !a.host.Exists(path):
		d.problem = "There is no " + filepath.Base(path) + " in " + filepath.Dir(path)
	default:
		finish()
	}
}

// confirmReplace goes on at once unless some of the paths exist, and then asks first.
func (a *app) confirmReplace(paths []string, proceed func()) {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !a.host.Exists(path) })
	if len(paths) == 0 {
		proceed()
		return
	}
	what := filepath.Base(paths[0])
	if len(paths) > 1 {
		what += " and " + count(len(paths)-1, "other file")
	}
	a.ask("Replace "+what+"?", "What is in "+filepath.Dir(paths[0])+" under that name now will be lost.",
		answer{"Replace", proceed}, answer{label: "Cancel"})
}

package editor

import (
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/thumbnail"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// library is the state of the Library panel.
type library struct {
	onFolder   bool
	folder     string
	files      []entry
	presets    []entry
	query      string
	thumbnails *thumbnail.Cache
}

// entry is a preset, or a file if it has a path.
type entry struct {
	name, path  string
	description string
}

var spaced = strings.NewReplacer("_", " ", "-", " ")

func newLibrary(folder string) library {
	l := library{folder: folder, thumbnails: thumbnail.NewCache()}
	for _, name := range presets.Names() {
		e := entry{name: name}
		text, _ := fs.ReadFile(presets.FS, name+".yaml") // Names lists what is there
		if effect, _ := particle.Parse(name, text, nil); effect != nil {
			e.description = effect.Description
		}
		l.presets = append(l.presets, e)
	}
	return l
}

// listFolder reads which effects the library's folder holds.
func (a *app) listFolder() {
	l := &a.library
	entries, _ := a.host.ReadDir(l.folder) // one that cannot be read shows as empty
	l.files = nil
	for _, e := range entries {
		if !e.Dir && hasType(e.Name, effectTypes[:2]) && !strings.HasPrefix(e.Name, ".") {
			l.files = append(l.files, entry{name: stem(e.Name), path: filepath.Join(l.folder, e.Name)})
		}
	}
}

func (a *app) libraryPanel(r ui.Rect) {
	c, l := a.ui, &a.library
	head, tab, entries := a.header(&r), 0, l.presets
	if l.onFolder {
		tab, entries = 1, l.files
	}
	c.Disable(!a.playable(), func() {
		const label = "Variations"
		if c.FlatButton("variations", head.CutRight(c.Measure(label, ui.Regular)+30).Inset(0, 5), ui.IconDice, label) {
			a.openVariations()
		}
	})
	if c.Tabs("library", head, []string{"Presets", "Folder"}, tab) != tab {
		l.onFolder = !l.onFolder
		c.ScrollToTop("library/grid")
	}
	search := r.CutTop(40).Inset(ui.Pad, ui.Pad)
	if l.onFolder && c.IconButton("library/choose", square(search.CutRight(28)), ui.IconFolder, false, "Choose another folder than "+l.folder) {
		a.chooseFolder()
	}
	l.query = c.SearchField("library/search", search, l.query, "Search")
	entries = slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !e.matches(l.query) })
	if len(entries) == 0 {
		c.Text(r.CutTop(48), "No effects here", ui.Style{Color: ui.Dim, Align: ui.Center})
	}
	c.Scroll("library/grid", r, func(col *ui.Column) { a.libraryGrid(col, entries) })
}

func (e entry) matches(query string) bool {
	if query == "" {
		return true
	}
	text := strings.ToLower(e.name + " " + e.description)
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(query)), func(word string) bool { return !strings.Contains(text, word) })
}

func (a *app) libraryGrid(col *ui.Column, entries []entry) {
	const least, caption = 68.0, 24.0
	col.X, col.W = col.X+ui.Pad, col.W-2*ui.Pad
	columns := max(int((col.W+ui.Gap)/(least+ui.Gap)), 1)
	side := math.Floor((col.W+ui.Gap)/float64(columns)) - ui.Gap
	for row := range slices.Chunk(entries, columns) {
		r := col.Row(side + caption)
		for i := 0; i < len(row) && a.ui.Visible(r); i++ {
			a.libraryTile(ui.Rect{X: r.X + float64(i)*(side+ui.Gap), Y: r.Y, W: side, H: r.H}, row[i])
		}
	}
}

func (a *app) source(e entry) (fs.FS, string, error) {
	if e.path == "" {
		return presets.FS, e.name + ".yaml", nil
	}
	return a.host.Root(e.path)
}

func (a *app) libraryTile(r ui.Rect, e entry) {
	c, name, key := a.ui, "preset/"+e.name, e.name
	if e.path != "" {
		name, key = "file/"+filepath.Base(e.path), e.path
	}
	res, hovered := c.Interact(name, r), c.PointerIn(r)
	c.Tooltip(name, strings.TrimSpace(e.name+"\n"+e.description), "")
	picture := r.CutTop(r.W)
	c.Fill(picture, ui.Well)
	if t := a.library.thumbnails.Get(key, func() (fs.FS, string, error) { return a.source(e) }); t.Picture != nil {
		c.Picture(picture, t.Picture)
	} else if t.Broken {
		c.Icon(picture, ui.IconWarning, ui.Faint)
	}
	style, rim := ui.Style{Font: ui.Small, Color: ui.Dim, Align: ui.Center}, ui.Header
	if hovered {
		style.Color, rim = ui.Bright, ui.Dim
	}
	if key == a.file.origin() {
		style.Color, rim = ui.Bright, ui.Accent
	}
	c.Outline(picture.Inset(-1, -1), ui.Radius, rim)
	c.Text(r.CutTop(20), spaced.Replace(e.name), style)
	if hovered && (a.editable() || a.file.blank()) {
		a.addButton(name+"/add", ui.Rect{X: picture.Right() - 24, Y: picture.Y + 2, W: 22, H: 22}, e)
	}
	switch {
	case !res.Clicked:
	case e.path == "":
		a.guard(func() { a.openPreset(e.name) })
	default:
		a.open(e.path)
	}
}

func (a *app) addButton(name string, r ui.Rect, e entry) {
	a.ui.Round(r, ui.Radius, ui.Raised)
	if !a.ui.IconButton(name, r, ui.IconPlus, false, "Add its layers to this effect") {
		return
	}
	if fsys, file, err := a.source(e); err != nil {
		a.fail(err)
	} else {
		if e.path != "" {
			a.file.borrowFrom(filepath.Dir(e.path))
		}
		a.addLayersOf(fsys, file)
	}
}

// Package library is the panel that shows the presets and the effects in the user's folder.
package library

import (
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/thumbnail"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// Workspace is what the panel needs of the open file and its folder.
type Workspace interface {
	Editable() bool
	Playable() bool
	Blank() bool
	Origin() string
	Folder() (dir string, effects []string)
	ChooseFolder()
	Root(path string) (fs.FS, string, error)
	Open(path string)
	OpenPreset(name string)
}

// Layers takes the layers of other effects.
type Layers interface {
	AddPreset(name string)
	AddFile(path string)
}

// Panel holds what the panel remembers between frames.
type Panel struct {
	// Thumbnails holds the pictures, by a preset's name or a file's path.
	Thumbnails *thumbnail.Cache

	ui        *ui.Context
	workspace Workspace
	layers    Layers
	vary      func()
	presets   []entry
	onFolder  bool
	query     string
}

// entry is a preset, or a file if it has a path.
type entry struct {
	name, path  string
	description string
}

var spaced = strings.NewReplacer("_", " ", "-", " ")

// New returns the panel. vary opens the variations of the open effect.
func New(c *ui.Context, w Workspace, layers Layers, vary func()) *Panel {
	p := &Panel{Thumbnails: thumbnail.NewCache(), ui: c, workspace: w, layers: layers, vary: vary}
	for _, name := range presets.Names() {
		e := entry{name: name}
		text, _ := fs.ReadFile(presets.FS, name+".yaml") // Names lists what is there
		if effect, _ := particle.Parse(name, text, nil); effect != nil {
			e.description = effect.Description
		}
		p.presets = append(p.presets, e)
	}
	return p
}

// ShowFolder turns from the presets to the user's folder.
func (p *Panel) ShowFolder() { p.onFolder = true }

func fileEntries(paths []string) []entry {
	entries := make([]entry, len(paths))
	for i, path := range paths {
		entries[i] = entry{name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), path: path}
	}
	return entries
}

// Build lays the panel out in r.
func (p *Panel) Build(r ui.Rect) {
	c := p.ui
	folder, files := p.workspace.Folder()
	head, tab, entries := panel.Header(c, &r), 0, p.presets
	if p.onFolder {
		tab, entries = 1, fileEntries(files)
	}
	c.Disable(!p.workspace.Playable(), func() {
		const label = "Variations"
		if c.FlatButton("variations", head.CutRight(c.Measure(label, ui.Regular)+30).Inset(0, 5), ui.IconDice, label) {
			p.vary()
		}
	})
	if c.Tabs("library", head, []string{"Presets", "Folder"}, tab) != tab {
		p.onFolder = !p.onFolder
		c.ScrollToTop("library/grid")
	}
	search := r.CutTop(40).Inset(ui.Pad, ui.Pad)
	if p.onFolder && c.IconButton("library/choose", panel.Square(search.CutRight(28)), ui.IconFolder, false, "Choose another folder than "+folder) {
		p.workspace.ChooseFolder()
	}
	p.query = c.SearchField("library/search", search, p.query, "Search")
	entries = slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !e.matches(p.query) })
	if len(entries) == 0 {
		c.Text(r.CutTop(48), "No effects here", ui.Style{Color: ui.Dim, Align: ui.Center})
	}
	c.Scroll("library/grid", r, func(col *ui.Column) { p.grid(col, entries) })
}

func (e entry) matches(query string) bool {
	if query == "" {
		return true
	}
	text := strings.ToLower(e.name + " " + e.description)
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(query)), func(word string) bool { return !strings.Contains(text, word) })
}

func (p *Panel) grid(col *ui.Column, entries []entry) {
	const least, caption = 68.0, 24.0
	col.X, col.W = col.X+ui.Pad, col.W-2*ui.Pad
	columns := max(int((col.W+ui.Gap)/(least+ui.Gap)), 1)
	side := math.Floor((col.W+ui.Gap)/float64(columns)) - ui.Gap
	for row := range slices.Chunk(entries, columns) {
		r := col.Row(side + caption)
		for i := 0; i < len(row) && p.ui.Visible(r); i++ {
			p.tile(ui.Rect{X: r.X + float64(i)*(side+ui.Gap), Y: r.Y, W: side, H: r.H}, row[i])
		}
	}
}

func (p *Panel) source(e entry) (fs.FS, string, error) {
	if e.path == "" {
		return presets.FS, e.name + ".yaml", nil
	}
	return p.workspace.Root(e.path)
}

func (p *Panel) tile(r ui.Rect, e entry) {
	c, name, key := p.ui, "preset/"+e.name, e.name
	if e.path != "" {
		name, key = "file/"+filepath.Base(e.path), e.path
	}
	res, hovered := c.Interact(name, r), c.PointerIn(r)
	c.Tooltip(name, strings.TrimSpace(e.name+"\n"+e.description), "")
	picture := r.CutTop(r.W)
	c.Fill(picture, ui.Well)
	if t := p.Thumbnails.Get(key, func() (fs.FS, string, error) { return p.source(e) }); t.Picture != nil {
		c.Picture(picture, t.Picture)
	} else if t.Broken {
		c.Icon(picture, ui.IconWarning, ui.Faint)
	}
	style, rim := ui.Style{Font: ui.Small, Color: ui.Dim, Align: ui.Center}, ui.Header
	if hovered {
		style.Color, rim = ui.Bright, ui.Dim
	}
	if key == p.workspace.Origin() {
		style.Color, rim = ui.Bright, ui.Accent
	}
	c.Outline(picture.Inset(-1, -1), ui.Radius, rim)
	c.Text(r.CutTop(20), spaced.Replace(e.name), style)
	if hovered && (p.workspace.Editable() || p.workspace.Blank()) {
		p.addButton(name+"/add", ui.Rect{X: picture.Right() - 24, Y: picture.Y + 2, W: 22, H: 22}, e)
	}
	switch {
	case !res.Clicked:
	case e.path == "":
		p.workspace.OpenPreset(e.name)
	default:
		p.workspace.Open(e.path)
	}
}

func (p *Panel) addButton(name string, r ui.Rect, e entry) {
	p.ui.Round(r, ui.Radius, ui.Raised)
	clicked := p.ui.IconButton(name, r, ui.IconPlus, false, "Add its layers to this effect")
	switch {
	case !clicked:
	case e.path == "":
		p.layers.AddPreset(e.name)
	default:
		p.layers.AddFile(e.path)
	}
}

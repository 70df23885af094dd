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
	"github.com/chirashi-fx/chirashi/internal/catalog"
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
	category  string // "" for all
	shown     listing
	onFolder  bool
	waiting   bool
	query     string
}

var spaced = strings.NewReplacer("_", " ", "-", " ")

// New returns the panel. vary opens the variations of the open effect.
func New(c *ui.Context, w Workspace, layers Layers, vary func()) *Panel {
	return &Panel{Thumbnails: thumbnail.NewCache(), ui: c, workspace: w, layers: layers, vary: vary}
}

// Rendering reports whether a thumbnail in view is still to come.
func (p *Panel) Rendering() bool { return p.waiting }

// ShowFolder turns from the presets to the user's folder.
func (p *Panel) ShowFolder() { p.onFolder = true }

// Build lays the panel out in r.
func (p *Panel) Build(r ui.Rect) {
	c := p.ui
	p.waiting = false
	folder, files := p.workspace.Folder()
	head, tab := panel.Header(c, &r), 0
	if p.onFolder {
		tab = 1
	}
	c.Disable(!p.workspace.Playable(), func() {
		const label = "Variations"
		if c.FlatButton("variations", head.CutRight(c.Measure(label, ui.Regular)+30).Inset(0, 5), ui.IconDice, label) {
			p.vary()
		}
	})
	if c.Tabs("library", head, []string{"Presets", "Folder"}, tab) != tab {
		p.onFolder = !p.onFolder
	}
	search := r.CutTop(40).Inset(ui.Pad, ui.Pad)
	if p.onFolder && c.IconButton("library/choose", panel.Square(search.CutRight(28)), ui.IconFolder, false, "Choose another folder than "+folder) {
		p.workspace.ChooseFolder()
	}
	if !p.onFolder {
		p.categoryList(search.CutRight(min(search.W*0.45, 132)))
		search.CutRight(ui.Gap)
	}
	p.query = c.SearchField("library/search", search, p.query, "Search")
	changed := p.shown.update(filter{p.onFolder, p.category, p.query}, files)
	if changed {
		c.ScrollToTop("library/grid")
	}
	if len(p.shown.sections) == 0 {
		c.Text(r.CutTop(48), p.shown.whyEmpty(), ui.Style{Color: ui.Dim, Align: ui.Center})
	}
	c.Scroll("library/grid", r, func(col *ui.Column) {
		col.X, col.W = col.X+ui.Pad, col.W-2*ui.Pad
		for _, section := range p.shown.sections {
			if section.title != "" {
				c.Text(col.Row(22), section.title, ui.Style{Font: ui.Strong, Color: ui.Dim})
			}
			p.grid(col, section.entries)
		}
	})
}

func (p *Panel) categoryList(r ui.Rect) {
	titles := []string{"All"}
	for _, category := range catalog.Categories {
		titles = append(titles, category.Title)
	}
	i, picked := p.ui.Dropdown("library/category", r, titles, max(slices.Index(titles, p.category), 0))
	if picked && i == 0 {
		p.category = ""
	} else if picked {
		p.category = titles[i]
	}
}

func (p *Panel) grid(col *ui.Column, entries []entry) {
	const least, caption = 68.0, 24.0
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
		return presets.FS, e.Name + ".yaml", nil
	}
	return p.workspace.Root(e.path)
}

func (p *Panel) tile(r ui.Rect, e entry) {
	c, name, key := p.ui, "preset/"+e.Name, e.Name
	if e.path != "" {
		name, key = "file/"+filepath.Base(e.path), e.path
	}
	res, hovered := c.Interact(name, r), c.PointerIn(r)
	c.Tooltip(name, strings.TrimSpace(e.Name+"\n"+e.Description), strings.Join(e.Tags, ", "))
	picture := r.CutTop(r.W)
	c.Fill(picture, ui.Well)
	if t := p.Thumbnails.Get(key, func() (fs.FS, string, error) { return p.source(e) }); t.Picture != nil {
		c.Picture(picture, t.Picture)
	} else if t.Broken {
		c.Icon(picture, ui.IconWarning, ui.Faint)
	}
	p.waiting = p.Thumbnails.Busy()
	style, rim := ui.Style{Font: ui.Small, Color: ui.Dim, Align: ui.Center}, ui.Header
	if hovered {
		style.Color, rim = ui.Bright, ui.Dim
	}
	if key == p.workspace.Origin() {
		style.Color, rim = ui.Bright, ui.Accent
	}
	c.Outline(picture.Inset(-1, -1), ui.Radius, rim)
	c.Text(r.CutTop(20), spaced.Replace(e.Name), style)
	if hovered && (p.workspace.Editable() || p.workspace.Blank()) {
		p.addButton(name+"/add", ui.Rect{X: picture.Right() - 24, Y: picture.Y + 2, W: 22, H: 22}, e)
	}
	switch {
	case !res.Clicked:
	case e.path == "":
		p.workspace.OpenPreset(e.Name)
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
		p.layers.AddPreset(e.Name)
	default:
		p.layers.AddFile(e.path)
	}
}

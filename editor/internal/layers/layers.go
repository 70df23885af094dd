// Package layers is the panel that lists an effect's layers.
package layers

import (
	"math"
	"path"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// Workspace is what the panel needs of the open file.
type Workspace interface {
	Effect() *particle.Effect
	Editable() bool
	Blank() bool
}

// Layers is the list that the panel shows and edits.
type Layers interface {
	Selected() int
	Select(i int)
	Hidden() []bool
	Visibility(i int) (hidden, solo bool)
	ToggleHidden(i int)
	ToggleSolo(i int)
	Add(text string)
	AddPreset(name string)
	Duplicate()
	Move(from, to int)
	Rename(name string)
	Delete()
}

// UsedEffects leads into the files that layers play, and back.
type UsedEffects interface {
	// Add asks for a file, and adds a layer that plays it.
	Add()
	Enter(layer int)
	// Outer names the effect that Back returns to, if there is one.
	Outer() string
	Back()
}

// Panel holds what the panel remembers between frames.
type Panel struct {
	ui        *ui.Context
	workspace Workspace
	layers    Layers
	used      UsedEffects
	menu      func() []ui.MenuItem
	renaming  bool
	reveal    bool
	entering  bool
}

// New returns the panel. menu is what a right click offers.
func New(c *ui.Context, w Workspace, layers Layers, used UsedEffects, menu func() []ui.MenuItem) *Panel {
	return &Panel{ui: c, workspace: w, layers: layers, used: used, menu: menu}
}

// Reset ends what the user was doing in the panel, for when another file opens.
func (p *Panel) Reset() { p.renaming, p.reveal = false, false }

// Reveal scrolls to the selected layer.
func (p *Panel) Reveal() { p.reveal = true }

// Build lays the panel out in r.
func (p *Panel) Build(r ui.Rect) {
	c, effect := p.ui, p.workspace.Effect()
	head := panel.Header(c, &r)
	panel.Title(c, head, "Layers")
	if outer := p.used.Outer(); outer != "" && p.backButton(r.CutTop(ui.RowHeight+ui.Gap), outer) {
		p.used.Back()
		return
	}
	if p.workspace.Blank() {
		p.addLayerButton(panel.Square(head.CutRight(28)))
		return
	}
	if effect == nil {
		return
	}
	c.Disable(!p.workspace.Editable(), func() {
		c.Scroll("layers", r.Inset(ui.Gap, ui.Gap), func(col *ui.Column) {
			hidden := p.layers.Hidden()
			for i := range effect.Layers {
				p.layerRow(col.Row(ui.RowHeight), effect, i, hidden[i])
			}
		})
		p.layerButtons(head, len(effect.Layers))
	})
	c.Menu("layers/menu", ui.Rect{}, p.menu)
	if p.entering { // last, since the rows are those of the file that it closes
		p.entering = false
		p.used.Enter(p.layers.Selected())
	}
}

func (p *Panel) backButton(r ui.Rect, outer string) bool {
	const iconBack ui.Icon = "L 13 8 3.5 8;L 7.2 4 3.2 8 7.2 12"
	r.CutTop(ui.Gap)
	r = r.Inset(ui.Gap, 0)
	p.ui.Round(r, ui.Radius, ui.Raised)
	return p.ui.FlatButton("layers/back", r, iconBack, "Back to "+outer)
}

func (p *Panel) layerButtons(r ui.Rect, layers int) {
	c := p.ui
	c.Disable(layers < 2, func() {
		if c.IconButton("layers/delete", panel.Square(r.CutRight(28)), ui.IconTrash, false, "Delete the layer") {
			p.layers.Delete()
		}
	})
	if c.IconButton("layers/duplicate", panel.Square(r.CutRight(28)), ui.IconCopy, false, "Duplicate the layer") {
		p.layers.Duplicate()
	}
	p.addLayerButton(panel.Square(r.CutRight(28)))
}

func (p *Panel) addLayerButton(add ui.Rect) {
	c := p.ui
	if c.IconButton("layers/add", add, ui.IconPlus, false, "Add a layer") {
		c.OpenPopup("layers/add")
	}
	c.Menu("layers/add", add, func() []ui.MenuItem {
		var items []ui.MenuItem
		for _, t := range slices.Concat(starter.Layers[:3], starter.Shapes, starter.Layers[3:]) {
			items = append(items, ui.MenuItem{Label: t.Label, Hint: t.Hint, Do: func() { p.layers.Add(t.Text) }})
		}
		items = append(items, ui.MenuItem{Label: "Another effect…", Hint: "played as it is", Do: p.used.Add})
		items = append(items, ui.MenuItem{}, ui.MenuItem{Label: "The layers of a preset"})
		for _, name := range presets.Names() {
			items = append(items, ui.MenuItem{Label: name, Do: func() { p.layers.AddPreset(name) }})
		}
		return items
	})
}

func (p *Panel) layerRow(row ui.Rect, effect *particle.Effect, i int, hidden bool) {
	c := p.ui
	name, label, selected := "layer/"+strconv.Itoa(i), wording.LayerName(effect, i), i == p.layers.Selected()
	if selected && p.reveal {
		c.Reveal(row)
		p.reveal = false
	}
	res, hovered := c.Interact(name, row), c.PointerIn(row)
	panel.Highlight(c, row, selected, hovered)
	p.operateLayer(res, row, effect, i)
	p.visibilityButtons(name, &row, i, hovered)
	style := ui.Style{}
	if hidden || !effect.Layers[i].Enabled {
		style.Color = ui.Faint
	} else if selected {
		style.Color = ui.Bright
	}
	c.Disc(row.CutLeft(16).At(0.35, 0.5), 4, panel.Tint(&effect.Layers[i]))
	if selected && p.renaming {
		p.renameField(row.Inset(0, 2), label)
		return
	}
	if !effect.Layers[i].Enabled {
		label += " (off)"
	}
	if note := noteOn(effect, i); note != "" {
		c.Text(row.CutRight(min(row.W*0.55, c.Measure(note, ui.Small)+ui.Gap)), note, ui.Style{Font: ui.Small, Color: ui.Dim, Align: ui.Right})
	}
	if effect.Layers[i].Use != "" {
		c.Tooltip(name, "Double-click to open it", effect.Layers[i].Use)
	}
	c.Text(row, label, style)
}

// noteOn says what a layer depends on.
func noteOn(effect *particle.Effect, i int) string {
	switch layer := &effect.Layers[i]; {
	case layer.Use != "":
		return path.Base(layer.Use)
	case effect.Parent(i) >= 0:
		return "from " + wording.LayerName(effect, effect.Parent(i))
	case layer.Spawn.StartOn != "":
		return "on " + layer.Spawn.StartOn
	}
	return ""
}

func (p *Panel) visibilityButtons(name string, row *ui.Rect, i int, hovered bool) {
	c, eye := p.ui, ui.IconEye
	hidden, solo := p.layers.Visibility(i)
	if hidden {
		eye = ui.IconEyeShut
	}
	if c.IconButton(name+"/hide", row.CutLeft(28).Centered(24, 24), eye, false, "Hide in the preview") {
		p.layers.ToggleHidden(i)
	}
	area := row.CutRight(32).Centered(24, 24)
	if (solo || hovered) && c.IconButton(name+"/solo", area, ui.IconSolo, solo, "Show only this layer") {
		p.layers.ToggleSolo(i)
	}
}

// operateLayer selects on a press, renames or opens a used effect on a double click, and reorders on a drag.
func (p *Panel) operateLayer(res ui.Response, row ui.Rect, effect *particle.Effect, i int) {
	c, n := p.ui, len(effect.Layers)
	to := max(min(i+int(math.Floor((c.Input.Mouse.Y-row.Y)/row.H)), n-1), 0)
	switch {
	case res.DoubleClicked && effect.Layers[i].Use != "":
		p.entering = true
	case res.DoubleClicked:
		p.Rename()
	case res.Pressed:
		p.layers.Select(i)
	case res.RightClicked:
		p.layers.Select(i)
		c.OpenPopup("layers/menu")
	case res.Dragged && to != i:
		y := row.Y + float64(to-i)*row.H
		if to > i {
			y += row.H - 2
		}
		c.Fill(ui.Rect{X: row.X, Y: y, W: row.W, H: 2}, ui.Accent)
		c.SetCursor(ui.CursorUpDown)
	case res.Released && !res.Clicked && to != i:
		p.layers.Move(i, to)
	}
}

// Rename lets the user type the selected layer's name.
func (p *Panel) Rename() {
	p.renaming, p.reveal = true, true
	p.ui.Focus("layers/name")
}

func (p *Panel) renameField(r ui.Rect, old string) {
	res := p.ui.TextField("layers/name", r, old, "")
	if res.Committed {
		p.layers.Rename(res.Text)
	}
	p.renaming = res.Editing || p.ui.Focusing("layers/name")
}

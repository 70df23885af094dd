// Package game is the panel that stands in for a game: it sets the effect's parameters, fires its triggers, and does
// what a game can do to any effect. Those change the preview only. Adding, renaming and deleting a parameter are edits.
package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/internal/quantity"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// Workspace is what the panel needs of the open file.
type Workspace interface {
	edit.Owner
	Effect() *particle.Effect
	Editable() bool
}

// Panel is a card that floats over a corner of the viewport.
type Panel struct {
	ui        *ui.Context
	workspace Workspace
	player    *preview.Player
	show      func(document.Path)

	open, chosen bool // until the user has chosen, it is open for an effect that has parameters or triggers
	more         bool
	renaming     string // the parameter whose name is being typed
	height       float64
	attention    panel.Attention
}

// New returns the panel. show turns the inspector to a field of the effect.
func New(c *ui.Context, w Workspace, player *preview.Player, show func(document.Path)) *Panel {
	return &Panel{ui: c, workspace: w, player: player, show: show}
}

// Reset lets the next effect decide whether the panel is open.
func (p *Panel) Reset() { p.chosen, p.more, p.renaming = false, false, "" }

const (
	width        = 264.0
	foldedWidth  = 84.0
	labelWidth   = 76.0
	headerHeight = 32.0
)

// Build lays the card out at the top left of room.
func (p *Panel) Build(room ui.Rect) {
	c, fx := p.ui, p.player.Effect()
	if fx == nil {
		return
	}
	triggers := fx.Triggers()
	plain := len(p.player.Game.Params()) == 0 && len(triggers) == 0
	if !p.chosen {
		p.open = !plain
	}
	card := ui.Rect{X: room.X, Y: room.Y, W: foldedWidth, H: headerHeight}
	if p.open {
		card.W, card.H = width, min(headerHeight+p.height, room.H)
	}
	c.Interact("game/card", card)
	c.Round(card, 6, ui.Fade(ui.Panel, 0.95))
	body := card
	p.header(body.CutTop(headerHeight))
	if body.W == width {
		c.Scroll("game/list", body, func(col *ui.Column) {
			top := col.Y
			p.params(col, true)
			p.triggers(col, triggers)
			p.controls(col, plain)
			col.Row(ui.Gap)
			p.height = col.Y - top
		})
	}
	p.attention.Deleting(c, card)
}

func (p *Panel) header(r ui.Rect) {
	c, game, icon := p.ui, p.player.Game, ui.IconRight
	r = r.Inset(2, 2)
	if p.open {
		icon = ui.IconDown
		c.Disable(!p.workspace.Editable(), func() { p.addButton(panel.Square(r.CutRight(28))) })
		if game.Touched() && c.IconButton("game/reset", panel.Square(r.CutRight(28)), ui.IconReset, false, "Go back to the file's values, with no triggers") {
			game.Reset()
		}
	} else if game.Touched() {
		c.Disc(r.At(0.88, 0.5), 3, ui.Accent)
	}
	c.Tooltip("game", "Play the effect as a game would. This changes the preview, and not the file.", "")
	if c.FlatButton("game", r, icon, "Game") {
		p.open, p.chosen = !p.open, true
	}
}

func (p *Panel) addButton(r ui.Rect) {
	c := p.ui
	if c.IconButton("game/add", r, ui.IconPlus, false, "Add a parameter to the file") {
		c.OpenPopup("game/add")
	}
	add := func(isColor bool) func() {
		return func() {
			effect, name := p.workspace.Effect(), ""
			added := p.workspace.Change("Add parameter", func(tx *document.Tx) { name = edit.AddParam(tx, effect, isColor) })
			if added {
				p.rename(name)
			}
		}
	}
	c.Menu("game/add", r, func() []ui.MenuItem {
		return []ui.MenuItem{{Label: "A number parameter", Do: add(false)}, {Label: "A colour parameter", Do: add(true)}}
	})
}

func (p *Panel) rename(name string) {
	p.renaming = name
	p.ui.Focus("game/name")
}

// row takes the next line, and returns the room for its label and its control.
func row(col *ui.Column) (label, control ui.Rect) {
	r := col.Row(ui.RowHeight).Inset(ui.Pad+2, 2)
	return r.CutLeft(labelWidth), r
}

func (p *Panel) params(col *ui.Column, editable bool) {
	c, game := p.ui, p.player.Game
	for i, param := range game.Params() {
		label, control := row(col)
		name, changed := "game/param/"+param.Name, false
		if p.renaming == param.Name {
			p.nameField(ui.Rect{X: label.X, Y: label.Y, W: label.W + control.W, H: label.H}, param.Name)
			continue
		}
		if editable {
			p.paramLabel(name, label, param, game.Changed(i))
		} else {
			c.Text(label, param.Name, ui.Style{})
		}
		if param.Color == nil {
			param.Value, changed = c.Slider(name, control, param.Value, ui.Scale{From: param.Min, To: param.Max, Min: param.Min, Max: param.Max})
		} else {
			var picked ui.Color
			picked, changed = c.ColorField(name, control, panel.ToScreen(*param.Color))
			param.Color = new(panel.FromScreen(picked))
		}
		if changed {
			game.SetParam(i, param)
		}
	}
}

func (p *Panel) nameField(r ui.Rect, old string) {
	res, effect := p.ui.TextField("game/name", r, old, ""), p.workspace.Effect()
	if i := effect.Param(old); res.Committed && i >= 0 {
		edit.Rename(p.workspace, effect, i, strings.TrimSpace(res.Text))
	}
	if !res.Editing && !p.ui.Focusing("game/name") {
		p.renaming = ""
	}
}

// paramLabel shows a parameter's name, which opens a menu of the edits that can be made to it.
func (p *Panel) paramLabel(name string, r ui.Rect, param particle.Param, changed bool) {
	c, menu := p.ui, name+"/menu"
	res, style := c.Interact(menu, r), ui.Style{}
	if res.Hovered || changed {
		style.Color = ui.Bright
	}
	if res.Hovered {
		c.Icon(r.CutRight(18), ui.IconDown, ui.Dim)
	}
	c.Text(r, param.Name, style)
	c.Tooltip(menu, cmp.Or(param.Description, "Click to rename or delete it, or to set its range"), param.Name)
	if res.Clicked || res.RightClicked {
		c.OpenPopup(menu)
	}
	c.Menu(menu, r, func() []ui.MenuItem { return p.paramMenu(param, changed) })
}

func (p *Panel) paramMenu(param particle.Param, changed bool) []ui.MenuItem {
	effect := p.workspace.Effect()
	i := effect.Param(param.Name)
	if i < 0 || !p.workspace.Editable() {
		return []ui.MenuItem{{Label: "Mend the file's errors first"}}
	}
	path, keep := edit.Params.Index(i), ui.MenuItem{Label: "Start with this value", Hint: "in the file"}
	if changed {
		keep.Do = func() {
			p.workspace.Change("Parameter", func(tx *document.Tx) {
				if param.Color == nil {
					tx.SetNumber(path.Key("value"), param.Value, document.Plain)
				} else {
					tx.SetColor(path.Key("color"), particle.Color{Min: *param.Color, Max: *param.Color})
				}
			})
		}
	}
	return []ui.MenuItem{
		{Label: "Rename", Do: func() { p.rename(param.Name) }},
		{Label: "Range and description…", Do: func() { p.show(path) }},
		keep,
		{},
		{Label: "Delete", Do: func() { edit.Delete(p.workspace, effect, i) }},
	}
}

// triggers is a button for each, in as many lines as they need. Every effect can be stopped.
func (p *Panel) triggers(col *ui.Column, names []string) {
	c := p.ui
	names = append(slices.DeleteFunc(names, func(name string) bool { return name == particle.TriggerStop }), particle.TriggerStop)
	label, line := row(col)
	c.Text(label, "Triggers", ui.Style{})
	whole := line.W
	for _, trigger := range names {
		name, w := "game/trigger/"+trigger, min(c.Measure(trigger, ui.Regular)+20, whole)
		if w > line.W {
			_, line = row(col)
		}
		c.Tooltip(name, "Fire it now. It stays on the timeline, where you can move or remove it.", trigger)
		if c.Button(name, line.CutLeft(w), trigger) {
			p.player.Game.Press(trigger)
		}
		line.CutLeft(ui.Gap)
	}
}

// controls are folded away while the effect has its own things to show.
func (p *Panel) controls(col *ui.Column, always bool) {
	c, game := p.ui, p.player.Game
	if !always {
		icon := ui.IconRight
		if p.more {
			icon = ui.IconDown
		}
		if c.FlatButton("game/more", col.Row(24).Inset(2, 0), icon, "Tint, size, wind and more") {
			p.more = !p.more
		}
	}
	if !always && !p.more {
		return
	}
	slider := func(label string, unit field.Unit, v float64, s ui.Scale, help string) float64 {
		name := "game/" + strings.ToLower(label)
		quantity.In(c, unit, func() { v, _ = c.Slider(name, p.labelled(col, name, label, help), v, s) })
		return v
	}
	next, wind := game.Controls(), ui.Scale{From: -600, To: 600, Min: -1e4, Max: 1e4}
	next.Tint, _ = c.ColorField("game/tint", p.labelled(col, "game/tint", "Tint", "Entity.SetTint"), next.Tint)
	next.Size = slider("Size", "", next.Size, ui.Scale{From: 0.1, To: 4, Min: 0.01, Max: 100}, "Entity.SetSize")
	degrees, _ := field.Degrees(next.Rotation)
	if turned := slider("Rotation", field.Angle, degrees, ui.Scale{From: -180, To: 180, Min: -3600, Max: 3600}, "Entity.SetRotation"); turned != degrees {
		next.Rotation = field.Radians(turned)
	}
	next.Emission = slider("Emission", "", next.Emission, ui.Scale{To: 3, Max: 100}, "Entity.SetEmission")
	next.WindX = slider("Wind X", field.Acceleration, next.WindX, wind, "World.SetWind; a layer feels it by physics.wind")
	next.WindY = slider("Wind Y", field.Acceleration, next.WindY, wind, "World.SetWind; a layer feels it by physics.wind")
	next.Quality = slider("Quality", "", next.Quality, ui.Scale{From: 0.05, To: 1, Min: 0.01, Max: 1}, "World.SetQuality")
	game.SetControls(next)
}

// labelled takes a row for a control, and says which call a game would make.
func (p *Panel) labelled(col *ui.Column, name, text, call string) ui.Rect {
	label, control := row(col)
	p.ui.Interact(name+"/label", label)
	p.ui.Tooltip(name+"/label", "In a game:", call)
	p.ui.Text(label, text, ui.Style{Color: ui.Dim})
	return control
}

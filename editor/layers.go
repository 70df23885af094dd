package editor

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/inspector"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// layerList is the state of the Layers panel. Hiding and soloing touch the preview only, and go by name.
type layerList struct {
	selected int
	hidden   map[string]bool
	solo     string
	renaming bool
	reveal   bool
}

func (l *layerList) keepWithin(effect *particle.Effect) {
	if effect != nil {
		l.selected = max(min(l.selected, len(effect.Layers)-1), 0)
	}
}

func (a *app) selectLayer(i int) {
	if i != a.layers.selected {
		a.inspector.Forget()
	}
	a.layers.selected, a.layers.reveal = i, true
	a.layers.keepWithin(a.effect())
	a.inspector.ShowLayer()
}

func (a *app) hiddenLayers() []bool {
	effect := a.effect()
	if effect == nil {
		return nil
	}
	hidden, soloed := make([]bool, len(effect.Layers)), -1
	for i := range hidden {
		name := inspector.LayerLabel(effect, i)
		if hidden[i] = a.layers.hidden[name]; name == a.layers.solo {
			soloed = i
		}
	}
	for i := 0; soloed >= 0 && i < len(hidden); i++ {
		hidden[i] = i != soloed
	}
	return hidden
}

func (a *app) layersPanel(r ui.Rect) {
	c, effect := a.ui, a.effect()
	head := a.header(&r)
	c.Text(head.Inset(ui.Pad, 0), "Layers", ui.Style{Font: ui.Strong, Color: ui.Bright})
	if a.file.blank() {
		a.addLayerButton(square(head.CutRight(28)))
		return
	}
	if effect == nil {
		return
	}
	c.Disable(!a.editable(), func() {
		c.Scroll("layers", r.Inset(ui.Gap, ui.Gap), func(col *ui.Column) {
			hidden := a.hiddenLayers()
			for i := range effect.Layers {
				a.layerRow(col.Row(ui.RowHeight), effect, i, hidden[i])
			}
		})
		a.layerButtons(head, len(effect.Layers))
	})
	c.Menu("layers/menu", ui.Rect{}, func() []ui.MenuItem { return menu{commands: a.editCommands()[3:10]}.items() })
}

func (a *app) layerButtons(r ui.Rect, layers int) {
	c := a.ui
	c.Disable(layers < 2, func() {
		if c.IconButton("layers/delete", square(r.CutRight(28)), ui.IconTrash, false, "Delete the layer") {
			a.deleteLayer()
		}
	})
	if c.IconButton("layers/duplicate", square(r.CutRight(28)), ui.IconCopy, false, "Duplicate the layer") {
		a.duplicateLayer()
	}
	a.addLayerButton(square(r.CutRight(28)))
}

func (a *app) addLayerButton(add ui.Rect) {
	c := a.ui
	if c.IconButton("layers/add", add, ui.IconPlus, false, "Add a layer") {
		c.OpenPopup("layers/add")
	}
	c.Menu("layers/add", add, func() []ui.MenuItem {
		var items []ui.MenuItem
		for _, t := range layerTemplates {
			items = append(items, ui.MenuItem{Label: t.label, Hint: t.hint, Do: func() { a.addLayers(t.text) }})
		}
		items = append(items, ui.MenuItem{}, ui.MenuItem{Label: "The layers of a preset"})
		for _, name := range presets.Names() {
			items = append(items, ui.MenuItem{Label: name, Do: func() { a.addLayersOf(presets.FS, name+".yaml") }})
		}
		return items
	})
}

func (a *app) layerRow(row ui.Rect, effect *particle.Effect, i int, hidden bool) {
	c, l := a.ui, &a.layers
	name, label, selected := "layer/"+strconv.Itoa(i), inspector.LayerLabel(effect, i), i == l.selected
	if selected && l.reveal {
		c.Reveal(row)
		l.reveal = false
	}
	res, hovered := c.Interact(name, row), c.PointerIn(row)
	a.highlight(row, selected, hovered)
	a.operateLayer(res, row, i, len(effect.Layers))
	a.visibilityButtons(name, &row, label, hovered)
	style := ui.Style{}
	if hidden || !effect.Layers[i].Enabled {
		style.Color = ui.Faint
	} else if selected {
		style.Color = ui.Bright
	}
	c.Disc(row.CutLeft(16).At(0.35, 0.5), 4, inspector.Tint(&effect.Layers[i]))
	if selected && l.renaming {
		a.renameField(row.Inset(0, 2), label)
		return
	}
	if !effect.Layers[i].Enabled {
		label += " (off)"
	}
	if parent := effect.Parent(i); parent >= 0 {
		c.Text(row.CutRight(row.W*0.45), "from "+inspector.LayerLabel(effect, parent), ui.Style{Font: ui.Small, Color: ui.Dim, Align: ui.Right})
	}
	c.Text(row, label, style)
}

func (a *app) visibilityButtons(name string, row *ui.Rect, label string, hovered bool) {
	c, l, eye := a.ui, &a.layers, ui.IconEye
	if l.hidden[label] {
		eye = ui.IconEyeShut
	}
	if c.IconButton(name+"/hide", row.CutLeft(28).Centered(24, 24), eye, false, "Hide in the preview") {
		l.hidden[label] = !l.hidden[label]
	}
	solo, area := l.solo == label, row.CutRight(32).Centered(24, 24)
	if (solo || hovered) && c.IconButton(name+"/solo", area, ui.IconSolo, solo, "Show only this layer") {
		if l.solo = label; solo {
			l.solo = ""
		}
	}
}

// operateLayer selects on a press, renames on a double click and reorders on a drag.
func (a *app) operateLayer(res ui.Response, row ui.Rect, i, n int) {
	c := a.ui
	to := max(min(i+int(math.Floor((c.Input.Mouse.Y-row.Y)/row.H)), n-1), 0)
	switch {
	case res.DoubleClicked:
		a.renameLayer()
	case res.Pressed:
		a.selectLayer(i)
	case res.RightClicked:
		a.selectLayer(i)
		c.OpenPopup("layers/menu")
	case res.Dragged && to != i:
		y := row.Y + float64(to-i)*row.H
		if to > i {
			y += row.H - 2
		}
		c.Fill(ui.Rect{X: row.X, Y: y, W: row.W, H: 2}, ui.Accent)
		c.SetCursor(ui.CursorUpDown)
	case res.Released && !res.Clicked && to != i:
		if a.Change("Move layer", func(tx *document.Tx) { tx.MoveLayer(i, to) }) {
			a.selectLayer(to)
		}
	}
}

func (a *app) renameLayer() {
	a.layers.renaming, a.layers.reveal = true, true
	a.ui.Focus("layers/name")
}

func (a *app) renameField(r ui.Rect, old string) {
	l := &a.layers
	res := a.ui.TextField("layers/name", r, old, "")
	if name := strings.TrimSpace(res.Text); res.Committed && name != "" {
		if a.Change("Rename layer", func(tx *document.Tx) { tx.RenameLayer(l.selected, name) }) {
			if l.hidden[name] = l.hidden[old]; l.solo == old {
				l.solo = name
			}
		}
	}
	l.renaming = res.Editing || a.ui.Focusing("layers/name")
}

func (a *app) addLayers(text string) {
	at, n := a.layers.selected+1, 1
	add := func(tx *document.Tx) { n = tx.AddLayers(at, text) }
	if a.file.blank() {
		whole := []byte(text)
		if document.IsLayer(text) {
			whole = newEffectText(text)
		}
		comments := bytes.TrimLeft(append(bytes.TrimSpace(bytes.Clone(a.file.doc.Bytes())), '\n'), "\n")
		at, add = 0, func(tx *document.Tx) { tx.ReplaceAll(append(comments, whole...)) }
	}
	if a.Change("Add layer", add) {
		a.layers.solo = ""
		a.selectLayer(at)
		a.tell("Added %s", count(n, "layer"))
		a.replayOneShot()
	}
}

// replayOneShot shows a new layer's burst, which in a looping effect would be long over.
func (a *app) replayOneShot() {
	if a.player.Playing {
		a.player.Restart()
	}
}

func (a *app) addLayersOf(fsys fs.FS, name string) {
	text, err := fs.ReadFile(fsys, name)
	if err != nil {
		a.fail(err)
		return
	}
	a.addLayers(string(text))
}

func (a *app) duplicateLayer() {
	i := a.layers.selected
	if a.Change("Duplicate layer", func(tx *document.Tx) { tx.DuplicateLayer(i) }) {
		a.selectLayer(i + 1)
	}
}

func (a *app) deleteLayer() {
	i := a.layers.selected
	name, children := inspector.LayerLabel(a.effect(), i), childrenOf(a.effect(), i)
	if a.Change("Delete layer", func(tx *document.Tx) { tx.DeleteLayer(i) }) {
		a.inspector.Forget()
		a.layers.keepWithin(a.effect())
		if a.tell("Deleted %s", name); len(children) > 0 {
			a.fail(fmt.Errorf("deleted %s, so nothing sets off %s any more; Undo brings it back", name, strings.Join(children, ", ")))
		}
	}
}

func childrenOf(effect *particle.Effect, parent int) (names []string) {
	for i := range effect.Layers {
		if effect.Parent(i) == parent {
			names = append(names, inspector.LayerLabel(effect, i))
		}
	}
	return names
}

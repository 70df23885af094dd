package workspace

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/particle"
)

// Layers is the selection, what is hidden in the preview, and the edits of whole layers.
type Layers struct {
	w        *Workspace
	known    identities
	selected int
	touched  document.Path
	hidden   map[layerID]bool
	solo     layerID
}

func (l *Layers) reset() { *l = Layers{w: l.w, hidden: map[layerID]bool{}} }

// ids returns the identity of each layer, after following any change to the text. The selection stays on its layer.
func (l *Layers) ids() []layerID {
	effect, before := l.w.Effect(), l.known.ids
	if effect == nil || effect == l.known.effect {
		return before
	}
	l.known.follow(effect, l.w.file.doc.Bytes())
	if len(before) == 0 {
		return l.known.ids
	}
	at := slices.Index(l.known.ids, before[l.selected])
	if at == l.selected {
		return l.known.ids
	}
	if at < 0 {
		at = min(l.selected, len(effect.Layers)-1)
	}
	l.selected = at
	l.w.window.Notify(LayerReplaced)
	return l.known.ids
}

// rearrange makes an edit of the list. arrange does the same to the layers' identities, and says which to select.
func (l *Layers) rearrange(label string, edit func(*document.Tx), arrange func(ids []layerID) ([]layerID, int)) bool {
	before := slices.Clone(l.ids())
	changed := l.w.Change(label, edit)
	if !changed || !l.w.Editable() {
		return changed
	}
	ids, selected := arrange(before)
	if len(ids) == len(l.w.Effect().Layers) { // it is not, if the text had errors before
		l.known.set(l.w.Effect(), l.w.file.doc.Bytes(), ids)
		l.selected = min(selected, len(ids)-1)
	}
	l.w.window.Notify(LayerReplaced)
	l.Select(selected)
	return true
}

// Selected returns the index of the selected layer, which is in the effect if there is one.
func (l *Layers) Selected() int {
	l.ids()
	return l.selected
}

// Select picks a layer, or the nearest if there is none at i.
func (l *Layers) Select(i int) {
	before := l.Selected()
	l.selected = max(min(i, len(l.ids())-1), 0)
	if l.selected != before {
		l.w.window.Notify(LayerReplaced)
	}
	l.w.window.Notify(Selected)
}

// Touched returns the field that was last edited or pointed at, or "" for the selected layer as a whole.
func (l *Layers) Touched() document.Path { return l.touched }

// Touch sets what Touched returns.
func (l *Layers) Touch(path document.Path) { l.touched = path }

func (l *Layers) name(i int) string { return wording.LayerName(l.w.Effect(), i) }

// Visibility returns whether the user has hidden a layer, and whether it is the only one shown.
func (l *Layers) Visibility(i int) (hidden, solo bool) {
	return l.hidden[l.id(i)], l.solo != 0 && l.solo == l.id(i)
}

// id returns 0 for a layer that an edit earlier in the frame has removed.
func (l *Layers) id(i int) layerID {
	if ids := l.ids(); i < len(ids) {
		return ids[i]
	}
	return 0
}

// ToggleHidden hides a layer in the preview, or shows it again.
func (l *Layers) ToggleHidden(i int) { l.hidden[l.id(i)] = !l.hidden[l.id(i)] }

// ToggleSolo shows only one layer in the preview, or all again.
func (l *Layers) ToggleSolo(i int) {
	if l.solo == l.id(i) {
		l.solo = 0
	} else {
		l.solo = l.id(i)
	}
}

// Hidden returns, for each layer, whether the preview leaves it out.
func (l *Layers) Hidden() []bool {
	effect := l.w.Effect()
	if effect == nil {
		return nil
	}
	hidden, soloed := make([]bool, len(effect.Layers)), -1
	for i := range hidden {
		var solo bool
		hidden[i], solo = l.Visibility(i)
		if solo {
			soloed = i
		}
	}
	for i := 0; soloed >= 0 && i < len(hidden); i++ {
		hidden[i] = i != soloed
	}
	return hidden
}

// Add puts a layer, or all those of an effect, after the selected one.
func (l *Layers) Add(text string) {
	w, at, n := l.w, l.Selected()+1, 1
	add := func(tx *document.Tx) { n = tx.AddLayers(at, text) }
	if w.Blank() {
		whole := []byte(text)
		if document.IsLayer(text) {
			whole = starter.Effect(text)
		}
		comments := bytes.TrimLeft(append(bytes.TrimSpace(bytes.Clone(w.file.doc.Bytes())), '\n'), "\n")
		at, add = 0, func(tx *document.Tx) { tx.ReplaceAll(append(comments, whole...)) }
	}
	added := l.rearrange("Add layer", add, func(ids []layerID) ([]layerID, int) {
		for range n {
			ids = slices.Insert(ids, min(at, len(ids)), l.known.fresh())
		}
		return ids, at
	})
	if added {
		l.solo = 0
		w.Tell("Added %s", wording.Count(n, "layer"))
		w.window.Notify(LayersAdded)
	}
}

// AddPreset adds the layers of one of presets.Names.
func (l *Layers) AddPreset(name string) {
	text, _ := readPreset(name + ".yaml")
	own := l.w.file.names()
	l.Add(string(text))
	l.w.file.carryPresetFiles(own)
}

// AddFile adds the layers of another effect file.
func (l *Layers) AddFile(path string) {
	text, err := readEffect(l.w.host, path)
	if err != nil {
		l.w.Fail(err)
		return
	}
	l.w.file.searchAlso(filepath.Dir(path))
	l.Add(string(text))
}

// Duplicate copies the selected layer, and selects the copy.
func (l *Layers) Duplicate() {
	i := l.Selected()
	l.rearrange("Duplicate layer", func(tx *document.Tx) { tx.DuplicateLayer(i) }, func(ids []layerID) ([]layerID, int) {
		return slices.Insert(ids, i+1, l.known.fresh()), i + 1
	})
}

// Move puts a layer at another place in the list, and selects it.
func (l *Layers) Move(from, to int) {
	l.rearrange("Move layer", func(tx *document.Tx) { tx.MoveLayer(from, to) }, func(ids []layerID) ([]layerID, int) {
		id := ids[from]
		return slices.Insert(slices.Delete(ids, from, from+1), to, id), to
	})
}

// Rename names the selected layer.
func (l *Layers) Rename(name string) {
	i := l.Selected()
	l.w.Change("Rename layer", func(tx *document.Tx) { tx.RenameLayer(i, name) })
}

// Delete removes the selected layer.
func (l *Layers) Delete() {
	w, i := l.w, l.Selected()
	name, children := l.name(i), childrenOf(w.Effect(), i)
	deleted := l.rearrange("Delete layer", func(tx *document.Tx) { tx.DeleteLayer(i) }, func(ids []layerID) ([]layerID, int) {
		return slices.Delete(ids, i, i+1), i
	})
	if !deleted {
		return
	}
	if len(children) > 0 {
		w.Fail(fmt.Errorf("deleted %s, so nothing sets off %s any more; Undo brings it back", name, strings.Join(children, ", ")))
		return
	}
	w.Tell("Deleted %s", name)
}

func childrenOf(effect *particle.Effect, parent int) (names []string) {
	for i := range effect.Layers {
		if effect.Parent(i) == parent {
			names = append(names, wording.LayerName(effect, i))
		}
	}
	return names
}

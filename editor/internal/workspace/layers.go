package workspace

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// Layers is the selection, what is hidden in the preview, and the edits of whole layers.
type Layers struct {
	w        *Workspace
	selected int
	touched  document.Path
	hidden   map[string]bool
	solo     string
}

func (l *Layers) reset() { *l = Layers{w: l.w, hidden: map[string]bool{}} }

// Selected returns the index of the selected layer, which is in the effect if there is one.
func (l *Layers) Selected() int {
	if effect := l.w.Effect(); effect != nil {
		return max(min(l.selected, len(effect.Layers)-1), 0)
	}
	return 0
}

// Select picks a layer, or the nearest if there is none at i.
func (l *Layers) Select(i int) {
	before := l.Selected()
	l.selected = i
	l.selected = l.Selected()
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
	return l.hidden[l.name(i)], l.solo == l.name(i)
}

// ToggleHidden hides a layer in the preview, or shows it again.
func (l *Layers) ToggleHidden(i int) { l.hidden[l.name(i)] = !l.hidden[l.name(i)] }

// ToggleSolo shows only one layer in the preview, or all again.
func (l *Layers) ToggleSolo(i int) {
	if l.solo == l.name(i) {
		l.solo = ""
	} else {
		l.solo = l.name(i)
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
	added := w.Change("Add layer", add)
	if added {
		l.solo = ""
		l.Select(at)
		w.Tell("Added %s", wording.Count(n, "layer"))
		w.window.Notify(LayersAdded)
	}
}

// AddPreset adds the layers of one of presets.Names.
func (l *Layers) AddPreset(name string) {
	text, _ := fs.ReadFile(presets.FS, name+".yaml")
	l.Add(string(text))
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
	copied := l.w.Change("Duplicate layer", func(tx *document.Tx) { tx.DuplicateLayer(i) })
	if copied {
		l.Select(i + 1)
	}
}

// Move puts a layer at another place in the list, and selects it.
func (l *Layers) Move(from, to int) {
	moved := l.w.Change("Move layer", func(tx *document.Tx) { tx.MoveLayer(from, to) })
	if moved {
		l.Select(to)
	}
}

// Rename names the selected layer.
func (l *Layers) Rename(name string) {
	i := l.Selected()
	old := l.name(i)
	renamed := l.w.Change("Rename layer", func(tx *document.Tx) { tx.RenameLayer(i, name) })
	if !renamed {
		return
	}
	l.hidden[name] = l.hidden[old]
	if l.solo == old {
		l.solo = name
	}
}

// Delete removes the selected layer.
func (l *Layers) Delete() {
	w, i := l.w, l.Selected()
	name, children := l.name(i), childrenOf(w.Effect(), i)
	deleted := w.Change("Delete layer", func(tx *document.Tx) { tx.DeleteLayer(i) })
	if !deleted {
		return
	}
	l.selected = l.Selected()
	w.window.Notify(LayerReplaced)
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

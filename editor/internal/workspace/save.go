package workspace

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/presets"
)

// Save writes the file, asking for a name if it has none. It calls then, if not nil, once that has worked.
func (w *Workspace) Save(then func()) {
	f := w.file
	switch {
	case !w.fitToSave():
	case f.onDisk || w.host.Transfer() != nil:
		w.SaveTo(f.path, then)
	default:
		w.SaveAs(then)
	}
}

// SaveAs is Save, but always asks for a name.
func (w *Workspace) SaveAs(then func()) {
	if w.fitToSave() {
		types := []string{".yaml", ".yml", filepath.Ext(w.file.path)} // .json only for what began as JSON
		w.window.Browse(FileRequest{
			Title: "Save the effect", Verb: "Save", Dir: filepath.Dir(w.file.path), Types: types, Saving: true, Name: filepath.Base(w.file.path),
			Use: func(path string) { w.SaveTo(path, then) },
		})
	}
}

func (w *Workspace) fitToSave() bool {
	w.recompile() // an image may have gone since the last look
	if !w.Playable() {
		w.window.Ask(Info("This effect cannot be saved yet", "A game could not load it. Mend this first, or undo:\n\n"+wording.Problems(w.file.problems)))
	}
	return w.Playable()
}

// SaveTo is Save under a given name.
func (w *Workspace) SaveTo(path string, then func()) {
	f := w.file
	f.doc.EndDrag()
	if err := f.write(path); err != nil {
		f.doc.CancelDrag()
		w.Fail(fmt.Errorf("not saved: %w", err))
		w.window.Ask(Question{"Could not save " + filepath.Base(path), err.Error() + "\n\nYour work is still here.",
			[]Answer{{"Save elsewhere…", func() { w.SaveAs(then) }}, {Label: "Cancel"}}})
		return
	}
	f.doc.EndDrag()
	former := filepath.Dir(f.path)
	f.path, f.onDisk, f.declined, f.compiled = path, true, nil, noRevision
	f.searchAlso(former) // the steps that Undo goes back to name their images from there
	f.doc.Rename(filepath.Base(path), nil)
	f.doc.MarkSaved()
	w.noteLocation()
	w.window.FileChanged(path)
	w.Tell("Saved %s", path)
	if w.host.Transfer() != nil {
		w.Download(filepath.Base(path), f.doc.Bytes())
	}
	if then != nil {
		then()
	}
}

// write saves the text at path so that it loads from there: the presets' images that it uses go
// beside it, and the names of all others are adjusted, in an undo step that is left open.
func (f *file) write(path string) error {
	dir := filepath.Dir(path)
	var moved []asset
	for _, a := range f.assets() {
		var err error
		name := a.name
		if place := f.locate(a); !f.host.Exists(place) {
			name, err = f.copyPresetImage(a.name, dir)
		} else if place != filepath.Join(dir, filepath.FromSlash(a.name)) {
			name, err = filepath.Rel(dir, place)
		}
		if err != nil {
			return err
		}
		if name != a.name {
			moved = append(moved, asset{a.field, name})
		}
	}
	err := f.doc.Drag("Image paths", func(tx *document.Tx) {
		for _, a := range moved {
			tx.SetString(a.field, filepath.ToSlash(a.name))
		}
	})
	if err != nil {
		return err
	}
	return f.host.WriteFile(path, f.doc.Bytes())
}

// copyPresetImage puts a preset's image in a folder and returns its name there, which is a new one
// if the user has a different file of that name.
func (f *file) copyPresetImage(name, dir string) (string, error) {
	data, err := fs.ReadFile(presets.FS, name)
	if err != nil {
		return name, nil // a layer that is switched off may name a missing file
	}
	for n, free := 2, name; ; n++ {
		place := filepath.Join(dir, filepath.FromSlash(free))
		if !f.host.Exists(place) {
			return free, f.host.WriteFile(place, data)
		}
		if there, err := f.host.ReadFile(place); err == nil && bytes.Equal(there, data) {
			return free, nil
		}
		free = fmt.Sprintf("%s_%d%s", Stem(name), n, filepath.Ext(name))
	}
}

// Download hands a file to a user whose host has a Transfer.
func (w *Workspace) Download(name string, data []byte) {
	if err := w.host.Transfer().Download(name, data); err != nil {
		w.Fail(err)
		return
	}
	w.Tell("Downloaded %s", name)
}

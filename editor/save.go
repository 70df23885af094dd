package editor

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/presets"
)

// save writes the file, asking for a name if it has none. It calls then, if not nil, once that has worked.
func (a *app) save(then func()) {
	f := a.file
	switch {
	case !a.fitToSave():
	case f.onDisk || a.host.Transfer() != nil:
		a.saveTo(f.path, then)
	default:
		a.saveAs(then)
	}
}

func (a *app) saveAs(then func()) {
	if a.fitToSave() {
		types := []string{".yaml", ".yml", filepath.Ext(a.file.path)} // .json only for what began as JSON
		d := &fileDialog{heading: "Save the effect", verb: "Save", types: types, saving: true, name: filepath.Base(a.file.path)}
		d.use = func(path string) { a.saveTo(path, then) }
		a.browse(d, filepath.Dir(a.file.path))
	}
}

func (a *app) fitToSave() bool {
	a.file.compiled = -1 // an image may have gone since the last look
	if a.compile(); !a.playable() {
		a.inform("This effect cannot be saved yet", "A game could not load it. Mend this first, or undo:\n\n"+problemText(a.file.problems))
	}
	return a.playable()
}

func (a *app) saveTo(path string, then func()) {
	f := a.file
	f.doc.EndDrag()
	if err := f.write(path); err != nil {
		f.doc.CancelDrag()
		a.fail(fmt.Errorf("not saved: %w", err))
		a.ask("Could not save "+filepath.Base(path), err.Error()+"\n\nYour work is still here.",
			answer{"Save elsewhere…", func() { a.saveAs(then) }}, answer{label: "Cancel"})
		return
	}
	f.doc.EndDrag()
	former := filepath.Dir(f.path)
	f.path, f.onDisk, f.declined, f.compiled = path, true, nil, -1
	f.borrowFrom(former) // the steps that Undo goes back to name their images from there
	f.doc.Rename(filepath.Base(path), nil)
	f.doc.MarkSaved()
	a.noteLocation()
	a.library.thumbnails.Refresh(path)
	a.tell("Saved %s", path)
	if a.host.Transfer() != nil {
		a.download(filepath.Base(path), f.doc.Bytes())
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
		free = fmt.Sprintf("%s_%d%s", stem(name), n, filepath.Ext(name))
	}
}

func (a *app) download(name string, data []byte) {
	if err := a.host.Transfer().Download(name, data); err != nil {
		a.fail(err)
		return
	}
	a.tell("Downloaded %s", name)
}

package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
)

// watch follows the open file, what it names, and the library's folder.
func (w *Workspace) watch() {
	f := w.file
	paths := []string{w.folder.path, f.path}
	for _, asset := range f.assets() {
		paths = append(paths, f.locate(asset))
	}
	if !slices.Equal(paths, f.watched) {
		f.watched = paths
		if err := w.host.Watch(paths...); err != nil && w.Playable() {
			w.Fail(fmt.Errorf("changes on disk will not be noticed: %w", err))
		}
	}
}

func (w *Workspace) changedOnDisk(path string) {
	f := w.file
	if path == w.folder.path || filepath.Dir(path) == w.folder.path {
		w.folder.list(w.host)
		w.window.FileChanged(path)
	}
	switch {
	case path == f.path && f.onDisk:
		w.reload()
	case slices.Contains(f.watched[2:], path):
		f.compiled = noRevision
		w.Tell("Reloaded %s", filepath.Base(path))
		w.compile()
		if !w.Playable() {
			w.message = Message{}
		}
	}
}

// reload takes the file's new text from the disk, unless that would lose unsaved edits.
func (w *Workspace) reload() {
	f, name := w.file, filepath.Base(w.file.path)
	text, err := readEffect(w.host, f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		f.doc.MarkUnsaved()
		w.Fail(fmt.Errorf("%s is no longer on disk; saving puts it back", name))
	case err != nil:
		w.Fail(err)
	case bytes.Equal(text, f.doc.Bytes()):
		f.doc.MarkSaved()
	case bytes.Equal(text, f.doc.Saved()) || f.declined != nil && bytes.Equal(text, f.declined):
	case !f.doc.Dirty():
		w.takeFromDisk(text)
	default:
		w.askWhichToKeep(name, text)
	}
}

func (w *Workspace) takeFromDisk(text []byte) {
	w.file.doc.EndDrag()
	w.file.doc.Reload(text)
	w.message = Message{}
	w.compile()
	if w.Playable() {
		w.Tell("Reloaded %s", filepath.Base(w.file.path))
	}
}

func (w *Workspace) askWhichToKeep(name string, text []byte) {
	f := w.file
	f.declined = text
	f.doc.MarkUnsaved()
	w.window.Ask(Question{name + " changed on disk", "You also have unsaved edits here. If you load the version on disk, Undo brings yours back.",
		[]Answer{{Label: "Keep mine"}, {"Load from disk", func() {
			if w.file == f {
				w.takeFromDisk(text)
			}
		}}}})
}

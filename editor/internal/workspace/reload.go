package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
)

// diskCopy keeps the open file and its copy on disk in step.
//
// Every decision reads the disk afresh, and compares it with two texts: the document's, and the version that the user
// last accepted. A new version is loaded if the document is still the accepted one, and is otherwise a conflict. That
// lasts until the user answers or the disk changes back, and until then saving asks first.
type diskCopy struct {
	w       *Workspace
	watched []string
}

// watch follows the open file, those that it needs, and the library's folder.
func (d *diskCopy) watch() {
	w := d.w
	paths := append(w.Files(), w.folder.path)
	if slices.Equal(paths, d.watched) {
		return
	}
	d.watched = paths
	if err := w.host.Watch(paths...); err != nil && w.Playable() {
		w.Fail(fmt.Errorf("changes on disk will not be noticed: %w", err))
	}
}

func (d *diskCopy) changed(path string) {
	w, f := d.w, d.w.file
	if path == w.folder.path || filepath.Dir(path) == w.folder.path {
		w.folder.list(w.host)
		w.window.FileChanged(path)
	}
	switch {
	case path == f.path && f.onDisk:
		d.reloadOrAsk()
	case slices.Contains(f.places(), path):
		d.reloaded(path)
	}
}

// reloaded loads the effect again and says so, unless the status line has a problem to show.
func (d *diskCopy) reloaded(path string) {
	w := d.w
	w.recompile()
	w.message = Message{}
	if w.Playable() {
		w.Tell("Reloaded %s", filepath.Base(path))
	}
}

// reload brings the open file in step with the disk, as far as that loses nothing, and reports whether they conflict.
func (d *diskCopy) reload() (conflict bool) {
	w, f := d.w, d.w.file
	text, err := readEffect(w.host, f.path)
	f.safe = version{text, err == nil}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		w.Fail(fmt.Errorf("%s is no longer on disk; saving puts it back", f.name()))
	case err != nil:
		w.Fail(err)
		return true
	case !f.dirty():
		f.markSaved()
	case f.accepted.is(text):
	case f.accepted.is(f.doc.Bytes()):
		d.load(text)
	default:
		return true
	}
	w.window.Withdraw(conflictTitle(f))
	return false
}

func conflictTitle(f *file) string { return f.name() + " changed on disk" }

func (d *diskCopy) reloadOrAsk() {
	f := d.w.file
	conflict := d.reload()
	if !conflict || !f.safe.exists {
		return
	}
	theirs := f.safe
	d.w.window.Ask(Question{conflictTitle(f), "You also have unsaved edits here. If you load the version on disk, Undo brings yours back.",
		[]Answer{{"Keep mine", func() { f.accepted = theirs }}, {"Load from disk", d.loadAnyway}}})
}

// loadAnyway takes what is on disk now, in place of unsaved edits.
func (d *diskCopy) loadAnyway() {
	text, err := readEffect(d.w.host, d.w.file.path)
	if err != nil {
		d.reload() // which says what is wrong
		return
	}
	d.load(text)
}

func (d *diskCopy) load(text []byte) {
	f := d.w.file
	f.doc.Reload(text)
	f.markSaved()
	clear(f.carried) // a text on disk names files on disk
	d.reloaded(f.path)
}

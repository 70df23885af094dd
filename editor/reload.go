package editor

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/host"
)

// watch follows the open file, what it names, and the library's folder.
func (a *app) watch() {
	f := a.file
	paths := []string{a.library.folder, f.path}
	for _, asset := range f.assets() {
		paths = append(paths, f.locate(asset))
	}
	if !slices.Equal(paths, f.watched) {
		f.watched = paths
		if err := a.host.Watch(paths...); err != nil && a.playable() {
			a.fail(fmt.Errorf("changes on disk will not be noticed: %w", err))
		}
	}
}

func (a *app) pollHost() {
	for _, event := range a.host.Events() {
		switch event.Kind {
		case host.Changed:
			a.changedOnDisk(event.Path)
		case host.Uploaded:
			a.uploaded(event.Path)
		case host.Linked:
			a.guard(func() { a.openLink(event.Data) })
		case host.Failed:
			a.fail(event.Err)
			a.inform("That did not work", event.Err.Error())
		}
	}
}

func (a *app) changedOnDisk(path string) {
	f := a.file
	if path == a.library.folder || filepath.Dir(path) == a.library.folder {
		a.listFolder()
		a.library.thumbnails.Refresh(path)
	}
	switch {
	case path == f.path && f.onDisk:
		a.reload()
	case slices.Contains(f.watched[2:], path):
		f.compiled = -1
		a.tell("Reloaded %s", filepath.Base(path))
		if a.compile(); !a.playable() {
			a.status = status{}
		}
	}
}

// reload takes the file's new text from the disk, unless that would lose unsaved edits.
func (a *app) reload() {
	f, name := a.file, filepath.Base(a.file.path)
	text, err := a.readEffect(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		f.doc.MarkUnsaved()
		a.fail(fmt.Errorf("%s is no longer on disk; saving puts it back", name))
	case err != nil:
		a.fail(err)
	case bytes.Equal(text, f.doc.Bytes()):
		f.doc.MarkSaved()
	case bytes.Equal(text, f.doc.Saved()) || f.declined != nil && bytes.Equal(text, f.declined):
	case !f.doc.Dirty():
		a.takeFromDisk(text)
	default:
		a.askWhichToKeep(name, text)
	}
}

func (a *app) takeFromDisk(text []byte) {
	a.file.doc.EndDrag()
	a.file.doc.Reload(text)
	a.status = status{}
	if a.compile(); a.playable() {
		a.tell("Reloaded %s", filepath.Base(a.file.path))
	}
}

func (a *app) askWhichToKeep(name string, text []byte) {
	f := a.file
	f.declined = text
	f.doc.MarkUnsaved()
	a.ask(name+" changed on disk", "You also have unsaved edits here. If you load the version on disk, Undo brings yours back.",
		answer{label: "Keep mine"}, answer{"Load from disk", func() {
			if a.file == f {
				a.takeFromDisk(text)
			}
		}})
}

// keepInterval is the most seconds of work that a crash can cost.
const keepInterval = 1.0

func (a *app) autosave() {
	inBrowser := a.host.Transfer() != nil // where a reload gives no chance to ask first
	switch f := a.file; {
	case f.doc.Dirty() && (inBrowser || a.now-f.keptAt >= keepInterval) && !a.quit:
		a.keepWork()
	case !f.doc.Dirty() && f.kept >= 0:
		a.host.Forget()
		f.kept = -1
	}
}

func (a *app) keepWork() {
	f := a.file
	if !f.doc.Dirty() || f.kept == f.doc.Revision() {
		return
	}
	work := host.Work{Path: f.path, Text: f.doc.Bytes()}
	if f.onDisk {
		work.Saved = f.doc.Saved()
	}
	f.kept, f.keptAt = f.doc.Revision(), a.now
	if err := a.host.Keep(work); err != nil {
		a.fail(fmt.Errorf("this work could not be recovered after a crash: %w", err))
	}
}

// offerRecovery offers the newest work of an editor that was killed. Closing the question keeps it for next time.
func (a *app) offerRecovery() {
	lost := a.host.Abandoned()
	if len(lost) == 0 {
		return
	}
	work := lost[0]
	if work.Resume {
		a.recoverWork(work)
		return
	}
	a.ask("Recover your work?", "The editor stopped with unsaved changes to "+work.Path+".",
		answer{"Recover", func() { a.recoverWork(work) }},
		answer{label: "Later"},
		answer{"Discard", func() {
			a.host.Discard(work)
			a.offerRecovery()
		}})
}

func (a *app) recoverWork(work host.Work) {
	onDisk, err := a.readEffect(work.Path)
	f := newFile(a.host, work.Path, work.Text)
	if err == nil && len(work.Saved) > 0 {
		f = newFile(a.host, work.Path, onDisk)
		f.onDisk = true
		f.doc.Restore(work.Text)
	} else {
		f.doc.MarkUnsaved()
	}
	a.show(f)
	a.keepWork()
	a.host.Discard(work)
	a.tell("Recovered your unsaved work")
	if f.onDisk {
		a.noteLocation()
	}
	if f.onDisk && !bytes.Equal(onDisk, work.Saved) {
		a.askWhichToKeep(filepath.Base(work.Path), onDisk)
	}
}

package workspace

import (
	"fmt"
	"maps"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/host"
)

// recovery keeps unsaved work where the next start finds it.
//
// Each editor has one record, which exists while its file is dirty. An abandoned record is dropped only when the user
// discards it, or once its work is in the record of the editor that recovered it.
type recovery struct {
	w *Workspace
	// kept is the revision in the record, and keptAt when that was written.
	kept   int
	keptAt float64
}

// keepInterval is the most seconds of work that a crash can cost.
const keepInterval = 1.0

// update is called in each frame.
func (r *recovery) update() {
	w := r.w
	inBrowser := w.host.Transfer() != nil // where a reload gives no chance to ask first
	switch {
	case !w.Dirty():
		r.forget()
	case inBrowser || r.kept == noRevision || w.now-r.keptAt >= keepInterval:
		r.keep()
	}
}

func (r *recovery) forget() {
	if r.kept != noRevision {
		r.w.host.Forget()
		r.kept = noRevision
	}
}

// keep writes the record if it is out of date, and reports whether that failed.
func (r *recovery) keep() (failed bool) {
	w, f := r.w, r.w.file
	if !f.dirty() || w.quitting || r.kept == f.doc.Revision() {
		return false
	}
	work := host.Work{Path: f.path, Text: f.doc.Bytes(), Files: f.carried, Folders: f.otherDirs}
	if f.onDisk {
		work.Saved = append([]byte{}, f.accepted.text...)
	}
	// A link that was only looked at is not the user's work, but a reload of the page should still show it.
	work.ThisTabOnly = f.linked && !f.onDisk && f.doc.UndoLabel() == ""
	r.kept, r.keptAt = f.doc.Revision(), w.now
	err := w.host.Keep(work)
	if err != nil {
		w.Fail(fmt.Errorf("this work could not be recovered after a crash: %w", err))
	}
	return err != nil
}

// resume takes up, without asking, the work that this tab had before a reload, and reports whether there was any.
func (r *recovery) resume(abandoned []host.Work) bool {
	i := slices.IndexFunc(abandoned, func(work host.Work) bool { return work.Resume })
	if i >= 0 {
		r.restore(abandoned[i])
	}
	return i >= 0
}

// offer asks about the newest of the works of editors that have ended. Closing the question keeps it for next time.
func (r *recovery) offer(abandoned []host.Work) {
	if len(abandoned) == 0 {
		return
	}
	w, work := r.w, abandoned[0]
	restore := func() { w.leaveFile(func() { r.restore(work) }) }
	discard := func() {
		w.host.Discard(work)
		r.offer(abandoned[1:])
	}
	w.window.Ask(Question{"Recover your work?", "The editor stopped with unsaved changes to " + work.Path + ".",
		[]Answer{{"Recover", restore}, {Label: "Later"}, {"Discard", discard}}})
}

func (r *recovery) restore(work host.Work) {
	w := r.w
	f := newFile(w.host, work.Path, work.Text)
	if work.Saved != nil {
		f = newFile(w.host, work.Path, work.Saved)
		f.markSaved()
		f.doc.Restore(work.Text)
	}
	f.safe, f.otherDirs, f.linked = version{}, work.Folders, work.ThisTabOnly
	maps.Copy(f.carried, work.Files)
	w.show(f)
	if !f.linked {
		w.Tell("Recovered your unsaved work")
	}
	failed := r.keep()
	if !failed {
		w.host.Discard(work)
	}
	if f.onDisk {
		w.noteLocation()
		w.disk.reloadOrAsk()
	}
}

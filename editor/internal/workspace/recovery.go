package workspace

import (
	"bytes"
	"fmt"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/internal/host"
)

// recovery keeps unsaved work where the next start finds it.
type recovery struct{ w *Workspace }

// keepInterval is the most seconds of work that a crash can cost.
const keepInterval = 1.0

func (r *recovery) update() {
	inBrowser := r.w.host.Transfer() != nil // where a reload gives no chance to ask first
	switch f := r.w.file; {
	case f.doc.Dirty() && (inBrowser || r.w.now-f.keptAt >= keepInterval) && !r.w.quitting:
		r.keep()
	case !f.doc.Dirty() && f.kept >= 0:
		r.w.host.Forget()
		f.kept = noRevision
	}
}

func (r *recovery) keep() {
	f := r.w.file
	if !f.doc.Dirty() || f.kept == f.doc.Revision() {
		return
	}
	work := host.Work{Path: f.path, Text: f.doc.Bytes()}
	if f.onDisk {
		work.Saved = f.doc.Saved()
	}
	f.kept, f.keptAt = f.doc.Revision(), r.w.now
	if err := r.w.host.Keep(work); err != nil {
		r.w.Fail(fmt.Errorf("this work could not be recovered after a crash: %w", err))
	}
}

// offer offers the newest work of an editor that was killed. Closing the question keeps it for next time.
func (r *recovery) offer() {
	lost := r.w.host.Abandoned()
	if len(lost) == 0 {
		return
	}
	work := lost[0]
	if work.Resume {
		r.restore(work)
		return
	}
	r.w.window.Ask(Question{"Recover your work?", "The editor stopped with unsaved changes to " + work.Path + ".",
		[]Answer{{"Recover", func() { r.restore(work) }},
			{Label: "Later"},
			{"Discard", func() {
				r.w.host.Discard(work)
				r.offer()
			}}}})
}

func (r *recovery) restore(work host.Work) {
	onDisk, err := readEffect(r.w.host, work.Path)
	f := newFile(r.w.host, work.Path, work.Text)
	if err == nil && len(work.Saved) > 0 {
		f = newFile(r.w.host, work.Path, onDisk)
		f.onDisk = true
		f.doc.Restore(work.Text)
	} else {
		f.doc.MarkUnsaved()
	}
	r.w.show(f)
	r.keep()
	r.w.host.Discard(work)
	r.w.Tell("Recovered your unsaved work")
	if f.onDisk {
		r.w.noteLocation()
	}
	if f.onDisk && !bytes.Equal(onDisk, work.Saved) {
		r.w.askWhichToKeep(filepath.Base(work.Path), onDisk)
	}
}

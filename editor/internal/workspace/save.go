package workspace

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// Saving replaces a file only if the user has seen what is in it or was asked. The effect and the files that must go
// beside it are written together or not at all.

// Save writes the file, asking for a name if it has none. It calls then, if not nil, once that has worked.
// In a browser it also downloads the effect.
func (w *Workspace) Save(then func()) {
	f := w.file
	switch {
	case f.onDisk:
		w.SaveTo(f.path, then)
	case w.host.Transfer() != nil:
		ConfirmReplace(w.host, w.window.Ask, []string{f.path}, func() { w.SaveTo(f.path, then) })
	default:
		w.SaveAs(then)
	}
}

// SaveAs is Save, but always asks for a name.
func (w *Workspace) SaveAs(then func()) {
	if !w.disk.fitToSave() {
		return
	}
	f := w.file
	types := append(slices.Clone(yamlTypes), filepath.Ext(f.path)) // .json only for what began as JSON
	w.window.Browse(FileRequest{
		Title: "Save the effect", Verb: "Save", Dir: filepath.Dir(f.path), Types: types, Saving: true, Name: f.name(),
		Use: func(path string) { w.disk.write(path, then) },
	})
}

// SaveTo is Save under a name that the user has agreed to.
func (w *Workspace) SaveTo(path string, then func()) {
	f := w.file
	if path != f.path || !f.onDisk {
		w.disk.write(path, then)
		return
	}
	conflict := w.disk.reload() // the watcher may be late, or not work on this disk
	if !conflict {
		w.disk.write(path, then)
		return
	}
	w.window.Ask(Question{conflictTitle(f), "Saving replaces a version that you have not seen here.",
		[]Answer{{Label: "Cancel"}, {"Replace it", func() { w.disk.write(path, then) }}, {"Load from disk", w.disk.loadAnyway}}})
}

func (d *diskCopy) fitToSave() bool {
	w := d.w
	w.recompile() // an image may have gone since the last look
	if !w.Playable() {
		w.window.Ask(Info("This effect cannot be saved yet", "A game could not load it. Mend this first, or undo:\n\n"+wording.Problems(w.Problems())))
	}
	return w.Playable()
}

// write saves the effect at path, whatever is there.
func (d *diskCopy) write(path string, then func()) {
	w := d.w
	if !d.fitToSave() {
		return
	}
	err := d.store(path)
	if w.host.Transfer() != nil {
		w.downloadEffect(filepath.Base(path)) // all the more when the browser has no room
	}
	if err != nil {
		d.reportUnsaved(path, err, then)
	} else if then != nil {
		then()
	}
}

func (d *diskCopy) reportUnsaved(path string, err error, then func()) {
	w := d.w
	w.Fail(fmt.Errorf("not saved: %w", err))
	if w.host.Transfer() != nil {
		w.window.Ask(Info("Downloaded, but not kept in this browser", err.Error()+"\n\nAny earlier copy here is as it was."))
		return
	}
	w.window.Ask(Question{"Could not save " + filepath.Base(path), err.Error() + "\n\nYour work is still here.",
		[]Answer{{"Save elsewhere…", func() { w.SaveAs(then) }}, {Label: "Cancel"}}})
}

// store writes the effect so that it loads from path, and makes that the open file's place.
func (d *diskCopy) store(path string) error {
	w, f := d.w, d.w.file
	if disk.Overlap([]string{path}, f.placesOnDisk()) != "" {
		return fmt.Errorf("this effect uses %s, so it cannot take its place", filepath.Base(path))
	}
	f.doc.EndDrag()
	plan := savePlan{file: f, target: path, placed: map[string]string{}}
	err := renameFiles(f.doc, func(ref reference) string { return plan.place(".", ref) })
	err = cmp.Or(plan.err, err)
	if err == nil {
		err = w.host.WriteAll(append(plan.files, host.File{Path: path, Data: f.doc.Bytes()}))
	}
	if err != nil {
		f.doc.CancelDrag()
		return err
	}
	f.doc.EndDrag()
	// The steps that Undo goes back to still have the names from before.
	maps.DeleteFunc(f.carried, func(name string, _ []byte) bool { return plan.placed[name] == name })
	former := filepath.Dir(f.path)
	f.path = path
	f.searchAlso(former)
	f.doc.Rename(f.name(), nil)
	f.markSaved()
	w.window.Withdraw(conflictTitle(f))
	w.noteLocation()
	w.window.FileChanged(path)
	w.Tell("Saved %s", path)
	return nil
}

func (f *file) placesOnDisk() []string {
	return slices.DeleteFunc(f.places(), func(path string) bool { return !f.host.Exists(path) })
}

// savePlan works out what an effect that is saved at target must call its files, and which of them must be written.
type savePlan struct {
	file   *file
	target string
	placed map[string]string // each file's new name, by its old one; both start from the effect's folder
	files  []host.File
	err    error
}

// place returns the new spelling of a reference, which is in an effect in dir.
func (p *savePlan) place(dir string, ref reference) string {
	name := path.Join(dir, ref.name)
	if p.placed[name] == "" {
		p.placed[name] = name // first, since layers that are switched off may use each other in a ring
		p.placed[name] = p.newName(name, ref.isEffect)
	}
	return relativeName(dir, p.placed[name])
}

func (p *savePlan) newName(name string, isEffect bool) string {
	f, dir := p.file, filepath.Dir(p.target)
	place := f.locate(name)
	data, unsaved := f.unsaved(name)
	switch {
	case unsaved:
		if isEffect {
			doc := document.New(name, data, nil)
			err := renameFiles(doc, func(ref reference) string { return p.place(path.Dir(name), ref) })
			data, p.err = doc.Bytes(), cmp.Or(p.err, err)
		}
		place = freePlace(f.host, filepath.Join(dir, filepath.FromSlash(name)), data, p.taken)
		if !f.host.Exists(place) {
			p.files = append(p.files, host.File{Path: place, Data: data})
		}
	case !f.host.Exists(place):
		return name // a layer that is switched off may name a missing file
	}
	relative, err := filepath.Rel(dir, place)
	p.err = cmp.Or(p.err, err)
	return filepath.ToSlash(relative)
}

func (p *savePlan) taken(path string) bool {
	return strings.EqualFold(path, p.target) || slices.ContainsFunc(p.files, func(f host.File) bool { return strings.EqualFold(f.Path, path) })
}

// freePlace returns path, or the first like it with a number, that is not taken and holds either nothing or data.
func freePlace(h host.Host, path string, data []byte, taken func(path string) bool) string {
	extension := filepath.Ext(path)
	for n, place := 2, path; ; n++ {
		if !taken(place) && !holdsOther(h, host.File{Path: place, Data: data}) {
			return place
		}
		place = strings.TrimSuffix(path, extension) + "_" + strconv.Itoa(n) + extension
	}
}

// holdsOther reports whether writing a file would lose what is at its path.
func holdsOther(h host.Host, f host.File) bool {
	if !h.Exists(f.Path) {
		return false
	}
	there, err := h.ReadFile(f.Path)
	return err != nil || !bytes.Equal(there, f.Data)
}

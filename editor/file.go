package editor

import (
	"bytes"
	"errors"
	"path"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// file is the open effect and what ties it to the disk.
type file struct {
	host host.Host
	doc  *document.Document
	// path is where the file is, or until it is saved, where it would go. Its images are found from there.
	path   string
	onDisk bool
	preset string // the one that it began as
	// lenders are other folders that its layers have come from, the latest last.
	lenders []string

	problems particle.Problems // of its text, its images and its shaders
	compiled int               // the revision that problems and the player have, or -1
	watched  []string
	declined []byte // a version on disk that the user chose not to load
	kept     int    // the revision in the recovery store, or -1
	keptAt   float64
}

// newFile makes a document that takes edits even while an image is missing, so that the user can mend that.
func newFile(h host.Host, path string, text []byte) *file {
	return &file{host: h, doc: document.New(filepath.Base(path), text, nil), path: path, compiled: -1, kept: -1}
}

// origin is the file's key in the library.
func (f *file) origin() string {
	if f.onDisk {
		return f.path
	}
	return f.preset
}

// blank reports whether the text has nothing but comments, as in a file just made by another program.
func (f *file) blank() bool {
	for line := range bytes.Lines(bytes.TrimPrefix(f.doc.Bytes(), []byte("\uFEFF"))) {
		if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
			return false
		}
	}
	return true
}

// parse loads text as a game would if it were this file's.
func (f *file) parse(text []byte) (*runtime.Effect, error) {
	fsys, name, err := f.host.Root(f.path)
	if err != nil {
		return nil, err
	}
	return runtime.Parse(borrowingFS{fsys, path.Dir(name), f}, name, text)
}

// compile hands the document's text to the player if it has changed. A version that does not
// load leaves the last good one playing.
func (a *app) compile() {
	f := a.file
	if f.compiled == f.doc.Revision() {
		return
	}
	f.compiled = f.doc.Revision()
	fx, err := f.parse(f.doc.Bytes())
	problems, located := errors.AsType[particle.Problems](err)
	switch {
	case err == nil:
		a.viewport.refit = a.viewport.refit || a.player.Effect() == nil
		f.problems = fx.Warnings()
		a.player.Replace(fx)
	case located:
		f.problems = problems
	default:
		f.problems = particle.Problems{{Message: err.Error(), Severity: particle.SeverityError}}
	}
	a.watch()
}

// playable reports whether a game could load the effect as it stands.
func (a *app) playable() bool { return !a.file.problems.HasErrors() }

// PickFile asks for an image or a shader and passes on its path from the effect's folder.
func (a *app) PickFile(kind particle.AssetKind, use func(path string)) {
	d := &fileDialog{heading: "Choose an image", verb: "Choose", types: imageTypes}
	if kind == particle.AssetShader {
		d.heading, d.types = "Choose a Kage shader", shaderTypes
	}
	d.use = func(path string) { a.useAsset(path, use) }
	a.browse(d, filepath.Dir(a.file.path))
}

// useAsset runs an edit that names a file, and takes it back if the effect cannot load that file.
func (a *app) useAsset(path string, use func(relative string)) {
	relative, err := filepath.Rel(filepath.Dir(a.file.path), path)
	if err != nil {
		a.inform("That file is out of reach", "An effect names its images from its own folder, so they must be on the same drive.")
		return
	}
	a.file.doc.EndDrag()
	wasPlayable := a.playable()
	use(filepath.ToSlash(relative))
	if a.compile(); wasPlayable && !a.playable() {
		a.showProblems(filepath.Base(path)+" cannot be used", a.file.problems)
		a.file.doc.CancelDrag()
	}
}

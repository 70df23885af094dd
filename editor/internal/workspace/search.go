package workspace

import (
	"bytes"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// A file that the effect names is looked for among those that came with it, then beside it, then in the folders that
// its layers came from, and last among the presets. So it plays before it is saved, and saving mends the names.

// searchFS is the file system in which the open effect is loaded.
type searchFS struct {
	fsys fs.FS
	dir  string // the effect's, in fsys
	file *file
}

func (s searchFS) Open(name string) (fs.File, error) {
	relative := relativeName(s.dir, name)
	if data, ok := s.file.unsaved(relative); ok {
		var memory host.Folder
		memory.Put(path.Base(name), data)
		return memory.Open(path.Base(name))
	}
	place := s.file.locate(relative)
	if place == s.file.beside(relative) {
		return s.fsys.Open(name)
	}
	fsys, name, err := s.file.host.Root(place)
	if err != nil {
		return nil, err
	}
	return fsys.Open(name)
}

// ReadDir lets the loader refuse a name in the wrong letter case, as a game would. A carried file has the right one.
func (s searchFS) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(s.fsys, name)
	for carried := range s.file.carried {
		if full := path.Join(s.dir, carried); path.Dir(full) == name {
			entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), path.Base(full)) })
		}
	}
	return entries, err
}

// Described implements asset.Describer.
func (s searchFS) Described(source []byte) *particle.Effect {
	doc := s.file.doc
	if !bytes.Equal(source, doc.Bytes()) || len(doc.Problems()) > 0 || len(references(doc)) > 0 {
		return nil
	}
	return doc.Effect()
}

// relativeName returns the way from dir to name. Both have slashes and start from one folder.
func relativeName(dir, name string) string {
	relative, err := filepath.Rel(filepath.FromSlash(dir), filepath.FromSlash(name))
	if err != nil {
		return name
	}
	return filepath.ToSlash(relative)
}

func (f *file) beside(name string) string {
	return filepath.Join(filepath.Dir(f.path), filepath.FromSlash(name))
}

// locate returns where a named file is on disk, or where it should be if it is missing.
func (f *file) locate(name string) string {
	own := f.beside(name)
	if len(f.otherDirs) == 0 || f.host.Exists(own) {
		return own
	}
	for _, dir := range slices.Backward(f.otherDirs) {
		if other := filepath.Join(dir, filepath.FromSlash(name)); f.host.Exists(other) {
			return other
		}
	}
	return own
}

// unsaved returns a named file that does not come from the disk.
func (f *file) unsaved(name string) (data []byte, ok bool) {
	if data, ok := f.carried[name]; ok {
		return data, true
	}
	if f.host.Exists(f.locate(name)) {
		return nil, false
	}
	data, err := readPreset(name)
	return data, err == nil
}

func readPreset(name string) ([]byte, error) { return fs.ReadFile(presets.FS, name) }

// read returns a named file, wherever it comes from.
func (f *file) read(name string) ([]byte, error) {
	if data, ok := f.unsaved(name); ok {
		return data, nil
	}
	return f.host.ReadFile(f.locate(name))
}

// names lists every file that the effect needs.
func (f *file) names() []string { return namedFiles(f.doc, f.read) }

// places returns where those files are on disk, or should be.
func (f *file) places() (paths []string) {
	for _, name := range f.names() {
		paths = append(paths, f.locate(name))
	}
	return paths
}

// searchAlso lets the effect find files whose names start from another folder.
func (f *file) searchAlso(dir string) {
	if dir != "" && dir != filepath.Dir(f.path) {
		f.otherDirs = append(slices.DeleteFunc(f.otherDirs, func(old string) bool { return old == dir }), dir)
	}
}

// carryPresetFiles makes the names that the presets have mean their files, and not the user's own of those names.
// It leaves out the names in except, and those that are carried already.
func (f *file) carryPresetFiles(except []string) {
	namedFiles(f.doc, func(name string) ([]byte, error) {
		f.carryPresetFile(name, except)
		return f.read(name)
	})
	for _, name := range f.names() {
		f.carryPresetFile(name, except)
	}
}

func (f *file) carryPresetFile(name string, except []string) {
	data, err := readPreset(name)
	if err == nil && f.carried[name] == nil && !slices.Contains(except, name) {
		f.carried[name] = data
	}
}

// Files returns the paths of the effect and of all the files that it needs.
func (w *Workspace) Files() []string { return append(w.file.places(), w.file.path) }

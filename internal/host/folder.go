package host

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing/fstest"
)

// Folder is a tree of files in memory, which tells of changes to the watched ones. It has the file methods of a Host.
type Folder struct {
	queue
	mu      sync.Mutex
	files   fstest.MapFS // replaced and never changed, so that readers need no lock
	watched []string
}

const homeFolder = "/effects"

func nameOf(osPath string) string {
	name := strings.TrimPrefix(path.Join("/", filepath.ToSlash(osPath)), "/")
	if name == "" {
		return "."
	}
	return name
}

func (f *Folder) snapshot() fstest.MapFS {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.files
}

// liveFS always shows a folder's latest files.
type liveFS struct{ folder *Folder }

func (l liveFS) Open(name string) (fs.File, error) {
	if file, err := l.folder.snapshot().Open(name); err == nil || name != nameOf(homeFolder) {
		return file, err
	}
	return fstest.MapFS{name: {Mode: fs.ModeDir}}.Open(name)
}

func (f *Folder) ReadFile(path string) ([]byte, error) { return fs.ReadFile(liveFS{f}, nameOf(path)) }

func (f *Folder) ReadDir(dir string) ([]Entry, error) { return entriesOf(liveFS{f}, nameOf(dir)) }

func (f *Folder) Exists(path string) bool {
	_, err := fs.Stat(liveFS{f}, nameOf(path))
	return err == nil
}

func (f *Folder) Root(path string) (fs.FS, string, error) { return liveFS{f}, nameOf(path), nil }

func (f *Folder) Places() []Place {
	return []Place{{Name: "Effects", Path: filepath.FromSlash(homeFolder)}}
}

func (f *Folder) Watch(paths ...string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.watched = slices.Clone(paths)
	return nil
}

func (f *Folder) WriteFile(path string, data []byte) error {
	if info, err := fs.Stat(liveFS{f}, nameOf(path)); err == nil && info.IsDir() {
		return cannotWrite(path, errors.New("it is a folder"))
	}
	f.set(path, &fstest.MapFile{Data: bytes.Clone(data), Mode: 0o644})
	return nil
}

// Remove deletes a file, if there is one.
func (f *Folder) Remove(path string) error {
	f.set(path, nil)
	return nil
}

// Files returns the contents of every file, by its path. They must not be changed.
func (f *Folder) Files() map[string][]byte {
	files := map[string][]byte{}
	for name, file := range f.snapshot() {
		files[filepath.FromSlash("/"+name)] = file.Data
	}
	return files
}

// set replaces a file, or removes it if file is nil.
func (f *Folder) set(osPath string, file *fstest.MapFile) {
	f.mu.Lock()
	defer f.mu.Unlock()
	name, files := nameOf(osPath), fstest.MapFS{}
	maps.Copy(files, f.files)
	files[name] = file
	if file == nil {
		delete(files, name)
	}
	f.files = files
	for _, watched := range f.watched {
		if nameOf(watched) == name || nameOf(watched) == path.Dir(name) {
			f.Push(Event{Kind: Changed, Path: watched})
		}
	}
}

func cannotWrite(path string, cause error) error {
	return fmt.Errorf("cannot write %s: %w", path, cause)
}

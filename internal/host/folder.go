package host

import (
	"bytes"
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

// Open implements fs.FS.
func (f *Folder) Open(name string) (fs.File, error) { return liveFS{f}.Open(name) }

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

func (f *Folder) WriteAll(files []File) error {
	if err := f.checkWritable(files); err != nil {
		return err
	}
	for _, file := range files {
		f.Put(file.Path, file.Data)
	}
	return nil
}

func (f *Folder) checkWritable(files []File) error {
	stored := f.snapshot()
	for _, file := range files {
		name := nameOf(file.Path)
		if stored[name] == nil && f.Exists(name) {
			return fmt.Errorf("cannot write %s: it is a folder", file.Path)
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if stored[dir] != nil {
				return fmt.Errorf("cannot write %s: %s is a file", file.Path, path.Base(dir))
			}
		}
	}
	return nil
}

// Put replaces a file, with no checks.
func (f *Folder) Put(path string, data []byte) {
	f.set(path, &fstest.MapFile{Data: bytes.Clone(data), Mode: 0o644})
}

// Remove deletes a file, if there is one.
func (f *Folder) Remove(path string) error {
	f.set(path, nil)
	return nil
}

// Files returns every file, in order of path. Their contents must not be changed.
func (f *Folder) Files() (files []File) {
	stored := f.snapshot()
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		files = append(files, File{Path: filepath.FromSlash("/" + name), Data: stored[name].Data})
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

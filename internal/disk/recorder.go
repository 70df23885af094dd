package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// A Recorder is a file system that notes the files that are asked for, whether they exist or not.
// Loading an effect through one lists all that the effect depends on, even when the load fails.
type Recorder struct {
	FS    fs.FS
	Names []string
}

// Open implements fs.FS.
func (r *Recorder) Open(name string) (fs.File, error) {
	r.note(name)
	return r.FS.Open(name)
}

// Stat implements fs.StatFS.
func (r *Recorder) Stat(name string) (fs.FileInfo, error) {
	r.note(name)
	return fs.Stat(r.FS, name)
}

// ReadDir implements fs.ReadDirFS. Folders are not noted.
func (r *Recorder) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(r.FS, name) }

func (r *Recorder) note(name string) {
	if !slices.Contains(r.Names, name) {
		r.Names = append(r.Names, name)
	}
}

// Folder returns the folder on disk that fsys shows, or "" if its files are not on disk.
func Folder(fsys fs.FS) string {
	top, err := fsys.Open(".")
	if err != nil {
		return ""
	}
	defer top.Close()
	file, onDisk := top.(*os.File)
	if !onDisk {
		return ""
	}
	folder, _ := filepath.Abs(file.Name())
	return folder
}

// Paths returns where the files of those names, in the folder, are on disk.
func Paths(folder string, names []string) []string {
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = filepath.Join(folder, filepath.FromSlash(name))
	}
	return paths
}

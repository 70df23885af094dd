package disk

import (
	"io/fs"
	"os"
	"path/filepath"
)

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

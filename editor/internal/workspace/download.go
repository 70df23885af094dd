package workspace

import (
	"path"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/internal/tools/export"
)

// Download hands a file to a user whose host has a Transfer.
func (w *Workspace) Download(name string, data []byte) {
	if err := w.host.Transfer().Download(name, data); err != nil {
		w.Fail(err)
		return
	}
	w.Tell("Downloaded %s", name)
}

// downloadEffect downloads the effect, in a zip with the files that it needs if there are any.
func (w *Workspace) downloadEffect(name string) {
	files := w.file.archive(name)
	if len(files) == 1 {
		w.Download(name, files[0].Data)
		return
	}
	data, err := export.Zip(files)
	if err != nil {
		w.Fail(err)
		return
	}
	w.Download(Stem(name)+".zip", data)
}

// archive returns the effect, under a name, and the files that it needs, laid out so that its paths lead to them.
func (f *file) archive(name string) []export.File {
	names := f.names()
	dir := f.enclosingFolders(foldersUp(names))
	files := []export.File{{Name: path.Join(dir, name), Data: f.doc.Bytes()}}
	for _, name := range names {
		if data, err := f.read(name); err == nil {
			files = append(files, export.File{Name: path.Join(dir, name), Data: data})
		}
	}
	return files
}

// enclosingFolders returns the last n folders of the effect's path, with slashes.
func (f *file) enclosingFolders(n int) string {
	dir, folders := filepath.Dir(f.path), ""
	for ; n > 0 && dir != filepath.Dir(dir); n-- {
		dir, folders = filepath.Dir(dir), path.Join(filepath.Base(dir), folders)
	}
	return folders
}

package workspace

import (
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/host"
)

// folder is the one that the library shows, where new files go.
type folder struct {
	path    string
	effects []string
}

// list reads which effects the folder holds. One that cannot be read shows as empty.
func (f *folder) list(h host.Host) {
	entries, _ := h.ReadDir(f.path)
	f.effects = nil
	for _, e := range entries {
		if !e.Dir && HasType(e.Name, yamlTypes) && !strings.HasPrefix(e.Name, ".") {
			f.effects = append(f.effects, filepath.Join(f.path, e.Name))
		}
	}
}

// unusedPath returns a path in a folder that no file has.
func unusedPath(h host.Host, dir, name, extension string) string {
	path := filepath.Join(dir, name+extension)
	for n := 2; h.Exists(path); n++ {
		path = filepath.Join(dir, name+"_"+strconv.Itoa(n)+extension)
	}
	return path
}

// Folder returns the library's folder and the paths of the effects in it.
func (w *Workspace) Folder() (dir string, effects []string) { return w.folder.path, w.folder.effects }

// ChooseFolder asks which folder the library should show.
func (w *Workspace) ChooseFolder() {
	w.window.Browse(FileRequest{Title: "Open a folder", Verb: "Open", Dir: w.folder.path, Use: w.showFolder})
}

func (w *Workspace) showFolder(dir string) {
	w.setFolder(dir)
	w.window.Notify(FolderChosen)
}

func (w *Workspace) setFolder(dir string) {
	w.folder.path = dir
	w.folder.list(w.host)
	w.disk.watch()
}

// Root returns the file system that holds path, and path's name in it.
func (w *Workspace) Root(path string) (fs.FS, string, error) { return w.host.Root(path) }

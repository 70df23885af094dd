package workspace

import (
	"path"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// noRevision stands for no version of a document.
const noRevision = -1

// file is the open effect and what ties it to the disk.
type file struct {
	host host.Host
	doc  *document.Document
	// path is where the file is, or until it is saved, where it would go. Its images are found from there.
	path   string
	onDisk bool
	preset string // the one that it began as
	// otherDirs are the folders that its layers have come from, the latest last.
	otherDirs []string

	fx       *runtime.Effect   // the last version that loaded
	problems particle.Problems // of its text, its images and its shaders
	compiled int               // the revision that problems are of
	watched  []string
	declined []byte // a version on disk that the user chose not to load
	kept     int    // the revision in the recovery store
	keptAt   float64
}

// newFile makes a document that takes edits even while an image is missing, so that the user can mend that.
func newFile(h host.Host, path string, text []byte) *file {
	return &file{host: h, doc: document.New(filepath.Base(path), text, nil), path: path, compiled: noRevision, kept: noRevision}
}

// parse loads text as a game would if it were this file's.
func (f *file) parse(text []byte) (*runtime.Effect, error) {
	fsys, name, err := f.host.Root(f.path)
	if err != nil {
		return nil, err
	}
	return runtime.Parse(searchFS{fsys, path.Dir(name), f}, name, text)
}

package workspace

import (
	"bytes"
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
	// path is where the file is, or until it is saved, where it would go. The files that it names are found from there.
	path   string
	onDisk bool
	preset string // the one that it began as
	linked bool   // it came in a link

	// safe is the text that can be closed with no loss: the one on disk now, or the one that a new file began as.
	safe version
	// accepted is the version on disk that the user last loaded, saved, or chose to write over.
	accepted version

	// carried holds the files that came with a preset or a link, by their names in the effect, until they are saved.
	carried map[string][]byte
	// otherDirs are the folders that its layers have come from, the latest last.
	otherDirs []string

	typing typing

	fx       *runtime.Effect   // the last version that loaded
	problems particle.Problems // of its text and the files that it names
	compiled int               // the revision that problems are of
}

// version is a text, or the zero value for none.
type version struct {
	text   []byte
	exists bool
}

func versionOf(text []byte) version { return version{text, true} }

func (v version) is(text []byte) bool { return v.exists && bytes.Equal(v.text, text) }

// newFile makes a document that takes edits even while an image is missing, so that the user can mend that.
func newFile(h host.Host, path string, text []byte) *file {
	doc := document.New(filepath.Base(path), text, nil)
	return &file{host: h, doc: doc, path: path, safe: versionOf(text), carried: map[string][]byte{}, compiled: noRevision}
}

func (f *file) name() string { return filepath.Base(f.path) }

func (f *file) dirty() bool { return !f.safe.is(f.doc.Bytes()) }

// markSaved records that the disk has the document's text.
func (f *file) markSaved() {
	f.onDisk, f.safe, f.accepted = true, versionOf(f.doc.Bytes()), versionOf(f.doc.Bytes())
}

// parse loads text as a game would if it were this file's.
func (f *file) parse(text []byte) (*runtime.Effect, error) {
	fsys, name, err := f.host.Root(f.path)
	if err != nil {
		return nil, err
	}
	return runtime.Parse(searchFS{fsys, path.Dir(name), f}, name, text)
}

// Package host is all that the editor asks of the computer: files, the clipboard, and a place for settings and
// unsaved work. New returns the desktop's or the browser's.
package host

import (
	"io/fs"
	"path"
	"sync"

	"github.com/chirashi-fx/chirashi/internal/disk"
)

// Host is where the editor runs. Paths are those of package filepath. Its methods are safe for concurrent use.
type Host interface {
	ReadFile(path string) ([]byte, error)
	// WriteAll writes all the files or none. It keeps their modes, follows links, and makes missing folders.
	WriteAll(files []File) error
	// ReadDir lists a folder in order of name.
	ReadDir(dir string) ([]Entry, error)
	Exists(path string) bool
	// Root returns the file system that holds path, and path's name in it.
	Root(path string) (fsys fs.FS, name string, err error)
	// Places returns the folders that a file dialog offers. It starts in the first. Finding them may be slow.
	Places() []Place

	Copy(text string) error
	Paste() (string, error)

	// Watch replaces the set of files and folders that give Changed events. They need not exist yet.
	Watch(paths ...string) error
	// Events returns what has happened since the last call. It does not wait.
	Events() []Event

	// Load returns what Store last kept under key, in this run or an earlier one, or nil.
	Load(key string) []byte
	Store(key string, data []byte) error

	// Keep records this editor's unsaved work, in place of what it kept before, and Forget drops the record.
	Keep(Work) error
	Forget()
	// Abandoned returns the work of editors that ended without forgetting it, newest first. It never returns that
	// of one still running, nor any that was already offered to one.
	Abandoned() []Work
	// Discard drops work that Abandoned returned.
	Discard(Work)

	// Transfer returns nil where the user can reach the files directly.
	Transfer() Transfer
	Close() error
}

// Transfer moves files in and out of a host whose own the user cannot reach.
type Transfer interface {
	// Upload asks the user for files. They arrive together, in an Uploaded event.
	Upload()
	Download(name string, data []byte) error
	// Link returns an address that opens the editor on an effect's text, and carries files for it.
	Link(src []byte, files []File) (url string, err error)
	// Files returns all that is stored, in order of path. It must not be changed.
	Files() []File
	// Remove deletes a stored file.
	Remove(path string) error
}

// File is a path and its contents.
type File = disk.File

// Entry is a file or a folder in a folder.
type Entry struct {
	Name string
	Dir  bool
}

// Place is a folder with a name for people.
type Place struct {
	Name, Path string
}

// EventKind says what an Event is about.
type EventKind uint8

// The values of EventKind.
const (
	// Changed says that the watched Path, or the contents of that folder, changed and have been still for a moment.
	// The editor's own saves give it too.
	Changed EventKind = iota + 1
	// Uploaded says that the user picked Files, whose paths are bare names. They are not stored yet.
	Uploaded
	// Linked says that the user followed a link with an effect's text, which is Data, and with Files. None is checked.
	Linked
	// Failed carries an Err to show to the user.
	Failed
)

// Event is something that happened outside the editor.
type Event struct {
	Kind  EventKind
	Path  string
	Data  []byte
	Files []File
	Err   error
}

// queue holds events until the editor asks for them.
type queue struct {
	mu     sync.Mutex
	events []Event
}

// Push adds an event.
func (q *queue) Push(e Event) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.events = append(q.events, e)
}

func (q *queue) Events() []Event {
	q.mu.Lock()
	defer q.mu.Unlock()
	events := q.events
	q.events = nil
	return events
}

func entriesOf(fsys fs.FS, dir string) ([]Entry, error) {
	found, err := fs.ReadDir(fsys, dir)
	entries := make([]Entry, len(found))
	for i, e := range found {
		entries[i] = Entry{Name: e.Name(), Dir: e.IsDir()}
		if e.Type()&fs.ModeSymlink != 0 {
			info, err := fs.Stat(fsys, path.Join(dir, e.Name()))
			entries[i].Dir = err == nil && info.IsDir()
		}
	}
	return entries, err
}

package host

import (
	"slices"
	"time"
)

// Work is a document with unsaved changes.
type Work struct {
	Path  string `json:"path"`  // where it is saved, or would be
	Text  []byte `json:"text"`  // the text being edited
	Saved []byte `json:"saved"` // the text of the file when it was last read or saved; nil if it never was
	// Files are those that came with the text and are not saved yet, by the names that it gives them.
	Files map[string][]byte `json:"files,omitempty"`
	// Folders are others in which the files that it names may be.
	Folders []string `json:"folders,omitempty"`
	// ThisTabOnly says that the work should outlast a reload of the page, and never be offered to another.
	ThisTabOnly bool `json:"this_tab_only,omitempty"`
	// Time is when it was kept. Keep sets it.
	Time time.Time `json:"time"`
	// Resume says that the user only reloaded the page, and expects to find the work without being asked.
	Resume bool `json:"-"`

	// ID is that of the editor that kept it. Abandoned sets it.
	ID string `json:"-"`
}

func (w Work) stamped() Work {
	w.Time = time.Now()
	return w
}

// NewestFirst sorts works by their Time.
func NewestFirst(works []Work) []Work {
	slices.SortStableFunc(works, func(a, b Work) int { return b.Time.Compare(a.Time) })
	return works
}

package document

import (
	"bytes"
	"slices"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
)

// history holds every step since the file was opened. The first done of them have been made.
type history struct {
	steps []step
	done  int
}

// step holds only the bytes that changed, so that a long history of a large file stays small.
type step struct {
	label         string
	at            int
	before, after []byte
}

func (h *history) record(label string, before, after []byte) {
	if bytes.Equal(before, after) {
		return
	}
	front, back := yamltext.Overlap(len(before), len(after), func(i, j int) bool { return before[i] == after[j] })
	h.steps = append(h.steps[:h.done], step{
		label:  label,
		at:     front,
		before: slices.Clone(before[front : len(before)-back]),
		after:  slices.Clone(after[front : len(after)-back]),
	})
	h.done++
}

// Undo takes back the last step, and reports whether there was one.
func (d *Document) Undo() bool {
	d.EndDrag()
	if d.history.done == 0 {
		return false
	}
	d.history.done--
	s := d.history.steps[d.history.done]
	d.swap(s.at, s.after, s.before)
	return true
}

// Redo makes again the step that was last taken back, and reports whether there was one.
func (d *Document) Redo() bool {
	d.EndDrag()
	if d.history.done == len(d.history.steps) {
		return false
	}
	s := d.history.steps[d.history.done]
	d.history.done++
	d.swap(s.at, s.before, s.after)
	return true
}

func (d *Document) swap(at int, out, in []byte) {
	d.load(slices.Concat(d.Bytes()[:at], in, d.Bytes()[at+len(out):]))
}

// UndoLabel returns the label of the step that Undo would take back, or "" if there is none.
func (d *Document) UndoLabel() string {
	switch {
	case d.dragged():
		return d.drag.label
	case d.history.done == 0:
		return ""
	}
	return d.history.steps[d.history.done-1].label
}

// RedoLabel returns the label of the step that Redo would make, or "" if there is none.
func (d *Document) RedoLabel() string {
	if d.dragged() || d.history.done == len(d.history.steps) {
		return ""
	}
	return d.history.steps[d.history.done].label
}

func (d *Document) dragged() bool { return d.drag != nil && !bytes.Equal(d.drag.before, d.Bytes()) }

// Package document is an effect file open for editing. The text is the truth: an edit splices its bytes, so comments,
// order and spelling survive, and a file that was not edited saves as it was read.
//
//	doc := document.New("fire.yaml", src, nil)
//	err := doc.Edit("Faster", func(tx *document.Tx) {
//		tx.SetNumber(tx.Layer(0).Key("spawn.rate"), 120, document.Plain)
//	})
//	os.Stdout.Write(doc.Bytes())
//
// It does no I/O and needs no display.
package document

import (
	"bytes"
	"reflect"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/particle"
)

// Document is a text, the effect that it describes, and its history. It is for one goroutine at a time.
type Document struct {
	view
	src      []byte
	name     string
	check    particle.AssetCheck
	effect   *particle.Effect
	problems particle.Problems
	revision int
	saved    []byte
	unsaved  bool
	history  history
	drag     *drag
}

// drag is the undo step that is still growing.
type drag struct {
	label  string
	before []byte
	effect *particle.Effect
}

// New opens src, which must not change afterwards, as a saved file. name and check are for particle.Parse. If src has
// errors, the document has Problems and no Effect.
func New(name string, src []byte, check particle.AssetCheck) *Document {
	d := &Document{name: name, check: check, saved: src}
	d.load(src)
	return d
}

// Name returns the name that Problems use.
func (d *Document) Name() string { return d.name }

// Bytes returns the text. Neither the caller nor later edits may change the slice.
func (d *Document) Bytes() []byte { return d.src }

// Effect returns what the text describes, or else what it last did without errors, or nil. It must not be changed.
func (d *Document) Effect() *particle.Effect { return d.effect }

// Problems returns the warnings and errors of the present text.
func (d *Document) Problems() particle.Problems { return d.problems }

// Revision returns a number that grows whenever the text changes or is checked again.
func (d *Document) Revision() int { return d.revision }

// Dirty reports whether the text differs from what was saved.
func (d *Document) Dirty() bool { return d.unsaved || !bytes.Equal(d.Bytes(), d.saved) }

// Saved returns the text as it was last read or saved.
func (d *Document) Saved() []byte { return d.saved }

// MarkSaved records that the present text is on disk.
func (d *Document) MarkSaved() { d.saved, d.unsaved = d.Bytes(), false }

// MarkUnsaved records that no file has this text, so the document is Dirty until MarkSaved.
func (d *Document) MarkUnsaved() { d.unsaved = true }

// Rename gives the document another name and another way to check the files that it names.
func (d *Document) Rename(name string, check particle.AssetCheck) {
	d.name, d.check = name, check
	d.Recheck()
}

// Recheck reads the text again, for when a file that it names has changed.
func (d *Document) Recheck() { d.load(d.Bytes()) }

// Reload takes src, with or without errors, as what is now on disk. Undo brings back the text before.
func (d *Document) Reload(src []byte) {
	d.adopt("Reload", src)
	d.MarkSaved()
}

// Restore takes src, with or without errors, as unsaved work. Undo brings back the text before.
func (d *Document) Restore(src []byte) { d.adopt("Restore", src) }

func (d *Document) adopt(label string, src []byte) {
	d.EndDrag()
	d.history.record(label, d.Bytes(), src)
	d.load(src)
}

func (d *Document) load(src []byte) {
	effect, problems := particle.Parse(d.name, src, d.check)
	d.become(src, yamltext.Parse(toUTF8(src)), effect, problems)
}

func (d *Document) become(src []byte, file yamltext.File, effect *particle.Effect, problems particle.Problems) {
	d.src, d.file, d.problems = src, file, problems
	if effect != nil {
		d.effect = effect
	}
	d.revision++
}

// Edit makes the changes as one undo step, or makes none and says why. A result with errors is refused with its
// particle.Problems, unless it has fewer than the text had, so that mistakes can be mended one by one.
func (d *Document) Edit(label string, change func(*Tx)) error {
	d.EndDrag()
	defer d.EndDrag()
	return d.Drag(label, change)
}

// Drag is Edit for a gesture: calls with the same label are one undo step, until EndDrag.
func (d *Document) Drag(label string, change func(*Tx)) error {
	if d.drag != nil && d.drag.label != label {
		d.EndDrag()
	}
	tx := &Tx{view: d.view}
	change(tx)
	src := fromUTF8(tx.file.Bytes(), d.src)
	if err := tx.file.Err(); err != nil {
		return tx.explain(d.name, err)
	}
	if bytes.Equal(src, d.Bytes()) {
		return nil
	}
	effect, problems := particle.Parse(d.name, src, d.check)
	if effect == nil && countErrors(problems) >= countErrors(d.problems) {
		return problems
	}
	if d.drag == nil {
		d.drag = &drag{label: label, before: d.Bytes(), effect: d.effect}
	} else if effect != nil && reflect.DeepEqual(effect, d.drag.effect) {
		d.load(d.drag.before) // back where it began, so in the spelling that it began with
		return nil
	}
	d.become(src, tx.file, effect, problems)
	return nil
}

func countErrors(problems particle.Problems) (n int) {
	for i := range problems {
		if problems[i : i+1].HasErrors() {
			n++
		}
	}
	return n
}

// EndDrag closes the undo step of a gesture, if one is open.
func (d *Document) EndDrag() {
	if d.drag != nil {
		d.history.record(d.drag.label, d.drag.before, d.Bytes())
		d.drag = nil
	}
}

// CancelDrag takes back a gesture that is still open, and leaves no undo step.
func (d *Document) CancelDrag() {
	if d.drag != nil {
		d.load(d.drag.before)
		d.drag = nil
	}
}

package workspace

import (
	"bytes"
	"fmt"

	"github.com/chirashi-fx/chirashi/particle"
)

// typing is the undo step that the user's typing is making.
type typing struct {
	before   []byte
	revision int // of the document after the last keystroke
}

// Type makes text the document's, with or without errors. If join is true and nothing else has happened since the last
// call, the two are one undo step.
func (w *Workspace) Type(text []byte, join bool) {
	doc, step := w.file.doc, &w.file.typing
	if len(text) > particle.MaxFileSize {
		w.Fail(fmt.Errorf("an effect file may not be larger than %d MiB", particle.MaxFileSize>>20))
		return
	}
	if !join || step.revision != doc.Revision() {
		step.before = doc.Bytes()
	} else if !bytes.Equal(step.before, doc.Bytes()) {
		doc.Undo()
	}
	doc.Restore(text)
	step.revision, w.message = doc.Revision(), Message{}
}

// StepName returns what the editor calls an undo step with a label.
func StepName(label string) string {
	if label == "Restore" { // the one kind of step that a document takes with errors
		return "Text edit"
	}
	return label
}

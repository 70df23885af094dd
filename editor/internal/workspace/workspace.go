// Package workspace holds the file that is open in the editor: its document, the selection, and how it is saved,
// reloaded and recovered. It draws nothing. It puts its questions to the user through a Window.
package workspace

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Window is what the workspace needs of the editor around it.
type Window interface {
	// Ask puts a question, in place of any unanswered one with the same title.
	Ask(Question)
	// Withdraw closes the question with a title, if it is unanswered.
	Withdraw(title string)
	// Browse asks for a file or a folder.
	Browse(FileRequest)
	// Busy reports whether a dialog is up.
	Busy() bool
	// OfferFile answers the file dialog on top with path, if it is waiting for such a file.
	OfferFile(path string) bool
	// Notify says what has just happened, so that the panels and the preview can follow.
	Notify(Notice)
	// FileChanged says that a file in the library's folder has new contents.
	FileChanged(path string)
}

// Notice is something that has happened in the workspace.
type Notice uint8

// The values of Notice.
const (
	Opened         Notice = iota + 1 // another file is open, and not compiled yet; all dialogs must close
	Compiled                         // Workspace.Compiled has a new version
	Selected                         // the user picked a layer, perhaps the same one again
	LayerReplaced                    // the selected layer is another one than before
	LayersAdded                      // there are new layers
	EffectReplaced                   // the whole text is new, in the same file
	FolderChosen                     // the user picked the library's folder
)

// Workspace is the open file and all that can be done with it. It is for one goroutine.
type Workspace struct {
	// Layers selects, hides and edits whole layers.
	Layers *Layers
	// Clipboard copies and pastes.
	Clipboard *Clipboard
	// Inbox takes the files that are dropped, uploaded or imported.
	Inbox *Inbox

	host     host.Host
	window   Window
	file     *file
	folder   folder
	disk     *diskCopy
	recovery *recovery
	message  Message
	now      float64
	quitting bool
}

// Message is a line for the status bar.
type Message struct {
	Text    string
	Failure bool
	until   float64
}

// New returns a workspace with no file. Call Start before anything else.
func New(h host.Host, window Window) *Workspace {
	w := &Workspace{host: h, window: window, folder: folder{path: h.Places()[0].Path}}
	w.Layers, w.Clipboard, w.Inbox = &Layers{w: w}, &Clipboard{w: w}, &Inbox{w: w}
	w.disk, w.recovery = &diskCopy{w: w}, &recovery{w: w, kept: noRevision}
	return w
}

// BeginFrame takes in what has happened outside the editor. now is in seconds.
func (w *Workspace) BeginFrame(now float64) {
	w.now = now
	for _, event := range w.host.Events() {
		switch event.Kind {
		case host.Changed:
			w.disk.changed(event.Path)
		case host.Uploaded:
			w.Inbox.receive(event.Files)
		case host.Linked:
			w.leaveFile(func() { w.Inbox.openLink(event.Data, event.Files) })
		case host.Failed:
			w.Fail(event.Err)
			w.window.Ask(Info("That did not work", event.Err.Error()))
		}
	}
	w.compile()
}

// EndFrame compiles the frame's edits and keeps them for recovery. They join one undo step while dragging is true.
func (w *Workspace) EndFrame(dragging bool) {
	if !dragging {
		w.file.doc.EndDrag()
	}
	w.compile()
	w.recovery.update()
}

// Close leaves unsaved work where the next start finds it, unless the user gave it up.
func (w *Workspace) Close() { w.recovery.keep() }

// Document returns the open file's text and history.
func (w *Workspace) Document() *document.Document { return w.file.doc }

// Path returns where the file is or, until it is saved, where it would go.
func (w *Workspace) Path() string { return w.file.path }

// OnDisk reports whether the file was read from Path or has been saved there.
func (w *Workspace) OnDisk() bool { return w.file.onDisk }

// Dirty reports whether closing the file would lose its text.
func (w *Workspace) Dirty() bool { return w.file.dirty() }

// Effect returns the description that the panels show: that of the last version without errors, or nil.
func (w *Workspace) Effect() *particle.Effect { return w.file.doc.Effect() }

// Editable reports whether the file's text is the effect that the panels show.
func (w *Workspace) Editable() bool { return !w.file.doc.Problems().HasErrors() }

// Playable reports whether a game could load the effect as it stands.
func (w *Workspace) Playable() bool { return !w.file.problems.HasErrors() }

// Problems returns those of the text and of the files that it names.
func (w *Workspace) Problems() particle.Problems { return w.file.problems }

// Blank reports whether the text has nothing but comments, as in a file just made by another program.
func (w *Workspace) Blank() bool {
	for line := range bytes.Lines(bytes.TrimPrefix(w.file.doc.Bytes(), []byte("\uFEFF"))) {
		line = bytes.TrimSpace(line)
		if len(line) > 0 && line[0] != '#' {
			return false
		}
	}
	return true
}

// Compiled returns the last version of the file that loaded, or nil.
func (w *Workspace) Compiled() *runtime.Effect { return w.file.fx }

// Compile loads text as a game would if it were the open file's.
func (w *Workspace) Compile(text []byte) (*runtime.Effect, error) { return w.file.parse(text) }

// compile loads the document's text if it has changed. A version that does not load leaves the last good one playing.
func (w *Workspace) compile() {
	f := w.file
	if f.compiled == f.doc.Revision() {
		return
	}
	f.compiled = f.doc.Revision()
	fx, err := f.parse(f.doc.Bytes())
	problems, located := errors.AsType[particle.Problems](err)
	switch {
	case err == nil:
		f.fx, f.problems = fx, fx.Warnings()
		w.window.Notify(Compiled)
	case located:
		f.problems = problems
	default:
		f.problems = particle.Problems{{Message: err.Error(), Severity: particle.SeverityError}}
	}
	w.disk.watch()
}

// recompile loads the effect again though its text is the same, for when a file that it names may have changed.
func (w *Workspace) recompile() {
	w.file.compiled = noRevision
	w.compile()
}

// Change edits the document, or says in the status line why it cannot. Changes with one label are one undo step
// until the mouse button is let go.
func (w *Workspace) Change(label string, edit func(*document.Tx)) bool {
	err := w.file.doc.Drag(label, edit)
	if problems, ok := errors.AsType[particle.Problems](err); ok {
		err = errors.New(wording.Problem(wording.FirstProblem(problems)))
	}
	if err != nil {
		w.Fail(fmt.Errorf("%s: nothing changed, because %w", label, err))
	}
	return err == nil
}

// Replace puts another text in place of the effect's, as one undo step.
func (w *Workspace) Replace(label string, text []byte) bool {
	changed := w.Change(label, func(tx *document.Tx) { tx.ReplaceAll(text) })
	if changed {
		w.window.Notify(EffectReplaced)
	}
	return changed
}

// Undo takes back the last step.
func (w *Workspace) Undo() {
	label := w.file.doc.UndoLabel()
	undone := w.file.doc.Undo()
	if undone {
		w.Tell("Undid %s", StepName(label))
	}
}

// Redo makes again the step that was last taken back.
func (w *Workspace) Redo() {
	label := w.file.doc.RedoLabel()
	redone := w.file.doc.Redo()
	if redone {
		w.Tell("Redid %s", StepName(label))
	}
}

// Seconds that a message stays in the status line.
const newsTime, failureTime = 4.0, 10.0

// Tell reports what has just happened.
func (w *Workspace) Tell(format string, args ...any) {
	w.message = Message{Text: fmt.Sprintf(format, args...), until: w.now + newsTime}
}

// Fail reports what could not be done.
func (w *Workspace) Fail(err error) {
	w.message = Message{Text: err.Error(), Failure: true, until: w.now + failureTime}
}

// Message returns what Tell or Fail last reported, and whether that is still recent.
func (w *Workspace) Message() (Message, bool) { return w.message, w.now < w.message.until }

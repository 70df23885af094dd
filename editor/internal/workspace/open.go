package workspace

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/internal/tools/importer"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// Start opens the file or folder that the command line names, or a preset if path is empty, and offers back any work
// that an earlier run lost.
func (w *Workspace) Start(path string) error {
	w.showPreset(presets.Default)
	w.folder.list(w.host)
	if recent := host.Recent(w.host); path == "" && w.host.Transfer() != nil && len(recent) > 0 {
		_ = w.load(recent[0]) // a reloaded page goes on where it was, or else with the preset
	}
	if path != "" {
		if err := w.startOn(path); err != nil {
			return err
		}
	}
	abandoned := w.host.Abandoned()
	resumed := w.recovery.resume(abandoned)
	w.BeginFrame(0) // a link that the page was opened on comes before old work
	if !resumed {
		w.recovery.offer(abandoned)
	}
	return nil
}

func (w *Workspace) startOn(path string) error {
	if _, err := w.host.ReadDir(path); err == nil {
		w.showFolder(path)
		w.showPreset(presets.Default)
		if len(w.folder.effects) > 0 {
			w.Open(w.folder.effects[0])
		}
		return nil
	}
	if HasType(path, EffectTypes) && !w.host.Exists(path) && w.host.Exists(filepath.Dir(path)) {
		w.show(newFile(w.host, path, starter.Effect(starter.Stream)))
		w.Tell("%s is a new file; saving makes it", filepath.Base(path))
		return nil
	}
	return w.load(path)
}

// show makes f the open file.
func (w *Workspace) show(f *file) {
	w.recovery.forget()
	w.file, w.message = f, Message{}
	w.Layers.reset()
	w.window.Notify(Opened)
	w.compile()
}

// Origin returns the open file's path, or the name of the preset that it is an unsaved copy of, or "".
func (w *Workspace) Origin() string {
	if w.file.onDisk {
		return w.file.path
	}
	return w.file.preset
}

// OpenPreset replaces the open file with a copy of a preset, asking first about unsaved work.
func (w *Workspace) OpenPreset(name string) { w.leaveFile(func() { w.showPreset(name) }) }

func (w *Workspace) showPreset(name string) {
	text, _ := readPreset(name + ".yaml") // the name is from presets.Names
	f := newFile(w.host, unusedPath(w.host, w.folder.path, name, ".yaml"), text)
	f.preset = name
	f.carryPresetFiles(nil)
	w.show(f)
}

// NewEffect asks what a new effect should start with.
func (w *Workspace) NewEffect() {
	q := Question{Title: "New effect", Text: "Choose its first layer. A stream flows steadily, like fire or rain. " +
		"A burst throws many particles at once, like a hit. A flash is one sprite that swells and fades."}
	for _, layer := range starter.Layers {
		q.Answers = append(q.Answers, Answer{layer.Label, func() {
			w.show(newFile(w.host, unusedPath(w.host, w.folder.path, "untitled", ".yaml"), starter.Effect(layer.Text)))
		}})
	}
	w.leaveFile(func() { w.window.Ask(q) })
}

// ChooseEffect asks for a file to open or import.
func (w *Workspace) ChooseEffect() {
	types := slices.Concat(EffectTypes, importTypes)
	w.window.Browse(FileRequest{Title: "Open an effect", Verb: "Open", Dir: w.folder.path, Types: types, Use: w.Open})
}

// Open replaces the open file with the one at path, asking first about unsaved work.
func (w *Workspace) Open(path string) {
	w.leaveFile(func() {
		if err := w.load(path); err != nil {
			w.window.Ask(Info("Could not open "+filepath.Base(path), err.Error()))
		}
	})
}

func (w *Workspace) load(path string) error {
	if importer.Handles(path) {
		return w.Inbox.importFile(path)
	}
	text, err := readEffect(w.host, path)
	if err != nil {
		return err
	}
	f := newFile(w.host, path, text)
	f.markSaved()
	w.show(f)
	w.noteLocation()
	return nil
}

func readEffect(h host.Host, path string) ([]byte, error) {
	text, err := h.ReadFile(path)
	if len(text) > particle.MaxFileSize {
		return nil, fmt.Errorf("%s is larger than an effect file may be (1 MiB)", path)
	}
	return text, err
}

// noteLocation turns the library and the recent files to the open file.
func (w *Workspace) noteLocation() {
	_ = host.AddRecent(w.host, w.file.path) // the list is only a convenience
	w.setFolder(filepath.Dir(w.file.path))
}

// leaveFile does something that would lose unsaved work, after asking about that work.
func (w *Workspace) leaveFile(proceed func()) {
	if !w.Dirty() {
		proceed()
		return
	}
	w.window.Ask(Question{"Save the changes to " + filepath.Base(w.file.path) + "?", "They will be lost otherwise.",
		[]Answer{{"Save", func() { w.Save(proceed) }}, {Label: "Cancel"}, {"Don't save", proceed}}})
}

// Quit makes Quitting true, asking first about unsaved work.
func (w *Workspace) Quit() {
	w.leaveFile(func() {
		w.recovery.forget()
		w.quitting = true
	})
}

// Quitting reports whether the editor should end.
func (w *Workspace) Quitting() bool { return w.quitting }

package editor

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/internal/tools/importer"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// start opens what the command line names, and offers back any work that an earlier run lost.
func (a *app) start(path string) error {
	a.openPreset(presets.Default)
	a.listFolder()
	if recent := host.Recent(a.host); path == "" && a.host.Transfer() != nil && len(recent) > 0 {
		_ = a.load(recent[0]) // a reloaded page goes on where it was, or else with the preset
	}
	if path != "" {
		if err := a.startOn(path); err != nil {
			return err
		}
	}
	a.offerRecovery()
	return nil
}

func (a *app) startOn(path string) error {
	if _, err := a.host.ReadDir(path); err == nil {
		a.showFolder(path)
		a.openPreset(presets.Default)
		if files := a.library.files; len(files) > 0 {
			a.open(files[0].path)
		}
		return nil
	}
	if hasType(path, effectTypes) && !a.host.Exists(path) && a.host.Exists(filepath.Dir(path)) {
		a.show(newFile(a.host, path, newEffectText(streamLayer)))
		a.tell("%s is a new file; saving makes it", filepath.Base(path))
		return nil
	}
	return a.load(path)
}

// show makes f the open file.
func (a *app) show(f *file) {
	if a.file != nil {
		a.host.Forget()
	}
	a.file, a.layers, a.status = f, layerList{hidden: map[string]bool{}}, status{}
	a.closeEffectDialogs()
	a.inspector.Forget()
	a.inspector.ShowLayer()
	a.player.Open(nil)
	a.player.Playing = true
	a.compile()
}

// unusedPath returns a path in the library's folder that no file has.
func (a *app) unusedPath(name, extension string) string {
	path := filepath.Join(a.library.folder, name+extension)
	for n := 2; a.host.Exists(path); n++ {
		path = filepath.Join(a.library.folder, name+"_"+strconv.Itoa(n)+extension)
	}
	return path
}

func (a *app) openPreset(name string) {
	text, _ := fs.ReadFile(presets.FS, name+".yaml") // the name is from presets.Names
	f := newFile(a.host, a.unusedPath(name, ".yaml"), text)
	f.preset = name
	a.show(f)
}

func newEffectText(layer string) []byte {
	return []byte("layers:\n  " + strings.ReplaceAll(strings.TrimSpace(layer), "\n", "\n  ") + "\n")
}

func (a *app) newEffect() {
	a.guard(func() {
		var answers []answer
		for _, t := range layerTemplates {
			answers = append(answers, answer{t.label, func() {
				a.show(newFile(a.host, a.unusedPath("untitled", ".yaml"), newEffectText(t.text)))
			}})
		}
		a.ask("New effect", "Choose its first layer. A stream flows steadily, like fire or rain. A burst throws many particles "+
			"at once, like a hit. A flash is one sprite that swells and fades.", answers...)
	})
}

func (a *app) chooseEffect() {
	types := append(effectTypes[:len(effectTypes):len(effectTypes)], importTypes...)
	a.browse(&fileDialog{heading: "Open an effect", verb: "Open", types: types, use: a.open}, a.library.folder)
}

func (a *app) chooseFolder() {
	a.browse(&fileDialog{heading: "Open a folder", verb: "Open", use: a.showFolder}, a.library.folder)
}

func (a *app) showFolder(dir string) {
	a.library.folder, a.library.onFolder = dir, true
	a.listFolder()
	a.watch()
}

// open replaces the open file with the one at path, asking first about unsaved work.
func (a *app) open(path string) {
	a.guard(func() {
		if err := a.load(path); err != nil {
			a.inform("Could not open "+filepath.Base(path), err.Error())
		}
	})
}

func (a *app) load(path string) error {
	if importer.Handles(path) {
		return a.importFile(path)
	}
	text, err := a.readEffect(path)
	if err != nil {
		return err
	}
	f := newFile(a.host, path, text)
	f.onDisk = true
	a.show(f)
	a.noteLocation()
	return nil
}

func (a *app) readEffect(path string) ([]byte, error) {
	text, err := a.host.ReadFile(path)
	if len(text) > particle.MaxFileSize {
		return nil, fmt.Errorf("%s is larger than an effect file may be (1 MiB)", path)
	}
	return text, err
}

// noteLocation turns the library and the recent files to the open file.
func (a *app) noteLocation() {
	_ = host.AddRecent(a.host, a.file.path) // the list is only a convenience
	a.library.folder = filepath.Dir(a.file.path)
	a.listFolder()
	a.watch()
}

// guard does something that would lose unsaved work, after asking about that work.
func (a *app) guard(proceed func()) {
	if !a.file.doc.Dirty() {
		proceed()
		return
	}
	a.ask("Save the changes to "+filepath.Base(a.file.path)+"?", "They will be lost otherwise.",
		answer{"Save", func() { a.save(proceed) }}, answer{label: "Cancel"}, answer{"Don't save", proceed})
}

func (a *app) askToQuit() {
	a.guard(func() {
		a.host.Forget()
		a.quit = true
	})
}

package workspace

import (
	"bytes"
	"maps"
	"path"
	"path/filepath"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Used reaches the effects that layers play with `use`: it reads them, opens them, and knows the way back.
type Used struct {
	w     *Workspace
	trail []visit

	known map[string]*usedFile // by the name in the file
}

// usedFile is what has been read of a used effect.
type usedFile struct {
	text    []byte
	checked *runtime.Effect // the version of the outer effect for which text was last compared with the file
	effect  *particle.Effect
	seconds float64
	loops   bool
}

// visit is a step from an effect into one that it uses.
type visit struct {
	path, preset string // of the outer effect; the path is "" unless it is on disk
	layer        int
	inner        string // the path that the step led to
}

// NewUsed returns a Used for whichever file w has open.
func NewUsed(w *Workspace) *Used { return &Used{w: w, known: map[string]*usedFile{}} }

// Describe returns the effect that a layer uses, or nil if there is none that loads.
func (u *Used) Describe(layer int) *particle.Effect {
	if layers := u.w.Effect().Layers; layer < len(layers) && layers[layer].Use != "" {
		return u.file(layers[layer].Use).effect
	}
	return nil
}

// Length returns the Duration of a used effect, by its name in the file.
func (u *Used) Length(name string) (seconds float64, loops bool) {
	f := u.file(name)
	return f.seconds, f.loops
}

// file loads a used effect again only when its text has changed, which a drag in the outer one does not do.
func (u *Used) file(name string) *usedFile {
	outer, old := u.w.file, u.known[name]
	if old != nil && old.checked == outer.fx {
		return old
	}
	text, _ := outer.read(name) // the outer effect's own problems say why it cannot be read
	if old != nil && bytes.Equal(old.text, text) {
		old.checked = outer.fx
		return old
	}
	f := &usedFile{text: text, checked: outer.fx}
	f.effect, _ = particle.Parse(name, text, nil)
	if alone, err := outer.parse(starter.Effect(starter.Use(name))); err == nil {
		f.seconds, f.loops = alone.Duration()
	}
	u.known[name] = f
	return f
}

// Add asks for an effect, and adds a layer that plays it.
func (u *Used) Add() {
	u.w.PickFile(particle.AssetEffect, func(name string) { u.w.Layers.Add(starter.Use(name)) })
}

// Enter opens the effect that a layer uses, asking first about unsaved work.
func (u *Used) Enter(layer int) {
	w, name := u.w, u.w.Effect().Layers[layer].Use
	w.leaveFile(func() {
		outer := w.file
		step := visit{preset: outer.preset, layer: layer}
		if outer.onDisk {
			step.path = outer.path
		}
		if u.Outer() == "" {
			u.trail = nil
		}
		if err := u.open(&step, name); err != nil {
			w.window.Ask(Info("Could not open "+filepath.Base(name), err.Error()))
			return
		}
		if step.path != "" || step.preset != "" {
			u.trail = append(u.trail, step)
		}
	})
}

// open shows the used file from the disk or, if it came with a preset or a link, as a new file.
func (u *Used) open(step *visit, name string) error {
	w := u.w
	text, unsaved := w.file.unsaved(name)
	if !unsaved {
		step.inner = w.file.locate(name)
		return w.load(step.inner)
	}
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	step.inner = unusedPath(w.host, w.folder.path, stem, ".yaml")
	f := newFile(w.host, step.inner, text)
	f.carried = maps.Clone(w.file.carried)
	w.show(f)
	w.Tell("This is a copy of %s, which is not on disk. Save the outer effect to edit the one that it uses", name)
	return nil
}

// Outer returns the name of the effect that Back returns to, or "" if the open file was not entered from one.
func (u *Used) Outer() string {
	if len(u.trail) == 0 || u.trail[len(u.trail)-1].inner != u.w.file.path {
		return ""
	}
	step := u.trail[len(u.trail)-1]
	if step.path == "" {
		return step.preset
	}
	return filepath.Base(step.path)
}

// Back returns to the effect that the open one was entered from, asking first about unsaved work.
func (u *Used) Back() {
	w, rest, step := u.w, u.trail[:len(u.trail)-1], u.trail[len(u.trail)-1]
	w.leaveFile(func() {
		if step.path == "" {
			w.showPreset(step.preset)
		} else if err := w.load(step.path); err != nil {
			w.window.Ask(Info("Could not open "+filepath.Base(step.path), err.Error()))
			return
		}
		u.trail = rest
		w.Layers.Select(step.layer)
	})
}

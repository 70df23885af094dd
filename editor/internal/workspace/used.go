package workspace

import (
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

	described   map[string]*particle.Effect // by the name in the file
	describedAt *runtime.Effect             // the version that they were read for
}

// visit is a step from an effect into one that it uses.
type visit struct {
	path, preset string // of the outer effect; the path is "" unless it is on disk
	layer        int
	inner        string // the path that the step led to
}

// NewUsed returns a Used for whichever file w has open.
func NewUsed(w *Workspace) *Used { return &Used{w: w} }

// Describe returns the effect that a layer uses, or nil if there is none that loads.
func (u *Used) Describe(layer int) *particle.Effect {
	f, layers := u.w.file, u.w.Effect().Layers
	if layer >= len(layers) || layers[layer].Use == "" {
		return nil
	}
	if u.described == nil || u.describedAt != f.fx {
		u.described, u.describedAt = map[string]*particle.Effect{}, f.fx
	}
	name := layers[layer].Use
	effect, known := u.described[name]
	if !known {
		text, _ := f.read(name) // the compiler reports a file that cannot be read
		effect, _ = particle.Parse(name, text, nil)
		u.described[name] = effect
	}
	return effect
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

package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// A nest is what the loaders of an effect, and of all that it uses, have in common. Files go by their names in the FS.
type nest struct {
	// open lists the effects that are being loaded, the outermost first.
	open    []string
	folders map[string][]fs.DirEntry
	budget

	effects             map[string]result[*Effect]
	pictures            map[string]result[*texture.Picture]
	masks, tintingMasks map[string]result[*sim.Mask]
	shaders             map[string]result[surface.UserShader]
}

func newNest() *nest {
	return &nest{
		folders: map[string][]fs.DirEntry{}, budget: budget{atlases: map[*texture.Atlas]bool{}},
		effects: map[string]result[*Effect]{}, pictures: map[string]result[*texture.Picture]{},
		masks: map[string]result[*sim.Mask]{}, tintingMasks: map[string]result[*sim.Mask]{},
		shaders: map[string]result[surface.UserShader]{},
	}
}

var errTooDeep = fmt.Errorf("effects nest deeper here than the limit of %d; move the layers of one file into the file that uses it", field.MaxNesting)

// loadEffect compiles the file of a layer's use. A file is compiled once, however many layers play it.
func (l *loader) loadEffect(name string) error {
	full, err := l.locate(name)
	if err != nil {
		return err
	}
	if at := slices.Index(l.nest.open, full); at >= 0 {
		return fmt.Errorf("that makes a ring, in which %s; an effect cannot hold itself, so remove one of these layers", l.chain(slices.Concat(l.nest.open[at:], []string{full})))
	}
	if len(l.nest.open) > field.MaxNesting {
		return errTooDeep
	}
	fx, err := once(l, l.nest.effects, name, l.readEffect)
	if err != nil {
		return err
	}
	// It may have been compiled for a layer that is nearer the top.
	if len(l.nest.open)+fx.levels > field.MaxNesting {
		return errTooDeep
	}
	l.used[name] = fx
	return nil
}

func (l *loader) readEffect(name string) (*Effect, error) {
	source, err := l.read(name, particle.MaxFileSize)
	if err != nil {
		return nil, err
	}
	files := l.files
	files.Name, _ = l.locate(name)
	fx, err := compile(files, source, l.nest)
	problems, explained := errors.AsType[particle.Problems](err)
	if !explained {
		return fx, err
	}
	problems = slices.DeleteFunc(problems, func(p particle.Problem) bool { return p.Severity != particle.SeverityError })
	if len(problems) > 1 {
		return nil, fmt.Errorf("%s (check that file for %d more)", quoted(problems[0], name), len(problems)-1)
	}
	return nil, errors.New(quoted(problems[0], name))
}

// quoted words a problem of a used file for the message of the file that uses it.
func quoted(p particle.Problem, name string) string {
	p.File, p.Severity = name, ""
	return p.String()
}

// chain words files that each use the next, by their paths from the outermost one's folder.
func (l *loader) chain(names []string) string {
	short := make([]string, len(names))
	for i, name := range names {
		short[i] = strings.TrimPrefix(name, path.Dir(l.nest.open[0])+"/")
	}
	return strings.Join(short, " uses ")
}

// linkUses checks what each layer passes to the effect that it plays, and lists those effects.
func (l *loader) linkUses(fx *Effect) {
	d := fx.Description
	for i := range d.Layers {
		layer := &d.Layers[i]
		inner := l.used[layer.Use]
		if inner == nil {
			continue
		}
		l.linkSettings(i, layer, inner.Description)
		l.checkPassedParams(i, d, inner.Description)
		if slices.Contains(fx.Uses, inner) {
			continue
		}
		fx.Uses, fx.levels = append(fx.Uses, inner), max(fx.levels, inner.levels+1)
		if len(inner.Warnings) > 0 {
			l.warnf(layerPath(i, "use"), "%s", quoted(inner.Warnings[0], layer.Use))
		}
	}
}

// linkSettings checks a layer's with, and gives each setting the exact name of its parameter.
func (l *loader) linkSettings(index int, layer *particle.Layer, inner *particle.Effect) {
	for i := range layer.With {
		setting := &layer.With[i]
		at := layerPath(index, "with."+setting.Name)
		found := slices.IndexFunc(inner.Params, func(p particle.Param) bool { return field.Key(p.Name) == field.Key(setting.Name) })
		if found < 0 {
			l.errorf(at, "%s has no parameter named %q; %s", layer.Use, setting.Name, paramAdvice(inner))
			continue
		}
		p := &inner.Params[found]
		setting.Name = p.Name
		switch {
		case p.Color != nil && !setting.IsColor:
			l.errorf(at, `%s is a colour in %s; write one such as "#ff8800"`, p.Name, layer.Use)
		case p.Color == nil && (setting.IsColor || setting.Numbers[0] < p.Min || setting.Numbers[0] > p.Max):
			l.errorf(at, "%s is a number %s in %s; write one of those", p.Name, field.Interval{Min: p.Min, Max: p.Max}, layer.Use)
		}
	}
}

func paramAdvice(inner *particle.Effect) string {
	if len(inner.Params) == 0 {
		return "it has none, so declare one under its params, or change it with drive"
	}
	var names []string
	for _, p := range inner.Params {
		names = append(names, p.Name)
	}
	return "use " + field.Or(names)
}

// checkPassedParams warns of a parameter that has the name of one in the used effect, and cannot pass down to it.
func (l *loader) checkPassedParams(index int, outer, inner *particle.Effect) {
	layer := &outer.Layers[index]
	for _, p := range outer.Params {
		i := inner.Param(p.Name)
		set := slices.ContainsFunc(layer.With, func(s particle.Setting) bool { return s.Name == p.Name })
		if i >= 0 && !set && (p.Color == nil) != (inner.Params[i].Color == nil) {
			l.warnf(layerPath(index, "use"), "the parameter %s does not pass down to %s, since it is a colour in one file and a number in the other; rename one", p.Name, layer.Use)
		}
	}
}

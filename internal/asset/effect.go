// Package asset loads an effect's files, and compiles them for the simulation and for drawing.
package asset

import (
	"fmt"
	"path"

	"github.com/chirashi-fx/chirashi/internal/cost"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// An Effect is a file, compiled, with its pictures and shaders. It never changes, so worlds share it.
type Effect struct {
	// Description is for tools. The simulation and the drawing read only what is compiled from it.
	Description *particle.Effect
	Warnings    particle.Problems

	Sim *sim.Effect
	// Items are what is drawn, from back to front.
	Items  []Item
	Passes Passes
	// Uses lists the effects that its layers play.
	Uses []*Effect
	// Cost is the most that one entity asks for, with all that it uses.
	Cost cost.Cost

	ceiling cost.Cost // under the drives of an effect that uses it
	levels  int       // of files below this one
}

// A Describer is a file system that may have read a text already, as the editor has in each frame of a drag.
type Describer interface {
	// Described returns what source says if it has no problems and names no files, and otherwise nil.
	Described(source []byte) *particle.Effect
}

// Compile reads an effect from its text. Its error is a particle.Problems.
func Compile(files Files, source []byte) (*Effect, error) { return compile(files, source, newNest()) }

func compile(files Files, source []byte, n *nest) (*Effect, error) {
	n.open = append(n.open, path.Clean(files.Name))
	defer func() { n.open = n.open[:len(n.open)-1] }()

	l := newLoader(files, source, n)
	fx := new(Effect)
	if known, ok := files.FS.(Describer); ok {
		fx.Description = known.Described(source)
	}
	if fx.Description == nil {
		fx.Description, l.problems = particle.Parse(files.Name, source, l.load)
	}
	// Each stage relies on what those before it have checked.
	for _, stage := range []func(*Effect){l.linkUses, l.checkCost, l.checkPolylines, l.compileSim, l.compileDrawing, l.handDownPasses} {
		if !l.problems.HasErrors() {
			stage(fx)
		}
	}
	if l.problems.HasErrors() {
		return nil, l.problems
	}
	fx.Warnings = l.problems
	return fx, nil
}

func (l *loader) compileSim(fx *Effect) {
	l.finishMasks(fx.Description)
	used := map[string]*sim.Effect{}
	for name, inner := range l.used {
		used[name] = inner.Sim
	}
	fx.Sim = sim.Compile(fx.Description, l.masks, used)
}

func (l *loader) compileDrawing(fx *Effect) {
	d := fx.Description
	fx.Passes = l.passes(fx)
	for i := range d.Layers {
		layer := &d.Layers[i]
		if layer.Use != "" {
			continue // its copies draw themselves
		}
		l.paints[fx.Sim.Layers[i]] = l.compilePaints(d, i)
		items, err := l.items(i, layer, fx.Sim.Layers[i])
		if err != nil {
			l.errorf(layerPath(i, "image.file"), "%v", err)
		}
		for j := range items {
			items[j].Depth = layer.Depth
		}
		fx.Items = append(fx.Items, items...)
		if err := l.nest.addAtlases(items); err != nil {
			l.errorf(layerPath(i, "image.file"), "%v", err)
			return
		}
	}
}

// LayerName returns a layer's name, or its number where it has none.
func (fx *Effect) LayerName(index int) string {
	if name := fx.Description.Layers[index].Name; name != "" {
		return name
	}
	return fmt.Sprintf("layer %d", index+1)
}

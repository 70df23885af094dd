// Package asset loads an effect's files, and compiles them for the simulation and for drawing.
package asset

import (
	"fmt"

	"github.com/chirashi-fx/chirashi/internal/render/texture"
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
}

// Compile reads an effect from its text. Its error is a particle.Problems.
func Compile(files Files, source []byte) (*Effect, error) {
	loader := newLoader(files)
	d, problems := particle.Parse(files.Name, source, loader.load)
	if d == nil {
		return nil, problems
	}
	fx := &Effect{Description: d, Warnings: problems, Sim: sim.Compile(d, loader.masks), Passes: compilePasses(&d.Render)}
	for i := range d.Layers {
		items, err := loader.items(i, &d.Layers[i], fx.Sim.Layers[i])
		if err != nil {
			problems = append(problems, loader.problem(source, &d.Layers[i], err)...)
		}
		fx.Items = append(fx.Items, items...)
		if fx.atlasBytes() > mostAtlasBytes {
			err := fmt.Errorf("the effect's images take more than the limit of %d MiB as textures; use smaller or fewer", mostAtlasBytes>>20)
			return nil, append(problems, loader.problem(source, &d.Layers[i], err)...)
		}
	}
	if problems.HasErrors() {
		return nil, problems
	}
	return fx, nil
}

const mostAtlasBytes = 256 << 20

func (fx *Effect) atlasBytes() (total int) {
	counted := map[*texture.Atlas]bool{}
	for _, item := range fx.Items {
		if atlas := item.Geometry.Material().Atlas; !counted[atlas] {
			counted[atlas] = true
			total += len(atlas.Pixels.Pix)
		}
	}
	return total
}

// LayerName returns a layer's name, or its number where it has none.
func (fx *Effect) LayerName(index int) string {
	if name := fx.Description.Layers[index].Name; name != "" {
		return name
	}
	return fmt.Sprintf("layer %d", index+1)
}

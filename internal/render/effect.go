// Package render loads effects and draws a world of them on any surface.Surface.
package render

import (
	"fmt"
	"sync/atomic"

	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// An Effect is a file, compiled, with its pictures and shaders.
type Effect struct {
	Sim         *sim.Effect
	Description *particle.Effect
	Warnings    particle.Problems

	layers []layer
	// warm says that the graphics driver has seen the effect's shaders.
	warm atomic.Bool
}

type layer struct {
	// skin has the world's round dot for a layer that names no picture of its own.
	skin   *mesh.Skin
	ribbon *mesh.RibbonSkin
	user   surface.UserShader
	// borrows says that the layer takes its picture from the game, if the game has one for it.
	borrows bool
	// borrowed is the skin for the picture that it was last given. Worlds may share an effect.
	borrowed atomic.Pointer[loan]
}

type loan struct {
	picture *texture.Picture
	skin    *mesh.Skin
}

// defaultDotSide is the size of the round dot that stands in for a picture.
const defaultDotSide = 8

// Compile reads an effect from its text. Its error is a particle.Problems.
func Compile(files Files, source []byte) (*Effect, error) {
	assets := assets{files: files}
	d, problems := particle.Parse(files.Name, source, assets.load)
	if d == nil {
		return nil, problems
	}
	fx := &Effect{Sim: sim.Compile(d, assets.masks), Description: d, Warnings: problems, layers: make([]layer, len(d.Layers))}
	fx.Sim.Owner = fx
	for i := range fx.layers {
		if err := fx.dress(i, &assets); err != nil {
			problems = append(problems, assets.problem(source, &d.Layers[i], err)...)
		}
		if fx.atlasBytes() > mostAtlasBytes {
			err := fmt.Errorf("the effect's images take more than the limit of %d MiB as textures; use smaller or fewer", mostAtlasBytes>>20)
			return nil, append(problems, assets.problem(source, &d.Layers[i], err)...)
		}
	}
	if problems.HasErrors() {
		return nil, problems
	}
	return fx, nil
}

func (fx *Effect) dress(index int, assets *assets) (err error) {
	d, l := &fx.Description.Layers[index], &fx.layers[index]
	l.user = assets.shaders[d.Render.ParticleShader]
	picture := assets.picture(d.Image.Sprite, d.Image.File)
	if l.borrows = picture == nil; l.borrows {
		picture = defaultDot()
	}
	l.skin, err = mesh.NewSkin(d, &fx.Sim.Layers[index].Look, picture, l.user)
	if err == nil && fx.Sim.Layers[index].Trail != nil {
		l.ribbon, err = mesh.NewRibbonSkin(d, assets.picture(d.Trail.Image.Sprite, d.Trail.Image.File))
	}
	return err
}

const mostAtlasBytes = 256 << 20

func (fx *Effect) atlasBytes() (total int) {
	counted := map[*texture.Atlas]bool{}
	for i := range fx.layers {
		if skin := fx.layers[i].skin; skin != nil && !counted[skin.Material().Atlas] {
			counted[skin.Material().Atlas] = true
			total += len(skin.Material().Atlas.Pixels.Pix)
		}
	}
	return total
}

// AfterimageTicks returns the number of ticks in which white fades to nothing; 0 with no afterimage.
func (fx *Effect) AfterimageTicks() (ticks int) {
	a := fx.Description.Render.Afterimage
	if a == nil {
		return 0
	}
	for level := 255; level > 0; ticks++ {
		level = int(float64(level)*a.Decay - fadeLoss + 0.5)
	}
	return ticks
}

// LayerName returns a layer's name, or its number where it has none.
func (fx *Effect) LayerName(index int) string {
	if name := fx.Description.Layers[index].Name; name != "" {
		return name
	}
	return fmt.Sprintf("layer %d", index+1)
}

package asset

import (
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"path"
	"strings"
	"sync"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/palette"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// Files says where an effect and the files that it names are.
type Files struct {
	FS   fs.FS
	Name string
	// CompileShader makes a user's shader from its source.
	CompileShader func(source []byte) (surface.UserShader, error)
}

// A loader holds the files that one effect names, by the paths that it gives.
type loader struct {
	report
	files Files
	nest  *nest

	pictures map[string]*texture.Picture // images, masks and noise
	masks    map[string]*sim.Mask
	shaders  map[string]surface.UserShader
	palettes map[string][]color.RGBA
	used     map[string]*Effect
	paints   map[*sim.Layer]paints
}

func newLoader(files Files, source []byte, n *nest) *loader {
	return &loader{
		report: report{place: sync.OnceValue(func() func(string) particle.Problem { return particle.Locator(files.Name, source) })},
		files:  files, nest: n,
		pictures: map[string]*texture.Picture{}, masks: map[string]*sim.Mask{}, shaders: map[string]surface.UserShader{},
		palettes: map[string][]color.RGBA{}, used: map[string]*Effect{}, paints: map[*sim.Layer]paints{},
	}
}

// load is the particle.AssetCheck that keeps what it has checked.
func (l *loader) load(kind particle.AssetKind, name string) (err error) {
	switch kind {
	case particle.AssetShader:
		l.shaders[name], err = once(l, l.nest.shaders, name, l.readShader)
	case particle.AssetMask:
		l.masks[name], err = once(l, l.nest.masks, name, l.readMask)
	case particle.AssetPalette:
		l.palettes[name], err = l.readPalette(name)
	case particle.AssetEffect:
		err = l.loadEffect(name)
	default:
		_, err = l.loadPicture(name)
	}
	if err != nil {
		return fmt.Errorf("cannot use %q: %w", name, err)
	}
	return nil
}

// A result is what came of reading a file.
type result[T any] struct {
	value T
	err   error
}

// once reads a file unless the nest has done so, under whatever spelling of its path.
func once[T any](l *loader, results map[string]result[T], name string, read func(name string) (T, error)) (value T, err error) {
	full, err := l.locate(name)
	if err != nil {
		return value, err
	}
	r, found := results[full]
	if !found {
		r.value, r.err = read(name)
		results[full] = r
	}
	return r.value, r.err
}

func (l *loader) loadPicture(name string) (picture *texture.Picture, err error) {
	l.pictures[name], err = once(l, l.nest.pictures, name, l.readPicture)
	return l.pictures[name], err
}

func (l *loader) readPicture(name string) (*texture.Picture, error) {
	data, err := l.read(name, field.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	size, err := texture.Measure(data)
	if err != nil {
		return nil, err
	}
	if err := l.nest.addPicture(size); err != nil {
		return nil, err
	}
	return texture.Decode(data)
}

// readMask makes a mask that keeps only a bit for each pixel.
func (l *loader) readMask(name string) (*sim.Mask, error) {
	picture, err := l.loadPicture(name)
	if err != nil {
		return nil, err
	}
	mask := sim.NewMask(picture.Pixels, false)
	if mask.Pixels() == 0 {
		return nil, errors.New("the mask has no opaque pixel for a particle to be born on")
	}
	return mask, nil
}

// finishMasks gives the masks that tint their colours, and warns of a layer that is too small for every pixel.
func (l *loader) finishMasks(d *particle.Effect) {
	for i := range d.Layers {
		layer := &d.Layers[i]
		shape := &layer.Emitter.Shape
		if shape.Type != particle.ShapeMask || l.masks[shape.File] == nil {
			continue
		}
		if shape.Tint {
			l.masks[shape.File], _ = once(l, l.nest.tintingMasks, shape.File, l.readTintingMask)
		}
		if pixels := l.masks[shape.File].Pixels(); shape.EveryPixel && pixels > layer.Spawn.MaxParticles {
			l.warnf(layerPath(i, "emitter.shape.every_pixel"), "the mask has %d opaque pixels, and only %d get a particle; raise spawn.max_particles", pixels, layer.Spawn.MaxParticles)
		}
	}
}

func (l *loader) readTintingMask(name string) (*sim.Mask, error) {
	picture, err := l.loadPicture(name)
	if err != nil {
		return nil, err
	}
	return sim.NewMask(picture.Pixels, true), nil
}

func (l *loader) readShader(name string) (surface.UserShader, error) {
	data, err := l.read(name, particle.MaxFileSize)
	if err != nil {
		return nil, err
	}
	return l.files.CompileShader(data)
}

func (l *loader) readPalette(name string) ([]color.RGBA, error) {
	format := strings.ToLower(path.Ext(name))
	if format == ".png" {
		picture, err := l.loadPicture(name)
		if err != nil {
			return nil, err
		}
		return palette.FromPicture(picture.Pixels)
	}
	data, err := l.read(name, particle.MaxFileSize)
	if err != nil {
		return nil, err
	}
	if format == ".gpl" {
		return palette.FromGPL(data)
	}
	return palette.FromHex(data)
}

// palette returns the opaque colours of a palette, from its list or its file. It is nil for none.
func (l *loader) palette(p *particle.Palette) []color.RGBA {
	if p == nil {
		return nil
	}
	colors := l.palettes[p.File]
	level := func(x float64) uint8 { return uint8(math.Round(x * 255)) }
	for _, c := range p.Colors {
		colors = append(colors, color.RGBA{level(c.R), level(c.G), level(c.B), 255})
	}
	return colors
}

// picture returns nil for an image that is neither a built-in nor a file.
func (l *loader) picture(sprite particle.Sprite, file string) *texture.Picture {
	if sprite != "" {
		return texture.BuiltIn(sprite)
	}
	return l.pictures[file]
}

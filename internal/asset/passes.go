package asset

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// FadeLoss is subtracted from an afterimage's 8-bit levels in each tick. It is just over the half
// that rounding can give back.
const FadeLoss = 0.6

// bloomVariance is what each of a bloom's `passes` adds to the variance of its blur, in pixels squared.
const bloomVariance = 11.4

// Passes are what is done to an effect's picture as a whole, and to each layer's.
type Passes struct {
	Bloom      *Bloom
	Afterimage *Afterimage
	// Glitch is an intensity, and 0 for none.
	Glitch float32
	Pixel  *Pixel
	Layers []LayerPass
}

// A Bloom is a halo around what is brighter than Threshold. Sigma is the standard deviation of its blur.
type Bloom struct {
	Threshold, Intensity, Sigma float32
}

// An Afterimage keeps Decay of the picture from each tick to the next. White is gone after Ticks.
type Afterimage struct {
	Decay float64
	Ticks int
}

// A Pixel turns the picture into cells of a size.
type Pixel struct {
	Size   float64
	Dither float32
	// Colors has the outline's colour, which is clear for none, and then those of the palette.
	Colors      *texture.Atlas
	PaletteSize int
}

// A LayerPass has at most one of its fields set.
type LayerPass struct {
	Merge *Merge
	// Distort is the most that the layer bends the scene, and 0 for a layer that is seen.
	Distort float32
}

// A Merge makes one body of a layer, or of the neighbouring layers that share it.
type Merge struct {
	Threshold, Softness float32
	// These are widths, and 0 for none.
	Outline, Shadow, Shine float32
	// Colors has the ramp, and then the colours of those three.
	Colors *texture.Atlas
}

func (l *loader) passes(fx *Effect) Passes {
	d := &fx.Description.Render
	passes := Passes{Glitch: float32(d.GlitchIntensity), Layers: make([]LayerPass, len(fx.Sim.Layers))}
	if b := d.Bloom; b != nil {
		passes.Bloom = &Bloom{float32(b.Threshold), float32(b.Intensity), geom.Sqrt(bloomVariance * float32(b.Passes))}
	}
	if d.Afterimage != nil {
		passes.Afterimage = compileAfterimage(d.Afterimage.Decay)
	}
	if d.Pixel != nil {
		passes.Pixel = compilePixel(d.Pixel, l.palette(d.Pixel.Palette))
	}
	for i, layer := range fx.Sim.Layers {
		switch merge := fx.Description.Layers[i].Merge; {
		case merge != nil && merge.Join && l.joins(fx.Description, i):
			passes.Layers[i].Merge = passes.Layers[i-1].Merge
		case merge != nil:
			passes.Layers[i].Merge = compileMerge(merge)
		case layer.Look.Distort != nil:
			passes.Layers[i].Distort = layer.Look.Distort.Most
		}
	}
	return passes
}

// joins reports whether a layer can join the body of the one before it, and warns if it cannot.
func (l *loader) joins(d *particle.Effect, index int) bool {
	layer, before := &d.Layers[index], &d.Layers[max(index-1, 0)]
	if index > 0 && before.Merge != nil && before.Depth == layer.Depth && before.Blend == layer.Blend {
		return true
	}
	l.warnf(layerPath(index, "merge.join"), "there is no body to join; put this layer right after one with merge and the same blend and depth")
	return false
}

func compileAfterimage(decay float64) *Afterimage {
	a := &Afterimage{Decay: decay}
	for level := 255; level > 0; a.Ticks++ {
		level = int(float64(level)*decay - FadeLoss + 0.5)
	}
	return a
}

// AfterimageTicks returns the number of ticks in which white fades to nothing; 0 with no afterimage.
func (p *Passes) AfterimageTicks() int {
	if p.Afterimage == nil {
		return 0
	}
	return p.Afterimage.Ticks
}

func compilePixel(d *particle.Pixel, palette []color.RGBA) *Pixel {
	var outline color.RGBA
	if d.Outline != nil {
		outline = nearest(solid(sim.RGBOf(*d.Outline)), palette)
	}
	return &Pixel{d.Size, float32(d.Dither), table(append([]color.RGBA{outline}, palette...)), len(palette)}
}

// nearest keeps a colour within a palette, if there is one.
func nearest(c color.RGBA, palette []color.RGBA) color.RGBA {
	if len(palette) == 0 {
		return c
	}
	gap := func(d color.RGBA) float64 {
		return math.Hypot(math.Hypot(float64(c.R)-float64(d.R), float64(c.G)-float64(d.G)), float64(c.B)-float64(d.B))
	}
	return slices.MinFunc(palette, func(a, b color.RGBA) int { return cmp.Compare(gap(a), gap(b)) })
}

func compileMerge(d *particle.Merge) *Merge {
	// A sum stops at 1, and is never below 0, so a threshold at either end would leave no edge.
	m := &Merge{Threshold: geom.Clamp(float32(d.Threshold), 0.01, 0.98), Softness: float32(d.Softness)}
	colors := make([]color.RGBA, surface.RampSize+3)
	for i, c := range sim.Ramp(d.Ramp, surface.RampSize) {
		colors[i] = solid(c)
	}
	widths := []*float32{&m.Outline, &m.Shadow, &m.Shine}
	for i, line := range []*particle.Outline{d.Outline, d.Shadow, d.Shine} {
		if line != nil {
			*widths[i], colors[surface.RampSize+i] = float32(line.Width), solid(sim.RGBOf(line.Color))
		}
	}
	m.Colors = table(colors)
	return m
}

func solid(c sim.RGB) color.RGBA {
	level := func(x float32) uint8 { return uint8(geom.Clamp(x, 0, 1)*255 + 0.5) }
	return color.RGBA{level(c[0]), level(c[1]), level(c[2]), 255}
}

// table puts colours in a row, for a pass to look up.
func table(colors []color.RGBA) *texture.Atlas {
	row := image.NewRGBA(image.Rect(0, 0, len(colors), 1))
	for i, c := range colors {
		row.SetRGBA(i, 0, c)
	}
	return &texture.Atlas{Pixels: row}
}

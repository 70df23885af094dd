package raster

import (
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A material is the twin of shaders/material.kage, which explains its inputs.
type material struct {
	*surface.Shading
	atlas *texture.Atlas

	// customs gives Vertex.Custom over the triangle, in place of the colour. custom is that of the
	// pixel at hand, and customStep the way to the next.
	customs            plane
	custom, customStep rgba
	// These map a step in the image, or in the noise, to the steps to the next pixel right and down.
	imageSteps, noiseSteps geom.Mat
	// thresholdStep is the change of erosion to the next pixels, along a ribbon.
	thresholdStep geom.Vec
	// perRepeat is how far one repeat of the noise reaches in the image.
	perRepeat geom.Vec
	// frame is where the triangle's frame is in the atlas.
	frame image.Rectangle
}

// begin starts on a triangle, whose other values p gives.
func (m *material) begin(p *plane, a, b, c *surface.Vertex) {
	corners := [3]surface.Vertex{*a, *b, *c}
	for i := range corners {
		v := &corners[i]
		v.Color = [4]float32{v.Custom[0] + v.U*m.NoiseScale.X, v.Custom[1] + v.V*m.NoiseScale.Y, v.Custom[2], v.Custom[3]}
	}
	m.customs.through(&corners[0], &corners[1], &corners[2])
	m.customStep = m.customs.perPixel().color
	m.imageSteps, m.noiseSteps, m.thresholdStep = p.steps(0), m.customs.steps(2), m.customs.steps(4).X
	ratio := func(image, noise geom.Vec) float32 {
		return (geom.Abs(image.X) + geom.Abs(image.Y)) / max(geom.Abs(noise.X)+geom.Abs(noise.Y), 1e-6)
	}
	m.perRepeat = geom.Vec{X: ratio(m.imageSteps.X, m.noiseSteps.X), Y: ratio(m.imageSteps.Y, m.noiseSteps.Y)}
	frame, level := int(a.Custom[3])/32, &m.atlas.Levels[min(int(a.Custom[3])%32, len(m.atlas.Levels)-1)]
	corner := level.Origin.Add(image.Pt(frame%m.Columns*level.Stride.X, frame/m.Columns*level.Stride.Y))
	m.frame = image.Rectangle{Min: corner, Max: corner.Add(level.Size)}
}

// steps returns how the values i and i+1 change from pixel to pixel.
func (p *plane) steps(i int) geom.Mat {
	return geom.Mat{X: geom.Vec{X: float32(p.right[i]), Y: float32(p.down[i])}, Y: geom.Vec{X: float32(p.right[i+1]), Y: float32(p.down[i+1])}}
}

// shaded is the program. It must be called for each pixel of a span in turn.
func (f *fragment) shaded(u, v float64, color rgba) rgba {
	m := &f.material
	custom, place := m.custom, geom.Vec{X: float32(u), Y: float32(v)}
	m.custom = m.custom.plus(m.customStep)
	grain, grainStep := float32(1), geom.Vec{}
	if m.Parts.Noisy {
		grain, grainStep, place = m.throughNoise(place, custom)
	}
	texel, alphaStep := rgba{1, 1, 1, 1}, geom.Vec{}
	if m.Parts.Pictured {
		texel, alphaStep = m.picture(place)
	}
	e := erosion{threshold: custom.b, above: texel.a*grain - custom.b, blur: grainStep.Times(texel.a).Add(alphaStep.Times(grain)).Sub(m.thresholdStep).Len()}
	opacity := m.opacity(&e, texel.a, alphaStep)
	if opacity == 0 {
		return rgba{}
	}
	return m.paint(&e, texel, color).scaled(255 * opacity)
}

// An erosion has one pixel's threshold, how far its value is above that, and the change to the next pixel.
type erosion struct {
	threshold, above, blur float32
}

// opening lets the soft fringe and the rim grow in, so that an image is whole until it starts to erode.
func (e *erosion) opening() float32 { return geom.Clamp(8*e.threshold, 0, 1) }

// throughNoise returns what the noise leaves of the alpha, its change to the next pixels, and the warped place.
func (m *material) throughNoise(place geom.Vec, custom rgba) (grain float32, step, warped geom.Vec) {
	at, size := geom.Vec{X: custom.r, Y: custom.g}, m.Noise.Pixels.Rect.Max
	if m.Parts.Blocky {
		toCentre := func(x float32, side int) float32 { return (floor(x*float32(side)+nudge)+0.5)/float32(side) - x }
		at = at.Add(geom.Vec{X: toCentre(place.X, m.frame.Dx()) * m.NoiseScale.X, Y: toCentre(place.Y, m.frame.Dy()) * m.NoiseScale.Y})
	}
	t := around(m.Noise.Pixels, m.Noise.Pixels.Rect, scaledTo(at, size).Sub(geom.Vec{X: 0.5, Y: 0.5}), surface.BeyondRepeat, surface.BeyondRepeat)
	values := t.blend().plus(rgba{0.5, 0.5, 0.5, 0}).scaled(1.0 / 256)
	if !m.Parts.Blocky {
		step = m.noiseSteps.Apply(scaledTo(t.slope(t.a.r, t.b.r, t.c.r, t.d.r), size)).Times(m.Strength)
	}
	if m.Parts.Warps {
		far := m.Warp * (custom.a - floor(custom.a) - 0.5) / surface.WarpRange
		place = place.Add(geom.Vec{X: (2*values.g - 1) * m.perRepeat.X, Y: (2*values.b - 1) * m.perRepeat.Y * float32(size.X) / float32(size.Y)}.Times(far))
	}
	return 1 + (values.r-1)*m.Strength, step, place
}

// nudge moves samples off the edges and centres of texels, where renderers round differently.
const nudge = 1.0 / 128

// picture returns the colour at a place, from 0 to 1, and the change of its alpha to the next pixels.
func (m *material) picture(place geom.Vec) (rgba, geom.Vec) {
	at := scaledTo(place, m.frame.Size()).Add(geom.Vec{X: nudge, Y: nudge})
	if m.Parts.Nearest {
		return around(m.atlas.Pixels, m.frame, at, m.Parts.BeyondX, m.Parts.BeyondY).a.scaled(1.0 / 255), geom.Vec{}
	}
	t := around(m.atlas.Pixels, m.frame, at.Sub(geom.Vec{X: 0.5, Y: 0.5}), m.Parts.BeyondX, m.Parts.BeyondY)
	return t.blend().scaled(1.0 / 255), m.imageSteps.Apply(scaledTo(t.slope(t.a.a, t.b.a, t.c.a, t.d.a), m.frame.Size()))
}

func (m *material) opacity(e *erosion, alpha float32, alphaStep geom.Vec) float32 {
	if !m.Parts.Erodes {
		return alpha
	}
	lead, softness := max(0, min(e.blur/2, e.threshold, 1-e.threshold)), m.Softness*e.opening()
	if m.Parts.Opaque {
		alpha, softness = geom.Clamp((alpha-0.02)/max(alphaStep.Len(), 0.004), 0, 1), m.Softness
	}
	return alpha * geom.Clamp((e.above+lead-1e-6)/(2*lead+softness+1e-5), 0, 1)
}

// paint returns the pixel's colour as if the image were opaque there.
func (m *material) paint(e *erosion, texel, color rgba) rgba {
	turn := geom.Vec{X: floor((color.r + 0.5) / 2), Y: floor((color.g + 0.5) / 2)}
	paint := texel.scaled(1 / max(texel.a, 1e-4)).times(rgba{color.r - 2*turn.X, color.g - 2*turn.Y, color.b, 0})
	if m.Parts.Ramped {
		left := max(1-e.threshold, 0.001)
		at := geom.Vec{X: geom.Clamp(e.above/left, 0, 1) * (surface.RampSamples - 1.01), Y: 1 + geom.Sqrt(min(e.blur/left, 1))*(surface.RampBlurs-1.01)}
		t := around(m.Table, m.Table.Rect, at, surface.BeyondClamp, surface.BeyondClamp)
		paint = paint.times(recolored(t.blend().scaled(1.0/255), turn))
	}
	if m.Parts.Edged {
		width, blur := m.EdgeWidth*e.opening(), max(e.blur, 1e-4)
		rim := geom.Clamp((width-e.above)/blur+0.5, 0, 1) * geom.Clamp(width/blur, 0, 1)
		paint = paint.scaled(1 - rim).plus(recolored(rgba{m.EdgeColor[0], m.EdgeColor[1], m.EdgeColor[2], 0}, turn).scaled(color.a * rim))
	}
	paint.a = color.a
	return paint
}

// recolored turns a colour's hue by X degrees, and takes Y hundredths from its saturation.
func recolored(c rgba, by geom.Vec) rgba {
	if by == (geom.Vec{}) {
		return c
	}
	drive := sim.Drive{Hue: by.X / 360, Saturation: 1 - by.Y/100}
	turned := drive.Recolor(sim.RGB{c.r, c.g, c.b})
	return rgba{turned[0], turned[1], turned[2], c.a}
}

// texels are the four around a point: upper left and right, then lower left and right.
type texels struct {
	a, b, c, d rgba
	share      geom.Vec
}

// around reads a part of an image, at a place counted from the centre of the part's first texel.
func around(img *image.RGBA, part image.Rectangle, at geom.Vec, beyondX, beyondY surface.Beyond) texels {
	x, y := floor(at.X), floor(at.Y)
	left, right := part.Min.X+within(int(x), part.Dx(), beyondX), part.Min.X+within(int(x)+1, part.Dx(), beyondX)
	top, bottom := part.Min.Y+within(int(y), part.Dy(), beyondY), part.Min.Y+within(int(y)+1, part.Dy(), beyondY)
	read := func(x, y int) rgba {
		p := img.Pix[y*img.Stride+4*x:][:4]
		return rgba{float32(p[0]), float32(p[1]), float32(p[2]), float32(p[3])}
	}
	return texels{read(left, top), read(right, top), read(left, bottom), read(right, bottom), geom.Vec{X: at.X - x, Y: at.Y - y}}
}

func within(texel, side int, beyond surface.Beyond) int {
	switch {
	case uint(texel) < uint(side):
		return texel
	case beyond == surface.BeyondRepeat:
		return (texel%side + side) % side
	case beyond == surface.BeyondClamp:
		return max(0, min(texel, side-1))
	}
	return max(-1, min(texel, side))
}

func (t *texels) blend() rgba {
	upper := t.a.scaled(1 - t.share.X).plus(t.b.scaled(t.share.X))
	lower := t.c.scaled(1 - t.share.X).plus(t.d.scaled(t.share.X))
	return upper.scaled(1 - t.share.Y).plus(lower.scaled(t.share.Y))
}

// slope is that of blend, for one channel of the four, from 0 to 1 for each texel.
func (t *texels) slope(a, b, c, d float32) geom.Vec {
	return geom.Vec{X: (b-a)*(1-t.share.Y) + (d-c)*t.share.Y, Y: (c-a)*(1-t.share.X) + (d-b)*t.share.X}.Times(1.0 / 255)
}

func scaledTo(v geom.Vec, size image.Point) geom.Vec {
	return geom.Vec{X: v.X * float32(size.X), Y: v.Y * float32(size.Y)}
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

package mesh

import (
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// A shading is a compiled `material`: what the shader reads, and what it takes to make its vertices.
type shading struct {
	surface.Shading
	curves                    *sim.Material
	tile, scroll, noiseScroll geom.Vec
	// tileLength is 0 where tile.X counts the repeats.
	tileLength float32
	// noiseRepeat is the size of one repeat of the noise, and width that of the sprite or the strip
	// across, in the effect's pixels.
	noiseRepeat geom.Vec
	width       float32
}

func vecOf(p particle.Point) geom.Vec { return geom.Vec{X: float32(p.X), Y: float32(p.Y)} }

// newShading compiles a material for shapes of a size, in the effect's pixels. The caller adds the
// atlas with setAtlas.
func newShading(paint *Paint, size geom.Vec) *shading {
	d := paint.Material
	size = geom.Vec{X: max(size.X, 1), Y: max(size.Y, 1)}
	s := &shading{curves: sim.CompileMaterial(d), tile: vecOf(d.Tile), scroll: vecOf(d.Scroll), width: size.Y}
	if d.TileLength != nil {
		s.tileLength = float32(*d.TileLength)
	}
	s.setNoise(paint, max(size.X, size.Y))
	s.Softness, s.Warp = float32(d.Softness), s.curves.Warp.Largest/s.noiseRepeat.X
	parts := &s.Parts
	parts.Warps, parts.Ramped = s.Warp > 0 && parts.Noisy, d.Ramp.Kind != particle.GradientAbsent
	// A drive from an outer effect may erode whatever has the means.
	parts.Erodes = parts.Noisy || parts.Ramped || d.Edge != nil
	parts.Opaque = parts.Ramped && (d.Erode.Kind != particle.CurveAbsent || paint.ErosionDriven)
	if s.tile.X != 1 || s.scroll.X != 0 || s.tileLength != 0 {
		parts.BeyondX = surface.BeyondRepeat
	}
	if s.tile.Y != 1 || s.scroll.Y != 0 {
		parts.BeyondY = surface.BeyondRepeat
	}
	if d.Edge != nil {
		s.setEdge(d.Edge, min(size.X, size.Y))
	}
	s.Table = image.NewRGBA(image.Rect(0, 0, 3*kernel.LevelCount, 1))
	if parts.Ramped {
		s.Table = rampTable(d.Ramp)
	}
	return s
}

func (s *shading) setNoise(paint *Paint, repeat float32) {
	s.Noise, s.Parts.Noisy, s.Strength = paint.Noise, paint.Noise != nil, 1
	if d := paint.Material.Noise; d != nil {
		s.Strength, s.noiseScroll = float32(d.Strength), vecOf(d.Scroll)
		if d.Size != nil {
			repeat = float32(*d.Size)
		}
	}
	s.noiseRepeat = geom.Vec{X: repeat, Y: repeat}
	if s.Noise != nil {
		s.noiseRepeat.Y *= float32(s.Noise.Pixels.Rect.Dy()) / float32(s.Noise.Pixels.Rect.Dx())
	}
}

// setEdge turns the rim's width into units of erosion, by how steep the value is on average: as the
// noise is, or as an image that fades from its middle to its side.
func (s *shading) setEdge(d *particle.Edge, side float32) {
	slope := 2 / side
	if s.Noise != nil {
		slope = max(slope, s.Strength*s.Noise.Slope/s.noiseRepeat.X)
	}
	s.Parts.Edged, s.EdgeWidth = true, float32(d.Width)*slope
	s.EdgeColor = [3]float32{float32(d.Color.R), float32(d.Color.G), float32(d.Color.B)}
}

// setAtlas finishes the shading, and has a material draw with it.
func (s *shading) setAtlas(m *surface.Material, pictured, sheet bool) {
	s.Parts.Pictured, s.Parts.Sheet, s.Parts.Nearest, s.Columns = pictured, sheet, m.Nearest, m.Atlas.Columns
	writeLevels(s.Table.Pix, m.Atlas)
	m.Program, m.Shading = surface.ProgramMaterial, &s.Shading
}

// rampTable blurs a gradient by several amounts, so that the shader can smooth its steps over one pixel.
func rampTable(d particle.Gradient) *image.RGBA {
	const last = surface.RampSamples - 1
	// sums[i] adds up the first i samples.
	var sums [surface.RampSamples + 1]sim.RGB
	for i, color := range sim.Ramp(d, surface.RampSamples) {
		for channel, value := range color {
			sums[i+1][channel] = sums[i][channel] + geom.Clamp(value, 0, 1)
		}
	}
	table := image.NewRGBA(image.Rect(0, 0, surface.RampSamples, 1+surface.RampBlurs))
	for row := range surface.RampBlurs {
		reach := row * row * last / (2 * (surface.RampBlurs - 1) * (surface.RampBlurs - 1))
		for i := range surface.RampSamples {
			from, to, pixel := max(i-reach, 0), min(i+reach, last)+1, table.Pix[table.PixOffset(i, 1+row):]
			for channel := range 3 {
				pixel[channel] = uint8((sums[to][channel]-sums[from][channel])/float32(to-from)*255 + 0.5)
			}
			pixel[3] = 255
		}
	}
	return table
}

// fraction keeps what a repeating pattern needs of a large number, before it becomes a float32.
func fraction(x float64) float32 { return float32(x - math.Floor(x)) }

// noiseStart returns the part of the noise that a particle or a ribbon reads at an age.
func (s *shading) noiseStart(seed uint32, age float64) geom.Vec {
	return geom.Vec{
		X: fraction(float64(sim.Noise(seed, 0)) - age*float64(s.noiseScroll.X)),
		Y: fraction(float64(sim.Noise(seed, 1)) - age*float64(s.noiseScroll.Y)),
	}
}

// code returns the last of a vertex's custom values.
func (s *shading) code(cell int, level int32, warp float32) float32 {
	code := float32(cell*kernel.LevelCount) + float32(level) + 0.5
	if s.Parts.Warps {
		code += surface.WarpRange * geom.Clamp(warp/s.curves.Warp.Largest, -1, 1)
	}
	return code
}

// recoloring returns what to add to red and green, so that a drive turns the ramp and the edge too.
func (s *shading) recoloring(drive *sim.Drive) (red, green float32) {
	if !s.Parts.Ramped && !s.Parts.Edged {
		return 0, 0
	}
	degrees, loss := fraction(float64(drive.Hue))*360, geom.Clamp(100*(1-drive.Saturation), -400, 100)
	return 2 * float32(math.Round(float64(degrees))), 2 * float32(math.Round(float64(loss)))
}

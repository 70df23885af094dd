package mesh

import (
	"encoding/binary"
	"image"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// The layout of the table that shaders/curves.kage reads, and describes.
const (
	tableWidth, planeRows = 1024, 8
	tableSamples          = tableWidth * planeRows
)

const (
	planePose = iota
	planeColor
	planeVariation
	planeHeight
)

// bake makes the table and the uniforms of the shader.
func (c *Curves) bake(s *Skin, look *sim.Look) (*image.RGBA, map[string][]float32) {
	colors, variation, _ := look.Color.Shared()
	planes := planeColor + 1
	if c.height != c.width {
		planes = planeHeight + 1
	} else if variation != nil {
		planes = planeVariation + 1
	}
	table := image.NewRGBA(image.Rect(0, 0, tableWidth, 1+planes*planeRows))
	plane := func(i int) []byte { return table.Pix[(1+i*planeRows)*table.Stride:] }
	low, span := make([]float32, 4), make([]float32, 4)
	writeLevels(table.Pix, s.material.Atlas)
	low[0], span[0] = writeCurve(plane(planePose), 2, c.width)
	low[2], span[2] = writeCurve(plane(planePose)[2:], 2, c.turns)
	low[3], span[3] = writeCurve(plane(planeColor)[3:], 1, look.Alpha.Shape(1))
	writeColors(plane(planeColor), colors)
	if variation != nil {
		writeColors(plane(planeVariation), variation)
	}
	if c.height != c.width {
		low[1], span[1] = writeCurve(plane(planeHeight), 2, c.height)
	}
	return table, map[string][]float32{
		"Low": low, "Span": span, "Pivot": {0.5 - s.centre.X, 0.5 - s.centre.Y},
		"Frames": {float32(s.material.Atlas.Columns), float32(look.Sheet.OverLife()), float32(s.firstCell)},
	}
}

func sampleOf(curve *kernel.Table, i int) float32 { return curve.At((float32(i) + 0.5) / tableSamples) }

// writeCurve puts a curve into one or two bytes of each pixel of a plane, as fractions of its span.
func writeCurve(plane []byte, bytes int, curve *kernel.Table) (low, span float32) {
	low, high := curve.Extremes()
	span = max(high-low, 1e-6)
	for i := range tableSamples {
		if share := geom.Clamp((sampleOf(curve, i)-low)/span, 0, 1); bytes == 2 {
			binary.BigEndian.PutUint16(plane[4*i:], uint16(share*0xffff+0.5))
		} else {
			plane[4*i] = uint8(share*0xff + 0.5)
		}
	}
	return low, span
}

func writeColors(plane []byte, colors *sim.ColorTable) {
	if colors == nil {
		white := kernel.Level(1)
		colors = &sim.ColorTable{white, white, white}
	}
	for channel, curve := range colors {
		for i := range tableSamples {
			plane[4*i+channel] = uint8(geom.Clamp(sampleOf(curve, i), 0, 1)*0xff + 0.5)
		}
	}
}

// writeLevels describes the atlas in the table, since Ebitengine converts uniforms at every call.
func writeLevels(row []byte, atlas *texture.Atlas) {
	for i := range int32(kernel.LevelCount) {
		l := levelAt(atlas, i)
		for k, value := range []int{l.Origin.X, l.Origin.Y, l.Size.X, l.Size.Y, l.Stride.X, l.Stride.Y} {
			binary.BigEndian.PutUint16(row[12*int(i)+2*k:], uint16(value))
		}
	}
}

package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// taperPieces is the number of pieces in which a long strip follows its taper.
const taperPieces = 32

// Bands is the geometry of a layer that draws each particle as an arc or a beam.
type Bands struct {
	*stripSkin
	shape bandShape
	cells cells
}

// A bandShape is an arc or a beam.
type bandShape interface {
	// size is the length that `image.stretch` adds to.
	size() float32
	// extent is Geometry.Extent, for strips that a warp widens by a factor.
	extent(v *sim.View, widening float32) geom.Box
	// trace makes the strips of the particle b.band, and finishes each.
	trace(b *Builder)
}

// A band is one particle of such a layer.
type band struct {
	owner
	view      *sim.View
	toSurface geom.Affine
	at        geom.Vec
	// axes is its turn and scale in the layer's space. zoom is the part that the entity gave it at birth.
	axes geom.Mat
	zoom float32
	// widening is the factor by which drives change its width, and nothing else.
	widening float32
	t        float32
	color    [4]float32
}

// NewBands prepares a layer that has an arc or a beam. With no picture they are solid.
func NewBands(d *particle.Layer, look *sim.Look, paint Paint) (Geometry, error) {
	var shape bandShape
	var curves *sim.Band
	if d.Arc != nil {
		curves = sim.CompileArc(d.Arc)
		shape = &arc{curves, float32(d.Arc.Aspect)}
	} else {
		curves = sim.CompileBeam(d.Beam)
		shape = newBeam(d.Beam, curves)
	}
	spec, cells := sheetOf(d, look, paint.Picture)
	return withPlain(paint, func(paint Paint) (Geometry, error) {
		skin, err := newStripSkin(&paint, d.Blend, spec, curves.Width.Largest)
		return &Bands{skin, shape, cells}, err
	})
}

func (g *Bands) Choose(Target) Choice {
	return Choice{g, PathVertex, "its particles are arcs or beams"}
}

func (g *Bands) Extent(v *sim.View) (geom.Box, geom.Affine) {
	if v.Len() == 0 {
		return geom.EmptyBox, v.ToWorld
	}
	return g.shape.extent(v, g.widening()), v.ToWorld
}

func (g *Bands) Draw(b *Builder, v *sim.View, p *Placing) {
	b.strips.begin(b, g.stripSkin, v, p)
	g.trace(b, v, p)
}

func (g *Bands) Bounds(b *Builder, v *sim.View) geom.Box {
	b.strips.measure(g.stripSkin)
	g.trace(b, v, &Placing{ToSurface: v.ToWorld, Tint: [4]float32{1, 1, 1, 1}})
	return b.strips.box
}

func (g *Bands) trace(b *Builder, v *sim.View, p *Placing) {
	batch, size, one := &b.batch, max(g.shape.size(), 1), &b.band
	one.view, one.toSurface = v, p.ToSurface
	for first := 0; first < v.Len(); first += sim.BatchSize {
		batch.Load(v, first)
		batch.Place()
		batch.Appear()
		undoWidening(batch)
		batch.Orient(geom.Vec{X: size, Y: size})
		poses := batch.Poses()
		for i, age := range batch.Ages() {
			one.color, one.widening = colorOf(batch, i, &p.Tint), batch.Size(i)
			if one.color[3] == 0 || !(one.widening > 0) {
				continue
			}
			one.owner = owner{Life: batch.Life(i), age: age, cell: g.cells.of(batch, i), tileUnit: 1, noiseUnit: 1}
			one.at, one.t, one.zoom = batch.At(i), batch.T[i], 1
			one.axes = batch.AxesAt(i).After(geom.Scaling(1 / size).Linear)
			if poses != nil {
				one.zoom = poses[i].Zoom()
			}
			g.shape.trace(b)
		}
	}
	one.view = nil
}

// undoWidening takes the drives' size out of the scale, since it widens a band and must not reach its axes.
func undoWidening(b *sim.Batch) {
	for i := range b.Len {
		if widening := b.Size(i); widening > 0 {
			b.ScaleX[i], b.ScaleY[i] = b.ScaleX[i]/widening, b.ScaleY[i]/widening
		}
	}
}

func colorOf(b *sim.Batch, i int, tint *[4]float32) [4]float32 {
	return kernel.Premultiplied(b.Color[0][i], b.Color[1][i], b.Color[2][i], b.Alpha[i], tint)
}

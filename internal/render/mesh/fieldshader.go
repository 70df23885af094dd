package mesh

import (
	"bytes"
	"encoding/binary"
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A kageField is a Field on the Kage path.
type kageField struct{ *Field }

func (f kageField) Material() surface.Material {
	m := f.skin.material
	m.Program, m.Field = surface.ProgramField, &f.shaded
	return m
}

func (f kageField) Draw(b *Builder, v *sim.View, p *Placing) { f.draw(b, v, p, true) }

// fixedPart fills in what is the same for every plane and frame.
func (f *Field) fixedPart() surface.FieldPlane {
	s, look, field := f.skin, &f.layer.Look, f.layer.Field
	blend, spins := s.material.Blend, field.Spin != sim.Rates{}
	plane := surface.FieldPlane{Table: &surface.FieldTable{Bake: f.bake}, Variant: surface.FieldVariant{
		Window:  1,
		Sized:   !look.Scale.Fixed() || !look.ScaleX.Fixed() || !look.ScaleY.Fixed(),
		Turned:  spins || !look.Rotation.Constant(0),
		Framed:  s.frames > 1 || s.firstCell > 0,
		Nearest: s.material.Nearest, Lasting: field.Lasting, Sways: field.Sway != 0, Bounded: !field.Area.Empty(),
		Additive: blend == surface.BlendAdditive, Screen: blend == surface.BlendScreen, Multiply: blend == surface.BlendMultiply,
	}}
	if len(field.Planes) > 0 {
		plane.Variant.Window = min(f.window(len(field.Planes)-1, f.reach(1, 1, f.stretch(field.Velocity))), widestWindow)
	}
	plane.Rates = [6]int32{field.Life.Low, field.Life.Step, field.Spin.Low, field.Spin.Step, field.Swing.Low, field.Swing.Step}
	plane.Size = [4]float32{s.Size.X, s.Size.Y}
	if !plane.Variant.Sized {
		scale := look.Scale.First()
		plane.Size = [4]float32{s.Size.X * scale * look.ScaleX.First(), s.Size.Y * scale * look.ScaleY.First()}
	}
	plane.Span = [4]float32{look.Largest, look.Largest, 0, look.Alpha.Largest}
	if spins {
		plane.Span[2] = 1
	}
	plane.Sheet = [2]float32{float32(s.material.Atlas.Columns), float32(s.firstCell)}
	plane.Pivot = [2]float32{0.5 - s.centre.X, 0.5 - s.centre.Y}
	return plane
}

// shadePlane draws a plane as one rectangle.
func (b *Builder) shadePlane(f *Field, w *planeView, window int, p *Placing) {
	// The surface reads the plane when the rectangle is sent, so nothing may be waiting.
	b.Flush()
	out := &b.field.shaded
	*out = f.shaded
	out.Variant.Window = window
	out.Keys, out.Clocks = [2]int32{w.grid.RowKey, w.grid.ColumnKey}, [2]int32{w.Clock, w.LifeClock}
	out.Spread = [4]float32{w.jitter, w.Share, w.edge}

	toPlane := w.grid.ToCells.Inverse()
	sway, area := w.grid.ToCells.Linear.Apply(w.sway), w.area.Shifted(toPlane.Shift.Times(-1))
	out.Sway, out.Area = [2]float32{sway.X, sway.Y}, [4]float32{area.Min.X, area.Min.Y, area.Max.X, area.Max.Y}
	out.ToPlane = columnsOf(toPlane.Linear)
	out.ToSprite = columnsOf(geom.Mat{X: w.along, Y: w.along.Turned()}.Inverse().After(toPlane.Linear))
	f.setSize(out, w)
	drive := &w.view.Drive
	out.Variant.Recolored, out.Span[3] = drive.Recolors(), out.Span[3]*drive.Alpha
	out.Dye, out.Shade = drive.Color, [2]float32{360 * drive.Hue, 100 * (1 - drive.Saturation)}

	m := kageField{f}.Material()
	m.Field = out
	if p.Light {
		m.Blend = m.Blend.AsLight()
	}
	// Whole pixels, since a graphics card rounds corners, and would shift the cells with them.
	box := geom.Box{Min: wholePixel(w.shown.Min), Max: wholePixel(w.shown.Max).Add(geom.Vec{X: 1, Y: 1})}
	b.Rect(m, box, w.grid.ToCells.After(w.toSurface.Inverse()), p.Tint, [4]float32{})
	b.Flush()
	b.sent = false
}

func columnsOf(m geom.Mat) [4]float32 { return [4]float32{m.X.X, m.X.Y, m.Y.X, m.Y.Y} }

func wholePixel(v geom.Vec) geom.Vec { return geom.Vec{X: float32(floor(v.X)), Y: float32(floor(v.Y))} }

// setSize gives the sprite's size, and its level of the atlas or the means to pick one.
func (f *Field) setSize(out *surface.FieldPlane, w *planeView) {
	s, zoom := f.skin, geom.Abs(w.toSurface.Linear.Det())
	width, height, longest := out.Size[0]*w.Size, out.Size[1]*w.Size, s.longestFor(&f.layer.Look)
	if out.Variant.Sized {
		out.Size, out.Pick = [4]float32{width, height, w.stretch}, [2]float32{s.quad.PerArea * zoom, longest}
		return
	}
	if width != 0 {
		width += w.stretch * sign(width)
	}
	index := s.quad.Pick(min(geom.Abs(width*height), height*height*longest) * zoom)
	l := levelAt(s.material.Atlas, index)
	out.Size = [4]float32{width, height, 0, float32(3 * index)}
	out.Level = [4]float32{float32(l.Origin.X), float32(l.Origin.Y), float32(l.Size.X), float32(l.Size.Y)}
}

// bake makes the table that shaders/field.kage describes, by the code that the vertex path uses.
func (f *Field) bake() (table *image.RGBA, alike bool) {
	const planes = 3
	table, alike = image.NewRGBA(image.Rect(0, 0, sim.FieldSamples, 1+planes*sim.FieldLooks)), true
	writeLevels(table.Pix, f.skin.material.Atlas)
	row := func(plane, look int) []byte {
		return table.Pix[(1+plane*sim.FieldLooks+look)*table.Stride:][:table.Stride]
	}
	view, batch, particles := sim.Undriven(f.layer), new(sim.Batch), make([]sim.FieldParticle, sim.BatchSize)
	for look := range sim.FieldLooks {
		for first := 0; first < sim.FieldSamples; first += len(particles) {
			for i := range particles {
				particles[i] = sim.FieldParticle{Look: int32(look), Sample: int32(first + i)}
			}
			batch.LoadField(view, particles)
			f.writeLooks(batch, row(0, look)[4*first:], row(1, look)[4*first:], row(2, look)[4*first:])
		}
		for plane := range planes {
			alike = alike && bytes.Equal(row(plane, look), row(plane, 0))
		}
	}
	return table, alike
}

func (f *Field) writeLooks(b *sim.Batch, colors, sizes, poses []byte) {
	look := &f.layer.Look
	wide := func(out []byte, share float32) {
		binary.BigEndian.PutUint16(out, uint16(geom.Clamp(share, 0, 1)*0xffff+0.5))
	}
	largest, alpha := max(look.Largest, 1e-9), max(look.Alpha.Largest, 1e-9)
	for i := range b.Len {
		for channel, value := range [4]float32{b.Color[0][i], b.Color[1][i], b.Color[2][i], b.Alpha[i] / alpha} {
			colors[4*i+channel] = uint8(geom.Clamp(value, 0, 1)*0xff + 0.5)
		}
		wide(sizes[4*i:], 0.5+0.5*b.ScaleX[i]/largest)
		wide(sizes[4*i+2:], 0.5+0.5*b.ScaleY[i]/largest)
		turns := float64(b.Rotation[i]) / (2 * math.Pi)
		wide(poses[4*i:], float32(turns-math.Floor(turns)))
		if f.skin.frames > 1 {
			binary.BigEndian.PutUint16(poses[4*i+2:], uint16(b.Frame[i]))
		}
	}
}

package viewport

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/editor/internal/edit"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

var bandColor = ui.Color{R: 0xd9, G: 0x9b, B: 0xff, A: 0xff}

// grip is the value of a curve that a handle stands for, and the way to move the curve by it.
type grip struct {
	value float64
	curve particle.Curve
	path  document.Path
	of    *field.Field
}

// gripOn returns the grip on a curve of the layer, at the moment of life that pick chooses: one of the values there are.
func (s sketch) gripOn(pick func([]float64) float64, keys ...string) grip {
	v := s.values.Child(keys...)
	g := grip{curve: v.Get().(particle.Curve), path: s.root, of: v.Field}
	for _, key := range keys {
		g.path = g.path.Key(key)
	}
	shape, values := curve.Func(g.curve, curve.High), make([]float64, 21)
	for i := range values {
		values[i] = shape(float64(i) / float64(len(values)-1))
	}
	g.value = pick(values)
	return g
}

func largest(values []float64) float64 { return slices.Max(values) }

func last(values []float64) float64 { return values[len(values)-1] }

// scale multiplies the whole curve so that the grip comes to a length.
func (s sketch) scale(g grip, length float64) {
	length = max(math.Round(length), 1)
	if g.value == 0 {
		s.remap(g, func(float64) float64 { return length })
		return
	}
	s.remap(g, func(x float64) float64 { return ui.Snap(x*length/g.value, 0.01) })
}

// turn moves the angle at the end of life, and leaves the way there as it is.
func (s sketch) turn(g grip, angle float64) {
	c, by := g.curve, angle-g.value
	shifted := func(r particle.Range) particle.Range { return particle.Range{Min: r.Min + by, Max: r.Max + by} }
	switch c.Kind {
	case particle.CurveTween:
		c.End = shifted(c.End)
	case particle.CurveKeys:
		c.Keys = slices.Clone(c.Keys)
		c.Keys[len(c.Keys)-1].Value += by
	case particle.CurveSequence:
		c.Steps = slices.Clone(c.Steps)
		c.Steps[len(c.Steps)-1].To = shifted(c.Steps[len(c.Steps)-1].To)
	default:
		c.Value = shifted(c.Value)
	}
	s.setCurve(g, c)
}

func (s sketch) remap(g grip, f func(float64) float64) { s.setCurve(g, curve.Map(g.curve, f)) }

func (s sketch) setCurve(g grip, c particle.Curve) {
	s.layers.Touch(g.path)
	s.workspace.Change(g.of.Label, func(tx *document.Tx) { edit.Set(tx, g.path, g.of, c) })
}

// arcHandles shows an arc at its largest, and with the angles that it ends its life with.
func (s sketch) arcHandles(a *particle.Arc) {
	radius, width := s.gripOn(largest, "arc", "radius"), s.gripOn(largest, "arc", "width")
	start, end := s.gripOn(last, "arc", "start"), s.gripOn(last, "arc", "end")
	aspect := a.Aspect
	if math.Abs(aspect) < 0.05 { // a flat ring has no angles to tell apart
		aspect = 0.05
	}
	on := func(angle, r float64) ui.Point {
		return ui.Point{X: r * math.Cos(angle), Y: r * aspect * math.Sin(angle)}
	}
	round := func(p ui.Point) ui.Point { return ui.Point{X: p.X, Y: p.Y / aspect} }
	for _, r := range []float64{radius.value - width.value/2, radius.value + width.value/2} {
		s.line(bandColor, arc(start.value, end.value, ui.Point{X: r, Y: r * aspect}, 0)...)
	}
	s.line(ui.Fade(bandColor, 0.3), arc(0, 2*math.Pi, ui.Point{X: radius.value, Y: radius.value * aspect}, 0)...)
	middle := (start.value + end.value) / 2
	if to, ok := s.handle("arc/radius", on(middle, radius.value), bandColor, "The arc's radius, at its largest"); ok {
		s.scale(radius, round(to).Len())
	}
	beside := curve.Mix(start.value, end.value, 0.7)
	if to, ok := s.handle("arc/width", on(beside, radius.value+width.value/2), bandColor, "The arc's width, at its widest"); ok {
		s.scale(width, 2*(round(to).Len()-radius.value))
	}
	if to, ok := s.handle("arc/start", on(start.value, radius.value), ui.Accent, "Where the arc starts, at the end of its life"); ok {
		s.turn(start, toward(round(to), start.value))
	}
	if to, ok := s.handle("arc/end", on(end.value, radius.value), ui.AccentLight, "Where the arc ends, at the end of its life"); ok {
		s.turn(end, toward(round(to), end.value))
	}
}

// beamHandles shows a beam's far end and its width. An end at the target has the target's own handle.
func (s sketch) beamHandles(b *particle.Beam, target ui.Point) {
	far := s.local(target)
	if b.To != nil {
		far = ui.Point(*b.To)
	}
	s.line(bandColor, ui.Point{}, far)
	if b.To != nil {
		if to, ok := s.handle("beam/to", far, bandColor, "The beam's far end"); ok {
			s.setPoint("Beam's end", s.root.Key("beam.to"), far, to)
		}
	}
	width, across := s.gripOn(largest, "beam", "width"), heading(far)-math.Pi/2
	edge := far.Mul(0.5).Add(polar(across, width.value/2))
	s.line(bandColor, far.Mul(0.5).Add(polar(across, -width.value/2)), edge)
	if to, ok := s.handle("beam/width", edge, bandColor, "The beam's width, at its widest"); ok {
		s.scale(width, 2*turned(to.Sub(far.Mul(0.5)), -across).X)
	}
}

// fieldHandles shows a field's area, and its drift as the way that a particle goes in a second.
func (s sketch) fieldHandles(f *particle.Field) {
	middle := ui.Point{}
	if a := f.Area; a != nil {
		path, half := s.root.Key("field.area"), ui.Point{X: a.Width / 2, Y: a.Height / 2}
		middle = ui.Point{X: a.X, Y: a.Y}
		box := ui.Rect{X: a.X - half.X, Y: a.Y - half.Y, W: a.Width, H: a.Height}
		s.line(shapeColor, box.At(0, 0), box.At(1, 0), box.At(1, 1), box.At(0, 1), box.At(0, 0))
		if to, ok := s.handle("area", middle, ui.Bright, "The middle of the field's area"); ok {
			s.setPoint("Area", path, middle, to)
		}
		if to, ok := s.handle("size", middle.Add(half), shapeColor, "The area's width and height"); ok {
			s.setSize(path, to.Sub(middle))
		}
	}
	drift := ui.Point(f.Velocity)
	s.line(ui.Accent, middle, middle.Add(drift))
	if to, ok := s.handle("drift", middle.Add(drift), ui.Accent, "How far the field drifts in a second"); ok {
		s.setPoint("Velocity", s.root.Key("field.velocity"), drift, to.Sub(middle))
	}
}

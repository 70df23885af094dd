package viewport

import (
	"math"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

func (s sketch) floor() {
	collision := s.layer.Physics.Collision
	if collision == nil || collision.Floor == nil {
		return
	}
	area, y := s.camera.Area, *collision.Floor
	s.rotation = 0 // the floor stays level
	left, right := s.local(s.camera.ToWorld(area.At(0, 0))).X, s.local(s.camera.ToWorld(area.At(1, 0))).X
	s.line(targetColor, ui.Point{X: left, Y: y}, ui.Point{X: right, Y: y})
	if to, ok := s.handle("floor", ui.Point{X: left + (right-left)/8, Y: y}, targetColor, "The floor"); ok {
		s.setNumber("Floor", s.root.Key("physics.collision.floor"), ui.Snap(to.Y, 1), document.Plain)
	}
}

func (s sketch) target(effect *particle.Effect) {
	if !s.heedsTarget(effect) {
		return
	}
	at := ui.Point(effect.Target)
	s.ui.Outline(ui.Around(s.screen(at), 11), 11, targetColor)
	if to, ok := s.handle("target", at, targetColor, "The target, until the game sets one"); ok {
		s.setPoint("Target", "target", at, to)
	}
}

// heedsTarget reports whether moving the target changes the layer. A used effect may, once the file has placed one.
func (s sketch) heedsTarget(effect *particle.Effect) bool {
	l := s.layer
	byDistance := slices.ContainsFunc(edit.Channels(s.workspace.Document(), effect), func(c edit.Channel) bool {
		return c.By() == particle.InputDistance && (c.Layer == edit.AllLayers || c.Layer == s.layers.Selected())
	})
	return l.Physics.Attract != nil || l.Animation.Position.Type == particle.PositionAttractor || byDistance ||
		l.Emitter.Aim || l.Emitter.At == particle.AtTarget || l.Emitter.At == particle.AtBetween ||
		l.Beam != nil && l.Beam.To == nil || l.Use != "" && effect.Target != particle.Point{}
}

func (s sketch) motion() {
	switch p := &s.layer.Animation.Position; {
	case p.Type == particle.PositionPolar:
		s.launchAngles(p.Angle)
	case p.Type == particle.PositionOrbit && p.Radius.Kind == particle.CurveConstant:
		radius := p.Radius.Value.Max
		s.line(ui.Accent, arc(0, 2*math.Pi, ui.Point{X: radius, Y: radius * p.Aspect}, 0)...)
		if to, ok := s.handle("orbit", ui.Point{X: -radius}, ui.Accent, "The orbit's radius"); ok {
			curve, grown := p.Radius, max(ui.Snap(-to.X, 1), 0)
			curve.Value = particle.Range{Min: max(ui.Snap(curve.Value.Min+grown-radius, 0.001), 0), Max: grown}
			s.workspace.Change("Radius", func(tx *document.Tx) { tx.SetCurve(s.root.Key("animation.position.radius"), curve, document.Plain) })
		}
	case p.Type == particle.PositionCartesian && p.X.Kind == particle.CurveAbsent && p.Y.Kind == particle.CurveAbsent:
		s.destination(p.EndX, p.EndY)
	}
}

// destination is the box in which a straight path ends.
func (s sketch) destination(x, y particle.Range) {
	if x == (particle.Range{}) && y == (particle.Range{}) {
		return
	}
	middle := ui.Point{X: (x.Min + x.Max) / 2, Y: (y.Min + y.Max) / 2}
	s.line(ui.Accent, ui.Point{}, middle)
	s.line(ui.Accent, ui.Point{X: x.Min, Y: y.Min}, ui.Point{X: x.Max, Y: y.Min}, ui.Point{X: x.Max, Y: y.Max}, ui.Point{X: x.Min, Y: y.Max}, ui.Point{X: x.Min, Y: y.Min})
	if to, ok := s.handle("end", middle, ui.Accent, "Where particles end up"); ok {
		shifted := func(r particle.Range, by float64) particle.Range {
			return particle.Range{Min: ui.Snap(r.Min+math.Round(by), 1e-6), Max: ui.Snap(r.Max+math.Round(by), 1e-6)}
		}
		s.setRange("Destination", "animation.position.end_x", shifted(x, to.X-middle.X))
		s.setRange("Destination", "animation.position.end_y", shifted(y, to.Y-middle.Y))
	}
}

// launchAngles is a wedge with a handle on each edge and one that aims it.
func (s sketch) launchAngles(angle particle.Curve) {
	old, reach := angle.Value, s.onScreen(launchReach)
	next, middle := old, (old.Min+old.Max)/2
	s.line(ui.Accent, slices.Concat([]ui.Point{{}}, arc(old.Min, min(old.Max, old.Min+2*math.Pi), ui.Point{X: reach, Y: reach}, 0), []ui.Point{{}})...)
	s.line(ui.Accent, polar(middle, reach), polar(middle, reach*1.3))
	if to, ok := s.handle("angle/min", polar(old.Min, reach*0.8), ui.Accent, "The first launch angle"); ok {
		next.Min = min(max(toward(to, old.Min), old.Max-2*math.Pi), old.Max)
	}
	if to, ok := s.handle("angle/max", polar(old.Max, reach), ui.Accent, "The last launch angle"); ok {
		next.Max = max(min(toward(to, old.Max), old.Min+2*math.Pi), old.Min)
	}
	if to, ok := s.handle("angle", polar(middle, reach*1.3), ui.AccentLight, "The launch direction"); ok {
		by := toward(to, middle) - middle
		next = particle.Range{Min: toward(polar(old.Min+by, 1), old.Min+by), Max: toward(polar(old.Max+by, 1), old.Max+by)}
	}
	if next != old {
		angle.Kind, angle.Value = particle.CurveConstant, next
		path := s.root.Key("animation.position.angle")
		s.layers.Touch(path)
		s.workspace.Change("Angle", func(tx *document.Tx) { tx.SetCurve(path, angle, document.Angle) })
	}
}

func (s sketch) shape(shape *particle.Shape) {
	path, size := s.root.Key("emitter.shape"), ui.Point{X: shape.Width, Y: shape.Height}
	switch shape.Type {
	case particle.ShapeCircle:
		s.circle(shape)
	case particle.ShapeEllipse:
		s.line(shapeColor, arc(0, 2*math.Pi, size.Mul(0.5), shape.Rotation)...)
		s.frame(path, size, shape.Rotation)
	case particle.ShapeBox:
		s.box(path, size, shape.Rotation)
	case particle.ShapeLine:
		end := polar(shape.Rotation, shape.Length/2)
		s.line(shapeColor, end.Mul(-1), end)
		if to, ok := s.handle("size", end, shapeColor, "The line's length"); ok {
			s.setNumber("Length", path.Key("length"), math.Round(2*math.Abs(turned(to, -shape.Rotation).X)), document.Plain)
		}
		s.rotator(path, shape.Length/2, shape.Rotation)
	}
}

func (s sketch) circle(shape *particle.Shape) {
	r, from, to := shape.Radius, shape.StartAngle, shape.EndAngle
	if to <= from {
		to += 2 * math.Pi
	}
	for _, radius := range []float64{r.Min, r.Max} {
		s.line(shapeColor, arc(from, to, ui.Point{X: radius, Y: radius}, 0)...)
	}
	grip := (from+to)/2 - math.Pi/4
	if p, ok := s.handle("size", polar(grip, r.Max), shapeColor, "The circle's radius"); ok {
		next := particle.Range{Min: min(r.Min, math.Round(p.Len())), Max: math.Round(p.Len())}
		if r.Min == r.Max && r.Min > 0 {
			next.Min = next.Max
		}
		s.setRange("Radius", "emitter.shape.radius", next)
	}
	if r.Min == 0 {
		return
	}
	if p, ok := s.handle("inner", polar(grip+math.Pi/2, r.Min), shapeColor, "The inner radius"); ok {
		s.setRange("Radius", "emitter.shape.radius", particle.Range{Min: min(max(math.Round(p.Len()), 1), r.Max), Max: r.Max})
	}
}

func (s sketch) box(path document.Path, size ui.Point, rotation float64) {
	var corners []ui.Point
	for _, k := range []ui.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		corners = append(corners, turned(ui.Point{X: k.X * size.X / 2, Y: k.Y * size.Y / 2}, rotation))
	}
	s.line(shapeColor, corners...)
	s.frame(path, size, rotation)
}

// frame sizes and turns a figure that has a width and a height.
func (s sketch) frame(path document.Path, size ui.Point, rotation float64) {
	if to, ok := s.handle("size", turned(size.Mul(0.5), rotation), shapeColor, "Width and height"); ok {
		s.setSize(path, turned(to, -rotation))
	}
	s.rotator(path, size.X/2, rotation)
}

// setSize sets a width and a height from where a corner is.
func (s sketch) setSize(path document.Path, corner ui.Point) {
	s.layers.Touch(path)
	s.workspace.Change("Size", func(tx *document.Tx) {
		tx.SetNumber(path.Key("width"), max(math.Round(2*math.Abs(corner.X)), 1), document.Plain)
		tx.SetNumber(path.Key("height"), max(math.Round(2*math.Abs(corner.Y)), 1), document.Plain)
	})
}

func (s sketch) rotator(path document.Path, edge, rotation float64) {
	at := polar(rotation, -edge-s.onScreen(20))
	s.line(shapeColor, polar(rotation, -edge), at)
	if to, ok := s.handle("rotation", at, shapeColor, "Rotation"); ok {
		s.setNumber("Rotation", path.Key("rotation"), toward(to.Mul(-1), 0), document.Angle)
	}
}

func (s sketch) vector(v *particle.Vector) {
	if v.Type == particle.VectorRect {
		s.box(s.root.Key("emitter.vector.rect"), ui.Point{X: v.Rect.Width, Y: v.Rect.Height}, v.Rect.Rotation)
		return
	}
	s.line(shapeColor, polylinePoints(&v.Polyline)...)
	for i, p := range v.Polyline.Points[:min(len(v.Polyline.Points), mostHandles)] {
		if to, ok := s.handle("point/"+strconv.Itoa(i), ui.Point(p), shapeColor, "Point "+strconv.Itoa(i+1)); ok {
			s.setPoint("Point", s.root.Key("emitter.vector.polyline.points").Index(i), ui.Point(p), to)
		}
	}
}

func polylinePoints(path *particle.Polyline) []ui.Point {
	var points []ui.Point
	for i, p := range path.Points {
		if path.Interpolation != particle.InterpolationQuadratic || i%2 == 0 || i+1 == len(path.Points) {
			points = append(points, ui.Point(p))
			continue
		}
		for t := 0.125; t < 1; t += 0.125 {
			from, to := ui.Point(path.Points[i-1]).Mul((1-t)*(1-t)), ui.Point(path.Points[i+1]).Mul(t*t)
			points = append(points, from.Add(ui.Point(p).Mul(2*t*(1-t))).Add(to))
		}
	}
	if path.Closed && len(points) > 0 {
		points = append(points, points[0])
	}
	return points
}

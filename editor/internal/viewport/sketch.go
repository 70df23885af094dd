package viewport

import (
	"math"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

var (
	shapeColor  = ui.Color{R: 0x6c, G: 0xc4, B: 0xff, A: 0xff}
	targetColor = ui.Color{R: 0x7f, G: 0xdc, B: 0x8c, A: 0xff}
)

const (
	launchReach = 84.0 // how far out the launch angle's handles are, on screen
	knobReach   = 7.0  // how far from its middle a knob can be grabbed
	mostHandles = 200  // of a path's points
)

// sketch draws and operates one layer's handles. Its points are in the file's pixels, relative to origin.
type sketch struct {
	*Panel
	layer  *particle.Layer
	values field.Value // of the layer
	root   document.Path

	// A point is turned, sized and squashed in height, as the game and the emitter would, and then added to origin.
	origin                ui.Point
	rotation, size, plane float64
}

func (p *Panel) handles() {
	effect, i, controls := p.workspace.Effect(), p.layers.Selected(), p.player.Game.Controls()
	x, y := p.player.Position()
	s := sketch{
		Panel: p, layer: &effect.Layers[i], values: field.Of(effect).Child("layers").Item(i), root: p.workspace.Document().Layer(i),
		origin: ui.Point{X: x, Y: y}, rotation: controls.Rotation, size: controls.Size, plane: 1,
	}
	p.knobs, p.held = p.knobs[:0], ui.Rect{}
	defer func() { p.attention.Deleting(p.ui, p.held) }() // after a click on a handle, Delete is not meant for the layer
	if s.layer.Field != nil {
		s.rotation = 0
		s.fieldHandles(s.layer.Field)
		return
	}
	target := s.world(ui.Point(effect.Target))
	around := s.mounted(target).emitter()
	s.floor()
	s.target(effect)
	switch {
	case s.layer.Use != "":
		return
	case s.layer.Arc != nil:
		around.arcHandles(s.layer.Arc)
	case s.layer.Beam != nil:
		around.beamHandles(s.layer.Beam, target)
	}
	around.motion()
	if s.layer.Emitter.Vector != nil {
		around.vector(s.layer.Emitter.Vector)
	} else {
		around.shape(&s.layer.Emitter.Shape)
	}
}

// mounted returns the sketch in which the emitter's offset counts: at the target or aimed at it, if the layer says so.
func (s sketch) mounted(target ui.Point) sketch {
	emitter := &s.layer.Emitter
	if way := target.Sub(s.origin); emitter.Aim && way != (ui.Point{}) {
		s.rotation = heading(way)
	}
	if emitter.At == particle.AtTarget && s.layer.Spawn.From == nil {
		s.origin = target
	}
	return s
}

// emitter operates the emitter's own handle, and returns the sketch around it.
func (s sketch) emitter() sketch {
	place := ui.Point{X: s.layer.Emitter.X, Y: s.layer.Emitter.Y}
	if to, ok := s.handle("emitter", place, ui.Bright, "The emitter's place"); ok {
		s.setPoint("Emitter", s.root.Key("emitter"), place, to)
	}
	s.origin = s.world(place)
	if plane := s.layer.Emitter.Plane; plane != nil {
		s.plane = *plane
	}
	return s
}

func (s sketch) world(p ui.Point) ui.Point {
	p = turned(p, s.rotation).Mul(s.size)
	return s.origin.Add(ui.Point{X: p.X, Y: p.Y * s.plane})
}

// local is the inverse of world.
func (s sketch) local(p ui.Point) ui.Point {
	p = p.Sub(s.origin).Mul(1 / s.size)
	return turned(ui.Point{X: p.X, Y: p.Y / s.plane}, -s.rotation)
}

func (s sketch) screen(p ui.Point) ui.Point { return s.camera.ToScreen(s.world(p)) }

// onScreen returns the length that looks like some pixels of the window.
func (s sketch) onScreen(pixels float64) float64 { return pixels / (s.camera.Zoom * s.size) }

// handle is a knob to drag. It returns where it has been dragged to.
func (s sketch) handle(name string, at ui.Point, col ui.Color, tip string) (ui.Point, bool) {
	c, knob := s.ui, s.clearOfKnobs(s.screen(at))
	if !strings.HasPrefix(name, "point/") { // a path has too many to keep apart
		s.knobs = append(s.knobs, knob)
	}
	name = "handle/" + name
	res, radius := c.Interact(name, ui.Around(knob, knobReach)), 4.0
	c.Tooltip(name, tip, "")
	if res.Hovered || res.Held {
		radius = 5.5
		c.SetCursor(ui.CursorMove)
	}
	if knob != s.screen(at) {
		c.Line(1, ui.Fade(col, 0.6), s.screen(at), knob)
	}
	c.Disc(knob, radius+1.5, ui.Fade(ui.Black, 0.7))
	c.Disc(knob, radius, col)
	if res.Pressed {
		s.grabbed, s.held = at, ui.Around(knob, knobReach+1)
	}
	return s.grabbed.Add(s.local(s.origin.Add(res.Travel.Mul(1 / s.camera.Zoom)))), res.Dragged && res.Delta != ui.Point{}
}

// clearOfKnobs moves a knob away from the emitter until it covers no other, so that each can be grabbed.
func (s sketch) clearOfKnobs(p ui.Point) ui.Point {
	step := polar(heading(p.Sub(s.screen(ui.Point{}))), 1)
	for slices.ContainsFunc(s.knobs, func(knob ui.Point) bool { return ui.Around(knob, 2*knobReach).Contains(p) }) {
		p = p.Add(step)
	}
	return p
}

func (s sketch) line(col ui.Color, points ...ui.Point) {
	for i, p := range points {
		points[i] = s.screen(p)
	}
	s.ui.Line(1, ui.Fade(col, 0.6), points...)
}

func polar(angle, radius float64) ui.Point {
	sin, cos := math.Sincos(angle)
	return ui.Point{X: radius * cos, Y: radius * sin}
}

func turned(p ui.Point, angle float64) ui.Point {
	sin, cos := math.Sincos(angle)
	return ui.Point{X: p.X*cos - p.Y*sin, Y: p.X*sin + p.Y*cos}
}

func heading(p ui.Point) float64 { return math.Atan2(p.Y, p.X) }

// arc returns points along an ellipse with the given radii, turned by rotation.
func arc(from, to float64, radii ui.Point, rotation float64) []ui.Point {
	const pieces = 64
	points := make([]ui.Point, pieces+1)
	for i := range points {
		p := polar(from+(to-from)*float64(i)/pieces, 1)
		points[i] = turned(ui.Point{X: p.X * radii.X, Y: p.Y * radii.Y}, rotation)
	}
	return points
}

// toward returns the angle of p in whole degrees, on the turn that is nearest to old.
func toward(p ui.Point, old float64) float64 {
	return field.Radians(math.Round((old + math.Remainder(heading(p)-old, 2*math.Pi)) * 180 / math.Pi))
}

func (s sketch) setPoint(label string, path document.Path, from, to ui.Point) {
	s.layers.Touch(path)
	s.workspace.Change(label, func(tx *document.Tx) {
		for _, axis := range []struct {
			key      string
			from, to float64
		}{{"x", from.X, to.X}, {"y", from.Y, to.Y}} {
			if v := ui.Snap(axis.to, 1); v != axis.from {
				tx.SetNumber(path.Key(axis.key), v, document.Plain)
			}
		}
	})
}

func (s sketch) setNumber(label string, path document.Path, v float64, unit document.Unit) {
	s.layers.Touch(path)
	s.workspace.Change(label, func(tx *document.Tx) { tx.SetNumber(path, v, unit) })
}

func (s sketch) setRange(label, key string, r particle.Range) {
	s.layers.Touch(s.root.Key(key))
	s.workspace.Change(label, func(tx *document.Tx) { tx.SetRange(s.root.Key(key), r, document.Plain) })
}

package particle

import (
	"math"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
)

// checkEffect applies the rules that involve more than one field. layers holds the entry of each of e.Layers.
// A rule keeps quiet about values that already have an error, since what is stored for them is not the author's.
func (r *reader) checkEffect(e *Effect, top *entry, layers []*entry) {
	for _, s := range top.members {
		if s.Name != "layers" {
			r.checkRequired(s)
		}
	}
	r.checkParams(e, top.find("params"))
	r.checkCues(e, top.find("cues"))
	r.checkDrive(e, top.find("drive"), e.Layers)
	r.linkTriggers()
	r.linkLayers(e, layers)
	for i, s := range layers {
		l := &e.Layers[i]
		settle(l, s)
		r.checkRole(s)
		r.checkUse(l, s)
		r.checkRequired(s)
		r.checkDrive(e, s.find("drive"), e.Layers[i:i+1])
		r.checkSpawn(&l.Spawn, s.near("spawn"))
		r.checkMotion(l, s)
		r.checkPolyline(l.Emitter.Vector, s)
		r.checkSheet(l.Image.Sheet, s)
		r.checkText(&l.Image, s)
		r.checkPathData(&l.Image, s)
	}
	r.checkTotals(e, layers)
	r.warnOfDegrees()
	for i, s := range layers {
		if !s.failed {
			r.warnOfLayer(e, i, s)
		}
	}
}

// settle gives a layer the values that depend on more than one key.
func settle(l *Layer, s *entry) {
	if scale := &l.Animation.Scale; scale.Kind == CurveTween && scale.Start == (Range{}) && scale.End == (Range{}) {
		scale.Start, scale.End = only(1), only(1)
	}
	if radius := s.find("emitter", "shape", "radius"); radius != nil && radius.node.Kind == yaml.ScalarNode && !l.Emitter.Shape.FromEdge {
		l.Emitter.Shape.Radius.Min = 0
	}
	if v := s.find("emitter", "vector"); v != nil && !v.hasAny("type", "rect") && v.hasAny("polyline") {
		l.Emitter.Vector.Type = VectorPolyline
	}
	// A rate of 0 is no rate: it must not make a layer of bursts loop for ever.
	if rate := &l.Spawn.Rate; rate.Kind == CurveConstant && rate.Value == (Range{}) {
		*rate = Curve{}
	}
}

// checkRequired reports the keys that are missing from s and from the blocks in it that apply.
func (r *reader) checkRequired(s *entry) {
	if s.node.Kind == yaml.MappingNode && !s.strayKeys && !s.hasFailed("type") {
		for _, f := range s.Fields {
			if f.Required && !s.hasAny(f.Name) && s.Child(f.Name).Applies() {
				r.errorf(s, "%s is missing; add %s: %s", f.Name, f.Name, sample(f))
			}
		}
	}
	for _, m := range s.members {
		// A curve's keys are checked only if they were kept; a list's elements have no conditions.
		if (m.members != nil || m.Fields != nil) && m.Go != field.NotStored && (m.Applies() || s.Parts != nil) {
			r.checkRequired(m)
		}
	}
}

// linkLayers checks the layers' names, and gives each spawn.from the exact name of its parent.
func (r *reader) linkLayers(e *Effect, layers []*entry) {
	var names []string
	for i, s := range layers {
		name := e.Layers[i].Name
		if first := slices.Index(names, name); name != "" && first >= 0 {
			r.errorf(s.near("name"), "the name %s is already that of the layer on line %d; give each layer its own", quote(name), layers[first].node.Line)
		}
		names = append(names, name)
	}
	for i, s := range layers {
		at := s.find("spawn", "from", "layer")
		if at == nil || at.failed {
			continue
		}
		from := e.Layers[i].Spawn.From
		if slices.Contains(names, from.Layer) {
			continue
		}
		if j := slices.IndexFunc(names, func(n string) bool { return n != "" && field.Key(n) == field.Key(from.Layer) }); j >= 0 {
			from.Layer = names[j]
		} else {
			r.badValue(at, "%s", unknownLayer(from.Layer, names))
		}
	}
	for i, s := range layers {
		if at := s.find("spawn", "from", "layer"); at != nil && !at.failed {
			r.checkCycle(e, i, at)
			r.checkParent(e, i, at)
		}
	}
}

// checkCycle reports a ring of parents, once, at the first of its layers.
func (r *reader) checkCycle(e *Effect, layer int, at *entry) {
	chain := []string{quote(e.Layers[layer].Name)}
	for parent := e.Parent(layer); parent >= layer && len(chain) <= len(e.Layers); parent = e.Parent(parent) {
		chain = append(chain, quote(e.Layers[parent].Name))
		if parent == layer {
			r.badValue(at, "spawn.from makes a cycle: %s; a layer cannot be its own ancestor", strings.Join(chain, " from "))
			return
		}
	}
}

func (r *reader) checkSpawn(spawn *Spawn, s *entry) {
	if s.Name != "spawn" || s.hasAny("duration") {
		return
	}
	if spawn.Rate.Kind > CurveConstant {
		r.errorf(s.near("rate"), "a rate that changes needs spawn.duration, the seconds that the curve runs over")
	}
	if spawn.IsLoop != nil && *spawn.IsLoop && len(spawn.Bursts) > 0 {
		r.errorf(s.near("bursts"), "looping bursts need spawn.duration, the seconds from one cycle to the next")
	}
}

func (r *reader) checkMotion(l *Layer, s *entry) {
	p := &l.Animation.Position
	if s.hasFailed("animation", "position") {
		return
	}
	if p.Type == PositionPolar && p.Angle.Kind > CurveConstant {
		r.errorf(s.near("animation", "position", "angle"), "a launch angle is a number or a range, such as [-100deg, -80deg]; for one that changes, use angular_speed or type: orbit")
	}
	if path := p.scriptedPath(); l.Physics.Collision != nil && path != "" {
		r.errorf(s.near("physics", "collision"), "collision cannot be used with %s; launch the particles with position: {type: polar, angle: …, speed: …}", path)
	}
}

// scriptedPath names a path that fixes where a particle is at each age, and so cannot bounce. It is "" for others.
func (p *Position) scriptedPath() string {
	still := func(c Curve, start, end Range) bool {
		return c.Kind == CurveConstant || c.Kind == CurveAbsent && start == end && start.Min == start.Max
	}
	switch {
	case p.Type == PositionOrbit:
		return "an orbit"
	case p.Type == PositionAttractor:
		return "an attractor path, which is eased"
	case p.Type == PositionCartesian && !(still(p.X, p.StartX, p.EndX) && still(p.Y, p.StartY, p.EndY)):
		return "an eased cartesian path"
	case p.Type == PositionPolar && p.AngularSpeed != nil && *p.AngularSpeed != Range{}:
		return "angular_speed, which makes an orbit"
	case p.Type == PositionPolar && p.Speed == nil && p.AngularSpeed == nil && p.Distance != Range{}:
		return "a path that is eased over distance and has no speed"
	}
	return ""
}

func (r *reader) checkPolyline(v *Vector, layer *entry) {
	s := layer.find("emitter", "vector", "polyline")
	if s == nil || s.failed || v.Type != VectorPolyline || v.Polyline.Interpolation != InterpolationQuadratic {
		return
	}
	if n := len(v.Polyline.Points); n%2 == 0 {
		r.errorf(s.near("points"), "a quadratic polyline needs an odd number of points (anchor, control, anchor, …), but this has %d", n)
	}
	if v.Polyline.Closed {
		r.errorf(s.near("closed"), "a quadratic polyline cannot be closed; end it on its first point instead")
	}
}

func (r *reader) checkSheet(sheet *Sheet, layer *entry) {
	s := layer.find("image", "sheet")
	if s == nil || s.failed {
		return
	}
	switch cells := sheet.Columns * sheet.Rows; {
	case sheet.First >= cells:
		r.errorf(s.near("first"), "frame %d is past the end: %d columns and %d rows make frames 0 to %d", sheet.First, sheet.Columns, sheet.Rows, cells-1)
	case sheet.Frames > cells-sheet.First:
		r.errorf(s.near("frames"), "%d frames do not fit: %d columns and %d rows have %d from frame %d on", sheet.Frames, sheet.Columns, sheet.Rows, cells-sheet.First, sheet.First)
	}
}

// checkTotals applies the limits on a whole effect, and reports each at the layer that goes past it.
func (r *reader) checkTotals(e *Effect, layers []*entry) {
	var particles, points int64
	for i, s := range layers {
		l := &e.Layers[i]
		if l.Use != "" || l.Field != nil {
			continue // a field stores no particles, and only a loader can count those of another file
		}
		most := int64(l.Spawn.MaxParticles)
		particles += most
		if particles > field.MaxEffectParticles && particles-most <= field.MaxEffectParticles {
			r.errorf(s.near("spawn", "max_particles"), "the layers' max_particles add up to %d here, over the limit of %d particles in an effect", particles, field.MaxEffectParticles)
		}
		if !l.Trail.Enabled {
			continue
		}
		if l.Trail.Mode == TrailEmitter {
			most = 1
		}
		most *= int64(l.Trail.MaxPoints)
		points += most
		if points > MaxTrailPoints && points-most <= MaxTrailPoints {
			r.errorf(s.near("trail", "max_points"), "the trails can hold %d points, over the limit of %d trail points in an effect; lower trail.max_points or spawn.max_particles, which multiply", points, MaxTrailPoints)
		}
	}
}

// Plain numbers from which an angle was more likely meant as degrees than as radians.
const (
	largeHeading = 10 // for a direction
	largeTurn    = 45 // for an amount of turning, if it is also a round number
)

func (r *reader) warnOfDegrees() {
	warned := map[*yaml.Node]bool{}
	for _, s := range r.bigAngles {
		owner := s
		for at := s; at != nil; at = at.parent {
			if at.Unit.IsAngle() {
				owner = at
			}
		}
		x, _ := literal.Number(strings.TrimSpace(s.node.Value))
		heading := owner.Heading && !(owner.Kind == field.Curve && owner.MayVary())
		turns := x / (2 * math.Pi)
		twoTurns := math.Abs(math.Abs(turns)-2) < 0.005
		if !warned[owner.key] && (heading && !twoTurns || math.Abs(x) >= largeTurn && math.Mod(x, 5) == 0) {
			warned[owner.key] = true
			r.warnf(s, "%v is in radians, which makes %.1f turns; if you meant degrees, write %vdeg", x, math.Abs(turns), x)
		}
	}
}

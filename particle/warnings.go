package particle

import (
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// warnOfLayer points out what, in a layer that loads, is unlikely to do what its author meant.
func (r *reader) warnOfLayer(e *Effect, layer int, s *entry) {
	l := &e.Layers[layer]
	r.warnOfIgnored(s)
	r.warnOfSpawn(&l.Spawn, s.near("spawn"))
	if trail := s.find("trail"); trail != nil && !trail.hasAny("enabled") {
		r.warnf(trail, "the trail is not drawn; add enabled: true")
	}
	if at := s.find("emitter", "vector", "placement"); at != nil && l.Emitter.Vector.Type == VectorPolyline && l.Emitter.Vector.Placement == PlacementFill {
		r.warnf(at, "is ignored: births follow a polyline, and cannot fill it")
	}
	if p := &l.Animation.Position; p.Type == PositionPolar && p.Angle.Kind == CurveAbsent && !l.Emitter.Shape.Outward {
		r.warnf(s.near("animation", "position", "type"), "polar has no angle, so every particle goes right; add angle: [0, 360deg] for all directions, or -90deg for up")
	}
	if at := s.find("drive", "gravity"); at != nil && l.Use == "" && l.Physics.Gravity == (Point{}) {
		r.warnf(at, "does nothing: it multiplies physics.gravity, which this layer does not have")
	}
	// An error elsewhere may be this layer's missing part.
	if at, why := whyUnseen(e, layer, s); at != nil && r.errors == 0 {
		r.warnf(at, "this layer can never be seen: %s", why)
	}
}

// warnOfIgnored warns of the fields in s that the chosen modes ignore. One that is at its default says nothing, and
// files that a program saved are full of those.
func (r *reader) warnOfIgnored(s *entry) {
	for _, m := range s.members {
		switch {
		case m.Applies():
			if m.Parts == nil {
				r.warnOfIgnored(m)
			}
		case !m.Quiet && !m.IsDefault():
			r.warnIgnored(m)
		}
	}
}

func (r *reader) warnIgnored(s *entry) {
	if s.RefusedBy() != nil { // its layer cannot have it at all, which is an error of its own
		return
	}
	r.warnf(s, "is ignored: it applies only when %s", s.When.Text)
}

func (r *reader) warnOfSpawn(spawn *Spawn, s *entry) {
	// life_time may be spelt lifetime, but one who spells it so and has no use for it means something else.
	if at := s.find("life_time"); at != nil && at.key.Value == "lifetime" && spawn.ParticlesPerSpawn == 0 {
		r.warnf(at, "is ignored: it counts the ticks of particles_per_spawn; a particle's lifetime is animation.duration")
	}
	if spawn.Duration == nil && !spawn.Loops() && (spawn.Rate.Kind != CurveAbsent || spawn.PerDistance > 0) {
		r.warnf(s.near("is_loop"), "with no loop and no duration, rate and per_distance emit for one tick only; add spawn.duration")
	}
	for i, burst := range spawn.Bursts {
		at := s.find("bursts").members[i]
		if spawn.Duration != nil && burst.Time >= *spawn.Duration {
			r.warnf(at.near("time"), "this burst never fires: it must come before the end of spawn.duration, %s s", field.FormatNumber(*spawn.Duration))
		}
		if burst.Cycles > 1 && burst.Every == 0 {
			r.warnf(at.near("cycles"), "all cycles fire at once; add every, the seconds between them")
		}
	}
}

// whyUnseen returns the field that keeps a layer from ever showing, or nil. A layer may be invisible on purpose, to
// carry a trail, to be a parent or to notify the game; and one that is switched off needs no telling.
func whyUnseen(e *Effect, layer int, s *entry) (*entry, string) {
	l := &e.Layers[layer]
	ribbon := l.Trail.Enabled && !l.Trail.Width.isZero() && !l.Trail.Alpha.isZero()
	emitterRibbon := ribbon && l.Trail.Mode == TrailEmitter
	if l.Use != "" || !l.Enabled || emitterRibbon && (l.Spawn.Loops() || l.Spawn.Duration != nil || l.Spawn.LifeTime > 1) {
		return nil, ""
	}
	if why := whyNoBirths(e, layer); why != "" && emitterRibbon {
		return s.near("trail"), "its ribbon ends after one tick; add spawn: {is_loop: true} or spawn.duration"
	} else if why != "" {
		return s.near("spawn", "from"), why
	}
	for other := range e.Layers {
		if e.Parent(other) == layer {
			return nil, ""
		}
	}
	if ribbon || len(l.Spawn.Notify) > 0 {
		return nil, ""
	}
	a, isZero := &l.Animation, func(x *float64) bool { return x != nil && *x == 0 }
	for _, cause := range []struct {
		holds     bool
		path, why string
	}{
		{a.Duration.Max == 0, "animation.duration", "its lifetime is 0"},
		{a.Alpha.isZero(), "animation.alpha", "alpha is always 0"},
		{a.Scale.isZero(), "animation.scale", "scale is always 0"},
		{a.ScaleX.isZero() && l.Image.Stretch == 0, "animation.scale_x", "scale_x is always 0"},
		{a.ScaleY.isZero(), "animation.scale_y", "scale_y is always 0"},
		{isZero(l.Image.Size), "image.size", "its size is 0"},
		{isZero(l.Image.Width) && l.Image.Stretch == 0, "image.width", "its width is 0"},
		{isZero(l.Image.Height), "image.height", "its height is 0"},
		{l.addsBlack(), "animation.color", "black adds no light; use blend: normal for dark particles"},
	} {
		if cause.holds {
			return s.near(strings.Split(cause.path, ".")...), cause.why
		}
	}
	return nil, ""
}

func whyNoBirths(e *Effect, layer int) string {
	spawn := &e.Layers[layer].Spawn
	if e.Layers[layer].Field != nil || spawn.ParticlesPerSpawn > 0 || spawn.PerDistance > 0 || spawn.Rate.Kind != CurveAbsent && !spawn.Rate.isZero() ||
		slices.ContainsFunc(spawn.Bursts, func(b Burst) bool { return b.Count.Max > 0 }) {
		return ""
	}
	parent := e.Parent(layer)
	switch from := spawn.From; {
	case parent < 0:
		return "nothing is born; add spawn: {rate: 20} or spawn: {bursts: [{count: 20}]}"
	case from.Count.Max == 0 || from.Chance == 0:
		return "its count or chance is 0"
	case !e.Layers[parent].Enabled:
		return "its parent is not enabled"
	case from.Event == EventCollision && e.Layers[parent].Physics.Collision == nil:
		return "its parent has no physics.collision"
	case from.Event == EventArrival && !e.Layers[parent].canArrive():
		return "its parent never reaches the target; give that an attractor path, or physics.attract with a kill_radius"
	}
	return ""
}

func (l *Layer) canArrive() bool {
	return l.Animation.Position.Type == PositionAttractor || l.Physics.Attract != nil && l.Physics.Attract.KillRadius > 0
}

// isZero reports whether the curve is given, and is 0 all the time.
func (c *Curve) isZero() bool {
	var zero Range
	return c.Kind != CurveAbsent && (c.Vary != nil && *c.Vary == zero ||
		c.Value == zero && c.Start == zero && c.End == zero &&
			!slices.ContainsFunc(c.Keys, func(k CurveKey) bool { return k.Value != 0 }) &&
			!slices.ContainsFunc(c.Steps, func(s Step) bool { return s.From != zero || s.To != zero }))
}

// addsBlack reports whether the layer's tint is always black, in a blend that only brightens.
func (l *Layer) addsBlack() bool {
	g := &l.Animation.Color
	lit := func(c Color) bool { return c.Min != RGB{} || c.Max != RGB{} }
	ownShader := l.Render.ParticleShader != ShaderDefault && l.Render.ParticleShader != ShaderBlur
	recolored := ownShader || l.Material != nil || l.Merge != nil || l.Distort.Kind != CurveAbsent
	return (l.Blend == BlendAdditive || l.Blend == BlendScreen) && g.Kind != GradientAbsent && !recolored &&
		!lit(g.Value) && !lit(g.Start) && !lit(g.End) && (g.Variation == nil || *g.Variation == Variation{}) &&
		!slices.ContainsFunc(g.Palette, lit) && !slices.ContainsFunc(g.Keys, func(k ColorKey) bool { return lit(k.Value) })
}

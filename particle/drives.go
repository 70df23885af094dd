package particle

import (
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// readChannel reads a channel of a drive, of numbers or of colours.
func (r *reader) readChannel(s *entry) bool {
	if isEmpty(s.node) {
		return false
	}
	s.Make()
	switch {
	case s.node.Kind == yaml.MappingNode:
		r.readMembers(s, r.pairs(s))
	case s.node.Kind == yaml.SequenceNode && s.Kind == field.Channel:
		r.badValue(s, "a drive has no random range; write one number, or follow an input with {by: NAME, start: …, end: …}")
	case s.node.Kind == yaml.ScalarNode && looksLikeInput(s):
		r.badValue(s, "%s is not a constant; to follow an input, write {by: %s}", quote(s.node.Value), s.node.Value)
	default:
		value := &entry{Value: s.Child("value"), parent: s, key: s.key, node: s.node, implied: true}
		r.read(value)
		s.members = append(s.members, value)
	}
	if len(s.members) == 0 && !s.failed {
		s.Reset()
		return false
	}
	switch c := s.Make().(type) {
	case *Channel:
		r.settleCurve(s, &c.Curve)
	case *ColorChannel:
		r.settleGradient(s, &c.Gradient)
	}
	r.checkChannelForm(s)
	return true
}

// looksLikeInput reports whether a channel's lone word is more likely the name of an input than a slip in a value.
func looksLikeInput(s *entry) bool {
	text := s.node.Value
	return isName(text) && (s.Kind == field.Channel || !looksLikeColor(text))
}

// settleCurve keeps the one form that a channel's keys spell. They were read into the low end of each range.
func (r *reader) settleCurve(s *entry, c *Curve) {
	var shape Curve
	switch {
	case s.hasAny("keys"):
		shape = Curve{Kind: CurveKeys, Keys: c.Keys}
		sortKeys(r, s, shape.Keys, func(k CurveKey) float64 { return k.At })
	case s.hasAny("start", "end"):
		shape = Curve{Kind: CurveTween, Start: only(c.Start.Min), End: only(c.End.Min), Easing: c.Easing}
	case s.hasAny("value"):
		shape = Curve{Kind: CurveConstant, Value: only(c.Value.Min)}
	}
	c.Kind = shape.Kind
	r.warnUnusedParts(s, true, false)
	*c = shape
}

func (r *reader) settleGradient(s *entry, g *Gradient) {
	plain := func(c Color) Color { return Color{Min: c.Min, Max: c.Min} }
	var shape Gradient
	switch {
	case s.hasAny("keys"):
		shape = Gradient{Kind: GradientKeys, Keys: g.Keys}
		for i := range shape.Keys {
			shape.Keys[i].Value = plain(shape.Keys[i].Value)
		}
		sortKeys(r, s, shape.Keys, func(k ColorKey) float64 { return k.At })
	case s.hasAny("start", "end"):
		shape = tweenOf(s, &Gradient{Start: plain(g.Start), End: plain(g.End), Easing: g.Easing})
	case s.hasAny("value"):
		shape = Gradient{Kind: GradientConstant, Value: plain(g.Value)}
	}
	g.Kind = shape.Kind
	r.warnUnusedParts(s, true, false)
	*g = shape
}

// checkChannelForm checks that a channel is a constant, or has an input.
func (r *reader) checkChannelForm(s *entry) {
	constant := s.hasAny("value") && !s.hasAny("start", "end", "keys")
	switch over := s.find("over"); {
	case s.failed:
	case constant && s.hasAny("by", "over"):
		r.errorf(s.find("value"), "a constant value follows no input; write start and end in its place, or keep only the value")
	case !constant && !s.hasAny("by"):
		r.errorf(s, "by is missing; add by: time, speed, distance or the name of a parameter")
	case over != nil && over.Get().(Range).Min == over.Get().(Range).Max:
		r.badValue(over, "over is the lowest and the highest input, which must differ, as in [0, 300]")
	}
}

// checkDrive checks the inputs of a drive, and gives each the exact name of its parameter. layers are those that
// it drives.
func (r *reader) checkDrive(e *Effect, drive *entry, layers []Layer) {
	if drive == nil {
		return
	}
	for _, s := range drive.members {
		by := s.find("by")
		if by == nil || s.failed {
			continue
		}
		name, known := inputNamed(e, by.Get().(string))
		if !known {
			r.reportUnknownInput(e, by)
			continue
		}
		by.SetText(name)
		if i := e.Param(name); i >= 0 {
			r.checkParamFits(s, &e.Params[i])
		} else {
			r.checkInputHasRange(s, name, layers)
		}
	}
}

// inputNamed returns the exact name of the input that is spelt so.
func inputNamed(e *Effect, spelling string) (name string, known bool) {
	names := inputNames(e)
	i := slices.IndexFunc(names, func(name string) bool { return field.Key(name) == field.Key(spelling) })
	if i < 0 {
		return "", false
	}
	return names[i], true
}

func inputNames(e *Effect) []string {
	var names []string
	for _, p := range e.Params {
		if p.Name != "" {
			names = append(names, p.Name)
		}
	}
	return append(names, field.Inputs...)
}

func (r *reader) reportUnknownInput(e *Effect, by *entry) {
	name := by.Get().(string)
	unknown := "no parameter is named " + quote(name)
	if hint := typographyHint(name); hint != "" {
		r.badValue(by, "%s; %s", unknown, hint)
		return
	}
	if similar := field.Nearest(name, inputNames(e)); similar != "" {
		r.badValue(by, "%s; did you mean %s?", unknown, similar)
		return
	}
	r.badValue(by, "%s; add params: [{name: %s, value: 1}] at the top of the file, or use %s", unknown, name, field.Or(inputNames(e)))
}

func (r *reader) checkParamFits(s *entry, p *Param) {
	by, curved := s.find("by"), s.hasAny("start", "end", "keys")
	switch {
	case p.Color != nil && s.Kind == field.Channel:
		r.badValue(by, "%s is a colour, and %s takes a number; use it as color: {by: %s}, or name a parameter that has a value", quote(p.Name), s.Name, p.Name)
	case p.Color != nil && (curved || s.hasAny("over")):
		r.badValue(by, "%s is a colour, so it takes no gradient; write only {by: %s}, or name a parameter that has a value", quote(p.Name), p.Name)
	case p.Color == nil && s.Kind == field.ColorChannel && !curved:
		r.badValue(by, "%s is a number, so color needs a gradient over it; add start and end colours, or give the parameter a color", quote(p.Name))
	}
}

// checkInputHasRange checks a channel that follows time, speed or distance, which have no range of their own.
func (r *reader) checkInputHasRange(s *entry, input string, layers []Layer) {
	curved := s.hasAny("start", "end", "keys")
	switch {
	case s.Kind == field.ColorChannel && !curved:
		r.badValue(s.find("by"), "%s is a number, so color needs a gradient over it; add start and end colours", input)
	case !curved || s.hasAny("over"):
	case input != InputTime:
		r.errorf(s, "a curve by %s needs over, the lowest and the highest %s, as in over: [0, 300]", input, input)
	case slices.ContainsFunc(layers, func(l Layer) bool { return l.Spawn.Duration == nil }):
		r.errorf(s, "a curve by time needs the seconds that it runs over; add over: [0, 1], or spawn.duration on each layer that it drives")
	}
}

package particle

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle/ease"
)

func (r *reader) readRange(s *entry) bool {
	if isEmpty(s.node) {
		return false
	}
	value := s.Make().(*Range)
	if s.node.Kind != yaml.MappingNode {
		*value = r.shortRange(s)
		return true
	}
	before := *value
	*value = Range{}
	r.readMembers(s, r.pairs(s))
	// value and range are the long spelling of a lifetime.
	switch inner, plain := s.find("range"), s.find("value"); {
	case inner != nil && s.hasAny("min", "max"):
		r.errorf(inner, "range cannot be used beside min and max; keep one of the two")
	case inner != nil:
		*value = inner.Get().(Range)
	case s.hasAny("min", "max"):
		*value = r.ordered(s, *value)
	case plain != nil:
		*value = only(plain.Get().(float64))
	default:
		*value = before
		if s.Optional() {
			s.Reset()
		}
		return s.failed
	}
	return true
}

func only(x float64) Range { return Range{x, x} }

// shortRange reads a range that is written as 5 or as [2, 8].
func (r *reader) shortRange(s *entry) Range {
	if s.node.Kind == yaml.ScalarNode {
		x, _ := r.number(s)
		return only(x)
	}
	if len(s.node.Content) != 2 {
		hint := commaHint(s.node)
		if hint == "" && s.Kind == field.Curve {
			hint = "; for a change over life, write {start: 1, end: 0} or {keys: [{at: 0, value: 1}, {at: 1, value: 0}]}"
		}
		r.badValue(s, "a range is two numbers, [min, max], but this is %s%s", describe(s.node), hint)
		return Range{}
	}
	if s.Kind == field.Curve && resolve(s.node.Content[0]).Kind != yaml.ScalarNode {
		r.badValue(s, "a list here is a range, [min, max]; keys go under keys, as in {keys: [{at: 0, value: 1}, {at: 1, value: 0}]}")
		return Range{}
	}
	lo, _ := r.element(s, 0, nil)
	hi, _ := r.element(s, 1, nil)
	return r.ordered(s, Range{lo, hi})
}

func (r *reader) ordered(s *entry, value Range) Range {
	if value.Min <= value.Max {
		return value
	}
	switch {
	case s.failed:
	case s.Name == "over":
		r.badValue(s, "over is [low, high]; to reverse the curve, swap its start and end")
	case s.node.Kind == yaml.MappingNode && !(s.hasAny("min") && s.hasAny("max")):
		r.warnf(s, "min is above max, since a missing one is 0, so they are swapped; give both")
	case s.Kind == field.Curve && s.MayVary() && s.node.Kind == yaml.SequenceNode:
		r.warnf(s, "min is above max, so they are swapped; a list is a random range, and a change over life is {start: …, end: …}")
	default:
		r.warnf(s, "min is above max, so they are swapped; put the smaller first")
	}
	return Range{value.Max, value.Min}
}

func (r *reader) readCurve(s *entry) bool {
	if isEmpty(s.node) {
		return false
	}
	curve := s.Make().(*Curve)
	if s.node.Kind != yaml.MappingNode {
		*curve = Curve{Kind: CurveConstant, Value: r.shortRange(s)}
		return true
	}
	r.readMembers(s, r.pairs(s))
	var shape Curve
	switch {
	case s.hasAny("steps"):
		shape = Curve{Kind: CurveSequence, Steps: curve.Steps}
	case s.hasAny("type") && !s.failed:
		r.errorf(s.find("type"), "a sequence needs steps, as in steps: [{from: 0, to: 1, duration: 0.5}]")
	case s.hasAny("keys"):
		shape = Curve{Kind: CurveKeys, Keys: curve.Keys}
		sortKeys(r, s, shape.Keys, func(k CurveKey) float64 { return k.At })
	case s.hasAny("start", "end"):
		shape = Curve{Kind: CurveTween, Start: curve.Start, End: curve.End, Easing: curve.Easing}
	case s.hasAny("value", "min", "max"):
		shape = Curve{Kind: CurveConstant, Value: r.ordered(s, curve.Value)}
		r.checkOneValue(s)
	case s.hasAny("vary", "repeat", "phase"):
		shape = s.Default().(Curve)
	}
	shape.Vary, shape.Repeat, shape.Phase = curve.Vary, curve.Repeat, curve.Phase
	curve.Kind = shape.Kind
	r.warnUnusedParts(s, shape.Kind == CurveConstant, shape.Kind == CurveSequence)
	*curve = shape
	return shape.Kind != CurveAbsent || s.failed
}

func (r *reader) checkOneValue(s *entry) {
	if s.hasAny("value") && s.hasAny("min", "max", "per_channel") {
		r.errorf(s.find("value"), "value cannot be used beside min and max; keep one of the two")
	}
}

// warnUnusedParts warns of the keys of a curve or gradient that belong to another form than the one it has.
func (r *reader) warnUnusedParts(s *entry, constant, sequence bool) {
	for _, m := range s.members {
		switch {
		case s.failed || m.Go == field.NotStored || m.IsDefault():
		case sequence && slices.Contains([]string{"start", "end", "easing"}, m.Name): // the original's editor saves them
		case strings.HasPrefix(m.Go, "Value") && !constant:
			r.warnf(m, "is ignored, because %s changes over life; to vary it by particle, put ranges in start and end", s.Name)
		case !m.Applies():
			r.warnIgnored(m)
		}
	}
}

func sortKeys[K any](r *reader, s *entry, keys []K, at func(K) float64) {
	byAt := func(a, b K) int { return cmp.Compare(at(a), at(b)) }
	if !s.failed && !slices.IsSortedFunc(keys, byAt) {
		r.warnf(s.find("keys"), "the keys are not in order of at, so they are sorted")
		slices.SortStableFunc(keys, byAt)
	}
}

// The numbers of a cubic Bézier.
var (
	bezierX = &field.Field{Name: "easing", Kind: field.Number, Valid: field.Interval{Max: 1}}
	bezierY = &field.Field{Name: "easing", Kind: field.Number, Valid: field.Interval{Min: -100, Max: 100}}
)

func (r *reader) readEasing(s *entry) {
	easing := s.Make().(*Easing)
	switch {
	case s.node.Kind == yaml.MappingNode:
		r.wrongShape(s)
	case s.node.Kind == yaml.SequenceNode && len(s.node.Content) != 4:
		r.badValue(s, "a cubic Bézier is four numbers, [x1, y1, x2, y2], but this is %s%s", describe(s.node), commaHint(s.node))
	case s.node.Kind == yaml.SequenceNode:
		easing.Bezier = new([4]float64)
		for i, as := range []*field.Field{bezierX, bezierY, bezierX, bezierY} {
			easing.Bezier[i], _ = r.element(s, i, as)
		}
	case s.node.Value != "":
		name, ok := ease.Canonical(s.node.Value)
		if !ok && !r.full() {
			r.badValue(s, "%s", unknownEasing(s.node.Value))
		}
		if name != "Linear" {
			easing.Name = name
		}
	}
}

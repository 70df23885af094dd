package document

import (
	"cmp"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/particle/ease"
)

// SetCurve sets p to c, or deletes it if c is absent.
func (tx *Tx) SetCurve(p Path, c particle.Curve, unit Unit) {
	old := tx.Node(p)
	tx.Set(p, spellingOf(old, unit).curve(old, c))
}

// SetEasing sets p to e.
func (tx *Tx) SetEasing(p Path, e particle.Easing) { tx.Set(p, easingNode(tx.Node(p), e)) }

func (s spelling) curve(old *yaml.Node, c particle.Curve) *yaml.Node {
	n := old
	if curveKind(old) != c.Kind && has(old, "steps", "keys", "start", "end", "value", "min", "max") {
		n = without(old, "type", "steps", "keys", "start", "end", "easing", "value", "min", "max")
	}
	varies := c.Vary != nil || c.Repeat != nil || c.Phase != nil
	switch c.Kind {
	case particle.CurveAbsent:
		return nil
	case particle.CurveConstant:
		switch {
		case has(n, "min", "max"):
			n = s.span(n, c.Value)
		case has(n, "value") || varies:
			n = s.withSpan(n, "value", c.Value)
		default:
			return s.span(n, c.Value)
		}
	case particle.CurveTween:
		n = withEasing(s.withEnd(s.withEnd(n, "start", c.Start, old), "end", c.End, old), c.Easing)
	case particle.CurveKeys:
		n = withList(n, "keys", c.Keys, s.key)
	case particle.CurveSequence:
		if !has(n, "steps") {
			n = yamltext.With(n, "type", plain("sequence"))
		}
		n = withList(n, "steps", c.Steps, s.step)
	}
	return withOptional(withOptional(withOptional(n, "vary", c.Vary), "repeat", c.Repeat), "phase", c.Phase)
}

func curveKind(n *yaml.Node) particle.CurveKind {
	switch {
	case has(n, "steps"):
		return particle.CurveSequence
	case has(n, "keys"):
		return particle.CurveKeys
	case has(n, "start", "end"):
		return particle.CurveTween
	}
	return particle.CurveConstant
}

// withEnd leaves out a 0 that the old tween left out.
func (s spelling) withEnd(n *yaml.Node, key string, r particle.Range, old *yaml.Node) *yaml.Node {
	if r == only(0) && curveKind(old) == particle.CurveTween && !has(old, key) {
		return n
	}
	return s.withSpan(n, key, r)
}

func withOptional(n *yaml.Node, key string, r *particle.Range) *yaml.Node {
	if r == nil {
		return without(n, key)
	}
	return spelling{}.withSpan(n, key, *r)
}

// withList sets a key to a list. A mapping that gains one is better written as a block, an item to a line.
func withList[T any](n *yaml.Node, key string, values []T, build func(*yaml.Node, T) *yaml.Node) *yaml.Node {
	n = yamltext.With(n, key, listOf(yamltext.Child(n, key), values, build))
	n.Style = 0
	return n
}

func (s spelling) key(old *yaml.Node, k particle.CurveKey) *yaml.Node {
	n := spelling{}.withNumber(old, "at", k.At)
	if old == nil || has(old, "value") || k.Value != 0 {
		n = s.withSpan(n, "value", only(k.Value))
	}
	return withEasing(n, k.Easing)
}

func (s spelling) step(old *yaml.Node, step particle.Step) *yaml.Node {
	n := old
	for _, end := range []struct {
		key   string
		value particle.Range
	}{{"from", step.From}, {"to", step.To}} {
		switch {
		case has(n, end.key+"_range") || end.value.Min != end.value.Max:
			n = s.withSpan(n, end.key+"_range", end.value)
		case old == nil:
			n = s.withSpan(n, end.key, end.value)
		default:
			n = s.withNumber(n, end.key, end.value.Min)
		}
	}
	return withEasing(spelling{}.withNumber(n, "duration", step.Duration), step.Easing)
}

// withEasing does not add a key to say Linear.
func withEasing(n *yaml.Node, e particle.Easing) *yaml.Node {
	if !has(n, "easing") && e.Bezier == nil && slices.Contains([]string{"", "Linear"}, e.Name) {
		return n
	}
	return yamltext.With(n, "easing", easingNode(yamltext.Child(n, "easing"), e))
}

func easingNode(old *yaml.Node, e particle.Easing) *yaml.Node {
	if e.Bezier != nil {
		return numberList(old, e.Bezier[:]...)
	}
	name := cmp.Or(e.Name, "Linear")
	if old != nil && old.Kind == yaml.ScalarNode {
		if was, _ := ease.Canonical(cmp.Or(old.Value, "Linear")); was == name {
			return old
		}
	}
	return yamltext.String(name)
}

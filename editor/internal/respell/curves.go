package respell

import (
	"cmp"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle/ease"
)

func (h habits) curve(f *field.Field, old, fresh *yaml.Node) *yaml.Node {
	if !isMapping(fresh) {
		if !has(old, "value", "min", "max") {
			return h.span(f, old, fresh)
		}
		fresh = yamltext.With(nil, "value", fresh)
	}
	switch {
	case has(old, "min", "max") && has(fresh, "value"):
		ends := h.span(f, old, yamltext.Child(fresh, "value"))
		return h.members(f, ends, carry(ends, without(fresh, "value"), "min", "max"))
	case has(old, "steps") && has(fresh, "steps"):
		// The original's editor saves a start and an end beside the steps.
		fresh = carry(old, fresh, "type", "start", "end", "easing")
	}
	return h.members(f, old, fresh)
}

func easing(old, fresh *yaml.Node) *yaml.Node {
	if isList(fresh) {
		var points []float64
		for _, n := range fresh.Content {
			points = append(points, valueOf(n))
		}
		return numbers(old, points...)
	}
	if isScalar(old) && canonical(old) == canonical(fresh) {
		return old
	}
	return fresh
}

func canonical(easing *yaml.Node) string {
	name, _ := ease.Canonical(cmp.Or(easing.Value, "Linear"))
	return name
}

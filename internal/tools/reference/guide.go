package reference

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/field"
)

//go:embed guide.md
var guide string

// Guide returns the compact authoring guide that `chirashi guide` prints.
func Guide() string {
	return expand(guide, map[string]func(string) string{
		"effect": func(string) string { return brief(field.Effect.Fields, "layers", "params", "cues", "drive", "pixel") },
		"layer":  func(string) string { return brief(field.Layer.Fields, layerBlocks...) },
		"fields": func(path string) string {
			return brief(fieldsAt(path), "position", "flow", "shape", "vector", "from", "material")
		},
		"legacy": legacyFields,
	})
}

// brief lists fields on one line. It gives only the name of those in elsewhere, and leaves out old spellings.
func brief(fields []*field.Field, elsewhere ...string) string {
	var entries []string
	for _, f := range fields {
		switch {
		case f.Legacy:
		case slices.Contains(elsewhere, f.Name):
			entries = append(entries, f.Name)
		default:
			entries = append(entries, briefEntry(f))
		}
	}
	return strings.Join(entries, "; ")
}

func briefEntry(f *field.Field) string {
	words := []string{f.Name, briefType(f), string(f.Unit)}
	if f.Unit.IsAngle() {
		words[2] = strings.Replace(string(f.Unit), "rad", "angle", 1)
	}
	if limits := limitsOf(f); (isNumeric(f) || f.Kind == field.Point) && f.Valid.Max <= field.MaxPrewarm && limits != "" {
		words = append(words, strings.Replace(strings.Replace(limits, " to below ", "..<", 1), " to ", "..", 1))
	}
	if f.Default != nil {
		words = append(words, "="+defaultOf(f))
	}
	if f.When != nil {
		if types, ok := strings.CutPrefix(f.When.Text, "type is "); ok && f.Kind != field.Easing {
			types, _, _ = strings.Cut(types, " and ")
			words = append(words, "("+strings.Replace(types, " or ", ", ", 1)+")")
		}
	}
	return strings.Join(slices.DeleteFunc(words, func(s string) bool { return s == "" }), " ")
}

func briefType(f *field.Field) string {
	choices := strings.Join(f.Choices, "|")
	switch f.Kind {
	case field.Block:
		return "{" + brief(f.Fields) + "}"
	case field.Point:
		return "{x, y}"
	case field.List:
		return "[" + briefType(f.Element) + "]"
	case field.Choice:
		if f == lookUp("trail.image.sprite") {
			return "NAME" // the names are long, and are listed under image
		}
		return choices
	case field.Flags:
		return "[" + choices + "]"
	case field.Shader:
		return choices + "|FILE.kage"
	case field.Bool:
		return "bool"
	case field.Integer:
		return "int"
	case field.ImageFile, field.MaskFile:
		return "FILE.png"
	case field.EffectFile:
		return "FILE.yaml"
	case field.Settings:
		return "{NAME: value}"
	case field.Palette:
		return "[colours]|FILE"
	case field.RGB:
		return "colour"
	case field.Trigger:
		return "NAME"
	case field.Range, field.Curve, field.Gradient:
		return strings.ToUpper(kindNames[f.Kind][:1])
	}
	return ""
}

func legacyFields(string) string {
	var names []string
	field.Effect.Walk(func(path string, f *field.Field) {
		if f.Legacy {
			name := strings.TrimPrefix(strings.TrimPrefix(path, "layers[]."), "animation.position.")
			if f.Unit != "" {
				name += " (" + string(f.Unit) + ")"
			}
			names = append(names, name)
		}
	})
	return strings.Join(names, ", ")
}

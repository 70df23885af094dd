// Package reference makes the documents that follow from the field descriptions: the JSON Schema, the format pages
// and the authoring guide. The prose of the last two is in the .md files beside this one.
//
// After a change to one of those, or to a description, run `go generate ./internal/tools/reference`.
package reference

//go:generate go test . -run TestFilesAreCurrent -update

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/field"
)

var marker = regexp.MustCompile(`<!-- (\w+) ?([\w.]*) -->`)

// expand replaces each <!-- name argument --> in a page with what the generator of that name returns.
func expand(page string, generators map[string]func(argument string) string) string {
	return marker.ReplaceAllStringFunc(strings.ReplaceAll(page, "\r\n", "\n"), func(found string) string {
		m := marker.FindStringSubmatch(found)
		return strings.TrimRight(generators[m[1]](m[2]), "\n")
	})
}

// layerBlocks are the blocks of a layer that have a section of their own.
var layerBlocks = []string{"image", "spawn", "emitter", "animation", "physics", "trail", "drive", "arc", "beam", "material", "merge", "field"}

// lookUp returns the field that a dotted path names, in a layer or else at the top of a file.
func lookUp(path string) *field.Field {
	below := func(f *field.Field) *field.Field {
		for name := range strings.SplitSeq(path, ".") {
			if f != nil {
				f = f.Member(name)
			}
		}
		return f
	}
	return cmp.Or(below(field.Layer), below(field.Effect))
}

// fieldsAt returns the fields of the block that a path names, or of each element of the list.
func fieldsAt(path string) []*field.Field {
	f := lookUp(path)
	return cmp.Or(f.Element, f).Fields
}

var kindNames = map[field.Kind]string{
	field.Block: "block", field.Point: "point", field.List: "list", field.Number: "number", field.Integer: "whole number",
	field.Bool: "true or false", field.Text: "text", field.Choice: "name", field.Flags: "list", field.ImageFile: "path",
	field.MaskFile: "path", field.Shader: "path", field.LayerName: "layer name", field.Range: "range", field.Curve: "curve",
	field.Gradient: "gradient", field.Color: "colour", field.RGB: "colour", field.Easing: "easing",
	field.Channel: "channel", field.ColorChannel: "colour channel", field.Settings: "values by name", field.Palette: "list of colours or a path",
	field.EffectFile: "path", field.Name: "name", field.Trigger: "trigger name", field.Input: "input",
}

// defaultOf returns what a file that leaves f out gets, or "" where that is zero, false or nothing.
func defaultOf(f *field.Field) string {
	switch d := f.Default.(type) {
	case float64:
		if f.Unit.IsAngle() {
			degrees, _ := field.Degrees(d)
			return field.FormatNumber(degrees) + "deg"
		}
		return field.FormatNumber(d)
	case field.Tween:
		return fmt.Sprintf("%v to %v", d.Start, d.End)
	case nil:
		return f.Absent
	}
	return fmt.Sprint(f.Default)
}

func isNumeric(f *field.Field) bool {
	return f.Kind == field.Number || f.Kind == field.Integer || f.Kind == field.Range || f.Kind == field.Curve || f.Kind == field.Channel
}

// limitsOf returns the limits of f in words, leaving out the generous ones that all numbers have.
func limitsOf(f *field.Field) string {
	switch v := f.Valid; {
	case f.MaxLength > 0:
		return fmt.Sprintf("up to %d characters", f.MaxLength)
	case f.Kind == field.List || f.Kind == field.Settings || f.Kind == field.Palette:
		return fmt.Sprintf("up to %v", v.Max)
	case !isNumeric(f) && f.Kind != field.Point, v.Min <= -100:
		return ""
	case v.Max < field.MaxNumber || f.Name == "max_particles":
		return strings.TrimPrefix(v.String(), "from ")
	case v.OpenMin:
		return "above 0"
	default:
		return fmt.Sprintf("%v or more", v.Min)
	}
}

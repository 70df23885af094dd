package reference

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
	"github.com/chirashi-fx/chirashi/particle/ease"
)

// schema is the part of JSON Schema, draft 7, that we use. A keyword for one type says nothing of the others, so
// one schema covers a value's spellings as a number, a string, a list and a mapping.
type schema struct {
	Dialect     string          `json:"$schema,omitempty"`
	Ref         string          `json:"$ref,omitempty"`
	Title       string          `json:"title,omitempty"`
	Description string          `json:"description,omitempty"`
	Default     json.RawMessage `json:"default,omitempty"`
	Type        []string        `json:"type,omitempty"`
	Enum        []string        `json:"enum,omitempty"`
	Pattern     string          `json:"pattern,omitempty"`
	AllOf       []*schema       `json:"allOf,omitempty"`
	AnyOf       []*schema       `json:"anyOf,omitempty"`
	Not         *schema         `json:"not,omitempty"`

	Minimum          *float64 `json:"minimum,omitempty"`
	ExclusiveMinimum *float64 `json:"exclusiveMinimum,omitempty"`
	Maximum          *float64 `json:"maximum,omitempty"`
	ExclusiveMaximum *float64 `json:"exclusiveMaximum,omitempty"`

	Items    *schema `json:"items,omitempty"`
	MinItems int     `json:"minItems,omitempty"`
	MaxItems int     `json:"maxItems,omitempty"`

	Properties           map[string]*schema `json:"properties,omitempty"`
	PatternProperties    map[string]*schema `json:"patternProperties,omitempty"`
	AdditionalProperties *bool              `json:"additionalProperties,omitempty"`
	PropertyNames        *schema            `json:"propertyNames,omitempty"`
	Dependencies         map[string]*schema `json:"dependencies,omitempty"`
	Definitions          definitions        `json:"definitions,omitempty"`
}

// Schema returns the JSON Schema of an effect file. It checks each value alone; the rules between fields are the
// reader's.
func Schema() []byte {
	defs := definitions{}
	// A file without layers has the layer's keys at its top level, and both kinds of key in render.
	render := *field.Effect.Member("render")
	render.Fields = slices.Concat(render.Fields, field.Layer.Member("render").Fields)
	top := []*field.Field{&render}
	var layerOnly []string
	for _, f := range slices.Concat(field.Effect.Fields, field.Layer.Fields) {
		if !slices.ContainsFunc(top, func(other *field.Field) bool { return other.Name == f.Name }) {
			top = append(top, f)
		}
		if field.Effect.Member(f.Name) == nil {
			layerOnly = append(layerOnly, f.Name)
		}
	}

	root := defs.withKeys(&schema{Type: []string{"object"}}, top)
	root.Dialect, root.Title = "http://json-schema.org/draft-07/schema#", "chirashi effect"
	root.Description = "A particle effect. Units are pixels, seconds and radians (or 90deg); y points down."
	root.Dependencies = map[string]*schema{"layers": {PropertyNames: &schema{Not: &schema{Enum: layerOnly}}}}
	root.Definitions = defs

	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(root); err != nil {
		panic(err) // a schema holds only strings and finite numbers
	}
	return out.Bytes()
}

// definitions holds each distinct shape of value once.
type definitions map[string]*schema

// share returns a reference to s, under the name of an equal schema if there is one.
func (d definitions) share(base string, s *schema) *schema {
	name := base
	for n := 2; d[name] != nil && !reflect.DeepEqual(d[name], s); n++ {
		name = fmt.Sprint(base, n)
	}
	d[name] = s
	return &schema{Ref: "#/definitions/" + name}
}

// property returns the schema of a key, with its hover help.
func (d definitions) property(f *field.Field) *schema {
	s := &schema{Description: meaningCell(f), AllOf: []*schema{d.value(f)}}
	if f.Unit.IsAngle() {
		s.Description += fmt.Sprintf(" Unit: %s, or degrees written as 90deg.", f.Unit)
	} else if f.Unit != "" {
		s.Description += fmt.Sprintf(" Unit: %s.", f.Unit)
	}
	if text := defaultOf(f); text != "" {
		s.Description += " Default: " + text + "."
	}
	if _, changes := f.Default.(field.Tween); f.Default != nil && !changes && f.Kind != field.Point {
		s.Default, _ = json.Marshal(f.Default)
	}
	return s
}

func (d definitions) value(f *field.Field) *schema {
	name := strings.ReplaceAll(kindNames[f.Kind], " ", "-")
	var s *schema
	switch f.Kind {
	case field.Block, field.Point:
		name, s = cmp.Or(f.Name, strings.ToLower(f.Label)), d.withKeys(&schema{Type: []string{"object", "null"}}, f.Fields)
		if f.Word != "" {
			s.Type, s.Pattern = append(s.Type, "string"), anySpelling(f.Word)
		}
	case field.List:
		return &schema{Type: []string{"array", "null"}, Items: d.value(f.Element), MaxItems: int(f.Valid.Max)}
	case field.Number:
		s = numberSchema(f, "number")
		if f.OnOff {
			s = &schema{AnyOf: []*schema{s, d.value(&field.Field{Kind: field.Bool})}}
		}
	case field.Integer:
		name, s = "integer", numberSchema(f, "integer")
	case field.Range, field.Curve:
		s = d.withKeys(numberSchema(f, "number", "array", "object", "null"), f.Parts)
		s.Items, s.MinItems, s.MaxItems = d.share("number", numberSchema(f, "number")), 2, 2
	case field.Bool:
		name, s = "boolean", &schema{Type: []string{"boolean", "string"}, Pattern: anySpelling("true", "false", "yes", "no", "on", "off", "y", "n")}
	case field.Choice:
		name, s = f.Name+"-name", choiceSchema(f.Choices)
	case field.Flags:
		return &schema{Type: []string{"array", "null"}, Items: choiceSchema(f.Choices)}
	case field.Shader:
		return &schema{AnyOf: append(choiceSchema(f.Choices).AnyOf, &schema{Type: []string{"string"}, Pattern: `\.` + caseless("kage") + "$"})}
	case field.Easing:
		s = d.easingSchema()
	case field.RGB:
		name, s = "rgb", d.rgbSchema()
	case field.Color, field.Gradient, field.ColorChannel:
		s = &schema{AnyOf: []*schema{d.share("rgb", d.rgbSchema()), d.withKeys(&schema{Type: []string{"object", "null"}}, f.Parts)}}
	case field.Channel:
		s = d.withKeys(numberSchema(f, "number", "object", "null"), f.Parts)
	case field.Settings:
		return &schema{Type: []string{"object", "null"}}
	case field.Palette:
		return &schema{Type: []string{"array", "string", "null"}, Items: d.share("rgb", d.rgbSchema()), MaxItems: int(f.Valid.Max)}
	case field.Input:
		name, s = "input", &schema{AnyOf: []*schema{{Enum: f.Choices}, {Type: []string{"string"}}}}
	case field.ImageFile, field.MaskFile, field.EffectFile:
		return &schema{Type: []string{"string"}}
	default:
		return &schema{Type: []string{"string", "number", "boolean", "null"}}
	}
	return d.share(name, s)
}

// withKeys gives s its properties. Their other spellings are let through unchecked, as are x- and merge keys.
func (d definitions) withKeys(s *schema, fields []*field.Field) *schema {
	s.Properties = map[string]*schema{}
	var names []string
	for _, f := range fields {
		s.Properties[f.Name] = d.property(f)
		names = append(names, f.Name)
	}
	s.PatternProperties = map[string]*schema{"^([xX]-|<<$)": {}, anySpelling(names...): {}}
	s.AdditionalProperties = new(false)
	return s
}

const numberPattern = `^ *[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)? *`

func numberSchema(f *field.Field, types ...string) *schema {
	s := &schema{Type: slices.Insert(types, 1, "string"), Pattern: numberPattern + "$"}
	if f.Unit.IsAngle() {
		s.Pattern = numberPattern + "(" + caseless("deg") + "|°)?$"
	}
	lo, hi := new(f.Valid.Min-f.Tolerance), new(f.Valid.Max+f.Tolerance)
	s.Minimum = lo
	if f.Valid.OpenMin {
		s.Minimum, s.ExclusiveMinimum = nil, lo
	}
	s.Maximum = hi
	if f.Valid.OpenMax {
		s.Maximum, s.ExclusiveMaximum = nil, hi
	}
	return s
}

// choiceSchema offers the usual spellings for completion, and accepts the others and the empty string.
func choiceSchema(choices []string) *schema {
	spellings := slices.Clone(choices)
	for _, synonym := range slices.Sorted(maps.Keys(field.Synonyms)) {
		if slices.Contains(choices, field.Synonyms[synonym]) {
			spellings = append(spellings, synonym)
		}
	}
	return &schema{AnyOf: []*schema{{Enum: choices}, {Type: []string{"string"}, Pattern: "^$|" + anySpelling(spellings...)}}}
}

func (d definitions) easingSchema() *schema {
	var families []string
	for _, name := range ease.Names() {
		if family, ok := strings.CutPrefix(name, "InOut"); ok {
			families = append(families, caseless(family))
		}
	}
	pattern := fmt.Sprintf("^$|^(%s)?(%s|%s|(%s)(%s))$", caseless("ease_"), caseless("linear"), caseless("step"),
		strings.Join([]string{caseless("in_"), caseless("out_"), caseless("in_out_"), caseless("out_in_")}, "|"), strings.Join(families, "|"))
	number := d.share("number", numberSchema(&field.Field{Valid: field.Interval{Min: -100, Max: 100}}, "number"))
	return &schema{AnyOf: []*schema{
		{Enum: ease.Names()},
		{Type: []string{"string", "array"}, Pattern: pattern, Items: number, MinItems: 4, MaxItems: 4},
	}}
}

func (d definitions) rgbSchema() *schema {
	channel := d.share("number", numberSchema(&field.Field{Valid: field.Interval{Max: 1}}, "number"))
	return &schema{AnyOf: []*schema{
		{Enum: literal.ColorNames()},
		// A name with a capital or a separator is let through: spelling out all of them would double the schema.
		{Type: []string{"string", "array"}, Pattern: `^#([0-9a-fA-F]{3}){1,2}$|^[a-z]*[A-Z_ -][A-Za-z_ -]*$`, Items: channel, MinItems: 3, MaxItems: 3},
	}}
}

// anySpelling returns a pattern for names in any case, with any separator or none between their words.
func anySpelling(names ...string) string {
	patterns := make([]string, len(names))
	for i, name := range names {
		patterns[i] = caseless(name)
	}
	return "^(" + strings.Join(patterns, "|") + ")$"
}

// caseless spells out both cases of each letter, since JSON Schema's patterns have no flags.
func caseless(name string) string {
	var b strings.Builder
	for _, c := range name {
		if c == '_' {
			b.WriteString("[-_ ]?")
		} else {
			fmt.Fprintf(&b, "[%c%c]", unicode.ToLower(c), unicode.ToUpper(c))
		}
	}
	return b.String()
}

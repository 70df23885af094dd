package particle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle/ease"
)

// unknownKey says what to do about a key that s does not have.
func unknownKey(s *entry, p pair) string {
	name := p.key.Value
	key, unknown := field.Key(name), "unknown key "+quote(name)
	var all, usual []string
	for _, f := range keysAt(s) {
		all = append(all, f.Name)
		if !f.Legacy || s.Parts != nil && len(f.Name) == 3 {
			usual = append(usual, f.Name)
		}
	}
	ofLayers := func(f *field.Field) bool { return f.Member(key) != nil }
	switch {
	case s.Field == field.Effect && ofLayers(field.Layer):
		return quote(name) + " cannot be beside layers; move it into one of the layers"
	case s.Field == field.Effect.Member("render") && ofLayers(field.Layer.Member("render")):
		return quote(name) + " cannot be beside layers; move it into the render block of one of the layers"
	case s.Field == field.Layer.Member("render") && ofLayers(field.Effect.Member("render")), s.Field == field.Layer && ofLayers(field.Effect):
		return quote(name) + " is for the whole effect; move it to " + homes()[key][0] + " at the top of the file"
	}
	if advice := cmp.Or(typographyHint(name), adviceFor(s, key, true)); advice != "" {
		return unknown + "; " + advice
	}
	advice, places, similar := adviceFor(s, key, false), homes()[key], field.Nearest(name, all)
	if !describesParticles(s) {
		places = nil
	}
	switch {
	case advice != "":
		return unknown + "; " + advice
	case places != nil && similar != "":
		return unknown + " here; did you mean " + similar + "? Otherwise it belongs at " + field.Or(nearestHomes(s, places))
	case places != nil && s.Parts == nil:
		return unknown + " here; it belongs at " + field.Or(nearestHomes(s, places))
	case similar != "":
		return unknown + "; did you mean " + similar + "?"
	}
	if longer := slices.IndexFunc(usual, func(n string) bool { return len(key) > 3 && strings.Contains(field.Key(n), key) }); longer >= 0 {
		return unknown + "; did you mean " + usual[longer] + "?"
	}
	if s.Kind == field.Range {
		return unknown + "; this is drawn once for each particle and cannot change over life, so write a number, [min, max] or {min, max}"
	}
	return unknown + "; the keys here are " + strings.Join(usual, ", ")
}

// keysAt returns the keys that a file may have at s. In a file without layers, that includes the effect's own.
func keysAt(s *entry) []*field.Field {
	switch {
	case s.flat:
		return slices.Concat(field.Effect.Fields, slices.DeleteFunc(slices.Clone(s.Fields), func(f *field.Field) bool { return field.Effect.Member(f.Name) != nil }))
	case s.Name == "render" && s.parent.flat:
		return slices.Concat(field.Effect.Member("render").Fields, s.Fields)
	case s.Field == field.Effect:
		return slices.Concat(s.Fields, field.Layer.Fields[2:])
	}
	return s.Members()
}

// homes maps the Key of each field's name to the paths at which it occurs, within a layer or at the top.
var homes = sync.OnceValue(func() map[string][]string {
	paths := map[string][]string{}
	field.Effect.Walk(func(path string, f *field.Field) {
		path = strings.TrimPrefix(path, "layers[].")
		if key := field.Key(f.Name); !slices.Contains(paths[key], path) {
			paths[key] = append(paths[key], path)
		}
	})
	return paths
})

// nearestHomes picks the likeliest few of the places where a key belongs: those below s, if there are any.
func nearestHomes(s *entry, places []string) []string {
	below := slices.DeleteFunc(slices.Clone(places), func(p string) bool { return s.Name == "" || !strings.Contains(p, s.Name+".") })
	if len(below) == 0 {
		below = slices.Clone(places)
	}
	// A drive repeats the names of what it changes, and one who writes gravity or size means the thing itself.
	if plain := slices.DeleteFunc(slices.Clone(below), func(p string) bool { return strings.HasPrefix(p, "drive.") }); len(plain) > 0 {
		below = plain
	}
	slices.SortStableFunc(below, func(a, b string) int { return strings.Count(a, ".") - strings.Count(b, ".") })
	return below[:min(len(below), 3)]
}

func unknownChoice(s *entry, n *yaml.Node) string {
	if n.Kind != yaml.ScalarNode {
		return "expected " + field.Or(s.Choices) + ", but this is " + describe(n)
	}
	unknown := "unknown name " + quote(n.Value)
	if advice := choiceAdvice(s, field.Key(n.Value)); advice != "" {
		return unknown + "; " + advice
	}
	if hint := typographyHint(n.Value); hint != "" {
		return unknown + "; " + hint
	}
	if s.Name == "sprite" && strings.Contains(n.Value, ".") {
		return unknown + "; an image of your own goes under file, not sprite"
	}
	if name := field.Nearest(n.Value, s.Choices); name != "" {
		return unknown + "; did you mean " + name + "?"
	}
	return unknown + "; use " + example(s)
}

// typographyHint names the characters in text that a word processor or an input method put for plain ones.
func typographyHint(text string) string {
	switch {
	case strings.ContainsAny(text, "“”‘’"):
		return "it has typographic quotes; type straight ones, or none"
	case strings.ContainsAny(text, "−–—"):
		return "it has a typographic dash; type an ordinary minus sign"
	case strings.ContainsFunc(text, func(c rune) bool { return c >= '！' && c <= '～' }):
		return "it has full-width characters; type ordinary ones"
	}
	return ""
}

var cssBezier = regexp.MustCompile(`(?i)^cubic.?bezier *\(([-+\d., ]{0,60}\))?`)

func unknownEasing(text string) string {
	unknown := "unknown easing " + quote(text)
	if m := cssBezier.FindStringSubmatch(text); m != nil {
		points := cmp.Or(strings.TrimSuffix(m[1], ")"), "x1, y1, x2, y2")
		return "cubic-bezier(…) is CSS; write its four numbers as a list, [" + points + "]"
	}
	if hint := typographyHint(text); hint != "" {
		return unknown + "; " + hint
	}
	key := strings.TrimPrefix(field.Key(text), "ease")
	if name := easingGuesses[key]; name != "" {
		return unknown + "; did you mean " + name + "?"
	}
	// Other libraries put the direction last, as in quadOut, or leave it out.
	for _, direction := range []string{"InOut", "OutIn", "In", "Out"} {
		family, found := strings.CutSuffix(key, strings.ToLower(direction))
		if name, ok := ease.Canonical(direction + strings.TrimSuffix(strings.TrimSuffix(family, "ease"), ".")); ok && (found || direction == "Out") {
			return unknown + "; did you mean " + name + "?"
		}
	}
	if name := field.Nearest(key, ease.Names()); name != "" {
		return unknown + "; did you mean " + name + "?"
	}
	return unknown + "; use Linear, Step, or In, Out, InOut or OutIn with Quad, Cubic, Quart, Quint, Sine, Expo, Circ, Back, Elastic or Bounce, as in OutQuad"
}

func unknownLayer(name string, names []string) string {
	unknown := "no layer is named " + quote(name)
	names = slices.DeleteFunc(slices.Clone(names), func(n string) bool { return n == "" })
	if similar := field.Nearest(name, names); similar != "" {
		return unknown + "; did you mean " + quote(similar) + "?"
	}
	if len(names) == 0 {
		return unknown + "; list the parent under layers, and give it that name"
	}
	for i := range names {
		names[i] = quote(names[i])
	}
	return unknown + "; use " + field.Or(names)
}

var word = regexp.MustCompile(`^[\w./-]{1,40}$`)

// example says what s takes. Where it can, it shows the file's own value in its right place.
func example(s *entry) string {
	given := s.node.Value
	if !word.MatchString(given) {
		given = ""
	}
	switch s.Kind {
	case field.Block:
		return "a mapping such as " + blockExample(s, given)
	case field.Point:
		if items := s.node.Content; len(items) == 2 && decimal.MatchString(items[0].Value) && decimal.MatchString(items[1].Value) {
			return fmt.Sprintf("{x: %.20s, y: %.20s}", items[0].Value, items[1].Value)
		}
		if s.Name == "gravity" && decimal.MatchString(given) {
			return "{x: 0, y: " + given + "}"
		}
		if s.Word != "" {
			return s.Word + " or a point such as " + sample(s.Field)
		}
		return "a mapping such as " + sample(s.Field)
	case field.List:
		return "a list such as " + sample(s.Field)
	case field.Flags:
		return "a list such as [" + cmp.Or(field.Nearest(given, s.Choices), s.Choices[1]) + "]"
	case field.Choice:
		return field.Or(s.Choices)
	case field.Shader:
		return strings.Join(s.Choices, ", ") + " or the path of a .kage file"
	case field.Number:
		if s.node.Kind != yaml.ScalarNode {
			return "one number" + rangeAdvice[s.Name]
		}
		return "a number"
	}
	return map[field.Kind]string{
		field.Integer: "a whole number", field.Bool: "true or false", field.Text: "text, in quotes if it has brackets or a colon",
		field.ImageFile: "a path", field.MaskFile: "a path", field.LayerName: "a layer's name",
		field.EffectFile: "the path of an effect file", field.Name: "a name", field.Trigger: "a trigger's name",
		field.Input: "time, speed, distance or a parameter's name", field.Settings: "a mapping such as {power: 0.5}",
		field.Palette: `a list of colours such as ["#000000", "#ff8800"], or the path of a .png, .hex or .gpl file`,
		field.Channel: "a number or {by: NAME, start: 0, end: 1}", field.ColorChannel: `a colour such as "#ff8800", or {by: NAME}`,
		field.Range: "a number or [min, max]", field.Curve: "a number, [min, max], {start, end} or {keys}",
		field.Easing: "a name such as OutQuad, or [x1, y1, x2, y2]",
		field.Color:  `a colour such as "#ff8800"`, field.RGB: `a colour such as "#ff8800"`, field.Gradient: `a colour such as "#ff8800"`,
	}[s.Kind]
}

// blockExample guesses which key of a block a lone word was meant for, as with shape: circle.
func blockExample(s *entry, given string) string {
	for _, f := range s.Fields {
		fits := f.Kind == field.LayerName || f.Kind == field.ImageFile && strings.Contains(given, ".") || slices.Contains(f.Choices, field.Key(given))
		if given != "" && fits {
			return "{" + f.Name + ": " + given + "}"
		}
	}
	return sample(s.Field)
}

// sample returns YAML for a value that f could have.
func sample(f *field.Field) string {
	switch {
	case f.Starter != "":
		return f.Starter
	case f == field.Layer:
		return "{name: sparks, spawn: {rate: 20}}"
	case f.Kind == field.List:
		return "[" + sample(f.Element) + ", …]"
	case f.Kind == field.Bool:
		return "true"
	case f.Kind == field.Color || f.Kind == field.RGB:
		return `"#ff8800"`
	case f.Kind == field.LayerName || f.Kind == field.Name:
		return "NAME"
	case f.Kind == field.ImageFile || f.Kind == field.MaskFile:
		return "picture.png"
	case f.Choices != nil:
		return f.Choices[min(1, len(f.Choices)-1)]
	case f.Fields == nil:
		return "1"
	}
	var keys []string
	for _, m := range f.Fields {
		if m.Required && m.When == nil || m.Always || keys == nil {
			keys = append(keys, m.Name+": "+sample(m))
		}
	}
	return "{" + strings.Join(keys, ", ") + "}"
}

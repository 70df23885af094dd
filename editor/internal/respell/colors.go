package respell

import (
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
)

var sixNumbers = []string{"start_r", "start_g", "start_b", "end_r", "end_g", "end_b"}

func (h habits) gradient(f *field.Field, old, fresh *yaml.Node) *yaml.Node {
	start, end := yamltext.Child(fresh, "start"), yamltext.Child(fresh, "end")
	switch {
	case !isMapping(fresh) || has(fresh, "min"):
		if !has(old, "value") {
			return color(old, fresh)
		}
		fresh = yamltext.With(nil, "value", fresh)
	case start == nil:
	case has(old, sixNumbers...) && !has(old, "start", "end") && !isMapping(start) && !isMapping(end):
		fresh = withSixNumbers(old, without(fresh, "start", "end"), append(channels(start), channels(end)...))
	case has(old, sixNumbers...) || !yamltext.Equal(start, end):
	case has(old, "start") && !has(old, "end"): // a lone end holds for life
		fresh = without(fresh, "end")
	case has(old, "end") && !has(old, "start"):
		fresh = without(fresh, "start")
	}
	if variation := yamltext.Child(fresh, "variation"); variation != nil {
		var six []float64
		for _, key := range sixNumbers {
			six = append(six, valueOf(yamltext.Child(variation, key)))
		}
		fresh = yamltext.With(fresh, "variation", withSixNumbers(yamltext.Child(old, "variation"), variation, six))
	}
	return h.members(f, old, fresh)
}

func withSixNumbers(old, fresh *yaml.Node, six []float64) *yaml.Node {
	for i, key := range sixNumbers {
		fresh = yamltext.With(fresh, key, channel(yamltext.Child(old, key), six[i]))
	}
	return fresh
}

// color writes one colour, or the two between which particles pick.
func color(old, fresh *yaml.Node) *yaml.Node {
	lo, hi := yamltext.Child(old, "min"), yamltext.Child(old, "max")
	isPair := has(old, "min", "max")
	if !isMapping(fresh) {
		if !isPair || !yamltext.Equal(lo, hi) {
			return rgb(old, fresh)
		}
		fresh = yamltext.With(yamltext.With(nil, "min", fresh), "max", fresh)
	}
	var out *yaml.Node
	if isPair {
		out = old
	} else {
		lo, hi = old, old
	}
	out = yamltext.With(out, "min", rgb(lo, yamltext.Child(fresh, "min")))
	out = yamltext.With(out, "max", rgb(hi, yamltext.Child(fresh, "max")))
	if perChannel := has(fresh, "per_channel"); perChannel || has(out, "per_channel") {
		out = yamltext.With(out, "per_channel", boolean(yamltext.Child(out, "per_channel"), plain(literal.FormatBool(perChannel, ""))))
	}
	return out
}

// rgb writes hex, unless the file has three numbers there, or a name that is still right to the nearest 255th.
func rgb(old, fresh *yaml.Node) *yaml.Node {
	c := channels(fresh)
	if isList(old) && len(old.Content) == 3 {
		return flowList(channel(old.Content[0], c[0]), channel(old.Content[1], c[1]), channel(old.Content[2], c[2]))
	}
	hex := literal.Hex(literal.Level(c[0]), literal.Level(c[1]), literal.Level(c[2]))
	if isScalar(old) {
		if was, ok := literal.Color(old.Value); ok && literal.Hex(was.R, was.G, was.B) == hex {
			return old
		}
	}
	return yamltext.String(hex)
}

// channel keeps three decimals, which tell all 256 levels apart.
func channel(old *yaml.Node, x float64) *yaml.Node { return rounded(old, x, "", 3) }

// channels reads a colour that package field wrote.
func channels(fresh *yaml.Node) []float64 {
	if isList(fresh) {
		return []float64{valueOf(fresh.Content[0]), valueOf(fresh.Content[1]), valueOf(fresh.Content[2])}
	}
	c, _ := literal.Color(fresh.Value)
	return []float64{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
}

var colorList = &field.Field{Kind: field.List, Element: field.Bare(field.RGB, "")}

// settings writes values under names of the user's own, each a number, a list of numbers or a colour.
func settings(old, fresh *yaml.Node) *yaml.Node {
	out := *fresh
	out.Content = slices.Clone(fresh.Content)
	for i := 1; i < len(out.Content); i += 2 {
		was, now := yamltext.Child(old, out.Content[i-1].Value), out.Content[i]
		x, _, isNumber := readNumber(now)
		_, suffix, _ := readNumber(was)
		switch {
		case isNumber:
			out.Content[i] = rounded(was, x, suffix, 6)
		case isScalar(now):
			out.Content[i] = rgb(was, now)
		}
	}
	return &out
}

package particle

import (
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
)

func (r *reader) readGradient(s *entry) bool {
	if isEmpty(s.node) {
		return false
	}
	gradient := s.Make().(*Gradient)
	if s.node.Kind != yaml.MappingNode {
		gradient.Kind = GradientConstant
		r.readColor(s, &gradient.Value)
		return true
	}
	r.readMembers(s, r.pairs(s))
	var shape Gradient
	switch {
	case s.hasAny("keys"):
		shape = Gradient{Kind: GradientKeys, Keys: gradient.Keys}
		sortKeys(r, s, shape.Keys, func(k ColorKey) float64 { return k.At })
	case s.hasAny("palette"):
		shape = Gradient{Kind: GradientPalette, Palette: gradient.Palette}
		r.findLostColors(s.find("palette"))
	case s.hasAny("start", "end", "variation") || hasSixNumbers(s):
		shape = tweenOf(s, gradient)
	case s.hasAny("min", "max", "per_channel", "value"):
		shape = Gradient{Kind: GradientConstant, Value: gradient.Value}
		r.checkOneValue(s)
		if !s.hasAny("value") {
			r.needBothEnds(s)
		}
	}
	gradient.Kind = shape.Kind
	r.warnUnusedParts(s, shape.Kind == GradientConstant, false)
	*gradient = shape
	return shape.Kind != GradientAbsent || s.failed
}

var hexItem = regexp.MustCompile(`(?:^|[\[,])\s*#(?:[[:xdigit:]]{3}){1,2}\s*(?:$|[,\]])`)

// findLostColors reports unquoted colours in a bracketed list of several lines, which is valid YAML without them.
func (r *reader) findLostColors(palette *entry) {
	list := palette.node
	if palette.failed || list.Style&yaml.FlowStyle == 0 {
		return
	}
	for line := list.Line; line <= list.Content[len(list.Content)-1].Line+1; line++ {
		text := r.line(line)
		if hexItem.MatchString(text[:min(len(text), longestSearch)]) {
			r.errorAt(palette, &yaml.Node{Line: line}, "%s", bareHexMessage)
		}
		if strings.Contains(text, "]") && line >= list.Content[len(list.Content)-1].Line {
			break
		}
	}
}

func hasSixNumbers(s *entry) bool {
	return s.hasAny("start_r", "start_g", "start_b", "end_r", "end_g", "end_b")
}

// tweenOf completes a gradient from start to end. Of the six numbers a missing one is 0, but a lone start or end
// colour holds for the whole of life.
func tweenOf(s *entry, read *Gradient) Gradient {
	g := Gradient{Kind: GradientTween, Start: read.Start, End: read.End, Easing: read.Easing, Variation: read.Variation}
	if !s.hasAny("start") {
		g.Start.Max = g.Start.Min
	}
	if !s.hasAny("end") {
		g.End.Max = g.End.Min
	}
	switch {
	case hasSixNumbers(s):
	case !s.hasAny("start"):
		g.Start = g.End
	case !s.hasAny("end"):
		g.End = g.Start
	}
	return g
}

func (r *reader) readColor(s *entry, into *Color) {
	if s.node.Kind == yaml.MappingNode {
		r.readMembers(s, r.pairs(s))
		r.needBothEnds(s)
		return
	}
	c := r.rgb(s)
	*into = Color{Min: c, Max: c}
}

func (r *reader) needBothEnds(s *entry) {
	if !s.strayKeys && !(s.hasAny("min") && s.hasAny("max")) {
		r.errorf(s, `a range of colours needs both ends, as in {min: "#ff4000", max: "#ffc000"}`)
	}
}

var (
	channel   = &field.Field{Kind: field.RGB, Valid: field.Interval{Max: 1}}
	hexDigits = regexp.MustCompile(`^(?i:#|0x)?([[:xdigit:]]+)$`)
)

// rgb reads one colour: hex, a name, or three numbers.
func (r *reader) rgb(s *entry) RGB {
	switch s.node.Kind {
	case yaml.MappingNode:
		r.wrongShape(s)
		return RGB{}
	case yaml.SequenceNode:
		return r.threeNumbers(s)
	}
	text := strings.TrimSpace(s.node.Value)
	c, ok := literal.Color(text)
	if !ok && !r.full() {
		r.badValue(s, "%s", notAColor(text))
	}
	return RGB{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
}

func (r *reader) threeNumbers(s *entry) RGB {
	items := s.node.Content
	if len(items) > 0 && s.Kind == field.Gradient {
		if first := resolve(items[0]); first.Kind != yaml.ScalarNode || !isNull(first) && !strings.ContainsAny(first.Value[:min(1, len(first.Value))], "0123456789.+-") {
			r.badValue(s, "a list here is one colour, [r, g, b]; for several, write {start: …, end: …}, {keys: [{at: 0, value: …}]} or {palette: […]}")
			return RGB{}
		}
	}
	if slices.ContainsFunc(items, isBlank) && r.hasBareHex(items[0].Line) {
		r.badValue(s, "%s", bareHexMessage)
		return RGB{}
	}
	if len(items) != 3 {
		hint := commaHint(s.node)
		if len(items) == 4 {
			hint += "; a colour has no alpha, so set opacity with alpha"
		}
		r.badValue(s, "a colour is three numbers from 0 to 1, [r, g, b], but this is %s%s", describe(s.node), hint)
		return RGB{}
	}
	as := *channel
	as.Name = s.Name
	var c [3]float64
	for i := range c {
		c[i], _ = r.element(s, i, &as)
	}
	return RGB{c[0], c[1], c[2]}
}

// looksLikeColor reports whether text is a colour, or nearly one.
func looksLikeColor(text string) bool {
	_, ok := literal.Color(text)
	return ok || !isName(text) || hexDigits.MatchString(text) || field.IsSlipFor(text, field.Nearest(text, literal.ColorNames()))
}

func notAColor(text string) string {
	const spellings = `write "#rrggbb", a CSS colour name, or [r, g, b] from 0 to 1`
	lower := strings.ToLower(text)
	if m := hexDigits.FindStringSubmatch(text); m != nil {
		switch digits := m[1]; len(digits) {
		case 4, 8:
			return quote(text) + ` has an alpha; write "#` + digits[:len(digits)/4*3] + `", and set opacity with alpha`
		case 3, 6:
			return quote(text) + ` needs a # and quotes: write "#` + digits + `"`
		}
	}
	switch {
	case typographyHint(text) != "":
		return quote(text) + " is not a colour: " + typographyHint(text)
	case lower == "transparent" || lower == "none":
		return "a colour has no alpha, so it cannot be " + lower + "; fade it with alpha"
	case strings.Contains(lower, "("):
		return quote(text) + " is a CSS function; " + spellings
	case strings.HasPrefix(lower, "#"):
		return quote(text) + " is not 3 or 6 hex digits; " + spellings
	}
	if name := field.Nearest(text, literal.ColorNames()); name != "" {
		return "unknown colour " + quote(text) + "; did you mean " + name + "?"
	}
	return "unknown colour " + quote(text) + "; " + spellings
}

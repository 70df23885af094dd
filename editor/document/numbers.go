package document

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// The typed setters take a whole new value. Each builds a node that says it in the spelling of the old node, which
// may be nil, and reuses the parts that already say the right thing. Set then rewrites only the rest.

// Unit says how a number may be spelt.
type Unit uint8

// The values of Unit.
const (
	Plain Unit = iota
	Angle      // given in radians, and written in degrees unless the file has radians there
)

// SetNumber sets p to x.
func (tx *Tx) SetNumber(p Path, x float64, unit Unit) {
	old := tx.Node(p)
	tx.Set(p, spellingOf(old, unit).number(old, x))
}

// SetRange sets p to r.
func (tx *Tx) SetRange(p Path, r particle.Range, unit Unit) {
	old := tx.Node(p)
	s := spellingOf(old, unit)
	if p.endsWith("shape.radius") && (old == nil || old.Kind == yaml.ScalarNode) {
		// Alone, a radius is the whole disc, or its rim.
		if onRim := isTrue(tx.Node(p.Parent().Key("from_edge"))); onRim && r.Min == r.Max || !onRim && r.Min == 0 {
			tx.Set(p, s.number(old, r.Max))
		} else {
			tx.Set(p, flowList(s.number(nil, r.Min), s.number(old, r.Max)))
		}
		return
	}
	tx.Set(p, s.span(old, r))
}

// SetPoint sets p to a point.
func (tx *Tx) SetPoint(p Path, point particle.Point) { tx.Set(p, pointNode(tx.Node(p), point)) }

// SetPoints sets p to a list of points.
func (tx *Tx) SetPoints(p Path, points []particle.Point) {
	tx.Set(p, listOf(tx.Node(p), points, pointNode))
}

var (
	trueWords  = []string{"true", "yes", "on"}
	falseWords = []string{"false", "no", "off"}
)

// SetBool sets p to b.
func (tx *Tx) SetBool(p Path, b bool) { tx.Set(p, boolNode(tx.Node(p), b)) }

func boolNode(old *yaml.Node, b bool) *yaml.Node {
	words, opposites := falseWords, trueWords
	if b {
		words, opposites = trueWords, falseWords
	}
	if old != nil && slices.Contains(words, strings.ToLower(old.Value)) {
		return old
	} else if old != nil {
		return plain(words[max(0, slices.Index(opposites, strings.ToLower(old.Value)))])
	}
	return plain(words[0])
}

func isTrue(n *yaml.Node) bool {
	return n != nil && slices.Contains(trueWords, strings.ToLower(n.Value))
}

// spelling says how to write numbers that have no old text to follow, or whose old text is a bare 0.
type spelling struct {
	angle, degrees bool
}

// spellingOf takes radians only from a value whose angles are all in radians.
func spellingOf(value *yaml.Node, unit Unit) spelling {
	var degrees, radians bool
	var scan func(n *yaml.Node)
	scan = func(n *yaml.Node) {
		if x, suffix, ok := readNumber(n); ok {
			degrees, radians = degrees || suffix != "", radians || suffix == "" && x != 0
		}
		for i, child := range n.Content {
			if n.Kind != yaml.MappingNode || i%2 == 1 && !slices.Contains(neverAngles, field.Key(n.Content[i-1].Value)) {
				scan(child)
			}
		}
	}
	if value != nil {
		scan(value)
	}
	return spelling{angle: unit == Angle, degrees: unit == Angle && (degrees || !radians)}
}

// manyTurns is an angle so large that, rounded in degrees, it could pass the limit on numbers.
const manyTurns = 1e5

var (
	neverAngles = []string{"at", "duration", "easing", "vary", "repeat", "phase"}
	degreeSign  = regexp.MustCompile(`(?i) *(deg|°)$`)
)

// readNumber returns the number at n, in radians if it has a suffix for degrees.
func readNumber(n *yaml.Node) (x float64, suffix string, ok bool) {
	if n == nil || n.Kind != yaml.ScalarNode {
		return 0, "", false
	}
	text := strings.TrimSpace(n.Value)
	suffix = degreeSign.FindString(text)
	x, err := strconv.ParseFloat(strings.TrimSuffix(text, suffix), 64)
	if suffix != "" {
		x = field.Radians(x)
	}
	return x, suffix, err == nil
}

func (s spelling) number(old *yaml.Node, x float64) *yaml.Node {
	was, suffix, ok := readNumber(old)
	switch {
	case ok && math.Abs(was-x) <= 1e-12*math.Abs(x):
		return old
	case math.Abs(x) > manyTurns:
		suffix = ""
	case suffix == "" && s.degrees && was == 0 && x != 0:
		suffix = "deg"
	}
	places := 6
	if suffix != "" {
		x, _ = field.Degrees(x)
		places = 4
	} else if s.angle {
		places = 5
	}
	// Rounding hides the noise of arithmetic on pointer positions.
	text := field.FormatNumber(math.Round(x*math.Pow10(places)) / math.Pow10(places))
	if ok && strings.HasSuffix(old.Value, ".0") && !strings.Contains(text, ".") {
		text += ".0"
	}
	return plain(text + suffix)
}

// withNumber sets a key of a mapping, but does not add one to say 0, which is what a missing number means.
func (s spelling) withNumber(n *yaml.Node, key string, x float64) *yaml.Node {
	old := yamltext.Child(n, key)
	if old == nil && x == 0 && n != nil && len(n.Content) > 0 {
		return n
	}
	return yamltext.With(n, key, s.number(old, x))
}

func (s spelling) withSpan(n *yaml.Node, key string, r particle.Range) *yaml.Node {
	return yamltext.With(n, key, s.span(yamltext.Child(n, key), r))
}

// span writes a range as 5, [2, 8], {min, max}, or a lifetime's {value, range}.
func (s spelling) span(old *yaml.Node, r particle.Range) *yaml.Node {
	switch {
	case has(old, "range"):
		return s.withSpan(old, "range", r)
	case has(old, "min", "max"):
		r = inOrderOf(yamltext.Child(old, "min"), yamltext.Child(old, "max"), r)
		return s.withNumber(s.withNumber(old, "min", r.Min), "max", r.Max)
	case has(old, "value") && r.Min == r.Max:
		return s.withNumber(old, "value", r.Min)
	case has(old, "value"):
		return yamltext.With(old, "range", s.withSpan(s.withSpan(nil, "min", only(r.Min)), "max", only(r.Max)))
	case old != nil && old.Kind == yaml.SequenceNode && len(old.Content) == 2:
		r = inOrderOf(old.Content[0], old.Content[1], r)
		return flowList(s.number(old.Content[0], r.Min), s.number(old.Content[1], r.Max))
	case r.Min == r.Max:
		return s.number(old, r.Min)
	}
	return flowList(s.number(old, r.Min), s.number(old, r.Max))
}

// inOrderOf swaps the ends of r if the file has them swapped, so that the end that stays is not rewritten.
func inOrderOf(first, second *yaml.Node, r particle.Range) particle.Range {
	a, _, _ := readNumber(first)
	if b, _, _ := readNumber(second); a > b {
		return particle.Range{Min: r.Max, Max: r.Min}
	}
	return r
}

func only(x float64) particle.Range { return particle.Range{Min: x, Max: x} }

func pointNode(old *yaml.Node, p particle.Point) *yaml.Node {
	var s spelling
	if old != nil && old.Kind == yaml.SequenceNode {
		return numberList(old, p.X, p.Y)
	}
	return s.withSpan(s.withSpan(old, "x", only(p.X)), "y", only(p.Y))
}

func numberList(old *yaml.Node, xs ...float64) *yaml.Node {
	list := flowList()
	for i, x := range xs {
		var was *yaml.Node
		if old != nil && old.Kind == yaml.SequenceNode && i < len(old.Content) {
			was = old.Content[i]
		}
		list.Content = append(list.Content, spelling{}.number(was, x))
	}
	return list
}

// listOf builds each value on the old item that it comes from, allowing for values added or removed in the middle.
func listOf[T any](old *yaml.Node, values []T, build func(old *yaml.Node, value T) *yaml.Node) *yaml.Node {
	var items []*yaml.Node
	if old != nil && old.Kind == yaml.SequenceNode {
		items = old.Content
	}
	front, back := yamltext.Overlap(len(items), len(values), func(i, j int) bool {
		return yamltext.Equal(items[i], build(items[i], values[j]))
	})
	list := &yaml.Node{Kind: yaml.SequenceNode, Content: slices.Clone(items[:front])}
	for i := front; i < len(values)-back; i++ {
		var was *yaml.Node
		if i < len(items)-back {
			was = items[i]
		}
		list.Content = append(list.Content, build(was, values[i]))
	}
	list.Content = append(list.Content, items[len(items)-back:]...)
	return list
}

func has(n *yaml.Node, keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		child := yamltext.Child(n, key)
		return child != nil && child.ShortTag() != "!!null"
	})
}

func without(n *yaml.Node, keys ...string) *yaml.Node {
	for _, key := range keys {
		n = yamltext.With(n, key, nil)
	}
	return n
}

func plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func flowList(items ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: items}
}

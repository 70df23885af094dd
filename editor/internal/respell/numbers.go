package respell

import (
	"math"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
)

// habits says how to write numbers that have no old text to follow, or whose old text is a bare 0.
type habits struct {
	radians bool
}

// habitsOf takes radians only from a value whose angles are all in radians.
func habitsOf(f *field.Field, old *yaml.Node) habits {
	var degrees, radians bool
	var scan func(f *field.Field, n *yaml.Node)
	scan = func(f *field.Field, n *yaml.Node) {
		if x, suffix, ok := readNumber(n); ok && f.Unit.IsAngle() {
			degrees, radians = degrees || suffix != "", radians || suffix == "" && x != 0
		}
		for _, m := range membersIn(f, n) {
			scan(m, yamltext.Child(n, m.Name))
		}
		if f.Element != nil {
			f = f.Element
		}
		for i := 0; isList(n) && i < len(n.Content); i++ {
			scan(f, n.Content[i])
		}
	}
	scan(f, old)
	return habits{radians: radians && !degrees}
}

// readNumber returns the number at n, in radians if it has a suffix for degrees.
func readNumber(n *yaml.Node) (x float64, suffix string, ok bool) {
	if !isScalar(n) {
		return 0, "", false
	}
	digits, suffix := literal.CutDegrees(strings.TrimSpace(n.Value))
	x, ok = literal.Number(digits)
	if suffix != "" {
		x = field.Radians(x)
	}
	return x, suffix, ok
}

// valueOf returns the number at n, or 0, which is what a missing number means.
func valueOf(n *yaml.Node) float64 {
	x, _, _ := readNumber(n)
	return x
}

func isZero(n *yaml.Node) bool {
	x, _, ok := readNumber(n)
	return ok && x == 0
}

// manyTurns is an angle so large that, rounded in degrees, it could pass the limit on numbers.
const manyTurns = 1e5

func (h habits) number(f *field.Field, old, fresh *yaml.Node) *yaml.Node {
	x := valueOf(fresh)
	was, suffix, _ := readNumber(old)
	switch {
	case math.Abs(x) > manyTurns:
		return rounded(old, x, "", 5)
	case suffix != "":
		return rounded(old, x, suffix, 4)
	case !f.Unit.IsAngle():
		return rounded(old, x, "", 6)
	case !h.radians && was == 0 && x != 0:
		return rounded(old, x, "deg", 4)
	}
	return rounded(old, x, "", 5)
}

// rounded returns old if it says x, and otherwise x to some decimal places, in degrees if there is a suffix.
func rounded(old *yaml.Node, x float64, suffix string, places int) *yaml.Node {
	was, _, ok := readNumber(old)
	if ok && math.Abs(was-x) <= 1e-12*math.Abs(x) {
		return old
	}
	if suffix != "" {
		x, _ = field.Degrees(x)
	}
	text := field.FormatNumber(math.Round(x*math.Pow10(places)) / math.Pow10(places))
	if ok && strings.HasSuffix(old.Value, ".0") && !strings.Contains(text, ".") {
		text += ".0"
	}
	return plain(text + suffix)
}

// numbers writes a short list of plain numbers.
func numbers(old *yaml.Node, xs ...float64) *yaml.Node {
	list := flowList()
	for i, x := range xs {
		list.Content = append(list.Content, rounded(itemOf(old, i), x, "", 6))
	}
	return list
}

func itemOf(list *yaml.Node, i int) *yaml.Node {
	if isList(list) && i < len(list.Content) {
		return list.Content[i]
	}
	return nil
}

// span writes a range as 5, [2, 8], {min, max}, or a lifetime's {value, range}.
func (h habits) span(f *field.Field, old, fresh *yaml.Node) *yaml.Node {
	lo, hi := fresh, fresh
	if isList(fresh) {
		lo, hi = fresh.Content[0], fresh.Content[1]
	}
	switch {
	case has(old, "range"):
		return yamltext.With(old, "range", h.span(f, yamltext.Child(old, "range"), fresh))
	case has(old, "min", "max"):
		if valueOf(yamltext.Child(old, "min")) > valueOf(yamltext.Child(old, "max")) {
			lo, hi = hi, lo // as the file has them, so that the end that stays is not rewritten
		}
		return h.withEnd(f, h.withEnd(f, old, "min", lo), "max", hi)
	case has(old, "value") && lo == hi:
		return h.withEnd(f, old, "value", lo)
	case has(old, "value"):
		ends := yamltext.With(yamltext.With(nil, "min", h.number(f, nil, lo)), "max", h.number(f, nil, hi))
		return yamltext.With(old, "range", ends)
	case isList(old) && len(old.Content) == 2:
		if valueOf(old.Content[0]) > valueOf(old.Content[1]) {
			lo, hi = hi, lo
		}
		return flowList(h.number(f, old.Content[0], lo), h.number(f, old.Content[1], hi))
	case lo == hi:
		return h.number(f, old, lo)
	}
	return flowList(h.number(f, old, lo), h.number(f, old, hi))
}

// withEnd sets a key of a mapping, but does not add one to say 0.
func (h habits) withEnd(f *field.Field, n *yaml.Node, key string, fresh *yaml.Node) *yaml.Node {
	old := yamltext.Child(n, key)
	if old == nil && isZero(fresh) {
		return n
	}
	return yamltext.With(n, key, h.number(f, old, fresh))
}

func boolean(old, fresh *yaml.Node) *yaml.Node {
	if !isScalar(old) {
		return fresh
	}
	value, _ := literal.Bool(fresh.Value)
	if was, ok := literal.Bool(old.Value); ok && was == value {
		return old
	}
	return plain(literal.FormatBool(value, old.Value))
}

// withRangeKeys moves the ends of a sequence's step to from_range and to_range, where the file has them there.
func withRangeKeys(old, fresh *yaml.Node) *yaml.Node {
	for _, end := range slices.DeleteFunc([]string{"from", "to"}, func(end string) bool { return !has(old, end+"_range") }) {
		fresh = carry(old, yamltext.With(fresh, end+"_range", yamltext.Child(fresh, end)), end)
	}
	return fresh
}

package field

import (
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/literal"
)

// Encode returns the usual spelling of x as a value of f. x has the type that Value.Get returns for f, or package
// particle's own; an Integer may also be a float64. Blocks leave out their defaults, and whatever fits a line is in
// flow style. Angles that are whole ten-thousandths of a degree are written in degrees, and colours whose channels
// are whole 255ths in hex, so callers that round to those get the tidiest text.
//
// Encode returns nil for an absent Curve or Gradient: the key is to be removed.
func (f *Field) Encode(x any) *yaml.Node {
	given := reflect.Indirect(reflect.ValueOf(x))
	slot := reflect.New(given.Type())
	slot.Elem().Set(given)
	return f.At(slot.Interface()).Node()
}

// StarterNode returns Starter as a node, or nil if the field has none.
func (f *Field) StarterNode() *yaml.Node {
	var doc yaml.Node
	if err := yaml.Unmarshal([]byte(f.Starter), &doc); err != nil || len(doc.Content) == 0 {
		return nil
	}
	return doc.Content[0]
}

// Node returns the usual spelling of the value that v holds. See Encode.
func (v Value) Node() *yaml.Node {
	c := v.content()
	switch v.Kind {
	case Block, Point:
		return v.mapping()
	case List:
		var items []*yaml.Node
		for _, item := range v.Children() {
			items = append(items, item.Node())
		}
		return collection(yaml.SequenceNode, items...)
	case Number, Integer:
		return v.number(c.Convert(reflect.TypeFor[float64]()).Float())
	case Bool:
		return scalar(strconv.FormatBool(c.Bool()))
	case Flags:
		var names []*yaml.Node
		for i := range c.Len() {
			names = append(names, text(c.Index(i).String()))
		}
		return collection(yaml.SequenceNode, names...)
	case Range:
		return v.rangeNode(c.FieldByName("Min").Float(), c.FieldByName("Max").Float())
	case Curve, Gradient:
		return v.curveNode()
	case Channel, ColorChannel:
		if n := v.mapping(); v.form() != formConstant || len(n.Content) > 2 {
			return n
		}
		return v.Child("value").Node()
	case Settings:
		return settingsNode(c)
	case Palette:
		return paletteNode(c)
	case Color:
		if lo := v.Child("min"); lo.slot.Equal(v.Child("max").slot) && v.Child("per_channel").IsDefault() {
			return lo.Node()
		}
		return v.mapping()
	case RGB:
		return colorNode(c)
	case Easing:
		return easingNode(c.FieldByName("Name").String(), c.FieldByName("Bezier").Interface().(*[4]float64))
	}
	return text(c.String())
}

func (v Value) mapping() *yaml.Node {
	var pairs []*yaml.Node
	for _, f := range v.members {
		if m := v.child(f); m.worthWriting() {
			pairs = append(pairs, scalar(f.Name), m.Node())
		}
	}
	return collection(yaml.MappingNode, pairs...)
}

func (v Value) worthWriting() bool {
	switch within := v.parent; {
	case v.Go == NotStored:
		return false
	case v.Legacy && (within.Parts != nil || strings.HasSuffix(v.Name, "_range")): // a second key for one value
		return false
	case within.Parts != nil && !v.Applies():
		return false
	case within.Kind == Color && v.Kind == RGB:
		return true
	case v.slot.Kind() == reflect.String && v.slot.Len() == 0:
		return false
	}
	return (v.Always || v.Required) && v.Applies() && v.parentApplies() || !v.IsDefault()
}

func (v Value) parentApplies() bool {
	return v.parent.parent == nil || v.parent.Applies()
}

func (v Value) curveNode() *yaml.Node {
	if v.form() == formAbsent {
		return nil
	}
	n := v.mapping()
	switch {
	case v.form() == formConstant && len(n.Content) == 2:
		return n.Content[1]
	case v.form() == formSequence && v.Kind == Curve:
		return collection(yaml.MappingNode, append([]*yaml.Node{scalar("type"), scalar("sequence")}, n.Content...)...)
	}
	return n
}

func (f *Field) rangeNode(lo, hi float64) *yaml.Node {
	if lo == hi && !f.Disc {
		return f.number(lo)
	}
	return collection(yaml.SequenceNode, f.number(lo), f.number(hi))
}

func (f *Field) number(x float64) *yaml.Node {
	if f.Kind == Integer {
		x = math.Round(x)
	}
	if f.Unit.IsAngle() && x != 0 {
		if degrees, exact := Degrees(x); exact {
			return scalar(FormatNumber(degrees) + "deg")
		}
	}
	return scalar(FormatNumber(x))
}

// FormatNumber returns the shortest text that reads back as x.
func FormatNumber(x float64) string {
	switch size := math.Abs(x); {
	case x == 0: // also -0
		return "0"
	case size < 1e-9 || size > 1e15:
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func settingsNode(settings reflect.Value) *yaml.Node {
	var pairs []*yaml.Node
	for _, setting := range settings.Seq2() {
		xs := setting.FieldByName("Numbers").Interface().([]float64)
		value := numbers(xs)
		switch {
		case setting.FieldByName("IsColor").Bool():
			value = rgbNode(xs...)
		case len(xs) == 1:
			value = value.Content[0]
		}
		pairs = append(pairs, text(setting.FieldByName("Name").String()), value)
	}
	return collection(yaml.MappingNode, pairs...)
}

func paletteNode(palette reflect.Value) *yaml.Node {
	if file := palette.FieldByName("File").String(); file != "" {
		return text(file)
	}
	var colors []*yaml.Node
	for _, c := range palette.FieldByName("Colors").Seq2() {
		colors = append(colors, colorNode(c))
	}
	return collection(yaml.SequenceNode, colors...)
}

func colorNode(rgb reflect.Value) *yaml.Node {
	return rgbNode(rgb.FieldByName("R").Float(), rgb.FieldByName("G").Float(), rgb.FieldByName("B").Float())
}

func rgbNode(channels ...float64) *yaml.Node {
	var levels [3]uint8
	for i, c := range channels {
		levels[i] = literal.Level(c)
		if float64(levels[i])/255 != c {
			return numbers(channels)
		}
	}
	return text(literal.Hex(levels[0], levels[1], levels[2]))
}

func easingNode(name string, bezier *[4]float64) *yaml.Node {
	switch {
	case bezier != nil:
		return numbers(bezier[:])
	case name == "":
		return text("Linear")
	}
	return text(name)
}

func numbers(xs []float64) *yaml.Node {
	var items []*yaml.Node
	for _, x := range xs {
		items = append(items, scalar(FormatNumber(x)))
	}
	return collection(yaml.SequenceNode, items...)
}

func scalar(value string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: value} }

var plainText = regexp.MustCompile(`^\pL[\pL\pN _./-]*$`)

// text returns a string that stays a string, in a block or in flow style.
func text(s string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.ToValidUTF8(s, "\uFFFD")}
	if !plainText.MatchString(s) || strings.HasSuffix(s, " ") || scalar(s).ShortTag() != "!!str" {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

// flowWidth is the longest that a collection may be and still go on one line, leaving room for its key.
const flowWidth = 84

func collection(kind yaml.Kind, content ...*yaml.Node) *yaml.Node {
	n := &yaml.Node{Kind: kind, Content: content}
	if width(n) <= flowWidth {
		n.Style = yaml.FlowStyle
	}
	return n
}

func width(n *yaml.Node) int {
	w := len(n.Value)
	for _, child := range n.Content {
		w += width(child) + len(", ")
	}
	return w
}

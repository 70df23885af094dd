package particle

import (
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// readSettings reads a mapping whose keys are the file's own names.
func (r *reader) readSettings(s *entry) bool {
	if isEmpty(s.node) {
		return false
	}
	if s.node.Kind != yaml.MappingNode {
		r.wrongShape(s)
		return true
	}
	pairs := r.pairs(s)
	if float64(len(pairs)) > s.Valid.Max {
		r.errorf(s, "has %d names, and the limit is %v", len(pairs), s.Valid.Max)
		return true
	}
	if len(pairs) == 0 {
		return s.failed
	}
	settings := s.Make().(*Settings)
	for _, p := range pairs {
		as := &field.Field{Name: p.key.Value, Kind: field.Number, Valid: field.Interval{Min: -field.MaxNumber, Max: field.MaxNumber}, Unit: field.Angle}
		value := &entry{Value: as.At(new(float64)), parent: s, key: p.key, node: p.value}
		if !isName(p.key.Value) {
			r.errorAt(s, p.key, "%s", notAName(p.key.Value))
			continue
		}
		*settings = append(*settings, r.setting(value, s.Name == "with"))
		s.members = append(s.members, value)
	}
	return true
}

// setting reads a number, a colour or a list. For a parameter, the only list is a colour's three numbers.
func (r *reader) setting(s *entry, ofParam bool) Setting {
	setting := Setting{Name: s.Name}
	count := len(s.node.Content)
	switch {
	case isBlank(s.node) && r.hasBareHex(s.key.Line):
		r.errorf(s, "%s", bareHexMessage)
	case s.node.Kind == yaml.MappingNode || isEmpty(s.node):
		r.errorf(s, `expected a number or a colour such as "#ff8800"`)
	case s.node.Kind == yaml.ScalarNode && looksLikeNumber(s.node.Value):
		// Degrees are allowed, but nothing says that a plain number is an angle.
		doubts := len(r.bigAngles)
		x, _ := r.number(s)
		setting.Numbers, r.bigAngles = []float64{x}, r.bigAngles[:doubts]
	case s.node.Kind == yaml.ScalarNode && !looksLikeColor(s.node.Value):
		r.badValue(s, `expected a number or a colour such as "#ff8800", but this is %s`, quote(s.node.Value))
	case s.node.Kind == yaml.ScalarNode || ofParam:
		c := r.rgb(s)
		setting.Numbers, setting.IsColor = []float64{c.R, c.G, c.B}, true
	case count > field.MaxUniformNumbers:
		r.errorf(s, "has %d numbers, and the limit is %d", count, field.MaxUniformNumbers)
	default:
		plain := *s.Field
		plain.Unit = ""
		for i := range count {
			x, _ := r.element(s, i, &plain)
			setting.Numbers = append(setting.Numbers, x)
		}
	}
	return setting
}

func looksLikeNumber(text string) bool {
	return strings.IndexAny(strings.TrimSpace(text), "0123456789.+-") == 0
}

var paletteFormats = []string{".png", ".hex", ".gpl"}

// readPalette reads a list of colours, or the path of a file of them.
func (r *reader) readPalette(s *entry) bool {
	switch count := len(s.node.Content); {
	case isEmpty(s.node) || s.node.Kind == yaml.ScalarNode && s.node.Value == "":
		return false
	case s.node.Kind == yaml.ScalarNode && slices.Contains(paletteFormats, strings.ToLower(path.Ext(s.node.Value))):
		s.Make().(*Palette).File = r.path(s, AssetPalette)
	case s.node.Kind != yaml.SequenceNode:
		r.wrongShape(s)
	case count > field.MaxPalette:
		r.errorf(s, "has %d colours, and the limit is %d", count, field.MaxPalette)
	default:
		palette := s.Make().(*Palette)
		palette.Colors = make([]RGB, count)
		for i, n := range s.node.Content {
			r.read(&entry{Value: channel.At(&palette.Colors[i]), parent: s, index: i, node: resolve(n)})
		}
		r.findLostColors(s)
	}
	return true
}

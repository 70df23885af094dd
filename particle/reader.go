package particle

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
)

// reader turns one file's YAML nodes into an Effect, as the field descriptions direct.
type reader struct {
	report
	check AssetCheck
	src   []byte
	lines []string // of src; see sourceLines

	bigAngles []*entry // numbers that may have been meant as degrees
	triggers  []*entry
}

// read stores the value at s. It reports whether the file gives one, right or wrong: an empty block gives none.
func (r *reader) read(s *entry) bool {
	if s.node.Style&yaml.TaggedStyle != 0 && !slices.Contains(plainTags, s.node.Tag) {
		r.badValue(s, "the tag %s has no meaning in an effect file; remove it", quote(s.node.Tag))
		return true
	}
	if isNull(s.node) {
		return r.readNothing(s)
	}
	switch s.Kind {
	case field.Block, field.Point:
		return r.readBlock(s)
	case field.List:
		return r.readList(s)
	case field.Flags:
		return r.readEvents(s)
	case field.Range:
		return r.readRange(s)
	case field.Curve:
		return r.readCurve(s)
	case field.Gradient:
		return r.readGradient(s)
	case field.Channel, field.ColorChannel:
		return r.readChannel(s)
	case field.Settings:
		return r.readSettings(s)
	case field.Palette:
		return r.readPalette(s)
	case field.Color:
		r.readColor(s, s.Make().(*Color))
	case field.RGB:
		*s.Make().(*RGB) = r.rgb(s)
	case field.Easing:
		r.readEasing(s)
	case field.Number, field.Integer:
		r.readNumber(s)
	case field.Bool:
		r.readBool(s)
	default:
		return r.readText(s)
	}
	return true
}

var plainTags = []string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!map", "!!seq"}

// readNothing deals with a key that has no value, which leaves a block at its default but is a slip for a number.
func (r *reader) readNothing(s *entry) bool {
	isColor := s.Kind == field.Gradient || s.Kind == field.Color || s.Kind == field.RGB || s.Kind == field.ColorChannel || s.Name == "palette"
	switch {
	case isBlank(s.node) && isColor && r.hasBareHex(s.start().Line):
		r.errorf(s, "%s", bareHexMessage)
	case s.key == nil:
		r.errorf(s, "this item is empty; write %s, or remove it", example(s))
	case isBlank(s.node) && s.Members() == nil && s.Kind != field.Text && s.Kind != field.List && s.Kind != field.Flags && s.Kind != field.Settings:
		r.errorf(s, "has no value; write %s, or remove the key", example(s))
	default:
		return false
	}
	return true
}

var hexAlone = regexp.MustCompile(`^\s*#[[:xdigit:]]{6}\s*$`)

// longestSearch bounds a search of a line, so that a file of one long line is not read again for each of its keys.
const longestSearch = 1000

func (r *reader) hasBareHex(line int) bool {
	text, next := r.line(line), r.line(line+1)
	return bareHex.MatchString(text[:min(len(text), longestSearch)]) || len(next) < longestSearch && hexAlone.MatchString(next)
}

// wrongShape reports a value of another kind than s takes.
func (r *reader) wrongShape(s *entry) {
	if !r.full() {
		r.badValue(s, "expected %s, but this is %s%s", example(s), describe(s.node), spaceHint(s.node))
	}
}

func (r *reader) readBlock(s *entry) bool {
	if s.node.Kind != yaml.MappingNode {
		if isEmpty(s.node) && s.key != nil || s.Word != "" && field.Key(s.node.Value) == s.Word {
			return false
		}
		r.wrongShape(s)
		return true
	}
	s.Make()
	r.readMembers(s, r.pairs(s))
	if len(s.members) == 0 && !s.failed && !s.Switch && s.key != nil {
		s.Reset()
		return false
	}
	return true
}

func (r *reader) readList(s *entry) bool {
	count := len(s.node.Content)
	switch {
	case isEmpty(s.node):
		return false
	case s.node.Kind != yaml.SequenceNode:
		r.wrongShape(s)
		return true
	case float64(count) > s.Valid.Max:
		r.errorf(s, "has %d items, and the limit is %v", count, s.Valid.Max)
		return true
	case float64(count) < s.Valid.Min:
		r.errorf(s, "needs at least %v items", s.Valid.Min)
	}
	s.SetLen(count)
	for i, n := range s.node.Content {
		item := &entry{Value: s.Item(i), parent: s, index: i, node: resolve(n)}
		r.read(item)
		s.members = append(s.members, item)
	}
	return true
}

func (r *reader) readEvents(s *entry) bool {
	if isEmpty(s.node) {
		return false
	}
	if s.node.Kind != yaml.SequenceNode {
		r.wrongShape(s)
		return true
	}
	events := s.Make().(*[]Event)
	for _, n := range s.node.Content {
		if name, ok := r.choice(s, resolve(n)); ok && !slices.Contains(*events, Event(name)) {
			*events = append(*events, Event(name))
		}
	}
	return true
}

func (r *reader) readBool(s *entry) {
	value, ok := literal.Bool(s.node.Value)
	if !ok {
		r.wrongShape(s)
		return
	}
	*s.Make().(*bool) = value
}

// readText reads the kinds that are held in a string. An empty one means the default.
func (r *reader) readText(s *entry) bool {
	text := s.node.Value
	switch {
	case s.node.Kind != yaml.ScalarNode:
		r.wrongShape(s)
	case text == "":
		return false
	case s.MaxLength > 0 && utf8.RuneCountInString(text) > s.MaxLength:
		r.badValue(s, "has %d characters, and the limit is %d", utf8.RuneCountInString(text), s.MaxLength)
	case s.Kind == field.Text || s.Kind == field.LayerName:
		s.SetText(text)
	case s.Kind == field.Name || s.Kind == field.Trigger || s.Kind == field.Input:
		r.readName(s)
	case s.Kind == field.ImageFile && s.parent.Name == "noise":
		s.SetText(r.path(s, AssetNoise))
	case s.Kind == field.ImageFile:
		s.SetText(r.path(s, AssetImage))
	case s.Kind == field.MaskFile:
		s.SetText(r.path(s, AssetMask))
	case s.Kind == field.EffectFile:
		s.SetText(r.path(s, AssetEffect))
	case s.Kind == field.Shader && strings.HasSuffix(strings.ToLower(text), ".kage"):
		s.SetText(r.path(s, AssetShader))
	default:
		if name, ok := r.choice(s, s.node); ok {
			s.SetText(name)
		}
	}
	return true
}

// choice returns the usual spelling of the one of s.Choices that n names.
func (r *reader) choice(s *entry, n *yaml.Node) (string, bool) {
	key := field.Key(n.Value)
	for _, name := range s.Choices {
		if name == key || name == field.Synonyms[key] {
			return name, true
		}
	}
	if !r.full() {
		r.errorAt(s, n, "%s", unknownChoice(s, n))
	}
	return "", false
}

func (r *reader) readName(s *entry) {
	if !isName(s.node.Value) {
		r.badValue(s, "%s", notAName(s.node.Value))
		return
	}
	s.SetText(s.node.Value)
	if s.Kind == field.Trigger {
		r.triggers = append(r.triggers, s)
	}
}

// path returns the path that s gives, as the Effect stores it, and has its file checked.
func (r *reader) path(s *entry, kind AssetKind) string {
	path := strings.ReplaceAll(s.node.Value, `\`, "/")
	if strings.ContainsFunc(path, func(c rune) bool { return unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp) }) {
		r.badValue(s, "the path %s has a control character, as a backslash makes inside double quotes; use / between folders", quote(path))
		return ""
	}
	if r.check == nil {
		return path
	}
	if err := r.check(kind, path); err != nil {
		r.badValue(s, "%v", err)
	}
	return path
}

// Package respell writes a value in the spelling that a file already has for it. Package field's writer decides what
// is said; this one keeps the parts of the old text that still say it, and the file's habits for the rest: radians or
// degrees, yes or true, hex or three numbers, {min, max} or a list.
package respell

import (
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/internal/field"
)

// Value returns a node that says x, a value of f, as old would. old may be nil. Numbers that change are rounded, to
// hide the noise of arithmetic on pointer positions. The result is nil for an absent curve or gradient.
func Value(f *field.Field, old *yaml.Node, x any) *yaml.Node {
	return habitsOf(f, old).follow(f, old, f.Encode(x))
}

// follow returns what fresh says, in the spelling of old.
func (h habits) follow(f *field.Field, old, fresh *yaml.Node) *yaml.Node {
	if fresh == nil {
		return nil
	}
	switch f.Kind {
	case field.Number, field.Integer:
		return h.number(f, old, fresh)
	case field.Bool:
		return boolean(old, fresh)
	case field.Range:
		return h.span(f, old, fresh)
	case field.RGB:
		return rgb(old, fresh)
	case field.Color:
		return color(old, fresh)
	case field.Easing:
		return easing(old, fresh)
	case field.Curve:
		return h.curve(f, old, fresh)
	case field.Gradient:
		return h.gradient(f, old, fresh)
	case field.Channel, field.ColorChannel:
		if isMapping(fresh) {
			return h.members(f, old, fresh)
		}
		return h.follow(f.Member("value"), old, fresh)
	case field.Palette:
		if isList(fresh) {
			return h.list(colorList, old, fresh)
		}
	case field.Settings:
		return settings(old, fresh)
	case field.List:
		return h.list(f, old, fresh)
	case field.Point:
		if isList(old) {
			return numbers(old, valueOf(yamltext.Child(fresh, "x")), valueOf(yamltext.Child(fresh, "y")))
		}
		return h.members(f, old, fresh)
	case field.Block:
		return h.members(f, old, withRangeKeys(old, fresh))
	}
	return fresh
}

// members follows each key of a mapping. Keys of old that are not f's, such as extensions, stay.
func (h habits) members(f *field.Field, old, fresh *yaml.Node) *yaml.Node {
	// A file that left a 0 out goes on doing so, for as long as the value keeps its form.
	sameForm := f.Kind != field.Point && slices.ContainsFunc(f.Members(), func(m *field.Field) bool {
		return isCore(m) && has(old, m.Name) && has(fresh, m.Name)
	})
	out := yamltext.With(old, "", nil)
	if !isMapping(old) {
		out.Style = fresh.Style
	}
	for _, m := range slices.Concat(membersIn(f, fresh), membersIn(f, old)) {
		was, now := yamltext.Child(old, m.Name), yamltext.Child(fresh, m.Name)
		switch {
		case now == nil && sameForm && m.Kind == field.Easing:
			out = yamltext.With(out, m.Name, easing(was, plain("Linear")))
		case was == nil && sameForm && isCore(m) && m.Default == nil && isZero(now):
		default:
			out = yamltext.With(out, m.Name, h.follow(m, was, now))
		}
		if now != nil && m.Kind == field.List && m.Element.Kind == field.Block {
			out.Style = 0 // an item to a line
		}
	}
	return out
}

func isCore(f *field.Field) bool { return f.Always || f.Required }

// membersIn returns the members of f that a mapping has, in its order.
func membersIn(f *field.Field, n *yaml.Node) (members []*field.Field) {
	if !isMapping(n) {
		return nil
	}
	for pair := range slices.Chunk(n.Content, 2) {
		if m := f.Member(pair[0].Value); m != nil {
			members = append(members, m)
		}
	}
	return members
}

// list follows each item from the old one that it comes from, allowing for items added or removed in the middle.
func (h habits) list(f *field.Field, old, fresh *yaml.Node) *yaml.Node {
	var items []*yaml.Node
	if isList(old) {
		items = old.Content
	}
	values := fresh.Content
	front, back := yamltext.Overlap(len(items), len(values), func(i, j int) bool {
		return yamltext.Equal(items[i], h.follow(f.Element, items[i], values[j]))
	})
	list := &yaml.Node{Kind: yaml.SequenceNode, Content: slices.Clone(items[:front])}
	if f.Element.Kind != field.Block && f.Element.Kind != field.Point {
		list.Style = yaml.FlowStyle
	}
	for i := front; i < len(values)-back; i++ {
		var was *yaml.Node
		if i < len(items)-back {
			was = items[i]
		}
		list.Content = append(list.Content, h.follow(f.Element, was, values[i]))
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

// carry returns fresh with what old has at the keys, or with nothing there if old has nothing.
func carry(old, fresh *yaml.Node, keys ...string) *yaml.Node {
	for _, key := range keys {
		fresh = yamltext.With(fresh, key, yamltext.Child(old, key))
	}
	return fresh
}

func isMapping(n *yaml.Node) bool { return n != nil && n.Kind == yaml.MappingNode }

func isList(n *yaml.Node) bool { return n != nil && n.Kind == yaml.SequenceNode }

func isScalar(n *yaml.Node) bool { return n != nil && n.Kind == yaml.ScalarNode }

func plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func flowList(items ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: items}
}

package yamltext

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// Step leads into a mapping by Key, in any of its spellings, or into a list by Index.
type Step struct {
	Key    string
	Index  int
	InList bool
}

// Path leads from the root to a value.
type Path []Step

// Key returns the path of a key of the mapping at p.
func (p Path) Key(key string) Path { return append(slices.Clip(p), Step{Key: key}) }

// Index returns the path of an item of the list at p.
func (p Path) Index(i int) Path { return append(slices.Clip(p), Step{Index: i, InList: true}) }

func (p Path) split() (Path, Step) { return p[:len(p)-1], p[len(p)-1] }

// Node returns a copy of the value at p with no aliases, anchors or merge keys, or nil if there is none or it is null.
func (f *File) Node(p Path) *yaml.Node {
	if !f.Has(p) {
		return nil
	}
	return expand(f.lookup(p))
}

// Has reports whether there is a value other than null at p.
func (f *File) Has(p Path) bool {
	n := f.lookup(p)
	return n != nil && !isNull(n)
}

// Len returns the number of items in the list at p, or 0 if there is no list.
func (f *File) Len(p Path) int {
	if n := f.lookup(p); n != nil && n.Kind == yaml.SequenceNode {
		return len(n.Content)
	}
	return 0
}

// lookup follows p through aliases and merge keys.
func (f *File) lookup(p Path) *yaml.Node {
	n := f.root
	for _, step := range p {
		if i := find(n, step); i >= 0 {
			n = resolve(n.Content[i])
		} else if step.InList {
			return nil
		} else {
			n = Child(n, step.Key)
		}
	}
	return n
}

// find returns the place in n.Content of the value that n itself has at step, or -1.
func find(n *yaml.Node, step Step) int {
	switch {
	case n == nil:
	case step.InList && n.Kind == yaml.SequenceNode && step.Index >= 0 && step.Index < len(n.Content):
		return step.Index
	case !step.InList && n.Kind == yaml.MappingNode:
		return findKey(n.Content, step.Key)
	}
	return -1
}

func findKey(pairs []*yaml.Node, key string) int {
	for i := 0; i < len(pairs); i += 2 {
		other := resolve(pairs[i]).Value
		if other == key || !field.IsExtension(key) && !field.IsExtension(other) && field.Key(other) == field.Key(key) {
			return i + 1
		}
	}
	return -1
}

// Child returns the value of a key in any spelling, or nil if n is not a mapping that has it.
func Child(n *yaml.Node, key string) *yaml.Node {
	pairs := pairsOf(n)
	if i := findKey(pairs, key); i >= 0 {
		return resolve(pairs[i])
	}
	return nil
}

// With returns a copy of the mapping n in which key has value, or is left out if value is nil. An n that is not a
// mapping counts as an empty one.
func With(n *yaml.Node, key string, value *yaml.Node) *yaml.Node {
	out := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle, Content: slices.Clone(pairsOf(n))}
	if n != nil && n.Kind == yaml.MappingNode {
		out.Style = n.Style
	}
	switch i := findKey(out.Content, key); {
	case i >= 0 && value == nil:
		out.Content = slices.Delete(out.Content, i-1, i+1)
	case i >= 0:
		out.Content[i] = value
	case value != nil:
		out.Content = append(out.Content, String(key), value)
	}
	return out
}

// String returns a node that stays text, whatever it looks like.
func String(s string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s} }

// pairsOf returns a mapping's keys and values in turn, with the merged ones in place of their merge key.
func pairsOf(n *yaml.Node) []*yaml.Node {
	if n == nil || n.Kind != yaml.MappingNode {
		return nil
	}
	if !slices.ContainsFunc(n.Content, isMerge) {
		return n.Content
	}
	var pairs []*yaml.Node
	for own := range slices.Chunk(n.Content, 2) {
		if !isMerge(own[0]) {
			pairs = append(pairs, own...)
			continue
		}
		sources := own[1:]
		if list := resolve(own[1]); list.Kind == yaml.SequenceNode {
			sources = list.Content
		}
		for _, source := range sources {
			for merged := range slices.Chunk(pairsOf(resolve(source)), 2) {
				if key := resolve(merged[0]).Value; findKey(n.Content, key) < 0 && findKey(pairs, key) < 0 {
					pairs = append(pairs, merged...)
				}
			}
		}
	}
	return pairs
}

func expand(n *yaml.Node) *yaml.Node {
	n = resolve(n)
	if n.Kind == yaml.DocumentNode && len(n.Content) == 1 {
		return expand(n.Content[0])
	}
	out := &yaml.Node{Kind: n.Kind, Style: n.Style &^ yaml.TaggedStyle, Tag: n.Tag, Value: n.Value}
	content := n.Content
	if n.Kind == yaml.MappingNode {
		content = pairsOf(n)
	}
	for _, child := range content {
		out.Content = append(out.Content, expand(child))
	}
	return out
}

// Equal reports whether b says what a does, whatever the order of keys and the spelling of keys and numbers.
func Equal(a, b *yaml.Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	a, b = resolve(a), resolve(b)
	switch {
	case a.Kind != b.Kind:
		return false
	case a.Kind == yaml.SequenceNode:
		return slices.EqualFunc(a.Content, b.Content, Equal)
	case a.Kind == yaml.MappingNode:
		pairs := pairsOf(b)
		for pair := range slices.Chunk(pairs, 2) {
			if !Equal(Child(a, resolve(pair[0]).Value), pair[1]) {
				return false
			}
		}
		return len(pairs) == len(pairsOf(a))
	case isNull(a) || isNull(b):
		return isNull(a) == isNull(b)
	case a.Value == b.Value:
		return true
	case a.Style&b.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0: // its final line breaks depend on what follows it
		return strings.TrimRight(a.Value, "\n") == strings.TrimRight(b.Value, "\n")
	}
	x, errX := strconv.ParseFloat(a.Value, 64)
	y, errY := strconv.ParseFloat(b.Value, 64)
	return errX == nil && errY == nil && x == y && b.Tag != "!!str"
}

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// walk visits what is written inside n, in the order of the text, each node as its parent and its place there.
func walk(n *yaml.Node, visit func(parent *yaml.Node, i int)) {
	for i, child := range n.Content {
		visit(n, i)
		walk(child, visit)
	}
}

func isMerge(n *yaml.Node) bool { return n.Tag == "!!merge" }

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// isBlank reports a null that is written as nothing.
func isBlank(n *yaml.Node) bool { return isNull(n) && n.Value == "" }

func isCollection(n *yaml.Node) bool {
	return n.Kind == yaml.MappingNode || n.Kind == yaml.SequenceNode
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

// isBlock reports a collection that is written with indentation and not with brackets.
func isBlock(n *yaml.Node) bool { return isCollection(n) && !isFlow(n) && len(n.Content) > 0 }

// stride is how many nodes of a collection's Content make one entry.
func stride(n *yaml.Node) int {
	if n.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

package particle

import (
	"fmt"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// entry is a field that a file spells out: its description and storage, and its place in the text.
type entry struct {
	field.Value
	parent  *entry
	index   int        // in the parent, if that is a list
	key     *yaml.Node // nil for the top level and for the elements of a list
	node    *yaml.Node // never an alias
	members []*entry   // the keys or elements that have a value

	flat      bool // the layer of a file without layers
	implied   bool // the value of a mapping that the file shortens to just that value
	failed    bool // there is an error here or below, so the stored value is not what the author meant
	strayKeys bool // it has keys that are not its own
}

// path returns the name by which messages call s, such as layers[1].spawn.rate.
func (s *entry) path() string {
	switch {
	case s.parent == nil:
		return ""
	case s.implied:
		return s.parent.path()
	case s.key == nil:
		return fmt.Sprintf("%s[%d]", s.parent.path(), s.index)
	case s.parent.parent == nil:
		return s.Name
	}
	return s.parent.path() + "." + s.Name
}

// start returns the node at which s begins.
func (s *entry) start() *yaml.Node {
	if s.key != nil {
		return s.key
	}
	return s.node
}

// find returns the entry that names lead to, or nil if the file does not have it. s may be nil.
func (s *entry) find(names ...string) *entry {
	for _, name := range names {
		if s == nil {
			break
		}
		i := slices.IndexFunc(s.members, func(m *entry) bool { return m.Name == name })
		if i < 0 {
			return nil
		}
		s = s.members[i]
	}
	return s
}

// near is find, but stops at the last entry that the file has.
func (s *entry) near(names ...string) *entry {
	for _, name := range names {
		next := s.find(name)
		if next == nil {
			break
		}
		s = next
	}
	return s
}

// hasAny reports whether the file gives any of the named members.
func (s *entry) hasAny(names ...string) bool {
	return slices.ContainsFunc(s.members, func(m *entry) bool { return slices.Contains(names, m.Name) })
}

// hasFailed reports whether there is an error in the entry that names lead to.
func (s *entry) hasFailed(names ...string) bool {
	found := s.find(names...)
	return found != nil && (found.failed || found.strayKeys)
}

// pair is a key and its value, with aliases resolved.
type pair struct{ key, value *yaml.Node }

func (p pair) is(name string) bool { return field.Key(p.key.Value) == field.Key(name) }

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// isBlank reports whether nothing at all was typed for n, not even null.
func isBlank(n *yaml.Node) bool { return isNull(n) && n.Value == "" }

func isEmpty(n *yaml.Node) bool {
	return isNull(n) || (n.Kind == yaml.MappingNode || n.Kind == yaml.SequenceNode) && len(n.Content) == 0
}

// describe names what the file has, for a message that expected something else.
func describe(n *yaml.Node) string {
	switch n.Kind {
	case yaml.MappingNode:
		return "a mapping"
	case yaml.SequenceNode:
		return fmt.Sprintf("a list of %d", len(n.Content))
	}
	return quote(n.Value)
}

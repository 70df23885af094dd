package particle

import (
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// pairs returns the pairs of the mapping at s, with merge keys followed and x- keys left out.
func (r *reader) pairs(s *entry) []pair {
	pairs := make([]pair, 0, len(s.node.Content)/2)
	return r.appendPairs(pairs, s, s.node, map[string]bool{})
}

// appendPairs adds the pairs of mapping whose keys are not yet taken: its own first, then those that it merges.
func (r *reader) appendPairs(pairs []pair, s *entry, mapping *yaml.Node, taken map[string]bool) []pair {
	var merged []*yaml.Node
	var previous *yaml.Node
	own := map[string]*yaml.Node{}
	for nodes := range slices.Chunk(mapping.Content, 2) {
		p := pair{resolve(nodes[0]), resolve(nodes[1])}
		key := field.Key(p.key.Value)
		why, isFalse := falseKey(s, p, previous)
		switch {
		case p.key.Tag == "!!merge" && p.value.Kind == yaml.SequenceNode:
			merged = append(merged, p.value.Content...)
		case p.key.Tag == "!!merge":
			merged = append(merged, p.value)
		case field.IsExtension(p.key.Value):
		case isFalse:
			if why != "" {
				r.errorAt(s, p.key, "%s", why)
			}
			s.strayKeys = true
			continue
		case own[key] != nil:
			r.errorAt(s, p.key, "the key %s is repeated; it is already on line %d, so keep one of the two", quote(p.key.Value), own[key].Line)
		default:
			own[key] = p.key
			if !taken[key] {
				taken[key] = true
				pairs = append(pairs, p)
			}
		}
		previous = p.value
	}
	for _, source := range merged {
		if resolve(source).Kind != yaml.MappingNode {
			r.errorAt(s, source, "<< merges a mapping, as in <<: *name, but this is %s", describe(resolve(source)))
			continue
		}
		pairs = r.appendPairs(pairs, s, resolve(source), taken)
	}
	return pairs
}

var (
	digitsFirst = regexp.MustCompile(`^\d`)
	noSpace     = regexp.MustCompile(`^[\w-]+:\S`)
)

// falseKey reports whether YAML made a key out of something that was not meant as one, and says why. previous is the
// value before it.
func falseKey(s *entry, p pair, previous *yaml.Node) (why string, isFalse bool) {
	key := p.key.Value
	switch {
	case p.key.Kind != yaml.ScalarNode:
		return "a key must be a plain name, but this is " + describe(p.key) + "; is there a bracket too many?", true
	case strings.HasPrefix(key, "\u00a0") || strings.HasPrefix(key, "\u3000"):
		return oddSpaceMessage, true
	case !isBlank(p.value):
	case previous != nil && strings.Contains(previous.Value, "(") && s.Member(key) == nil:
		// The commas of rgb(…) or cubic-bezier(…) split it. The value's own error names the cause.
		return "", true
	case previous != nil && digitsFirst.MatchString(key) && decimal.MatchString(previous.Value):
		return commaMessage(previous.Value + "," + key), true
	case noSpace.MatchString(key):
		return quote(key) + " is read as one word; write " + quote(strings.Replace(key, ":", ": ", 1)) + ", with a space after the colon", true
	}
	return "", false
}

// spaceHint names the cause when n is text that was meant as a key and its value.
func spaceHint(n *yaml.Node) string {
	if n.Kind == yaml.ScalarNode && noSpace.MatchString(n.Value) {
		return "; " + noSpaceMessage
	}
	return ""
}

// readMembers reads the pairs of a mapping into the Fields or Parts of s.
func (r *reader) readMembers(s *entry, pairs []pair) {
	var known []pair
	for _, p := range pairs {
		if s.Member(p.key.Value) != nil {
			known = append(known, p)
			continue
		}
		s.strayKeys = true
		if !r.full() {
			r.errorAt(s, p.key, "%s", unknownKey(s, p))
		}
	}
	// In the description's order, a key that replaces another comes after it.
	order := func(p pair) int { return slices.Index(s.Members(), s.Member(p.key.Value)) }
	slices.SortFunc(known, func(a, b pair) int { return order(a) - order(b) })
	for _, p := range known {
		m := &entry{Value: storage(s, s.Member(p.key.Value)), parent: s, key: p.key, node: p.value}
		given := r.read(m)
		if given {
			s.members = append(s.members, m)
		}
	}
	for i, m := range s.members {
		for _, earlier := range s.members[:i] {
			if slices.Contains(m.Excludes, earlier.Name) || slices.Contains(earlier.Excludes, m.Name) {
				r.errorf(m, "%s cannot be used beside %s (line %d); keep one of the two", m.Name, earlier.Name, earlier.key.Line)
			}
		}
	}
}

// storage returns where a member of s is read into, which is a variable of its own if the Effect has no place for it.
func storage(s *entry, member *field.Field) field.Value {
	switch {
	case member.Go != field.NotStored:
		return s.Child(member.Name)
	case member.Kind == field.Number:
		return member.At(new(float64))
	case member.Kind == field.Range:
		return member.At(new(Range))
	}
	return member.At(new(string))
}

package particle

import (
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// pairs returns the entries of the mapping at s, with merge keys followed and x- keys left out.
func (r *reader) pairs(s *site) []pair {
	pairs := make([]pair, 0, len(s.node.Content)/2)
	return r.appendPairs(pairs, s, s.node, map[string]bool{})
}

// appendPairs adds the entries of mapping whose keys are not yet taken: its own first, then those that it merges.
func (r *reader) appendPairs(pairs []pair, s *site, mapping *yaml.Node, taken map[string]bool) []pair {
	var merged []*yaml.Node
	var previous *yaml.Node
	own := map[string]*yaml.Node{}
	for entry := range slices.Chunk(mapping.Content, 2) {
		p := pair{resolve(entry[0]), resolve(entry[1])}
		key := field.Key(p.key.Value)
		switch {
		case p.key.Tag == "!!merge" && p.value.Kind == yaml.SequenceNode:
			merged = append(merged, p.value.Content...)
		case p.key.Tag == "!!merge":
			merged = append(merged, p.value)
		case field.IsExtension(p.key.Value):
		case r.isDebris(s, p, previous):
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

// isDebris reports, with the cause, an entry that YAML made out of something that was not meant as a key. previous
// is the value before it.
func (r *reader) isDebris(s *site, p pair, previous *yaml.Node) bool {
	key := p.key.Value
	switch {
	case p.key.Kind != yaml.ScalarNode:
		r.errorAt(s, p.key, "a key must be a plain name, but this is %s; is there a bracket too many?", describe(p.key))
	case strings.HasPrefix(key, "\u00a0") || strings.HasPrefix(key, "\u3000"):
		r.errorAt(s, p.key, oddSpaceMessage)
	case !isBlank(p.value):
		return false
	case previous != nil && strings.Contains(previous.Value, "(") && s.Member(key) == nil:
		// The commas of rgb(…) or cubic-bezier(…) split it. The value's own error names the cause.
	case previous != nil && digitsFirst.MatchString(key) && decimal.MatchString(previous.Value):
		r.errorAt(s, p.key, "%s", commaMessage(previous.Value+","+key))
	case noSpace.MatchString(key):
		r.errorAt(s, p.key, "%s is read as one word; write %s, with a space after the colon", quote(key), quote(strings.Replace(key, ":", ": ", 1)))
	default:
		return false
	}
	return true
}

// spaceHint names the cause when n is text that was meant as a key and its value.
func spaceHint(n *yaml.Node) string {
	if n.Kind == yaml.ScalarNode && noSpace.MatchString(n.Value) {
		return "; " + noSpaceMessage
	}
	return ""
}

// readMembers reads the entries of a mapping into the Fields or Parts of s.
func (r *reader) readMembers(s *site, pairs []pair) {
	type entry struct {
		pair
		member *field.Field
		order  int
	}
	entries := make([]entry, 0, min(len(pairs), len(s.Members())))
	for _, p := range pairs {
		if m := s.Member(p.key.Value); m != nil {
			entries = append(entries, entry{p, m, slices.Index(s.Members(), m)})
		} else if s.strayKeys = true; !r.full() {
			r.errorAt(s, p.key, "%s", unknownKey(s, p))
		}
	}
	// In the description's order, a key that replaces another comes after it.
	slices.SortFunc(entries, func(a, b entry) int { return a.order - b.order })
	for _, e := range entries {
		m := &site{Value: storage(s, e.member), parent: s, key: e.key, node: e.value}
		if r.read(m) {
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
func storage(s *site, member *field.Field) field.Value {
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

package yamltext

import (
	"errors"
	"slices"

	"gopkg.in/yaml.v3"
)

var errLayout = errors.New("this part of the file is laid out in a way that cannot be edited here; change it in a text editor")

// verify fails unless the file now says what the tree before did, but with want at p. YAML has corners, such as
// explicit keys, that splicing does not know, and there a refusal is better than a wrong file.
func (f *File) verify(before *yaml.Node, p Path, want *yaml.Node) {
	if f.err == nil && f.root != before && !Equal(f.root, put(before, p, want)) && (f.root != nil || len(want.Content) > 0) {
		f.err = errLayout
	}
}

// put returns a tree like n with value at p.
func put(n *yaml.Node, p Path, value *yaml.Node) *yaml.Node {
	if len(p) == 0 {
		return value
	}
	step := p[0]
	if !step.InList {
		return With(n, step.Key, put(Child(n, step.Key), p[1:], value))
	}
	list := &yaml.Node{Kind: yaml.SequenceNode}
	if n != nil && n.Kind == yaml.SequenceNode {
		list.Content = slices.Clone(n.Content)
	}
	if step.Index == len(list.Content) {
		list.Content = append(list.Content, put(nil, p[1:], value))
	} else {
		list.Content[step.Index] = put(resolve(list.Content[step.Index]), p[1:], value)
	}
	return list
}

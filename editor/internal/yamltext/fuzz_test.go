package yamltext

import (
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// wellFormed reports whether every key is a name that its mapping has once, as the effect reader demands.
func wellFormed(n *yaml.Node) bool {
	seen := map[string]bool{}
	for i, child := range n.Content {
		if key := field.Key(child.Value); n.Kind == yaml.MappingNode && i%2 == 0 {
			if child.Kind != yaml.ScalarNode || key == "" || seen[key] || isNull(child) || child.Value == "<<" && !isMerge(child) {
				return false
			}
			seen[key] = true
		}
		if !wellFormed(child) {
			return false
		}
	}
	return true
}

// FuzzEdit holds that an edit of any YAML does what it was asked or fails, and never changes something else.
func FuzzEdit(f *testing.F) {
	for i, src := range layouts {
		for op := range uint8(4) {
			f.Add(src, uint8(3*i)+op, op)
		}
	}
	f.Add("a: !\n 0", uint8(0), uint8(1))
	f.Add("a:\n  ? b", uint8(2), uint8(3))
	f.Add("a: &x\n b:\nc:\n  ! d: *x", uint8(5), uint8(3))
	f.Fuzz(func(t *testing.T, src string, place, op uint8) {
		file := Parse([]byte(src))
		if file.err != nil || file.root == nil || file.root.Kind != yaml.MappingNode || !wellFormed(file.root) {
			return
		}
		model := File{layout: layout{root: file.Node(nil)}}
		paths := allPaths(model.root, nil)
		p := paths[int(place)%len(paths)]
		file.Text(p)
		file.Lines(p)
		source := Parse([]byte(values[int(op/4)%len(values)]))
		switch n, value := model.lookup(p), source.Node(nil); {
		case op%4 == 0 && n.Kind == yaml.SequenceNode && len(n.Content) > 1:
			file.Move(p, 0, 1)
			move(n.Content, 0, 1)
		case op%4 == 1 && n.Kind == yaml.MappingNode:
			file.Set(p.Key("new"), value)
			*n = *With(n, "new", value)
		case len(p) == 0:
		case op%4 == 2 && len(model.root.Content) > 2:
			file.Delete(p)
			parent, step := p.split()
			c := model.lookup(parent)
			c.Content = slices.Delete(c.Content, find(c, step)+1-stride(c), find(c, step)+1)
		default:
			file.Set(p, value)
			*n = *value
		}
		if file.err == nil && !Equal(file.root, model.root) {
			t.Fatalf("the edit at %v made %q from %q", p, file.src, src)
		}
	})
}

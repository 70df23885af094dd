package yamltext

import (
	"errors"
	"slices"

	"gopkg.in/yaml.v3"
)

var errNoSuchItem = errors.New("the list has no such item")

// Set makes the value at p equal n, creating the mappings that lead to it. It rewrites only what differs.
func (f *File) Set(p Path, n *yaml.Node) {
	n = expand(n)
	defer f.verify(f.root, p, n)
	f.set(p, n)
}

func (f *File) set(p Path, n *yaml.Node) {
	switch old := f.lookup(p); {
	case f.err != nil || Equal(old, n):
	case old == nil && len(p) > 0:
		f.create(p, n)
	case old == nil || old.Kind != n.Kind || len(old.Content) == 0 || len(n.Content) == 0:
		f.replace(p, keepQuotes(old, n))
	case n.Kind == yaml.SequenceNode:
		f.setItems(p, old.Content, n.Content)
	default:
		f.setPairs(p, old, n)
	}
}

func keepQuotes(old, n *yaml.Node) *yaml.Node {
	const quotes = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle
	if old == nil || n.Kind != yaml.ScalarNode || old.Style&quotes == 0 || isNull(n) {
		return n
	}
	quoted := *n
	quoted.Style = old.Style & quotes
	return &quoted
}

func (f *File) create(p Path, n *yaml.Node) {
	parent, step := p.split()
	switch c := f.lookup(parent); {
	case step.InList && step.Index == f.Len(parent):
		f.Insert(parent, step.Index, n)
	case step.InList:
		f.Fail(errNoSuchItem)
	case c != nil && c.Kind == yaml.MappingNode && len(c.Content) > 0:
		c = f.own(parent)
		if f.err == nil && len(c.Content) > 0 {
			f.add(parent, len(c.Content), String(step.Key), n)
		} else { // all that it had was a merge of nothing
			f.set(p, n)
		}
	default:
		f.set(parent, &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{String(step.Key), n}})
	}
}

func (f *File) setPairs(p Path, old, n *yaml.Node) {
	var gone []string
	for pair := range slices.Chunk(pairsOf(old), 2) {
		if key := resolve(pair[0]).Value; Child(n, key) == nil {
			gone = append(gone, key)
		}
	}
	if 2*len(gone) == len(pairsOf(old)) && len(p) > 0 {
		f.replace(p, n)
		return
	}
	for pair := range slices.Chunk(n.Content, 2) {
		f.set(p.Key(pair[0].Value), pair[1])
	}
	for _, key := range gone {
		f.Delete(p.Key(key))
	}
}

// setItems leaves alone the items that the lists start and end with, so that one added or removed is just that.
func (f *File) setItems(p Path, old, items []*yaml.Node) {
	front, back := Overlap(len(old), len(items), func(i, j int) bool { return Equal(old[i], items[j]) })
	for i := front; i < len(items)-back; i++ {
		if i < len(old)-back {
			f.set(p.Index(i), items[i])
		} else {
			f.Insert(p, i, items[i])
		}
	}
	for range len(old) - len(items) {
		f.Delete(p.Index(len(items) - back))
	}
}

// Overlap counts how many items two lists, of lengths m and n, have in common at their front and at their back.
func Overlap(m, n int, same func(i, j int) bool) (front, back int) {
	for front < min(m, n) && same(front, front) {
		front++
	}
	for front+back < min(m, n) && same(m-1-back, n-1-back) {
		back++
	}
	return front, back
}

func (f *File) replace(p Path, n *yaml.Node) {
	if len(p) == 0 {
		f.replaceRoot(n)
		return
	}
	c, i := f.vacate(p)
	if f.err == nil {
		f.apply(f.replacement(c, i, n))
	}
}

func (f *File) replaceRoot(n *yaml.Node) {
	text := f.flow(n)
	if f.inBlock(n) {
		text = f.block(n)
	}
	switch end := len(f.text); {
	case f.root != nil:
		f.apply(splice{f.start(f.root), f.end(f.root), text})
	case f.column(end) > 0:
		f.apply(splice{end, end, "\n" + text + "\n"})
	default:
		f.apply(splice{end, end, text + "\n"})
	}
}

// add puts an entry, a value or a key and a value, at place i in the Content of the owned collection at p.
func (f *File) add(p Path, i int, entry ...*yaml.Node) {
	switch c := f.lookup(p); {
	case f.err != nil:
	case f.lacksBraces(c):
		f.brace(c)
		f.add(p, i, entry...)
	case isFlow(c):
		f.addFlowEntry(c, i, f.flowEntry(entry))
	default:
		f.addBlockEntry(c, i, f.block(&yaml.Node{Kind: c.Kind, Content: entry}))
	}
}

func (f *File) brace(c *yaml.Node) {
	start, end := f.start(c), f.end(c)
	f.apply(splice{start, start, "{"}, splice{end, end, " }"})
}

// Delete removes the key or the item at p, if there is one.
func (f *File) Delete(p Path) {
	if f.err != nil || len(p) == 0 || f.lookup(p) == nil {
		return
	}
	parent, step := p.split()
	want := expand(f.lookup(parent))
	at := find(want, step)
	want.Content = slices.Delete(want.Content, at+1-stride(want), at+1)
	defer f.verify(f.root, parent, want)

	c := f.own(parent)
	if f.err == nil && !step.InList {
		others := *c
		if i := find(c, step); i >= 0 {
			others.Content = slices.Delete(slices.Clone(c.Content), i-1, i+1)
		}
		if Child(&others, step.Key) != nil {
			f.unmerge(parent)
		}
	}
	f.remove(p)
}

func (f *File) remove(p Path) {
	parent, _ := p.split()
	c, i := f.vacate(p)
	switch {
	case f.err != nil:
	case len(c.Content) == stride(c) && (len(parent) > 0 || isFlow(c)):
		f.replace(parent, &yaml.Node{Kind: c.Kind})
	case isFlow(c):
		f.removeFlowEntry(c, i)
	default:
		f.removeBlockEntry(c, i)
	}
}

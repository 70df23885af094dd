package yamltext

import (
	"slices"

	"gopkg.in/yaml.v3"
)

// own makes the value at p, which must exist, one that is written there and that no other place reads, and returns
// it. The file says the same as before.
func (f *File) own(p Path) *yaml.Node {
	for depth := 1; depth <= len(p) && f.err == nil; depth++ {
		here := p[:depth]
		parent, step := here.split()
		c := f.lookup(parent)
		switch i := find(c, step); {
		case i < 0: // it comes through a merge key
			pairs := pairsOf(c)
			at := findKey(pairs, step.Key)
			before := f.root
			f.add(parent, len(c.Content), expand(pairs[at-1]), expand(pairs[at]))
			f.verify(nil, nil, before)
		case c.Content[i].Kind == yaml.AliasNode:
			f.rephrase(f.replacement(c, i, expand(c.Content[i])))
		case c.Content[i].Anchor != "":
			handed := f.handOver(c.Content[i], []*yaml.Node{c.Content[i]})
			if handed && f.err == nil {
				f.rephrase(f.anchorRemoval(f.lookup(here)))
			}
		}
	}
	return f.lookup(p)
}

// rephrase makes splices that must not change what the file says.
func (f *File) rephrase(splices ...splice) {
	before := *f
	f.apply(splices...)
	if len(splices) > 0 && f.err == nil && !Equal(f.root, before.root) {
		*f = before
		f.err = errLayout
	}
}

// handOver writes a copy of the anchored node n in place of its first alias outside the given nodes, and moves the
// anchor there if others follow. It reports whether there was such an alias.
func (f *File) handOver(n *yaml.Node, outside []*yaml.Node) bool {
	type place struct {
		parent *yaml.Node
		i      int
	}
	var aliases []place
	var search func(c *yaml.Node)
	search = func(c *yaml.Node) {
		for i, child := range c.Content {
			switch {
			case slices.Contains(outside, child):
			case child.Alias == n:
				aliases = append(aliases, place{c, i})
			default:
				search(child)
			}
		}
	}
	search(f.root)
	if len(aliases) == 0 {
		return false
	}
	heir := expand(n)
	if len(aliases) > 1 {
		heir.Anchor = n.Anchor
	}
	f.rephrase(f.replacement(aliases[0].parent, aliases[0].i, heir))
	return true
}

// vacate makes the entry at p one that can be overwritten or removed without changing any other place, and returns
// its collection and the place of its value there.
func (f *File) vacate(p Path) (c *yaml.Node, i int) {
	parent, step := p.split()
	for f.own(p); f.err == nil; {
		c = f.lookup(parent)
		i = find(c, step)
		entry := c.Content[i+1-stride(c) : i+1]
		if !slices.ContainsFunc(anchored(entry...), func(n *yaml.Node) bool { return f.handOver(n, entry) }) {
			break
		}
	}
	return c, i
}

// anchored returns the nodes that have an anchor, among the given ones and inside them.
func anchored(nodes ...*yaml.Node) (found []*yaml.Node) {
	for _, n := range nodes {
		if n.Anchor != "" {
			found = append(found, n)
		}
		found = append(found, anchored(n.Content...)...)
	}
	return found
}

func (f *File) anchorRemoval(n *yaml.Node) splice {
	start := f.until(f.start(n), "&")
	end := start + len(anchorOf(n))
	after := f.skip(end, " \t")
	switch endsLine := after == f.lineEnd(end); {
	case endsLine && f.startsLine(start) && n != f.root:
		return splice{f.previousEnd(start), after, ""}
	case endsLine:
		return splice{f.skipBack(start), after, ""}
	}
	return splice{start, after, ""}
}

// unmerge writes out what the mapping at p merges, and removes its merge keys.
func (f *File) unmerge(p Path) {
	before := f.root
	for pair := range slices.Chunk(pairsOf(f.own(p)), 2) {
		if c := f.lookup(p); f.err == nil && findKey(c.Content, resolve(pair[0]).Value) < 0 {
			f.add(p, slices.IndexFunc(c.Content, isMerge), expand(pair[0]), expand(pair[1]))
			f.verify(nil, nil, before)
		}
	}
	for f.err == nil && slices.ContainsFunc(f.lookup(p).Content, isMerge) {
		f.remove(p.Key("<<"))
		f.verify(nil, nil, before)
	}
}

// inlineAliases writes out every alias for which want is true.
func (f *File) inlineAliases(want func(alias *yaml.Node) bool) {
	var splices []splice
	walk(f.root, func(c *yaml.Node, i int) {
		if n := c.Content[i]; n.Kind == yaml.AliasNode && want(n) {
			splices = append(splices, f.replacement(c, i, expand(n)))
		}
	})
	f.rephrase(splices...)
}

// reorder makes a change to the order of the text under p, after which the file should say want. If that parts an
// alias from its anchor, it starts again with the aliases to that part of the text written out.
func (f *File) reorder(p Path, want *yaml.Node, change func()) {
	before := *f
	change()
	if before.err != nil || f.err == nil && Equal(f.root, want) {
		return
	}
	*f = before
	moving := anchored(f.lookup(p).Content...)
	f.inlineAliases(func(alias *yaml.Node) bool {
		return slices.ContainsFunc(moving, func(n *yaml.Node) bool { return n.Anchor == alias.Value })
	})
	change()
	f.verify(nil, nil, want)
}

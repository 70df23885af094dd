package yamltext

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Insert puts n before item i of the list at p, or last if i is its length. It creates a missing list.
func (f *File) Insert(p Path, i int, n *yaml.Node) {
	switch size := f.Len(p); {
	case f.err != nil:
	case i < 0 || i > size:
		f.Fail(errNoSuchItem)
	case size == 0:
		list := &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{expand(n)}}
		if !isCollection(n) {
			list.Style = yaml.FlowStyle
		}
		f.Set(p, list)
	default:
		defer f.verify(f.root, p, f.inserted(p, i, n))
		f.own(p)
		f.add(p, i, expand(n))
	}
}

func (f *File) inserted(p Path, i int, n *yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Content: slices.Insert(slices.Clone(f.lookup(p).Content), i, expand(n))}
}

// InsertItem is Insert for text that Item returned. In a block list it keeps that text's comments and layout.
func (f *File) InsertItem(p Path, i int, item string) {
	source := Parse([]byte(item))
	f.Fail(source.err)
	if f.err != nil {
		return
	}
	if size := f.Len(p); size > 0 && i >= 0 && i <= size {
		list := f.own(p)
		if f.err == nil && isBlock(list) {
			defer f.verify(f.root, p, f.inserted(p, i, source.root.Content[0]))
			f.addBlockEntry(list, i, strings.TrimSuffix(item, "\n"))
			return
		}
	}
	f.Insert(p, i, source.root.Content[0])
}

// Duplicate puts a copy of item i of the list at p after it.
func (f *File) Duplicate(p Path, i int) {
	if f.lookup(p.Index(i)) == nil {
		f.Fail(errNoSuchItem)
		return
	}
	f.InsertItem(p, i+1, f.Item(p, i))
}

// Move takes an item of the list at p, with its comments, to where it has index to.
func (f *File) Move(p Path, from, to int) {
	if min(from, to) < 0 || max(from, to) >= f.Len(p) {
		f.Fail(errNoSuchItem)
	}
	if f.err != nil || from == to {
		return
	}
	want := File{layout: layout{root: expand(f.root)}}
	f.own(p)
	if f.err != nil {
		return
	}
	move(want.lookup(p).Content, from, to)
	f.reorder(p, want.root, func() {
		list, first := f.lookup(p), min(from, to)
		var splices []splice
		var chunks []string
		for i := first; i <= max(from, to); i++ {
			start, end := f.chunk(list, i)
			splices, chunks = append(splices, splice{start: start, end: end}), append(chunks, f.slice(start, end))
		}
		move(chunks, from-first, to-first)
		for i := range splices {
			splices[i].with = chunks[i]
		}
		f.apply(splices...)
	})
}

func move[T any](items []T, from, to int) {
	item := items[from]
	_ = slices.Insert(slices.Delete(items, from, from+1), to, item) // in place: the length comes back to what it was
}

// Nest moves the root's keys for which take is true into the only item of a new list under key. The item starts with
// the pair first, and takes the place of the last key that moved.
func (f *File) Nest(key string, first [2]*yaml.Node, take func(key string) bool) {
	if f.root != nil && f.root.Kind == yaml.MappingNode {
		f.unmerge(nil)
	}
	item := &yaml.Node{Kind: yaml.MappingNode, Content: first[:]}
	want := With(f.Node(nil), key, &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{item}})
	for pair := range slices.Chunk(pairsOf(f.Node(nil)), 2) {
		if take(pair[0].Value) {
			item.Content, want = append(item.Content, pair...), With(want, pair[0].Value, nil)
		}
	}
	if len(item.Content) == len(first) || !isBlock(f.root) {
		want.Style = 0
		f.Set(nil, want)
		return
	}
	f.reorder(nil, want, func() { f.nestText(key+":", "- "+f.flowEntry(first[:]), take) })
}

// nestText moves each entry with the comments and empty lines that lead up to it.
func (f *File) nestText(header, firstLine string, take func(key string) bool) {
	margin := f.newline(f.entryStart(f.root, 1))[1:]
	dashMargin := margin + f.indentUnit()
	var splices []splice
	var body string
	for i := 1; i < len(f.root.Content); i += 2 {
		if !take(resolve(f.root.Content[i-1]).Value) {
			continue
		}
		start, end := f.lineStart(f.entryStart(f.root, i)), f.nextLine(f.tail(f.root, i))
		if i > 1 {
			start = f.nextLine(f.tail(f.root, i-2))
		}
		splices = append(splices, splice{start, end, ""})
		body += strings.TrimSuffix(f.slice(start, end), "\n") + "\n"
	}
	trimmed := strings.TrimLeft(body, "\n")
	splices[len(splices)-1].with = body[:len(body)-len(trimmed)] + margin + header + "\n" +
		dashMargin + firstLine + indent("\n"+trimmed, f.indentUnit()+"  ")
	f.apply(splices...)
}

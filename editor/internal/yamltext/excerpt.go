package yamltext

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// Text returns the value at p as a YAML text that stands alone, with its comments, or "" if there is none.
func (f *File) Text(p Path) string {
	if !f.Has(p) {
		return ""
	}
	if len(p) == 0 {
		return f.slice(f.lines[0], len(f.src))
	}
	alone := f.standalone(p)
	n := alone.lookup(p)
	start, end := alone.start(n), alone.end(n)
	width := len(alone.margin(start))
	if isBlock(n) {
		start, end = alone.head(n, stride(n)-1), alone.tail(n, len(n.Content)-1)
		width = alone.column(start)
	}
	return outdent(alone.slice(start, end), width) + "\n"
}

// Item returns item i of the list at p as a block list of that one item, or "" if there is none.
func (f *File) Item(p Path, i int) string {
	if f.lookup(p.Index(i)) == nil {
		return ""
	}
	alone := f.standalone(p.Index(i))
	list := alone.lookup(p)
	if isFlow(list) || alone.err != nil {
		n := expand(list.Content[i])
		if f.json && n.Kind == yaml.MappingNode && len(alone.flow(n)) > 100 {
			n.Style = 0
		}
		return "-" + new(File).afterDash(n) + "\n"
	}
	start, end := alone.chunk(list, i)
	return strings.TrimRight(outdent(alone.slice(start, end), alone.column(start)), "\n") + "\n"
}

// standalone returns a file that says the same, in which the value at p has no aliases or anchors.
func (f *File) standalone(p Path) *File {
	alone := *f
	n := alone.own(p)
	if alone.err == nil && n.Kind == yaml.MappingNode {
		alone.unmerge(p)
	}
	alone.inlineAliases(func(*yaml.Node) bool { return true })
	var splices []splice
	for _, n := range anchored(alone.root) {
		splices = append(splices, alone.anchorRemoval(n))
	}
	alone.rephrase(splices...)
	if alone.err != nil {
		alone = Parse([]byte(new(File).flow(expand(f.root))))
	}
	return &alone
}

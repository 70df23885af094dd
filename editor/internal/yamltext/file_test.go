package yamltext

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
)

func TestMain(m *testing.M) { effecttest.Main(m) }

// layouts are the ways that people lay YAML out. Every comment is different.
var layouts = []string{`# top
---
a: 1 # c1

# c2
b:   # c3
    c: "x \" y"
    d: 'it''s'
    # c4
    e:
    f: ~
g:
- 1
# c5
-   h: 炎 🔥 # c6
    i: [1, 2,]

- - 3
  - 4
-
  j: a plain text
    on two lines
k: |
  kept # not a comment
    as it is

l: >-
  folded
m: {}
n: !!str 5
...
`, `base: &base
  a: &n 1 # c1
  b: &list [1, *n]
more: &more {c: 3, a: 4}
layers:
  - &first
    <<: *base
    d: *n # c2
  - <<: [*more, *first]
    e: &text "t"
    b: *list
  - *first
  - f: &n 2
    g: *n
  - {h: *n, i: *text}
last: *base`, `  a: { b: 1, c: [ 1,2 , 3 ], d: {e, f: }, g: [h: 1] }
  i: {
    j: 1, # c1
    # c2
    k: [
      {l: 1},
      {m: 2} # c3
    ],
    n: 2,
  }
  ? o
  : 1
`, `{
	"a": 1,
	"b": {"c": "a\/b", "d": null},
	"e": [
		{
			"f": [1, 2]
		},
		{"g": true}
	]
}`, `{"a":{"b":1,"c":[1,2,{"d":"e"}]},"f":[]}`}

var values = []string{"5", "-0.5", "text", `"a: b"`, "'#fff'", "[1, 2]", "[]", "{}", "{a: 1, z: [2]}", "a: 1\nz:\n  y: 2", "- a: 1\n  b: 2\n- 3", `"\u2028\t"`}

func allPaths(n *yaml.Node, p Path) []Path {
	paths := []Path{p}
	for i := stride(n) - 1; i < len(n.Content); i += stride(n) {
		next := p.Index(i)
		if n.Kind == yaml.MappingNode {
			next = p.Key(n.Content[i-1].Value)
		}
		paths = append(paths, allPaths(n.Content[i], next)...)
	}
	return paths
}

// edit makes one random change both to the text and to model, a tree with no aliases, and returns where.
func edit(t *rapid.T, f *File, model *File) (p Path, removes bool) {
	p = rapid.SampledFrom(allPaths(model.root, nil)).Draw(t, "path")
	source := Parse([]byte(rapid.SampledFrom(values).Draw(t, "value")))
	n, value := model.lookup(p), source.Node(nil)
	i, j := rapid.IntRange(0, max(0, len(n.Content)-1)).Draw(t, "i"), rapid.IntRange(0, len(n.Content)).Draw(t, "j")
	isList := n.Kind == yaml.SequenceNode && len(n.Content) > 0
	switch op := rapid.IntRange(0, 5).Draw(t, "op"); {
	case op == 0 && len(p) > 0:
		f.Set(p, value)
		*n = *expand(value)
		return p, true
	case op == 1 && len(p) > 0 && len(model.root.Content) > 2:
		f.Delete(p)
		parent, step := p.split()
		c := model.lookup(parent)
		at := find(c, step)
		c.Content = slices.Delete(c.Content, at+1-stride(c), at+1)
		return p, true
	case op == 2 && isList && j < len(n.Content):
		f.Move(p, i, j)
		move(n.Content, i, j)
	case op == 3 && isList:
		f.Duplicate(p, i)
		n.Content = slices.Insert(n.Content, i, expand(n.Content[i]))
	case op == 4 && len(p) == 0 && Child(n, "nest") == nil:
		take := func(key string) bool { return (int(key[0])+j)%3 > 0 }
		f.Nest("nest", [2]*yaml.Node{String("q"), String("r")}, take)
		item, rest := With(nil, "q", String("r")), n
		for pair := range slices.Chunk(n.Content, 2) {
			if take(pair[0].Value) {
				item, rest = With(item, pair[0].Value, pair[1]), With(rest, pair[0].Value, nil)
			}
		}
		model.root = With(rest, "nest", &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{item}})
	case isList:
		f.Insert(p, j, value)
		n.Content = slices.Insert(n.Content, j, expand(value))
	case n.Kind == yaml.MappingNode && Child(n, "new") == nil:
		f.Set(p.Key("new").Key("deep"), value)
		*n = *With(n, "new", With(nil, "deep", expand(value)))
	}
	return p, false
}

var comment = regexp.MustCompile(`# (top|c\d)`)

func TestEditsMatchAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, src := range layouts {
			eol := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "eol")
			mark := rapid.SampledFrom([]string{"", bom}).Draw(t, "mark")
			f := Parse([]byte(mark + strings.ReplaceAll(src, "\n", eol)))
			model, wasJSON := File{layout: layout{root: f.Node(nil)}}, f.json
			for range 6 {
				before := f
				p, removes := edit(t, &f, &model)
				text := string(f.src)
				switch {
				case f.err != nil || !Equal(f.root, model.root):
					t.Fatalf("%v: the edit at %v made\n%s\nfrom\n%s", f.err, p, text, before.src)
				case !strings.HasPrefix(text, mark) || strings.Contains(src, "\n") && strings.Count(text, "\n") != strings.Count(text, eol):
					t.Fatalf("line ends or the mark changed in %q", text)
				case wasJSON && !json.Valid([]byte(strings.TrimPrefix(text, bom))):
					t.Fatalf("no longer JSON:\n%s", text)
				}
				checkComments(t, &before, text, p, removes)
			}
		}
	})
}

// checkComments fails if a comment is lost that did not belong to a value that was removed.
func checkComments(t *rapid.T, before *File, after string, p Path, removes bool) {
	var own string
	if removes {
		first, last, _ := before.Lines(p)
		lines := strings.Split(string(before.src), "\n")
		isComment := func(i int) bool {
			return i >= 0 && i < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[i]), "#")
		}
		for isComment(first - 2) {
			first--
		}
		for isComment(last) {
			last++
		}
		own = strings.Join(lines[first-1:last], "\n")
	}
	for _, c := range comment.FindAllString(string(before.src), -1) {
		if !strings.Contains(after, c) && !strings.Contains(own, c) {
			t.Fatalf("the edit at %v lost %q from\n%s\nleaving\n%s", p, c, before.src, after)
		}
	}
}

func TestExcerptsStandAlone(t *testing.T) {
	for _, src := range layouts {
		f := Parse([]byte(src))
		for _, p := range allPaths(f.Node(nil), nil) {
			text := f.Text(p)
			if excerpt := Parse([]byte(text)); excerpt.err != nil || !Equal(excerpt.Node(nil), f.Node(p)) {
				t.Errorf("%v: the text at %v is %q", excerpt.err, p, text)
			}
		}
	}
}

package document

import (
	"errors"
	"reflect"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/particle"
)

// Tx is a set of changes in the making, valid inside the function given to Edit or Drag. Each change sees those
// before it, and only the last state need be a valid effect. After one fails the rest do nothing, and Edit returns why.
//
// A change rewrites only what differs, and only at the place named. If other places read that value through an alias
// or a merge key, they keep what they had.
type Tx struct {
	view
}

// explain prefers the reader's account of a text that is not YAML, which names the cause, to the parser's.
func (tx *Tx) explain(name string, err error) error {
	src := tx.file.Bytes()
	if file := yamltext.Parse(src); file.Err() != nil {
		if _, problems := particle.Parse(name, src, nil); problems.HasErrors() {
			return problems
		}
	}
	return err
}

// ReplaceAll makes src the whole text.
func (tx *Tx) ReplaceAll(src []byte) { tx.file = yamltext.Parse(toUTF8(src)) }

// Set makes the value at p equal n, and creates the blocks that lead to it. A nil n deletes it.
func (tx *Tx) Set(p Path, n *yaml.Node) {
	if n == nil {
		tx.Delete(p)
	} else {
		tx.file.Set(p.steps(), n)
	}
}

// SetYAML is Set for a value written as YAML.
func (tx *Tx) SetYAML(p Path, text string) {
	if n := tx.parse(text); n != nil {
		tx.Set(p, n)
	}
}

func (tx *Tx) parse(text string) *yaml.Node {
	file := yamltext.Parse([]byte(text))
	tx.file.Fail(file.Err())
	if !file.Has(nil) {
		tx.file.Fail(errors.New("the text holds no value"))
	}
	return file.Node(nil)
}

// SetString sets p to s, which stays text whatever it looks like.
func (tx *Tx) SetString(p Path, s string) {
	tx.Set(p, yamltext.String(strings.ToValidUTF8(s, "\uFFFD")))
}

// Delete removes the key or list item at p, if there is one, and the blocks that this leaves empty and meaningless.
func (tx *Tx) Delete(p Path) {
	if !tx.Has(p) {
		return
	}
	tx.file.Delete(p.steps())
	for p = p.Parent(); p != "" && !strings.HasSuffix(string(p), "]"); p = p.Parent() {
		if n := tx.Node(p); n == nil || len(n.Content) > 0 {
			return
		}
		pruned := tx.file
		pruned.Delete(p.steps())
		// `bloom: {}` is not the same as no bloom, so the reader decides.
		with, _ := particle.Parse("", tx.file.Bytes(), nil)
		without, _ := particle.Parse("", pruned.Bytes(), nil)
		if with != nil && !reflect.DeepEqual(with, without) || with == nil && without == nil {
			return
		}
		tx.file = pruned
	}
}

// Insert puts n before item i of a list, or last if i is its length. It creates a missing list.
func (tx *Tx) Insert(list Path, i int, n *yaml.Node) {
	if n == nil {
		n = &yaml.Node{Kind: yaml.MappingNode}
	}
	tx.file.Insert(list.steps(), i, n)
}

// InsertYAML is Insert for an item written as YAML.
func (tx *Tx) InsertYAML(list Path, i int, text string) { tx.Insert(list, i, tx.parse(text)) }

// Move takes an item of a list, with its comments, to where it has index to.
func (tx *Tx) Move(list Path, from, to int) { tx.file.Move(list.steps(), from, to) }

// Duplicate puts a copy of item i of a list after it.
func (tx *Tx) Duplicate(list Path, i int) { tx.file.Duplicate(list.steps(), i) }

// Package edit has the changes to an effect file that must touch several places to leave it right, and that more than
// one panel makes. Each takes the effect as it was before the transaction.
package edit

import (
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/respell"
	"github.com/chirashi-fx/chirashi/internal/field"
)

// Set makes path say x, a value of f, in the spelling that the file has there.
func Set(tx *document.Tx, path document.Path, f *field.Field, x any) {
	tx.Set(path, respell.Value(f, tx.Node(path), x))
}

// Fill sets a field that the file leaves out.
func Fill(tx *document.Tx, path document.Path, yaml string) {
	if !tx.Has(path) {
		tx.SetYAML(path, yaml)
	}
}

// NeedTarget puts the target somewhere to be seen, unless the file has placed it.
func NeedTarget(tx *document.Tx) { Fill(tx, "target", "{x: 160, y: -100}") }

// FreeName returns stem, with a number after it if one of taken is that name in any spelling.
func FreeName(stem string, taken []string) string {
	used := map[string]bool{}
	for _, name := range taken {
		used[field.Key(name)] = true
	}
	name := stem
	for n := 2; used[field.Key(name)]; n++ {
		name = stem + strconv.Itoa(n)
	}
	return name
}

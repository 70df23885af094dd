package workspace

import (
	"path"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// reference is a place in an effect's text that names a file.
type reference struct {
	field    document.Path
	name     string // as the effect spells it
	isEffect bool
}

// fileFields are the keys of the fields that name files, in a layer and at the top of an effect.
var layerFileFields, effectFileFields = fileFields(field.Layer), fileFields(field.Effect)

func fileFields(block *field.Field) (keys []string) {
	kinds := []field.Kind{field.ImageFile, field.MaskFile, field.Shader, field.Palette, field.EffectFile}
	block.Walk(func(key string, f *field.Field) {
		if slices.Contains(kinds, f.Kind) && !strings.Contains(key, "[]") {
			keys = append(keys, key)
		}
	})
	return keys
}

// references lists the files that a document names itself.
func references(doc *document.Document) (refs []reference) {
	if doc.Effect() == nil {
		return nil
	}
	collect := func(block field.Value, at document.Path, keys []string) {
		for _, key := range keys {
			v := block
			for name := range strings.SplitSeq(key, ".") {
				if v.Kind == field.Block && v.IsSet() { // an absent block would be made afresh, with nothing in it
					v = v.Child(name)
				}
			}
			if name := fileName(v); name != "" {
				refs = append(refs, reference{at.Key(key), name, v.Kind == field.EffectFile})
			}
		}
	}
	root := field.Of(doc.Effect())
	collect(root, "", effectFileFields)
	for i, layer := range root.Child("layers").Children() {
		collect(layer, doc.Layer(i), layerFileFields)
	}
	return refs
}

// fileName returns the file that a value names, or "" if it names none.
func fileName(v field.Value) string {
	if !v.IsSet() {
		return ""
	}
	switch value := v.Get().(type) {
	case particle.Palette:
		return value.File
	case string:
		if !slices.Contains(v.Choices, value) {
			return value
		}
	}
	return ""
}

// namedFiles lists every file that a document needs, following use. Names start from the document's folder, as do
// those given to read. One that cannot be read is listed too. Unlike asset.Names it does not parse the document
// again, which a drag would pay for in each frame.
func namedFiles(doc *document.Document, read func(name string) ([]byte, error)) (names []string) {
	var visit func(doc *document.Document, dir string)
	visit = func(doc *document.Document, dir string) {
		for _, ref := range references(doc) {
			name := path.Join(dir, ref.name)
			if slices.Contains(names, name) {
				continue
			}
			names = append(names, name)
			if ref.isEffect {
				text, _ := read(name)
				visit(document.New(name, text, nil), path.Dir(name))
			}
		}
	}
	visit(doc, ".")
	return names
}

// renameFiles gives each file that a document names the name that rename returns, in an undo step that is left open.
func renameFiles(doc *document.Document, rename func(reference) string) error {
	refs := references(doc)
	return doc.Drag("File paths", func(tx *document.Tx) {
		for _, ref := range refs {
			if name := rename(ref); path.Clean(name) != path.Clean(ref.name) {
				tx.SetString(ref.field, name)
			}
		}
	})
}

// foldersUp returns how many folders above the effect's own the names reach.
func foldersUp(names []string) (n int) {
	for _, name := range names {
		n = max(n, strings.Count(name, "../"))
	}
	return n
}

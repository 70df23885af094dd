package document

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/internal/field"
)

const layers Path = "layers"

// parentPath is within a layer.
const parentPath = "spawn.from.layer"

// makeLayered turns a file without `layers` into one with a single layer, named as the effect is.
func (tx *Tx) makeLayered() {
	if tx.Has(layers) {
		return
	}
	// `render` can hold both the effect's passes and the layer's shader.
	render := tx.Node("render")
	own := slices.DeleteFunc(slices.Clone(field.Layer.Member("render").Fields), func(f *field.Field) bool { return yamltext.Child(render, f.Name) == nil })
	renderMoves := len(own) > 0 && len(render.Content) == 2*len(own)
	for i := 0; i < len(own) && !renderMoves; i++ {
		tx.Delete(Path("render").Key(own[i].Name))
	}
	name := [2]*yaml.Node{yamltext.String("name"), yamltext.String(cmp.Or(tx.scalar("name"), "main"))}
	tx.file.Nest(string(layers), name, func(key string) bool {
		// The drive was the one layer's, and must not reach those that are added.
		return !field.IsExtension(key) && field.Effect.Member(key) == nil || field.Key(key) == "drive" || renderMoves && field.Key(key) == "render"
	})
	for _, f := range own {
		tx.Set(layers.Index(0).Key("render").Key(f.Name), yamltext.Child(render, f.Name))
	}
}

func (v *view) scalar(p Path) string {
	if n := v.Node(p); n != nil {
		return n.Value
	}
	return ""
}

// each returns the value of key in every item of a list, or "" for those without it.
func (v *view) each(list Path, key string) []string {
	values := make([]string, v.file.Len(list.steps()))
	for i := range values {
		values[i] = v.scalar(list.Index(i).Key(key))
	}
	return values
}

// children returns the layers in a list that emit from layer i.
func (v *view) children(list Path, i int) (found []int) {
	names := v.each(list, "name")
	for child, parent := range v.each(list, parentPath) {
		if parent != "" && findName(names, parent) == i {
			found = append(found, child)
		}
	}
	return found
}

// findName returns the index of that very name, or else of the name in another spelling, or -1.
func findName(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return field.Key(other) == field.Key(name) })
}

var numberAtEnd = regexp.MustCompile(` \d+$`)

func freeName(taken []string, name string) string {
	stem := numberAtEnd.ReplaceAllString(name, "")
	for n := 2; findName(taken, name) >= 0; n++ {
		name = fmt.Sprintf("%s %d", stem, n)
	}
	return name
}

// AddLayers puts the layers in text before layer at, or last, and returns their number. text is a layer, a list of
// them or a whole effect, fenced or not. Names that are taken get a number, and a layer whose parent is in neither
// the text nor the file loses its spawn.from. Parameters that the layers follow are added if the file lacks them.
func (tx *Tx) AddLayers(at int, text string) (n int) {
	source := &Tx{}
	source.ReplaceAll([]byte(Unfence(text)))
	var list Path
	if root := source.Node(""); root != nil && root.Kind == yaml.MappingNode {
		source.makeLayered()
		list = layers
	}
	names := source.each(list, "name")
	switch {
	case source.file.Err() != nil:
		tx.file.Fail(source.explain("", source.file.Err()))
	case len(names) == 0:
		tx.file.Fail(errors.New("the text is not a layer or an effect"))
	case len(names) > field.MaxLayers:
		tx.file.Fail(fmt.Errorf("an effect has at most %d layers", field.MaxLayers))
	}
	tx.makeLayered()
	if tx.file.Err() != nil {
		return 0
	}
	taken := tx.each(layers, "name")
	for i, parent := range source.each(list, parentPath) {
		if parent != "" && findName(slices.Concat(names, taken), parent) < 0 {
			source.Delete(list.Index(i).Key("spawn.from"))
		}
	}
	for i, name := range names {
		if name != "" && findName(taken, name) >= 0 {
			source.rename(list, i, freeName(slices.Concat(taken, source.each(list, "name")), name))
		}
	}
	tx.adoptParams(source, list)
	tx.file.Fail(source.file.Err())
	for i := range names {
		tx.file.InsertItem(layers.steps(), min(max(at, 0), len(taken))+i, source.file.Item(list.steps(), i))
	}
	return len(names)
}

const params Path = "params"

// adoptParams declares the parameters that the drives of source's layers follow, as source does if it has them.
func (tx *Tx) adoptParams(source *Tx, list Path) {
	for i := range source.file.Len(list.steps()) {
		for _, channel := range field.Drive.Fields {
			at := list.Index(i).Key("drive").Key(channel.Name)
			by, declared := source.scalar(at.Key("by")), tx.each(params, "name")
			if by == "" || findName(slices.Concat(declared, field.Inputs), by) >= 0 {
				continue
			}
			param := yamltext.With(nil, "name", yamltext.String(by))
			switch own := findName(source.each(params, "name"), by); {
			case own >= 0:
				param = source.Node(params.Index(own))
			case channel.Kind == field.ColorChannel && !source.Has(at.Key("keys")) && !source.Has(at.Key("start")) && !source.Has(at.Key("end")):
				param = yamltext.With(param, "color", yamltext.String("white"))
			default:
				param = yamltext.With(param, "value", &yaml.Node{Kind: yaml.ScalarNode, Value: "1"})
			}
			tx.Insert(params, len(declared), param)
		}
	}
}

// DuplicateLayer puts a copy of layer i after it, under a free name.
func (tx *Tx) DuplicateLayer(i int) {
	tx.makeLayered()
	tx.Duplicate(layers, i)
	if name := tx.scalar(layers.Index(i).Key("name")); name != "" {
		tx.SetString(layers.Index(i+1).Key("name"), freeName(tx.each(layers, "name"), name))
	}
}

// RenameLayer renames layer i, also in the layers that emit from it.
func (tx *Tx) RenameLayer(i int, name string) {
	tx.makeLayered()
	name = strings.TrimSpace(name)
	names := tx.each(layers, "name")
	switch other := findName(names, name); {
	case i < 0 || i >= len(names):
		tx.file.Fail(fmt.Errorf("there is no layer %d", i))
	case name == "":
		tx.file.Fail(errors.New("a layer's name cannot be empty"))
	case other >= 0 && other != i:
		tx.file.Fail(fmt.Errorf("another layer is already called %q", names[other]))
	default:
		tx.rename(layers, i, name)
	}
}

func (tx *Tx) rename(list Path, i int, name string) {
	for _, child := range tx.children(list, i) {
		tx.SetString(list.Index(child).Key(parentPath), name)
	}
	tx.SetString(list.Index(i).Key("name"), name)
}

// MoveLayer takes a layer, with its comments, to where it has index to.
func (tx *Tx) MoveLayer(from, to int) {
	if from != to {
		tx.Move(layers, from, to)
	}
}

// DeleteLayer removes layer i, which must not be the only one. Layers that emit from it lose their spawn.from.
func (tx *Tx) DeleteLayer(i int) {
	if tx.file.Len(layers.steps()) < 2 {
		tx.file.Fail(errors.New("an effect needs at least one layer"))
	}
	for _, child := range tx.children(layers, i) {
		tx.Delete(layers.Index(child).Key("spawn.from"))
	}
	tx.file.Delete(layers.Index(i).steps())
}

// Package particle says what an effect is, and reads and writes its YAML file. It draws nothing: games load and play
// effects with package runtime, and need this one only to inspect or generate them.
//
//	fx, problems := particle.Parse("sparks.yaml", src, nil)
//	if problems.HasErrors() {
//		log.Fatal(problems) // sparks.yaml:4:9: error: spawn.rate: …
//	}
//	fx.Layers[0].Blend = particle.BlendAdditive
//	os.Stdout.Write(particle.Marshal(fx))
//
// The structs mirror the file, which docs/format.md describes field by field. Units are pixels, seconds and radians.
package particle

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// AssetKind says what a file named in an effect is for.
type AssetKind uint8

// The values of AssetKind.
const (
	AssetImage AssetKind = iota
	AssetMask
	AssetShader
	AssetEffect // of a layer's use
	AssetPalette
	AssetNoise
)

// AssetCheck is called once for each field that names a file, with the path as the Effect stores it: with forward
// slashes, and relative to the effect file. Its error becomes a Problem at that field.
type AssetCheck func(kind AssetKind, path string) error

// Parse reads an effect file, and fills in its defaults. file names it in Problems and is the default of
// Effect.Name; nothing is opened. check may be nil.
//
// The Effect is nil if any Problem is an error. A syntax error is reported alone; other mistakes are all reported at
// once. Parse takes any bytes, in time and memory that MaxFileSize bounds, and is safe for concurrent use.
func Parse(file string, src []byte, check AssetCheck) (*Effect, Problems) {
	r := &reader{report: report{file: file}, check: check}
	effect := new(Effect)
	if root := r.parseYAML(src); root != nil {
		r.readEffect(effect, root)
	}
	problems := r.sorted()
	if problems.HasErrors() {
		return nil, problems
	}
	if effect.Name == "" && file != "" {
		base := path.Base(strings.ReplaceAll(file, `\`, "/"))
		effect.Name = strings.ToValidUTF8(cmp.Or(strings.TrimSuffix(base, path.Ext(base)), base), "\uFFFD")
	}
	return effect, problems
}

func (r *reader) readEffect(effect *Effect, root *yaml.Node) (top *entry, layers []*entry) {
	top = &entry{Value: field.Of(effect), node: root}
	top.Reset()
	pairs := r.pairs(top)
	if slices.ContainsFunc(pairs, func(p pair) bool { return p.is("layers") }) {
		layers = r.readLayered(top, pairs)
	} else {
		layers = []*entry{r.readFlat(top, pairs)}
	}
	r.checkEffect(effect, top, layers)
	return top, layers
}

func (r *reader) readLayered(top *entry, pairs []pair) []*entry {
	r.readMembers(top, pairs)
	list := top.find("layers")
	if list == nil {
		i := slices.IndexFunc(pairs, func(p pair) bool { return p.is("layers") })
		r.errorAt(top, pairs[i].key, "layers is empty; add a layer, such as - spawn: {rate: 20}")
		return nil
	}
	return list.members
}

// readFlat reads a file that is one layer, whose top level and render block hold both the effect's keys and the
// layer's.
func (r *reader) readFlat(top *entry, pairs []pair) *entry {
	top.Child("layers").SetLen(1)
	layer := &entry{Value: top.Child("layers").Item(0), node: top.node, flat: true}
	var ofEffect, ofLayer []pair
	for _, p := range pairs {
		switch {
		case p.is("render") && p.value.Kind == yaml.MappingNode:
			passes, shader := r.splitRender(&entry{Value: top.Child("render"), parent: top, node: p.value})
			ofEffect, ofLayer = append(ofEffect, pair{p.key, passes}), append(ofLayer, pair{p.key, shader})
		case field.Effect.Member(p.key.Value) != nil:
			ofEffect = append(ofEffect, p)
		default:
			ofLayer = append(ofLayer, p)
		}
	}
	r.readMembers(top, ofEffect)
	r.readMembers(layer, ofLayer)
	return layer
}

func (r *reader) splitRender(render *entry) (ofEffect, ofLayer *yaml.Node) {
	passes, shader := *render.node, *render.node
	passes.Content, shader.Content = nil, nil
	for _, p := range r.pairs(render) {
		half := &shader
		if render.Member(p.key.Value) != nil {
			half = &passes
		}
		half.Content = append(half.Content, p.key, p.value)
	}
	return &passes, &shader
}

package particle

import (
	"bytes"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// Marshal returns an effect as YAML, in the usual spellings and without its defaults. An effect of one unnamed layer
// is written without `layers`. For an effect that Parse returned, parsing the result gives an equal one.
//
// Marshal checks nothing. To build an effect in code, change one that Parse returned: not all defaults are zero.
func Marshal(e *Effect) []byte {
	versioned := *e
	versioned.Version = field.Version
	root := field.Of(&versioned).Node()
	if len(e.Layers) == 1 && e.Layers[0].Name == "" && e.Layers[0].Drive == nil { // a drive at the top is the effect's
		flatten(root)
	}
	if len(root.Content) == 0 {
		root.Content = []*yaml.Node{{Kind: yaml.ScalarNode, Value: "version"}, field.Of(&versioned).Child("version").Node()}
	}
	root.Style = 0
	if layers := valueOf(root, "layers"); layers != nil {
		layers.Style = 0
		for _, layer := range layers.Content {
			layer.Style = 0
		}
	}

	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(root); err != nil {
		panic(err) // the nodes are our own, and a buffer takes any write
	}
	encoder.Close()
	return out.Bytes()
}

// flatten moves the keys of the only layer, which is the last thing in root, up into it.
func flatten(root *yaml.Node) {
	layer := valueOf(root, "layers").Content[0]
	root.Content = root.Content[:len(root.Content)-2]
	for p := range slices.Chunk(layer.Content, 2) {
		if shared := valueOf(root, p[0].Value); shared != nil {
			shared.Content = append(shared.Content, p[1].Content...)
		} else {
			root.Content = append(root.Content, p...)
		}
	}
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for p := range slices.Chunk(mapping.Content, 2) {
		if p[0].Value == key {
			return p[1]
		}
	}
	return nil
}

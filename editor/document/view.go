package document

import (
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
)

// view reads a text, for a Document and for a Tx.
type view struct {
	file yamltext.File
}

// Has reports whether the file gives a value at p, there or through an alias or a merge key.
func (v *view) Has(p Path) bool { return v.file.Has(p.steps()) }

// Node returns a copy of the value at p, with aliases and merge keys resolved, or nil.
func (v *view) Node(p Path) *yaml.Node { return v.file.Node(p.steps()) }

// Text returns the value at p as YAML that stands alone, with its comments, or "".
func (v *view) Text(p Path) string { return v.file.Text(p.steps()) }

// Lines returns the lines, from 1, that p takes up, or that its nearest parent does if the text does not have p there.
// ok is false if the text is empty or is not YAML.
func (v *view) Lines(p Path) (first, last int, ok bool) { return v.file.Lines(p.steps()) }

// Layer returns the path of a layer, which is the root in a file without `layers`.
func (v *view) Layer(i int) Path {
	if !v.Has(layers) {
		return ""
	}
	return layers.Index(i)
}

// LayerText returns a layer as a YAML list of one item, which AddLayers takes, or "" if there is no such layer.
func (v *view) LayerText(i int) string {
	scratch := Tx{view: *v}
	scratch.makeLayered()
	return scratch.file.Item(layers.steps(), i)
}

// IsLayer reports whether text, fenced or not, is a list of layers and not a whole effect.
func IsLayer(text string) bool {
	file := yamltext.Parse([]byte(Unfence(text)))
	first := file.Node(Path("").Index(0).steps())
	return first != nil && first.Kind == yaml.MappingNode
}

var fenceLine = regexp.MustCompile("^( *)(```+|~~~+)[ \t]*([\\w.+-]*)[^`]*$")

// Unfence returns what is inside a Markdown code fence, without the prose around it. Of several it takes the first
// that is marked as YAML or JSON. Text with no fence, or that is YAML with a fence in one of its strings, is unchanged.
func Unfence(text string) string {
	blocks := fencedBlocks(strings.TrimPrefix(text, "\uFEFF"))
	file := yamltext.Parse([]byte(text))
	if root := file.Node(nil); len(blocks) == 0 || root != nil && root.Kind != yaml.ScalarNode && blocks[0].margin != "" {
		return text
	}
	for _, b := range blocks {
		if b.language == "yaml" || b.language == "yml" || b.language == "json" {
			return b.text.String()
		}
	}
	return blocks[0].text.String()
}

type fenced struct {
	margin, fence, language string
	text                    strings.Builder
}

func fencedBlocks(text string) (blocks []*fenced) {
	var open *fenced
	for line := range strings.Lines(text) {
		switch m := fenceLine.FindStringSubmatch(line); {
		case open != nil && m != nil && m[3] == "" && strings.HasPrefix(m[2], open.fence):
			open = nil
		case open != nil:
			open.text.WriteString(strings.TrimPrefix(line, open.margin))
		case m != nil:
			open = &fenced{margin: m[1], fence: m[2], language: strings.ToLower(m[3])}
			blocks = append(blocks, open)
		}
	}
	return blocks
}

// Package yamldoc parses YAML into nodes. One edit in the editor has the same text read three times: to splice it, to
// check it and to play it. So the last parse is shared for as long as someone holds it.
package yamldoc

import (
	"bytes"
	"errors"
	"io"
	"sync/atomic"
	"weak"

	"gopkg.in/yaml.v3"
)

// Stream is the documents of a text. Nobody may change them.
type Stream struct {
	// Documents ends at the second that holds anything, since an effect file has one, or before the one that Err is for.
	Documents []*yaml.Node
	Err       error

	text []byte
}

var last atomic.Pointer[weak.Pointer[Stream]]

// Parse is safe for concurrent use.
func Parse(text []byte) *Stream {
	if recent := last.Load(); recent != nil {
		if s := recent.Value(); s != nil && bytes.Equal(s.text, text) {
			return s
		}
	}
	s := &Stream{text: bytes.Clone(text)}
	decoder := yaml.NewDecoder(bytes.NewReader(s.text))
	for filled := 0; filled < 2; {
		doc := new(yaml.Node)
		if err := decoder.Decode(doc); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			s.Err = err
			break
		}
		s.Documents = append(s.Documents, doc)
		if Holds(doc) {
			filled++
		}
	}
	last.Store(new(weak.Make(s)))
	return s
}

// Holds reports whether a document has more than a null or an empty collection.
func Holds(doc *yaml.Node) bool {
	if len(doc.Content) == 0 {
		return false
	}
	root := doc.Content[0]
	return len(root.Content) > 0 || root.Kind == yaml.AliasNode || root.Kind == yaml.ScalarNode && root.ShortTag() != "!!null"
}

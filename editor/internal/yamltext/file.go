// Package yamltext edits YAML by splicing its bytes, so that whatever an edit does not name stays as it was written.
// Encoding a changed node tree would lose blank lines, spacing and line ends.
package yamltext

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/yamldoc"
)

const bom = "\uFEFF"

// File is a text and its syntax tree. An edit replaces both and changes neither in place, so a copy of a File is a
// snapshot. After a failure, which Err reports, edits do nothing.
type File struct {
	layout
	err error
}

// layout is a parsed text. It finds where nodes start and end, and writes new ones in the text's manner.
type layout struct {
	src    []byte // as written
	text   []byte // as parsed: src with its escapes mended, at the same offsets
	root   *yaml.Node
	stream *yamldoc.Stream // held, so that the reader gets the same parse
	lines  []int           // where each line starts
	json   bool
}

// Parse reads src, which must not change afterwards.
func Parse(src []byte) File {
	f := File{layout: layout{src: src, text: field.Mend(src)}}
	var doc yaml.Node
	switch {
	case len(src) > field.MaxFileSize:
		f.err = fmt.Errorf("the text is over the limit of %d MiB", field.MaxFileSize>>20)
	case !utf8.Valid(src):
		f.err = errors.New("the text is not UTF-8; save it as UTF-8 to edit it here")
	default:
		f.err = f.decodeOne(&doc)
	}
	if budget := field.MaxFileSize; f.err == nil && !fits(&doc, &budget, 0) {
		f.err = errors.New("the aliases expand past the size limit, or refer to themselves")
	}
	if f.err == nil && len(doc.Content) > 0 && !isBlank(doc.Content[0]) {
		f.root = doc.Content[0]
	}
	f.lines = lineStarts(f.text)
	f.json = f.root != nil && isCollection(f.root) && json.Valid(bytes.TrimPrefix(src, []byte(bom)))
	return f
}

// decodeOne reads the first document. Any others must be empty.
func (f *layout) decodeOne(doc *yaml.Node) error {
	f.stream = yamldoc.Parse(f.text)
	for i, next := range f.stream.Documents {
		if i == 0 {
			*doc = *next
		} else if !isBlank(next.Content[0]) {
			return errors.New("the text holds a second document")
		}
	}
	return f.stream.Err
}

// fits reports whether n, with its aliases expanded, has at most budget nodes and a sane depth.
func fits(n *yaml.Node, budget *int, depth int) bool {
	const maxDepth = 200
	*budget--
	if *budget < 0 || depth > maxDepth {
		return false
	}
	return !slices.ContainsFunc(resolve(n).Content, func(c *yaml.Node) bool { return !fits(c, budget, depth+1) })
}

// Bytes returns the text, which the caller must not change.
func (f *File) Bytes() []byte { return f.src }

// Err returns the first failure to parse or to edit.
func (f *File) Err() error { return f.err }

// Fail records a failure, unless there already is one.
func (f *File) Fail(err error) { f.err = cmp.Or(f.err, err) }

// splice replaces the bytes from start to end. Line breaks in with are "\n".
type splice struct {
	start, end int
	with       string
}

// apply makes splices that do not overlap, and parses the result.
func (f *File) apply(splices ...splice) {
	if f.err != nil || len(splices) == 0 {
		return
	}
	slices.SortStableFunc(splices, func(a, b splice) int { return a.start - b.start })
	var out []byte
	at, eol := 0, f.lineBreak()
	for _, s := range splices {
		if s.start < at || s.end < s.start {
			f.err = errLayout
			return
		}
		out = append(append(out, f.src[at:s.start]...), strings.ReplaceAll(s.with, "\n", eol)...)
		at = s.end
		if f.at(at) == '#' && strings.TrimRight(s.with, " \n") == s.with && s.with != "" {
			out = append(out, ' ') // a comment may touch a bracket or a quote, but not a plain word
		}
	}
	if next := Parse(append(out, f.src[at:]...)); next.err != nil {
		f.err = next.err
	} else {
		*f = next
	}
}

func (f *layout) lineBreak() string {
	switch i := bytes.IndexAny(f.src, "\r\n"); {
	case i < 0 || f.src[i] == '\n':
		return "\n"
	case bytes.HasPrefix(f.src[i:], []byte("\r\n")):
		return "\r\n"
	}
	return "\r"
}

var toNewlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// slice returns the text from start to end, with "\n" for line breaks.
func (f *layout) slice(start, end int) string {
	return toNewlines.Replace(string(f.src[start:end]))
}

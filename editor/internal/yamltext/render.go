package yamltext

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// New text takes its indentation, its braces and its dialect from the file that it goes into.

// inBlock reports whether n is to be written as a block, given a place that allows one.
func (f *layout) inBlock(n *yaml.Node) bool { return isBlock(n) && !f.json }

// block writes the entries of n from column 0, with no final line break.
func (f *layout) block(n *yaml.Node) string {
	var entries []string
	for entry := range slices.Chunk(n.Content, stride(n)) {
		value := entry[len(entry)-1]
		if n.Kind == yaml.MappingNode {
			entries = append(entries, f.scalar(entry[0])+":"+f.afterColon(value))
		} else {
			entries = append(entries, "-"+f.afterDash(value))
		}
	}
	return strings.Join(entries, "\n")
}

func (f *layout) afterColon(n *yaml.Node) string {
	if !f.inBlock(n) {
		return " " + f.flow(n)
	}
	return strings.TrimSuffix(" "+anchorOf(n), " ") + indent("\n"+f.block(n), f.indentUnit())
}

func (f *layout) afterDash(n *yaml.Node) string {
	switch {
	case !f.inBlock(n):
		return " " + f.flow(n)
	case n.Anchor != "":
		return " " + anchorOf(n) + indent("\n"+f.block(n), "  ")
	}
	return " " + indent(f.block(n), "  ")
}

func anchorOf(n *yaml.Node) string {
	if n.Anchor == "" {
		return ""
	}
	return "&" + n.Anchor
}

// flow writes n on one line, or as indented JSON if the file is that and n is deep.
func (f *layout) flow(n *yaml.Node) string {
	anchor := strings.TrimPrefix(anchorOf(n)+" ", " ")
	if !isCollection(n) {
		return anchor + f.scalar(n)
	}
	var entries []string
	for entry := range slices.Chunk(n.Content, stride(n)) {
		entries = append(entries, f.flowEntry(entry))
	}
	opener, closer, pad := "[", "]", ""
	if n.Kind == yaml.MappingNode {
		opener, closer = "{", "}"
		if len(entries) > 0 && f.padsBraces() {
			pad = " "
		}
	}
	if f.json && slices.ContainsFunc(n.Content, isCollection) && f.indentUnit() != "" {
		return opener + indent("\n"+strings.Join(entries, ",\n"), f.indentUnit()) + "\n" + closer
	}
	return anchor + opener + pad + strings.Join(entries, ", ") + pad + closer
}

// flowEntry writes a value, or a key and a value.
func (f *layout) flowEntry(entry []*yaml.Node) string {
	if len(entry) == 1 {
		return f.flow(entry[0])
	}
	return f.scalar(entry[0]) + ": " + f.flow(entry[1])
}

// safePlain matches what needs no quotes, in a block or between brackets.
var safePlain = regexp.MustCompile(`^[-+.]{0,2}[\pL\pN_]([\pL\pN\pM _./+°-]*[\pL\pN\pM_./+°-])?$`)

func (f *layout) scalar(n *yaml.Node) string {
	quoted := n.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0
	looksLikeText := (&yaml.Node{Kind: yaml.ScalarNode, Value: n.Value}).ShortTag() == "!!str"
	switch {
	case isNull(n):
		return "null"
	case n.Style&yaml.SingleQuotedStyle != 0 && !f.json && quote(n.Value) == `"`+n.Value+`"`:
		return "'" + strings.ReplaceAll(n.Value, "'", "''") + "'"
	case quoted, !safePlain.MatchString(n.Value), n.Tag == "!!str" && !looksLikeText, f.json && !json.Valid([]byte(n.Value)):
		return quote(n.Value)
	}
	return n.Value
}

// quote uses only the escapes that YAML and JSON share.
func quote(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case r <= 0xFFFF && !unicode.IsGraphic(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}

// indent puts margin before every line but the first and the empty ones.
func indent(text, margin string) string {
	lines := strings.Split(text, "\n")
	for i := 1; i < len(lines); i++ {
		if lines[i] != "" {
			lines[i] = margin + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}

// outdent takes up to width spaces from every line but the first.
func outdent(text string, width int) string {
	lines := strings.Split(text, "\n")
	for i := 1; i < len(lines); i++ {
		lines[i] = lines[i][min(width, len(lines[i])-len(strings.TrimLeft(lines[i], " "))):]
	}
	return strings.Join(lines, "\n")
}

// indentUnit returns what one level of nesting adds to the margin, which is nothing in JSON on one line.
func (f *layout) indentUnit() string {
	if f.root == nil || len(f.root.Content) == 0 {
		return "  "
	}
	if f.json {
		return f.margin(f.start(f.root.Content[0]))
	}
	for i := 1; f.root.Kind == yaml.MappingNode && i < len(f.root.Content); i += 2 {
		if key, value := f.root.Content[i-1], f.root.Content[i]; isBlock(value) && value.Kind == yaml.MappingNode {
			return strings.Repeat(" ", max(1, value.Content[0].Column-key.Column))
		}
	}
	return "  "
}

func (f *layout) padsBraces() bool {
	return bytes.Contains(f.text, []byte("{ ")) || !bytes.Contains(f.text, []byte("{"))
}

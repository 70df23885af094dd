package yamltext

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// The parser says only where a node starts. This file finds the rest. An entry, which is a key with its value or an
// item with its dash, is named by its collection and the place of its value in Content.

// lineStarts counts lines as the parser does.
func lineStarts(text []byte) []int {
	starts := []int{len(text) - len(bytes.TrimPrefix(text, []byte(bom)))}
	for i, r := range string(text) {
		switch r {
		case '\r', '\n', '\u0085', '\u2028', '\u2029':
			if !bytes.HasPrefix(text[i:], []byte("\r\n")) {
				starts = append(starts, i+utf8.RuneLen(r))
			}
		}
	}
	return starts
}

func (f *layout) at(i int) byte {
	if i < len(f.text) {
		return f.text[i]
	}
	return 0
}

// skip returns the first offset from i on whose byte is not in set.
func (f *layout) skip(i int, set string) int {
	return len(f.text) - len(bytes.TrimLeft(f.text[min(i, len(f.text)):], set))
}

// until returns the first offset from i on whose byte is in set, or the end of the text.
func (f *layout) until(i int, set string) int {
	if n := bytes.IndexAny(f.text[i:], set); n >= 0 {
		return i + n
	}
	return len(f.text)
}

// skipBack returns i less the spaces before it.
func (f *layout) skipBack(i int) int { return len(bytes.TrimRight(f.text[:i], " \t")) }

// nextToken skips white space and comments.
func (f *layout) nextToken(i int) int {
	for i = f.skip(i, " \t\r\n"); f.at(i) == '#'; {
		i = f.skip(f.lineEnd(i), " \t\r\n")
	}
	return i
}

func (f *layout) lineStart(i int) int {
	return max(bytes.LastIndexAny(f.text[:i], "\r\n")+1, f.lines[0])
}

func (f *layout) lineEnd(i int) int { return f.until(i, "\r\n") }

func (f *layout) nextLine(i int) int {
	i = f.lineEnd(i)
	if f.at(i) == '\r' && f.at(i+1) == '\n' {
		i++
	}
	return min(i+1, len(f.text))
}

// previousEnd returns where the line before i's ends.
func (f *layout) previousEnd(i int) int {
	before := bytes.TrimSuffix(f.text[:f.lineStart(i)], []byte("\n"))
	return len(bytes.TrimSuffix(before, []byte("\r")))
}

func (f *layout) column(i int) int { return i - f.lineStart(i) }

func (f *layout) startsLine(i int) bool { return f.skip(f.lineStart(i), " \t") == i }

// margin returns the white space that i's line starts with.
func (f *layout) margin(i int) string {
	start := f.lineStart(i)
	return string(f.text[start:f.skip(start, " \t")])
}

// newline breaks the line and comes back to i's column.
func (f *layout) newline(i int) string { return "\n" + strings.Repeat(" ", f.column(i)) }

// start returns where n's anchor, tag or content starts.
func (f *layout) start(n *yaml.Node) int {
	if n.Line > len(f.lines) {
		return len(f.text)
	}
	i := f.lines[n.Line-1]
	for range n.Column - 1 {
		_, size := utf8.DecodeRune(f.text[i:])
		i += size
	}
	return i
}

// afterProperties returns where n's anchor and tag end, which is its start if it has neither.
func (f *layout) afterProperties(n *yaml.Node) int {
	i := f.start(n)
	for _, has := range []bool{n.Anchor != "", n.Style&yaml.TaggedStyle != 0} {
		if token := f.nextToken(i); has && f.at(token) == '!' { // a tag may have commas and brackets in it
			i = f.until(token, " \t\r\n")
		} else if has {
			i = f.until(token, " \t\r\n,]}")
		}
	}
	return i
}

func (f *layout) contentStart(n *yaml.Node) int { return f.nextToken(f.afterProperties(n)) }

func (f *layout) end(n *yaml.Node) int {
	if isBlank(n) {
		return f.afterProperties(n)
	}
	i := f.contentStart(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return i + len("*") + len(n.Value)
	case isCollection(n):
		return f.collectionEnd(n)
	case n.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0:
		return f.quotedEnd(i)
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		i = f.lineEnd(i)
	}
	// Folding changes only white space, so the other bytes of the value are in the text, in order.
	for _, b := range []byte(n.Value) {
		if !strings.ContainsRune(" \t\r\n", rune(b)) {
			i = f.skip(i, " \t\r\n") + 1
		}
	}
	return min(i, len(f.text))
}

func (f *layout) quotedEnd(i int) int {
	quote := f.text[i]
	for i++; i < len(f.text); i++ {
		switch c := f.text[i]; {
		case quote == '"' && c == '\\', quote == '\'' && c == quote && f.at(i+1) == quote:
			i++
		case c == quote:
			return f.skipPadding(i + 1)
		}
	}
	return len(f.text)
}

// skipPadding passes the spaces that stand, in the parsed text, for the rest of a string whose escapes were mended.
func (f *layout) skipPadding(i int) int {
	end := i
	for ; f.at(i) == ' '; i++ {
		if f.src[i] != ' ' {
			end = i + 1
		}
	}
	return end
}

func (f *layout) collectionEnd(n *yaml.Node) int {
	i := f.contentStart(n) + 1
	if len(n.Content) > 0 {
		i = f.valueEnd(n, len(n.Content)-1)
	}
	if !isFlow(n) || f.lacksBraces(n) {
		return i
	}
	i = f.nextToken(i)
	if f.at(i) == ',' {
		i = f.nextToken(i + 1)
	}
	return min(i+1, len(f.text))
}

// lacksBraces reports a mapping of one key in a flow list, as in [rate: 1].
func (f *layout) lacksBraces(n *yaml.Node) bool {
	return n.Kind == yaml.MappingNode && isFlow(n) && f.at(f.contentStart(n)) != '{'
}

// entryStart returns where an entry's key or dash is.
func (f *layout) entryStart(c *yaml.Node, i int) int {
	switch {
	case isFlow(c):
		return f.start(c.Content[i+1-stride(c)])
	case i < stride(c):
		return f.contentStart(c)
	}
	return f.nextToken(f.valueEnd(c, i-stride(c)))
}

// afterIndicator returns the offset after an entry's colon or dash. In {a, b} the keys have none.
func (f *layout) afterIndicator(c *yaml.Node, i int) (offset int, found bool) {
	if c.Kind == yaml.SequenceNode {
		return f.entryStart(c, i) + 1, true
	}
	keyEnd := f.end(c.Content[i-1])
	if colon := f.nextToken(keyEnd); f.at(colon) == ':' {
		return colon + 1, true
	}
	return keyEnd, false
}

func (f *layout) valueEnd(c *yaml.Node, i int) int {
	if n := c.Content[i]; isBlank(n) && n.Anchor == "" && n.Style == 0 && c.Kind == yaml.MappingNode {
		end, _ := f.afterIndicator(c, i)
		return end
	}
	return f.end(c.Content[i])
}

// head returns where the comments directly above a block entry start, which is in the entry's own column.
func (f *layout) head(c *yaml.Node, i int) int {
	start := f.entryStart(c, i)
	for f.startsLine(start) && f.lineStart(start) > f.lines[0] {
		above := f.skip(f.lineStart(f.previousEnd(start)), " ")
		if f.at(above) != '#' || f.column(above) != f.column(start) {
			break
		}
		start = above
	}
	return start
}

// tail returns the end of a block entry's last line, counting the comments below that are indented under it.
func (f *layout) tail(c *yaml.Node, i int) int {
	end, column := f.lineEnd(f.valueEnd(c, i)), f.column(f.entryStart(c, i))
	for {
		below := f.skip(f.nextLine(end), " ")
		if f.at(below) != '#' || f.column(below) <= column {
			return end
		}
		end = f.lineEnd(below)
	}
}

// chunk returns the span that travels with a list item when it moves.
func (f *layout) chunk(c *yaml.Node, i int) (start, end int) {
	if isFlow(c) {
		return f.entryStart(c, i), f.valueEnd(c, i)
	}
	return f.head(c, i), f.tail(c, i)
}

// Lines returns the lines, from 1, of the entry at p, or of the nearest one above it that the text has there.
func (f *File) Lines(p Path) (first, last int, ok bool) {
	if f.root == nil {
		return 0, 0, false
	}
	n, start, end := f.root, f.start(f.root), f.end(f.root)
	for _, step := range p {
		i := find(n, step)
		if i < 0 {
			break
		}
		n, start, end = n.Content[i], f.entryStart(n, i), f.valueEnd(n, i)
	}
	return strings.Count(f.slice(0, start), "\n") + 1, strings.Count(f.slice(0, end), "\n") + 1, true
}

package yamltext

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// replacement returns the splice that writes n in place of c.Content[i].
func (f *File) replacement(c *yaml.Node, i int, n *yaml.Node) splice {
	old := c.Content[i]
	if c.Kind == yaml.MappingNode && i%2 == 0 {
		return splice{f.start(old), f.end(old), f.flow(n)}
	}
	end := f.valueEnd(c, i)
	if !isFlow(c) && (isBlock(old) || f.inBlock(n) || old.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0) {
		return f.blockReplacement(c, i, n)
	}
	text := indent(f.flow(n), f.margin(f.entryStart(c, i)))
	if !isBlank(old) || old.Anchor != "" || old.Style != 0 {
		return splice{f.start(old), end, text}
	}
	if _, found := f.afterIndicator(c, i); !found {
		return splice{end, end, ": " + text}
	}
	return splice{end, end, " " + text}
}

// blockReplacement rewrites an entry from its colon or dash on, keeping the comment on that line.
func (f *File) blockReplacement(c *yaml.Node, i int, n *yaml.Node) splice {
	old, end := c.Content[i], f.valueEnd(c, i)
	start, _ := f.afterIndicator(c, i)
	text := f.afterDash(n)
	if c.Kind == yaml.MappingNode {
		text = f.afterColon(n)
	}
	text = indent(text, f.newline(f.entryStart(c, i))[1:])

	comment := f.commentAt(end)
	if f.lineEnd(start) < end {
		comment = f.commentAt(start)
		if old.Anchor != "" {
			comment += f.commentAt(f.afterProperties(old))
		}
	}
	cut := strings.IndexByte(text+"\n", '\n')
	return splice{start, f.lineEnd(end), text[:cut] + comment + text[cut:]}
}

// commentAt returns the rest of i's line if that is a comment.
func (f *File) commentAt(i int) string {
	if f.at(f.skip(i, " \t")) != '#' {
		return ""
	}
	return f.slice(i, f.lineEnd(i))
}

// addBlockEntry puts text, which starts in column 0, into the block collection c before the entry whose Content starts
// at i, or last.
func (f *File) addBlockEntry(c *yaml.Node, i int, text string) {
	last := len(c.Content) - 1
	newline := f.newline(f.entryStart(c, last))
	text = indent(text, newline[1:])
	if f.afterBlankLine(c, last) {
		newline = "\n" + newline
	}
	if i > last {
		end := f.tail(c, last)
		f.apply(splice{end, end, newline + text})
	} else {
		start := f.head(c, i+stride(c)-1)
		f.apply(splice{start, start, text + newline})
	}
}

// afterBlankLine reports whether an empty line parts a block entry from the one before.
func (f *File) afterBlankLine(c *yaml.Node, i int) bool {
	if i < stride(c) {
		return false
	}
	above := f.previousEnd(f.head(c, i))
	return f.startsLine(above)
}

// addFlowEntry is addBlockEntry between brackets. Entries that have a line each get another line.
func (f *File) addFlowEntry(c *yaml.Node, i int, text string) {
	last := len(c.Content) - 1
	start := f.entryStart(c, min(i+stride(c)-1, last))
	gap := " "
	if f.startsLine(start) {
		gap = "\n" + f.margin(start)
	}
	text = indent(text, f.margin(start))
	if i <= last {
		f.apply(splice{start, start, text + "," + gap})
		return
	}
	end := f.valueEnd(c, last)
	if comma := f.nextToken(end); f.at(comma) == ',' {
		after := comma + 1 + len(f.commentAt(comma+1))
		f.apply(splice{after, after, f.gapAfter(comma+1, gap) + text + ","})
		return
	}
	after := end + len(f.commentAt(end))
	f.apply(splice{end, end, f.comma(c, last)}, splice{after, after, f.gapAfter(end, gap) + text})
}

// comma returns what ends an entry. Straight after a colon, a comma would become part of the key.
func (f *File) comma(c *yaml.Node, i int) string {
	if isBlank(c.Content[i]) {
		return " ,"
	}
	return ","
}

// gapAfter returns gap, or a new line if a comment at i would swallow what follows.
func (f *File) gapAfter(i int, gap string) string {
	if gap == " " && f.commentAt(i) != "" {
		return "\n" + f.margin(i) + "  "
	}
	return gap
}

// removeBlockEntry removes one of several entries, or the root's last. A list item takes the comments above it along.
// Those above a key stay, since they often head a whole section.
func (f *File) removeBlockEntry(c *yaml.Node, i int) {
	start, end := f.entryStart(c, i), f.tail(c, i)
	if c.Kind == yaml.SequenceNode {
		start = f.head(c, i)
	}
	next := f.skip(end, " \t\r\n")
	switch {
	case i >= stride(c):
		parted := f.afterBlankLine(c, i) && start == f.head(c, i)
		start = f.previousEnd(start)
		if parted && (i == len(c.Content)-1 || f.afterBlankLine(c, i+stride(c))) {
			start = f.previousEnd(start)
		}
	case f.startsLine(start):
		start, end = f.lineStart(start), max(f.lineStart(next), f.nextLine(end))
	case f.at(next) != '#': // it shares its line with a dash, which the next entry moves up to
		end = next
	default:
		start = f.skipBack(start)
	}
	f.apply(splice{start, end, ""})
}

// removeFlowEntry removes one of several entries, with one comma, and its line if it had one to itself.
func (f *File) removeFlowEntry(c *yaml.Node, i int) {
	start, end := f.entryStart(c, i), f.valueEnd(c, i)
	var splices []splice
	switch comma := f.nextToken(end); {
	case f.at(comma) != ',' && i < stride(c):
		f.Fail(errLayout)
	case f.at(comma) != ',':
		comma = f.nextToken(f.valueEnd(c, i-stride(c)))
		splices = append(splices, splice{comma, comma + 1, ""})
	case comma == f.skip(end, " \t"):
		end = comma + 1
	default:
		splices = append(splices, splice{comma, comma + 1, ""})
	}
	after := f.skip(end, " \t")
	switch endsLine := after == f.lineEnd(end) || f.at(after) == '#'; {
	case endsLine && f.startsLine(start):
		start, end = f.previousEnd(start), f.lineEnd(end)
	case endsLine || i == len(c.Content)-1:
		start = f.skipBack(start)
	default:
		end = after
	}
	f.apply(append(splices, splice{start, end, ""})...)
}

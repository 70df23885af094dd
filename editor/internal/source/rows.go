package source

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// row is a line of the text, or a part of one that is too long for the pane.
type row struct {
	line       int // from 1
	start, end int // in the text, without the line's end
	indent     float64
	first      bool // of its line
	last       bool
}

// layout is the rows of one text at one width.
type layout struct {
	text  string
	width float64
	rows  []row
}

// rows returns those of the buffer. There is at least one.
func (p *Panel) rows() []row {
	l := &p.layout
	if l.rows != nil && l.text == p.buffer.text && l.width == p.width {
		return l.rows
	}
	l.text, l.width, l.rows = p.buffer.text, p.width, l.rows[:0]
	start := p.buffer.start()
	for i, line := range strings.Split(l.text[start:], "\n") {
		l.rows = p.wrap(l.rows, row{line: i + 1, start: start, first: true}, strings.TrimSuffix(line, "\r"))
		start += len(line) + 1
	}
	return l.rows
}

// wrap appends the rows of a line, which begin with r. They break after a space where they can.
func (p *Panel) wrap(rows []row, r row, line string) []row {
	char := p.ui.Measure("0", ui.Mono)
	indent := min(float64(leadingSpaces(line)+len(indentation))*char, p.width/2)
	for {
		n := p.fit(line, p.width-r.indent)
		if space := strings.LastIndexByte(line[:n], ' '); n < len(line) && space > leadingSpaces(line) {
			n = space + 1
		}
		r.end, r.last = r.start+n, n == len(line)
		rows = append(rows, r)
		if r.last {
			return rows
		}
		line, r = line[n:], row{line: r.line, start: r.end, indent: indent}
	}
}

// fit returns how many bytes of s have room in width, and at least one character.
func (p *Panel) fit(s string, width float64) int {
	for i, r := range s {
		width -= p.ui.Measure(s[i:i+utf8.RuneLen(r)], ui.Mono)
		if width < 0 && i > 0 {
			return i
		}
	}
	return len(s)
}

// rowAt returns the index of the row that shows the caret when it is at a place.
func rowAt(rows []row, at int) int {
	i, found := slices.BinarySearchFunc(rows, at, func(r row, at int) int { return r.start - at })
	if found {
		return i
	}
	return max(i-1, 0)
}

// offset returns how far right of the gutter a place in a row is.
func (p *Panel) offset(r row, at int) float64 {
	return r.indent + p.ui.Measure(p.buffer.text[r.start:min(max(at, r.start), r.end)], ui.Mono)
}

// placeAt returns the place in a row that is nearest to an offset.
func (p *Panel) placeAt(r row, offset float64) int {
	text, half := p.buffer.text[r.start:r.end], p.ui.Measure("0", ui.Mono)/2
	if offset < r.indent+half {
		return r.start
	}
	at := r.start + p.fit(text, offset-r.indent+half)
	if at == r.end && !r.last {
		return p.buffer.nearest(at - 1) // the end of this row is the start of the next
	}
	return at
}

package editor

import (
	"slices"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

// yamlPane shows the file's text, read-only, and follows the selection.
type yamlPane struct {
	doc         *document.Document
	revision    int
	width       int // in characters
	rows        []yamlRow
	first, last int // the selected lines
}

// yamlRow is a line of the file, or the rest of one that is too long for the pane.
type yamlRow struct {
	line    int
	text    string
	wrapped bool
	comment bool
}

var (
	keyColor     = ui.Color{R: 0x8f, G: 0xc2, B: 0xee, A: 0xff}
	commentColor = ui.Color{R: 0x7d, G: 0x8a, B: 0x74, A: 0xff}
)

const (
	yamlGutter = 36.0
	yamlLine   = 17.0
)

func (y *yamlPane) layOut(c *ui.Context, doc *document.Document, room float64) {
	char := c.Measure("0", ui.Mono)
	width := max(int(room/char), 12)
	if y.doc == doc && y.revision == doc.Revision() && y.width == width {
		return
	}
	y.doc, y.revision, y.width, y.rows = doc, doc.Revision(), width, y.rows[:0]
	text := strings.TrimPrefix(string(doc.Bytes()), "\uFEFF")
	for i, line := range strings.Split(strings.ReplaceAll(text, "\r", ""), "\n") {
		rest := strings.TrimLeft(line, " ")
		indent := min(len(line)-len(rest), width/2)
		for j, part := range c.Wrap(rest, ui.Mono, float64(width-indent-2)*char) {
			y.rows = append(y.rows, yamlRow{i + 1, strings.Repeat(" ", indent+min(j, 1)*2) + part, j > 0, strings.HasPrefix(rest, "#")})
		}
	}
}

func (a *app) yamlPanel(r ui.Rect) {
	c, y := a.ui, &a.yaml
	head := a.header(&r)
	if c.IconButton("yaml/close", square(head.CutRight(28)), ui.IconClose, false, "Hide the YAML") {
		a.settings.ShowYAML = false
	}
	if c.IconButton("yaml/copy", square(head.CutRight(28)), ui.IconCopy, false, "Copy the effect") {
		a.copyEffect()
	}
	c.Text(head.Inset(ui.Pad, 0), "YAML", ui.Style{Font: ui.Strong, Color: ui.Bright})
	y.layOut(c, a.file.doc, r.W-yamlGutter-ui.Pad)
	first, last := a.selectedLines()
	moved := first != y.first
	y.first, y.last = first, last
	c.Fill(r, ui.Well)
	c.Scroll("yaml/text", r, func(col *ui.Column) {
		var selection ui.Rect
		col.Row(ui.Gap)
		for _, row := range y.rows {
			area := col.Row(yamlLine)
			if row.line >= first && row.line <= last {
				c.Fill(area, ui.Fade(ui.Accent, 0.09))
				if selection.H += area.H; selection.W == 0 {
					selection = area
				}
			}
			if c.Visible(area) {
				a.yamlRow(area, row)
			}
		}
		if moved && !selection.Empty() {
			c.Reveal(selection)
		}
	})
}

func (a *app) selectedLines() (first, last int) {
	if !a.editable() {
		line := firstProblem(a.file.doc.Problems()).Line
		return line, line
	}
	path := a.inspector.Touched
	if path == "" {
		path = a.file.doc.Layer(a.layers.selected)
	}
	if first, last, ok := a.file.doc.Lines(path); ok && path != "" {
		return first, last
	}
	return 0, 0
}

func (a *app) yamlRow(r ui.Rect, row yamlRow) {
	c, number := a.ui, ui.Style{Font: ui.Mono, Color: ui.Faint, Align: ui.Right}
	if i := slices.IndexFunc(a.file.problems, func(p particle.Problem) bool { return p.Line == row.line }); i >= 0 {
		number.Color = problemColor(a.file.problems[i])
	}
	if gutter := r.CutLeft(yamlGutter); !row.wrapped {
		c.Text(gutter.Inset(3, 0).Intersect(ui.Rect{X: gutter.X, Y: gutter.Y, W: gutter.W - ui.Pad, H: gutter.H}), strconv.Itoa(row.line), number)
	}
	comment := row.comment
	for word := range strings.SplitAfterSeq(row.text, " ") {
		style := ui.Style{Font: ui.Mono, Color: ui.Bright}
		switch comment = comment || strings.HasPrefix(word, "#"); {
		case comment:
			style.Color = commentColor
		case strings.HasSuffix(strings.TrimSpace(word), ":"):
			style.Color = keyColor
		}
		c.Text(r, word, style)
		r.CutLeft(c.Measure(word, ui.Mono))
	}
}

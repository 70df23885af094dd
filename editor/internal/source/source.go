// Package source is the panel that shows the file's text and follows the selection.
package source

import (
	"slices"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/settings"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

// Workspace is what the panel needs of the open file.
type Workspace interface {
	Document() *document.Document
	Problems() particle.Problems
	Editable() bool
}

// Selection is what the panel follows.
type Selection interface {
	Selected() int
	Touched() document.Path
}

// Panel holds what the panel remembers between frames.
type Panel struct {
	ui        *ui.Context
	workspace Workspace
	layers    Selection
	settings  *settings.Settings
	copyAll   func()

	doc         *document.Document
	revision    int
	width       int // in characters
	rows        []yamlRow
	first, last int // the selected lines
}

// New returns the panel. copyAll copies the whole text.
func New(c *ui.Context, w Workspace, selection Selection, s *settings.Settings, copyAll func()) *Panel {
	return &Panel{ui: c, workspace: w, layers: selection, settings: s, copyAll: copyAll}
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

func (p *Panel) layOut(c *ui.Context, doc *document.Document, room float64) {
	char := c.Measure("0", ui.Mono)
	width := max(int(room/char), 12)
	if p.doc == doc && p.revision == doc.Revision() && p.width == width {
		return
	}
	p.doc, p.revision, p.width, p.rows = doc, doc.Revision(), width, p.rows[:0]
	text := strings.TrimPrefix(string(doc.Bytes()), "\uFEFF")
	for i, line := range strings.Split(strings.ReplaceAll(text, "\r", ""), "\n") {
		rest := strings.TrimLeft(line, " ")
		indent := min(len(line)-len(rest), width/2)
		for j, part := range c.Wrap(rest, ui.Mono, float64(width-indent-2)*char) {
			p.rows = append(p.rows, yamlRow{i + 1, strings.Repeat(" ", indent+min(j, 1)*2) + part, j > 0, strings.HasPrefix(rest, "#")})
		}
	}
}

// Build lays the panel out in r.
func (p *Panel) Build(r ui.Rect) {
	c := p.ui
	head := panel.Header(c, &r)
	if c.IconButton("yaml/close", panel.Square(head.CutRight(28)), ui.IconClose, false, "Hide the YAML") {
		p.settings.ShowYAML = false
	}
	if c.IconButton("yaml/copy", panel.Square(head.CutRight(28)), ui.IconCopy, false, "Copy the effect") {
		p.copyAll()
	}
	panel.Title(c, head, "YAML")
	p.layOut(c, p.workspace.Document(), r.W-yamlGutter-ui.Pad)
	first, last := p.selectedLines()
	moved := first != p.first
	p.first, p.last = first, last
	c.Fill(r, ui.Well)
	c.Scroll("yaml/text", r, func(col *ui.Column) {
		var selection ui.Rect
		col.Row(ui.Gap)
		for _, row := range p.rows {
			area := col.Row(yamlLine)
			if row.line >= first && row.line <= last {
				c.Fill(area, ui.Fade(ui.Accent, 0.09))
				selection.H += area.H
				if selection.W == 0 {
					selection = area
				}
			}
			if c.Visible(area) {
				p.yamlRow(area, row)
			}
		}
		if moved && !selection.Empty() {
			c.Reveal(selection)
		}
	})
}

func (p *Panel) selectedLines() (first, last int) {
	if !p.workspace.Editable() {
		line := wording.FirstProblem(p.workspace.Document().Problems()).Line
		return line, line
	}
	path := p.layers.Touched()
	if path == "" {
		path = p.workspace.Document().Layer(p.layers.Selected())
	}
	if first, last, ok := p.workspace.Document().Lines(path); ok && path != "" {
		return first, last
	}
	return 0, 0
}

func (p *Panel) yamlRow(r ui.Rect, row yamlRow) {
	c, number := p.ui, ui.Style{Font: ui.Mono, Color: ui.Faint, Align: ui.Right}
	if i := slices.IndexFunc(p.workspace.Problems(), func(problem particle.Problem) bool { return problem.Line == row.line }); i >= 0 {
		number.Color = panel.ProblemColor(p.workspace.Problems()[i])
	}
	if gutter := r.CutLeft(yamlGutter); !row.wrapped {
		c.Text(gutter.Inset(3, 0).Intersect(ui.Rect{X: gutter.X, Y: gutter.Y, W: gutter.W - ui.Pad, H: gutter.H}), strconv.Itoa(row.line), number)
	}
	comment := row.comment
	for word := range strings.SplitAfterSeq(row.text, " ") {
		style := ui.Style{Font: ui.Mono, Color: ui.Bright}
		comment = comment || strings.HasPrefix(word, "#")
		switch {
		case comment:
			style.Color = commentColor
		case strings.HasSuffix(strings.TrimSpace(word), ":"):
			style.Color = keyColor
		}
		c.Text(r, word, style)
		r.CutLeft(c.Measure(word, ui.Mono))
	}
}

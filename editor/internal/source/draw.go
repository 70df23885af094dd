package source

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

const (
	gutterWidth = 36.0
	rowHeight   = 17.0
	// maxColored is the longest line that is coloured. A longer one is data, such as a path or minified JSON.
	maxColored = 2000
)

// drawRows paints the text and its problems, and notes where each row is for the pointer.
func (p *Panel) drawRows(col *ui.Column, focused bool) {
	c, rows := p.ui, p.rows()
	caretRow := rowAt(rows, p.buffer.caret)
	first, last := p.followedLines()
	var followed ui.Rect
	p.tops = p.tops[:0]
	col.Row(ui.Gap)
	for i, r := range rows {
		area := col.Row(rowHeight)
		p.tops = append(p.tops, area.Y)
		if !focused && r.line >= first && r.line <= last {
			c.Fill(area, ui.Fade(ui.Accent, 0.09))
			followed = ui.Rect{X: area.X, Y: cmp.Or(followed.Y, area.Y), W: area.W, H: followed.H + area.H}
		}
		if c.Visible(area) {
			p.drawRow(area, r, focused)
		}
		if focused && i == caretRow {
			p.drawCaret(area, r)
		}
		if r.last {
			p.drawProblems(col, r.line)
		}
	}
	p.drawProblems(col, 0)
	col.Row(3 * rowHeight)
	if first != p.followed && !followed.Empty() {
		c.Reveal(followed)
	}
	p.followed = first
}

// between returns the part of a row's area that shows the text between two places.
func (p *Panel) between(area ui.Rect, r row, from, to int) ui.Rect {
	left := p.offset(r, from)
	return ui.Rect{X: area.X + gutterWidth + left, Y: area.Y, W: p.offset(r, to) - left, H: area.H}
}

func (p *Panel) drawRow(area ui.Rect, r row, focused bool) {
	c, b := p.ui, &p.buffer
	if lo, hi := b.selection(); focused && lo < hi && lo <= r.end && hi > r.start {
		selected := p.between(area, r, lo, hi)
		if hi > r.end && r.last {
			selected.W += ui.Gap // the line's end
		}
		c.Fill(selected, ui.Fade(ui.Accent, 0.3))
	}
	start := b.lineStart(r.start)
	parts := []span{{0, r.end - start, ui.Bright}}
	if line := b.text[start:b.lineEnd(r.end)]; len(line) <= maxColored {
		parts = spans(line)
	}
	number := ui.Style{Font: ui.Mono, Color: ui.Faint, Align: ui.Right}
	for _, problem := range p.problemsAt(r.line) {
		number.Color = panel.ProblemColor(problem)
		p.underline(area, r, start, parts, problem)
	}
	if r.first {
		c.Text(ui.Rect{X: area.X, Y: area.Y, W: gutterWidth - ui.Pad, H: area.H}, strconv.Itoa(r.line), number)
	}
	for _, s := range parts {
		from, to := max(start+s.start, r.start), min(start+s.end, r.end)
		if from >= to {
			continue
		}
		place := p.between(area, r, from, to)
		if swatch, ok := ui.ParseColor(strings.Trim(b.text[from:to], `"'`)); ok && s.color == stringColor {
			c.Fill(ui.Rect{X: place.X, Y: place.Bottom() - 2, W: place.W, H: 2}, swatch)
		}
		place.W += ui.Pad
		c.Text(place, b.text[from:to], ui.Style{Font: ui.Mono, Color: s.color})
	}
}

// underline marks the part of a line that a problem points at. start is the line's place in the text.
func (p *Panel) underline(area ui.Rect, r row, start int, parts []span, problem particle.Problem) {
	i := slices.IndexFunc(parts, func(s span) bool { return utf8.RuneCountInString(p.buffer.text[start:start+s.end]) >= problem.Column })
	if i >= 0 && problem.Column > 0 {
		place := p.between(area, r, start+parts[i].start, start+parts[i].end)
		p.ui.Fill(place.CutBottom(1), panel.ProblemColor(problem))
	}
}

func (p *Panel) drawCaret(area ui.Rect, r row) {
	c, at := p.ui, p.buffer.caret
	bar := p.between(area, r, at, at)
	if preedit := c.Input.Preedit; preedit != "" {
		bar.W = c.Measure(preedit, ui.Mono) + 1
		c.Fill(bar, ui.Raised)
		c.Text(bar, preedit, ui.Style{Font: ui.Mono, Color: ui.Bright})
		bar.X += bar.W
	}
	bar.W = 1
	p.caret = c.Pixels(bar)
	if math.Mod(c.Input.Time-p.movedAt, 1) < 0.6 {
		c.Fill(bar, ui.Bright)
	}
	if p.reveal {
		c.Reveal(area.Inset(0, -rowHeight))
		p.reveal = false
	}
}

// problemsAt returns a line's first few problems. Line 0 has those that are at no line of the text.
func (p *Panel) problemsAt(line int) (found []particle.Problem) {
	const most = 3
	rows := p.rows()
	for _, problem := range p.workspace.Problems() {
		if len(found) < most && (problem.Line == line || line == 0 && problem.Line > rows[len(rows)-1].line) {
			found = append(found, problem)
		}
	}
	return found
}

// drawProblems writes a line's problems under it. A click on one puts the caret at its cause.
func (p *Panel) drawProblems(col *ui.Column, line int) {
	c := p.ui
	for _, problem := range p.problemsAt(line) {
		color := panel.ProblemColor(problem)
		lines := c.Wrap(problem.Message, ui.Small, p.width-ui.Pad)
		area := col.Row(float64(len(lines))*rowHeight + ui.Gap)
		area.CutLeft(gutterWidth)
		c.Fill(area, ui.Fade(color, 0.1))
		if c.Interact("yaml/problem/"+strconv.Itoa(line), area).Pressed {
			p.buffer.moveTo(p.buffer.placeOf(problem.Line, problem.Column), false)
			c.Focus(textName)
			p.caretMoved()
		}
		area = area.Inset(ui.Gap, ui.Gap/2)
		for _, text := range lines {
			c.Text(area.CutTop(rowHeight), text, ui.Style{Font: ui.Small, Color: color})
		}
	}
}

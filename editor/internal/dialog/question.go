package dialog

import (
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
)

type question struct{ workspace.Question }

const questionWidth = 500.0

// Ask puts a question, in place of any unanswered one with the same title.
func (s *Stack) Ask(q workspace.Question) {
	s.Withdraw(q.Title)
	q.Text = strings.TrimSpace(q.Text)
	s.Push(&question{q})
}

// Withdraw closes the question with a title, if it is unanswered.
func (s *Stack) Withdraw(title string) {
	s.open = slices.DeleteFunc(s.open, func(d Dialog) bool { return d.title() == title })
}

// Inform shows a text until the user closes it.
func (s *Stack) Inform(title, text string) { s.Ask(workspace.Info(title, text)) }

func (q *question) title() string { return q.Title }

func (q *question) size(c *ui.Context) ui.Point {
	lines := len(c.Wrap(q.Text, ui.Regular, questionWidth-40-ui.Pad))
	return ui.Point{X: questionWidth, Y: ui.DialogChrome + ui.LineHeight*float64(min(lines, 20))}
}

func (q *question) build(s *Stack, body ui.Rect, buttons *ui.Rect) {
	c := s.ui
	c.Scroll("dialog/text", body, func(col *ui.Column) {
		col.W -= ui.Pad
		c.Paragraph(col, q.Text, ui.Style{})
	})
	for i, answer := range q.Answers {
		if !c.DialogButton(buttons, answer.Label, i == 0) {
			continue
		}
		s.dismiss(q)
		if answer.Do != nil {
			answer.Do()
		}
	}
}

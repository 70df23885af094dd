package shell

import (
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/ui"
)

const idleHint = "Drag the effect to move it · right-drag to pan · wheel to zoom · F1 lists the keys"

// Status is what the status line shows.
type Status struct {
	Text  string
	icon  ui.Icon
	color ui.Color
}

// Status returns the latest message, or else the file's first problem, or else a hint.
func (s *Shell) Status() Status {
	message, recent := s.Workspace.Message()
	switch problems := s.Workspace.Problems(); {
	case recent && message.Failure:
		return Status{message.Text, ui.IconWarning, ui.Danger}
	case recent:
		return Status{message.Text, ui.IconCheck, ui.Normal}
	case len(problems) > 0:
		p := wording.FirstProblem(problems)
		return Status{wording.ProblemAtLine(p), ui.IconWarning, panel.ProblemColor(p)}
	}
	return Status{Text: idleHint, color: ui.Dim}
}

func (s *Shell) statusBar(r ui.Rect) {
	c, status := s.UI, s.Status()
	c.Fill(ui.Rect{Y: r.Y - seam, W: r.W, H: r.H + seam}, ui.Backdrop)
	r = r.Inset(ui.Pad, 2)
	if problems := s.Workspace.Problems(); len(problems) > 0 {
		label := wording.Count(len(problems), "problem")
		if c.FlatButton("problems", r.CutRight(c.Measure(label, ui.Regular)+32), ui.IconWarning, label) {
			s.Dialogs.Inform("Problems in this effect", wording.Problems(problems))
		}
	}
	if status.icon != "" {
		c.Icon(r.CutLeft(22), status.icon, status.color)
	}
	c.Text(r, status.Text, ui.Style{Color: status.color})
	c.Interact("status", r)
	if c.Measure(status.Text, ui.Regular) > r.W {
		c.Tooltip("status", status.Text, "")
	}
}

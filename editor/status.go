package editor

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

const (
	newsTime    = 4.0 // seconds in the status line
	failureTime = 10.0
	idleHint    = "Drag the effect to move it · right-drag to pan · wheel to zoom · F1 lists the keys"
)

// status is a message in the status line.
type status struct {
	text  string
	icon  ui.Icon
	color ui.Color
	until float64
}

// tell reports what has just happened.
func (a *app) tell(format string, args ...any) {
	a.status = status{fmt.Sprintf(format, args...), ui.IconCheck, ui.Normal, a.now + newsTime}
}

// fail reports what could not be done.
func (a *app) fail(err error) {
	a.status = status{err.Error(), ui.IconWarning, ui.Danger, a.now + failureTime}
}

func (a *app) statusLine() status {
	if a.now < a.status.until {
		return a.status
	}
	if problems := a.file.problems; len(problems) > 0 {
		p := firstProblem(problems)
		return status{text: locate(p), icon: ui.IconWarning, color: problemColor(p)}
	}
	return status{text: idleHint, color: ui.Dim}
}

func (a *app) statusBar(r ui.Rect) {
	c, s := a.ui, a.statusLine()
	c.Fill(ui.Rect{Y: r.Y - seam, W: r.W, H: r.H + seam}, ui.Backdrop)
	r = r.Inset(ui.Pad, 2)
	if n := len(a.file.problems); n > 0 {
		label := count(n, "problem")
		if c.FlatButton("problems", r.CutRight(c.Measure(label, ui.Regular)+32), ui.IconWarning, label) {
			a.showProblems("Problems in this effect", a.file.problems)
		}
	}
	if s.icon != "" {
		c.Icon(r.CutLeft(22), s.icon, s.color)
	}
	c.Text(r, s.text, ui.Style{Color: s.color})
	if c.Interact("status", r); c.Measure(s.text, ui.Regular) > r.W {
		c.Tooltip("status", s.text, "")
	}
}

func (a *app) showProblems(title string, problems particle.Problems) {
	a.inform(title, problemText(problems))
}

func problemText(problems particle.Problems) string {
	var text string
	for _, p := range problems[:min(len(problems), 50)] {
		text += locate(p) + "\n"
	}
	return text
}

// firstProblem returns the first error, or else the first warning.
func firstProblem(problems particle.Problems) particle.Problem {
	return problems[max(slices.IndexFunc(problems, isError), 0)]
}

func isError(p particle.Problem) bool { return p.Severity == particle.SeverityError }

func problemColor(p particle.Problem) ui.Color {
	if isError(p) {
		return ui.Danger
	}
	return ui.Caution
}

// describe words a problem without its place in the text.
func describe(p particle.Problem) string {
	if p.Path == "" {
		return p.Message
	}
	return p.Path + ": " + p.Message
}

func locate(p particle.Problem) string {
	if p.Line == 0 {
		return describe(p)
	}
	return "Line " + strconv.Itoa(p.Line) + ": " + describe(p)
}

// count writes "1 layer" or "1,200 layers".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits + " " + noun
}

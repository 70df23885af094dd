package editor

import (
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// dialog is a question or a form in front of everything else. Only the topmost is shown.
type dialog interface {
	title() string
	size(c *ui.Context) ui.Point
	// build lays the dialog out. It calls a.dismiss when it is done.
	build(a *app, body ui.Rect, buttons *ui.Rect)
}

// canceller is a dialog with work in the background, which ends when it is dismissed.
type canceller interface{ cancel() }

func (a *app) push(d dialog) { a.dialogs = append(a.dialogs, d) }

func (a *app) dismiss(d dialog) {
	a.dialogs = slices.DeleteFunc(a.dialogs, func(other dialog) bool { return other == d })
	if c, ok := d.(canceller); ok {
		c.cancel()
	}
}

// closeEffectDialogs closes those that show the open effect. A link can replace it while they are up.
func (a *app) closeEffectDialogs() {
	for _, d := range slices.Clone(a.dialogs) {
		switch d.(type) {
		case *exportChoices, *variations:
			a.dismiss(d)
		}
	}
}

func (a *app) topDialog() dialog {
	if len(a.dialogs) == 0 {
		return nil
	}
	return a.dialogs[len(a.dialogs)-1]
}

func (a *app) buildDialog() {
	d := a.topDialog()
	if d != nil && a.ui.Dialog(d.title(), d.size(a.ui), func(body ui.Rect, buttons *ui.Rect) { d.build(a, body, buttons) }) {
		a.dismiss(d)
	}
}

// answer is a button of a question. A nil do only closes it.
type answer struct {
	label string
	do    func()
}

// question is some text and a row of answers, the first of them the usual one.
type question struct {
	heading, text string
	answers       []answer
}

const questionWidth = 500.0

// ask puts a question, in place of any unanswered one with the same heading.
func (a *app) ask(heading, text string, answers ...answer) {
	a.dialogs = slices.DeleteFunc(a.dialogs, func(d dialog) bool { return d.title() == heading })
	a.push(&question{heading, strings.TrimSpace(text), answers})
}

func (a *app) inform(heading, text string) { a.ask(heading, text, answer{label: "OK"}) }

func (q *question) title() string { return q.heading }

func (q *question) size(c *ui.Context) ui.Point {
	lines := len(c.Wrap(q.text, ui.Regular, questionWidth-40-ui.Pad))
	return ui.Point{X: questionWidth, Y: ui.DialogChrome + ui.LineHeight*float64(min(lines, 20))}
}

func (q *question) build(a *app, body ui.Rect, buttons *ui.Rect) {
	a.ui.Scroll("dialog/text", body, func(col *ui.Column) {
		col.W -= ui.Pad
		a.ui.Paragraph(col, q.text, ui.Style{})
	})
	for i, choice := range q.answers {
		if a.ui.DialogButton(buttons, choice.label, i == 0) {
			if a.dismiss(q); choice.do != nil {
				choice.do()
			}
		}
	}
}

// keyList is the help dialog. It reads the shortcuts from the menus.
type keyList struct{}

var gestures = [][2]string{
	{"Zoom", "Wheel"}, {"Pan", "Right or middle drag"}, {"Move the effect", "Drag in the viewport"},
	{"Fire again", "Click in the viewport"}, {"Fine steps", "Shift+drag"}, {"Cancel a drag", "Esc"},
	{"Type a number", "Click it"}, {"Nudge a slider", "Left, Right"}, {"Next field", "Tab"},
	{"Add a key or stop", "Double click"}, {"Remove it", "Right click or Delete"},
}

func (keyList) title() string { return "Keys and mouse" }

func (keyList) size(*ui.Context) ui.Point { return ui.Point{X: 900, Y: 420} }

func (k keyList) build(a *app, body ui.Rect, buttons *ui.Rect) {
	var keys [][2]string
	for _, m := range a.commands {
		for _, cmd := range m.commands {
			var chords []string
			for _, chord := range cmd.keys {
				chords = append(chords, chord.String())
			}
			if chords != nil {
				keys = append(keys, [2]string{strings.TrimSuffix(cmd.label, "…"), strings.Join(chords, ", ")})
			}
		}
	}
	half := (len(keys) + 1) / 2
	for i, entries := range [][][2]string{keys[:half], keys[half:], gestures} {
		column := body.Cell(i, 3, 32)
		for _, entry := range entries {
			row := column.CutTop(26)
			a.ui.Text(row, entry[0], ui.Style{})
			a.ui.Text(row, entry[1], ui.Style{Font: ui.Small, Color: ui.Accent, Align: ui.Right})
			a.ui.Fill(row.CutBottom(1), ui.Header)
		}
	}
	if a.ui.DialogButton(buttons, "Close", true) || a.ui.Pressed(0, ui.KeyF1) {
		a.dismiss(k)
	}
	a.ui.Text(*buttons, "On macOS, Cmd does what Ctrl does.", ui.Style{Color: ui.Dim})
}

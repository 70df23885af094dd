// Package dialog holds the questions and forms that stand in front of the panels.
package dialog

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// Dialog is a question or a form.
type Dialog interface {
	title() string
	size(c *ui.Context) ui.Point
	// build lays the dialog out. It calls s.dismiss when it is done.
	build(s *Stack, body ui.Rect, buttons *ui.Rect)
}

// canceller is a dialog with work in the background, which ends when it is dismissed.
type canceller interface{ cancel() }

// Stack holds the open dialogs. Only the topmost is shown.
type Stack struct {
	ui   *ui.Context
	host host.Host
	open []Dialog
}

// NewStack returns a stack with no dialog.
func NewStack(c *ui.Context, h host.Host) *Stack { return &Stack{ui: c, host: h} }

// Push puts a dialog on top.
func (s *Stack) Push(d Dialog) { s.open = append(s.open, d) }

func (s *Stack) dismiss(d Dialog) {
	s.open = slices.DeleteFunc(s.open, func(other Dialog) bool { return other == d })
	if c, ok := d.(canceller); ok {
		c.cancel()
	}
}

// Close dismisses every dialog.
func (s *Stack) Close() {
	for s.Busy() {
		s.dismiss(s.top())
	}
}

// Busy reports whether a dialog is up.
func (s *Stack) Busy() bool { return len(s.open) > 0 }

func (s *Stack) top() Dialog {
	if !s.Busy() {
		return nil
	}
	return s.open[len(s.open)-1]
}

// Title returns that of the dialog on top, or "".
func (s *Stack) Title() string {
	if !s.Busy() {
		return ""
	}
	return s.top().title()
}

// Build lays out the dialog on top.
func (s *Stack) Build() {
	d := s.top()
	if d == nil {
		return
	}
	dismissed := s.ui.Dialog(d.title(), d.size(s.ui), func(body ui.Rect, buttons *ui.Rect) { d.build(s, body, buttons) })
	if dismissed {
		s.dismiss(d)
	}
}

// Playing reports whether the dialog on top plays effects of its own.
func (s *Stack) Playing() bool {
	_, ok := s.top().(*variations)
	return ok
}

// Working reports whether the dialog on top changes without any input.
func (s *Stack) Working() bool {
	_, background := s.top().(canceller)
	return background || s.Playing()
}

// Paint draws one of the surfaces of the dialog on top.
func (s *Stack) Paint(surface string, dst *ebiten.Image) {
	if v, ok := s.top().(*variations); ok {
		v.paint(surface, dst)
	}
}

package dialog

import "github.com/chirashi-fx/chirashi/editor/ui"

// Shortcut is an action and the keys or gesture that do it.
type Shortcut struct{ Action, Keys string }

var gestures = []Shortcut{
	{"Zoom", "Wheel"}, {"Pan", "Right or middle drag"}, {"Move the effect", "Drag in the viewport"},
	{"Fire again", "Click in the viewport"}, {"Fine steps", "Shift+drag"}, {"Cancel a drag", "Esc"},
	{"Type a number", "Click it"}, {"Nudge a slider", "Left, Right"}, {"Next field", "Tab"},
	{"Add a key or stop", "Double click"}, {"Remove it", "Right click or Delete"},
}

type keyList struct{ keys []Shortcut }

// Keys returns the help dialog, which lists keys beside the mouse's gestures.
func Keys(keys []Shortcut) Dialog { return &keyList{keys} }

func (*keyList) title() string { return "Keys and mouse" }

func (*keyList) size(*ui.Context) ui.Point { return ui.Point{X: 900, Y: 420} }

func (k *keyList) build(s *Stack, body ui.Rect, buttons *ui.Rect) {
	c, half := s.ui, (len(k.keys)+1)/2
	for i, shortcuts := range [][]Shortcut{k.keys[:half], k.keys[half:], gestures} {
		column := body.Cell(i, 3, 32)
		for _, shortcut := range shortcuts {
			row := column.CutTop(26)
			c.Text(row, shortcut.Action, ui.Style{})
			c.Text(row, shortcut.Keys, ui.Style{Font: ui.Small, Color: ui.Accent, Align: ui.Right})
			c.Fill(row.CutBottom(1), ui.Header)
		}
	}
	if c.DialogButton(buttons, "Close", true) || c.Pressed(0, ui.KeyF1) {
		s.dismiss(k)
	}
}

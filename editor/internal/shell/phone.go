package shell

import (
	"math"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// A window that is narrower or lower than this has no room for the panels, and only plays the effect.
const phoneWidth, phoneHeight = 700.0, 480.0

func isPhone(window ui.Rect) bool { return window.W < phoneWidth || window.H < phoneHeight }

// buildPhone shows the effect with its parameters and triggers: under it, or beside it on a phone that is turned.
func (s *Shell) buildPhone(window ui.Rect) {
	c, r := s.UI, window
	c.Fill(window, ui.Panel)
	s.phoneBar(r.CutTop(48))
	var sheet ui.Rect
	if r.W > r.H {
		sheet = r.CutRight(min(300, r.W/2))
	} else {
		sheet = r.CutBottom(min(s.game.SheetHeight()+statusHeight, math.Round(r.H*0.45)))
	}
	c.Text(sheet.CutBottom(statusHeight), "Open this on a larger screen to edit it", ui.Style{Font: ui.Small, Color: ui.Dim, Align: ui.Center})
	c.Clip(r, func() { s.viewport.BuildBare(r) })
	s.game.BuildSheet(sheet)
	s.Dialogs.Build()
}

func (s *Shell) phoneBar(r ui.Rect) {
	c, icon := s.UI, ui.IconPlay
	r = r.Inset(ui.Pad, ui.Gap)
	if s.Player.Playing {
		icon = ui.IconPause
	}
	if c.IconButton("play", r.CutRight(44), icon, true, "") {
		s.Player.Toggle()
	}
	if c.IconButton("rewind", r.CutRight(44), ui.IconRewind, false, "") {
		s.Player.Restart()
	}
	if c.IconButton("fit", r.CutRight(44), ui.IconFit, false, "") {
		s.viewport.Fit()
	}
	c.Icon(r.CutLeft(28), ui.IconSpark, ui.Accent)
	if fx := s.Player.Effect(); fx != nil {
		c.Text(r, fx.Name(), ui.Style{Font: ui.Strong, Color: ui.Bright})
	}
}

// Package panel holds the pieces that the editor's panels share, so that they look alike.
//
// Each panel is a package of its own. It declares a small interface for what it needs of the
// workspace, and imports neither the workspace nor another panel. Package shell lays them out.
package panel

import (
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

// HeaderHeight is that of the strip at the top of a panel.
const HeaderHeight = 36.0

// CheckerSquare is the side of a square in the pattern that stands for transparency.
const CheckerSquare = 12

// Header cuts the strip off the top of a panel, paints it, and returns the room in it.
func Header(c *ui.Context, area *ui.Rect) ui.Rect {
	r := area.CutTop(HeaderHeight)
	c.Fill(r, ui.Header)
	return r.Inset(ui.Gap, 0)
}

// Title writes a panel's name in its header.
func Title(c *ui.Context, header ui.Rect, title string) {
	c.Text(header.Inset(ui.Pad, 0), title, ui.Style{Font: ui.Strong, Color: ui.Bright})
}

// Square returns the room for an icon button in a slice of a strip.
func Square(r ui.Rect) ui.Rect { return r.Centered(26, 26) }

// Highlight paints the background of a row in a list.
func Highlight(c *ui.Context, row ui.Rect, selected, hovered bool) {
	if selected {
		c.Round(row, ui.Radius, ui.Fade(ui.Accent, 0.18))
	} else if hovered {
		c.Round(row, ui.Radius, ui.Fade(ui.White, 0.05))
	}
}

// ProblemColor tells errors from warnings.
func ProblemColor(p particle.Problem) ui.Color {
	if p.Severity == particle.SeverityError {
		return ui.Danger
	}
	return ui.Caution
}

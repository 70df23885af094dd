package panel

import "github.com/chirashi-fx/chirashi/editor/ui"

// Attention knows whether the user's last click was in a panel. The zero value is ready.
type Attention struct {
	held, within bool
}

// Deleting reports whether a delete key was pressed after a click in area, and uses the key, which would otherwise
// delete the selected layer. Call it once a frame, after the panel's own widgets.
func (a *Attention) Deleting(c *ui.Context, area ui.Rect) bool {
	held := c.Input.Buttons != 0
	if held && !a.held && !c.Covered() {
		a.within = area.Contains(c.Input.Mouse)
	}
	a.held = held
	return a.within && !c.Covered() && (c.Pressed(0, ui.KeyDelete) || c.Pressed(0, ui.KeyBackspace))
}

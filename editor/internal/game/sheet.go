package game

import "github.com/chirashi-fx/chirashi/editor/ui"

// BuildSheet lays the parameters and triggers out in r, for someone who plays the effect and does not edit it.
func (p *Panel) BuildSheet(r ui.Rect) {
	fx := p.player.Effect()
	if fx == nil {
		return
	}
	p.ui.Scroll("game/list", r, func(col *ui.Column) {
		top := col.Y
		col.Row(ui.Pad)
		p.params(col, false)
		p.triggers(col, fx.Triggers())
		p.controls(col, false)
		p.height = col.Y - top
	})
}

// SheetHeight returns the room that BuildSheet last needed.
func (p *Panel) SheetHeight() float64 { return p.height }

package inspector

import (
	"cmp"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/quantity"
	"github.com/chirashi-fx/chirashi/editor/ui"
)

const (
	margin     = 12.0
	gutter     = 24.0
	indentStep = 10.0
)

// sheet lays out labelled rows, and has the controls for single values. Those take a value and return the new one.
type sheet struct {
	// Touched is the field that was last edited or pointed at, or "" for the layer as a whole.
	Touched document.Path

	tell      func(format string, args ...any)
	expandAll bool
	open      map[string]bool        // sections, curves and "more" rows, where the user has chosen
	paired    map[document.Path]bool // ranges and colours shown with two ends, even while those are equal
	chosen    map[document.Path]int  // the selected key of each curve
	reveal    string                 // the row to scroll to

	// These last one frame.
	c      *ui.Context
	col    *ui.Column
	indent float64
}

// isOpen reports whether something that folds is unfolded.
func (sh *sheet) isOpen(name string, byDefault bool) bool {
	if open, ok := sh.open[name]; ok {
		return open
	}
	return byDefault || sh.expandAll
}

// line is the room that a row's label leaves.
type line struct {
	control ui.Rect
	gutter  ui.Rect // for one small button at the right
}

// labelButton is a small button at the end of a label. It shows under the pointer, or always while it is lit.
type labelButton struct {
	name, tip string
	icon      ui.Icon
	lit       bool
	click     func()
	menu      func() []ui.MenuItem // in place of click
}

// split divides a row between its label and its control.
func (sh *sheet) split(whole ui.Rect) (label ui.Rect, l line) {
	rest := whole.Inset(0, 2)
	rest.CutRight(ui.Pad)
	label = rest.CutLeft(min(max(rest.W*0.38, 136), 176))
	label.CutLeft(margin + sh.indent)
	l.gutter = rest.CutRight(gutter).Centered(20, 20)
	l.control = rest
	return label, l
}

// part labels a row inside a curve or a gradient, which is written as a whole.
func (sh *sheet) part(r row) line { return sh.labelled(r, true, nil) }

// labelled takes the next row. Its label is bright if set is true. reset and any of buttons may be nil.
func (sh *sheet) labelled(r row, set bool, reset func(), buttons ...*labelButton) line {
	c, whole := sh.c, sh.col.Row(ui.RowHeight)
	label, l := sh.split(whole)
	if sh.reveal == r.name {
		const withDetails = 260
		c.Reveal(ui.Rect{X: whole.X, Y: whole.Y, W: whole.W, H: withDetails})
		sh.reveal = ""
	}
	if !c.Visible(whole) {
		return l
	}
	if c.Interact(r.name+"/label", label).Pressed {
		sh.Touched = r.path
	}
	c.Tooltip(r.name+"/label", r.Help, string(r.path))
	if reset != nil {
		buttons = append(buttons, &labelButton{name: r.name + "/reset", tip: "Reset to the default", icon: ui.IconReset, click: reset})
	}
	label.CutRight(2)
	for _, b := range buttons {
		if b != nil {
			sh.labelButton(b, &label, c.PointerIn(whole))
		}
	}
	sh.drawLabel(label, r, set)
	return l
}

func (sh *sheet) labelButton(b *labelButton, label *ui.Rect, hovered bool) {
	c, area := sh.c, ui.Rect{X: label.Right() - 20, Y: label.Center().Y - 10, W: 20, H: 20}
	if hovered || b.lit {
		label.CutRight(area.W)
		clicked := c.IconButton(b.name, area, b.icon, b.lit, b.tip)
		if clicked && b.menu != nil {
			c.OpenPopup(b.name)
		} else if clicked {
			b.click()
		}
	}
	if b.menu != nil {
		c.Menu(b.name, area, b.menu)
	}
}

func (sh *sheet) drawLabel(area ui.Rect, r row, set bool) {
	c, style := sh.c, ui.Style{Color: ui.Dim}
	if set {
		style.Color = ui.Bright
	}
	c.Text(area, r.Label, style)
	if r.Unit == "" {
		return
	}
	area.CutLeft(c.Measure(r.Label, ui.Regular))
	if unit := ", " + quantity.Label(r.Unit); c.Measure(unit, ui.Small) <= area.W {
		c.Text(area, unit, ui.Style{Font: ui.Small, Color: ui.Dim})
	}
}

// itemLine heads an element of a list with its number. ruled draws a line where the control would be.
func (sh *sheet) itemLine(r row, i int, ruled bool) line {
	numbered := *r.Field
	numbered.Label += " " + strconv.Itoa(i+1)
	r.Field = &numbered
	l := sh.labelled(r, false, nil)
	if ruled {
		sh.c.Fill(l.control.Centered(l.control.W, 1), ui.Border)
	}
	return l
}

// formMenu is the button in the gutter that changes a value's form.
func (sh *sheet) formMenu(r row, l line, lit bool, tip string, items func() []ui.MenuItem) {
	name := r.name + "/form"
	if sh.c.IconButton(name, l.gutter, ui.IconCurve, lit, tip) {
		sh.c.OpenPopup(name)
	}
	sh.c.Menu(name, l.gutter, items)
}

// unset says what a field's absence means, and reports whether the user wants the field.
func (sh *sheet) unset(r row, l line) bool {
	sh.c.Tooltip(r.name, r.Help, string(r.path))
	return sh.c.FlatButton(r.name, l.control, ui.IconPlus, sentence(cmp.Or(r.Absent, "add")))
}

// nested builds rows that belong to the one above, with a rule down their side.
func (sh *sheet) nested(build func()) {
	top := sh.col.Y
	sh.indent += indentStep
	build()
	sh.indent -= indentStep
	sh.c.Fill(ui.Rect{X: sh.col.X + margin + sh.indent + 1, Y: top + 2, W: 1, H: sh.col.Y - top - 4}, ui.Border)
}

// wide takes a row that has no label.
func (sh *sheet) wide(h float64) ui.Rect {
	r := sh.col.Row(h).Inset(margin, 2)
	r.CutLeft(sh.indent)
	return r
}

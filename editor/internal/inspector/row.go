package inspector

import (
	"math"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
)

const (
	margin     = 12.0
	gutter     = 24.0
	indentStep = 10.0
)

// row is a field with its two addresses.
type row struct {
	field.Value
	name    string        // of its control
	path    document.Path // in the file
	inLayer bool
	part    bool // it is inside a curve or gradient, which is written as a whole
}

func (r row) child(names ...string) row {
	for _, name := range names {
		r.part = r.part || r.Parts != nil
		r.Value, r.path = r.Child(name), r.path.Key(name)
		r.name = strings.TrimPrefix(r.name+"."+name, ".")
	}
	return r
}

func (r row) item(i int) row {
	r.Value, r.path, r.name = r.Item(i), r.path.Index(i), r.name+"["+strconv.Itoa(i)+"]"
	return r
}

func (r row) children() []row {
	rows := make([]row, len(r.Fields))
	for i, f := range r.Fields {
		rows[i] = r.child(f.Name)
	}
	return rows
}

// pattern is the name with no index, as in "spawn.bursts[].time".
func (r row) pattern() string {
	before, rest, ok := strings.Cut(r.name, "[")
	if !ok {
		return r.name
	}
	return before + "[" + rest[strings.IndexByte(rest, ']'):]
}

func (r row) unit() document.Unit {
	if r.Unit.IsAngle() {
		return document.Angle
	}
	return document.Plain
}

// shown converts a stored number to the one on screen, where angles are degrees.
func (r row) shown(v float64) float64 {
	if r.Unit.IsAngle() {
		v, _ = field.Degrees(v)
	}
	return v
}

// stored is the inverse of shown. It keeps every bit of old when the number on screen is the same.
func (r row) stored(v, old float64) float64 {
	switch {
	case v == r.shown(old):
		return old
	case r.Unit.IsAngle():
		return field.Radians(ui.Snap(v, 1e-4))
	}
	return v
}

func (r row) scale() ui.Scale {
	const justInside = 0.001
	s := ui.Scale{
		From: r.shown(r.Slider.Min), To: r.shown(r.Slider.Max),
		Min: r.shown(r.Valid.Min), Max: r.shown(r.Valid.Max), Whole: r.Kind == field.Integer,
	}
	if r.Valid.OpenMin {
		s.Min += justInside
	}
	if r.Valid.OpenMax {
		s.Max -= justInside
	}
	s.Curved = !r.Unit.IsAngle() && (math.Abs(s.To) >= 64 || r.Unit == field.Seconds)
	return s
}

func (r row) unitLabel() string {
	return strings.Replace(string(r.Unit), "rad", "°", 1)
}

// line is the room that a row's label leaves.
type line struct {
	control ui.Rect
	gutter  ui.Rect // for one small button at the right
}

// line takes the next row and labels it. The label is bright, and offers a reset, when the file sets the field.
func (in *Inspector) line(r row) line {
	if r.part || r.Required || !in.has(r.path) {
		return in.labelled(r, r.part || r.Required, nil)
	}
	return in.labelled(r, true, func() { in.reset(r) })
}

func (in *Inspector) labelled(r row, set bool, reset func()) line {
	c, whole := in.c, in.col.Row(ui.RowHeight)
	rest := whole.Inset(0, 2)
	rest.CutRight(ui.Pad)
	label := rest.CutLeft(min(max(rest.W*0.36, 128), 170))
	label.CutLeft(margin + in.indent)
	l := line{gutter: rest.CutRight(gutter)}
	l.control, l.gutter = rest, l.gutter.Centered(20, 20)
	if !c.Visible(whole) {
		return l
	}
	if c.Interact(r.name+"/label", label).Pressed {
		in.Touched = r.path
	}
	c.Tooltip(r.name+"/label", r.Help, string(r.path))
	if reset != nil && c.PointerIn(whole) {
		if c.IconButton(r.name+"/reset", label.CutRight(22).Centered(20, 20), ui.IconReset, false, "Reset to the default") {
			reset()
		}
	}
	label.CutRight(2)
	in.drawLabel(label, r, set)
	return l
}

func (in *Inspector) drawLabel(area ui.Rect, r row, set bool) {
	c, style := in.c, ui.Style{Color: ui.Dim}
	if set {
		style.Color = ui.Bright
	}
	width, unit := c.Measure(r.Label, ui.Regular), ", "+r.unitLabel()
	c.Text(area, r.Label, style)
	area.CutLeft(width)
	if r.Unit != "" && c.Measure(unit, ui.Small) <= area.W {
		c.Text(area, unit, ui.Style{Font: ui.Small, Color: ui.Dim})
	}
}

// nested builds rows that belong to the one above, with a rule down their side.
func (in *Inspector) nested(build func()) {
	top := in.col.Y
	in.indent += indentStep
	build()
	in.indent -= indentStep
	in.c.Fill(ui.Rect{X: in.col.X + margin + in.indent + 1, Y: top + 2, W: 1, H: in.col.Y - top - 4}, ui.Border)
}

// wide takes a row that has no label.
func (in *Inspector) wide(h float64) ui.Rect {
	r := in.col.Row(h).Inset(margin, 2)
	r.CutLeft(in.indent)
	return r
}

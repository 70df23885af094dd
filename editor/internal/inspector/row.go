package inspector

import (
	"math"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
)

// row is a field with its two addresses.
type row struct {
	field.Value
	name    string        // of its control
	path    document.Path // in the file
	inLayer bool
}

func (r row) child(names ...string) row {
	for _, name := range names {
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

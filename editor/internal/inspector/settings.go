package inspector

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// settings builds the fields whose keys are the user's own names: with, and a shader's uniforms.
type settings struct{ *Inspector }

func (s settings) build(r row) {
	old := r.Get().(particle.Settings)
	next := slices.Clone(old)
	if r.Name == "with" {
		s.with(r, &next)
	} else {
		s.uniforms(r, &next)
	}
	same := func(a, b particle.Setting) bool { return a.Name == b.Name && slices.Equal(a.Numbers, b.Numbers) }
	switch {
	case slices.EqualFunc(old, next, same):
	case len(next) == 0:
		s.reset(r)
	default:
		s.set(r, func(tx *document.Tx) { edit.Set(tx, r.path, r.Field, next) })
	}
}

// with has a row for each parameter of the used effect, which shows the value that it would get unless it is set.
func (s settings) with(r row, with *particle.Settings) {
	var params []particle.Param
	if inner := s.used.Describe(s.layer); inner != nil {
		params = slices.Clone(inner.Params)
	}
	for _, setting := range *with { // one that the used effect lacks must still be removable
		if !slices.ContainsFunc(params, func(p particle.Param) bool { return field.Key(p.Name) == field.Key(setting.Name) }) {
			params = append(params, particle.Param{Name: setting.Name, Min: -field.MaxNumber, Max: field.MaxNumber})
		}
	}
	if len(params) == 0 {
		s.c.Text(s.labelled(r, false, nil).control, "It has no parameters", ui.Style{Color: ui.Faint})
	}
	for _, p := range params {
		s.withParam(r, p, with)
	}
}

func (s settings) withParam(block row, p particle.Param, with *particle.Settings) {
	at := slices.IndexFunc(*with, func(set particle.Setting) bool { return field.Key(set.Name) == field.Key(p.Name) })
	r := settingRow(block, p.Name, cmp.Or(p.Description, "A parameter of the used effect."))
	r.Valid, r.Slider = field.Interval{Min: p.Min, Max: p.Max}, field.Interval{Min: p.Min, Max: p.Max}
	if outer := s.effect.Param(p.Name); outer >= 0 {
		p.Value, p.Color = s.effect.Params[outer].Value, cmp.Or(s.effect.Params[outer].Color, p.Color)
		r.Help += " It follows this effect's parameter of the same name, unless it is set here."
	}
	shown, removed := particle.Setting{Name: p.Name, Numbers: []float64{p.Value}}, false
	if p.Color != nil {
		shown.Numbers, shown.IsColor = []float64{p.Color.R, p.Color.G, p.Color.B}, true
	}
	var reset func()
	if at >= 0 {
		shown, reset = (*with)[at], func() { removed = true }
	}
	next := s.value(r, s.labelled(r, at >= 0, reset), shown)
	switch {
	case removed:
		*with = slices.Delete(*with, at, at+1)
	case at >= 0:
		(*with)[at] = next
	case !slices.Equal(next.Numbers, shown.Numbers):
		*with = append(*with, next)
	}
}

// settingRow describes one named value. The description is the row's own, so the caller may change it.
func settingRow(block row, name, help string) row {
	f := &field.Field{
		Label: name, Help: help, Kind: field.Number,
		Valid: field.Interval{Min: -field.MaxNumber, Max: field.MaxNumber}, Slider: field.Interval{Max: 4},
	}
	return row{Value: field.Value{Field: f}, name: block.name + "." + name, path: block.path.Key(name)}
}

// value edits a colour, a number or a short list of numbers.
func (s settings) value(r row, l line, setting particle.Setting) particle.Setting {
	xs := slices.Clone(setting.Numbers)
	switch {
	case setting.IsColor:
		c := s.rgb(r.name, l.control, particle.RGB{R: xs[0], G: xs[1], B: xs[2]})
		xs = []float64{c.R, c.G, c.B}
	case len(xs) == 1:
		xs[0], _ = s.number(r, l, xs[0])
	default:
		const across = 4
		for i := range xs {
			if i > 0 && i%across == 0 {
				l.control.Y = s.wide(ui.RowHeight).Y
			}
			xs[i], _ = s.c.Number(r.name+"/"+strconv.Itoa(i), l.control.Cell(i%across, min(len(xs), across), ui.Gap), xs[i], r.scale())
		}
	}
	setting.Numbers = xs
	return setting
}

func (s settings) uniforms(r row, uniforms *particle.Settings) {
	l := s.line(r)
	if s.c.FlatButton(r.name, l.control, ui.IconPlus, "Add a uniform") {
		s.c.OpenPopup(r.name)
	}
	remove := -1
	s.nested(func() {
		for i := range *uniforms {
			u := &(*uniforms)[i]
			value := settingRow(r, u.Name, "")
			label, l := s.split(s.col.Row(ui.RowHeight))
			label.CutRight(ui.Gap)
			if res := s.c.TextField(r.name+"/name"+strconv.Itoa(i), label, u.Name, ""); res.Committed {
				u.Name = strings.TrimSpace(res.Text)
			}
			*u = s.value(value, l, *u)
			if s.c.IconButton(value.name+"/remove", l.gutter, ui.IconClose, false, "Remove") {
				remove = i
			}
		}
	})
	if remove >= 0 {
		*uniforms = slices.Delete(*uniforms, remove, remove+1)
	}
	s.c.Menu(r.name, l.control, func() []ui.MenuItem {
		item := func(label, stem string, isColor bool, numbers ...float64) ui.MenuItem {
			return ui.MenuItem{Label: label, Do: func() {
				var taken []string
				for _, u := range *uniforms {
					taken = append(taken, u.Name)
				}
				*uniforms = append(*uniforms, particle.Setting{Name: edit.FreeName(stem, taken), Numbers: numbers, IsColor: isColor})
			}}
		}
		return []ui.MenuItem{item("A number", "Amount", false, 1), item("Two numbers", "Offset", false, 0, 0), item("A colour", "Glow", true, 1, 1, 1)}
	})
}

package inspector

import (
	"reflect"
	"slices"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

const graphHeight = 108.0

// curve edits a copy of the curve through its controls, and writes it if that differs.
func (in *Inspector) curve(r row) {
	l, old := in.line(r), r.Get().(particle.Curve)
	if !r.IsSet() && r.Absent != "" {
		if in.unset(r, l) {
			start := particle.Curve{Kind: particle.CurveTween, End: exactly(r.Slider.Max / 4)}
			in.open[r.name] = true
			in.switchTo(r, "", func(tx *document.Tx) { tx.SetCurve(r.path, start, r.unit()) })
		}
		return
	}
	c := old
	c.Keys, c.Steps = slices.Clone(c.Keys), slices.Clone(c.Steps)
	if c.Kind == particle.CurveConstant {
		c.Value = in.spanSlider(r, l, c.Value)
	}
	in.curveDetails(r, l, &c)
	in.curveMenu(r, l, &c)
	if !reflect.DeepEqual(c, old) {
		in.set(r, func(tx *document.Tx) { tx.SetCurve(r.path, c, r.unit()) })
	}
}

func (in *Inspector) curveDetails(r row, l line, c *particle.Curve) {
	varied := c.Vary != nil || c.Repeat != nil || c.Phase != nil
	if c.Kind == particle.CurveConstant {
		if varied {
			in.nested(func() { in.modifiers(r, c) })
		}
		return
	}
	area, open := in.unfolder(r, l, r.Name == "alpha")
	in.sparkline(area, *c)
	if !open {
		return
	}
	// A default curve is not in the effect, so its parts are described over the copy.
	parts := r
	parts.Value = r.At(c)
	in.nested(func() {
		switch c.Kind {
		case particle.CurveTween:
			in.tween(parts, c)
		case particle.CurveKeys:
			in.keys(parts, c)
		case particle.CurveSequence:
			in.steps(parts, c)
		}
		in.modifiers(parts, c)
	})
}

// unfolder is a button that opens a curve's or a gradient's editor. It returns the room for a preview.
func (in *Inspector) unfolder(r row, l line, byDefault bool) (ui.Rect, bool) {
	res, open, icon := in.c.Activate(r.name, l.control), in.isOpen(r.name, byDefault), ui.IconRight
	if res.Clicked {
		in.open[r.name], in.Touched = !open, r.path
	}
	in.c.Round(l.control, ui.Radius, ui.Well)
	if res.Hovered {
		in.c.Outline(l.control, ui.Radius, ui.Faint)
	}
	if open {
		icon = ui.IconDown
	}
	in.c.Icon(l.control.CutRight(22), icon, ui.Dim)
	l.control.CutLeft(ui.Gap)
	return l.control.Inset(0, ui.Gap), open
}

func (in *Inspector) sparkline(area ui.Rect, c particle.Curve) {
	if !in.c.Visible(area) {
		return
	}
	var values [40]float64
	shape := curve.Func(c, mid)
	for i := range values {
		values[i] = shape(float64(i) / float64(len(values)-1))
	}
	lo, hi := min(slices.Min(values[:]), 0), max(slices.Max(values[:]), 0)
	var line, base [len(values)]ui.Point
	for i, v := range values {
		u := float64(i) / float64(len(values)-1)
		line[i], base[i] = area.At(u, (hi-v)/max(hi-lo, 1e-9)), area.At(u, hi/max(hi-lo, 1e-9))
	}
	in.c.Between(line[:], base[:], ui.Fade(ui.Accent, 0.15))
	in.c.Line(1.3, ui.Accent, line[:]...)
}

func (in *Inspector) curveMenu(r row, l line, c *particle.Curve) {
	name, random := r.name+"/form", c.Kind == particle.CurveConstant && in.paired[r.path]
	if in.c.IconButton(name, l.gutter, ui.IconCurve, c.Kind != particle.CurveConstant, "One value, a random range or a curve") {
		in.c.OpenPopup(name)
	}
	in.c.Menu(name, l.gutter, func() []ui.MenuItem {
		flatten := func(apart bool) func() {
			return func() {
				if c.Kind != particle.CurveConstant {
					*c = constant(exactly(tidy(r, sample(*c, 0.25))))
				}
				c.Value = in.pair(r, c.Value, apart)
			}
		}
		form := func(label string, kind particle.CurveKind) ui.MenuItem {
			item := ui.MenuItem{Label: label, Checked: c.Kind == kind}
			if r.MayVary() {
				item.Do = func() { *c, in.open[r.name] = reshape(r, *c, kind), true }
			} else {
				item.Hint = "when " + r.Varies.Text
			}
			return item
		}
		return []ui.MenuItem{
			{Label: "One value", Checked: c.Kind == particle.CurveConstant && !random, Do: flatten(false)},
			{Label: "Random range", Checked: random, Do: flatten(true)},
			form("Start to end", particle.CurveTween),
			form("Curve with keys", particle.CurveKeys),
		}
	})
}

// tidy rounds a stored number so that it is short on screen and in the file.
func tidy(r row, v float64) float64 { return r.stored(r.scale().Limit(ui.Snap(r.shown(v), 0.01)), v) }

// reshape returns a curve of another kind that is as like c as it can be.
func reshape(r row, c particle.Curve, kind particle.CurveKind) particle.Curve {
	if c.Kind == kind {
		return c
	}
	first, last := tidy(r, sample(c, 0)), tidy(r, sample(c, 1))
	next := particle.Curve{Kind: kind, Vary: c.Vary, Repeat: c.Repeat, Phase: c.Phase}
	switch {
	case kind == particle.CurveKeys:
		next.Keys = []particle.CurveKey{{At: 0, Value: first}, {At: 1, Value: last, Easing: c.Easing}}
	case c.Kind == particle.CurveConstant:
		next.Start, next.End = c.Value, exactly(0)
	case first == last:
		next.Start, next.End = exactly(tidy(r, sample(c, 0.4))), exactly(last)
	default:
		next.Start, next.End = exactly(first), exactly(last)
	}
	return next
}

// graph shows a curve with keys to drag, in the numbers on screen.
func (in *Inspector) graph(r row, c particle.Curve, keys []ui.Point) ui.KeyEdit {
	low, high := curve.Func(c, curve.Low), curve.Func(c, curve.High)
	graph := ui.Curve{
		Keys: keys, Selected: in.chosen[r.path], Pinned: c.Kind != particle.CurveKeys, Scale: r.scale(),
		Eval: func(at float64) float64 { return r.shown(low(at)) },
	}
	if c.Kind == particle.CurveTween && (c.Start.Min != c.Start.Max || c.End.Min != c.End.Max) {
		graph.Upper = func(at float64) float64 { return r.shown(high(at)) }
	}
	in.c.Tooltip(r.name+"/graph", "Drag a key. Double-click to add one, right-click one to remove it.", "")
	edit := in.c.CurveEditor(r.name+"/graph", in.wide(graphHeight), graph)
	if edit.Action != ui.KeyUntouched {
		in.chosen[r.path] = edit.Index
	}
	return edit
}

func (in *Inspector) tween(r row, c *particle.Curve) {
	edit := in.graph(r, *c, []ui.Point{{X: 0, Y: r.shown(mid(c.Start))}, {X: 1, Y: r.shown(mid(c.End))}})
	start, end, easing := r.child("start"), r.child("end"), r.child("easing")
	c.Start, _ = in.span(start, in.line(start), c.Start)
	c.End, _ = in.span(end, in.line(end), c.End)
	c.Easing, _ = in.easing(easing, in.line(easing), c.Easing)
	switch edit.Action {
	case ui.KeyMoved:
		moved := [2]*particle.Range{&c.Start, &c.End}[edit.Index]
		reach, s := r.shown(moved.Max-moved.Min)/2, r.scale()
		moved.Min = r.stored(s.Limit(ui.Snap(edit.Value-reach, 1e-4)), moved.Min)
		moved.Max = r.stored(s.Limit(ui.Snap(edit.Value+reach, 1e-4)), moved.Max)
	case ui.KeyAdded:
		*c = reshape(r, *c, particle.CurveKeys)
		c.Keys = slices.Insert(c.Keys, edit.Index, particle.CurveKey{At: edit.At, Value: r.stored(edit.Value, 0)})
	}
}

func (in *Inspector) keys(r row, c *particle.Curve) {
	points := make([]ui.Point, len(c.Keys))
	for i, key := range c.Keys {
		points[i] = ui.Point{X: key.At, Y: r.shown(key.Value)}
	}
	edit := in.graph(r, *c, points)
	if len(c.Keys) > 0 {
		i := min(in.chosen[r.path], len(c.Keys)-1)
		key, parts := &c.Keys[i], r.child("keys").item(i)
		key.At = in.keyPlace(parts, key.At, points[max(i-1, 0):min(i+2, len(points))], i)
		value, easing := parts.child("value"), parts.child("easing")
		key.Value, _ = in.number(value, in.line(value), key.Value)
		in.c.Disable(i == 0, func() { key.Easing, _ = in.easing(easing, in.line(easing), key.Easing) })
	}
	switch i := edit.Index; {
	case edit.Action == ui.KeyMoved:
		c.Keys[i].At, c.Keys[i].Value = edit.At, r.stored(edit.Value, c.Keys[i].Value)
	case edit.Action == ui.KeyAdded && len(c.Keys) < field.MaxKeys:
		c.Keys = slices.Insert(c.Keys, i, particle.CurveKey{At: edit.At, Value: r.stored(edit.Value, 0)})
	case edit.Action == ui.KeyRemoved && len(c.Keys) > 2:
		c.Keys = slices.Delete(c.Keys, i, i+1)
	}
}

// keyPlace edits the place of key i, keeping it between its neighbours. near holds them and it.
func (in *Inspector) keyPlace(key row, at float64, near []ui.Point, i int) float64 {
	r := key.child("at")
	next, changed := in.number(r, in.line(r), at)
	if changed && i > 0 {
		next = max(next, near[0].X)
	}
	if changed && len(near) > min(i, 1)+1 {
		next = min(next, near[len(near)-1].X)
	}
	return next
}

func (in *Inspector) steps(r row, c *particle.Curve) {
	list, remove := r.child("steps"), -1
	for i := range c.Steps {
		step, parts := &c.Steps[i], list.item(i)
		if in.c.IconButton(parts.name+"/remove", in.itemLine(parts, i).gutter, ui.IconClose, false, "Remove") && len(c.Steps) > 1 {
			remove = i
		}
		from, to, duration, easing := parts.child("from"), parts.child("to"), parts.child("duration"), parts.child("easing")
		step.From, _ = in.span(from, in.line(from), step.From)
		step.To, _ = in.span(to, in.line(to), step.To)
		step.Duration, _ = in.number(duration, in.line(duration), step.Duration)
		step.Easing, _ = in.easing(easing, in.line(easing), step.Easing)
	}
	if in.c.FlatButton(list.name, in.line(list).control, ui.IconPlus, "Add a step") {
		last := exactly(sample(*c, 1))
		c.Steps = append(c.Steps, particle.Step{From: last, To: last, Duration: 0.5})
	}
	if remove >= 0 {
		c.Steps = slices.Delete(c.Steps, remove, remove+1)
	}
}

// modifiers edits vary, repeat and phase.
func (in *Inspector) modifiers(r row, c *particle.Curve) {
	more := r.name + "/more"
	all, hidden := in.isOpen(more, false), false
	for _, m := range []struct {
		name  string
		value **particle.Range
	}{{"vary", &c.Vary}, {"repeat", &c.Repeat}, {"phase", &c.Phase}} {
		set := *m.value != nil
		hidden = hidden || !set
		if !set && !all {
			continue
		}
		part := r.child(m.name)
		var reset func()
		if set {
			reset = func() { *m.value = nil }
		}
		shown := part.Get().(particle.Range)
		if v, ok := in.span(part, in.labelled(part, set, reset), shown); ok {
			*m.value = &v
		}
	}
	if hidden {
		in.moreRow(more, "Vary, repeat, phase", all)
	}
}

package inspector

import (
	"reflect"
	"slices"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

const graphHeight = 108.0

// graphs has the editors of curves and gradients, which change the value that they are given.
type graphs struct{ sheet }

// curve edits a copy of the curve through its controls, and writes it if that differs.
func (in *Inspector) curve(r row) {
	l, old := in.line(r), r.Get().(particle.Curve)
	if !r.IsSet() && r.Absent != "" {
		wanted := in.unset(r, l)
		switch {
		case wanted && r.Starter != "":
			in.start(r)
		case wanted:
			in.open[r.name] = true
			start := particle.Curve{Kind: particle.CurveTween, End: exactly(r.Slider.Max / 4)}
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

func (gr *graphs) curveDetails(r row, l line, c *particle.Curve) {
	varied := c.Vary != nil || c.Repeat != nil || c.Phase != nil
	if c.Kind == particle.CurveConstant {
		if varied {
			gr.nested(func() { gr.modifiers(r, c) })
		}
		return
	}
	area, open := gr.unfolder(r, l, r.Name == "alpha")
	panel.Sparkline(gr.c, area, curve.Func(*c, mid))
	if !open {
		return
	}
	// A default curve is not in the effect, so its parts are described over the copy.
	parts := r
	parts.Value = r.At(c)
	gr.nested(func() {
		switch c.Kind {
		case particle.CurveTween:
			gr.tween(parts, c)
		case particle.CurveKeys:
			gr.keys(parts, c)
		case particle.CurveSequence:
			gr.steps(parts, c)
		}
		gr.modifiers(parts, c)
	})
}

// unfolder is a button that opens a curve's or a gradient's editor. It returns the room for a preview.
func (sh *sheet) unfolder(r row, l line, byDefault bool) (ui.Rect, bool) {
	res, open, icon := sh.c.Activate(r.name, l.control), sh.isOpen(r.name, byDefault), ui.IconRight
	if res.Clicked {
		sh.open[r.name], sh.Touched = !open, r.path
	}
	sh.c.Round(l.control, ui.Radius, ui.Well)
	if res.Hovered {
		sh.c.Outline(l.control, ui.Radius, ui.Faint)
	}
	if open {
		icon = ui.IconDown
	}
	sh.c.Icon(l.control.CutRight(22), icon, ui.Dim)
	l.control.CutLeft(ui.Gap)
	return l.control.Inset(0, ui.Gap), open
}

func (gr *graphs) curveMenu(r row, l line, c *particle.Curve) {
	random := c.Kind == particle.CurveConstant && gr.paired[r.path]
	gr.formMenu(r, l, c.Kind != particle.CurveConstant, "One value, a random range or a curve", func() []ui.MenuItem {
		flatten := func(apart bool) func() {
			return func() {
				if c.Kind != particle.CurveConstant {
					*c = constant(exactly(tidy(r, sample(*c, 0.25))))
				}
				c.Value = gr.pair(r, c.Value, apart)
			}
		}
		form := func(label string, kind particle.CurveKind) ui.MenuItem {
			item := ui.MenuItem{Label: label, Checked: c.Kind == kind}
			if r.MayVary() {
				item.Do = func() { *c, gr.open[r.name] = gr.reshaped(r, *c, kind), true }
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

// reshaped is reshape for a curve that may have random ranges. Keys cannot hold those, so vary takes over from them.
func (gr *graphs) reshaped(r row, c particle.Curve, kind particle.CurveKind) particle.Curve {
	next := reshape(r, c, kind)
	random := slices.DeleteFunc([]particle.Range{c.Value, c.Start, c.End}, func(v particle.Range) bool { return v.Min == v.Max })
	if kind != particle.CurveKeys || len(random) == 0 {
		return next
	}
	middle := mid(random[0])
	a, b := ui.Snap(random[0].Min/middle, 0.001), ui.Snap(random[0].Max/middle, 0.001)
	if c.Vary != nil || middle == 0 || !r.Member("vary").Valid.Contains(a) || !r.Member("vary").Valid.Contains(b) {
		gr.tell("Keys cannot be random, so the range became its middle. Undo brings it back")
		return next
	}
	next.Vary = &particle.Range{Min: min(a, b), Max: max(a, b)}
	gr.tell("Keys cannot be random, so the range became Vary, which scales the whole curve")
	return next
}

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
func (gr *graphs) graph(r row, c particle.Curve, keys []ui.Point) ui.KeyEdit {
	low, high := curve.Func(c, curve.Low), curve.Func(c, curve.High)
	graph := ui.Curve{
		Keys: keys, Selected: gr.chosen[r.path], Pinned: c.Kind != particle.CurveKeys, Scale: r.scale(),
		Eval: func(at float64) float64 { return r.shown(low(at)) },
	}
	if c.Kind == particle.CurveTween && (c.Start.Min != c.Start.Max || c.End.Min != c.End.Max) {
		graph.Upper = func(at float64) float64 { return r.shown(high(at)) }
	}
	gr.c.Tooltip(r.name+"/graph", "Drag a key. Double-click to add one, right-click one to remove it.", "")
	edit := gr.c.CurveEditor(r.name+"/graph", gr.wide(graphHeight), graph)
	if edit.Action != ui.KeyUntouched {
		gr.chosen[r.path] = edit.Index
	}
	return edit
}

// end edits one end of a tween, which is a range unless it is a drive's.
func (gr *graphs) end(r row, v particle.Range) particle.Range {
	if r.Kind == field.Number {
		x, _ := gr.number(r, gr.part(r), v.Min)
		return exactly(x)
	}
	v, _ = gr.span(r, gr.part(r), v)
	return v
}

func (gr *graphs) tween(r row, c *particle.Curve) {
	edit := gr.graph(r, *c, []ui.Point{{X: 0, Y: r.shown(mid(c.Start))}, {X: 1, Y: r.shown(mid(c.End))}})
	start, end, easing := r.child("start"), r.child("end"), r.child("easing")
	c.Start, c.End = gr.end(start, c.Start), gr.end(end, c.End)
	c.Easing, _ = gr.easing(easing, gr.part(easing), c.Easing)
	switch edit.Action {
	case ui.KeyMoved:
		moved := [2]*particle.Range{&c.Start, &c.End}[edit.Index]
		reach, s := r.shown(moved.Max-moved.Min)/2, r.scale()
		moved.Min = r.stored(s.Limit(ui.Snap(edit.Value-reach, 1e-4)), moved.Min)
		moved.Max = r.stored(s.Limit(ui.Snap(edit.Value+reach, 1e-4)), moved.Max)
	case ui.KeyAdded:
		*c = gr.reshaped(r, *c, particle.CurveKeys)
		c.Keys = slices.Insert(c.Keys, edit.Index, particle.CurveKey{At: edit.At, Value: r.stored(edit.Value, 0)})
	}
}

func (gr *graphs) keys(r row, c *particle.Curve) {
	points := make([]ui.Point, len(c.Keys))
	for i, key := range c.Keys {
		points[i] = ui.Point{X: key.At, Y: r.shown(key.Value)}
	}
	edit := gr.graph(r, *c, points)
	if len(c.Keys) > 0 {
		i := min(gr.chosen[r.path], len(c.Keys)-1)
		key, parts := &c.Keys[i], r.child("keys").item(i)
		key.At = gr.keyPlace(parts, key.At, points[max(i-1, 0):min(i+2, len(points))], i)
		value, easing := parts.child("value"), parts.child("easing")
		key.Value, _ = gr.number(value, gr.part(value), key.Value)
		gr.c.Disable(i == 0, func() { key.Easing, _ = gr.easing(easing, gr.part(easing), key.Easing) })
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
func (gr *graphs) keyPlace(key row, at float64, near []ui.Point, i int) float64 {
	r := key.child("at")
	s := r.scale()
	if i > 0 {
		s.Min = near[0].X
	}
	if len(near) > min(i, 1)+1 {
		s.Max = near[len(near)-1].X
	}
	next, _ := gr.numberWithin(r, gr.part(r), at, s)
	return min(max(next, s.Min), s.Max) // a Scale from 0 to 0 has no limits
}

func (gr *graphs) steps(r row, c *particle.Curve) {
	list, remove := r.child("steps"), -1
	for i := range c.Steps {
		step, parts := &c.Steps[i], list.item(i)
		if gr.c.IconButton(parts.name+"/remove", gr.itemLine(parts, i, true).gutter, ui.IconClose, false, "Remove") && len(c.Steps) > 1 {
			remove = i
		}
		from, to, duration, easing := parts.child("from"), parts.child("to"), parts.child("duration"), parts.child("easing")
		step.From, _ = gr.span(from, gr.part(from), step.From)
		step.To, _ = gr.span(to, gr.part(to), step.To)
		step.Duration, _ = gr.number(duration, gr.part(duration), step.Duration)
		step.Easing, _ = gr.easing(easing, gr.part(easing), step.Easing)
	}
	if gr.c.FlatButton(list.name, gr.part(list).control, ui.IconPlus, "Add a step") {
		last := exactly(sample(*c, 1))
		c.Steps = append(c.Steps, particle.Step{From: last, To: last, Duration: 0.5})
	}
	if remove >= 0 {
		c.Steps = slices.Delete(c.Steps, remove, remove+1)
	}
}

// modifiers edits vary, repeat and phase.
func (gr *graphs) modifiers(r row, c *particle.Curve) {
	more := r.name + "/more"
	all, hidden := gr.isOpen(more, false), false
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
		if v, ok := gr.span(part, gr.labelled(part, set, reset), shown); ok {
			*m.value = &v
		}
	}
	if hidden {
		gr.moreRow(more, "Vary, repeat, phase", all)
	}
}

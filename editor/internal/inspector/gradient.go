package inspector

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// gradient edits a copy of the gradient through its controls, and writes it if that differs.
func (in *Inspector) gradient(r row) {
	l, old := in.line(r), r.Get().(particle.Gradient)
	g := old
	g.Keys, g.Palette = slices.Clone(g.Keys), slices.Clone(g.Palette)
	parts := r
	parts.Value = r.At(&g)
	switch {
	case isRamp(r) && !r.IsSet():
		if in.unset(r, l) {
			in.c.OpenPopup(r.name + "/ramps")
		}
	case g.Kind == particle.GradientConstant:
		in.nested(func() { g.Value = in.colorEnds(r, l, g.Value) })
	default:
		in.gradientDetails(parts, l, &g)
	}
	in.gradientMenu(r, l, &g)
	in.rampPicker(r, l.control, &g)
	if !reflect.DeepEqual(g, old) {
		in.set(r, func(tx *document.Tx) { tx.SetGradient(r.path, g) })
	}
}

func ramp(g particle.Gradient) func(float64) ui.Color {
	return func(at float64) ui.Color { return panel.ToScreen(curve.Color(g, at)) }
}

func (gr *graphs) gradientDetails(r row, l line, g *particle.Gradient) {
	area, open := gr.unfolder(r, l, true)
	gr.c.Ramp(area, ramp(*g))
	if !open {
		return
	}
	gr.nested(func() {
		switch g.Kind {
		case particle.GradientTween:
			gr.colorTween(r, g)
		case particle.GradientKeys:
			gr.colorKeys(r, g)
		case particle.GradientPalette:
			gr.palette(r.child("palette"), g)
		}
	})
}

func (gr *graphs) gradientMenu(r row, l line, g *particle.Gradient) {
	single := g.Kind == particle.GradientConstant
	gr.formMenu(r, l, !single, "One colour, a gradient or a palette", func() []ui.MenuItem {
		random := single && g.Value.Min != g.Value.Max
		flatten := func(apart bool) func() {
			return func() {
				*g = recolor(*g, particle.GradientConstant)
				g.Value = gr.pairColor(r, g.Value, apart)
			}
		}
		form := func(label string, kind particle.GradientKind) ui.MenuItem {
			return ui.MenuItem{Label: label, Checked: g.Kind == kind, Do: func() {
				gr.explainVariation(*g, kind)
				*g, gr.open[r.name] = recolor(*g, kind), true
			}}
		}
		items := []ui.MenuItem{
			{Label: "One colour", Checked: single && !random, Do: flatten(false)},
			form("Start to end", particle.GradientTween),
			form("Gradient with stops", particle.GradientKeys),
		}
		if !isRamp(r) {
			items = append(items, ui.MenuItem{Label: "Random between two", Checked: random, Do: flatten(true)}, form("Random from a palette", particle.GradientPalette))
		}
		return append(items, ui.MenuItem{}, ui.MenuItem{Label: "Ready-made…", Do: func() { gr.c.OpenPopup(r.name + "/ramps") }})
	})
}

// recolor returns a gradient of another kind that is as like g as it can be.
func recolor(g particle.Gradient, kind particle.GradientKind) particle.Gradient {
	if g.Kind == kind {
		return g
	}
	first, last := plain(curve.Color(g, 0)), plain(curve.Color(g, 1))
	if g.Kind == particle.GradientTween {
		first, last = g.Start, g.End
	}
	if v := g.Variation; v != nil && kind == particle.GradientKeys {
		first, last = particle.Color{Min: plain(average(first)).Min, Max: v.Start}, particle.Color{Min: plain(average(last)).Min, Max: v.End}
	}
	next := particle.Gradient{Kind: kind}
	switch kind {
	case particle.GradientConstant:
		next.Value = first
	case particle.GradientTween:
		next.Start, next.End = first, last
	case particle.GradientKeys:
		next.Keys = []particle.ColorKey{{At: 0, Value: first}, {At: 1, Value: last, Easing: g.Easing}}
	case particle.GradientPalette:
		next.Palette = []particle.Color{first, last}
	}
	return next
}

// explainVariation says what becomes of a variation when its gradient takes another form.
func (gr *graphs) explainVariation(g particle.Gradient, kind particle.GradientKind) {
	if g.Variation != nil && kind == particle.GradientKeys {
		gr.tell("Stops have no variation, so each is now random between its two colours")
	}
}

// stops shows a gradient with stops to drag.
func (gr *graphs) stops(r row, g particle.Gradient, keys []particle.ColorKey) ui.KeyEdit {
	bar := ui.Gradient{Eval: ramp(g), Selected: gr.chosen[r.path]}
	for _, key := range keys {
		bar.Stops = append(bar.Stops, ui.Stop{At: key.At, Color: panel.ToScreen(average(key.Value))})
	}
	gr.c.Tooltip(r.name+"/stops", "Drag a stop. Double-click to add one, right-click one to remove it.", "")
	edit := gr.c.GradientEditor(r.name+"/stops", gr.wide(48), bar)
	if edit.Action != ui.KeyUntouched {
		gr.chosen[r.path] = edit.Index
	}
	return edit
}

func applyStopEdit(g *particle.Gradient, edit ui.KeyEdit) {
	switch i := edit.Index; {
	case edit.Action == ui.KeyMoved:
		g.Keys[i].At = edit.At
	case edit.Action == ui.KeyAdded && len(g.Keys) < field.MaxKeys:
		g.Keys = slices.Insert(g.Keys, i, particle.ColorKey{At: edit.At, Value: plain(curve.Color(*g, edit.At))})
	case edit.Action == ui.KeyRemoved && len(g.Keys) > 2:
		g.Keys = slices.Delete(g.Keys, i, i+1)
	}
}

func (gr *graphs) colorTween(r row, g *particle.Gradient) {
	keyed := recolor(*g, particle.GradientKeys)
	edit := gr.stops(r, *g, keyed.Keys)
	easing := r.child("easing")
	g.Start, g.End = gr.color(r.child("start"), g.Start), gr.color(r.child("end"), g.End)
	g.Easing, _ = gr.easing(easing, gr.part(easing), g.Easing)
	if r.Kind == field.Gradient && !isRamp(r) {
		gr.variation(r.child("variation"), g)
	}
	moved := edit.Action == ui.KeyMoved && edit.At != keyed.Keys[edit.Index].At
	if moved || edit.Action == ui.KeyAdded {
		gr.explainVariation(*g, keyed.Kind)
		applyStopEdit(&keyed, edit)
		*g = keyed
	}
}

func (gr *graphs) variation(r row, g *particle.Gradient) {
	l := gr.labelled(r, g.Variation != nil, nil)
	flipped := gr.c.Switch(r.name, l.control.CutLeft(36), g.Variation != nil)
	switch {
	case flipped && g.Variation == nil:
		g.Variation = &particle.Variation{Start: plain(average(g.Start)).Min, End: plain(average(g.End)).Min}
	case flipped:
		g.Variation = nil
	case g.Variation != nil:
		g.Variation = &particle.Variation{
			Start: gr.rgb(r.name+".start", l.control.Cell(0, 2, ui.Gap), g.Variation.Start),
			End:   gr.rgb(r.name+".end", l.control.Cell(1, 2, ui.Gap), g.Variation.End),
		}
	}
}

func (gr *graphs) colorKeys(r row, g *particle.Gradient) {
	edit := gr.stops(r, *g, g.Keys)
	if n := len(g.Keys); n > 0 {
		i := min(gr.chosen[r.path], n-1)
		key, parts := &g.Keys[i], r.child("keys").item(i)
		var near []ui.Point
		for _, k := range g.Keys[max(i-1, 0):min(i+2, n)] {
			near = append(near, ui.Point{X: k.At})
		}
		key.Value = gr.color(parts.child("value"), key.Value)
		key.At = gr.keyPlace(parts, key.At, near, i)
		easing := parts.child("easing")
		gr.c.Disable(i == 0, func() { key.Easing, _ = gr.easing(easing, gr.part(easing), key.Easing) })
	}
	applyStopEdit(g, edit)
}

func (gr *graphs) palette(r row, g *particle.Gradient) {
	remove := -1
	for i := range g.Palette {
		item := r.item(i)
		l := gr.itemLine(item, i, false)
		g.Palette[i] = gr.colorEnds(item, l, g.Palette[i])
		if gr.c.IconButton(r.name+"/remove"+strconv.Itoa(i), l.gutter, ui.IconClose, false, "Remove") && len(g.Palette) > 1 {
			remove = i
		}
	}
	if gr.c.FlatButton(r.name, gr.part(r).control, ui.IconPlus, "Add a colour") {
		g.Palette = append(g.Palette, plain(curve.Color(*g, 1)))
	}
	if remove >= 0 {
		g.Palette = slices.Delete(g.Palette, remove, remove+1)
	}
}

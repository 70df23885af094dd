package inspector

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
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
	if g.Kind == particle.GradientConstant {
		in.nested(func() { g.Value = in.colorEnds(r, l, g.Value) })
	} else {
		in.gradientDetails(parts, l, &g)
	}
	in.gradientMenu(r, l, &g)
	if !reflect.DeepEqual(g, old) {
		in.set(r, func(tx *document.Tx) { tx.SetGradient(r.path, g) })
	}
}

func ramp(g particle.Gradient) func(float64) ui.Color {
	return func(at float64) ui.Color { return toScreen(sampleColor(g, at)) }
}

func (in *Inspector) gradientDetails(r row, l line, g *particle.Gradient) {
	area, open := in.unfolder(r, l, true)
	in.c.Ramp(area, ramp(*g))
	if !open {
		return
	}
	in.nested(func() {
		switch g.Kind {
		case particle.GradientTween:
			in.colorTween(r, g)
		case particle.GradientKeys:
			in.colorKeys(r, g)
		case particle.GradientPalette:
			in.palette(r.child("palette"), g)
		}
	})
}

func (in *Inspector) gradientMenu(r row, l line, g *particle.Gradient) {
	name, single := r.name+"/form", g.Kind == particle.GradientConstant
	if in.c.IconButton(name, l.gutter, ui.IconCurve, !single, "One colour, a gradient or a palette") {
		in.c.OpenPopup(name)
	}
	in.c.Menu(name, l.gutter, func() []ui.MenuItem {
		random := single && g.Value.Min != g.Value.Max
		flatten := func(apart bool) func() {
			return func() {
				*g = recolor(*g, particle.GradientConstant)
				g.Value = in.pairColor(r, g.Value, apart)
			}
		}
		form := func(label string, kind particle.GradientKind) ui.MenuItem {
			return ui.MenuItem{Label: label, Checked: g.Kind == kind, Do: func() { *g, in.open[r.name] = recolor(*g, kind), true }}
		}
		return []ui.MenuItem{
			{Label: "One colour", Checked: single && !random, Do: flatten(false)},
			{Label: "Random between two", Checked: random, Do: flatten(true)},
			form("Start to end", particle.GradientTween),
			form("Gradient with stops", particle.GradientKeys),
			form("Random from a palette", particle.GradientPalette),
		}
	})
}

// recolor returns a gradient of another kind that is as like g as it can be.
func recolor(g particle.Gradient, kind particle.GradientKind) particle.Gradient {
	if g.Kind == kind {
		return g
	}
	first, last := plain(sampleColor(g, 0)), plain(sampleColor(g, 1))
	if g.Kind == particle.GradientTween {
		first, last = g.Start, g.End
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

// stops shows a gradient with stops to drag.
func (in *Inspector) stops(r row, g particle.Gradient, keys []particle.ColorKey) ui.KeyEdit {
	bar := ui.Gradient{Eval: ramp(g), Selected: in.chosen[r.path]}
	for _, key := range keys {
		bar.Stops = append(bar.Stops, ui.Stop{At: key.At, Color: toScreen(average(key.Value))})
	}
	in.c.Tooltip(r.name+"/stops", "Drag a stop. Double-click to add one, right-click one to remove it.", "")
	edit := in.c.GradientEditor(r.name+"/stops", in.wide(48), bar)
	if edit.Action != ui.KeyUntouched {
		in.chosen[r.path] = edit.Index
	}
	return edit
}

func applyStopEdit(g *particle.Gradient, edit ui.KeyEdit) {
	switch i := edit.Index; {
	case edit.Action == ui.KeyMoved:
		g.Keys[i].At = edit.At
	case edit.Action == ui.KeyAdded && len(g.Keys) < field.MaxKeys:
		g.Keys = slices.Insert(g.Keys, i, particle.ColorKey{At: edit.At, Value: plain(sampleColor(*g, edit.At))})
	case edit.Action == ui.KeyRemoved && len(g.Keys) > 2:
		g.Keys = slices.Delete(g.Keys, i, i+1)
	}
}

func (in *Inspector) colorTween(r row, g *particle.Gradient) {
	keyed := recolor(*g, particle.GradientKeys)
	edit := in.stops(r, *g, keyed.Keys)
	easing := r.child("easing")
	g.Start, g.End = in.color(r.child("start"), g.Start), in.color(r.child("end"), g.End)
	g.Easing, _ = in.easing(easing, in.line(easing), g.Easing)
	in.variation(r.child("variation"), g)
	moved := edit.Action == ui.KeyMoved && edit.At != keyed.Keys[edit.Index].At
	if moved || edit.Action == ui.KeyAdded {
		applyStopEdit(&keyed, edit)
		*g = keyed
	}
}

func (in *Inspector) variation(r row, g *particle.Gradient) {
	l := in.labelled(r, g.Variation != nil, nil)
	flipped := in.c.Switch(r.name, l.control.CutLeft(36), g.Variation != nil)
	switch {
	case flipped && g.Variation == nil:
		g.Variation = &particle.Variation{Start: plain(average(g.Start)).Min, End: plain(average(g.End)).Min}
	case flipped:
		g.Variation = nil
	case g.Variation != nil:
		g.Variation = &particle.Variation{
			Start: in.rgb(r.name+".start", l.control.Cell(0, 2, ui.Gap), g.Variation.Start),
			End:   in.rgb(r.name+".end", l.control.Cell(1, 2, ui.Gap), g.Variation.End),
		}
	}
}

func (in *Inspector) colorKeys(r row, g *particle.Gradient) {
	edit := in.stops(r, *g, g.Keys)
	if n := len(g.Keys); n > 0 {
		i := min(in.chosen[r.path], n-1)
		key, parts := &g.Keys[i], r.child("keys").item(i)
		var near []ui.Point
		for _, k := range g.Keys[max(i-1, 0):min(i+2, n)] {
			near = append(near, ui.Point{X: k.At})
		}
		key.Value = in.color(parts.child("value"), key.Value)
		key.At = in.keyPlace(parts, key.At, near, i)
		easing := parts.child("easing")
		in.c.Disable(i == 0, func() { key.Easing, _ = in.easing(easing, in.line(easing), key.Easing) })
	}
	applyStopEdit(g, edit)
}

func (in *Inspector) palette(r row, g *particle.Gradient) {
	remove := -1
	for i := range g.Palette {
		item := r.item(i)
		l := in.itemLine(item, i)
		g.Palette[i] = in.colorEnds(item, l, g.Palette[i])
		if in.c.IconButton(r.name+"/remove"+strconv.Itoa(i), l.gutter, ui.IconClose, false, "Remove") && len(g.Palette) > 1 {
			remove = i
		}
	}
	if in.c.FlatButton(r.name, in.line(r).control, ui.IconPlus, "Add a colour") {
		g.Palette = append(g.Palette, plain(sampleColor(*g, 1)))
	}
	if remove >= 0 {
		g.Palette = slices.Delete(g.Palette, remove, remove+1)
	}
}

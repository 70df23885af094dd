package inspector

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// names builds the controls for what the game knows by name: parameters, cues and triggers.
type names struct{ *Inspector }

// name edits a cue's name.
func (n names) name(r row) {
	res := n.c.TextField(r.name, n.line(r).control, r.Get().(string), "")
	if res.Committed {
		n.set(r, func(tx *document.Tx) { tx.SetString(r.path, strings.TrimSpace(res.Text)) })
	}
}

// trigger is a name to type, which declares the trigger, beside a list of those that there are.
func (n names) trigger(r row) {
	l, current, menu := n.line(r), r.Get().(string), r.name+"/known"
	use := func(name string) {
		if name == "" {
			n.reset(r)
			return
		}
		n.set(r, func(tx *document.Tx) { tx.SetString(r.path, name) })
	}
	if res := n.c.TextField(r.name, l.control, current, "A trigger's name"); res.Committed {
		use(strings.TrimSpace(res.Text))
	}
	if n.c.IconButton(menu, l.gutter, ui.IconDown, false, "The effect's triggers") {
		n.c.OpenPopup(menu)
	}
	n.c.Menu(menu, l.gutter, func() []ui.MenuItem {
		item := func(name, hint string) ui.MenuItem {
			return ui.MenuItem{Label: cmp.Or(name, "No trigger"), Hint: hint, Checked: name == current, Do: func() { use(name) }}
		}
		items := []ui.MenuItem{item("", ""), item(particle.TriggerStop, "when the game stops the effect")}
		for _, name := range slices.DeleteFunc(n.effect.Triggers(), func(name string) bool { return name == particle.TriggerStop }) {
			items = append(items, item(name, ""))
		}
		return items
	})
}

// params lists the parameters, each under its name.
func (n names) params(r row) {
	for i := range n.effect.Params {
		n.param(r.item(i), i)
	}
	buttons := n.wide(ui.RowHeight)
	add := func(name, label string, isColor bool) {
		if n.c.FlatButton(name, buttons.CutLeft(128), ui.IconPlus, label) {
			n.set(r, func(tx *document.Tx) { edit.AddParam(tx, n.effect, isColor) })
		}
	}
	add(r.name, "Add a number", false)
	add(r.name+"/color", "Add a colour", true)
}

func (n names) param(r row, i int) {
	p, l := n.effect.Params[i], n.itemLine(r, i, false)
	if res := n.c.TextField(r.name+".name", l.control, p.Name, ""); res.Committed {
		edit.Rename(n.owner, n.effect, i, strings.TrimSpace(res.Text))
	}
	remove := n.c.IconButton(r.name+"/remove", l.gutter, ui.IconClose, false, "Delete the parameter")
	n.nested(func() {
		if p.Color != nil {
			n.plainColor(r.child("color"), n.labelled(r.child("color"), true, nil))
		} else {
			n.paramNumbers(r, p)
		}
		n.text(r.child("description"))
	})
	if remove {
		edit.Delete(n.owner, n.effect, i)
	}
}

// paramNumbers keeps the value between min and max, and those apart.
func (n names) paramNumbers(r row, p particle.Param) {
	const apart = 0.001
	value, lo, hi := r.child("value"), r.child("min"), r.child("max")
	within := func(r row, v, from, to float64) float64 {
		s := r.scale()
		s.Min, s.Max = from, to
		if r.Name == "value" {
			s.From, s.To = from, to
		}
		v, _ = n.numberWithin(r, n.labelled(r, n.has(r.path), nil), v, s)
		return v
	}
	next := particle.Param{Value: within(value, p.Value, p.Min, p.Max)}
	next.Min, next.Max = within(lo, p.Min, -field.MaxNumber, p.Max-apart), within(hi, p.Max, p.Min+apart, field.MaxNumber)
	next.Value = min(max(next.Value, next.Min), next.Max)
	if next.Value == p.Value && next.Min == p.Min && next.Max == p.Max {
		return
	}
	n.set(r, func(tx *document.Tx) {
		for _, number := range []struct {
			row
			was, now float64
		}{{value, p.Value, next.Value}, {lo, p.Min, next.Min}, {hi, p.Max, next.Max}} {
			if number.now != number.was {
				tx.SetNumber(number.path, number.now, document.Plain)
			}
		}
	})
}

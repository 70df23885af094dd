package inspector

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// field builds the control that suits a field's kind. With filter, only what the search finds is shown.
func (in *Inspector) field(r row, filter bool) {
	if !in.shows(r) || filter && !in.matches(r) || in.tucksAway(r) {
		return
	}
	switch r.Kind {
	case field.Block:
		in.block(r, filter && !in.found(r))
	case field.Point:
		in.point(r)
	case field.List:
		in.list(r)
	case field.Number, field.Integer, field.Range:
		in.quantity(r)
	case field.Bool:
		in.boolean(r)
	case field.Text:
		in.text(r)
	case field.Choice:
		in.choice(r)
	case field.Flags:
		in.flags(r)
	case field.ImageFile, field.MaskFile:
		in.file(r)
	case field.Shader:
		in.shader(r)
	case field.LayerName:
		in.parent(r)
	case field.Curve:
		in.curve(r)
	case field.Gradient:
		in.gradient(r)
	case field.Easing:
		if e, ok := in.easing(r, in.line(r), r.Get().(particle.Easing)); ok {
			in.set(r, func(tx *document.Tx) { tx.SetEasing(r.path, e) })
		}
	}
}

func (in *Inspector) block(r row, filter bool) {
	children := func() {
		for _, child := range r.children() {
			in.field(child, filter)
		}
	}
	if !r.Optional() {
		children()
		return
	}
	flipped := in.c.Switch(r.name, in.labelled(r, r.IsSet(), nil).control, r.IsSet())
	if r.IsSet() {
		in.nested(children)
	}
	if flipped && r.IsSet() {
		in.reset(r)
	} else if flipped {
		in.start(r)
	}
}

func (in *Inspector) point(r row) {
	for _, axis := range r.children() {
		described := *axis.Field
		described.Label, described.Help = r.Label+" "+axis.Label, r.Help
		axis.Field = &described
		in.quantity(axis)
	}
}

func (in *Inspector) quantity(r row) {
	l := in.line(r)
	if !r.IsSet() {
		if in.unset(r, l) {
			in.start(r)
		}
		return
	}
	switch v := r.Get().(type) {
	case particle.Range:
		if v, ok := in.span(r, l, v); ok {
			in.set(r, func(tx *document.Tx) { tx.SetRange(r.path, v, r.unit()) })
		}
	case int:
		in.setNumber(r, l, float64(v))
	case float64:
		in.setNumber(r, l, v)
	}
}

func (in *Inspector) setNumber(r row, l line, v float64) {
	if v, ok := in.number(r, l, v); ok {
		in.set(r, func(tx *document.Tx) { tx.SetNumber(r.path, v, r.unit()) })
	}
}

// unset says what a field's absence means, and reports whether the user wants the field.
func (in *Inspector) unset(r row, l line) bool {
	in.c.Tooltip(r.name, r.Help, string(r.path))
	return in.c.FlatButton(r.name, l.control, ui.IconPlus, sentence(cmp.Or(r.Absent, "add")))
}

func (in *Inspector) boolean(r row) {
	on := r.Get().(bool)
	if r.name == "spawn.is_loop" {
		on = in.current().Spawn.Loops()
	}
	if in.c.Switch(r.name, in.line(r).control, on) {
		in.switchTo(r, "", func(tx *document.Tx) { tx.SetBool(r.path, !on) })
	}
}

func (in *Inspector) text(r row) {
	name := r.name
	if !r.inLayer {
		name = "effect." + name // a layer has a name too
		r.name = name
	}
	res := in.c.TextField(name, in.line(r).control, r.Get().(string), sentence(r.Absent))
	switch text := strings.TrimSpace(res.Text); {
	case !res.Committed:
	case name == "name":
		in.set(r, func(tx *document.Tx) { tx.RenameLayer(in.layer, text) })
	case text == "":
		in.reset(r)
	default:
		in.set(r, func(tx *document.Tx) { tx.SetString(r.path, text) })
	}
}

func (in *Inspector) choice(r row) {
	l, current := in.line(r), r.Get().(string)
	if r.name == "emitter.space" {
		current = string(in.effect.SpaceOf(in.layer))
	}
	if r.Name == "sprite" {
		in.sprite(r, l, current)
		return
	}
	i, ok := in.c.Choice(r.name, l.control, choiceLabels(r.Choices), slices.Index(r.Choices, current))
	if !ok {
		return
	}
	choose := func(tx *document.Tx) { tx.SetString(r.path, r.Choices[i]) }
	if r.name != "emitter.shape.type" || r.Choices[i] != string(particle.ShapeMask) {
		in.switchTo(r, r.Choices[i], choose)
		return
	}
	in.owner.PickFile(particle.AssetMask, func(path string) { // a mask is no shape without its file
		in.switchTo(r, r.Choices[i], func(tx *document.Tx) {
			choose(tx)
			tx.SetString(r.path.Parent().Key("file"), path)
		})
	})
}

func (in *Inspector) flags(r row) {
	l, set := in.line(r), r.Get().([]string)
	in.c.Text(in.c.Opener(r.name, l.control), sentence(cmp.Or(strings.Join(set, ", "), "nothing")), ui.Style{Color: ui.Bright})
	in.c.Menu(r.name, l.control, func() []ui.MenuItem {
		var items []ui.MenuItem
		for _, flag := range r.Choices {
			others := slices.DeleteFunc(slices.Clone(set), func(s string) bool { return s == flag })
			on := len(others) < len(set)
			items = append(items, ui.MenuItem{Label: sentence(flag), Checked: on, Do: func() {
				if !on {
					others = append(others, flag)
				}
				if len(others) == 0 {
					in.reset(r)
					return
				}
				in.set(r, func(tx *document.Tx) { tx.Set(r.path, r.Encode(others)) })
			}})
		}
		return items
	})
}

func (in *Inspector) file(r row) {
	l, kind := in.line(r), particle.AssetImage
	if r.Kind == field.MaskFile {
		kind = particle.AssetMask
	}
	res := in.c.TextField(r.name, l.control, r.Get().(string), "PNG or JPEG")
	if text := strings.TrimSpace(res.Text); res.Committed && text == "" {
		in.reset(r)
	} else if res.Committed {
		in.setString(r)(text)
	}
	if in.c.IconButton(r.name+"/browse", l.gutter, ui.IconFolder, false, "Choose an image") {
		in.owner.PickFile(kind, in.setString(r))
	}
}

func (in *Inspector) setString(r row) func(string) {
	return func(s string) { in.set(r, func(tx *document.Tx) { tx.SetString(r.path, s) }) }
}

func (in *Inspector) shader(r row) {
	current, options := r.Get().(string), choiceLabels(r.Choices)
	at := slices.Index(r.Choices, current)
	if at < 0 {
		at, options = len(options), append(options, current)
	}
	options = append(options, "Kage file…")
	switch i, ok := in.c.Dropdown(r.name, in.line(r).control, options, at); {
	case ok && i < len(r.Choices):
		in.setString(r)(r.Choices[i])
	case ok:
		in.owner.PickFile(particle.AssetShader, in.setString(r))
	}
}

func (in *Inspector) parent(r row) {
	parents, labels := in.possibleParents(), []string{}
	for _, i := range parents {
		labels = append(labels, LayerLabel(in.effect, i))
	}
	if i, ok := in.c.Dropdown(r.name, in.line(r).control, labels, slices.Index(parents, in.effect.Parent(in.layer))); ok {
		in.set(r, func(tx *document.Tx) { in.setParent(tx, parents[i]) })
	}
}

// sentence starts s with a capital.
func sentence(s string) string {
	if s == "" {
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}

// glosses explain the choices whose names in the file say little to an artist.
var glosses = map[string]string{
	"cartesian": "Straight (cartesian)", "polar": "Launch (polar)", "attractor": "To target (attractor)",
	"additive": "Additive (light)", "rect": "Rectangle",
}

func choiceLabels(words []string) []string {
	out := make([]string, len(words))
	for i, word := range words {
		out[i] = cmp.Or(glosses[word], sentence(word))
	}
	return out
}

package inspector

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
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
	case field.ImageFile, field.MaskFile, field.EffectFile:
		in.file(r)
	case field.RGB:
		in.oneColor(r)
	case field.Palette:
		pickers{in}.palette(r)
	case field.Channel, field.ColorChannel:
		drives{in}.channel(r)
	case field.Settings:
		settings{in}.build(r)
	case field.Name:
		names{in}.name(r)
	case field.Trigger:
		names{in}.trigger(r)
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

// point is a row for each axis. One that may be a word instead, as a beam's end may be the target, has that choice first.
func (in *Inspector) point(r row) {
	if r.Word == "" {
		in.axes(r, r.Label+" ")
		return
	}
	current := 0
	if r.IsSet() {
		current = 1
	}
	_, picked := in.c.Choice(r.name, in.labelled(r, true, nil).control, []string{sentence(r.Word), "Point"}, current)
	if r.IsSet() {
		in.nested(func() { in.axes(r, "") })
	}
	switch {
	case picked && r.IsSet():
		in.set(r, func(tx *document.Tx) {
			tx.SetString(r.path, r.Word)
			edit.NeedTarget(tx)
		})
	case picked:
		in.start(r)
	}
}

func (in *Inspector) axes(r row, prefix string) {
	for _, axis := range r.children() {
		described := *axis.Field
		described.Label, described.Help = prefix+axis.Label, r.Help
		axis.Field = &described
		in.quantity(axis)
	}
}

func (in *Inspector) quantity(r row) {
	l := in.line(r)
	if r.name == "image.size" {
		in.sizeCurve(l)
	}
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

// sizeCurve leads from Size, where people look for a change of size over life, to Scale, which holds it.
func (in *Inspector) sizeCurve(l line) {
	scale := in.layerRow(in.effect).child("animation", "scale")
	c := scale.Get().(particle.Curve)
	clicked := in.c.IconButton("image.size/curve", l.gutter, ui.IconCurve, c.Kind != particle.CurveConstant, "Change the size over life, with Scale")
	if !clicked {
		return
	}
	if c.Kind == particle.CurveConstant {
		in.set(scale, func(tx *document.Tx) { tx.SetCurve(scale.path, reshape(scale, c, particle.CurveTween), document.Plain) })
	}
	in.query, in.open[scale.name] = "", true
	in.scrollTo(scale.name, layerSections)
}

// oneColor is a colour that is the same for all particles, with a switch if it may be absent.
func (in *Inspector) oneColor(r row) {
	if !r.Optional() {
		in.plainColor(r, in.line(r))
		return
	}
	l := in.labelled(r, r.IsSet(), nil)
	flipped := in.c.Switch(r.name+"/on", l.control.CutLeft(36), r.IsSet())
	switch {
	case flipped && r.IsSet():
		in.reset(r)
	case flipped:
		in.start(r)
	case r.IsSet():
		in.plainColor(r, l)
	}
}

func (in *Inspector) plainColor(r row, l line) {
	old := r.Get().(particle.RGB)
	if c := in.rgb(r.name, l.control, old); c != old {
		in.set(r, func(tx *document.Tx) { edit.Set(tx, r.path, r.Field, c) })
	}
}

func (in *Inspector) setNumber(r row, l line, v float64) {
	if v, ok := in.number(r, l, v); ok {
		in.set(r, func(tx *document.Tx) { tx.SetNumber(r.path, v, r.unit()) })
	}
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
	if !r.inLayer && name == r.Name {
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
		in.setString(r)(text)
	}
}

func (in *Inspector) choice(r row) {
	l, current := in.line(r), r.Get().(string)
	if r.name == "emitter.space" {
		current = string(in.effect.SpaceOf(in.layer))
	}
	switch {
	case r.Name == "sprite":
		pickers{in}.sprite(r, l, current)
		return
	case strings.HasSuffix(r.name, "noise.type"):
		pickers{in}.noise(r, l, current)
		return
	}
	i, ok := in.c.Choice(r.name, l.control, choiceLabels(r.Choices), slices.Index(r.Choices, cmp.Or(current, r.Absent)))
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
	l, kind, hint := in.line(r), particle.AssetImage, "PNG or JPEG"
	switch {
	case r.Kind == field.MaskFile:
		kind = particle.AssetMask
	case r.Kind == field.EffectFile:
		kind, hint, l = particle.AssetEffect, "An effect file", in.openButton(r, l)
	case strings.HasSuffix(r.name, "noise.file"):
		kind = particle.AssetNoise
	}
	res := in.c.TextField(r.name, l.control, r.Get().(string), hint)
	switch text := strings.TrimSpace(res.Text); {
	case !res.Committed:
	case text != "":
		in.setString(r)(text)
	default:
		in.clear(r)
	}
	if in.c.IconButton(r.name+"/browse", l.gutter, ui.IconFolder, false, "Choose a file") {
		in.owner.PickFile(kind, in.setString(r))
	}
}

// openButton takes room from a used effect's row for a button that opens it.
func (in *Inspector) openButton(r row, l line) line {
	if in.c.Button(r.name+"/open", l.control.CutRight(52), "Open") {
		in.entering = true
	}
	l.control.CutRight(ui.Gap)
	return l
}

func (in *Inspector) shader(r row) {
	current, options := cmp.Or(r.Get().(string), r.Absent), choiceLabels(r.Choices)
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
		labels = append(labels, wording.LayerName(in.effect, i))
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

package inspector

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// drives builds the channels of a drive, and the button that leads to one from the row that it multiplies.
type drives struct{ *Inspector }

const iconDrive ui.Icon = "F 9 2.5 4.5 8.8 7.6 8.8 7 13.5 11.5 7.2 8.4 7.2"

// channelOf names the channel that acts on each drivable field.
var channelOf = map[string]string{
	"spawn.rate": "emission", "spawn.bursts[].count": "emission", "spawn.per_distance": "emission",
	"spawn.particles_per_spawn": "emission", "spawn.from.count": "emission", "field.density": "emission",
	"animation.duration":       "lifetime",
	"animation.position.speed": "speed", "animation.position.distance": "speed", "animation.position.radius": "speed",
	"animation.position.end_x": "speed", "animation.position.end_y": "speed",
	"emitter.shape.radius": "spread", "emitter.shape.width": "spread", "emitter.shape.height": "spread", "emitter.shape.length": "spread",
	"emitter.x": "x", "emitter.y": "y", "animation.position.angle": "angle",
	"physics.gravity.x": "gravity", "physics.gravity.y": "gravity",
	"image.size": "size", "image.width": "size", "image.height": "size", "animation.scale": "size", "scale": "size",
	"arc.width": "size", "beam.width": "size", "trail.width": "size",
	"animation.alpha": "alpha", "trail.alpha": "alpha", "animation.color": "color", "trail.color": "color",
	"material.erode": "erode",
}

var inputLabels = map[string]string{
	"": "Constant", particle.InputTime: "Time", particle.InputSpeed: "Effect's speed", particle.InputDistance: "Distance to target",
}

// shortcut returns the "Drive by…" button of a row, or nil if no channel acts on it.
func (d drives) shortcut(r row) *labelButton {
	name, drivable := channelOf[r.pattern()]
	if !drivable || !r.inLayer {
		return nil
	}
	channel := d.driveRow().child(name)
	button := &labelButton{name: r.name + "/drive", icon: iconDrive, lit: channel.IsSet(), tip: "Drive by…"}
	if button.lit {
		button.tip = "Driven. Click to see how"
		button.click = func() { d.show(channel) }
		return button
	}
	button.menu = func() []ui.MenuItem {
		heading := ui.MenuItem{Label: "Drive " + field.Key(channel.Label) + " by"}
		return slices.Concat([]ui.MenuItem{heading}, d.inputs(channel)[1:])
	}
	return button
}

func (d drives) show(channel row) {
	d.query, d.reveal, d.open["section/Drive"], d.open["section/Drive all layers"] = "", channel.name, true, true
}

// addButton offers the channels that a drive lacks.
func (d drives) addButton(drive row) {
	name, area := drive.name+"/add", d.wide(ui.RowHeight)
	area = area.CutLeft(120)
	if d.c.FlatButton(name, area, ui.IconPlus, "Add a drive") {
		d.c.OpenPopup(name)
	}
	d.c.Menu(name, area, func() (items []ui.MenuItem) {
		for _, channel := range drive.children() {
			if !channel.IsSet() {
				items = append(items, ui.MenuItem{Label: channel.Label, Hint: "acts " + string(channel.Acts), Do: func() { d.follow(channel, "", nil) }})
			}
		}
		return items
	})
}

// inputs lists what a channel can follow, with the constant first.
func (d drives) inputs(r row) []ui.MenuItem {
	current, isColor := r.Child("by").Get().(string), r.Kind == field.ColorChannel
	item := func(by, hint string, param *particle.Param) ui.MenuItem {
		return ui.MenuItem{Label: cmp.Or(inputLabels[by], by), Hint: hint, Checked: r.IsSet() && by == current, Do: func() { d.follow(r, by, param) }}
	}
	items := []ui.MenuItem{item("", "", nil)}
	for _, p := range d.effect.Params {
		if p.Color == nil || isColor {
			items = append(items, item(p.Name, "parameter", &p))
		}
	}
	for _, input := range field.Inputs {
		items = append(items, item(input, "", nil))
	}
	items = append(items, ui.MenuItem{}, ui.MenuItem{Label: "A new parameter", Do: func() { d.followNew(r, false) }})
	if isColor {
		items = append(items, ui.MenuItem{Label: "A new colour parameter", Do: func() { d.followNew(r, true) }})
	}
	if r.IsSet() {
		items = append(items, ui.MenuItem{}, ui.MenuItem{Label: "Remove the drive", Do: func() { d.clear(r) }})
	}
	return items
}

func (d drives) followNew(r row, isColor bool) {
	d.set(r, func(tx *document.Tx) {
		param := particle.Param{Name: edit.AddParam(tx, d.effect, isColor)}
		if isColor {
			param.Color = &particle.RGB{}
		}
		edit.Set(tx, r.path, r.Field, d.following(r, param.Name, &param))
	})
	d.show(r)
}

// follow gives a channel another input. param is nil unless that is a parameter.
func (d drives) follow(r row, by string, param *particle.Param) {
	if r.IsSet() && by == r.Child("by").Get().(string) {
		return
	}
	d.set(r, func(tx *document.Tx) {
		edit.Set(tx, r.path, r.Field, d.following(r, by, param))
		if by == particle.InputDistance {
			edit.NeedTarget(tx)
		}
	})
	d.show(r)
}

// following returns a channel as it would be with another input. It keeps its curve where that still makes sense.
func (d drives) following(r row, by string, param *particle.Param) any {
	if c, ok := r.Get().(particle.ColorChannel); ok {
		c.By, c.Over = by, d.usualRange(r, by)
		switch last := plain(curve.Color(c.Gradient, 1)); {
		case by == "":
			return particle.ColorChannel{Gradient: particle.Gradient{Kind: particle.GradientConstant, Value: last}}
		case param != nil && param.Color != nil:
			c.Gradient = particle.Gradient{}
		case c.Kind < particle.GradientTween:
			c.Gradient = particle.Gradient{Kind: particle.GradientTween, Start: plain(particle.RGB{R: 1, G: 0.25, B: 0.125}), End: last}
		}
		return c
	}
	c := r.Get().(particle.Channel)
	c.By, c.Over = by, d.usualRange(r, by)
	switch {
	case by == "" && c.Kind == particle.CurveAbsent:
		return r.Default()
	case by == "":
		return particle.Channel{Curve: constant(exactly(tidy(r, sample(c.Curve, 1))))}
	case c.Kind < particle.CurveTween:
		c.Curve = firstCurve(r)
	}
	return c
}

// firstCurve is a curve that shows what a channel does. For a factor it ends at 1, so full power is the effect as it was.
func firstCurve(r row) particle.Curve {
	end := r.Default().(particle.Channel).Value.Min
	if end == 0 {
		end = r.Slider.Max / 2
	}
	return particle.Curve{Kind: particle.CurveTween, End: exactly(end)}
}

// usualRange returns an over for an input that has no range of its own, and otherwise nil.
func (d drives) usualRange(r row, by string) *particle.Range {
	switch {
	case by == particle.InputSpeed || by == particle.InputDistance:
		return &particle.Range{Max: 300}
	case by == particle.InputTime && (d.current().Spawn.Duration == nil || !r.inLayer && len(d.effect.Layers) > 1):
		return &particle.Range{Max: 1}
	}
	return nil
}

// channel edits a copy of the channel through its controls, and writes it if that differs.
func (d drives) channel(r row) {
	if !r.IsSet() {
		if d.searching() || d.expandAll {
			d.inputMenu(r, d.line(r), "Drive by…", ui.Dim)
		}
		return
	}
	l, old := d.line(r), r.Get()
	edited := reflect.New(reflect.TypeOf(old))
	edited.Elem().Set(reflect.ValueOf(old))
	parts := r
	parts.Value = r.At(edited.Interface())
	by := r.Child("by").Get().(string)
	d.inputMenu(r, l, inputText(by), ui.Bright)
	d.nested(func() {
		switch c := edited.Interface().(type) {
		case *particle.Channel:
			d.numberOutput(parts, l, c)
			d.common(parts, c.Kind > particle.CurveConstant, &c.Over, &c.AtBirth)
		case *particle.ColorChannel:
			d.colorOutput(parts, l, c)
			d.common(parts, c.Kind > particle.GradientConstant, &c.Over, &c.AtBirth)
		}
	})
	if now := edited.Elem().Interface(); !reflect.DeepEqual(now, old) {
		d.set(r, func(tx *document.Tx) { edit.Set(tx, r.path, r.Field, now) })
	}
}

func inputText(by string) string {
	if by == "" {
		return inputLabels[by]
	}
	return "By " + cmp.Or(strings.ToLower(inputLabels[by]), by)
}

func (d drives) inputMenu(r row, l line, label string, col ui.Color) {
	d.c.Text(d.c.Opener(r.name, l.control), label, ui.Style{Color: col})
	d.c.Tooltip(r.name, "What it follows. It acts "+string(r.Acts)+".", "")
	d.c.Menu(r.name, l.control, func() []ui.MenuItem { return d.inputs(r) })
}

func (d drives) numberOutput(r row, l line, c *particle.Channel) {
	c.Keys = slices.Clone(c.Keys)
	switch c.Kind {
	case particle.CurveConstant:
		c.Value = d.end(r.child("value"), c.Value)
		return
	case particle.CurveTween:
		d.tween(r, &c.Curve)
	case particle.CurveKeys:
		d.keys(r, &c.Curve)
	}
	d.formMenu(r, l, true, "The shape of the output", func() []ui.MenuItem {
		form := func(label string, kind particle.CurveKind) ui.MenuItem {
			return ui.MenuItem{Label: label, Checked: c.Kind == kind, Do: func() {
				if c.Kind == particle.CurveAbsent {
					c.Curve, c.Over = firstCurve(r), d.usualRange(r, c.By)
				}
				c.Curve = reshape(r, c.Curve, kind)
			}}
		}
		itself := ui.MenuItem{Label: "The input itself", Checked: c.Kind == particle.CurveAbsent, Do: func() { c.Curve, c.Over = particle.Curve{}, nil }}
		return []ui.MenuItem{itself, form("Start to end", particle.CurveTween), form("Curve with keys", particle.CurveKeys)}
	})
}

func (d drives) colorOutput(r row, l line, c *particle.ColorChannel) {
	c.Keys = slices.Clone(c.Keys)
	switch c.Kind {
	case particle.GradientAbsent:
		return
	case particle.GradientConstant:
		c.Value = d.color(r.child("value"), c.Value)
		return
	case particle.GradientTween:
		d.colorTween(r, &c.Gradient)
	case particle.GradientKeys:
		d.colorKeys(r, &c.Gradient)
	}
	d.formMenu(r, l, true, "The shape of the output", func() []ui.MenuItem {
		form := func(label string, kind particle.GradientKind) ui.MenuItem {
			return ui.MenuItem{Label: label, Checked: c.Kind == kind, Do: func() { c.Gradient = recolor(c.Gradient, kind) }}
		}
		return []ui.MenuItem{form("Start to end", particle.GradientTween), form("Gradient with stops", particle.GradientKeys)}
	})
}

// common edits what both kinds of channel have.
func (d drives) common(r row, curved bool, over **particle.Range, atBirth *bool) {
	by := r.Child("by").Get().(string)
	if curved {
		*over = d.over(r, by, *over)
	}
	if r.Keeps && by != "" {
		part := r.child("at_birth")
		*atBirth = *atBirth != d.c.Switch(part.name, d.labelled(part, *atBirth, nil).control, *atBirth)
	}
}

// over edits the inputs that a curve runs between, in the input's own unit. nil is the input's own range.
func (d drives) over(channel row, by string, given *particle.Range) *particle.Range {
	r, shown := channel.child("over"), particle.Range{Max: 1}
	described := *r.Field
	switch i := d.effect.Param(by); {
	case i >= 0:
		shown = particle.Range{Min: d.effect.Params[i].Min, Max: d.effect.Params[i].Max}
		described.Slider = field.Interval{Min: shown.Min, Max: shown.Max}
	case by == particle.InputTime:
		shown.Max = *cmp.Or(d.current().Spawn.Duration, &shown.Max)
		described.Unit, described.Slider = field.Seconds, field.Interval{Max: 5}
	case by == particle.InputSpeed:
		described.Unit, described.Slider = field.Speed, field.Interval{Max: 1000}
	default:
		described.Unit, described.Slider = field.Pixels, field.Interval{Max: 1000}
	}
	r.Field, shown = &described, *cmp.Or(given, &shown)
	var reset func()
	if given != nil && d.usualRange(channel, by) == nil {
		reset = func() { given = nil }
	}
	if next := d.spanSlider(r, d.labelled(r, given != nil, reset), shown); next != shown && next.Min != next.Max {
		return &next
	}
	return given
}

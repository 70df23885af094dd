package inspector

import (
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// rgb keeps every digit of a colour that the user leaves alone.
func (in *Inspector) rgb(name string, r ui.Rect, c particle.RGB) particle.RGB {
	if picked, ok := in.c.ColorField(name, r, toScreen(c)); ok {
		return fromScreen(picked)
	}
	return c
}

// color is a row for a colour, with a button that makes it a random one between two.
func (in *Inspector) color(r row, c particle.Color) particle.Color {
	l := in.line(r)
	c = in.colorEnds(r, l, c)
	paired := c.Min != c.Max
	if in.c.IconButton(r.name+"/random", l.gutter, ui.IconDice, paired, "Give each particle its own colour between two") {
		c = in.pairColor(r, c, !paired)
	}
	return c
}

func (in *Inspector) colorEnds(r row, l line, c particle.Color) particle.Color {
	if c.Min != c.Max {
		in.paired[r.path] = true
	} else if !in.c.Covered() {
		delete(in.paired, r.path)
	}
	if !in.paired[r.path] {
		c.Min = in.rgb(r.name, l.control, c.Min)
		c.Max = c.Min
		return c
	}
	c.Min = in.rgb(r.name, l.control.Cell(0, 2, ui.Gap), c.Min)
	c.Max = in.rgb(r.name+".max", l.control.Cell(1, 2, ui.Gap), c.Max)
	perChannel := row{Value: field.Value{Field: r.Member("per_channel")}, name: r.name + ".per_channel", path: r.path, part: true}
	if in.c.Switch(perChannel.name, in.line(perChannel).control, c.PerChannel) {
		c.PerChannel = !c.PerChannel
	}
	return c
}

func (in *Inspector) pairColor(r row, c particle.Color, apart bool) particle.Color {
	in.paired[r.path] = apart
	switch other := plain(mix(c.Min, particle.RGB{}, 0.4)).Min; {
	case !apart:
		return particle.Color{Min: c.Min, Max: c.Min}
	case c.Min != c.Max:
	case other == c.Min:
		c.Max = plain(particle.RGB{R: 0.4, G: 0.4, B: 0.4}).Min
	default:
		c.Max = other
	}
	return c
}

package inspector

import (
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// rgb keeps every digit of a colour that the user leaves alone.
func (sh *sheet) rgb(name string, r ui.Rect, c particle.RGB) particle.RGB {
	if picked, ok := sh.c.ColorField(name, r, panel.ToScreen(c)); ok {
		return panel.FromScreen(picked)
	}
	return c
}

// color is a row for a colour, with a button that makes it a random one between two.
func (sh *sheet) color(r row, c particle.Color) particle.Color {
	l := sh.part(r)
	if r.Kind == field.RGB || strings.Contains(r.name, ".ramp.") && c.Min == c.Max { // neither a drive nor a ramp is random
		c.Min = sh.rgb(r.name, l.control, c.Min)
		return particle.Color{Min: c.Min, Max: c.Min}
	}
	c = sh.colorEnds(r, l, c)
	paired := c.Min != c.Max
	if sh.c.IconButton(r.name+"/random", l.gutter, ui.IconDice, paired, "Give each particle its own colour between two") {
		c = sh.pairColor(r, c, !paired)
	}
	return c
}

func (sh *sheet) colorEnds(r row, l line, c particle.Color) particle.Color {
	if c.Min != c.Max {
		sh.paired[r.path] = true
	} else if !sh.c.Covered() {
		delete(sh.paired, r.path)
	}
	if !sh.paired[r.path] {
		c.Min = sh.rgb(r.name, l.control, c.Min)
		c.Max = c.Min
		return c
	}
	c.Min = sh.rgb(r.name, l.control.Cell(0, 2, ui.Gap), c.Min)
	c.Max = sh.rgb(r.name+".max", l.control.Cell(1, 2, ui.Gap), c.Max)
	perChannel := row{Value: field.Value{Field: r.Member("per_channel")}, name: r.name + ".per_channel", path: r.path}
	if sh.c.Switch(perChannel.name, sh.part(perChannel).control, c.PerChannel) {
		c.PerChannel = !c.PerChannel
	}
	return c
}

func (sh *sheet) pairColor(r row, c particle.Color, apart bool) particle.Color {
	sh.paired[r.path] = apart
	switch other := plain(curve.MixRGB(c.Min, particle.RGB{}, 0.4)).Min; {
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

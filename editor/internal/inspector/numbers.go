package inspector

import (
	"math"

	"github.com/chirashi-fx/chirashi/editor/internal/quantity"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

func (sh *sheet) number(r row, l line, v float64) (float64, bool) {
	return sh.numberWithin(r, l, v, r.scale())
}

func (sh *sheet) numberWithin(r row, l line, v float64, s ui.Scale) (float64, bool) {
	next, changed := v, false
	quantity.In(sh.c, r.Unit, func() { next, changed = sh.c.Slider(r.name, l.control, r.shown(v), s) })
	return r.stored(next, v), changed
}

// span edits a range, with a button that parts or joins its ends.
func (sh *sheet) span(r row, l line, v particle.Range) (particle.Range, bool) {
	next := sh.spanSlider(r, l, v)
	paired := sh.paired[r.path]
	if sh.c.IconButton(r.name+"/random", l.gutter, ui.IconDice, paired, "Give each particle its own value from a range") {
		next = sh.pair(r, v, !paired)
	}
	return next, next != v
}

func (sh *sheet) spanSlider(r row, l line, v particle.Range) particle.Range {
	if v.Min != v.Max {
		sh.paired[r.path] = true // and it stays so when the ends meet, or the control would change under the user's hand
	}
	if !sh.paired[r.path] {
		x, _ := sh.number(r, l, v.Min)
		return particle.Range{Min: x, Max: x}
	}
	lo, hi := r.shown(v.Min), r.shown(v.Max)
	quantity.In(sh.c, r.Unit, func() { lo, hi, _ = sh.c.RangeSlider(r.name, l.control, lo, hi, r.scale()) })
	return particle.Range{Min: r.stored(lo, v.Min), Max: r.stored(hi, v.Max)}
}

// pair parts a range's ends by a useful amount, or joins them in the middle.
func (sh *sheet) pair(r row, v particle.Range, apart bool) particle.Range {
	sh.paired[r.path] = apart
	s, middle := r.scale(), r.shown(mid(v))
	reach := math.Abs(middle) / 4
	switch {
	case !apart:
		reach = 0
	case v.Min != v.Max:
		return v
	case r.Heading:
		reach = 20
	case reach == 0:
		reach = (s.To - s.From) / 8
	}
	end := func(x float64) float64 { return r.stored(s.Limit(ui.Snap(x, 0.001)), v.Min) }
	return particle.Range{Min: end(middle - reach), Max: end(middle + reach)}
}

func mid(r particle.Range) float64 { return ui.Snap((r.Min+r.Max)/2, 1e-12) }

func exactly(v float64) particle.Range { return particle.Range{Min: v, Max: v} }

package ui

import (
	"math"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/internal/quantity"
	"github.com/chirashi-fx/chirashi/internal/field"
)

// Scale describes the numbers that a control offers.
type Scale struct {
	From, To float64 // a slider's ends; only a suggestion, which typing and nudging may pass
	Min, Max float64 // what is valid; no limit when both are 0
	Whole    bool
	// Curved gives small values more of the track, for sizes and rates that span magnitudes.
	Curved bool
}

// Limit returns the valid number nearest to v.
func (s Scale) Limit(v float64) float64 {
	if s.Whole {
		v = math.Round(v)
	}
	if s.Min == 0 && s.Max == 0 {
		return v
	}
	return clamp(v, s.Min, s.Max)
}

func (s Scale) warp(v, power float64) float64 {
	if !s.Curved {
		return v
	}
	return math.Copysign(math.Pow(math.Abs(v), power), v)
}

// fraction returns how far along the track v is; beyond 0 to 1 when it is past an end.
func (s Scale) fraction(v float64) float64 {
	from, to := s.warp(s.From, 0.5), s.warp(s.To, 0.5)
	return (s.warp(v, 0.5) - from) / max(to-from, 1e-9)
}

func (s Scale) value(fraction float64) float64 {
	from, to := s.warp(s.From, 0.5), s.warp(s.To, 0.5)
	return s.warp(from+fraction*(to-from), 2)
}

// step returns a power of ten that is about a hundredth of the track around v.
func (s Scale) step(v float64, fine bool) float64 {
	f := s.fraction(v)
	span := max(s.value(f+0.01)-s.value(f-0.01), (s.To-s.From)/500) / 2
	step := math.Pow(10, math.Floor(math.Log10(max(span*1.01, 1e-6))))
	if fine {
		step /= 10
	}
	if s.Whole {
		return max(step, 1)
	}
	return step
}

// at returns a tidy, valid number at a fraction of the track.
func (s Scale) at(fraction float64, fine bool) float64 {
	v := s.value(fraction)
	return s.Limit(Snap(v, s.step(v, fine)))
}

// Snap rounds v to a multiple of step that prints without a long tail.
func Snap(v, step float64) float64 {
	snapped, _ := strconv.ParseFloat(strconv.FormatFloat(math.Round(v/step)*step, 'g', 12, 64), 64)
	return snapped + 0 // no negative zero
}

// FormatNumber spells v briefly.
func FormatNumber(v float64) string {
	step := 0.001
	switch size := math.Abs(v); {
	case size >= 100:
		step = 0.1
	case size >= 10:
		step = 0.01
	case size < 0.01:
		step = 0.0001
	}
	return strconv.FormatFloat(Snap(v, step), 'f', -1, 64)
}

func init() {
	quantity.In = func(context any, unit field.Unit, build func()) {
		c := context.(*Context)
		outer := c.unit
		c.unit = unit
		build()
		c.unit = outer
	}
}

// grab is what the control being dragged remembers from the press.
type grab struct {
	value float64
	index int
	at    Point
	scale Scale
}

func (c *Context) fine() bool { return c.Input.Mods&Shift != 0 }

// gain is the share of the pointer's movement that a drag follows.
func (c *Context) gain() float64 {
	if c.fine() {
		return 0.1
	}
	return 1
}

// Number is a box that is clicked to type in and dragged sideways to adjust.
// It reports whether the value changed. Text that is not a valid number changes nothing, and is
// reported by Frame's Refused.
func (c *Context) Number(name string, r Rect, v float64, s Scale) (float64, bool) {
	res := c.Interact(name, r)
	c.holdFocus(name, res.Clicked)
	focused := c.tabStop(name, r)
	if !c.Visible(r) && !focused && !res.Held && c.edit.name != name {
		return v, false
	}
	c.well(r, res.Hovered || res.Held, focused)
	next, typed := v, ""
	if focused {
		typed = strconv.FormatFloat(Snap(v, 1e-6), 'f', -1, 64)
	} else {
		next = c.scrub(res, v, s)
	}
	out := c.editText(name, r.Inset(Gap+1, 0), typed, res, focused)
	if out.Committed {
		next = c.typedNumber(out.Text, v, s)
	}
	if !out.Editing {
		style, text := Style{Color: Bright, Align: Center}, FormatNumber(next)
		if c.Measure(text, Regular) > r.W-Gap {
			style.Font = Small
		}
		c.Text(r.Inset(1, 0), text, style)
	}
	return next, next != v
}

// typedNumber returns the number that was typed, or else old and a reason: never some other number.
func (c *Context) typedNumber(text string, old float64, s Scale) float64 {
	v, err := quantity.Parse(text, c.unit)
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', 12, 64), 64) // converting a unit leaves noise
	switch {
	case err != nil:
		c.frame.Refused = err.Error()
	case s.Whole && v != math.Round(v):
		c.frame.Refused = strconv.Quote(text) + " is not a whole number"
	case s.Limit(v) != v:
		c.frame.Refused = strconv.Quote(text) + " is outside " + FormatNumber(s.Min) + " to " + FormatNumber(s.Max)
	default:
		return v
	}
	return old
}

func (c *Context) scrub(res Response, v float64, s Scale) float64 {
	trackWidth := 300.0
	if s.Whole {
		trackWidth = clamp(20*(s.To-s.From), 20, trackWidth)
	}
	if res.Hovered || res.Held {
		c.SetCursor(CursorAcross)
	}
	if res.Pressed {
		c.grab = grab{value: s.fraction(v), scale: s}
	}
	if !res.Dragged || res.Delta.X == 0 {
		return v
	}
	c.grab.value += res.Delta.X * c.gain() / trackWidth
	return c.grab.scale.at(c.grab.value, c.fine())
}

package sim

import (
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
)

// control is the component of an entity whose effect has parameters, cues or triggers, or that is
// part of another entity. The others have none, or one left from an earlier effect.
type control struct {
	params []paramValue
	cues   cueClocks
	// The drives of layer outerLayer of the entity outer act on all of this one's layers.
	outer      ID
	outerLayer int
	family
}

type paramValue struct {
	number float64
	color  RGB
	// set says that the game gave the value, so that it outlasts a change to the file's.
	set bool
}

// RGBOf converts a description's colour.
func RGBOf(c particle.RGB) RGB { return RGB{float32(c.R), float32(c.G), float32(c.B)} }

// needControl returns the entity's control, which it makes if there is none.
func (em *emitters) needControl() *control {
	if em.control == nil {
		em.control = new(control)
	}
	return em.control
}

// resetParams gives the parameters the file's values.
func (em *emitters) resetParams() {
	if len(em.effect.Params) == 0 {
		return
	}
	c := em.needControl()
	c.params = c.params[:0]
	for _, p := range em.effect.Params {
		value := paramValue{number: p.Value}
		if p.Color != nil {
			value.color = RGBOf(*p.Color)
		}
		c.params = append(c.params, value)
	}
}

// carryParams moves the values that the game has set from the parameters of old to those of the same names.
func (e *Entity) carryParams(old *Effect) {
	var values []paramValue
	if len(old.Params) > 0 {
		values = slices.Clone(e.emitters.control.params)
	}
	e.emitters.resetParams()
	for from, value := range values {
		p := &old.Params[from]
		switch i := e.Effect().Param(p.Name, p.Color != nil); {
		case i < 0 || !value.set:
		case p.Color != nil:
			e.SetColorParam(i, value.color)
		default:
			e.SetParam(i, value.number)
		}
	}
}

// Param returns the index of the number or colour parameter with a name, or -1.
func (fx *Effect) Param(name string, isColor bool) int {
	for i := range fx.Params {
		if p := &fx.Params[i]; p.Name == name && (p.Color != nil) == isColor {
			return i
		}
	}
	return -1
}

// SetParam sets a number parameter, within its range.
func (e *Entity) SetParam(i int, value float64) {
	p := &e.Effect().Params[i]
	e.emitters.control.params[i] = paramValue{number: max(p.Min, min(value, p.Max)), set: true}
}

func (e *Entity) SetColorParam(i int, color RGB) {
	e.emitters.control.params[i] = paramValue{color: color, set: true}
}

// Param returns the value of a number parameter.
func (e *Entity) Param(i int) float64 { return e.emitters.control.params[i].number }

// ColorParam returns the value of a colour parameter.
func (e *Entity) ColorParam(i int) RGB { return e.emitters.control.params[i].color }

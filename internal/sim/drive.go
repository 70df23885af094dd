package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A channel is one of the things that a drive changes.
type channel uint8

const (
	// The terms of these channels multiply.
	driveEmission channel = iota
	driveLifetime
	driveSpeed
	driveSpread
	driveGravity
	driveSize
	driveAlpha
	driveSaturation
	driveBirthSize
	driveBirthAlpha
	// The terms of these add.
	driveX
	driveY
	driveAngle
	driveHue
	driveErode
	// These are colours.
	driveColor
	driveBirthColor
)

// A stage is the part of the work that reads a channel. Each evaluates only its own terms.
type stage uint8

const (
	stageTick  stage = iota // births and forces
	stageShift              // the emitter's place
	stageLook               // drawing
	stages
)

func (c channel) stage() stage {
	switch c {
	case driveX, driveY, driveAngle:
		return stageShift
	case driveSize, driveAlpha, driveColor, driveHue, driveSaturation, driveErode:
		return stageLook
	}
	return stageTick
}

// driveValues has the output of every channel.
type driveValues struct {
	number            [driveColor]float64
	color, birthColor RGB
}

var undriven = func() (v driveValues) {
	for c := range driveX {
		v.number[c] = 1
	}
	v.color, v.birthColor = white, white
	return v
}()

type input uint8

const (
	byNothing input = iota
	byParam
	byColorParam
	byTime
	bySpeed
	byDistance
)

// A term is one channel of one drive.
type term struct {
	channel channel
	by      input
	// shared says that it comes from the drive for all layers.
	shared bool
	param  int
	// low and high are the inputs at the curve's ends, and least and most bound the output.
	low, high   float64
	least, most float64
	// With no curve, the output is the input, or else the constant. It is not baked, since a table could
	// put a step on the wrong side of a parameter's whole number.
	curve    func(share float64) float64
	constant float64
	colors   *Gradient
}

// A drive is all the terms that act on one layer.
type drive struct {
	terms [stages][]term
	// timed says that some term reads the layer's time.
	timed bool
}

// compileDrive returns nil for a layer that nothing drives.
func compileDrive(effect *particle.Effect, layer *particle.Layer) *drive {
	if effect.Drive == nil && layer.Drive == nil {
		return nil
	}
	c := driveCompiler{effect: effect, layer: layer, drive: new(drive), shared: true}
	c.add(effect.Drive)
	c.shared = false
	c.add(layer.Drive)
	return c.drive
}

type driveCompiler struct {
	effect *particle.Effect
	layer  *particle.Layer
	drive  *drive
	shared bool
}

func (c *driveCompiler) add(d *particle.Drive) {
	if d == nil {
		return
	}
	for _, n := range []struct {
		name            string
		d               *particle.Channel
		atOnce, atBirth channel
	}{
		{"emission", d.Emission, driveEmission, driveEmission},
		{"lifetime", d.Lifetime, driveLifetime, driveLifetime},
		{"speed", d.Speed, driveSpeed, driveSpeed},
		{"spread", d.Spread, driveSpread, driveSpread},
		{"x", d.X, driveX, driveX},
		{"y", d.Y, driveY, driveY},
		{"angle", d.Angle, driveAngle, driveAngle},
		{"gravity", d.Gravity, driveGravity, driveGravity},
		{"size", d.Size, driveSize, driveBirthSize},
		{"alpha", d.Alpha, driveAlpha, driveBirthAlpha},
		{"hue", d.Hue, driveHue, driveHue},
		{"saturation", d.Saturation, driveSaturation, driveSaturation},
		{"erode", d.Erode, driveErode, driveErode},
	} {
		if n.d != nil && n.d.AtBirth {
			c.addNumber(n.atBirth, n.d, field.Drive.Member(n.name).Valid)
		} else if n.d != nil {
			c.addNumber(n.atOnce, n.d, field.Drive.Member(n.name).Valid)
		}
	}
	if d.Color != nil {
		c.addColor(d.Color)
	}
}

func (c *driveCompiler) addNumber(to channel, d *particle.Channel, valid field.Interval) {
	t := c.newTerm(to, d.By, d.Over)
	t.least, t.most = valid.Min, valid.Max
	switch d.Kind {
	case particle.CurveAbsent:
	case particle.CurveConstant:
		t.by, t.constant = byNothing, d.Value.Min
	default:
		t.curve = curve.Func(d.Curve, curve.Low)
	}
	c.keep(t)
}

func (c *driveCompiler) addColor(d *particle.ColorChannel) {
	t := c.newTerm(driveColor, d.By, d.Over)
	if d.AtBirth {
		t.channel = driveBirthColor
		if from := c.layer.Spawn.From; c.shared && from != nil && from.InheritColor {
			// The parent's colour has it already.
			return
		}
	}
	if t.by != byColorParam {
		colors := compileGradient(d.Gradient, 0)
		t.colors = &colors
	}
	c.keep(t)
}

func (c *driveCompiler) newTerm(to channel, by string, over *particle.Range) term {
	t := term{channel: to, shared: c.shared, high: math.Inf(1)}
	switch by {
	case "":
	case particle.InputTime:
		t.by = byTime
		if seconds := c.layer.Spawn.Duration; seconds != nil {
			t.high = *seconds
		}
	case particle.InputSpeed:
		t.by = bySpeed
	case particle.InputDistance:
		t.by = byDistance
	default:
		t.by, t.param = byParam, c.effect.Param(by)
		p := &c.effect.Params[t.param]
		t.low, t.high = p.Min, p.Max
		if p.Color != nil {
			t.by = byColorParam
		}
	}
	if over != nil {
		t.low, t.high = over.Min, over.Max
	}
	return t
}

func (c *driveCompiler) keep(t term) {
	terms := &c.drive.terms[t.channel.stage()]
	*terms = append(*terms, t)
	c.drive.timed = c.drive.timed || t.by == byTime
}

// share returns how far along its curve an input is.
func (t *term) share(input float64) float64 {
	switch {
	case input >= t.high:
		return 1
	case input <= t.low:
		return 0
	}
	// The margin keeps rounding from stopping just short of a key.
	return (input-t.low)/(t.high-t.low) + 1e-12
}

func (t *term) number(input float64) float64 {
	switch {
	case t.by == byNothing:
		return t.constant
	case t.curve != nil:
		// An easing's last bits differ between processors, and the conversion drops them.
		return geom.Clamp(float64(float32(t.curve(t.share(input)))), t.least, t.most)
	}
	return geom.Clamp(geom.Clamp(input, t.low, t.high), t.least, t.most)
}

// mostFactor bounds a product of terms, however deeply effects are nested.
const mostFactor = 1e4

// applyTerm combines a term's output, at a time of the layer's cycle, with the others'.
func (e *Entity) applyTerm(v *driveValues, t *term, seconds float64) {
	var input float64
	switch t.by {
	case byParam:
		input = e.Param(t.param)
	case byTime:
		input = seconds
	case bySpeed:
		input = float64(e.transform.velocity.Len())
	case byDistance:
		t := e.transform
		entity := t.wanted.affine(t.anchor)
		input = float64(e.targetFrom(entity).Sub(entity.Shift).Len())
	}
	switch {
	case t.channel < driveX:
		v.number[t.channel] = geom.Clamp(v.number[t.channel]*t.number(input), -mostFactor, mostFactor)
	case t.channel < driveColor:
		v.number[t.channel] += t.number(input)
	case t.channel == driveColor:
		v.color = v.color.times(e.termColor(t, input))
	default:
		v.birthColor = v.birthColor.times(e.termColor(t, input))
	}
}

func (e *Entity) termColor(t *term, input float64) RGB {
	if t.by == byColorParam {
		return e.ColorParam(t.param)
	}
	return t.colors.exactlyAt(t.share(input)).clamped()
}

// evaluate combines into v the terms of a stage that act on a layer, some ticks before its last one.
func (e *Entity) evaluate(v *driveValues, layer int, s stage, ago float64) {
	if d := e.Effect().Layers[layer].drive; d != nil {
		seconds := 0.0
		if d.timed {
			seconds = e.cycleTime(layer, ago)
		}
		for i := range d.terms[s] {
			e.applyTerm(v, &d.terms[s][i], seconds)
		}
	}
	// An outer layer's shift moves this entity itself.
	if c := e.emitters.control; e.emitters.inherits && s != stageShift && e.world.Alive(c.outer) {
		outer := e.world.entity(c.outer)
		outer.evaluate(v, c.outerLayer, s, ago)
	}
}

// cycleTime returns the seconds since a layer's cycle began, some ticks before its last one.
func (e *Entity) cycleTime(layer int, ago float64) float64 {
	s, em := &e.Effect().Layers[layer].schedule, &e.emitters.layers[layer].emission
	ticks := em.tick + e.clock.skipped - 1 - s.delay
	if em.phase == waiting || ticks <= 0 {
		return 0
	}
	ticks = s.tickInCycle(ticks)
	if ticks == 0 && ago > 0 {
		ticks = s.duration
	}
	return (float64(ticks) - ago) / TicksPerSecond
}

// driven reports whether any drive acts on a layer of the entity.
func (e *Entity) driven(l *Layer) bool { return l.drive != nil || e.emitters.inherits }

// Inherit has the drives of one layer of an outer entity act on all of this entity's layers from now
// on, except x, y and angle.
func (e *Entity) Inherit(outer *Entity, layer int) {
	c := e.emitters.needControl()
	c.outer, c.outerLayer, e.emitters.inherits = outer.id, layer, true
}

// Emission returns the factor on a layer's births from the game and the drives.
func (e *Entity) Emission(layer int) float64 {
	v := undriven
	e.evaluate(&v, layer, stageTick, 0)
	return e.controls.Emission * v.number[driveEmission]
}

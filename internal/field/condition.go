package field

import (
	"slices"
	"strings"
)

// Condition is a state of the fields around another.
type Condition struct {
	// Text completes the sentence "It applies when …".
	Text  string
	holds func(block Value) bool
}

// Or lists words as "a, b or c".
func Or(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}

// is holds when a sibling has one of the given choices.
func is(sibling string, choices ...string) *Condition {
	return &Condition{sibling + " is " + Or(choices), func(block Value) bool {
		return slices.Contains(choices, block.Child(sibling).content().String())
	}}
}

// on holds when a sibling is true.
func on(sibling string) *Condition {
	return &Condition{sibling + " is true", func(block Value) bool { return block.Child(sibling).content().Bool() }}
}

func off(sibling string) *Condition {
	return &Condition{sibling + " is false", func(block Value) bool { return !block.Child(sibling).content().Bool() }}
}

// has holds when a sibling is not at its default.
func has(sibling string) *Condition {
	return &Condition{sibling + " is set", func(block Value) bool { return !block.Child(sibling).IsDefault() }}
}

func lacks(sibling string) *Condition {
	return &Condition{"there is no " + sibling, func(block Value) bool { return block.Child(sibling).IsDefault() }}
}

func both(a, b *Condition) *Condition {
	return &Condition{a.Text + " and " + b.Text, func(block Value) bool { return a.holds(block) && b.holds(block) }}
}

func either(a, b *Condition) *Condition {
	return &Condition{a.Text + " or " + b.Text, func(block Value) bool { return a.holds(block) || b.holds(block) }}
}

// eased holds for the paths that run from a start to an end over a particle's life.
var eased = &Condition{"type is cartesian, attractor, or polar with no speed or angular_speed", func(position Value) bool {
	switch position.Child("type").content().String() {
	case "orbit":
		return false
	case "polar":
		return !position.Child("speed").IsSet() && !position.Child("angular_speed").IsSet()
	}
	return true
}}

// scheduled holds, for a field of spawn, unless all the layer's births come from another layer.
var scheduled = &Condition{"the layer has births that are not from another layer", func(spawn Value) bool {
	return lacks("from").holds(spawn) || slices.ContainsFunc([]string{"rate", "bursts", "per_distance", "particles_per_spawn"},
		func(source string) bool { return has(source).holds(spawn) })
}}

// launched holds, for a field of a layer's emitter.shape, when particles leave at an angle.
var launched = &Condition{"animation.position.type is polar or orbit", func(shape Value) bool {
	return is("type", "polar", "orbit").holds(shape.parent.parent.Child("animation", "position"))
}}

// The forms of a curve or gradient, numbered as particle.CurveKind and particle.GradientKind are.
const (
	formAbsent = iota
	formConstant
	formTween
	formKeys
	formSequence
	formPalette = formSequence
)

func inForm(form uint64, text string) *Condition {
	return &Condition{text, func(curve Value) bool { return curve.form() == form }}
}

package particle

import "slices"

// Param is a number or a colour that the game sets on each entity, and that drives read.
type Param struct {
	Name        string
	Description string
	Value       float64 // from Min to Max
	Min, Max    float64
	Color       *RGB // nil for a number
}

// Cue is a moment that the game is told of.
type Cue struct {
	Name    string
	Time    float64 // seconds from the effect's start, or from StartOn
	Value   float64
	Every   float64 // 0 fires once
	StartOn string  // a trigger, or ""
}

// Drive changes a layer, or all of them, while the effect plays. A nil channel changes nothing.
type Drive struct {
	Emission   *Channel
	Lifetime   *Channel
	Speed      *Channel
	Spread     *Channel
	X, Y       *Channel
	Angle      *Channel
	Gravity    *Channel
	Size       *Channel
	Alpha      *Channel
	Color      *ColorChannel
	Hue        *Channel
	Saturation *Channel
	Erode      *Channel
}

// Channel is one number of a Drive. With no By, its Curve is a CurveConstant. With one, the Curve is a CurveTween
// or CurveKeys over the input, or CurveAbsent for the input itself. It has no random ranges.
type Channel struct {
	Curve
	By      string // InputTime, InputSpeed, InputDistance or the name of a Param that is a number
	Over    *Range // nil is the Param's range, or 0 to Spawn.Duration for InputTime
	AtBirth bool
}

// ColorChannel is a Channel of colours. Its Gradient is GradientAbsent when By names a Param that is a colour.
type ColorChannel struct {
	Gradient
	By      string
	Over    *Range
	AtBirth bool
}

// The values of Channel.By that are not parameters.
const (
	InputTime     = "time"     // seconds since the layer's cycle began
	InputSpeed    = "speed"    // the entity's, in px/s
	InputDistance = "distance" // from the entity to its target, in px
)

// TriggerStop is the trigger that fires when the game stops an entity.
const TriggerStop = "stop"

// Settings gives values by name, in the file's order: to a used effect's parameters, or to a shader's uniforms.
type Settings []Setting

// Setting is one named value: a number, a list of numbers, or a colour's red, green and blue.
type Setting struct {
	Name    string
	Numbers []float64
	IsColor bool
}

// Param returns the index of the parameter with that name, or -1.
func (e *Effect) Param(name string) int {
	return slices.IndexFunc(e.Params, func(p Param) bool { return p.Name == name })
}

// Triggers returns the triggers that the layers and cues name, each once, in the order of the structs. Those of a
// used file are not among them.
func (e *Effect) Triggers() []string {
	var names []string
	add := func(name string) {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for i := range e.Layers {
		add(e.Layers[i].Spawn.StartOn)
		add(e.Layers[i].Spawn.StopOn)
	}
	for _, cue := range e.Cues {
		add(cue.StartOn)
	}
	return names
}

package field

// Timing is when a channel of a drive acts.
type Timing string

// The timings, each as it completes the sentence "It acts …".
const (
	EachTick Timing = "each tick"
	AtBirth  Timing = "at birth"
	AtOnce   Timing = "at once"
)

// Inputs are what a channel can follow besides a parameter.
var Inputs = []string{"time", "speed", "distance"}

var (
	numeric      = lacks("color")
	numberAndMin = []string{"value", "min", "max"}
)

var params = &Field{Name: "params", Label: "Parameters", Kind: List, Valid: span(0, MaxParams), Help: "Values that the game sets on each entity, for drives and shaders to read.",
	Element: &Field{Label: "Parameter", Starter: "{name: power, value: 1}", Fields: []*Field{
		{Name: "name", Label: "Name", Kind: Name, Required: true, Help: "What the game and the drives call it."},
		{Name: "description", Label: "Description", Kind: Text, Help: "What it means, for whoever uses the effect."},
		{Name: "color", Label: "Colour", Kind: RGB, Absent: "it is a number", Starter: `"#ff8020"`, Excludes: numberAndMin, Help: "Makes it a colour, which starts as this one."},
		{Name: "value", Label: "Value", Kind: Number, Slider: fraction, Absent: "0, or the nearest that it can be", Always: true, When: numeric, Excludes: []string{"color"}, Help: "The number that it starts as."},
		{Name: "min", Label: "Min", Kind: Number, Slider: span(-1, 1), When: numeric, Excludes: []string{"color"}, Help: "The lowest that it can be."},
		{Name: "max", Label: "Max", Kind: Number, Default: 1.0, Slider: span(0, 10), When: numeric, Excludes: []string{"color"}, Help: "The highest that it can be."},
	}}}

var cues = &Field{Name: "cues", Label: "Cues", Kind: List, Valid: span(0, MaxCues), Help: "Moments that the game is told of, for sound, shake or damage.",
	Element: &Field{Label: "Cue", Starter: "{name: hit, time: 0}", Fields: []*Field{
		{Name: "name", Label: "Name", Kind: Name, Required: true, Help: "What the game hears. Several cues may share it."},
		{Name: "time", Label: "Time", Kind: Number, Unit: Seconds, Valid: notNegative, Slider: span(0, 3), Help: "When it fires, counted from the effect's start or from start_on."},
		{Name: "value", Label: "Value", Kind: Number, Slider: span(0, 10), Help: "A number for the game, such as a strength."},
		{Name: "every", Label: "Every", Kind: Number, Unit: Seconds, Valid: notNegative, Slider: span(0, 3), Help: "The time after which it fires again; 0 is never."},
		{Name: "start_on", Label: "Start on", Kind: Trigger, Help: "The trigger that it waits for."},
	}}}

// Drive describes the channels of a drive, on a layer or on the whole effect. Its values are particle.Drive.
var Drive = &Field{Name: "drive", Label: "Drive", Absent: "none", Starter: "{size: 1}", Help: "Changes that follow a parameter, time, speed or distance, or are constant.", Fields: []*Field{
	{Name: "emission", Label: "Emission", Kind: Channel, Acts: EachTick, Default: 1.0, Valid: span(0, 1000), Slider: span(0, 3), Starter: "1", Help: "Multiplies rates and counts."},
	{Name: "lifetime", Label: "Lifetime", Kind: Channel, Acts: AtBirth, Default: 1.0, Valid: factors, Slider: span(0, 3), Starter: "1", Help: "Multiplies animation.duration."},
	{Name: "speed", Label: "Speed", Kind: Channel, Acts: AtBirth, Default: 1.0, Valid: share, Slider: span(0, 3), Starter: "1", Help: "Multiplies the launch speed, or the reach of an eased path or orbit."},
	{Name: "spread", Label: "Spread", Kind: Channel, Acts: AtBirth, Default: 1.0, Valid: factors, Slider: span(0, 3), Starter: "1", Help: "Multiplies the emitter's shape."},
	{Name: "x", Label: "X", Kind: Channel, Acts: AtBirth, Unit: Pixels, Slider: offsets, Starter: "0", Help: "Moves the emitter to the right. Lasting sprites follow."},
	{Name: "y", Label: "Y", Kind: Channel, Acts: AtBirth, Unit: Pixels, Slider: offsets, Starter: "0", Help: "Moves the emitter downward. Lasting sprites follow."},
	{Name: "angle", Label: "Angle", Kind: Channel, Acts: AtBirth, Unit: Angle, Slider: turns, Starter: "0", Help: "Turns the emitter clockwise. Lasting sprites follow."},
	{Name: "gravity", Label: "Gravity", Kind: Channel, Acts: EachTick, Default: 1.0, Valid: share, Slider: span(-2, 2), Starter: "1", Help: "Multiplies gravity."},
	{Name: "size", Label: "Size", Kind: Channel, Acts: AtOnce, Keeps: true, Default: 1.0, Valid: factors, Slider: span(0, 3), Starter: "1", Help: "Multiplies sprites, and the width of ribbons, arcs and beams."},
	{Name: "alpha", Label: "Alpha", Kind: Channel, Acts: AtOnce, Keeps: true, Default: 1.0, Valid: factors, Slider: fraction, Starter: "1", Help: "Multiplies opacity."},
	{Name: "color", Label: "Colour", Kind: ColorChannel, Acts: AtOnce, Keeps: true, Absent: "white", Starter: "white", Help: "Multiplies colour, by a colour parameter or by a gradient over a number."},
	{Name: "hue", Label: "Hue", Kind: Channel, Acts: AtOnce, Unit: Angle, Heading: true, Slider: halfTurns, Starter: "0", Help: "Turns the particle's colour as HSV does: red at 120deg is green, and white stays white."},
	{Name: "saturation", Label: "Saturation", Kind: Channel, Acts: AtOnce, Default: 1.0, Valid: factors, Slider: span(0, 2), Starter: "1", Help: "Multiplies the colour's saturation."},
	{Name: "erode", Label: "Erode", Kind: Channel, Acts: AtOnce, Valid: span(-1, 1), Slider: fraction, Starter: "0", Help: "Adds to material.erode."},
}}

// channelParts returns the keys of a channel. value makes a part that holds one of its numbers or colours.
func channelParts(f *Field, value func(part Field) *Field) []*Field {
	tween := inForm(formTween, "there are no keys")
	stops := keys(value(Field{Name: "value", Label: "Value", Required: true, Help: "The output there."}))
	stops.When, stops.Help = inForm(formKeys, "there are keys"), "Outputs at fractions of over."
	stops.Element.Fields[0].Help = "The fraction of over, from 0 to 1."
	if f.Kind == ColorChannel {
		stops.Element.Fields[1].Go = "Value.Min"
	}
	parts := []*Field{
		{Name: "by", Label: "By", Kind: Input, Choices: Inputs, Help: "The input: a parameter, the seconds since the layer's cycle began, the entity's speed, or its distance to the target."},
		{Name: "over", Label: "Over", Kind: Range, Slider: span(0, 10), Absent: "a parameter's range, or 0 to spawn.duration", Starter: "[0, 1]", Help: "The inputs that map to the curve's start and end, which hold beyond them."},
		value(Field{Name: "value", Label: "Value", Go: "Value.Min", Always: true, When: inForm(formConstant, "there is no start, end or keys"), Help: "A constant output."}),
		value(Field{Name: "start", Label: "Start", Go: "Start.Min", Always: true, When: tween, Help: "The output at the lowest input."}),
		value(Field{Name: "end", Label: "End", Go: "End.Min", Always: true, When: tween, Help: "The output at the highest input."}),
		easing("Shapes the change from start to end.", inForm(formTween, "the curve runs from start to end")),
		stops,
	}
	if f.Keeps {
		parts = append(parts, &Field{Name: "at_birth", Label: "Keep from birth", Kind: Bool, Help: "Each particle keeps the value that it was born with."})
	}
	return parts
}

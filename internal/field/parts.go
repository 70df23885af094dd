package field

// partsOf returns the keys of a value type's long spellings, with f's unit and limits.
func partsOf(f *Field) []*Field {
	switch f.Kind {
	case Range:
		return ends(f, "")
	case Curve:
		return curveParts(f)
	case Color:
		return colorEnds("")
	case Gradient:
		return gradientParts()
	case Channel:
		return channelParts(f, func(part Field) *Field {
			part.Kind = Number
			return like(f, part)
		})
	case ColorChannel:
		return channelParts(f, func(part Field) *Field {
			part.Kind = RGB
			return &part
		})
	}
	return nil
}

// like completes a part that holds the same quantity as f.
func like(f *Field, part Field) *Field {
	part.Unit, part.Valid, part.Tolerance, part.Slider, part.Heading = f.Unit, f.Valid, f.Tolerance, f.Slider, f.Heading
	return &part
}

func ends(f *Field, goPrefix string) []*Field {
	return []*Field{
		like(f, Field{Name: "min", Label: "Min", Kind: Number, Go: goPrefix + "Min", Legacy: goPrefix != "", Help: "The lowest value that a particle can draw."}),
		like(f, Field{Name: "max", Label: "Max", Kind: Number, Go: goPrefix + "Max", Legacy: goPrefix != "", Help: "The highest value that a particle can draw."}),
	}
}

func easing(help string, when *Condition) *Field {
	return &Field{Name: "easing", Label: "Easing", Kind: Easing, Help: help, When: when}
}

// keys describes the stops of a curve or gradient.
func keys(value *Field) *Field {
	return &Field{Name: "keys", Label: "Keys", Kind: List, Valid: span(0, MaxKeys), When: inForm(formKeys, "there are no steps or palette"),
		Help: "Values at fractions of life. The first holds before it, and the last after it.",
		Element: &Field{Label: "Key", Fields: []*Field{
			{Name: "at", Label: "At", Kind: Number, Valid: fraction, Slider: fraction, Required: true, Help: "The fraction of life, from 0 at birth to 1 at death."},
			value,
			easing("Shapes the way from the key before to this one.", nil),
		}}}
}

func curveParts(f *Field) []*Field {
	tween, sequence := inForm(formTween, "there are no keys or steps"), inForm(formSequence, "there are steps")
	step := &Field{Label: "Step", Fields: []*Field{
		like(f, Field{Name: "from", Label: "From", Kind: Range, Always: true, Help: "The value when the step begins."}),
		like(f, Field{Name: "to", Label: "To", Kind: Range, Always: true, Help: "The value when the step ends."}),
		{Name: "duration", Label: "Duration", Kind: Number, Unit: Seconds, Valid: notNegative, Slider: span(0, 3), Always: true, Help: "How long the step takes."},
		easing("Shapes the change within the step.", nil),
		like(f, Field{Name: "from_range", Label: "From", Kind: Range, Go: "From", Legacy: true, Help: "A range that replaces from."}),
		like(f, Field{Name: "to_range", Label: "To", Kind: Range, Go: "To", Legacy: true, Help: "A range that replaces to."}),
	}}
	return append(ends(f, "Value."),
		like(f, Field{Name: "value", Label: "Value", Kind: Range, Always: true, When: inForm(formConstant, "there is no start, end, keys or steps"), Help: "One value for the whole of life."}),
		like(f, Field{Name: "start", Label: "Start", Kind: Range, Always: true, When: tween, Help: "The value at birth."}),
		like(f, Field{Name: "end", Label: "End", Kind: Range, Always: true, When: tween, Help: "The value at death."}),
		easing("Shapes the change from start to end.", inForm(formTween, "the curve runs from start to end")),
		keys(like(f, Field{Name: "value", Label: "Value", Kind: Number, Required: true, Help: "The value at that moment."})),
		&Field{Name: "type", Label: "Type", Kind: Choice, Choices: []string{"sequence"}, Go: NotStored, Legacy: true, When: sequence, Help: "Marks a curve made of steps."},
		&Field{Name: "steps", Label: "Steps", Kind: List, Valid: span(0, MaxKeys), Element: step, When: sequence, Help: "Changes that run one after another, in seconds of age. The last value holds."},
		&Field{Name: "vary", Label: "Vary", Kind: Range, Default: 1.0, Valid: span(-1000, 1000), Slider: span(0, 2), Help: "Multiplies the whole curve, by one draw for each particle."},
		&Field{Name: "repeat", Label: "Repeat", Kind: Range, Default: 1.0, Valid: span(0, 1e4), Slider: span(1, 10), Help: "How many times the curve plays in one life."},
		&Field{Name: "phase", Label: "Phase", Kind: Range, Valid: span(-1000, 1000), Slider: fraction, Help: "How far into the curve a particle starts, as a fraction of it."},
	)
}

func colorEnds(goPrefix string) []*Field {
	short := goPrefix != "" // the gradient's own value, spelt without a key
	return []*Field{
		{Name: "min", Label: "From", Kind: RGB, Go: goPrefix + "Min", Legacy: short, Help: "One end of the colours that a particle can draw."},
		{Name: "max", Label: "To", Kind: RGB, Go: goPrefix + "Max", Legacy: short, Help: "The other end of the colours that a particle can draw."},
		{Name: "per_channel", Label: "Per channel", Kind: Bool, Go: goPrefix + "PerChannel", Legacy: short, Help: "Draws red, green and blue separately."},
	}
}

// sixNumbers describes start_r to end_b, stored below the given suffix of Start and End.
func sixNumbers(goSuffix string, legacy bool) []*Field {
	var six []*Field
	for _, end := range [][3]string{{"start", "Start", "birth"}, {"end", "End", "death"}} {
		for _, channel := range [][3]string{{"r", "R", "red"}, {"g", "G", "green"}, {"b", "B", "blue"}} {
			six = append(six, &Field{
				Name: end[0] + "_" + channel[0], Label: end[1] + " " + channel[2], Kind: Number, Valid: fraction, Slider: fraction,
				Go: end[1] + goSuffix + "." + channel[1], Legacy: legacy, Always: true, Help: "The amount of " + channel[2] + " at " + end[2] + ".",
			})
		}
	}
	return six
}

func gradientParts() []*Field {
	tween := inForm(formTween, "the colour runs from start to end")
	parts := append(colorEnds("Value."),
		&Field{Name: "value", Label: "Colour", Kind: Color, Always: true, When: inForm(formConstant, "there is no start, end, keys or palette"), Help: "One colour for the whole of life."},
		&Field{Name: "start", Label: "Start", Kind: Color, Always: true, When: tween, Excludes: []string{"start_r", "start_g", "start_b"}, Help: "The colour at birth."},
		&Field{Name: "end", Label: "End", Kind: Color, Always: true, When: tween, Excludes: []string{"end_r", "end_g", "end_b"}, Help: "The colour at death."},
		easing("Shapes the change from start to end.", tween),
		keys(&Field{Name: "value", Label: "Colour", Kind: Color, Required: true, Help: "The colour at that moment."}),
		&Field{Name: "palette", Label: "Palette", Kind: List, Valid: span(0, MaxKeys), When: inForm(formPalette, "there are no keys"),
			Element: &Field{Label: "Colour", Kind: Color}, Help: "Colours of which each particle picks one."},
		&Field{Name: "variation", Label: "Variation", When: tween, Fields: sixNumbers("", false), Help: "A second start and end. Each particle mixes the two gradients by one draw."},
	)
	for _, number := range sixNumbers(".Min", true) {
		number.When = tween
		parts = append(parts, number)
	}
	return parts
}

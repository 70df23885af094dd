package field

import "math"

func taper() *Field {
	return &Field{Name: "taper", Label: "Taper", Kind: Curve, Default: 1.0, Valid: factors, Slider: span(0, 2), Help: "Multiplies the width, by a curve that runs along the band."}
}

var arc = &Field{Name: "arc", Label: "Arc", Switch: true, Absent: "off", Starter: "{radius: 48, width: 8}", Excludes: []string{"beam"}, Help: "Draws each particle as a ring or a part of one, with the image along it.", Fields: []*Field{
	{Name: "radius", Label: "Radius", Kind: Curve, Unit: Pixels, Default: 48.0, Valid: notNegative, Slider: lengths, Help: "The radius of the band's middle line."},
	{Name: "width", Label: "Width", Kind: Curve, Unit: Pixels, Default: 8.0, Valid: notNegative, Slider: span(0, 128), Help: "The band's full width."},
	{Name: "start", Label: "Start", Kind: Curve, Unit: Angle, Slider: turns, Help: "Where the band begins. With neither start nor end, it is a whole ring."},
	{Name: "end", Label: "End", Kind: Curve, Unit: Angle, Default: 2 * math.Pi, Slider: turns, Help: "Where the band ends."},
	{Name: "aspect", Label: "Aspect", Kind: Number, Default: 1.0, Valid: share, Slider: span(0, 2), Help: "The ring's height ÷ its width."},
	taper(),
}}

var beam = &Field{Name: "beam", Label: "Beam", Switch: true, Absent: "off", Starter: "{to: {x: 200, y: 0}, width: 4}", Excludes: []string{"arc"}, Help: "Draws each particle as a band from it to another point, with the image along it.", Fields: []*Field{
	point(Field{Name: "to", Label: "To", Unit: Pixels, Slider: offsets, Absent: "target", Word: "target", Starter: "{x: 200, y: 0}", Help: "The far end: target, or a point relative to the particle."}),
	{Name: "width", Label: "Width", Kind: Curve, Unit: Pixels, Default: 4.0, Valid: notNegative, Slider: span(0, 64), Help: "The band's full width."},
	{Name: "start", Label: "Start", Kind: Curve, Valid: fraction, Slider: fraction, Help: "Where the part that shows begins, as a share of the way."},
	{Name: "end", Label: "End", Kind: Curve, Default: 1.0, Valid: fraction, Slider: fraction, Help: "Where the part that shows ends. From 0 to 1, the beam shoots out."},
	taper(),
	{Name: "jag", Label: "Jag", Switch: true, Absent: "off", Starter: "{amount: 12, length: 24}", Help: "Sharp random corners, as of lightning.", Fields: []*Field{
		{Name: "amount", Label: "Amount", Kind: Number, Unit: Pixels, Default: 12.0, Valid: notNegative, Slider: span(0, 80), Always: true, Help: "How far the corners stray to each side."},
		{Name: "length", Label: "Length", Kind: Number, Unit: Pixels, Default: 24.0, Valid: span(2, MaxNumber), Slider: span(4, 120), Help: "About how far apart the corners are."},
		{Name: "rate", Label: "Rate", Kind: Number, Unit: PerSecond, Default: 15.0, Valid: span(0, 1000), Slider: span(0, 60), Help: "New shapes a second; 0 keeps one for a particle's life."},
		{Name: "forks", Label: "Forks", Kind: Integer, Valid: span(0, MaxForks), Slider: span(0, 8), Help: "Thinner branches."},
	}},
	{Name: "wave", Label: "Wave", Switch: true, Absent: "off", Starter: "{amount: 8, length: 64, speed: 200}", Help: "A sine that travels along the beam.", Fields: []*Field{
		{Name: "amount", Label: "Amount", Kind: Number, Unit: Pixels, Default: 8.0, Slider: span(0, 80), Always: true, Help: "How far it swings to each side."},
		{Name: "length", Label: "Length", Kind: Number, Unit: Pixels, Default: 64.0, Valid: span(4, MaxNumber), Slider: span(8, 400), Help: "From one crest to the next."},
		{Name: "speed", Label: "Speed", Kind: Number, Unit: Speed, Slider: forces, Help: "How fast the crests move toward the far end."},
	}},
	{Name: "loose", Label: "Loose end", Kind: Bool, Help: "The far end swings too, as a tendril's does."},
}}

// material is made twice, since a trail's has a condition that a layer's has not.
func material() *Field {
	return &Field{Name: "material", Label: "Material", Switch: true, Absent: "off", Starter: "{noise: {type: clouds}, erode: {start: 0, end: 1}}", Help: "Scrolls, warps, erodes and colours the image.", Fields: []*Field{
		point(Field{Name: "tile", Label: "Tile", Default: 1.0, Valid: span(-1000, 1000), Slider: span(0, 8), Help: "Repeats of the image. On a band, x runs along it."}),
		{Name: "tile_length", Label: "Tile length", Kind: Number, Unit: Pixels, Valid: span(1, MaxNumber), Slider: span(4, 400), Absent: "tile.x", Starter: "64", Help: "The length of one repeat along a band, however long the band is."},
		point(Field{Name: "scroll", Label: "Scroll", Unit: PerSecond, Valid: span(-1000, 1000), Slider: span(-4, 4), Help: "How many repeats of the image pass in a second."}),
		{Name: "noise", Label: "Noise", Switch: true, Absent: "clouds, for warp or erode", Starter: "{type: clouds}", Help: "A seamless pattern for warp and erode. Each particle reads its own part.", Fields: []*Field{
			{Name: "type", Label: "Pattern", Kind: Choice, Default: "clouds", Choices: []string{"clouds", "cells", "streaks"}, Excludes: []string{"file"}, Help: "A built-in pattern."},
			{Name: "file", Label: "File", Kind: ImageFile, Excludes: []string{"type"}, Help: "A PNG or JPEG whose brightness is the pattern."},
			{Name: "size", Label: "Size", Kind: Number, Unit: Pixels, Valid: span(1, MaxNumber), Slider: span(8, 400), Absent: "the sprite's longer side, or 4 widths of a band", Starter: "64", Help: "The width of one repeat of the pattern."},
			{Name: "strength", Label: "Strength", Kind: Number, Default: 1.0, Valid: fraction, Slider: fraction, Help: "How much the pattern counts against the image's own alpha."},
			point(Field{Name: "scroll", Label: "Scroll", Unit: PerSecond, Valid: span(-1000, 1000), Slider: span(-4, 4), Help: "How many repeats of the pattern pass in a second."}),
		}},
		{Name: "warp", Label: "Warp", Kind: Curve, Unit: Pixels, Valid: span(-1000, 1000), Slider: span(0, 32), Help: "Shifts the image by the noise."},
		{Name: "erode", Label: "Erode", Kind: Curve, Valid: fraction, Tolerance: 1, Slider: fraction, Help: "Only pixels whose alpha × noise is above this show."},
		{Name: "softness", Label: "Softness", Kind: Number, Valid: fraction, Slider: fraction, Help: "How gently the eroded edge fades; 0 is crisp."},
		{Name: "edge", Label: "Edge", Switch: true, Absent: "off", Starter: "{width: 2, color: orange}", Help: "A rim along the eroded edge, as of burning paper.", Fields: []*Field{
			{Name: "width", Label: "Width", Kind: Number, Unit: Pixels, Default: 2.0, Valid: span(0, 1000), Slider: span(0, 12), Always: true, Help: "The rim's width."},
			{Name: "color", Label: "Colour", Kind: RGB, Default: "orange", Help: "The rim's colour."},
		}},
		{Name: "ramp", Label: "Ramp", Kind: Gradient, Absent: "none", Help: "Colours from the eroded edge, at 0, to the core, at 1. Step keys give cel shading."},
	}}
}

var merge = &Field{Name: "merge", Label: "Merge", Switch: true, Absent: "off", Starter: "{threshold: 0.5}", Excludes: []string{"distort"}, Help: "Makes the particles flow together, as a liquid or as cartoon smoke.", Fields: []*Field{
	{Name: "threshold", Label: "Threshold", Kind: Number, Default: 0.5, Valid: fraction, Slider: fraction, Always: true, Help: "Only where the particles' alphas add up to more than this shows."},
	{Name: "softness", Label: "Softness", Kind: Number, Valid: fraction, Slider: fraction, Help: "How gently the body's edge fades; 0 is crisp."},
	{Name: "ramp", Label: "Ramp", Kind: Gradient, Absent: "none", Help: "Colours from the body's edge, at 0, to its core, at 1."},
	{Name: "outline", Label: "Outline", Switch: true, Absent: "off", Starter: "{width: 2, color: black}", Help: "One line around the whole body.", Fields: []*Field{
		{Name: "width", Label: "Width", Kind: Number, Unit: Pixels, Default: 2.0, Valid: span(0, MaxOutline), Slider: span(0, 12), Always: true, Help: "The line's width."},
		{Name: "color", Label: "Colour", Kind: RGB, Default: "black", Help: "The line's colour."},
	}},
	{Name: "shadow", Label: "Shadow", Switch: true, Absent: "off", Starter: "{width: 6}", Help: "A cel shadow inside the body's lower right edges.", Fields: []*Field{
		{Name: "width", Label: "Width", Kind: Number, Unit: Pixels, Default: 6.0, Valid: span(0, MaxOutline), Slider: span(0, 20), Always: true, Help: "The shadow's width."},
		{Name: "color", Label: "Colour", Kind: RGB, Default: "#b4b4d2", Help: "Multiplies the body's colour."},
	}},
	{Name: "shine", Label: "Shine", Switch: true, Absent: "off", Starter: "{width: 3}", Help: "A wet gleam inside the body's upper left edges.", Fields: []*Field{
		{Name: "width", Label: "Width", Kind: Number, Unit: Pixels, Default: 3.0, Valid: span(0, MaxOutline), Slider: span(0, 12), Always: true, Help: "The gleam's width, and its distance from the edge."},
		{Name: "color", Label: "Colour", Kind: RGB, Default: "white", Help: "The gleam's colour."},
	}},
	{Name: "join", Label: "Join", Kind: Bool, Help: "Flows into the body of the layer before, and takes that layer's merge settings."},
}}

var distort = &Field{Name: "distort", Label: "Distort", Kind: Curve, Unit: Pixels, Valid: span(-MaxDistort, MaxDistort), Slider: span(0, 40), Absent: "off", Starter: "12", Excludes: []string{"merge"},
	Help: "Hides the layer, and bends what is behind it by the slope of its alpha, up to this far."}

var pixel = &Field{Name: "pixel", Label: "Pixel art", Switch: true, Absent: "off", Starter: "{size: 4}", Help: "Turns the effect into cells on the world's grid, each clear or solid.", Fields: []*Field{
	{Name: "size", Label: "Cell size", Kind: Number, Unit: Pixels, Default: 4.0, Valid: span(1, 256), Slider: span(1, 16), Always: true, Help: "The width of a cell."},
	{Name: "palette", Label: "Palette", Kind: Palette, Valid: span(1, MaxPalette), Absent: "any colour", Starter: `["#3b1725", "#b4202a", "#fa6a0a", "#ffd541", "#ffffff"]`, Help: "The only colours that appear: a list, or a .png, .hex or .gpl file."},
	{Name: "dither", Label: "Dither", Kind: Number, OnOff: true, Valid: fraction, Slider: fraction, Help: "How much a pattern stands in for fades and missing colours; true is 1."},
	{Name: "outline", Label: "Outline", Kind: RGB, Absent: "none", Starter: "black", Help: "The colour of a line, one cell wide, around what is solid."},
	{Name: "fps", Label: "Frame rate", Kind: Number, Unit: PerSecond, Go: "FPS", Valid: span(0, 1000), Slider: span(0, 30), Help: "Holds each frame, to show this many a second; 0 is off."},
}}

var weather = &Field{Name: "field", Label: "Field", Switch: true, Absent: "off", Starter: "{density: 10, velocity: {x: 0, y: 60}, planes: 3}", Help: "Fills any view with particles that are drawn and never simulated, for weather.", Fields: []*Field{
	{Name: "density", Label: "Density", Kind: Number, Default: 10.0, Valid: span(0, MaxDensity), Slider: span(0, 100), Always: true, Help: "Particles for each 100 × 100 px, over all planes."},
	point(Field{Name: "velocity", Label: "Velocity", Unit: Speed, Slider: forces, Help: "How fast the nearest plane drifts."}),
	{Name: "planes", Label: "Planes", Kind: Integer, Default: 1.0, Valid: span(1, MaxPlanes), Slider: span(1, 8), Help: "Sheets of particles, from near to far."},
	{Name: "far", Label: "Far", Kind: Number, Default: 0.5, Valid: span(0.05, 1), Slider: span(0.1, 1), When: has("planes"), Help: "The farthest plane's size, speed and parallax, against the nearest one's."},
	{Name: "sway", Label: "Sway", Kind: Number, Unit: Pixels, Valid: span(0, 1000), Slider: span(0, 40), Help: "How far a particle swings to each side."},
	{Name: "area", Label: "Area", Absent: "endless", Starter: "{width: 400, height: 300}", Help: "A rectangle that bounds the field.", Fields: []*Field{
		{Name: "x", Label: "X", Kind: Number, Unit: Pixels, Slider: offsets, Help: "Its centre, to the right of the effect."},
		{Name: "y", Label: "Y", Kind: Number, Unit: Pixels, Slider: offsets, Help: "Its centre, below the effect."},
		{Name: "width", Label: "Width", Kind: Number, Unit: Pixels, Valid: positive, Slider: span(1, 2000), Required: true, Help: "The full width."},
		{Name: "height", Label: "Height", Kind: Number, Unit: Pixels, Valid: positive, Slider: span(1, 2000), Required: true, Help: "The full height."},
	}},
}}

package field

import "slices"

// Effect describes a file that has layers. Its values are *particle.Effect.
var Effect = complete(&Field{Label: "Effect", Fields: []*Field{
	{Name: "version", Label: "Format version", Kind: Integer, Default: 1.0, Valid: span(1, Version), Slider: span(1, Version), Legacy: true, Help: "The version of the file format."},
	{Name: "name", Label: "Name", Kind: Text, Absent: "the file's name", Help: "What the effect is called."},
	{Name: "description", Label: "Description", Kind: Text, Help: "What the effect shows, for people and for search."},
	point(Field{Name: "target", Label: "Target", Unit: Pixels, Slider: offsets, Help: "Where beams, attractor paths, physics.attract, emitter.at and emitter.aim lead, relative to the effect, until the game sets a target."}),
	{Name: "render", Label: "Post effects", Help: "Passes over the picture of the whole effect.", Fields: []*Field{
		{Name: "bloom", Label: "Bloom", Switch: true, Absent: "off", Starter: "{threshold: 0.6}", Help: "Makes bright parts glow.", Fields: []*Field{
			{Name: "threshold", Label: "Threshold", Kind: Number, Default: 0.6, Valid: fraction, Slider: fraction, Always: true, Help: "Only what is brighter than this glows."},
			{Name: "intensity", Label: "Intensity", Kind: Number, Default: 1.2, Valid: span(0, 100), Slider: span(0, 4), Help: "How strongly the glow is added."},
			{Name: "passes", Label: "Passes", Kind: Integer, Default: 2.0, Valid: span(1, 8), Slider: span(1, 8), Help: "Rounds of blur. More spread the glow further."},
		}},
		{Name: "afterimage", Label: "Afterimage", Absent: "off", Starter: "{decay: 0.85}", Help: "Keeps earlier frames and fades them.", Fields: []*Field{
			{Name: "decay", Label: "Decay", Kind: Number, Valid: Interval{Max: 1, OpenMax: true}, Slider: span(0, 0.99), Always: true, Help: "The share of the old picture that is left after each tick."},
		}},
		{Name: "glitch_intensity", Label: "Glitch", Kind: Number, Valid: fraction, Slider: fraction, Help: "Shifts bands of the picture sideways and splits red from blue."},
		pixel,
	}},
	params,
	cues,
	Drive,
	{Name: "layers", Label: "Layers", Kind: List, Valid: span(1, MaxLayers), Element: Layer, Absent: "the file is one layer", Help: "The emitters, drawn from first to last."},
}})

// Layer describes one element of layers. Its values are particle.Layer. A file without layers has these fields,
// except name, at its top level.
var Layer = complete(&Field{Label: "Layer", isLayer: true, Help: "One emitter and the particles that it makes.", Fields: []*Field{
	{Name: "name", Label: "Name", Kind: Text, Help: "What other layers and the game call this layer."},
	{Name: "enabled", Label: "Enabled", Kind: Bool, Default: true, Help: "Set to false to switch the layer off."},
	{Name: "use", Label: "Use", Kind: EffectFile, Help: "Another effect file, which the layer plays in place of particles."},
	{Name: "with", Label: "With", Kind: Settings, Valid: span(0, MaxParams), When: has("use"), Help: "Values for the used effect's parameters, by name."},
	{Name: "scale", Label: "Scale", Kind: Number, Default: 1.0, Valid: Interval{Max: 1000, OpenMin: true}, Slider: span(0.1, 4), When: has("use"), Help: "The used effect's size, with its forces and floor."},
	weather,
	image,
	arc,
	beam,
	material(),
	{Name: "blend", Label: "Blend", Kind: Choice, Default: "normal", Choices: []string{"normal", "additive", "multiply", "screen"}, Help: "How particles mix with what is behind them: normal for matter, additive for light."},
	{Name: "depth", Label: "Depth", Kind: Integer, Valid: span(-MaxDepth, MaxDepth), Slider: span(-4, 4), Help: "Added to the entity's group, to draw the layer behind or in front of the game's own things."},
	spawn,
	emitter,
	animation,
	physics,
	trail,
	Drive,
	merge,
	distort,
	{Name: "render", Label: "Shader", Help: "How this layer's particles are shaded.", Fields: []*Field{
		{Name: "particle_shader", Label: "Shader", Kind: Shader, Default: "default", Choices: []string{"default", "blur"}, Help: "blur softens each sprite as it ages; a path runs your own Kage shader."},
		{Name: "uniforms", Label: "Uniforms", Kind: Settings, Valid: span(0, MaxUniforms), Help: "Numbers, lists of numbers and colours for your own shaders, by name."},
	}},
}})

// Synonyms maps the Key of each other spelling of a choice to its usual one.
var Synonyms = map[string]string{"lighter": "additive"}

var (
	sprites = []string{
		"dot", "glow", "disc", "square", "ring", "streak", "star", "flare", "smoke", "flame", "shard", "drop", "snowflake", "leaf", "bubble", "heart",
		"crescent", "cloud", "hoop", "spark", "triangle", "hexagon", "plus", "splat", "rock", "petal", "puff", "band",
	}
	spaces = []string{"local", "world"}
	events = []string{"birth", "death", "collision", "arrival"}
)

// point completes a field of x and y, which take its unit, default and limits.
func point(f Field) *Field {
	f.Kind = Point
	f.Fields = []*Field{
		like(&f, Field{Name: "x", Label: "X", Kind: Number, Default: f.Default, Always: true, Help: "To the right."}),
		like(&f, Field{Name: "y", Label: "Y", Kind: Number, Default: f.Default, Always: true, Help: "Downward."}),
	}
	return &f
}

func filter() *Field {
	return &Field{Name: "filter", Label: "Filter", Kind: Choice, Default: "linear", Choices: []string{"linear", "nearest"}, Help: "linear is smooth; nearest keeps pixel art sharp."}
}

var image = &Field{Name: "image", Label: "Image", Help: "What a particle looks like.", Fields: []*Field{
	{Name: "sprite", Label: "Sprite", Kind: Choice, Choices: sprites, Absent: "an 8 px dot", Excludes: []string{"file", "image_from", "path", "text"}, Help: "A built-in white image, 32 px wide and pointing right."},
	{Name: "file", Label: "File", Kind: ImageFile, Excludes: []string{"sprite", "image_from", "path"}, Help: "A PNG or JPEG, relative to the effect file."},
	{Name: "path", Label: "SVG path", Kind: Text, MaxLength: MaxPathLength, Excludes: []string{"sprite", "file", "image_from", "text"}, Help: "SVG path data, drawn white and fitted to size."},
	{Name: "stroke", Label: "Stroke", Kind: Number, Unit: Pixels, Valid: span(0, 1000), Slider: span(0, 16), When: either(has("path"), has("text")), Help: "The width of a line along the path, which 0 fills; or of a black rim around text."},
	{Name: "text", Label: "Text", Kind: Text, MaxLength: MaxText, Excludes: []string{"sprite", "image_from", "path"}, Help: "A short text as one sprite, in a built-in bold face or from glyphs."},
	{Name: "glyphs", Label: "Glyphs", Kind: Text, MaxLength: MaxGlyphs, When: has("file"), Help: "The character on each frame of the sheet, which makes it the face for text."},
	{Name: "image_from", Label: "Game sheet", Kind: Text, Legacy: true, Excludes: []string{"sprite", "file", "path", "text"}, Help: "A sheet that the game registers. Without it, the default image is drawn."},
	{Name: "image_id", Label: "Game sheet cell", Kind: Integer, Go: "ImageID", Valid: whole, Slider: span(0, 63), Legacy: true, When: has("image_from"), Help: "The cell of that sheet, counted from 0."},
	{Name: "size", Label: "Size", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(1, 256), Absent: "the image's own", Starter: "32", Excludes: []string{"width", "height"}, Help: "The width at scale 1, with the image's proportions kept; a path's longer side, or a text's height."},
	{Name: "width", Label: "Width", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(1, 256), Absent: "in proportion", Starter: "32", Excludes: []string{"size"}, Help: "The width at scale 1."},
	{Name: "height", Label: "Height", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(1, 256), Absent: "in proportion", Starter: "32", Excludes: []string{"size"}, Help: "The height at scale 1."},
	point(Field{Name: "pivot", Label: "Pivot", Default: 0.5, Valid: fraction, Slider: fraction, Help: "The point of the image that sits on the particle and that it turns about."}),
	{Name: "align", Label: "Align", Kind: Choice, Default: "none", Choices: []string{"none", "velocity"}, Help: "velocity turns the image to face the way it moves."},
	{Name: "stretch", Label: "Stretch", Kind: Number, Unit: Seconds, Valid: span(0, 100), Slider: span(0, 0.2), When: is("align", "velocity"), Help: "Lengthens the image by the distance that it travels in this time."},
	filter(),
	{Name: "snap", Label: "Snap to pixels", Kind: Bool, Help: "Draws at whole pixels."},
	{Name: "sheet", Label: "Sprite sheet", Absent: "one frame", Starter: "{columns: 2, rows: 2}", When: lacks("path"), Help: "Cuts the image into a grid of frames, numbered row by row from 0.", Fields: []*Field{
		{Name: "columns", Label: "Columns", Kind: Integer, Default: 1.0, Valid: span(1, MaxImageSide), Slider: span(1, 16), Always: true, Help: "Frames across."},
		{Name: "rows", Label: "Rows", Kind: Integer, Default: 1.0, Valid: span(1, MaxImageSide), Slider: span(1, 16), Help: "Frames down."},
		{Name: "first", Label: "First frame", Kind: Integer, Valid: whole, Slider: span(0, 63), Help: "The first frame to use."},
		{Name: "frames", Label: "Frames", Kind: Integer, Valid: whole, Slider: span(0, 64), Help: "How many frames to use; 0 is all from first on."},
		{Name: "mode", Label: "Mode", Kind: Choice, Default: "life", Choices: []string{"life", "loop", "random"}, Help: "life plays the frames once over a life, loop repeats them, and random picks one."},
		{Name: "fps", Label: "Frame rate", Kind: Number, Unit: PerSecond, Go: "FPS", Default: 12.0, Valid: span(0, 1000), Slider: span(1, 60), When: is("mode", "loop"), Help: "Frames a second."},
		{Name: "random_start", Label: "Random start", Kind: Bool, When: is("mode", "life", "loop"), Help: "Starts each particle on a random frame."},
	}},
}}

var spawn = &Field{Name: "spawn", Label: "Spawn", Help: "When particles are born. The sources add up.", Fields: []*Field{
	{Name: "rate", Label: "Rate", Kind: Curve, Unit: PerSecond, Valid: births, Slider: span(0, 300), Varies: has("duration"), Help: "Births a second. A curve runs over spawn.duration."},
	{Name: "bursts", Label: "Bursts", Kind: List, Valid: span(0, MaxBursts), Help: "Many births at one moment.", Element: &Field{Label: "Burst", Starter: "{count: 20}", Fields: []*Field{
		{Name: "time", Label: "Time", Kind: Number, Unit: Seconds, Valid: notNegative, Slider: span(0, 3), Help: "When it fires, counted from the end of delay."},
		{Name: "count", Label: "Count", Kind: Range, Default: 1.0, Valid: births, Slider: span(0, 200), Always: true, Help: "Births each time."},
		{Name: "cycles", Label: "Cycles", Kind: Integer, Default: 1.0, Valid: span(1, MaxInteger), Slider: span(1, 20), Help: "How many times it fires."},
		{Name: "every", Label: "Every", Kind: Number, Unit: Seconds, Valid: notNegative, Slider: span(0, 1), When: has("cycles"), Help: "The time between cycles."},
	}}},
	{Name: "per_distance", Label: "Per distance", Kind: Number, Unit: PerPixel, Valid: births, Slider: span(0, 2), Help: "Births for each pixel that the effect moves."},
	{Name: "particles_per_spawn", Label: "Per emission", Kind: Integer, Valid: whole, Slider: span(0, 100), Legacy: true, Help: "Births on each emitting tick."},
	{Name: "interval", Label: "Interval", Kind: Integer, Unit: Ticks, Default: 1.0, ZeroIsDefault: true, Valid: whole, Slider: span(1, 60), Legacy: true, When: has("particles_per_spawn"), Help: "Ticks from one emission of particles_per_spawn to the next."},
	{Name: "life_time", Label: "Emit for", Kind: Integer, Unit: Ticks, Default: 1.0, ZeroIsDefault: true, Valid: whole, Slider: span(1, 600), Legacy: true, Excludes: []string{"duration"}, When: has("particles_per_spawn"), Quiet: true, Help: "The last tick on which particles_per_spawn emits, unless the layer loops."},
	{Name: "delay", Label: "Delay", Kind: Number, Unit: Seconds, Valid: notNegative, Slider: span(0, 3), When: scheduled, Help: "A wait before the layer starts, which passes once."},
	{Name: "duration", Label: "Duration", Kind: Number, Unit: Seconds, Valid: positive, Slider: span(0.05, 5), Absent: "no set end", Starter: "1", Excludes: []string{"life_time"}, When: scheduled, Help: "How long the layer emits, or the length of one cycle when it loops."},
	{Name: "is_loop", Label: "Loop", Kind: Bool, Absent: "true if rate or per_distance has no duration", Help: "Emits for ever."},
	{Name: "start_on", Label: "Start on", Kind: Trigger, Help: "The layer waits, and starts each time that this trigger fires. Stopping the effect fires stop."},
	{Name: "stop_on", Label: "Stop on", Kind: Trigger, Help: "This trigger ends the layer's births and lasting sprites."},
	{Name: "prewarm", Label: "Prewarm", Kind: Number, Unit: Seconds, Valid: span(0, MaxPrewarm), Slider: span(0, 10), Absent: "0, or the parent layer's", Starter: "1", Help: "Starts as if the layer had already played for this long."},
	{Name: "max_particles", Label: "Most particles", Kind: Integer, Default: 10000.0, ZeroIsDefault: true, Valid: span(0, MaxLayerParticles), Slider: span(1, 20000), Help: "The cap on live particles. Births beyond it are dropped."},
	{Name: "essential", Label: "Essential", Kind: Bool, Help: "The game's quality and budget leave this layer alone."},
	{Name: "from", Label: "From another layer", Absent: "off", Help: "Emits from the particles of another layer, its parent.", Fields: []*Field{
		{Name: "layer", Label: "Parent", Kind: LayerName, Required: true, Help: "The name of the parent layer."},
		{Name: "event", Label: "Event", Kind: Choice, Default: "death", Choices: append(slices.Clone(events), "life"), Always: true, Help: "What a parent particle does to cause births. life emits all the time."},
		{Name: "count", Label: "Count", Kind: Range, Default: 1.0, Valid: births, Slider: span(0, 100), Always: true, Help: "Births for each event, or each second with life."},
		{Name: "chance", Label: "Chance", Kind: Number, Default: 1.0, Valid: fraction, Slider: fraction, Help: "The share of events that cause births."},
		{Name: "inherit_velocity", Label: "Inherit velocity", Kind: Number, Valid: share, Slider: fraction, Help: "The share of the parent particle's velocity that a child starts with."},
		{Name: "inherit_color", Label: "Inherit colour", Kind: Bool, Help: "Multiplies each child's own colour by its parent's."},
		{Name: "inherit_scale", Label: "Inherit scale", Kind: Bool, Help: "Multiplies each child's own scale by its parent's."},
		{Name: "inherit_rotation", Label: "Inherit rotation", Kind: Bool, Help: "Adds its parent's rotation to each child's own."},
	}},
	{Name: "notify", Label: "Tell the game", Kind: Flags, Choices: events, Help: "The events of this layer's particles that the game hears of."},
}}

var emitter = &Field{Name: "emitter", Label: "Emitter", Help: "Where particles are born.", Fields: []*Field{
	{Name: "x", Label: "X", Kind: Number, Unit: Pixels, Slider: offsets, Help: "The emitter's offset to the right of the effect."},
	{Name: "y", Label: "Y", Kind: Number, Unit: Pixels, Slider: offsets, Help: "The emitter's offset below the effect."},
	{Name: "at", Label: "At", Kind: Choice, Absent: "effect", Choices: []string{"effect", "target", "between"}, Help: "Where the emitter is. between spreads births along the line from the effect to the target."},
	{Name: "aim", Label: "Aim at target", Kind: Bool, Help: "Turns the emitter so that angle 0 points from the effect to the target."},
	{Name: "plane", Label: "Ground plane", Kind: Number, Default: 1.0, Valid: span(0.01, 100), Slider: span(0.1, 1), Help: "Squashes the shape, paths and arcs in y and leaves sprites upright, for isometric ground."},
	{Name: "space", Label: "Space", Kind: Choice, Choices: spaces, Absent: "local, or the parent layer's", Help: "When the effect moves, local carries live particles along and world leaves them behind."},
	{Name: "shape", Label: "Shape", When: lacks("vector"), Help: "An area, centred on the emitter, in which births fall at random.", Fields: []*Field{
		{Name: "type", Label: "Shape", Kind: Choice, Default: "point", Choices: []string{"point", "circle", "ellipse", "box", "line", "mask"}, Help: "The form of the area."},
		{Name: "radius", Label: "Radius", Kind: Range, Unit: Pixels, Valid: notNegative, Slider: lengths, Disc: true, When: is("type", "circle"), Help: "The inner and outer radius. One number is the whole disc, or its rim with from_edge."},
		{Name: "start_angle", Label: "Arc start", Kind: Number, Unit: Angle, Slider: turns, Heading: true, When: is("type", "circle"), Help: "Where the arc begins. With end_angle also 0, the circle is whole."},
		{Name: "end_angle", Label: "Arc end", Kind: Number, Unit: Angle, Slider: turns, Heading: true, When: is("type", "circle"), Help: "Where the arc ends, going clockwise."},
		{Name: "width", Label: "Width", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(0, 800), When: is("type", "box", "ellipse"), Help: "The full width."},
		{Name: "height", Label: "Height", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(0, 800), When: is("type", "box", "ellipse"), Help: "The full height."},
		{Name: "length", Label: "Length", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(0, 800), When: is("type", "line"), Help: "The full length of the line, which is horizontal until turned."},
		{Name: "file", Label: "Mask image", Kind: MaskFile, Required: true, When: is("type", "mask"), Help: "An image on whose opaque pixels particles are born."},
		{Name: "tint", Label: "Take its colours", Kind: Bool, When: is("type", "mask"), Help: "Multiplies each particle's colour by that of its pixel."},
		{Name: "every_pixel", Label: "Every pixel", Kind: Bool, When: is("type", "mask"), Help: "A burst puts one particle on each opaque pixel, whatever its count."},
		{Name: "rotation", Label: "Rotation", Kind: Number, Unit: Angle, Slider: halfTurns, Heading: true, When: is("type", "box", "ellipse", "line"), Help: "Turns the shape clockwise."},
		{Name: "from_edge", Label: "From the edge", Kind: Bool, When: is("type", "circle", "box", "ellipse"), Help: "Puts births on the outline. A circle's are spread evenly by radius, not by area."},
		{Name: "outward", Label: "Launch outward", Kind: Bool, When: launched, Help: "Measures the launch angle from the direction away from the centre."},
	}},
	{Name: "vector", Label: "Even spacing", Absent: "off", Starter: "{type: rect, rect: {width: 120, height: 80}}", Help: "Replaces shape, and spaces the births of each emission evenly over a figure.", Fields: []*Field{
		{Name: "type", Label: "Figure", Kind: Choice, Default: "rect", Choices: []string{"rect", "polyline"}, Always: true, Help: "The form of the figure."},
		{Name: "placement", Label: "Placement", Kind: Choice, Default: "fill", Choices: []string{"fill", "surface"}, When: is("type", "rect"), Quiet: true, Help: "fill makes a grid; surface follows the outline."},
		{Name: "rect", Label: "Rectangle", Required: true, When: is("type", "rect"), Starter: "{width: 120, height: 80}", Help: "A rectangle centred on the emitter.", Fields: []*Field{
			{Name: "width", Label: "Width", Kind: Number, Unit: Pixels, Valid: positive, Slider: span(1, 800), Required: true, Help: "The full width."},
			{Name: "height", Label: "Height", Kind: Number, Unit: Pixels, Valid: positive, Slider: span(1, 800), Required: true, Help: "The full height."},
			{Name: "rotation", Label: "Rotation", Kind: Number, Unit: Angle, Slider: halfTurns, Heading: true, Help: "Turns the rectangle clockwise."},
		}},
		{Name: "polyline", Label: "Path", Required: true, When: is("type", "polyline"), Starter: "{points: [{x: -80, y: 0}, {x: 0, y: -60}, {x: 80, y: 0}]}", Help: "A path through points.", Fields: []*Field{
			{Name: "points", Label: "Points", Kind: List, Valid: span(2, MaxPolylinePoints), Required: true, Help: "The path's points, relative to the emitter.",
				Element: point(Field{Label: "Point", Unit: Pixels, Slider: offsets, Starter: "{x: 0, y: 0}"})},
			{Name: "closed", Label: "Closed", Kind: Bool, Help: "Joins the last point to the first."},
			{Name: "interpolation", Label: "Joins", Kind: Choice, Default: "linear", Choices: []string{"linear", "quadratic"}, Help: "quadratic reads the points as anchor, control, anchor and so on: an odd number, not closed."},
			{Name: "curve_steps", Label: "Curve steps", Kind: Integer, Default: 12.0, ZeroIsDefault: true, Valid: span(0, MaxCurveSteps), Slider: span(1, 64), When: is("interpolation", "quadratic"), Help: "Straight pieces for each curve."},
		}},
	}},
}}

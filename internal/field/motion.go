package field

var (
	cartesian  = is("type", "cartesian")
	cartesianX = both(cartesian, lacks("x"))
	cartesianY = both(cartesian, lacks("y"))
	polar      = is("type", "polar")
	attractor  = is("type", "attractor")
	orbit      = is("type", "orbit")
	circular   = is("type", "polar", "orbit")

	lifetimes = span(0, MaxLifetime)
	scales    = span(-1e4, 1e4)
	forces    = span(-1000, 1000)
)

var animation = &Field{Name: "animation", Label: "Animation", Help: "How a particle changes over its life.", Fields: []*Field{
	{Name: "duration", Label: "Lifetime", Kind: Range, Unit: Seconds, Default: 1.0, Valid: lifetimes, Slider: span(0.05, 5), Help: "How long each particle lives.", Parts: []*Field{
		{Name: "value", Label: "Lifetime", Kind: Number, Unit: Seconds, Valid: lifetimes, Go: NotStored, Legacy: true, Help: "The lifetime, when there is no range."},
		{Name: "range", Label: "Lifetime", Kind: Range, Unit: Seconds, Valid: lifetimes, Go: NotStored, Legacy: true, Help: "The shortest and longest lifetime."},
	}},
	position,
	{Name: "color", Label: "Colour", Kind: Gradient, Absent: "white", Help: "Tints the image."},
	{Name: "alpha", Label: "Alpha", Kind: Curve, Default: 1.0, Valid: fraction, Tolerance: 1, Slider: fraction, Help: "Opacity, from 0 for invisible to 1."},
	{Name: "scale", Label: "Scale", Kind: Curve, Default: 1.0, Valid: scales, Slider: span(0, 4), Help: "Multiplies the image's size. A start and end that are both 0 mean 1."},
	{Name: "scale_x", Label: "Scale X", Kind: Curve, Default: 1.0, Valid: scales, Slider: span(-2, 4), Help: "Multiplies the width as well; negative mirrors."},
	{Name: "scale_y", Label: "Scale Y", Kind: Curve, Default: 1.0, Valid: scales, Slider: span(-2, 4), Help: "Multiplies the height as well; negative mirrors."},
	{Name: "rotation", Label: "Rotation", Kind: Curve, Unit: Angle, Slider: turns, Help: "Turns the image clockwise."},
	{Name: "spin", Label: "Spin", Kind: Range, Unit: AngularSpeed, Slider: span(2*turns.Min, 2*turns.Max), Help: "Keeps turning the image, on top of rotation."},
	{Name: "loop", Label: "Live for ever", Kind: Bool, Help: "The particle stays until the effect is stopped, and its curves repeat every lifetime."},
}}

var position = &Field{Name: "position", Label: "Motion", Help: "A particle's path from its birth point.", Fields: []*Field{
	{Name: "type", Label: "Path", Kind: Choice, Default: "cartesian", Choices: []string{"cartesian", "polar", "attractor", "orbit"}, Help: "cartesian goes between two offsets, polar leaves at an angle, attractor curves to the target, and orbit circles."},
	{Name: "angle", Label: "Angle", Kind: Curve, Unit: Angle, Slider: turns, Heading: true, When: circular, Varies: orbit, Help: "The launch direction, or the place on an orbit: 0 is right and -90deg is up. A curve needs orbit."},
	{Name: "even", Label: "Even angles", Kind: Bool, When: circular, Help: "Spaces a burst's angles evenly over their range."},
	{Name: "speed", Label: "Speed", Kind: Range, Unit: Speed, Slider: span(0, 1000), Absent: "the path is eased", Starter: "[80, 160]", When: polar, Help: "The launch speed, which physics acts on."},
	{Name: "distance", Label: "Distance", Kind: Range, Unit: Pixels, Slider: lengths, When: polar, Help: "How far a particle goes in its life; with speed or angular_speed, how far out it starts."},
	{Name: "radius", Label: "Radius", Kind: Curve, Unit: Pixels, Slider: lengths, When: orbit, Help: "The orbit's radius."},
	{Name: "angular_speed", Label: "Angular speed", Kind: Range, Unit: AngularSpeed, Slider: span(2*turns.Min, 2*turns.Max), Absent: "none", Starter: "90deg", When: circular, Help: "How fast a particle goes clockwise around its birth point."},
	{Name: "aspect", Label: "Aspect", Kind: Number, Default: 1.0, Valid: share, Slider: span(0, 2), When: orbit, Help: "The orbit's height ÷ its width."},
	{Name: "start_x", Label: "Start X", Kind: Range, Unit: Pixels, Slider: offsets, When: cartesianX, Help: "The offset to the right at birth."},
	{Name: "start_y", Label: "Start Y", Kind: Range, Unit: Pixels, Slider: offsets, When: cartesianY, Help: "The offset downward at birth."},
	{Name: "end_x", Label: "End X", Kind: Range, Unit: Pixels, Slider: offsets, When: cartesianX, Help: "The offset to the right at death."},
	{Name: "end_y", Label: "End Y", Kind: Range, Unit: Pixels, Slider: offsets, When: cartesianY, Help: "The offset downward at death."},
	{Name: "x", Label: "X curve", Kind: Curve, Unit: Pixels, Slider: offsets, Absent: "start_x to end_x", When: cartesian, Help: "The offset to the right over life, in place of start_x and end_x."},
	{Name: "y", Label: "Y curve", Kind: Curve, Unit: Pixels, Slider: offsets, Absent: "start_y to end_y", When: cartesian, Help: "The offset downward over life, in place of start_y and end_y."},
	{Name: "control_x", Label: "Bend X", Kind: Range, Unit: Pixels, Slider: offsets, When: attractor, Help: "How far right of the birth point the path bends."},
	{Name: "control_y", Label: "Bend Y", Kind: Range, Unit: Pixels, Slider: offsets, When: attractor, Help: "How far below the birth point the path bends."},
	easing("Shapes progress along the path.", eased),
	{Name: "flow", Label: "Flow", Absent: "off", Starter: "{strength: [100, 200]}", Help: "Adds a swirling drift, like turbulent air.", Fields: []*Field{
		{Name: "type", Label: "Field", Kind: Choice, Default: "curl", Choices: []string{"curl"}, Legacy: true, Help: "The kind of field."},
		{Name: "strength", Label: "Strength", Kind: Range, Unit: Acceleration, Slider: span(0, 600), Always: true, Help: "How hard the field pushes."},
		{Name: "scale", Label: "Swirl size", Kind: Number, Unit: Pixels, Default: 160.0, ZeroIsDefault: true, Valid: notNegative, Slider: span(10, 600), Help: "The size of the swirls."},
		{Name: "octaves", Label: "Octaves", Kind: Integer, Default: 2.0, ZeroIsDefault: true, Valid: span(0, 3), Slider: span(1, 3), Help: "Levels of detail, each twice as fine as the last."},
		{Name: "persistence", Label: "Persistence", Kind: Number, Default: 0.5, ZeroIsDefault: true, Valid: span(0, 100), Slider: span(0.05, 1), Help: "The weight of each octave against the one before."},
		{Name: "time_scale", Label: "Change rate", Kind: Number, Default: 0.2, ZeroIsDefault: true, Valid: forces, Slider: span(0.01, 3), Help: "How fast the field changes."},
		{Name: "drag", Label: "Momentum", Kind: Number, Default: 0.96, ZeroIsDefault: true, Valid: fraction, Slider: span(0.8, 1), Help: "The share of the drift's velocity that is kept each tick."},
		{Name: "coherent", Label: "Coherent", Kind: Bool, Help: "All particles share one field and one clock, so neighbours swirl together."},
		{Name: "space", Label: "Space", Kind: Choice, Default: "local", Choices: spaces, Help: "Whether the field moves with the emitter or is fixed in the world."},
		{Name: "respawn_on_escape", Label: "Return strays", Kind: Bool, Help: "Resets the drift of a particle that goes beyond bound_radius."},
		{Name: "bound_radius", Label: "Bound", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(0, 800), When: on("respawn_on_escape"), Help: "How far from the emitter a particle may drift; 0 is any distance."},
	}},
}}

var physics = &Field{Name: "physics", Label: "Physics", Help: "Forces, which add to any path.", Fields: []*Field{
	point(Field{Name: "gravity", Label: "Gravity", Unit: Acceleration, Slider: forces, Help: "A steady acceleration. Positive y falls, negative y rises, and x blows sideways."}),
	{Name: "drag", Label: "Drag", Kind: Range, Unit: PerSecond, Valid: notNegative, Slider: span(0, 10), Help: "Slows a particle: its velocity is multiplied by e^(−drag × time)."},
	{Name: "radial_accel", Label: "Radial", Kind: Range, Unit: Acceleration, Slider: forces, Help: "Pushes away from where the emitter was at birth; negative pulls in."},
	{Name: "tangential_accel", Label: "Tangential", Kind: Range, Unit: Acceleration, Slider: forces, Help: "Pushes clockwise around where the emitter was at birth."},
	{Name: "inherit_velocity", Label: "Inherit velocity", Kind: Number, Valid: share, Slider: fraction, Help: "The share of the emitter's velocity that a particle starts with."},
	{Name: "wind", Label: "Wind", Kind: Number, Valid: share, Slider: span(0, 2), Help: "The share of the game's wind and forces that the particles feel."},
	{Name: "attract", Label: "Attraction", Absent: "off", Starter: "{strength: 600}", Help: "Accelerates particles toward the target.", Fields: []*Field{
		{Name: "strength", Label: "Strength", Kind: Number, Unit: Acceleration, Slider: span(-3000, 3000), Always: true, Help: "The pull; negative flees."},
		{Name: "radius", Label: "Reach", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(0, 800), Absent: "any distance", Starter: "200", Help: "Only particles this close to the target are pulled."},
		{Name: "kill_radius", Label: "Kill radius", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(0, 100), Help: "Particles this close to the target die; 0 is off."},
	}},
	{Name: "collision", Label: "Collision", Switch: true, Absent: "off", Starter: "{floor: 100, bounce: 0.4}", Help: "Particles hit a floor and the game's colliders. They must move by polar speed or by forces alone.", Fields: []*Field{
		{Name: "floor", Label: "Floor", Kind: Number, Unit: Pixels, Slider: offsets, Absent: "no floor", Starter: "100", Help: "How far the ground is below where the effect was at the particle's birth."},
		{Name: "floor_spread", Label: "Floor spread", Kind: Number, Unit: Pixels, Valid: notNegative, Slider: span(0, 200), When: has("floor"), Help: "Gives each particle its own floor within this distance, for a game seen from above."},
		{Name: "bounce", Label: "Bounce", Kind: Number, Valid: fraction, Slider: fraction, When: off("kill"), Help: "The share of the speed into a surface that comes back."},
		{Name: "friction", Label: "Friction", Kind: Number, Valid: fraction, Slider: fraction, When: off("kill"), Help: "The share of the speed along a surface that a hit takes away."},
		{Name: "kill", Label: "Die on contact", Kind: Bool, Help: "A particle dies at its first hit."},
	}},
}}

var trail = &Field{Name: "trail", Label: "Trail", Help: "A ribbon behind the emitter or behind each particle.", Fields: append([]*Field{
	{Name: "enabled", Label: "Enabled", Kind: Bool, Always: true, Help: "Must be true for the ribbon to be drawn."},
}, switchedBy("enabled", []*Field{
	{Name: "mode", Label: "Follows", Kind: Choice, Default: "emitter", Choices: []string{"emitter", "particle"}, Help: "One ribbon behind the emitter, or one behind each particle."},
	{Name: "width", Label: "Width", Kind: Curve, Unit: Pixels, Default: Tween{8, 0}, Valid: notNegative, Slider: span(0, 64), Help: "The ribbon's width, from head to tail."},
	{Name: "color", Label: "Colour", Kind: Gradient, Absent: "white", Help: "The ribbon's colour, from head to tail."},
	{Name: "alpha", Label: "Alpha", Kind: Curve, Default: Tween{1, 0}, Valid: fraction, Tolerance: 1, Slider: fraction, Help: "The ribbon's opacity, from head to tail."},
	{Name: "inherit_color", Label: "Inherit colour", Kind: Bool, When: is("mode", "particle"), Help: "Multiplies the ribbon's colour and alpha by its particle's."},
	{Name: "blade", Label: "Blade", Kind: Bool, Help: "The ribbon spans its source's own x axis instead of facing its motion: the hilt is at the source, and the tip a width away."},
	{Name: "max_point_age", Label: "Length", Kind: Number, Unit: Seconds, Default: 0.35, ZeroIsDefault: true, Valid: lifetimes, Slider: span(0.05, 2), Help: "How long each point of the ribbon lasts."},
	{Name: "max_points", Label: "Most points", Kind: Integer, Default: 12.0, ZeroIsDefault: true, Valid: span(0, MaxTrailPoints), Slider: span(2, 128), Help: "The cap on points in one ribbon. Raise it for a long one."},
	{Name: "min_point_distance", Label: "Point spacing", Kind: Number, Unit: Pixels, Default: 6.0, ZeroIsDefault: true, Valid: notNegative, Slider: span(0.5, 32), Help: "How far the head moves before it leaves a point."},
	{Name: "space", Label: "Space", Kind: Choice, Default: "world", Choices: spaces, Help: "When the effect moves, world leaves the ribbon behind and local carries it along."},
	{Name: "image", Label: "Image", Help: "A picture stretched along the ribbon, which is solid without one.", Fields: []*Field{
		{Name: "sprite", Label: "Sprite", Kind: Choice, Choices: sprites, Excludes: []string{"file"}, Help: "A built-in image."},
		{Name: "file", Label: "File", Kind: ImageFile, Excludes: []string{"sprite"}, Help: "A PNG or JPEG, relative to the effect file."},
		filter(),
	}},
	material(),
	{Name: "shader", Label: "Shader", Kind: Shader, Absent: "default", Choices: []string{"default"}, Help: "A path runs your own Kage shader on the ribbon."},
})...)}

// switchedBy makes fields apply only when their sibling is true. A file may keep them while it is not.
func switchedBy(sibling string, fields []*Field) []*Field {
	for _, f := range fields {
		if f.When != nil {
			f.When = both(on(sibling), f.When)
			continue
		}
		f.When, f.Quiet = on(sibling), true
	}
	return fields
}

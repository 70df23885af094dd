package particle

// Effect is one effect file, with defaults filled in. A file without `layers` has one Layer.
type Effect struct {
	Version     int
	Name        string
	Description string
	Target      Point
	Render      Render
	Layers      []Layer
	Params      []Param
	Cues        []Cue
	Drive       *Drive // for all layers, combined with each one's own
}

// Render holds the passes that run over a whole effect.
type Render struct {
	Bloom           *Bloom
	Afterimage      *Afterimage
	GlitchIntensity float64
	Pixel           *Pixel
}

// Bloom makes an effect's bright parts glow.
type Bloom struct {
	Threshold float64
	Intensity float64
	Passes    int
}

// Afterimage keeps earlier frames and fades them.
type Afterimage struct {
	Decay float64
}

// Layer is one emitter and the particles that it makes. With Use it plays another effect instead, and with Field it
// is not simulated; what such a layer does not take is at its default.
type Layer struct {
	Name      string
	Enabled   bool
	Image     Image
	Blend     Blend
	Emitter   Emitter
	Animation Animation
	Physics   Physics
	Trail     Trail
	Spawn     Spawn
	Render    LayerRender
	Depth     int
	Drive     *Drive
	Use       string   // the path of an effect file
	With      Settings // for the parameters of Use
	Scale     *float64 // the size of Use; nil is 1
	Arc       *Arc
	Beam      *Beam
	Field     *Field
	Material  *Material
	Merge     *Merge
	Distort   Curve // absent for a layer that is seen
}

// LayerRender is the part of `render` that belongs to a layer.
type LayerRender struct {
	// ParticleShader is ShaderDefault, ShaderBlur or the path of a .kage file.
	ParticleShader string
	Uniforms       *Settings // for the layer's own shaders
}

// Image says what a particle looks like. At most one of Sprite, File, ImageFrom, Path and Text is set, except
// that Text with Glyphs has a File.
type Image struct {
	Sprite    Sprite
	File      string
	ImageFrom string
	ImageID   int
	Size      *float64
	Width     *float64
	Height    *float64
	Pivot     Point
	Filter    Filter
	Snap      bool
	Sheet     *Sheet
	Align     Align
	Stretch   float64
	Path      string  // SVG path data
	Stroke    float64 // 0 fills Path
	Text      string
	Glyphs    string // the character of each frame of Sheet
}

// Sheet cuts an image into frames.
type Sheet struct {
	Columns     int
	Rows        int
	First       int
	Frames      int // 0 is every frame from First on
	Mode        SheetMode
	FPS         float64
	RandomStart bool
}

// Emitter says where particles are born.
type Emitter struct {
	X, Y   float64
	Space  Space // empty when the file does not say; see Effect.SpaceOf
	Shape  Shape
	Vector *Vector
	At     Anchor // empty is AtEffect
	Aim    bool
	Plane  *float64 // nil is 1
}

// Shape is an area in which births fall at random.
type Shape struct {
	Type       ShapeType
	Radius     Range // a lone number r is read as 0 to r, or as r to r with FromEdge
	StartAngle float64
	EndAngle   float64
	Width      float64
	Height     float64
	Length     float64
	Rotation   float64
	FromEdge   bool
	File       string
	Outward    bool
	Tint       bool
	EveryPixel bool
}

// Vector is a figure along which the births of one emission are spaced evenly.
type Vector struct {
	Type      VectorType
	Placement Placement
	Rect      Rect
	Polyline  Polyline
}

// Rect is a rectangle centred on the emitter.
type Rect struct {
	Width, Height, Rotation float64
}

// Polyline is a path of straight or quadratic pieces.
type Polyline struct {
	Points        []Point
	Closed        bool
	Interpolation Interpolation
	CurveSteps    int
}

// Animation says how a particle changes over its life.
type Animation struct {
	Duration Range // the lifetime, however the file spells it
	Position Position
	Alpha    Curve
	Scale    Curve
	ScaleX   Curve
	ScaleY   Curve
	Rotation Curve
	Spin     Range
	Color    Gradient
	Loop     bool
}

// Position is a particle's path from its birth point.
type Position struct {
	Type               PositionType
	Easing             Easing
	StartX, StartY     Range
	EndX, EndY         Range
	X, Y               Curve
	Angle              Curve // a constant range unless Type is PositionOrbit
	Distance           Range
	Speed              *Range
	AngularSpeed       *Range
	ControlX, ControlY Range
	Radius             Curve
	Aspect             float64
	Flow               *Flow
	Even               bool
}

// Flow is a curl field that adds a drifting offset.
type Flow struct {
	Type            FlowType
	Strength        Range
	Scale           float64
	Octaves         int
	Persistence     float64
	TimeScale       float64
	Drag            float64
	Space           Space
	BoundRadius     float64
	RespawnOnEscape bool
	Coherent        bool
}

// Physics holds the forces on a particle.
type Physics struct {
	Gravity         Point
	Drag            Range
	RadialAccel     Range
	TangentialAccel Range
	InheritVelocity float64
	Attract         *Attract
	Collision       *Collision
	Wind            float64
}

// Attract pulls particles toward the target.
type Attract struct {
	Strength   float64
	Radius     *float64 // nil reaches everywhere
	KillRadius float64
}

// Collision makes particles hit a floor and the game's colliders.
type Collision struct {
	Floor       *float64
	Bounce      float64
	Friction    float64
	Kill        bool
	FloorSpread float64
}

// Trail is a ribbon behind the emitter or behind each particle.
type Trail struct {
	Enabled          bool
	Mode             TrailMode
	Space            Space
	MaxPoints        int
	MinPointDistance float64
	MaxPointAge      float64
	Width            Curve // absent is 8 to 0
	Alpha            Curve // absent is 1 to 0
	Color            Gradient
	Image            TrailImage
	InheritColor     bool
	Blade            bool
	Material         *Material
	Shader           string // empty, ShaderDefault or the path of a .kage file
}

// TrailImage is the picture stretched along a ribbon. With neither field the ribbon is solid.
type TrailImage struct {
	Sprite Sprite
	File   string
	Filter Filter
}

// Spawn says when particles are born.
type Spawn struct {
	Interval          int
	ParticlesPerSpawn int
	MaxParticles      int
	IsLoop            *bool // nil when the file does not say; see Loops
	LifeTime          int
	Rate              Curve
	Bursts            []Burst
	PerDistance       float64
	Delay             float64
	Duration          *float64
	Prewarm           *float64 // nil when the file does not say; see Effect.PrewarmOf
	From              *From
	Notify            []Event
	StartOn           string // a trigger, or ""
	StopOn            string
	Essential         bool
}

// Burst is a number of births at one moment, Cycles times, Every seconds apart.
type Burst struct {
	Time   float64
	Count  Range
	Cycles int
	Every  float64
}

// From makes a layer emit from the particles of another.
type From struct {
	Layer           string
	Event           Event
	Count           Range
	Chance          float64
	InheritVelocity float64
	InheritColor    bool
	InheritScale    bool
	InheritRotation bool
}

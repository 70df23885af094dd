package particle

// Blend is how a layer mixes with what is behind it.
type Blend string

// The values of Blend.
const (
	BlendNormal   Blend = "normal"
	BlendAdditive Blend = "additive"
	BlendMultiply Blend = "multiply"
	BlendScreen   Blend = "screen"
)

// Space is whether live particles follow the effect.
type Space string

// The values of Space.
const (
	SpaceLocal Space = "local"
	SpaceWorld Space = "world"
)

// Anchor is where an emitter is.
type Anchor string

// The values of Anchor.
const (
	AtEffect  Anchor = "effect"
	AtTarget  Anchor = "target"
	AtBetween Anchor = "between"
)

// NoiseType is a built-in pattern of Noise.
type NoiseType string

// The values of NoiseType.
const (
	NoiseClouds  NoiseType = "clouds"
	NoiseCells   NoiseType = "cells"
	NoiseStreaks NoiseType = "streaks"
)

// ShapeType is the form of a Shape.
type ShapeType string

// The values of ShapeType.
const (
	ShapePoint   ShapeType = "point"
	ShapeCircle  ShapeType = "circle"
	ShapeBox     ShapeType = "box"
	ShapeLine    ShapeType = "line"
	ShapeEllipse ShapeType = "ellipse"
	ShapeMask    ShapeType = "mask"
)

// VectorType is the form of a Vector.
type VectorType string

// The values of VectorType.
const (
	VectorRect     VectorType = "rect"
	VectorPolyline VectorType = "polyline"
)

// Placement is whether births fill a figure or follow its outline.
type Placement string

// The values of Placement.
const (
	PlacementFill    Placement = "fill"
	PlacementSurface Placement = "surface"
)

// Interpolation is how a Polyline joins its points.
type Interpolation string

// The values of Interpolation.
const (
	InterpolationLinear    Interpolation = "linear"
	InterpolationQuadratic Interpolation = "quadratic"
)

// PositionType is the kind of path that a particle takes.
type PositionType string

// The values of PositionType.
const (
	PositionCartesian PositionType = "cartesian"
	PositionPolar     PositionType = "polar"
	PositionAttractor PositionType = "attractor"
	PositionOrbit     PositionType = "orbit"
)

// FlowType is the kind of field in a Flow.
type FlowType string

// The values of FlowType.
const (
	FlowCurl FlowType = "curl"
)

// TrailMode is what a ribbon follows.
type TrailMode string

// The values of TrailMode.
const (
	TrailEmitter  TrailMode = "emitter"
	TrailParticle TrailMode = "particle"
)

// Filter is how an image is sampled.
type Filter string

// The values of Filter.
const (
	FilterLinear  Filter = "linear"
	FilterNearest Filter = "nearest"
)

// Align is what a sprite turns to face.
type Align string

// The values of Align.
const (
	AlignNone     Align = "none"
	AlignVelocity Align = "velocity"
)

// SheetMode is how a particle moves through a Sheet.
type SheetMode string

// The values of SheetMode.
const (
	SheetLife   SheetMode = "life"
	SheetLoop   SheetMode = "loop"
	SheetRandom SheetMode = "random"
)

// Event is something that happens to a particle.
type Event string

// The values of Event.
const (
	EventBirth     Event = "birth"
	EventDeath     Event = "death"
	EventCollision Event = "collision"
	EventLife      Event = "life"
	EventArrival   Event = "arrival"
)

// Sprite is the name of a built-in image.
type Sprite string

// The values of Sprite.
const (
	SpriteDot       Sprite = "dot"
	SpriteGlow      Sprite = "glow"
	SpriteDisc      Sprite = "disc"
	SpriteSquare    Sprite = "square"
	SpriteRing      Sprite = "ring"
	SpriteStreak    Sprite = "streak"
	SpriteStar      Sprite = "star"
	SpriteFlare     Sprite = "flare"
	SpriteSmoke     Sprite = "smoke"
	SpriteFlame     Sprite = "flame"
	SpriteShard     Sprite = "shard"
	SpriteDrop      Sprite = "drop"
	SpriteSnowflake Sprite = "snowflake"
	SpriteLeaf      Sprite = "leaf"
	SpriteBubble    Sprite = "bubble"
	SpriteHeart     Sprite = "heart"
	SpriteCrescent  Sprite = "crescent"
	SpriteCloud     Sprite = "cloud"
	SpriteHoop      Sprite = "hoop"
	SpriteSpark     Sprite = "spark"
	SpriteTriangle  Sprite = "triangle"
	SpriteHexagon   Sprite = "hexagon"
	SpritePlus      Sprite = "plus"
	SpriteSplat     Sprite = "splat"
	SpriteRock      Sprite = "rock"
	SpritePetal     Sprite = "petal"
	SpritePuff      Sprite = "puff"
	SpriteBand      Sprite = "band"
)

// The built-in values of LayerRender.ParticleShader.
const (
	ShaderDefault = "default"
	ShaderBlur    = "blur"
)

package particle

// Arc draws each particle as a band around it. With neither Start nor End it is a whole ring.
type Arc struct {
	Radius Curve // absent is 48
	Width  Curve // absent is 8
	Start  Curve // absent is 0
	End    Curve // absent is a whole turn
	Aspect float64
	Taper  Curve // along the band; absent is 1
}

// Beam draws each particle as a band from it to another point.
type Beam struct {
	To    *Point // relative to the particle; nil is the target
	Width Curve  // absent is 4
	Start Curve  // absent is 0
	End   Curve  // absent is 1
	Taper Curve  // along the band; absent is 1
	Jag   *Jag
	Wave  *Wave
	Loose bool
}

// Jag gives a Beam the corners and branches of lightning.
type Jag struct {
	Amount float64
	Length float64
	Rate   float64 // 0 keeps one shape for a particle's life
	Forks  int
}

// Wave sends a sine along a Beam.
type Wave struct {
	Amount float64
	Length float64
	Speed  float64
}

// Material scrolls, warps, erodes and colours an image.
type Material struct {
	Tile       Point
	TileLength *float64
	Scroll     Point
	Noise      *Noise
	Warp       Curve
	Erode      Curve
	Softness   float64
	Edge       *Edge
	Ramp       Gradient
}

// Noise is the seamless pattern that a Material warps and erodes by. File, if set, replaces Type.
type Noise struct {
	Type     NoiseType
	File     string
	Size     *float64 // of one repeat; nil is the sprite's longer side, or four widths of a band
	Scroll   Point
	Strength float64
}

// Edge is a rim along what a Material has eroded.
type Edge struct {
	Width float64
	Color RGB
}

// Merge makes a layer's particles flow together into one body.
type Merge struct {
	Threshold float64
	Softness  float64
	Ramp      Gradient
	Outline   *Outline
	// Shadow and Shine lie inside the body, as under a light from the upper left.
	Shadow, Shine *Outline
	// Join makes the layer a part of the body of the layer before it.
	Join bool
}

// Outline is a line along the edge of the body that Merge makes.
type Outline struct {
	Width float64
	Color RGB
}

// Pixel turns an effect into pixel art.
type Pixel struct {
	Size    float64
	Palette *Palette // nil allows any colour
	Dither  float64
	Outline *RGB
	FPS     float64 // 0 holds no frames
}

// Palette is the colours that Pixel may use. Exactly one of its fields is set.
type Palette struct {
	Colors []RGB
	File   string // a .png, .hex or .gpl file
}

// Field fills the view with particles that are drawn and never simulated.
type Field struct {
	Density  float64
	Velocity Point
	Planes   int
	Far      float64
	Sway     float64
	Area     *Area // nil is endless
}

// Area is a rectangle whose centre is X and Y from the effect.
type Area struct {
	X, Y          float64
	Width, Height float64
}

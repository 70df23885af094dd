package runtime

import (
	"image"
	"image/color"
	"math"

	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A Birth sets one particle apart from the others of its layer. The zero Birth changes nothing.
type Birth struct {
	// X and Y move its place of birth along the world's axes. For an entity at the origin they are
	// world coordinates, so one kept entity can show all of a game's damage numbers.
	X, Y float64
	// VX and VY add to its velocity, in px/s along the world's axes.
	VX, VY float64
	// Color multiplies its colour and alpha. Nil is white.
	Color color.Color
	// Scale multiplies its scale. 0 counts as 1.
	Scale float64
	// Rotation adds to its rotation, in radians.
	Rotation float64
	// Frame is the frame that it starts on, counted from 1 among those that its sheet plays. A sheet
	// with `mode: random` stays on it. 0 leaves the frame to the layer.
	Frame int
	// Text replaces the layer's `image.text`.
	Text string
}

// EmitWith is [Entity.Emit] for exactly one particle with settings of its own. A number that is not
// finite counts as 0. On a layer with `use`, the place, colour, scale, rotation and text go to the new copy.
func (e Entity) EmitWith(layer string, b Birth) bool {
	c, ok := e.components()
	if !ok {
		return false
	}
	index := layerNamed(c.Effect(), layer)
	if index >= 0 {
		c.EmitWith(index, b.checked())
	}
	return index >= 0
}

func (b *Birth) checked() sim.Birth {
	tint := straight(b.Color)
	out := sim.Birth{
		Color: sim.RGB(tint[:3]), Alpha: tint[3], Scale: 1, Text: b.Text,
		Frame: int32(max(0, min(b.Frame, math.MaxInt32))),
	}
	out.Offset, _ = pointAt(b.X, b.Y)
	out.Velocity, _ = vectorOf(b.VX, b.VY)
	if finite(b.Scale) && b.Scale != 0 {
		out.Scale = float32(limited(b.Scale, -largestFactor, largestFactor))
	}
	if finite(b.Rotation) {
		out.Rotation = float32(math.Mod(b.Rotation, 2*math.Pi))
	}
	return out
}

// layerNamed returns the index of a layer, or -1. "" names the first.
func layerNamed(fx *sim.Effect, name string) int {
	for i, l := range fx.Layers {
		if l.Name == name || name == "" {
			return i
		}
	}
	return -1
}

// straight returns a colour's channels from 0 to 1, not multiplied by its alpha. Nil is white.
func straight(c color.Color) [4]float32 {
	if c == nil {
		return [4]float32{1, 1, 1, 1}
	}
	r, g, b, a := c.RGBA()
	whole := float32(max(a, 1))
	return [4]float32{float32(r) / whole, float32(g) / whole, float32(b) / whole, float32(a) / 0xffff}
}

// A Mask is a picture for particles to be born on. It never changes, so entities and worlds can share it.
type Mask struct {
	mask *sim.Mask
}

// NewMask copies a picture, such as one frame of an enemy. Its pixels that are at least half opaque
// count, and its centre lies on the emitter. Nothing is born on a picture with none. For a nil
// picture it returns nil.
//
// An *ebiten.Image can be read only once the game runs, and slowly: make each frame's mask once.
func NewMask(picture image.Image) *Mask {
	if picture == nil {
		return nil
	}
	return &Mask{sim.NewMask(texture.FromImage(picture, picture.Bounds()).Pixels, true)}
}

// SetMask has the entity's layers with `shape.type: mask` use m in place of their files, for the
// births from now on. Nil gives them their files back.
func (e Entity) SetMask(m *Mask) {
	c, ok := e.components()
	if !ok {
		return
	}
	if m == nil {
		m = &Mask{}
	}
	c.SetMask(m.mask)
}

// SetText has the entity's layers with `image.text` show text in place of their own, for the births
// from now on: a damage number is Spawn and SetText. An empty text gives them their own back. The
// first 64 characters show, and one that the face lacks leaves a gap. Arcs and beams keep their own.
func (e Entity) SetText(text string) {
	if c, ok := e.components(); ok {
		c.SetText(text)
	}
}

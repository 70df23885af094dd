package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// A Drive is what the drives do to the look of all of a layer's particles and ribbons at one moment.
type Drive struct {
	Size, Alpha float32
	Color       RGB
	// Hue is in turns, from 0 to 1. It and Saturation act after Color.
	Hue, Saturation float32
	Erode           float32
}

var plainLook = Drive{Size: 1, Alpha: 1, Color: white, Saturation: 1}

func (v *driveValues) look() Drive {
	n, turns := &v.number, v.number[driveHue]*(1/fullTurn)
	return Drive{float32(n[driveSize]), float32(n[driveAlpha]), v.color, float32(turns - math.Floor(turns)), float32(n[driveSaturation]), float32(n[driveErode])}
}

// driveView applies a layer's drives to its view. In a tick, where only children look at particles, it
// leaves out the drives that will act on the children too.
func (e *Entity) driveView(layer int, v *View, forTick bool) {
	l := v.Layer
	if (l.lasting || l.Field != nil) && l.shifts() {
		v.follow(e.shiftOf(layer, float64(v.lag)))
	}
	if forTick && (l.drive == nil || l.heard == 0) {
		return
	}
	values := undriven
	if forTick {
		for i, terms := 0, l.drive.terms[stageLook]; i < len(terms); i++ {
			if !terms[i].shared {
				e.applyTerm(&values, &terms[i], e.cycleTime(layer, 0))
			}
		}
	} else {
		e.evaluate(&values, layer, stageLook, float64(v.lag))
	}
	v.Drive = values.look()
}

// Recolors reports whether Recolor changes anything.
func (d *Drive) Recolors() bool { return d.Hue != 0 || d.Saturation != 1 }

// Recolor turns a colour's hue and scales its saturation, as HSV does.
func (d *Drive) Recolor(c RGB) RGB {
	if !d.Recolors() {
		return c
	}
	c = c.clamped()
	c[0], c[1], c[2] = recolor(c[0], c[1], c[2], 6*d.Hue, d.Saturation)
	return c
}

func (c RGB) times(d RGB) RGB { return RGB{c[0] * d[0], c[1] * d[1], c[2] * d[2]} }

func (c RGB) clamped() RGB {
	return RGB{geom.Clamp(c[0], 0, 1), geom.Clamp(c[1], 0, 1), geom.Clamp(c[2], 0, 1)}
}

// Size returns the drives' factor on the size of particle i. ScaleX and ScaleY have it, and Scale does not.
func (b *Batch) Size(i int) float32 { return b.view.Drive.Size * b.birthSize(i) }

func (b *Batch) birthSize(i int) float32 {
	if overrides := b.overrides(); overrides != nil {
		return overrides[i].size
	}
	return 1
}

func (b *Batch) driveSize(scale *kernel.Column) {
	scale.Scale(b.view.Drive.Size, b.Len)
	for i, o := range b.overrides() {
		scale[uint8(i)] *= o.size
	}
}

// OwnColor in Mix tells the shader that Color is a particle's whole colour, and not a factor on its table's.
const OwnColor = -1

func (b *Batch) driveColor() {
	d, c := &b.view.Drive, &b.Color
	recolors := d.Recolors()
	if d.Color == white && !recolors {
		return
	}
	by, turn := d.Color, 6*d.Hue
	for i := range c[0][:b.Len] {
		red, green, blue := geom.Clamp(c[0][i], 0, 1)*by[0], geom.Clamp(c[1][i], 0, 1)*by[1], geom.Clamp(c[2][i], 0, 1)*by[2]
		if recolors {
			red, green, blue = recolor(red, green, blue, turn, d.Saturation)
		}
		c[0][i], c[1][i], c[2][i] = red, green, blue
	}
}

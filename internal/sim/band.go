package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// These curves only shape what is drawn. Their runs of random numbers lie far beyond the others.
const (
	randomsBandWidth random = (iota + 256) << 12
	randomsBandStart
	randomsBandEnd
	randomsTaper
	randomsArcRadius
	randomsWarp
	randomsErode
)

// A Band has the curves of an arc or a beam. Taper runs along it, and the others over a particle's life.
type Band struct {
	Width, Start, End, Taper Curve
	// Radius is an arc's.
	Radius Curve
}

// CompileArc bakes the curves of an arc.
func CompileArc(d *particle.Arc) *Band {
	return &Band{
		Width: compileCurve(d.Width, 8, randomsBandWidth), Taper: compileCurve(d.Taper, 1, randomsTaper),
		Start: compileCurve(d.Start, 0, randomsBandStart), End: compileCurve(d.End, 2*math.Pi, randomsBandEnd),
		Radius: compileCurve(d.Radius, 48, randomsArcRadius),
	}
}

// CompileBeam bakes the curves of a beam.
func CompileBeam(d *particle.Beam) *Band {
	return &Band{
		Width: compileCurve(d.Width, 4, randomsBandWidth), Taper: compileCurve(d.Taper, 1, randomsTaper),
		Start: compileCurve(d.Start, 0, randomsBandStart), End: compileCurve(d.End, 1, randomsBandEnd),
	}
}

// A Material has the curves of a material: over a particle's life, or that of a ribbon's point.
type Material struct {
	Warp, Erode Curve
}

// CompileMaterial bakes the curves of a material.
func CompileMaterial(d *particle.Material) *Material {
	return &Material{compileCurve(d.Warp, 0, randomsWarp), compileCurve(d.Erode, 0, randomsErode)}
}

// Target returns where the target is in the layer's space, for a layer whose beams end there.
func (v *View) Target() geom.Vec { return v.target }

// BandExtent is Extent for arcs and beams. A particle's scale multiplies length and width, drives
// the width alone, and sway is only enlarged with the entity. A beam may end at the target too.
// Stretching lengthens it as it would a sprite of a size.
func (v *View) BandExtent(length, width, sway, size float32) geom.Box {
	box, scale, pose := v.Extent(0, 0), v.Layer.Look.Largest, v.state.extent.pose
	if v.Layer.mount.beams {
		box.Include(v.target)
	}
	e := &v.state.extent
	scale += geom.Abs(v.Layer.Look.Stretch) * e.spread.union(e.lastSpread).speed / max(size, 1)
	return box.Grown(((length+width*v.Drive.Size)*scale + sway) * pose)
}

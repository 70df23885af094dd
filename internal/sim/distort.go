package sim

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A Distortion is how far a layer that is not seen bends the scene, over its particles' lives.
type Distortion struct {
	// Most bounds the size of the curve, and has the sign that it mostly has.
	Most  float32
	curve Curve
}

// compileDistortion returns nil for a layer that is seen.
func compileDistortion(d particle.Curve) *Distortion {
	if d.Kind == particle.CurveAbsent {
		return nil
	}
	curve := compileCurve(d, 0, randomsDistort)
	const samples = 16
	sum := float32(0)
	for i := range uint32(samples) {
		sum += curve.at(float32(i)/(samples-1), 1, i)
	}
	most := max(curve.Largest, 1e-6)
	if sum < 0 {
		most = -most
	}
	return &Distortion{most, curve}
}

// apply multiplies each particle's alpha by its share of Most. It makes the particle black, or white
// while it bends the other way.
func (d *Distortion) apply(b *Batch) {
	bends := &b.Color[0]
	d.curve.fill(bends, b)
	for i, bend := range bends[:b.Len] {
		share, shade := bend/d.Most, float32(0)
		if share < 0 {
			shade = 1
		}
		b.Alpha[i] = geom.Clamp(b.Alpha[i], 0, 1) * geom.Abs(share)
		b.Color[0][i], b.Color[1][i], b.Color[2][i] = shade, shade, shade
	}
}

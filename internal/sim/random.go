package sim

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A random names one of a particle's random numbers. The number is a hash of that name and the
// particle's seed, so it needs no storage, and changing one field leaves the others' numbers alone.
type random uint32

const (
	randomLifetime random = iota
	randomShapeA
	randomShapeB
	randomShapeC
	randomStartX
	randomStartY
	randomEndX
	randomEndY
	randomAngle
	randomDistance
	randomSpeed
	randomAngularSpeed
	randomControlX
	randomControlY
	randomFlowStrength
	randomFlowShiftX
	randomFlowShiftY
	randomDrag
	randomRadial
	randomTangential
	randomSpin
	randomFrame
	randomShader
	randomCount
	randomChance
	randomPhase
	randomAlong
	randomFloor
)

// Each curve and gradient owns a run of randoms, enough for the most keys that a file may have.
const (
	randomsAlpha random = (iota + 1) << 12
	randomsScale
	randomsScaleX
	randomsScaleY
	randomsRotation
	randomsColor
	randomsPathX
	randomsPathY
	randomsRadius
	randomsOrbitAngle
	randomsRate
	randomsTrailWidth
	randomsTrailAlpha
	randomsTrailColor
	randomsDistort
)

const golden = 0x9e3779b9

func hash(x uint32) uint32 {
	x = (x ^ x>>16) * 0x21f0aaad
	x = (x ^ x>>15) * 0x735a2d97
	return x ^ x>>15
}

func hash64(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// of returns this random number for a seed, in [0, 1).
func (d random) of(seed uint32) float32 {
	return float32(float32(int32(hash(seed+uint32(d)*golden)>>8)) * (1.0 / (1 << 24)))
}

// A span is a range, ready to pick from.
type span struct {
	low, width float32
}

func spanOf(r particle.Range) span {
	return span{float32(r.Min), float32(r.Max - r.Min)}
}

func spanOr(r *particle.Range, absent float32) span {
	if r == nil {
		return span{low: absent}
	}
	return spanOf(*r)
}

func (s span) pick(d random, seed uint32) float32 {
	return s.low + float32(s.width*d.of(seed))
}

// count picks a whole number, with both ends as likely as the numbers between.
func (s span) count(seed uint32) float64 {
	return float64(int64(min(s.low+float32((s.width+1)*randomCount.of(seed)), s.low+s.width+0.5)))
}

func (s span) fixed() bool { return s.width == 0 }

func (s span) zero() bool { return s == span{} }

// largest returns the greatest magnitude in the span.
func (s span) largest() float32 { return max(geom.Abs(s.low), geom.Abs(s.low+s.width)) }

// Noise returns a number in [0, 1) that depends only on its arguments.
func Noise(seed, index uint32) float32 { return random(index).of(hash(seed)) }

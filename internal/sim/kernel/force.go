package kernel

import (
	"math"
	"unsafe"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// A Track is how far something has taken a particle from its path, and a measure of its last move.
type Track struct {
	Offset, Move geom.Vec
}

// A Body is what forces have done to a particle. Its Move is the last step.
type Body struct {
	Track
	Velocity geom.Vec
	// Floor is the height of the particle's floor, and RestAge the age at which it came to rest.
	Floor, RestAge float32
}

// A Drift is what flow has done to a particle. Its Move is a velocity.
type Drift struct {
	Track
	Shift geom.Vec
	// Kick is the velocity that one step in a field of strength 1 gives.
	Kick, _ float32
}

// Follow adds to X and Y each track's Offset, less a share of its Move.
func Follow[T Body | Drift](c *Columns, rows []T, back float32) {
	if readable(rows) {
		followAVX2(c, (*Track)(unsafe.Pointer(&rows[0])), back, len(c.X[:len(rows)]))
		return
	}
	for i := range rows {
		track := (*Track)(unsafe.Pointer(&rows[i]))
		way := track.Offset.Sub(track.Move.Times(back))
		c.X[i], c.Y[i] = c.X[i]+way.X, c.Y[i]+way.Y
	}
}

// Strides solve dv/dt = gravity − drag·v exactly over one step, for each body of a batch:
// the place gains v·Glide + gravity·Push, and v becomes v·Keep + gravity·Glide.
type Strides struct {
	Keep, Glide, Push Column
}

// wholeGroups returns how many rows the vector twins may write.
func wholeGroups(n int) int {
	if hasVectors {
		return n &^ (Width - 1)
	}
	return 0
}

// Step moves bodies on, and returns the largest coordinate of their offsets.
func (s *Strides) Step(bodies []Body, gravity geom.Vec) float32 {
	stray, done := uint32(0), wholeGroups(len(s.Keep[:len(bodies)]))
	if done > 0 {
		stray = stepAVX2(s, &bodies[0], gravity.X, gravity.Y, done)
	}
	for i := done; i < len(bodies); i++ {
		b := &bodies[i]
		b.Move = b.Velocity.Times(s.Glide[i]).Add(gravity.Times(s.Push[i]))
		b.Offset = b.Offset.Add(b.Move)
		b.Velocity = b.Velocity.Times(s.Keep[i]).Add(gravity.Times(s.Glide[i]))
		stray = max(stray, geom.Magnitude(b.Offset.X), geom.Magnitude(b.Offset.Y))
	}
	return math.Float32frombits(stray)
}

// Sample fills the field's X and Y with the particles' places through a map, plus their shifts.
func (f *Field) Sample(c *Columns, drifts []Drift, toField *geom.Affine) {
	if readable(drifts) {
		sampleAVX2(f, c, &drifts[0], toField, len(f.X[:len(drifts)]))
		return
	}
	for i := range drifts {
		at := toField.Apply(c.At(i)).Add(drifts[i].Shift)
		f.X[i], f.Y[i] = at.X, at.Y
	}
}

// Push moves drifts on by the field's forces, keeping a share of their velocity, and returns the
// largest coordinate of their offsets.
func (f *Field) Push(drifts []Drift, keep, seconds float32) float32 {
	stray, done := uint32(0), wholeGroups(len(f.X[:len(drifts)]))
	if done > 0 {
		stray = pushAVX2(f, &drifts[0], keep, seconds, done)
	}
	for i := done; i < len(drifts); i++ {
		d := &drifts[i]
		d.Move = d.Move.Times(keep).Add(geom.Vec{X: f.ForceX[i], Y: f.ForceY[i]}.Times(d.Kick))
		d.Offset = d.Offset.Add(d.Move.Times(seconds))
		stray = max(stray, geom.Magnitude(d.Offset.X), geom.Magnitude(d.Offset.Y))
	}
	return math.Float32frombits(stray)
}

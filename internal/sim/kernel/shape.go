package kernel

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// A Vertex has the layout of ebiten.Vertex.
type Vertex struct {
	X, Y, U, V    float32
	Color, Custom [4]float32
}

// Shapes has a polygon for each particle. A corner (a, b) of it lies at the centre plus a·Across
// plus b·Down, and samples (U + a·HalfU, V + b·HalfV).
type Shapes struct {
	X, Y, U, V, HalfU, HalfV       Column
	AcrossX, AcrossY, DownX, DownY Column
	Color, Custom                  [4]Column
	Level                          [Size]int32
}

// LevelCount is the room for the levels of an atlas.
const LevelCount = 32

// Levels describes a sprite's first frame in each level of an atlas, for one kind of polygon.
type Levels struct {
	// Centre and Half are in pixels of the atlas, and Reach is Half in sprite sizes.
	Centre, Half, Reach [LevelCount]geom.Vec
	// PerArea takes a sprite's area on screen to its share of the first level's.
	PerArea float32
}

// Pick returns the level for a sprite of an area on screen. Each level has half the area of the
// last, so the area's binary exponent is all the logarithm that this takes.
func (l *Levels) Pick(area float32) int32 {
	return max(0, min(127-int32(math.Float32bits(geom.Abs(area)*l.PerArea)>>23), LevelCount-1))
}

// A Setting is what all the particles of one layer of one entity share on their way to the screen.
type Setting struct {
	ToSurface geom.Affine
	Tint      [4]float32
	// Centre is the way from the pivot to the middle of the sprite, in sprite sizes.
	Centre geom.Vec
	// Longest bounds, by its height, the width that a sprite's level is picked for. A stretched
	// sprite must get a level that is small enough for its height.
	Longest float32
}

// Sprites makes n polygons from particles whose whole look is known: the vertex path.
func (s *Shapes) Sprites(c *Columns, set *Setting, l *Levels, n int) {
	if hasVectors {
		spritesAVX2(s, c, set, l, n)
		return
	}
	for i := range c.X[:n] {
		axes := set.ToSurface.Linear.After(c.AxesAt(i))
		level := l.Pick(min(geom.Abs(axes.Det()), float32(axes.Y.Dot(axes.Y)*set.Longest)))
		s.place(i, set.ToSurface.Apply(c.At(i)).Add(axes.Apply(set.Centre)), axes.X.Times(l.Reach[level].X), axes.Y.Times(l.Reach[level].Y))
		s.U[i], s.V[i], s.HalfU[i], s.HalfV[i], s.Level[i] = l.Centre[level].X, l.Centre[level].Y, l.Half[level].X, l.Half[level].Y, level
		color := Premultiplied(c.Color[0][i], c.Color[1][i], c.Color[2][i], c.Alpha[i], &set.Tint)
		s.Color[0][i], s.Color[1][i], s.Color[2][i], s.Color[3][i] = color[0], color[1], color[2], color[3]
	}
}

// Premultiplied clamps a straight colour and applies a straight tint to it.
func Premultiplied(r, g, b, alpha float32, tint *[4]float32) [4]float32 {
	alpha = geom.Clamp(alpha*tint[3], 0, 1)
	return [4]float32{geom.Clamp(r, 0, 1) * tint[0] * alpha, geom.Clamp(g, 0, 1) * tint[1] * alpha, geom.Clamp(b, 0, 1) * tint[2] * alpha, alpha}
}

// Bounds makes n upright polygons around sprites that a shader will evaluate: the Kage path.
// ScaleX and heights have their sizes by the shared curves. Reach.X must be each level's radius
// about the pivot. poses, if not nil, has a further map for each particle.
func (s *Shapes) Bounds(c *Columns, heights *Column, poses []geom.Mat, set *Setting, l *Levels, n int) {
	if hasVectors && poses == nil {
		boundsAVX2(s, c, heights, set, l, n)
		return
	}
	for i := range c.X[:n] {
		axes := set.ToSurface.Linear
		if poses != nil {
			axes = axes.After(poses[i])
		}
		axes = geom.Mat{X: axes.X.Times(c.Scale[i]), Y: axes.Y.Times(c.Scale[i])}
		level := l.Pick(float32(axes.Det()*c.ScaleX[i]) * heights[i])
		radius := float32(l.Reach[level].X * max(geom.Abs(c.ScaleX[i]), geom.Abs(heights[i])))
		s.place(i, set.ToSurface.Apply(c.At(i)), axes.X.Times(radius), axes.Y.Times(radius))
		s.U[i], s.V[i], s.HalfU[i], s.HalfV[i] = 0, 0, radius, radius
		for channel := range c.Color {
			s.Color[channel][i] = c.Color[channel][i] * set.Tint[channel]
		}
		s.Color[3][i] = c.Alpha[i] * set.Tint[3]
		s.Custom[0][i], s.Custom[1][i], s.Custom[2][i], s.Custom[3][i] = c.T[i], c.Rotation[i], c.Mix[i], c.Frame[i]*LevelCount+float32(level)
	}
}

func (s *Shapes) place(i int, at, across, down geom.Vec) {
	j := uint8(i)
	s.X[j], s.Y[j], s.AcrossX[j], s.AcrossY[j], s.DownX[j], s.DownY[j] = at.X, at.Y, across.X, across.Y, down.X, down.Y
}

// Write fills out with the corners of the first polygons, one polygon after another.
func (s *Shapes) Write(out []Vertex, corners []geom.Vec) {
	n := len(s.X[:len(out)/len(corners)])
	if hasVectors && n > 0 && cap(out) >= (n+Width-1)&^(Width-1)*len(corners) {
		writeAVX2(s, &out[0], &corners[0], len(corners), n)
		return
	}
	for i := range n {
		color := [4]float32{s.Color[0][i], s.Color[1][i], s.Color[2][i], s.Color[3][i]}
		custom := [4]float32{s.Custom[0][i], s.Custom[1][i], s.Custom[2][i], s.Custom[3][i]}
		for k, corner := range corners {
			v := &out[i*len(corners)+k]
			v.X = s.X[i] + float32(s.AcrossX[i]*corner.X) + float32(s.DownX[i]*corner.Y)
			v.Y = s.Y[i] + float32(s.AcrossY[i]*corner.X) + float32(s.DownY[i]*corner.Y)
			v.U, v.V = s.U[i]+float32(s.HalfU[i]*corner.X), s.V[i]+float32(s.HalfV[i]*corner.Y)
			v.Color, v.Custom = color, custom
		}
	}
}

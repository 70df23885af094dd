package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// The corners of the triangle and of the square around a unit circle.
var (
	triangleCorners = []geom.Vec{{Y: -2}, {X: root3, Y: 1}, {X: -root3, Y: 1}}
	quadCorners     = []geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}
)

const (
	root3 = 1.7320508
	// levelBias gives each pixel on screen from 0.77 to 1.09 pixels of its level, along each side.
	levelBias = 1.19
	// nearestNudge moves samples off the edges between pixels, where renderers round differently.
	nearestNudge = 1.0 / 128
)

// levelAt repeats an atlas's smallest level beyond its end.
func levelAt(a *texture.Atlas, level int32) *texture.Level {
	return &a.Levels[min(int(level), len(a.Levels)-1)]
}

func sizeOf(l *texture.Level) geom.Vec { return geom.Vec{X: float32(l.Size.X), Y: float32(l.Size.Y)} }

// levelsOf describes a material's atlas for polygons that reach so far from a sprite's centre.
func levelsOf(m *surface.Material, reach func(*texture.Level) geom.Vec) *kernel.Levels {
	first := sizeOf(&m.Atlas.Levels[0])
	levels := &kernel.Levels{PerArea: levelBias / (first.X * first.Y)}
	for i := range int32(kernel.LevelCount) {
		l := levelAt(m.Atlas, i)
		size := sizeOf(l)
		levels.Centre[i] = geom.Vec{X: float32(l.Origin.X), Y: float32(l.Origin.Y)}.Add(size.Times(0.5))
		if m.Nearest && m.User == nil {
			levels.Centre[i] = levels.Centre[i].Add(geom.Vec{X: nearestNudge, Y: nearestNudge})
		}
		levels.Reach[i] = reach(l)
		levels.Half[i] = geom.Vec{X: size.X * levels.Reach[i].X, Y: size.Y * levels.Reach[i].Y}
	}
	return levels
}

// quadReach adds half a pixel of the atlas, so that filtering is not cut off at the edge.
func quadReach(l *texture.Level) geom.Vec {
	return geom.Vec{X: 0.5 + 0.5/float32(l.Size.X), Y: 0.5 + 0.5/float32(l.Size.Y)}
}

// bareReach is for an atlas with no margins.
func bareReach(*texture.Level) geom.Vec { return geom.Vec{X: 0.5, Y: 0.5} }

func triangleReach(l *texture.Level) geom.Vec { return geom.Vec{X: l.Radius, Y: l.Radius} }

package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// A shape is the figure, around the emitter, on which particles are born.
type shape interface {
	// point places birth i of an emission of n.
	point(seed uint32, i, n int) geom.Vec
}

// compileShape leaves a mask to maskUse, since an entity may have its own.
func compileShape(e *particle.Emitter) shape {
	if e.Vector != nil {
		return compileVector(e.Vector)
	}
	s := &e.Shape
	size, turn := geom.Vec{X: float32(s.Width), Y: float32(s.Height)}, rotation(float32(s.Rotation))
	switch s.Type {
	case particle.ShapeCircle:
		return compileCircle(s)
	case particle.ShapeLine:
		return &boxShape{geom.Vec{X: float32(s.Length)}, turn}
	case particle.ShapeBox:
		if s.FromEdge {
			return &edgeShape{newOutline(rectCorners(size), turn)}
		}
		return &boxShape{size, turn}
	case particle.ShapeEllipse:
		if s.FromEdge {
			return &edgeShape{newOutline(ellipsePoints(size), turn)}
		}
		return &ellipseShape{turn.After(geom.Mat{X: geom.Vec{X: size.X / 2}, Y: geom.Vec{Y: size.Y / 2}})}
	}
	return pointShape{}
}

type pointShape struct{}

func (pointShape) point(uint32, int, int) geom.Vec { return geom.Vec{} }

type circleShape struct {
	angle span
	// radius is squared for a disc, which spreads births evenly over its area.
	radius span
	disc   bool
}

func compileCircle(s *particle.Shape) *circleShape {
	sweep := s.EndAngle - s.StartAngle
	if s.StartAngle == 0 && s.EndAngle == 0 || math.Abs(sweep) >= fullTurn-0.01 {
		sweep = fullTurn
	} else if sweep < 0 {
		sweep += fullTurn
	}
	c := &circleShape{angle: span{float32(s.StartAngle), float32(sweep)}, radius: spanOf(s.Radius), disc: !s.FromEdge}
	if c.disc {
		inner, outer := max(s.Radius.Min, 0), max(s.Radius.Max, 0)
		c.radius = spanOf(particle.Range{Min: float64(inner * inner), Max: float64(outer * outer)})
	}
	return c
}

func (c *circleShape) point(seed uint32, _, _ int) geom.Vec {
	radius := c.radius.pick(randomShapeB, seed)
	if c.disc {
		radius = geom.Sqrt(radius)
	}
	return kernel.Direction(c.angle.pick(randomShapeA, seed)).Times(radius)
}

type boxShape struct {
	size geom.Vec
	turn geom.Mat
}

func (b *boxShape) point(seed uint32, _, _ int) geom.Vec {
	return b.turn.Apply(geom.Vec{X: (randomShapeA.of(seed) - 0.5) * b.size.X, Y: (randomShapeB.of(seed) - 0.5) * b.size.Y})
}

type ellipseShape struct {
	fromUnitDisc geom.Mat
}

func (e *ellipseShape) point(seed uint32, _, _ int) geom.Vec {
	return e.fromUnitDisc.Apply(kernel.Direction(randomShapeA.of(seed) * fullTurn).Times(geom.Sqrt(randomShapeB.of(seed))))
}

// An edgeShape scatters births evenly by length along an outline.
type edgeShape struct {
	outline outline
}

func (e *edgeShape) point(seed uint32, _, _ int) geom.Vec { return e.outline.at(randomShapeA.of(seed)) }

func ellipsePoints(size geom.Vec) []geom.Vec {
	const pieces = 256
	points := make([]geom.Vec, 0, pieces+1)
	for i := range pieces + 1 {
		p := kernel.Direction(float32(i) * (fullTurn / pieces))
		points = append(points, geom.Vec{X: p.X * size.X / 2, Y: p.Y * size.Y / 2})
	}
	return points
}

package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// A site is the figure, around the emitter, on which particles are born.
type site interface {
	// point places birth i of an emission of n.
	point(seed uint32, i, n int) geom.Vec
}

func compileSite(e *particle.Emitter, masks map[string]*Mask) site {
	if e.Vector != nil {
		return compileVector(e.Vector)
	}
	s := &e.Shape
	size, turn := geom.Vec{X: float32(s.Width), Y: float32(s.Height)}, rotation(float32(s.Rotation))
	switch s.Type {
	case particle.ShapeCircle:
		return compileCircle(s)
	case particle.ShapeLine:
		return &boxSite{geom.Vec{X: float32(s.Length)}, turn}
	case particle.ShapeBox:
		if s.FromEdge {
			return &edgeSite{newOutline(rectCorners(size), turn)}
		}
		return &boxSite{size, turn}
	case particle.ShapeEllipse:
		if s.FromEdge {
			return &edgeSite{newOutline(ellipsePoints(size), turn)}
		}
		return &ellipseSite{turn.After(geom.Mat{X: geom.Vec{X: size.X / 2}, Y: geom.Vec{Y: size.Y / 2}})}
	case particle.ShapeMask:
		if mask := masks[s.File]; mask != nil {
			return mask
		}
	}
	return pointSite{}
}

type pointSite struct{}

func (pointSite) point(uint32, int, int) geom.Vec { return geom.Vec{} }

type circleSite struct {
	angle span
	// radius is squared for a disc, which spreads births evenly over its area.
	radius span
	disc   bool
}

func compileCircle(s *particle.Shape) *circleSite {
	sweep := s.EndAngle - s.StartAngle
	if s.StartAngle == 0 && s.EndAngle == 0 || math.Abs(sweep) >= fullTurn-0.01 {
		sweep = fullTurn
	} else if sweep < 0 {
		sweep += fullTurn
	}
	c := &circleSite{angle: span{float32(s.StartAngle), float32(sweep)}, radius: spanOf(s.Radius), disc: !s.FromEdge}
	if c.disc {
		inner, outer := max(s.Radius.Min, 0), max(s.Radius.Max, 0)
		c.radius = spanOf(particle.Range{Min: float64(inner * inner), Max: float64(outer * outer)})
	}
	return c
}

func (c *circleSite) point(seed uint32, _, _ int) geom.Vec {
	radius := c.radius.pick(drawShapeB, seed)
	if c.disc {
		radius = geom.Sqrt(radius)
	}
	return kernel.Direction(c.angle.pick(drawShapeA, seed)).Times(radius)
}

type boxSite struct {
	size geom.Vec
	turn geom.Mat
}

func (b *boxSite) point(seed uint32, _, _ int) geom.Vec {
	return b.turn.Apply(geom.Vec{X: (drawShapeA.of(seed) - 0.5) * b.size.X, Y: (drawShapeB.of(seed) - 0.5) * b.size.Y})
}

type ellipseSite struct {
	fromUnitDisc geom.Mat
}

func (e *ellipseSite) point(seed uint32, _, _ int) geom.Vec {
	return e.fromUnitDisc.Apply(kernel.Direction(drawShapeA.of(seed) * fullTurn).Times(geom.Sqrt(drawShapeB.of(seed))))
}

// An edgeSite scatters births evenly by length along an outline.
type edgeSite struct {
	outline outline
}

func (e *edgeSite) point(seed uint32, _, _ int) geom.Vec { return e.outline.at(drawShapeA.of(seed)) }

func ellipsePoints(size geom.Vec) []geom.Vec {
	const pieces = 256
	points := make([]geom.Vec, 0, pieces+1)
	for i := range pieces + 1 {
		p := kernel.Direction(float32(i) * (fullTurn / pieces))
		points = append(points, geom.Vec{X: p.X * size.X / 2, Y: p.Y * size.Y / 2})
	}
	return points
}

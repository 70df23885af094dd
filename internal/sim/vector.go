package sim

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

func compileVector(v *particle.Vector) shape {
	if v.Type == particle.VectorPolyline {
		return &spacedShape{newOutline(polylinePoints(&v.Polyline), geom.Identity)}
	}
	size, turn := geom.Vec{X: float32(v.Rect.Width), Y: float32(v.Rect.Height)}, rotation(float32(v.Rect.Rotation))
	if v.Placement == particle.PlacementSurface {
		return &spacedShape{newOutline(rectCorners(size), turn)}
	}
	return &gridShape{size, turn}
}

// A spacedShape spaces the births of one emission evenly along an outline.
type spacedShape struct {
	outline outline
}

func (s *spacedShape) point(_ uint32, i, n int) geom.Vec {
	return s.outline.at((float32(i) + 0.5) / float32(n))
}

// A gridShape puts the births of one emission in the cells of a rectangle, row by row.
type gridShape struct {
	size geom.Vec
	turn geom.Mat
}

func (g *gridShape) point(_ uint32, i, n int) geom.Vec {
	columns := n
	if g.size.Y > 0 {
		columns = int(max(1, min(math.Ceil(math.Sqrt(float64(n)*float64(g.size.X)/float64(g.size.Y))), 1<<29)))
	}
	rows := (n + columns - 1) / columns
	x := (float32(i%columns)+0.5)/float32(columns) - 0.5
	y := (float32(i/columns)+0.5)/float32(rows) - 0.5
	return g.turn.Apply(geom.Vec{X: x * g.size.X, Y: y * g.size.Y})
}

// An outline is a chain of straight pieces that can be walked by length.
type outline struct {
	points []geom.Vec
	// along has the length from the first point to each point.
	along []float32
}

func newOutline(points []geom.Vec, turn geom.Mat) outline {
	if len(points) == 0 {
		points = []geom.Vec{{}}
	}
	o := outline{points, make([]float32, len(points))}
	length := 0.0
	for i := range points {
		points[i] = turn.Apply(points[i])
		length += float64(points[i].Sub(points[max(i-1, 0)]).Len())
		o.along[i] = float32(length)
	}
	return o
}

func (o *outline) at(share float32) geom.Vec {
	length := float32(min(share, 1) * o.along[len(o.along)-1])
	i, _ := slices.BinarySearch(o.along, length)
	if i == 0 {
		return o.points[0]
	}
	return o.points[i-1].Toward(o.points[i], (length-o.along[i-1])/(o.along[i]-o.along[i-1]))
}

// rectCorners goes clockwise from the top left corner and back to it.
func rectCorners(size geom.Vec) []geom.Vec {
	x, y := size.X/2, size.Y/2
	return []geom.Vec{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}, {X: -x, Y: -y}}
}

func polylinePoints(line *particle.Polyline) []geom.Vec {
	var points []geom.Vec
	for _, p := range line.Points {
		points = append(points, geom.Vec{X: float32(p.X), Y: float32(p.Y)})
	}
	if len(points) == 0 {
		return nil
	}
	if line.Interpolation != particle.InterpolationQuadratic {
		if line.Closed {
			points = append(points, points[0])
		}
		return points
	}
	pieces := []geom.Vec{points[0]}
	for i := 0; i+2 < len(points); i += 2 {
		for step := 1; step <= line.CurveSteps; step++ {
			pieces = append(pieces, quadratic(points[i], points[i+1], points[i+2], float32(step)/float32(line.CurveSteps)))
		}
	}
	return pieces
}

func quadratic(from, control, to geom.Vec, t float32) geom.Vec {
	return from.Toward(control, t).Toward(control.Toward(to, t), t)
}

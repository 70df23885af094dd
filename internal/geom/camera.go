package geom

// A Camera takes the world to a surface: (A·x + B·y + X, C·x + D·y + Y).
type Camera struct {
	A, B, C, D, X, Y float64
}

// From returns the camera for points measured from an anchor. The anchor's large coordinates cancel
// against the camera's here, while they are still float64.
func (c Camera) From(anchor Point) Affine {
	return Affine{
		Linear: Mat{X: Vec{X: float32(c.A), Y: float32(c.C)}, Y: Vec{X: float32(c.B), Y: float32(c.D)}},
		Shift:  Vec{X: float32(c.A*anchor.X + c.B*anchor.Y + c.X), Y: float32(c.C*anchor.X + c.D*anchor.Y + c.Y)},
	}
}

// Under returns the point of the world that lies under a point of the surface, or the origin for a
// camera that flattens the world.
func (c Camera) Under(at Vec) Point {
	det := c.A*c.D - c.B*c.C
	if det == 0 {
		return Point{}
	}
	x, y := float64(at.X)-c.X, float64(at.Y)-c.Y
	return Point{X: (c.D*x - c.B*y) / det, Y: (c.A*y - c.C*x) / det}
}

// Back returns the map from a point on the surface to where that part of the world was under an
// earlier camera.
func (c Camera) Back(earlier Camera) Affine {
	if c == earlier || c.A*c.D == c.B*c.C {
		return Affine{Linear: Identity}
	}
	corner := c.Under(Vec{})
	return earlier.From(corner).After(c.From(corner).Inverse())
}

// Zoom returns the most by which the camera lengthens any vector.
func (c Camera) Zoom() float32 { return c.From(Point{}).Linear.Stretch() }

package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/paint"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// The corners of the triangle and of the square around a unit circle.
var (
	triangleCorners = [3]sim.Vec{{Y: -2}, {X: root3, Y: 1}, {X: -root3, Y: 1}}
	quadCorners     = [4]sim.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}
)

const root3 = 1.7320508

// Sprites draws a layer's particles on the vertex path, where the CPU evaluates everything.
func (b *Builder) Sprites(v *sim.View, s *Skin, p *Placing) {
	toSurface, m := p.Camera.After(v.ToWorld), s.material
	if m.User != nil && m.User.Timed() {
		m.Time = p.Time
	}
	shape := quads
	if m.Program == paint.ProgramSprite && v.Layer.Look.Stretch == 0 && s.fitsTriangle(toSurface.Linear.Stretch()*v.Zoom()) {
		shape = triangles
	}
	b.begin(m, shape, p.Light)
	for first := 0; first < v.Len(); first += sim.BatchSize {
		s.evaluate(&b.batch, v, first)
		if shape == triangles {
			s.writeTriangles(b.reserve(3*b.batch.Len), &b.batch, toSurface, &p.Tint)
			continue
		}
		out := b.reserve(4 * b.batch.Len)
		s.writeQuads(out, &b.batch, toSurface, &p.Tint, v.Layer.Look.Stretch != 0)
		switch m.Program {
		case paint.ProgramSoft:
			s.soften(out, &b.batch)
		case paint.ProgramUser:
			describeToUser(out, &b.batch, p.Time)
		}
	}
}

// fitsTriangle reports whether the sprite stays small at a zoom, in levels with room around them.
func (s *Skin) fitsTriangle(zoom float32) bool {
	side := s.longest * zoom
	return side <= largestTriangle && s.cells.levels[s.cells.level(side*side)].roomy
}

// evaluate works out a batch of sprites in their layer's space.
func (s *Skin) evaluate(b *sim.Batch, v *sim.View, first int) {
	b.Load(v, first)
	b.Place()
	b.Appear()
	b.Orient(s.Size)
	if s.uncut {
		for i := range b.Len {
			b.Frames[i] = s.firstFrame
		}
	}
	if s.snaps {
		s.snap(b, v)
	}
}

// snap moves each sprite so that its corner would lie on a whole pixel of the world if it were upright.
func (s *Skin) snap(b *sim.Batch, v *sim.View) {
	back := v.ToWorld.Linear.Inverse()
	for i := range b.Len {
		axes := v.ToWorld.Linear.After(b.AxesAt(i))
		corner := v.ToWorld.Apply(b.At(i)).Add(sim.Vec{X: axes.X.Len() * (s.centre.X - 0.5), Y: axes.Y.Len() * (s.centre.Y - 0.5)})
		way := back.Apply(sim.Vec{X: toWhole(corner.X), Y: toWhole(corner.Y)})
		b.X[i], b.Y[i] = b.X[i]+way.X, b.Y[i]+way.Y
	}
}

// toWhole returns the way to the nearest whole number. Halves go up, whatever rounding did to them.
func toWhole(x float32) float32 { return float32(math.Floor(float64(x)+0.501)) - x }

func (s *Skin) writeTriangles(out []paint.Vertex, b *sim.Batch, toSurface sim.Affine, tint *[4]float32) {
	for i := range b.Len {
		j := uint8(i)
		axes := toSurface.Linear.After(b.AxesAt(i))
		l := &s.cells.levels[s.cells.level(axes.Det())&15]
		at, from := toSurface.Apply(b.At(i)).Add(axes.Apply(s.centre)), s.cells.frameCentre(l, b.Frames[j]-s.firstFrame)
		color := premultiplied(b.Color[0][j], b.Color[1][j], b.Color[2][j], b.Alpha[j], tint)
		across, down := axes.X.Times(root3*l.radius), axes.Y.Times(l.radius)
		u, v := l.size.X*root3*l.radius, l.size.Y*l.radius
		corners := (*[3]paint.Vertex)(out[3*i:])
		put(&corners[0], at.Sub(down).Sub(down), from.X, from.Y-v-v, &color)
		put(&corners[1], at.Add(down).Add(across), from.X+u, from.Y+v, &color)
		put(&corners[2], at.Add(down).Sub(across), from.X-u, from.Y+v, &color)
	}
}

func (s *Skin) writeQuads(out []paint.Vertex, b *sim.Batch, toSurface sim.Affine, tint *[4]float32, stretched bool) {
	for i := range b.Len {
		j := uint8(i)
		axes := toSurface.Linear.After(b.AxesAt(i))
		area := axes.Det()
		if first := s.cells.levels[0].size; stretched {
			// However long the sprite is, the level must be small enough for its width.
			area = min(max(area, -area), 2*axes.Y.Dot(axes.Y)*first.X/first.Y)
		}
		l := &s.cells.levels[s.cells.level(area)&15]
		at, from := toSurface.Apply(b.At(i)).Add(axes.Apply(s.centre)), s.cells.frameCentre(l, b.Frames[j]-s.firstFrame)
		color := premultiplied(b.Color[0][j], b.Color[1][j], b.Color[2][j], b.Alpha[j], tint)
		across, down := axes.X.Times(l.reach.X), axes.Y.Times(l.reach.Y)
		u, v := l.size.X*l.reach.X, l.size.Y*l.reach.Y
		corners := (*[4]paint.Vertex)(out[4*i:])
		put(&corners[0], at.Sub(down).Sub(across), from.X-u, from.Y-v, &color)
		put(&corners[1], at.Sub(down).Add(across), from.X+u, from.Y-v, &color)
		put(&corners[2], at.Add(down).Sub(across), from.X-u, from.Y+v, &color)
		put(&corners[3], at.Add(down).Add(across), from.X+u, from.Y+v, &color)
	}
}

func put(out *paint.Vertex, at sim.Vec, u, v float32, color *[4]float32) {
	out.X, out.Y, out.U, out.V, out.Color = at.X, at.Y, u, v, *color
}

// soften gives each quad its blur radius, and grows it by as much.
func (s *Skin) soften(out []paint.Vertex, b *sim.Batch) {
	for i := range b.Len {
		corners := out[4*i:][:4]
		first, last := corners[0], corners[3]
		// A quad is one pixel of the atlas larger than its frame.
		size := sim.Vec{X: last.U - first.U, Y: last.V - first.V}
		share := s.sourcePixel.Times(softest + softening*b.T[i])
		radius := sim.Vec{X: share.X * (size.X - 1), Y: share.Y * (size.Y - 1)}
		across := sim.Vec{X: corners[1].X - first.X, Y: corners[1].Y - first.Y}.Times(radius.X / size.X)
		down := sim.Vec{X: corners[2].X - first.X, Y: corners[2].Y - first.Y}.Times(radius.Y / size.Y)
		for k, side := range quadCorners {
			c, way := &corners[k], sim.Mat{X: across, Y: down}.Apply(side)
			c.X, c.Y, c.U, c.V = c.X+way.X, c.Y+way.Y, c.U+side.X*radius.X, c.V+side.Y*radius.Y
			c.Custom = [4]float32{radius.X, radius.Y}
		}
	}
}

func describeToUser(out []paint.Vertex, b *sim.Batch, time float32) {
	for i, age := range b.Ages() {
		custom := [4]float32{b.T[i], b.Random(i), time, float32(math.Mod(age, ShaderTimePeriod))}
		for k := range 4 {
			out[4*i+k].Custom = custom
		}
	}
}

// ShaderTimePeriod is the seconds after which the times given to a user's shader start again,
// before a float32 gets too coarse for smooth motion.
const ShaderTimePeriod = 3600

// SpriteBounds returns the box around a layer's visible sprites, in the world as seen from the anchor.
func (b *Builder) SpriteBounds(v *sim.View, s *Skin) sim.Box {
	box := sim.EmptyBox
	for first := 0; first < v.Len(); first += sim.BatchSize {
		s.evaluate(&b.batch, v, first)
		for i := range b.batch.Len {
			axes := b.batch.AxesAt(i)
			for _, corner := range quadCorners {
				box.Include(v.ToWorld.Apply(b.batch.At(i).Add(axes.Apply(corner.Times(0.5).Add(s.centre)))))
			}
		}
	}
	return box
}

package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// Sprites draws a layer's particles on the vertex path, where the CPU evaluates everything.
func (b *Builder) Sprites(v *sim.View, s *Skin, p *Placing) {
	run := b.beginSprites(v, s, p)
	for first := 0; first < v.Len(); first += sim.BatchSize {
		s.evaluate(&b.batch, v, first)
		b.writeSprites(&run)
	}
}

// A spriteRun is what the sprites of one layer of one entity share.
type spriteRun struct {
	skin    *Skin
	setting kernel.Setting
	corners []geom.Vec
	levels  *kernel.Levels
	time    float32
	drive   *sim.Drive
}

func (b *Builder) beginSprites(v *sim.View, s *Skin, p *Placing) spriteRun {
	m, shape := &s.material, quads
	run := spriteRun{skin: s, setting: s.setting(p), corners: quadCorners, levels: s.quad, time: p.Time, drive: &v.Drive}
	if s.asStrip != nil {
		b.strips.begin(b, s.asStrip, v, p)
		return run
	}
	if v.Layer.Look.Stretch != 0 {
		run.setting.Longest = s.longestFor(&v.Layer.Look)
	} else if (m.Program == surface.ProgramSprite || s.shading != nil) && s.fitsTriangle(p.ToSurface.Linear.Stretch()*v.Zoom()) {
		shape, run.corners, run.levels = triangles, triangleCorners, s.triangle
	}
	if s.shader != nil {
		s.shader.begin(b, m, shape, v, p)
	} else {
		b.begin(m, shape, p.Light)
	}
	return run
}

// writeSprites makes the polygons of the batch, which has been evaluated.
func (b *Builder) writeSprites(run *spriteRun) {
	s := run.skin
	if s.asStrip != nil {
		s.writeAsStrips(&b.strips, &b.batch, &run.setting)
		return
	}
	b.shapes.Sprites(b.batch.Columns, &run.setting, run.levels, b.batch.Len)
	if s.shading != nil {
		s.describeToMaterial(b.shapes, &b.batch, run.drive)
	} else if s.frames > 1 || s.firstCell > 0 {
		s.findFrames(b.shapes, &b.batch)
	}
	switch s.material.Program {
	case surface.ProgramSoft:
		s.soften(b.shapes, &b.batch)
	case surface.ProgramUser:
		describeToUser(b.shapes, &b.batch, run.time)
	}
	out := b.reserve(len(run.corners) * b.batch.Len)
	b.shapes.Write(out, run.corners)
	if s.shading != nil {
		SnapToSubpixels(out)
	}
}

// anyLength is a kernel.Setting.Longest that bounds nothing.
const anyLength = 1e9

// longestFor returns kernel.Setting.Longest.
func (s *Skin) longestFor(look *sim.Look) float32 {
	if look.Stretch == 0 {
		return anyLength
	}
	first := sizeOf(&s.material.Atlas.Levels[0])
	return 2 * first.X / first.Y
}

func (s *Skin) setting(p *Placing) kernel.Setting {
	return kernel.Setting{ToSurface: p.ToSurface, Tint: p.Tint, Centre: s.centre, Longest: anyLength}
}

// fitsTriangle reports whether the sprite stays small at a zoom, in levels with room around them.
func (s *Skin) fitsTriangle(zoom float32) bool {
	side := s.longest * zoom
	return side <= largestTriangle && levelAt(s.material.Atlas, s.triangle.Pick(side*side)).Roomy
}

// evaluate works out a batch of sprites in their layer's space.
func (s *Skin) evaluate(b *sim.Batch, v *sim.View, first int) {
	b.Load(v, first)
	b.Place()
	b.Appear()
	b.Orient(s.Size)
	if s.snaps {
		s.snap(b, v)
	}
}

// snap moves each sprite so that its corner would lie on a whole pixel of the world if it were upright.
func (s *Skin) snap(b *sim.Batch, v *sim.View) {
	back := v.ToWorld.Linear.Inverse()
	for i := range b.Len {
		axes := v.ToWorld.Linear.After(b.AxesAt(i))
		corner := v.ToWorld.Apply(b.At(i)).Add(geom.Vec{X: axes.X.Len() * (s.centre.X - 0.5), Y: axes.Y.Len() * (s.centre.Y - 0.5)})
		way := back.Apply(geom.Vec{X: toWhole(corner.X), Y: toWhole(corner.Y)})
		b.X[i], b.Y[i] = b.X[i]+way.X, b.Y[i]+way.Y
	}
}

// toWhole returns the way to the nearest whole number. Halves go up, whatever rounding did to them.
func toWhole(x float32) float32 { return float32(math.Floor(float64(x)+0.501)) - x }

// findFrames moves each polygon's samples from the first frame in the atlas to its own.
func (s *Skin) findFrames(shapes *kernel.Shapes, b *sim.Batch) {
	atlas := s.material.Atlas
	for i := range b.Len {
		cell, stride := s.firstCell+int(b.Frame[i]), levelAt(atlas, shapes.Level[i]).Stride
		shapes.U[i] += float32(cell % atlas.Columns * stride.X)
		shapes.V[i] += float32(cell / atlas.Columns * stride.Y)
	}
}

// soften gives each quad its blur radius, and grows it by as much.
func (s *Skin) soften(shapes *kernel.Shapes, b *sim.Batch) {
	for i := range b.Len {
		size, share := sizeOf(levelAt(s.material.Atlas, shapes.Level[i])), s.sourcePixel.Times(softest+softening*b.T[i])
		radius := geom.Vec{X: share.X * size.X, Y: share.Y * size.Y}
		wider, higher := 1+radius.X/shapes.HalfU[i], 1+radius.Y/shapes.HalfV[i]
		shapes.HalfU[i], shapes.AcrossX[i], shapes.AcrossY[i] = shapes.HalfU[i]*wider, shapes.AcrossX[i]*wider, shapes.AcrossY[i]*wider
		shapes.HalfV[i], shapes.DownX[i], shapes.DownY[i] = shapes.HalfV[i]*higher, shapes.DownX[i]*higher, shapes.DownY[i]*higher
		shapes.Custom[0][i], shapes.Custom[1][i] = radius.X, radius.Y
	}
}

func describeToUser(shapes *kernel.Shapes, b *sim.Batch, time float32) {
	custom := &shapes.Custom
	for i, age := range b.Ages() {
		custom[0][i], custom[1][i], custom[2][i], custom[3][i] = b.T[i], b.Random(i), time, float32(math.Mod(age, ShaderTimePeriod))
	}
}

// ShaderTimePeriod is the seconds after which the times given to a user's shader start again,
// before a float32 gets too coarse for smooth motion.
const ShaderTimePeriod = 3600

// SpriteBounds returns the box around a layer's visible sprites, in the world as seen from the anchor.
func (b *Builder) SpriteBounds(v *sim.View, s *Skin) geom.Box {
	box := geom.EmptyBox
	for first := 0; first < v.Len(); first += sim.BatchSize {
		s.evaluate(&b.batch, v, first)
		box = box.Union(s.batchBounds(&b.batch, v))
	}
	return box
}

func (s *Skin) batchBounds(b *sim.Batch, v *sim.View) geom.Box {
	box := geom.EmptyBox
	for i := range b.Len {
		axes := b.AxesAt(i)
		for _, corner := range quadCorners {
			box.Include(v.ToWorld.Apply(b.At(i).Add(axes.Apply(s.centre.Add(geom.Vec{X: corner.X * (0.5 + s.room.X), Y: corner.Y * (0.5 + s.room.Y)})))))
		}
	}
	return box
}

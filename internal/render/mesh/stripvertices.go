package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
)

// reserveStrip returns room for rows of vertices, and links each row to the next with triangles.
func (b *Builder) reserveStrip(rows, columns int) []surface.Vertex {
	// With whole rows before them, these triangles are a part of those that link all of the buffer.
	b.used += -b.used & (columns - 1)
	out := b.reserve(rows * columns)
	perRow, first := (columns-1)*6, (b.used-len(out))/columns
	b.indices = append(b.indices, stripIndices[columns][first*perRow:][:(rows-1)*perRow]...)
	return out
}

// stripIndices links a whole buffer of rows, by the number of vertices in each.
var stripIndices = func() (indices [5][]uint32) {
	for _, columns := range []uint32{2, 4} {
		for i := range bufferVertices - columns {
			if i%columns != columns-1 {
				indices[columns] = append(indices[columns], i, i+1, i+columns, i+1, i+columns+1, i+columns)
			}
		}
	}
	return indices
}()

// faintness is the factor of a section's colour.
func (c *section) faintness(k *knot, r *reach) float32 {
	if k.half < r.least {
		return c.opacity * k.half / r.least
	}
	return c.opacity
}

func put(out *surface.Vertex, at geom.Vec, u, v float32, color *[4]float32, factor float32) {
	out.X, out.Y, out.U, out.V = at.X, at.Y, u, v
	out.Color[0], out.Color[1], out.Color[2], out.Color[3] = color[0]*factor, color[1]*factor, color[2]*factor, color[3]*factor
}

func (w *stripWriter) writeSolid(out []surface.Vertex, sections []section) {
	knots, texels := w.knots, w.texels
	for i := range sections {
		c, pair := &sections[i], out[2*i:][:2]
		k := &knots[c.knot]
		half, factor := w.extent.half(k)*texels, c.faintness(k, &w.extent)
		middle, top, bottom := texture.SolidMargin+half, (half+0.5)*c.share[0], (half+0.5)*c.share[1]
		beyond := middle
		if c.slack != 0 {
			beyond = min(middle+c.slack*texels, texture.SolidSide-half)
		}
		put(&pair[0], c.edge[0], middle-top, beyond+top, &k.color, factor)
		put(&pair[1], c.edge[1], beyond+bottom, middle-bottom, &k.color, factor)
	}
}

// frame returns the middle of the strip's frame in the atlas, and half of its size. The size leaves
// out the outer half of the outermost texels, which filtering would mix with the margin.
func (w *stripWriter) frame() (centre, half geom.Vec) {
	m := &w.skin.material
	level := levelAt(m.Atlas, w.level)
	centre, half = w.skin.levels.Centre[w.level], sizeOf(level).Times(0.5)
	if cell := w.owner.cell; cell > 0 {
		centre = centre.Add(geom.Vec{X: float32(cell % m.Atlas.Columns * level.Stride.X), Y: float32(cell / m.Atlas.Columns * level.Stride.Y)})
	}
	if !m.Nearest {
		half = half.Sub(geom.Vec{X: 0.5, Y: 0.5})
	}
	return centre, half
}

func (w *stripWriter) writePictured(out []surface.Vertex, sections []section) {
	centre, half := w.frame()
	knots, down := w.knots, float32(levelAt(w.skin.material.Atlas, w.level).Size.Y)/2*w.extent.factor
	for i := range sections {
		c, pair := &sections[i], out[2*i:][:2]
		k := &knots[c.knot]
		u, factor := centre.X+(2*k.along-1)*half.X, c.faintness(k, &w.extent)
		put(&pair[0], c.edge[0], u, centre.Y-down*c.share[0], &k.color, factor)
		put(&pair[1], c.edge[1], u, centre.Y+down*c.share[1], &k.color, factor)
	}
}

// writeFringed first gives each vertex its place along the strip as U, and across it, from -1 to 1, as V.
func (w *stripWriter) writeFringed(out []surface.Vertex, sections []section) {
	for i := range sections {
		c, row := &sections[i], out[4*i:][:4]
		k := &w.knots[c.knot]
		far, half, factor := w.extent.of(k), w.extent.half(k), c.faintness(k, &w.extent)
		top, bottom := far*c.share[0], far*c.share[1]
		// An end that is cut short lies inside the strip, and does not fade.
		fringe := 1 / geom.Clamp(top+bottom+c.slack, 2, 1e6)
		opacities := [4]float32{geom.Clamp(far-top, 0, 1), 1, 1, geom.Clamp(far-bottom, 0, 1)}
		for column, share := range [4]float32{0, fringe, 1 - fringe, 1} {
			put(&row[column], c.edge[0].Toward(c.edge[1], share), k.along, (share*(top+bottom)-top)/half, &k.color, factor*opacities[column])
		}
	}
	if w.skin.shading != nil {
		w.mapShaded(out, sections)
		return
	}
	centre, half := w.frame()
	for i := range out {
		v := &out[i]
		v.U, v.V = centre.X+(2*v.U-1)*half.X, centre.Y+geom.Clamp(v.V, -1, 1)*half.Y
	}
	if w.skin.shader != nil {
		w.describeToUser(out, sections)
	}
}

func (w *stripWriter) describeToUser(out []surface.Vertex, sections []section) {
	random, age := w.owner.Random(), float32(math.Mod(w.owner.age, ShaderTimePeriod))
	for i := range out {
		t := w.knots[sections[i/4].knot].t
		if w.owner.ribbon {
			age = t * w.owner.Seconds
		}
		out[i].Custom = [4]float32{t, random, w.time, age}
	}
}

// mapShaded lays the image and the noise along the strip. Across it, the image narrows as the strip
// does. The noise does so less, or it would get too fine toward a tip.
func (w *stripWriter) mapShaded(out []surface.Vertex, sections []section) {
	s, o := w.skin.shading, &w.owner
	perAlong, perDistance := s.tile.X, float32(0)
	if s.tileLength != 0 {
		perAlong, perDistance = 0, w.seamless(o.tileUnit/s.tileLength)
	}
	image := geom.Vec{X: fraction(o.travelled*float64(perDistance) - o.age*float64(s.scroll.X)), Y: fraction(-o.age * float64(s.scroll.Y))}
	noise, noiseStep := s.noiseStart(o.Seed, o.age), geom.Vec{X: w.seamless(o.noiseUnit / s.noiseRepeat.X), Y: s.width / 2 / s.noiseRepeat.Y}
	noise.X += fraction(o.travelled * float64(noiseStep.X))
	erode, warp := s.curves.Erode.Track(o.Life, 1), s.curves.Warp.Track(o.Life, 1)
	red, green := s.recoloring(&w.drive)
	for i := range sections {
		k := &w.knots[sections[i].knot]
		u, x := image.X+k.along*perAlong+k.distance*perDistance, noise.X+k.distance*noiseStep.X
		threshold, code := geom.Clamp(erode.At(k.t)+w.drive.Erode, 0, 1), s.code(o.cell, w.level, warp.At(k.t))
		across := noiseStep.Y
		if !o.blade {
			across *= geom.Sqrt(w.extent.half(k) / w.widest)
		}
		for column := range 4 {
			v := &out[4*i+column]
			v.Custom = [4]float32{x, noise.Y + v.V*across, threshold, code}
			v.U, v.V = u, image.Y+(v.V+1)/2*s.tile.Y
			v.Color[0], v.Color[1] = v.Color[0]+red, v.Color[1]+green
		}
	}
}

// seamless changes a pattern's repeats for each unit of distance, so that a ring holds a whole number.
func (s *strip) seamless(repeats float32) float32 {
	if !s.closed {
		return repeats
	}
	around := geom.Abs(s.distance())
	return max(1, float32(math.Round(float64(repeats*around)))) / around
}

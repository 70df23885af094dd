package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A stripWriter turns one strip after another into vertices, or only finds the box around them.
type stripWriter struct {
	strip
	owner owner

	// builder is nil while measuring, and box then grows.
	builder *Builder
	box     geom.Box
	skin    *stripSkin
	drive   sim.Drive
	time    float32

	// widest is the strip's greatest half width, and extent how far its triangles reach.
	widest float32
	extent reach
	// texels is how many of texture.Solid a solid strip takes for a pixel.
	texels float32
	// The picture is as high on the surface as perHalf times the half width. Where its repeats are
	// short, it is sampled as if it were no higher than mostHeight. level is that of the run at hand.
	perHalf, mostHeight float32
	level               int32
}

// An owner is the particle or the ribbon that a strip shows.
type owner struct {
	sim.Life
	// age moves the patterns that scroll, in seconds.
	age float64
	// cell is the place of its frame in the atlas.
	cell int
	// tileUnit and noiseUnit are the effect's pixels in one unit of a knot's distance, for each pattern.
	tileUnit, noiseUnit float32
	// travelled is added to each distance.
	travelled float64
	// Each knot of a ribbon has an age of its own. A blade's half is not its width, but what it sweeps.
	ribbon, blade bool
}

// begin starts on the strips of one layer of one entity.
func (w *stripWriter) begin(b *Builder, skin *stripSkin, v *sim.View, p *Placing) *stripWriter {
	w.builder, w.skin, w.drive, w.time = b, skin, v.Drive, p.Time
	if skin.shader != nil {
		skin.shader.begin(b, &skin.material, strips, v, p)
	} else {
		b.begin(&skin.material, strips, p.Light)
	}
	return w
}

// measure starts on strips that are not drawn.
func (w *stripWriter) measure(skin *stripSkin) *stripWriter {
	w.builder, w.skin, w.box = nil, skin, geom.EmptyBox
	return w
}

// start starts a strip with no knots.
func (w *stripWriter) start(o owner, mirrored bool) {
	w.owner = o
	w.reset(mirrored)
}

// prepare readies a strip that has its knots for sampling, and returns the room that this needs.
// spanned says that the knots have their own directions.
func (w *stripWriter) prepare(spanned bool) reach {
	s := w.skin
	w.widest = 0
	for i := range w.knots {
		if half := w.knots[i].half; half > w.widest {
			w.widest = half
		}
	}
	switch {
	case w.builder == nil:
		w.extent = reach{factor: s.widening()}
	case s.profile == solid:
		w.texels = geom.Clamp((texture.SolidSide-4)/(2*w.widest), 1e-6, 1)
		w.extent = reach{1, 0.5 / w.texels}
	default:
		w.refine(spanned)
		w.findDetail()
		w.extent = reach{s.widening(), 0.5}
		if s.profile == pictured {
			w.extent = reach{factor: 2 * s.levels.Reach[w.levelFor(w.widest)].Y}
		}
	}
	return w.extent
}

// findDetail sets perHalf and mostHeight.
func (w *stripWriter) findDetail() {
	w.perHalf, w.mostHeight = 2, math.MaxFloat32
	if s := w.skin.shading; s != nil {
		w.perHalf /= max(geom.Abs(s.tile.Y), 0.01)
		if repeats := w.repeats(); repeats > 1 {
			w.mostHeight = w.length() / repeats / w.skin.aspect
		}
	}
}

// levelFor returns the atlas's level for a part of the strip with a half width.
func (w *stripWriter) levelFor(half float32) int32 {
	height := geom.Clamp(half*w.perHalf, 0, w.mostHeight)
	return w.skin.levels.Pick(height * height * w.skin.aspect)
}

// nextRun returns the first sections, as many as can share a level and fit in the buffer. A strip
// that narrows needs smaller levels on the way, or the lines of its picture would break up.
func (w *stripWriter) nextRun(rest []section, columns int) []section {
	// Below this half width, another level is not worth its vertices.
	const narrow = 2
	rest = rest[:min(len(rest), bufferVertices/columns)]
	if w.skin.profile == solid {
		return rest
	}
	w.level = w.levelFor(w.widest)
	if w.widest <= 2*narrow || !w.skin.pictureHasLevels() {
		return rest
	}
	levelOfPiece := func(i int) int32 {
		return w.levelFor(max(w.knots[rest[i].knot].half, w.knots[rest[i+1].knot].half, narrow))
	}
	w.level = levelOfPiece(0)
	end := 1
	for end < len(rest)-1 && levelOfPiece(end) == w.level {
		end++
	}
	return rest[:end+1]
}

func (w *stripWriter) repeats() float32 {
	s := w.skin.shading
	if s.tileLength == 0 {
		return geom.Abs(s.tile.X)
	}
	return geom.Abs(w.distance()) * w.owner.tileUnit / s.tileLength
}

func (s *strip) distance() float32 { return s.knots[len(s.knots)-1].distance - s.knots[0].distance }

func (s *strip) length() (length float32) {
	for i := range s.knots[1:] {
		length += s.knots[i+1].at.Sub(s.knots[i].at).Len()
	}
	return length
}

// finish draws or measures a strip that has its sections.
func (w *stripWriter) finish() {
	if w.builder == nil {
		w.includeIn(&w.box)
		return
	}
	if !w.closed && !w.skin.material.Nearest {
		w.smoothEnds()
	}
	columns := 2
	if w.skin.profile == fringed {
		columns = 4
	}
	for rest := w.sections; len(rest) >= 2; {
		run := w.nextRun(rest, columns)
		out := w.builder.reserveStrip(len(run), columns)
		switch w.skin.profile {
		case solid:
			w.writeSolid(out, run)
		case pictured:
			w.writePictured(out, run)
		default:
			w.writeFringed(out, run)
		}
		rest = rest[len(run)-1:]
	}
}

// reserveStrip returns room for rows of vertices, and links each row to the next with triangles.
func (b *Builder) reserveStrip(rows, columns int) []surface.Vertex {
	out := b.reserve(rows * columns)
	first, pattern := len(b.indices), stripIndices[columns][:(rows-1)*(columns-1)*6]
	b.indices = append(b.indices, pattern...)
	base, added := uint32(b.used-len(out)), b.indices[first:]
	for i := range added {
		added[i] += base
	}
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
func (c *section) faintness(k *knot) float32 {
	if k.half < thinnest {
		return c.opacity * k.half / thinnest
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
		half, factor := drawnHalf(k.half)*texels, c.faintness(k)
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
		u, factor := centre.X+(2*k.along-1)*half.X, c.faintness(k)
		put(&pair[0], c.edge[0], u, centre.Y-down*c.share[0], &k.color, factor)
		put(&pair[1], c.edge[1], u, centre.Y+down*c.share[1], &k.color, factor)
	}
}

// writeFringed first gives each vertex its place along the strip as U, and across it, from -1 to 1, as V.
func (w *stripWriter) writeFringed(out []surface.Vertex, sections []section) {
	for i := range sections {
		c, row := &sections[i], out[4*i:][:4]
		k := &w.knots[c.knot]
		far, half, factor := w.extent.of(k), drawnHalf(k.half), c.faintness(k)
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
			across *= geom.Sqrt(drawnHalf(k.half) / drawnHalf(w.widest))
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

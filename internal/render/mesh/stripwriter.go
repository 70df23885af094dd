package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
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
	w.widest = s.least
	for i := range w.knots {
		if half := w.knots[i].half; half > w.widest {
			w.widest = half
		}
	}
	switch {
	case w.builder == nil:
		w.extent = reach{s.widening(), 0, s.least}
	case s.profile == solid:
		w.texels = geom.Clamp((texture.SolidSide-4)/(2*w.widest), 1e-6, 1)
		w.extent = reach{1, 0.5 / w.texels, s.least}
	default:
		w.refine(spanned)
		w.findDetail()
		w.extent = reach{s.widening(), 0.5, s.least}
		if s.profile == pictured {
			w.extent = reach{2 * s.levels.Reach[w.levelFor(w.widest)].Y, 0, s.least}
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
		return w.levelFor(max(w.knots[rest[i].knot].half, w.knots[rest[i+1].knot].half, narrow, w.skin.least))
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
		w.includeIn(&w.box, w.extent)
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

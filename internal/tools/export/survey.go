package export

import (
	"image"
	"math"
	"slices"
)

// box is a rectangle in the effect's pixels. The zero box is empty.
type box struct{ x0, y0, x1, y1 float64 }

func (b box) width() float64  { return b.x1 - b.x0 }
func (b box) height() float64 { return b.y1 - b.y0 }
func (b box) side() float64   { return max(b.width(), b.height()) }
func (b box) empty() bool     { return b == box{} }

func (b box) union(c box) box {
	switch {
	case b.empty():
		return c
	case c.empty():
		return b
	}
	return box{min(b.x0, c.x0), min(b.y0, c.y0), max(b.x1, c.x1), max(b.y1, c.y1)}
}

func (b box) moved(dx, dy float64) box {
	if b.empty() {
		return b
	}
	return box{b.x0 + dx, b.y0 + dy, b.x1 + dx, b.y1 + dy}
}

func (b box) grown(by float64) box { return box{b.x0 - by, b.y0 - by, b.x1 + by, b.y1 + by} }

// measure returns those of the ticks at which anything exists, and a box around all of it.
func (j *job) measure(ticks []float64) (busy []float64, extent box, err error) {
	err = j.play(ticks, measuring, nil, func(s *stage, i int) error {
		if b := s.bounds(); !b.empty() {
			busy, extent = append(busy, ticks[i]), extent.union(b)
		}
		if j.repeater == nil && !s.main.Alive() {
			return errEnough
		}
		return nil
	})
	return busy, extent, err
}

// survey is what the effect looks like in miniature at some ticks. Bounds alone would frame it
// badly, since they count faded particles and the clear margins of sprites.
type survey struct {
	view    view
	ticks   []float64
	cover   []float64 // at each tick, how much catches the eye
	change  []float64 // at each tick, how fast the picture has been changing
	peak    []uint8   // for each pixel, its greatest opacity
	columns []float64 // how much is seen in each, with every tick given about the same say
	rows    []float64
}

// Opacities, of 255, at full size.
const (
	faintest   = 3  // the least that a crop keeps
	noticeable = 10 // the least that counts toward framing and timing
)

// threshold lowers an opacity for a small scale, at which a small particle is a faint pixel.
func (sv *survey) threshold(opacity float64) uint8 {
	return uint8(math.Ceil(opacity * min(1, 1.3*sv.view.scale)))
}

// survey draws the ticks with extent scaled to at most side pixels. If what is visible turns out to
// fill little of that, it looks again, closer.
func (j *job) survey(ticks []float64, extent box, side float64) (*survey, error) {
	sv, err := j.surveyOnce(ticks, extent, side)
	if err != nil || sv.view.scale == 1 {
		return sv, err
	}
	closer := sv.whole().grown(2 / sv.view.scale)
	if sv.whole().empty() {
		closer = box{}.grown(widestSparseView / 2)
	}
	if closer.side() > extent.side()/3 {
		return sv, nil
	}
	return j.surveyOnce(ticks, closer, side)
}

func (j *job) surveyOnce(ticks []float64, extent box, side float64) (*survey, error) {
	extent = extent.grown(2 + j.traits.spill)
	v := viewAround(extent, min(1, side/extent.side()))
	sv := &survey{
		view: v, ticks: ticks, cover: make([]float64, len(ticks)), change: make([]float64, len(ticks)),
		peak:    make([]uint8, v.size.X*v.size.Y),
		columns: make([]float64, v.size.X), rows: make([]float64, v.size.Y),
	}
	cam := j.newCamera(v)
	if j.traits.distorts() && (j.Backdrop != nil || j.chequered) {
		cam.ground = chequers(v)
	}
	var previous *image.RGBA
	err := j.play(ticks, surveying, nil, func(s *stage, i int) error {
		frame := cam.shoot(s)
		if cam.ground != nil {
			frame = changesFrom(cam.ground, frame)
		}
		sv.add(i, frame)
		if previous != nil {
			sv.change[i] = distance(previous, frame) / (ticks[i] - ticks[i-1])
		}
		previous = frame
		return nil
	})
	return sv, err
}

// changesFrom turns a frame into how it differs from the ground, which is how a distortion shows.
func changesFrom(ground, frame *image.RGBA) *image.RGBA {
	for i := 0; i < len(frame.Pix); i += 4 {
		p := frame.Pix[i : i+4]
		for c, was := range ground.Pix[i : i+3] {
			p[c] = max(p[c], was) - min(p[c], was)
		}
		p[3] = max(p[0], p[1], p[2])
	}
	return frame
}

// distance sums the differences between two frames of one size.
func distance(a, b *image.RGBA) (total float64) {
	for i := range a.Pix {
		total += math.Abs(float64(a.Pix[i]) - float64(b.Pix[i]))
	}
	return total
}

func (sv *survey) add(index int, frame *image.RGBA) {
	columns, rows := make([]float64, len(sv.columns)), make([]float64, len(sv.rows))
	total, least := 0.0, sv.threshold(noticeable)
	for i := range sv.peak {
		p := frame.Pix[4*i:][:4]
		alpha := p[3]
		sv.peak[i] = max(sv.peak[i], alpha)
		if alpha >= least {
			seen := math.Sqrt(float64(alpha) / 255) // as an eye weighs it
			columns[i%len(columns)] += seen
			rows[i/len(columns)] += seen
			total += seen
			sv.cover[index] += (0.15*float64(alpha) + float64(max(p[0], p[1], p[2]))) / 255 // fire, more than its smoke
		}
	}
	if total == 0 {
		return
	}
	// A few late sparks count for more than their area, so that a big flash does not crop them.
	weight := 1 / math.Sqrt(total)
	for x, seen := range columns {
		sv.columns[x] += seen * weight
	}
	for y, seen := range rows {
		sv.rows[y] += seen * weight
	}
}

// whole encloses everything visible. It is empty if nothing is.
func (sv *survey) whole() box {
	var r image.Rectangle
	least := sv.threshold(faintest)
	for i, alpha := range sv.peak {
		if x, y := i%len(sv.columns), i/len(sv.columns); alpha >= least {
			r = r.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if r.Empty() {
		return box{}
	}
	return sv.view.boxOf(r)
}

// widestSparseView is the most of a snowfall, say, that a small picture can take in and still show flakes.
const widestSparseView = 720

// bulk encloses what is visible but for strays. Of a wide, sparse effect it takes the densest part.
func (sv *survey) bulk() box {
	if slices.Max(sv.columns) == 0 {
		return sv.whole()
	}
	x0, x1 := trim(sv.columns)
	y0, y1 := trim(sv.rows)
	const sparse = 0.02 // of the area
	if slices.Max(sv.cover) < sparse*float64((x1-x0)*(y1-y0)) {
		most := int(math.Ceil(widestSparseView * sv.view.scale))
		x0, x1 = densest(sv.columns, x0, x1, most)
		y0, y1 = densest(sv.rows, y0, y1, most)
	}
	return sv.view.boxOf(image.Rect(x0, y0, x1, y1))
}

// densest narrows a span to the length that holds the most.
func densest(amounts []float64, start, end, length int) (int, int) {
	if end-start <= length {
		return start, end
	}
	best := start
	for i := start; i+length <= end; i++ {
		if sum(amounts[i:i+length]) > sum(amounts[best:best+length]) {
			best = i
		}
	}
	return best, best + length
}

// trim returns the span that is left when a small share of the total is cut from each end.
func trim(amounts []float64) (start, end int) {
	const strays = 0.002
	allowance := strays * sum(amounts)
	for cut := amounts[0]; cut <= allowance; cut += amounts[start] {
		start++
	}
	end = len(amounts)
	for cut := amounts[end-1]; cut <= allowance; cut += amounts[end-1] {
		end--
	}
	return start, end
}

func sum(amounts []float64) (total float64) {
	for _, amount := range amounts {
		total += amount
	}
	return total
}

// fullest is the tick at which the most can be seen.
func (sv *survey) fullest() float64 {
	return sv.ticks[slices.Index(sv.cover, slices.Max(sv.cover))]
}

// relative reads one of the survey's series at each of ticks, as a multiple of its average over them.
func (sv *survey) relative(series, ticks []float64) []float64 {
	values := make([]float64, len(ticks))
	for i, tick := range ticks {
		after, _ := slices.BinarySearch(sv.ticks, tick)
		if after == 0 || after == len(sv.ticks) {
			values[i] = series[max(0, after-1)]
			continue
		}
		along := (tick - sv.ticks[after-1]) / (sv.ticks[after] - sv.ticks[after-1])
		values[i] = series[after-1]*(1-along) + series[after]*along
	}
	if average := sum(values) / float64(len(values)); average > 0 {
		for i := range values {
			values[i] /= average
		}
	}
	return values
}

// visibleSpan returns the first and last ticks at which a fair share of the effect can be seen.
func (sv *survey) visibleSpan() (first, last float64) {
	least := 0.002 * slices.Max(sv.cover)
	start := max(0, slices.IndexFunc(sv.cover, func(c float64) bool { return c > 0 }))
	end := len(sv.cover) - 1
	for end > start && sv.cover[end] < least {
		end--
	}
	return sv.ticks[start], sv.ticks[end]
}

package export

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/chirashi-fx/chirashi/particle"
)

// The layout of a contact sheet, in pixels.
const (
	cellSide      = 280 // of a square cell; others have the same area
	narrowestCell = 48  // leaves room for the time under a smaller frame
	gutter        = 4
	titleHeight   = 28
	labelHeight   = 20
	textSize      = 13
)

var (
	sheetColor  = color.Gray{0x30}
	textColor   = color.Gray{0xf0}
	detailColor = color.Gray{0xa8}
	markColor   = color.RGBA{0xff, 0xa0, 0x40, 0xff}
)

// contactPlan is what a contact sheet shows.
type contactPlan struct {
	ticks []float64
	view  view
	facts []string
}

func (j *job) planContact() (contactPlan, error) {
	busy, extent, err := j.measure(j.contactRange())
	if err != nil {
		return contactPlan{}, err
	}
	if len(busy) == 0 {
		busy = j.contactRange()
	}
	sv, err := j.survey(spread(busy, roughSamples, 1.7), extent, roughSide)
	if err != nil {
		return contactPlan{}, err
	}
	ticks, err := j.chooseMoments(busy, sv)
	if err != nil {
		return contactPlan{}, err
	}
	v := j.contactView(sv)
	return contactPlan{ticks, v, j.facts(busy[len(busy)-1], v)}, j.checkBulk(v.size, len(ticks))
}

func (j *job) contactSheet() (*image.NRGBA, error) {
	plan, err := j.planContact()
	if err != nil {
		return nil, err
	}
	page, err := newContactPage(plan.view, len(plan.ticks), j.Columns)
	if err != nil {
		return nil, err
	}
	page.title(j.fx.Name(), plan.facts)
	err = j.shoot(plan.ticks, plan.view, func(s *stage, i int, frame *image.RGBA) error {
		page.cell(i, j.straighten(frame), plan.ticks[i], s.world.Particles())
		return nil
	})
	return page.img, err
}

// contactRange is the time asked for, or else a one-shot's life, or a loop's start and one turn in full flow.
func (j *job) contactRange() []float64 {
	first := max(1, toTicks(j.from()))
	switch {
	case j.Length > 0:
		return everyTick(first, max(first, toTicks(j.from()+j.Length)))
	case j.loops:
		return everyTick(first, max(first, j.settle)+j.period)
	}
	return everyTick(first, j.oneShotEnd(first))
}

func (j *job) contactView(sv *survey) view {
	if v, ok := j.fixedView(); ok {
		return v
	}
	if j.sized() {
		return j.filledView(sv, image.Pt(j.Width, j.Height))
	}
	area := framed(sv.bulk())
	stretch := math.Sqrt(min(max(area.width()/area.height(), 0.5), 2.2))
	return j.filledView(sv, image.Pt(int(cellSide*stretch), int(cellSide/stretch)))
}

func (j *job) facts(lastTick float64, v view) (facts []string) {
	switch {
	case j.loops:
		facts = append(facts, "loops")
	case j.Length == 0 && lastTick < float64(j.oneShotEnd(max(1, toTicks(j.from())))):
		facts = append(facts, fmt.Sprintf("lasts %.2f s", lastTick/ticksPerSecond))
	}
	facts = append(facts, fmt.Sprintf("each frame shows %.0f × %.0f px", float64(v.size.X)/v.scale, float64(v.size.Y)/v.scale))
	if j.traits.anyLayer(func(l *particle.Layer) bool { return l.Field != nil }) {
		facts = append(facts, "a field's particles are not counted")
	}
	if j.route.lap > 0 {
		facts = append(facts, "moved in a figure of eight")
	}
	return append(facts, "orange notches line up with the origin")
}

// contactPage is a contact sheet being filled in.
type contactPage struct {
	img     *image.NRGBA
	face    font.Face
	view    view
	pitch   image.Point
	columns int
}

func newContactPage(v view, cells, columns int) (*contactPage, error) {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: textSize, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	pitch := image.Pt(max(v.size.X, narrowestCell)+gutter, v.size.Y+labelHeight+gutter)
	columns = min(cmp.Or(columns, contactColumns(pitch, cells)), cells)
	rows := (cells + columns - 1) / columns
	img := image.NewNRGBA(image.Rect(0, 0, gutter+columns*pitch.X, titleHeight+rows*pitch.Y))
	p := &contactPage{img, face, v, pitch, columns}
	p.fill(img.Rect, sheetColor)
	return p, nil
}

// contactColumns aims for a landscape page with no empty cells.
func contactColumns(pitch image.Point, cells int) int {
	const aspect = 1.4
	best, bestCost := 1, math.Inf(1)
	for columns := 1; columns <= cells; columns++ {
		rows := (cells + columns - 1) / columns
		cost := math.Abs(math.Log(float64(columns*pitch.X)/float64(rows*pitch.Y)/aspect)) + 0.3*float64(columns*rows-cells)
		if cost < bestCost {
			best, bestCost = columns, cost
		}
	}
	return best
}

// title leaves out a name that the font cannot spell, and whatever does not fit.
func (p *contactPage) title(name string, facts []string) {
	const baseline, gap = 19, 14
	x := gutter + 2
	unknown := func(r rune) bool { _, ok := p.face.GlyphAdvance(r); return !ok }
	if name != "" && !strings.ContainsFunc(name, unknown) && x+p.width(name) < p.img.Rect.Dx() {
		p.text(x, baseline, name, textColor)
		x += p.width(name) + gap
	}
	for n := len(facts); n > 0; n-- {
		if summary := strings.Join(facts[:n], "  ·  "); x+p.width(summary) < p.img.Rect.Dx() {
			p.text(x, baseline, summary, detailColor)
			return
		}
	}
}

func (p *contactPage) cell(i int, frame *image.NRGBA, tick float64, particles int) {
	at := image.Pt(gutter+i%p.columns*p.pitch.X, titleHeight+i/p.columns*p.pitch.Y)
	paste(p.img, at, frame)
	p.markOrigin(frame.Rect.Add(at))

	baseline, room := at.Y+p.view.size.Y+15, p.pitch.X-gutter-10
	time := fmt.Sprintf("%.2f s", tick/ticksPerSecond)
	p.text(at.X+2, baseline, time, textColor)
	for _, detail := range []string{fmt.Sprintf("tick %.0f  ·  %d alive", tick, particles), fmt.Sprintf("tick %.0f", tick)} {
		if p.width(time)+10+p.width(detail) < room {
			p.text(at.X+room-p.width(detail), baseline, detail, detailColor)
			break
		}
	}
}

// markOrigin puts notches above and left of a frame, in line with the effect's origin.
func (p *contactPage) markOrigin(frame image.Rectangle) {
	x, y := frame.Min.X+int(p.view.originX), frame.Min.Y+int(p.view.originY)
	if x >= frame.Min.X && x < frame.Max.X {
		p.fill(image.Rect(x-1, frame.Min.Y-3, x+1, frame.Min.Y), markColor)
	}
	if y >= frame.Min.Y && y < frame.Max.Y {
		p.fill(image.Rect(frame.Min.X-3, y-1, frame.Min.X, y+1), markColor)
	}
}

func (p *contactPage) fill(r image.Rectangle, c color.Color) {
	draw.Draw(p.img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func (p *contactPage) width(s string) int { return font.MeasureString(p.face, s).Ceil() }

func (p *contactPage) text(x, baseline int, s string, c color.Color) {
	d := font.Drawer{Dst: p.img, Src: image.NewUniform(c), Face: p.face, Dot: fixed.P(x, baseline)}
	d.DrawString(s)
}

package export

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// palette is up to 255 colours fitted to some frames, after a clear one at index 0.
type palette struct {
	colors  color.Palette
	exact   map[color.RGBA]uint8
	choices []choice // by colorCell, filled on demand
	last    color.RGBA
	lastAt  uint8 // the index of last, which is an exact colour
}

// choice is the two entries that a colour lies between.
type choice struct{ near, far uint8 }

type rgb [3]float64

func toRGB(c color.RGBA) rgb { return rgb{float64(c.R), float64(c.G), float64(c.B)} }

func (a rgb) minus(b rgb) rgb   { return rgb{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }
func (a rgb) dot(b rgb) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// swatch is a colour and how much it matters.
type swatch struct {
	color  rgb
	weight float64
}

const colorCells = 1 << 18

// colorCell groups colours by their top six bits.
func colorCell(c color.RGBA) int { return int(c.R>>2)<<12 | int(c.G>>2)<<6 | int(c.B>>2) }

// fitPalette keeps every colour exact if there is room. Otherwise it keeps the commonest, since that is
// the background, and clusters the rest.
func fitPalette(frames []*image.NRGBA) *palette {
	p := newPalette()
	fits := p.addAll(frames)
	if fits {
		return p
	}
	p = newPalette()
	swatches, commonest := histogram(frames)
	p.add(commonest)
	for _, c := range cluster(swatches, 256-len(p.colors)) {
		p.add(color.RGBA{uint8(math.Round(c.mean[0])), uint8(math.Round(c.mean[1])), uint8(math.Round(c.mean[2])), 255})
	}
	return p
}

func newPalette() *palette {
	return &palette{colors: color.Palette{color.RGBA{}}, exact: map[color.RGBA]uint8{}, choices: make([]choice, colorCells)}
}

// addAll adds each colour of the frames, and reports whether there was room for them all.
func (p *palette) addAll(frames []*image.NRGBA) bool {
	var last color.RGBA
	for _, frame := range frames {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			c := color.RGBA{pixel[0], pixel[1], pixel[2], 255}
			if pixel[3] == 0 || c == last {
				continue
			}
			if _, known := p.exact[c]; !known && len(p.colors) == 256 {
				return false
			}
			p.add(c)
			last = c
		}
	}
	if len(p.colors) == 1 {
		p.add(color.RGBA{A: 255}) // a GIF's table has at least two entries
	}
	return true
}

func (p *palette) add(c color.RGBA) {
	if _, ok := p.exact[c]; !ok {
		p.exact[c] = uint8(len(p.colors))
		p.colors = append(p.colors, c)
	}
}

func histogram(frames []*image.NRGBA) (swatches []swatch, commonest color.RGBA) {
	type tally struct {
		sum   rgb
		count float64
		vote  color.RGBA // the majority's colour, by Boyer and Moore's vote
		lead  int
	}
	cells := make([]tally, colorCells)
	for _, frame := range frames {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			if pixel[3] == 0 {
				continue
			}
			c := color.RGBA{pixel[0], pixel[1], pixel[2], 255}
			t := &cells[colorCell(c)]
			t.sum, t.count = rgb{t.sum[0] + float64(c.R), t.sum[1] + float64(c.G), t.sum[2] + float64(c.B)}, t.count+1
			if t.lead == 0 || t.vote == c {
				t.vote, t.lead = c, t.lead+1
			} else {
				t.lead--
			}
		}
	}
	commonest, most := color.RGBA{A: 255}, 0.0
	for _, t := range cells {
		if t.count > 0 {
			// The root keeps wide dim glows from taking every entry from small bright cores.
			swatches = append(swatches, swatch{rgb{t.sum[0] / t.count, t.sum[1] / t.count, t.sum[2] / t.count}, math.Sqrt(t.count)})
		}
		if t.count > most {
			commonest, most = t.vote, t.count
		}
	}
	return swatches, commonest
}

// group is swatches that share one palette entry.
type group struct {
	swatches []swatch
	mean     rgb
	axis     int     // the channel that varies most
	spread   float64 // the weighted squared error along it
}

func newGroup(swatches []swatch) group {
	g := group{swatches: swatches}
	var total float64
	var sums, squares rgb
	for _, s := range swatches {
		total += s.weight
		for c, v := range s.color {
			sums[c] += s.weight * v
			squares[c] += s.weight * v * v
		}
	}
	for c := range sums {
		g.mean[c] = sums[c] / total
		if spread := squares[c] - sums[c]*g.mean[c]; spread > g.spread && len(swatches) > 1 {
			g.axis, g.spread = c, spread
		}
	}
	return g
}

// cluster splits the group with the most error at its mean until there are n.
func cluster(swatches []swatch, n int) []group {
	if len(swatches) == 0 {
		return nil
	}
	groups := []group{newGroup(swatches)}
	for len(groups) < n {
		slices.SortFunc(groups, func(a, b group) int { return cmp.Compare(b.spread, a.spread) })
		g := groups[0]
		if g.spread == 0 {
			break
		}
		slices.SortFunc(g.swatches, func(a, b swatch) int { return cmp.Compare(a.color[g.axis], b.color[g.axis]) })
		cut := max(1, slices.IndexFunc(g.swatches, func(s swatch) bool { return s.color[g.axis] > g.mean[g.axis] }))
		groups[0] = newGroup(g.swatches[:cut])
		groups = append(groups, newGroup(g.swatches[cut:]))
	}
	return groups
}

// index picks an entry for c. One between two entries gets the further as often as it is near to it,
// going by a threshold from 0 to 15.
func (p *palette) index(c color.RGBA, threshold int) uint8 {
	if c == p.last {
		return p.lastAt
	}
	if i, ok := p.exact[c]; ok {
		p.last, p.lastAt = c, i
		return i
	}
	ch := &p.choices[colorCell(c)]
	if ch.near == 0 {
		*ch = p.choose(toRGB(color.RGBA{c.R&^3 + 2, c.G&^3 + 2, c.B&^3 + 2, 255}))
	}
	near := p.at(ch.near)
	toFar := p.at(ch.far).minus(near)
	if 16*toRGB(c).minus(near).dot(toFar) > (float64(threshold)+0.5)*toFar.dot(toFar) {
		return ch.far
	}
	return ch.near
}

// choose pairs the nearest entry with the one nearest to the opposite error.
func (p *palette) choose(c rgb) choice {
	near := p.nearest(c, 0)
	return choice{near, p.nearest(c.minus(p.at(near).minus(c)), near)}
}

func (p *palette) nearest(c rgb, except uint8) uint8 {
	best, bestDistance := uint8(1), math.Inf(1)
	for i := 1; i < len(p.colors); i++ {
		if d := p.at(uint8(i)).minus(c); d.dot(d) < bestDistance && uint8(i) != except {
			best, bestDistance = uint8(i), d.dot(d)
		}
	}
	return best
}

func (p *palette) at(i uint8) rgb { return toRGB(p.colors[i].(color.RGBA)) }

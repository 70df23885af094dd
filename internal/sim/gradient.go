package sim

import (
	"sync"

	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/particle/ease"
)

// RGB is a straight colour.
type RGB [3]float32

var white = RGB{1, 1, 1}

// A ColorTable is a baked gradient, one table a channel.
type ColorTable [3]*kernel.Table

type gradientForm uint8

const (
	gradientFlat   gradientForm = iota // one of swatches, for life
	gradientBaked                      // table, mixed with variation if there is one
	gradientRanged                     // keys whose colours each particle picks
)

// A Gradient is a compiled colour over a particle's life.
type Gradient struct {
	form             gradientForm
	swatches         []swatch
	keys             []gradientKey
	table, variation *ColorTable
	// level says which channels of table never change, as the red of a fire does not.
	level [3]bool
	// hues is table for a drive that recolours it. Few gradients ever need it.
	hues    func() *hueTables
	randoms random
}

// A swatch is a colour that a particle picks at random.
type swatch struct {
	channels   [3]span
	perChannel bool
}

type gradientKey struct {
	at     float64
	color  swatch
	easing ease.Func
}

func swatchOf(c particle.Color) swatch {
	between := func(a, b float64) span { return span{float32(a), float32(b - a)} }
	return swatch{[3]span{between(c.Min.R, c.Max.R), between(c.Min.G, c.Max.G), between(c.Min.B, c.Max.B)}, c.PerChannel}
}

func plainSwatch(c particle.RGB) swatch { return swatchOf(particle.Color{Min: c, Max: c}) }

func (s *swatch) fixed() bool {
	return s.channels[0].fixed() && s.channels[1].fixed() && s.channels[2].fixed()
}

// pick uses up to three random numbers, from d on.
func (s *swatch) pick(d random, seed uint32) RGB {
	if s.fixed() {
		return s.low()
	}
	c, red := &s.channels, d.of(seed)
	green, blue := red, red
	if s.perChannel {
		green, blue = (d + 1).of(seed), (d + 2).of(seed)
	}
	return RGB{c[0].low + c[0].width*red, c[1].low + c[1].width*green, c[2].low + c[2].width*blue}
}

func (s *swatch) low() RGB { return RGB{s.channels[0].low, s.channels[1].low, s.channels[2].low} }

func compileGradient(g particle.Gradient, randoms random) Gradient {
	out := Gradient{randoms: randoms}
	switch g.Kind {
	case particle.GradientConstant:
		out.swatches = []swatch{swatchOf(g.Value)}
	case particle.GradientPalette:
		for _, c := range g.Palette {
			out.swatches = append(out.swatches, swatchOf(c))
		}
	case particle.GradientTween:
		easing := g.Easing.Func()
		out.setKeys(tweenKeys(swatchOf(g.Start), swatchOf(g.End), easing))
		if v := g.Variation; v != nil {
			out.variation = bakeColors(tweenKeys(plainSwatch(v.Start), plainSwatch(v.End), easing))
		}
	case particle.GradientKeys:
		var keys []gradientKey
		for _, key := range g.Keys {
			keys = append(keys, gradientKey{key.At, swatchOf(key.Value), key.Easing.Func()})
		}
		out.setKeys(keys)
	}
	if out.form == gradientFlat && len(out.swatches) == 0 {
		out.swatches = []swatch{plainSwatch(particle.RGB{R: 1, G: 1, B: 1})}
	}
	return out
}

func tweenKeys(start, end swatch, easing ease.Func) []gradientKey {
	return []gradientKey{{0, start, easing}, {1, end, easing}}
}

func (g *Gradient) setKeys(keys []gradientKey) {
	if len(keys) == 0 {
		return
	}
	g.keys = keys
	for _, key := range keys {
		if !key.color.fixed() {
			g.form = gradientRanged
			return
		}
	}
	table := bakeColors(keys)
	g.form, g.table, g.hues = gradientBaked, table, sync.OnceValue(func() *hueTables { return bakeHues(table) })
	for channel := range table {
		low, high := table[channel].Extremes()
		g.level[channel] = low == high
	}
}

func keysAround(keys []gradientKey, t float64) (from, to int, share float64) {
	from, to, share = curve.Segment(len(keys), func(i int) float64 { return keys[i].at }, t)
	return from, to, keys[to].easing(share)
}

func bakeColors(keys []gradientKey) *ColorTable {
	// bake asks for each step's ends and middle. The keys around those are the same for all three channels.
	const halfSteps = 2 * kernel.TableSteps
	var samples [halfSteps + 1][3]float64
	for i := range samples {
		from, to, share := keysAround(keys, float64(i)/halfSteps)
		for channel := range samples[i] {
			samples[i][channel] = mix(float64(keys[from].color.channels[channel].low), float64(keys[to].color.channels[channel].low), share)
		}
	}
	table := new(ColorTable)
	for channel := range table {
		table[channel] = bake(func(t float64) float64 { return samples[int(t*halfSteps+0.5)][channel] })
	}
	return table
}

func (tb *ColorTable) at(t float32) RGB { return RGB{tb[0].At(t), tb[1].At(t), tb[2].At(t)} }

func (c RGB) toward(d RGB, share float32) RGB {
	return RGB{c[0] + (d[0]-c[0])*share, c[1] + (d[1]-c[1])*share, c[2] + (d[2]-c[2])*share}
}

func (g *Gradient) swatchFor(seed uint32) *swatch {
	if len(g.swatches) == 1 {
		return &g.swatches[0]
	}
	return &g.swatches[min(int(g.randoms.of(seed)*float32(len(g.swatches))), len(g.swatches)-1)]
}

func (g *Gradient) at(t float32, seed uint32) (color RGB) {
	switch g.form {
	case gradientFlat:
		return g.swatchFor(seed).pick(g.randoms+1, seed)
	case gradientBaked:
		color = g.table.at(t)
	case gradientRanged:
		from, to, share := keysAround(g.keys, float64(t))
		color = g.keys[from].color.pick(g.randoms+random(1+3*from), seed)
		color = color.toward(g.keys[to].color.pick(g.randoms+random(1+3*to), seed), float32(share))
	}
	if g.variation != nil {
		color = color.toward(g.variation.at(t), g.randoms.of(seed))
	}
	return color
}

// exactlyAt is at for a gradient with nothing random in it. It reads the keys, where a table could put
// a step a little to one side.
func (g *Gradient) exactlyAt(t float64) RGB {
	if g.form == gradientFlat {
		return g.swatches[0].low()
	}
	from, to, share := keysAround(g.keys, t)
	return g.keys[from].color.low().toward(g.keys[to].color.low(), float32(share))
}

// uniform reports whether the gradient is one colour for every particle, all its life.
func (g *Gradient) uniform() bool {
	return g.form == gradientFlat && len(g.swatches) == 1 && g.swatches[0].fixed()
}

// Shared returns the tables that all particles share: none where each keeps one colour for life,
// and two where each mixes them. Not every gradient can be shared.
func (g *Gradient) Shared() (table, variation *ColorTable, ok bool) {
	return g.table, g.variation, g.form != gradientRanged
}

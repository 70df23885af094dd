// Package variation makes mutations of an effect for an artist to pick from.
package variation

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// Options says how far a mutation strays.
type Options struct {
	Strength float64 // from 0 to 1
	Colors   bool
}

// lively names the fields whose size changes how an effect looks without breaking its idea.
var lively = []string{
	"size", "width", "height", "length", "radius", "stretch", "rate", "count", "particles_per_spawn", "per_distance",
	"speed", "distance", "angular_speed", "spin", "scale", "strength", "drag", "radial_accel", "tangential_accel",
	"end_x", "end_y", "control_x", "control_y", "max_point_age", "amount", "density", "sway", "warp", "distort",
}

// mostChanges bounds the time that a mutation of a large effect takes.
const mostChanges = 24

type mutation struct {
	Options
	rng     *rand.Rand
	doc     *document.Document
	hue     float64
	numbers []func(*document.Tx)
	colors  []func(*document.Tx)
}

// Mutate returns an effect file with some numbers scaled and its colours turned. Comments and
// layout stay. A mutation that would break the file gives it back as it was.
func Mutate(src []byte, rng *rand.Rand, opts Options) []byte {
	m := &mutation{Options: opts, rng: rng, doc: document.New("variation.yaml", src, nil)}
	if m.doc.Effect() == nil {
		return src
	}
	m.hue = (rng.Float64()*2 - 1) * 180 * opts.Strength
	for i, layer := range field.Of(m.doc.Effect()).Child("layers").Children() {
		m.visit(layer, m.doc.Layer(i))
	}
	rng.Shuffle(len(m.numbers), func(i, j int) { m.numbers[i], m.numbers[j] = m.numbers[j], m.numbers[i] })
	for _, edits := range [][]func(*document.Tx){m.numbers[:min(len(m.numbers), mostChanges)], m.colors} {
		_ = m.doc.Edit("Vary", func(tx *document.Tx) { // one that is refused changes nothing
			for _, edit := range edits {
				edit(tx)
			}
		})
	}
	return m.doc.Bytes()
}

func (m *mutation) visit(v field.Value, path document.Path) {
	for i, child := range v.Children() {
		at := path.Index(i)
		if v.Kind != field.List {
			at = path.Key(child.Name)
		}
		switch {
		case !m.doc.Has(at) || !child.Applies() || child.Name == "drive": // a drive is the game's to vary
		case child.Kind == field.Gradient && m.Colors:
			m.turnColors(child.Get().(particle.Gradient), at)
		case slices.Contains(lively, child.Name), v.Name == "gravity", v.Name == "animation" && child.Name == "duration":
			m.scale(child, at)
		default:
			m.visit(child, at)
		}
	}
}

func (m *mutation) scale(v field.Value, path document.Path) {
	factor, unit := math.Pow(3, (m.rng.Float64()*2-1)*m.Strength), document.Plain
	number := func(x float64) float64 { return min(max(short(x*factor), v.Valid.Min), v.Valid.Max) }
	switch {
	case v.Unit.IsAngle():
		unit = document.Angle
		number = func(x float64) float64 { return field.Radians(math.Round(x * factor * 180 / math.Pi)) }
	case v.Kind == field.Integer || v.Name == "count":
		number = func(x float64) float64 { return max(math.Round(x*factor), min(x, 1)) }
	}
	span := func(r particle.Range) particle.Range { return particle.Range{Min: number(r.Min), Max: number(r.Max)} }
	m.numbers = append(m.numbers, func(tx *document.Tx) {
		switch x := v.Get().(type) {
		case float64:
			tx.SetNumber(path, number(x), unit)
		case int:
			tx.SetNumber(path, number(float64(x)), unit)
		case particle.Range:
			tx.SetRange(path, span(x), unit)
		case particle.Curve:
			tx.SetCurve(path, curve.Map(x, number), unit)
		}
	})
}

// short keeps two significant digits.
func short(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 2, 64), 64)
	return x
}

// turnColors turns every layer's hues by the same angle, so that they still belong together.
func (m *mutation) turnColors(g particle.Gradient, path document.Path) {
	g.Value, g.Start, g.End = m.turn(g.Value), m.turn(g.Start), m.turn(g.End)
	g.Keys, g.Palette = slices.Clone(g.Keys), slices.Clone(g.Palette)
	for i := range g.Keys {
		g.Keys[i].Value = m.turn(g.Keys[i].Value)
	}
	for i := range g.Palette {
		g.Palette[i] = m.turn(g.Palette[i])
	}
	if v := g.Variation; v != nil {
		g.Variation = &particle.Variation{Start: m.turnRGB(v.Start), End: m.turnRGB(v.End)}
	}
	m.colors = append(m.colors, func(tx *document.Tx) { tx.SetGradient(path, g) })
}

func (m *mutation) turn(c particle.Color) particle.Color {
	c.Min, c.Max = m.turnRGB(c.Min), m.turnRGB(c.Max)
	return c
}

func (m *mutation) turnRGB(c particle.RGB) particle.RGB {
	h, s, v := colorful.Color(c).Clamped().Hsv()
	r, g, b := colorful.Hsv(math.Mod(h+m.hue+360, 360), s, v).RGB255()
	return particle.RGB{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}
}

package document

import (
	"fmt"
	"math"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
	"github.com/chirashi-fx/chirashi/particle"
)

// SetColor sets p to c. A colour is written in hex, unless the file has three numbers there.
func (tx *Tx) SetColor(p Path, c particle.Color) { tx.Set(p, colorNode(tx.Node(p), c)) }

// SetGradient sets p to g, or deletes it if g is absent.
func (tx *Tx) SetGradient(p Path, g particle.Gradient) { tx.Set(p, gradientNode(tx.Node(p), g)) }

var sixNumbers = []string{"start_r", "start_g", "start_b", "end_r", "end_g", "end_b"}

func gradientNode(old *yaml.Node, g particle.Gradient) *yaml.Node {
	n := old
	if gradientKind(old) != g.Kind {
		n = without(without(old, sixNumbers...), "keys", "palette", "start", "end", "easing", "variation", "value", "min", "max", "per_channel")
	}
	switch g.Kind {
	case particle.GradientConstant:
		if has(n, "value") {
			return withColor(n, "value", g.Value)
		}
		return colorNode(n, g.Value)
	case particle.GradientTween:
		return withEasing(withVariation(withEnds(n, g.Start, g.End), g.Variation), g.Easing)
	case particle.GradientKeys:
		return withList(n, "keys", g.Keys, func(old *yaml.Node, k particle.ColorKey) *yaml.Node {
			return withEasing(withColor(spelling{}.withNumber(old, "at", k.At), "value", k.Value), k.Easing)
		})
	case particle.GradientPalette:
		colors := listOf(yamltext.Child(n, "palette"), g.Palette, colorNode)
		colors.Style = yaml.FlowStyle
		return yamltext.With(n, "palette", colors)
	}
	return nil
}

func gradientKind(n *yaml.Node) particle.GradientKind {
	switch {
	case has(n, "keys"):
		return particle.GradientKeys
	case has(n, "palette"):
		return particle.GradientPalette
	case has(n, "start", "end", "variation") || has(n, sixNumbers...):
		return particle.GradientTween
	}
	return particle.GradientConstant
}

func withEnds(n *yaml.Node, start, end particle.Color) *yaml.Node {
	if has(n, sixNumbers...) && !has(n, "start", "end") && isPlain(start) && isPlain(end) {
		return withSixNumbers(n, start.Min, end.Min)
	}
	if n = without(n, sixNumbers...); start == end && has(n, "start") != has(n, "end") { // a lone end holds for life
		if has(n, "start") {
			return withColor(n, "start", start)
		}
		return withColor(n, "end", end)
	}
	return withColor(withColor(n, "start", start), "end", end)
}

func withVariation(n *yaml.Node, v *particle.Variation) *yaml.Node {
	if v == nil {
		return without(n, "variation")
	}
	return yamltext.With(n, "variation", withSixNumbers(yamltext.Child(n, "variation"), v.Start, v.End))
}

func withSixNumbers(n *yaml.Node, start, end particle.RGB) *yaml.Node {
	for i, x := range []float64{start.R, start.G, start.B, end.R, end.G, end.B} {
		n = withChannel(n, sixNumbers[i], x)
	}
	return n
}

func withChannel(n *yaml.Node, key string, x float64) *yaml.Node {
	return spelling{}.withNumber(n, key, roundChannel(yamltext.Child(n, key), x))
}

// roundChannel keeps three decimals of a channel that changes, which tells all 256 levels apart.
func roundChannel(old *yaml.Node, x float64) float64 {
	if was, _, ok := readNumber(old); ok && was == x {
		return x
	}
	return math.Round(x*1000) / 1000
}

func withColor(n *yaml.Node, key string, c particle.Color) *yaml.Node {
	return yamltext.With(n, key, colorNode(yamltext.Child(n, key), c))
}

func isPlain(c particle.Color) bool { return c.Min == c.Max && !c.PerChannel }

func colorNode(old *yaml.Node, c particle.Color) *yaml.Node {
	isPair := has(old, "min", "max")
	if isPlain(c) && !(isPair && yamltext.Equal(yamltext.Child(old, "min"), yamltext.Child(old, "max"))) {
		return rgbNode(old, c.Min)
	}
	lo, hi := old, old
	if isPair {
		lo, hi = yamltext.Child(old, "min"), yamltext.Child(old, "max")
	}
	n := yamltext.With(yamltext.With(old, "min", rgbNode(lo, c.Min)), "max", rgbNode(hi, c.Max))
	if c.PerChannel || has(n, "per_channel") {
		n = yamltext.With(n, "per_channel", boolNode(yamltext.Child(n, "per_channel"), c.PerChannel))
	}
	return n
}

func rgbNode(old *yaml.Node, c particle.RGB) *yaml.Node {
	if old != nil && old.Kind == yaml.SequenceNode && len(old.Content) == 3 {
		was := old.Content
		return numberList(old, roundChannel(was[0], c.R), roundChannel(was[1], c.G), roundChannel(was[2], c.B))
	}
	if old != nil && old.Kind == yaml.ScalarNode && means(old.Value, c) {
		return old
	}
	return yamltext.String(hex(c))
}

func hex(c particle.RGB) string {
	level := func(x float64) int { return int(math.Round(255 * min(max(x, 0), 1))) }
	return fmt.Sprintf("#%02x%02x%02x", level(c.R), level(c.G), level(c.B))
}

// means asks the reader whether a name or a hex colour is c, to the nearest 255th.
func means(text string, c particle.RGB) bool {
	effect, _ := particle.Parse("", fmt.Appendf(nil, "animation: {color: %q}", text), nil)
	return effect != nil && hex(effect.Layers[0].Animation.Color.Value.Min) == hex(c)
}

package panel

import (
	"slices"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/literal"
	"github.com/chirashi-fx/chirashi/particle"
)

// ToScreen returns the nearest colour that a screen has.
func ToScreen(c particle.RGB) ui.Color {
	return ui.Color{R: literal.Level(c.R), G: literal.Level(c.G), B: literal.Level(c.B), A: 255}
}

// FromScreen is the inverse of ToScreen.
func FromScreen(c ui.Color) particle.RGB {
	return particle.RGB{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}
}

// Tint returns a colour that stands for a layer.
func Tint(layer *particle.Layer) ui.Color { return ToScreen(curve.Color(layer.Animation.Color, 0.35)) }

// Sparkline draws a small graph of a shape from 0 to 1.
func Sparkline(c *ui.Context, area ui.Rect, shape func(at float64) float64) {
	if !c.Visible(area) {
		return
	}
	var values [40]float64
	for i := range values {
		values[i] = shape(float64(i) / float64(len(values)-1))
	}
	lo, hi := min(slices.Min(values[:]), 0), max(slices.Max(values[:]), 0)
	var line, base [len(values)]ui.Point
	for i, v := range values {
		u := float64(i) / float64(len(values)-1)
		line[i], base[i] = area.At(u, (hi-v)/max(hi-lo, 1e-9)), area.At(u, hi/max(hi-lo, 1e-9))
	}
	c.Between(line[:], base[:], ui.Fade(ui.Accent, 0.15))
	c.Line(1.3, ui.Accent, line[:]...)
}

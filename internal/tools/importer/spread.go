package importer

import (
	"math"
	"strconv"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// spread is a number drawn uniformly from mean ± variance.
type spread struct{ mean, variance float64 }

func (s spread) low() float64  { return s.mean - s.variance }
func (s spread) high() float64 { return s.mean + s.variance }

func (s spread) times(k float64) spread { return spread{s.mean * k, s.variance * math.Abs(k)} }

func (s spread) asRange() particle.Range {
	return particle.Range{Min: tidy(s.low()), Max: tidy(s.high())}
}

// asAngles takes degrees.
func (s spread) asAngles() particle.Range {
	return particle.Range{Min: radians(s.low()), Max: radians(s.high())}
}

// asHeadings is asAngles for directions, where whole turns make no difference.
func (s spread) asHeadings() particle.Range {
	if s.variance > 0 && math.Mod(s.variance, 180) == 0 {
		return spread{180, 180}.asAngles()
	}
	return spread{math.Remainder(s.mean, 360), s.variance}.asAngles()
}

// clamped stands in for draws that are clamped to [lo, hi]. Those pile up at the limit, which no range
// can say, so this is the widest spread among them that has their mean.
func (s spread) clamped(lo, hi float64) spread {
	a, b := min(max(s.low(), lo), hi), min(max(s.high(), lo), hi)
	if a == b {
		return spread{a, 0}
	}
	below, above := a-s.low(), s.high()-b
	mean := (below*a + (b-a)*(a+b)/2 + above*b) / (2 * s.variance)
	mean = min(max(mean, a), b) // rounding can carry it outside when the variance is tiny
	return spread{mean, min(mean-a, b-mean)}
}

// tidy drops the noise of the 32-bit floats that editors save.
func tidy(x float64) float64 {
	if math.Abs(x) >= 1 {
		return math.Round(x*1000) / 1000
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Round(x*1e6)/1e6, 'g', 4, 64), 64)
	return rounded
}

func radians(degrees float64) float64 { return field.Radians(math.Round(degrees*100) / 100) }

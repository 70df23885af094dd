package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// hueSectors gives, for each sixth of the hue circle, how far each channel lies below the brightest as
// a share of the chroma: at the sector's start, and what that gains by its end. It goes round again, so
// that a hue and a turn can be added.
var hueSectors = func() (sectors [32]hueSector) {
	corners := [6]RGB{{0, 1, 1}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}
	for i := range sectors {
		from, to := corners[i%6], corners[(i+1)%6]
		sectors[i] = hueSector{from, RGB{to[0] - from[0], to[1] - from[1], to[2] - from[2]}}
	}
	return sectors
}()

type hueSector struct{ start, gain RGB }

func (s *hueSector) below(channel int, share float32) float32 {
	return s.start[channel] + float32(s.gain[channel]*share)
}

// splitHue takes channels from 0 to 1. The hue is in sixths of a turn, from 5 to 11.
func splitHue(r, g, b float32) (hue, chroma, value float32) {
	// The hue is that of the brightest channel, plus or minus the others' difference over the chroma.
	value, next, previous, hue := r, g, b, float32(6)
	if g > value {
		value, next, previous, hue = g, b, r, 8
	}
	if b > value {
		value, next, previous, hue = b, r, g, 10
	}
	chroma = value - next
	if previous < next {
		chroma = value - previous
	}
	if chroma < 1e-6 {
		return hue, 0, value
	}
	return hue + (next-previous)/chroma, chroma, value
}

// recolor takes channels from 0 to 1, and a turn in sixths.
func recolor(r, g, b, turn, saturation float32) (float32, float32, float32) {
	hue, chroma, value := splitHue(r, g, b)
	hue, chroma = hue+turn, chroma*saturation
	if chroma > value {
		chroma = value
	}
	whole := int32(hue)
	s, share := &hueSectors[whole&31], hue-float32(whole)
	return value - float32(chroma*s.below(0, share)), value - float32(chroma*s.below(1, share)), value - float32(chroma*s.below(2, share))
}

// hueTables is a baked gradient as splitHue gives it, which leaves little to do for each particle.
type hueTables struct{ hue, chroma, value kernel.Table }

func bakeHues(colors *ColorTable) *hueTables {
	t := new(hueTables)
	for i := range t.hue {
		var from, to RGB
		for channel, table := range colors {
			from[channel], to[channel] = table[i].Value, table[i].Value+table[i].Rise
		}
		from, to = from.clamped(), to.clamped()
		hue, chroma, value := splitHue(from[0], from[1], from[2])
		endHue, endChroma, endValue := splitHue(to[0], to[1], to[2])
		// Grey has no hue of its own.
		if chroma == 0 {
			hue = endHue
		} else if endChroma == 0 {
			endHue = hue
		}
		t.hue[i] = kernel.Cell{Value: hue, Rise: float32(math.Remainder(float64(endHue-hue), 6))}
		t.chroma[i], t.value[i] = kernel.Cell{Value: chroma, Rise: endChroma - chroma}, kernel.Cell{Value: value, Rise: endValue - value}
	}
	return t
}

// fill gives a batch's colours, recoloured by its drive.
func (t *hueTables) fill(b *Batch) {
	hues, chromas, values := &b.Color[0], &b.Color[1], &b.Color[2]
	t.hue.Fill(hues, &b.T, b.Len)
	t.chroma.Fill(chromas, &b.T, b.Len)
	t.value.Fill(values, &b.T, b.Len)
	if saturation := b.view.Drive.Saturation; saturation != 1 {
		for i := range chromas[:b.Len] {
			chromas[i] = min(chromas[i]*saturation, values[i])
		}
	}
	turn, c := 6*b.view.Drive.Hue, &b.Color
	for i := range hues[:b.Len] {
		hue, chroma, value := c[0][i]+turn, c[1][i], c[2][i]
		whole := int32(hue)
		s, share := &hueSectors[whole&31], hue-float32(whole)
		c[0][i], c[1][i], c[2][i] = value-chroma*s.below(0, share), value-chroma*s.below(1, share), value-chroma*s.below(2, share)
	}
}

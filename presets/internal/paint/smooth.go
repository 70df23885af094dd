package main

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
)

// coins is half a turn of a gold coin, which is all that a two-faced coin needs.
func coins() *image.NRGBA {
	const frames, radius, thickness = 8, 21.0, 3.0
	return sheet(frames, 48, 48, 4, func(frame int, p point) color.NRGBA {
		sin, cos := math.Sincos(math.Remainder(math.Pi*float64(frame)/frames, math.Pi))
		shift, squeeze := thickness*sin, max(cos, 0.05)
		if face := (point{(p.x - shift) / squeeze, p.y}).times(1 / radius); face.length() < 1 {
			return coinFace(face)
		}
		if (point{max(math.Abs(p.x)-math.Abs(shift), 0) / squeeze, p.y}).length() < radius {
			return rgb(0xc97f12)
		}
		return none
	})
}

func coinFace(p point) color.NRGBA {
	diamond := func(p point) bool { return math.Abs(p.x)/0.3+math.Abs(p.y)/0.46 < 1 }
	switch r := p.length(); {
	case r > 0.92:
		return rgb(0xd98f16)
	case r > 0.72 && p.x+p.y < 0, diamond(p):
		return rgb(0xfff2a8)
	case r > 0.72:
		return rgb(0xffd640)
	case p.minus(point{0.07, 0.09}).length() > 0.7, diamond(p.minus(point{0.07, 0.09})):
		return rgb(0xdb9418)
	}
	return rgb(0xfbbf24)
}

// candle is a stick of wax with a wick and two drips, lit from its own flame.
func candle() *image.NRGBA {
	const radius, top, foot = 26.0, -48.0, 68.0
	return sheet(1, 64, 160, 4, func(_ int, p point) color.NRGBA {
		dusk := (p.y - top) / (foot - top)
		wax := func(light float64) color.NRGBA {
			light *= 1 - 0.3*p.x*p.x/(radius*radius)
			return color.NRGBA{R: uint8(light * (250 - 110*dusk)), G: uint8(light * (205 - 100*dusk)), B: uint8(light * (140 - 50*dusk)), A: 255}
		}
		drips := min(p.toPath(point{-15, top + 4}, point{-15, top + 40}), p.toPath(point{-7, top + 4}, point{-7, top + 20}))
		switch {
		case p.toPath(point{0, top}, point{0, top - 14}, point{3, top - 22}) < 2:
			return rgb(0x38221a)
		case p.ellipse(point{0, top}, radius, 7) < 1:
			return rgb(0xffe6b0)
		case drips < 4.5, p.ellipse(point{0, top + 4}, radius, 10) < 1 && p.y > top:
			return wax(1)
		case math.Abs(p.x) < radius && p.y > top && p.y < foot, p.ellipse(point{0, foot}, radius, 8) < 1:
			return wax(0.88)
		}
		return none
	})
}

// bolts is four forked strokes of lightning, each ending at the middle of its bottom edge.
func bolts() *image.NRGBA {
	const frames, width, height = 4, 112, 256
	random := rand.New(rand.NewPCG(3, 9))
	var trunks [frames][]point
	var forks [frames][][]point
	for i := range frames {
		trunks[i] = jagged(random, point{30*random.Float64() - 15, -height / 2}, point{0, height/2 - 6}, 5)
		for n, at := range []int{6, 13, 19} {
			reach := point{float64(1-(n+i)%2*2) * 42, trunks[i][at].y + 60}
			forks[i] = append(forks[i], jagged(random, trunks[i][at], reach, 3))
		}
	}
	return sheet(frames, width, height, 1, func(frame int, p point) color.NRGBA {
		light := arc(p.toPath(trunks[frame]...), 2)
		for _, fork := range forks[frame] {
			light = max(light, arc(p.toPath(fork...), 1)*max(1-p.minus(fork[0]).length()/90, 0))
		}
		margin := min((p.y+height/2)/40, (height/2-p.y)/6, (width/2-math.Abs(p.x))/8, 1)
		return color.NRGBA{R: 255, G: 255, B: 255, A: uint8(255 * light * margin)}
	})
}

// arc is the light at some distance from a white-hot line.
func arc(distance, radius float64) float64 {
	core, halo := distance/radius, max(1-distance/(7*radius), 0)
	return min(math.Exp(-core*core)+0.4*halo*halo, 1)
}

// jagged joins two points by pushing the midpoint aside, depth times over.
func jagged(random *rand.Rand, from, to point, depth int) []point {
	if depth == 0 {
		return []point{from, to}
	}
	span := to.minus(from)
	push := (random.Float64() - 0.5) * min(0.7*span.length(), 36)
	middle := from.plus(span.times(0.5)).plus(point{-span.y, span.x}.times(push / span.length()))
	return append(jagged(random, from, middle, depth-1), jagged(random, middle, to, depth-1)[1:]...)
}

// runes is a conjuror's circle: a band of made-up letters around a seven-pointed star.
func runes() *image.NRGBA {
	const letters, tips = 21, 7
	random := rand.New(rand.NewPCG(5, 1))
	var glyphs [letters][]point
	for i := range glyphs {
		for _, cell := range random.Perm(9)[:4] {
			glyphs[i] = append(glyphs[i], point{108 + 6*float64(cell/3-1), 5.5 * float64(cell%3-1)})
		}
	}
	var star []point
	for i := range tips + 1 {
		star = append(star, polar(93, 2*math.Pi*float64(2*i)/tips))
	}
	return sheet(1, 256, 256, 2, func(_ int, p point) color.NRGBA {
		r := p.length()
		slot := math.Round(math.Atan2(p.y, p.x) / (2 * math.Pi) * letters)
		letter := p.turned(-slot * 2 * math.Pi / letters).toPath(glyphs[(int(slot)+letters)%letters]...)
		if min(math.Abs(r-123)-0.6, math.Abs(r-94), math.Abs(r-44), math.Abs(r-37)+0.5, p.toPath(star...), letter) < 1.2 {
			return white
		}
		return none
	})
}

// butterfly is seen from above, flying right, in greys that take a tint.
func butterfly() *image.NRGBA {
	return sheet(1, 64, 64, 4, func(_ int, p point) color.NRGBA {
		p.y = math.Abs(p.y)
		fore := p.turned(-1.0).ellipse(point{17, 0}, 17, 10)
		hind := p.turned(-2.15).ellipse(point{13, 0}, 13, 9.5)
		switch wing := min(fore, hind); {
		case p.ellipse(point{}, 13, 2.2) < 1, p.toPath(point{11, 0}, point{20, 3}, point{23, 6}) < 0.6:
			return rgb(0x505050)
		case p.minus(point{13, 21}).length() < 3, p.minus(point{-9, 14}).length() < 2.4:
			return rgb(0x707070)
		case wing < 0.8:
			return white
		case wing < 1:
			return rgb(0x909090)
		}
		return none
	})
}

// ghost serves both as a picture and as the mask that its dust is born on.
func ghost() *image.NRGBA {
	return sheet(1, 88, 104, 4, func(_ int, p point) color.NRGBA {
		eye := point{math.Abs(p.x), p.y}.ellipse(point{15, -14}, 7, 10)
		hem := 43 + 6*math.Cos(p.x*math.Pi/13)
		if eye < 1 || p.ellipse(point{0, 10}, 6, 8) < 1 || p.y > hem || p.toPath(point{0, -10}, point{0, 60}) > 39 {
			return none
		}
		return white
	})
}

// win is a mask: "WIN!" in round strokes.
func win() *image.NRGBA {
	strokes := [][]point{
		{{-128, -32}, {-108, 32}, {-84, -16}, {-60, 32}, {-40, -32}},
		{{-4, -32}, {-4, 32}},
		{{34, 32}, {34, -32}, {86, 32}, {86, -32}},
		{{126, -32}, {126, 6}},
		{{126, 31}, {126, 32}},
	}
	return sheet(1, 272, 80, 1, func(_ int, p point) color.NRGBA {
		for _, stroke := range strokes {
			if p.toPath(stroke...) < 6 {
				return white
			}
		}
		return none
	})
}

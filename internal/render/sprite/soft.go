package sprite

import "math"

// dot is a solid centre with a soft edge: still round at 3 px.
func dot(x, y float64) (grey, alpha float64) {
	return 1, ramp(reach, 0.45, length(x, y))
}

// glow is a small bright core in a wide faint halo.
func glow(x, y float64) (grey, alpha float64) {
	r := length(x, y)
	halo := clamp(1 - r*r/(reach*reach))
	return 1, 0.55*halo*halo*halo + 0.45*bell(r, 0.3)*halo
}

// ring is a shock front: a crisp rim that trails light towards the centre.
func ring(x, y float64) (grey, alpha float64) {
	const rim = 0.91
	r := length(x, y)
	if r > rim {
		return 1, ramp(reach-pixel, rim, r)
	}
	wake := 0.5 * math.Exp((r-rim)/0.14) * ramp(0.3, 0.65, r)
	return 1, over(bell(r-rim, 0.035), wake)
}

// streak is a spark in flight: bright and blunt in front, thinning to nothing behind.
func streak(x, y float64) (grey, alpha float64) {
	along := clamp((x + reach) / (2 * reach))
	width := 1.8 * along * math.Sqrt(1-along*along) * (1 - 0.3*along)
	light := ramp(-0.15, 0.55, along) * ramp(1, 0.72, along)
	return 1, light * ramp(1, 0.15, math.Abs(y)/(width+pixel)) * ramp(0, 0.2, along)
}

// band is for running along a strip: the same all along X, and a bright core in a halo across it.
func band(_, y float64) (grey, alpha float64) {
	halo := clamp(1 - y*y/(reach*reach))
	return 1, over(ramp(0.34, 0.1, math.Abs(y)), 0.6*halo*halo*halo)
}

// flare is a four-pointed twinkle with faint diagonals.
func flare(x, y float64) (grey, alpha float64) {
	r := length(x, y)
	u, v := (x+y)*math.Sqrt2, (x-y)*math.Sqrt2
	cross := over(ray(x, y), ray(y, x))
	diagonals := 0.4 * over(ray(u, v), ray(v, u))
	core := over(bell(r, 0.19), 0.3*bell(r, 0.42))
	return 1, over(over(cross, diagonals), core) * ramp(reach, 0.8, r)
}

// ray is a two-ended needle of light through the centre.
func ray(along, across float64) float64 {
	left := clamp(1 - math.Abs(along)/reach)
	return math.Sqrt(left) * bell(across, 0.018+0.11*left*left*left)
}

// billows are the lumps of a puff of smoke, back to front.
var billows = []blob{
	{point{-0.40, -0.30}, 0.40}, {point{0.47, 0.22}, 0.38}, {point{0.02, -0.50}, 0.34}, {point{-0.12, 0.47}, 0.39},
	{point{0.38, -0.27}, 0.42}, {point{-0.49, 0.16}, 0.35}, {point{0.24, 0.48}, 0.27}, {point{0, 0}, 0.55},
}

func smoke(x, y float64) (grey, alpha float64) { return billow(x, y, billows, 0) }

// billow is a lumpy puff, whose grain starts at shift. Its shading has no direction, because puffs are turned at random.
func billow(x, y float64, blobs []blob, shift float64) (grey, alpha float64) {
	r := length(x, y)
	if r >= reach {
		return 1, 0
	}
	grain := clouds(2.7*x+41+shift, 2.7*y+5)
	x, y = x+0.09*noise(4*x+31, 4*y), y+0.09*noise(4*x, 4*y+17)
	depth := 0.0
	for _, b := range blobs {
		d := length(x-b.x, y-b.y) / (1.2 * b.radius)
		depth += ramp(1, 0, d)
	}
	density := 1 - math.Exp(-1.9*depth*(0.8+0.5*grain))
	return 0.78 + 0.17*density + 0.13*grain, 1.14 * density * ramp(reach, 0.8, r)
}

// flame is a tongue of fire with its base on the left, a wavering tip, and a lick on each side.
func flame(x, y float64) (grey, alpha float64) {
	r := length(x, y)
	if r >= reach {
		return 1, 0
	}
	loose := ramp(-0.9, 0.6, x)
	y += loose * (0.09*math.Sin(5*x+0.4) + 0.08*noise(3*x+3, 4*y+9))
	body := tongue(x, y, -0.36, 1.08, 0.64)
	upper := tongue(x, y+0.22+0.24*(x+0.2), -0.2, 0.62, 0.27)
	lower := tongue(x, y-0.24-0.3*(x+0.3), -0.3, 0.4, 0.27)
	heat := over(body, 0.75*over(upper, lower))
	fibres := clouds(1.6*x+4, 5.5*y+2)
	return 1, heat * clamp(0.96+fibres*(0.8-0.62*heat)) * ramp(reach, 0.85, r)
}

// tongue is a soft teardrop along X, round about base and narrowing to tip.
func tongue(x, y, base, tip, radius float64) float64 {
	if x < base {
		return ramp(1, 0.1, length(x-base, y)/radius)
	}
	t := (x - base) / (tip - base)
	if t >= 1 {
		return 0
	}
	width := radius * (1 - t*t) * (1 - 0.5*ramp(0, 1, t))
	return ramp(1, 0.1, math.Abs(y)/width) * (1 - t*t)
}

// bubble is a thin film, clear in the middle, lit from the upper left.
func bubble(x, y float64) (grey, alpha float64) {
	const radius = 0.93
	r := length(x, y)
	edge := min(r/radius, 1)
	film := 0.06 + 0.4*edge*edge*edge*edge*edge
	rim := 0.8 * ramp(0.84, 0.91, r)
	towardLight := -(0.6*x + 0.8*y) / max(r, pixel)
	glint := ramp(0.11, 0.05, length(r-0.63, 0.9*(1-towardLight)))
	bounce := 0.5 * bell(r-0.72, 0.06) * ramp(-0.6, -0.95, towardLight)
	return 1, over(over(film, rim), over(glint, bounce)) * fill(r-radius)
}

package sprite

import "math"

// crescent bulges to the right, and thins to a point at each end.
func crescent(x, y float64) (grey, alpha float64) {
	const radius = reach - pixel
	return 1, fill(max(length(x, y)-radius, 1.06-length(x+0.58, y)))
}

func hoop(x, y float64) (grey, alpha float64) {
	const halfWidth = 0.07
	return 1, fill(math.Abs(length(x, y)-(reach-pixel-halfWidth)) - halfWidth)
}

// spark is a four-pointed star with hollow sides: what four circles leave of a diamond.
func spark(x, y float64) (grey, alpha float64) {
	const tip, centre = reach - pixel, 1.12
	x, y = math.Abs(x), math.Abs(y)
	return 1, fill(max(length(centre-tip, centre)-length(x-centre, y-centre), (x+y-tip)/math.Sqrt2))
}

// regular is a polygon with a corner on the right.
func regular(corners int) painter {
	tip := point{reach - 2*pixel, 0}
	sin, cos := math.Sincos(2 * math.Pi / float64(corners))
	return func(x, y float64) (grey, alpha float64) {
		return 1, fill(side(fold(x, y, corners), tip, point{tip.x * cos, tip.x * sin}))
	}
}

func plus(x, y float64) (grey, alpha float64) {
	const arm, halfWidth, rounding = 0.9, 0.29, 0.08
	p := fold(x, y, 4)
	along, across := p.x-arm+rounding, p.y-halfWidth+rounding
	return 1, fill(length(max(along, 0), max(across, 0)) + min(max(along, across), 0) - rounding)
}

// petal is a blossom's, narrow and darker at its base on the left, with a notch in its tip.
func petal(x, y float64) (grey, alpha float64) {
	const base, tip = -0.92, 0.88
	y += 0.05 - 0.12*x*x
	t := clamp((x - base) / (tip - base))
	width := 0.56 * math.Pow(math.Sin(math.Pi*math.Pow(t, 1.35)), 0.62)
	notch := 0.6 * (x - 0.66 - 1.3*math.Abs(y))
	crease := 0.07 * bell(y, 0.04) * ramp(0.6, -0.4, x)
	return mix(0.8, 1, ramp(-0.9, 0.3, x)) - crease, fill(max(0.75*(math.Abs(y)-width), base-x, x-tip, notch))
}

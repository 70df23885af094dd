package sprite

import "math"

func square(_, _ float64) (grey, alpha float64) { return 1, 1 }

func disc(x, y float64) (grey, alpha float64) {
	return 1, fill(length(x, y) - (reach - pixel))
}

// star has five slightly rounded points, each bevelled into a light and a dark face.
func star(x, y float64) (grey, alpha float64) {
	const rounding = 0.06
	tip, notch := point{0.89, 0}, point{0.33, 0.24}
	p := fold(x, y, 5)
	distance := math.Copysign(toSegment(p, tip, notch), side(p, tip, notch)) - rounding
	face := math.Sin(5*math.Atan2(y, x)) * length(x, y) / 5
	return mix(1, 0.87, fill(-face)), fill(distance)
}

// shardCorners run clockwise from the point.
var shardCorners = []point{{0.93, -0.04}, {-0.18, 0.47}, {-0.68, 0.33}, {-0.88, -0.12}, {-0.36, -0.52}}

// shard is a splinter of glass or stone, with facets that meet at a peak.
func shard(x, y float64) (grey, alpha float64) {
	p, peak := point{x, y}, point{-0.34, -0.06}
	shades := [...]float64{0.76, 0.56, 0.66, 0.88, 1}
	distance, grey := math.Inf(-1), 0.8
	for i, a := range shardCorners {
		b := shardCorners[(i+1)%len(shardCorners)]
		distance = max(distance, side(p, a, b))
		grey = mix(grey, shades[i], fill(max(side(p, peak, a), side(p, b, peak))))
	}
	return grey, fill(distance)
}

// drop flies round end first, with a highlight.
func drop(x, y float64) (grey, alpha float64) {
	const centre, radius, tail = 0.42, 0.5, -0.94
	distance := length(x-centre, y) - radius
	if x < centre {
		t := (centre - x) / (centre - tail)
		width := radius * (1 - t*t) * (1 - 0.55*ramp(0, 1, t))
		distance = max(0.9*(math.Abs(y)-width), tail-x)
	}
	glint := ramp(0.2, 0.1, length(0.75*(x-0.52), y+0.2))
	return mix(0.84+0.1*ramp(-0.2, 0, distance), 1, glint), fill(distance)
}

// snowflakeStrokes draw half of one arm.
var snowflakeStrokes = []struct {
	from, to point
	radius   float64
}{
	{point{0.2, 0}, point{0.88, 0}, 0.055},
	{point{0.46, 0}, point{0.6, 0.23}, 0.045},
	{point{0.69, 0}, point{0.78, 0.14}, 0.04},
	{point{0.25, 0}, point{0.19, 0.11}, 0.05},
}

// snowflake has six branched arms, over a haze that keeps it visible when it is tiny.
func snowflake(x, y float64) (grey, alpha float64) {
	p := fold(x, y, 6)
	distance := math.Inf(1)
	for _, s := range snowflakeStrokes {
		distance = min(distance, toSegment(p, s.from, s.to)-s.radius)
	}
	return 1, over(fill(distance), 0.2*ramp(0.9, 0.1, length(x, y)))
}

// leaf has a stalk on the left, a curved midrib, veins, and one half in shade.
func leaf(x, y float64) (grey, alpha float64) {
	const base, tip = -0.66, 0.94
	y += 0.08 - 0.2*x*x
	t := clamp((x - base) / (tip - base))
	width := 0.5 * math.Sin(math.Pi*math.Pow(t, 0.68))
	blade := fill(max(0.8*(math.Abs(y)-width), base-x, x-tip))
	stalk := fill(toSegment(point{x, y}, point{-0.9, 0}, point{0, 0}) - 0.035)
	midrib := fill(math.Abs(y) - 0.028*(1-t))
	veins := fill(math.Abs(math.Remainder(x-1.1*math.Abs(y), 0.3))*0.7 - 0.008)
	grey = mix(1, 0.84, fill(-y)) * (1 - 0.16*veins)
	return mix(grey, 0.62, max(midrib, 1-blade)), over(blade, stalk)
}

// heart is two lobes and the tangents from them to a rounded point, with a highlight.
func heart(x, y float64) (grey, alpha float64) {
	const lobeRadius, rounding = 0.45, 0.05
	lobe, tip := point{0.39, -0.26}, point{0, 0.8}
	p := point{math.Abs(x), y}

	// The flank touches both the lobe and the small circle that rounds the tip.
	dx, dy := lobe.x-tip.x, lobe.y-tip.y
	sin, cos := math.Sincos(math.Atan2(dy, dx) + math.Asin((lobeRadius-rounding)/length(dx, dy)))
	along := func(q point) float64 { return (q.x-tip.x)*cos + (q.y-tip.y)*sin }

	distance := length(p.x-lobe.x, p.y-lobe.y) - lobeRadius
	switch {
	case along(p) < 0:
		distance = length(p.x-tip.x, p.y-tip.y) - rounding
	case along(p) < along(lobe) && y > lobe.y:
		distance = (p.y-tip.y)*cos - (p.x-tip.x)*sin - rounding
	}
	glint := ramp(0.24, 0.08, length(x+0.46, y+0.38))
	return mix(0.92-0.14*ramp(-0.3, 0.9, 0.5*x+y), 1, glint), fill(distance)
}

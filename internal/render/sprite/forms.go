package sprite

import "math"

// The sprites of this file come in several forms. Each form has fixed random numbers of its own.

type blob struct {
	point
	radius float64
}

func (b blob) distance(x, y float64) float64 { return length(x-b.x, y-b.y) - b.radius }

// chance is a form's nth random number, from low to high.
func chance(form, n int, low, high float64) float64 {
	return mix(low, high, (lattice(17*form+3, n)+1)/2)
}

// around returns the nth of count unevenly spaced points at a radius.
func around(form, n, count int, radius float64) point {
	sin, cos := math.Sincos(2*math.Pi*(float64(n)+chance(form, 100+n, -0.22, 0.22))/float64(count) + float64(form))
	return point{radius * cos, radius * sin}
}

// lumps are round billows about a middle one, which comes last.
func lumps(form int) (blobs []blob) {
	count := 6 + form%3
	for i := range count {
		radius := chance(form, i, 0.3, 0.44)
		blobs = append(blobs, blob{around(form, i, count, chance(form, 20+i, 0.8, 0.94)-radius), radius})
	}
	return append(blobs, blob{radius: 0.55})
}

// cloud is a flat cartoon puff, with a band of shade along its lower right.
func cloud(form int) painter {
	blobs := lumps(form)
	distance := func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, b := range blobs {
			nearest = min(nearest, b.distance(x, y))
		}
		return nearest
	}
	return func(x, y float64) (grey, alpha float64) {
		return mix(0.8, 1, fill(distance(x+0.1, y+0.19))), fill(distance(x, y))
	}
}

// puff is smoke, in other shapes.
func puff(form int) painter {
	blobs := lumps(form + 4)
	return func(x, y float64) (grey, alpha float64) { return billow(x, y, blobs, 9*float64(form+1)) }
}

// splat is a pool with fingers that end in drops, and loose drops between them.
func splat(form int) painter {
	count := 7 + form%3
	var fingers, drops []blob
	for i := range count {
		radius := chance(form, i, 0.07, 0.14)
		fingers = append(fingers, blob{around(form, i, count, chance(form, 20+i, 0.58, 0.95)-radius), radius})
		if chance(form, 40+i, 0, 1) < 0.6 {
			drops = append(drops, blob{around(form, 2*i+1, 2*count, chance(form, 60+i, 0.68, 0.88)), chance(form, 80+i, 0.03, 0.06)})
		}
	}
	return func(x, y float64) (grey, alpha float64) {
		distance := length(x, y) - 0.38
		for _, f := range fingers {
			neck := toSegment(point{x, y}, point{}, f.point) - 0.35*f.radius
			distance = min(melt(distance, neck, 0.2), melt(neck, f.distance(x, y), 0.08))
		}
		for _, d := range drops {
			distance = min(distance, d.distance(x, y))
		}
		return 1, fill(max(distance, length(x, y)-reach+pixel))
	}
}

// melt joins two shapes, given their distances, with a fillet about as wide as blend.
func melt(a, b, blend float64) float64 {
	overlap := max(blend-math.Abs(a-b), 0) / blend
	return min(a, b) - overlap*overlap*blend/4
}

// rock is a chunk with a flat top and bevelled sides, lit from the upper left.
func rock(form int) painter {
	count := 6 + form%2
	var corners, top []point
	for i := range count {
		corner := around(form, i, count, chance(form, i, 0.76, 0.94))
		corner.y *= 0.86
		inset := chance(form, 20+i, 0.42, 0.66)
		corners, top = append(corners, corner), append(top, point{inset*corner.x - 0.08, inset*corner.y - 0.12})
	}
	return func(x, y float64) (grey, alpha float64) {
		p, outside, offTop := point{x, y}, math.Inf(-1), math.Inf(-1)
		grey = 0.7
		for i, a := range corners {
			next := (i + 1) % count
			b := corners[next]
			outside, offTop = max(outside, side(p, a, b)), max(offTop, side(p, top[i], top[next]))
			facing := (0.8*(b.x-a.x) - 0.6*(b.y-a.y)) / length(b.x-a.x, b.y-a.y)
			grey = mix(grey, 0.74+0.26*facing, fill(max(side(p, top[i], a), side(p, b, top[next]))))
		}
		return mix(grey, 0.88, fill(offTop)), fill(outside)
	}
}

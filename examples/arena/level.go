package main

import "math"

// The courtyard, in the world's pixels. Its floor starts at 0,0, and one pixel of its art is three of these.
const (
	artScale      = 3
	tile          = 16 * artScale
	columns, rows = 26, 15
	floorWidth    = columns * tile
	floorHeight   = rows * tile
	wallWidth     = tile
	wallHeight    = 2 * tile // of the far wall, whose face shows
	pillarRadius  = 22
	pillarHeight  = 84
)

var (
	middle  = vec{floorWidth / 2, floorHeight / 2}
	pillars = []vec{tileAt(3, 3), tileAt(9, 4), tileAt(17, 4), tileAt(23, 3), tileAt(3, 13), tileAt(9, 12), tileAt(17, 12), tileAt(23, 13)}
	grates  = []vec{tileAt(6.5, 7.5), tileAt(19.5, 7.5), tileAt(13.5, 2.5), tileAt(12.5, 12.5)} // they smoke
)

func tileAt(column, row float64) vec { return vec{column * tile, row * tile} }

// keepInside moves a circle out of the walls and the pillars.
func keepInside(at vec, radius float64) vec {
	for _, pillar := range pillars {
		at = at.awayFrom(pillar, pillarRadius+radius)
	}
	return at.clamped(vec{radius, radius}, vec{floorWidth - radius, floorHeight - radius})
}

type vec struct{ x, y float64 }

func heading(angle float64) vec { return vec{math.Cos(angle), math.Sin(angle)} }

func (a vec) plus(b vec) vec         { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec        { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float64) vec    { return vec{a.x * k, a.y * k} }
func (a vec) dot(b vec) float64      { return a.x*b.x + a.y*b.y }
func (a vec) angle() float64         { return math.Atan2(a.y, a.x) }
func (a vec) distance(b vec) float64 { return math.Hypot(a.x-b.x, a.y-b.y) }
func (a vec) xy() (x, y float64)     { return a.x, a.y }

func (a vec) unit() vec { return a.times(1 / max(math.Hypot(a.x, a.y), 1e-9)) }

func (a vec) toward(b vec) vec { return b.minus(a).unit() }

func (a vec) clamped(low, high vec) vec {
	return vec{min(max(a.x, low.x), high.x), min(max(a.y, low.y), high.y)}
}

// awayFrom returns the nearest place to a that is at least that far from b.
func (a vec) awayFrom(b vec, distance float64) vec {
	if a.distance(b) >= distance {
		return a
	}
	return b.plus(heading(a.minus(b).angle()).times(distance))
}

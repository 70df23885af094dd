package raster

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// These are the twins of merge.kage, outline.kage, distort.kage and quantise.kage, which explain them.

func (p *pass) merge(u, v float64) rgba {
	x, y := pixelOf(u), pixelOf(v)
	sum, slope := p.smoothSum(x, y)
	perPixel, above := max(slope.Len(), 0.004), sum-p.custom[0]
	cover := geom.Clamp((above+perPixel/2)/(perPixel+p.custom[1]), 0, 1)
	if cover == 0 {
		return rgba{}
	}
	color := unpack(edgeRepeated(p.second, p.tile, x, y))
	if color.a < 0.1*255 {
		for i := range 9 {
			color = color.plus(unpack(edgeRepeated(p.second, p.tile, x+i%3-1, y+i/3-1)))
		}
	}
	if color.a == 0 {
		return rgba{}
	}
	var ramp rgba
	for i := float32(-1.5); i < 2; i++ {
		depth := (above + perPixel*i/4) / (1 - p.custom[0])
		ramp = ramp.plus(p.tableAt(int(geom.Clamp(depth, 0, 1)*255 + 0.5)).scaled(0.25 / 255))
	}
	return color.scaled(255 / color.a).clamped().times(ramp).scaled(cover * p.custom[2])
}

func (p *pass) smoothSum(x, y int) (sum float32, slope geom.Vec) {
	for i := range 9 {
		dx, dy := i%3-1, i/3-1
		weighted := float32(int(p.texel(x+dx, y+dy)>>24)*(2-dx*dx)*(2-dy*dy)) / 255
		sum += weighted / 16
		slope = slope.Add(geom.Vec{X: float32(dx), Y: float32(dy)}.Times(weighted / 8))
	}
	return sum, slope
}

// A probe is a fixed way from any pixel to a point between four others.
type probe struct {
	x, y         int
	across, down float32
}

func probeAt(angle float64, distance float32) probe {
	sin, cos := math.Sincos(angle)
	x, y := cos*float64(distance), sin*float64(distance)
	return probe{pixelOf(x), pixelOf(y), float32(x - math.Floor(x)), float32(y - math.Floor(y))}
}

// probes has the ways that the outline's program looks along.
type probes struct {
	rings          [24]probe
	shadow, behind probe
	shine          [3]probe
}

// awayFromLight is the angle in which shadows fall.
const awayFromLight = 1.0

func probesFor(outline, shadow, shine float32) (all probes) {
	for i := range all.rings {
		inner := i / 16
		all.rings[i] = probeAt(float64(i*(1+inner))*math.Pi/8, outline/float32(1+inner))
	}
	all.shadow, all.behind = probeAt(awayFromLight, shadow), probeAt(awayFromLight, -2*shine)
	for i := range all.shine {
		all.shine[i] = probeAt(awayFromLight+float64(i-1), -shine)
	}
	return all
}

// alphaAt returns the source's alpha, from 0 to 1, at a probe from a pixel.
func (p *pass) alphaAt(x, y int, way *probe) float32 {
	x, y = x+way.x, y+way.y
	a, b, c, d := p.texel(x, y)>>24, p.texel(x+1, y)>>24, p.texel(x, y+1)>>24, p.texel(x+1, y+1)>>24
	if a|b|c|d == 0 {
		return 0
	}
	upper, lower := float32(a)+(float32(b)-float32(a))*way.across, float32(c)+(float32(d)-float32(c))*way.across
	return (upper + (lower-upper)*way.down) / 255
}

func (p *pass) outline(u, v float64) rgba {
	x, y := pixelOf(u), pixelOf(v)
	body := unpack(p.texel(x, y))
	if body.a > 0 {
		body = p.lit(body, x, y)
	}
	near := body.a / 255
	for i := 0; i < len(p.probes.rings) && near < 1; i++ {
		near = max(near, p.alphaAt(x, y, &p.probes.rings[i]))
	}
	return body.plus(p.tableAt(surface.RampSize).scaled(near - body.a/255)).scaled(p.custom[1])
}

func (p *pass) lit(body rgba, x, y int) rgba {
	toward := func(c rgba, share float32) rgba { return body.scaled(1 - share).plus(c.scaled(share)) }
	if p.custom[2] > 0 {
		body = toward(body.times(p.tableAt(surface.RampSize+1)).scaled(1.0/255), 1-p.alphaAt(x, y, &p.probes.shadow))
	}
	if p.custom[3] > 0 {
		gleam := 1 - p.alphaAt(x, y, &p.probes.behind)
		for i := range p.probes.shine {
			gleam *= p.alphaAt(x, y, &p.probes.shine[i])
		}
		body = toward(p.tableAt(surface.RampSize+2).scaled(body.a/255), gleam)
	}
	return body
}

func (p *pass) distort(u, v float64) rgba {
	x, y := pixelOf(u), pixelOf(v)
	height := func(x, y int) float32 {
		pixel := unpack(p.texel(x, y))
		return (pixel.a - 2*pixel.r) / 255
	}
	var slope geom.Vec
	for i := 1; i <= surface.SlopeSteps; i++ {
		way := i * int(p.custom[1])
		slope = slope.Add(geom.Vec{X: height(x+way, y) - height(x-way, y), Y: height(x, y+way) - height(x, y-way)}.Times(1.0 / surface.SlopeSteps))
	}
	by := slope.Times(p.custom[0] / max(slope.Len(), 1))
	dx, dy := pixelOf(float64(by.X)), pixelOf(float64(by.Y))
	scene := func(right, down int) uint32 { return edgeRepeated(p.second, p.tile, x+dx+right, y+dy+down) }
	return between(scene(0, 0), scene(1, 0), scene(0, 1), scene(1, 1), by.X-float32(dx), by.Y-float32(dy))
}

func (p *pass) quantise(u, v float64) rgba {
	x, y := pixelOf(u), pixelOf(v)
	if !p.solid(x, y) {
		if p.solid(x-1, y) || p.solid(x+1, y) || p.solid(x, y-1) || p.solid(x, y+1) {
			return p.tableAt(0)
		}
		return rgba{}
	}
	pixel := unpack(p.texel(x, y))
	color := pixel.scaled(255 / pixel.cover())
	color.a = 255
	if p.custom[0] > 0 {
		return p.matched(color, pattern(x, y))
	}
	return color
}

func pattern(x, y int) float32 {
	corner := func(x, y int) int { return (2*(x&1) + 3*(y&1)) & 3 }
	return (float32(4*corner(x, y)+corner(x>>1, y>>1)) + 0.5) / 16
}

func (c rgba) cover() float32 { return max(c.r, c.g, c.b, c.a) }

func (p *pass) solid(x, y int) bool {
	return unpack(p.texel(x, y)).cover()/255 > 0.3+(0.08+0.6*pattern(x, y)-0.3)*p.custom[1]
}

// seenFrom returns the difference between two colours, scaled by how much the eye makes of each channel.
func (c rgba) seenFrom(d rgba) rgba { return c.plus(d.scaled(-1)).times(rgba{0.8, 1, 0.6, 0}) }

func (c rgba) dot(d rgba) float32 { return c.r*d.r + c.g*d.g + c.b*d.b }

func (p *pass) matched(color rgba, threshold float32) rgba {
	var first, second rgba
	least, next := float32(math.MaxFloat32), float32(math.MaxFloat32)
	for i := 1; i <= int(p.custom[0]); i++ {
		entry := p.tableAt(i)
		difference := entry.seenFrom(color)
		if gap := difference.dot(difference); gap < least {
			first, least, second, next = entry, gap, first, least
		} else if gap < next {
			second, next = entry, gap
		}
	}
	way := second.seenFrom(first)
	if next < math.MaxFloat32 && color.seenFrom(first).dot(way)/max(way.dot(way), 0.5) > 0.5+(threshold-0.5)*p.custom[1] {
		return second
	}
	return first
}

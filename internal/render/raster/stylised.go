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

var outlineRings = func() (ways [24][2]float64) {
	for i := range ways {
		inner := float64(i / 16)
		sin, cos := math.Sincos(float64(i) * (1 + inner) * math.Pi / 8)
		ways[i] = [2]float64{cos * (1 - inner/2), sin * (1 - inner/2)}
	}
	return ways
}()

func (p *pass) outline(u, v float64) rgba {
	body, width := unpack(p.texel(pixelOf(u), pixelOf(v))), float64(p.custom[0])
	near := body.a
	for i := 0; i < len(outlineRings) && near < 255; i++ {
		near = max(near, p.filtered(u+outlineRings[i][0]*width, v+outlineRings[i][1]*width).a)
	}
	return body.plus(p.tableAt(surface.RampSize).scaled((near - body.a) / 255)).scaled(p.custom[1])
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

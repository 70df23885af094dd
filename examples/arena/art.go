package main

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
)

// The game's own pictures are painted at start. None of it concerns particles.
type art struct {
	courtyard, shadow, vignette *ebiten.Image
	sprites                     map[*image.RGBA]*ebiten.Image
	font                        *text.GoTextFaceSource
}

func newArt() *art {
	font, _ := text.NewGoTextFaceSource(bytes.NewReader(gobold.TTF)) // a font that is known to be good
	return &art{
		font: font, sprites: map[*image.RGBA]*ebiten.Image{},
		courtyard: paint((floorWidth+2*wallWidth)/artScale, (floorHeight+wallHeight+wallWidth)/artScale, func(x, y int) color.RGBA {
			return paintCourtyard(x-wallWidth/artScale, y-wallHeight/artScale)
		}),
		shadow: paint(16, 6, func(x, y int) color.RGBA {
			if math.Hypot((float64(x)-7.5)/8, (float64(y)-2.5)/3) > 1 {
				return color.RGBA{}
			}
			return color.RGBA{2, 2, 8, 110}
		}),
		vignette: paint(screenWidth/10, screenHeight/10, func(x, y int) color.RGBA {
			out := math.Hypot(20*float64(x)/screenWidth-1, 20*float64(y)/screenHeight-1)
			return color.RGBA{A: uint8(170 * min(1, math.Pow(max(0, out-0.55)/0.85, 1.6)))}
		}),
	}
}

func (a *art) imageOf(sprite *image.RGBA) *ebiten.Image {
	if a.sprites[sprite] == nil {
		a.sprites[sprite] = ebiten.NewImageFromImage(sprite)
	}
	return a.sprites[sprite]
}

func paint(width, height int, at func(x, y int) color.RGBA) *ebiten.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetRGBA(i%width, i/width, at(i%width, i/width))
	}
	return ebiten.NewImageFromImage(img)
}

var (
	flagstone = color.RGBA{50, 56, 80, 255}
	brick     = color.RGBA{66, 62, 88, 255}
	moss      = color.RGBA{42, 78, 68, 255}
	puddle    = color.RGBA{48, 68, 108, 255}
	inlay     = color.RGBA{112, 100, 88, 255}
)

func shade(c color.RGBA, k float64) color.RGBA {
	return color.RGBA{uint8(float64(c.R) * k), uint8(float64(c.G) * k), uint8(float64(c.B) * k), 255}
}

// grain is a random number from 0 to 1 that is always the same for a place.
func grain(x, y int) float64 {
	return float64(rand.NewPCG(uint64(x), uint64(y)).Uint64()>>11) / (1 << 53)
}

// patches is a smooth pattern from about -1 to 1.
func patches(x, y float64) float64 {
	return (math.Sin(x*0.047+2*math.Sin(y*0.05)) + math.Sin(y*0.083+1.7*math.Sin(x*0.036)) + 0.4*math.Sin(x*0.17+y*0.21)) / 2.4
}

// masonry is the light on a pixel of bevelled blocks, and whether it is in a joint.
func masonry(x, y, width, height int) (light float64, joint bool) {
	const positive = 960 // a multiple of every block's size
	x, y = x+positive, y+positive
	light = 0.86 + 0.24*grain(x/width, y/height) + 0.07*math.Round(1.2*(grain(x, y)-0.5))
	switch {
	case x%width == 0 || y%height == 0:
		return 0.5, true
	case x%width == 1 || y%height == 1:
		light *= 1.2
	case x%width == width-1 || y%height == height-1:
		light *= 0.8
	}
	return light, false
}

// paintCourtyard gives one pixel of art, counted from the floor's corner.
func paintCourtyard(x, y int) color.RGBA {
	const width, height, face = floorWidth / artScale, floorHeight / artScale, 24
	switch {
	case x < 0 || x >= width || y >= height || y < -face: // the tops of the walls
		light, _ := masonry(x, y, 8, 8)
		return shade(brick, 1.25*light)
	case y < 0:
		light, _ := masonry(x+(y+face)/6%2*6, y, 12, 6)
		return shade(brick, light*(0.55-0.017*float64(y)))
	}
	wallShadow := 0.55 + 0.45*min(1, float64(y)/9, float64(min(x, width-x))/5)
	return shade(paintFloor(x, y), wallShadow)
}

func paintFloor(x, y int) color.RGBA {
	at := vec{float64(x) + 0.5, float64(y) + 0.5}
	for _, grate := range grates {
		offset := at.minus(grate.times(1.0 / artScale))
		if edge := max(math.Abs(offset.x), math.Abs(offset.y)); edge < 6 && x%2 == 0 {
			return inks['k']
		} else if edge < 7 {
			return shade(inlay, 0.7)
		}
	}
	side := 16
	if grain(x/16, 99+y/16) < 0.22 {
		side = 8
	}
	light, joint := masonry(x, y, side, side)
	fromMiddle := at.minus(middle.times(1.0 / artScale))
	radius, wet := math.Hypot(fromMiddle.x, fromMiddle.y/0.75), patches(at.x, at.y)
	rays := radius < 40 && radius > 14 && math.Abs(math.Sin(4*fromMiddle.angle())) < (40-radius)/34
	switch {
	case wet > 0.72:
		return shade(puddle, 0.9+0.2*light)
	case wet > 0.69:
		return shade(puddle, 0.7)
	case !joint && (math.Abs(radius-48) < 1.6 || math.Abs(radius-43) < 0.6 || math.Abs(radius-11) < 1.2 || rays):
		return shade(inlay, 0.8*light)
	case wet < -0.4 && joint, wet+0.4*grain(y, x) < -0.6:
		return shade(moss, 0.75+0.4*grain(x, y))
	}
	return shade(flagstone, light)
}

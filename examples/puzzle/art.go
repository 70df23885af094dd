package main

import (
	"bytes"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
)

// The game's own pictures are painted at start, from the distances to simple shapes. None of it concerns particles.

var tints = [kinds]color.RGBA{{255, 92, 110, 255}, {255, 184, 56, 255}, {72, 214, 140, 255}, {70, 168, 255, 255}, {186, 118, 255, 255}}

// emblems tell the kinds apart without their colours. Each is negative inside its shape.
var emblems = [kinds]func(x, y float64) float64{
	func(x, y float64) float64 { return math.Hypot(x, y) - 11 },
	func(x, y float64) float64 { return max(math.Abs(x)*0.87-(y-2)*0.5, y-2) - 7.5 },
	func(x, y float64) float64 { return min(box(x, y, 12, 4.5, 2), box(x, y, 4.5, 12, 2)) },
	func(x, y float64) float64 { return box((x+y)*0.707, (x-y)*0.707, 10, 10, 2) },
	func(x, y float64) float64 { return math.Abs(box(x, y, 8.5, 8.5, 3)) - 2.6 },
}

const planetHeight, planetHaze = 480, 110

type picture struct {
	image   *ebiten.Image
	density float64 // its pixels to one of the stage
}

type art struct {
	blocks                            [kinds]picture
	cursor, coin, badge, well, planet picture
	sky                               *ebiten.Image
	font                              *text.GoTextFaceSource
}

func newArt() *art {
	font, _ := text.NewGoTextFaceSource(bytes.NewReader(gobold.TTF)) // a font that is known to be good
	a := &art{
		font:   font,
		cursor: paint(80, 80, 2, paintCursor),
		coin:   paint(32, 32, 3, paintCoin),
		badge:  paint(150, 52, 2, paintBadge),
		well:   paint(columns*cellSize+32, rows*cellSize+32, 1, paintWell),
		planet: paint(2400, planetHeight, 0.4, paintPlanet),
		sky:    paint(1, 512, 1, paintSky).image,
	}
	for kind := range a.blocks {
		a.blocks[kind] = paint(cellSize, cellSize, 3, func(x, y float64) ink { return paintBlock(kind, x, y) })
	}
	return a
}

// ink is a premultiplied colour.
type ink [4]float64

func rgb(r, g, b uint8) ink { return ink{float64(r) / 255, float64(g) / 255, float64(b) / 255, 1} }

var white, black = rgb(255, 255, 255), rgb(0, 0, 0)

// mix goes a share of the way to another colour.
func (c ink) mix(other ink, share float64) ink {
	for i := range c {
		c[i] += (other[i] - c[i]) * min(max(share, 0), 1)
	}
	return c
}

// inside is how much of a pixel a shape covers, given the distance to it.
func inside(distance float64) float64 { return min(max(0.5-1.4*distance, 0), 1) }

func box(x, y, halfWidth, halfHeight, radius float64) float64 {
	x, y = math.Abs(x)-halfWidth+radius, math.Abs(y)-halfHeight+radius
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
}

// paint calls at with places measured from the picture's centre.
func paint(width, height, density float64, at func(x, y float64) ink) picture {
	img := image.NewRGBA(image.Rect(0, 0, int(width*density), int(height*density)))
	for i := range len(img.Pix) / 4 {
		x, y := float64(i%img.Rect.Dx())+0.5, float64(i/img.Rect.Dx())+0.5
		for channel, level := range at(x/density-width/2, y/density-height/2) {
			img.Pix[4*i+channel] = uint8(level*255 + 0.5)
		}
	}
	return picture{ebiten.NewImageFromImage(img), density}
}

func paintBlock(kind int, x, y float64) ink {
	tint := rgb(tints[kind].R, tints[kind].G, tints[kind].B)
	face := tint.mix(white, -y/110).mix(black, y/130)
	face = face.mix(white, 0.55*inside(-box(x, y-0.6, 25.6, 23.4, 10)-0.2)*max(0, -y/24))
	face = face.mix(black, 0.25*inside(emblems[kind](x, y))).mix(white, 0.92*inside(emblems[kind](x, y+1.8)))
	side := tint.mix(black, 0.45)
	return ink{}.mix(side.mix(face, inside(box(x, y+2, 26, 24, 10))), inside(box(x, y, 26, 26, 10)))
}

func paintCursor(x, y float64) ink {
	d := math.Abs(box(x, y, 27, 27, 11))
	return ink{}.mix(white, max(inside(d-1.6), 0.45*math.Exp(-d/3)-0.02))
}

func paintCoin(x, y float64) ink {
	r := math.Hypot(x, y)
	face := rgb(255, 232, 130).mix(rgb(244, 166, 30), (x+y+20)/40)
	face = face.mix(rgb(190, 116, 16), 0.8*inside(min(math.Abs(r-10.5)-0.8, box(x, y, 1.8, 5.5, 1.5))))
	return ink{}.mix(face, inside(r-14.5))
}

func paintBadge(x, y float64) ink {
	d := box(x, y, 70, 23, 23)
	return ink{}.mix(rgb(20, 20, 52).mix(rgb(122, 112, 210), inside(math.Abs(d+1)-1)), 0.92*inside(d))
}

func paintWell(x, y float64) ink {
	const halfWidth, halfHeight = columns * cellSize / 2, rows * cellSize / 2
	d, depth := box(x, y+20, halfWidth+5, halfHeight+25, 14), min(max((y+halfHeight)/200, 0), 1)
	c := ink{}.mix(rgb(8, 8, 28), 0.72*inside(d)*depth)
	if int(math.Floor((x+halfWidth)/cellSize))%2 == 1 {
		c = c.mix(rgb(120, 130, 255), 0.05*inside(d+5)*depth)
	}
	c = c.mix(rgb(140, 150, 255), max(0.8*inside(math.Abs(d)-1), 0.25*math.Exp(-math.Abs(d)/3))*depth)
	dash := box(math.Mod(x+halfWidth+14, 14)-7, y+halfHeight, 4, 1, 1)
	return c.mix(rgb(150, 200, 255), 0.55*inside(max(dash, math.Abs(x)-halfWidth)))
}

func paintPlanet(x, y float64) ink {
	const radius = 2200
	height := math.Hypot(x, y+planetHeight/2-planetHaze-radius+12) - radius
	haze := ink{}.mix(rgb(255, 128, 150), 0.55*math.Exp(-max(height, 0)/26)-0.012)
	return haze.mix(rgb(112, 66, 160).mix(rgb(16, 13, 44), 1-math.Exp(height/26)), inside(height/4))
}

func paintSky(_, y float64) ink {
	t := y/512 + 0.5
	return rgb(8, 9, 28).mix(rgb(26, 22, 72), 1.6*t).mix(rgb(78, 38, 104), 2.5*(t-0.6))
}

package main

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/chirashi-fx/chirashi/runtime"
)

const footerY = stageHeight - 24

var (
	gold = color.RGBA{255, 214, 92, 255}
	pale = color.RGBA{176, 186, 230, 255}
)

// canvas draws in the stage's coordinates, through a camera.
type canvas struct {
	*window
	screen *ebiten.Image
	camera ebiten.GeoM
}

func (w *window) Draw(screen *ebiten.Image) {
	still, shaken := canvas{w, screen, w.view}, canvas{w, screen, ebiten.GeoM{}}
	t := float64(w.ticks)
	shaken.camera.Translate(w.effects.shake*math.Sin(t*2.1), w.effects.shake*math.Cos(t*2.9))
	shaken.camera.Concat(w.view)

	still.backdrop()
	still.particles(groupSky)
	shaken.sprite(w.art.planet, stageWidth/2, wellBottom+planetHeight/2-planetHaze, 1, 1)
	shaken.sprite(w.art.well, stageWidth/2, (wellTop+wellBottom)/2, 1, 1)
	shaken.particles(groupBehindBlocks)
	shaken.blocks()
	shaken.particles(groupOverBlocks)
	still.hud()
	still.particles(groupHUD)
}

func (c canvas) particles(group int) {
	c.effects.world.Draw(c.screen, &runtime.DrawOptions{GeoM: c.camera, Groups: []int{group}})
}

func (c canvas) backdrop() {
	op := &ebiten.DrawImageOptions{}
	screen, sky := c.screen.Bounds(), c.art.sky.Bounds()
	op.GeoM.Scale(float64(screen.Dx()), float64(screen.Dy())/float64(sky.Dy()))
	c.screen.DrawImage(c.art.sky, op)
}

func (c canvas) blocks() {
	beat := 0.5 + 0.5*math.Sin(float64(c.ticks)*0.12)
	for _, stack := range c.board.stacks {
		for _, b := range stack {
			x, y := centre(b.x, b.y)
			if len(stack) >= rows-1 { // about to overflow
				x += 1.5 * math.Sin(float64(c.ticks)*0.9+b.y)
			}
			c.sprite(c.art.blocks[b.kind], x, y, 1, min(1, rows-b.y))
		}
	}
	for _, r := range c.board.rockets {
		for i, kind := range r.kinds {
			x, y := centre(float64(r.column), r.y+float64(i))
			c.sprite(c.art.blocks[kind], x+math.Sin(float64(r.age)*2), y, 1, 1)
		}
	}
	outline := func(at cell, alpha float64) {
		x, y := centre(float64(at.column), float64(at.row))
		c.sprite(c.art.cursor, x, y, 1, alpha)
	}
	if c.holding {
		outline(c.held, 1)
	} else if p, q, ok := c.board.hint(); ok && !c.board.lost && (c.idle > 300 || !c.board.started) {
		outline(p, beat)
		outline(q, beat)
	}
}

func (c canvas) hud() {
	x, y := c.scorePlace()
	c.sprite(c.art.badge, x+44, y, 1, 1)
	c.sprite(c.art.coin, x, y, 1+0.35*c.pulse, 1)
	c.label(strconv.Itoa(c.score), x+62, y, 26, text.AlignCenter, gold)

	c.label(fmt.Sprintf("Best %d", c.best), wellLeft, footerY, 14, text.AlignStart, pale)
	c.label(fmt.Sprintf("%d particles · Q: %s", c.effects.world.Particles(), qualities[c.quality].name), wellRight, footerY, 14, text.AlignEnd, pale)
	switch {
	case c.over():
		c.label("Buried!", stageWidth/2, 370, 48, text.AlignCenter, color.White)
		c.label("Click or tap to play again", stageWidth/2, 420, 18, text.AlignCenter, pale)
	case !c.board.started:
		c.label("LIFTOFF", stageWidth/2, 246, 52, text.AlignCenter, color.White)
		c.label("Swap neighbours to line up three.", stageWidth/2, 298, 17, text.AlignCenter, pale)
		c.label("What sits above them flies.", stageWidth/2, 322, 17, text.AlignCenter, pale)
	}
}

// sprite draws a picture with its centre at x, y.
func (c canvas) sprite(p picture, x, y, scale, alpha float64) {
	op := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	op.GeoM.Translate(-float64(p.image.Bounds().Dx())/2, -float64(p.image.Bounds().Dy())/2)
	op.GeoM.Scale(scale/p.density, scale/p.density)
	op.GeoM.Translate(x, y)
	op.GeoM.Concat(c.camera)
	op.ColorScale.ScaleAlpha(float32(alpha))
	c.screen.DrawImage(p.image, op)
}

func (c canvas) label(s string, x, y, size float64, align text.Align, ink color.Color) {
	op := &text.DrawOptions{LayoutOptions: text.LayoutOptions{PrimaryAlign: align, SecondaryAlign: text.AlignCenter}}
	op.GeoM.Translate(c.camera.Apply(x, y))
	op.ColorScale.ScaleWithColor(ink)
	text.Draw(c.screen, s, &text.GoTextFace{Source: c.art.font, Size: size * c.zoom}, op)
}

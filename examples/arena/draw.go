package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/chirashi-fx/chirashi/runtime"
)

// view takes the world to the screen. It moves by whole pixels, which keeps the art still.
func (g *game) view() (view ebiten.GeoM) {
	t := float64(g.ticks)
	shaken := g.camera.plus(vec{math.Sin(t * 2.1), math.Cos(t * 2.9)}.times(g.effects.shake))
	view.Translate(math.Round(screenWidth/2-shaken.x), math.Round(screenHeight/2-shaken.y))
	return view
}

// canvas draws in the world's coordinates.
type canvas struct {
	*window
	screen *ebiten.Image
	view   ebiten.GeoM
}

func (w *window) Draw(screen *ebiten.Image) {
	c := canvas{w, screen, w.view()}
	c.picture(w.art.courtyard, vec{-wallWidth, -wallHeight}, &ebiten.DrawImageOptions{})
	c.particles(groupFloor) // a shock wave here bends the floor and not the characters
	c.sorted()
	c.particles(groupAir, groupSky)

	op := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	op.GeoM.Scale(10, 10)
	screen.DrawImage(w.art.vignette, op)
	c.hud()
}

func (c canvas) particles(groups ...int) {
	c.effects.world.Draw(c.screen, &runtime.DrawOptions{GeoM: c.view, Groups: groups})
}

// sorted draws all that stands on the floor, from far to near. Each torch takes its turn with its pillar.
func (c canvas) sorted() {
	type thing struct {
		at   vec
		draw func()
	}
	things := []thing{{c.hero.at, c.knight}}
	for _, b := range c.enemies {
		things = append(things, thing{b.at, func() { c.body(b) }})
	}
	for i, at := range pillars {
		things = append(things, thing{at, func() {
			c.standing(pillar, at.plus(vec{0, 6}), false, ebiten.ColorScale{})
			c.effects.torches[i].Draw(c.screen, &runtime.DrawOptions{GeoM: c.view})
		}})
	}
	slices.SortStableFunc(things, func(a, b thing) int { return cmp.Compare(a.at.y, b.at.y) })
	for _, t := range things {
		c.picture(c.art.shadow, t.at.minus(vec{24, 11}), &ebiten.DrawImageOptions{})
	}
	for _, t := range things {
		t.draw()
	}
}

func (c canvas) knight() {
	c.body(c.hero)
	angle, reach := c.swordAngle(), 2.0
	if c.whirling > 0 {
		reach = 8
	} else { // held upright, on the side that he faces
		angle = -1.1
		if c.hero.facesLeft {
			angle = math.Pi - angle
		}
	}
	op := &ebiten.DrawImageOptions{}
	op.GeoM.Translate(reach, -float64(sword.Rect.Dy())/2)
	op.GeoM.Rotate(angle)
	op.GeoM.Scale(0.8, 0.8)
	hand := c.hero.chest()
	if c.whirling == 0 {
		hand = hand.plus(vec{26 * math.Cos(angle), 16})
	}
	c.picture(c.art.imageOf(sword), hand, op)
}

func (c canvas) body(b *body) {
	var tint ebiten.ColorScale
	tint.ScaleAlpha(min(1, float32(b.age)/20))
	if b.flash > 0 {
		tint.Scale(4, 4, 4, 1)
	}
	c.standing(b.kind.frames[b.frame()], b.at, b.facesLeft, tint)
}

func (c canvas) standing(sprite *image.RGBA, feet vec, mirrored bool, tint ebiten.ColorScale) {
	op := &ebiten.DrawImageOptions{ColorScale: tint}
	op.GeoM.Translate(-float64(sprite.Rect.Dx())/2, -float64(sprite.Rect.Dy()))
	if mirrored {
		op.GeoM.Scale(-1, 1)
	}
	c.picture(c.art.imageOf(sprite), feet, op)
}

// picture draws art at its size in the world, after what op already does to it.
func (c canvas) picture(img *ebiten.Image, at vec, op *ebiten.DrawImageOptions) {
	op.GeoM.Scale(artScale, artScale)
	op.GeoM.Translate(math.Round(at.x)+0.25, math.Round(at.y)+0.25) // off the edges between pixels
	op.GeoM.Concat(c.view)
	c.screen.DrawImage(img, op)
}

var (
	gold  = color.RGBA{255, 214, 92, 255}
	pale  = color.RGBA{214, 220, 244, 255}
	faint = color.RGBA{112, 118, 150, 255}
	panel = color.RGBA{8, 8, 16, 200}
)

var attackLabels = [attacks]string{"J  Sword", "K  Fireball", "L  Lightning", "Space  Slam"}

func (c canvas) hud() {
	const strip = 30
	vector.FillRect(c.screen, 0, 0, screenWidth, strip+6, panel, false)
	c.bar(16, 12, 150, 12, float64(c.hero.health)/heroHealth, inks['R'])
	c.label(fmt.Sprint(c.kills, " slain"), 182, 18, text.AlignStart, gold)
	for a, label := range attackLabels {
		x := 300 + 104*float64(a)
		c.label(label, x, 14, text.AlignStart, pale)
		c.bar(x, 26, 88, 3, 1-float64(c.cooldown[a])/float64(cooldowns[a]), inks['c'])
	}
	hint := "Press any key to play"
	if c.byPlayer {
		hint = "WASD or arrows move"
	}
	c.label(hint, screenWidth-16, 18, text.AlignEnd, gold)

	// The effects' files, lit while they play.
	vector.FillRect(c.screen, 0, screenHeight-strip, screenWidth, strip, panel, false)
	x := 16.0
	for _, name := range effectNames {
		ink := faint
		if !c.effects.latest[name].Finished() {
			ink = pale
		}
		x += c.label(name, x, screenHeight-strip/2, text.AlignStart, ink) + 18
	}
	c.label(fmt.Sprint(c.effects.world.Particles(), " particles"), screenWidth-16, screenHeight-strip/2, text.AlignEnd, faint)
}

func (c canvas) bar(x, y, width, height, full float64, ink color.Color) {
	vector.FillRect(c.screen, float32(x), float32(y), float32(width), float32(height), flagstone, false)
	vector.FillRect(c.screen, float32(x), float32(y), float32(width*full), float32(height), ink, false)
}

// label writes a line on the screen, and returns its width.
func (c canvas) label(s string, x, y float64, align text.Align, ink color.Color) float64 {
	face := &text.GoTextFace{Source: c.art.font, Size: 14}
	op := &text.DrawOptions{LayoutOptions: text.LayoutOptions{PrimaryAlign: align, SecondaryAlign: text.AlignCenter}}
	op.GeoM.Translate(math.Round(x), y)
	op.ColorScale.ScaleWithColor(ink)
	text.Draw(c.screen, s, face, op)
	return text.AdvanceAt(s, len(s), face)
}

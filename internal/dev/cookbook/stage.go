package main

import (
	"embed"
	"image"
	"image/color"
	"image/draw"

	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed effects
var ownEffects embed.FS

// must is for steps that only a mistake in the repository can fail.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func preset(name string) *runtime.Effect { return must(runtime.Load(presets.FS, name+".yaml")) }

// own loads one of the page's effects as if it lay among the presets, whose files it may name.
func own(name string) *runtime.Effect {
	return must(runtime.Parse(presets.FS, "cookbook-"+name+".yaml", must(ownEffects.ReadFile("effects/"+name+".yaml"))))
}

// A stage stands in for a game: a world, and a screen that is drawn in software.
type stage struct {
	world   *runtime.World
	picture *image.RGBA
}

var (
	night = color.RGBA{0x1a, 0x1b, 0x20, 0xff}
	slate = color.RGBA{0x2c, 0x30, 0x3e, 0xff}
	stone = color.RGBA{0x59, 0x60, 0x78, 0xff}
)

func newStage() *stage {
	s := &stage{runtime.NewWorld(&runtime.Options{Seed: 3}), image.NewRGBA(image.Rect(0, 0, 720, 240))}
	s.fill(s.picture.Rect, night)
	return s
}

// play runs the game's part, if any, before each of the world's ticks.
func (s *stage) play(ticks int, game func()) {
	for range ticks {
		if game != nil {
			game()
		}
		s.world.Update()
	}
}

func (s *stage) show(camera ebiten.GeoM, groups ...int) {
	s.world.Rasterize(s.picture, &runtime.DrawOptions{GeoM: camera, Groups: groups})
}

// panel returns a stage with the same world that draws on one of n columns, and a camera whose origin is its corner.
func (s *stage) panel(i, n int) (*stage, ebiten.GeoM) {
	width := s.picture.Rect.Dx() / n
	area := image.Rect(i*width, 0, (i+1)*width, s.picture.Rect.Dy())
	var camera ebiten.GeoM
	camera.Translate(float64(area.Min.X), 0)
	return &stage{s.world, s.picture.SubImage(area).(*image.RGBA)}, camera
}

func (s *stage) fill(r image.Rectangle, c color.Color) {
	draw.Draw(s.picture, r, image.NewUniform(c), image.Point{}, draw.Src)
}

// floor chequers an area.
func (s *stage) floor(area image.Rectangle) {
	const side = 24
	for y := 0; y < area.Dy(); y += side {
		for x := y % (2 * side); x < area.Dx(); x += 2 * side {
			s.fill(image.Rect(x, y, x+side, y+side).Add(area.Min).Intersect(area), slate)
		}
	}
}

// put draws a sprite with its centre at a place.
func (s *stage) put(sprite *image.RGBA, at body) {
	corner := image.Pt(int(at.x), int(at.y)).Sub(sprite.Rect.Max.Div(2))
	draw.Draw(s.picture, sprite.Rect.Add(corner), sprite, image.Point{}, draw.Over)
}

var (
	imp = []string{
		".w........w.",
		".ww......ww.",
		"..gggggggg..",
		".gggggggggg.",
		".gwwggggwwg.",
		".gwkggggkwg.",
		".gggggggggg.",
		"ddgkwkkwkgdd",
		"ddggggggggdd",
		"..dddddddd..",
		"..ddd..ddd..",
		".ddd....ddd.",
	}
	rocket = []string{
		"...rr...",
		"..rrrr..",
		"..wwww..",
		"..wkkw..",
		"..wwww..",
		".rwwwwr.",
		"rrwwwwrr",
		"rr.ss.rr",
	}
	inks = map[rune]color.RGBA{
		'g': {0x6c, 0xc8, 0x50, 0xff}, 'd': {0x3a, 0x8a, 0x48, 0xff}, 'w': {0xf0, 0xec, 0xdc, 0xff},
		'k': {0x20, 0x28, 0x38, 0xff}, 'r': {0xe0, 0x48, 0x40, 0xff}, 's': stone,
	}
)

func sprite(rows []string, scale int) *image.RGBA {
	s := stage{picture: image.NewRGBA(image.Rect(0, 0, len(rows[0])*scale, len(rows)*scale))}
	for y, row := range rows {
		for x, ink := range row {
			s.fill(image.Rect(x*scale, y*scale, (x+1)*scale, (y+1)*scale), inks[ink])
		}
	}
	return s.picture
}

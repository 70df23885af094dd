package main

import (
	"errors"
	"image"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/chirashi-fx/chirashi/runtime/live"
	"github.com/hajimehoshi/ebiten/v2"
)

// scenes play the recipes as a game would, each for the picture of its name.
var scenes = map[string]func(*stage){
	"throttle":   throttleScene,
	"bolt":       boltScene,
	"elements":   elementsScene,
	"damage":     damageScene,
	"dissolve":   dissolveScene,
	"weather":    weatherScene,
	"sorting":    sortingScene,
	"shake":      shakeScene,
	"shock-wave": shockWaveScene,
	"pixel-art":  pixelArtScene,
	"reload":     reloadScene,
}

var still ebiten.GeoM

func throttleScene(s *stage) {
	var ships []body
	for i, throttle := range []float64{0.15, 0.4, 0.7, 1} {
		ship := body{120 + 160*float64(i), 56}
		engine := s.world.Spawn(preset("rocket-thrust"), ship.x, ship.y)
		engine.SetSize(0.6)
		fly(engine, ship, -math.Pi/2, throttle)
		ships = append(ships, ship)
	}
	s.play(70, nil)
	s.show(still)
	for _, ship := range ships {
		s.put(sprite(rocket, 6), body{ship.x, ship.y - 22})
	}
}

func boltScene(s *stage) {
	imps := []*body{{70, 170}, {260, 130}, {450, 120}, {650, 130}}
	bolts := chain(s.world, preset("chain-lightning"), imps...)
	s.play(12, func() {
		imps[1].y, imps[2].y, imps[3].y = imps[1].y-5, imps[2].y+4, imps[3].y-3
		bolts = follow(bolts)
	})
	for _, b := range imps {
		s.put(sprite(imp, 6), *b)
	}
	s.show(still)
}

func elementsScene(s *stage) {
	for e := range venom + 1 {
		cast(s.world, own("elements"), body{190 + 235*float64(e), 120}, e)
	}
	s.play(60, nil)
	s.show(still)
}

func damageScene(s *stage) {
	for i, damage := range []int{7, 64, 230, 999} {
		at := body{110 + 160*float64(i), 130}
		s.put(sprite(imp, 5), body{at.x, at.y + 55})
		showDamage(s.world, preset("damage-number"), at, damage)
	}
	s.play(14, nil)
	s.show(still)
}

func dissolveScene(s *stage) {
	dissolve(s.world, own("crumble"), body{90, 170}, sprite(imp, 1), 7)
	for i, ticks := range []int{1, 13, 13, 16} {
		s.play(ticks, nil)
		var camera ebiten.GeoM
		camera.Translate(175*float64(i), 0)
		s.show(camera)
	}
}

// level is the ground, and two roofs over it.
func level() (tiles []image.Rectangle) {
	for _, row := range []struct{ from, to, y int }{{0, 30, 9}, {5, 12, 5}, {18, 25, 3}} {
		for x := row.from; x < row.to; x++ {
			tiles = append(tiles, image.Rect(24*x, 24*row.y, 24*x+24, 24*row.y+24))
		}
	}
	return tiles
}

func (s *stage) rain(ticks int) runtime.Entity {
	cloud := startStorm(s.world, own("storm"), level())
	s.play(ticks, func() { blow(s.world, cloud, s.picture.Rect, cloud.Time()) })
	return cloud
}

func weatherScene(s *stage) {
	s.rain(120)
	s.show(still, -1)
	for _, tile := range level() {
		s.fill(tile, slate)
		s.fill(tile.Inset(1), stone)
	}
	s.put(sprite(imp, 4), body{235, 192})
	s.show(still, 0)
}

// camp has an imp behind a fire, and one in front of another. Each fire has a group of its own, which is its y.
func (s *stage) camp() (things []thing) {
	for _, feet := range []body{{220, 200}, {500, 180}} {
		e := s.world.Spawn(preset("campfire"), feet.x, feet.y)
		e.SetGroup(int(feet.y))
		things = append(things, thing{feet: feet, effect: e})
	}
	s.play(30, nil)
	return append(things, thing{feet: body{530, 228}}, thing{feet: body{255, 170}})
}

const campScale = 8

// sortingScene is drawSorted in software, which draws groups where the graphics card draws entities.
func sortingScene(s *stage) {
	s.floor(s.picture.Rect)
	for _, t := range backToFront(s.camp()) {
		if t.effect.Alive() {
			s.show(still, int(t.feet.y))
		} else {
			s.put(sprite(imp, campScale), body{t.feet.x, t.feet.y - float64(len(imp)*campScale/2)})
		}
	}
}

// shakeScene shows in red how far the scene has moved within a frame that stays still.
func shakeScene(s *stage) {
	var shake shaker
	s.world.Spawn(preset("explosion"), 120, 130).SetSize(0.6)
	for i, ticks := range []int{2, 5, 24} {
		for range ticks {
			s.world.Update()
			shake.update(s.world)
		}
		panel, camera := s.panel(i, 3)
		frame := panel.picture.Rect.Inset(12)
		moved := shake.camera()
		dx, dy := moved.Apply(0, 0)
		panel.fill(frame.Inset(-2), inks['w'])
		panel.fill(frame, inks['r'])
		inside := &stage{s.world, panel.picture.SubImage(frame).(*image.RGBA)}
		scene := frame.Add(image.Pt(int(dx), int(dy)))
		inside.fill(scene, night)
		inside.floor(scene)
		camera.Concat(moved)
		inside.show(camera)
	}
}

func shockWaveScene(s *stage) {
	for _, x := range []float64{-130, 90} {
		s.world.Spawn(preset("chimney-smoke"), x, 130)
	}
	s.play(1, nil)
	for i := range 2 {
		panel, corner := s.panel(i, 2)
		var camera ebiten.GeoM
		camera.Scale(0.55, 0.55)
		camera.Translate(180, 130)
		camera.Concat(corner)
		panel.floor(panel.picture.Rect.Inset(4))
		panel.show(camera)
		blast := slam(s.world, preset("shock-wave"), body{0, -20})
		s.play(21, func() { push(s.world, blast) })
	}
}

func pixelArtScene(s *stage) {
	s.world.Spawn(own("pixel-blast"), 30, 34)
	for i, ticks := range []int{9, 10, 12} {
		s.play(ticks, nil)
		s.show(pixelCamera(-60*float64(i), 0, 4))
	}
}

// torch is a file as an artist saves it.
func torch(colour string) []byte {
	return []byte(`
image: { sprite: flame, width: 80, height: 50, align: velocity }
blend: additive
spawn: { rate: 70 }
animation:
  duration: [0.6, 1]
  position: { type: polar, angle: [-102deg, -78deg], speed: [90, 150] }
  scale: { start: 1, end: 0.2 }
  alpha: { start: 0.5, end: 0 }
  color: "` + colour + `"`)
}

// saveTorch plays until the game has the new file.
func (s *stage) saveTorch(folder string, effects *live.Library, colour string) error {
	old := effects.Effect("torch")
	check(os.WriteFile(filepath.Join(folder, "torch.yaml"), torch(colour), 0o644))
	for deadline := time.Now().Add(30 * time.Second); effects.Effect("torch") == old; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return errors.New("the saved file was not reloaded")
		}
		update(s.world, effects)
	}
	return nil
}

// lightTorch plays a torch from a folder that it watches. It is paused, so that no wait changes the picture.
func (s *stage) lightTorch(folder string) (*live.Library, runtime.Entity) {
	check(os.WriteFile(filepath.Join(folder, "torch.yaml"), torch("#ff6a1e"), 0o644))
	effects := must(openEffects(folder, nil))
	e := s.world.Spawn(effects.Effect("torch"), 120, 185)
	s.play(70, nil)
	e.SetPaused(true)
	return effects, e
}

func reloadScene(s *stage) {
	folder := must(os.MkdirTemp("", "cookbook"))
	defer os.RemoveAll(folder)
	effects, _ := s.lightTorch(folder)
	defer effects.Close()
	for i, colour := range []string{"#2a7bff", "#b040ff", "#ff6a1e"} {
		panel, camera := s.panel(i, 3)
		panel.show(camera)
		check(s.saveTorch(folder, effects, colour))
	}
}

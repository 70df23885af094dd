package main

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

const screenWidth, screenHeight = 960, 540

// window gives a game its input and its picture.
type window struct {
	*game
	art      *art
	byPlayer bool
	title    string
}

var attackKeys = [attacks]ebiten.Key{swordAttack: ebiten.KeyJ, fireballAttack: ebiten.KeyK, lightningAttack: ebiten.KeyL, slamAttack: ebiten.KeySpace}

func (w *window) Update() error {
	w.byPlayer = w.byPlayer || len(inpututil.AppendJustPressedKeys(nil)) > 0
	who, input := "demo", w.autopilot
	if w.byPlayer {
		who, input = "player", readKeys
	}
	w.update(input())
	if title := fmt.Sprintf("Arena (%s): %d", who, w.kills); title != w.title {
		w.title = title
		setTitle(title)
	}
	return nil
}

func readKeys() (c controls) {
	held := func(a, b ebiten.Key) float64 {
		if ebiten.IsKeyPressed(a) || ebiten.IsKeyPressed(b) {
			return 1
		}
		return 0
	}
	c.walk.x = held(ebiten.KeyD, ebiten.KeyRight) - held(ebiten.KeyA, ebiten.KeyLeft)
	c.walk.y = held(ebiten.KeyS, ebiten.KeyDown) - held(ebiten.KeyW, ebiten.KeyUp)
	for a, key := range attackKeys {
		c.attack[a] = ebiten.IsKeyPressed(key)
	}
	return c
}

func (*window) Layout(int, int) (int, int) { return screenWidth, screenHeight }

// Commands draws a thousand entities of one effect. Built with the tag ebitenginedebug, it has
// Ebitengine print the draw commands of each frame.
package main

import (
	"fmt"
	"log"

	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

const threeLayers = `
layers:
  - { image: { sprite: smoke, size: 14 }, spawn: { rate: 9 }, emitter: { space: world } }
  - { image: { sprite: dot, size: 4 }, blend: additive, spawn: { rate: 20 }, animation: { scale: { start: 1, end: 0 } } }
  - { image: { sprite: streak, size: 9, align: velocity }, blend: additive, spawn: { rate: 9 }, physics: { gravity: { y: 90 } } }`

type game struct {
	world  *runtime.World
	frames int
}

func (g *game) Update() error {
	if g.frames >= 4 {
		return ebiten.Termination
	}
	g.world.Update()
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	g.frames++
	g.world.Draw(screen, nil)
	fmt.Println("drew", g.world.Stats().Entities, "entities")
}

func (*game) Layout(int, int) (int, int) { return 320, 240 }

func main() {
	fx, err := runtime.Parse(nil, "three", []byte(threeLayers))
	if err != nil {
		log.Fatal(err)
	}
	world := runtime.NewWorld(nil)
	for i := range 1000 {
		e := world.Spawn(fx, float64(i%40*8), float64(i/40*9))
		e.SetRotation(float64(i))
		e.SetScale(1+float64(i%3), 1)
		e.SetTimeScale(1 + float64(i%2))
	}
	if err := ebiten.RunGame(&game{world: world}); err != nil {
		log.Fatal(err)
	}
}

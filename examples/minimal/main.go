// Minimal is a whole game that plays one effect: the file given as its argument, or else a preset.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

type game struct {
	world  *runtime.World
	effect runtime.Entity
}

func (g *game) Update() error {
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		x, y := ebiten.CursorPosition()
		g.effect.MoveTo(float64(x), float64(y))
	}
	if g.effect.Finished() {
		g.effect.Fire()
	}
	g.world.Update()
	return nil
}

func (g *game) Draw(screen *ebiten.Image)  { g.world.Draw(screen, nil) }
func (g *game) Layout(_, _ int) (int, int) { return 640, 480 }

func main() {
	fx, err := runtime.Load(presets.FS, presets.Default+".yaml")
	if len(os.Args) > 1 {
		fx, err = runtime.Load(os.DirFS(filepath.Dir(os.Args[1])), filepath.Base(os.Args[1]))
	}
	if err != nil {
		log.Fatal(err)
	}
	world := runtime.NewWorld(nil)
	effect := world.Spawn(fx, 320, 240)
	effect.SetKeep(true)
	if err := ebiten.RunGame(&game{world, effect}); err != nil {
		log.Fatal(err)
	}
}

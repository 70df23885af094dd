// Arena is a small top-down action game that shows what a game does with chirashi. It plays itself
// until a key is pressed.
//
// effects.go has all that concerns particles, a few lines for each file in the folder effects, and
// draw.go puts them among the game's own pictures.
package main

import (
	"flag"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

func main() {
	log.SetFlags(0)
	folder := flag.String("effects", "", "read the effects from this `folder`, and reload them when they are saved")
	seed := flag.Uint64("seed", rand.Uint64(), "repeat the same fight")
	flag.Lookup("seed").DefValue = "random"
	flag.Parse()

	files, _ := fs.Sub(embedded, "effects")
	if *folder != "" {
		files = os.DirFS(*folder)
	}
	g, err := newGame(files, *seed)
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowSize(screenWidth, screenHeight)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(&window{game: g, art: newArt()}); err != nil {
		log.Fatal(err)
	}
}

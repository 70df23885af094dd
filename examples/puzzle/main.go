// Puzzle is Liftoff, a small game that uses the runtime as a shipped one would. Swap neighbours to line up three of a
// kind. They shatter, and launch the blocks above them into orbit, where those turn to coins.
//
// effects.go has all that concerns particles. The rules in board.go know nothing of them.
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
	watch := flag.Bool("watch", false, "reload effects when their files change")
	folder := flag.String("effects", "examples/puzzle/effects", "the `folder` that -watch reads")
	demo := flag.Bool("demo", false, "let the game play itself")
	flag.Parse()

	files, _ := fs.Sub(embedded, "effects")
	if *watch {
		files = os.DirFS(*folder)
	}
	g, err := newGame(files, rand.Uint64())
	if err != nil && *watch {
		log.Fatalf("in %s (set -effects to use another folder):\n%v", *folder, err)
	} else if err != nil {
		log.Fatal(err)
	}
	g.demo = *demo

	ebiten.SetWindowSize(stageWidth, stageHeight)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(newWindow(g)); err != nil {
		log.Fatal(err)
	}
}

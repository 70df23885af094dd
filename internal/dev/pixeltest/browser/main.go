// Browser checks the cases of package pixeltest in a page, and prints a line for each.
package main

import (
	"fmt"
	"image"
	"log"

	"github.com/chirashi-fx/chirashi/internal/dev/pixeltest"
	"github.com/hajimehoshi/ebiten/v2"
)

// game checks one case in each frame, so that the page keeps answering.
type game struct{ left []string }

func (g *game) Update() error {
	if len(g.left) == 0 {
		return nil
	}
	name := g.left[0]
	g.left = g.left[1:]
	c, err := pixeltest.Load(name)
	if err == nil {
		err = c.Check(func(string, *image.RGBA) {})
	}
	if err != nil {
		fmt.Printf("case %s: %q\n", name, err)
	} else {
		fmt.Printf("case %s: ok\n", name)
	}
	return nil
}

func (*game) Draw(*ebiten.Image) {}

func (*game) Layout(int, int) (int, int) { return 16, 16 }

func main() {
	if err := ebiten.RunGame(&game{pixeltest.Names()}); err != nil {
		log.Fatal(err)
	}
}

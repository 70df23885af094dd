// Early measures an effect whose picture is on the graphics card before the game runs, and then draws it.
package main

import (
	"fmt"
	"image/color"
	"log"

	"github.com/chirashi-fx/chirashi/internal/tools/headless"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

func main() {
	fx, err := runtime.Parse(nil, "early", []byte("spawn: { rate: 1 }"))
	if err != nil {
		log.Fatal(err)
	}
	picture := ebiten.NewImage(20, 6)
	picture.Fill(color.RGBA{255, 0, 0, 255})
	world := runtime.NewWorld(&runtime.Options{DefaultImage: picture})
	e := world.Spawn(fx, 0, 0)
	world.Update()
	fmt.Println(e.Bounds())
	fmt.Println(world.Paths(fx, nil)[0].Path)
	err = headless.Run(func() {
		dst := ebiten.NewImage(4, 4)
		world.Draw(dst, nil)
		fmt.Println(dst.At(1, 1))
	})
	if err != nil {
		log.Fatal(err)
	}
}

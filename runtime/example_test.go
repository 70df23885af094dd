package runtime_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

func mustParse(text string) *runtime.Effect {
	fx, err := runtime.Parse(nil, "example.yaml", []byte(text))
	if err != nil {
		log.Fatal(err)
	}
	return fx
}

func Example() {
	fx, err := runtime.Load(presets.FS, "explosion.yaml")
	if err != nil {
		log.Fatal(err)
	}
	world := runtime.NewWorld(nil)
	explosion := world.Spawn(fx, 320, 240)

	// A game calls world.Update in its Update, and world.Draw(screen, nil) in its Draw.
	for !explosion.Finished() {
		world.Update()
	}
	fmt.Println(fx.Name(), "left", world.Particles(), "particles")
	// Output: explosion left 0 particles
}

func ExampleLoad_mistake() {
	files := fstest.MapFS{"fire.yaml": {Data: []byte("spawn: { rate: 9 }\nimage: { file: flame.png }")}}
	_, err := runtime.Load(files, "fire.yaml")
	fmt.Println(err)
	// Output: fire.yaml:2:16: error: image.file: cannot use "flame.png": there is no such file; paths start from the effect file's folder
}

func ExampleEntity_MoveTo() {
	world := runtime.NewWorld(nil)
	footprints := world.Spawn(mustParse("emitter: { space: world }\nspawn: { per_distance: 0.1 }"), 0, 0)
	world.Update()
	footprints.MoveTo(35, 0)
	world.Update()
	for _, p := range footprints.AppendParticles(nil) {
		fmt.Printf("%.0f ", p.X)
	}
	// Output: 0 10 20 30
}

func ExampleEntity_Emit() {
	world := runtime.NewWorld(nil)
	sparks := world.Spawn(mustParse("layers: [{ name: sparks, emitter: { space: world } }]"), 0, 0)
	sparks.SetKeep(true)
	for _, x := range []float64{100, 200} {
		sparks.Teleport(x, 50)
		sparks.Emit("sparks", 5)
	}
	world.Update()
	fmt.Println(sparks.Particles())
	// Output: 10
}

func ExampleWorld_Events() {
	world := runtime.NewWorld(nil)
	coins := world.Spawn(mustParse(`
spawn: { bursts: [{ count: 3 }], notify: [death] }
animation: { position: { type: attractor, control_y: [-90, -40] } }`), 320, 240)
	coins.SetTarget(600, 20)
	for !coins.Finished() {
		world.Update()
		for _, event := range world.Events() {
			fmt.Printf("a coin lands at %.0f, %.0f\n", event.X, event.Y)
		}
	}
	// Output:
	// a coin lands at 600, 20
	// a coin lands at 600, 20
	// a coin lands at 600, 20
}

func ExampleWorld_SetColliders() {
	world := runtime.NewWorld(nil)
	world.SetColliders(runtime.Rect(0, 100, 640, 20))
	drop := world.Spawn(mustParse(`
spawn: { bursts: [{ count: 1 }] }
animation: { duration: 5 }
physics: { gravity: { y: 900 }, collision: { bounce: 0.3 } }`), 320, 0)
	world.Advance(3)
	fmt.Printf("rests at %.0f", drop.AppendParticles(nil)[0].Y)
	// Output: rests at 100
}

func ExampleWorld_Replace() {
	old := mustParse("spawn: { rate: 60 }\nanimation: { color: red }")
	world := runtime.NewWorld(nil)
	e := world.Spawn(old, 0, 0)
	world.Advance(0.5)

	world.Replace(old, mustParse("spawn: { rate: 60 }\nanimation: { color: blue }"))
	p := e.AppendParticles(nil)[0]
	fmt.Println(e.Particles(), p.R, p.G, p.B)
	// Output: 30 0 0 1
}

func ExampleWorld_Draw() {
	const behindPlayer, hud = -1, 1
	world := runtime.NewWorld(nil)
	world.Spawn(mustParse("spawn: { rate: 5 }"), 1000, 0).SetGroup(behindPlayer)
	world.Spawn(mustParse("spawn: { rate: 5 }"), 20, 20).SetGroup(hud)
	world.Update()

	screen := ebiten.NewImage(640, 480)
	scene := &runtime.DrawOptions{Groups: []int{behindPlayer}}
	scene.GeoM.Translate(-700, 240)
	world.Draw(screen, scene)
	// The game draws its player here.
	world.Draw(screen, &runtime.DrawOptions{Groups: []int{hud}})
	fmt.Println(world.Stats().DrawCalls, "draw calls")
	// Output: 2 draw calls
}

func ExampleWorld_Paths() {
	fx := mustParse(`
layers:
  - { name: motes, image: { sprite: dot, size: 3 }, spawn: { rate: 900 } }
  - { name: sparks, image: { sprite: streak, align: velocity }, spawn: { rate: 50 } }`)
	for _, layer := range runtime.NewWorld(&runtime.Options{Path: runtime.PathKage}).Paths(fx, nil) {
		fmt.Printf("%s: %s, because %s\n", layer.Layer, layer.Path, layer.Reason)
	}
	// Output:
	// motes: kage, because the world asks for the Kage path
	// sparks: vertex, because its sprites are aligned to their velocity
}

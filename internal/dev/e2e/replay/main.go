// Replay plays every preset through one script of calls, and prints the particles. A test compares what it prints
// natively and in WebAssembly.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	goruntime "runtime"

	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

func main() {
	for _, name := range presets.Names() {
		fx, err := runtime.Load(presets.FS, name+".yaml")
		if err != nil {
			log.Fatal(err)
		}
		line, err := json.Marshal(struct {
			Name      string
			Particles []runtime.Particle
		}{name, play(fx)})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s\n", line)
	}
	fmt.Println("end")
	if goruntime.GOOS == "js" {
		select {} // the page still calls into Ebitengine
	}
}

// play moves, turns and aims an effect among colliders for ten seconds, and returns its particles at several moments.
func play(fx *runtime.Effect) (seen []runtime.Particle) {
	world := runtime.NewWorld(&runtime.Options{Seed: 7})
	world.SetColliders(runtime.Circle(40, 90, 50), runtime.Rect(-220, 20, 90, 30), runtime.Segment(100, -150, 260, 60))
	e := world.Spawn(fx, 0, 0)
	e.SetKeep(true)
	for tick := 1; tick <= 600; tick++ {
		// Whole numbers and halves, so that the script itself is exact everywhere.
		sway := float64(min(tick%120, 120-tick%120))
		e.MoveTo(3*sway, -sway/2)
		e.SetRotation(sway / 64)
		e.SetTarget(200-sway, -100)
		if tick%190 == 0 {
			e.Fire()
		}
		world.Advance(1.0 / 60)
		if tick == 5 || tick == 45 || tick%200 == 0 {
			seen = e.AppendParticles(seen)
		}
	}
	return seen
}

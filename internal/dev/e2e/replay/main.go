// Replay plays every preset, and the effects beside it, through one script of calls, and prints the particles. A test compares what it prints
// natively and in WebAssembly.
package main

import (
	"embed"
	"encoding/json"
	"fmt"
	"image/color"
	"io/fs"
	"log"
	goruntime "runtime"
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

//go:embed effects
var effects embed.FS

func main() {
	for _, name := range presets.Names() {
		replay(presets.FS, name+".yaml")
	}
	names, _ := fs.Glob(effects, "effects/*.yaml")
	for _, name := range names {
		replay(effects, name)
	}
	fmt.Println("end")
	if goruntime.GOOS == "js" {
		select {} // the page still calls into Ebitengine
	}
}

func replay(files fs.FS, name string) {
	fx, err := runtime.Load(files, name)
	if err != nil {
		log.Fatal(err)
	}
	particles, cues := play(fx)
	simulated := slices.ContainsFunc(fx.Description().Layers, func(l particle.Layer) bool { return l.Field == nil })
	line, err := json.Marshal(struct {
		Name      string
		Particles []runtime.Particle
		Cues      []string
		Simulated bool
	}{name, particles, cues, simulated})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", line)
}

// drive sweeps every parameter over its range, and fires the triggers in turn.
func drive(fx *runtime.Effect, e runtime.Entity, tick int, sway float64) {
	for _, p := range fx.Params() {
		e.SetParam(p.Name, p.Max-float64((p.Max-p.Min)*(sway/64)))
		e.SetColorParam(p.Name, color.RGBA{uint8(4 * sway), 128, 255, 255})
	}
	if triggers := fx.Triggers(); len(triggers) > 0 && tick%170 == 0 {
		e.Trigger(triggers[tick/170%len(triggers)])
	}
}

// stir moves colliders, and sets the wind and a force.
func stir(world *runtime.World, sway float64) {
	world.SetColliders(runtime.Rect(100, 60-sway, 120, 6), runtime.Segment(0, 0, 90, sway-30), runtime.Circle(4*sway, 30, 16))
	world.SetWind(sway-30, 0)
	world.SetForces(runtime.Force{X: 120, Y: -40, Radius: 150, Outward: 200, Clockwise: 300})
}

// play moves, turns, aims and drives an effect among colliders for ten seconds. It returns its particles at several
// moments, and all its cues.
func play(fx *runtime.Effect) (seen []runtime.Particle, cues []string) {
	world := runtime.NewWorld(&runtime.Options{Seed: 7})
	world.SetFixedColliders(runtime.Circle(40, 90, 50), runtime.Rect(-220, 20, 90, 30), runtime.Segment(100, -150, 260, 60))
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
		drive(fx, e, tick, sway)
		if tick > 300 {
			stir(world, sway)
		}
		world.Advance(1.0 / 60)
		for _, cue := range world.Cues() {
			cues = append(cues, fmt.Sprint(tick, " ", cue.Name, " ", cue.Value, " ", cue.X, " ", cue.Y))
		}
		if tick == 5 || tick == 45 || tick%200 == 0 {
			seen = e.AppendParticles(seen)
		}
	}
	return seen, cues
}

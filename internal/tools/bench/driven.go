package bench

import (
	"math/rand/v2"

	"github.com/chirashi-fx/chirashi/runtime"
)

// DrivenTarget is the most that driving may cost, as a ratio to the same entities undriven.
const DrivenTarget = 1.3

// Each factor averages 1, so the driven entities have as many particles as the others, and as large.
const drives = `params: [{ name: emission }, { name: thrust }, { name: size }, { name: hue }]
drive:
  emission: { by: emission, start: 0.5, end: 1.5 }
  speed: { by: thrust, start: 0.5, end: 1.5 }
  size: { by: size, start: 0.5, end: 1.5 }
  hue: { by: hue, start: 0, end: 360deg }
`

// Spread shares the steady load among entities, at 100 particles each. If driven is set, each entity's
// emission, speed, size and hue change in every tick.
func Spread(entities int, path runtime.Path, driven bool) Game {
	edits := []string{"particles_per_spawn: 1667, max_particles: 110000", "rate: 100, max_particles: 200"}
	if driven {
		edits = append(edits, "blend:", drives+"blend:")
	}
	fx, random := Standard("steady", edits...), rand.New(rand.NewPCG(1, 1))
	game, all := Game{World: runtime.NewWorld(&runtime.Options{Path: path, Seed: 1})}, make([]runtime.Entity, entities)
	for i := range all {
		all[i] = game.World.Spawn(fx, Width*(0.1+0.8*random.Float64()), Height*(0.15+0.7*random.Float64()))
	}
	if driven {
		params := fx.Params()
		game.Steer = func() {
			for _, e := range all {
				for i := range params {
					e.SetParam(params[i].Name, random.Float64())
				}
			}
		}
	}
	return game.Play(120)
}

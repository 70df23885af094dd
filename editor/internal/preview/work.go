package preview

import (
	"github.com/chirashi-fx/chirashi/internal/handle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// An effect that loads may take seconds to prewarm, and a fifth of a second a frame. Neither can be interrupted, so
// the preview thins such an effect before it first plays, to this many steps of package cost.
const (
	maxPrewarmSteps = 20e6
	maxFrameSteps   = 2e6
)

// limit is the most of an effect that can be played at once without a stall.
type limit struct {
	share  float64 // of the births
	budget int
}

// limitOf allows for some ticks that are run in one go after the prewarming.
func limitOf(fx *runtime.Effect, ticks, steps float64) limit {
	c := handle.In(fx).Cost
	share := min(steps/(c.Prewarm+ticks*c.Tick), maxFrameSteps/c.Frame())
	if share >= 1 {
		return limit{1, lastBudget}
	}
	// The share alone does nothing to a layer that has births to spare and is held by its max_particles.
	return limit{share, min(max(int(share*c.Particles), 1), lastBudget)}
}

// Heavy reports whether an effect is one that the preview thins before it first plays.
func Heavy(fx *runtime.Effect) bool { return limitOf(fx, 0, maxPrewarmSteps).share < 1 }

func newWorld(options *runtime.Options) *runtime.World {
	world := runtime.NewWorld(options)
	handle.In(world).ThinEssential = true
	return world
}

// Sample returns a world in which fx can be spawned and run for some ticks in a small part of a second.
// It holds no more particles than budget.
func Sample(fx *runtime.Effect, ticks float64, budget int) *runtime.World {
	const steps = maxPrewarmSteps / 4
	world, most := newWorld(&runtime.Options{Seed: 1}), limitOf(fx, ticks, steps)
	world.SetQuality(most.share)
	world.SetBudget(min(budget, most.budget))
	return world
}

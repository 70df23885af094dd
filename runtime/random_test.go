package runtime_test

import (
	"image"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/runtime"
)

// These random effects have masks, glyphs, noise files and layers with use.
func TestAnyNestPlaysAlikeAtAnyFrameRateAndWhenSought(t *testing.T) {
	effecttest.EachFolder(t, func(t *testing.T, folder fstest.MapFS) {
		fx, err := runtime.Load(folder, effecttest.Outer)
		if err != nil {
			t.Fatal(err)
		}
		_, steady, wantCues := playThirds(fx, 20, "", "go", "stop")
		for _, frames := range []int{1, 48} {
			_, other, cues := playThirds(fx, frames, "", "go", "stop")
			mustHaveSameParticles(t, other, steady)
			if !slices.Equal(cues, wantCues) {
				t.Fatalf("the cues are %v, and %v at 60 Hz", cues, wantCues)
			}
		}

		world, played, _ := playThirds(fx, 20, "", "")
		steady.Seek(2.0 / 3)
		mustHaveSameParticles(t, steady, played)
		world.Rasterize(image.NewRGBA(image.Rect(0, 0, 8, 8)), nil) // which must not panic
	})
}

// playThirds fires each trigger, and then plays a third of a second in so many frames.
func playThirds(fx *runtime.Effect, frames int, triggers ...string) (world *runtime.World, e runtime.Entity, cues []string) {
	world = runtime.NewWorld(&runtime.Options{Seed: 1})
	e = world.Spawn(fx, 0, 0)
	e.SetKeep(true)
	for _, trigger := range triggers {
		e.Trigger(trigger)
		for range frames {
			world.Advance(1.0 / 3 / float64(frames))
			for _, cue := range world.Cues() {
				cues = append(cues, cue.Name)
			}
		}
	}
	return world, e, cues
}

func mustHaveSameParticles(t *testing.T, got, want runtime.Entity) {
	t.Helper()
	a, b := got.AppendParticles(nil), want.AppendParticles(nil)
	if len(a) != len(b) {
		t.Fatalf("%d particles, want %d", len(a), len(b))
	}
	for i := range a {
		if a[i] != b[i] {
			t.Fatalf("particle %d is %+v, want %+v", i, a[i], b[i])
		}
	}
}

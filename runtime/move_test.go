package runtime_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

// A framing is a way for a game to cut an effect's time into frames.
type framing struct{ hertz, timeScale float64 }

var framings = []framing{{60, 0.1}, {144, 1}, {50, 1}, {25, 1}, {144, 0.3}}

func (p framing) String() string { return fmt.Sprintf("%v Hz at time scale %v", p.hertz, p.timeScale) }

// run plays until a time of the effect. Before each frame, move is told the time at its end.
func (p framing) run(s stage, until float64, move func(seconds float64), look func(seconds float64)) {
	s.SetTimeScale(p.timeScale)
	for s.Time() < until-1e-7 {
		step := min(p.timeScale/p.hertz, until-s.Time())
		move(s.Time() + step)
		s.Advance(step / p.timeScale)
		if look != nil {
			look(s.Time())
		}
	}
}

const speck = "image: { sprite: square, size: 2 }\n"

func TestWhatAMovingEntityLeavesStartsAtTheEntity(t *testing.T) {
	for name, c := range map[string]struct {
		text   string
		behind float64
	}{
		"a ribbon":                 {"spawn: { is_loop: true }\ntrail: { enabled: true, width: 2 }", 0},
		"a local particle's trail": {"spawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 9, scale: 0, position: { start_x: -9, end_x: -9 } }\ntrail: { enabled: true, mode: particle, width: 2 }", 9},
		"a stream":                 {"emitter: { space: world }\nspawn: { rate: 2400 }\nanimation: { duration: 0.2 }", 0},
		"births by distance":       {"emitter: { space: world }\nspawn: { per_distance: 1 }\nanimation: { duration: 0.2 }", 0},
	} {
		for _, p := range framings {
			s := play(t, "image: { sprite: square, size: 0.01 }\n"+c.text)
			p.run(s, 0.5, func(seconds float64) { s.MoveTo(2400*seconds, 0) }, func(seconds float64) {
				// A ribbon's front is its head, unless a sprite with no size rides there.
				if _, _, right, _, _ := s.Bounds(); seconds > 0.1 && !t.Failed() {
					near(t, fmt.Sprintf("%s at %v, %.3f s: the front", name, p, seconds), right, 2400*seconds-c.behind, 1.05)
				}
			})
		}
	}
}

func TestParticlesThatInheritAllTheVelocityStayWithTheEntity(t *testing.T) {
	for _, spawn := range []string{"rate: 200", "per_distance: 0.1", "bursts: [{ count: 1, cycles: 9, every: 0.05 }]"} {
		for _, p := range framings {
			s := play(t, speck+"emitter: { space: world }\nphysics: { inherit_velocity: 1 }\nspawn: { "+spawn+" }")
			s.SetVelocity(3000*p.timeScale, 0)
			// An entity starts where its first update leaves it, so that one must not be longer than a tick.
			p.run(s, tick, func(seconds float64) { s.MoveTo(3000*seconds, 0) }, nil)
			p.run(s, 0.5, func(seconds float64) { s.MoveTo(3000*seconds, 0) }, func(seconds float64) {
				if left, _, right, _, ok := s.Bounds(); ok && !t.Failed() {
					what := fmt.Sprintf("%s at %v, %.3f s", spawn, p, seconds)
					near(t, what+": the rear", left+1, 3000*seconds, 0.1)
					near(t, what+": the front", right-1, 3000*seconds, 0.1)
				}
			})
			if s.Entity.Particles() < 9 {
				t.Errorf("%s at %v: only %d particles", spawn, p, s.Entity.Particles())
			}
		}
	}
}

func TestAMovingTurningEntityLeavesTheSameParticlesAtAnyFrameRate(t *testing.T) {
	const text = `
layers:
  - name: jet
    emitter: { space: world, x: 20 }
    spawn: { rate: 200, bursts: [{ time: 0.2, count: 3 }] }
    animation: { duration: 9, position: { type: polar, angle: [-1, 1], speed: 100 } }
  - emitter: { space: world }
    spawn: { from: { layer: jet, event: birth } }
    animation: { duration: 9 }
  - emitter: { space: world }
    spawn: { per_distance: 0.11 }
    animation: { duration: 9, position: { type: polar, angle: [-1, 1], speed: 100 } }
    physics: { gravity: { y: 300 } }`
	run := func(p framing) (stage, []runtime.Particle) {
		s := play(t, text)
		s.after(1)
		p.run(s, 0.5, func(seconds float64) {
			s.MoveTo(900*(seconds-tick), -200*(seconds-tick))
			s.SetRotation(3 * (seconds - tick))
		}, nil)
		// Births by distance that came after their tick get their first step.
		return s, s.after(1)
	}
	_, want := run(framing{60, 1})
	for _, p := range framings {
		t.Run(p.String(), func(t *testing.T) {
			_, got := run(p)
			count(t, got, len(want))
			for i := range got {
				at(t, got[i], want[i].X, want[i].Y, 0.05)
				// A child takes the entity's turn from the end of its tick, if that is known by then.
				if got[i].Layer != 1 {
					near(t, "rotation", got[i].Rotation, want[i].Rotation, 1e-3)
				}
			}
		})
	}
}

func TestARibbonHasTheSamePointsAtAnyFrameRate(t *testing.T) {
	run := func(p framing) stage {
		s := play(t, "spawn: { is_loop: true }\ntrail: { enabled: true, width: 6, min_point_distance: 4, max_point_age: 0.4 }")
		p.run(s, 0.3, func(seconds float64) { s.MoveTo(60*math.Cos(8*seconds), 60*math.Sin(8*seconds)) }, nil)
		return s
	}
	want := run(framing{60, 1})
	for _, p := range []framing{{60, 0.1}, {240, 1}} {
		got := run(p)
		picture := software.picture(got.World, black, nil)
		if n := differing(picture, software.picture(want.World, black, nil), 2); n > 0 || lit(picture, black) < 300 {
			t.Errorf("%v: %d of %d pixels differ", p, n, lit(picture, black))
		}
	}
}

func TestAStatedVelocityHoldsUntilTheEntityMoves(t *testing.T) {
	s := play(t, "emitter: { space: world }\nphysics: { inherit_velocity: 0.5 }\nspawn: { bursts: [{ count: 1, cycles: 3, every: 0.5 }] }\nanimation: { duration: 9 }")
	s.SetVelocity(120, -60)
	s.MoveTo(0, 0)
	first := s.after(40)
	s.MoveTo(0, 0)
	all := s.after(51)
	count(t, all, 3)
	at(t, all[0], 90, -45, 0.01)
	at(t, all[1], 60, -30, 0.01)
	at(t, all[2], 0, 0, 0)

	s.SetVelocity(120, -60)
	s.Seek(40 * tick)
	if !slices.Equal(s.after(0), first) {
		t.Error("seeking forgets the stated velocity")
	}
}

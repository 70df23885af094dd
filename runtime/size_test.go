package runtime_test

import (
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

func TestSetSizeGivesTheSameEffectLarger(t *testing.T) {
	const thrown = "type: polar, angle: [-120deg, -60deg], speed: [50, 200]"
	for name, text := range map[string]string{
		"gravity":     thrown + " } }\nphysics: { gravity: { x: 30, y: 500 }, drag: [0, 1], collision: { floor: 30, floor_spread: 9, bounce: 0.5, kill: false } }",
		"attraction":  thrown + " } }\ntarget: { y: -90 }\nphysics: { attract: { strength: 300, radius: 70, kill_radius: 9 } }",
		"about":       thrown + " } }\nphysics: { radial_accel: -90, tangential_accel: 60, inherit_velocity: 0.5 }",
		"wind":        thrown + " } }\nphysics: { wind: 0.5 }",
		"flow":        "flow: { strength: 200, scale: 60, bound_radius: 25, respawn_on_escape: true } } }",
		"flow, world": "flow: { strength: 200, scale: 60, space: world, coherent: true } } }",
	} {
		for _, space := range spaces {
			played := func(size float64) []runtime.Particle {
				s := play(t, "emitter: { x: 5, space: "+space+", shape: { type: box, width: 20, height: 9 } }\nspawn: { rate: 20, per_distance: 0.3 }\nanimation: { duration: 2, position: { "+text)
				s.SetSize(size)
				s.SetWind(80, 0)
				return pace{60, 1}.run(s, 0.8, func(time float64) { s.MoveTo(41*size*time, 0) })
			}
			normal, large := played(1), played(4)
			if len(normal) != len(large) || len(normal) == 0 {
				t.Fatalf("%s in %s space: %d particles became %d", name, space, len(normal), len(large))
			}
			for i, p := range normal {
				if q := large[i]; math.Hypot(q.X-4*p.X, q.Y-4*p.Y) > 0.05 || math.Abs(q.Scale-4*p.Scale) > 1e-4 {
					t.Fatalf("%s in %s space: %+v became %+v", name, space, p, q)
				}
			}
		}
	}
}

func TestSizeAndScaleCombine(t *testing.T) {
	s := play(t, single("{ type: polar, angle: 0, speed: 10 }", "physics: { gravity: { y: 20 } }"))
	s.SetScale(2, 5)
	s.SetSize(3)
	s.SetFlip(true, false)
	at(t, s.only(t, 61), -60, 30, 0.01)
	// What gravity has done grows too.
	s.SetSize(6)
	at(t, s.only(t, 60), -240, 240, 0.05)
}

func TestSizeKeepsARibbonsPoints(t *testing.T) {
	points := func(size float64) int {
		s := play(t, single("{ type: polar, angle: 0, speed: 100 }", "trail: { enabled: true, mode: particle, min_point_distance: 6 }"))
		s.SetSize(size)
		s.after(30)
		return s.Stats().TrailPoints
	}
	near(t, "points at a tenth of the size", float64(points(0.1)), float64(points(1)), 0)
}

func TestEachParticleLandsOnItsOwnFloor(t *testing.T) {
	const rest = "\nspawn: { bursts: [{ count: 400 }] }\nphysics: { gravity: { y: 800 }, collision: { floor: 10, floor_spread: 30, bounce: 0.3 } }"
	s := play(t, "animation: { duration: 9, position: { type: polar, angle: -90deg, speed: 300 } }"+rest)
	s.Teleport(0, 500)
	// Those whose floors are above the emitter fly up to them, and do not jump there.
	for _, p := range s.after(2) {
		near(t, "height after a tick", p.Y, 500-5, 0.2)
	}
	landed := s.after(200)
	for _, p := range landed {
		near(t, "floor", p.Y, 510, 30)
	}
	near(t, "mean", mean(landed, func(p runtime.Particle) float64 { return p.Y }), 510, 3)
	near(t, "spread", mean(landed, func(p runtime.Particle) float64 { return math.Abs(p.Y - 510) }), 15, 1.5)

	// One that cannot reach its floor lands at the top of its flight.
	s = play(t, "animation: { duration: 9, position: { type: polar, angle: -90deg, speed: 80 } }"+rest)
	for _, p := range s.after(200) {
		if p.Y < -4.01 || p.Y > 40 {
			t.Fatalf("a particle lies at %v", p.Y)
		}
	}
}

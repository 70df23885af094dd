package runtime_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

var spaces = []string{"local", "world"}

// eventsOver runs more ticks and returns all their events.
func (s stage) eventsOver(ticks int) (events []runtime.Event) {
	for range ticks {
		s.Advance(tick)
		events = append(events, s.Events()...)
	}
	return events
}

func TestAnEmitterAtTheTarget(t *testing.T) {
	for _, space := range spaces {
		s := play(t, single("{ type: polar, angle: 0, speed: 60 }", "target: { x: 40 }\nemitter: { at: target, y: 5, space: "+space+" }"))
		s.Teleport(1000, 0)
		s.SetScale(2, 2)
		at(t, s.only(t, 31), 1000+80+60, 10, 0.01)
		s.SetTarget(-300, 200)
		if space == "local" {
			at(t, s.only(t, 0), -300+60, 210, 0.01)
		} else {
			at(t, s.only(t, 0), 1000+80+60, 10, 0.01)
		}
	}
}

func TestBirthsAtTheTargetFollowItAndNotTheEntity(t *testing.T) {
	for _, p := range paces {
		s := play(t, "emitter: { at: target, space: world }\nspawn: { per_distance: 0.1 }\nanimation: { duration: 9 }")
		particles := p.run(s, 1, func(time float64) {
			s.MoveTo(0, 500*time)
			s.SetTarget(600*time, 70)
		})
		near(t, fmt.Sprintf("births at %+v", p), float64(len(particles)), 59, 2)
		for i, mark := range particles {
			at(t, mark, particles[0].X+10*float64(i), 70, 0.01)
		}
	}
}

func TestBirthsBetweenTheEffectAndTheTarget(t *testing.T) {
	for _, space := range spaces {
		s := play(t, "emitter: { at: between, space: "+space+" }\nspawn: { bursts: [{ count: 900 }] }")
		s.Teleport(100, 100)
		s.SetRotation(1)
		s.SetTarget(500, 300)
		before := s.after(1)
		near(t, "mean", mean(before, func(p runtime.Particle) float64 { return p.X }), 300, 15)
		near(t, "spread", mean(before, func(p runtime.Particle) float64 { return math.Abs(p.X - 300) }), 100, 8)
		s.SetTarget(100, -700)
		for i, p := range s.after(0) {
			share := (before[i].X - 100) / 400
			at(t, before[i], 100+400*share, 100+200*share, 0.01)
			if space == "local" {
				at(t, p, 100, 100-800*share, 0.01)
			} else {
				at(t, p, before[i].X, before[i].Y, 0)
			}
		}
	}
}

func TestAimPointsAngleZeroAtTheTarget(t *testing.T) {
	for _, space := range spaces {
		for _, flipped := range []bool{false, true} {
			s := play(t, single("{ type: polar, angle: 0, speed: 100 }", "emitter: { aim: true, x: 10, space: "+space+" }"))
			s.SetRotation(2)
			s.SetFlip(flipped, false)
			s.SetTarget(-300, 400)
			p := s.only(t, 61)
			at(t, p, -66, 88, 0.01)
			near(t, "rotation", p.Rotation, math.Atan2(400, -300), 1e-4)
		}
	}
}

func TestEvenAngles(t *testing.T) {
	for position, want := range map[string][]float64{
		"type: polar, angle: [0, 360deg], speed: 100":                       {0, 90, 180, 270},
		"type: polar, angle: [-30deg, 30deg], speed: 100":                   {-30, -10, 10, 30},
		"type: polar, angle: [-30deg, 50deg], speed: 100":                   {10},
		"type: polar, angle: [0, 90deg], distance: 400":                     {0, 45, 90},
		"type: polar, angle: [0, 90deg], speed: 100, angular_speed: 10deg":  {10, 100},
		"type: orbit, angle: [20deg, 380deg], radius: 100":                  {20, 140, 260},
		"type: orbit, angle: { start: 0, end: 40deg }, radius: 100":         {10, 190},
		"type: orbit, angle: [0, 360deg], radius: 100, angular_speed: 5deg": {5, 185},
	} {
		s := play(t, fmt.Sprintf("spawn: { bursts: [{ count: %d }] }\nanimation: { duration: 4, position: { even: true, %s } }", len(want), position))
		particles := s.after(61)
		count(t, particles, len(want))
		for i, degrees := range want {
			y, x := math.Sincos(degrees * math.Pi / 180)
			at(t, particles[i], 100*x, 100*y, 0.05)
		}
	}
}

func TestThePlaneSquashesPlacesAndLeavesSpritesUpright(t *testing.T) {
	for _, motion := range []string{
		"{ type: polar, angle: [0, 360deg], speed: 90, distance: 9 } }",
		"{ type: polar, angle: [0, 360deg], speed: 90 } }\nphysics: { drag: 2 }",
		"{ type: polar, angle: [0, 360deg], speed: 90, angular_speed: 2 } }",
		"{ type: orbit, angle: [0, 360deg], radius: 40, angular_speed: 2 } }",
		"{ end_x: 30, end_y: [0, 70] } }",
		"{ y: { start: 0, end: 50 } } }",
	} {
		for _, space := range spaces {
			played := func(plane string) []runtime.Particle {
				s := play(t, "emitter: { space: "+space+plane+", shape: { type: circle, radius: 30 } }\nspawn: { bursts: [{ count: 9 }] }\nanimation: { position: "+motion)
				s.Teleport(0, 100)
				s.SetRotation(0.7)
				return s.after(30)
			}
			upright, flat := played(""), played(", plane: 0.5")
			for i, p := range upright {
				at(t, flat[i], p.X, 100+(p.Y-100)/2, 0.01)
				near(t, "scale", flat[i].Scale, p.Scale, 0)
				near(t, "rotation", flat[i].Rotation, p.Rotation, 0)
			}
		}
	}
}

func TestAimHitsTheTargetOnAPlane(t *testing.T) {
	s := play(t, single("{ type: polar, angle: 0, speed: 100 }", "emitter: { aim: true, plane: 0.5 }"))
	s.SetTarget(300, 200)
	at(t, s.only(t, 61), 60, 40, 0.01)
}

func TestChildrenInheritScaleAndRotation(t *testing.T) {
	for _, space := range spaces {
		s := play(t, `
layers:
  - { name: parent, emitter: { space: `+space+` }, spawn: { bursts: [{ count: 1 }] }, animation: { duration: 0.5, scale: { start: 1, end: 3 }, spin: 2 } }
  - { spawn: { from: { layer: parent, inherit_scale: true } }, animation: { scale: 2, rotation: 0.25 } }
  - { spawn: { from: { layer: parent, inherit_rotation: true } }, animation: { scale: 2, rotation: 0.25 } }`)
		s.SetRotation(0.5)
		s.SetScale(10, 10)
		children := s.after(40)
		count(t, children, 2)
		near(t, "inherited scale", children[0].Scale, 60, 1e-3)
		near(t, "own rotation", children[0].Rotation, 0.75, 1e-4)
		near(t, "own scale", children[1].Scale, 20, 1e-3)
		near(t, "inherited rotation", children[1].Rotation, 1.75, 1e-4)
	}
}

func TestArrivals(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		count int
		speed float64
	}{
		"attractor":   {"animation: { duration: 0.5, position: { type: attractor, control_x: 100 } }", 3, 400},
		"each cycle":  {"animation: { duration: 0.5, loop: true, position: { type: attractor, control_x: 100 } }", 6, 400},
		"kill radius": {"animation: { duration: 9 }, physics: { attract: { strength: 400, kill_radius: 0.5 } }", 3, 400},
		"both":        {"animation: { duration: 0.5, position: { type: attractor, control_x: 100 } }, physics: { attract: { strength: 0, kill_radius: 1 } }", 3, 400},
		"too old":     {"animation: { duration: 0.5 }, physics: { attract: { strength: 400, kill_radius: 0.5 } }", 0, 0},
	} {
		s := play(t, `
layers:
  - { name: coin, spawn: { bursts: [{ count: 3 }], notify: [arrival] }, `+c.text+` }
  - { spawn: { from: { layer: coin, event: arrival } }, animation: { duration: 9 } }`)
		s.SetTarget(200, 0)
		coins := s.after(1)
		events := s.eventsOver(70)
		if len(events) != c.count {
			t.Fatalf("%s: got %d arrivals, want %d", name, len(events), c.count)
		}
		for i, e := range events {
			if e.Kind != particle.EventArrival || e.ID != coins[i%3].ID || math.Abs(e.X-200) > 1 || math.Abs(e.VX-c.speed) > 10 {
				t.Errorf("%s: got %+v", name, e)
			}
		}
		sparks := slices.DeleteFunc(s.after(0), func(p runtime.Particle) bool { return p.Layer == 0 })
		count(t, sparks, c.count)
	}
}

func TestACollisionTellsItsNormalAndVelocity(t *testing.T) {
	s := play(t, single("{ type: polar, angle: 90deg, speed: 100 }", "physics: { collision: { bounce: 1 } }"))
	s.SetColliders(runtime.Segment(-50, 0, 50, 100))
	events := s.eventsOver(60)
	if len(events) != 1 || events[0].ID != s.only(t, 0).ID {
		t.Fatalf("got %+v", events)
	}
	e := events[0]
	near(t, "normal's x", e.NormalX, math.Sqrt2/2, 1e-5)
	near(t, "normal's y", e.NormalY, -math.Sqrt2/2, 1e-5)
	near(t, "vx", e.VX, 100, 1e-3)
	near(t, "vy", e.VY, 0, 1e-3)
}

func TestQualityAndBudgetLeaveAnEssentialLayerAlone(t *testing.T) {
	const text = `
layers:
  - { name: missile, spawn: { essential: true, bursts: [{ count: 6 }], rate: 10, duration: 1 }, animation: { duration: 9 } }
  - { spawn: { essential: true, from: { layer: missile, event: birth, count: 2 } }, animation: { duration: 9 } }`
	for _, limit := range []func(*runtime.World){
		func(w *runtime.World) { w.SetQuality(0.1) }, func(w *runtime.World) { w.SetQuality(3) }, func(w *runtime.World) { w.SetBudget(1) },
	} {
		s := play(t, text)
		limit(s.World)
		s.Emit("missile", 4)
		count(t, s.after(90), 3*20)
	}
}

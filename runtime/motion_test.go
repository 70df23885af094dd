package runtime_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// single is an effect with one particle that lives for 4 s.
func single(position, rest string) string {
	return fmt.Sprintf("spawn: { bursts: [{ count: 1 }], notify: [collision, death] }\nanimation: { duration: 4, position: %s }\n%s", position, rest)
}

func TestMotionMatchesClosedForms(t *testing.T) {
	const thrown = "{ type: polar, angle: -1, speed: 300 }"
	vx, vy := 300*math.Cos(-1), 300*math.Sin(-1)
	for name, c := range map[string]struct {
		position, rest string
		want           func(age float64) (x, y float64)
	}{
		"projectile": {thrown, "physics: { gravity: { x: -20, y: 400 } }", func(a float64) (float64, float64) {
			return vx*a - 10*a*a, vy*a + 200*a*a
		}},
		"drag and gravity": {thrown, "physics: { gravity: { y: 400 }, drag: 2 }", func(a float64) (float64, float64) {
			glide := (1 - math.Exp(-2*a)) / 2
			return vx * glide, (vy-200)*glide + 200*a
		}},
		"launch from a distance": {"{ type: polar, angle: 90deg, distance: 7, speed: 10 }", "", func(a float64) (float64, float64) {
			return 0, 7 + 10*a
		}},
		"spiral": {"{ type: polar, angle: 1, distance: 5, speed: 20, angular_speed: 3 }", "", func(a float64) (float64, float64) {
			return (5 + 20*a) * math.Cos(1+3*a), (5 + 20*a) * math.Sin(1+3*a)
		}},
		"orbit": {"{ type: orbit, radius: { start: 80, end: 40 }, angle: 1, angular_speed: -2, aspect: 0.5 }", "", func(a float64) (float64, float64) {
			return (80 - 10*a) * math.Cos(1-2*a), (40 - 5*a) * math.Sin(1-2*a)
		}},
		"eased, with gravity added": {"{ start_x: 4, end_x: 164, easing: InQuad }", "physics: { gravity: { y: 10 } }", func(a float64) (float64, float64) {
			return 4 + 10*a*a, 5 * a * a
		}},
		"curve on an axis": {"{ x: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 20 }] }, end_y: 8 }", "emitter: { x: 3 }", func(a float64) (float64, float64) {
			return 3 + min(10*a, 20), 2 * a
		}},
		"attractor": {"{ type: attractor, control_x: 100 }", "target: { y: 64 }", func(a float64) (float64, float64) {
			return 200 * (a / 4) * (1 - a/4), 4 * a * a
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := play(t, single(c.position, c.rest))
			for age := range 240 {
				x, y := c.want(float64(age) * tick)
				at(t, s.only(t, 1), x, y, 0.02)
			}
			count(t, s.after(1), 0)
		})
	}
}

func TestAccelerationsAboutTheEmitterAndTarget(t *testing.T) {
	const beside = "{ type: polar, angle: 0, distance: 1000, speed: 0 }"
	// These are kicks at the start of each step, which run half a tick ahead of the closed form.
	far := 0.5 * 60 * (1 + tick)
	at(t, play(t, single(beside, "physics: { radial_accel: 60 }")).only(t, 61), 1000+far, 0, 0.01)
	at(t, play(t, single(beside, "physics: { tangential_accel: 60 }")).only(t, 61), 1000, far, 0.2)
	at(t, play(t, single(beside, "physics: { attract: { strength: 60 } }")).only(t, 61), 1000-far, 0, 0.01)
	at(t, play(t, single(beside, "physics: { attract: { strength: 60, radius: 999 } }")).only(t, 61), 1000, 0, 0)

	circling := play(t, single("{ type: polar, angle: 90deg, speed: 100 }", "target: { x: 50 }\nphysics: { attract: { strength: 200 } }"))
	for range 239 {
		p := circling.only(t, 1)
		near(t, "radius of a circular orbit", math.Hypot(p.X-50, p.Y), 50, 0.7)
	}
}

func TestKillRadiusCatchesAFastParticle(t *testing.T) {
	s := play(t, single("{ type: polar, angle: 0, speed: 60000 }", "target: { x: 500, y: 3 }\nphysics: { attract: { strength: 1, kill_radius: 4 } }"))
	count(t, s.after(2), 0)
	if events := s.Events(); len(events) != 1 || events[0].Kind != particle.EventDeath || math.Abs(events[0].X-500) > 0.1 {
		t.Errorf("got %+v, want one death at the target", events)
	}
}

func TestBounceHeightsAndRest(t *testing.T) {
	for name, colliders := range map[string][]runtime.Collider{
		"floor":   nil,
		"rect":    {runtime.Rect(-50, 100, 100, 1)},
		"segment": {runtime.Segment(50, 100, -50, 100)},
		"circle":  {runtime.Circle(0, 150, 50)},
	} {
		floor := map[bool]string{true: "floor: 100,"}[colliders == nil]
		s := play(t, `
spawn: { bursts: [{ count: 1 }], notify: [collision] }
animation: { duration: 9, spin: 2 }
physics: { gravity: { y: 800 }, collision: { `+floor+` bounce: 0.6 } }`)
		s.SetColliders(colliders...)
		heights := []float64{0}
		for range 300 {
			p := s.only(t, 1)
			if len(s.Events()) > 0 {
				heights = append(heights, 0)
				near(t, name+" contact", s.Events()[0].Y, 100, 0.02)
			}
			heights[len(heights)-1] = max(heights[len(heights)-1], 100-p.Y)
		}
		for bounce, got := range heights[:4] {
			near(t, name+" height", got, 100*math.Pow(0.36, float64(bounce)), 0.1)
		}
		resting := s.only(t, 0)
		for range 60 {
			if p := s.only(t, 1); math.Abs(p.Y-100) > 0.02 || p.Rotation != resting.Rotation || len(s.Events()) > 0 {
				t.Fatalf("%s: not at rest: %+v with events %v", name, p, s.Events())
			}
		}
	}
}

func TestFrictionTakesItsShareOfTheTangent(t *testing.T) {
	s := play(t, single("{ type: polar, angle: 45deg, speed: 141.42136 }", "physics: { collision: { floor: 50, bounce: 0.5, friction: 0.25 } }"))
	at(t, s.only(t, 91), 50+75, 0, 0.02)
}

func TestFastParticlesDoNotTunnel(t *testing.T) {
	for name, walls := range map[string][]runtime.Collider{
		"segments": {runtime.Segment(-40, 0, 0, -40), runtime.Segment(0, -40, 40, 0), runtime.Segment(40, 0, 0, 40), runtime.Segment(0, 40, -40, 0)},
		"rects":    {runtime.Rect(-41, -41, 82, 1), runtime.Rect(-41, 40, 82, 1), runtime.Rect(-41, -41, 1, 82), runtime.Rect(40, -41, 1, 82), runtime.Circle(20, 20, 1)},
	} {
		s := play(t, `
spawn: { rate: 2000, duration: 0.5 }
animation: { duration: 9, position: { type: polar, angle: [0, 360deg], speed: [100, 30000] } }
physics: { gravity: { y: 900 }, collision: { bounce: 0.9 } }`)
		s.SetColliders(walls...)
		particles := s.after(240)
		count(t, particles, 1000)
		for _, p := range particles {
			if max(math.Abs(p.X), math.Abs(p.Y)) > 40 {
				t.Fatalf("%s: a particle got out to (%v, %v)", name, p.X, p.Y)
			}
		}
	}
}

func TestFlowFollowsItsEquations(t *testing.T) {
	psi := func(x, y, tau float64) float64 {
		return math.Sin(x+0.9*tau) + 0.7*math.Cos(1.3*y-1.1*tau) + 0.5*math.Sin(0.8*x+1.1*y+0.6*tau) + 0.35*math.Cos(1.7*x-0.6*y-0.4*tau)
	}
	field := func(x, y, time float64) float64 {
		return (psi(x, y, time) + 0.5*psi(2*x, 2*y, 1.25*time) + 0.25*psi(4*x, 4*y, 1.75*time)) / 1.75
	}
	s := play(t, single("{ flow: { strength: 300, scale: 90, octaves: 3, time_scale: 0.7, drag: 0.95, coherent: true, space: world } }", ""))
	s.Teleport(1e6, -70)
	x, y, vx, vy := 1e6, -70.0, 0.0, 0.0
	for n := 1; n <= 120; n++ {
		const h = 1e-4
		u, v, time := x/90, y/90, float64(n)*tick*0.7
		vx = vx*0.95 + (field(u, v+h, time)-field(u, v-h, time))/(2*h)*300*tick
		vy = vy*0.95 - (field(u+h, v, time)-field(u-h, v, time))/(2*h)*300*tick
		x, y = x+vx*tick, y+vy*tick
		at(t, s.only(t, 1), x, y, 0.05)
	}
}

func TestTransformsApplyAtBirthOrAlways(t *testing.T) {
	for _, position := range []string{"{ type: polar, angle: 0, speed: 60 }", "{ end_x: 240 }", "{ x: { start: 0, end: 240 } }"} {
		for space, want := range map[string][3]float64{"local": {500 + 70, 5, 1}, "world": {0, -2*70 + 5, 2}} {
			s := play(t, single(position, "emitter: { x: 10, space: "+space+" }\nphysics: { gravity: { y: 10 } }"))
			s.SetRotation(math.Pi / 2)
			s.SetScale(2, 2)
			s.SetFlip(true, false)
			p := s.only(t, 31)
			at(t, p, 0, -2*40+1.25, 0.01)
			near(t, "scale", p.Scale, 2, 1e-5)
			s.MoveTo(500, 0)
			s.SetRotation(0)
			s.SetScale(1, 1)
			s.SetFlip(false, false)
			p = s.only(t, 30)
			at(t, p, want[0], want[1], 0.01)
			near(t, space+" scale", p.Scale, want[2], 1e-5)
		}
	}
}

func TestTheFloorStaysWhereItWasAtBirth(t *testing.T) {
	s := play(t, single("{}", "emitter: { space: world }\nphysics: { gravity: { y: 900 }, collision: { floor: 40 } }"))
	s.Teleport(0, 100)
	s.after(1)
	s.MoveTo(0, -9000)
	at(t, s.only(t, 120), 0, 140, 0.01)
}

func TestInheritedVelocity(t *testing.T) {
	s := play(t, "emitter: { space: world }\nspawn: { delay: 0.5, bursts: [{ count: 1 }] }\nanimation: { duration: 4 }\nphysics: { inherit_velocity: 0.5 }")
	for n := range 31 {
		s.MoveTo(float64(2*n), 0)
		s.after(1)
	}
	at(t, s.only(t, 60), 60+60, 0, 0.01)
}

func TestGravityIgnoresAnEffectThatGrows(t *testing.T) {
	s := play(t, single("{ type: polar, angle: 0, speed: 60 }", "physics: { gravity: { y: 400 } }"))
	for n := range 31 {
		scale := math.Pow(float64(n+1)/31, 2)
		s.SetScale(scale, scale)
		s.after(1)
	}
	at(t, s.only(t, 0), 30, 50, 0.01)
}

func TestInheritedVelocityIsSteadyAtAnyFrameRate(t *testing.T) {
	for _, hertz := range []float64{30, 75, 144} {
		s := play(t, "emitter: { space: world }\nspawn: { rate: 60, delay: 0.1 }\nanimation: { duration: 9 }\nphysics: { inherit_velocity: 1 }")
		for n := range int(2 * hertz) {
			s.MoveTo(600*float64(n+1)/hertz, 0)
			s.Advance(1 / hertz)
		}
		// They fly beside the emitter, give or take the move of a tick.
		for _, p := range s.after(0) {
			at(t, p, 1200, 0, 10)
		}
	}
}

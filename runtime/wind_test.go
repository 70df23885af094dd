package runtime_test

import (
	"math"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

func TestALayerFeelsItsShareOfTheWind(t *testing.T) {
	for physics, want := range map[string]float64{
		"{}":                                     0,
		"{ wind: 0.5 }":                          0.5 * 120 / 2,
		"{ wind: 2, gravity: { x: -100 } }":      (240 - 100) / 2,
		"{ wind: 1, drag: 2 }":                   60 * (1 - (1-math.Exp(-2))/2),
		"{ wind: 1, collision: { kill: true } }": 60,
	} {
		for _, space := range spaces {
			for _, p := range paces {
				s := play(t, single("{}", "emitter: { space: "+space+" }\nphysics: "+physics))
				s.SetRotation(1)
				s.SetWind(120, 0)
				got := p.run(s, 1.5, func(float64) {})[0]
				s.Seek(got.Age + tick)
				at(t, got, s.only(t, 0).X, s.only(t, 0).Y, 0)
				s.Seek(1 + tick)
				at(t, s.only(t, 0), want, 0, 0.01)
			}
		}
	}
}

func TestAGustMovesParticlesThatWereBornInACalm(t *testing.T) {
	s := play(t, single("{ type: polar, angle: 90deg, speed: 10 }", "physics: { wind: 1 }"))
	s.after(61)
	s.SetWind(100, 0)
	at(t, s.only(t, 30), 12.5, 15, 0.01)
	s.SetWind(0, 0)
	s.SetWind(math.NaN(), 5)
	at(t, s.only(t, 60), 62.5, 25, 0.01)
}

func TestWindCostsNothingInACalm(t *testing.T) {
	const text = "spawn: { rate: 500 }\nanimation: { position: { type: polar, angle: [0, 3], speed: [9, 90] } }\n"
	plain, exposed := play(t, text), play(t, text+"physics: { wind: 1 }")
	exposed.SetForces(runtime.Force{X: 5000, Radius: 100, Outward: 900})
	if !slices.Equal(plain.after(90), exposed.after(90)) || plain.Stats().Bytes != exposed.Stats().Bytes {
		t.Error("a share of no wind changed the particles or their memory")
	}
}

func TestForces(t *testing.T) {
	for name, c := range map[string]struct {
		force runtime.Force
		x, y  float64
	}{
		"blast":        {runtime.Force{X: -1e4, Radius: 4e4, Outward: 80}, 15, 0},
		"well":         {runtime.Force{Y: 1e4, Radius: 2e4, Outward: -80}, 0, 10},
		"whirl":        {runtime.Force{X: -1e4, Radius: 2e4, Clockwise: 80}, 0, 10},
		"out of reach": {runtime.Force{X: 50, Radius: 49, Outward: 80}, 0, 0},
		"not a number": {runtime.Force{X: 5, Radius: math.NaN(), Outward: 80}, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			for _, space := range spaces {
				s := play(t, single("{}", "emitter: { space: "+space+" }\nphysics: { wind: 0.5 }"))
				s.Teleport(1e7, 0)
				s.SetRotation(2)
				s.after(1)
				force := c.force
				force.X += 1e7
				s.SetForces(force)
				// A kick at the start of each tick is ahead by a sixtieth.
				at(t, s.only(t, 60), 1e7+c.x*61/60, c.y*61/60, 0.02)
			}
		})
	}
}

func TestAReloadKeepsWhatTheWindHasDone(t *testing.T) {
	const position = "{ type: polar, angle: 90deg, speed: 10 }"
	for _, physics := range []string{"{}", "{ wind: 1, gravity: { y: 1e-6 } }", "{ wind: 0.5 }"} {
		old := parse(t, single(position, "physics: { wind: 1 }"))
		s := stageOf(old)
		s.SetWind(100, 0)
		s.after(61)
		s.SetWind(0, 0)
		s.Replace(old, parse(t, single(position, "physics: "+physics)))
		at(t, s.only(t, 30), 100, 15, 0.01)
	}
}

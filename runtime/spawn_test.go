package runtime_test

import (
	"math"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

func TestSchedules(t *testing.T) {
	for spawn, want := range map[string]map[int]int{
		"{ particles_per_spawn: 3 }":                                              {1: 3, 60: 3},
		"{ particles_per_spawn: 1, interval: 10, life_time: 21 }":                 {1: 1, 10: 1, 11: 2, 21: 3, 99: 3},
		"{ particles_per_spawn: 1, interval: 10, duration: 0.5 }":                 {21: 3, 99: 3},
		"{ rate: 10, duration: 1 }":                                               {1: 1, 6: 1, 7: 2, 200: 10},
		"{ rate: 10, delay: 0.5 }":                                                {30: 0, 31: 1, 91: 11},
		"{ rate: 10, prewarm: 2 }":                                                {1: 21},
		"{ rate: { start: 0, end: 200 }, duration: 1, is_loop: true }":            {31: 26, 61: 101, 121: 201},
		"{ bursts: [{ time: 0.5, count: 4, cycles: 3, every: 0.25 }], delay: 1 }": {90: 0, 91: 4, 106: 8, 121: 12, 300: 12},
		"{ bursts: [{ time: 0.1, count: 2 }], duration: 0.5, is_loop: true }":     {6: 0, 7: 2, 36: 2, 37: 4},
		"{ bursts: [{ count: 1, cycles: 600, every: 0.001 }] }":                   {1: 1, 7: 101, 99: 600},
		"{ bursts: [{ count: 5 }], rate: 60, particles_per_spawn: 2 }":            {1: 8, 2: 11},
		"{ bursts: [{ count: 5, time: 0.99 }], duration: 1 }":                     {59: 0, 99: 5},
		"{ rate: 1e12, max_particles: 7 }":                                        {2: 7},
	} {
		for ticks, n := range want {
			if got := len(play(t, "animation: { duration: 99 }\nspawn: "+spawn).after(ticks)); got != n {
				t.Errorf("%s: got %d births by tick %d, want %d", spawn, got, ticks, n)
			}
		}
	}
}

func TestLifetimeIsSeenOnExactlyItsTicks(t *testing.T) {
	s := play(t, "spawn: { particles_per_spawn: 1 }\nanimation: { duration: 0.9 }")
	count(t, s.after(54), 1)
	count(t, s.after(1), 0)
	if !s.Entity.Finished() {
		t.Error("not finished with the last particle")
	}
	if seconds, loops := parse(t, "spawn: { delay: 1, rate: 5, duration: 2 }\nanimation: { duration: [1, 3] }").Duration(); loops || math.Abs(seconds-6) > 0.02 {
		t.Errorf("Duration is %v, %v; want 6 s and no loop", seconds, loops)
	}
}

func TestBirthsByDistance(t *testing.T) {
	s := play(t, "emitter: { space: world }\nspawn: { per_distance: 0.25 }\nanimation: { duration: 99 }")
	count(t, s.after(30), 0)
	for _, x := range []float64{1, 3, 30, 31, 99} {
		s.MoveTo(x, 0)
		s.after(1)
	}
	particles := s.after(30)
	count(t, particles, 25)
	for i, p := range particles {
		at(t, p, 4*float64(i), 0, 0.001)
	}
}

func TestShapes(t *testing.T) {
	radius := func(p runtime.Particle) float64 { return math.Hypot(p.X, p.Y) }
	for shape, c := range map[string]struct {
		holds      func(x, y float64) bool
		meanRadius float64
	}{
		"{ type: circle, radius: 30 }":                                {func(x, y float64) bool { return math.Hypot(x, y) <= 30 }, 20},
		"{ type: circle, radius: [10, 30], from_edge: true }":         {func(x, y float64) bool { return math.Hypot(x, y) >= 10 }, 20},
		"{ type: circle, radius: 30, start_angle: 270deg }":           {func(x, y float64) bool { return x >= -1e-3 && y <= 1e-3 }, 20},
		"{ type: line, length: 40, rotation: 90deg }":                 {func(x, y float64) bool { return math.Abs(x) < 1e-3 && math.Abs(y) <= 20 }, 10},
		"{ type: box, width: 20, height: 20 }":                        {func(x, y float64) bool { return max(math.Abs(x), math.Abs(y)) <= 10 }, 7.652},
		"{ type: box, width: 20, height: 20, from_edge: true }":       {func(x, y float64) bool { return max(math.Abs(x), math.Abs(y)) == 10 }, 11.478},
		"{ type: ellipse, width: 60, height: 0 }":                     {func(x, y float64) bool { return y == 0 && math.Abs(x) <= 30 }, 40 / math.Pi},
		"{ type: ellipse, width: 60, height: 1e-3, from_edge: true }": {func(x, y float64) bool { return math.Abs(x) <= 30 }, 15},
		"{ type: mask, file: mask.png }":                              {func(x, y float64) bool { return math.Abs(x) >= 10 && math.Abs(x) <= 20 && math.Abs(y) <= 5 }, 15.28},
	} {
		particles := play(t, "spawn: { particles_per_spawn: 10000 }\nemitter: { shape: "+shape+" }").after(1)
		if i := slices.IndexFunc(particles, func(p runtime.Particle) bool { return !c.holds(p.X, p.Y) }); i >= 0 {
			t.Errorf("%s: a birth at (%v, %v)", shape, particles[i].X, particles[i].Y)
		}
		near(t, shape, mean(particles, radius), c.meanRadius, 0.25)
	}
}

func TestVectorsSpaceBirthsEvenly(t *testing.T) {
	for vector, want := range map[string][4][2]float64{
		"{ type: rect, placement: surface, rect: { width: 20, height: 20 } }":                      {{0, -10}, {10, 0}, {0, 10}, {-10, 0}},
		"{ type: rect, rect: { width: 40, height: 20 } }":                                          {{-40.0 / 3, -5}, {0, -5}, {40.0 / 3, -5}, {-40.0 / 3, 5}},
		"{ type: polyline, polyline: { points: [{ x: 0, y: 0 }, { x: 8, y: 0 }], closed: true } }": {{2, 0}, {6, 0}, {6, 0}, {2, 0}},
	} {
		for i, p := range play(t, "spawn: { particles_per_spawn: 4 }\nemitter: { vector: "+vector+" }").after(1) {
			at(t, p, want[i][0], want[i][1], 1e-3)
		}
	}
}

func TestOutwardLaunches(t *testing.T) {
	s := play(t, `
emitter: { shape: { type: circle, radius: 10, from_edge: true, outward: true } }
spawn: { particles_per_spawn: 50 }
animation: { duration: 2, position: { type: polar, angle: 0, speed: 30 } }`)
	born := s.after(1)
	for i, p := range s.after(60) {
		at(t, p, 4*born[i].X, 4*born[i].Y, 0.01)
	}
}

func children(from string) string {
	return `
layers:
  - name: child
    spawn: { from: { layer: parent, ` + from + ` } }
    animation: { duration: 9 }
  - name: parent
    spawn: { bursts: [{ count: 1 }], notify: [birth, collision, death] }
    animation: { duration: 0.505, color: { start: blue, end: red }, position: { type: polar, angle: 0, speed: 600 } }
    physics: { collision: { kill: true } }`
}

func TestChildrenAreBornWhereTheEventIs(t *testing.T) {
	at(t, play(t, children("event: birth")).after(1)[0], 0, 0, 0)

	s := play(t, children("event: death, count: 3, inherit_velocity: 0.5, inherit_color: true"))
	count(t, s.after(31), 1)
	born := s.after(1)
	count(t, born, 3)
	at(t, born[0], 303, 0, 0.01)
	near(t, "inherited red", born[0].R-born[0].G-born[0].B, 1, 1e-3)
	at(t, s.after(60)[0], 603, 0, 0.01)

	s = play(t, children("event: collision"))
	s.SetColliders(runtime.Segment(95, -5, 95, 5))
	at(t, s.only(t, 11), 95, 0, 0.02)
	if e := s.Events(); len(e) != 2 || e[0].Kind != particle.EventCollision || e[1].Kind != particle.EventDeath || e[1].Layer != "parent" || e[1].Entity != s.Entity {
		t.Errorf("got %+v, want a collision and then a death", e)
	}

	shed := play(t, children("event: life, count: 200")).after(31)
	count(t, shed, 1+101)
	for i := range shed[:99] {
		near(t, "gap between children", shed[i+1].X-shed[i].X, 3, 0.01)
	}
}

func TestChanceThinsEvents(t *testing.T) {
	s := play(t, `
layers:
  - { name: a, spawn: { particles_per_spawn: 4000 }, animation: { duration: 0 } }
  - { spawn: { from: { layer: a, chance: 0.25, count: [1, 3] } } }`)
	near(t, "children", float64(len(s.after(1))), 2000, 200)
}

func TestSeekingAndPrewarmingAreSilent(t *testing.T) {
	s := play(t, "spawn: { rate: 60, prewarm: 1, notify: [birth] }")
	s.after(1)
	if len(s.Events()) != 1 {
		t.Errorf("got %d events in the first tick, want 1", len(s.Events()))
	}
	s.Seek(3)
	if len(s.Events()) != 1 {
		t.Error("seeking gave events")
	}
}

func TestLastingParticlesStayUntilStopped(t *testing.T) {
	s := play(t, "spawn: { bursts: [{ count: 1 }] }\nanimation: { loop: true, duration: 1, alpha: { start: 0, end: 1 }, spin: 1 }")
	p := s.only(t, 1+5*60+15)
	near(t, "alpha", p.A, 0.25, 1e-4)
	near(t, "rotation", p.Rotation, 5.25, 1e-4)
	s.Stop()
	count(t, s.after(44), 1)
	count(t, s.after(1), 0)
	if !s.Entity.Finished() {
		t.Error("not finished")
	}
}

func TestCurves(t *testing.T) {
	for curve, want := range map[string][3]float64{
		"3":                                    {3, 3, 3},
		"{ start: 2, end: 6, easing: InQuad }": {2, 3, 5.24},
		"{ start: 2, end: 6, easing: Step }":   {2, 2, 2},
		"{ start: 0, end: 1, vary: 3, repeat: 2, phase: 0.25 }":                                           {0.75, 0.75, 0.15},
		"{ keys: [{ at: 0.25, value: 1 }, { at: 0.75, value: 5, easing: InQuad }] }":                      {1, 2, 5},
		"{ type: sequence, steps: [{ from: 1, to: 2, duration: 1 }, { from: 7, to: 9, duration: 0.5 }] }": {1, 7, 9},
	} {
		s := play(t, "spawn: { particles_per_spawn: 1 }\nanimation: { duration: 2, scale: "+curve+" }")
		for i, ticks := range []int{1, 60, 48} {
			near(t, curve, s.only(t, ticks).Scale, want[i], 0.001)
		}
	}
}

func TestColoursAreDrawnPerParticle(t *testing.T) {
	colors := func(gradient string) []runtime.Particle {
		return play(t, "spawn: { particles_per_spawn: 3000 }\nanimation: { color: "+gradient+" }").after(31)
	}
	redAndBlue := func(p runtime.Particle) float64 { return p.R * p.B }
	near(t, "palette", mean(colors("{ palette: [red, blue] }"), redAndBlue), 0, 0)
	near(t, "palette's share", mean(colors("{ palette: [red, blue] }"), func(p runtime.Particle) float64 { return p.R }), 0.5, 0.03)
	near(t, "one draw", mean(colors("{ min: red, max: blue }"), redAndBlue), 1.0/6, 0.01)
	near(t, "three draws", mean(colors("{ min: red, max: blue, per_channel: true }"), redAndBlue), 0.25, 0.015)
	near(t, "ranged start", mean(colors("{ start: { min: red, max: blue }, end: black }"), redAndBlue), 1.0/24, 0.003)
}

func TestATwinBornFromABirthKeepsPace(t *testing.T) {
	particles := play(t, "layers: [{ name: a, spawn: { rate: 11 } }, { spawn: { from: { layer: a, event: birth } } }]").after(20)
	count(t, particles, 8)
	for i := range 4 {
		near(t, "age", particles[4+i].Age, particles[i].Age, 0)
	}
}

func TestARibbonAloneLastsAsLongAsItsEffect(t *testing.T) {
	s := play(t, "layers: [{ trail: { enabled: true } }, { spawn: { rate: 9, duration: 1 }, animation: { duration: 0.1 } }]")
	for n := range 90 {
		s.MoveTo(10*float64(n), 0)
		s.after(1)
		if n == 55 && s.Stats().TrailPoints != 12 {
			t.Errorf("got %d points while the other layer emits, want 12", s.Stats().TrailPoints)
		}
	}
	if !s.Entity.Finished() {
		t.Error("the ribbon keeps the effect alive")
	}
}

func TestLastingParticlesAreReplacedNotStacked(t *testing.T) {
	const glow = "spawn: { bursts: [{ count: 1 }] }\nanimation: { loop: true, duration: 0.5 }"
	old := parse(t, glow)
	s := stageOf(old)
	for range 5 {
		s.after(10)
		s.Stop()
		s.after(10)
		s.Fire()
	}
	count(t, s.after(100), 1)
	s.Replace(old, parse(t, glow+"\nemitter: { x: 7, space: world }"))
	at(t, s.only(t, 1), 7, 0, 0)
	count(t, s.after(100), 1)
}

func TestAStreamSpreadsOverAVector(t *testing.T) {
	particles := play(t, "spawn: { rate: 30 }\nemitter: { vector: { type: polyline, polyline: { points: [{ x: 0, y: 0 }, { x: 300, y: 0 }] } } }").after(60)
	slices.SortFunc(particles, func(a, b runtime.Particle) int { return int(a.X - b.X) })
	for i, p := range particles {
		at(t, p, 10*float64(i)+5, 0, 15)
	}
}

func TestAShortLifeShedsItsWholeShare(t *testing.T) {
	count(t, play(t, `
layers:
  - { name: a, spawn: { bursts: [{ count: 1 }] }, animation: { duration: 0.05 } }
  - { spawn: { from: { layer: a, event: life, count: 1000 } } }`).after(9), 50)
}

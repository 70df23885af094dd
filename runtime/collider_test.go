package runtime_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

func TestAFlatScaleForgetsNothing(t *testing.T) {
	for name, physics := range map[string]string{
		"gravity":   "{ gravity: { x: 90, y: 400 }, drag: 0.5 }",
		"attract":   "{ attract: { strength: 300 } }",
		"collision": "{ gravity: { y: 400 }, collision: { floor: 40, bounce: 0.5 } }",
	} {
		for _, scale := range [][2]float64{{0, 1}, {1, 0}, {0, 0}, {1e-5, 1e-5}} {
			text := single("{ type: polar, angle: -30deg, speed: 80 }", "emitter: { space: local }\nphysics: "+physics)
			steady, flattened := play(t, text), play(t, text)
			for _, s := range []stage{steady, flattened} {
				s.SetTarget(100, 100)
				s.SetRotation(0.3)
				s.after(20)
			}
			flattened.SetScale(scale[0], scale[1])
			flattened.after(10)
			flattened.SetScale(1, 1)
			got, want := flattened.only(t, 15), steady.only(t, 25)
			if math.Hypot(got.X-want.X, got.Y-want.Y) > 0.01 {
				t.Errorf("%s, scale %v: got (%v, %v), want (%v, %v)", name, scale, got.X, got.Y, want.X, want.Y)
			}
		}
	}
}

func TestGravityActsOnAnEntityThatGrowsFromNothing(t *testing.T) {
	s := play(t, single("{}", "emitter: { space: local }\nphysics: { gravity: { y: 400 } }"))
	s.SetScale(0, 0)
	s.after(10)
	s.SetScale(1, 1)
	at(t, s.only(t, 21), 0, 400*0.5*0.5/2, 0.01)
}

const drops = `
emitter: { shape: { type: line, length: 200 } }
spawn: { rate: 600, duration: 0.5 }
animation: { duration: 60, position: { type: polar, angle: 90deg, speed: [0, 300] } }
physics: { gravity: { y: 600 }, collision: { bounce: 0.3, friction: 0.3 } }`

func TestHugeCollidersHold(t *testing.T) {
	for _, size := range []float64{1e4, 1e6, 1e9} {
		for name, c := range map[string]struct {
			solid  runtime.Collider
			height func(p runtime.Particle) float64
		}{
			"circle": {runtime.Circle(0, 100+size, size), func(p runtime.Particle) float64 { return math.Hypot(p.X, p.Y-100-size) - size }},
			"slope":  {runtime.Segment(-size, 100-size/4, size, 100+size/4), func(p runtime.Particle) float64 { return 100 + p.X/4 - p.Y }},
			"rect":   {runtime.Rect(-size, 100, 2*size, size), func(p runtime.Particle) float64 { return 100 - p.Y }},
		} {
			s := play(t, drops)
			s.SetColliders(c.solid)
			particles := s.after(200)
			count(t, particles, 300)
			for _, p := range particles {
				if h := c.height(p); h < 0 || h > 0.1 {
					t.Fatalf("%s of size %g: a drop is %v above it", name, size, h)
				}
			}
		}
	}
}

// A pace is a frame rate and a time scale.
type pace struct{ fps, timeScale float64 }

var paces = []pace{{60, 1}, {144, 1}, {24, 1}, {60, 0.25}, {60, 3}}

// run plays for some of the entity's seconds, and calls before with the time that each frame will end at.
func (p pace) run(s stage, seconds float64, before func(time float64)) []runtime.Particle {
	s.SetTimeScale(p.timeScale)
	for frame := range int(math.Round(seconds * p.fps / p.timeScale)) {
		before(float64(frame+1) / p.fps * p.timeScale)
		s.Advance(1 / p.fps)
	}
	return s.AppendParticles(nil)
}

func TestNothingPassesThroughARisingCollider(t *testing.T) {
	for name, rising := range map[string]func(y float64) runtime.Collider{
		"rect":           func(y float64) runtime.Collider { return runtime.Rect(-300, y, 600, 2) },
		"segment":        func(y float64) runtime.Collider { return runtime.Segment(-300, y, 300, y) },
		"circle":         func(y float64) runtime.Collider { return runtime.Circle(0, y+1e6, 1e6) },
		"growing rect":   func(y float64) runtime.Collider { return runtime.Rect(-300, y, 600, 900-y) },
		"growing circle": func(y float64) runtime.Collider { return runtime.Circle(0, 1e6, 1e6-y) },
		"shoving rect":   func(y float64) runtime.Collider { return runtime.Rect(-300, y, 600, 2).WithVelocity(0, 0) },
	} {
		for _, p := range paces {
			s := play(t, drops)
			particles := p.run(s, 3, func(time float64) { s.SetColliders(rising(200 - 120*time)) })
			count(t, particles, 300)
			for _, drop := range particles {
				// The last tick may have been up to a tick before the last frame.
				if math.Abs(drop.Y+160) > 2.5 {
					t.Fatalf("%s at %+v: a drop is at %v, and the collider at -160", name, p, drop.Y)
				}
			}
		}
	}
}

func TestAMovingWallGivesTwiceItsSpeed(t *testing.T) {
	for _, p := range paces {
		s := play(t, single("{}", "physics: { collision: { bounce: 1 } }"))
		particles := p.run(s, 1, func(time float64) { s.SetColliders(runtime.Rect(-155+300*time, -9, 5, 18)) })
		// It is hit after half a second, and leaves at 600 px/s.
		near(t, fmt.Sprintf("x at %+v", p), particles[0].X, 300, 11)
		x := particles[0].X
		s.SetTimeScale(1)
		near(t, fmt.Sprintf("speed at %+v", p), (s.only(t, 6).X-x)*10, 600, 0.5)
	}
}

func TestSurfacesCarryWhatLiesOnThem(t *testing.T) {
	for name, ground := range map[string]func(time float64) runtime.Collider{
		"platform": func(time float64) runtime.Collider { return runtime.Rect(-50+90*time, 0, 100, 9) },
		"belt":     func(float64) runtime.Collider { return runtime.Rect(-50, 0, 900, 9).WithVelocity(90, 0) },
	} {
		for _, p := range paces {
			if name == "belt" && p.timeScale != 1 {
				continue
			}
			s := play(t, single("{}", "physics: { gravity: { y: 600 }, collision: { friction: 1 } }"))
			at(t, p.run(s, 2, func(time float64) { s.SetColliders(ground(time)) })[0], 180, 0, 5)
		}
	}
}

func TestNothingLeavesATumblingBox(t *testing.T) {
	s := play(t, `
spawn: { bursts: [{ count: 300 }] }
animation: { duration: 30, position: { type: polar, angle: [0, 360deg], speed: [0, 3000] } }
physics: { gravity: { y: 900 }, collision: { bounce: 0.4 } }`)
	for frame := range 400 {
		x, angle := 150*math.Sin(float64(frame)/15), float64(frame)/30
		var walls []runtime.Collider
		for side := range 4 {
			y1, x1 := math.Sincos(angle + float64(side)*math.Pi/2)
			walls = append(walls, runtime.Segment(x+80*x1, 80*y1, x-80*y1, 80*x1))
		}
		s.SetColliders(walls...)
		sin, cos := math.Sincos(angle)
		for _, p := range s.after(1) {
			if math.Abs((p.X-x)*cos+p.Y*sin)+math.Abs(p.Y*cos-(p.X-x)*sin) > 80 {
				t.Fatalf("frame %d: a particle got out to (%v, %v)", frame, p.X, p.Y)
			}
		}
	}
}

func TestAPloughSweepsTheGroundAndACrushLeavesItWhole(t *testing.T) {
	s := play(t, drops)
	s.SetFixedColliders(runtime.Segment(-9000, 100, 9000, 100))
	s.after(120)
	for _, p := range (pace{60, 1}).run(s, 1, func(time float64) { s.SetColliders(runtime.Segment(-150+400*time, -99, -150+400*time, 101)) }) {
		if p.X < 250 || p.Y > 100 {
			t.Fatalf("the plough left a drop at (%v, %v)", p.X, p.Y)
		}
	}
	for _, p := range (pace{60, 1}).run(s, 1, func(time float64) { s.SetColliders(runtime.Rect(-900, 130*time-10, 1800, 10)) }) {
		if p.Y > 100 {
			t.Fatalf("a drop was pressed through the ground to %v", p.Y)
		}
	}
}

func tiles(from, to int) (row []runtime.Collider) {
	for x := from; x < to; x++ {
		row = append(row, runtime.Rect(float64(16*x), float64(100+x%3*16), 16, 16))
	}
	return row
}

func TestTilesActAlikeHoweverTheyAreGiven(t *testing.T) {
	once := play(t, drops)
	once.SetFixedColliders(tiles(-5000, 5000)...)
	want := once.after(120)
	// A game that lists the tiles in view, as it scrolls, moves none of them.
	windowed := play(t, drops)
	for frame := range 120 {
		windowed.SetColliders(tiles(-40+frame/5, 10+frame/4)...)
		windowed.after(1)
	}
	if !slices.Equal(windowed.after(0), want) {
		t.Error("the drops differ")
	}
}

func TestAMoverIsFollowedAsTheListChanges(t *testing.T) {
	s := play(t, drops)
	for frame := range 180 {
		before, after := tiles(100, 100+frame%3), tiles(200, 200+frame%5)
		s.SetColliders(slices.Concat(before, []runtime.Collider{runtime.Rect(-300, 200-2*float64(frame), 600, 1)}, after)...)
		s.after(1)
	}
	for _, p := range s.after(0) {
		if math.Abs(p.Y+158) > 0.1 {
			t.Fatalf("a drop is at %v, and the collider at -158", p.Y)
		}
	}
}

func TestAColliderPushesNothingByJumpingOrDuringAPause(t *testing.T) {
	s := play(t, single("{}", "physics: { collision: {} }"))
	wallAt := func(x float64) { s.SetColliders(runtime.Segment(x, -9, x, 9)) }
	for _, x := range []float64{-150, 150} {
		wallAt(x)
		s.after(2)
	}
	s.SetPaused(true)
	for x := 150.0; x > -50; x -= 10 {
		wallAt(x)
		s.after(1)
	}
	s.SetPaused(false)
	at(t, s.only(t, 2), 0, 0, 0)
}

func TestMovingCollidersAndForcesAllocateNothing(t *testing.T) {
	s, colliders, y := play(t, strings.Replace(drops, "gravity", "wind: 1, gravity", 1)), tiles(-100, 100), 90.0
	frame := func() {
		y--
		colliders[7] = runtime.Rect(-50, y, 100, 5)
		s.SetColliders(colliders...)
		s.SetForces(runtime.Force{Y: y, Radius: 900, Outward: -50})
		s.Advance(tick)
	}
	// The world tidies its memory every five seconds.
	sixSeconds := func() {
		for range 360 {
			frame()
		}
	}
	if n := testing.AllocsPerRun(1, sixSeconds); n != 0 {
		t.Errorf("%v allocations in six seconds", n)
	}
}

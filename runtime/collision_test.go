package runtime_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

func TestNothingLeaksWhereCollidersMeet(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 12 {
		// A closed polygon around the emitter, with a solid of each kind across its bottom corner.
		var corners [][2]float64
		for side, sides := 0, 3+round%3; side < sides; side++ {
			sin, cos := math.Sincos(2 * math.Pi * (float64(side) + 0.3*random.Float64()) / float64(sides))
			corners = append(corners, [2]float64{200 * sin, 200 * cos})
		}
		walls := [][]runtime.Collider{nil, {runtime.Rect(-300, 120, 600, 9)}, {runtime.Circle(corners[0][0]+20, corners[0][1], 45)}, nil}[round%4]
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			walls = append(walls, runtime.Segment(a[0], a[1], b[0], b[1]))
		}
		s := play(t, `
spawn: { bursts: [{ count: 200 }] }
animation: { duration: 30, position: { type: polar, angle: [0, 360deg], speed: [0, 900] } }
physics: { gravity: { y: 400 }, collision: { bounce: `+[]string{"0", "0.3"}[round%2]+` } }`)
		s.SetColliders(walls...)
		for _, p := range s.after(400) {
			if math.Hypot(p.X, p.Y) > 200 || round%4 == 1 && p.Y > 120 {
				t.Fatalf("round %d: a particle got out to (%v, %v)", round, p.X, p.Y)
			}
		}
	}
}

func TestParticlesSlideDownASlope(t *testing.T) {
	s := play(t, single("{}", "physics: { gravity: { y: 200 }, collision: {} }"))
	s.SetColliders(runtime.Segment(-900, -900, 900, 900))
	at(t, s.only(t, 181), 450, 450, 1)
}

func TestAParticleBornOnTheGroundStaysAboveIt(t *testing.T) {
	for _, ground := range []runtime.Collider{runtime.Segment(-999, 0, 999, 0), runtime.Segment(999, 0, -999, 0), runtime.Rect(-999, 0, 1998, 5)} {
		s := play(t, `
spawn: { rate: 300 }
animation: { position: { type: polar, angle: [0, 360deg], speed: 300 } }
physics: { gravity: { y: 300 }, collision: { bounce: 0.5 } }`)
		s.SetColliders(ground)
		for _, p := range s.after(90) {
			if p.Y > 0 {
				t.Fatalf("a particle is underground at %v", p.Y)
			}
		}
	}
}

func TestHittingACeilingIsNotRest(t *testing.T) {
	s := play(t, single("{ type: polar, angle: -90deg, speed: 300 }, spin: 5", "physics: { gravity: { y: 300 }, collision: {} }"))
	s.SetColliders(runtime.Rect(-9, -30, 18, 9))
	near(t, "rotation", s.only(t, 61).Rotation, 5, 1e-4)
}

func TestKillRadiusCatchesAnEasedPath(t *testing.T) {
	s := play(t, single("{ end_x: 24000 }", "target: { x: 150 }\nphysics: { attract: { strength: 1, kill_radius: 4 } }"))
	count(t, s.after(3), 0)
}

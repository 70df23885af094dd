package runtime_test

import (
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

func TestReplaceKeepsEveryParticleWhereItIs(t *testing.T) {
	const flying = "position: { type: polar, angle: [0, 6], speed: [50, 90] }"
	variants := []string{
		"animation: { duration: 3, " + flying + " }",
		"animation: { duration: 3, " + flying + " }\nphysics: { gravity: { y: 200 } }",
		"animation: { duration: 3, " + flying + " }\nphysics: { drag: [0.5, 1], radial_accel: 30 }",
		"animation: { duration: 3, " + flying + " }\nemitter: { space: world }",
		"animation: { duration: 3, " + flying + " }\nimage: { align: velocity }\ntrail: { enabled: true, mode: particle }",
		"animation: { duration: 3, position: { type: polar, angle: [0, 6], speed: 40, flow: { strength: 90 } } }",
		"animation: { duration: 3, position: { type: polar, angle: [0, 6], distance: 40 } }",
		"animation: { duration: 3, position: { type: orbit, radius: 30, angular_speed: 2 } }\nemitter: { space: world }",
		"animation: { duration: 3 }",
	}
	for _, before := range variants {
		for _, after := range variants {
			if before == after {
				continue
			}
			old := parse(t, "spawn: { rate: 60, max_particles: 200 }\n"+before)
			s := stageOf(old)
			s.Teleport(30, 10)
			s.SetRotation(1)
			s.SetScale(2, 2)
			want := s.after(60)
			s.Replace(old, parse(t, "spawn: { rate: 60, max_particles: 59 }\n"+after))
			got, next := s.after(0), s.after(1)
			count(t, got, 60)
			count(t, next, 60)
			for i := range got {
				at(t, got[i], want[i].X, want[i].Y, 0.01)
				at(t, next[i], want[i].X, want[i].Y, 8)
			}
			if t.Failed() {
				t.Fatalf("from\n%s\nto\n%s", before, after)
			}
		}
	}
}

func TestGravityAddedByReplaceActsFromThenOn(t *testing.T) {
	const text = "spawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 9, position: { type: polar, angle: 0, speed: 100 } }"
	plain, heavy := parse(t, text), parse(t, text+"\nphysics: { gravity: { y: 200 } }")
	s := stageOf(plain)
	s.after(61)
	s.Replace(plain, heavy)
	at(t, s.only(t, 60), 200, 100, 0.01)
	s.Replace(heavy, plain)
	at(t, s.only(t, 60), 300, 300, 0.01)
}

func TestReplaceKeepsRibbonsOfAnotherLength(t *testing.T) {
	const text = "spawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 9, position: { type: polar, angle: 0, speed: 600 } }\n" +
		"trail: { enabled: true, mode: particle, max_points: 100, max_point_age: 0.5 }"
	for age, tail := range map[string]float64{"0.2": 480, "1": 300} {
		old := parse(t, text)
		s := stageOf(old)
		s.after(61)
		s.Replace(old, parse(t, strings.Replace(text, "0.5", age, 1)))
		left, _, _, _, _ := s.Bounds()
		near(t, "the tail with points that last "+age, left, tail, 1)
	}
}

func TestALastingSpriteWaitsForRoomUnderTheBudget(t *testing.T) {
	beam := parse(t, `
layers:
  - { name: beam, spawn: { bursts: [{ count: 2 }] }, animation: { loop: true } }
  - { spawn: { from: { layer: beam, event: birth } }, animation: { loop: true } }`)
	w := runtime.NewWorld(nil)
	w.SetBudget(50)
	// The stream ticks first, and would take all the room that its own deaths leave.
	w.Spawn(parse(t, "spawn: { rate: 6000 }\nanimation: { duration: [0.2, 1] }"), 0, 0)
	w.Advance(0.1)
	e, killed, stopped := w.Spawn(beam, 0, 0), w.Spawn(beam, 0, 0), w.Spawn(beam, 0, 0)
	w.Advance(tick)
	if e.Particles() != 0 || !e.Alive() {
		t.Fatalf("at a full budget: %d particles, alive %v", e.Particles(), e.Alive())
	}
	killed.Kill()
	stopped.Stop()
	most := 0
	for range 120 {
		w.Advance(tick)
		most = max(most, w.Particles())
	}
	if e.Particles() != 4 || stopped.Alive() || most != 50 {
		t.Errorf("got %d particles, want 4; the stopped entity lives: %v; at most %d in the world, want 50", e.Particles(), stopped.Alive(), most)
	}
	e.Kill()
	w.SetBudget(4)
	w.Clear()
	e = w.Spawn(beam, 0, 0)
	w.Advance(tick)
	count(t, e.AppendParticles(nil), 4)
}

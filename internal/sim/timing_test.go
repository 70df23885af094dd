package sim

import (
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// The timing of the last layer must be what playing shows, to within a tick for each generation and one for the measuring.
func TestTimingsMatchWhatPlays(t *testing.T) {
	const parent = "layers:\n  - { name: p, spawn: { delay: 0.25, bursts: [{ time: 0.5, count: 1, cycles: 2, every: 0.25 }] }, animation: { duration: 1 } }\n"
	for name, text := range map[string]string{
		"a late burst":       parent,
		"a stream":           "spawn: { delay: 0.5, rate: 60, duration: 2 }",
		"a cut-off burst":    "spawn: { duration: 1, bursts: [{ time: 0.2, count: 1, cycles: 9, every: 0.3 }] }",
		"at births":          parent + "  - { spawn: { from: { layer: p, event: birth } }, animation: { duration: 0.5 } }",
		"at deaths":          parent + "  - { spawn: { from: { layer: p, event: death } }, animation: { duration: 0.5 } }",
		"over lives":         parent + "  - { spawn: { from: { layer: p, event: life, count: 600 } }, animation: { duration: 0.5 } }",
		"a child that flows": parent + "  - { spawn: { from: { layer: p, event: death }, rate: 60, duration: 5 } }",
	} {
		w, fx := NewWorld(1), compile(t, text)
		e, last := w.Spawn(fx, geom.Point{}), len(fx.Layers)-1
		e.Controls().Keep = true
		played := Timing{FirstBirth: math.Inf(1)}
		for tick := 0; !e.Finished(); tick++ {
			w.Advance(tickSeconds)
			for _, p := range e.emitters.layers[last].pool.rows.live() {
				born := float64(p.Born)/subticksPerSecond - tickSeconds
				played.FirstBirth, played.LastBirth = min(played.FirstBirth, born), max(played.LastBirth, born)
				played.LastDeath = float64(tick+1) * tickSeconds
			}
		}
		got := fx.timings[last]
		for _, pair := range [][2]float64{{got.FirstBirth, played.FirstBirth}, {got.LastBirth, played.LastBirth}, {got.LastDeath, played.LastDeath}} {
			if math.Abs(pair[0]-pair[1]) > 3.5*tickSeconds || got.Endless {
				t.Errorf("%s: the timing is %+v, but it played %+v", name, got, played)
				break
			}
		}
	}
}

func TestALoopingParentMakesItsChildLoop(t *testing.T) {
	timings := compile(t, `
layers:
  - { name: flow, spawn: { rate: 5 } }
  - { spawn: { from: { layer: flow, event: death } } }
  - { name: lasting, spawn: { bursts: [{ count: 1 }] }, animation: { loop: true } }
  - { spawn: { from: { layer: lasting, event: birth } } }`).timings
	for i, want := range [][2]bool{{true, true}, {true, true}, {false, true}, {false, false}} {
		if got := [2]bool{timings[i].Loops, timings[i].Endless}; got != want {
			t.Errorf("layer %d: Loops and Endless are %v, want %v", i, got, want)
		}
	}
}

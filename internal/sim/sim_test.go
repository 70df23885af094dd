package sim

import (
	"math"
	"reflect"
	"runtime"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

func compile(t *testing.T, text string) *Effect {
	t.Helper()
	d, problems := particle.Parse("test.yaml", []byte(text), nil)
	if d == nil {
		t.Fatal(problems)
	}
	return Compile(d, nil, nil)
}

// places returns where a layer's particles are drawn, from the entity.
func places(e *Entity, layer int) (all []geom.Vec) {
	var view View
	var batch Batch
	e.View(layer, &view)
	for first := 0; first < view.Len(); first += BatchSize {
		batch.Load(&view, first)
		batch.Place()
		for i := range batch.Len {
			all = append(all, view.Anchor.Add(view.ToWorld.Apply(batch.At(i))).From(e.Position()))
		}
	}
	return all
}

// skipTo ages an entity as playing would have, so that a test need not play 155 million ticks.
func skipTo(e *Entity, ticks int64) {
	skipped := ticks - e.clock.ticks
	e.clock.ticks, e.clock.played = ticks, e.clock.played+skipped
	for i := range e.emitters.layers {
		s := &e.emitters.layers[i]
		s.emission.tick += skipped
		for k := range s.pool.rows.live() {
			p := &s.pool.rows.live()[k]
			p.Born, p.Dies = p.Born+uint32(skipped*subticksPerTick), p.Dies+uint32(skipped*subticksPerTick)
			if s.pool.has&hasLaps != 0 {
				s.pool.laps.live()[k] += float64(skipped) * tickSeconds
			}
		}
	}
}

func TestAMonthLaterMotionIsAsSmoothAndMemoryFlat(t *testing.T) {
	const month, wrapsAt = 30 * 24 * 3600 * TicksPerSecond, 1 << 32 / subticksPerTick
	w := NewWorld(1)
	e := w.Spawn(compile(t, `
layers:
  - spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 0.7, position: { type: orbit, radius: 100, angular_speed: 3 } }
  - emitter: { space: world }
    spawn: { rate: 600 }
    animation: { position: { type: polar, angle: 0, speed: 30 } }`), geom.Point{})
	// The entity flies at 90 px/s all the while, and the clock's counter wraps during each look.
	fly := func(hertz float64) {
		e.MoveTo(geom.Point{X: 90 * (e.Time() + 1/hertz)})
		w.Advance(1 / hertz)
	}
	bytes := 0
	for _, ticks := range []int64{1, wrapsAt - 200, (month/wrapsAt+1)*wrapsAt - 200} {
		fly(60)
		if ticks > 1 {
			skipTo(&e, ticks)
		}
		for range 150 {
			fly(60)
		}
		for range 100 {
			fly(60)
			trail := places(&e, 1)
			if gap := trail[0].Sub(trail[1]).Len(); len(trail) != 600 || math.Abs(float64(gap)-0.1) > 0.002 {
				t.Fatalf("at tick %d: %d particles, %v apart; want 600, 0.1 apart", e.Ticks(), len(trail), gap)
			}
		}
		for range 144 {
			before := places(&e, 0)[0]
			fly(144)
			if step := places(&e, 0)[0].Sub(before).Len(); math.Abs(float64(step)-300.0/144) > 0.005 {
				t.Fatalf("at tick %d: the orbit moved %v in a frame, want %v", e.Ticks(), step, 300.0/144)
			}
		}
		if bytes != 0 && w.Bytes() > bytes {
			t.Errorf("at tick %d: memory grew from %d to %d bytes", e.Ticks(), bytes, w.Bytes())
		}
		bytes = w.Bytes()
	}
}

func TestMoreCoresGiveTheSameParticles(t *testing.T) {
	fx := compile(t, `
layers:
  - name: a
    image: { align: velocity }
    spawn: { rate: 200000, max_particles: 40000, notify: [collision] }
    animation: { position: { type: polar, angle: [0, 6], speed: [9, 200], flow: { strength: 99 } } }
    physics: { drag: [0, 1], collision: { floor: 40, kill: true } }
  - spawn: { from: { layer: a, event: collision } }`)
	run := func(cores int) (state []any, workers int) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		w := NewWorld(1)
		e := w.Spawn(fx, geom.Point{})
		w.Advance(0.5)
		return []any{places(&e, 0), places(&e, 1), w.Events}, len(w.workers.all)
	}
	alone, one := run(1)
	together, four := run(4)
	if one != 1 || four != 4 || !reflect.DeepEqual(alone, together) {
		t.Errorf("%d and %d workers; equal results: %v", one, four, reflect.DeepEqual(alone, together))
	}
}

func TestHugeCountsCostOnlyWhatFits(t *testing.T) {
	text := "layers:\n  - { name: l0, spawn: { rate: 1e12, per_distance: 1e12, particles_per_spawn: 2000000000, max_particles: 5000," +
		" bursts: [{ count: 1e12, cycles: 2000000000, every: 1e-9 }] }, animation: { duration: [0, 0.1] } }\n"
	for i, event := range []string{"birth", "death", "life", "birth", "life", "death"} {
		text += "  - { name: l" + string(rune('1'+i)) + ", animation: { duration: [0, 0.1] }, spawn: { max_particles: 5000, from: { layer: l" +
			string(rune('0'+i)) + ", event: " + event + ", count: 1e12 } } }\n"
	}
	w := NewWorld(1)
	e := w.Spawn(compile(t, text), geom.Point{})
	for n := range 30 {
		e.MoveTo(geom.Point{X: float64(n)})
		w.Advance(tickSeconds)
	}
	// Every layer fills in each tick, and about a quarter of it then dies.
	if n := w.Particles(); n > 7*5000 || n < 7*5000*2/3 || w.Bytes() > 4<<20 {
		t.Errorf("%d particles in %d bytes", n, w.Bytes())
	}
}

func TestMemoryFollowsTheLiveParticles(t *testing.T) {
	w := NewWorld(1)
	w.Spawn(compile(t, "spawn: { rate: 10, max_particles: 1000000 }\ntrail: { enabled: true, mode: particle, max_points: 8 }"), geom.Point{})
	w.Advance(5)
	if w.Bytes() > 8<<10 {
		t.Errorf("%d bytes for %d particles", w.Bytes(), w.Particles())
	}
}

func TestAColumnKeepsItsOrder(t *testing.T) {
	var c column[int]
	var want []int
	for round := range uint32(300) {
		first := len(c.live())
		c.extend(int(20 * Noise(round, 0)))
		for i := first; i < len(c.live()); i++ {
			c.live()[i] = int(round)*100 + i
			want = append(want, c.live()[i])
		}
		var dead []int32
		kept := []int{}
		for i, value := range want {
			if Noise(round, uint32(i+1)) < 0.2 {
				dead = append(dead, int32(i))
			} else {
				kept = append(kept, value)
			}
		}
		c.remove(dead)
		if len(kept) > 0 && !reflect.DeepEqual(c.live(), kept) {
			t.Fatalf("round %d: got %v, want %v", round, c.live(), kept)
		}
		want = kept
	}
}

func TestABatchGetsWhatEachParticleWould(t *testing.T) {
	for _, look := range []string{
		"scale: { value: 2, vary: [1, 2] }, color: { palette: [red, blue, lime] }",
		"scale: { start: [1, 2], end: 0, easing: OutBack, repeat: 2.5 }, color: { min: red, max: blue, per_channel: true }",
		"scale: { start: 1, end: [2, 3], repeat: [1, 4], phase: [0, 1], vary: [1, 2] }, color: { start: { min: red, max: blue }, end: lime }",
		"scale: { start: 1, end: 0, phase: 0.5, vary: 3 }, color: { start: red, end: blue, variation: { start_r: 0, start_g: 1, end_b: 0 } }",
		"scale: { type: sequence, steps: [{ from: 0, to: [1, 2], duration: 0.3 }, { from: 1, to: 0, duration: 0.5 }] }",
	} {
		w := NewWorld(1)
		e := w.Spawn(compile(t, "spawn: { rate: 200 }\nanimation: { "+look+" }"), geom.Point{})
		w.Advance(1)
		var view View
		var b Batch
		e.View(0, &view)
		b.Load(&view, 0)
		b.Appear()
		for i, p := range b.rows {
			scale, color := view.Layer.Look.Scale.at(b.T[i], lifetimeOf(&p), p.Seed), view.Layer.Look.Color.at(b.T[i], p.Seed)
			if got := (RGB{b.Color[0][i], b.Color[1][i], b.Color[2][i]}); b.Scale[i] != scale || got != color {
				t.Fatalf("%s: particle %d has %v and %v, want %v and %v", look, i, b.Scale[i], got, scale, color)
			}
		}
	}
}

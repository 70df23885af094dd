package sim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

func TestMain(m *testing.M) { effecttest.Main(m) }

func randomEffect(t *rapid.T) *sim.Effect { return compiled(t, effecttest.Effect(t)) }

func compiled(t *rapid.T, text []byte) *sim.Effect {
	t.Logf("%s", text)
	d, problems := particle.Parse("test.yaml", text, nil)
	if d == nil {
		t.Fatal(problems)
	}
	return sim.Compile(d, nil, nil)
}

// A player is a seeded world with one kept entity.
type player struct {
	*sim.World
	e    sim.Entity
	cues []string
}

func newPlayer(fx *sim.Effect) *player {
	w := sim.NewWorld(1)
	p := &player{World: w, e: w.Spawn(fx, geom.Point{})}
	p.e.Controls().Keep = true
	return p
}

func (p *player) advance(seconds float64) {
	p.Advance(seconds)
	for _, cue := range p.Cues {
		p.cues = append(p.cues, cue.Name)
	}
}

// setParams puts every number parameter at a share of its range.
func (p *player) setParams(share float64) {
	for i, param := range p.e.Effect().Params {
		if param.Color == nil {
			p.e.SetParam(i, param.Min+share*(param.Max-param.Min))
		}
	}
}

// seen returns the place, size, colour and alpha of each particle as it is drawn.
func (p *player) seen() (all [][7]float32) {
	var view sim.View
	var b sim.Batch
	for layer := range p.e.Effect().Layers {
		p.e.View(layer, &view)
		for first := 0; first < view.Len(); first += sim.BatchSize {
			b.Load(&view, first)
			b.Place()
			b.Appear()
			for i := range b.Len {
				at := view.ToWorld.Apply(b.At(i))
				all = append(all, [7]float32{at.X, at.Y, b.ScaleX[i], b.Color[0][i], b.Color[1][i], b.Color[2][i], b.Alpha[i]})
			}
		}
	}
	return all
}

func mustMatch(t *rapid.T, what string, got, want [][7]float32) {
	if len(got) != len(want) {
		t.Fatalf("%s: %d particles, want %d", what, len(got), len(want))
	}
	for i := range got {
		if got[i] != want[i] {
			t.Fatalf("%s: particle %d is %v, want %v", what, i, got[i], want[i])
		}
	}
}

func TestAnyEffectPlaysAlikeAtAnyFrameRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fx := randomEffect(t)
		steady, other := newPlayer(fx), newPlayer(fx)
		frames := rapid.SampledFrom([]int{1, 7, 48, 100}).Draw(t, "frames")
		for round := range 4 {
			share, trigger := rapid.Float64Range(0, 1).Draw(t, "share"), rapid.SampledFrom(append([]string{""}, effecttest.Triggers...)).Draw(t, "trigger")
			for p, n := range map[*player]int{steady: 20, other: frames} {
				p.setParams(share)
				p.e.Trigger(trigger)
				for range n {
					p.advance(1.0 / 3 / float64(n))
				}
			}
			mustMatch(t, fmt.Sprint("round ", round), other.seen(), steady.seen())
		}
		if !slices.Equal(other.cues, steady.cues) {
			t.Fatalf("the cues are %v, and %v at 60 Hz", other.cues, steady.cues)
		}
	})
}

func TestSeekingAnyEffectEqualsPlayingIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fx := randomEffect(t)
		played, sought := newPlayer(fx), newPlayer(fx)
		sought.e.Trigger(rapid.SampledFrom(effecttest.Triggers).Draw(t, "trigger"))
		sought.advance(0.4)
		share, seconds := rapid.Float64Range(0, 1).Draw(t, "share"), float64(rapid.IntRange(1, 200).Draw(t, "frames"))/144
		played.setParams(share)
		sought.setParams(share)
		played.advance(seconds)
		sought.e.Seek(seconds)
		mustMatch(t, "sought", sought.seen(), played.seen())
	})
}

// plainEffect draws layers whose particles mostly need no stepping, which a random effect seldom has.
func plainEffect(t *rapid.T) *sim.Effect {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	src := "layers:\n"
	for i := range rapid.IntRange(1, 3).Draw(t, "layers") {
		spawns := []string{"bursts: [{count: 24}]", "rate: 300", "bursts: [{count: 300}], notify: [death]", "rate: 40, duration: 0.2, start_on: " + effecttest.Triggers[0]}
		if i > 0 {
			spawns = append(spawns, "from: {layer: layer0, count: 2}")
		}
		src += fmt.Sprintf("  - {name: layer%d, spawn: {%s}, emitter: {space: %s}, physics: {wind: %s}, animation: {duration: %s, position: {type: polar, angle: [0, 6], distance: 50}}}\n",
			i, pick(spawns...), pick("local", "world"), pick("0", "1"), pick("0.3", "[0.05, 0.9]", "[0.4, 0.6]"))
	}
	return compiled(t, []byte(src))
}

// A request for no births changes nothing, but makes an entity run its layers in the next tick.
func TestSkippedTicksChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fx := rapid.OneOf(rapid.Custom(plainEffect), rapid.Custom(randomEffect)).Draw(t, "effect")
		skipping, woken := newPlayer(fx), newPlayer(fx)
		stop, interrupt := rapid.IntRange(1, 20).Draw(t, "stop"), rapid.IntRange(21, 60).Draw(t, "interrupt")
		call := rapid.SampledFrom([]func(p *player){
			func(*player) {}, func(p *player) { p.e.Fire() }, func(p *player) { p.e.Emit(0, 2) },
			func(p *player) { p.e.MoveTo(geom.Point{X: 40}) }, func(p *player) { p.e.Trigger(effecttest.Triggers[0]) },
			func(p *player) { p.SetWind(geom.Vec{X: 300}) },
		}).Draw(t, "call")
		for tick := range 90 {
			woken.e.Emit(0, 0)
			for _, p := range []*player{skipping, woken} {
				switch tick {
				case stop:
					p.e.Stop()
				case interrupt:
					call(p)
				}
				p.advance(1.0 / 60)
			}
			mustMatch(t, fmt.Sprint("tick ", tick), skipping.seen(), woken.seen())
			if skipping.Particles() != woken.Particles() || len(skipping.Events) != len(woken.Events) {
				t.Fatalf("tick %d: %d particles and %d events, want %d and %d", tick, skipping.Particles(), len(skipping.Events), woken.Particles(), len(woken.Events))
			}
		}
	})
}

// Most of a game's calls arrive between two ticks, on a fast screen or in slow motion.
func TestCallsBetweenTicksKeepTheCountsRight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPlayer(randomEffect(t))
		p.Budget = rapid.SampledFrom([]int{5, 100, math.MaxInt}).Draw(t, "budget")
		e := &p.e
		calls := []func(){
			e.Stop, e.Fire, e.Restart, func() { e.Emit(0, 3) }, func() { e.Teleport(geom.Point{X: 5000}) },
			func() { e.Trigger(effecttest.Triggers[0]) }, func() { p.setParams(0.9) }, func() { e.SetFlip(true, false) },
			func() { p.Replace(e.Effect(), randomEffect(t)) },
		}
		for frame := range 60 {
			e.MoveTo(geom.Point{X: float64(9 * frame), Y: float64(frame % 7)})
			e.SetRotation(float64(frame) / 20)
			if frame%10 == 9 {
				calls[rapid.IntRange(0, len(calls)-1).Draw(t, "call")]()
			}
			p.advance(1.0 / 200)
			seen := p.seen()
			if len(seen) != p.Particles() {
				t.Fatalf("%d particles are seen, and the world counts %d", len(seen), p.Particles())
			}
			if i := slices.IndexFunc(seen, hasNaN); i >= 0 {
				t.Fatalf("particle %d is %v", i, seen[i])
			}
		}
	})
}

func hasNaN(numbers [7]float32) bool {
	return slices.ContainsFunc(numbers[:], func(x float32) bool { return math.IsNaN(float64(x)) })
}

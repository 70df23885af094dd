package runtime_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

// perLayer runs more ticks and counts the particles of each of n layers.
func (s stage) perLayer(ticks, n int) string {
	counts := make([]int, n)
	for _, p := range s.after(ticks) {
		counts[p.Layer]++
	}
	return fmt.Sprint(counts)
}

func (s stage) wantLayers(t *testing.T, ticks int, want ...int) {
	t.Helper()
	if got := s.perLayer(ticks, len(want)); got != fmt.Sprint(want) {
		t.Errorf("at %.3f s the layers have %s particles, want %v", s.Time(), got, want)
	}
}

const charge = `
layers:
  - { name: gather, spawn: { rate: 60, stop_on: release }, animation: { duration: 0.5 } }
  - { name: orb, spawn: { bursts: [{ count: 1 }], stop_on: release }, animation: { duration: 0.25, loop: true } }
  - { name: blast, spawn: { start_on: release, delay: 0.1, prewarm: 1, bursts: [{ count: 5 }] }, animation: { duration: 1 } }
  - { name: impact, spawn: { start_on: stop, rate: 60, duration: 0.1 }, animation: { duration: 1 } }`

func TestTriggersStartAndStopLayers(t *testing.T) {
	s := play(t, charge)
	s.wantLayers(t, 100, 30, 1, 0, 0)
	s.Trigger("release")
	s.wantLayers(t, 0, 30, 1, 0, 0)
	s.wantLayers(t, 6, 24, 0, 0, 0)
	s.wantLayers(t, 1, 23, 0, 5, 0)
	s.Trigger("release")
	s.wantLayers(t, 7, 16, 0, 10, 0)
	s.wantLayers(t, 60, 0, 0, 0, 0)
	if !s.Entity.Finished() {
		t.Error("a waiting layer keeps the entity playing")
	}
	s.after(100)
	s.Trigger("release")
	s.wantLayers(t, 7, 0, 0, 5, 0)
	s.Fire()
	s.wantLayers(t, 20, 20, 1, 5, 0)
	s.Trigger("release")
	s.Restart()
	s.wantLayers(t, 20, 20, 1, 0, 0)
}

func TestStopFiresItsTriggerOnce(t *testing.T) {
	for name, stop := range map[string]func(stage){"Stop": stage.Stop, "Trigger": func(s stage) { s.Trigger("stop") }} {
		s := play(t, charge)
		s.SetKeep(false)
		s.after(100)
		s.Trigger("release")
		for range 40 {
			stop(s)
			s.after(1)
		}
		s.wantLayers(t, 0, 0, 0, 0, 6)
		s.after(30)
		if s.Alive() {
			t.Errorf("%s: the entity lives on", name)
		}
	}
}

func TestATriggerBeforeTheFirstTickAndAfterStop(t *testing.T) {
	s := play(t, "spawn: { start_on: go, rate: 60 }\nanimation: { duration: 9 }")
	s.Trigger("go")
	for round := range 3 {
		s.after(10)
		s.Stop()
		s.wantLayers(t, 10, 10*(round+1))
		s.Trigger("go")
	}
}

func TestTriggersGateAChildAndStopDoesNot(t *testing.T) {
	s := play(t, `
layers:
  - { name: a, spawn: { rate: 60 }, animation: { duration: 0.5 } }
  - { spawn: { from: { layer: a, event: death }, start_on: begin, stop_on: end }, animation: { duration: 9 } }`)
	s.wantLayers(t, 60, 30, 0)
	s.Trigger("begin")
	s.wantLayers(t, 10, 30, 10)
	s.Trigger("end")
	s.wantLayers(t, 10, 30, 10)
	s.Trigger("begin")
	s.Stop()
	s.wantLayers(t, 60, 0, 40)
}

func TestReplaceKeepsWhatTriggersHaveDone(t *testing.T) {
	const text = "cues: [{ name: late, time: 0.5, start_on: go }]\nlayers:\n" +
		"  - { name: a, spawn: { start_on: go, rate: 60 }, animation: { duration: 9 } }\n" +
		"  - { name: b, spawn: { stop_on: go, rate: 60 }, animation: { duration: 9 } }\n" +
		"  - { name: c, spawn: { start_on: go, bursts: [{ count: 1 }] }, animation: { loop: true } }\n" +
		"  - { name: d, spawn: { start_on: never, bursts: [{ count: 1 }] }, animation: { loop: true } }"
	old := parse(t, text)
	s := stageOf(old)
	s.after(10)
	s.Trigger("go")
	s.after(10)
	s.Replace(old, parse(t, strings.Replace(text, "cues: [", "cues: [{ name: early }, ", 1)))
	s.wantLayers(t, 10, 20, 10, 1, 0)
	if got := s.cuesOver(60); !slices.Equal(got, []string{"late@40"}) {
		t.Errorf("got the cues %v", got)
	}
}

// cuesOver runs more ticks and lists the cues with the tick of each.
func (s stage) cuesOver(ticks int) (all []string) {
	for range ticks {
		before := s.Time()
		s.Advance(tick)
		for _, cue := range s.Cues() {
			all = append(all, fmt.Sprintf("%s@%.0f", cue.Name, before*60))
		}
	}
	return all
}

const cued = `
cues:
  - { name: bang, value: 4 }
  - { name: beat, time: 0.1, every: 0.3 }
  - { name: echo, time: 2 }
  - { name: hit, time: 0.05, start_on: stop }
spawn: { bursts: [{ count: 9 }], prewarm: 0.05 }
animation: { duration: [0.2, 1.1] }`

func TestEachCueFiresOnceAtAnyRateQualityBudgetAndEmission(t *testing.T) {
	want := []string{"bang", "beat", "beat", "beat", "beat", "echo"}
	fx, crowd := parse(t, cued), parse(t, "spawn: { bursts: [{ count: 1 }] }\nanimation: { loop: true }")
	for name, thin := range map[string]func(*runtime.World, runtime.Entity){
		"as it is":        func(*runtime.World, runtime.Entity) {},
		"no quality":      func(w *runtime.World, _ runtime.Entity) { w.SetQuality(0) },
		"a full budget":   func(w *runtime.World, _ runtime.Entity) { w.SetBudget(1) },
		"no emission":     func(_ *runtime.World, e runtime.Entity) { e.SetEmission(0) },
		"triple emission": func(_ *runtime.World, e runtime.Entity) { e.SetEmission(3) },
		"fast":            func(_ *runtime.World, e runtime.Entity) { e.SetTimeScale(50) },
	} {
		for _, hertz := range []float64{0.25, 25, 60, 144} {
			w := runtime.NewWorld(nil)
			w.Spawn(crowd, 0, 0)
			e := w.Spawn(fx, 3, 4)
			thin(w, e)
			var got []runtime.Cue
			var names []string
			for range int(4 * hertz) {
				w.Advance(1 / hertz)
				for _, cue := range w.Cues() {
					got, names = append(got, cue), append(names, cue.Name)
				}
			}
			if !slices.Equal(names, want) || got[0] != (runtime.Cue{Entity: e, Name: "bang", Value: 4, X: 3, Y: 4}) || e.Alive() {
				t.Errorf("%s at %v Hz: got %v; alive %v", name, hertz, got, e.Alive())
			}
		}
	}
}

func TestCuesKeepTheirTicksAndAreSilentInASeek(t *testing.T) {
	s := play(t, cued)
	check := func(ticks int, want ...string) {
		t.Helper()
		if got := s.cuesOver(ticks); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	check(30, "bang@0", "beat@6", "beat@24")
	s.Seek(0.6)
	check(10, "beat@42")
	s.Stop()
	check(200, "hit@49")
	s.Fire()
	check(10, "bang@246", "beat@252")
	if seconds, loops := parse(t, cued).Duration(); seconds < 2 || loops {
		t.Errorf("the duration is %v, looping %v, though a cue comes at 2 s", seconds, loops)
	}
}

func TestACueRepeatsForAsLongAsALoopPlays(t *testing.T) {
	s := play(t, "cues: [{ name: hum, every: 0.01 }]\nspawn: { rate: 1 }")
	s.SetEmission(0)
	near(t, "cues in ten seconds", float64(len(s.cuesOver(601))), 1001, 0)
	s.Stop()
	if got := s.cuesOver(10); len(got) > 0 || !s.Entity.Finished() {
		t.Errorf("after Stop: %v, finished %v", got, s.Entity.Finished())
	}
}

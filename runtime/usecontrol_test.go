package runtime_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

func TestParametersPassDown(t *testing.T) {
	s := playNest(t, `
params: [{ name: power, value: 0.5, max: 9 }]
layers:
  - { use: dial.yaml }
  - { use: dial.yaml, with: { power: 0.75, team: red }, drive: { hue: 120deg } }`)
	check := func(power float64) {
		t.Helper()
		particles := s.after(0)
		count(t, particles, 2)
		near(t, "passed", particles[0].A, power, 1e-6)
		near(t, "the file's colour", particles[0].B-particles[0].R, 1, 1e-6)
		near(t, "set", particles[1].A, 0.75, 1e-6)
		near(t, "red turned to green", particles[1].G-particles[1].R, 1, 1e-5)
	}
	s.after(1)
	check(0.5)
	s.SetPaused(true)
	s.SetParam("power", 5)
	check(1)
}

func TestTriggersPassDown(t *testing.T) {
	fx := nest(t, "layers: [{ use: charge.yaml }, { use: dot.yaml, spawn: { start_on: stop } }]")
	if got := fx.Triggers(); !slices.Equal(got, []string{"stop", "charge", "release"}) {
		t.Errorf("triggers: %v", got)
	}
	s := stageOf(fx)
	count(t, s.after(30), 0)
	if !s.Entity.Finished() || !s.Trigger("charge") {
		t.Fatal("the entity is not waiting")
	}
	count(t, s.after(30), 6)
	s.Trigger("release")
	count(t, s.after(20), 7)
	count(t, s.after(60), 0)
	for range 10 {
		s.Stop()
		s.after(1)
	}
	count(t, s.after(0), 3+1)

	// A projectile may hit in the frame in which it is made.
	s = stageOf(fx)
	s.Stop()
	count(t, s.after(1), 3+1)
}

func TestLoopingCopiesEnd(t *testing.T) {
	for layers, end := range map[string]func(stage){
		"{ use: flame.yaml }":                                       stage.Stop,
		"{ use: flame.yaml, spawn: { stop_on: out } }":              func(s stage) { s.Trigger("out") },
		"{ use: flame.yaml, spawn: { duration: 0.5 } }":             func(stage) {},
		"{ use: flame.yaml, spawn: { rate: 9, max_particles: 9 } }": stage.Stop,
		"{ name: a, spawn: { rate: 9 }, animation: { duration: 0.2 } }, { use: flame.yaml, spawn: { from: { layer: a }, max_particles: 9 } }": stage.Stop,
	} {
		s := playNest(t, "layers: ["+layers+"]")
		s.after(30)
		end(s)
		if len(s.after(20)) == 0 || len(s.after(25)) > 0 || !s.Entity.Finished() {
			t.Errorf("%s did not play out and end", layers)
		}
		s.Fire()
		if len(s.after(20)) == 0 {
			t.Errorf("%s did not start again", layers)
		}
	}
	s := playNest(t, "layers: [{ use: flame.yaml, spawn: { start_on: light } }]")
	for range 5 {
		s.Trigger("light")
		s.after(40)
	}
	count(t, s.after(0), 30)
}

func TestEmissionQualityAndBudgetActOnceOnACopy(t *testing.T) {
	s := playNest(t, "layers: [{ use: puff.yaml, drive: { emission: 0.5 }, spawn: { bursts: [{ count: 2 }] } }]")
	s.SetEmission(0.8)
	s.SetQuality(0.5)
	count(t, s.after(1), 2*2)

	s = playNest(t, "layers: [{ use: bang.yaml }, { use: sub/pair.yaml, spawn: { essential: true, bursts: [{ count: 4 }] } }, { use: puff.yaml }]")
	s.SetBudget(1)
	count(t, s.after(1), 1+4)
	if s.Entity.Particles() != 5 || s.World.Particles() != 5 || s.Stats().Entities != 1 {
		t.Errorf("the entity counts %d particles, and the world %+v", s.Entity.Particles(), s.Stats())
	}
}

func TestACopyTakesTheTargetIfThereIsOne(t *testing.T) {
	at(t, playNest(t, "layers: [{ use: homing.yaml }]").only(t, 60), 30, 0, 1.1)
	s := playNest(t, "target: { y: 20 }\nlayers: [{ use: homing.yaml }]")
	at(t, s.only(t, 60), 0, 20, 1.1)
	s.SetTarget(-10, 0)
	at(t, s.only(t, 0), -10, 0, 1.1)
}

func TestEmitWithStartsACopy(t *testing.T) {
	s := playNest(t, "layers: [{ name: hit, use: shot.yaml, emitter: { space: world }, spawn: { start_on: never } }]")
	s.EmitWith("hit", runtime.Birth{X: 50, Scale: 2, Rotation: math.Pi, Color: red})
	p := s.only(t, 61)
	at(t, p, 30, 20, 0.01)
	near(t, "green", p.G, 0, 0)

	s = stageOf(nest(t, "use: number.yaml\nspawn: { start_on: never }", "number.yaml", "image: { text: '1', size: 20 }\nspawn: { bursts: [{ count: 1 }] }"))
	s.EmitWith("", runtime.Birth{Text: "88888"})
	s.after(1)
	if minX, _, maxX, _, _ := s.Bounds(); maxX-minX < 40 {
		t.Errorf("five digits are %v px wide", maxX-minX)
	}
}

func TestCopiesDieWithTheirEntity(t *testing.T) {
	for _, end := range []func(stage){stage.Kill, stage.Clear, stage.Restart} {
		s := playNest(t, storms)
		s.after(60)
		end(s)
		if stats := s.Stats(); stats.Particles+stats.TrailPoints > 0 || lit(software.picture(s.World, black, nil), black) > 0 {
			t.Errorf("left %+v", stats)
		}
	}
}

func TestReplaceReachesIntoCopies(t *testing.T) {
	old := nest(t, "layers: [{ name: a, use: sub/pair.yaml }, { name: b, use: dot.yaml }, { name: c, use: flame.yaml }]")
	s := stageOf(old)
	s.after(31)
	fx := nest(t, "layers: [{ name: c, use: puff.yaml }, { name: b, spawn: { start_on: never, rate: 1 } }, { name: a, use: sub/pair.yaml, emitter: { y: 9 }, depth: 2 }]",
		"shot.yaml", strings.Replace(usable["shot.yaml"], "duration: 4", "duration: 4, alpha: 0.5", 1))
	s.Replace(old, fx)
	p := s.only(t, 0)
	at(t, p, 5+10, 9+5, 0.01)
	if p.Layer != 2 || p.A != 0.5 || s.World.Particles() != 1 {
		t.Errorf("got %+v of %d", p, s.World.Particles())
	}
	count(t, s.after(1), 10+1)
	pixel(t, software.picture(s.World, black, &runtime.DrawOptions{Groups: []int{2}}), 0, 0, black)
	s.Replace(fx, parse(t, usable["dot.yaml"]))
	if s.World.Particles() != 0 {
		t.Errorf("%d particles outlived their layers", s.World.Particles())
	}
}

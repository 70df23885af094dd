package main

import (
	"flag"
	"image"
	"io/fs"
	"math"
	goruntime "runtime"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

var minutes = flag.Int("minutes", 2, "how long the test of memory plays, such as 30")

func start(t *testing.T) *game {
	t.Helper()
	files, _ := fs.Sub(embedded, "effects")
	g, err := newGame(files, 1)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// alone returns a game whose effects can be stepped with no enemy about.
func alone(t *testing.T) *game {
	g := start(t)
	g.enemies = nil
	return g
}

func (e *effects) run(ticks int) {
	for range ticks {
		e.update(0)
	}
}

func TestEveryEffectFileIsUsedAndHasNoWarnings(t *testing.T) {
	library := start(t).effects.library
	if names := library.Names(); !slices.Equal(names, slices.Sorted(slices.Values(effectNames))) {
		t.Errorf("the folder has %q", names)
	}
	for _, name := range library.Names() {
		if warnings := library.Effect(name).Warnings(); len(warnings) > 0 {
			t.Error(warnings)
		}
	}
}

func TestItPlaysItselfAndEveryTrickOccurs(t *testing.T) {
	g := start(t)
	e, shown, seenElements := g.effects, map[string]bool{}, map[float64]bool{}
	var longest int
	var shake, push, scroll float64
	for range 40 * 60 {
		g.update(g.autopilot())
		for name, entity := range e.latest {
			if !shown[name] {
				_, _, _, _, shown[name] = entity.Bounds()
			}
		}
		for _, ball := range e.fireballs {
			element, _ := ball.Param("element")
			seenElements[element] = true
		}
		longest, shake, push = max(longest, len(e.bolts)), max(shake, e.shake), max(push, e.blast.Outward)
		scroll = max(scroll, g.camera.distance(middle))
	}
	for _, name := range effectNames {
		if !shown[name] {
			t.Errorf("%s never showed", name)
		}
	}
	if g.kills < 20 || len(seenElements) != elements || longest < 3 || shake < 10 || push == 0 || scroll < 150 {
		t.Errorf("%d kills, %d elements, a chain of %d, a shake of %g, a push of %g, a scroll of %.0f", g.kills, len(seenElements), longest, shake, push, scroll)
	}
}

func TestLightningHoldsOnToAMovingEnemy(t *testing.T) {
	g := alone(t)
	enemy := &body{kind: slime, at: middle.plus(vec{200, 0}), health: 1000}
	g.enemies = append(g.enemies, enemy)
	g.strike()
	for range 20 {
		enemy.at.y += 6
		g.effects.run(1)
	}
	atEnemy := func(p runtime.Particle) bool { return enemy.chest().distance(vec{p.X, p.Y}) < 7 && p.Age > 0.3 }
	if !slices.ContainsFunc(g.effects.latest["lightning"].AppendParticles(nil), atEnemy) {
		t.Error("nothing that began with the strike is at the enemy now")
	}
}

func TestAnEnemyDissolvesFromItsOwnSprite(t *testing.T) {
	g := alone(t)
	g.effects.died(&body{kind: skeleton, at: vec{100, 100}, facesLeft: true})
	g.effects.run(1)
	screen, sprite := image.NewRGBA(image.Rect(0, 0, 200, 200)), skeleton.frames[0]
	dust := g.effects.latest["dissolve"]
	dust.SetGroup(groupSorted + 1)
	dust.SetLayerHidden(1, true)
	g.effects.world.Rasterize(screen, &runtime.DrawOptions{Groups: []int{groupSorted + 1}})
	size := sprite.Rect.Size()
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		got := screen.RGBAAt(100+size.X*artScale/2-x*artScale-2, 100-(size.Y-y)*artScale+1)
		if want := sprite.RGBAAt(x, y); got != want {
			t.Fatalf("the sprite's pixel %d,%d is %v, and its particle %v", x, y, want, got)
		}
	}
}

func TestAShockWavePushesTheSmokeAway(t *testing.T) {
	smokeX := func(slam bool) (mean float64) {
		e := alone(t).effects
		if slam {
			e.slammed(grates[len(grates)-1].minus(vec{100, 0}))
		}
		e.run(40)
		puffs := e.latest["smoke"].AppendParticles(nil)
		for _, p := range puffs {
			mean += p.X / float64(len(puffs))
		}
		return mean
	}
	if moved := smokeX(true) - smokeX(false); moved < 80 {
		t.Errorf("the smoke moved %.0f px", moved)
	}
}

func liveHeap() int {
	var stats goruntime.MemStats
	goruntime.GC()
	goruntime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// The pools grow to the busiest moment so far, so the first half of the run is left for them to settle.
func TestLongPlayLeavesNothingBehind(t *testing.T) {
	g := start(t)
	screen := image.NewRGBA(image.Rect(0, 0, screenWidth/4, screenHeight/4))
	var heaps []int
	for range 6 {
		for range *minutes * 60 * 60 / 6 {
			g.update(g.autopilot())
			if g.ticks%600 == 0 {
				view := g.view()
				view.Scale(0.25, 0.25)
				g.effects.world.Rasterize(screen, &runtime.DrawOptions{GeoM: view})
			}
		}
		heaps = append(heaps, liveHeap()>>10)
	}
	t.Logf("the heap in kB at each sixth of %d minutes: %v; %d kills", *minutes, heaps, g.kills)
	if settled := slices.Max(heaps[:3]); heaps[5] > settled+max(512, int(math.Round(0.05*float64(settled)))) {
		t.Errorf("the heap grew: %v kB", heaps)
	}

	g.enemies = nil
	for len(g.fireballs) > 0 || g.whirling > 0 {
		g.fight(controls{})
	}
	g.effects.run(5 * 60)
	lasting := 1 + len(grates) + len(pillars)
	if stats := g.effects.world.Stats(); stats.Entities != lasting || len(g.effects.bolts)+len(g.effects.fireballs) > 0 {
		t.Errorf("left over: %+v, %d bolts, %d fireballs", stats, len(g.effects.bolts), len(g.effects.fireballs))
	}
}

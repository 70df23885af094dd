package main

import (
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	goruntime "runtime"
	"testing"
	"time"
)

func start(t *testing.T, files fs.FS) *game {
	t.Helper()
	g, err := newGame(files, 1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { g.effects.library.Close() })
	return g
}

func (g *game) run(seconds int) {
	for range seconds * 60 {
		g.update()
	}
}

func TestEffectsHaveNoWarnings(t *testing.T) {
	library := start(t, os.DirFS("effects")).effects.library
	for _, name := range library.Names() {
		if warnings := library.Effect(name).Warnings(); len(warnings) > 0 {
			t.Error(warnings)
		}
	}
}

func TestALinePaysForTheBlocksAboveItAtAnyQuality(t *testing.T) {
	for quality := range qualities {
		g := start(t, os.DirFS("effects"))
		g.board.nextDrop = 1 << 30
		for range quality {
			g.lowerQuality()
		}
		before := g.board.count()
		g.press(centre(6, 1))
		g.drag(centre(5, 1))
		g.run(5)
		if flown := before - 3 - g.board.count(); flown != 8 || g.score != flown*coinValue {
			t.Errorf("quality %d: %d blocks flew, for %d points", quality, flown, g.score)
		}
	}
}

func TestAnIdlePlayerLosesAndCanStartAgain(t *testing.T) {
	g := start(t, os.DirFS("effects"))
	g.playItself()
	g.run(150)
	if !g.over() {
		t.Fatalf("not over, with %d blocks", g.board.count())
	}
	g.press(0, 0)
	if g.over() || g.board.count() == 0 {
		t.Error("no new game began")
	}
}

func liveHeap() int {
	var stats goruntime.MemStats
	goruntime.GC()
	goruntime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestHalfAnHourOfPlayLeavesNothingBehind(t *testing.T) {
	g := start(t, os.DirFS("effects"))
	g.demo = true
	g.run(5 * 60)
	early := liveHeap()
	g.run(25 * 60)
	late := liveHeap()
	t.Logf("heap %d kB after 5 minutes and %d kB after 30; best score %d", early>>10, late>>10, g.best)
	if late > early+256<<10 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
	if g.best < 100*coinValue {
		t.Errorf("the best score is %d, so the game hardly played", g.best)
	}

	g.demo, g.board.nextDrop = false, 1<<30
	g.effects.sky.Stop()
	g.run(30)
	if stats := g.effects.world.Stats(); stats.Entities != 0 || stats.Particles != 0 || len(g.effects.exhausts)+len(g.effects.coins) != 0 {
		t.Errorf("left over: %+v, %d exhausts, %d coins", stats, len(g.effects.exhausts), len(g.effects.coins))
	}
}

func TestASavedEffectReachesTheGame(t *testing.T) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("effects")); err != nil {
		t.Fatal(err)
	}
	g := start(t, os.DirFS(dir))
	if err := os.WriteFile(filepath.Join(dir, "sky.yaml"), []byte("spawn: {rate: 10}\nanimation: {duration: 1}\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); g.effects.sky.Particles() != 10; g.run(1) {
		if time.Now().After(deadline) {
			t.Fatalf("the sky has %d particles, want 10", g.effects.sky.Particles())
		}
		time.Sleep(10 * time.Millisecond)
	}
}

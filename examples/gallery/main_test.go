package main

import (
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/presets"
)

func TestPagesWrapBothWays(t *testing.T) {
	names := presets.Names()
	g, err := newGame(names[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		pages int
		want  string
	}{{-1, names[len(names)-1]}, {1, names[0]}, {1, names[1]}} {
		if err := g.turn(step.pages); err != nil {
			t.Fatal(err)
		}
		if got := g.stage.effect.Name(); got != step.want {
			t.Errorf("turning by %d shows %s, want %s", step.pages, got, step.want)
		}
	}
}

func TestOneShotReplaysWhereItWasPlaced(t *testing.T) {
	s, err := newStage("hit-spark")
	if err != nil {
		t.Fatal(err)
	}
	s.place(100, 200)
	showings, visible := 0, false
	for range 150 {
		s.update()
		now := s.world.Particles() > 0
		if now && !visible {
			showings++
		}
		visible = now
	}
	if showings < 2 {
		t.Errorf("it played %d times, want it to repeat", showings)
	}
	if x, y := s.camera.Apply(s.entity.Position()); math.Hypot(x-100, y-200) > 0.01 {
		t.Errorf("it is at %g,%g on the screen, want 100,200", x, y)
	}
}

func TestAnEndlessFieldIsShownAtItsOwnSize(t *testing.T) {
	s, err := newStage("blizzard")
	if err != nil {
		t.Fatal(err)
	}
	if zoom := s.camera.Element(0, 0); zoom != 1 {
		t.Errorf("the zoom is %g", zoom)
	}
}

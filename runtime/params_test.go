package runtime_test

import (
	"fmt"
	"math"
	"testing"
)

func TestParamsAreClampedNamedAndEachEntitysOwn(t *testing.T) {
	fx := parse(t, knobs+oneBirth+"cues: [{ name: a }, { name: a, start_on: go }, { name: b }]\ndrive: { size: { by: p } }")
	s := stageOf(fx)
	other := s.Spawn(fx, 0, 0)
	if !s.SetParam("p", 1e9) || !s.SetParam("p", math.NaN()) || !s.SetColorParam("team", nil) {
		t.Error("a parameter was not found")
	}
	if s.SetParam("q", 1) || s.SetParam("team", 1) || s.SetColorParam("p", red) || s.Trigger("come") {
		t.Error("an unknown name, or one of the other kind, was accepted")
	}
	mine, _ := s.Param("p")
	others, _ := other.Param("p")
	if mine != 400 || others != 1 {
		t.Errorf("got %v and %v, want 400 and 1", mine, others)
	}
	if got := fmt.Sprint(fx.Params()[1].Name, fx.Triggers(), fx.Cues()); got != "team[go] [a b]" {
		t.Errorf("the effect lists %s", got)
	}
	s.Kill()
	if recycled, _ := s.Spawn(fx, 0, 0).Param("p"); recycled != 1 {
		t.Errorf("a recycled entity starts at %v", recycled)
	}
}

func TestParamsSurviveRestartSeekAndReplace(t *testing.T) {
	old := parse(t, "params: [{ name: a, max: 9 }, { name: b, value: 0.25 }, { name: c, color: red }]\n"+oneBirth+
		"drive: { size: { by: a }, alpha: { by: b }, color: { by: c } }")
	s := stageOf(old)
	s.SetParam("a", 8)
	s.SetColorParam("c", blue)
	s.after(3)
	s.Restart()
	s.Seek(0.5)
	near(t, "size", s.only(t, 0).Scale, 8, 0)
	s.Replace(old, parse(t, "params: [{ name: c, color: red }, { name: b, value: 0.75 }, { name: a, max: 5 }]\n"+oneBirth+
		"drive: { size: { by: a }, alpha: { by: b }, color: { by: c } }"))
	p := s.only(t, 0)
	near(t, "a set value in its new range", p.Scale, 5, 0)
	near(t, "a value that only the file gives", p.A, 0.75, 0)
	rgb(t, p, 0, 0, 1)
}

package main

import (
	"encoding/json"
	"image/color"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/chirashi-fx/chirashi/internal/tools/script"
	"github.com/chirashi-fx/chirashi/runtime"
)

// gun shows nothing until it is fired, and then a square for 0.1 s.
const gun = `
params:
  - { name: reach, value: 10, max: 50 }
  - { name: team, color: red }
cues:
  - { name: bang, start_on: fire, value: 4 }
layers:
  - image: { sprite: square, size: 10 }
    spawn: { start_on: fire, bursts: [{ count: 1 }] }
    animation: { duration: 0.1 }
    drive: { x: { by: reach }, color: { by: team } }
`

func TestDumpFollowsParametersAndTriggersAndListsCues(t *testing.T) {
	out := runCommand("dump", tempFile(t, "gun.yaml", gun), "--tick", "60,61,62,121,200",
		"--trigger", "fire@2", "--trigger", "fire@1", "--param", "team=00f", "--param", "reach=30@2s").want(t, exitOK).stdout
	type shot struct{ X, B float64 }
	type line struct {
		Particles []shot
		Cues      []dumpedCue
	}
	var got []line
	for text := range strings.Lines(out) {
		got = append(got, line{})
		if err := json.Unmarshal([]byte(text), &got[len(got)-1]); err != nil {
			t.Fatal(err)
		}
	}
	bang := []dumpedCue{{Name: "bang", Value: 4}}
	want := []line{{[]shot{}, nil}, {[]shot{{10, 1}}, bang}, {[]shot{{10, 1}}, nil}, {[]shot{{30, 1}}, bang}, {[]shot{}, nil}}
	if diff := cmp.Diff(want, got); diff != "" || strings.Count(out, `"cues"`) != 2 {
		t.Errorf("%s\n%s", diff, out)
	}
}

func TestRenderWaitsForATrigger(t *testing.T) {
	inFolder(t, map[string]string{"gun.yaml": gun})
	runCommand("render", "gun.yaml", "-o", "a.png").want(t, exitOK, "blank", "the effect has fire")
	runCommand("render", "gun.yaml", "-o", "a.png", "--size", "100", "--trigger", "fire@40", "--param", "reach=30", "--param", "team=lime").want(t, exitOK)
	img, _ := decodeImage(t, "a.png")
	wantColor(t, img, 80, 50, color.NRGBA{0, 255, 0, 255})
}

func TestRenderOfALoopTakesItsParametersAndEndsAtStop(t *testing.T) {
	inFolder(t, map[string]string{"a.yaml": `
params: [{ name: team, color: red }]
layers:
  - { image: { sprite: square, size: 10 }, spawn: { rate: 20 }, animation: { duration: 0.2 }, drive: { color: { by: team } } }`})
	runCommand("render", "a.yaml", "-o", "a.gif", "--size", "20", "--param", "team=blue").want(t, exitOK, "60 frames")
	img, _ := decodeImage(t, "a.gif")
	wantColor(t, img, 10, 10, color.NRGBA{0, 0, 255, 255})
	runCommand("render", "a.yaml", "-o", "a.gif", "--size", "20", "--fps", "10", "--trigger", "stop@0.5").want(t, exitOK, "(7 frames")
}

func TestMistakesInParametersAndTriggers(t *testing.T) {
	file := tempFile(t, "gun.yaml", gun)
	for flag, want := range map[string]string{
		"--param=raech=1": "did you mean reach?", "--param=power=1": "the parameters are reach, team",
		"--param=reach": "NAME=VALUE", "--param=reach=51": "from 0 to 50", "--param=reach=NaN": "from 0 to 50",
		"--param=team=0.5": "is a colour", "--param=reach=1@-1": "seconds",
		"--trigger=Fire@1": "did you mean fire?", "--trigger=go": "the triggers are fire, stop", "--trigger=fire@500ms": "seconds",
	} {
		for _, command := range [][]string{{"dump", "--tick=1"}, {"render", "-o", file + ".png"}, {"bench"}} {
			runCommand(append(command, file, flag)...).want(t, exitBadUsage, want)
		}
	}
}

func TestBenchPlaysTheScriptOnEachCopy(t *testing.T) {
	for _, c := range []struct {
		text, trigger string
		particles     int
	}{
		{gun, "fire@0.5", 2 * 6},
		{"spawn: { start_on: fire, rate: 60 }\nanimation: { duration: 0.1 }", "fire@0.5", 2 * 6},
		{"spawn: { rate: 60 }\nanimation: { duration: 0.1 }", "stop@0.5", 2 * 6 * 30},
	} {
		fx, err := runtime.Parse(nil, "a.yaml", []byte(c.text))
		if err != nil {
			t.Fatal(err)
		}
		s, err := script.Parse(fx, nil, []string{c.trigger})
		if err != nil {
			t.Fatal(err)
		}
		if got := benchLoad(fx, s, 2).Game().Play(100).World.Particles(); got != c.particles {
			t.Errorf("%d particles, want %d, for\n%s", got, c.particles, c.text)
		}
	}
}

package main

import (
	"image/color"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/particle"
)

func nest(t *testing.T) map[string]string {
	return map[string]string{
		"outer.yaml":        "layers:\n  - { use: shared/inner.yaml, emitter: { x: 10 } }\n",
		"shared/inner.yaml": "layers:\n  - use: ../red.yaml\n  - { image: { file: dot.png }, spawn: { bursts: [{ count: 1 }] } }\n",
		"shared/dot.png":    string(smallPNG(t)),
		"red.yaml":          redSquare,
	}
}

func TestCommandsFollowUse(t *testing.T) {
	inFolder(t, nest(t))
	runCommand("check", "--strict", "outer.yaml").want(t, exitOK)
	if out := runCommand("dump", "outer.yaml", "--tick", "3").want(t, exitOK).stdout; !strings.Contains(out, `"x":30,`) || !strings.Contains(out, `"x":10,`) {
		t.Errorf("dump lacks a used effect's particle: %s", out)
	}
	for _, kind := range []string{"still", "frames"} {
		runCommand("render", "outer.yaml", "-o", "out.png", "--as", kind, "--size", "80x40").want(t, exitOK)
	}
	for _, name := range []string{"out.png", "out_0001.png"} {
		img, _ := decodeImage(t, name)
		wantColor(t, img, 70, 20, color.NRGBA{255, 0, 0, 255})
	}
	runCommand("render", "outer.yaml", "-o", "shared/dot.png").want(t, exitBadInput, "part of the effect")
}

func TestAMistakeInAUsedFileNamesBothFilesAsTheUserWould(t *testing.T) {
	files := nest(t)
	files["red.yaml"] = "blend: aditive"
	inFolder(t, files)
	here, _ := filepath.Abs(".")
	out := runCommand("check", "outer.yaml").want(t, exitBadInput).stdout
	if !strings.HasPrefix(out, "outer.yaml:2:") || !strings.Contains(out, "red.yaml:1:8") || strings.Contains(out, filepath.Base(filepath.Dir(here))) {
		t.Errorf("check printed %s", out)
	}
}

func TestBenchListsTheLayersOfUsedEffects(t *testing.T) {
	inFolder(t, nest(t))
	fx, _ := readEffect("outer.yaml")
	var names []string
	for _, l := range layerPaths(fx, "", map[*particle.Effect]bool{}) {
		names = append(names, l.Layer)
	}
	if !slices.Equal(names, []string{"inner: layer 2", "red: layer 1"}) {
		t.Errorf("the layers are %q", names)
	}
}

func TestNewCopiesUsedEffects(t *testing.T) {
	library, dir := fstest.MapFS{}, t.TempDir()
	for name, text := range nest(t) {
		library[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := copyPreset(library, "outer", filepath.Join(dir, "Red.yaml"), true); err == nil {
		t.Error("the copy took the name of a file that it uses")
	}
	if err := copyPreset(library, "outer", filepath.Join(dir, "mine.yaml"), false); err != nil {
		t.Fatal(err)
	}
	if names := filesUnder(t, dir); !slices.Equal(names, []string{"mine.yaml", "red.yaml", "shared/dot.png", "shared/inner.yaml"}) {
		t.Errorf("wrote %v", names)
	}
}

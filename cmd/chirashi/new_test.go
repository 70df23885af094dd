package main

import (
	"encoding/json"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/presets"
)

func TestPresetsListsThemAll(t *testing.T) {
	var entries []presetEntry
	if err := json.Unmarshal([]byte(runCommand("presets", "--json").want(t, exitOK).stdout), &entries); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(runCommand("presets").want(t, exitOK).stdout), "\n")
	if n := len(presets.Names()); len(entries) != n || len(lines) != n {
		t.Fatalf("%d entries and %d lines for %d presets", len(entries), len(lines), n)
	}
	for i, name := range presets.Names() {
		if e := entries[i]; e.Name != name || e.Description == "" || !strings.HasPrefix(lines[i], name) || !strings.HasSuffix(lines[i], e.Description) {
			t.Errorf("%s is listed as %+v and as %q", name, e, lines[i])
		}
	}
}

func TestEveryNewFilePassesCheck(t *testing.T) {
	dir := t.TempDir()
	for _, name := range presets.Names() {
		path := filepath.Join(dir, "effects", "my "+name+".yaml")
		runCommand("new", strings.ToUpper(name), path).want(t, exitOK)
		runCommand("check", "--strict", path).want(t, exitOK)
		if want, _ := fs.ReadFile(presets.FS, name+".yaml"); textOf(t, path) != string(want) {
			t.Errorf("%s is not a copy of its preset", path)
		}
	}
}

func TestNewCopiesImages(t *testing.T) {
	library := fstest.MapFS{
		"coin.yaml":    {Data: []byte("image: { file: art/coin.png }\nspawn: { rate: 1 }\n")},
		"art/coin.png": {Data: smallPNG(t)},
		"unused.png":   {},
	}
	dir := t.TempDir()
	for _, name := range []string{"a.yaml", "b.yaml"} {
		if err := copyPreset(library, "coin", filepath.Join(dir, name), false); err != nil {
			t.Fatal(err)
		}
	}
	if names := filesUnder(t, dir); !slices.Equal(names, []string{"a.yaml", "art/coin.png", "b.yaml"}) {
		t.Errorf("wrote %v", names)
	}
}

func TestNewReplacesNothingUnasked(t *testing.T) {
	path := tempFile(t, "fire.yaml", "mine")
	runCommand("new", presets.Default, path).want(t, exitBadInput, "--force")
	if textOf(t, path) != "mine" {
		t.Error("the file was replaced")
	}
	runCommand("new", presets.Default, path, "--force").want(t, exitOK)
	if textOf(t, path) == "mine" {
		t.Error("the file was not replaced")
	}
}

func TestNewUsage(t *testing.T) {
	runCommand("new", presets.Default).want(t, exitBadUsage, "FILE is missing")
	runCommand("new", presets.Default, t.TempDir()).want(t, exitBadUsage, presets.Default+".yaml")
	runCommand("new", presets.Default+"x", filepath.Join(t.TempDir(), "a.yaml")).want(t, exitBadInput, "did you mean "+presets.Default)
}

package main

import (
	"bytes"
	"image/gif"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/chirashi-fx/chirashi/presets"
)

const docs = "../../../docs"

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(docs, name))
	if err != nil {
		t.Fatalf("%v: run go run ./internal/dev/gallery", err)
	}
	return data
}

func TestEveryPresetHasOnePlace(t *testing.T) {
	var listed []string
	for _, section := range sections {
		for _, shot := range section.shots {
			listed = append(listed, shot.preset)
		}
	}
	slices.Sort(listed)
	if diff := cmp.Diff(presets.Names(), listed); diff != "" {
		t.Errorf("catalog/tags.go does not match the presets (-presets +listed):\n%s", diff)
	}
}

func TestPageIsCurrent(t *testing.T) {
	want, err := page()
	if err != nil {
		t.Fatal(err)
	}
	got := read(t, pageFile)
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("%s is stale: run go run ./internal/dev/gallery (-want +got):\n%s", pageFile, diff)
	}
	for _, name := range presets.Names() {
		if !bytes.Contains(got, []byte("../presets/"+name+".yaml")) {
			t.Errorf("%s has no link to %s", pageFile, name)
		}
	}
}

func TestPicturesAreThereAndSmall(t *testing.T) {
	const budget = 8_000_000 // which leaves 2 MB of the repository's 10 for the other pages
	animation := read(t, heroFile)
	if _, err := gif.DecodeConfig(bytes.NewReader(animation)); err != nil {
		t.Errorf("%s: %v", heroFile, err)
	}
	total := len(animation)
	for _, name := range presets.Names() {
		data := read(t, shot{preset: name}.file())
		if _, err := jpeg.DecodeConfig(bytes.NewReader(data)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		total += len(data)
	}
	if total > budget {
		t.Errorf("the pictures take %d bytes, want at most %d", total, budget)
	}
}

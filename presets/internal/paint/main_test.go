package main

import (
	"image/color"
	"image/png"
	"io/fs"
	"testing"

	"github.com/chirashi-fx/chirashi/presets"
)

func TestEmbeddedPicturesAreCurrent(t *testing.T) {
	if names, _ := fs.Glob(presets.FS, "*.png"); len(names) != len(pictures) {
		t.Errorf("the presets embed %d pictures, and %d are painted here", len(names), len(pictures))
	}
	for name, paint := range pictures {
		file, err := presets.FS.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		got, err := png.Decode(file)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		want := paint()
		if got.Bounds() != want.Rect {
			t.Fatalf("%s is %v, want %v: run go generate ./presets", name, got.Bounds(), want.Rect)
		}
		differing, pixels := 0, want.Rect.Dx()*want.Rect.Dy()
		for i := range pixels {
			x, y := i%want.Rect.Dx(), i/want.Rect.Dx()
			if color.NRGBAModel.Convert(got.At(x, y)) != want.At(x, y) {
				differing++
			}
		}
		// Processors that fuse multiply and add may round the odd sample the other way.
		if differing > pixels/2000 {
			t.Errorf("%s differs in %d pixels: run go generate ./presets", name, differing)
		}
	}
}

package texture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
)

func solid(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	return img
}

func TestFramesLieApartInsideClearMargins(t *testing.T) {
	for _, c := range []struct {
		width, height int
		spec          Spec
	}{
		{1, 1, Spec{}}, {37, 5, Spec{Margin: 3}}, {128, 128, Spec{Squash: 3}}, {90, 40, Spec{Columns: 9, Rows: 2}},
		{64, 64, Spec{OneLevel: true}}, {8192, 9, Spec{}}, {2048, 2048, Spec{Columns: 8, Rows: 8}},
	} {
		a, err := Build(solid(c.width, c.height), c.spec)
		if err != nil || max(a.Pixels.Rect.Dx(), a.Pixels.Rect.Dy()) > largestSide {
			t.Fatalf("%+v: %v", c, err)
		}
		if full := FrameSize(solid(c.width, c.height), c.spec); c.width < largestSide && a.Levels[0].Size.X != full.X {
			t.Errorf("%+v: the first level is %v", c, a.Levels[0].Size)
		}
		for _, l := range a.Levels {
			for frame := range max(c.spec.Columns*c.spec.Rows, 1) {
				corner := l.Origin.Add(image.Pt(frame%a.Columns*l.Stride.X, frame/a.Columns*l.Stride.Y))
				checkCell(t, a.Pixels, image.Rectangle{corner, corner.Add(l.Size)}, l.Stride.Sub(l.Size).Div(2))
			}
		}
	}
}

func checkCell(t *testing.T, pixels *image.RGBA, frame image.Rectangle, margin image.Point) {
	t.Helper()
	cell := image.Rectangle{frame.Min.Sub(margin), frame.Max.Add(margin)}
	if !cell.In(pixels.Rect) || min(margin.X, margin.Y) < 2 {
		t.Fatalf("the cell %v around %v is cut off", cell, frame)
	}
	for y := cell.Min.Y; y < cell.Max.Y; y++ {
		for x := cell.Min.X; x < cell.Max.X; x++ {
			if alpha, inside := pixels.RGBAAt(x, y).A, image.Pt(x, y).In(frame); inside && alpha != 255 || !inside && alpha != 0 {
				t.Fatalf("pixel (%d, %d) by the frame %v has alpha %d", x, y, frame, alpha)
			}
		}
	}
}

func TestDecodeSharesPicturesAndRefusesHugeOnes(t *testing.T) {
	encoded := func(width int) []byte {
		var file bytes.Buffer
		if err := png.Encode(&file, solid(width, 1)); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	first, _ := Decode(encoded(3))
	if second, _ := Decode(encoded(3)); first == nil || first != second {
		t.Error("the same file gave two pictures")
	}
	if _, err := Decode(encoded(8193)); err == nil || !strings.Contains(err.Error(), "8192") {
		t.Errorf("got %v, want the limit", err)
	}
	if _, err := Decode(encoded(3)[:40]); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v for half a file", err)
	}
}

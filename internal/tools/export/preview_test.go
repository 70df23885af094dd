package export

import (
	"image"
	"reflect"
	"slices"
	"testing"
)

func previewOf(t *testing.T, text string, opts Options) *Preview {
	t.Helper()
	p, err := RenderPreview(t.Context(), effect(t, text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAPreviewHasTheExportsFigures(t *testing.T) {
	for _, format := range Formats() {
		opts := Options{Format: format, Scale: 6}
		want := *render(t, mover, opts)
		want.Files = nil
		if !reflect.DeepEqual(previewOf(t, mover, opts).Result, want) {
			t.Errorf("%s: the preview says %+v and the export %+v", format, previewOf(t, mover, opts).Result, want)
		}
	}
}

func TestASmallPreviewIsTheExportsFrames(t *testing.T) {
	same := func(a, b *image.NRGBA) bool { return slices.Equal(a.Pix, b.Pix) }
	if opts := (Options{Format: APNG}); !slices.EqualFunc(previewOf(t, mover, opts).Pictures, animate(t, mover, opts), same) {
		t.Error("the frames differ")
	}
}

func TestALargePreviewIsShrunkAndCutShort(t *testing.T) {
	p := previewOf(t, square, Options{Format: APNG, Width: 4 * previewSide, Height: 2 * previewSide, Scale: 8, Length: 10})
	if p.Frames != 300 || len(p.Pictures) != mostPreviewFrames {
		t.Errorf("%d pictures of %d frames", len(p.Pictures), p.Frames)
	}
	middle := image.Pt(previewSide/2, previewSide/4)
	if got, want := solid(p.Pictures[0]), image.Rect(-10, -10, 10, 10).Add(middle); got != want {
		t.Errorf("the square is at %v, want %v", got, want)
	}
}

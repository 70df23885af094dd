package sprite

import (
	"testing"

	"github.com/chirashi-fx/chirashi/internal/svgpath"
)

// A rounding error that is carried from row to row would show as a faint box, most of all when additive.
func TestAPathLeavesWhatIsOutsideItClear(t *testing.T) {
	var comb svgpath.Outline
	comb.MoveTo(svgpath.Point{})
	for tooth := range 40 {
		y := float64(tooth)
		comb.QuadTo(svgpath.Point{X: 30, Y: y + 0.1}, svgpath.Point{X: 70 + y/3, Y: y + 0.3})
		comb.QuadTo(svgpath.Point{X: 50, Y: y + 0.9}, svgpath.Point{Y: y + 1})
	}
	comb.MoveTo(svgpath.Point{X: 100})
	comb.LineTo(svgpath.Point{X: 100, Y: 40})
	for _, side := range []float64{100, 280, 512, 600} {
		img := Path(comb, side, 0, 0)
		for y := range img.Rect.Dy() {
			if got := img.RGBAAt(int(0.92*side), y); got.A != 0 {
				t.Fatalf("at %v px, row %d is %v beyond the teeth", side, y, got)
			}
		}
	}
}

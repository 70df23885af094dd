package svgpath

import (
	"math"
	"strings"
	"testing"
)

// area is positive for an outline that runs clockwise on screen.
func area(o Outline) (sum float64) {
	for _, run := range o {
		for i, p := range run {
			q := run[(i+1)%len(run)]
			sum += (p.X*q.Y - q.X*p.Y) / 2
		}
	}
	return sum
}

func TestPathsEncloseTheirAreas(t *testing.T) {
	for data, want := range map[string]float64{
		"M0 0 L10 0 L10 10 L0 10 Z":           100,
		"m5,5 10,0 0,10-10,0z":                100,
		"M0 0H10V10H0z m2 2v6h6v-6z":          100 - 36,
		"M0 0h.5.5v1e1h-1z":                   10,
		"\n M 0 0\u00a0h 4 v 4 z l -4 0 0 -4": 8 + 8,
		"M0 0 Q5 -10 10 0 Z":                  2.0 / 3 * 10 * 5,
		"M0 0 q5 -10 10 0 t10 0 V20 H0":       400,
		"M0 0 C0 -10 10 -10 10 0":             60,
		"M0 0 c0 -10 10 -10 10 0 s10 20 10 0": 60 - 90,
		"M-5 0 A5 5 0 0 1 5 0":                math.Pi * 25 / 2,
		"M-5 0 A1 1 0 0 0 5 0":                -math.Pi * 25 / 2,
		"M0 0 h5 a5 5 0 01-5 5z":              math.Pi * 25 / 4,
		"M0 0 h5 a5 5 0 10-5 5z":              -math.Pi * 25 * 3 / 4,
		"M0 -8 A8 2 90 0 1 0 8":               math.Pi * 16 / 2,
		"M0 0 A0 5 0 0 1 10 0 V10":            50,
	} {
		outline, err := Parse(data)
		if got := area(outline); err != nil || math.Abs(got-want) > 0.003*math.Abs(want) {
			t.Errorf("%q: area %v, error %v; want %v", data, got, err, want)
		}
	}
}

func TestBadDataNamesThePlaceAndTheFix(t *testing.T) {
	for data, want := range map[string]string{
		"":                      "starts with M",
		"L1 1":                  "starts with M",
		`<path d="M0 0 L1 1"/>`: `inside d="…"`,
		"M0 0":                  "no length",
		"M3 3 Z":                "no length",
		"M0 0 L5":               "character 8: L takes x y, and needs a number for y",
		"M0 0 X5":               `character 6: 'X' is not a path command`,
		"M0 0 L1 1 Z 4":         `'4' is not a path command`,
		"M0 0 A5 5 0 2 0 1 1":   "needs 0 or 1 for large-arc",
		"M0 0 L1e999 0":         "past the limit",
	} {
		if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("M0 0c0-10 10-10 10 0s1 2 1 0q1 1 2 0t3 3a5 5 30 10-5 5h1v1e1z")
	f.Add("M0 0A1e-300 1e9 45 1 1 1e9 1e-300")
	f.Fuzz(func(t *testing.T, data string) {
		outline, err := Parse(data)
		if err != nil {
			return
		}
		low, high := outline.Bounds()
		if size := high.Sub(low).Len(); !(size > 0) || math.IsInf(size, 0) {
			t.Errorf("%q measures %v", data, size)
		}
	})
}

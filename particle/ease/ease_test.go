package ease_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/particle/ease"
)

func curve(t *testing.T, name string) ease.Func {
	t.Helper()
	f, ok := ease.Lookup(name)
	if !ok {
		t.Fatalf("no curve is named %q", name)
	}
	return f
}

func TestEndsAreExact(t *testing.T) {
	if len(ease.Names()) < 42 {
		t.Fatalf("only %d curves", len(ease.Names()))
	}
	for _, name := range ease.Names() {
		f := curve(t, name)
		if got := [5]float64{f(-1), f(0), f(math.NaN()), f(1), f(2)}; got != [5]float64{0, 0, 0, 1, 1} {
			t.Errorf("%s gives %v", name, got)
		}
	}
}

// The values are worked out from Penner's equations.
func TestKnownValues(t *testing.T) {
	for _, c := range []struct {
		name     string
		at, want float64
	}{
		{"Linear", 0.3, 0.3}, {"Step", 0.999, 0},
		{"InQuad", 0.5, 0.25}, {"OutQuad", 0.25, 0.4375}, {"InOutQuad", 0.75, 0.875}, {"OutInQuad", 0.25, 0.375}, {"OutInQuad", 0.75, 0.625},
		{"OutCubic", 0.5, 0.875}, {"InQuart", 0.5, 0.0625}, {"InOutQuint", 0.25, 0.015625},
		{"OutSine", 1.0 / 3, 0.5}, {"InOutSine", 1.0 / 3, 0.25},
		{"InExpo", 0.5, 1.0 / 32}, {"OutExpo", 0.1, 0.5}, {"InOutExpo", 0.45, 0.25},
		{"InCirc", 0.6, 0.2}, {"OutCirc", 0.4, 0.8},
		{"InBack", 0.5, -0.0876975}, {"OutBack", 0.5, 1.0876975}, {"InOutBack", 0.25, -0.0996818},
		{"OutElastic", 0.15, 1.3535534}, {"InElastic", 0.7, 0.125}, {"InOutElastic", 0.275, 0.0220971},
		{"OutBounce", 0.2, 0.3025}, {"OutBounce", 0.5, 0.765625}, {"OutBounce", 0.8, 0.94}, {"OutBounce", 0.95, 0.9845313}, {"InBounce", 0.5, 0.234375},
	} {
		if got := curve(t, c.name)(c.at); math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%s(%v) = %v, want %v", c.name, c.at, got, c.want)
		}
	}
}

func TestBezier(t *testing.T) {
	// With x1 = 1/3 and x2 = 2/3, x is the curve's own parameter, so this one is t³.
	cubic, flatStart := ease.Bezier(1.0/3, 0, 2.0/3, 0), ease.Bezier(0, 1.0/3, 0, 2.0/3)
	for x := 0.0; x <= 1; x += 1.0 / 64 {
		if math.Abs(cubic(x)-x*x*x) > 1e-9 || math.Abs(flatStart(x)-math.Cbrt(x)) > 1e-9 {
			t.Errorf("at %v: got %v and %v", x, cubic(x), flatStart(x))
		}
	}
}

func TestSpellings(t *testing.T) {
	for _, name := range []string{"outquad", "OUT_QUAD", "ease-out-quad", "Out Quad", "easeOutQuad"} {
		if got, _ := ease.Canonical(name); got != "OutQuad" {
			t.Errorf("%q is %q", name, got)
		}
	}
	for _, name := range []string{"", "ease", "Quad"} {
		if _, ok := ease.Lookup(name); ok {
			t.Errorf("%q is a curve", name)
		}
	}
}

func TestRegister(t *testing.T) {
	ease.Register("Half Way", func(float64) float64 { return 0.1 })
	ease.Register("half_way", func(float64) float64 { return 0.5 })
	if f := curve(t, "halfway"); f(0) != 0 || f(0.2) != 0.5 || f(1) != 1 {
		t.Errorf("got %v, %v, %v", f(0), f(0.2), f(1))
	}
	if names := ease.Names(); !slices.Contains(names, "Half Way") || slices.Contains(names, "half_way") {
		t.Errorf("the names are %v", names)
	}
	defer func() {
		if recover() == nil {
			t.Error("a built-in curve was replaced")
		}
	}()
	ease.Register("out_quad", ease.Linear)
}

func ExampleFromTween() {
	square := func(t, b, c, d float32) float32 { return b + c*(t/d)*(t/d) }
	ease.Register("Square", ease.FromTween(square))

	f, _ := ease.Lookup("square")
	fmt.Println(f(0.5))
	// Output: 0.25
}

package kernel

import (
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

func TestDirectionIsCosineAndSine(t *testing.T) {
	for angle := float32(-14); angle < 14; angle += 0.0037 {
		sin, cos := math.Sincos(float64(angle))
		if got := Direction(angle); math.Hypot(float64(got.X)-cos, float64(got.Y)-sin) > 2e-6 {
			t.Fatalf("Direction(%v) = %v, want {%v %v}", angle, got, cos, sin)
		}
	}
}

func TestAWaveIsACosine(t *testing.T) {
	var f Field
	for i := range f.X {
		f.X[i] = float32(i-100) / 64
	}
	f.Sum([]Wave{{X: 1, Push: geom.Vec{Y: 2}}}, Size)
	for i, x := range f.X {
		if want := 2 * math.Cos(2*math.Pi*float64(x)); f.ForceX[i] != 0 || math.Abs(float64(f.ForceY[i])-want) > 4e-6 {
			t.Fatalf("at %v: got (%v, %v), want (0, %v)", x, f.ForceX[i], f.ForceY[i], want)
		}
	}
}

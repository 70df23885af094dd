package collider

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

func TestTheIndexFindsWhatAFullSearchFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var x index
	for round := range 40 {
		origin, spread := []float64{0, -1e9}[round%2], math.Pow(10, 1+4*random.Float64())
		randomBox := func() bounds {
			low := geom.Point{X: origin + spread*random.NormFloat64(), Y: spread * random.NormFloat64()}
			size := geom.Point{X: math.Floor(math.Pow(10, 3*random.Float64()) - 1), Y: math.Floor(math.Pow(10, 2*random.Float64()) - 1)}
			return bounds{low, add(low, size, 1)}
		}
		boxes := make([]bounds, random.IntN(1500))
		x.clear()
		for i := range boxes {
			boxes[i] = randomBox()
			x.add(boxes[i], i)
		}
		x.build()
		for range 100 {
			query := randomBox()
			var want []int32
			for i := range boxes {
				if boxes[i].overlaps(&query) {
					want = append(want, int32(i))
				}
			}
			got := x.appendNear(nil, &query)
			slices.Sort(got)
			got = slices.Compact(got)
			if !slices.Equal(got, want) {
				t.Fatalf("round %d: got %v, want %v", round, got, want)
			}
		}
	}
}

func TestMovingOneColliderLeavesTheTilesIndexed(t *testing.T) {
	var s Set
	place := func(x float64) {
		s.Place(100, func(i int) Collider {
			if i == 50 {
				return New(Circle, geom.Point{X: x}, geom.Point{X: x + 9, Y: 9})
			}
			return New(Rect, geom.Point{X: float64(16 * i)}, geom.Point{X: float64(16*i + 16), Y: 16})
		})
	}
	for x := range 10 {
		place(float64(x))
		if x > 1 && s.placed.stillStale {
			t.Fatalf("move %d has the tiles indexed again", x)
		}
		s.Advance(1.0/60, s.now)
		s.Prepare()
	}
	for range 60*restSeconds + 2 {
		s.Advance(1.0/60, s.now)
	}
	if s.Moving() {
		t.Error("a collider that has stopped still counts as moving")
	}
}

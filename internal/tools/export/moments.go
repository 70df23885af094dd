package export

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/runtime"
)

// chooseMoments picks the ticks of a contact sheet. It skips empty time, crowds the moments toward
// the start as much as the action is, and catches the layers that come in later.
func (j *job) chooseMoments(busy []float64, sv *survey) ([]float64, error) {
	if j.Length > 0 {
		return spread(j.contactRange(), j.Moments, 1), nil
	}
	firstBirths, err := j.firstBirths(busy)
	if err != nil {
		return nil, err
	}
	if j.loops {
		// Uneven steps keep the moments from falling in with the effect's own beat.
		return catch(spread(busy[min(5, len(busy)-1):], j.Moments, 1.3), firstBirths), nil
	}
	first, last := sv.visibleSpan()
	visible := busy[slices.Index(busy, first) : slices.Index(busy, last)+1]
	if len(visible) > 2*j.Moments {
		visible = visible[1 : len(visible)-len(visible)/20] // the very ends show next to nothing
	}
	climax := (slices.Max(append(firstBirths, sv.fullest())) - first + 1) / (last - first + 1)
	return catch(spread(visible, j.Moments, 1+1.3*max(0, 1-1.6*climax)), firstBirths), nil
}

// firstBirths lists, in order, those of the ticks at which some layer first has particles.
func (j *job) firstBirths(ticks []float64) (found []float64, err error) {
	const mostToCount = 5000 // among more, a newcomer is hardly seen, and counting is slow
	seen := make([]bool, len(j.fx.Description().Layers))
	var particles []runtime.Particle
	err = j.play(ticks, measuring, nil, func(s *stage, i int) error {
		if !slices.Contains(seen, false) || s.main.Particles() > mostToCount {
			return errEnough
		}
		particles = s.main.AppendParticles(particles[:0])
		for _, p := range particles {
			if !seen[p.Layer] {
				seen[p.Layer], found = true, append(found, ticks[i])
			}
		}
		return nil
	})
	return slices.Compact(found), err
}

// catch moves the nearest moment to just after each first birth that would be missed. The first and last stay.
func catch(moments, firstBirths []float64) []float64 {
	const soon, best = 5, 2 // ticks after a first birth
	moments = slices.Clone(moments)
	taken := map[int]bool{}
	for _, firstBirth := range firstBirths {
		after, _ := slices.BinarySearch(moments, firstBirth)
		if after == len(moments) || moments[after] <= firstBirth+soon {
			taken[after] = true
			continue
		}
		nearest, distance := -1, math.Inf(1)
		for _, i := range []int{after - 1, after} {
			if i > 0 && i < len(moments)-1 && !taken[i] && math.Abs(moments[i]-firstBirth) < distance {
				nearest, distance = i, math.Abs(moments[i]-firstBirth)
			}
		}
		if nearest >= 0 {
			moments[nearest], taken[nearest] = firstBirth+best, true
		}
	}
	return moments
}

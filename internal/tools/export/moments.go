package export

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/runtime"
)

// chooseMoments picks the ticks of a contact sheet. It skips empty time, shares the moments out by how
// much shows and how fast it changes, and includes the fullest one and the layers that come in later.
func (j *job) chooseMoments(busy []float64, sv *survey) ([]float64, error) {
	if j.Length > 0 {
		return spread(j.contactRange(), j.Moments, 1), nil
	}
	births, err := j.firstBirths(busy)
	if err != nil {
		return nil, err
	}
	if j.loops {
		// Uneven steps keep the moments from falling in with the effect's own beat.
		ticks := busy[min(5, len(busy)-1):]
		p := newMomentPlan(ticks, slices.Repeat([]float64{1}, len(ticks)))
		p.moments = slices.Clone(spread(ticks, j.Moments, 1.3))
		p.includeBirths(births)
		return p.moments, nil
	}
	first, last := sv.visibleSpan()
	ticks := busy[slices.Index(busy, first) : slices.Index(busy, last)+1]
	if len(ticks) > 2*j.Moments {
		ticks = ticks[1 : len(ticks)-len(ticks)/20] // the very ends show next to nothing
	}
	const timeInterest = 0.25 // so that a long, dim tail still gets some moments
	interest := sv.relative(sv.cover, ticks)
	for i, change := range sv.relative(sv.change, ticks) {
		interest[i] += change + timeInterest
	}
	p := newMomentPlan(ticks, interest)
	p.spreadAround(sv.fullest(), min(j.Moments, len(ticks)))
	p.includeBirths(births)
	return p.moments, nil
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

// momentPlan is a choice of some of an effect's ticks.
type momentPlan struct {
	ticks   []float64
	shares  []float64 // for each tick, the share of all the interest that comes before it
	moments []float64
	fixed   map[int]bool // the moments that must not move again
}

func newMomentPlan(ticks, interest []float64) *momentPlan {
	shares := make([]float64, len(ticks))
	for i := 1; i < len(ticks); i++ {
		shares[i] = shares[i-1] + interest[i-1]
	}
	for i := 1; i < len(ticks); i++ {
		shares[i] /= shares[len(ticks)-1]
	}
	return &momentPlan{ticks: ticks, shares: shares, fixed: map[int]bool{}}
}

// spreadAround picks n moments, one of them at peak, with as much to see between each two on either side
// of it. The fewer they are, the further they keep from the start and the end, which show little.
func (p *momentPlan) spreadAround(peak float64, n int) {
	inset := 0.5 * max(0, 1-float64(n-1)/(DefaultMoments-1))
	atPeak := p.shareAt(peak)
	k := min(max(int(math.Round(atPeak*(float64(n-1)+2*inset)-inset)), 0), n-1) // the peak's place among them
	previous := -1
	for i := range n {
		share := atPeak
		if i < k {
			share *= (float64(i) + inset) / (float64(k) + inset)
		} else if i > k {
			share += (1 - atPeak) * float64(i-k) / (float64(n-1-k) + inset)
		}
		at, _ := slices.BinarySearch(p.shares, share)
		previous = min(max(at, previous+1), len(p.ticks)-(n-i))
		p.moments = append(p.moments, p.ticks[previous])
	}
	p.fixed[k] = true
}

func (p *momentPlan) shareAt(tick float64) float64 {
	at, _ := slices.BinarySearch(p.ticks, tick)
	return p.shares[min(at, len(p.shares)-1)]
}

// include moves the nearer of the two moments around tick onto it, unless that is so far that it
// would leave a gap in the main action.
func (p *momentPlan) include(tick float64) {
	reach := 0.1 // of all the interest
	after, found := slices.BinarySearch(p.moments, tick)
	if found {
		p.fixed[after] = true
		return
	}
	nearest := -1
	for i := max(0, after-1); i <= min(after, len(p.moments)-1); i++ {
		if distance := math.Abs(p.shareAt(p.moments[i]) - p.shareAt(tick)); !p.fixed[i] && distance <= reach {
			nearest, reach = i, distance
		}
	}
	if nearest >= 0 {
		p.moments[nearest], p.fixed[nearest] = tick, true
	}
}

// includeBirths puts a moment just after each first birth that would be missed. The first and last stay.
func (p *momentPlan) includeBirths(births []float64) {
	const soon, best = 5, 2 // ticks after a birth
	p.fixed[0], p.fixed[len(p.moments)-1] = true, true
	for _, birth := range births {
		after, _ := slices.BinarySearch(p.moments, birth)
		if after == len(p.moments) || p.moments[after] <= birth+soon {
			p.fixed[after] = true
		} else {
			p.include(birth + best)
		}
	}
}

package preview

const (
	firstBudget  = 20_000 // particles; it doubles while an effect needs more and frames are quick
	lastBudget   = 160_000
	growPatience = 0.15 // seconds of quick frames before it does
	leastShare   = 1e-9 // a burst keeps one particle at any share
	lightLoad    = 4000 // so few particles are not to blame for a slow frame
	slowFrame    = 1.0 / 12
	goodFrame    = 1.0 / 30
	slowPatience = 0.4 // seconds of slow frames before thinning
	calmPatience = 3.0 // seconds well under the budget before filling out again
)

// thinning thins an effect that is too heavy for this machine, so that the controls keep up.
type thinning struct {
	off              bool
	share            float64 // of the births
	budget           int
	most             limit   // which holds whatever share and budget are
	slow, calm, full float64 // seconds in each state
}

// Thinned reports whether the preview has fewer particles than the effect asks for.
func (p *Player) Thinned() bool {
	return !p.off && p.fx != nil && (p.share < 1 || p.most.share < 1 || p.atBudget())
}

func (p *Player) atBudget() bool { return p.world.Particles() >= min(p.budget, p.most.budget)*9/10 }

// SetThinning allows or forbids thinning.
func (p *Player) SetThinning(on bool) {
	p.thinning = thinning{off: !on, share: 1, budget: firstBudget}
	p.applyThinning()
	p.Seek(p.Playhead())
}

func (p *Player) applyThinning() {
	if p.off || p.fx == nil {
		p.world.SetQuality(p.Game.controls.Quality)
		p.world.SetBudget(0)
		return
	}
	p.most = limitOf(p.fx, 0, maxPrewarmSteps)
	p.world.SetQuality(p.Game.controls.Quality * p.share * p.most.share)
	p.world.SetBudget(min(p.budget, p.most.budget))
}

// adjustThinning notes how long a frame took, and reports whether it changed the share of particles.
func (p *Player) adjustThinning(dt float64) bool {
	stats := p.world.Stats()
	n := stats.Particles
	if p.off {
		return false
	}
	lasted := func(seconds float64, holds bool) float64 {
		if holds {
			return seconds + dt
		}
		return 0
	}
	p.slow = lasted(p.slow, dt > slowFrame && n > 1 && n+stats.TrailPoints > lightLoad)
	p.calm = lasted(p.calm, n < p.budget/4 && p.Playing)
	p.full = lasted(p.full, p.atBudget() && p.Settled())
	switch {
	case p.slow > slowPatience:
		p.budget = max(int(float64(n)*goodFrame/dt), n*lightLoad/(n+stats.TrailPoints), 1)
		p.share *= float64(p.budget) / float64(n)
	case p.calm > max(calmPatience, p.Length()) && p.share < 1:
		p.share = min(2*p.share, 1)
	case p.full > growPatience && p.share == 1 && p.budget < p.most.budget && dt < slowFrame/2:
		p.budget = min(2*p.budget, p.most.budget)
	case p.full > growPatience && p.slow == 0 && p.share > leastShare:
		p.share /= 2 // a budget alone lets births through in waves
	default:
		return false
	}
	p.slow, p.calm, p.full = 0, 0, 0
	p.applyThinning()
	return true
}

package preview

const (
	firstBudget  = 150_000 // particles; more than this is never shown unasked
	lightLoad    = 4000    // so few particles are not to blame for a slow frame
	slowFrame    = 1.0 / 12
	goodFrame    = 1.0 / 30
	slowPatience = 0.4 // seconds of slow frames before thinning
	calmPatience = 3.0 // seconds well under the budget before filling out again
)

// guard thins an effect that is too heavy for this machine, so that the controls keep up.
type guard struct {
	off        bool
	share      float64 // of the births
	budget     int
	slow, calm float64
}

// Thinned reports whether the preview has fewer particles than the effect asks for.
func (p *Player) Thinned() bool {
	return !p.off && (p.share < 1 || p.world.Particles() >= p.budget*9/10)
}

// SetThinning allows or forbids thinning.
func (p *Player) SetThinning(on bool) {
	p.guard = guard{off: !on, share: 1, budget: firstBudget}
	p.applyGuard()
	p.Seek(p.Playhead())
}

func (p *Player) applyGuard() {
	p.world.SetQuality(p.share)
	if p.off {
		p.world.SetBudget(0)
		return
	}
	p.world.SetBudget(p.budget)
}

// watch notes how long a frame took, and reports whether it changed the share of particles.
func (p *Player) watch(dt float64) bool {
	n := p.world.Particles()
	switch {
	case p.off:
		return false
	case dt > slowFrame && n > lightLoad:
		p.slow, p.calm = p.slow+dt, 0
	case n < p.budget/4 && p.Playing:
		p.slow, p.calm = 0, p.calm+dt
	default:
		p.slow, p.calm = 0, 0
	}
	switch {
	case p.slow > slowPatience:
		p.budget = max(int(float64(n)*goodFrame/dt), lightLoad)
		p.share *= float64(p.budget) / float64(n)
	case p.calm > max(calmPatience, p.Length()) && p.share < 1:
		p.share = min(2*p.share, 1)
	default:
		return false
	}
	p.slow, p.calm = 0, 0
	p.applyGuard()
	return true
}

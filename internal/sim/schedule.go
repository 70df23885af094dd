package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/particle"
)

const (
	never = math.MaxInt64
	// slack keeps a birth that is due exactly on a tick from slipping to the next by rounding.
	slack = 1e-6
	// mostAsked bounds one emission, far above any capacity, so that counts fit an int everywhere.
	mostAsked = 1 << 30
)

// A schedule says when a layer emits by itself. Its ticks count from 0.
type schedule struct {
	delay int64
	// duration is the length of the emission, or of one cycle; 0 if the file gives none.
	duration int64
	loops    bool
	// untimed says that the file gives the layer no births and no length, as for a ribbon alone.
	untimed bool
	// lastTick is the last one, delay included, on which the layer may emit: -1 for none, or never.
	lastTick int64

	perPulse            float64
	interval, lastPulse int64
	rate                *Curve
	perDistance         float64
	bursts              []burst
}

// A burst has its times in ticks.
type burst struct {
	time, every float64
	cycles      int64
	count       span
}

func compileSchedule(layer *particle.Layer) schedule {
	if layer.Field != nil { // it has no births, and goes on until it is stopped
		return schedule{lastTick: never, interval: 1}
	}
	d := &layer.Spawn
	s := schedule{
		delay: ticksOf(d.Delay), loops: d.Loops(), perDistance: d.PerDistance,
		perPulse: float64(d.ParticlesPerSpawn), interval: int64(d.Interval), lastPulse: int64(d.LifeTime) - 1,
	}
	if d.Duration != nil {
		s.duration = max(1, ticksOf(*d.Duration))
		s.lastPulse = s.duration - 1
	}
	if s.loops {
		s.lastPulse = never
	}
	if rate := compileCurve(d.Rate, 0, randomsRate); rate.Largest > 0 {
		s.rate = &rate
	}
	for _, b := range d.Bursts {
		time := b.Time * TicksPerSecond
		if d.Duration != nil && b.Time < *d.Duration {
			// Rounding to ticks must not push a burst out of the emission.
			time = min(time, float64(s.duration-1))
		}
		s.bursts = append(s.bursts, burst{time, b.Every * TicksPerSecond, int64(b.Cycles), spanOf(b.Count)})
	}
	if playsOnce(layer) {
		s.bursts = []burst{{cycles: 1, count: span{low: 1}}}
	}
	s.untimed = s.lastPulse == 0 && s.duration == 0 && s.perPulse == 0 && len(s.bursts) == 0 && d.From == nil
	s.lastTick = s.findLastTick(d.From != nil, layer.Trail.Enabled && layer.Trail.Mode == particle.TrailEmitter)
	return s
}

func (s *schedule) findLastTick(isChild, randomsRibbon bool) int64 {
	flows := s.rate != nil || s.perDistance > 0
	if s.loops && (!isChild || flows || s.perPulse > 0 || len(s.bursts) > 0) {
		return never
	}
	last := int64(-1)
	if s.perPulse > 0 {
		last = s.lastPulse - s.lastPulse%s.interval
	}
	if randomsRibbon {
		last = max(last, s.lastPulse)
	}
	if flows {
		last = max(last, s.duration)
	}
	for _, b := range s.bursts {
		if cycles := s.cyclesOf(&b); cycles > 0 {
			last = max(last, b.tickOf(cycles-1))
		}
	}
	if last < 0 {
		return -1
	}
	return s.delay + last
}

// cyclesOf returns how many of a burst's cycles fall within the emission.
func (s *schedule) cyclesOf(b *burst) int64 {
	if s.duration > 0 {
		return b.dueBy(s.duration - 1)
	}
	return b.cycles
}

// length returns the seconds until the last birth, or until a loop has shown all that it does.
func (s *schedule) length() float64 {
	ticks := max(s.lastTick, 0)
	if ticks == never {
		ticks = s.duration
		if s.perPulse > 0 {
			ticks = max(ticks, s.interval-1)
		}
		for _, b := range s.bursts {
			if s.duration == 0 {
				ticks = max(ticks, b.tickOf(b.cycles-1))
			}
		}
		ticks += s.delay
	}
	return float64(ticks) * tickSeconds
}

func (b *burst) tickOf(cycle int64) int64 {
	return int64(math.Ceil(b.time + float64(b.every*float64(cycle)) - slack))
}

// dueBy returns how many of the burst's cycles fall on or before a tick.
func (b *burst) dueBy(tick int64) int64 {
	since := float64(tick) - b.time + slack
	if since < 0 {
		return 0
	}
	if b.every <= 0 {
		return b.cycles
	}
	return int64(min(since/b.every+1, float64(b.cycles)))
}

// tickInCycle wraps a tick for a schedule that repeats.
func (s *schedule) tickInCycle(tick int64) int64 {
	if s.loops && s.duration > 0 {
		return tick % s.duration
	}
	return tick
}

// rateDuring returns the births a second during the tick that ends at the given one.
func (s *schedule) rateDuring(tick int64, seed uint32) float64 {
	t := float32(0)
	if s.duration > 0 && tick > 0 {
		t = min((float32(s.tickInCycle(tick-1))+0.5)/float32(s.duration), 1)
	}
	return float64(max(s.rate.at(t, float32(s.duration)*tickSeconds, seed), 0))
}

// A meter turns a stream of fractional births into whole ones.
type meter struct {
	// wait is the amount that must still flow before the next birth.
	wait float64
}

// pour adds an amount. It returns the births that it holds, the share of the amount that had flowed
// at the first, and the share between two. With last set, a birth at the very end is left out.
func (m *meter) pour(amount float64, last bool) (n int, first, gap float64) {
	amount = min(amount, mostAsked)
	beyond := amount - m.wait + slack
	if last {
		beyond -= 2 * slack
	}
	if beyond >= 0 && amount > 0 {
		n, first, gap = int(beyond)+1, m.wait/amount, 1/amount
	}
	m.wait += float64(n) - amount
	return n, first, gap
}

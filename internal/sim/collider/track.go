package collider

import "slices"

// A track is where a moving collider has been. Entities tick at their own pace, so each needs the
// collider's place at its own last tick.
type track struct {
	// samples is in order of time, and never empty.
	samples []sample
	// moved is the time of the last sample that differed from the one before.
	moved float64
}

type sample struct {
	time float64
	place
}

// record adds the present, and forgets what only moments before oldest would need.
func (t *track) record(now float64, p place, oldest float64) {
	if p != t.samples[len(t.samples)-1].place {
		t.moved = now
	}
	t.samples = append(t.samples, sample{now, p})
	stale := 0
	for stale+1 < len(t.samples) && t.samples[stale+1].time <= oldest {
		stale++
	}
	t.samples = slices.Delete(t.samples, 0, stale)
}

// at returns the place at a time, or the nearest that is known.
func (t *track) at(time float64) place {
	i := len(t.samples) - 1
	for i > 0 && t.samples[i].time > time {
		i--
	}
	before := &t.samples[i]
	if i == len(t.samples)-1 || time <= before.time {
		return before.place
	}
	after := &t.samples[i+1]
	return before.toward(after.place, (time-before.time)/(after.time-before.time))
}

func (t *track) bounds() bounds {
	box := t.samples[0].bounds()
	for _, s := range t.samples[1:] {
		box = box.union(s.bounds())
	}
	return box
}

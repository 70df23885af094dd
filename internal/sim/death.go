package sim

import (
	"slices"

	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// renewLasting starts a new cycle for the lasting particles that have finished one.
func (r *run) renewLasting() {
	rows, laps := r.state.pool.rows.live(), r.state.pool.laps.live()
	for i := r.state.retired; i < len(rows); i++ {
		p := &rows[i]
		if over := int32(r.now - p.Dies); over >= 0 {
			life := max(p.Dies-p.Born, 1)
			passed := (uint32(over)/life + 1) * life
			p.Born += passed
			p.Dies = p.Born + life
			laps[i] += float64(passed) / subticksPerSecond
		}
	}
}

// findDead lists, in order, the rows that have reached their lifetime and those that were killed.
func (r *run) findDead(killed []int32) []int32 {
	dead := r.state.appendExpired(r.world.dead[:0], r.now, r.Layer.lasting)
	if len(killed) > 0 {
		dead = append(dead, killed...)
		slices.Sort(dead)
		dead = slices.Compact(dead)
	}
	r.world.dead = dead
	return dead
}

// appendExpired appends, in order, the rows that have reached their lifetime.
func (s *layerState) appendExpired(dead []int32, now uint32, lasting bool) []int32 {
	// Rows are in birth order to within a tick, so the search can stop at the first that is too young.
	rows, tooYoung := s.pool.rows.live(), int32(s.extent.shortestLife)-subticksPerTick
	for first := 0; first < len(rows); first += BatchSize {
		if int32(now-rows[first].Born) < tooYoung && !lasting {
			break
		}
		dead = appendExpired(dead, rows[first:min(first+BatchSize, len(rows))], first, now)
	}
	return dead
}

// appendExpired has no branch on a particle, since which of them die cannot be predicted.
func appendExpired(dead []int32, rows []kernel.Row, first int, now uint32) []int32 {
	n := len(dead)
	dead = slices.Grow(dead, len(rows))[:n+len(rows)]
	for i := range rows {
		dead[n] = int32(first + i)
		n += int(^(now - rows[i].Dies) >> 31)
	}
	return dead[:n]
}

// removeDead removes the dead, after telling those who listen.
func (r *run) removeDead(dead []int32) {
	if len(dead) == 0 {
		return
	}
	if r.Layer.heard&eventDeath != 0 {
		r.reportDeaths(dead)
	}
	if r.Layer.Trail != nil && r.Layer.Trail.perParticle {
		r.state.ribbons.release(dead)
	}
	r.state.remove(dead)
	r.world.particles -= len(dead)
}

// remove takes out the rows at some ascending indices.
func (s *layerState) remove(dead []int32) {
	if len(dead) == 0 {
		return
	}
	s.retired = int(rowAfter(dead, int32(s.retired)))
	s.newborn.first, s.newborn.carried = rowAfter(dead, s.newborn.first), rowAfter(dead, s.newborn.carried)
	s.pool.remove(dead)
}

// rowAfter returns the index that a row has once the dead are removed.
func rowAfter(dead []int32, row int32) int32 {
	if row <= dead[0] {
		return row
	}
	if row > dead[len(dead)-1] {
		return row - int32(len(dead))
	}
	before, _ := slices.BinarySearch(dead, row)
	return row - int32(before)
}

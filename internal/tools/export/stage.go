package export

import (
	"errors"
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/runtime"
)

// stage is one playing of the effect, from its start. Its clock counts ticks, and can rest between two.
type stage struct {
	job    *job
	world  *runtime.World
	main   runtime.Entity
	copies []periodCopy
	now    float64
}

func (j *job) newStage() *stage {
	s := j.emptyStage()
	s.main = s.world.Spawn(j.fx, 0, 0)
	s.main.SetSeed(j.Seed)
	if j.repeater != nil {
		for layer, repeated := range j.repeater.layers {
			s.main.SetLayerHidden(layer, repeated)
		}
	}
	return s
}

func (j *job) emptyStage() *stage {
	return &stage{job: j, world: runtime.NewWorld(&runtime.Options{Path: j.Path, Seed: max(1, j.Seed)})}
}

// step advances to the next whole tick, or to limit if that comes first.
func (s *stage) step(limit float64) {
	tick := math.Floor(s.now)
	if s.now == tick {
		s.setInputs(int(tick))
	}
	next := min(limit, tick+1)
	s.world.Advance((next - s.now) / ticksPerSecond)
	s.now = next
}

// setInputs gives the entities their inputs for the tick that follows the given one.
func (s *stage) setInputs(tick int) {
	if r := s.job.repeater; r != nil && tick%r.period == 0 {
		s.copies = slices.DeleteFunc(s.copies, func(r periodCopy) bool { return !r.entity.Alive() })
		s.copies = append(s.copies, r.start(s, tick))
	}
	s.job.Script.Apply(s.main, tick)
	s.steer(s.main, tick+1)
	for _, r := range s.copies {
		r.gate(tick)
		s.steer(r.entity, tick+1)
	}
}

func (s *stage) steer(e runtime.Entity, tick int) {
	j := s.job
	e.MoveTo(j.route.position(float64(tick)))
	if j.Target != nil {
		x, y := j.route.anchor(float64(tick))
		e.SetTarget(x+j.Target.X, y+j.Target.Y)
	}
}

// bounds encloses all that is on the stage, relative to the picture's origin.
func (s *stage) bounds() box {
	all := entityBounds(s.main)
	for _, r := range s.copies {
		all = all.union(entityBounds(r.entity))
	}
	x, y := s.job.route.anchor(s.now)
	all = all.moved(-x, -y)
	if s.job.traits.endless() && !s.main.Finished() {
		all = all.union(endlessArea)
	}
	return all
}

// endlessArea is how much of an endless field is shown: the screen that the presets are sized for.
var endlessArea = box{-320, -180, 320, 180}

func entityBounds(e runtime.Entity) box {
	if x0, y0, x1, y1, ok := e.Bounds(); ok {
		return box{x0, y0, x1, y1}
	}
	return box{}
}

// errEnough, from a visit, ends a playing early with no error.
var errEnough = errors.New("seen enough")

// play calls visit at each of the rising ticks. It calls history, which may be nil, at the earlier
// whole ticks that the afterimage at those depends on.
func (j *job) play(ticks []float64, p phase, history func(*stage), visit func(s *stage, i int) error) error {
	s := j.newStage()
	memory := float64(j.traits.afterimage)
	for i, tick := range ticks {
		start := s.now
		for s.now < tick {
			s.step(tick)
			if history != nil && s.now < tick && tick-s.now <= memory {
				history(s)
			}
			done := (float64(i) + (s.now-start)/(tick-start)) / float64(len(ticks))
			if err := j.report(p.at(done)); err != nil {
				return err
			}
		}
		err := visit(s, i)
		if err == errEnough {
			break
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func toTicks(seconds float64) int { return int(math.Round(seconds * ticksPerSecond)) }

// everyTick lists the ticks from first to last.
func everyTick(first, last int) []float64 {
	var ticks []float64
	for tick := first; tick <= last; tick++ {
		ticks = append(ticks, float64(tick))
	}
	return ticks
}

// spread picks at most n of the ticks, with the first and the last. A bias above 1 favours early ones.
func spread(ticks []float64, n int, bias float64) []float64 {
	if len(ticks) <= n {
		return ticks
	}
	if n == 1 {
		return []float64{ticks[len(ticks)/2]}
	}
	picked := make([]float64, n)
	spare := float64(len(ticks) - n)
	for i := range picked {
		picked[i] = ticks[i+int(math.Round(spare*math.Pow(float64(i)/float64(n-1), bias)))]
	}
	return picked
}

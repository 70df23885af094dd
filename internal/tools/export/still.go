package export

import (
	"image"
	"math"
)

const longestStillSide = 1024

func (j *job) still() (*image.NRGBA, error) {
	tick, err := j.stillTick()
	if err != nil {
		return nil, err
	}
	// The afterimage is part of the picture, so where the effect has just been must fit too.
	v, err := j.viewOf(spread(everyTick(max(0, tick-j.traits.afterimage), tick), roughSamples, 0.5), longestStillSide)
	if err != nil {
		return nil, err
	}
	var img *image.NRGBA
	err = j.shoot([]float64{float64(tick)}, v, func(_ *stage, _ int, frame *image.RGBA) error {
		img = j.straighten(frame)
		return nil
	})
	return img, err
}

func (j *job) stillTick() (int, error) {
	if j.Tick != nil {
		return *j.Tick, nil
	}
	first, last, bias := 1, j.oneShotEnd(1), 2.0
	if j.loops {
		first, last, bias = max(1, j.settle), j.settle+j.period, 1
	}
	busy, extent, err := j.measure(everyTick(first, last))
	if err != nil || len(busy) == 0 {
		return first, err
	}
	sv, err := j.survey(spread(busy, roughSamples, bias), extent, roughSide/2)
	return int(math.Round(sv.fullest())), err
}

// oneShotEnd is the last tick worth playing for a one-shot that is watched from the tick first.
func (j *job) oneShotEnd(first int) int {
	return max(first, min(j.settle+2, max(first, j.Script.End())+longestWait))
}

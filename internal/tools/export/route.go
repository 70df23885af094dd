package export

import (
	"math"

	"github.com/chirashi-fx/chirashi/particle"
)

// route is where the effect is at each tick.
type route struct {
	velocity particle.Point
	follow   bool    // the picture travels with the effect
	lap      float64 // ticks of one figure of eight, or 0
}

// The figure of eight, at about the pace of a running character.
const (
	eightHalfWidth  = 120
	eightHalfHeight = 45
	eightTicks      = 120
)

func (j *job) chooseRoute() route {
	if j.Move != nil {
		return route{velocity: *j.Move, follow: j.loops}
	}
	some, all := needsMovement(j.traits.layers)
	// A still of a given tick matches the simulation at rest, unless that would be blank.
	if !some || (j.Tick != nil && !all) {
		return route{}
	}
	laps := max(1, math.Round(float64(j.period)/eightTicks))
	return route{lap: float64(j.period) / laps}
}

// needsMovement reports whether some, and whether all, of an effect is invisible at rest.
func needsMovement(layers []*particle.Layer) (some, all bool) {
	showsAtRest := false
	for _, layer := range layers {
		spawn, drive := layer.Spawn, layer.Drive
		bySpeed := drive != nil && drive.Emission != nil && drive.Emission.By == particle.InputSpeed
		byTime := spawn.ParticlesPerSpawn > 0 || len(spawn.Bursts) > 0 || spawn.Rate.Kind != particle.CurveAbsent || layer.Field != nil
		some = some || spawn.PerDistance > 0 || hasEmitterTrail(layer) || bySpeed
		showsAtRest = showsAtRest || (byTime && !bySpeed)
	}
	return some, some && !showsAtRest
}

func hasEmitterTrail(layer *particle.Layer) bool {
	return layer.Trail.Enabled && layer.Trail.Mode == particle.TrailEmitter
}

func (r route) position(tick float64) (x, y float64) {
	if r.lap > 0 {
		turn := 2 * math.Pi * math.Mod(tick, r.lap) / r.lap
		return eightHalfWidth * math.Sin(turn), -eightHalfHeight * math.Sin(2*turn)
	}
	return r.velocity.X * tick / ticksPerSecond, r.velocity.Y * tick / ticksPerSecond
}

// anchor is the point of the world that the picture takes as its origin.
func (r route) anchor(tick float64) (x, y float64) {
	if r.follow {
		return r.position(tick)
	}
	return 0, 0
}

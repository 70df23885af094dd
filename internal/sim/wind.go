package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// A Force accelerates the particles within a radius of a point, less toward its edge.
type Force struct {
	At     geom.Point
	Radius float32
	// Outward and Clockwise are the accelerations beside the centre, in px/s².
	Outward, Clockwise float32
}

// weather is what the game has set for layers with a share of the wind.
type weather struct {
	wind   geom.Vec
	forces []Force
	// blew says that the weather has not always been calm.
	blew bool
}

func (w *weather) calm() bool { return w.wind == geom.Vec{} && len(w.forces) == 0 }

// Wind returns the acceleration that acts everywhere.
func (w *World) Wind() geom.Vec { return w.weather.wind }

func (w *World) SetWind(wind geom.Vec) {
	wasCalm := w.weather.calm()
	w.weather.wind = wind
	w.noteWeather(wasCalm)
}

// SetForces replaces the forces with those that forceAt accepts.
func (w *World) SetForces(n int, forceAt func(i int) (Force, bool)) {
	wasCalm := w.weather.calm()
	w.weather.forces = w.weather.forces[:0]
	for i := range n {
		if f, ok := forceAt(i); ok {
			w.weather.forces = append(w.weather.forces, f)
		}
	}
	w.noteWeather(wasCalm)
}

// noteWeather wakes the entities that were skipping ticks, when a calm ends.
func (w *World) noteWeather(wasCalm bool) {
	if !wasCalm || w.weather.calm() {
		return
	}
	w.weather.blew = true
	for i := range w.clocks {
		w.clocks[i].wake()
	}
}

// A nearForce is a Force as seen from the anchor, with a layer's share in it.
type nearForce struct {
	at                         geom.Vec
	radius, outward, clockwise float32
}

// catchWind finds what blows on the layer in this tick. A layer with no other physics gets its
// bodies only now, so that it costs nothing in a calm.
func (r *run) catchWind() {
	w := &r.world.weather
	if w.calm() || r.Len() == 0 {
		return
	}
	share := r.Layer.Wind * r.transform.size
	r.wind = w.wind.Times(share)
	reached := r.Extent(0, 0).Through(r.ToWorld)
	for _, f := range w.forces {
		if at := f.At.From(r.Anchor); reached.Overlaps(geom.Box{Min: at, Max: at}.Grown(f.Radius)) {
			r.forces = append(r.forces, nearForce{at, f.Radius, f.Outward * share, f.Clockwise * share})
		}
	}
	if r.wind != (geom.Vec{}) || len(r.forces) > 0 {
		atRest := kernel.Body{Floor: math.MaxFloat32, RestAge: math.MaxFloat32}
		useColumn(&r.state.pool, hasBodies, func(x *extra) *column[kernel.Body] { return &x.bodies }, atRest)
	}
}

// pushAt returns the acceleration that the forces give at a point of the world.
func (r *run) pushAt(point geom.Vec) (push geom.Vec) {
	for i := range r.forces {
		f := &r.forces[i]
		away := point.Sub(f.at)
		if squared := away.Dot(away); squared < f.radius*f.radius {
			unit := away.UnitOr(geom.Vec{}).Times(1 - geom.Sqrt(squared)/f.radius)
			push = push.Add(unit.Times(f.outward)).Add(unit.Turned().Times(f.clockwise))
		}
	}
	return push
}

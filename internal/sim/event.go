package sim

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// MostEvents bounds what one call of Advance reports to the game.
const MostEvents = 1 << 16

// An Event is something that a file's `notify` asked to have reported.
type Event struct {
	Entity ID
	Kind   particle.Event
	Layer  string
	At     geom.Point
}

type eventSet uint8

const (
	eventBirth eventSet = 1 << iota
	eventDeath
	eventCollision
	eventLife
)

func eventSetOf(event particle.Event) eventSet {
	switch event {
	case particle.EventBirth:
		return eventBirth
	case particle.EventDeath:
		return eventDeath
	case particle.EventCollision:
		return eventCollision
	}
	return eventLife
}

// A happening is an event of this tick as child layers see it, in the world as seen from the anchor.
type happening struct {
	kind         eventSet
	at, velocity geom.Vec
	color        RGB
}

func (r *run) reportBirths() {
	for i := r.firstNewborn; i < r.Len(); i++ {
		r.report(particle.EventBirth, r.describe(i, r.state.pool.rows.live()[i].Born, halfTick))
	}
}

func (r *run) reportContacts(contacts []contact) {
	for _, c := range contacts {
		h := r.describe(int(c.row), r.now, halfTick)
		h.at, h.velocity = c.at, c.velocity
		r.report(particle.EventCollision, h)
	}
}

func (r *run) reportDeaths(dead []int32) {
	rows := r.state.pool.rows.live()
	for _, i := range dead {
		moment := r.now
		if int32(r.now-rows[i].Dies) > 0 {
			moment = rows[i].Dies
		}
		r.report(particle.EventDeath, r.describe(int(i), moment, -halfTick))
	}
}

// describe returns the state of one particle at a moment of this tick.
func (r *run) describe(index int, moment uint32, velocityOver int32) happening {
	w := r.world.crew.lead()
	b, view := &w.batch, &r.world.moment
	*view = r.View
	view.now, view.lag = moment, float32(r.now-moment)/subticksPerTick
	if lived := r.now - r.state.pool.rows.live()[index].Born; index >= r.firstNewborn && lived > 0 {
		// The last move of a newborn body took only the part of the tick that it lived.
		view.lag = float32(r.now-moment) / float32(lived)
	}
	b.load(view, index, index+1)
	velocity := w.velocities(velocityOver)[0]
	b.Place()
	b.fillColor()
	return r.happeningOf(b, 0, velocity)
}

func (v *View) happeningOf(b *Batch, i int, velocity geom.Vec) happening {
	color := RGB{geom.Clamp(b.Color[0][i], 0, 1), geom.Clamp(b.Color[1][i], 0, 1), geom.Clamp(b.Color[2][i], 0, 1)}
	return happening{at: v.ToWorld.Apply(b.At(i)), velocity: v.ToWorld.Linear.Apply(velocity), color: color}
}

func (r *run) report(kind particle.Event, h happening) {
	h.kind = eventSetOf(kind)
	w := r.world
	w.happenings = append(w.happenings, h)
	if r.Layer.notified&h.kind != 0 && !r.silent && len(w.Events) < MostEvents {
		w.Events = append(w.Events, Event{r.id, kind, r.Layer.Name, r.Anchor.Add(h.at)})
	}
}

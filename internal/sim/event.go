package sim

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// MostEvents bounds what one call of Advance reports to the game.
const MostEvents = 1 << 16

// An Event is something that a file's `notify` asked to have reported.
type Event struct {
	Entity   ID
	Kind     particle.Event
	Layer    string
	At       geom.Point
	Particle uint32
	// Velocity is in the world. Normal is the surface's, for a collision.
	Velocity, Normal geom.Vec
}

type eventSet uint8

const (
	eventBirth eventSet = 1 << iota
	eventDeath
	eventCollision
	eventLife
	eventArrival
)

func eventSetOf(event particle.Event) eventSet {
	switch event {
	case particle.EventBirth:
		return eventBirth
	case particle.EventDeath:
		return eventDeath
	case particle.EventCollision:
		return eventCollision
	case particle.EventArrival:
		return eventArrival
	}
	return eventLife
}

// A layerEvent is an event of this tick as child layers see it, in the world as seen from the anchor.
type layerEvent struct {
	kind                 eventSet
	id                   uint32
	at, velocity, normal geom.Vec
	color                RGB
	// scale, and the sprite's angle in the world, are known only if a child takes them.
	scale, angle float32
	// lead is the part of the tick that has passed since, which children have lived already.
	lead float32
}

func (r *run) reportBirths() {
	for i := r.firstNewborn; i < r.Len(); i++ {
		born := r.state.pool.rows.live()[i].Born
		h := r.describeAt(i, born, halfTick)
		h.lead = float32(r.now-born) / subticksPerTick
		r.report(particle.EventBirth, h)
	}
}

func (r *run) reportContacts(contacts []contact) {
	for _, c := range contacts {
		h := r.describeAt(int(c.row), r.now, halfTick)
		h.at, h.velocity, h.normal = c.at, c.velocity, c.normal
		r.report(c.kind, h)
	}
}

// arrivesByAge reports whether someone waits for particles that reach the target as their lives end.
// With a kill radius it is that which tells who has arrived.
func (l *Layer) arrivesByAge() bool {
	caught := l.physics != nil && l.physics.attract != nil && l.physics.attract.killRadius > 0
	return l.heard&eventArrival != 0 && l.trajectory.kind == trajectoryBezier && !caught
}

// reportArrivals reports the rows whose lives, or cycles, end in this tick.
func (r *run) reportArrivals() {
	for i, p := range r.state.pool.rows.live() {
		if int32(r.now-p.Dies) >= 0 {
			r.report(particle.EventArrival, r.describeAt(i, p.Dies, -halfTick))
		}
	}
}

func (r *run) reportDeaths(dead []int32) {
	rows := r.state.pool.rows.live()
	for _, i := range dead {
		moment := r.now
		if int32(r.now-rows[i].Dies) > 0 {
			moment = rows[i].Dies
		}
		r.report(particle.EventDeath, r.describeAt(int(i), moment, -halfTick))
	}
}

// describeAt returns the state of one of the layer's particles at a moment of this tick.
func (r *run) describeAt(index int, moment uint32, velocityOver int32) layerEvent {
	view := &r.world.moment
	*view = r.View
	view.now, view.lag = moment, float32(r.now-moment)/subticksPerTick
	if lived := r.now - r.state.pool.rows.live()[index].Born; index >= r.firstNewborn && lived > 0 {
		// The last move of a newborn body took only the part of the tick that it lived.
		view.lag = float32(r.now-moment) / float32(lived)
	}
	return r.world.describe(view, index, velocityOver)
}

// describe returns the state of one particle; see worker.velocities for velocityOver.
func (w *World) describe(v *View, index int, velocityOver int32) layerEvent {
	lead := w.workers.main()
	b := &lead.batch
	b.load(v, index, index+1)
	velocity := lead.velocities(velocityOver)[0]
	b.Place()
	b.fillColor()
	color := RGB{geom.Clamp(b.Color[0][0], 0, 1), geom.Clamp(b.Color[1][0], 0, 1), geom.Clamp(b.Color[2][0], 0, 1)}
	event := layerEvent{id: b.ID(0), at: v.ToWorld.Apply(b.At(0)), velocity: v.ToWorld.Linear.Apply(velocity), color: color}
	if v.Layer.passesLook {
		b.Appear()
		_, angle := b.InWorld(0)
		event.scale, event.angle = b.Scale[0], wrapAngle(angle)
	}
	return event
}

func (r *run) report(kind particle.Event, h layerEvent) {
	h.kind = eventSetOf(kind)
	w := r.world
	w.layerEvents = append(w.layerEvents, h)
	if r.Layer.notified&h.kind != 0 && !r.silent && len(w.Events) < MostEvents {
		w.Events = append(w.Events, Event{r.rootID(), kind, r.Layer.Name, r.Anchor.Add(h.at), h.id, h.velocity, h.normal})
	}
}

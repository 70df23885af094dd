package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// A placement is where an entity is, and how it is turned, scaled and flipped.
type placement struct {
	at    geom.Point
	angle float64
	// scale is negative on a flipped axis.
	scale  geom.Vec
	linear geom.Mat
}

func (p *placement) pose(angle float64, scale geom.Vec) {
	p.angle, p.scale = angle, scale
	x := kernel.Direction(wrapAngle(angle))
	p.linear = geom.Mat{X: x.Times(scale.X), Y: x.Turned().Times(scale.Y)}
}

func (p *placement) affine(anchor geom.Point) geom.Affine {
	return geom.Affine{Linear: p.linear, Shift: p.at.From(anchor)}
}

// toward returns the placement a share of the way to q, turning the short way. Scale does not blend.
func (p placement) toward(q placement, share float64) placement {
	if share == 1 {
		return q
	}
	q.at = geom.Point{X: mix(p.at.X, q.at.X, share), Y: mix(p.at.Y, q.at.Y, share)}
	if p.angle != q.angle {
		q.pose(p.angle+float64(wrap(q.angle-p.angle, fullTurn)*share), q.scale)
	}
	return q
}

// transform is the component that places an entity.
type transform struct {
	// anchor is a whole-numbered point near the entity. Particles are stored from it, so float32
	// is precise enough however large the game's world is.
	anchor geom.Point
	// wanted is what the game has set, and reached where the last tick left the entity.
	wanted, reached placement
	motion
	// scale and flip are kept apart, so that setting one keeps the other.
	scale geom.Vec
	flip  geom.Vec
	// size multiplies the scale, and the forces too.
	size       float32
	teleported bool
}

// anchorRange is how far an entity may get from its anchor before the anchor follows.
const anchorRange = 4096

func anchorNear(p geom.Point) geom.Point { return geom.Point{X: math.Round(p.X), Y: math.Round(p.Y)} }

// clock is the component that keeps an entity's time.
type clock struct {
	// ticks counts from the start, and played counts the prewarm too.
	ticks, played int64
	// lag is the part of its last tick that the entity has not yet lived, in ticks. The simulation
	// runs ahead to a whole tick, and drawing looks back by this much.
	lag float64
	// held is the time, in ticks, that waits for the next frame of an effect that holds its frames.
	held float64
	// due is the number of ticks left to run in the present step.
	due int64
	// sinceTick is the time, in ticks, that has been added since ticks were last due.
	sinceTick float64
	// skipped is the number of ticks that have passed since the layers last ran.
	skipped int64
	// idle is the number of coming ticks in which nothing can happen, unless the game steps in.
	idle int32
	// fading says that, after those too, nothing can happen but deaths that nobody listens for.
	fading            bool
	stopped, finished bool
}

// wake has the next tick run the layers.
func (c *clock) wake() { c.idle, c.fading = 0, false }

func (c *clock) now() uint32 { return uint32(c.played) * subticksPerTick }

// target is the component that holds the point that attracts particles, once the game has set one.
type target struct {
	at  geom.Point
	set bool
	// reached is where the last tick saw it, if one has.
	reached geom.Point
	seen    bool
}

// Controls is the component with the settings that a game may change at any time.
type Controls struct {
	Emission, TimeScale float64
	// Tint is straight RGBA.
	Tint [4]float32
	// Seed takes hold when the entity next starts.
	Seed         uint64
	Paused, Keep bool
	// Hidden has a bit for each layer that is not drawn.
	Hidden uint64
}

// emitters is the component that holds the state of an entity's layers.
type emitters struct {
	effect  *Effect
	layers  []layerState
	control *control
	// inherits says that control has an outer entity.
	inherits  bool
	requests  []request
	deferrals []deferral
	// mask is the game's picture for mask shapes, or nil.
	mask *Mask
	// text is the game's for the layers that show one, or empty.
	text string
	// essential says that the entity is a copy in an essential layer.
	essential bool
}

// layerState has the emission, particles and trails of one layer of one entity.
type layerState struct {
	pool    pool
	extent  extent
	newborn newborn
	// retired counts the oldest rows, which are lasting particles that will start no new cycle.
	retired  int
	emission emission
	// key sets this layer of this entity apart, and seeds counts the seeds made from it.
	key, seeds uint32
	// frame is the turn and scale that the bodies were last stepped under.
	frame geom.Mat
	// collided is the world's time up to which the bodies have met the colliders.
	collided float64
	// deferred counts the births in the entity's deferrals for this layer.
	deferred int
	// copies counts those of a layer that uses an effect.
	copies int
	// peak is the most particles since memory was last tidied.
	peak int
	// These delimit the layer's events in the world's list of them, during a tick.
	firstEvent, endEvent int
	// These are nil until the layer has had a trail, or played as a field, which keeps plain layers small.
	ribbons *ribbons
	field   *fieldState
}

func (s *layerState) nextSeed() uint32 {
	s.seeds++
	return hash(hash(s.seeds) ^ s.key)
}

// reset empties the layer and keeps its memory.
func (s *layerState) reset(l *Layer) {
	s.pool.reset(l.columns)
	s.resetRibbons(l.Trail, 0)
	if s.field != nil {
		*s.field = fieldState{}
	}
	s.copies = 0
	s.emission, s.seeds, s.retired, s.newborn = l.firstEmission(), 0, 0, newborn{}
}

// resetRibbons leaves the layer with no ribbons, and ready for those of a trail, which may be nil.
func (s *layerState) resetRibbons(t *Trail, now uint32) {
	if s.ribbons == nil && t != nil {
		s.ribbons = new(ribbons)
	}
	if s.ribbons != nil {
		s.ribbons.reset(now)
	}
}

func layerKey(seed uint64, layer int) uint32 { return uint32(hash64(hash64(seed) + uint64(layer))) }

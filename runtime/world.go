package runtime

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/chirashi-fx/chirashi/internal/handle"
	"github.com/chirashi-fx/chirashi/internal/render"
	"github.com/chirashi-fx/chirashi/internal/render/gpu"
	"github.com/chirashi-fx/chirashi/internal/render/raster"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/hajimehoshi/ebiten/v2"
)

// Options are a World's first settings. The zero value is a good choice.
type Options struct {
	// Path says how particles get to the graphics card.
	Path Path
	// Seed makes a whole run repeat: the same calls then give the same particles, on any platform.
	// With 0, each world differs.
	Seed uint64
	// DefaultImage is as for [World.SetDefaultImage].
	DefaultImage image.Image
}

// A World plays effects. The zero World is as NewWorld(nil) makes it. It must not be copied once used.
type World struct {
	worldHandle // to sim

	sim      *sim.World
	painter  render.Painter
	gpu      gpu.Surface
	software raster.Surface
	events   []Event
	cues     []Cue
	finished []Entity
	parts    []sim.ID
}

type worldHandle = handle.To[sim.World]

// NewWorld returns an empty world. options may be nil. It needs no display.
func NewWorld(options *Options) *World {
	var o Options
	if options != nil {
		o = *options
	}
	if o.Seed == 0 {
		o.Seed = rand.Uint64()
	}
	w := new(World)
	w.start(o.Seed)
	w.SetPath(o.Path)
	w.SetDefaultImage(o.DefaultImage)
	return w
}

func (w *World) start(seed uint64) {
	w.sim = sim.NewWorld(seed)
	w.worldHandle = handle.New(w.sim)
}

// state returns the simulation, which the zero World makes when it is first needed.
func (w *World) state() *sim.World {
	if w.sim == nil {
		w.start(rand.Uint64())
	}
	return w.sim
}

// Spawn starts an effect at a place. Nothing is born until the next [World.Update], so settings
// made before then apply to all its particles. The entity is freed when it has finished, unless
// [Entity.SetKeep] says otherwise. Spawn panics if fx did not come from [Load] or [Parse].
func (w *World) Spawn(fx *Effect, x, y float64) Entity {
	at, _ := pointAt(x, y)
	e := w.state().Spawn(fx.loaded().Sim, at)
	w.Prepare(fx)
	return Entity{w, e.ID()}
}

// Prepare has the next [World.Draw] send an effect's images and shaders to the graphics card, which
// can take tens of milliseconds the first time. [World.Spawn] does so too; call Prepare behind a
// loading screen to keep that pause out of play.
func (w *World) Prepare(fx *Effect) { w.painter.Add(w.state(), fx.loaded()) }

// Update advances the world by one game tick, 1/TPS seconds. A game pauses by not calling it.
// Under [ebiten.SyncWithFPS] a tick has no fixed length and counts as 1/60 s; use [World.Advance].
func (w *World) Update() {
	tps := ebiten.TPS()
	if tps <= 0 {
		tps = sim.TicksPerSecond
	}
	w.Advance(1 / float64(tps))
}

// Advance moves the world on by any number of seconds. The particles are the same however time is
// sliced, and the cost is that of all the ticks in it. A negative time counts as 0.
func (w *World) Advance(seconds float64) {
	if !finite(seconds) || seconds < 0 {
		seconds = 0
	}
	w.state().Advance(seconds)
	w.painter.Advanced(w.state())
	w.events, w.cues, w.finished = w.events[:0], w.cues[:0], w.finished[:0]
	for _, e := range w.state().Events {
		w.events = append(w.events, Event{
			Entity: Entity{w, e.Entity}, Kind: e.Kind, Layer: e.Layer, X: e.At.X, Y: e.At.Y, ID: e.Particle,
			VX: float64(e.Velocity.X), VY: float64(e.Velocity.Y), NormalX: float64(e.Normal.X), NormalY: float64(e.Normal.Y),
		})
	}
	for _, c := range w.state().Cues {
		w.cues = append(w.cues, Cue{Entity{w, c.Entity}, c.Name, c.Value, c.At.X, c.At.Y})
	}
	for _, id := range w.state().Finished {
		w.finished = append(w.finished, Entity{w, id})
	}
}

// An Event is something that happened to a particle whose layer lists it under `spawn.notify`.
type Event struct {
	Entity Entity
	Kind   particle.Event
	// Layer is the layer's name.
	Layer string
	X, Y  float64
	// ID is the particle's, as in [Particle].
	ID uint32
	// VX and VY are its velocity in px/s; for a collision, as it leaves the surface.
	VX, VY float64
	// NormalX and NormalY point away from the surface that it hit, with length 1. They are 0 for other events.
	NormalX, NormalY float64
}

// Events returns the events of the last [World.Update] or [World.Advance], up to 65,536 of them.
// The next such call overwrites the slice. Seeking and prewarming give no events.
func (w *World) Events() []Event { return w.events }

// Finished returns the entities that finished in the last [World.Update] or [World.Advance]: they
// will emit no more, and their last particle and trail are gone. Each is listed once, and a killed
// one never. The next such call overwrites the slice.
func (w *World) Finished() []Entity { return w.finished }

// Particles returns the number of live particles.
func (w *World) Particles() int { return w.state().Particles() }

// Stats says what a world holds and what it costs.
type Stats struct {
	Entities, Particles, TrailPoints int
	// DrawCalls and Vertices count what has been drawn since the world last advanced. A draw call is
	// a run of triangles with one image, shader and blend.
	DrawCalls, Vertices int
	// Bytes is the memory of the entities and their particles.
	Bytes int
}

// Stats visits every entity, so it is for displays and tests more than for each frame of a game.
func (w *World) Stats() Stats {
	return Stats{w.state().Entities(), w.state().Particles(), w.state().TrailPoints(), w.painter.Commands(), w.painter.Vertices(), w.state().Bytes()}
}

// Replace makes every entity that plays old play fx instead, from where it is in time. That is how
// a changed file reaches the screen. Live particles take the new look at once. If their kind of
// motion or their space has changed, they go on from where they are. Those with `animation.loop` are born again.
func (w *World) Replace(old, fx *Effect) {
	if old == nil || fx == nil {
		return
	}
	w.state().Replace(old.loaded().Sim, fx.loaded().Sim)
	w.painter.Replace(w.state(), old.loaded(), fx.loaded())
}

// Clear kills every entity, and wipes their afterimages.
func (w *World) Clear() {
	w.state().Clear()
	w.painter.Forget()
}

// SetQuality multiplies every count and rate of births; the default is 1. A burst keeps at least
// one particle, so that flashes and rings survive.
func (w *World) SetQuality(factor float64) {
	if finite(factor) {
		w.state().Quality = limited(factor, 0, largestFactor)
	}
}

// SetBudget caps the live particles of the whole world. Births beyond it are dropped, except those
// with `animation.loop`, which wait for the first room that comes free. With 0, the default, there is no cap.
func (w *World) SetBudget(particles int) {
	w.state().Budget = particles
	if particles <= 0 {
		w.state().Budget = math.MaxInt
	}
}

// SetSheet registers the sheet that files name with `image_from`. Their `image_id` counts its cells
// row by row from 0. img may be an [*ebiten.Image] or a sub-image; a cell is copied when it is first
// drawn, so later changes to it do not show. A nil img removes the sheet.
func (w *World) SetSheet(name string, img image.Image, cellWidth, cellHeight int) {
	w.painter.Library.SetSheet(name, img, image.Pt(cellWidth, cellHeight))
}

// SetDefaultImage gives the image for layers that name none, or one that is not registered. It is
// read as for [World.SetSheet]. With nil, it is a round dot 8 pixels wide.
func (w *World) SetDefaultImage(img image.Image) { w.painter.Library.SetDefault(img) }

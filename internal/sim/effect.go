package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// An Effect is a compiled description. It never changes, so entities share it.
type Effect struct {
	Layers []*Layer
	Params []particle.Param
	// Triggers and Cues have each name once.
	Triggers, Cues []string

	cues cues
	// order lists the layers with parents before their children.
	order   []int
	timings []Timing
	target  geom.Vec
	prewarm int64
	// frameTicks is how long each frame is held, or 0.
	frameTicks float64
	// leavesMarks says that some layer does, and uses that some layer plays another effect.
	leavesMarks, uses bool
}

// A Layer is one compiled emitter.
type Layer struct {
	Name string
	Look Look
	// Trail is nil for a layer without ribbons.
	Trail *Trail
	// Field is nil for a layer whose particles are simulated.
	Field *Field
	// Wind is the share of the world's wind and forces that the layer feels.
	Wind float32

	local      bool
	offset     geom.Vec
	mount      mount
	shape      shape
	masked     *maskUse
	schedule   schedule
	capacity   int
	prewarm    int64
	lifetime   particle.Range
	lettered   bool
	lasting    bool
	essential  bool
	trajectory trajectory
	flow       *flow
	physics    *physics
	source     *source
	drive      *drive
	use        *use
	// startOn and stopOn name triggers, or are empty.
	startOn, stopOn string
	columns         columnSet
	// notified are the events that go to the game, and heard those that anyone listens for.
	notified, heard eventSet
	// passesLook says that a child takes the scale or rotation of the layer's particles.
	passesLook bool
}

// Compile bakes a description that particle.Parse has accepted. masks has the picture of each mask
// shape, and used each effect that a layer plays, by the paths that the description gives.
func Compile(d *particle.Effect, masks map[string]*Mask, used map[string]*Effect) *Effect {
	fx := &Effect{target: geom.Vec{X: float32(d.Target.X), Y: float32(d.Target.Y)}}
	fx.frameTicks = frameTicksOf(d, used)
	fx.order, fx.timings = parentsFirst(d), timingsOf(d, lengthsOf(used), false)
	for i := range d.Layers {
		fx.Layers = append(fx.Layers, compileLayer(d, i, masks))
		fx.prewarm = max(fx.prewarm, fx.Layers[i].prewarm)
		fx.leavesMarks = fx.leavesMarks || fx.Layers[i].leavesMarks()
	}
	for _, layer := range fx.Layers {
		if s := layer.source; s != nil {
			parent := fx.Layers[s.parent]
			parent.heard |= s.event
			parent.passesLook = parent.passesLook || s.inheritScale || s.inheritRotation
		}
	}
	fx.Params, fx.Triggers = d.Params, d.Triggers()
	fx.compileCues(d)
	fx.compileUses(d, used)
	fx.shareTrailPoints()
	return fx
}

func compileLayer(effect *particle.Effect, index int, masks map[string]*Mask) *Layer {
	d := &effect.Layers[index]
	layer := &Layer{
		Name:      d.Name,
		Look:      compileLook(d),
		local:     effect.SpaceOf(index) != particle.SpaceWorld,
		offset:    geom.Vec{X: float32(d.Emitter.X), Y: float32(d.Emitter.Y)},
		Wind:      float32(d.Physics.Wind),
		mount:     compileMount(d),
		shape:     compileShape(&d.Emitter),
		masked:    compileMaskUse(&d.Emitter, masks),
		essential: d.Spawn.Essential,
		lifetime:  d.Animation.Duration,
		lettered:  d.Image.Text != "",
		lasting:   d.Animation.Loop,
		flow:      compileFlow(d.Animation.Position.Flow),
		physics:   compilePhysics(d),
		schedule:  schedule{lastTick: -1},
	}
	layer.trajectory = compileTrajectory(d, layer.physics.needsBodies())
	if d.Enabled {
		if d.Field != nil {
			layer.becomeField(d)
		}
		layer.capacity = d.Spawn.MaxParticles
		layer.drive, layer.startOn, layer.stopOn = compileDrive(effect, d), d.Spawn.StartOn, d.Spawn.StopOn
		if layer.startOn == "" {
			layer.prewarm = ticksOf(effect.PrewarmOf(index))
		}
		layer.schedule = compileSchedule(d)
		layer.source = compileSource(d.Spawn.From, effect.Parent(index))
		layer.Trail = compileTrail(&d.Trail)
	}
	for _, event := range d.Spawn.Notify {
		layer.notified |= eventSetOf(event)
	}
	layer.heard = layer.notified
	layer.columns = layer.neededColumns()
	return layer
}

func (l *Layer) neededColumns() (set columnSet) {
	if l.Field != nil {
		return 0
	}
	set.add(hasBodies, l.physics.needsBodies())
	set.add(hasStrides, l.physics != nil && !l.physics.drag.fixed())
	set.add(hasCentres, l.physics != nil && l.physics.isCentred() || l.local && l.mount.plane != 1)
	set.add(hasDrifts, l.flow != nil)
	set.add(hasHeadings, l.Look.Aligned)
	set.add(hasTints, l.source != nil && l.source.inheritColor || l.masked != nil && l.masked.tint)
	set.add(hasLaps, l.lasting)
	return set
}

func ticksOf(seconds float64) int64 { return int64(math.Round(seconds * TicksPerSecond)) }

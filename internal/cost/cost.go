// Package cost estimates, from its description alone, the most work that an effect can ask for. A loader refuses an
// effect past the limits in package field, so that no small file can hang a game or the editor.
//
// Work is counted in steps. One step is about the time that the CPU takes to draw one sprite.
package cost

import (
	"cmp"
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// The steps that each thing takes.
const (
	stepsOfLayer      = 8   // in each tick, even with no particles
	stepsOfBirth      = 4   // with its death
	stepsOfChildBirth = 12  // with the event of its parent
	stepsOfWaiting    = 0.1 // a particle that is a closed form of its age
	stepsOfForces     = 1
	stepsOfOctave     = 1
	stepsOfAlignment  = 1
	stepsOfRibbon     = 3 // moving its head
	stepsOfShedding   = 2 // asking a parent's particle for children
	stepsOfEvent      = 1 // for each layer or game that hears it
	stepsOfStripPoint = 2 // drawing it
	pixelsInStep      = 500
)

// Weights lists them for the manual.
var Weights = []struct {
	What  string
	Steps float64
}{
	{"Drawing a sprite", 1},
	{"Drawing a point of a ribbon, arc or beam", stepsOfStripPoint},
	{"Filling 1,000 pixels, of at most 1920×1080 for each particle", 1000 / pixelsInStep},
	{"A birth", stepsOfBirth},
	{"A birth from another layer", stepsOfChildBirth},
	{"A tick of a particle with forces", stepsOfForces},
	{"A tick of an octave of flow", stepsOfOctave},
	{"A tick of a particle's ribbon", stepsOfRibbon},
}

const (
	ticksPerSecond = 60
	// The view that a sprite can cover, and that a field fills.
	viewWidth  = 1920
	viewPixels = viewWidth * 1080
	// usualSpeed is that of an entity, in px/s, for births by distance.
	usualSpeed = 600
	// usualHits is how often a particle that survives a collision has one.
	usualHits = 4
	arcPoints = 64
)

// A Cost is what one entity of an effect, or one of its layers, asks for at most.
type Cost struct {
	// Tick is the steps of simulating one tick, over its busiest second, and Draw those of drawing its fullest frame.
	Tick, Draw float64
	// Prewarm is the steps that run before the first tick.
	Prewarm float64
	// Particles and TrailPoints count toward the limits on memory.
	Particles, TrailPoints float64
	// Copies is the number of used effects that play at once.
	Copies float64
}

// Frame returns the steps of one tick and its drawing.
func (c Cost) Frame() float64 { return c.Tick + c.Draw }

// Plus returns the sum of two costs.
func (c Cost) Plus(o Cost) Cost {
	return Cost{c.Tick + o.Tick, c.Draw + o.Draw, c.Prewarm + o.Prewarm, c.Particles + o.Particles, c.TrailPoints + o.TrailPoints, c.Copies + o.Copies}
}

func (c Cost) atMost(o Cost) Cost {
	return Cost{min(c.Tick, o.Tick), min(c.Draw, o.Draw), min(c.Prewarm, o.Prewarm), min(c.Particles, o.Particles), min(c.TrailPoints, o.TrailPoints), min(c.Copies, o.Copies)}
}

func (c Cost) times(n float64) Cost {
	return Cost{c.Tick * n, c.Draw * n, c.Prewarm * n, c.Particles * n, c.TrailPoints * n, c.Copies * n}
}

// Used describes an effect that a layer plays.
type Used struct {
	Cost
	// Ceiling is what the function of that name gives for it.
	Ceiling Cost
	// Seconds is the longest that it plays, which is +Inf for a loop.
	Seconds float64
}

// Files describes the files that an effect names, by its paths.
type Files struct {
	// Used has the effects of its layers. A missing one costs nothing.
	Used map[string]Used
	// Sizes has those of its images. A missing one is small.
	Sizes map[string]image.Point
}

// Of returns the cost of an effect. files may be nil.
func Of(d *particle.Effect, files *Files) Cost { return sum(OfLayers(d, files)) }

// Ceiling returns the cost of an effect when the drives of another raise its emission and lifetimes without bound.
func Ceiling(d *particle.Effect, files *Files) Cost { return sum(ofLayers(d, files, 1e9)) }

func sum(costs []Cost) (total Cost) {
	for _, c := range costs {
		total = total.Plus(c)
	}
	return total
}

// OfLayers returns the cost of each layer.
func OfLayers(d *particle.Effect, files *Files) []Cost { return ofLayers(d, files, 1) }

func ofLayers(d *particle.Effect, files *Files, boost float64) []Cost {
	files = cmp.Or(files, new(Files))
	layers := describe(d, files, boost)
	costs := make([]Cost, len(layers))
	prewarm := 0.0
	for _, l := range layers {
		prewarm = max(prewarm, l.prewarm)
	}
	for i, l := range layers {
		switch {
		case !l.Enabled:
		case l.Use != "":
			costs[i] = l.useCost(files.Used[l.Use])
		case l.Field != nil:
			costs[i].Draw = l.Field.Density * viewPixels / (100 * 100) * l.spriteSteps()
		default:
			costs[i] = l.emitterCost()
		}
		costs[i].Tick += stepsOfLayer
		costs[i].Prewarm += stepsOfLayer * prewarm * ticksPerSecond
	}
	costs[0].Tick += float64(len(d.Cues))
	return costs
}

func (l *layer) emitterCost() Cost {
	alive := l.alive()
	c := Cost{Particles: alive, Draw: alive * l.particleSteps()}
	// Memory follows what is alive, but a file that sets max_particles has asked for that many.
	if float64(l.Spawn.MaxParticles) != field.Layer.Member("spawn").Member("max_particles").Default {
		c.Particles = float64(l.Spawn.MaxParticles)
	}
	if l.Trail.Enabled {
		ribbons, stored := 1.0, 1.0
		if l.Trail.Mode == particle.TrailParticle {
			ribbons, stored = alive, c.Particles
		}
		c.TrailPoints = stored * float64(l.Trail.MaxPoints)
		c.Draw += l.drawnTrailPoints(ribbons) * l.trailPointSteps()
	}
	living := alive*l.motionSteps() + l.scheduleSteps()
	c.Tick = living + l.birthSteps(1)/ticksPerSecond
	if l.prewarm > 0 {
		c.Prewarm = living*l.prewarm*ticksPerSecond + l.birthSteps(l.prewarm)
	}
	return c
}

func (l *layer) useCost(inner Used) Cost {
	// The layer's drives act on each copy.
	factor := max(l.emission, 1) * max(l.longer, 1)
	one := inner.times(factor).atMost(inner.Ceiling)
	one.Draw *= max(l.size*l.size, 1)
	one.Copies++
	c := one.times(l.alive())
	// A copy that starts later prewarms within a tick.
	c.Tick += l.scheduleSteps() + (l.births(1)*(one.Prewarm+stepsOfChildBirth)+l.eventSteps(1))/ticksPerSecond
	c.Prewarm = one.Prewarm * min(l.births(0), l.alive())
	if l.prewarm > 0 {
		c.Prewarm += c.Tick * l.prewarm * ticksPerSecond
	}
	return c
}

// birthSteps returns the work of the births and deaths within some seconds.
func (l *layer) birthSteps(seconds float64) float64 {
	each := float64(stepsOfBirth + stepsOfEvent*len(l.Spawn.Notify))
	if l.parent != nil {
		each += stepsOfChildBirth - stepsOfBirth
	}
	return l.births(seconds)*each + l.eventSteps(seconds)
}

// eventSteps returns the work of listening to the parent, which is the same whether or not anything is born.
func (l *layer) eventSteps(seconds float64) float64 {
	switch {
	case l.parent == nil:
		return 0
	case l.Spawn.From.Event == particle.EventLife:
		return l.parent.alive() * stepsOfShedding * seconds * ticksPerSecond
	}
	return l.events(seconds) * stepsOfEvent
}

// scheduleSteps returns the work of looking through the bursts in one tick. Cycles within a tick fire in 16 groups.
func (l *layer) scheduleSteps() (steps float64) {
	for _, b := range l.Spawn.Bursts {
		steps += min(cyclesWithin(&b, 1.0/ticksPerSecond), 16)
	}
	return steps
}

// motionSteps returns the work of one particle in one tick.
func (l *layer) motionSteps() float64 {
	steps := stepsOfWaiting
	if l.Physics != (particle.Physics{}) {
		steps += stepsOfForces
	}
	if flow := l.Animation.Position.Flow; flow != nil {
		steps += stepsOfOctave * float64(flow.Octaves)
	}
	if l.Image.Align == particle.AlignVelocity {
		steps += stepsOfAlignment
	}
	if l.Trail.Enabled && l.Trail.Mode == particle.TrailParticle {
		steps += stepsOfRibbon
	}
	return steps
}

// drawnTrailPoints counts the points of ribbons. One is fixed in a tick at most, and none by a particle at rest.
func (l *layer) drawnTrailPoints(ribbons float64) float64 {
	t := &l.Trail
	points := min(float64(t.MaxPoints), t.MaxPointAge*ticksPerSecond+3)
	if t.Mode == particle.TrailEmitter {
		return points
	}
	if !l.moves() {
		return 0
	}
	// Ribbons outlive their particles.
	ofDead := l.births(t.MaxPointAge) * min(points, l.longest*ticksPerSecond+2) / 2
	return min(ribbons*min(points, l.longest*ticksPerSecond+2)+ofDead, max(ribbons*points, field.MaxTrailPoints))
}

func (l *layer) trailPointSteps() float64 {
	const usualSegment = 8 // px
	width := min(largest(&l.Trail.Width, 8)*l.size, viewWidth)
	return stepsOfStripPoint + width*usualSegment/pixelsInStep
}

func (l *layer) moves() bool {
	forces, path := l.Physics, &l.Animation.Position
	forces.Drag = particle.Range{}
	var zero particle.Range
	return forces != (particle.Physics{}) || path.Type != particle.PositionCartesian || path.Flow != nil ||
		path.X.Kind != particle.CurveAbsent || path.Y.Kind != particle.CurveAbsent ||
		path.StartX != zero || path.StartY != zero || path.EndX != zero || path.EndY != zero ||
		l.parent != nil && l.Spawn.From.InheritVelocity != 0
}

// particleSteps returns the work of drawing one particle.
func (l *layer) particleSteps() float64 {
	switch {
	case l.Arc != nil:
		band := 2 * math.Pi * largest(&l.Arc.Radius, 48) * largest(&l.Arc.Width, 8)
		return arcPoints*stepsOfStripPoint + l.fillSteps(band)
	case l.Beam != nil:
		return l.beamPoints()*stepsOfStripPoint + l.fillSteps(l.beamLength()*largest(&l.Beam.Width, 4))
	}
	return l.spriteSteps()
}

func (l *layer) spriteSteps() float64 {
	image := &l.Image
	width, height := 32.0, 32.0
	switch {
	case l.picture.X > 0 && image.Sheet != nil:
		width, height = float64(l.picture.X)/float64(image.Sheet.Columns), float64(l.picture.Y)/float64(image.Sheet.Rows)
	case l.picture.X > 0:
		width, height = float64(l.picture.X), float64(l.picture.Y)
	case image.Sprite == "" && image.Path == "" && image.Text == "":
		width, height = 8, 8
	}
	switch across := cmp.Or(image.Size, image.Width); {
	case across != nil && image.Height != nil:
		width, height = *across, *image.Height
	case across != nil:
		width, height = *across, *across*height/width
	case image.Height != nil:
		width, height = *image.Height*width/height, *image.Height
	}
	return 1 + l.fillSteps(width*height)
}

// fillSteps returns the work of filling a figure of so many pixels at scale 1.
func (l *layer) fillSteps(pixels float64) float64 {
	a := &l.Animation
	scale := largest(&a.Scale, 1) * l.size
	return min(pixels*scale*scale*largest(&a.ScaleX, 1)*largest(&a.ScaleY, 1), viewPixels) / pixelsInStep
}

func (l *layer) beamLength() float64 {
	if to := l.Beam.To; to != nil {
		return math.Hypot(to.X, to.Y)
	}
	return math.Hypot(l.effect.Target.X-l.Emitter.X, l.effect.Target.Y-l.Emitter.Y)
}

func (l *layer) beamPoints() float64 {
	const pointsOfWave = 12
	points, forks := 2.0, 0.0
	if jag := l.Beam.Jag; jag != nil {
		points, forks = points+l.beamLength()/jag.Length, float64(jag.Forks)
	}
	if wave := l.Beam.Wave; wave != nil {
		points += pointsOfWave * l.beamLength() / wave.Length
	}
	return min(points, field.MaxCorners) * (1 + forks/4)
}

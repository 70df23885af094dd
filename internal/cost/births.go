package cost

import (
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// A layer is a description with what its effect and its drives add.
type layer struct {
	*particle.Layer
	effect  *particle.Effect
	parent  *layer
	prewarm float64
	picture image.Point // the size of its image file
	// The most that drives multiply emission, lifetime and size by.
	emission, longer, size float64
	// The mean lifetime at its shortest, and the longest of any particle.
	shortest, longest float64
}

// describe multiplies every emission and longest lifetime by boost.
func describe(d *particle.Effect, files *Files, boost float64) []*layer {
	layers := make([]*layer, len(d.Layers))
	for i := range layers {
		l := &layer{Layer: &d.Layers[i], effect: d, prewarm: d.PrewarmOf(i), picture: files.Sizes[d.Layers[i].Image.File]}
		var shorter float64
		_, l.emission = l.driven("emission", func(d *particle.Drive) *particle.Channel { return d.Emission })
		shorter, l.longer = l.driven("lifetime", func(d *particle.Drive) *particle.Channel { return d.Lifetime })
		_, l.size = l.driven("size", func(d *particle.Drive) *particle.Channel { return d.Size })
		l.emission, l.longer = l.emission*boost, l.longer*boost
		life := l.Animation.Duration
		l.shortest, l.longest = (life.Min+life.Max)/2*shorter, life.Max*l.longer
		if l.diesEarly() {
			l.shortest = 0
		}
		if l.Animation.Loop {
			l.longest = forever
		}
		if l.Use != "" {
			l.shortest, l.longest = 0, min(files.Used[l.Use].Seconds*max(l.longer, 1), forever)
			if l.Scale != nil {
				l.size *= *l.Scale
			}
		}
		layers[i] = l
	}
	for i, l := range layers {
		if parent := d.Parent(i); parent >= 0 {
			l.parent = layers[parent]
		}
	}
	return layers
}

// forever is a number of seconds that stays finite in products.
const forever = 1e9

func (l *layer) diesEarly() bool {
	p := &l.Physics
	return p.Collision != nil && p.Collision.Kill || p.Attract != nil && p.Attract.KillRadius > 0
}

// alive returns the most particles, or copies, that the layer has at once.
func (l *layer) alive() float64 { return min(l.births(l.longest), float64(l.Spawn.MaxParticles)) }

// births returns the most births within any span of some seconds.
func (l *layer) births(seconds float64) float64 {
	if !l.Enabled {
		return 0
	}
	seconds = max(seconds, 1.0/ticksPerSecond)
	// A full layer has a birth only for each death.
	turns := math.Ceil(seconds / max(l.shortest, 1.0/ticksPerSecond))
	return min(l.ownBirths(seconds)+l.childBirths(seconds), float64(l.Spawn.MaxParticles)*turns)
}

func (l *layer) ownBirths(seconds float64) (n float64) {
	s := &l.Spawn
	cycles, flowing, pulsing := 1.0, seconds, seconds
	switch {
	case s.Loops() && s.Duration != nil:
		cycles = math.Ceil(seconds/max(*s.Duration, 1.0/ticksPerSecond)) + 1
	case s.Loops():
	case s.Duration != nil:
		flowing = min(seconds, *s.Duration)
		pulsing = flowing
	default:
		flowing, pulsing = 0, min(seconds, float64(s.LifeTime)/ticksPerSecond)
	}
	if rate := largest(&s.Rate, 0) + s.PerDistance*usualSpeed; rate > 0 {
		n += math.Ceil(rate*flowing) + 1
	}
	n += float64(s.ParticlesPerSpawn) * math.Ceil(pulsing*ticksPerSecond/float64(max(s.Interval, 1)))
	for _, b := range s.Bursts {
		count := b.Count.Max
		if l.Emitter.Shape.EveryPixel {
			count = float64(s.MaxParticles)
		}
		n += count * cycles * cyclesWithin(&b, seconds)
	}
	if l.Use != "" {
		if n == 0 && s.From == nil {
			return cycles // it plays once
		}
		return n
	}
	return n * l.emission
}

func cyclesWithin(b *particle.Burst, seconds float64) float64 {
	if b.Every == 0 {
		return float64(b.Cycles)
	}
	return min(float64(b.Cycles), math.Floor(seconds/b.Every)+1)
}

func (l *layer) childBirths(seconds float64) float64 {
	if l.parent == nil {
		return 0
	}
	from := l.Spawn.From
	each := from.Count.Max * from.Chance
	if l.Use == "" {
		each *= max(l.emission, 1)
	}
	if from.Event != particle.EventLife {
		return math.Ceil(l.events(seconds) * each)
	}
	// Each parent that is alive at some moment of the span sheds for the shorter of the span and its life.
	return math.Ceil(l.parent.births(seconds+l.parent.longest) * min(seconds, l.parent.longest) * each)
}

// events returns how often, within some seconds, the parent's particles do what the layer emits on. They die, or
// arrive, about as fast as they are born.
func (l *layer) events(seconds float64) float64 {
	births, collision := l.parent.births(seconds), l.parent.Physics.Collision
	switch {
	case l.Spawn.From.Event != particle.EventCollision:
		return births
	case collision == nil:
		return 0
	case collision.Kill:
		return births
	}
	return births * usualHits
}

// driven returns the least and the most that the layer's drive and the effect's multiply by, in one channel.
func (l *layer) driven(name string, channel func(*particle.Drive) *particle.Channel) (least, most float64) {
	least, most = 1, 1
	for _, drive := range []*particle.Drive{l.Drive, l.effect.Drive} {
		if drive == nil || channel(drive) == nil {
			continue
		}
		valid := field.Drive.Member(name).Valid
		lo, hi := l.outputs(channel(drive))
		least, most = least*min(max(lo, valid.Min), valid.Max), most*min(max(hi, valid.Min), valid.Max)
	}
	return least, most
}

func (l *layer) outputs(c *particle.Channel) (lo, hi float64) {
	switch param := l.effect.Param(c.By); {
	case c.Kind != particle.CurveAbsent:
		return bounds(&c.Curve)
	case c.Over != nil:
		return c.Over.Min, c.Over.Max
	case param >= 0:
		return l.effect.Params[param].Min, l.effect.Params[param].Max
	case c.By == particle.InputTime && l.Spawn.Duration != nil:
		return 0, *l.Spawn.Duration
	}
	return 0, math.Inf(1)
}

// largest returns the greatest size that a curve has, leaving out what an easing overshoots.
func largest(c *particle.Curve, absent float64) float64 {
	if c.Kind == particle.CurveAbsent {
		return absent
	}
	lo, hi := bounds(c)
	if c.Vary != nil {
		return max(-lo, hi) * max(-c.Vary.Min, c.Vary.Max)
	}
	return max(-lo, hi)
}

// bounds returns the least and the greatest value that a curve names.
func bounds(c *particle.Curve) (lo, hi float64) {
	lo, hi = math.Inf(1), math.Inf(-1)
	include := func(ranges ...particle.Range) {
		for _, r := range ranges {
			lo, hi = min(lo, r.Min), max(hi, r.Max)
		}
	}
	switch c.Kind {
	case particle.CurveTween:
		include(c.Start, c.End)
	case particle.CurveKeys:
		for _, key := range c.Keys {
			include(particle.Range{Min: key.Value, Max: key.Value})
		}
	case particle.CurveSequence:
		for _, step := range c.Steps {
			include(step.From, step.To)
		}
	default:
		include(c.Value)
	}
	return lo, hi
}

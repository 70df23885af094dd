package importer

import (
	"math"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

const frame = 1.0 / 60 // seconds

// converter turns an emitter into a layer.
type converter struct {
	*emitter
	notes   *warnings
	remarks warnings // explanations for the file's header, of things that were carried over
	clipped []string // the values whose variance reaches past their limits
}

func (c *converter) layer(imageName string, tex *texture) particle.Layer {
	var l particle.Layer
	field.Layer.At(&l).Reset()
	c.setSpawn(&l)
	if c.orbits {
		c.setOrbit(&l)
	} else {
		c.setFlight(&l)
	}
	c.setImage(&l, imageName, tex)
	c.setRotation(&l)
	c.setColor(&l)
	if len(c.clipped) > 0 {
		c.notes.add("draws of %s go out of range; a narrower range with the same average stands in", strings.Join(c.clipped, ", "))
	}
	return l
}

func (c *converter) setSpawn(l *particle.Layer) {
	if c.pool > field.MaxLayerParticles {
		c.notes.add("maxParticles is cut from %.0f to the limit of %d", c.pool, field.MaxLayerParticles)
	}
	if c.life.high() > field.MaxLifetime {
		c.notes.add("lifetimes are cut to the limit of %d s", field.MaxLifetime)
	}
	life := func(seconds float64) float64 { return tidy(min(max(0, seconds), field.MaxLifetime)) }
	l.Animation.Duration = particle.Range{Min: life(c.life.low()), Max: life(c.life.high())}

	pool, surviving := min(c.pool, field.MaxLayerParticles), 1.0
	if c.life.low() < 0 {
		surviving = c.life.high() / (2 * c.life.variance)
		c.remarks.add("There, %.0f%% of the particles drew a lifetime below 0. Here they are not born.", 100*(1-surviving))
	}
	l.Spawn.MaxParticles = int(pool)
	rate := c.rate(pool)
	if c.duration < frame {
		l.Spawn.Bursts = []particle.Burst{{Count: spread{max(1, math.Round(c.burst(pool, rate, surviving))), 0}.asRange(), Cycles: 1}}
		return
	}
	rate = min(rate, pool/frame) * surviving
	l.Spawn.Rate = constant(spread{rate, 0}.asRange())
	if c.duration <= field.MaxNumber {
		l.Spawn.Duration = new(tidy(c.duration))
	}
	// Births there wait for a free slot, and ours are dropped. When each is due just as its forerunner
	// dies, that would leave a gap, so it gets a slot for the moment that they overlap.
	if rate < 1/frame && c.life.variance == 0 && c.duration > c.life.mean {
		l.Spawn.MaxParticles = min(int(pool)+1, field.MaxLayerParticles)
	}
}

// rate is births a second. It is infinite when every free slot is filled on each frame.
func (c *converter) rate(pool float64) float64 {
	if c.player == starling && pool > 1 {
		pool--
	}
	if c.life.mean <= 0 {
		return math.Inf(1)
	}
	return pool / c.life.mean
}

// burst is the live births of an emission that is shorter than a frame.
func (c *converter) burst(pool, rate, surviving float64) float64 {
	if c.player == starling { // it times births within the frame, and a stillborn particle takes no slot
		return min(pool, rate*c.duration*surviving)
	}
	return min(pool, rate*frame) * surviving
}

func (c *converter) setFlight(l *particle.Layer) {
	l.Emitter.Space = particle.SpaceWorld
	if shape := &l.Emitter.Shape; c.halfWidth > 0 || c.halfHeight > 0 {
		shape.Type, shape.Width, shape.Height = particle.ShapeBox, tidy(2*c.halfWidth), tidy(2*c.halfHeight)
	}
	position := &l.Animation.Position
	position.Type, position.Angle, position.Speed = particle.PositionPolar, constant(c.angle.asHeadings()), new(c.speed.asRange())
	l.Physics.Gravity = particle.Point{X: tidy(c.gravityX), Y: tidy(c.gravityY)}
	l.Physics.RadialAccel, l.Physics.TangentialAccel = c.radial.asRange(), c.tangential.asRange()
}

func (c *converter) setOrbit(l *particle.Layer) {
	if c.player == cocos {
		l.Emitter.Space = particle.SpaceWorld
	}
	position := &l.Animation.Position
	position.Type = particle.PositionOrbit
	position.Angle = constant(spread{c.angle.mean + 180, c.angle.variance}.asHeadings()) // their angle 0 is on the left
	position.Radius = c.radius.curve(spread.asRange)
	if c.orbitSpeed != (spread{}) {
		position.AngularSpeed = new(c.orbitSpeed.asAngles())
	}
}

func (c *converter) setImage(l *particle.Layer, name string, tex *texture) {
	l.Image.File = name
	if tex == nil {
		l.Image.Sprite = particle.SpriteDot
	}
	size := c.clamp("size", c.size, math.Inf(1))
	base := max(1, math.Round(size.start.mean))
	if !size.held && size.end.mean > 4*base {
		base = math.Round(size.end.mean)
	}
	if tex == nil || tex.width == tex.height || c.player == starling {
		l.Image.Size = &base
	} else {
		l.Image.Width, l.Image.Height = &base, new(base) // the others stretch any texture to a square
	}
	l.Animation.Scale = unless(1, size.curve(func(s spread) particle.Range { return s.times(1 / base).asRange() }))
}

func (c *converter) setRotation(l *particle.Layer) {
	rotation := c.rotation
	if c.facesLaunch {
		// The launch direction replaces the start, and the sprite turns as far as it would have.
		turn := spread{rotation.end.mean - rotation.start.mean, math.Hypot(rotation.start.variance, rotation.end.variance)}
		rotation = change{end: turn}
		if c.angle.variance == 0 && c.speed.low() > 0 {
			rotation.start.mean += c.angle.mean
			rotation.end.mean += c.angle.mean
		} else {
			l.Image.Align = particle.AlignVelocity
			if l.Physics != (particle.Physics{}) {
				c.notes.add("rotationIsDir aims a sprite once, at launch; here it keeps facing the way that it moves")
			}
		}
	}
	l.Animation.Rotation = unless(0, rotation.curve(spread.asAngles))
}

func (c *converter) setColor(l *particle.Layer) {
	blend, exact := c.blend.nearest()
	l.Blend = blend
	if !exact {
		c.notes.add("the blend function %d/%d has no equal here; %s stands in", c.blend.source, c.blend.dest, l.Blend)
	}
	red, green, blue := c.clamp("colour", c.color[0], 1), c.clamp("colour", c.color[1], 1), c.clamp("colour", c.color[2], 1)
	start, end := colorOf(red.start, green.start, blue.start), colorOf(red.end, green.end, blue.end)
	switch {
	case start != end || start.PerChannel:
		l.Animation.Color = particle.Gradient{Kind: particle.GradientTween, Start: start, End: end}
	case start.Min != particle.RGB{R: 1, G: 1, B: 1}:
		l.Animation.Color = particle.Gradient{Kind: particle.GradientConstant, Value: start}
	}
	if c.blend.ignoresAlpha() {
		c.remarks.add("There is no alpha, as it dims nothing under the blend function %d/%d.", c.blend.source, c.blend.dest)
		return
	}
	l.Animation.Alpha = unless(1, c.clamp("alpha", c.color[3], 1).curve(spread.asRange))
}

func colorOf(r, g, b spread) particle.Color {
	level := func(x float64) float64 { return math.Round(x*255) / 255 } // so that it is written in hex
	c := particle.Color{
		Min: particle.RGB{R: level(r.low()), G: level(g.low()), B: level(b.low())},
		Max: particle.RGB{R: level(r.high()), G: level(g.high()), B: level(b.high())},
	}
	c.PerChannel = c.Min != c.Max
	return c
}

// clamp keeps both ends of v between 0 and limit, and notes it if that changes more than a sliver.
func (c *converter) clamp(name string, v change, limit float64) change {
	if v.held {
		v.end = v.start
	}
	for _, s := range []*spread{&v.start, &v.end} {
		within := s.clamped(0, limit)
		if lost := math.Abs(within.mean-s.mean) + s.variance - within.variance; lost > 0.01+0.02*s.variance && !slices.Contains(c.clipped, name) {
			c.clipped = append(c.clipped, name)
		}
		*s = within
	}
	return v
}

func (v change) curve(convert func(spread) particle.Range) particle.Curve {
	start, end := convert(v.start), convert(v.end)
	if v.held || (start == end && start.Min == start.Max) {
		return constant(start)
	}
	return particle.Curve{Kind: particle.CurveTween, Start: start, End: end}
}

func constant(r particle.Range) particle.Curve {
	return particle.Curve{Kind: particle.CurveConstant, Value: r}
}

// unless leaves out a curve that only says the default.
func unless(usual float64, c particle.Curve) particle.Curve {
	if c.Kind == particle.CurveConstant && c.Value == (particle.Range{Min: usual, Max: usual}) {
		return particle.Curve{}
	}
	return c
}

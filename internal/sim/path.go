package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// pathKind picks the closed form that gives a particle's place from its age and its row.
type pathKind uint8

const (
	pathStill    pathKind = iota // stays at start
	pathEased                    // from start by aim
	pathLaunched                 // from start with velocity aim
	pathThrown                   // as launched, but the body carries the velocity
	pathSpiral                   // around start; aim.X is the first angle
	pathOrbit                    // around start; aim.X is added to the angle
	pathAxes                     // from start, with a curve on an axis
	pathBezier                   // from start, by start + aim, to the target
)

type path struct {
	kind           pathKind
	polar, outward bool
	// easing is baked from 0 to 1.
	easing                     *kernel.Table
	startX, startY, endX, endY span
	angle, distance            span
	speed, angularSpeed        span
	controlX, controlY         span
	x, y                       *Curve
	radius, orbitAngle         Curve
	aspect                     float32
	// reach bounds the distance from start. On a Bézier, overshoot times the way to the target is added.
	reach, overshoot float32
}

func compilePath(layer *particle.Layer, hasBody bool) path {
	d := &layer.Animation.Position
	p := path{
		easing: bake(d.Easing.Func()), outward: layer.Emitter.Shape.Outward && layer.Emitter.Vector == nil, polar: d.Type == particle.PositionPolar,
		startX: spanOf(d.StartX), startY: spanOf(d.StartY), endX: spanOf(d.EndX), endY: spanOf(d.EndY),
		angle: spanOf(d.Angle.Value), distance: spanOf(d.Distance),
		speed: spanOr(d.Speed, 0), angularSpeed: spanOr(d.AngularSpeed, 0),
		controlX: spanOf(d.ControlX), controlY: spanOf(d.ControlY), aspect: float32(d.Aspect),
	}
	switch d.Type {
	case particle.PositionPolar:
		p.setPolar(d, hasBody, layer.Animation)
	case particle.PositionOrbit:
		p.kind = pathOrbit
		p.radius, p.orbitAngle = compileCurve(d.Radius, 0, drawsRadius), compileCurve(d.Angle, 0, drawsOrbitAngle)
		p.reach = p.radius.Largest * max(1, geom.Abs(p.aspect))
	case particle.PositionAttractor:
		low, high := p.easing.Extremes()
		most := max(high, 1-low)
		p.kind, p.overshoot = pathBezier, most*most
		p.reach = (p.controlX.largest() + p.controlY.largest()) * 2 * most * most
	default:
		p.setCartesian(d)
	}
	return p
}

func (p *path) setPolar(d *particle.Position, hasBody bool, a particle.Animation) {
	travel := p.speed.largest() * float32(a.Duration.Max)
	if a.Loop && travel > 0 {
		travel = math.MaxInt64
	}
	switch {
	case d.Speed == nil && d.AngularSpeed == nil:
		p.kind, p.reach = pathEased, p.distance.largest()*p.easing.Largest()
	case !p.angularSpeed.zero():
		p.kind, p.reach = pathSpiral, p.distance.largest()+travel
	case hasBody:
		p.kind = pathThrown
	default:
		p.kind, p.reach = pathLaunched, travel
	}
}

func (p *path) setCartesian(d *particle.Position) {
	p.reach = (p.startX.largest() + p.endX.largest() + p.startY.largest() + p.endY.largest()) * (1 + p.easing.Largest())
	if p.reach > 0 {
		p.kind = pathEased
	}
	axis := func(c particle.Curve, draws draw) *Curve {
		if c.Kind == particle.CurveAbsent {
			return nil
		}
		curve := compileCurve(c, 0, draws)
		p.kind, p.reach = pathAxes, p.reach+curve.Largest
		return &curve
	}
	p.x, p.y = axis(d.X, drawsPathX), axis(d.Y, drawsPathY)
}

// begin sets the start and aim of a particle born at a point of its site.
func (p *path) begin(r *kernel.Row, c *cradle, point geom.Vec) {
	var shift, aim geom.Vec
	switch {
	case p.kind == pathSpiral:
		r.Start, r.Aim = c.centre.Add(c.pose.Apply(point)), geom.Vec{X: p.angle.pick(drawAngle, r.Seed) + p.outwardAngle(point, r.Seed)}
		return
	case p.kind == pathOrbit:
		r.Start, r.Aim = c.centre.Add(c.pose.Apply(point)), geom.Vec{X: p.outwardAngle(point, r.Seed)}
		return
	case p.kind == pathBezier:
		aim = geom.Vec{X: p.controlX.pick(drawControlX, r.Seed), Y: p.controlY.pick(drawControlY, r.Seed)}
	case p.polar:
		shift, aim = p.launch(point, r.Seed)
	case p.kind == pathEased:
		shift, aim = p.slide(r.Seed)
	}
	r.Start, r.Aim = c.centre.Add(c.pose.Apply(point.Add(shift))), c.pose.Apply(aim)
}

func (p *path) launch(point geom.Vec, seed uint32) (shift, aim geom.Vec) {
	toward := p.launchDirection(point, seed)
	way := toward.Times(p.distance.pick(drawDistance, seed))
	if p.kind == pathEased {
		return geom.Vec{}, way
	}
	return way, toward.Times(p.speed.pick(drawSpeed, seed))
}

func (p *path) launchDirection(point geom.Vec, seed uint32) geom.Vec {
	toward := kernel.Direction(p.angle.pick(drawAngle, seed))
	if p.outward {
		away := awayFromCentre(point, seed)
		toward = geom.Mat{X: away, Y: away.Turned()}.Apply(toward)
	}
	return toward
}

// awayFromCentre picks a direction at random for a particle born at the very centre.
func awayFromCentre(point geom.Vec, seed uint32) geom.Vec {
	if point == (geom.Vec{}) {
		return kernel.Direction(drawShapeC.of(seed) * fullTurn)
	}
	return point.UnitOr(geom.Vec{X: 1})
}

func (p *path) outwardAngle(point geom.Vec, seed uint32) float32 {
	if !p.outward {
		return 0
	}
	away := awayFromCentre(point, seed)
	return float32(math.Atan2(float64(away.Y), float64(away.X)))
}

func (p *path) slide(seed uint32) (shift, aim geom.Vec) {
	shift = geom.Vec{X: p.startX.pick(drawStartX, seed), Y: p.startY.pick(drawStartY, seed)}
	return shift, geom.Vec{X: p.endX.pick(drawEndX, seed), Y: p.endY.pick(drawEndY, seed)}.Sub(shift)
}

// firstHeading is where an aligned particle faces until it has moved.
func (p *path) firstHeading(r *kernel.Row, c *cradle) geom.Vec {
	facing := geom.Vec{X: 1}
	if p.polar {
		facing = p.launchDirection(c.pose.Inverse().Apply(r.Start.Sub(c.centre)), r.Seed)
	}
	facing = c.pose.Apply(facing).UnitOr(geom.Vec{X: 1})
	if p.kind == pathSpiral || p.kind == pathOrbit {
		return facing
	}
	return r.Aim.UnitOr(facing)
}

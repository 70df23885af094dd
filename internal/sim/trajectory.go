package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// trajectoryKind picks the closed form that gives a particle's place from its age and its row. Where the
// aim is not a vector, its Y holds what a drive has added to the reach; see reachOf.
type trajectoryKind uint8

const (
	trajectoryStill    trajectoryKind = iota // stays at start
	trajectoryEased                          // from start by aim
	trajectoryLaunched                       // from start with velocity aim
	trajectoryThrown                         // as launched, but the body carries the velocity
	trajectorySpiral                         // around start; aim.X is the first angle
	trajectoryOrbit                          // around start; aim.X is added to the angle
	trajectoryAxes                           // from start, with a curve on an axis
	trajectoryBezier                         // from start, by start + aim, to the target
)

type trajectory struct {
	kind           trajectoryKind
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
	fan                        fan
	// reach bounds the distance from start. On a Bézier, overshoot times the way to the target is added.
	reach, overshoot float32
}

func compileTrajectory(layer *particle.Layer, hasBody bool) trajectory {
	d := &layer.Animation.Position
	p := trajectory{
		easing: bakeEasing(d.Easing), outward: layer.Emitter.Shape.Outward && layer.Emitter.Vector == nil, polar: d.Type == particle.PositionPolar,
		startX: spanOf(d.StartX), startY: spanOf(d.StartY), endX: spanOf(d.EndX), endY: spanOf(d.EndY),
		angle: spanOf(d.Angle.Value), distance: spanOf(d.Distance),
		speed: spanOr(d.Speed, 0), angularSpeed: spanOr(d.AngularSpeed, 0),
		controlX: spanOf(d.ControlX), controlY: spanOf(d.ControlY), aspect: float32(d.Aspect),
	}
	switch d.Type {
	case particle.PositionPolar:
		p.setPolar(d, hasBody, layer.Animation)
	case particle.PositionOrbit:
		p.kind = trajectoryOrbit
		p.radius, p.orbitAngle = compileCurve(d.Radius, 0, randomsRadius), compileCurve(d.Angle, 0, randomsOrbitAngle)
		p.reach = p.radius.Largest * max(1, geom.Abs(p.aspect))
	case particle.PositionAttractor:
		low, high := p.easing.Extremes()
		most := max(high, 1-low)
		p.kind, p.overshoot = trajectoryBezier, most*most
		p.reach = (p.controlX.largest() + p.controlY.largest()) * 2 * most * most
	default:
		p.setCartesian(d)
	}
	if d.Even && (p.polar || p.kind == trajectoryOrbit) {
		p.compileFan(d)
	}
	return p
}

func (p *trajectory) setPolar(d *particle.Position, hasBody bool, a particle.Animation) {
	travel := p.speed.largest() * float32(a.Duration.Max)
	if a.Loop && travel > 0 {
		travel = math.MaxInt64
	}
	switch {
	case d.Speed == nil && d.AngularSpeed == nil:
		p.kind, p.reach = trajectoryEased, p.distance.largest()*p.easing.Largest()
	case !p.angularSpeed.zero():
		p.kind, p.reach = trajectorySpiral, p.distance.largest()+travel
	case hasBody:
		p.kind = trajectoryThrown
	default:
		p.kind, p.reach = trajectoryLaunched, travel
	}
}

func (p *trajectory) setCartesian(d *particle.Position) {
	p.reach = (p.startX.largest() + p.endX.largest() + p.startY.largest() + p.endY.largest()) * (1 + p.easing.Largest())
	if p.reach > 0 {
		p.kind = trajectoryEased
	}
	axis := func(c particle.Curve, randoms random) *Curve {
		if c.Kind == particle.CurveAbsent {
			return nil
		}
		curve := compileCurve(c, 0, randoms)
		p.kind, p.reach = trajectoryAxes, p.reach+curve.Largest
		return &curve
	}
	p.x, p.y = axis(d.X, randomsPathX), axis(d.Y, randomsPathY)
}

// begin sets the start and aim of a particle born at a point of its shape.
func (p *trajectory) begin(r *kernel.Row, o *origin, point geom.Vec) {
	var shift, aim geom.Vec
	switch {
	case p.kind == trajectorySpiral:
		r.Start, r.Aim = o.centre.Add(o.pose.Apply(point)), geom.Vec{X: p.angle.pick(randomAngle, r.Seed) + o.turn + p.outwardAngle(point, r.Seed)}
		return
	case p.kind == trajectoryOrbit:
		r.Start, r.Aim = o.centre.Add(o.pose.Apply(point)), geom.Vec{X: o.turn + p.outwardAngle(point, r.Seed)}
		return
	case p.kind == trajectoryBezier:
		aim = geom.Vec{X: p.controlX.pick(randomControlX, r.Seed), Y: p.controlY.pick(randomControlY, r.Seed)}
	case p.polar:
		shift, aim = p.launch(point, r.Seed, o.turn)
	case p.kind == trajectoryEased:
		shift, aim = p.slide(r.Seed)
	}
	r.Start, r.Aim = o.centre.Add(o.pose.Apply(point.Add(shift))), o.pose.Apply(aim)
}

func (p *trajectory) launch(point geom.Vec, seed uint32, turn float32) (shift, aim geom.Vec) {
	toward := p.launchDirection(point, seed, turn)
	way := toward.Times(p.distance.pick(randomDistance, seed))
	if p.kind == trajectoryEased {
		return geom.Vec{}, way
	}
	return way, toward.Times(p.speed.pick(randomSpeed, seed))
}

func (p *trajectory) launchDirection(point geom.Vec, seed uint32, turn float32) geom.Vec {
	toward := kernel.Direction(p.angle.pick(randomAngle, seed) + turn)
	if p.outward {
		away := awayFromCentre(point, seed)
		toward = geom.Mat{X: away, Y: away.Turned()}.Apply(toward)
	}
	return toward
}

// awayFromCentre picks a direction at random for a particle born at the very centre.
func awayFromCentre(point geom.Vec, seed uint32) geom.Vec {
	if point == (geom.Vec{}) {
		return kernel.Direction(randomShapeC.of(seed) * fullTurn)
	}
	return point.UnitOr(geom.Vec{X: 1})
}

func (p *trajectory) outwardAngle(point geom.Vec, seed uint32) float32 {
	if !p.outward {
		return 0
	}
	away := awayFromCentre(point, seed)
	return float32(math.Atan2(float64(away.Y), float64(away.X)))
}

func (p *trajectory) slide(seed uint32) (shift, aim geom.Vec) {
	shift = geom.Vec{X: p.startX.pick(randomStartX, seed), Y: p.startY.pick(randomStartY, seed)}
	return shift, geom.Vec{X: p.endX.pick(randomEndX, seed), Y: p.endY.pick(randomEndY, seed)}.Sub(shift)
}

// firstHeading is where an aligned particle faces until it has moved.
func (p *trajectory) firstHeading(r *kernel.Row, o *origin) geom.Vec {
	facing := geom.Vec{X: 1}
	if p.polar {
		facing = p.launchDirection(o.pose.Inverse().Apply(r.Start.Sub(o.centre)), r.Seed, o.turn)
	}
	facing = o.pose.Apply(facing).UnitOr(geom.Vec{X: 1})
	if !p.aimsInSpace() {
		return facing
	}
	return r.Aim.UnitOr(facing)
}

package importer

import (
	"errors"
	"fmt"
	"math"
	"strings"
)

// player is the program whose behaviour a file was tuned against. They differ in small ways.
type player uint8

const (
	starling player = iota // a .pex with no yCoordFlipped
	designer               // a .pex from Particle Designer
	cocos                  // a .plist
)

// emitter is what both formats describe, with y down and angles in degrees, clockwise.
type emitter struct {
	player   player
	pool     float64 // maxParticles
	duration float64 // +Inf when endless
	life     spread
	angle    spread

	orbits bool // radius mode, as opposed to gravity mode

	halfWidth, halfHeight float64
	gravityX, gravityY    float64
	speed                 spread
	radial, tangential    spread
	facesLaunch           bool

	radius     change
	orbitSpeed spread

	size, rotation change
	color          [4]change // red, green, blue, alpha
	blend          blendFunc

	textureName, textureData string
}

// change is a value that moves linearly from one draw at birth to another at death.
type change struct {
	start, end spread
	held       bool // the birth draw lasts, and end is unused
}

func readEmitter(s *settings, axis Axis, notes *warnings) (*emitter, error) {
	if !s.has("maxParticles") {
		return nil, errors.New("it has no maxParticles, so it is not a particle emitter (sprite atlases and app settings look alike)")
	}
	e := &emitter{player: cocos}
	if !s.plist {
		e.player = starling
		if s.has("yCoordFlipped") {
			e.player = designer
		}
	}
	e.readEmission(s)
	e.readMotion(s)
	e.readLooks(s)
	e.orient(s, axis, notes)
	if s.err != nil {
		return nil, s.err
	}
	if mode := s.number("emitterType"); mode != 0 && mode != 1 {
		return nil, fmt.Errorf("emitterType is %g; it must be 0 for gravity or 1 for radius", mode)
	}
	if e.pool < 1 {
		return nil, fmt.Errorf("maxParticles is %g, so there are no particles to import", e.pool)
	}
	if e.life.high() <= 0 {
		return nil, errors.New("particleLifespan and its variance leave no particle any time to live")
	}
	s.ignore("sourcePositionx", "sourcePositiony") // a place on the editor's canvas
	if left := s.unused(); len(left) > 0 {
		notes.add("not carried over: %s", strings.Join(left, ", "))
	}
	return e, nil
}

func (e *emitter) readEmission(s *settings) {
	e.pool = math.Trunc(s.number("maxParticles"))
	e.life = s.varied("particleLifespan")
	if e.player == starling && s.has("particleLifespan") {
		e.life.mean = max(e.life.mean, 0.01)
	}
	if e.player == cocos {
		e.duration = s.number("duration")
	} else {
		e.duration = s.numberOr("duration", -1)
	}
	if e.duration == -1 || (e.duration < 0 && e.player != cocos) {
		e.duration = math.Inf(1)
	}
}

func (e *emitter) readMotion(s *settings) {
	e.orbits = s.number("emitterType") == 1
	e.angle = s.varied("angle")
	e.halfWidth = math.Abs(s.number("sourcePositionVariancex"))
	e.halfHeight = math.Abs(s.number("sourcePositionVariancey"))
	e.gravityX, e.gravityY = s.number("gravityx"), s.number("gravityy")
	e.speed = s.varied("speed")
	e.radial = s.spread("radialAcceleration", "radialAccelVariance")
	e.tangential = s.spread("tangentialAcceleration", "tangentialAccelVariance")
	e.radius = change{start: s.varied("maxRadius"), end: s.varied("minRadius")}
	e.orbitSpeed = s.varied("rotatePerSecond")
	if e.player != cocos {
		return
	}
	e.facesLaunch = s.number("rotationIsDir") != 0 && !e.orbits
	if s.text("configName") != "" {
		for _, whole := range []*spread{&e.radius.start, &e.radius.end, &e.orbitSpeed} {
			whole.mean = math.Trunc(whole.mean)
		}
	}
	e.radius.held = e.radius.end.mean == -1
}

func (e *emitter) readLooks(s *settings) {
	e.size = change{start: s.varied("startParticleSize"), end: s.varied("finishParticleSize")}
	e.rotation = change{start: s.varied("rotationStart"), end: s.varied("rotationEnd")}
	absentColor := 1.0
	if e.player == cocos {
		absentColor = 0
		e.size.held = e.size.end.mean == -1
		e.textureName, e.textureData = s.text("textureFileName"), s.text("textureImageData")
	} else {
		e.textureName, e.textureData = s.text("textureName"), s.text("textureData")
	}
	for i, channel := range []string{"Red", "Green", "Blue", "Alpha"} {
		read := func(key string) spread {
			return spread{s.numberOr(key+channel, absentColor), math.Abs(s.number(key + "Variance" + channel))}
		}
		e.color[i] = change{start: read("startColor"), end: read("finishColor")}
	}
	e.blend = blendFunc{factor(s.number("blendFuncSource")), factor(s.number("blendFuncDestination"))}
}

// orient turns the file's axes into ours.
func (e *emitter) orient(s *settings, axis Axis, notes *warnings) {
	flag := s.numberOr("yCoordFlipped", 1)
	if e.player == cocos {
		e.applyCocosFlag(flag, notes)
	}
	if axis != AxisUp && axis != AxisDown {
		axis = AxisDown
		if e.player == cocos || (e.player == designer && flag == 1) {
			axis = AxisUp
		}
		if e.player == starling && e.hasUpAndDown() {
			notes.add(UnknownAxis)
		}
	}
	if axis == AxisUp {
		e.mirror()
		if e.player != cocos { // whose sprites turn clockwise already
			e.rotation = change{start: e.rotation.start.times(-1), end: e.rotation.end.times(-1)}
		}
	}
}

func (e *emitter) applyCocosFlag(flag float64, notes *warnings) {
	if math.Abs(flag) != 1 {
		notes.add("yCoordFlipped is %g, and only its sign is used", flag)
	}
	switch {
	case flag >= 0:
	case e.orbits:
		e.mirror()
	default:
		// Particles step against their velocity, which is the same as reversing all that goes into it.
		e.angle.mean += 180
		e.gravityX, e.gravityY = -e.gravityX, -e.gravityY
		e.radial, e.tangential = e.radial.times(-1), e.tangential.times(-1)
	}
}

func (e *emitter) mirror() {
	e.gravityY = -e.gravityY
	e.angle, e.tangential, e.orbitSpeed = e.angle.times(-1), e.tangential.times(-1), e.orbitSpeed.times(-1)
}

// hasUpAndDown reports whether the wrong axis would turn the effect's motion upside down.
func (e *emitter) hasUpAndDown() bool {
	aimed := e.angle.variance < 180 && math.Mod(e.angle.mean, 180) != 0
	return aimed || (!e.orbits && e.gravityY != 0)
}

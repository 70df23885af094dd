package importer

import (
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/particle"
)

const degree = math.Pi / 180

// dialect is a way of writing an emitter, and which way its y points on our screen.
type dialect struct {
	write func(keys) string
	axis  Axis
	ySign float64
}

func designerPex(k keys) string { k["yCoordFlipped"] = 1; return k.pex() }

var dialects = map[string]dialect{
	"starling":         {keys.pex, AxisAuto, 1},
	"starling told up": {keys.pex, AxisUp, -1},
	"designer":         {designerPex, AxisAuto, -1},
	"cocos":            {keys.plist, AxisAuto, -1},
	"cocos told down":  {keys.plist, AxisDown, 1},
}

// fly steps the other players' gravity mode, finely, in the file's own axes.
func fly(age, stepSign float64) (x, y float64) {
	const steps = 5000
	dt := age / steps
	vx, vy := 150*math.Cos(60*degree), 150*math.Sin(60*degree)
	for range steps {
		var nx, ny float64
		if d := math.Hypot(x, y); d > 0 {
			nx, ny = x/d, y/d
		}
		vx += (30 - 50*nx - 70*ny) * dt
		vy += (-90 - 50*ny + 70*nx) * dt
		x, y = x+stepSign*vx*dt, y+stepSign*vy*dt
	}
	return x, y
}

func flight() keys {
	return basic(keys{"angle": 60, "speed": 150, "gravityx": 30, "gravityy": -90, "radialAcceleration": -50, "tangentialAcceleration": 70, "maxRadius": 99})
}

func checkPath(t *testing.T, im imported, tolerance float64, want func(age float64) (x, y float64)) {
	t.Helper()
	particles := im.at(70)
	near(t, "the count", float64(len(particles)), 70, 2)
	for _, p := range particles {
		if x, y := want(p.Age); math.Hypot(p.X-x, p.Y-y) > tolerance {
			t.Fatalf("at age %.3f a particle is at %.1f,%.1f, want %.1f,%.1f\n%s", p.Age, p.X, p.Y, x, y, im.YAML)
		}
	}
}

func TestGravityMode(t *testing.T) {
	for name, d := range dialects {
		t.Run(name, func(t *testing.T) {
			checkPath(t, load(t, d.write(flight()), Options{YAxis: d.axis}, nil), 3, func(age float64) (float64, float64) {
				x, y := fly(age, 1)
				return x, y * d.ySign
			})
		})
	}
}

func orbit() keys {
	return basic(keys{"emitterType": 1, "angle": 30, "maxRadius": 40, "minRadius": 140, "rotatePerSecond": 100,
		"speed": 500, "gravityy": 500, "sourcePositionVariancex": 50})
}

func orbitPath(ySign float64) func(age float64) (x, y float64) {
	return func(age float64) (float64, float64) {
		angle, radius := (30+100*age)*degree, 40+100*age/2
		return -radius * math.Cos(angle), -radius * math.Sin(angle) * ySign
	}
}

func TestRadiusMode(t *testing.T) {
	for name, d := range dialects {
		t.Run(name, func(t *testing.T) {
			checkPath(t, load(t, d.write(orbit()), Options{YAxis: d.axis}, nil), 0.5, orbitPath(d.ySign))
		})
	}
}

func TestCocosFlagOfMinusOne(t *testing.T) {
	k := flight()
	k["yCoordFlipped"] = -1
	checkPath(t, convert(t, k.plist()), 3, func(age float64) (float64, float64) {
		x, y := fly(age, -1)
		return x, -y
	})
	k = orbit()
	k["yCoordFlipped"] = -1
	checkPath(t, convert(t, k.plist()), 0.5, orbitPath(1))
}

func TestCocosHoldsMinusOneAndCutsNamedConfigs(t *testing.T) {
	im := convert(t, basic(keys{"emitterType": 1, "configName": "x", "maxRadius": 40.9, "minRadius": -1, "finishParticleSize": -1}).plist())
	p := im.at(100)[0]
	near(t, "the radius", math.Hypot(p.X, p.Y), 40, 0.05)
	near(t, "the size", im.size(p), 20, 0.05)
}

func TestBirthBox(t *testing.T) {
	var width, height float64
	for _, p := range convert(t, basic(keys{"maxParticles": 2000, "sourcePositionx": 160, "sourcePositionVariancex": -50, "sourcePositionVariancey": 8}).plist()).at(60) {
		width, height = max(width, math.Abs(p.X)), max(height, math.Abs(p.Y))
	}
	near(t, "the half width", width, 49.5, 0.51)
	near(t, "the half height", height, 7.9, 0.11)
}

func TestCounts(t *testing.T) {
	for name, c := range map[string]struct {
		text            string
		tick            int
		want, tolerance float64
	}{
		"pool over lifespan":        {basic(nil).plist(), 60, 60, 1},
		"full flow":                 {basic(nil).plist(), 400, 119, 1},
		"starling takes one off":    {basic(keys{"maxParticles": 5, "particleLifespan": 10}).pex(), 570, 4, 0},
		"designer does not":         {designerPex(basic(keys{"maxParticles": 5, "particleLifespan": 10})), 570, 5, 0},
		"duration ends emission":    {basic(keys{"duration": 0.5}).plist(), 90, 30, 1},
		"a lone particle returns":   {basic(keys{"maxParticles": 1, "particleLifespan": 0.5}).plist(), 45, 1, 0},
		"half of a burst survives":  {designerPex(basic(keys{"particleLifespan": 0, "particleLifespanVariance": 100, "duration": 0.01})), 2, 60, 1},
		"lifespan 0 keeps it full":  {basic(keys{"particleLifespan": 0, "particleLifespanVariance": 2}).plist(), 200, 117, 3},
		"stillborn take their turn": {basic(keys{"maxParticles": 6000, "particleLifespan": 100, "particleLifespanVariance": 200}).plist(), 60, 45, 2},
		"cocos stops at -2":         {basic(keys{"maxParticles": 1200, "duration": -2}).plist(), 60, 10, 0},
		"starling does not":         {basic(keys{"maxParticles": 121, "duration": -2}).pex(), 60, 60, 1},
	} {
		near(t, name, float64(len(convert(t, c.text).at(c.tick))), c.want, c.tolerance)
	}
}

func TestLooksChangeLinearly(t *testing.T) {
	k := basic(keys{"startParticleSize": 30, "finishParticleSize": 6, "rotationStart": 20, "rotationEnd": 120,
		"startColorRed": 0.2, "finishColorGreen": 0, "startColorAlpha": 0.8, "finishColorAlpha": 0.2})
	for text, turn := range map[string]float64{k.pex(): 1, k.plist(): 1, designerPex(k): -1} {
		im := convert(t, text)
		p := im.at(80)[0]
		life := p.Age / 2
		near(t, "size", im.size(p), 30-24*life, 0.1)
		near(t, "rotation", p.Rotation, turn*(20+100*life)*degree, 0.01)
		near(t, "red", p.R, 0.2+0.8*life, 0.01)
		near(t, "green", p.G, 1-life, 0.01)
		near(t, "alpha", p.A, 0.8-0.6*life, 0.01)
	}
}

func TestClampedDrawsKeepTheirMean(t *testing.T) {
	im := convert(t, basic(keys{"startParticleSize": 0, "startParticleSizeVariance": 40, "startColorVarianceAlpha": 1}).plist())
	scale, alpha := im.layer.Animation.Scale.Start, im.layer.Animation.Alpha.Start
	near(t, "the smallest size", scale.Min, 0, 0)
	near(t, "the mean size", scale.Max/2**im.layer.Image.Size, 10, 0.01)
	near(t, "the mean alpha", (alpha.Min+alpha.Max)/2, 0.75, 0.001)
	if !im.warns("size, alpha") {
		t.Errorf("the warnings are %q", im.Warnings)
	}
}

func TestRotationIsDir(t *testing.T) {
	aimed := convert(t, basic(keys{"rotationIsDir": true, "angle": 90, "speed": 50, "gravityx": 300}).plist())
	near(t, "the rotation", aimed.at(60)[0].Rotation, -90*degree, 0.01)
	sprayed := convert(t, basic(keys{"rotationIsDir": true, "angleVariance": 90, "speed": 50, "gravityx": 300}).plist())
	if sprayed.layer.Image.Align != particle.AlignVelocity || !sprayed.warns("rotationIsDir") {
		t.Errorf("got\n%s", sprayed.YAML)
	}
}

func TestBlends(t *testing.T) {
	for _, c := range []struct {
		source, dest int
		want         particle.Blend
		fades, warns bool
	}{
		{770, 1, particle.BlendAdditive, true, false},
		{770, 772, particle.BlendAdditive, true, false},
		{1, 1, particle.BlendAdditive, false, false},
		{772, 1, particle.BlendAdditive, false, false},
		{1, 772, particle.BlendAdditive, false, false},
		{1, 771, particle.BlendNormal, true, false},
		{770, 771, particle.BlendNormal, true, false},
		{772, 771, particle.BlendNormal, true, false},
		{775, 1, particle.BlendScreen, false, false},
		{774, 771, particle.BlendMultiply, true, false},
		{772, 774, particle.BlendAdditive, false, true},
		{5, 6, particle.BlendNormal, true, true},
	} {
		im := convert(t, basic(keys{"blendFuncSource": c.source, "blendFuncDestination": c.dest, "finishColorAlpha": 0}).plist())
		if fades := im.at(60)[0].A < 0.9; im.layer.Blend != c.want || fades != c.fades || im.warns("blend") != c.warns {
			t.Errorf("%+v gave\n%s", c, im.YAML)
		}
	}
}

func TestSpace(t *testing.T) {
	for text, want := range map[string]particle.Space{
		flight().pex(): particle.SpaceWorld, orbit().pex(): particle.SpaceLocal, orbit().plist(): particle.SpaceWorld,
	} {
		if im := convert(t, text); im.fx.Description().SpaceOf(0) != want {
			t.Errorf("want %s space in\n%s", want, im.YAML)
		}
	}
}

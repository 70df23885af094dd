package runtime_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
)

// lasting starts a layer with one particle that outlives any test.
const lasting = "spawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 100 }\n"

// An imprint is what software draws on a clear image, to be measured.
type imprint struct{ *image.RGBA }

func (s stage) print(area image.Rectangle, options *runtime.DrawOptions) imprint {
	img := image.NewRGBA(area)
	s.Rasterize(img, options)
	return imprint{img}
}

func square(reach int) image.Rectangle { return image.Rect(-reach, -reach, reach, reach) }

// still plays an effect for a tick and prints the 300 px around the origin.
func still(t *testing.T, text string) imprint {
	t.Helper()
	s := play(t, text)
	s.after(1)
	return s.print(square(150), nil)
}

func (p imprint) alpha(x, y int) float64 { return float64(p.RGBAAt(x, y).A) / 255 }

// sum adds up a function of the pixels' centres, each times its alpha.
func (p imprint) sum(of func(x, y float64) float64) (total float64) {
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if alpha := p.alpha(x, y); alpha > 0 {
				total += alpha * of(float64(x)+0.5, float64(y)+0.5)
			}
		}
	}
	return total
}

func (p imprint) area() float64 { return p.sum(func(_, _ float64) float64 { return 1 }) }

func (p imprint) mean(of func(x, y float64) float64) float64 { return p.sum(of) / p.area() }

// column returns how much of a column of pixels is covered, and the middle of that.
func (p imprint) column(x int) (width, middle float64) {
	part := imprint{p.SubImage(image.Rect(x, p.Rect.Min.Y, x+1, p.Rect.Max.Y)).(*image.RGBA)}
	return part.area(), part.mean(func(_, y float64) float64 { return y })
}

// box is that of the pixels which are at least half covered.
func (p imprint) box() (box image.Rectangle) {
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if p.alpha(x, y) >= 0.5 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func (p imprint) densest() (alpha uint8) {
	for i := 3; i < len(p.Pix); i += 4 {
		alpha = max(alpha, p.Pix[i])
	}
	return alpha
}

func (p imprint) hasBox(t *testing.T, want image.Rectangle) {
	t.Helper()
	if got := p.box(); got != want {
		t.Errorf("covers %v, want %v", got, want)
	}
}

func TestATranslucentRibbonIsEvenAtACorner(t *testing.T) {
	for _, look := range []string{"", ", image: { sprite: square }", ", material: { tile_length: 9 }"} {
		for _, speed := range []float64{1, 4, 11, 30} {
			for _, degrees := range []float64{20, 45, 90, -90, 120, -150} {
				s := play(t, "spawn: { is_loop: true }\ntrail: { enabled: true, width: 16, alpha: 0.25, max_point_age: 9, max_points: 400, min_point_distance: 1"+look+" }")
				sin, cos := math.Sincos(degrees * math.Pi / 180)
				steps := math.Floor(90 / speed)
				for n := -steps; n <= steps; n++ {
					s.MoveTo(speed*(min(n, 0)+max(n, 0)*cos), speed*max(n, 0)*sin)
					s.after(1)
					// The head too must be even, at every moment of the turn.
					if n < 0 || n*speed > 40 && n < steps {
						continue
					}
					if densest := s.print(square(40), nil).densest(); densest > 65 {
						t.Fatalf("%v° at %v px a tick%s: %v ticks after the corner a pixel has %d of 255, want 64", degrees, speed, look, n, densest)
					}
				}
				// The outside of the corner is a sector, and on the inside the two legs share a kite.
				half := math.Abs(degrees) * math.Pi / 360
				near(t, fmt.Sprint("the area at ", degrees, "° and ", speed, look), s.print(square(110), nil).area()*255/64, 2*steps*speed*16+64*(half-math.Tan(half)), 25)
			}
		}
	}
}

func TestARibbonThatTurnsBackIsAtMostTwoLayers(t *testing.T) {
	for _, drift := range []float64{0, 0.1, 0.4} {
		s := play(t, "spawn: { is_loop: true }\ntrail: { enabled: true, width: 16, alpha: 0.25, max_point_age: 9, max_points: 400, min_point_distance: 1 }")
		for n := -20.0; n <= 20; n++ {
			s.MoveTo(-3*math.Abs(n), drift*n)
			s.after(1)
		}
		if p := s.print(square(80), nil); p.densest() > 113 || p.alpha(5, 0) < 0.24 {
			t.Errorf("drift %v: the densest pixel has %d of 255, want 112; the round end has %.2f, want 0.25", drift, p.densest(), p.alpha(5, 0))
		}
	}
}

func TestStripsHaveSmoothEdgesAtEveryWidth(t *testing.T) {
	for _, look := range []string{"", "image: { sprite: square }", "material: { scroll: { y: 1 } }"} {
		p := still(t, lasting+"emitter: { x: -140 }\nbeam: { to: { x: 280, y: 21 }, width: 28, taper: { start: 0, end: 1 } }\n"+look)
		for x := -130; x < 136; x++ {
			width, middle := p.column(x)
			near(t, fmt.Sprint("the width at ", x, " ", look), width, (float64(x)+140.5)/10, 0.15)
			near(t, fmt.Sprint("the middle at ", x, " ", look), middle, (float64(x)+140.5)*0.075, 0.15)
		}
	}
}

func TestABeamEndsOnItsTarget(t *testing.T) {
	for _, length := range []int{20, 2000} {
		area := image.Rect(-20, -60, length+20, 60)
		for _, shape := range []string{"", ", jag: { amount: 18 }", ", wave: { amount: 15, speed: 99 }"} {
			s := play(t, lasting+"beam: { to: target, width: 2"+shape+" }")
			s.SetTarget(float64(length), 0)
			s.after(7)
			p := s.print(area, nil)
			if shape == "" {
				p.hasBox(t, image.Rect(0, -1, length, 1))
			}
			around := func(x int) float64 { return p.alpha(x-1, -1) + p.alpha(x, -1) + p.alpha(x-1, 0) + p.alpha(x, 0) }
			// A band that ends squarely on a point covers half of what is around it.
			near(t, fmt.Sprint("the cover at the start of ", length, shape), around(0), 2, 0.5)
			near(t, fmt.Sprint("the cover at the end of ", length, shape), around(length), 2, 0.5)
		}
	}
}

func TestABeamStaysAttachedUnderAnyPlacing(t *testing.T) {
	for _, space := range []string{"local", "world"} {
		s := play(t, lasting+"beam: { width: 4 }\nemitter: { space: "+space+" }")
		s.Teleport(1e6-40, 10)
		s.SetRotation(2)
		s.SetScale(-1.5, 1.5)
		s.SetTimeScale(0.1)
		s.after(15)
		// Neither move waits for a tick.
		s.SetTarget(1e6+30, 10)
		from := -40
		s.MoveTo(1e6-20, 10)
		if space == "local" {
			from = -20
		}
		options := &runtime.DrawOptions{}
		options.GeoM.Translate(-1e6, 0)
		options.GeoM.Scale(2, 2)
		s.print(square(100), options).hasBox(t, image.Rect(2*from, 14, 60, 26))
	}
}

func TestABeamShootsOutAndTurnsWithItsParticle(t *testing.T) {
	still(t, "spawn: { bursts: [{ count: 1 }] }\nanimation: { rotation: 90deg, scale: 2 }\nbeam: { to: { x: 50, y: 0 }, width: 3, start: 0.2, end: 0.7 }").
		hasBox(t, image.Rect(-3, 20, 3, 70))
}

// turns counts the changes of slope of a beam along X, and finds how far it strays.
func turns(p imprint, length int) (corners int, farthest float64) {
	slope := func(x int) float64 {
		_, before := p.column(x)
		_, after := p.column(x + 3)
		farthest = max(farthest, math.Abs(after))
		return (after - before) / 3
	}
	for x := 4; x < length-8; x++ {
		if math.Abs(slope(x+3)-slope(x)) > 0.12 {
			corners, x = corners+1, x+7
		}
	}
	return corners, farthest
}

func TestALongerBoltHasMoreCorners(t *testing.T) {
	for _, length := range []int{240, 2000} {
		s := play(t, lasting+"beam: { width: 1.5, jag: { amount: 18, length: 24 } }")
		s.SetTarget(float64(length), 0)
		s.after(1)
		corners, farthest := turns(s.print(image.Rect(0, -30, length, 30), nil), length)
		near(t, "the way between corners", float64(length)/float64(corners+1), 24, 6)
		near(t, "the farthest corner", farthest, 14, 4.2)
	}
}

func TestABoltChangesAtItsRateAndScrubsExactly(t *testing.T) {
	s := play(t, lasting+"emitter: { x: -70 }\nbeam: { to: { x: 140, y: 0 }, jag: { rate: 12, forks: 3 } }")
	var seen []imprint
	changes := 0
	for n := range 60 {
		s.after(1)
		seen = append(seen, s.print(square(80), nil))
		if n > 0 && differing(seen[n].RGBA, seen[n-1].RGBA, 0) > 0 {
			changes++
		}
	}
	near(t, "the shapes in a second", float64(changes), 11.5, 0.5)
	s.Seek(23 * tick)
	if n := differing(s.print(square(80), nil).RGBA, seen[22].RGBA, 0); n > 0 {
		t.Errorf("%d pixels differ after a seek", n)
	}
}

func TestForksLeaveTheTrunkAsItIs(t *testing.T) {
	const bolt = lasting + "emitter: { x: -140 }\nbeam: { to: { x: 280, y: 0 }, width: 6, jag: { forks: %d } }"
	bare, forked := still(t, fmt.Sprintf(bolt, 0)), still(t, fmt.Sprintf(bolt, 4))
	for i := range bare.Pix {
		if forked.Pix[i] < bare.Pix[i] {
			t.Fatal("forks moved the trunk")
		}
	}
	// Each narrows from 3.3 px to nothing over 20 to 110 px.
	near(t, "the area of a fork", (forked.area()-bare.area())/4, 110, 80)
}

func TestAWaveTravelsAndALooseEndSwings(t *testing.T) {
	s := play(t, lasting+"beam: { to: { x: 300, y: 0 }, width: 2, loose: true, wave: { amount: 10, length: 60, speed: 120 } }")
	area, height := image.Rect(0, -20, 300, 20), func(p imprint, x int) float64 { _, y := p.column(x); return y }
	s.after(1)
	before := s.print(area, nil)
	s.after(6)
	after := s.print(area, nil)
	for x := 70; x < 220; x++ {
		near(t, "the next crest", height(before, x+60), height(before, x), 0.25)
		near(t, "a tenth of a second later", height(after, x+12), height(before, x), 0.25)
		near(t, "the amount", math.Hypot(height(before, x), height(before, x+15)), 10, 0.3)
	}
	near(t, "the far end", height(after, 297), height(after, 237), 0.5)
	near(t, "the near end", height(after, 0), 0, 0.5)
}

func TestARingHasItsRadiusAndWidth(t *testing.T) {
	for _, c := range [][2]float64{{10, 6}, {130, 6}, {60, 0.4}, {70, 50}} {
		radius, width := c[0], c[1]
		p := still(t, fmt.Sprintf("%sarc: { radius: %v, width: %v }", lasting, radius, width))
		near(t, "the width", p.area()/(2*math.Pi*radius), width, 0.02*width)
		near(t, "the radius", p.mean(math.Hypot), radius+width*width/12/radius, 0.15)
	}
}

func TestATranslucentRingHasNoSeam(t *testing.T) {
	for _, arc := range []string{"radius: 50, width: 20", "radius: 5, width: 110"} {
		p := still(t, "spawn: { bursts: [{ count: 1 }] }\nanimation: { alpha: 0.25 }\narc: { start: 0.3, end: 9, "+arc+" }")
		for angle := 0.0; angle < 6.3; angle += 0.01 {
			near(t, "the ring", p.alpha(int(50*math.Cos(angle)), int(50*math.Sin(angle))), 0.25, 0.005)
		}
		near(t, "the densest pixel", float64(p.densest()), 64, 0)
	}
}

func TestArcsTakeAnglesAspectPlaneAndDrives(t *testing.T) {
	for text, want := range map[string]image.Rectangle{
		"arc: { radius: 50, width: 20, end: 90deg }":                     image.Rect(0, 0, 60, 60),
		"arc: { radius: 50, width: 20, end: -90deg }":                    image.Rect(0, -60, 60, 0),
		"arc: { radius: 50, width: 20, aspect: 0.5 }":                    image.Rect(-60, -30, 60, 30),
		"arc: { radius: 50, width: 20 }\nemitter: { plane: 0.5 }":        image.Rect(-60, -30, 60, 30),
		"arc: { radius: 50, width: 20 }\ndrive: { size: 2 }":             square(70),
		"beam: { to: { x: 50, y: 0 }, width: 10 }\ndrive: { size: 0.4 }": image.Rect(0, -2, 50, 2),
	} {
		t.Run(text, func(t *testing.T) {
			s := play(t, lasting+text)
			s.after(1)
			s.print(square(150), nil).hasBox(t, want)
			left, top, right, bottom, _ := s.Bounds()
			for i, got := range []float64{left, top, right, bottom} {
				near(t, "the bounds", got, float64([]int{want.Min.X, want.Min.Y, want.Max.X, want.Max.Y}[i]), 0.2)
			}
			// A strip is drawn when only its edge is in view.
			if s.print(image.Rect(want.Max.X-3, -150, 150, 150), nil).area() == 0 {
				t.Error("it is culled too early")
			}
		})
	}
}

func TestTheImageRunsAlongAStrip(t *testing.T) {
	const picture = lasting + "image: { file: sheet.png }\n"
	beam, arc := still(t, picture+"beam: { to: { x: 120, y: 0 }, width: 10 }"), still(t, picture+"arc: { radius: 60, width: 10, start: 45deg, end: -315deg }")
	for i, want := range []color.RGBA{red, green, blue, white} {
		pixel(t, beam.RGBA, 15+30*i, 0, want)
		sin, cos := math.Sincos(-float64(i) * math.Pi / 2)
		pixel(t, arc.RGBA, int(60*cos), int(60*sin), want)
	}
	pixel(t, still(t, lasting+"image: { file: sheet.png, sheet: { columns: 4, first: 2 } }\narc: { radius: 60 }").RGBA, 60, 0, blue)
}

func TestABladeSweepsFromHiltToTip(t *testing.T) {
	const trail = "trail: { enabled: true, blade: true, width: 60, alpha: 0.5, max_point_age: 1"
	for name, text := range map[string]string{
		"emitter":  "emitter: { x: 30 }\nspawn: { is_loop: true }\n" + trail + " }",
		"particle": "emitter: { x: 30 }\nspawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 9, alpha: 0 }\n" + trail + ", mode: particle }",
	} {
		for _, fps := range []float64{60, 144} {
			s := play(t, text)
			s.after(1)
			// Half a turn in five ticks.
			for n := 1.0; n <= fps/12; n++ {
				s.SetRotation(math.Pi * n * 12 / fps)
				s.Advance(1 / fps)
			}
			p, what := s.print(square(100), nil), fmt.Sprint(name, " at ", fps, " fps: the ")
			near(t, what+"area", p.area()*2, math.Pi/2*(90*90-30*30), 150)
			near(t, what+"mean radius", p.mean(math.Hypot), 65, 0.6)
			near(t, what+"densest pixel", float64(p.densest()), 128, 1)
		}
	}
}

func TestARibbonInheritsItsParticlesColor(t *testing.T) {
	s := play(t, `
spawn: { bursts: [{ count: 1 }] }
image: { sprite: dot, size: 1 }
animation: { duration: 0.5, color: yellow, alpha: 0.5, position: { type: polar, angle: 0, speed: 120 } }
trail: { enabled: true, mode: particle, inherit_color: true, width: 8, alpha: 0.8, color: cyan, max_point_age: 1 }`)
	// The second time is after the particle's death.
	for range 2 {
		s.after(20)
		pixel(t, s.print(square(80), nil).RGBA, 20, 0, color.RGBA{0, 102, 0, 102})
	}
}

func TestABladeFollowsItsDrives(t *testing.T) {
	s := play(t, `
spawn: { duration: 0.5 }
drive: { angle: { by: time, keys: [{ at: 0.1, value: 0 }, { at: 0.5, value: 90deg }] }, size: 2 }
trail: { enabled: true, blade: true, width: 40, alpha: 1, max_point_age: 1, min_point_distance: 0 }`)
	s.after(20)
	p := s.print(square(100), nil)
	p.hasBox(t, image.Rect(0, 0, 80, 80))
	near(t, "the area", p.area(), math.Pi/4*80*80, 60)
}

func TestARibbonOutlivesAReloadThatChangesItsTrail(t *testing.T) {
	const start = "spawn: { is_loop: true }\ntrail: { enabled: true, alpha: 1, width: 20, "
	for _, texts := range [][2]string{
		{"max_point_age: 1 }", "max_point_age: 1, material: { tile_length: 9 } }"},
		{"max_point_age: 1, material: { tile_length: 9 } }", "max_point_age: 0.8 }"},
		{"max_point_age: 1, blade: true }", "max_point_age: 0.8, blade: true }"},
	} {
		old := parse(t, start+texts[0])
		s := stageOf(old)
		for n := range 20 {
			s.MoveTo(0, 5*float64(n))
			s.after(1)
		}
		s.Replace(old, parse(t, start+texts[1]))
		s.MoveTo(0, 100)
		s.after(1)
		near(t, "the area after "+texts[1], s.print(square(110), nil).area(), 2000, 10)
	}
}

func TestAThinRampedBeamIsAnEvenLine(t *testing.T) {
	p := still(t, lasting+"emitter: { x: -140 }\nimage: { sprite: band }\nbeam: { to: { x: 280, y: 9 }, width: 3 }\nmaterial: { ramp: { start: black, end: white } }")
	least, most := math.MaxInt, 0
	for x := -130; x < 130; x++ {
		light := 0
		for y := -5; y < 15; y++ {
			light += int(p.RGBAAt(x, y).R)
		}
		least, most = min(least, light), max(most, light)
	}
	if least == 0 || float64(most) > 1.3*float64(least) {
		t.Errorf("the light of a column goes from %d to %d", least, most)
	}
}

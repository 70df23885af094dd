package main

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

func TestMain(m *testing.M) { displaytest.Main(m) }

// light draws the world on nothing, and returns the sums of red, green and blue in an area.
func (s *stage) light(area image.Rectangle) (sum [3]int) {
	clear(s.picture.Pix)
	s.show(still)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := s.picture.RGBAAt(x, y)
			sum = [3]int{sum[0] + int(c.R), sum[1] + int(c.G), sum[2] + int(c.B)}
		}
	}
	return sum
}

func strongest(channels [3]int) string {
	return []string{"red", "green", "blue"}[slices.Index(channels[:], slices.Max(channels[:]))]
}

func TestTheThrottleSetsTheExhaustBehindTheShip(t *testing.T) {
	exhaust := func(throttle float64) (ahead, behind int) {
		s := newStage()
		engine := s.world.Spawn(preset("rocket-thrust"), 0, 0)
		s.play(40, func() { fly(engine, body{500, 120}, 0, throttle) })
		return s.light(image.Rect(590, 0, 720, 240))[0], s.light(image.Rect(0, 0, 500, 240))[0]
	}
	_, off := exhaust(0)
	_, low := exhaust(0.3)
	ahead, full := exhaust(1)
	if off != 0 || low == 0 || full < 3*low || ahead != 0 {
		t.Errorf("the light behind is %d, %d and %d, and %d ahead", off, low, full, ahead)
	}
}

func TestABoltHoldsOnToMovingBodies(t *testing.T) {
	s := newStage()
	from, to := &body{60, 120}, &body{300, 40}
	bolts := chain(s.world, preset("chain-lightning"), from, to)
	s.play(15, func() {
		to.x, to.y = to.x+20, to.y+10
		bolts = follow(bolts)
	})
	s.show(still)
	for _, end := range []*body{from, to} {
		if c := s.picture.RGBAAt(int(end.x), int(end.y)); c.B < 200 {
			t.Errorf("the colour at %v is %v", *end, c)
		}
	}
	s.play(120, func() { bolts = follow(bolts) })
	if len(bolts) != 0 {
		t.Errorf("%d bolts outlived their effect", len(bolts))
	}
}

func TestEachElementHasItsColour(t *testing.T) {
	for e, want := range map[element]string{fire: "red", frost: "blue", venom: "green"} {
		s := newStage()
		cast(s.world, own("elements"), body{400, 120}, e)
		s.play(30, nil)
		if got := strongest(s.light(s.picture.Rect)); got != want {
			t.Errorf("element %d is %s, want %s", e, got, want)
		}
	}
}

func TestADamageNumberShowsItsDigitsAndItsPower(t *testing.T) {
	extent := func(damage int) (width, height float64) {
		s := newStage()
		showDamage(s.world, preset("damage-number"), body{}, damage)
		s.play(36, nil) // only the number is left
		var camera ebiten.GeoM
		camera.Translate(360, 160)
		clear(s.picture.Pix)
		s.show(camera)
		var box image.Rectangle
		for i := 3; i < len(s.picture.Pix); i += 4 {
			if x, y := i%s.picture.Stride/4, i/s.picture.Stride; s.picture.Pix[i] > 128 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		return float64(box.Dx()), float64(box.Dy())
	}
	_, scratch := extent(8)
	three, critical := extent(888)
	six, _ := extent(888888)
	if scratch == 0 || critical < 1.5*scratch || six < 1.7*three {
		t.Errorf("the heights are %v and %v, and the widths %v and %v", scratch, critical, three, six)
	}
}

func TestADissolveStartsAsTheSprite(t *testing.T) {
	s, want := newStage(), newStage()
	want.put(sprite(imp, 4), body{100, 100})
	dissolve(s.world, own("crumble"), body{100, 100}, sprite(imp, 1), 4)
	s.play(1, nil)
	s.show(still)
	for y := 70; y < 130; y += 4 { // the middle of each of its pixels
		for x := 70; x < 130; x += 4 {
			if got := s.picture.RGBAAt(x, y); !near(got, want.picture.RGBAAt(x, y)) {
				t.Fatalf("%d,%d is %v, want %v", x, y, got, want.picture.RGBAAt(x, y))
			}
		}
	}
	s.play(80, nil)
	if n := s.world.Particles(); n != 0 {
		t.Errorf("%d pixels are left", n)
	}
}

func near(a, b color.RGBA) bool {
	gap := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B)) <= 8
}

func TestRainLeansAndSplashesOnTiles(t *testing.T) {
	const drops, splashes = 1, 2
	s := newStage()
	cloud := s.rain(90)
	roof, shelter := image.Rect(120, 100, 288, 120), image.Rect(200, 146, 280, 214)
	before, onRoof := map[uint32]float64{}, 0
	for _, p := range cloud.AppendParticles(nil) {
		switch at := image.Pt(int(p.X), int(p.Y)); {
		case p.Layer == drops && at.In(shelter):
			t.Errorf("a drop is under the roof, at %v", at)
		case p.Layer == drops:
			before[p.ID] = p.X
		case p.Layer == splashes && at.In(roof):
			onRoof++
		}
	}
	if onRoof < 10 || len(before) < 50 {
		t.Errorf("%d splashes are on the roof, and %d drops in the air", onRoof, len(before))
	}
	s.play(1, nil)
	for _, p := range cloud.AppendParticles(nil) {
		if x, old := before[p.ID]; old && p.Layer == drops && p.X <= x {
			t.Fatalf("a drop went from %v to %v, and not with the wind", x, p.X)
		}
	}
}

func TestSortedThingsMatchTheirPicture(t *testing.T) {
	displaytest.Need(t)
	want := newStage()
	sortingScene(want)

	s := newStage()
	s.floor(s.picture.Rect)
	things := s.camp()
	for i := range things {
		if !things[i].effect.Alive() {
			things[i].sprite = ebiten.NewImageFromImage(sprite(imp, campScale))
		}
	}
	screen := ebiten.NewImageFromImage(s.picture)
	drawSorted(screen, things, still)
	screen.ReadPixels(s.picture.Pix)

	strays := 0
	for y := range s.picture.Rect.Dy() {
		for x := range s.picture.Rect.Dx() {
			if !near(s.picture.RGBAAt(x, y), want.picture.RGBAAt(x, y)) {
				strays++
			}
		}
	}
	if strays > 54 { // the pixel tests' 8 in 25,600
		t.Errorf("%d pixels differ", strays)
	}
	if front, behind := s.picture.RGBAAt(510, 160), s.picture.RGBAAt(235, 150); front != inks['g'] && front != inks['w'] || behind.R < 150 {
		t.Errorf("the imp in front is %v, and the one behind the fire %v", front, behind)
	}
}

func TestACueShakesTheCameraUntilItSettles(t *testing.T) {
	s := newStage()
	var shake shaker
	most := func(ticks int) (pixels float64) {
		for range ticks {
			s.world.Update()
			shake.update(s.world)
			camera := shake.camera()
			pixels = max(pixels, math.Hypot(camera.Apply(0, 0)))
		}
		return pixels
	}
	before := most(5)
	s.world.Spawn(preset("explosion"), 0, 0)
	during, after := most(40), most(5)
	if before != 0 || during < 4 || after > 0.5 {
		t.Errorf("the camera moved %v, %v and %v px", before, during, after)
	}
}

func TestAShockWavePushesSmokeAway(t *testing.T) {
	smokeAt := func(slams bool) (x float64) {
		s := newStage()
		smoke, blast := s.world.Spawn(preset("chimney-smoke"), 0, 100), &runtime.Force{}
		s.play(1, nil)
		if slams {
			blast = slam(s.world, preset("shock-wave"), body{100, 0})
		}
		s.play(30, func() { push(s.world, blast) })
		puffs := smoke.AppendParticles(nil)
		for _, p := range puffs {
			x += p.X / float64(len(puffs))
		}
		return x
	}
	if calm, pushed := smokeAt(false), smokeAt(true); pushed > calm-30 {
		t.Errorf("the smoke is at %v, and at %v without the wave", pushed, calm)
	}
}

func TestPixelArtKeepsToItsGridAndPalette(t *testing.T) {
	s := newStage()
	s.world.Spawn(own("pixel-blast"), 60.3, 30.6)
	s.play(20, nil)
	s.show(pixelCamera(0.4, 0.7, 4))
	colours := map[color.RGBA]bool{}
	for y := range s.picture.Rect.Dy() {
		for x := range s.picture.Rect.Dx() {
			c := s.picture.RGBAAt(x, y)
			colours[c] = true
			if c != s.picture.RGBAAt(x&^3, y&^3) {
				t.Fatalf("%d,%d differs from the corner of its cell", x, y)
			}
		}
	}
	delete(colours, night)
	if len(colours) < 3 || len(colours) > 6 {
		t.Errorf("it has %d colours", len(colours))
	}
}

func TestASavedFileRecoloursWhatIsPlaying(t *testing.T) {
	s, folder := newStage(), t.TempDir()
	effects, e := s.lightTorch(folder)
	defer effects.Close()
	before, particles := strongest(s.light(s.picture.Rect)), e.Particles()
	check(s.saveTorch(folder, effects, "blue"))
	if after := strongest(s.light(s.picture.Rect)); before != "red" || after != "blue" || e.Particles() != particles {
		t.Errorf("%d %s particles became %d %s ones", particles, before, e.Particles(), after)
	}
	shipped := must(openEffects("", fstest.MapFS{"effects/torch.yaml": {Data: torch("red")}}))
	if names := shipped.Names(); !slices.Equal(names, []string{"torch"}) {
		t.Errorf("the shipped effects are %v", names)
	}
}

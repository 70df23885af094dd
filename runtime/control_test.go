package runtime_test

import (
	"errors"
	"image"
	"image/color"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

const puff = "spawn: { bursts: [{ count: 4 }] }\nanimation: { position: { type: polar, angle: [0, 6], speed: 50 } }"

func TestFireKeepsTheOldAndRestartRepeats(t *testing.T) {
	s := play(t, puff)
	first := s.after(10)
	s.Fire()
	both := s.after(10)
	count(t, both, 8)
	if both[4].X == first[0].X {
		t.Error("firing again repeats the first shot")
	}
	s.Restart()
	if got := s.after(10); !slices.Equal(got, first) || s.World.Particles() != 4 {
		t.Error("restarting does not repeat the first shot")
	}
}

func TestEmitRemembersEachPlace(t *testing.T) {
	s := play(t, "layers: [{ name: a }, { name: b, emitter: { space: world } }]")
	s.after(5)
	for _, x := range []float64{10, 20} {
		s.Teleport(x, 0)
		s.Emit("b", 1)
	}
	particles := s.after(1)
	count(t, particles, 2)
	at(t, particles[0], 10, 0, 0)
	at(t, particles[1], 20, 0, 0)
	if particles[0].Layer != 1 || s.Emit("c", 1) || s.Entity.Finished() {
		t.Error("wrong layer, an unknown layer was accepted, or the effect did not wake")
	}
}

func TestStopDrains(t *testing.T) {
	s := play(t, "spawn: { rate: 60 }")
	s.after(10)
	s.Stop()
	count(t, s.after(50), 10)
	count(t, s.after(10), 0)
	if !s.Entity.Finished() {
		t.Error("not finished")
	}
	s.SetKeep(false)
	if s.Alive() {
		t.Error("a finished entity that is no longer kept lives on")
	}
}

func TestQualityAndBudget(t *testing.T) {
	s := play(t, "layers: [{ spawn: { bursts: [{ count: 1 }] } }, { spawn: { bursts: [{ count: 100 }] } }, { spawn: { particles_per_spawn: 2 } }]")
	s.SetQuality(0.1)
	count(t, s.after(1), 1+10+1)

	w, fx := runtime.NewWorld(nil), parse(t, puff)
	w.SetBudget(10)
	for range 5 {
		w.Spawn(fx, 0, 0)
	}
	w.Advance(tick)
	if w.Particles() != 10 || w.Stats().Entities != 3 {
		t.Errorf("got %+v, want 10 particles in 3 entities", w.Stats())
	}
	w.Clear()
	if w.Particles() != 0 || w.Stats().Entities != 0 {
		t.Errorf("Clear left %+v", w.Stats())
	}
}

func TestUpdateFollowsTheGamesTickRate(t *testing.T) {
	defer ebiten.SetTPS(ebiten.TPS())
	ebiten.SetTPS(20)
	s := play(t, puff)
	s.Update()
	near(t, "time", s.Time(), 0.05, 1e-9)
}

func TestTheZeroEntityIsHarmless(t *testing.T) {
	var e runtime.Entity
	e.MoveTo(1, 1)
	e.Kill()
	e.Seek(1)
	if _, _, _, _, ok := e.Bounds(); ok || e.Alive() || !e.Finished() || e.Emit("", 1) || e.Particles() != 0 {
		t.Error("the zero Entity seems to be alive")
	}
}

func TestReplaceReachesPlayingEffects(t *testing.T) {
	const before = "layers:\n  - { name: a, spawn: { rate: 60 }, animation: { color: red } }\n  - { name: b, spawn: { rate: 60 } }"
	old := parse(t, before)
	s := stageOf(old)
	s.after(30)
	fx := parse(t, `
layers:
  - { name: new, spawn: { bursts: [{ count: 99 }] } }
  - { name: a, spawn: { rate: 120 }, animation: { color: blue }, trail: { enabled: true, mode: particle } }
  - { name: b, spawn: { rate: 60 }, physics: { drag: 1 } }`)
	s.Replace(old, fx)
	kept := s.after(0)
	count(t, kept, 60)
	if kept[0].Layer != 1 || kept[0].B != 1 || kept[0].R != 0 || s.World.Particles() != 60 {
		t.Errorf("got %+v, want the old particles in their new colour", kept[0])
	}
	count(t, s.after(10), 60+20+10)
}

func TestTintGroupsAndOrder(t *testing.T) {
	eachRenderer(t, func(t *testing.T, r renderer) {
		w := runtime.NewWorld(nil)
		fx := parse(t, "image: { sprite: square }\nspawn: { particles_per_spawn: 1 }")
		spawn := func(tint color.Color, group int) runtime.Entity {
			e := w.Spawn(fx, 0, 0)
			e.SetTint(tint)
			e.SetGroup(group)
			return e
		}
		top := spawn(color.NRGBA{255, 0, 0, 128}, 5)
		spawn(green, 0)
		spawn(blue, 0)
		spawn(white, -1)
		w.Advance(tick)
		pixel(t, r.picture(w, black, nil), 0, 0, color.RGBA{128, 0, 127, 255})
		pixel(t, r.picture(w, black, &runtime.DrawOptions{Groups: []int{-1}}), 0, 0, white)
		top.SetLayerHidden(0, true)
		pixel(t, r.picture(w, black, nil), 0, 0, blue)
	})
}

func TestBoundsHoldSpritesAndTrails(t *testing.T) {
	s := play(t, `
image: { sprite: square, width: 20, height: 10, pivot: { x: 0, y: 0.5 } }
spawn: { particles_per_spawn: 1 }
animation: { position: { type: polar, angle: 0, speed: 600 }, scale_y: 3 }
trail: { enabled: true, mode: particle, width: 4 }`)
	s.Teleport(1000, 2000)
	s.after(6)
	left, top, right, bottom, _ := s.Bounds()
	if got, want := [4]float64{left, top, right, bottom}, [4]float64{1000, 1985, 1070, 2015}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLoadFindsFilesBesideTheEffect(t *testing.T) {
	files := fstest.MapFS{"art/sheet.png": assets["sheet.png"], "art/clear.png": assets["clear.png"], "art/text.png": {Data: []byte("hello")}}
	for image, want := range map[string]string{
		`image: { file: ../art/sheet.png }`:                          "",
		`image: { file: ..\art\sheet.png }`:                          "",
		`image: { file: sheet.png }`:                                 "no such file",
		`image: { file: ../../art/sheet.png }`:                       "leaves the folder",
		`image: { file: ../art/text.png }`:                           "not a PNG or JPEG",
		`image: { file: ../art }`:                                    "not a plain file",
		`image: { file: ../art/sheet.png, sheet: { columns: 33 } }`:  "too small",
		`emitter: { shape: { type: mask, file: ../art/clear.png } }`: "no opaque pixel",
	} {
		files["fx/a.yaml"] = &fstest.MapFile{Data: []byte("spawn: { rate: 1 }\n" + image)}
		_, err := runtime.Load(files, "fx/a.yaml")
		problems, _ := errors.AsType[particle.Problems](err)
		if want == "" && err != nil || want != "" && (len(problems) != 1 || problems[0].Line != 2 || !strings.Contains(problems[0].Message, want)) {
			t.Errorf("%s: got %v, want %q on line 2", image, err, want)
		}
	}
	if _, err := runtime.Load(files, "nowhere.yaml"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want fs.ErrNotExist", err)
	}
}

func TestSpawnUpdateAndDrawAllocateNothing(t *testing.T) {
	w, fx := runtime.NewWorld(nil), parse(t, "spawn: { bursts: [{ count: 9 }], notify: [death] }\nanimation: { duration: 0.2 }")
	dst, options := image.NewRGBA(image.Rect(0, 0, 4, 4)), &runtime.DrawOptions{Groups: []int{1}}
	var tint color.Color = red
	frame := func() {
		e := w.Spawn(fx, 0, 0)
		e.SetGroup(1)
		e.SetTint(tint)
		e.MoveTo(1, 1)
		w.SetColliders(runtime.Rect(0, 0, 1, 1))
		w.Update()
		w.Rasterize(dst, options)
	}
	for range 30 {
		frame()
	}
	if n := testing.AllocsPerRun(100, frame); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

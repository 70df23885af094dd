package editor

import (
	"bytes"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

func (u *user) scrubTo(fraction float64) {
	u.dragFrom(u.find("timeline/ruler").At(fraction, 0.5), ui.Point{}, ui.LeftButton)
}

func TestWindowTuneSaveAndPlayInAGame(t *testing.T) {
	d, original := newDesk(t), fixture(t, "jet.yaml")
	path := d.put("jet.yaml", original)
	u, w := d.openWindow(path)
	u.click("handles")
	u.scrubTo(0.3)
	before, _, _ := light(w.view())
	if paths := u.snapshot().Paths; before == 0 || !slices.Equal(paths, []string{"vertex"}) {
		t.Fatalf("the jet gives %d of light on the paths %v", before, paths)
	}

	for _, path := range []string{"Kage", "Vertex", "Kage"} {
		u.pick("menu/View", path+" path")
		if paths := u.snapshot().Paths; len(paths) != 1 || !strings.EqualFold(paths[0], path) {
			t.Errorf("the View menu's %s left the paths at %v", path, paths)
		}
	}

	tick := u.snapshot().Tick
	u.drag("spawn.particles_per_spawn", 40, 0)
	if after, _, _ := light(w.view()); after <= before || u.snapshot().Tick != tick {
		t.Errorf("more particles took the paused preview from %d to %d of light, and from tick %d to %d", before, after, tick, u.snapshot().Tick)
	}
	u.press(ui.Ctrl, "S")
	changed := changedLines(t, string(original), string(readFile(t, path)))
	if len(changed) != 1 || !strings.HasPrefix(changed[0], "  particles_per_spawn: ") || !strings.HasSuffix(changed[0], "   # a dense stream") {
		t.Errorf("the lines that changed are %q", changed)
	}

	game := filepath.Join(t.TempDir(), "minimal.exe")
	if out, err := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", game, "../examples/minimal").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	lightInGame := func(path string) int {
		screen := ui.Rect{W: 640, H: 480}
		w := d.launch(game, path, ui.Point{X: screen.W, Y: screen.H})
		for range 60 {
			w.step(ui.Input{Mouse: screen.Center()})
		}
		r, _, _ := light(w.pixels(screen))
		return r
	}
	if was, is := lightInGame(d.put("old.yaml", original)), lightInGame(path); was == 0 || is < was*5/4 {
		t.Errorf("in the game, the saved file gives %d of light and the original %d", is, was)
	}
}

func TestWindowBuildAnExplosionThenUndoAndRedoIt(t *testing.T) {
	d := newDesk(t)
	path := d.put("boom.yaml", nil)
	u, w := d.openWindow(path)
	u.pick("layers/add", "Burst")
	u.press(0, ui.KeyF2)
	u.write("煙")
	u.press(0, ui.KeyEnter)
	u.pick("image.sprite", "smoke")
	u.pick("blend", "Normal")
	u.enter("image.size/value", "64")
	u.pick("layers/add", "Burst")
	u.pick("image.sprite", "streak")
	u.enter("spawn.bursts[0].count/value", "40")
	u.enter("physics.gravity.y/value", "400")
	u.pick("layers/add", "Flash")
	u.press(ui.Ctrl, "S")

	built := u.text()
	layers := u.effect().Layers
	if len(layers) != 3 || string(readFile(t, path)) != built {
		t.Fatalf("%d layers; the status is %q:\n%s", len(layers), u.snapshot().Status, built)
	}
	if smoke := layers[0]; smoke.Name != "煙" || smoke.Image.Sprite != particle.SpriteSmoke || smoke.Blend != particle.BlendNormal || *smoke.Image.Size != 64 {
		t.Errorf("the smoke is %+v", smoke)
	}
	if sparks := layers[1]; sparks.Image.Align != particle.AlignVelocity || sparks.Physics.Gravity.Y != 400 {
		t.Errorf("the sparks are %+v", sparks)
	}
	u.scrubTo(0.1)
	if r, _, _ := light(w.view()); r == 0 || u.snapshot().Particles != 24+40+1 {
		t.Errorf("%d particles give %d of light", u.snapshot().Particles, r)
	}

	const steps = 10
	for _, way := range []struct {
		key  ui.Key
		want string
	}{{"Z", ""}, {"Y", built}} {
		for i := range steps {
			if u.text() == way.want {
				t.Fatalf("Ctrl+%s got there in %d steps, want %d", way.key, i, steps)
			}
			u.press(ui.Ctrl, way.key)
		}
		if u.text() != way.want {
			t.Fatalf("Ctrl+%s ended at:\n%s", way.key, u.text())
		}
	}
}

func (d desk) openEverything() (*user, *window) {
	d.put("spot.png", solidPNG(color.White))
	return d.openWindow(d.put("everything.yaml", fixture(d.t, "everything.yaml")))
}

func TestWindowDragsAreOneStepEach(t *testing.T) {
	u, _ := newDesk(t).openEverything()
	original, was := u.text(), u.effect().Layers[0]
	for _, drag := range []struct {
		name   string
		dx, dy float64
		moved  func(l particle.Layer) bool
	}{
		{"animation.alpha/graph/1", 60, 30, func(l particle.Layer) bool {
			return l.Animation.Alpha.Keys[1].At > 0.4 && l.Animation.Alpha.Keys[1].Value < 0.8
		}},
		{"animation.color/stops/1", -60, 0, func(l particle.Layer) bool { return l.Animation.Color.Keys[1].At < 0.4 }},
		{"handle/emitter", 40, -40, func(l particle.Layer) bool { return l.Emitter.X > 0 && l.Emitter.X == -l.Emitter.Y }},
		{"handle/size", -30, 30, func(l particle.Layer) bool { return l.Emitter.Shape.Radius.Max > was.Emitter.Shape.Radius.Max }},
		{"track/0/burst/0", 50, 0, func(l particle.Layer) bool { return l.Spawn.Bursts[0].Time > 0.4 }},
	} {
		u.drag(drag.name, drag.dx, drag.dy)
		if !drag.moved(u.effect().Layers[0]) || len(changedLines(t, original, u.text())) != 1 {
			t.Errorf("dragging %s changed %q", drag.name, changedLines(t, original, u.text()))
		}
		u.press(ui.Ctrl, "Z")
		if u.text() != original {
			t.Fatalf("one undo did not take back the drag of %s", drag.name)
		}
	}
}

func TestWindowScrubsToIdenticalPixels(t *testing.T) {
	u, w := newDesk(t).openEverything()
	u.scrubTo(0.3)
	first := w.view()
	for _, detour := range []float64{0.8, 0.05} {
		u.scrubTo(detour)
		if bytes.Equal(w.view().Pix, first.Pix) {
			t.Errorf("the picture at %v is that at 0.3", detour)
		}
		u.scrubTo(0.3)
		if !bytes.Equal(w.view().Pix, first.Pix) {
			t.Errorf("the picture differs after a visit to %v", detour)
		}
	}
	u.press(0, ui.KeyRight)
	u.press(0, ui.KeyLeft)
	if !bytes.Equal(w.view().Pix, first.Pix) {
		t.Error("the picture differs after a tick on and a tick back")
	}
}

func TestWindowFollowsTheDisk(t *testing.T) {
	const good = "image: { file: spot.png, size: 80 }\nspawn: { rate: 20 }\n"
	d := newDesk(t)
	d.put("spot.png", solidPNG(color.RGBA{R: 255, A: 255}))
	u, w := d.openWindow(d.put("spot.yaml", []byte(good)))
	change := func(text string) {
		d.put("spot.yaml", []byte(text))
		u.until("the new text", func(s Snapshot) bool { return s.Text == text })
	}

	change(good + "blend: screen\n")
	d.put("spot.png", solidPNG(color.RGBA{G: 255, A: 255}))
	u.until("the new image", func(Snapshot) bool { r, g, _ := light(w.view()); return g > 4*r })

	change(good + "blend: additve\n")
	if _, g, _ := light(w.view()); g == 0 || !strings.Contains(u.snapshot().Status, "Line 3") {
		t.Errorf("a broken file gives %d of light and the status %q", g, u.snapshot().Status)
	}
	u.press(ui.Ctrl, "S")
	u.wantDialog("cannot be saved")
	u.press(0, ui.KeyEscape)

	change(good)
	u.enter("spawn.rate/value", "33")
	for _, choice := range []struct{ theirs, button, want string }{
		{good + "# one\n", "dialog/Keep mine", "rate: 33"},
		{good + "# two\n", "dialog/Load from disk", "# two"},
	} {
		d.put("spot.yaml", []byte(choice.theirs))
		u.until("the question", func(s Snapshot) bool { return strings.Contains(s.Dialog, "changed on disk") })
		u.click(choice.button)
		u.wantText(choice.want)
	}
	u.press(ui.Ctrl, "Z")
	u.wantText("rate: 33")
}

func TestWindowRecoversWorkAfterAKill(t *testing.T) {
	d := newDesk(t)
	path := d.put("jet.yaml", fixture(t, "jet.yaml"))
	u, w := d.openWindow(path)
	u.enter("spawn.particles_per_spawn/value", "5")
	u.enter("spawn.particles_per_spawn/value", "7")
	u.wait(5 * 60)
	work := u.text()
	w.kill()

	u, _ = d.openWindow("")
	u.wantDialog("Recover")
	u.click("dialog/Recover")
	if s := u.snapshot(); s.Text != work || !s.Dirty || s.Path != path {
		t.Fatalf("recovered %s, dirty %v:\n%s", s.Path, s.Dirty, s.Text)
	}
	u.press(ui.Ctrl, "S")
	if string(readFile(t, path)) != work {
		t.Error("the recovered work was not saved")
	}
}

func TestWindowKeepsWorkWhenASaveFails(t *testing.T) {
	d := newDesk(t)
	path := d.put("jet.yaml", fixture(t, "jet.yaml"))
	u, _ := d.openWindow(path)
	u.enter("spawn.particles_per_spawn/value", "7")
	u.press(ui.Ctrl|ui.Shift, "S")
	u.enter("files/name", filepath.Join(path, "inside a file.yaml")) // not even an administrator can write there
	u.wantDialog("Could not save")
	if s := u.snapshot(); !s.Dirty || s.Path != path || !strings.Contains(s.Status, "inside a file") && !strings.Contains(s.Status, "jet.yaml") {
		t.Errorf("the editor is on %s, dirty %v, saying %q", s.Path, s.Dirty, s.Status)
	}
	u.click("dialog/Save elsewhere…")
	u.enter("files/name", "safe")
	if saved, err := os.ReadFile(filepath.Join(d.dir, "safe.yaml")); !bytes.Contains(saved, []byte("particles_per_spawn: 7")) {
		t.Errorf("saving elsewhere gave %v:\n%s", err, saved)
	}
}

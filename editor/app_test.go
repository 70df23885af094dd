package editor

import (
	"errors"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

func layerNames(u *user) string {
	var names []string
	for _, layer := range u.effect().Layers {
		names = append(names, layer.Name)
	}
	return strings.Join(names, " ")
}

func threeLayers() []byte { return starter.Effect(starter.Stream + starter.Burst + starter.Flash) }

func wantLoads(t *testing.T, h host.Host, path string) {
	t.Helper()
	fsys, name, _ := h.Root(path)
	if _, err := runtime.Load(fsys, name); err != nil {
		t.Errorf("%s does not load: %v", path, err)
	}
}

func TestLayerOperations(t *testing.T) {
	u, a, _ := openText(t, threeLayers())
	u.drag("layer/0", 0, 2*ui.RowHeight)
	u.click("layer/0")
	u.press(0, ui.KeyDelete)
	u.doubleClick(u.find("layer/1").Center())
	u.write("fire")
	u.press(0, ui.KeyEnter)
	if got := layerNames(u); got != "flash fire" {
		t.Fatalf("the layers are %q", got)
	}
	u.press(ui.Ctrl, "D")
	u.press(ui.Ctrl, "C")
	u.press(ui.Ctrl, "V")
	text := u.text()
	u.click("layer/0/hide")
	if hidden := a.Workspace.Layers.Hidden(); len(hidden) != 4 || !hidden[0] || hidden[1] {
		t.Errorf("hidden: %v", hidden)
	}
	u.click("layer/0/solo")
	if hidden := a.Workspace.Layers.Hidden(); hidden[0] || !hidden[1] || u.text() != text {
		t.Errorf("hidden with a solo: %v", hidden)
	}
}

func TestTypingCommitsToItsOwnLayer(t *testing.T) {
	u, _, h := openText(t, threeLayers())
	u.click("image.size/value")
	u.write("77")
	u.click("layer/1", "image.size/value")
	u.write("88")
	u.press(ui.Ctrl, "S")
	saved, _ := h.ReadFile(inMemory(h, "effect.yaml"))
	if layers := u.effect().Layers; *layers[0].Image.Size != 77 || *layers[1].Image.Size != 88 || string(saved) != u.text() {
		t.Errorf("saved:\n%s", saved)
	}
}

func TestARangeStaysOneWhileItsEndsAreTyped(t *testing.T) {
	u, _, _ := openText(t, threeLayers())
	u.enter("animation.position.speed/max", "70") // below the old minimum
	u.enter("animation.position.speed/min", "50")
	u.wantText("speed: [50, 70]")
}

func TestSearchPrefersLabelsToHelp(t *testing.T) {
	u, _, _ := openText(t, threeLayers())
	for query, want := range map[string][2]bool{"angle": {true, false}, "opacity": {false, true}} {
		u.enter("inspector/search", query)
		widgets := u.snapshot().Widgets
		if got := [2]bool{!widgets["animation.position.angle"].Empty(), !widgets["animation.alpha"].Empty()}; got != want || !widgets["animation.position.type"].Empty() {
			t.Errorf("%q finds angle and alpha: %v", query, got)
		}
	}
	u.click("layer/1")
	for query, want := range map[string]string{"count": "spawn.bursts[0].count", "trail": "trail.enabled", "bloom": "render.bloom"} {
		u.enter("inspector/search", query)
		u.find(want)
	}
}

func TestAOneShotReplaysEvenUnderADrag(t *testing.T) {
	u, _, _ := openText(t, starter.Effect(starter.Flash))
	u.in.Mouse, u.in.Buttons = u.find("image.size").Center(), ui.LeftButton
	replays, last := 0, 0
	for i := range 180 {
		u.in.Mouse.X += float64(i%2*8 - 4)
		u.wait(1)
		tick := u.snapshot().Tick
		if tick < last {
			replays++
		}
		last = tick
	}
	if replays < 3 {
		t.Errorf("%d replays in three seconds", replays)
	}
}

func TestEscapeCancelsADrag(t *testing.T) {
	u, _, _ := openText(t, threeLayers())
	u.in.Mouse, u.in.Buttons = u.find("spawn.rate").At(0.9, 0.5), ui.LeftButton
	u.wait(1)
	if !u.snapshot().Dirty {
		t.Fatal("the press changed nothing")
	}
	u.press(0, ui.KeyEscape)
	u.in.Mouse.X -= 20
	u.wait(1)
	if u.snapshot().Dirty {
		t.Errorf("after Escape:\n%s", u.text())
	}
}

// Switching a mode must leave a file with no error and no warning, whatever it was before.
func TestModesBringWhatTheyNeed(t *testing.T) {
	u, _, _ := openText(t, threeLayers())
	u.in.Size.Y = 4000
	u.pick("menu/View", "Show every field")
	u.click("layer/1")
	for _, clicks := range []string{
		"animation.position.type Orbit", "animation.position.angle/form Start to end", "animation.position.type Launch (polar)",
		"physics.collision", "physics.collision", "animation.position.type To target (attractor)", "animation.position.type Straight (cartesian)",
		"animation.position.x", "animation.position.flow", "emitter.shape.type Circle", "emitter.shape.type Line",
		"emitter.shape.type Box", "emitter.vector", "emitter.vector.type/Polyline", "emitter.vector.polyline.points",
		"emitter.vector.polyline.closed", "emitter.vector.polyline.interpolation/Quadratic", "emitter.vector.polyline.points",
		"emitter.vector.polyline.points[1]/remove", "spawn.is_loop", "spawn.bursts", "spawn.bursts[0]/remove", "spawn.from",
		"spawn.notify Death", "image.width", "image.size", "image.sheet", "trail.enabled", "physics.attract",
		"animation.color/form Random from a palette", "animation.color.palette", "animation.color/form Gradient with stops",
		"animation.color/form Random between two", "animation.scale.easing OutBack", "animation.scale.easing Bézier",
		"animation.scale/form Curve with keys", "animation.scale/form Random range", "animation.duration/random",
	} {
		before := u.text()
		if name, item, ok := strings.Cut(clicks, " "); ok {
			u.pick(name, item)
		} else {
			u.click(name)
		}
		u.effect()
		if u.text() == before {
			t.Fatalf("%s changed nothing; the status is %q", clicks, u.snapshot().Status)
		}
		after := u.text()
		u.press(ui.Ctrl, "Z")
		if u.text() != before {
			t.Fatalf("%s took more than one undo step", clicks)
		}
		u.press(ui.Ctrl|ui.Shift, "Z")
		if u.text() != after {
			t.Fatalf("%s was not redone", clicks)
		}
	}
}

func TestHandlesAndTracks(t *testing.T) {
	u, _, _ := openText(t, fixture(t, "everything.yaml"))
	original := u.text()
	for _, drag := range []struct{ layer, handle, line string }{
		{"0", "handle/angle", "angle:"}, {"0", "handle/angle/min", "angle:"}, {"0", "handle/floor", "floor:"},
		{"0", "handle/target", "target:"}, {"0", "track/0/end", "duration:"}, {"1", "handle/end", "end_x:"},
		{"2", "handle/orbit", "radius:"}, {"2", "handle/size", "length:"}, {"2", "track/2", "delay:"},
		{"3", "handle/rotation", "rotation:"}, {"3", "handle/size", "width:"}, {"4", "handle/point/1", "points:"},
	} {
		u.click("layer/" + drag.layer)
		u.drag(drag.handle, 25, 20)
		if changed := changedLines(t, original, u.text()); len(changed) != 1 || !strings.Contains(changed[0], drag.line) {
			t.Errorf("%s changed %q", drag.handle, changed)
		}
		u.press(ui.Ctrl, "Z")
	}
}

func TestPanelsKeepClicksFromTheViewport(t *testing.T) {
	u, _, _ := openText(t, threeLayers())
	u.scrubTo(0.5)
	tick := u.snapshot().Tick
	u.click("viewport/cost", "library/Folder", "menu/Help", "viewport")
	if got := u.snapshot().Tick; got != tick {
		t.Errorf("the effect went from tick %d to %d", tick, got)
	}
	u.dragFrom(u.find("viewport").At(0.1, 0.3), ui.Point{}, ui.LeftButton)
	if got := u.snapshot().Tick; got > 5 {
		t.Errorf("a click in the viewport left the effect at tick %d", got)
	}
}

func TestUnsavedWorkIsAskedAbout(t *testing.T) {
	u, a, h := openText(t, threeLayers())
	u.enter("spawn.rate/value", "5")
	u.click("preset/" + presets.Default)
	u.wantDialog("Save the changes")
	u.click("dialog/Cancel")
	u.wantText("rate: 5")

	h.FailWrites(errors.New("the disk is full"))
	a.Workspace.Quit()
	u.wait(2)
	u.click("dialog/Save")
	u.wantDialog("Could not save")
	if a.Workspace.Quitting() || !strings.Contains(u.snapshot().Status, "disk is full") {
		t.Fatalf("quit is %v, with the status %q", a.Workspace.Quitting(), u.snapshot().Status)
	}
	h.FailWrites(nil)
	u.click("dialog/Save elsewhere…")
	u.press(0, ui.KeyEnter)
	u.click("dialog/Replace")
	if !a.Workspace.Quitting() || len(h.Restart().Abandoned()) != 0 {
		t.Errorf("after saving, quit is %v", a.Workspace.Quitting())
	}
}

func TestSaveAsKeepsImagesInReach(t *testing.T) {
	u, _, h := openText(t, fixture(t, "everything.yaml"))
	u.press(ui.Ctrl|ui.Shift, "S")
	u.enter("files/name", "deeper/copy")
	u.wantText("../spot.png")
	wantLoads(t, h, inMemory(h, "deeper/copy.yaml"))
}

func TestSavedPresetsLoadOnTheirOwn(t *testing.T) {
	h := hosttest.New()
	_, a := openApp(t, h, "")
	for _, name := range presets.Names() {
		a.Workspace.OpenPreset(name)
		path := inMemory(h, filepath.Join(name, "mine.yaml"))
		a.Workspace.SaveTo(path, nil)
		wantLoads(t, h, path)
	}
}

func TestPaste(t *testing.T) {
	u, _, h := openText(t, threeLayers())
	_ = h.Copy("spawn: { rat: 5 }")
	u.press(ui.Ctrl, "V")
	u.wantDialog("clipboard")
	u.press(0, ui.KeyEnter)
	_ = h.Copy("Here you are:\n```yaml\nname: mist\nspawn: { rate: 5 }\n```\n")
	u.press(ui.Ctrl, "V")
	if strings.TrimSpace(u.text()) != "name: mist\nspawn: { rate: 5 }" {
		t.Errorf("got:\n%s", u.text())
	}
}

func TestGoCodeKeepsTheNameAsText(t *testing.T) {
	h := hosttest.New()
	path := inMemory(h, "a\"); panic(\"b.yaml")
	h.Put(path, threeLayers())
	u, _ := openApp(t, h, path)
	u.pick("menu/File", "Copy Go code")
	code, _ := h.Paste()
	if _, err := parser.ParseFile(token.NewFileSet(), "", "package p\nfunc f() {\n"+code+"}", 0); err != nil || !strings.Contains(code, `"a\"); panic(\"b.yaml"`) {
		t.Errorf("%v:\n%s", err, code)
	}
}

const pex = `<particleEmitterConfig><maxParticles value="50"/><particleLifeSpan value="1"/><speed value="80"/>
<startParticleSize value="20"/><duration value="-1"/><emitterType value="0"/>
<startColor red="1" green="1" blue="1" alpha="1"/></particleEmitterConfig>`

func TestDrops(t *testing.T) {
	u, a, h := openText(t, threeLayers())
	drop := func(name string, data []byte) {
		a.Workspace.Inbox.Drop(fstest.MapFS{name: {Data: data}})
		u.wait(2)
	}
	drop("junk.png", []byte("not a picture"))
	u.wantDialog("cannot be used")
	if u.snapshot().Dirty {
		t.Fatalf("a bad image was kept:\n%s", u.text())
	}
	u.click("dialog/OK")
	drop("leaf.png", solidPNG(ui.Accent))
	if image := u.effect().Layers[0].Image; image.File != "leaf.png" || image.Sprite != "" {
		t.Errorf("the image is %+v", image)
	}
	drop("puff.pex", []byte(pex))
	u.click("dialog/Don't save", "dialog/Import")
	if path := u.snapshot().Path; path != inMemory(h, "puff.yaml") {
		t.Fatalf("the editor is on %q, with the dialog %q", path, u.snapshot().Dialog)
	}
	wantLoads(t, h, inMemory(h, "puff.yaml"))
}

func TestAnImportThatDoesNotSayWhichWayIsUpCanBeTurnedOver(t *testing.T) {
	for answer, wantY := range map[string]float64{"Keep it": 40, "Turn it over": -40} {
		u, a, h := openText(t, threeLayers())
		a.Workspace.Inbox.Drop(fstest.MapFS{"puff.pex": {Data: []byte(strings.Replace(pex, "<speed", `<gravity x="0" y="40"/><speed`, 1))}})
		u.wait(2)
		u.click("dialog/Import")
		for u.snapshot().Dialog == "Imported, with differences" {
			u.click("dialog/OK")
		}
		u.click("dialog/" + answer)
		stored, _ := h.ReadFile(inMemory(h, "puff.yaml"))
		if y := u.effect().Layers[0].Physics.Gravity.Y; y != wantY || string(stored) != u.text() {
			t.Errorf("%s: gravity is %v, and the file says:\n%s", answer, y, stored)
		}
	}
}

func TestVariations(t *testing.T) {
	original := "# keep me\n" + string(threeLayers())
	u, _, _ := openText(t, []byte(original))
	u.click("variations")
	u.wait(9)
	u.click("variation/0")
	if changed := changedLines(t, original, u.text()); len(changed) < 6 || layerNames(u) != "stream burst flash" {
		t.Errorf("the variation changed %q", changed)
	}
	u.press(ui.Ctrl, "Z")
	if u.text() != original {
		t.Error("it was not undone")
	}
}

func TestAHeavyEffectIsThinnedAndItsFileIsNot(t *testing.T) {
	u, a, _ := openText(t, []byte(millionParticles))
	for range 40 { // frames take as long as on a machine that draws a particle in a microsecond
		u.in.Time += float64(u.snapshot().Particles) * 1e-6
		u.wait(1)
	}
	if s := u.snapshot(); s.Particles == 0 || s.Particles > 70_000 || !a.Player.Thinned() || s.Dirty {
		t.Errorf("%d particles; thinned %v, dirty %v", s.Particles, a.Player.Thinned(), s.Dirty)
	}
	for range 3 { // and then on one that is ten times slower
		u.in.Time += float64(u.snapshot().Particles) * 1e-5
		u.wait(1)
	}
	if n := u.snapshot().Particles; n > 8000 {
		t.Errorf("%d particles on a slow machine", n)
	}
	u.wait(300)
	least, most := u.snapshot().Particles, 0
	for range 150 {
		u.wait(1)
		least, most = min(least, u.snapshot().Particles), max(most, u.snapshot().Particles)
	}
	if least < most*9/10 {
		t.Errorf("a steady flow comes in waves, of %d to %d particles", least, most)
	}
}

func TestAQuickMachineShowsEveryParticle(t *testing.T) {
	u, a, _ := openText(t, []byte("spawn: { bursts: [{ count: 50000 }], max_particles: 50000 }\nanimation: { duration: 9 }"))
	u.until("all of them", func(s Snapshot) bool { return s.Particles == 50000 })
	if a.Player.Thinned() {
		t.Error("it is marked as thinned")
	}
}

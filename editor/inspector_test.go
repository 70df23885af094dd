package editor

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

// hoverClick clicks a button that shows only while the pointer is on its row.
func (u *user) hoverClick(row, button string) {
	u.t.Helper()
	u.in.Mouse = u.find(row).At(0.1, 0.5)
	u.wait(2)
	u.click(button)
}

func TestTypedUnitsAreConvertedAndBadNumbersChangeNothing(t *testing.T) {
	u, _, _ := openText(t, []byte("image: { size: 20 }\nspawn: { rate: 5 }\nanimation: { duration: 1, rotation: 10deg }\n"))
	u.enter("animation.duration/value", "500ms")
	u.enter("spawn.rate/value", "1k")
	u.enter("animation.rotation/value", "1.57rad")
	u.enter("image.size/value", "-5")
	u.wantStatus("is outside")
	u.enter("image.size/value", "2s")
	u.wantStatus("cannot be converted to px")
	u.wantText("size: 20 ", "rate: 1000 ", "duration: 0.5,", "rotation: 89.9544deg")
}

func TestDeleteInTheInspectorSparesTheLayer(t *testing.T) {
	u, _, _ := openText(t, starter.Effect(starter.Stream+starter.Burst))
	original := u.text()
	u.doubleClick(u.find("animation.alpha/graph").At(0.6, 0.2))
	if keys := u.effect().Layers[0].Animation.Alpha.Keys; len(keys) != 4 {
		t.Fatalf("the keys are %v", keys)
	}
	u.press(0, ui.KeyDelete)
	u.click("section/Physics")
	u.press(0, ui.KeyDelete)
	if u.text() != original {
		t.Errorf("Delete left:\n%s", u.text())
	}
}

func TestAKeysValueCommitsWhenAnotherKeyIsClicked(t *testing.T) {
	u, _, _ := openText(t, starter.Effect(starter.Stream))
	u.click("animation.alpha.keys[0].value/value")
	u.write("0.25")
	u.click("animation.alpha/graph/1")
	if keys := u.effect().Layers[0].Animation.Alpha.Keys; keys[0].Value != 0.25 || keys[1].Value != 1 {
		t.Errorf("the keys are %v", keys)
	}
}

func TestAddingAKeyKeepsWhatWasRandom(t *testing.T) {
	u, _, _ := openText(t, []byte(`spawn: { rate: 5 }
animation:
  alpha: { start: [0.4, 0.8], end: 0 }
  color: { start: red, end: blue, variation: { start_g: 1, end_r: 1 } }
`))
	u.doubleClick(u.find("animation.alpha/graph").At(0.5, 0.2))
	u.wantStatus("became Vary")
	alpha := u.effect().Layers[0].Animation.Alpha
	if first := alpha.Keys[0].Value; math.Abs(first*alpha.Vary.Min-0.4) > 0.001 || math.Abs(first*alpha.Vary.Max-0.8) > 0.001 {
		t.Errorf("alpha starts at %v times %v, want 0.4 to 0.8", first, alpha.Vary)
	}
	u.drag("animation.color/stops/1", -40, 0)
	u.wantStatus("random between")
	want := particle.Color{Min: particle.RGB{R: 1}, Max: particle.RGB{G: 1}}
	if got := u.effect().Layers[0].Animation.Color.Keys[0].Value; got != want {
		t.Errorf("the first stop is %v, want %v", got, want)
	}
}

func TestEmittingFromAnotherLayerReplacesOwnBirths(t *testing.T) {
	u, _, _ := openText(t, starter.Effect(starter.Stream+starter.Burst))
	u.click("layer/1", "spawn.from")
	u.wantStatus("only from its parent")
	if spawn := u.effect().Layers[1].Spawn; spawn.From == nil || len(spawn.Bursts) > 0 {
		t.Errorf("the child's spawn is %+v", spawn)
	}
	u.click("spawn.from")
	u.effect() // a layer with no births would have a warning
}

func TestALayerBecomesEachKindFromEachOther(t *testing.T) {
	kinds := map[string]func(l particle.Layer) bool{
		"Sprites":           func(l particle.Layer) bool { return l.Arc == nil && l.Beam == nil && l.Field == nil && l.Use == "" },
		"Arcs and rings":    func(l particle.Layer) bool { return l.Arc != nil },
		"Beams":             func(l particle.Layer) bool { return l.Beam != nil },
		"A field (weather)": func(l particle.Layer) bool { return l.Field != nil },
		"Another effect…":   func(l particle.Layer) bool { return l.Use == "inner.yaml" },
	}
	flat := strings.ReplaceAll(strings.TrimPrefix(starter.Stream, "- "), "\n  ", "\n") + "render: { bloom: {}, particle_shader: blur }\n"
	for _, text := range [][]byte{starter.Effect(starter.Stream), []byte(flat)} {
		u, a, h := openText(t, text)
		h.Put(inMemory(h, "inner.yaml"), fixture(t, "inner.yaml"))
		bloom := u.effect().Render.Bloom
		for from := range kinds {
			for to := range kinds {
				for _, kind := range []string{from, to} {
					u.pick("kind", kind)
					if u.snapshot().Dialog != "" {
						a.Dialogs.OfferFile(inMemory(h, "inner.yaml"))
						u.wait(2)
					}
					if effect := u.effect(); !kinds[kind](effect.Layers[0]) || !reflect.DeepEqual(effect.Render.Bloom, bloom) {
						t.Fatalf("from %s to %s, the status is %q:\n%s", from, to, u.snapshot().Status, u.text())
					}
				}
			}
		}
	}
}

func TestEveryDrivableRowTakesEveryInput(t *testing.T) {
	rows := 0
	for _, file := range everyField {
		u, a, _ := openFixture(t, file)
		original, seen := u.text(), map[string]bool{}
		u.showEverything(a, func(prefix string) {
			for name, r := range u.snapshot().Widgets {
				path, isLabel := strings.CutSuffix(name, "/label")
				if !isLabel || seen[path] {
					continue
				}
				seen[path], u.in.Mouse = true, r.At(0.1, 0.5)
				u.wait(1)
				if _, drivable := a.UI.Locate(path + "/drive"); !drivable || a.Workspace.Effect().Layers[a.Workspace.Layers.Selected()].Drive != nil {
					continue
				}
				input := []string{"A new parameter", "Time", "Effect's speed", "Distance to target"}[rows%4]
				rows++
				u.pick(path+"/drive", input)
				if layer := a.Workspace.Effect().Layers[a.Workspace.Layers.Selected()]; layer.Drive == nil || !a.Workspace.Playable() {
					t.Errorf("%s by %s: the status is %q", path, input, u.snapshot().Status)
				}
				u.press(ui.Ctrl, "Z")
				if u.text() != original {
					t.Fatalf("one undo did not take back the drive of %s", path)
				}
			}
		})
	}
	if rows < 25 {
		t.Errorf("only %d rows can be driven", rows)
	}
}

func TestAParametersUsesFollowIt(t *testing.T) {
	u, a, _ := openFixture(t, "everything-else.yaml")
	u.click("inspector/Effect")
	u.enter("params[0].name", "throttle")
	u.wantStatus("Used effects and shaders")
	if strings.Contains(u.text(), "power") || strings.Count(u.text(), "by: throttle") != 3 {
		t.Errorf("after renaming:\n%s", u.text())
	}
	u.enter("params[0].name", "time")
	u.wantStatus("nothing changed")
	u.enter("params[0].max/value", "0.25")
	if p := a.Workspace.Effect().Params[0]; p.Value != 0.25 || p.Max != 0.25 {
		t.Errorf("lowering max left %+v", p)
	}
	u.press(ui.Ctrl, "Z")
	u.click("params[0]/remove", "params[0]/remove")
	u.wantText("saturation: 0.75", "emission: 0.5", `color: "#ff8080"`, `color: "#ff8020"`)
	if effect := a.Workspace.Effect(); len(effect.Params) > 0 || !a.Workspace.Playable() {
		t.Errorf("the parameters are %v, and the problems %v", effect.Params, a.Workspace.Problems())
	}
}

func TestADriveInAFileWithoutLayersStaysWithItsLayer(t *testing.T) {
	u, _, _ := openText(t, []byte("spawn: { rate: 5 }\nrender: { bloom: {}, particle_shader: blur }\n"))
	u.hoverClick("spawn.rate/label", "spawn.rate/drive")
	u.click("spawn.rate/drive/A new parameter")
	u.enter("drive.emission.start/value", "0.2")
	u.pick("layers/add", "Flash")
	effect := u.effect()
	if drive := effect.Layers[0].Drive; effect.Drive != nil || drive == nil || drive.Emission.Start.Min != 0.2 || effect.Render.Bloom == nil {
		t.Errorf("adding a layer left:\n%s", u.text())
	}
}

func TestTheSpritePickerSwitchesBetweenAllKindsOfPicture(t *testing.T) {
	u, _, _ := openText(t, []byte("image: { file: spot.png }\nspawn: { rate: 5 }\n"))
	for _, step := range [][2]string{{"text", `text: "123"`}, {"path", "path: "}, {"splat", "sprite: splat"}} {
		u.pick("image.sprite", step[0])
		u.wantText(step[1])
		if image := u.effect().Layers[0].Image; image.File != "" {
			t.Errorf("after %s: %+v", step[0], image)
		}
	}
	u.click("image.size/curve")
	if scale := u.effect().Layers[0].Animation.Scale; scale.Kind != particle.CurveTween {
		t.Errorf("Size's curve button made the scale %+v", scale)
	}
	u.find("animation.scale/graph")
}

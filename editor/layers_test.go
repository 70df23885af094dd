package editor

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/presets"
)

func (u *user) wantStatus(words string) {
	u.t.Helper()
	if got := u.snapshot().Status; !strings.Contains(got, words) {
		u.t.Fatalf("the status is %q, want %q", got, words)
	}
}

func TestHidingAndSelectionStayWithALayer(t *testing.T) {
	for name, text := range map[string]string{
		"named":   "layers:\n- {name: a, spawn: {rate: 1}}\n- {name: b, spawn: {rate: 2}}\n- {name: c, spawn: {rate: 3}}\n",
		"unnamed": "layers:\n- {spawn: {rate: 1}}\n- {spawn: {rate: 2}}\n- {spawn: {rate: 3}}\n",
	} {
		u, a, _ := openText(t, []byte(text))
		layers := a.Workspace.Layers
		want := func(after string, selected int, hidden ...bool) {
			t.Helper()
			if layers.Selected() != selected || !slices.Equal(layers.Hidden(), hidden) {
				t.Fatalf("%s, after %s: layer %d is selected and %v hidden, want %d and %v", name, after, layers.Selected(), layers.Hidden(), selected, hidden)
			}
		}
		u.click("layer/0/hide")
		u.drag("layer/0", 0, 2*ui.RowHeight)
		want("a move", 2, false, false, true)
		u.press(ui.Ctrl, "Z")
		want("its undo", 0, true, false, false)
		u.enter("name", "burst")
		want("a new name in the inspector", 0, true, false, false)
		u.click("layer/0")
		u.press(0, ui.KeyDelete)
		want("a delete", 0, false, false)
		u.press(ui.Ctrl, "Z")
		want("its undo", 1, true, false, false)
		u.press(ui.Ctrl, "Y")
		layers.Add(starter.Burst)
		want("another layer with that name", 1, false, false, false)
	}
}

func TestAnEmptyLayerNameGetsAReason(t *testing.T) {
	u, _, _ := openText(t, starter.Effect(starter.Stream))
	u.press(0, ui.KeyF2)
	u.press(0, ui.KeyBackspace)
	u.press(0, ui.KeyEnter)
	u.wantStatus("cannot be empty")
}

func TestANameCommitsToItsOwnLayer(t *testing.T) {
	u, _, _ := openText(t, starter.Effect(starter.Stream+starter.Burst))
	u.click("layer/1")
	u.press(0, ui.KeyF2)
	u.write("sparks")
	u.click("layer/0")
	if layers := u.effect().Layers; layers[0].Name != "stream" || layers[1].Name != "sparks" {
		t.Errorf("the layers are %s and %s", layers[0].Name, layers[1].Name)
	}
}

func TestTheTimelineShowsWhenAChildReallyEmits(t *testing.T) {
	u, a, _ := openText(t, []byte(`layers:
  - { name: shell, spawn: { bursts: [{ time: 2, count: 1 }] }, animation: { duration: 0.5 } }
  - { name: stars, spawn: { from: { layer: shell } }, animation: { duration: 1 } }
  - { name: both, spawn: { from: { layer: shell }, rate: 10, duration: 5, bursts: [{ time: 1 }] }, animation: { duration: 1 } }
`))
	ruler := u.find("timeline/ruler").Inset(ui.Pad, 0)
	seconds := func(x float64) float64 { return (x - ruler.X) / ruler.W * a.Player.Length() }
	for name, want := range map[string][2]float64{"track/1": {2.5, 3.5}, "track/2": {0, 6}} {
		bar := u.find(name)
		if from, to := seconds(bar.X), seconds(bar.Right()); math.Abs(from-want[0]) > 0.06 || math.Abs(to-want[1]) > 0.06 {
			t.Errorf("%s runs from %.2f to %.2f s, want %v", name, from, to, want)
		}
	}
	if at := seconds(u.find("track/2/burst/0").Center().X); math.Abs(at-1) > 0.01 {
		t.Errorf("the child's own burst is shown at %v s", at)
	}
}

func TestEveryHandleOfEveryPresetCanBeGrabbed(t *testing.T) {
	u, a := openApp(t, hosttest.New(), "")
	before := u.effect().Layers[0].Emitter
	u.drag("handle/size", 30, 30)
	if after := u.effect().Layers[0].Emitter; after.Shape == before.Shape || after.X != before.X || after.Y != before.Y {
		t.Errorf("dragging the opening effect's size made its emitter %+v", after)
	}
	layers := len(u.effect().Layers)
	u.press(0, ui.KeyDelete)
	if len(u.effect().Layers) != layers {
		t.Error("Delete after a drag of a handle took the layer")
	}
	u.press(ui.Ctrl, "Z")
	for _, preset := range presets.Names() {
		a.Workspace.OpenPreset(preset)
		for i := range a.Workspace.Effect().Layers {
			a.Workspace.Layers.Select(i)
			u.wait(1)
			isKnob := func(name string) bool {
				return strings.HasPrefix(name, "handle/") && !strings.Contains(name, "/point/")
			}
			widgets := u.snapshot().Widgets
			maps.DeleteFunc(widgets, func(name string, _ ui.Rect) bool { return !isKnob(name) })
			for name, r := range widgets {
				for other, o := range widgets {
					if name < other && r.Intersect(o).W > 0.01 && r.Intersect(o).H > 0.01 {
						t.Errorf("%s, layer %d: %s covers %s", preset, i, name, other)
					}
				}
			}
		}
	}
}

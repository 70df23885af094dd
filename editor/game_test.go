package editor

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

const thruster = `params: [{ name: throttle, value: 1 }]
cues: [{ name: shake, time: 0.5 }]
layers:
  - name: flame
    spawn: { rate: 60, stop_on: cutoff }
    animation: { duration: 0.5 }
    drive:
      emission: { by: throttle }
      size: { by: time, over: [0, 2], keys: [{ at: 0, value: 0 }, { at: 0.5, value: 2 }, { at: 1, value: 1 }] }
  - name: cough
    spawn: { start_on: cutoff, rate: 600, duration: 0.5 }
    animation: { duration: 2 }
`

// seek pauses at a time, and waits for the preview to get there.
func (u *user) seek(a *shell.Shell, seconds float64) {
	a.Player.Playing = false
	a.Player.Seek(seconds)
	u.until("the seek", func(Snapshot) bool { return a.Player.Settled() })
}

func TestTheGamePanelChangesThePreviewAndNotTheFile(t *testing.T) {
	u, a, _ := openText(t, []byte(thruster))
	u.seek(a, 1)
	u.click("game/more")
	for _, step := range []struct {
		control, value string
		want           int
	}{{"game/param/throttle", "0.5", 15}, {"game/emission", "4", 60}, {"game/quality", "0.1", 6}} {
		u.enter(step.control+"/value", step.value)
		if got := u.snapshot().Particles; math.Abs(float64(got-step.want)) > 1 {
			t.Errorf("%s at %s leaves %d particles, want %d", step.control, step.value, got, step.want)
		}
	}
	u.enter("animation.duration/value", "1")
	u.press(ui.Ctrl, "Z")
	if s := u.snapshot(); s.Text != thruster || math.Abs(float64(s.Particles-6)) > 1 {
		t.Errorf("after an edit and its undo there are %d particles, and the text is:\n%s", s.Particles, s.Text)
	}
	u.click("game/reset")
	if got := u.snapshot().Particles; got != 30 {
		t.Errorf("the reset leaves %d particles", got)
	}
}

func TestParametersAreAddedRenamedAndDeletedInTheGamePanel(t *testing.T) {
	u, a, _ := openText(t, []byte(thruster))
	u.enter("game/param/throttle/value", "0.25")
	u.pick("game/param/throttle/menu", "Rename")
	u.write("gas")
	u.press(0, ui.KeyEnter)
	u.wantText("name: gas", "by: gas")
	if got := a.Player.Game.Params()[0]; got.Name != "gas" || got.Value != 0.25 {
		t.Errorf("renaming left the preview with %+v", got)
	}
	u.pick("game/add", "A colour parameter")
	u.write("team")
	u.press(0, ui.KeyEnter)
	u.pick("game/param/gas/menu", "Start with this value")
	u.pick("game/param/gas/menu", "Delete")
	u.wantText("emission: 0.25")
	if params := u.effect().Params; len(params) != 1 || params[0].Name != "team" || params[0].Color == nil {
		t.Errorf("the parameters are %+v", params)
	}
}

// However the frames fall, playing, scrubbing and a game that fires at the same tick all give the same particles.
func TestAPressedTriggerIsReplayedExactly(t *testing.T) {
	for _, speed := range []float64{1, 0.37, 2.3} {
		u, a, _ := openText(t, []byte(thruster))
		a.Player.Speed = speed
		u.wait(17)
		u.click("game/trigger/cutoff")
		u.wait(8)
		u.press(0, ui.KeySpace)
		tick, pressed := a.Player.Ticks()+3, a.Player.Game.Presses()[0].Tick
		a.Player.Step(3)
		played := a.Player.Cost().Particles

		world := runtime.NewWorld(nil)
		entity := world.Spawn(a.Workspace.Compiled(), 0, 0)
		for i := range tick {
			if i == pressed {
				entity.Trigger("cutoff")
			}
			world.Update()
		}
		u.seek(a, 0)
		u.seek(a, float64(tick)/60)
		if scrubbed := u.snapshot().Particles; played != world.Particles() || scrubbed != played || played < 45 {
			t.Errorf("at speed %v: playing gave %d particles, scrubbing %d and a game %d", speed, played, scrubbed, world.Particles())
		}
	}
}

func TestCuesTriggersAndTimeKeysAreDraggedOnTheTimeline(t *testing.T) {
	u, a, _ := openText(t, []byte(thruster))
	u.seek(a, 1)
	u.click("game/trigger/cutoff")
	u.seek(a, 0)
	dragBy := func(name string, seconds float64) {
		u.drag(name, seconds*(u.find("timeline/ruler").W-2*ui.Pad)/a.Player.Length(), 0)
	}
	dragBy("trigger/cutoff/0", 0.5)
	if at := a.Player.Game.Presses()[0].Time(); math.Abs(at-1.5) > 0.02 || u.text() != thruster {
		t.Errorf("the trigger is at %v s", at)
	}
	if bar, flag := u.find("track/1"), u.find("trigger/cutoff/0"); math.Abs(bar.X-flag.Center().X) > 1 {
		t.Errorf("the waiting layer starts at x = %v and its trigger at %v", bar.X, flag.Center().X)
	}
	dragBy("cue/0", 0.25)
	dragBy("track/0/size/1", 0.5)
	u.wantText("time: 0.75", "at: 0.75, value: 2")
	dragBy("track/0/size/2", 1)
	u.wantText("over: [0, 3]", "at: 0.5, value: 2")

	u.click("cue/0")
	u.find("cues[0].name")
	u.press(0, ui.KeyDelete)
	u.press(0, ui.KeyDelete)
	u.dragFrom(u.find("trigger/cutoff/0").Center(), ui.Point{}, ui.RightButton)
	if effect := u.effect(); len(effect.Cues) != 0 || len(effect.Layers) != 2 || len(a.Player.Game.Presses()) != 0 {
		t.Errorf("the presses are %v, and the file:\n%s", a.Player.Game.Presses(), u.text())
	}
	u.seek(a, 2)
	u.click("cue/add")
	u.wantText("time: 2")
}

func TestHandlesShapeArcsBeamsAndFields(t *testing.T) {
	u, a, _ := openFixture(t, "everything-else.yaml")
	u.click("game")
	u.pick("menu/View", "Actual size")
	layer := func(i int) particle.Layer { return a.Workspace.Effect().Layers[i] }
	outward := func(name string, pixels float64) {
		way := u.find(name).Center().Sub(u.find("handle/emitter").Center())
		way = way.Mul(pixels / way.Len())
		u.drag(name, way.X, way.Y)
	}
	outward("handle/arc/radius", 30)
	outward("handle/arc/width", 5)
	to := u.find("handle/emitter").Center().Add(ui.Point{Y: 90})
	u.dragFrom(u.find("handle/arc/end").Center(), to.Sub(u.find("handle/arc/end").Center()), ui.LeftButton)
	u.wantText("radius: 90, width: 30", "end: { start: -130deg, end: 90deg }")

	u.click("layer/1")
	u.drag("handle/beam/to", -50, -20)
	u.drag("handle/beam/width", 0, -4)
	if beam := layer(1).Beam; *beam.To != (particle.Point{X: 100}) || beam.Width.Value.Max != 12 {
		t.Errorf("the beam goes to %v and is %v wide", beam.To, beam.Width.Value)
	}
	u.pick("beam.to", "Target")
	u.drag("handle/target", 10, 0)
	u.wantText("to: target", "x: 130, y: -60")

	u.click("layer/4")
	u.drag("handle/drift", 15, 10)
	u.drag("handle/size", -50, -50)
	u.drag("handle/area", 7, 0)
	if f := layer(4).Field; f.Velocity != (particle.Point{Y: 80}) || *f.Area != (particle.Area{X: 7, Width: 200, Height: 100}) {
		t.Errorf("the field drifts by %v in %v", f.Velocity, *f.Area)
	}
}

func TestHandlesFollowTheGamesSizeAndRotation(t *testing.T) {
	u, _, _ := openText(t, []byte("spawn: { rate: 5 }\nemitter: { x: 20, shape: { type: circle, radius: 10 } }\n"))
	u.pick("menu/View", "Actual size")
	before := u.find("handle/emitter").Center()
	u.click("game")
	u.enter("game/size/value", "2")
	u.enter("game/rotation/value", "90")
	u.click("game")
	if moved := u.find("handle/emitter").Center().Sub(before); moved.Sub(ui.Point{X: -20, Y: 40}).Len() > 0.01 {
		t.Errorf("the emitter's handle moved by %v", moved)
	}
	u.drag("handle/emitter", 0, 20)
	u.wantText("x: 30,")
}

func TestEveryStarterPlaysWithNoWarning(t *testing.T) {
	for _, layer := range slices.Concat(starter.Layers, starter.Shapes) {
		u, a, _ := openText(t, nil)
		u.pick("layers/add", layer.Label)
		if len(u.effect().Layers) != 1 || len(a.Workspace.Problems()) > 0 {
			t.Errorf("%s: %v", layer.Label, a.Workspace.Problems())
		}
	}
}

func TestAUsedEffectIsAddedSetOpenedAndLeft(t *testing.T) {
	u, a, h := openText(t, starter.Effect(starter.Stream))
	inner := inMemory(h, "a: b #1.yaml")
	h.Put(inner, fixture(t, "inner.yaml"))
	u.pick("layers/add", "Another effect…")
	a.Dialogs.OfferFile(inner)
	u.wait(2)
	u.enter("with.heat/value", "3")
	if l := u.effect().Layers[1]; l.Use != "a: b #1.yaml" || len(l.With) != 1 || l.With[0].Numbers[0] != 3 {
		t.Fatalf("the file is:\n%s", u.text())
	}
	if bar, ruler := u.find("track/1"), u.find("timeline/ruler"); bar.W < 0.9*ruler.W {
		t.Errorf("the bar of an effect that loops is %v px of %v", bar.W, ruler.W)
	}
	u.doubleClick(u.find("layer/1").At(0.3, 0.5))
	u.wantDialog("Save the changes")
	u.click("dialog/Save")
	if s := u.snapshot(); s.Path != inner {
		t.Fatalf("the double click led to %q; the status is %q", s.Path, s.Status)
	}
	u.click("layers/back")
	if !strings.Contains(u.text(), "heat: 3") || a.Workspace.Layers.Selected() != 1 {
		t.Errorf("going back selected layer %d of:\n%s", a.Workspace.Layers.Selected(), u.text())
	}
	if _, offered := a.UI.Locate("layers/back"); offered {
		t.Error("the outer effect offers a way back")
	}
}

func TestCuesAtOneTimeCanEachBeDragged(t *testing.T) {
	u, _, _ := openText(t, []byte("cues: [{ name: boom }, { name: shake }]\nspawn: { rate: 5 }\n"))
	u.drag("cue/0", 40, 0)
	if cues := u.effect().Cues; cues[0].Time == 0 || cues[1].Time != 0 {
		t.Errorf("dragging the first left %+v", cues)
	}
}

package editor

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
)

// openYAML starts an editor with the caret at the start of the YAML pane.
func openYAML(t *testing.T, text string) (*user, *shell.Shell, *hosttest.Memory) {
	u, a, h := openText(t, []byte(text))
	u.in.Size.X = 1800
	u.wait(1)
	u.click("yaml", "yaml/edit")
	u.press(ui.Ctrl, ui.KeyHome)
	return u, a, h
}

// typeKeys types a character a frame, with the key that goes with it.
func (u *user) typeKeys(text string) {
	for _, r := range text {
		u.in.Text = string(r)
		switch {
		case r == '\n':
			u.in.Text, u.in.Keys = "", []ui.Key{ui.KeyEnter}
		case r == ' ':
			u.in.Keys = []ui.Key{ui.KeySpace}
		case r >= 'a' && r <= 'z':
			u.in.Keys = []ui.Key{ui.Key(r - 'a' + 'A')}
		}
		u.wait(1)
	}
	u.wait(1)
}

func TestThePreviewFollowsTypingAndKeepsTheLastGoodVersion(t *testing.T) {
	u, a, _ := openYAML(t, rate(5))
	u.typeKeys("animation:\nduration: 3")
	if a.Workspace.Playable() || a.Player.Effect() == nil || !a.Player.Playing {
		t.Fatalf("in mid-word, playable is %v and playing %v:\n%s", a.Workspace.Playable(), a.Player.Playing, u.text())
	}
	u.find("yaml/problem/2")
	u.typeKeys("\n")
	u.press(0, ui.KeyBackspace)
	if got := a.Player.Effect().Description().Layers[0].Animation.Duration.Max; got != 3 || u.text() != "animation:\n  duration: 3\n"+rate(5) {
		t.Errorf("the preview's particles live %v s, with the text\n%s", got, u.text())
	}
}

func TestTypingAndWidgetsShareOneHistory(t *testing.T) {
	u, _, _ := openYAML(t, rate(5))
	u.press(0, ui.KeyEnd)
	u.typeKeys(" # a few")
	u.wait(120)
	u.typeKeys(" sparks")
	u.enter("spawn.rate/value", "8")
	u.click("yaml/edit")
	steps := []string{"spawn: { rate: 8 } # a few sparks\n", "spawn: { rate: 5 } # a few sparks\n", "spawn: { rate: 5 } # a few\n", rate(5)}
	for _, want := range steps {
		if u.text() != want {
			t.Fatalf("undoing reached %q, want %q", u.text(), want)
		}
		u.press(ui.Ctrl, "Z")
	}
	u.press(ui.Ctrl, "Y")
	u.typeKeys("!")
	u.wantText("# a few!\n")
}

func TestSelectingCuttingAndPastingYAML(t *testing.T) {
	const text = "\uFEFFlayers:\r\n  - { name: a, spawn: { rate: 1 } }\r\n  - { name: b, spawn: { rate: 2 } }\r\n"
	u, a, h := openYAML(t, text)
	u.press(0, ui.KeyDown)
	u.press(ui.Shift, ui.KeyDown)
	u.press(ui.Ctrl, "X")
	u.press(0, ui.KeyDown)
	u.press(ui.Ctrl, "V")
	if got := layerNames(u); got != "b a" || len(u.text()) != len(text) {
		t.Fatalf("the layers are %q in %q", got, u.text())
	}
	top := u.find("yaml/edit").At(0, 0)
	u.doubleClick(top.Add(ui.Point{X: 90, Y: 46}))
	u.press(ui.Ctrl, "C")
	if word, _ := h.Paste(); word != "name" || a.Workspace.Layers.Selected() != 1 {
		t.Errorf("a double click took %q, in layer %d", word, a.Workspace.Layers.Selected())
	}
	u.dragFrom(top.Add(ui.Point{X: 10, Y: 10}), ui.Point{Y: 17}, ui.LeftButton)
	u.press(ui.Ctrl, "C")
	if line, _ := h.Paste(); line != "layers:\r\n" {
		t.Errorf("a drag took %q", line)
	}
}

func TestRandomTypingCanAllBeUndone(t *testing.T) {
	original := string(threeLayers())
	u, a, _ := openYAML(t, original)
	rng, area := rand.New(rand.NewPCG(*walkSeed, 1)), u.find("yaml/edit")
	keys := []ui.Key{ui.KeyLeft, ui.KeyRight, ui.KeyUp, ui.KeyDown, ui.KeyHome, ui.KeyEnd, ui.KeyBackspace, ui.KeyDelete, ui.KeyEnter, ui.KeyTab, "X", "V", "Z", "Y"}
	for range 250 {
		switch rng.IntN(5) {
		case 0:
			u.dragFrom(area.At(rng.Float64()*0.9, rng.Float64()), ui.Point{X: rng.NormFloat64() * 30, Y: rng.NormFloat64() * 30}, ui.LeftButton)
		case 1:
			u.write(walkWords[rng.IntN(len(walkWords))])
		default:
			u.press(ui.Mods(rng.IntN(3)), keys[rng.IntN(len(keys))])
		}
		if !utf8.ValidString(u.text()) {
			t.Fatalf("a character was cut in two: %q", u.text())
		}
	}
	undone := 0
	for ; a.Workspace.Document().Undo(); undone++ {
	}
	if u.text() != original || undone < 20 {
		t.Errorf("undoing %d steps gave:\n%s", undone, u.text())
	}
}

func TestWindowWriteAnEffectInTheYAMLPane(t *testing.T) {
	d := newDesk(t)
	path := d.put("dots.yaml", nil)
	u, w := d.openWindow(path)
	u.click("handles", "yaml", "yaml/edit")
	for _, line := range []string{"image: { sprite: disc, size: 40 }", "spawn: { rate: 20 }", "animation: { color: lime }"} {
		u.write(line)
		u.press(0, ui.KeyEnter)
	}
	u.write("blend: additve")
	u.find("yaml/problem/4")
	if r, g, _ := light(w.view()); g <= r { // the notice of errors is red
		t.Errorf("the last good version gives %d of green and %d of red", g, r)
	}
	u.press(ui.Ctrl, ui.KeyBackspace)
	u.write("additive")
	u.press(ui.Ctrl, "S")
	if saved := string(readFile(t, path)); !strings.HasSuffix(saved, "lime }\nblend: additive") {
		t.Errorf("the status is %q, and the file:\n%s", u.snapshot().Status, saved)
	}
}

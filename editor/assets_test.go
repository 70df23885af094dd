package editor

import (
	"bytes"
	"image/color"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
)

const spotted = "layers:\n  - { name: a, image: { file: spot.png }, spawn: { rate: 5 } }\n"

func TestUndoAfterSavingElsewhereKeepsTheImages(t *testing.T) {
	u, a, h := openText(t, []byte(spotted))
	u.enter("spawn.rate/value", "7")
	a.Workspace.SaveTo(inMemory(h, "deeper/copy.yaml"), nil)
	u.press(ui.Ctrl, "Z")
	u.press(ui.Ctrl, "Z")
	u.press(ui.Ctrl, "S")
	u.wantText("rate: 5", "../spot.png")
	wantLoads(t, h, inMemory(h, "deeper/copy.yaml"))
}

func TestALayerPastedInAnotherFolderKeepsItsImage(t *testing.T) {
	u, a, h := openText(t, []byte(spotted))
	u.press(ui.Ctrl, "C")
	other := inMemory(h, "deeper/other.yaml")
	h.Put(other, []byte("spawn: { rate: 1 }\n"))
	a.Workspace.Open(other)
	u.wait(2)
	u.press(ui.Ctrl, "V")
	u.press(ui.Ctrl, "S")
	u.wantText("../spot.png")
	wantLoads(t, h, other)
}

func TestAPresetsImageDoesNotBecomeTheUsersOwn(t *testing.T) {
	h, mine := hosttest.New(), solidPNG(color.Black)
	h.Put(inMemory(h, "game/butterfly.png"), mine)
	u, a := openApp(t, h, "")
	a.Workspace.OpenPreset("butterflies")
	a.Workspace.SaveTo(inMemory(h, "game/a.yaml"), nil)
	u.wait(1)
	u.wantText("butterfly_2.png")
	wantLoads(t, h, inMemory(h, "game/a.yaml"))
	if now, _ := h.ReadFile(inMemory(h, "game/butterfly.png")); !bytes.Equal(now, mine) {
		t.Error("the user's image was replaced")
	}
}

func TestExportSparesTheEffectsOwnImage(t *testing.T) {
	u, _, h := openText(t, []byte(spotted))
	u.click("export", "export/Still", "dialog/Export")
	u.enter("files/name", "spot.png")
	u.click("dialog/Replace")
	u.until("the refusal", func(s Snapshot) bool { return strings.Contains(s.Dialog, "Could not export") })
	if now, _ := h.ReadFile(inMemory(h, "spot.png")); !bytes.Equal(now, solidPNG(color.White)) {
		t.Error("the image was replaced")
	}
}

func TestDeletingAParentNamesItsChildren(t *testing.T) {
	u, _, _ := openText(t, []byte(spotted+"  - { name: crumbs, spawn: { from: { layer: a } } }\n"))
	u.click("layer/0", "layers/delete")
	if status := u.snapshot().Status; !strings.Contains(status, "crumbs") {
		t.Errorf("the status is %q", status)
	}
}

func TestAPresetPlaysWithItsOwnImageBesideOneOfThatName(t *testing.T) {
	for _, take := range []func(*workspace.Workspace){
		func(w *workspace.Workspace) { w.OpenPreset("butterflies") },
		func(w *workspace.Workspace) { w.Layers.AddPreset("butterflies") },
	} {
		u, a, h := openText(t, []byte(rate(1)))
		h.Put(inMemory(h, "butterfly.png"), red)
		take(a.Workspace)
		a.Workspace.SaveTo(inMemory(h, "mine.yaml"), nil)
		u.wantText("butterfly_2.png")
	}
}

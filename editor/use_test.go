package editor

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/runtime"
)

const (
	outerEffect = "layers:\n  - use: shared/puff.yaml\n  - spawn: { rate: 5 }\n    material: { noise: { file: spot.png }, erode: 0.2 }\n" +
		"render:\n  pixel: { size: 2, palette: warm.hex }\n"
	puffEffect = "image: { file: art/puff.png }\nspawn: { bursts: [{ count: 7 }] }\nanimation: { duration: 9 }\n"
)

// openOuter starts an editor on an effect with a palette and a noise image, which uses another that has an image.
func openOuter(t *testing.T, h *hosttest.Memory) (*user, *shell.Shell) {
	var noise bytes.Buffer
	_ = png.Encode(&noise, &image.Gray{Pix: []byte{0, 80, 160, 255}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)})
	for name, data := range map[string]string{
		"outer.yaml": outerEffect, "shared/puff.yaml": puffEffect, "shared/art/puff.png": string(red), "spot.png": noise.String(), "warm.hex": "ff8020\n201000\n",
	} {
		h.Put(inMemory(h, name), []byte(data))
	}
	u, a := openApp(t, h, inMemory(h, "outer.yaml"))
	if !a.Workspace.Playable() {
		t.Fatal(a.Workspace.Problems())
	}
	return u, a
}

func TestEveryFileThatAnEffectNeedsIsReloaded(t *testing.T) {
	h := hosttest.New()
	u, a := openOuter(t, h)
	for _, name := range []string{"shared/puff.yaml", "shared/art/puff.png", "spot.png", "warm.hex"} {
		good := stored(h, name)
		u.outside(h, name, "[broken")
		if a.Workspace.Playable() {
			t.Errorf("a change to %s was not noticed", name)
		}
		u.outside(h, name, good)
		if status := u.snapshot().Status; status != "Reloaded "+filepath.Base(name) {
			t.Errorf("after %s was mended the status is %q", name, status)
		}
	}
}

func TestSaveAsKeepsUsedEffectsPalettesAndNoiseInReach(t *testing.T) {
	h := hosttest.New()
	u, _ := openOuter(t, h)
	u.press(ui.Ctrl|ui.Shift, "S")
	u.enter("files/name", "shared/puff.yaml")
	u.click("dialog/Replace")
	u.wantDialog("Could not save")
	u.click("dialog/Save elsewhere…")
	u.enter("files/name", "deeper/copy")
	u.wantText("../shared/puff.yaml", "../warm.hex", "../spot.png")
	wantLoads(t, h, inMemory(h, "deeper/copy.yaml"))
}

func TestDownloadsAndLinksFollowUse(t *testing.T) {
	sender := newBrowser()
	u, _ := openOuter(t, sender)
	u.press(ui.Ctrl, "S")
	if _, err := runtime.Load(downloaded(t, sender), "outer.yaml"); err != nil {
		t.Errorf("the download: %v", err)
	}

	h := newBrowser()
	h.Put(inMemory(h, "shared/art/puff.png"), blue)
	u, a := follow(t, h, u.copyLink(sender))
	u.press(ui.Ctrl, "S")
	u.wantDialog("")
	wantLoads(t, h, a.Workspace.Path())
	if !strings.Contains(stored(h, "shared/puff.yaml"), "art/puff_2.png") || stored(h, "shared/art/puff_2.png") != string(red) {
		t.Errorf("the used effect lost its image:\n%s", stored(h, "shared/puff.yaml"))
	}
}

func TestAnUploadOpensTheEffectThatUsesTheOthers(t *testing.T) {
	u, a, h := openBrowser(t, rate(1))
	u.upload(h, "puff.png", string(red), "puff.yaml", puffEffect, "zap.yaml", "layers: [{ use: shared/puff.yaml }]\n")
	if a.Workspace.Path() != inMemory(h, "zap.yaml") || !a.Workspace.Playable() {
		t.Errorf("the editor is on %s: %v", a.Workspace.Path(), a.Workspace.Problems())
	}
}

func TestANameInTheWrongLetterCaseIsExplained(t *testing.T) {
	u, _, _ := openText(t, []byte("image: { file: Spot.png }\n"+rate(5)))
	if status := u.snapshot().Status; !strings.Contains(status, "letter case") {
		t.Errorf("the status is %q", status)
	}
}

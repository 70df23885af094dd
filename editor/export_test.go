package editor

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

func TestExport(t *testing.T) {
	u, _, h := openText(t, newEffectText(flashLayer))
	export := func(format string) {
		u.press(ui.Ctrl, "E")
		u.click("export/"+format, "export/Size/Fit in a frame")
		u.enter("export/Width, px/value", "48")
		u.click("dialog/Export", "dialog/Export")
		u.until("the export", func(s Snapshot) bool { return !strings.HasPrefix(s.Dialog, "Exporting") })
		u.wait(1)
	}
	export("GIF")
	data, _ := h.ReadFile(inMemory(h, "effect.gif"))
	if movie, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || movie.Config.Width != 48 || len(movie.Image) < 4 {
		t.Fatalf("the GIF: %v", err)
	}
	h.Put(inMemory(h, "effect.json"), []byte("mine"))
	export("Sprite sheet")
	u.wantDialog("Replace effect.json")
	u.click("dialog/Cancel")
	if data, _ := h.ReadFile(inMemory(h, "effect.json")); string(data) != "mine" {
		t.Errorf("a file was replaced unasked: %s", data)
	}
}

func TestTheExportPreviewFollowsTheChoices(t *testing.T) {
	u, a, _ := openText(t, newEffectText(flashLayer))
	p := &a.exporting.preview
	settle := func() { u.until("the preview", func(Snapshot) bool { return p.pending == nil }) }
	u.press(ui.Ctrl, "E")
	u.click("export/Size/Fit in a frame", "export/Time/A range")
	u.enter("export/Width, px/value", "48")
	if settle(); p.caption() != "48 × 256 px · 60 frames · 2.0 s" || p.picture(0) == p.picture(0.1) {
		t.Errorf("the caption is %q, or the picture stands still", p.caption())
	}
	u.enter("export/Frames a second/value", "60")
	settle()
	u.click("dialog/Export")
	if notes, _ := p.notes(); !strings.Contains(notes, "a GIF cannot play faster") || u.snapshot().Dialog != "Export" {
		t.Errorf("the notes are %q and the dialog %q", notes, u.snapshot().Dialog)
	}
	if u.click("dialog/Cancel"); p.fx != nil {
		t.Error("the preview outlives its dialog")
	}
}

func TestAStillAtThePlayheadIsOfTheMomentThatTheDialogOpened(t *testing.T) {
	u, a, _ := openText(t, newEffectText(streamLayer))
	u.wait(20)
	tick := u.snapshot().Tick
	u.press(ui.Ctrl, "E")
	u.click("export/Still", "export/Moment/At the playhead")
	if got := *a.exporting.options(a).Tick; got != tick || u.snapshot().Tick == tick {
		t.Errorf("the still is of tick %d, want %d, with the effect playing on", got, tick)
	}
}

package editor

import (
	"bytes"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/ui"
)

func TestExport(t *testing.T) {
	u, _, h := openText(t, starter.Effect(starter.Flash))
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

func TestExportUsesTheGamesParameters(t *testing.T) {
	u, _, h := openText(t, []byte("params: [{ name: team, color: red }]\nimage: { sprite: square, size: 20 }\nspawn: { rate: 20 }\ndrive: { color: { by: team } }\n"))
	u.click("game/param/team")
	u.enter("game/param/team/hex", "#00ff00")
	u.press(0, ui.KeyEscape)
	u.exportStill("out.png")
	u.wait(1)
	img, err := png.Decode(strings.NewReader(stored(h, "out.png")))
	if err != nil {
		t.Fatal(err)
	}
	middle := img.Bounds().Max.Div(2)
	if r, g, _, _ := img.At(middle.X, middle.Y).RGBA(); g < 4*r {
		t.Errorf("the export is %v", img.At(middle.X, middle.Y))
	}
}

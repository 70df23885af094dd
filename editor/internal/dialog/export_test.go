package dialog

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/internal/settings"
	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
	"github.com/chirashi-fx/chirashi/runtime"
)

// flashSource is a workspace with a short effect open.
type flashSource struct {
	ExportSource
	fx *runtime.Effect
}

func (f flashSource) Compiled() *runtime.Effect { return f.fx }

func (flashSource) Playable() bool { return true }

// openExport returns the dialog, and a function that runs a frame in which some keys are pressed.
func openExport(t *testing.T, ticks int) (*Export, *Stack, func(...ui.Key)) {
	fx, err := runtime.Parse(nil, "flash.yaml", starter.Effect(starter.Flash))
	if err != nil {
		t.Fatal(err)
	}
	c, player := ui.NewContext(nil), preview.New()
	player.Open(fx)
	player.Step(ticks)
	s, e := NewStack(c, hosttest.New()), NewExport(flashSource{fx: fx}, player, &settings.Settings{Background: "#000000"})
	e.Open(s)
	t.Cleanup(s.Close)
	return e, s, func(keys ...ui.Key) {
		c.Frame(ui.Input{Size: ui.Point{X: 1280, Y: 800}, Keys: keys}, func(ui.Rect) { s.Build() })
	}
}

func TestTheExportPreviewFollowsTheChoices(t *testing.T) {
	e, s, frame := openExport(t, 0)
	p := &e.preview
	settle := func() {
		for frame(); p.pending != nil; frame() {
			time.Sleep(time.Millisecond)
		}
	}
	e.sizing, e.timed, e.width = fitInFrame, true, 48
	settle()
	if p.caption() != "48 × 256 px · 60 frames · 2.0 s" || p.picture(0) == p.picture(0.1) {
		t.Errorf("the caption is %q, or the picture stands still", p.caption())
	}
	e.fps = 60
	settle()
	frame(ui.KeyEnter)
	if notes, _ := p.notes(); !strings.Contains(notes, "a GIF cannot play faster") || s.Title() != "Export" {
		t.Errorf("the notes are %q and the dialog %q", notes, s.Title())
	}
	frame(ui.KeyEscape)
	if p.fx != nil {
		t.Error("the preview outlives its dialog")
	}
}

func TestAStillAtThePlayheadIsOfTheMomentThatTheDialogOpened(t *testing.T) {
	e, _, _ := openExport(t, 5)
	e.format = slices.IndexFunc(exportFormats, func(f exportFormat) bool { return f.format == export.Still })
	e.atHead = true
	e.player.Step(3)
	if got := *e.options().Tick; got != 5 {
		t.Errorf("the still is of tick %d, want 5", got)
	}
}

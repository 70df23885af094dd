package editor

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/internal/host"
)

func rate(n int) string { return fmt.Sprintf("spawn: { rate: %d }\n", n) }

func stored(h *hosttest.Memory, name string) string {
	data, _ := h.ReadFile(inMemory(h, name))
	return string(data)
}

// outside writes a file as another program would, and lets the editor notice.
func (u *user) outside(h *hosttest.Memory, name, text string) {
	h.Put(inMemory(h, name), []byte(text))
	u.wait(2)
}

func (u *user) wantSaved(text string) {
	u.t.Helper()
	if s := u.snapshot(); s.Text != text || s.Dirty || s.Dialog != "" {
		u.t.Fatalf("dirty is %v, the dialog %q, and the text\n%swant\n%s", s.Dirty, s.Dialog, s.Text, text)
	}
}

func TestAVersionThatWasOnceAskedAboutIsLoadedWhenItComesBack(t *testing.T) {
	u, _, h := openText(t, []byte(rate(1)))
	u.enter("spawn.rate/value", "50")
	u.outside(h, "effect.yaml", rate(2))
	u.click("dialog/Load from disk")
	u.outside(h, "effect.yaml", rate(3))
	u.outside(h, "effect.yaml", rate(2))
	u.wantSaved(rate(2))
}

func TestTheQuestionFollowsTheDisk(t *testing.T) {
	u, _, h := openText(t, []byte(rate(1)))
	u.enter("spawn.rate/value", "50")
	u.outside(h, "effect.yaml", rate(2))
	u.wantDialog("changed on disk")
	u.outside(h, "effect.yaml", rate(1))
	u.wantDialog("")
	u.wantText("rate: 50")

	u.outside(h, "effect.yaml", rate(2))
	h.Put(inMemory(h, "effect.yaml"), []byte(rate(3)))
	h.Events() // the watcher is late
	u.click("dialog/Load from disk")
	u.wantSaved(rate(3))
}

func TestSavingAsksAboutAVersionThatTheUserHasNotAnsweredFor(t *testing.T) {
	u, _, h := openText(t, []byte(rate(1)))
	u.enter("spawn.rate/value", "50")
	u.outside(h, "effect.yaml", rate(2))
	u.press(0, ui.KeyEscape)
	u.press(ui.Ctrl, "S")
	if got := stored(h, "effect.yaml"); got != rate(2) {
		t.Fatalf("the file was replaced by %q", got)
	}
	u.click("dialog/Replace it")
	u.wantSaved(stored(h, "effect.yaml"))
	u.wantText("rate: 50")
}

func (u *user) exportStill(name string) {
	u.click("export", "export/Still", "dialog/Export")
	u.enter("files/name", name)
	u.until("the export", func(s Snapshot) bool { return !strings.HasPrefix(s.Dialog, "Exporting") })
}

func TestExportSparesTheEffectsImageInAnyLetterCase(t *testing.T) {
	u, _, _ := openText(t, []byte(spotted))
	u.exportStill("Spot.png")
	u.wantDialog("Could not export")
}

func TestAnEffectWhoseImageIsMissingCannotBeExported(t *testing.T) {
	u, _, h := openText(t, []byte(rate(5)))
	_ = h.Copy("image: { file: gone.png }\n" + rate(9))
	u.press(ui.Ctrl, "V")
	u.wantText("gone.png")
	u.press(ui.Ctrl, "E")
	u.wantDialog("")
}

// countingHost counts how often the places are looked for, which asks every drive on Windows.
type countingHost struct {
	host.Host
	calls int
}

func (h *countingHost) Places() []host.Place {
	h.calls++
	return h.Host.Places()
}

func TestTheFileDialogLooksForDrivesOnce(t *testing.T) {
	h := &countingHost{Host: hosttest.New()}
	u, _ := openApp(t, h, "")
	u.press(ui.Ctrl, "O")
	before := h.calls
	u.wait(10)
	u.find("files/place/Effects")
	if h.calls != before {
		t.Errorf("%d more calls in 10 frames", h.calls-before)
	}
}

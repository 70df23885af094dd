package editor

import (
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
)

func newBrowser() *hosttest.Memory {
	h := hosttest.New()
	h.Browser = true
	return h
}

func TestInABrowserSavingDownloads(t *testing.T) {
	h := newBrowser()
	u, a := openApp(t, h, "")
	a.Workspace.OpenPreset("chimney-smoke")
	u.wait(2)
	u.enter("image.size/value", "9")
	u.press(ui.Ctrl, "S")
	name := workspace.Stem(a.Workspace.Path()) + ".yaml"
	if s := u.snapshot(); string(h.Downloads[name]) != s.Text || s.Dirty || s.Dialog != "" {
		t.Errorf("%d downloads; dirty %v, with the dialog %q", len(h.Downloads), s.Dirty, s.Dialog)
	}
}

func TestALinkCarriesTheEffect(t *testing.T) {
	sender := newBrowser()
	u, _ := openApp(t, sender, "")
	u.enter("spawn.rate/value", "9")
	u.pick("menu/File", "Copy link")
	link, _ := sender.Paste()

	receiver := newBrowser()
	v, _ := openApp(t, receiver, "")
	receiver.Follow(link)
	v.wait(2)
	if v.text() != u.text() || !v.snapshot().Dirty {
		t.Fatalf("the link gave:\n%s", v.text())
	}
	receiver.Follow(link[:len(link)-20])
	v.wait(2)
	if v.text() != u.text() || !strings.Contains(v.snapshot().Status, "link") {
		t.Errorf("a damaged link gave the status %q", v.snapshot().Status)
	}
}

func TestALinkClosesTheDialogsAboutTheEffectBefore(t *testing.T) {
	sender := newBrowser()
	sender.Put(inMemory(sender, "broken.yaml"), []byte("spawn: { rate: many }"))
	_, a := openApp(t, sender, inMemory(sender, "broken.yaml"))
	a.Workspace.Clipboard.CopyLink()
	link, _ := sender.Paste()
	for _, button := range []string{"export", "variations"} {
		receiver := newBrowser()
		u, _ := openApp(t, receiver, "")
		u.click(button)
		receiver.Follow(link)
		u.wait(2)
		if u.snapshot().Dialog != "" || !strings.Contains(u.text(), "many") {
			t.Errorf("the dialog is %q, over:\n%s", u.snapshot().Dialog, u.text())
		}
	}
}

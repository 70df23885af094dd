package editor

import (
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
)

func (u *user) copyLink(h *hosttest.Memory) string {
	u.pick("menu/File", "Copy link")
	link, _ := h.Paste()
	return link
}

func linkTo(t *testing.T, text string) string {
	u, _, h := openBrowser(t, text)
	return u.copyLink(h)
}

func follow(t *testing.T, h *hosttest.Memory, link string) (*user, *shell.Shell) {
	h.Follow(link)
	return openApp(t, h, "")
}

func TestAReloadBringsBackTheTabsOwnWork(t *testing.T) {
	u, _, first := openBrowser(t, rate(1))
	u.enter("spawn.rate/value", "2")
	looked, edited := newBrowser(), newBrowser()
	follow(t, looked, linkTo(t, rate(7)))
	v, _ := follow(t, edited, linkTo(t, rate(8)))
	v.enter("spawn.rate/value", "9")

	u, _ = openApp(t, first.Reload(looked, edited), "")
	u.wantDialog("")
	u.wantText(rate(2))

	u, _ = openApp(t, looked.Reload(), "")
	u.wantText(rate(7))
	u, _ = openApp(t, looked.Restart(), "")
	u.wantDialog("")
	u, _ = openApp(t, edited.Restart(), "")
	u.click("dialog/Recover")
	u.wantText(rate(9))
}

func TestRecoveringAsksAboutALinkThatWasJustOpened(t *testing.T) {
	u, _, h := openBrowser(t, rate(1))
	u.enter("spawn.rate/value", "2")
	u, _ = follow(t, h.Restart(), linkTo(t, rate(7)))
	u.click("dialog/Recover")
	u.wantDialog("Save the changes")
	u.wantText(rate(7))
	u.click("dialog/Don't save")
	u.wantText(rate(2))
}

func TestALinkCarriesASmallImageAndNeverTakesTheReceiversOwn(t *testing.T) {
	link := linkTo(t, spotted)
	h := newBrowser()
	h.Put(inMemory(h, "spot.png"), red)
	follow(t, h, link)
	h = h.Reload()
	u, _ := openApp(t, h, "")
	u.press(ui.Ctrl, "S")
	u.wantText("spot_2.png")
	if stored(h, "spot.png") != string(red) || stored(h, "spot_2.png") != string(blue) {
		t.Error("the two images are not both there")
	}
}

func TestBothEndsAreToldWhatALinkLacks(t *testing.T) {
	u, _, sender := openBrowser(t, spotted)
	u.outside(sender, "spot.png", string(blue)+strings.Repeat("\x00", 40<<10))
	link := u.copyLink(sender)
	u.wantDialog("is not enough")

	h := newBrowser()
	u, a := follow(t, h, link)
	u.wantDialog("does not carry")
	u.click("dialog/OK")
	u.upload(h, "spot.png", string(blue))
	if u.text() != spotted || !a.Workspace.Playable() {
		t.Errorf("after the image came: %v\n%s", a.Workspace.Problems(), u.text())
	}
	u, _ = follow(t, h.Restart(), link) // now it has a file of that name, which may be any
	u.wantDialog("does not carry")
}

func TestALinkToASavedPresetLacksNothing(t *testing.T) {
	h := newBrowser()
	u, a := openApp(t, h, "")
	a.Workspace.OpenPreset("candle")
	u.press(ui.Ctrl, "S")
	link := u.copyLink(h)
	if s := u.snapshot(); s.Status != "Copied a link to this effect" || s.Dialog != "" || !strings.Contains(link, "#fx1=") {
		t.Errorf("the status is %q, the dialog %q, and the link %.20s", s.Status, s.Dialog, link)
	}
	u, _ = follow(t, newBrowser(), link)
	u.wantDialog("")
}

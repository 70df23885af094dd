package editor

import (
	"archive/zip"
	"bytes"
	"errors"
	"image/color"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

var red, blue = solidPNG(color.RGBA{R: 255, A: 255}), solidPNG(color.RGBA{B: 255, A: 255})

// openBrowser starts an editor in a browser that holds effect.yaml, which is open, and a blue spot.png.
func openBrowser(t *testing.T, text string) (*user, *shell.Shell, *hosttest.Memory) {
	h := newBrowser()
	h.Put(inMemory(h, "spot.png"), blue)
	h.Put(inMemory(h, "effect.yaml"), []byte(text))
	u, a := openApp(t, h, inMemory(h, "effect.yaml"))
	return u, a, h
}

// upload takes names and contents in turn.
func (u *user) upload(h *hosttest.Memory, files ...string) {
	var set []host.File
	for pair := range slices.Chunk(files, 2) {
		set = append(set, host.File{Path: pair[0], Data: []byte(pair[1])})
	}
	h.Upload(set...)
	u.wait(2)
}

// downloaded returns the one download so far as a folder.
func downloaded(t *testing.T, h *hosttest.Memory) fs.FS {
	t.Helper()
	defer clear(h.Downloads)
	for name, data := range h.Downloads {
		if filepath.Ext(name) != ".zip" {
			return fstest.MapFS{name: {Data: data}}
		}
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(err)
		}
		return archive
	}
	t.Fatal("nothing was downloaded")
	return nil
}

func TestEveryPresetsDownloadLoads(t *testing.T) {
	h := newBrowser()
	_, a := openApp(t, h, "")
	for _, name := range presets.Names() {
		a.Workspace.OpenPreset(name)
		a.Workspace.Save(nil)
		if _, err := runtime.Load(downloaded(t, h), filepath.Base(a.Workspace.Path())); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestADownloadedZipCanBeUploadedElsewhere(t *testing.T) {
	const text = "image: { file: ../art/spot.png }\nspawn: { rate: 5 }\n"
	u, _, h := openBrowser(t, rate(1))
	u.upload(h, "spot.png", string(red), "deep.yaml", text)
	u.press(ui.Ctrl, "S")

	v, a, other := openBrowser(t, rate(1))
	v.upload(other, "deep.zip", string(h.Downloads["deep.zip"]))
	v.wantSaved(text)
	wantLoads(t, other, a.Workspace.Path())
}

var heartPex = strings.Replace(pex, "<speed", `<texture name="heart.png"/><yCoordFlipped value="1"/><speed`, 1)

func TestTheFilesOfAnUploadAreOneSetInAnyOrder(t *testing.T) {
	for _, files := range [][]string{{"heart.png", string(red), "heart.pex", heartPex}, {"heart.pex", heartPex, "heart.png", string(red)}} {
		u, a, h := openBrowser(t, rate(1))
		u.upload(h, files...)
		u.wantText(rate(1))
		u.click("dialog/Import")
		if dialog := u.snapshot().Dialog; strings.Contains(dialog, "Replace") || a.Workspace.Path() != inMemory(h, "heart.yaml") {
			t.Fatalf("the editor is on %s, and asks %q", a.Workspace.Path(), dialog)
		}
		if stored(h, "heart.png") != string(red) || stored(h, "effect.yaml") != rate(1) {
			t.Error("a stored file was changed")
		}
		a.Workspace.Save(nil)
		if fx, err := runtime.Load(downloaded(t, h), "heart.yaml"); err != nil || fx.Description().Layers[0].Image.File == "" {
			t.Errorf("the import's download has no image, or gives %v", err)
		}
	}
}

func TestArrivingFilesReplaceNothingUnasked(t *testing.T) {
	for answer, wantOld := range map[string][]byte{"Keep both": blue, "Cancel": blue, "Replace": red} {
		u, a, h := openBrowser(t, rate(1))
		a.Workspace.Inbox.Drop(fstest.MapFS{"new.yaml": {Data: []byte(spotted)}, "spot.png": {Data: red}})
		u.wait(2)
		u.wantDialog("Replace spot.png")
		u.click("dialog/" + answer)
		if stored(h, "spot.png") != string(wantOld) {
			t.Errorf("%s left the wrong image", answer)
		}
		if answer == "Cancel" {
			u.wantSaved(rate(1))
			continue
		}
		u.wantSaved(spotted)
		if image, _ := h.ReadFile(filepath.Join(filepath.Dir(a.Workspace.Path()), "spot.png")); !bytes.Equal(image, red) {
			t.Errorf("after %s the effect plays with another image than it came with", answer)
		}
	}
}

func TestAMissingFileIsSuppliedByItsBareName(t *testing.T) {
	const text = "image: { file: art/leaf.png }\nspawn: { rate: 5 }\n"
	u, a, h := openBrowser(t, text)
	u.upload(h, "leaf.png", string(red))
	u.wantSaved(text)
	if !a.Workspace.Playable() {
		t.Error(a.Workspace.Problems())
	}
}

func TestAFullBrowserKeepsTheEarlierCopyAndFilesCanBeDeleted(t *testing.T) {
	u, _, h := openBrowser(t, rate(1))
	u.enter("spawn.rate/value", "2")
	h.FailWrites(errors.New("there is no room"))
	u.press(ui.Ctrl, "S")
	if !u.snapshot().Dirty || stored(h, "effect.yaml") != rate(1) || string(h.Downloads["effect.yaml"]) != rate(2) {
		t.Errorf("dirty is %v, with %q stored and %q downloaded", u.snapshot().Dirty, stored(h, "effect.yaml"), h.Downloads)
	}
	u.click("dialog/OK")
	u.pick("menu/File", "Stored files…")
	u.click("stored/delete/spot.png", "dialog/Delete")
	if h.Exists(inMemory(h, "spot.png")) || !h.Exists(inMemory(h, "effect.yaml")) {
		t.Errorf("%d files are left", len(h.Files()))
	}
}

package editor

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/particle"
)

// device is an editor that takes a frame of input at a time: a bare app, or a real window.
type device interface {
	step(in ui.Input)
	snapshot() Snapshot
}

// user works an editor with mouse and keys alone.
type user struct {
	device
	t  testing.TB
	in ui.Input
}

var laptop = ui.Point{X: 1280, Y: 800}

type windowless struct{ *shell.Shell }

func (w windowless) step(in ui.Input) { w.Update(in) }

func (w windowless) snapshot() Snapshot { return snapshot(w.Shell) }

// openApp starts an editor with no window.
func openApp(t testing.TB, h host.Host, path string) (*user, *shell.Shell) {
	t.Helper()
	a, err := shell.New(h, path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.Library.Thumbnails.Close)
	u := &user{device: windowless{a}, t: t, in: ui.Input{Size: laptop}}
	u.wait(2)
	return u, a
}

// openText starts an editor with no window on a file in memory, which has spot.png beside it.
func openText(t testing.TB, text []byte) (*user, *shell.Shell, *hosttest.Memory) {
	t.Helper()
	h := hosttest.New()
	h.Put(inMemory(h, "spot.png"), solidPNG(color.White))
	h.Put(inMemory(h, "effect.yaml"), text)
	u, a := openApp(t, h, inMemory(h, "effect.yaml"))
	return u, a, h
}

func inMemory(h *hosttest.Memory, name string) string { return filepath.Join(h.Places()[0].Path, name) }

func solidPNG(c color.Color) []byte {
	img := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var buf bytes.Buffer
	_ = png.Encode(&buf, img) // a buffer takes all writes
	return buf.Bytes()
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func fixture(t testing.TB, name string) []byte { return readFile(t, filepath.Join("testdata", name)) }

func (u *user) wait(frames int) {
	for range frames {
		u.in.Time += 1.0 / 60
		u.step(u.in)
		u.in.Keys, u.in.Text, u.in.Wheel = nil, "", 0
	}
}

// until runs frames until something that happens in the background has happened.
func (u *user) until(what string, done func(Snapshot) bool) {
	u.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(u.snapshot()); time.Sleep(5 * time.Millisecond) {
		if s := u.snapshot(); time.Now().After(deadline) {
			u.t.Fatalf("gave up waiting for %s; the status is %q and the dialog %q", what, s.Status, s.Dialog)
		}
		u.wait(1)
	}
}

// find returns where a control is, scrolling the inspector to it if need be.
func (u *user) find(name string) ui.Rect {
	u.t.Helper()
	for turn := range 60 {
		widgets := u.snapshot().Widgets
		if r, ok := widgets[name]; ok && r.H >= 12 || ok && strings.HasPrefix(name, "divider") {
			return r
		}
		u.in.Mouse, u.in.Wheel = widgets["inspector"].At(0.01, 0.5), -4
		if turn == 0 {
			u.in.Wheel = 1000
		}
		u.wait(1)
	}
	s := u.snapshot()
	u.t.Fatalf("there is no %s; the status is %q and the dialog %q", name, s.Status, s.Dialog)
	return ui.Rect{}
}

func (u *user) dragFrom(from, by ui.Point, button ui.Buttons) {
	u.in.Mouse = from
	u.wait(1)
	u.in.Buttons = button
	u.wait(1)
	for i := 1.0; i <= 3 && by != (ui.Point{}); i++ {
		u.in.Mouse = from.Add(by.Mul(i / 3))
		u.wait(1)
	}
	u.in.Buttons = 0
	u.wait(2)
}

func (u *user) drag(name string, dx, dy float64) {
	u.t.Helper()
	u.dragFrom(u.find(name).Center(), ui.Point{X: dx, Y: dy}, ui.LeftButton)
}

func (u *user) click(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.drag(name, 0, 0)
	}
}

func (u *user) doubleClick(at ui.Point) {
	u.dragFrom(at, ui.Point{}, ui.LeftButton)
	u.dragFrom(at, ui.Point{}, ui.LeftButton)
}

// pick opens a menu or a list and takes an item.
func (u *user) pick(list, item string) {
	u.t.Helper()
	u.click(list, list+"/"+item)
}

func (u *user) press(mods ui.Mods, key ui.Key) {
	u.in.Mods, u.in.Keys = mods, []ui.Key{key}
	u.wait(1)
	u.in.Mods = 0
	u.wait(2)
}

func (u *user) write(text string) {
	u.in.Text = text
	u.wait(2)
}

// enter replaces the text of a field.
func (u *user) enter(name, text string) {
	u.t.Helper()
	u.click(name)
	u.press(ui.Ctrl, "A")
	u.write(text)
	u.press(0, ui.KeyEnter)
}

func (u *user) text() string { return u.snapshot().Text }

func (u *user) effect() *particle.Effect {
	u.t.Helper()
	effect, problems := particle.Parse("effect.yaml", []byte(u.text()), nil)
	if len(problems) > 0 {
		u.t.Fatalf("%v\n%s", problems, u.text())
	}
	return effect
}

func (u *user) wantDialog(words string) {
	u.t.Helper()
	if got := u.snapshot().Dialog; !strings.Contains(got, words) || words == "" && got != "" {
		u.t.Fatalf("the dialog is %q, want %q; the status is %q", got, words, u.snapshot().Status)
	}
}

func (u *user) wantText(parts ...string) {
	u.t.Helper()
	for _, part := range parts {
		if !strings.Contains(u.text(), part) {
			u.t.Fatalf("the file lacks %q; the status is %q:\n%s", part, u.snapshot().Status, u.text())
		}
	}
}

// changedLines returns the lines of after that differ from those of before, which has as many.
func changedLines(t testing.TB, before, after string) (changed []string) {
	t.Helper()
	old, now := strings.Split(before, "\n"), strings.Split(after, "\n")
	if len(old) != len(now) {
		t.Fatalf("the file went from %d lines to %d:\n%s", len(old), len(now), after)
	}
	for i := range old {
		if old[i] != now[i] {
			changed = append(changed, now[i])
		}
	}
	return changed
}

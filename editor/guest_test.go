package editor

import (
	"encoding/json"
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/internal/viewport"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// The window tests run the editor in a second process, as a guest of Ebitengine's vmhost: this one
// feeds it input and draws its frames. That process is the test binary again, told so by these.
const (
	endpointVariable = "EBITENGINE_VM_ENDPOINT"
	snapshotVariable = "CHIRASHI_TEST_SNAPSHOT"
)

func TestMain(m *testing.M) {
	if os.Getenv(snapshotVariable) == "" {
		displaytest.Main(m)
	} else if err := runAsGuest(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// runAsGuest is Run with a clock that counts frames.
func runAsGuest(path string) error {
	h, err := host.New()
	if err != nil {
		return err
	}
	defer h.Close()
	a, err := shell.New(h, path)
	if err != nil {
		return err
	}
	g := newGame(a)
	g.now = func() float64 { return float64(ebiten.Tick()) / 60 }
	g.observe = func(snapshot func() Snapshot) {
		data, _ := json.Marshal(snapshot())
		if err := os.WriteFile(os.Getenv(snapshotVariable), data, 0o600); err != nil {
			panic(err)
		}
	}
	return g.run(&ebiten.RunGameOptions{VMGuestEndpoint: os.Getenv(endpointVariable)})
}

// window is a program running as a guest.
type window struct {
	t       testing.TB
	session *vmhost.GuestSession
	process *exec.Cmd
	screen  *ebiten.Image
	ime     *vmhost.GuestTextInput
	report  string
	last    ui.Input
}

// desk is a folder of effects and a home for the editor's settings, both thrown away afterwards.
type desk struct {
	t         testing.TB
	dir, home string
}

func newDesk(t testing.TB) desk {
	displaytest.Need(t)
	return desk{t, t.TempDir(), t.TempDir()}
}

// put writes a file as other editors do, by renaming a new one over it.
func (d desk) put(name string, data []byte) string {
	d.t.Helper()
	path := filepath.Join(d.dir, name)
	if err := os.WriteFile(path+".new", data, 0o644); err != nil {
		d.t.Fatal(err)
	}
	if err := os.Rename(path+".new", path); err != nil {
		d.t.Fatal(err)
	}
	return path
}

func (d desk) openWindow(path string) (*user, *window) {
	self, err := os.Executable()
	if err != nil {
		d.t.Fatal(err)
	}
	w := d.launch(self, path, laptop)
	u := &user{device: w, t: d.t}
	u.wait(2)
	return u, w
}

func (d desk) launch(program, path string, size ui.Point) *window {
	t := d.t
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	must(err)
	w := &window{t: t, process: exec.Command(program, path), report: filepath.Join(t.TempDir(), "snapshot.json")}
	w.process.Dir, w.process.Stderr = d.dir, os.Stderr
	w.process.Env = append(os.Environ(), endpointVariable+"="+endpoint, snapshotVariable+"="+w.report, "CHIRASHI_CONFIG_DIR="+d.home)
	must(w.process.Start())
	t.Cleanup(w.kill)
	must(listener.SetDeadline(time.Now().Add(time.Minute)))
	conn, err := listener.Accept()
	must(err)
	w.session, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{
		IdleTimeout: time.Minute, OnTextInput: func(ime *vmhost.GuestTextInput) { w.ime = ime },
	})
	must(err)
	scale := ebiten.Monitor().DeviceScaleFactor()
	w.screen = ebiten.NewImage(int(size.X*scale), int(size.Y*scale))
	must(w.session.SetOutsideScreen(w.screen))
	return w
}

// kill ends the program with no chance to tidy up.
func (w *window) kill() {
	if w.process.ProcessState == nil {
		_ = w.process.Process.Kill()
		_ = w.process.Wait()
		if w.session != nil {
			_ = w.session.Close() // it reports the lost connection
		}
	}
}

func ebitenKey(t testing.TB, name ui.Key) ebiten.Key {
	var key ebiten.Key
	if name == ui.KeyEscape {
		name = "Escape"
	}
	if err := key.UnmarshalText([]byte(name)); err != nil {
		t.Fatal(err)
	}
	return key
}

func (w *window) step(in ui.Input) {
	s := w.session
	s.MoveCursor(in.Mouse.X, in.Mouse.Y)
	for bit, button := range map[ui.Buttons]ebiten.MouseButton{ui.LeftButton: ebiten.MouseButtonLeft, ui.RightButton: ebiten.MouseButtonRight} {
		hold(w.last.Buttons&bit != 0, in.Buttons&bit != 0, button, s.PressMouseButton, s.ReleaseMouseButton)
	}
	for bit, key := range map[ui.Mods]ebiten.Key{ui.Ctrl: ebiten.KeyControlLeft, ui.Shift: ebiten.KeyShiftLeft} {
		hold(w.last.Mods&bit != 0, in.Mods&bit != 0, key, s.PressKey, s.ReleaseKey)
	}
	for _, key := range w.last.Keys {
		s.ReleaseKey(ebitenKey(w.t, key))
	}
	for _, key := range in.Keys {
		s.PressKey(ebitenKey(w.t, key))
	}
	if in.Text != "" && w.ime != nil {
		w.ime.Commit(in.Text)
	}
	s.ScrollWheel(0, in.Wheel)
	w.last = in
	s.AdvanceTicks(1)
	if !s.WaitTicks() {
		w.t.Fatalf("the window is gone: %v", s.Err())
	}
}

func hold[T any](was, is bool, what T, press, release func(T)) {
	if is && !was {
		press(what)
	} else if was && !is {
		release(what)
	}
}

func (w *window) snapshot() (s Snapshot) {
	if err := json.Unmarshal(readFile(w.t, w.report), &s); err != nil {
		w.t.Fatal(err)
	}
	return s
}

// pixels draws a frame and returns the part of it in r.
func (w *window) pixels(r ui.Rect) *image.RGBA {
	w.t.Helper()
	w.session.AdvanceFrame()
	if !w.session.WaitFrame() {
		w.t.Fatalf("the window drew no frame: %v", w.session.Err())
	}
	w.session.CompositeFrame()
	k := ebiten.Monitor().DeviceScaleFactor()
	img := image.NewRGBA(image.Rect(int(r.X*k), int(r.Y*k), int(r.Right()*k), int(r.Bottom()*k)))
	w.screen.SubImage(img.Rect).(*ebiten.Image).ReadPixels(img.Pix)
	return img
}

// view returns the effect's picture, without the tools and figures over its edges.
func (w *window) view() *image.RGBA {
	w.t.Helper()
	for range 8 { // a long seek is spread over frames
		w.step(ui.Input{Mouse: w.last.Mouse})
	}
	return w.pixels(w.snapshot().Widgets[viewport.Name].Inset(0, 52))
}

// light adds up each channel of the pixels that are brighter than a dark background.
func light(img *image.RGBA) (r, g, b int) {
	for i := 0; i < len(img.Pix); i += 4 {
		if p := img.Pix[i : i+3]; max(p[0], p[1], p[2]) > 64 {
			r, g, b = r+int(p[0]), g+int(p[1]), b+int(p[2])
		}
	}
	return r, g, b
}

//go:build !js

package e2e

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
)

var gzippedSizes = map[webbuild.App]int{} // of the apps that have been built

// serve returns the address of an app, which is under a sub-path, as on many hosts.
func serve(t *testing.T, app webbuild.App, handler func(root string) http.Handler) string {
	slow(t)
	if gzippedSizes[app] == 0 {
		size, err := app.Build(filepath.Join(scratch, "some", "path"))
		check(t, err)
		gzippedSizes[app] = size
	}
	server := httptest.NewServer(handler(scratch))
	t.Cleanup(server.Close)
	return strings.TrimSuffix(server.URL+"/some/path/"+app.Folder, "/") + "/"
}

// plainHost knows neither compression nor the type of WebAssembly.
func plainHost(root string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		http.FileServer(http.Dir(root)).ServeHTTP(w, r)
	})
}

// tab is a page in a headless browser. An error in its console fails the test.
type tab struct {
	t         *testing.T
	ctx       context.Context
	downloads string

	mu      sync.Mutex
	console []chromedp.ConsoleMessage
}

func openBrowser(t *testing.T, extra ...chromedp.ExecAllocatorOption) *tab {
	if webbuild.Browser() == "" {
		t.Fatal("there is no Chromium or Chrome; install one, or set CHIRASHI_BROWSER")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(webbuild.Browser()),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-gpu-watchdog", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	ctx, cancel := context.WithTimeout(context.Background(), 3*patience)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(options, extra...)...)
	t.Cleanup(cancel)
	b := (&tab{t: t, ctx: ctx, downloads: t.TempDir()}).another()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads})
	check(t, err)
	return b
}

// another opens a tab in the same browser.
func (b *tab) another() *tab {
	ctx, cancel := chromedp.NewContext(b.ctx)
	next := &tab{t: b.t, ctx: ctx, downloads: b.downloads}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			next.mu.Lock()
			next.console = append(next.console, m)
			next.mu.Unlock()
		}
	}()
	b.t.Cleanup(func() {
		for _, m := range next.messages() {
			// Go writes a panic to the ordinary log.
			if m.Type == "error" || m.IsException() || strings.HasPrefix(m.Text, "panic") {
				b.t.Errorf("in the console: %s", m)
			} else if b.t.Failed() {
				b.t.Logf("in the console: %.300s", m)
			}
		}
		cancel()
	})
	return next
}

func (b *tab) messages() []chromedp.ConsoleMessage {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.console
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, steps...))
}

func evaluate[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	check(b.t, err)
	return value
}

func (b *tab) await(expression string) {
	b.t.Helper()
	eventually(b.t, expression, func() bool { return evaluate[bool](b, "Boolean("+expression+")") })
}

// frames lets the program see the input so far, however slowly it runs.
func (b *tab) frames() {
	evaluate[bool](b, "(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); return true })()")
}

// drag presses at the first point and lets go at the last.
func (b *tab) drag(points ...image.Point) {
	b.t.Helper()
	send := func(kind input.DispatchMouseEventType, p image.Point, options ...chromedp.MouseOption) {
		b.do(chromedp.MouseEvent(kind, float64(p.X), float64(p.Y), options...))
		b.frames()
	}
	send(chromedp.MouseMoved, points[0])
	send(chromedp.MousePressed, points[0], chromedp.ButtonLeft, chromedp.ClickCount(1))
	for _, p := range points[1:] {
		send(chromedp.MouseMoved, p, chromedp.ButtonLeft)
	}
	send(chromedp.MouseReleased, points[len(points)-1], chromedp.ButtonLeft, chromedp.ClickCount(1))
}

// swipe is drag with a finger.
func (b *tab) swipe(from, to image.Point) {
	send := func(kind input.DispatchTouchEventType, points ...image.Point) {
		touches := []*input.TouchPoint{}
		for _, p := range points {
			touches = append(touches, &input.TouchPoint{X: float64(p.X), Y: float64(p.Y)})
		}
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: touches})
		check(b.t, err)
		b.frames()
	}
	send("touchStart", from)
	send("touchMove", to)
	send("touchEnd")
}

// screenshot also keeps the picture among the test's artifacts, which `go test -artifacts` leaves on disk.
func (b *tab) screenshot(name string) image.Image {
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	check(b.t, err)
	check(b.t, os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), data, 0o644))
	img, err := png.Decode(bytes.NewReader(data))
	check(b.t, err)
	return img
}

// downloaded waits for a file, which gets its name only when it is whole.
func (b *tab) downloaded(pattern string) string {
	b.t.Helper()
	var found []string
	eventually(b.t, "the download of "+pattern, func() bool {
		found, _ = filepath.Glob(filepath.Join(b.downloads, pattern))
		partial, _ := filepath.Glob(filepath.Join(b.downloads, "*.crdownload"))
		return len(found) > 0 && len(partial) == 0
	})
	return read(b.t, found[0])
}

func (b *tab) allow(permissions ...string) {
	for _, name := range permissions {
		_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted"})
		check(b.t, err)
	}
}

// paste presses the paste keys, holding Control for long enough that a slow frame sees it.
func (b *tab) paste() {
	const control = 2
	b.keys([]input.DispatchKeyEventParams{
		{Type: "rawKeyDown", Key: "Control", Code: "ControlLeft", Modifiers: control},
		{Type: "rawKeyDown", Key: "v", Code: "KeyV", Modifiers: control, WindowsVirtualKeyCode: 'V', Commands: []string{"paste"}},
		{Type: "keyUp", Key: "v", Code: "KeyV", Modifiers: control},
		{Type: "keyUp", Key: "Control", Code: "ControlLeft"},
	}...)
}

// enter types digits, and Enter.
func (b *tab) enter(digits string) {
	for digit := range strings.SplitSeq(digits, "") {
		b.keys(input.DispatchKeyEventParams{Type: "keyDown", Key: digit, Code: "Digit" + digit, Text: digit},
			input.DispatchKeyEventParams{Type: "keyUp", Key: digit, Code: "Digit" + digit})
	}
	b.keys(input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Enter", Code: "Enter"},
		input.DispatchKeyEventParams{Type: "keyUp", Key: "Enter", Code: "Enter"})
}

func (b *tab) keys(events ...input.DispatchKeyEventParams) {
	for _, key := range events {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, key)
		check(b.t, err)
		b.frames()
	}
}

func (b *tab) drop(files ...string) {
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: files, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 400, Y: 200, Data: data})
		check(b.t, err)
	}
}

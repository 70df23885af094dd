//go:build !js

package e2e

import (
	"encoding/json"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
)

// snapshot is editor.Snapshot, as the page gives it.
type snapshot struct {
	Widgets                    map[string]struct{ X, Y, W, H float64 }
	Text, Path, Status, Dialog string
	Dirty                      bool
	Particles                  int
	Paths                      []string
}

type editorTab struct{ *tab }

func (b *tab) openEditor(url string) editorTab {
	b.do(chromedp.EmulateViewport(1024, 640), chromedp.Navigate(url))
	return b.editorLoaded()
}

func (b *tab) editorLoaded() editorTab {
	b.await(`window.chirashiSnapshot && document.getElementById("cover").hidden`)
	b.frames()
	return editorTab{b}
}

func (e editorTab) state() (s snapshot) {
	check(e.t, json.Unmarshal([]byte(evaluate[string](e.tab, "chirashiSnapshot()")), &s))
	return s
}

func (e editorTab) until(what string, done func(snapshot) bool) {
	e.t.Helper()
	var last snapshot
	defer func() {
		if e.t.Failed() {
			e.t.Logf("the status is %q, the dialog %q, and the text\n%s", last.Status, last.Dialog, last.Text)
		}
	}()
	eventually(e.t, what, func() bool {
		last = e.state()
		return done(last)
	})
}

func (e editorTab) control(name string) image.Rectangle {
	e.t.Helper()
	s := e.state()
	r, ok := s.Widgets[name]
	if !ok {
		e.screenshot("missing")
		e.t.Fatalf("no %s among %q", name, slices.Sorted(maps.Keys(s.Widgets)))
	}
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))
}

func (e editorTab) click(names ...string) {
	e.t.Helper()
	for _, name := range names {
		r := e.control(name)
		e.drag(r.Min.Add(r.Size().Div(2)))
	}
}

func (e editorTab) pick(menu, item string) { e.click("menu/"+menu, "menu/"+menu+"/"+item) }

func (e editorTab) upload(paths ...string) {
	_, err := chromedp.Call(e.ctx, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	check(e.t, err)
	choosers := chromedp.Events(e.ctx, page.FileChooserOpened)
	e.pick("File", "Upload…")
	for chooser, err := range choosers {
		check(e.t, err)
		_, err = chromedp.Call(e.ctx, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, BackendNodeID: chooser.BackendNodeID})
		check(e.t, err)
		break
	}
}

// green counts the viewport's pixels that have the colour of the test's effect, and of nothing in the editor.
func (e editorTab) green(name string) (n int) {
	img, view := e.screenshot(name), e.control("viewport")
	for y := view.Min.Y; y < view.Max.Y; y++ {
		for x := view.Min.X; x < view.Max.X; x++ {
			if r, g, b, _ := img.At(x, y).RGBA(); g > 0xc000 && r < 0x4000 && b < 0x4000 {
				n++
			}
		}
	}
	return n
}

const specks = `# 緑の点: still, so that only an edit changes the picture
name: specks
image: { sprite: disc, size: 10 }
emitter: { shape: { type: circle, radius: 120 } }
spawn:
  rate: 20   # to be dragged
  prewarm: 2
animation: { duration: 2, color: lime }
`

func TestTheEditorInABrowser(t *testing.T) {
	url := serve(t, webbuild.Editor, webbuild.Handler)
	e := openBrowser(t).openEditor(url)
	e.until("the preset to play", func(s snapshot) bool { return s.Particles > 0 })
	e.screenshot("start")

	file := filepath.Join(t.TempDir(), "specks.yaml")
	check(t, os.WriteFile(file, []byte(specks), 0o644))
	e.upload(file)
	e.until("the upload to open", func(s snapshot) bool { return s.Text == specks && s.Particles > 0 })
	e.click("play")
	e.await(`document.title == "specks.yaml – chirashi"`)

	e.pick("View", "Vertex path")
	vertex, vertexPaths := e.green("vertex"), e.state().Paths
	e.pick("View", "Kage path")
	kage, kagePaths := e.green("kage"), e.state().Paths
	if !strings.EqualFold(vertexPaths[0], "vertex") || !strings.EqualFold(kagePaths[0], "kage") || vertex < 500 || max(kage-vertex, vertex-kage) > vertex/20 {
		t.Errorf("%q drew %d pixels and %q drew %d", vertexPaths, vertex, kagePaths, kage)
	}

	slider := e.control("spawn.rate")
	along := func(fifths int) image.Point { return slider.Min.Add(image.Pt(slider.Dx()*fifths/5, slider.Dy()/2)) }
	e.drag(along(1), along(3), along(4))
	edited := e.state().Text
	if after := e.green("dragged"); after < 2*kage || len(edited) > len(specks)+4 || !strings.Contains(edited, "   # to be dragged") {
		t.Fatalf("the drag took the picture from %d pixels to %d, and left\n%s", kage, after, edited)
	}

	e.do(chromedp.Reload())
	if s := e.editorLoaded().state(); s.Text != edited || !s.Dirty || s.Dialog != "" {
		t.Fatalf("after a reload, dirty is %v, the dialog is %q, and the text\n%s", s.Dirty, s.Dialog, s.Text)
	}

	e.allow("clipboard-read", "clipboard-write")
	e.pick("File", "Copy link")
	e.until("the link", func(s snapshot) bool { return strings.Contains(s.Status, "link") })
	link := evaluate[string](e.tab, "navigator.clipboard.readText()")

	e.pick("File", "Download")
	if got := e.downloaded("specks.yaml"); got != edited {
		t.Errorf("downloaded\n%s", got)
	}

	// Someone else, whose host is the plainest there is.
	link = strings.Replace(link, url, serve(t, webbuild.Editor, plainHost), 1)
	e.openEditor(link)
	e.until("the link to open", func(s snapshot) bool { return s.Text == edited && s.Particles > 0 })
	evaluate[string](e.tab, "location.href = `"+link[:len(link)-9]+"`")
	e.until("a message about the damaged link", func(s snapshot) bool { return s.Dialog != "" && strings.Contains(s.Status, "damaged") })
	e.screenshot("damaged")

	// And on a phone, with a finger.
	e.click("dialog/OK")
	e.do(chromedp.EmulateViewport(390, 700, chromedp.EmulateTouch))
	e.until("the phone's layout", func(s snapshot) bool { return s.Widgets["viewport"].W == 390 })
	if n := e.green("phone"); n < 500 {
		t.Errorf("a phone shows %d pixels of the effect", n)
	}
	more := e.control("game/more").Min.Add(image.Pt(40, 10))
	e.swipe(more, more)
	e.until("a tap", func(s snapshot) bool { return s.Widgets["game/size"].W > 0 })
}

func TestDroppingPastingTypingExportingAndASecondTab(t *testing.T) {
	url := serve(t, webbuild.Editor, webbuild.Handler)
	b := openBrowser(t)
	b.allow("clipboard-write") // and not reading, which the paste keys must not need
	e := b.another().openEditor(url)
	file := filepath.Join(t.TempDir(), "specks.yaml")
	check(t, os.WriteFile(file, []byte(specks), 0o644))
	e.drop(file)
	e.until("the dropped file", func(s snapshot) bool { return s.Text == specks })
	e.click("play")

	const blip = "name: blip\nspawn: {rate: 20, duration: 0.2}\nanimation: {duration: 0.2}\n"
	text, _ := json.Marshal("```yaml\n" + blip + "```\n")
	evaluate[bool](e.tab, "navigator.clipboard.writeText("+string(text)+").then(() => true)")
	e.paste()
	e.until("the pasted effect", func(s snapshot) bool { return s.Text == blip })

	e.click("spawn.rate/value")
	e.enter("357")
	typed := strings.Replace(blip, "20", "357", 1)
	e.until("the typed number", func(s snapshot) bool { return s.Text == typed })

	e.click("export", "dialog/Export")
	if got := e.downloaded("*.*"); len(got) < 100 {
		t.Errorf("the export is %q", got)
	}

	other := b.another().openEditor(url)
	if s := other.state(); s.Dialog != "" || s.Text == typed {
		t.Fatalf("a second tab took the first one's work, or asked %q", s.Dialog)
	}
	e.do(chromedp.Navigate("about:blank"))
	other.do(chromedp.Reload())
	other.editorLoaded().click("dialog/Recover")
	other.until("the closed tab's work", func(s snapshot) bool { return s.Text == typed })
}

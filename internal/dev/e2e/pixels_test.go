//go:build !js

package e2e

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
)

var pixelsApp = webbuild.App{Title: "pixels", Package: module + "/internal/dev/pixeltest/browser", Folder: "pixels"}

func TestTheBrowserAndSoftwareAgree(t *testing.T) {
	url := serve(t, pixelsApp, plainHost)
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(64, 64), chromedp.Navigate(url))
	wantEveryCaseOK(t, func() (verdicts []string) {
		for _, m := range b.messages() {
			if strings.HasPrefix(m.Text, "case ") {
				verdicts = append(verdicts, m.Text)
			}
		}
		return verdicts
	})
	for _, m := range b.messages() {
		if strings.Contains(m.Text, "GL_INVALID") {
			t.Fatalf("WebGL refused a call: %s", m.Text)
		}
	}
}

// wantEveryCaseOK waits until the page has printed a verdict on each case.
func wantEveryCaseOK(t *testing.T, verdicts func() []string) {
	cases, err := fs.Glob(os.DirFS(checkout), "internal/dev/pixeltest/effects/*.yaml")
	if err != nil || len(cases) == 0 {
		t.Fatalf("found no cases: %v", err)
	}
	eventually(t, "every case to be checked", func() bool { return len(verdicts()) == len(cases) })
	for _, verdict := range verdicts() {
		if !strings.HasSuffix(verdict, ": ok") {
			t.Error(verdict)
		}
	}
}

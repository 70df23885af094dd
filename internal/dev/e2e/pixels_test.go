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

func TestTheBrowserAndSoftwareAgree(t *testing.T) {
	url := serve(t, webbuild.App{Title: "pixels", Package: module + "/internal/dev/pixeltest/browser", Folder: "pixels"}, plainHost)
	cases, err := fs.Glob(os.DirFS(checkout), "internal/dev/pixeltest/effects/*.yaml")
	if err != nil || len(cases) == 0 {
		t.Fatalf("found no cases: %v", err)
	}
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(64, 64), chromedp.Navigate(url))
	var verdicts []string
	eventually(t, "every case to be checked", func() bool {
		verdicts = nil
		for _, m := range b.messages() {
			if strings.HasPrefix(m.Text, "case ") {
				verdicts = append(verdicts, m.Text)
			}
		}
		return len(verdicts) == len(cases)
	})
	for _, verdict := range verdicts {
		if !strings.HasSuffix(verdict, ": ok") {
			t.Error(verdict)
		}
	}
}

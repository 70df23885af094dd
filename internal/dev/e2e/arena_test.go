//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
)

func TestTheArenaPlaysItselfUntilAKeyIsPressed(t *testing.T) {
	url := serve(t, webbuild.Arena, plainHost)
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(480, 270), chromedp.Navigate(url))
	b.await(`document.title.startsWith("Arena (demo)") && Number(document.title.split(" ")[2]) >= 2`)
	b.screenshot("fight")
	b.enter("1")
	b.await(`document.title.startsWith("Arena (player)")`)
}

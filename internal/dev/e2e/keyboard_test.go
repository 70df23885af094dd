//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
)

// chord presses the key at a place, which types a character, while a modifier is held.
func (b *tab) chord(modifier, code, character string) {
	bit := map[string]int64{"Meta": 4, "Shift": 8}[modifier]
	b.keys([]input.DispatchKeyEventParams{
		{Type: "rawKeyDown", Key: modifier, Code: modifier + "Left", Modifiers: bit},
		{Type: "rawKeyDown", Key: character, Code: code, Modifiers: bit},
		{Type: "keyUp", Key: character, Code: code, Modifiers: bit},
		{Type: "keyUp", Key: modifier, Code: modifier + "Left"},
	}...)
}

// The page is made to look like Safari's: on a Mac, with no navigator.keyboard.
func TestShortcutsOnAGermanMacKeyboard(t *testing.T) {
	url := serve(t, webbuild.Editor, webbuild.Handler)
	b := openBrowser(t).another()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `delete Navigator.prototype.keyboard; Object.defineProperty(navigator, "platform", {value: "MacIntel"})`,
	})
	check(t, err)
	e := b.openEditor(url)
	e.await(`!navigator.keyboard`)
	original := e.state().Text
	e.click("play", "layer/0")
	e.keys(input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Backspace", Code: "Backspace"},
		input.DispatchKeyEventParams{Type: "keyUp", Key: "Backspace", Code: "Backspace"})
	e.until("the delete key to delete the layer", func(s snapshot) bool { return len(s.Text) < len(original) })
	e.chord("Meta", "KeyY", "z")
	e.until("Cmd+Z to undo", func(s snapshot) bool { return s.Text == original })
	e.chord("Shift", "KeyN", "N")
	e.until("Shift+N to start an effect", func(s snapshot) bool { return s.Dialog == "New effect" })
}

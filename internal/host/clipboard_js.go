package host

import (
	"errors"
	"strings"
	"syscall/js"
)

// pasteboard is the browser's clipboard. The paste keys hand a page its text freely, while a menu has to ask the user.
type pasteboard struct {
	text   string
	pasted bool // text came with the keys that the editor is about to act on
}

func (p *pasteboard) listenForPaste() {
	ignore := js.FuncOf(func(js.Value, []js.Value) any { return nil })
	listen("keydown", func(e js.Value) {
		// Ebitengine cancels every key, and a cancelled key gives no paste event.
		if (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) && strings.EqualFold(e.Get("key").String(), "v") {
			e.Set("preventDefault", ignore)
		}
	})
	listen("paste", func(e js.Value) {
		e.Call("preventDefault") // or the hidden field that takes typing would type it as well
		p.text, p.pasted = e.Get("clipboardData").Call("getData", "text/plain").String(), true
	})
	for _, event := range []string{"pointerdown", "blur"} {
		listen(event, func(js.Value) { p.pasted = false })
	}
}

func (p *pasteboard) Copy(text string) error {
	if _, err := callClipboard("writeText", text); err != nil {
		return errors.New("the browser did not allow copying, which needs an https page")
	}
	p.pasted = false
	return nil
}

func (p *pasteboard) Paste() (string, error) {
	if p.pasted {
		p.pasted = false
		return p.text, nil
	}
	text, err := callClipboard("readText")
	if err != nil {
		return "", errors.New("the browser did not allow reading the clipboard; press Ctrl+V or Cmd+V")
	}
	return text.String(), nil
}

func callClipboard(method string, args ...any) (js.Value, error) {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return js.Value{}, errors.ErrUnsupported
	}
	return await(clipboard.Call(method, args...))
}

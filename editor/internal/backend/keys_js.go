package backend

import (
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// IsMac reports whether the keyboard is Apple's, with Command for shortcuts.
func IsMac() bool {
	navigator := js.Global().Get("navigator")
	if !navigator.Truthy() {
		return false
	}
	platform := navigator.Get("platform").String()
	return strings.HasPrefix(platform, "Mac") || strings.HasPrefix(platform, "iP")
}

// layout learns what each key types from its presses. ebiten.KeyName needs navigator.keyboard, which Firefox and
// Safari lack.
type layout struct {
	typed map[string]string // by KeyboardEvent.code
}

func (l *layout) watch() {
	if l.typed != nil {
		return
	}
	l.typed = map[string]string{}
	js.Global().Call("addEventListener", "keydown", js.FuncOf(func(_ js.Value, args []js.Value) any {
		l.typed[args[0].Get("code").String()] = strings.ToLower(args[0].Get("key").String())
		return nil
	}), true)
}

func (l *layout) character(key ebiten.Key) string {
	if isLetter(key) {
		return l.typed["Key"+key.String()]
	}
	return l.typed[key.String()]
}

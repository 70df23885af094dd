//go:build !js

package backend

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// IsMac reports whether the keyboard is Apple's, with Command for shortcuts.
func IsMac() bool { return runtime.GOOS == "darwin" }

// layout knows what each key types.
type layout struct{}

func (*layout) watch() {}

func (*layout) character(key ebiten.Key) string { return ebiten.KeyName(key) }

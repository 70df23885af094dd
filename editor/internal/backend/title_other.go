//go:build !js

package backend

import "github.com/hajimehoshi/ebiten/v2"

// SetTitle names the window.
func SetTitle(title string) { ebiten.SetWindowTitle(title) }

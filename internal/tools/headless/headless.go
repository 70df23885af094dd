// Package headless runs a function inside the game loop of a window that nobody sees, which is the
// only place where Ebitengine draws and reads pixels.
package headless

import "github.com/hajimehoshi/ebiten/v2"

// Run calls work within one frame. Like ebiten.RunGame, it must be called from the main goroutine,
// and once in a process. It fails, without calling work, where there is no display.
func Run(work func()) error {
	ebiten.SetWindowVisible(false)
	return ebiten.RunGameWithOptions(game(work), &ebiten.RunGameOptions{InitUnfocused: true, SkipTaskbar: true})
}

type game func()

func (work game) Update() error {
	work()
	return ebiten.Termination
}

func (game) Draw(*ebiten.Image) {}

func (game) Layout(int, int) (int, int) { return 16, 16 }

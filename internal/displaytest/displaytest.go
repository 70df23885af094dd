// Package displaytest lets tests draw with the graphics card and read the pixels back.
package displaytest

import (
	"fmt"
	"os"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// Main is the body of a TestMain. Where there is a display it runs the tests inside a hidden
// window's game loop, which is the only place where Ebitengine reads pixels.
func Main(m *testing.M) {
	if !available() {
		os.Exit(m.Run())
	}
	g := &game{tests: m}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(g.status)
}

// Need skips a test that cannot run without a display. Under `go tool mage test` it fails instead.
func Need(t testing.TB) {
	t.Helper()
	switch {
	case available():
	case os.Getenv("CHIRASHI_TEST_ALL") != "":
		t.Fatal("this test needs a display, and CHIRASHI_TEST_ALL forbids skipping it")
	default:
		t.Skip("needs a display; `go tool mage test` provides one")
	}
}

func available() bool {
	return runtime.GOOS == "darwin" || runtime.GOOS == "windows" || os.Getenv("DISPLAY") != ""
}

type game struct {
	tests  *testing.M
	status int
}

func (g *game) Update() error {
	g.status = g.tests.Run()
	return ebiten.Termination
}

func (*game) Draw(*ebiten.Image) {}

func (*game) Layout(int, int) (int, int) { return 16, 16 }

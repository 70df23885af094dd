// Package displaytest lets tests draw with the graphics card and read the pixels back.
package displaytest

import (
	"fmt"
	"os"
	"runtime"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/tools/headless"
)

// Main is the body of a TestMain. Where there is a display it runs the tests in a hidden window.
func Main(m *testing.M) {
	if !available() {
		os.Exit(m.Run())
	}
	status := 0
	if err := headless.Run(func() { status = m.Run() }); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(status)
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

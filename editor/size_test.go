package editor

import (
	"image"
	"testing"
)

func TestTheFirstWindowLeavesRoomForATitleAndATaskBar(t *testing.T) {
	const title, taskBar = 32, 48
	usual := image.Pt(1440, 900)
	for _, screen := range []image.Point{{1366, 768}, {1280, 720}, {1536, 864}, {1440, 900}} {
		size := windowSize(usual, screen)
		if spare := screen.Y - size.Y; spare/3 < title || spare*2/3 < taskBar || size.X >= screen.X {
			t.Errorf("on a screen of %v the window is %v", screen, size)
		}
	}
	for _, screen := range []image.Point{{1920, 1080}, {}} {
		if size := windowSize(usual, screen); size != usual {
			t.Errorf("on a screen of %v the window is %v", screen, size)
		}
	}
}

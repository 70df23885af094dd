package editor

import (
	"testing"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

func TestAPausedEditorIsIdleAndStillAnswers(t *testing.T) {
	u, a, h := openText(t, []byte(rate(5)))
	// run counts the frames that a window would build in some seconds.
	run := func(seconds int) (frames int) {
		for range 60 * seconds {
			u.in.Time += 1.0 / 60
			idle := a.Idle(u.in)
			if !idle {
				a.Update(u.in)
				frames++
			}
			u.in.Keys = nil
		}
		return frames
	}
	u.in.Scale = 1
	u.enter("library/search", "qqq")
	if frames := run(2); frames != 120 {
		t.Errorf("playing, it built %d frames of 120", frames)
	}
	u.click("play")
	run(2)
	if frames := run(5); frames > 20 {
		t.Errorf("paused, it built %d frames in 5 s", frames)
	}
	h.Put(inMemory(h, "effect.yaml"), []byte(rate(6)))
	run(1)
	u.wantSaved(rate(6))
	u.in.Keys = []ui.Key{ui.KeySpace}
	if frames := run(1); frames != 60 || !a.Player.Playing {
		t.Errorf("after Space it built %d frames of 60", frames)
	}
}

package shell

import "github.com/chirashi-fx/chirashi/editor/ui"

const (
	// settleTime is the seconds for which frames go on after any input, for tooltips and for what takes a few frames.
	settleTime = 1.0
	// idleInterval is the seconds between the frames of an idle editor, which notice changes on disk and blink the caret.
	idleInterval = 0.25
)

// Idle reports whether a frame with this input would show nothing new. If so, the caller leaves out Update.
func (s *Shell) Idle(in ui.Input) bool {
	if s.Frame == nil || s.working() || !still(s.UI.Input, in) {
		s.activeAt = in.Time
	}
	idle := in.Time-s.activeAt > settleTime && in.Time-s.UI.Input.Time < idleInterval
	if idle {
		s.now = in.Time // so that the next frame does not count as a slow one
	}
	return idle
}

func (s *Shell) working() bool {
	return s.Player.Playing && s.Player.Effect() != nil || !s.Player.Settled() || s.Dialogs.Working() || s.Library.Rendering()
}

// still reports whether the user has done nothing since the last frame.
func still(last, now ui.Input) bool {
	return now.Size == last.Size && now.Scale == last.Scale && now.Mouse == last.Mouse && now.Mods == last.Mods &&
		now.Buttons|last.Buttons == 0 && now.Wheel == 0 && len(now.Keys) == 0 && now.Text == "" && now.Preedit == last.Preedit
}

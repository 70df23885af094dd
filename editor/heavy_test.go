package editor

import "testing"

// nearTheLimit loads, and takes seconds to prewarm.
const nearTheLimit = `spawn: { rate: 1e5, prewarm: 60, max_particles: 12000 }
animation: { duration: 60 }
trail: { enabled: true, mode: particle, max_points: 4 }
`

func TestAnExportOfAnEffectNearTheWorkLimitCanBeCancelled(t *testing.T) {
	u, a, h := openText(t, []byte(nearTheLimit))
	if !a.Workspace.Playable() || !a.Player.Thinned() {
		t.Fatalf("thinned is %v: %v", a.Player.Thinned(), a.Workspace.Problems())
	}
	u.click("export", "dialog/Export", "dialog/Export")
	u.wantDialog("Exporting")
	u.click("dialog/Cancel")
	u.wantDialog("")
	if h.Exists(inMemory(h, "effect.gif")) {
		t.Error("it was written all the same")
	}
}

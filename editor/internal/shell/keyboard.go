package shell

import (
	"strings"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// keyboard is what differs between systems in shortcuts.
type keyboard struct {
	mac     bool
	browser bool
}

// spell returns a chord as the keys are marked.
func (k keyboard) spell(chord ui.Chord) string {
	if !k.mac {
		return chord.String()
	}
	return strings.NewReplacer("Ctrl+", "Cmd+", string(ui.KeyBackspace), "Delete", string(ui.KeyDelete), "Fn+Delete").Replace(chord.String())
}

// deleteKeys returns those that delete. The key marked delete on a Mac is Backspace elsewhere.
func (k keyboard) deleteKeys() []ui.Chord {
	if k.mac {
		return append(bare(ui.KeyBackspace), bare(ui.KeyDelete)...)
	}
	return bare(ui.KeyDelete)
}

// newKeys returns those for a new effect. A browser opens a window on Ctrl+N, and never tells the page.
func (k keyboard) newKeys() []ui.Chord {
	if k.browser {
		return []ui.Chord{{Mods: ui.Shift, Key: "N"}}
	}
	return ctrl("N")
}

package shell

import (
	"testing"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
)

func TestShortcutsSuitTheSystem(t *testing.T) {
	for k, want := range map[keyboard][3]string{
		{}:              {"Ctrl+N", "Ctrl+Shift+Z", "Delete"},
		{mac: true}:     {"Cmd+N", "Cmd+Shift+Z", "Delete"},
		{browser: true}: {"Shift+N", "Ctrl+Shift+Z", "Delete"},
	} {
		s, err := New(hosttest.New(), "")
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		s.keyboard = k
		s.menus = s.newMenus()
		hints := map[string]string{}
		for _, m := range s.menus {
			for _, item := range m.items(k) {
				hints[item.Label] = item.Hint
			}
		}
		if got := [3]string{hints["New"], hints["Redo"], hints["Delete layer"]}; got != want {
			t.Errorf("%+v: the menus say %q, want %q", k, got, want)
		}
		layers := len(s.Workspace.Effect().Layers)
		s.Update(ui.Input{Size: ui.Point{X: 1280, Y: 800}, Keys: []ui.Key{ui.KeyBackspace}})
		if deleted := len(s.Workspace.Effect().Layers) < layers; deleted != k.mac {
			t.Errorf("%+v: Backspace deleted a layer: %v", k, deleted)
		}
	}
}

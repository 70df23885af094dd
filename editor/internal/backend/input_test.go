package backend

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

func TestShortcutsGoByTheLetterOnTheKey(t *testing.T) {
	for name, test := range map[string]struct {
		key       ebiten.Key
		character string
		want      ui.Key
	}{
		"QWERTZ":             {ebiten.KeyY, "z", "Z"},
		"AZERTY":             {ebiten.KeySemicolon, "m", "M"},
		"Dvorak's semicolon": {ebiten.KeyZ, ";", ""},
		"Russian":            {ebiten.KeyZ, "я", "Z"},
		"unknown":            {ebiten.KeyZ, "", "Z"},
		"a named key":        {ebiten.KeyNumpadEnter, "", ui.KeyEnter},
	} {
		if got := keyName(test.key, test.character); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

package particle_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/particle"
)

// FuzzParse holds that any bytes give either an effect that survives saving, or errors that can be shown.
func FuzzParse(f *testing.F) {
	f.Add([]byte(tidy))
	for _, m := range slices.Concat(syntaxSlips, badValues, guesses, conflicts, doubts, controlMistakes) {
		f.Add([]byte(m.src))
	}
	for seed := range 10 {
		f.Add(rapid.Custom(effecttest.Effect).Example(seed))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		effect, problems := particle.Parse("fx.yaml", src, nil)
		if (effect == nil) != problems.HasErrors() {
			t.Fatalf("effect %v with problems %v", effect, problems)
		}
		for _, p := range problems {
			if p.Line < 1 || p.Message == "" || strings.ContainsAny(p.String(), "\n\r\x1b") || len(p.Message) > 8000 {
				t.Fatalf("malformed problem %q", p)
			}
		}
		if effect == nil {
			return
		}
		saved := particle.Marshal(effect)
		if again, problems := particle.Parse("fx.yaml", saved, nil); !reflect.DeepEqual(effect, again) {
			t.Fatalf("%v\n%s\n%s", problems, saved, cmp.Diff(effect, again))
		}
	})
}

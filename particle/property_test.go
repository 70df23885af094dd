package particle_test

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

func TestMain(m *testing.M) { effecttest.Main(m) }

func TestLoadSaveLoadChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := effecttest.Effect(t)
		first, problems := particle.Parse("fx.yaml", src, nil)
		if first == nil {
			t.Fatalf("%v\n%s", problems, src)
		}
		saved := particle.Marshal(first)
		second, problems := particle.Parse("other.yaml", saved, nil)
		if diff := cmp.Diff(first, second); diff != "" {
			t.Fatalf("%v\n%s\n%s", problems, saved, diff)
		}
		if again := particle.Marshal(second); !bytes.Equal(again, saved) {
			t.Fatalf("the text changed from\n%s\nto\n%s", saved, again)
		}
	})
}

// The round trip above starts from Marshal's text, so it cannot see a field that Marshal always drops.
func TestSavingKeepsEveryValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := effecttest.Description(t)
		for i := range want.Layers {
			layer := &want.Layers[i]
			if scale := &layer.Animation.Scale; scale.Kind == particle.CurveTween && scale.End.Max == 0 {
				scale.End.Max = 0.5 // 0 to 0 would mean 1
			}
			if rate := layer.Spawn.Rate; rate.Kind == particle.CurveConstant && rate.Value.Max == 0 {
				layer.Spawn.Rate = particle.Curve{}
			}
		}
		src := particle.Marshal(want)
		got, problems := particle.Parse("", src, nil)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%v\n%s\n%s", problems, src, diff)
		}
	})
}

func TestGeneratedEffectsUseEveryField(t *testing.T) {
	used := map[*field.Field]bool{}
	var note func(v field.Value)
	note = func(v field.Value) {
		if !v.IsDefault() {
			used[v.Field] = true
			for _, child := range v.Children() {
				note(child)
			}
		}
	}
	for seed := range 200 {
		src := rapid.Custom(effecttest.Folder).Example(seed)[effecttest.Outer].Data
		effect, problems := particle.Parse("fx.yaml", src, nil)
		if effect == nil {
			t.Fatalf("%v\n%s", problems, src)
		}
		note(field.Of(effect))
	}
	field.Effect.Walk(func(path string, f *field.Field) {
		fixed := f.Name == "version" || len(f.Choices) == 1
		if !used[f] && !fixed {
			t.Errorf("no generated effect sets %s", path)
		}
	})
}

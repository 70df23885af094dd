package presets_test

import (
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/presets"
)

// features has the keys that people learn best from an example. A bar joins keys that show one feature.
var features = strings.Fields(`
	params cues use drive depth spawn.start_on spawn.stop_on spawn.essential
	spawn.from.inherit_scale|spawn.from.inherit_rotation emitter.at emitter.aim emitter.plane
	animation.position.even physics.wind physics.collision.floor_spread trail.inherit_color trail.blade
	arc beam beam.jag beam.wave material.noise material.scroll|material.tile|material.tile_length material.warp
	material.erode material.edge material.ramp merge distort render.pixel image.path image.text field
`)

// noteKeys adds the path of each key that has a value of its own.
func noteKeys(used map[string]bool, v field.Value, prefix string) {
	for _, child := range v.Children() {
		if !child.IsSet() || child.IsDefault() {
			continue
		}
		used[prefix+child.Name] = true
		if child.Kind == field.Block {
			noteKeys(used, child, prefix+child.Name+".")
		}
	}
}

func TestThreePresetsShowEachFeature(t *testing.T) {
	shownBy := map[string][]string{}
	for _, name := range presets.Names() {
		effect, used := load(t, name).Description(), map[string]bool{}
		noteKeys(used, field.Of(effect), "")
		for i := range effect.Layers {
			noteKeys(used, field.Of(effect).Child("layers").Item(i), "")
		}
		for _, feature := range features {
			for key := range strings.SplitSeq(feature, "|") {
				if used[key] {
					shownBy[feature] = append(shownBy[feature], name)
					break
				}
			}
		}
	}
	for _, feature := range features {
		if len(shownBy[feature]) < 3 {
			t.Errorf("%s is only in %v", feature, shownBy[feature])
		}
	}
}

package field_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
	"github.com/chirashi-fx/chirashi/particle"
)

func layerOf(t *testing.T, src string) field.Value {
	t.Helper()
	effect, problems := particle.Parse("fx.yaml", []byte(src), nil)
	if effect == nil {
		t.Fatal(problems)
	}
	return field.Of(effect).Child("layers").Item(0)
}

func at(v field.Value, path string) field.Value { return v.Child(strings.Split(path, ".")...) }

func text(t *testing.T, n *yaml.Node) string {
	t.Helper()
	out, err := yaml.Marshal(n)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(out))
}

// everyValue visits all fields, with one element in each list.
func everyValue(v field.Value, visit func(field.Value)) {
	visit(v)
	if v.Kind == field.List {
		v.SetLen(1)
	}
	for _, child := range v.Children() {
		everyValue(child, visit)
	}
}

func TestDescriptionsMatchTheStructs(t *testing.T) {
	types := map[field.Kind]any{
		field.Point: particle.Point{}, field.Number: 0.0, field.Integer: 0, field.Bool: false, field.Flags: []string{},
		field.Text: "", field.Choice: "", field.ImageFile: "", field.MaskFile: "", field.Shader: "", field.LayerName: "",
		field.Range: particle.Range{}, field.Curve: particle.Curve{}, field.Gradient: particle.Gradient{}, field.Easing: particle.Easing{},
		field.RGB: particle.RGB{}, field.Channel: particle.Channel{}, field.ColorChannel: particle.ColorChannel{},
		field.Settings: particle.Settings{}, field.Palette: particle.Palette{}, field.EffectFile: "", field.Name: "", field.Trigger: "",
	}
	everyValue(field.Of(new(particle.Effect)), func(v field.Value) {
		got := reflect.TypeOf(v.Get())
		switch {
		case v.Kind == field.Block && got.NumField() != len(v.Fields):
			t.Errorf("%v has %d fields, and %d are described", got, got.NumField(), len(v.Fields))
		case v.Kind != field.Block && v.Kind != field.List && got != reflect.TypeOf(types[v.Kind]):
			t.Errorf("%v is a %v", v.Keys(), got)
		}
		v.Applies() // a condition that names no sibling panics
		v.MayVary()
	})
}

func TestDescriptionsAreComplete(t *testing.T) {
	field.Effect.Walk(func(path string, f *field.Field) {
		if f.Label == "" || !strings.HasSuffix(f.Help, ".") || strings.ContainsAny(f.Help, "\n|") {
			t.Errorf("%s has the label %q and the help %q", path, f.Label, f.Help)
		}
		numeric := slices.Contains([]field.Kind{field.Number, field.Integer, field.Range, field.Curve, field.Channel}, f.Kind)
		if numeric && (f.Slider == field.Interval{} || !f.Valid.Contains(f.Slider.Min) || !f.Valid.Contains(f.Slider.Max)) {
			t.Errorf("%s has the slider %v, but must be %v", path, f.Slider, f.Valid)
		}
		if text, given := f.Default.(string); given && f.Kind == field.RGB {
			if _, ok := literal.Color(text); !ok {
				t.Errorf("the default of %s is not a colour", path)
			}
		}
		if f.Starter != "" && f.StarterNode() == nil {
			t.Errorf("the starter of %s is not YAML", path)
		}
		for _, name := range f.Excludes {
			parent := path[:strings.LastIndex(path, ".")+1]
			mutual := false
			field.Effect.Walk(func(p string, other *field.Field) {
				mutual = mutual || p == parent+name && slices.Contains(other.Excludes, f.Name)
			})
			if !mutual {
				t.Errorf("%s excludes %s, but not the other way round", path, name)
			}
		}
	})
}

func TestStartersLoad(t *testing.T) {
	field.Layer.Walk(func(path string, f *field.Field) {
		if f.Starter == "" {
			return
		}
		src := f.Starter
		for _, name := range slices.Backward(strings.Split(path, ".")) {
			src = "{" + name + ": " + src + "}"
		}
		if got := at(layerOf(t, "layers: ["+src+"]"), path); got.IsDefault() {
			t.Errorf("%s changes nothing", src)
		}
	})
}

func TestReadingValues(t *testing.T) {
	layer := layerOf(t, "blend: screen\nspawn: {notify: [death]}\nanimation: {position: {type: polar, speed: 5}}")
	one, white := particle.Range{Min: 1, Max: 1}, particle.RGB{R: 1, G: 1, B: 1}
	for path, want := range map[string]struct {
		Value        any
		Set, Applies bool
	}{
		"blend":                         {"screen", true, true},
		"spawn.notify":                  {[]string{"death"}, true, true},
		"spawn.is_loop":                 {false, false, true},
		"emitter.space":                 {"", false, true},
		"animation.position.speed":      {particle.Range{Min: 5, Max: 5}, true, true},
		"animation.position.easing":     {particle.Easing{}, true, false},
		"animation.position.aspect":     {1.0, true, false},
		"animation.position.flow.scale": {160.0, true, true},
		"animation.alpha":               {particle.Curve{Kind: particle.CurveConstant, Value: one}, false, true},
		"animation.alpha.vary":          {one, false, true},
		"animation.color":               {particle.Gradient{Kind: particle.GradientConstant, Value: particle.Color{Min: white, Max: white}}, false, true},
		"merge.shadow.color":            {particle.RGB{R: 180.0 / 255, G: 180.0 / 255, B: 210.0 / 255}, true, true},
		"trail.alpha":                   {particle.Curve{Kind: particle.CurveTween, Start: one}, false, false},
	} {
		v, got := at(layer, path), want
		got.Value, got.Set, got.Applies = v.Get(), v.IsSet(), v.Applies()
		if diff := cmp.Diff(want, got); diff != "" || strings.Join(v.Keys(), ".") != "layers.0."+path {
			t.Errorf("%s at %v: %s", path, v.Keys(), diff)
		}
	}
}

func TestEncode(t *testing.T) {
	layer := layerOf(t, "name: a")
	orange := particle.RGB{R: 1, G: 136.0 / 255}
	for _, c := range []struct {
		path  string
		value any
		want  string
	}{
		{"emitter.x", 0.00001, "0.00001"},
		{"spawn.max_particles", 99.6, "100"},
		{"blend", particle.BlendAdditive, "additive"},
		{"name", "true", `"true"`},
		{"image.file", "a, b.png", `"a, b.png"`},
		{"spawn.notify", []string{"birth"}, "[birth]"},
		{"spawn.bursts", []particle.Burst{{Cycles: 1}}, "[{count: 0}]"},
		{"physics.gravity", particle.Point{Y: 300}, "{x: 0, y: 300}"},
		{"emitter.shape.radius", particle.Range{Min: 5, Max: 5}, "[5, 5]"},
		{"animation.spin", particle.Range{Min: -1, Max: field.Radians(22.5)}, "[-1, 22.5deg]"},
		{"animation.position.easing", particle.Easing{}, "Linear"},
		{"animation.scale", particle.Curve{Kind: particle.CurveConstant, Vary: &particle.Range{Max: 2}}, "{value: 0, vary: [0, 2]}"},
		{"animation.scale", particle.Curve{Kind: particle.CurveKeys, Keys: []particle.CurveKey{{}}, End: particle.Range{Max: 1}}, "{keys: [{at: 0, value: 0}]}"},
		{"animation.color", particle.Gradient{Kind: particle.GradientConstant, Value: particle.Color{Max: orange}}, `{min: "#000000", max: "#ff8800"}`},
	} {
		if got := text(t, at(layer, c.path).Encode(c.value)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.path, got, c.want)
		}
	}
	if n := at(layer, "animation.alpha").Encode(particle.Curve{}); n != nil {
		t.Errorf("an absent curve is %s", text(t, n))
	}
}

func TestMendKeepsOffsets(t *testing.T) {
	for src, want := range map[string]string{
		`file: "a\smoke\\\u00e9.png"`:  `file: "a/smoke\\\u00e9.png"`,
		`name: "a\nb.png"`:             `name: "a\nb.png"`,
		`{"file": "a\/b.png", "x": 1}`: `{"file": "a/b.png" , "x": 1}`,
		`{"file": "a\\/b.png"}`:        `{"file": "a\\/b.png"}`,
	} {
		if got := string(field.Mend([]byte(src))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

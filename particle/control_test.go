package particle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

func clean(t *testing.T, src string) *particle.Effect {
	t.Helper()
	effect, problems := particle.Parse("fx.yaml", []byte(src), nil)
	if problems != nil {
		t.Fatalf("%s\n%v", src, problems)
	}
	again, problems := particle.Parse("fx.yaml", particle.Marshal(effect), nil)
	if diff := cmp.Diff(effect, again); diff != "" {
		t.Fatalf("saving changes it: %v\n%s", problems, diff)
	}
	return effect
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func exactly(x float64) particle.Range { return particle.Range{Min: x, Max: x} }

func TestControlsAreRead(t *testing.T) {
	effect := clean(t, `
params:
  - { name: main_throttle, value: 1 }
  - { name: team, color: red }
  - { name: heat, min: 2, max: 5 }
cues: [{ name: shake, time: 0.05, value: 4, start_on: Cut-Off }]
drive: { hue: 180deg }
layers:
  - spawn: { rate: 90, duration: 2, stop_on: cutoff, start_on: STOP }
    drive:
      emission: { by: MainThrottle }
      speed: { by: Speed, over: [0, 300], start: 0.3, end: 1, easing: OutQuad }
      size: { by: time, keys: [{ at: 0, value: 2 }], at_birth: true }
      color: { by: team }
  - use: "shared\new.yaml"
    scale: 2
    with: { power: 0.5, turn: 90deg, team: [0, 0, 1] }
    drive: { color: { by: heat, start: black, end: red } }
`)
	red := particle.RGB{R: 1}
	same(t, effect.Params, []particle.Param{{Name: "main_throttle", Value: 1, Max: 1}, {Name: "team", Max: 1, Color: &red}, {Name: "heat", Value: 2, Min: 2, Max: 5}})
	same(t, effect.Cues, []particle.Cue{{Name: "shake", Time: 0.05, Value: 4, StartOn: "Cut-Off"}})
	same(t, effect.Triggers(), []string{"stop", "Cut-Off"})
	same(t, effect.Drive, &particle.Drive{Hue: &particle.Channel{Curve: particle.Curve{Kind: particle.CurveConstant, Value: exactly(field.Radians(180))}}})
	same(t, effect.Layers[0].Drive, &particle.Drive{
		Emission: &particle.Channel{By: "main_throttle"},
		Speed: &particle.Channel{By: particle.InputSpeed, Over: &particle.Range{Max: 300},
			Curve: particle.Curve{Kind: particle.CurveTween, Start: exactly(0.3), End: exactly(1), Easing: particle.Easing{Name: "OutQuad"}}},
		Size:  &particle.Channel{By: particle.InputTime, AtBirth: true, Curve: particle.Curve{Kind: particle.CurveKeys, Keys: []particle.CurveKey{{Value: 2}}}},
		Color: &particle.ColorChannel{By: "team"},
	})
	used := effect.Layers[1]
	same(t, used.Use, "shared/new.yaml")
	same(t, used.With, particle.Settings{
		{Name: "power", Numbers: []float64{0.5}}, {Name: "turn", Numbers: []float64{field.Radians(90)}}, {Name: "team", Numbers: []float64{0, 0, 1}, IsColor: true},
	})
	same(t, used.Drive.Color.Gradient, particle.Gradient{Kind: particle.GradientTween, End: particle.Color{Min: red, Max: red}})
}

func TestLooksAreRead(t *testing.T) {
	effect := clean(t, `
render: { pixel: { palette: ["#f00", white], dither: true, outline: black } }
layers:
  - { spawn: { rate: 1 }, beam: { to: Target, jag: {} }, material: { edge: {} }, render: { uniforms: { Gain: 90, Shift: [1, 2], Glow: red } } }
  - { spawn: { rate: 1 }, beam: { to: { x: 0, y: 0 } } }
`)
	same(t, effect.Render.Pixel, &particle.Pixel{Size: 4, Palette: &particle.Palette{Colors: []particle.RGB{{R: 1}, {R: 1, G: 1, B: 1}}}, Dither: 1, Outline: &particle.RGB{}})
	first := effect.Layers[0]
	same(t, first.Beam.To, nil)
	same(t, effect.Layers[1].Beam.To, &particle.Point{})
	same(t, first.Material.Edge.Color, particle.RGB{R: 1, G: 165.0 / 255})
	same(t, first.Render.Uniforms, &particle.Settings{
		{Name: "Gain", Numbers: []float64{90}}, {Name: "Shift", Numbers: []float64{1, 2}}, {Name: "Glow", Numbers: []float64{1, 0, 0}, IsColor: true},
	})
	same(t, clean(t, `render: {pixel: {palette: "art\nes.HEX"}}`+emits).Render.Pixel.Palette, &particle.Palette{File: "art/nes.HEX"})
}

func TestADriveStaysWhereItWasWhenSaved(t *testing.T) {
	if effect := clean(t, "layers: [{drive: {size: 2}, spawn: {rate: 1}}]"); effect.Drive != nil {
		t.Error("a lone layer's drive became the effect's")
	}
	if effect := clean(t, "use: a.yaml\ndrive: {size: 2}"); effect.Drive == nil || effect.Layers[0].Use != "a.yaml" {
		t.Errorf("a file without layers gives %+v", effect)
	}
}

func TestVersionDirectivesAreRead(t *testing.T) {
	for _, start := range []string{"%YAML 1.2\n---", "%YAML 1.1\n---", "\uFEFF# an effect\r\n\r\n%YAML   1.2 # new\r\n---"} {
		same(t, clean(t, start+emits), clean(t, emits))
	}
	same(t, clean(t, "description: |\n  %YAML 1.2"+emits).Description, "%YAML 1.2\n")
}

// numbered repeats a pattern that has a %d, with commas between.
func numbered(pattern string, n int) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(pattern, i)
	}
	return strings.Join(items, ", ")
}

const tunable = "params: [{name: throttle}, {name: team, color: red}]\n"

var controlMistakes = []mistake{
	{"params: [{value: 1}]", "1:10: error: params[0]:", "name is missing"},
	{"params: [{name: a}, {name: A}]", "1:22:", "already that of the parameter on line 1"},
	{"params: [{name: Speed}]", "1:11:", "another name"},
	{"params: [{name: top speed}]", "1:17:", "write top_speed"},
	{"params: [{name: a=b}]", "1:17:", "start with a letter"},
	{"params: [{name: a, value: 5}]", "1:27: error: params[0].value:", "write max: 5"},
	{"params: [{name: a, value: -1}]", "1:27:", "write min: -1"},
	{"params: [{name: a, min: 1}]", "1:20:", "below max"},
	{"params: [{name: a, color: red, value: 1}]", "1:32:", "keep one"},
	{"params: [{name: a, default: 1}]", "1:20:", "use value"},
	{"params: {throttle: 1}", "1:9:", "[{name: power, value: 1}"},
	{"params: [" + numbered("{name: p%d}", 33) + "]", "1:1:", "limit is 32"},
	{"layers: [{params: []}]", "1:11:", "top of the file"},
	{"cues: [{time: 1}]", "1:8:", "name is missing"},
	{"cues: [{name: a, every: 0.001}]", "1:25:", "0.01 s"},
	{"cues: [" + numbered("{name: a, start_on: t%d}", 64) + "]", "1:", "limit is 64"},
	{"spawn: {start_on: [a, b]}", "1:19:", "a trigger's name"},
	{"spawn: {trigger: a}", "1:9:", "start_on"},

	{tunable + "drive: {size: {by: throtle}}", "2:20: error: drive.size.by:", "did you mean throttle?"},
	{"layers: [{drive: {size: {by: power}}}]", "1:30: error: layers[0].drive.size.by:", "add params: [{name: power"},
	{tunable + "drive: {size: {by: team}}", "2:20:", "is a colour, and size takes a number"},
	{tunable + "drive: {color: {by: throttle}}", "2:21:", "needs a gradient"},
	{tunable + "drive: {color: {by: team, start: red}}", "2:21:", "takes no gradient"},
	{tunable + "drive: {size: throttle}", "2:15:", "write {by: throttle}"},
	{tunable + "drive: {color: team}", "2:16: error: drive.color:", "write {by: team}"},
	{"drive: {color: {by: time}}", "1:21:", "needs a gradient"},
	{"drive: {color: oragne}", "1:16:", "did you mean orange?"},
	{"drive: {color: #ff0000\n}", "1:9:", "in quotes"},
	{"drive: {size: -1}", "1:15: error: drive.size:", "negative"},
	{"drive: {size: [1, 2]}", "1:15:", "no random range"},
	{"drive: {size: {start: 1, end: 2}}", "1:9:", "by is missing"},
	{"drive: {size: {by: time, value: 2}}", "1:26:", "follows no input"},
	{"drive: {size: {by: time, end: 2}}", "1:9:", "add over"},
	{"drive: {size: {by: speed, end: 2}}", "1:9:", "needs over"},
	{"drive: {size: {by: speed, over: [9, 0], end: 2}}", "1:33:", "swap its start and end"},
	{"drive: {size: {by: speed, over: 9, end: 2}}", "1:33:", "must differ"},
	{"drive: {size: {by: speed, over: [0, 9], keys: [{at: 0}]}}", "1:48:", "value is missing"},
	{"drive: {hue: {by: speed, at_birth: true}}", "1:26:", "only size, alpha and color"},
	{"drive: {scale: 2}", "1:9: error: drive:", "use size"},
	{"drive: {emision: 2}", "1:9:", "did you mean emission?"},
	{"drive: {spin: 2}", "1:9:", "the keys here are emission, lifetime"},

	{"use: a.yaml\nimage: {sprite: dot}", "2:1:", "a layer with use takes no image"},
	{"use: a.yaml\nspawn: {rate: 1, prewarm: 1}", "2:18: error: spawn.prewarm:", "takes no prewarm"},
	{"use: a.yaml\nemitter: {x: 1, shape: {type: box}}", "2:17:", "takes no shape"},
	{"use: a.yaml\nfield: {}", "2:1:", "takes no field"},
	{"use: [a.yaml]", "1:6:", "the path of an effect file"},
	{"scale: 2", "1:1:", "animation.scale"},
	{"with: {a: 1}", "1:1:", "add use"},
	{"use: a.yaml\nwith: {a: }", "2:8: error: with.a:", "a number or a colour"},
	{"use: a.yaml\nwith:\n  a: #ff0000", "3:3:", "in quotes"},
	{"use: a.yaml\nwith: {a: 1, A: 2}", "2:14:", "repeated"},
	{"use: a.yaml\nwith: {a: 50%}", "2:11:", "0.5"},
	{"use: a.yaml\nwith: {a: throttle}", "2:11:", "a number or a colour"},
	{"layers:\n- {name: a, use: a.yaml}\n- spawn: {from: {layer: a}}", "3:25:", "plays another file"},
	{"layers:\n- {name: a, field: {}}\n- spawn: {from: {layer: a}}", "3:25:", "is a field"},
	{"field: {}\nspawn: {rate: 1}", "2:9:", "field.density says"},
	{"field: {}\nanimation: {position: {type: polar}}", "2:13:", "field.velocity"},
	{"field: {}\nphysics: {wind: 1, collision: {}}", "2:20:", "takes no collision"},
	{"field: {}\ntrail: {enabled: true}", "2:1:", "takes no trail"},
	{"field: {area: {width: 5}}", "1:9:", "height is missing"},

	{"arc: {}\nbeam: {}", "2:1:", "keep one"},
	{"beam: {to: enemy}", "1:12:", "target or a point"},
	{"beam: {jag: {forks: 17}}", "1:21:", "limit of 16"},
	{"beam: {jag: {amplitude: 1}}", "1:14:", "use amount"},
	{"material: {noise: {type: perlin}}", "1:26:", "use clouds"},
	{"image: {path: M0 0" + strings.Repeat("h1", field.MaxPathLength/2) + "}", "1:15:", "limit is 8192"},
	{"image: {text: " + strings.Repeat("あ", 65) + "}", "1:15:", "has 65 characters"},
	{"image: {text: a, file: a.png}", "1:9:", "needs glyphs"},
	{"image: {text: '12', glyphs: '01', file: a.png, sheet: {columns: 2}}", "1:9:", `"2" is not among the glyphs`},
	{"image: {glyphs: '012', file: a.png, sheet: {columns: 2}}", "1:9:", "has 2 frames"},
	{"render: {pixel: {palette: pico8}}", "1:27:", ".png, .hex or .gpl"},
	{"render: {pixel: {palette: [red, blu]}}", "1:33: error: render.pixel.palette[1]:", "did you mean blue?"},
	{"render: {pixel: {palette: [" + numbered("[0, 0, 0.%d]", 257) + "]}}", "1:18:", "limit is 256"},
	{"render:\n pixel:\n  palette:\n  - #ff0000", "4:", "in quotes"},
	{"render: {pixel: {outline: true}}", "1:27:", "colour"},
	{"render: {uniforms: {A: [" + numbered("%d", 17) + "]}}", "1:21:", "limit is 16"},
	{"layers: [{field: {}, animation: {position: {x: {start: 0, end: 9}}}}]", "1:34:", "field"},
}

func TestMistakesInControlsAndLooks(t *testing.T) {
	for _, m := range controlMistakes {
		m.check(t, particle.SeverityError)
	}
}

func TestDoubtsInControlsAndLooks(t *testing.T) {
	for _, m := range []mistake{
		{"layers:\n- spawn: {rate: 1, stop_on: cutoff}\n- spawn: {rate: 1, start_on: cutof}", "3:20:", "did you mean cutoff?"},
		{"drive: {hue: 180}" + emits, "1:9: warning: drive.hue:", "180deg"},
		{"drive: {size: {by: speed, easing: InQuad}}" + emits, "1:27:", "ignored"},
		{"layers: [{drive: {gravity: 2}, spawn: {rate: 1}}]", "1:19:", "physics.gravity"},
		{"layers:\n- {name: a, spawn: {rate: 1}}\n- spawn: {from: {layer: a, event: arrival}}", "3:11:", "never reaches the target"},
		{"trail: {enabled: true, inherit_color: true}" + emits, "1:24:", "mode is particle"},
		{"emitter: {shape: {tint: true}}" + emits, "1:19:", "type is mask"},
	} {
		m.check(t, particle.SeverityWarning)
	}
	clean(t, "layers:\n- spawn: {rate: 1, start_on: hit1, stop_on: hit2}\n- spawn: {rate: 1, start_on: fire, stop_on: wire}")
	clean(t, "layers: [{use: a.yaml}, {field: {}}]")
}

func TestLocator(t *testing.T) {
	flat := particle.Locator("a.yaml", []byte("name: a\nspawn:\n  maxParticles: 5"))
	layered := particle.Locator("a.yaml", []byte("layers:\n- {}\n- {use: b.yaml, with: {power: 1}}"))
	for _, c := range [][2]particle.Problem{
		{flat("layers[0].spawn.max_particles"), {Line: 3, Column: 3, Path: "spawn.max_particles"}},
		{flat("layers[0].spawn.rate"), {Line: 2, Column: 1, Path: "spawn"}},
		{layered("layers[1].with.power"), {Line: 3, Column: 24, Path: "layers[1].with.power"}},
		{layered("layers[7].use"), {Line: 1, Column: 1, Path: "layers"}},
		{particle.Locator("a.yaml", []byte("{"))("name"), {}},
	} {
		c[1].File = "a.yaml"
		same(t, c[0], c[1])
	}
}

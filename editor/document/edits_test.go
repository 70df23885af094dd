package document

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/chirashi-fx/chirashi/particle"
)

type editCase struct {
	name, before string
	edit         func(*Tx)
	after        string
}

// run tries each case as it is written, and again with CRLF and a byte order mark.
func run(t *testing.T, cases []editCase) {
	for _, c := range cases {
		for _, as := range []func(string) string{
			func(s string) string { return s },
			func(s string) string { return "\uFEFF# Notepad\r\n\r\n" + strings.ReplaceAll(s, "\n", "\r\n") },
		} {
			if c.before[0] == '{' && as("") != "" {
				continue // JSON has no comments
			}
			t.Run(c.name, func(t *testing.T) {
				doc := New("test.yaml", []byte(as(c.before)), nil)
				if err := doc.Edit("Edit", c.edit); err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(as(c.after), string(doc.Bytes())); diff != "" {
					t.Errorf("-want +got:\n%s", diff)
				}
				doc.Undo()
				if string(doc.Bytes()) != as(c.before) {
					t.Errorf("undo left %q", doc.Bytes())
				}
			})
		}
	}
}

func number(p Path, x float64) func(*Tx) { return func(tx *Tx) { tx.SetNumber(p, x, Plain) } }

func deletion(p Path) func(*Tx) { return func(tx *Tx) { tx.Delete(p) } }

func span(p Path, lo, hi float64, unit Unit) func(*Tx) {
	return func(tx *Tx) { tx.SetRange(p, particle.Range{Min: lo, Max: hi}, unit) }
}

func TestSetAndDelete(t *testing.T) {
	run(t, []editCase{
		{"value", "spawn:\n  rate:   5  # few\n", number("spawn.rate", 12.5), "spawn:\n  rate:   12.5  # few\n"},
		{"any spelling", "Spawn: {maxParticles: '5'}\n", number("spawn.max_particles", 6), "Spawn: {maxParticles: '6'}\n"},
		{"same value", "spawn: {rate: 5.00}\n", number("spawn.rate", 5), "spawn: {rate: 5.00}\n"},
		{"after wide runes", "{name: 炎🔥, spawn: {rate: 1.0}}", number("spawn.rate", 2), "{name: 炎🔥, spawn: {rate: 2.0}}"},
		{"empty value", "spawn:\n  rate: # none\n", number("spawn.rate", 2), "spawn:\n  rate: 2 # none\n"},
		{"empty block", "physics: # later\nname: a\n", number("physics.drag", 2), "physics: # later\n  drag: 2\nname: a\n"},
		{"missing blocks", "name: a\n\nspawn:\n    rate: 1\n    # more?\n# end\n", number("physics.gravity.y", 9),
			"name: a\n\nspawn:\n    rate: 1\n    # more?\n\nphysics:\n    gravity:\n        y: 9\n# end\n"},
		{"no final newline", "name: a\nblend: normal", number("emitter.x", 1), "name: a\nblend: normal\nemitter:\n  x: 1"},
		{"into flow", "spawn: { rate: 1 } # c\n", number("spawn.delay", 2), "spawn: { rate: 1, delay: 2 } # c\n"},
		{"JSON", "{\n  \"spawn\": {\n    \"rate\": 1\n  }\n}\n", func(tx *Tx) { tx.SetString("blend", "additive"); tx.SetNumber("spawn.delay", 2, Plain) },
			"{\n  \"spawn\": {\n    \"rate\": 1,\n    \"delay\": 2\n  },\n  \"blend\": \"additive\"\n}\n"},
		{"JSON escapes", `{"name": "a\/b \ud83d\udd25", "blend": "normal"}`, func(tx *Tx) { tx.SetString("name", "c") }, `{"name": "c", "blend": "normal"}`},
		{"backslashes", "image: {file: \"fx\\smoke.png\", size: 1}\n", number("image.size", 2), "image: {file: \"fx\\smoke.png\", size: 2}\n"},
		{"text stays text", "name: a\n", func(tx *Tx) { tx.SetString("name", "1.5"); tx.SetString("description", "a: b #\n\"c\"") },
			"name: \"1.5\"\ndescription: \"a: b #\\n\\\"c\\\"\"\n"},
		{"block scalar", "description: |\n  one\n  two\nname: a\n", func(tx *Tx) { tx.SetString("description", "x") }, "description: x\nname: a\n"},
		{"after a block scalar", "description: |\n  one", number("emitter.x", 1), "description: |\n  one\nemitter:\n  x: 1"},
		{"a comment that touches", "spawn:\n  rate: [1, 2]# few\n", number("spawn.rate", 3), "spawn:\n  rate: 3 # few\n"},
		{"yes and no", "spawn: {rate: 1, is_loop: yes}\n", func(tx *Tx) { tx.SetBool("spawn.is_loop", false) }, "spawn: {rate: 1, is_loop: no}\n"},
		{"delete", "spawn:\n  # how many\n  rate: 1\n  delay: 2 # late\n  prewarm: 1\n", deletion("spawn.delay"), "spawn:\n  # how many\n  rate: 1\n  prewarm: 1\n"},
		{"delete in flow", "spawn: { delay: 2, rate: 1, prewarm: 1 }\n", func(tx *Tx) { tx.Delete("spawn.delay"); tx.Delete("spawn.prewarm") }, "spawn: { rate: 1 }\n"},
		{"delete beside a dash", "layers:\n- name: a\n  blend: normal\n", deletion("layers[0].name"), "layers:\n- blend: normal\n"},
		{"empty blocks go", "name: a\n\nphysics:\n  gravity: {y: 1}\n\nblend: normal\n", deletion("physics.gravity.y"), "name: a\n\nblend: normal\n"},
		{"but not a switch", "render:\n  bloom:\n    passes: 3\n", deletion("render.bloom.passes"), "render:\n  bloom: {}\n"},
	})
}

func TestSpellingsAreKept(t *testing.T) {
	const angle, duration = "animation.position.angle", "animation.duration"
	rgb := func(r, g, b float64) particle.Color {
		return particle.Color{Min: particle.RGB{R: r, G: g, B: b}, Max: particle.RGB{R: r, G: g, B: b}}
	}
	tween := func(start, end particle.Color) func(*Tx) {
		return func(tx *Tx) {
			tx.SetGradient("animation.color", particle.Gradient{Kind: particle.GradientTween, Start: start, End: end})
		}
	}
	run(t, []editCase{
		{"min and max", "animation:\n  position:\n    angle:\n      min: 1.470 # down\n      max: 1.67\n", span(angle, 1.47, 2, Angle),
			"animation:\n  position:\n    angle:\n      min: 1.470 # down\n      max: 2\n"},
		{"degrees", "animation: {position: {angle: [0, 360deg]}}\n", span(angle, math.Pi/2, 2*math.Pi, Angle), "animation: {position: {angle: [90deg, 360deg]}}\n"},
		{"radians", "animation: {position: {angle: [0, 6.28]}}\n", span(angle, math.Pi/2, 6.28, Angle), "animation: {position: {angle: [1.5708, 6.28]}}\n"},
		{"swapped", "animation: {duration: [2, 1]}\n", span(duration, 1, 3, Plain), "animation: {duration: [3, 1]}\n"},
		{"one becomes two", "animation: {duration: 1.0}\n", span(duration, 1, 3, Plain), "animation: {duration: [1.0, 3.0]}\n"},
		{"value and range", "animation: {duration: {value: 1, range: {min: 1, max: 2}}}\n", span(duration, 1, 3, Plain), "animation: {duration: {value: 1, range: {min: 1, max: 3}}}\n"},
		{"value alone", "animation: {duration: {value: 1}}\n", span(duration, 2, 2, Plain), "animation: {duration: {value: 2}}\n"},
		{"disc", "emitter: {shape: {type: circle, radius: 20}}\n", span("emitter.shape.radius", 0, 30, Plain), "emitter: {shape: {type: circle, radius: 30}}\n"},
		{"ring", "emitter: {shape: {type: circle, radius: 20}}\n", span("emitter.shape.radius", 20, 20, Plain), "emitter: {shape: {type: circle, radius: [20, 20]}}\n"},
		{"a rim in any spelling", "emitter: {shape: {type: circle, radius: 20, from_edge: y}}\n", span("emitter.shape.radius", 0, 20, Plain),
			"emitter: {shape: {type: circle, radius: [0, 20], from_edge: y}}\n"},
		{"y and n", "spawn: {rate: 1, is_loop: y}\n", func(tx *Tx) { tx.SetBool("spawn.is_loop", false) }, "spawn: {rate: 1, is_loop: n}\n"},
		{"hexadecimal", "spawn: {rate: 0x10}\n", number("spawn.rate", 16), "spawn: {rate: 0x10}\n"},
		{"six numbers", "animation: {color: {start_r: 1.0, start_g: 0.85, end_b: 0.1}}\n", tween(rgb(1, 0.5, 0), rgb(0, 0, 0.1)),
			"animation: {color: {start_r: 1.0, start_g: 0.5, end_b: 0.1}}\n"},
		{"colour names", "animation: {color: {start: Red, end: '#00F'}}\n", tween(rgb(1, 0, 0), rgb(0, 1, 0)), "animation: {color: {start: Red, end: '#00ff00'}}\n"},
		{"a key in the middle", "animation:\n  alpha:\n    keys:\n      - {at: 0, value: 1} # full\n      - {at: 1.0, value: 0, easing: out_quad} # gone\n",
			func(tx *Tx) {
				keys := []particle.CurveKey{{Value: 1}, {At: 0.5, Value: 0.25}, {At: 1, Easing: particle.Easing{Name: "OutQuad"}}}
				tx.SetCurve("animation.alpha", particle.Curve{Kind: particle.CurveKeys, Keys: keys}, Plain)
			},
			"animation:\n  alpha:\n    keys:\n      - {at: 0, value: 1} # full\n      - {at: 0.5, value: 0.25}\n      - {at: 1.0, value: 0, easing: out_quad} # gone\n"},
	})
}

func TestOnlyThePlaceEditedChanges(t *testing.T) {
	const shared = "layers:\n  - spawn: &s {rate: 1, delay: 2}\n  - spawn: *s\n  - spawn: *s\n"
	const merged = "x-base: &base\n  rate: 1\n  delay: 2\nspawn:\n  <<: *base\n  prewarm: 3\n"
	run(t, []editCase{
		{"alias", shared, number("layers[1].spawn.rate", 5), "layers:\n  - spawn: &s {rate: 1, delay: 2}\n  - spawn: {rate: 5, delay: 2}\n  - spawn: *s\n"},
		{"anchor", shared, number("layers[0].spawn.rate", 5), "layers:\n  - spawn: {rate: 5, delay: 2}\n  - spawn: &s {rate: 1, delay: 2}\n  - spawn: *s\n"},
		{"anchor deleted", shared, func(tx *Tx) { tx.DeleteLayer(0) }, "layers:\n  - spawn: &s {rate: 1, delay: 2}\n  - spawn: *s\n"},
		{"merged key", merged, number("spawn.rate", 5), merged + "  rate: 5\n"},
		{"merged key deleted", merged, deletion("spawn.delay"), "x-base: &base\n  rate: 1\n  delay: 2\nspawn:\n  rate: 1\n  prewarm: 3\n"},
	})
}

func TestLayers(t *testing.T) {
	const rocket = "  # goes up\n  - name: rocket\n    spawn: {rate: 1} # slow\n"
	const stars = "  - name: stars\n    spawn: {from: {layer: Rocket}}\n"
	const both = "layers:\n" + rocket + "\n" + stars
	run(t, []editCase{
		{"move", both, func(tx *Tx) { tx.MoveLayer(0, 1) }, "layers:\n" + stars + "\n" + rocket},
		{"rename", both, func(tx *Tx) { tx.RenameLayer(0, "shell") }, strings.NewReplacer("rocket", "shell", "Rocket", "shell").Replace(both)},
		{"duplicate", both, func(tx *Tx) { tx.DuplicateLayer(0) }, "layers:\n" + rocket + "\n" + strings.Replace(rocket, "rocket", "rocket 2", 1) + "\n" + stars},
		{"delete a parent", both, func(tx *Tx) { tx.DeleteLayer(0) }, "layers:\n  - name: stars\n"},
		{"paste an effect", both, func(tx *Tx) { tx.AddLayers(2, "Here you are:\n```yaml\n"+both+"```\nEnjoy!") },
			both + "\n" + strings.Replace(rocket, "rocket", "rocket 2", 1) + "\n  - name: stars 2\n    spawn: {from: {layer: rocket 2}}\n"},
		{"parameters come along", both, func(tx *Tx) {
			tx.AddLayers(2, "params: [{name: gas, max: 3}, {name: idle}]\nlayers:\n- {name: a, drive: {size: {by: gas}, x: {by: time}}}\n")
			tx.AddLayers(3, "- {name: b, drive: {color: {by: team}, hue: {by: Gas}, alpha: {by: fade}}}\n")
		}, both + "\n  - {name: a, drive: {size: {by: gas}, x: {by: time}}}\n\n  - {name: b, drive: {color: {by: team}, hue: {by: Gas}, alpha: {by: fade}}}\n" +
			"params:\n  - {name: gas, max: 3}\n  - {name: fade, value: 1}\n  - {name: team, color: white}\n"},
		{"a file without layers", "# schema\nname: jet\n\n# fast\nspawn:\n  rate: 1\n\nrender: {bloom: {}, particle_shader: blur}\n\nblend: additive # light\n# end\n",
			func(tx *Tx) { tx.AddLayers(1, "blend: screen\n") },
			"# schema\nname: jet\n\nrender: {bloom: {}}\n\nlayers:\n  - name: jet\n    # fast\n    spawn:\n      rate: 1\n\n    blend: additive # light\n\n" +
				"    render:\n      particle_shader: blur\n  - name: main\n    blend: screen\n# end\n"},
	})
}

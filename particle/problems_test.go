package particle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/particle"
)

// mistake is a file with one problem: the start of its text after the file's name, and words from its message.
type mistake struct{ src, place, words string }

func (m mistake) check(t *testing.T, severity particle.Severity) {
	t.Helper()
	effect, problems := particle.Parse("fx.yaml", []byte(m.src), nil)
	if len(problems) != 1 || problems[0].Severity != severity || (effect == nil) != (severity == particle.SeverityError) ||
		!strings.HasPrefix(problems.Error(), "fx.yaml:"+m.place) || !strings.Contains(problems.Error(), m.words) {
		t.Errorf("%.300q\n got: %v\nwant: one %s at %s with %q", m.src, problems, severity, m.place, m.words)
	}
}

var syntaxSlips = []mistake{
	{"", "1:", "empty"},
	{"# only a comment\n---\n", "1:", "empty"},
	{"- spawn: {rate: 1}", "1:1:", "a list of 1"},
	{"name: a\nspawn:\n\trate: 1\n", "3:1:", "tab"},
	{"spawn:\n  rate: 1\n\n  \tdelay: 1\n", "4:3:", "tab"},
	{"spawn:\n\u00a0\u00a0rate: 1\n", "2:1:", "no-break"},
	{"name:\u00a0a\nblend: normal\n", "1:6:", "no-break"},
	{"```yaml\nname: a\n```\n", "1:1:", "fence"},
	{"Here is your effect:\n\n```\nname: a\n```\nEnjoy!", "3:1:", "fence"},
	{"name: a\r\n```\r\n", "2:1:", "fence"},
	{"name: a\n---\nname: b\n", "2:1:", "second YAML document"},
	{"name: a\nspawn:\n  rate: 1\n  delay: 1\n duration: 2\nblend: normal\n", "5:", "line up"},
	{"name: a\nspawn: {rate: 1\nblend: normal\n", "2:", "not closed"},
	{"name: a\ndescription: fire: hot\n", "2:18:", "quotes"},
	{"name: a\nspawn:\n  rate:5\n  delay: 1\n", "3:7:", "space"},
	{"spawn:\n  rate:5\n", "2:3:", "space"},
	{"physics: {gravity: {y:300}}", "1:21: error: physics.gravity:", `"y: 300"`},
	{"name: a\nspawn: *missing\n", "2:", "unknown anchor"},
	{"name: a\n# caf\xe9\n", "2:", "UTF-8"},
	{"name: a\n// fire\nblend: normal\n", "2:1:", "comment"},
	{"image: !include a.yaml", "1:8:", "tag"},
	{"spawn: {{rate: 1}}", "1:9:", "bracket"},
	{"spawn: {<<: 5}", "1:13:", "merges a mapping"},
	{"spawn:\n  max_particles: 1\n  maxParticles: 2\n", "3:3: error: spawn:", "already on line 2"},
	{"animation:\n  color: #ff8800\n", "2:3: error: animation.color:", "quotes"},
	{"\uFEFFanimation:\r\n  color:\r\n    start: red\r\n    end: #F80 # orange\r\n", "4:5:", "quotes"},
	{"animation:\n  color: { start: \"#fff\", end: #ff8800 }\nblend: normal\n", "2:32:", "quotes"},
	{"animation:\n  color: { palette: [#ff8800, red] }\n", "2:22:", "quotes"},
	{"animation:\n  color:\n    palette:\n      - red\n      - #ff8800\n", "5:", "quotes"},
	{"animation:\n  color:\n    palette: [red, #ff8800,\n      blue]\n", "3:", "quotes"},
	{"animation:\n  color:\n    palette: [\n      red,\n      #ff8800\n    ]\n", "5:", "quotes"},
}

var badValues = []mistake{
	{"spawn:\n  delay: 0,5", "2:10: error: spawn.delay:", `decimal comma; write it with a point, as "0.5"`},
	{"spawn: {delay: 0,5, rate: 1}", "1:18:", "decimal comma"},
	{"spawn:\n  max_particles: 10,000", "2:18:", `"10000"`},
	{"animation: {duration: [0,5, 1,5]}", "1:23:", "decimal comma"},
	{"spawn: {delay: 0.5s}", "1:16:", "plain number 0.5"},
	{"animation: {duration: [200ms, 1]}", "1:24: error: animation.duration:", "plain number 0.2"},
	{"spawn: {interval: 0.5 s}", "1:19:", "plain number 30"},
	{"image: {size: 20px}", "1:15:", "unit"},
	{"animation: {alpha: 50%}", "1:20:", "0.5"},
	{"animation: {rotation: 2*pi}", "1:23:", "180deg"},
	{"animation: {duration: 1-2}", "1:23:", "[1, 2]"},
	{"emitter: {x: −5}", "1:14:", "minus"},
	{"emitter: {x: .nan}", "1:14:", "NaN"},
	{"emitter: {x: -.Inf}", "1:14:", "infinity"},
	{"emitter: {x: 'Infinity'}", "1:14:", "infinity"},
	{"emitter: {x: 1e999}", "1:14:", "infinity"},
	{"emitter: {x: 1e30}", "1:14:", "limit"},
	{"emitter:\n  x:\n", "2:3:", "no value"},
	{"spawn: {particles_per_spawn: 2.5}", "1:30:", "whole number"},
	{"spawn: {lifetime: 0.5}", "1:19:", "animation.duration"},
	{"spawn: {bursts: [{count: -5}]}", "1:26: error: spawn.bursts[0].count:", "negative"},
	{"spawn: {duration: 0}", "1:19:", "above 0"},
	{"spawn: {is_loop: maybe}", "1:18:", "true or false"},
	{"render: {afterimage: {decay: 1}}", "1:30:", "below 1"},
	{"version: 2", "1:10:", "newer"},
	{"animation: {alpha: {start: 255, end: 0}}", "1:28:", "255"},
	{"animation: {color: [255, 0, 0]}", "1:21:", "0 to 255"},
	{"animation: {color: {end_g: 128}}", "1:28:", "0.502"},
	{"animation: {color: [1, 0, 0, 1]}", "1:20:", "alpha"},
	{"animation: {color: '#ff880080'}", "1:20:", `alpha; write "#ff8800"`},
	{"animation: {color: '#f808'}", "1:20:", `"#f80"`},
	{"animation: {color: ff8800}", "1:20:", `"#ff8800"`},
	{"animation: {color: rgb(255, 0, 0)}", "1:20:", "CSS function"},
	{"animation: {color: ornage}", "1:20:", "orange?"},
	{"animation: {color: [red, blue]}", "1:20:", "palette"},
	{"animation: {color: {min: red}}", "1:13:", "both ends"},
	{"animation: {color: {start: red, start_r: 1}}", "1:33:", "beside start"},
	{"animation: {alpha: [0, 1, 0]}", "1:20:", "keys"},
	{"animation: {alpha: {keys: [{value: 1}]}}", "1:28:", "at is missing"},
	{"animation: {alpha: {keys: [{at: 50, value: 1}]}}", "1:33:", "fraction of life"},
	{"animation: {alpha: {keys: [{at: 0, value: [0, 1]}]}}", "1:43:", "vary"},
	{"animation: {alpha: {type: sequence}}", "1:21:", "needs steps"},
	{"animation: {position: {easing: OutQaud}}", "1:32:", "OutQuad?"},
	{"animation: {position: {easing: ease-out}}", "1:32:", "OutQuad?"},
	{"animation: {position: {easing: cubicInOut}}", "1:32:", "InOutCubic?"},
	{"animation: {position: {easing: cubic-bezier(0.1, 0.2, 0.3, 1)}}", "1:32:", "[x1, y1, x2, y2]"},
	{"animation:\n  position:\n    easing: cubic-bezier(.1, 0, .3, 1)", "3:13:", "[.1, 0, .3, 1]"},
	{"animation: {position: {easing: [2, 0, 1, 1]}}", "1:33:", "from 0 to 1"},
	{"blend: aditive", "1:8: error: blend:", "additive?"},
	{"blend: ｎｏｒｍａｌ", "1:8:", "full-width"},
	{"spawn: {rate: ５}", "1:15:", "full-width"},
	{"animation: {color: “red”}", "1:20:", "typographic quotes"},
	{"blend: xor", "1:8:", "normal, additive, multiply or screen"},
	{"render: {particle_shader: glow.glsl}", "1:27:", ".kage"},
	{`image: {file: "a\tb"}`, "1:15:", "backslash"},
}

var guesses = []mistake{
	{"spawn: {particle_per_spawn: 5}", "1:9: error: spawn:", "particles_per_spawn?"},
	{"layer: []", "1:1:", "layers?"},
	{"render: {blom: {}}", "1:10: error: render:", "bloom?"},
	{"lifetime: 2", "1:1:", "animation.duration"},
	{"layers:\n- animation: {lifetime: 2}", "2:15: error: layers[0].animation:", "animation.duration"},
	{"gravity: 300", "1:1:", "physics.gravity"},
	{"layers: [{}]\ngravity: 300", "2:1:", "physics.gravity"},
	{"animation: {speed: 5}", "1:13:", "animation.position.speed"},
	{"emitter: {radius: 5}", "1:11:", "emitter.shape.radius"},
	{"color: red", "1:1:", "animation.color"},
	{"spawn: {count: 5}", "1:9:", "bursts"},
	{"spawn: {loop: true}", "1:9:", "is_loop"},
	{"animation: {opacity: 1}", "1:13:", "animation.alpha"},
	{"animation: {alpha: {from: 1}}", "1:21:", "start and end"},
	{"animation: {alpha: {keys: [{t: 0, value: 1}]}}", "1:29:", "use at"},
	{"animation: {spin: {start: 1}}", "1:20:", "cannot change over life"},
	{"physics: {gravity: 300}", "1:20:", "{x: 0, y: 300}"},
	{"physics: {gravity: [5, 300]}", "1:20:", "{x: 5, y: 300}"},
	{"image: smoke", "1:8:", "{sprite: smoke}"},
	{"image: art/a.png", "1:8:", "{file: art/a.png}"},
	{"image: {sprite: ray}", "1:17:", "streak"},
	{"image: {size: [4, 8]}", "1:15:", "animation.scale"},
	{"emitter: {shape: circle}", "1:18:", "{type: circle}"},
	{"emitter: {shape: {type: rect}}", "1:25:", "box"},
	{"trail: true", "1:8:", "{enabled: true}"},
	{"spawn: {bursts: {count: 5}}", "1:17:", "[{count: 20}"},
	{"spawn: {notify: death}", "1:17:", "[death]"},
	{"physics: {zzz: 1}", "1:11:", "the keys here are gravity, drag"},
}

var conflicts = []mistake{
	{"layers: []", "1:1:", "layers is empty"},
	{"layers: [{}]\nspawn: {rate: 1}", "2:1:", "beside layers"},
	{"layers: [{}]\nrender: {particle_shader: blur}", "2:10:", "beside layers"},
	{"layers:\n- render: {bloom: {}}", "2:12:", "render.bloom at the top"},
	{"layers:\n- name: a\n- name: a", "3:3:", "line 2"},
	{"layers:\n- name: rocket\n- spawn: {from: {layer: roket}}", "3:25: error: layers[1].spawn.from.layer:", `"rocket"?`},
	{"layers:\n- {name: a, spawn: {from: {layer: b}}}\n- {name: b, spawn: {from: {layer: a}}}", "2:35:", `cycle: "a" from "b" from "a"`},
	{"layers:\n- {name: a, spawn: {from: {layer: a}}}", "2:35:", "cycle"},
	{"spawn: {from: {count: 3}}", "1:9:", "layer is missing"},
	{"spawn: {life_time: 1, duration: 2}", "1:23:", "beside life_time"},
	{"spawn: {rate: {start: 5, end: 0}}", "1:9:", "spawn.duration"},
	{"spawn: {bursts: [{}], is_loop: true}", "1:9:", "spawn.duration"},
	{"image: {sprite: dot, file: a.png}", "1:22:", "beside sprite"},
	{"image: {size: 4, height: 8}", "1:18:", "beside size"},
	{"image: {sheet: {columns: 2, first: 2}}", "1:29:", "0 to 1"},
	{"image: {sheet: {columns: 4, first: 1, frames: 4}}", "1:39:", "have 3"},
	{"emitter: {shape: {type: mask}}", "1:11:", "file is missing"},
	{"emitter: {vector: {type: rect}}", "1:11:", "rect is missing"},
	{"emitter: {vector: {rect: {width: 5}}}", "1:20:", "height is missing"},
	{"emitter: {vector: {polyline: {points: [{}]}}}", "1:31:", "at least 2"},
	{"emitter: {vector: {polyline: {points: [{}, {}], interpolation: quadratic}}}", "1:31:", "odd"},
	{"emitter: {vector: {polyline: {closed: true, points: [{}, {}, {}], interpolation: quadratic}}}", "1:31:", "closed"},
	{"animation: {position: {type: polar, angle: {start: 0, end: 1}}}", "1:37:", "orbit"},
	{"physics: {collision: {}}\nanimation: {position: {end_x: 5}}", "1:11:", "eased"},
	{"physics: {collision: {}}\nanimation: {position: {type: polar, distance: 5}}", "1:11:", "eased"},
	{"physics: {collision: {}}\nanimation: {position: {type: polar, speed: 5, angular_speed: 1}}", "1:11:", "angular_speed"},
	{"physics: {collision: {}}\nanimation: {position: {type: orbit}}", "1:11:", "orbit"},
	// One slip gives one error, and no others that follow from it.
	{"physics: {collision: {}}\nanimation: {position: {type: polr, distance: 5, speed: 5}}", "2:30:", "polar?"},
	{"spawn: {rate: {start: 5}, duration: 1s}", "1:37:", "unit"},
	{"x-a: &a {rate: fast}\nlayers: [{spawn: *a}, {spawn: *a}]", "1:16:", "fast"},
}

func list(item string, n int) string { return "[" + strings.Repeat(item+", ", n) + "]" }

func aliasBomb() string {
	src := "x-0: &a0 [boom]\n"
	for i := range 60 {
		src += fmt.Sprintf("x-%d: &a%[1]d %s\n", i+1, list(fmt.Sprint("*a", i), 9))
	}
	return src
}

var pastLimits = []mistake{
	{"name: a\n" + strings.Repeat("#", particle.MaxFileSize), "1:", "1 MiB"},
	{aliasBomb(), "7:", "aliases expanded"},
	{"x-a: &a " + strings.Repeat("a", 400_000) + "\nx-b: [*a, *a]", "2:11:", "1 MiB"},
	{"spawn: &a {<<: *a}", "1:16:", "cycle"},
	{"layers: &a [*a]", "1:13:", "cycle"},
	{"x-a: " + strings.Repeat("[", 20_000), "1:", "nested too deeply"},
	{"layers: " + list("{}", 65), "1:1:", "limit is 64"},
	{"spawn: {max_particles: 1000001}", "1:24: error: spawn.max_particles:", "limit of 1000000"},
	{"layers:\n" + strings.Repeat("- spawn: {max_particles: 700000}\n", 4), "4:11:", "limit of 2000000"},
	{"spawn: {max_particles: 1000000}\ntrail: {enabled: true, mode: particle}", "2:1:", "limit of 8000000 trail points"},
	{"animation: {alpha: {keys: " + list("{at: 0, value: 1}", 257) + "}}", "1:21:", "limit is 256"},
	{"animation: {alpha: {steps: " + list("{}", 257) + "}}", "1:21:", "limit is 256"},
	{"emitter: {vector: {polyline: {points: " + list("{}", 4097) + "}}}", "1:31:", "limit is 4096"},
	{"emitter: {vector: {polyline: {curve_steps: 257, points: [{}, {}]}}}", "1:44:", "limit of 256"},
	{"animation: {duration: {value: 3601}}", "1:31:", "limit of 3600 s"},
	{"spawn: {prewarm: 61}", "1:18:", "limit of 60 s"},
}

func TestErrors(t *testing.T) {
	for name, mistakes := range map[string][]mistake{
		"syntax": syntaxSlips, "values": badValues, "guesses": guesses, "conflicts": conflicts, "limits": pastLimits,
	} {
		t.Run(name, func(t *testing.T) {
			for _, m := range mistakes {
				m.check(t, particle.SeverityError)
			}
		})
	}
}

func TestFilesAtTheLimitsLoad(t *testing.T) {
	for _, src := range []string{
		"name: a\n" + strings.Repeat("#", particle.MaxFileSize-len("name: a\n")),
		"layers: " + list("{}", 64),
		"layers: " + list("{spawn: {max_particles: 1000000}}", 2),
		"spawn: {max_particles: 1000000, prewarm: 60}\ntrail: {enabled: true, mode: particle, max_points: 8}",
		"animation: {duration: 3600, alpha: {keys: " + list("{at: 0, value: 1}", 256) + "}}",
		"emitter: {vector: {polyline: {curve_steps: 256, points: " + list("{}", 4096) + "}}}",
	} {
		load(t, src)
	}
}

func TestAllErrorsComeAtOnceInOrder(t *testing.T) {
	_, problems := particle.Parse("fx.yaml", []byte(`animation:
  alpha: {start: x, end: y}
  colour: red
spawn: {rate: {start: 1}, delay: -1}
blend: ad
name: [a]`), nil)
	var got []string
	for _, p := range problems {
		got = append(got, fmt.Sprintf("%d:%d %s", p.Line, p.Column, p.Path))
	}
	want := "2:18 animation.alpha.start, 2:26 animation.alpha.end, 3:3 animation, 4:9 spawn.rate, 4:34 spawn.delay, 5:8 blend, 6:7 name"
	if strings.Join(got, ", ") != want {
		t.Errorf("got\n%v\nwant %s", problems, want)
	}
}

func TestAFloodOfErrorsIsCutShort(t *testing.T) {
	var src strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&src, "key%d: 1\n", i)
	}
	_, problems := particle.Parse("fx.yaml", []byte(src.String()), nil)
	if len(problems) != 501 || !strings.Contains(problems[500].Message, "more than 500 errors") {
		t.Errorf("got %d problems, the last of them %v", len(problems), problems[len(problems)-1])
	}
}

const emits = "\nspawn: {rate: 5}"

var doubts = []mistake{
	{"animation: {duration: [2, 1]}" + emits, "1:13: warning: animation.duration:", "swapped"},
	{"animation: {spin: {min: 2}}" + emits, "1:13:", "missing one is 0"},
	{"animation: {alpha: [1, 0]}" + emits, "1:13:", "{start:"},
	{"animation: {alpha: 1.5}" + emits, "1:13:", "0 to 1"},
	{"animation: {alpha: {keys: [{at: 1, value: 1}, {at: 0, value: 0}]}}" + emits, "1:21:", "sorted"},
	{"animation: {alpha: {start: 1, keys: [{at: 0, value: 1}]}}" + emits, "1:21:", "ignored"},
	{"animation: {scale: {start: 1, max: 2}}" + emits, "1:31:", "ignored"},
	{"animation: {color: {palette: [red], easing: InQuad}}" + emits, "1:37:", "ignored"},
	{"animation: {position: {speed: 5}}" + emits, "1:24:", "type is polar"},
	{"animation: {position: {type: polar, angle: 0, speed: 5, easing: InQuad}}" + emits, "1:57:", "no speed"},
	{"animation: {position: {type: polar, speed: 5}}" + emits, "1:24:", "no angle"},
	{"animation: {position: {type: polar, angle: [0, 360]}}" + emits, "1:37:", "360deg"},
	{"animation: {position: {type: polar, angle: {min: -15, max: 15}}}" + emits, "1:45:", "-15deg"},
	{"animation: {rotation: {end: 180}}" + emits, "1:24:", "180deg"},
	{"emitter: {shape: {type: box, radius: 5}}" + emits, "1:30:", "type is circle"},
	{"emitter: {shape: {type: box}, vector: {rect: {width: 1, height: 1}}}" + emits, "1:11:", "no vector"},
	{"image: {stretch: 0.1}" + emits, "1:9:", "align is velocity"},
	{"trail: {width: 4}" + emits, "1:1:", "enabled: true"},
	{"trail: {enabled: true}", "1:1:", "is_loop: true"},
	{"name: a", "1:1:", "nothing is born"},
	{"animation: {alpha: {start: 0, end: 0}}" + emits, "1:13:", "never be seen"},
	{"image: {size: 0}" + emits, "1:9:", "never be seen"},
	{"blend: additive\nanimation: {color: black}" + emits, "2:13:", "never be seen"},
	{"layers:\n- {name: a, spawn: {rate: 1}}\n- spawn: {from: {layer: a, event: collision}}", "3:11:", "no physics.collision"},
	{"spawn: {rate: 5, is_loop: false}", "1:18:", "one tick"},
	{"spawn: {rate: 5, lifetime: 2}", "1:18:", "animation.duration"},
	{"spawn: {bursts: [{time: 2}], duration: 2}", "1:19:", "never fires"},
	{"spawn: {bursts: [{cycles: 2}]}", "1:19:", "add every"},
}

func TestWarnings(t *testing.T) {
	for _, m := range doubts {
		m.check(t, particle.SeverityWarning)
	}
}

func TestOrdinaryFilesGetNoWarning(t *testing.T) {
	for _, src := range []string{
		"spawn: {particles_per_spawn: 1, is_loop: true, life_time: 300}",
		"spawn: {rate: 5, life_time: 300}",
		"spawn: {rate: 5, bursts: [{count: 5}]}",
		"animation: {duration: {value: 1, range: {min: 1, max: 2}}}" + emits,
		"animation: {alpha: {start: 1, end: 1, easing: InQuad, type: sequence, steps: [{to: 1, to_range: [0, 1]}]}}" + emits,
		"animation: {position: {type: polar, angle: [0, 6.2832], speed: 5, easing: Linear, end_x: {min: 0, max: 0}}}" + emits,
		"animation: {position: {type: orbit, angle: {end: 18.85}}, rotation: {end: 62.8}, spin: 720deg}" + emits,
		"animation: {position: {type: polar, speed: 5}}\nemitter: {shape: {outward: true}}" + emits,
		"animation: {position: {start_y: 5, end_y: 5}}\nphysics: {collision: {floor: 9}}" + emits,
		"emitter: {vector: {type: polyline, placement: surface, polyline: {points: [{}, {x: 1}]}}}" + emits,
		"trail: {enabled: false, width: 4}" + emits,
		"trail: {enabled: true}\nspawn: {is_loop: true}",
		"layers:\n- {name: a, animation: {alpha: 0}, spawn: {rate: 1}}\n- spawn: {from: {layer: a}}\n- enabled: false",
	} {
		if _, problems := particle.Parse("fx.yaml", []byte(src), nil); problems != nil {
			t.Errorf("%s\n%v", src, problems)
		}
	}
}

func TestProblemLeavesOutWhatIsNotKnown(t *testing.T) {
	for want, p := range map[string]particle.Problem{
		"a.yaml:1:2: warning: blend: no": {File: "a.yaml", Line: 1, Column: 2, Path: "blend", Message: "no", Severity: particle.SeverityWarning},
		"a.yaml:1: error: no":            {File: "a.yaml", Line: 1, Message: "no", Severity: particle.SeverityError},
		"a.yaml: error: no":              {File: "a.yaml", Message: "no", Severity: particle.SeverityError},
	} {
		if p.String() != want {
			t.Errorf("got %q, want %q", p, want)
		}
	}
}

package reference

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

func TestMain(m *testing.M) { effecttest.Main(m) }

// validator returns a function that holds YAML text to the schema.
func validator(t *testing.T) func(src string) error {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("chirashi.schema.json", document); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile("chirashi.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(src string) error {
		var value any
		if err := yaml.Unmarshal([]byte(src), &value); err != nil {
			return err
		}
		text, err := json.Marshal(value)
		if err != nil {
			return err
		}
		instance, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		if err != nil {
			return err
		}
		return compiled.Validate(instance)
	}
}

var yamlExample = regexp.MustCompile("(?s)```ya?ml\r?\n(.*?)```")

// examples returns, by name, every effect that we publish: presets, the examples' files, and YAML in the pages.
func examples(t *testing.T) map[string]string {
	read := func(text []byte, err error) string {
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	found := map[string]string{}
	for _, name := range presets.Names() {
		found["preset "+name] = read(fs.ReadFile(presets.FS, name+".yaml"))
	}
	pages := map[string]string{"guide": Guide()}
	for _, pattern := range []string{"README.md", "docs/*.md", "examples/*/*.yaml", "examples/*/*/*.yaml"} {
		paths, _ := filepath.Glob(repository + pattern)
		for _, path := range paths {
			if strings.HasSuffix(path, ".md") {
				pages[path] = read(os.ReadFile(path))
			} else {
				found[path] = read(os.ReadFile(path))
			}
		}
	}
	for name, page := range pages {
		for i, m := range yamlExample.FindAllStringSubmatch(page, -1) {
			found[fmt.Sprintf("%s example %d", name, i+1)] = m[1]
		}
	}
	return found
}

func TestExamplesAreStrictlyValid(t *testing.T) {
	validate, all := validator(t), examples(t)
	if all["guide example 2"] == "" || all[repository+"docs/format.md example 1"] == "" {
		t.Fatal("the pages' examples were not found")
	}
	for name, src := range all {
		if _, problems := particle.Parse(name, []byte(src), nil); problems != nil {
			t.Error(problems)
		}
		if err := validate(src); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// The format page's tables give values on their own. Each is tried as the field that its section is about.
func TestTableExamplesLoad(t *testing.T) {
	cell := regexp.MustCompile("(?m)^\\| [A-Z][^|]* \\| `([^`]+)` \\|$")
	for heading, file := range map[string]string{
		"### Curve":               "spawn: {rate: 1}\nanimation: {scale: %s}",
		"### Colour and gradient": "spawn: {rate: 1}\nanimation: {color: %s}",
		"## spawn":                "spawn: %s",
		"## drive":                "params: [{name: throttle}]\nspawn: {rate: 1}\ndrive: {size: %s}",
	} {
		_, section, _ := strings.Cut(allPages(), "\n"+heading+"\n")
		section, _, _ = strings.Cut(section, "\n#")
		rows := cell.FindAllStringSubmatch(section, -1)
		if len(rows) < 4 {
			t.Errorf("%s has only %d examples", heading, len(rows))
		}
		for _, row := range rows {
			if _, problems := particle.Parse(row[1], fmt.Appendf(nil, file, row[1]), nil); problems != nil {
				t.Error(problems)
			}
		}
	}
}

func TestSchemaAcceptsRandomEffects(t *testing.T) {
	validate := validator(t)
	rapid.Check(t, func(t *rapid.T) {
		src := string(effecttest.Effect(t))
		if err := validate(src); err != nil {
			t.Fatalf("%v\n%s", err, src)
		}
	})
}

func TestSchemaAgreesWithTheReader(t *testing.T) {
	validate := validator(t)
	for src, valid := range map[string]bool{
		`{emitter: {"y": 0, shape: {type: "Circle", radius: "5"}}, blend: lighter, trail: , x-note: 1}`:  true,
		"spawn: {maxParticles: 5, interval: 0, particles_per_spawn: 2.0, is_loop: 'yes'}":                true,
		"animation: {alpha: {start: 1, end: 0, easing: inquad}, scale: {end: 1, easing: easeOutBack}}":   true,
		"animation: {duration: {value: 1, range: {min: 1, max: 2}}, color: {start_r: 1, easing: ''}}":    true,
		"animation: {alpha: {type: sequence, steps: [{from: 0, to_range: {max: 1}, duration: 1}]}}":      true,
		"animation: {color: {start: SkyBlue, end: {min: red, max: [1, 0, 0]}}, spin: [0, 9 deg]}":        true,
		"{beam: {to: target}, render: {pixel: {dither: true, palette: a.gpl}, uniforms: {A: [1, 2]}}}":   true,
		"{use: a.yaml, with: {a: red}, drive: {hue: 90deg, color: {by: speed, over: [0, 9], end: red}}}": true,
		"render: {bloom: {}, particle_shader: a.kage}":                                                   true,

		"spawn: {rat: 5}":                          false,
		"drive: {size: [1, 2]}":                    false,
		"drive: {hue: {by: time, at_birth: true}}": false,
		"beam: {to: enemy}":                        false,
		"spawn: {rate: fast}":                      false,
		"spawn: {max_particles: 1000001}":          false,
		"spawn: {duration: 0}":                     false,
		"spawn: {delay: 5deg}":                     false,
		"blend: aditive":                           false,
		"animation: {color: '#ff880080'}":          false,
		"animation: {color: [255, 0, 0]}":          false,
		"animation: {color: ornage}":               false,
		"animation: {duration: [1, 2, 3]}":         false,
		"animation: {position: {easing: OutQua}}":  false,
		"{layers: [{}], spawn: {rate: 1}}":         false,
		"layers: [{render: {bloom: {}}}]":          false,
	} {
		effect, problems := particle.Parse("fx.yaml", []byte(src), nil)
		if err := validate(src); (err == nil) != valid || (effect != nil) != valid {
			t.Errorf("%s\nwant valid: %v\nschema: %v\nreader: %v", src, valid, err, problems)
		}
	}
}
